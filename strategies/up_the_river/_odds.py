"""The chance of taking exactly the tricks still needed.

Each card has a chance that it CAN win a trick for a player who wants one, and a chance that it MUST
win for a player who does not. Both are logistic functions of a few signs, such as how likely it is
to be the highest of its suit. A bid is made if the cards that must win are not too many, and those
that can win are enough.
"""

import math

from simkit.cards import NO_SUIT, Card, Cards, count, first, in_suit, only, rest, suit_of
from simkit.jit import Array, Floats, Record, array, constant, field, inline

from ._outlook import Outlook

CAN, MUST = range(2)
SIGNS, SIGNS_OF_HAND, KINDS = 20, 9, 3
STEEPNESS, BLUR = 2.2, 0.03
"""How sharply a surplus of tricks turns into a chance, and the variance that is always there."""
_EASE_OF_DUCKING = 0.5
"""In tricks: a hand that need win nothing can throw its dangers without a second thought."""
_SURE, _STEPS = 40, 64
_LOGISTIC = constant(
    [1 / (1 + math.exp(_SURE - place / _STEPS)) for place in range(2 * _SURE * _STEPS + 2)], float
)


class Prospects(Record):
    """What a hand promises. It keeps its working, for the next hand of the same shape."""

    known: Cards = field("the cards whose `chances` still hold")
    signs: Floats = array(SIGNS)
    shared: Floats = array((KINDS, 2), "what the signs of the hand add to the log odds")
    chances: Floats = array((64, 2), "by card: that it CAN win, and that it MUST")
    tricks: Floats = array(2, "the tricks that CAN be won, and that MUST be")
    variance: Floats = array(2)


@inline
def _read_hand(outlook: Outlook, hand: Cards, leads: bool, x: Floats) -> None:
    """The signs that are the same for every card, and for every hand of this shape."""
    short, per_rival = 0.0, outlook.size / count(outlook.out)
    plain = outlook.out & ~in_suit(outlook.out, outlook.trumps)
    for suit in range(4):
        theirs = per_rival * count(in_suit(plain, suit))
        short += max(0.0, theirs - count(in_suit(hand, suit)))
    their_trumps = per_rival * count(in_suit(outlook.out, outlook.trumps))
    root = math.sqrt(outlook.size)
    x[0] = 1.0
    x[1] = 1 / outlook.size
    x[2] = leads / outlook.size
    x[3] = outlook.demand
    x[4] = outlook.duckers
    x[5] = outlook.bidding
    x[6] = outlook.crowd
    x[7] = (count(in_suit(hand, outlook.trumps)) - their_trumps) / root
    x[8] = short / root


@inline
def read_card(outlook: Outlook, hand: Cards, card: Card, x: Floats) -> None:
    """The other signs, which depend on a card's place in its suit and on the lowest held there."""
    suit, absent, lower = suit_of(card), outlook.absent, only(card) - 1
    mine, theirs = in_suit(hand, suit), in_suit(outlook.out, suit)
    over, under = count(theirs & ~lower), count(theirs & lower)
    tops, guards = count(mine & ~lower) - 1, count(mine & lower)
    under_my_lowest = count(theirs & only(first(mine)) - 1)
    safe = outlook.safe[suit, min(tops, 2)]
    x[9] = absent[over]
    x[10] = absent[over] * safe
    x[11] = absent[max(0, over - guards)] * safe
    x[12] = absent[max(0, over - tops)]
    x[13] = math.sqrt(outlook.held * over)
    x[14] = math.sqrt(outlook.held * under)
    x[15] = math.sqrt(outlook.held * under_my_lowest)
    x[16] = math.sqrt(guards)
    x[17] = safe
    x[18] = x[2] * x[10]
    x[19] = x[1] * x[10]


def kind_of(outlook: Outlook, card: Card) -> int:
    """Plain cards, trumps, and cards at no trumps each weigh the signs in their own way."""
    return 2 if outlook.trumps == NO_SUIT else int(suit_of(card) == outlook.trumps)


def logistic(odds: float) -> float:
    """Read off a table, to 1 part in 30,000, which is quicker than `exp`."""
    place = (max(-_SURE, min(odds, _SURE)) + _SURE) * _STEPS
    below = int(place)
    return _LOGISTIC[below] + (place - below) * (_LOGISTIC[below + 1] - _LOGISTIC[below])


@inline
def _weigh(
    x: Floats, weights: Array, kind: int, can: float, must: float, start: int, stop: int
) -> tuple[float, float]:
    """Add some of the signs to the two log odds."""
    for sign in range(start, stop):
        can += weights[sign, kind, CAN] * x[sign]
        must += weights[sign, kind, MUST] * x[sign]
    return can, must


@inline
def appraise(
    outlook: Outlook, hand: Cards, leads: bool, wants: bool, weights: Array, found: Prospects
) -> None:
    """What CAN be won is left out for a hand that `wants` no trick."""
    x, shared, chances = found.signs, found.shared, found.chances
    if not found.known:
        _read_hand(outlook, hand, leads, x)
        for kind in range(KINDS):
            shared[kind, CAN], shared[kind, MUST] = _weigh(
                x, weights, kind, 0.0, 0.0, 0, SIGNS_OF_HAND
            )
    cards, found.known = hand & ~found.known, hand
    while cards:
        card, cards = first(cards), rest(cards)
        read_card(outlook, hand, card, x)
        kind = kind_of(outlook, card)
        can, must = _weigh(
            x, weights, kind, shared[kind, CAN], shared[kind, MUST], SIGNS_OF_HAND, SIGNS
        )
        chances[card, CAN], chances[card, MUST] = logistic(can) if wants else 0.0, logistic(must)
    _add_up(hand, found)


@inline
def _add_up(cards: Cards, found: Prospects) -> None:
    found.tricks[CAN] = found.tricks[MUST] = 0.0
    found.variance[CAN] = found.variance[MUST] = BLUR
    while cards:
        card, cards = first(cards), rest(cards)
        for side in range(2):
            chance = found.chances[card, side]
            found.tricks[side] += chance
            found.variance[side] += chance * (1 - chance)


def margin(prospects: Prospects, side: int, need: int) -> float:
    """In standard deviations: by how much the tricks that CAN be won suffice, or MUST be stay few."""
    spare = prospects.tricks[CAN] - need if side == CAN else need - prospects.tricks[MUST]
    if side == MUST and need == 0:
        spare += _EASE_OF_DUCKING
    return (spare + 0.5) / math.sqrt(prospects.variance[side])


def exactly(prospects: Prospects, need: int, size: int) -> float:
    enough = logistic(STEEPNESS * margin(prospects, CAN, need)) if need > 0 else 1.0
    return enough * logistic(STEEPNESS * margin(prospects, MUST, need)) if need < size else enough
