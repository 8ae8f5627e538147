"""The play of a hand of Crazy Eights, and its scoring."""

from simkit.cards import (
    ACE,
    QUEEN,
    Card,
    Cards,
    count,
    has,
    in_suit,
    name,
    names,
    of_rank,
    only,
    rank_of,
    suit_of,
)
from simkit.chance import cards_left, draw, put_back
from simkit.engine import end_game, end_hand, leaders, left_of, offer, pass_deal, say
from simkit.games.crazy_eights.rules import decks_of, hand_size_of
from simkit.games.crazy_eights.state import (
    DRAW,
    EIGHTS,
    NAME_SUIT,
    PASS,
    PLAY,
    State,
    only_from_stock,
)
from simkit.games.shared import melds
from simkit.games.shared.circle import MOST_PLAYERS, least_collects
from simkit.games.shared.heaps import add, contents, remove, restock_cards, shuffle_packs
from simkit.games.shared.narration import counted, say_dealt, say_winners, say_wrapped
from simkit.jit import clear, inline, kernel, narration, scratch_ints, seldom, select

_ANY_SUIT, _NO_LIMIT = 0b1111, 999


@seldom
def deal(s: State) -> None:
    pass_deal(s)
    shuffle_packs(s.pack, decks_of(s.rules))
    each = hand_size_of(s.rules)
    for seat in range(s.players):
        clear(s.hands[seat])
        s.hand_sizes[seat], s.draws[seat], s.drawn_since[seat] = each, 0, 0
        for suit in range(4):
            s.could_follow[seat, suit] = each
    seat = s.dealer
    for _ in range(each * s.players):
        seat = left_of(s, seat)
        add(s.hands[seat], draw(s.pack))
    for seat in range(s.players):
        hand = s.hands[seat]
        s.eights_dealt[seat] = count(hand.cards & EIGHTS) + count(hand.doubles & EIGHTS)
    say_dealt(s, map(contents, s.hands))
    s.played = s.played_twice = s.restocked = s.restocked_twice = s.reshuffles = 0
    s.owed = s.passes_in_a_row = s.drawn_this_turn = 0
    s.seat, s.direction, s.turns, s.blocked = s.dealer, 1, -1, False
    _turn_up(s)
    _act_on_upcard(s)


@kernel
def _turn_up(s: State) -> None:
    card = draw(s.pack)
    while has(EIGHTS, card):
        say(s, "bury", f"The dealer turns up {name(card)}, and buries it", card=name(card))
        put_back(s.pack, card)
        s.restocked |= only(card)
        card = draw(s.pack)
    say(s, "upcard", f"The dealer, seat {s.dealer}, turns up {name(card)}", card=name(card))
    s.upcard, s.suit, s.stock_size = card, suit_of(card), cards_left(s.pack)


@inline
def offer_play(s: State, seat: int) -> None:
    hand = s.hands[seat].cards
    cards = in_suit(hand, s.suit) | of_rank(hand, rank_of(s.upcard)) | hand & EIGHTS
    if s.owed:
        cards = of_rank(hand, 2)
    if not s.rules.play_after_drawing and s.drawn_this_turn:
        cards = 0
    may_draw = (s.stock_size > 0) & (s.drawn_this_turn < (s.rules.max_draw or _NO_LIMIT))
    if not (s.rules.must_play and cards):
        cards |= only(select(may_draw, DRAW, PASS))
    offer(s, seat, PLAY, cards)


@kernel
def observe(s: State) -> None:
    s.hand, s.doubles = s.hands[s.seat].cards, s.hands[s.seat].doubles


@kernel
def step(s: State, action: int) -> None:
    if s.kind == NAME_SUIT:
        s.suit = action
        _end_turn(s, 1)
    elif action > PASS:
        _play(s, action)
    elif s.owed:
        while s.owed and s.stock_size:
            s.owed -= 1
            _draw(s)
        s.owed = 0
        _end_turn(s, 1)
    else:
        if s.rules.play_after_drawing or not s.drawn_this_turn:
            s.could_follow[s.seat, s.suit] = 0
        if action == DRAW:
            _draw(s)
            offer_play(s, s.seat)
        else:
            say(s, "pass", f"Seat {s.seat} passes", seat=s.seat)
            s.passes_in_a_row += not s.drawn_this_turn
            s.blocked = s.passes_in_a_row == s.players
            _end_turn(s, 1)


