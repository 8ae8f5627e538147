"""The chance of taking exactly the tricks that a hand bids.

Each card has a chance that it CAN win a trick for a player who wants one, and a chance that it MUST
win for a player who does not. Both are logistic functions of a few signs, such as how likely it is
to be the highest of its suit. A bid is made if the cards that must win are not too many, and those
that can win are enough.
"""

import math

from simkit.cards import NO_SUIT, Card, count, first, in_suit, only, suit_of
from simkit.engine import position_of
from simkit.games.shared.tricks import outstanding
from simkit.games.up_the_river import View
from simkit.jit import Array, Floats, Record, array, constant, field, inline, select

CAN, MUST = range(2)
SIGNS, SIGNS_OF_HAND, KINDS = 17, 8, 3
STEEPNESS, BLUR = 2.2, 0.03
"""How sharply a surplus of tricks turns into a chance, and the variance that is always there."""
_EASE_OF_DUCKING = 0.5
"""In tricks: a hand that need win nothing can throw its dangers without a second thought."""
_SURE, _STEPS = 40, 32
_LOGISTIC = constant(
    [1 / (1 + math.exp(_SURE - place / _STEPS)) for place in range(2 * _SURE * _STEPS + 1)], float
)
_CHOOSE = constant([[math.comb(n, k) for n in range(53)] for k in range(53)], float)
"""By k and n: the ways to choose k of n."""
_ROOT = constant([math.sqrt(n) for n in range(27)], float)


class Prospects(Record):
    """What a hand promises, and the working."""

    out: int = field("the cards that this seat has not seen")
    root_held: float = field("the square root of the share of them that its rivals hold")
    absent: Floats = array(13, "by number: the chance that no rival has any of so many cards")
    safe: Floats = array((4, 3), "by suit and round: the chance that no rival can trump it")
    signs: Floats = array(SIGNS_OF_HAND)
    shared: Floats = array((KINDS, 2), "what the signs of the hand add to the log odds")
    tricks: Floats = array(2, "the tricks that CAN be won, and that MUST be")
    deviation: Floats = array(2)


@inline
def _read_unseen(view: View, found: Prospects) -> None:
    out, size, rivals = outstanding(view), view.hand_size, view.players - 1
    unseen, held = len(out), size * rivals
    found.out, found.root_held = out, math.sqrt(held / unseen)
    one_way = 1 / _CHOOSE[held, unseen]
    for cards in range(13):
        found.absent[cards] = _CHOOSE[held, unseen - cards] * one_way
    one_hand = 1 / _CHOOSE[size, unseen]
    armed = 1 - _CHOOSE[size, unseen - len(in_suit(out, view.trumps))] * one_hand
    for suit in range(4):
        cards, short = len(in_suit(out, suit)), 0.0
        weight = select(suit == view.trumps, 0.0, armed * one_hand)
        for length in range(3):
            if length < size:
                short += _CHOOSE[length, cards] * _CHOOSE[size - length, unseen - cards]
            found.safe[suit, length] = _power(1 - short * weight, rivals)


@inline
def _power(chance: float, times: int) -> float:
    product = chance
    for _ in range(times - 1):
        product *= chance
    return product


@inline
def _read_hand(view: View, out: int, x: Floats) -> None:
    """The signs that are the same for every card."""
    size, hand = view.hand_size, view.hand
    short, per_rival, plain = 0.0, size / count(out), out & ~in_suit(out, view.trumps)
    for suit in range(4):
        short += max(0.0, per_rival * len(in_suit(plain, suit)) - len(in_suit(hand, suit)))
    bidders, duckers = position_of(view, view.seat), 0
    for seat in range(view.players):
        duckers += view.bids[seat] == 0
    scale = 1 / _ROOT[size]
    x[0] = 1.0
    x[1] = scale * scale
    x[2] = (bidders == 0) * x[1]
    x[3] = (view.total_bid - size * bidders / view.players) * scale
    x[4] = duckers / (view.players - 1)
    x[5] = 2 / view.players
    x[6] = (len(in_suit(hand, view.trumps)) - per_rival * count(out & ~plain)) * scale
    x[7] = short * scale


@inline
def signs_of_card(view: View, found: Prospects, card: Card) -> tuple[float, ...]:
    """The other signs, which depend on a card's place in its suit and on the lowest held there."""
    suit, absent, lower = suit_of(card), found.absent, only(card) - 1
    mine, theirs = in_suit(view.hand, suit), in_suit(found.out, suit)
    over, under = len(theirs & ~lower), len(theirs & lower)
    tops, guards = len(mine & ~lower) - 1, len(mine & lower)
    under_my_lowest = len(theirs & only(first(mine)) - 1)
    safe = found.safe[suit, min(tops, 2)]
    return (
        absent[over] * safe,
        absent[over] * safe * found.signs[2],
        absent[max(0, over - guards)] * safe,
        absent[max(0, over - tops)],
        found.root_held * _ROOT[over],
        found.root_held * _ROOT[under],
        found.root_held * _ROOT[under_my_lowest],
        _ROOT[guards],
        safe,
    )


@inline
def kind_of(view: View, card: Card) -> int:
    """Plain cards, trumps, and cards at no trumps each weigh the signs in their own way."""
    return select(view.trumps == NO_SUIT, 2, int(suit_of(card) == view.trumps))


@inline
def logistic(odds: float) -> float:
    """Read off a table, to 1 part in 60, which is quicker than `exp`."""
    return _LOGISTIC[int(max(-_SURE, min(odds, _SURE)) * _STEPS + (_SURE * _STEPS + 0.5))]


@inline
def chances(view: View, found: Prospects, weights: Array, card: Card) -> tuple[float, float]:
    """That a card CAN win a trick, and that it MUST."""
    kind, sign = kind_of(view, card), SIGNS_OF_HAND
    can, must = found.shared[kind, CAN], found.shared[kind, MUST]
    for value in signs_of_card(view, found, card):
        can += weights[kind, sign, CAN] * value
        must += weights[kind, sign, MUST] * value
        sign += 1
    return logistic(can), logistic(must)


@inline
def appraise(view: View, weights: Array, found: Prospects) -> None:
    _read_unseen(view, found)
    _read_hand(view, found.out, found.signs)
    for kind in range(KINDS):
        for side in range(2):
            for sign in range(SIGNS_OF_HAND):
                found.shared[kind, side] += weights[kind, sign, side] * found.signs[sign]
    can_win, must_win, can_vary, must_vary = 0.0, 0.0, BLUR, BLUR
    for card in view.hand:
        can, must = chances(view, found, weights, card)
        can_win, can_vary = can_win + can, can_vary + can * (1 - can)
        must_win, must_vary = must_win + must, must_vary + must * (1 - must)
    found.tricks[CAN], found.deviation[CAN] = can_win, math.sqrt(can_vary)
    found.tricks[MUST], found.deviation[MUST] = must_win, math.sqrt(must_vary)


@inline
def margin(prospects: Prospects, side: int, bid: int) -> float:
    """In standard deviations: by how much the tricks that CAN be won suffice, or MUST be stay few."""
    spare = prospects.tricks[CAN] - bid if side == CAN else bid - prospects.tricks[MUST]
    if side == MUST and bid == 0:
        spare += _EASE_OF_DUCKING
    return (spare + 0.5) / prospects.deviation[side]


@inline
def exactly(prospects: Prospects, bid: int, size: int) -> float:
    enough = logistic(STEEPNESS * margin(prospects, CAN, bid)) if bid > 0 else 1.0
    return enough * logistic(STEEPNESS * margin(prospects, MUST, bid)) if bid < size else enough
