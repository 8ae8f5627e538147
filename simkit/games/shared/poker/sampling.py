"""Dealing from a set of cards, for showdowns that are only imagined."""

from simkit.cards import Cards, count
from simkit.chance import Rng
from simkit.jit import inline, select


@inline
def random_cards(rng: Rng, cards: Cards, wanted: int) -> Cards:
    """Up to five of these cards, or all if there are too few. Each choice is exactly as likely.

    Six random bits name a place in the set, and its card is taken if one is there and still wanted.
    Trying a few places too many costs less than a branch that the processor cannot predict.
    """
    left, to_leave = cards, max(0, count(cards) - wanted)
    while count(left) > to_leave:
        bits, short = rng.below(1 << 60), count(left) - to_leave
        for _ in range(short):
            left &= ~(1 << (bits & 63))
            bits >>= 6
        tried = left
        for _ in range(5):
            tried &= ~(1 << (bits & 63))
            left = select(count(tried) >= to_leave, tried, left)
            bits >>= 6
    return cards ^ left


@inline
def from_a_few(rng: Rng, cards: Cards, wanted: int) -> Cards:
    """The same, and quicker when there are few to choose from, as in one rank or suit."""
    left = cards
    for _ in range(min(wanted, count(cards))):
        left ^= 1 << rng.pick(left)
    return cards ^ left