@inline
def _draw(s: State) -> None:
    seat, card = s.seat, draw(s.pack)
    say(s, "draw", f"Seat {seat} draws {name(card)}", seat=seat, card=name(card))
    add(s.hands[seat], card)
    s.hand_sizes[seat] += 1
    s.draws[seat] += 1
    s.drawn_since[seat] += 1
    for suit in range(4):
        s.could_follow[seat, suit] += 1
    s.drawn_this_turn, s.passes_in_a_row, s.stock_size = s.drawn_this_turn + 1, 0, s.stock_size - 1
    if not s.stock_size:
        _reshuffle(s)


@seldom
def _reshuffle(s: State) -> None:
    if s.rules.reshuffle and s.played:
        restock_cards(s.pack, s.played, s.played_twice)
        s.restocked, s.restocked_twice, s.reshuffles = s.played, s.played_twice, s.reshuffles + 1
        s.played, s.played_twice, s.stock_size = 0, 0, cards_left(s.pack)
        clear(s.drawn_since)
        say(s, "reshuffle", f"The pile is shuffled into a stock of {counted(s.stock_size, 'card')}")


@inline
def _play(s: State, card: Card) -> None:
    seat, suit = s.seat, suit_of(card)
    remove(s.hands[seat], card)
    s.hand_sizes[seat] -= 1
    say(
        s,
        "play",
        f"Seat {seat} plays {name(card)} ({s.hand_sizes[seat]} left)",
        seat=seat,
        card=name(card),
    )
    s.drawn_since[seat] -= has(only_from_stock(s), card)
    if not has(EIGHTS, card):
        # A card of a suit that it seemed to lack shows that it had drawn by choice.
        could = s.could_follow[seat, suit]
        s.could_follow[seat, suit] = select(could, could - 1, s.hand_sizes[seat])
    for suit in range(4):
        s.could_follow[seat, suit] = min(s.could_follow[seat, suit], s.hand_sizes[seat])
    s.played_twice |= s.played & only(s.upcard)
    s.played |= only(s.upcard)
    s.upcard, s.suit, s.passes_in_a_row = card, suit_of(card), 0
    if not s.hand_sizes[seat]:
        return _score(s)
    if not s.stock_size:
        _reshuffle(s)
    if has(EIGHTS, card):
        return offer(s, seat, NAME_SUIT, _ANY_SUIT)
    return _act_on_upcard(s)


@inline
def _act_on_upcard(s: State) -> None:
    rank = rank_of(s.upcard) if s.rules.action_cards else 0
    if rank == ACE:
        say(s, "reverse", "    which reverses the order of play")
        s.direction = -s.direction
    elif rank == 2 and s.stock_size:
        s.owed += 2
        say(s, "owed", f"    so the next player owes {s.owed} cards", cards_owed=s.owed)
    elif rank == QUEEN:
        say(s, "skip", "    which skips the next player")
    _end_turn(s, 2 if rank == QUEEN else 1)


@kernel
def _end_turn(s: State, places: int) -> None:
    s.drawn_this_turn, s.turns = 0, s.turns + 1
    if s.blocked or s.turns == s.rules.max_turns:
        s.unfinished = not s.blocked
        return _score(s)
    seat = s.seat + places * s.direction
    seat += s.players * (int(seat < 0) - int(seat >= s.players))
    return offer_play(s, seat)


@kernel
def _points_in(cards: Cards) -> int:
    """Their `penalty` together: as in Rummy, but for the eights."""
    return melds.points(cards & ~EIGHTS) + 50 * count(cards & EIGHTS)


@seldom
def _score(s: State) -> None:
    points = scratch_ints(MOST_PLAYERS)
    for seat in range(s.players):
        points[seat] = _points_in(s.hands[seat].cards) + _points_in(s.hands[seat].doubles)
        s.scores[seat] = -points[seat]
    if s.rules.scoring == "winner-collects":
        least_collects(s, points, 1)
    reached = False
    for seat in range(s.players):
        s.totals[seat] += s.scores[seat]
        reached |= abs(s.totals[seat]) >= s.rules.target
    _say_scores(s)
    s.unfinished |= not reached and s.hands_played + 1 == s.rules.max_hands
    if reached or s.unfinished:
        end_game(s, leaders(s.totals, s.players))
        say_winners(s)
    else:
        end_hand(s)


@narration
def _say_scores(s: State) -> None:
    if s.blocked:
        say(s, "blocked", "Everyone has passed: the hand is blocked")
    for seat in range(s.players):
        held = names(contents(s.hands[seat]))
        text = f"Seat {seat} {f'is left with {held}' if held else 'is out'}"
        text += f": scores {s.scores[seat]}, total {s.totals[seat]}"
        say_wrapped(s, "score", text, seat=seat, cards=held.split(), score=s.scores[seat])
