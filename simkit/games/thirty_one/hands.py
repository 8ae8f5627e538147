"""What cards are worth at Thirty-One."""

import numpy as np

from simkit.cards import Card, Cards, count, only, rank_of, ranks_in
from simkit.games.thirty_one.rules import Rules
from simkit.jit import constant, inline, kernel, select, unchecked
from simkit.jit.primitives import typed

THIRTY_ONE = 62
"""The `strength` of a hand worth 31."""

_VALUES = constant([0, 0, *range(2, 11), 10, 10, 10, 11], np.int8)
_HELD = (np.arange(2**13)[:, None] >> np.arange(13) & 1) * np.asarray(_VALUES[2:])
_BEST_THREE = constant(np.sort(_HELD)[:, -3:].sum(axis=1), np.int8)
_BEST_TWO = constant(np.sort(_HELD)[:, -2:].sum(axis=1), np.int8)
_TOTAL = constant(_HELD.sum(axis=1), np.int8)
_WORTH_MORE = constant([sum(1 << r for r in range(15) if _VALUES[r] > n) for n in range(32)])


@kernel
def value_of(card: Card) -> int:
    return _VALUES[rank_of(card)]


@kernel
def best_suit(cards: Cards) -> int:
    """The highest total of up to three cards of one suit."""
    best = _BEST_THREE[ranks_in(cards, 0) >> 2]
    for suit in range(1, 4):
        total = _BEST_THREE[ranks_in(cards, suit) >> 2]
        best = select(total > best, total, best)
    return best


@kernel
def strength(rules: Rules, cards: Cards) -> int:
    """Twice what the best three of these cards are worth, so that 30.5 is a whole number too."""
    best = 2 * best_suit(cards)
    if rules.three_of_a_kind and _has_three_of_a_kind(cards):
        return max(best, int(2 * rules.three_of_a_kind))
    return best


@kernel
def _has_three_of_a_kind(cards: Cards) -> bool:
    a, b, c, d = ranks_in(cards, 0), ranks_in(cards, 1), ranks_in(cards, 2), ranks_in(cards, 3)
    return a & b & (c | d) | c & d & (a | b) != 0


@kernel
def score_of(rules: Rules, cards: Cards) -> int:
    """What the best three of these cards are worth, with 30.5 given as 30."""
    return strength(rules, cards) >> 1


@kernel
def spare_card(rules: Rules, hand: Cards, allowed: Cards) -> Card:
    """The discard that leaves the best hand, and of several such the lowest."""
    best = -1
    for card in typed(Cards, allowed):
        merit = strength(rules, hand ^ only(card)) << 4 | 15 - card.rank
        best = max(best, merit << 6 | card)
    return best & 63


@unchecked
@inline
def draw_gain(hand: Cards, stock: Cards) -> float:
    """The points that one of `stock`, drawn at random, adds to a hand's best suit on average."""
    best, gains = best_suit(hand), 0
    for suit in range(4):
        short = best - _BEST_TWO[ranks_in(hand, suit) >> 2]
        helping = ranks_in(stock, suit) & _WORTH_MORE[short]
        gains += _TOTAL[helping >> 2] - short * count(helping)
    return gains / max(count(stock), 1)
