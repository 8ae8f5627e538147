"""Canasta's cards, counted by rank.

Suits hardly matter, so the rules work with counts: one integer with four bits for each rank, which
`held` reads. Counts add and subtract like the cards that they stand for.
"""

from simkit.cards import (
    ACE,
    ALL_CARDS,
    JOKERS,
    Card,
    Cards,
    count,
    is_red,
    members,
    of_rank,
    only,
    pack_of,
    parse_set,
    rank_of,
)
from simkit.jit import Record, field, kernel
from simkit.jit.primitives import wrapping_multiply

Counts = int
RED_THREE, TWO, BLACK_THREE, LOWEST_NATURAL, JOKER_RANK = 1, 2, 3, 4, 15
RED_THREES = parse_set("3d 3h")
CANASTA, MOST_WILD = 7, 3
PACKS = pack_of(ALL_CARDS | JOKERS, 3)
"""Three packs with their jokers, one after another."""
_EVERY_OTHER, _EACH_BYTE = 0x0F0F_0F0F_0F0F_0F0F, 0x0101_0101_0101_0101
_EACH_NATURAL = sum(1 << 4 * rank for rank in range(LOWEST_NATURAL, ACE + 1))
_THREE_TO_SEVEN = sum(15 << 4 * rank for rank in range(BLACK_THREE, 8))
_EIGHT_TO_KING = sum(15 << 4 * rank for rank in range(8, ACE))


@kernel
def kind_of(card: Card) -> int:
    """A card's rank, except that red threes are counted apart."""
    return RED_THREE if rank_of(card) == 3 and is_red(card) else rank_of(card)


@kernel
def one(rank: int) -> Counts:
    return 1 << 4 * rank


@kernel
def held(counts: Counts, rank: int) -> int:
    """How many cards there are of a rank: TWO, BLACK_THREE, 4 to ACE, or JOKER_RANK."""
    return counts >> 4 * rank & 15


@kernel
def size(counts: Counts) -> int:
    in_pairs = (counts & _EVERY_OTHER) + (counts >> 4 & _EVERY_OTHER)
    return wrapping_multiply(in_pairs, _EACH_BYTE) >> 56 & 255


@kernel
def wild_cards(counts: Counts) -> int:
    return held(counts, TWO) + held(counts, JOKER_RANK)


@kernel
def is_natural(rank: int) -> bool:
    return LOWEST_NATURAL <= rank <= ACE


@kernel
def at_least(counts: Counts, number: int) -> Counts:
    """One of each natural rank that there are this many of, for a number from 1 to 8."""
    topped_up = (counts & 7 * _EACH_NATURAL) + (8 - number) * _EACH_NATURAL
    return (topped_up | counts) >> 3 & _EACH_NATURAL


@kernel
def as_ranks(ones: Counts) -> int:
    """Counts of 0 or 1, as a set with a bit for each rank."""
    ones = (ones | ones >> 3) & 0x0303_0303_0303_0303
    ones = (ones | ones >> 6) & 0x000F_000F_000F_000F
    ones = (ones | ones >> 12) & 0x0000_00FF_0000_00FF
    return (ones | ones >> 24) & 0xFFFF


@kernel
def canastas(melds: Counts) -> int:
    return count(at_least(melds, CANASTA))


@kernel
def points(counts: Counts) -> int:
    low = 5 * size(counts & _THREE_TO_SEVEN) + 10 * size(counts & _EIGHT_TO_KING)
    return low + 20 * (held(counts, TWO) + held(counts, ACE)) + 50 * held(counts, JOKER_RANK)


class Heap(Record):
    """Cards from up to three packs."""

    counts: int = field("how many there are of each rank")
    once: Cards = field("the cards that are there at least once")
    twice: Cards = field("those that are there at least twice")
    thrice: Cards = field("those that are there three times")


@kernel
def add(heap: Heap, card: Card) -> None:
    heap.counts += one(kind_of(card))
    heap.thrice |= heap.twice & only(card)
    heap.twice |= heap.once & only(card)
    heap.once |= only(card)


@kernel
def remove(heap: Heap, card: Card) -> None:
    heap.counts -= one(kind_of(card))
    heap.once &= heap.twice | ~only(card)
    heap.twice &= heap.thrice | ~only(card)
    heap.thrice &= ~only(card)


@kernel
def alike(cards: Cards, rank: int) -> Cards:
    return cards & JOKERS if rank == JOKER_RANK else of_rank(cards, rank)


def cards_in(heap: Heap) -> list[Card]:
    """The wild cards, and then from the aces down. Python only."""
    found = [*members(heap.once), *members(heap.twice), *members(heap.thrice)]
    return sorted(found, key=lambda card: (rank_of(card) == TWO, rank_of(card), card), reverse=True)
