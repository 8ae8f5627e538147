"""What each hand can expect to be worth after some more draws, if it keeps the best cards each time."""

import itertools
from typing import Any

import numpy as np

from simkit.cards import ALL_CARDS, Cards, first, only, pack_of, rank_of, rest, suit_of
from simkit.games.thirty_one import Rules, score_of
from simkit.jit import cache, inline

KEPT, DRAWN_TO = range(2)
"""The columns: the hand as it is, and with one draw more."""


@inline
def row_of(hand: Cards) -> int:
    """Only its ranks matter, and which of its cards share a suit."""
    a, b, c = first(hand), first(rest(hand)), first(rest(rest(hand)))
    ranks = ((rank_of(a) - 2) * 13 + rank_of(b) - 2) * 13 + rank_of(c) - 2
    return 4 * ranks + 2 * (suit_of(a) == suit_of(b)) + (suit_of(b) == suit_of(c))


@cache.stored
def prospects(three_of_a_kind: float, draws: int, prize: float) -> np.ndarray[Any, Any]:
    """In points, where 31 counts `prize` more. Each draw is any of the 49 cards not held."""
    rules, pack = Rules.of({"three_of_a_kind": three_of_a_kind}), pack_of(ALL_CARDS).tolist()
    hands = [sum(map(only, cards)) for cards in itertools.combinations(pack, 3)]
    a, b, c = places = np.array(list(itertools.combinations(range(52), 3))).T
    scores = np.array([score_of(rules, hand) for hand in hands])
    worths, by_cards = [scores + prize * (scores == 31)], np.zeros((52, 52, 52))
    for _ in range(draws + 1):
        for order in itertools.permutations(places):
            by_cards[order] = worths[-1]
        swapped = np.maximum(by_cards[a, b], np.maximum(by_cards[a, c], by_cards[b, c]))
        worths.append(worths[-1] + np.maximum(swapped - worths[-1][:, None], 0).sum(axis=1) / 49)
    table = np.zeros((4 * 13**3, 2), np.float32)
    table[[row_of(hand) for hand in hands]] = np.transpose(worths[-2:])
    return table
