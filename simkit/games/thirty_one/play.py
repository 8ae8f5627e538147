"""A hand of Thirty-One: the deal, the turns and the paying."""

from simkit import cards
from simkit.cards import NO_CARD, PACK, Card, count, has, only
from simkit.chance import draw, restock, shuffle, undealt
from simkit.engine import (
    EVERYONE,
    NOBODY,
    Place,
    end_game,
    end_hand,
    offer,
    offer_yes_no,
    say,
)
from simkit.games.shared.circle import NO_SEAT, all_seats
from simkit.games.thirty_one.hands import THIRTY_ONE, strength
from simkit.games.thirty_one.state import (
    DISCARD,
    DRAW,
    KNOCK,
    STOCK,
    UPCARD,
    State,
    hold,
    next_player,
    turn_of,
)
from simkit.jit import kernel, narration, seldom


@kernel
def deal(s: State) -> None:
    if s.hands_played:
        s.still_in = s.survivors
        s.dealer = next_player(s, s.dealer)
    else:
        seat_players(s)
    clear_table(s)
    shuffle(s.pack, PACK)
    seat = s.dealer
    for _ in range(3 * s.players_left):
        seat = next_player(s, seat)
        s.hands[seat] |= only(draw(s.pack))
    s.upcard, s.stock_size = draw(s.pack), 51 - 3 * s.players_left
    s.discards = only(s.upcard)
    best = 0
    for seat in range(s.players):
        s.dealt[seat] = s.strengths[seat] = strength(s.rules, s.hands[seat])
        best = max(best, s.dealt[seat])
    _say_deal(s)
    if best == THIRTY_ONE:
        _settle(s)
    else:
        begin_turn(s, next_player(s, s.dealer))


@kernel
def seat_players(s: State) -> None:
    s.still_in = all_seats(s)
    for seat in range(s.players):
        s.pennies[seat] = s.rules.pennies


@kernel
def clear_table(s: State) -> None:
    s.players_left, s.knocker, s.discards, s.shuffled = count(s.still_in), NO_SEAT, 0, 0
    for seat in range(s.players):
        s.hands[seat] = s.shown[seat] = s.turns_taken[seat] = s.fresh[seat] = 0
        s.last_discards[seat] = NO_CARD


@kernel
def observe(s: State) -> None:
    s.hand, s.turn = s.hands[s.seat], s.turns_taken[s.seat] + 1
    s.score = s.strengths[s.seat] >> 1


@kernel
def begin_turn(s: State, seat: int) -> None:
    if s.knocker == NO_SEAT:
        offer_yes_no(s, seat, KNOCK)
    else:
        _offer_draw(s, seat)


@kernel
def _offer_draw(s: State, seat: int) -> None:
    answers_a_knock = s.players_left == 2 and s.knocker != NO_SEAT
    may_take = s.upcard != s.last_discards[seat] or answers_a_knock
    offer(s, seat, DRAW, 1 << STOCK | may_take << UPCARD)


@kernel
def step(s: State, action: int) -> None:
    if s.kind == DISCARD:
        _discard(s, s.seat, action)
    elif s.kind == DRAW:
        _take(s, s.seat, action)
    elif action:
        s.knocker = s.seat
        begin_turn(s, next_player(s, s.seat))
    else:
        _offer_draw(s, s.seat)


@kernel
def _take(s: State, seat: int, source: int) -> None:
    turn = turn_of(s, seat, s.turns_taken[seat] + 1)
    turn.shown, turn.upcard, turn.took_upcard = s.shown[seat], s.upcard, source == UPCARD
    kept = 0
    if source == UPCARD:
        card, s.upcard = s.upcard, NO_CARD
        s.discards ^= only(card)
        s.shown[seat] |= only(card)
        kept = 0 if s.rules.rediscard else only(card)
        say(s, "take", f"Seat {seat} takes the upcard, {cards.name(card)}", card=cards.name(card))
    else:
        if s.stock_size == 0:
            _replace_stock(s)
        card = draw(s.pack)
        s.stock_size -= 1
        s.fresh[seat] += s.shuffled != 0
        say(s, "draw", f"Seat {seat} draws {cards.name(card)}", card=cards.name(card))
    hold(s, seat, s.hands[seat] | only(card))
    offer(s, seat, DISCARD, s.hands[seat] & ~kept)


@seldom
def _replace_stock(s: State) -> None:
    s.shuffled, s.discards = s.discards ^ only(s.upcard), only(s.upcard)
    restock(s.pack, s.shuffled)
    s.stock_size = count(s.shuffled)
    for seat in range(s.players):
        s.fresh[seat] = 0
    say(s, "shuffle", f"The stock is empty: {s.stock_size} discards are shuffled to replace it")


