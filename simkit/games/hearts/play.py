"""The rules of Hearts: the deal, the pass, the play and the score."""

import numpy as np

from simkit.cards import (
    ALL_CARDS,
    HEARTS,
    NO_SUIT,
    Card,
    Cards,
    count,
    first,
    has,
    in_suit,
    members,
    name,
    names,
    only,
    pack_of,
    parse_cards,
    set_of,
)
from simkit.chance import shuffle
from simkit.engine import left_of, offer, pass_deal, say
from simkit.games.hearts.state import (
    JACK_OF_DIAMONDS,
    MOON,
    PASS_CARD,
    PENALTY_CARDS,
    PLAY,
    QUEEN_OF_SPADES,
    State,
    penalty,
)
from simkit.games.shared.circle import NO_SEAT, fewest
from simkit.games.shared.narration import counted
from simkit.games.shared.race import end_hand_or_game
from simkit.games.shared.tricks import (
    deal_cards,
    listed_cards,
    new_hand,
    play_on,
    playable,
    say_hands,
    start_trick,
)
from simkit.jit import Array, constant, kernel, narration, seldom, select

_HEARTS = in_suit(ALL_CARDS, HEARTS)
_SPARE = parse_cards("2d 2c 3d 3c")
_DECKS = constant([ALL_CARDS & ~set_of(_SPARE[:spare]) for spare in range(5)])
_PACKS = constant([members(deck) + [0] * n for n, deck in enumerate(_DECKS.tolist())], np.int8)


def pack_for(players: int) -> Array:
    return pack_of(_DECKS[52 % players])


@seldom
def deal(s: State) -> None:
    pass_deal(s)
    spare = 52 % s.players
    shuffle(s.pack, _PACKS[spare, : 52 - spare])
    new_hand(s, _DECKS[spare])
    deal_cards(s, 52 // s.players)
    for seat in range(s.players):
        s.passes[seat], s.dealt[seat] = 0, s.hands[seat]
    s.pass_to, s.broken = _direction(s), not s.rules.break_hearts
    _say_deal(s)
    if s.pass_to:
        _offer_pass(s, left_of(s, s.dealer))
    else:
        _open_play(s)


@kernel
def _direction(s: State) -> int:
    if s.rules.passing == "none":
        return 0
    ways = 3 if s.players % 2 else 4
    way = s.hands_played % ways if s.rules.passing == "rotate" else int(s.rules.passing == "right")
    if way == ways - 1:
        return 0
    return 1 if way == 0 else s.players - 1 if way == 1 else s.players // 2


@kernel
def giver_to(s: State, seat: int) -> int:
    return seat - s.pass_to + select(seat < s.pass_to, s.players, 0)


@kernel
def observe(s: State) -> None:
    s.hand, s.passed = s.hands[s.seat], s.passes[s.seat]
    s.received = s.passes[giver_to(s, s.seat)] if s.kind == PLAY else 0


@kernel
def step(s: State, card: Card) -> None:
    if s.kind == PASS_CARD:
        _pass(s, card)
        return
    s.lacks[s.on_turn] |= _ruled_out(s, card)
    s.broken |= has(PENALTY_CARDS if s.rules.queen_breaks_hearts else _HEARTS, card)
    if play_on(s, card):
        allowed = playable(s, s.hands[s.on_turn])
        offer(s, s.on_turn, PLAY, allowed & ~_held_back(s) or allowed)
    else:
        _score(s)


@kernel
def _held_back(s: State) -> Cards:
    """The cards that may be played only for want of any other."""
    if s.led == NO_SUIT:
        return 0 if s.broken else _HEARTS
    return 0 if s.tricks_played or s.rules.first_trick_points else PENALTY_CARDS


@kernel
def _ruled_out(s: State, card: Card) -> Cards:
    return ALL_CARDS & ~_held_back(s) if has(_held_back(s), card) else 0


@kernel
def _offer_pass(s: State, seat: int) -> None:
    offer(s, seat, PASS_CARD, s.hands[seat] & ~s.passes[seat])


@seldom
def _pass(s: State, card: Card) -> None:
    s.passes[s.seat] |= only(card)
    if count(s.passes[s.seat]) < s.rules.pass_size:
        _offer_pass(s, s.seat)
        return
    _say_pass(s)
    if s.seat != s.dealer:
        _offer_pass(s, left_of(s, s.seat))
        return
    for seat in range(s.players):
        s.hands[seat] ^= s.passes[seat] | s.passes[giver_to(s, seat)]
    _open_play(s)


@seldom
def _open_play(s: State) -> None:
    lowest_club, seat = first(s.deck), 0
    while not has(s.hands[seat], lowest_club):
        seat += 1
    start_trick(s, seat)
    offer(s, seat, PLAY, only(lowest_club))


@kernel
def shooter(s: State) -> int:
    """The seat that has taken all 26 points, or NO_SEAT."""
    for seat in range(s.players):
        if not PENALTY_CARDS & ~s.taken[seat]:
            return seat
    return NO_SEAT


@seldom
def _score(s: State) -> None:
    shot, most = shooter(s), 0
    for seat in range(s.players):
        points = penalty(s.taken[seat])
        if shot != NO_SEAT and s.rules.moon == "add":
            points = MOON - points
        elif shot != NO_SEAT and s.rules.moon == "subtract":
            points = -points
        points -= 10 * (s.rules.jack_of_diamonds and has(s.taken[seat], JACK_OF_DIAMONDS))
        s.scores[seat] = points
        s.totals[seat] += points
        most = max(most, s.totals[seat])
    _say_scores(s)
    end_hand_or_game(s, most >= s.rules.target, fewest(s.totals, s.players))


@kernel
def worth(s: State, seat: int) -> float:
    others = -s.scores[seat]
    for other in range(s.players):
        others += s.scores[other]
    return others / (s.players - 1) - s.scores[seat]


@narration
def _say_deal(s: State) -> None:
    ways = {0: "no pass", 1: "the pass is to the left", s.players - 1: "the pass is to the right"}
    text = f"Seat {s.dealer} deals: {ways.get(s.pass_to, 'the pass is across')}"
    say(s, "deal", text, dealer=s.dealer, pass_to=s.pass_to)
    say_hands(s)


@narration
def _say_pass(s: State) -> None:
    cards, to = listed_cards(s, s.passes[s.seat]), (s.seat + s.pass_to) % s.players
    text = f"Seat {s.seat} passes {names(cards)} to seat {to}"
    say(s, "pass", text, seat=s.seat, to=to, cards=[*map(name, cards)])


@narration
def _say_scores(s: State) -> None:
    for seat in range(s.players):
        taken, score = s.taken[seat], s.scores[seat]
        hearts = count(in_suit(taken, HEARTS))
        took = counted(hearts, "heart") if hearts else "no hearts"
        if has(taken, QUEEN_OF_SPADES):
            took += " and the queen"
        if s.rules.jack_of_diamonds and has(taken, JACK_OF_DIAMONDS):
            took += " and the jack"
        moon = ", the moon" if seat == shooter(s) and s.rules.moon != "none" else ""
        text = f"Seat {seat} took {took}{moon}: scores {score}, total {s.totals[seat]}"
        say(s, "score", text, seat=seat, score=score)
