"""Cards in no order from one pack or two, so that a card can come twice."""

from simkit.cards import ALL_CARDS, PACK, Card, Cards, members, only, pack_of
from simkit.chance import Pack, put_back, restock, shuffle
from simkit.jit import Array, Record, inline, kernel

_TWO_PACKS = pack_of(ALL_CARDS, 2)


class Heap(Record):
    """`doubles` are the cards that are there twice."""

    cards: Cards
    doubles: Cards


@inline
def add(heap: Heap, card: Card) -> None:
    heap.doubles |= heap.cards & only(card)
    heap.cards |= only(card)


@inline
def remove(heap: Heap, card: Card) -> None:
    heap.cards &= ~only(card) | heap.doubles
    heap.doubles &= ~only(card)


def contents(heap: Heap) -> list[Card]:
    """From As down to 2c. Python only."""
    return sorted(members(heap.cards) + members(heap.doubles), reverse=True)


def packs(decks: int) -> Array:
    """One ordered pack or two. Python only."""
    return _TWO_PACKS if decks == 2 else PACK


@kernel
def shuffle_packs(pack: Pack, decks: int) -> None:
    if decks == 2:
        shuffle(pack, _TWO_PACKS)
    else:
        shuffle(pack, PACK)


@kernel
def restock_cards(pack: Pack, cards: Cards, doubles: Cards) -> None:
    """`restock`, with a second copy of some of the cards."""
    restock(pack, cards)
    for card in doubles:
        put_back(pack, card)