@kernel
def _discard(s: State, seat: int, card: Card) -> None:
    s.discards |= only(card)
    s.fresh[seat] -= has(s.shuffled, card)
    s.shuffled &= ~only(card)
    hold(s, seat, s.hands[seat] ^ only(card))
    s.shown[seat] &= ~only(card)
    s.turns_taken[seat] += 1
    s.upcard = s.last_discards[seat] = turn_of(s, seat, s.turns_taken[seat]).discard = card
    say(s, "discard", f"  throws {cards.name(card)} and holds {_held(s, seat)}", seat=seat)
    following = next_player(s, seat)
    if s.strengths[seat] == THIRTY_ONE or following == s.knocker:
        _settle(s)
    elif s.knocker == NO_SEAT and s.turns_taken[following] == s.rules.max_turns:
        say(s, "limit", f"Nobody has knocked by turn {s.rules.max_turns}")
        _settle(s)
    else:
        begin_turn(s, following)


@seldom
def _settle(s: State) -> None:
    best, worst, with_best, with_worst = 0, THIRTY_ONE, 0, 0
    for seat in range(s.players):
        if has(s.still_in, seat):
            held = s.strengths[seat]
            with_best = (with_best if held <= best else 0) | (held >= best) << seat
            with_worst = (with_worst if held >= worst else 0) | (held <= worst) << seat
            best, worst = max(best, held), min(worst, held)
    lowest_pays = s.rules.pays == "lowest" and best != THIRTY_ONE
    losers = with_worst if lowest_pays else s.still_in & ~with_best
    s.survivors = s.still_in
    say(s, "showdown", "Thirty-one!" if best == THIRTY_ONE else "Showdown")
    for seat in range(s.players):
        if has(s.still_in, seat):
            owed = int(has(losers, seat))
            if seat == s.knocker and best != THIRTY_ONE:
                if lowest_pays:
                    owed = s.rules.knock_penalty if losers == 1 << seat else 0
                else:
                    owed = s.rules.knock_penalty if owed else int(count(with_best) > 1)
            _pay(s, seat, owed)
    if count(s.survivors) > 1:
        end_hand(s)
    else:
        end_game(s, s.survivors if s.survivors else s.still_in)


@kernel
def _pay(s: State, seat: int, owed: int) -> None:
    had = s.pennies[seat]
    s.scores[seat], s.pennies[seat] = -owed, max(had - owed, 0)
    s.lives_lost[seat] = min(owed, max(had, 1))
    if owed and (had if s.rules.cloud else s.pennies[seat]) == 0:
        s.survivors ^= 1 << seat
    _say_payment(s, seat, owed)


@kernel
def in_hand(s: State, seat: int) -> bool:
    return has(s.still_in, seat)


@kernel
def worth(s: State, seat: int) -> float:
    """What the others lost on average, less what this seat lost. Nobody pays more than it has."""
    others = 0
    for other in range(s.players):
        if other != seat and has(s.still_in, other):
            others += s.lives_lost[other]
    return others / (s.players_left - 1) - s.lives_lost[seat]


def places(s: State) -> list[Place]:
    seats = range(s.players)
    return [
        Place("stock", undealt(s.pack), NOBODY),
        Place("discards", s.discards, EVERYONE),
        *(Place(f"seat {n}'s hand", s.hands[n] & ~s.shown[n], 1 << n) for n in seats),
        *(Place(f"seat {n}'s shown cards", s.shown[n], EVERYONE) for n in seats),
    ]


@narration
def _held(s: State, seat: int) -> str:
    return f"{cards.names(s.hands[seat])} ({s.strengths[seat] / 2:g})"


@narration
def _say_deal(s: State) -> None:
    for seat in cards.members(s.still_in):
        hand = cards.names(s.hands[seat])
        say(s, "deal", f"Seat {seat} is dealt {_held(s, seat)}", seat=seat, cards=hand)
    say(s, "upcard", f"The upcard is {cards.name(s.upcard)}", card=cards.name(s.upcard))


@narration
def _say_payment(s: State, seat: int, owed: int) -> None:
    left, out = s.pennies[seat], not has(s.survivors, seat)
    standing = "is out" if out else f"has {left} left" if left else "is on a cloud"
    text = f"Seat {seat} shows {_held(s, seat)}, owes {owed or 'nothing'} and {standing}"
    say(s, "pay", text, seat=seat, owes=owed, pennies=left, out=out)
