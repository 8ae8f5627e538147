"""Strategies in ordinary Python, each beside the same idea written in bits.

The strategy takes every seat, so that its own time weighs as much as it can. Its other
decisions take next to no time.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import simkit
from benchmarks.harness import Row, in_turns, runner
from simkit import cards
from simkit.cards import ACE, KING, SPADES, first, name, rank_of, rest, suit_of
from simkit.jit import constant

PIPS = {11: 10, 12: 10, 13: 10, 14: 11}
_PIPS = constant([PIPS.get(rank, rank) for rank in range(16)])
_HIGH, _BLACK_MARIA = cards.with_ranks(1 << KING | 1 << ACE), cards.parse_card("Qs")


def bid(view: Any) -> int:
    sure = sum(1 for card in view.hand if rank_of(card) >= KING or suit_of(card) == view.trumps)
    return int(min(view.legal, key=lambda number: abs(number - sure)))


def bid_in_bits(view: Any) -> int:
    sure = cards.count(view.hand & _HIGH | cards.in_suit(view.hand, view.trumps))
    best, left = first(view.legal), view.legal
    while left:
        if abs(first(left) - sure) < abs(best - sure):
            best = first(left)
        left = rest(left)
    return best


def trick(view: Any) -> Any:
    by_rank = sorted(view.legal, key=rank_of)
    if (wanted := view.bids[view.seat] - view.tricks[view.seat]) > 0 or wanted == len(view.hand):
        return by_rank[-1]
    return by_rank[0]


def trick_in_bits(view: Any) -> int:
    wanted = view.bids[view.seat] - view.tricks[view.seat]
    is_hungry = wanted > 0 or wanted == cards.count(view.hand)
    return cards.highest(view.legal) if is_hungry else cards.lowest(view.legal)


def duck(view: Any) -> Any:
    for card in view.legal:
        if name(card) == "Qs" and suit_of(card) != view.led:
            return card
    return min(view.legal, key=rank_of)


def duck_in_bits(view: Any) -> int:
    can_throw = cards.has(view.legal, _BLACK_MARIA) and view.led != SPADES
    return _BLACK_MARIA if can_throw else cards.lowest(view.legal)


def _best_suit(held: list[int]) -> int:
    totals: dict[int, int] = defaultdict(int)
    for card in held:
        totals[suit_of(card)] += PIPS.get(rank_of(card), rank_of(card))
    return max(totals.values())


def discard(view: Any) -> Any:
    return max(view.legal, key=lambda card: _best_suit([c for c in view.hand if c != card]))


def _best_suit_in_bits(held: int) -> int:
    totals = 0  # a byte for each suit
    while held:
        totals += _PIPS[rank_of(first(held))] << 8 * suit_of(first(held))
        held = rest(held)
    return max(totals & 255, totals >> 8 & 255, totals >> 16 & 255, totals >> 24)


def discard_in_bits(view: Any) -> int:
    best, most, left = 0, -1, view.legal
    while left:
        worth = _best_suit_in_bits(view.hand & ~cards.only(first(left)))
        if worth > most:
            best, most = first(left), worth
        left = rest(left)
    return best


_PAIRS = [
    ("up-the-river", "bid", bid, bid_in_bits, 5e5),
    ("up-the-river", "play", trick, trick_in_bits, 5e5),
    ("hearts", "play", duck, duck_in_bits, 1e5),
    ("thirty-one", "discard", discard, discard_in_bits, 1e5),
]
_OTHERS: dict[str, dict[str, Any]] = {
    "up-the-river": {"decide": lambda view: view.low},
    "hearts": {"decide": lambda view: view.low},
    "thirty-one": {"knock": lambda view: view.score >= 27, "draw": lambda view: view.low},
}


def measure() -> Iterator[Row]:
    for game, kind, *functions, hands in _PAIRS:
        both = [_OTHERS[game] | {kind: function} for function in functions]
        timers = [runner(game, each, against=[each], hands=hands) for each in both]
        own, bits = (simkit.run(game, each, hands=1000, seed=1).entries[0] for each in both)
        assert own.metrics == bits.metrics
        ordinary, in_bits = in_turns(*timers)
        what = f"{game}: {kind} in ordinary Python"
        yield Row(what, ordinary, "hands/s", "in bits", in_bits, at_least=0.7)
