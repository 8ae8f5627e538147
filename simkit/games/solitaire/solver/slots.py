"""The solver's own numbering of the cards, in which one shift asks a question of all 52.

Each rank has four slots, aces lowest. Twins (the two cards of one rank and colour) are neighbours,
and the colours change places from rank to rank, so the pair that a card is built on is always four
slots above its own pair. Every function here takes and gives sets of slots.
"""

import numpy as np

from simkit.cards import ALL_CARDS, Card, Cards, first, is_red, members, suit_of
from simkit.games.solitaire.moves import height_of
from simkit.jit import constant, kernel

Slots = int

ALL = (1 << 52) - 1
ACES, KINGS = 15, 15 << 48
_FIRST_TWINS, _LOWER_PAIRS = ALL // 3, ALL // 5


def _slot(card: Card) -> int:
    height = height_of(card)
    return 4 * (height - 1) + 2 * ((is_red(card) + height) % 2) + suit_of(card) // 2


SLOT_OF = constant([_slot(card) for card in range(64)], np.int8)
CARD_IN = constant(sorted(members(ALL_CARDS), key=_slot), np.int8)


@kernel
def slots_of(cards: Cards) -> Slots:
    found = 0
    for card in cards:
        found |= 1 << SLOT_OF[card]
    return found


@kernel
def twins(cards: Slots) -> Slots:
    return (cards & _FIRST_TWINS) << 1 | cards >> 1 & _FIRST_TWINS


@kernel
def either(cards: Slots) -> Slots:
    """The pairs of which one card or both are in the set."""
    return cards | twins(cards)


@kernel
def both(cards: Slots) -> Slots:
    return cards & twins(cards)


@kernel
def parents(cards: Slots) -> Slots:
    return either(cards) << 4


@kernel
def children(cards: Slots) -> Slots:
    return either(cards) >> 4


@kernel
def _other_colour(cards: Slots) -> Slots:
    return (cards & _LOWER_PAIRS) << 2 | cards >> 2 & _LOWER_PAIRS


@kernel
def next_in_suit(cards: Slots) -> Slots:
    return _other_colour(cards) << 4 & ALL


@kernel
def last_in_suit(cards: Slots) -> Slots:
    return _other_colour(cards) >> 4


@kernel
def next_up(home: Slots) -> Slots:
    return (next_in_suit(home) | ACES) & ~home


@kernel
def safe(home: Slots) -> Slots:
    """Cards at most two above both foundations of the other colour, and three above their twin's.

    Whatever could be built on such a card can go up instead, so it is never missed.
    """
    pairs = _other_colour(both(home)) & ALL >> 8
    return (pairs << 8 | 0xFF) & (pairs << 12 | 0xFFF)


@kernel
def home_for_good(home: Slots) -> Slots:
    """The ranks that stay safe whatever comes back off the foundations."""
    return (1 << (first(~home) & ~3) + 8) - 1


@kernel
def with_room(showing: Slots, built: Slots) -> Slots:
    """The pairs with more cards showing than are built on them.

    Either card of such a pair can be bared, by shifting what lies on it to its twin.
    """
    return both(showing) & ~(both(built) << 4) | either(showing) & ~parents(built)
