"""Dealing the cards that a seat has not seen, so that each lands where play has shown it could be."""

from simkit.cards import Card, Cards, CardSets, has, rank_of
from simkit.chance import Rng
from simkit.games.shared.circle import MOST_PLAYERS
from simkit.jit import Bytes, Record, array, field, inline, kernel, seldom

STOCK = MOST_PLAYERS
"""The owner of the places that are in nobody's hand."""
PATIENCE = 10_000
"""Far more rounds of mending than it takes to find a deal that is known to exist."""
_MOST_CARDS = 104
_MIXING_ROUNDS = 3


class Unseen(Record):
    """Some cards and as many places for them. After `scatter`, `owners[i]` has `cards[i]`."""

    size: int
    places: int
    cards: Bytes = array(_MOST_CARDS)
    owners: Bytes = array(_MOST_CARDS)
    allowed: CardSets = array(_MOST_CARDS, "the cards that each place could hold")
    most_of_a_rank: int = field("that a hand can hold; 0 for no limit")
    held: Bytes = array(
        (STOCK + 1, 16), "by owner and rank; start it with the cards that are known"
    )


@kernel
def add_cards(unseen: Unseen, cards: Cards) -> None:
    for card in cards:
        unseen.cards[unseen.size] = card
        unseen.size += 1


@kernel
def add_places(unseen: Unseen, owner: int, number: int, allowed: Cards) -> None:
    for _ in range(number):
        unseen.owners[unseen.places], unseen.allowed[unseen.places] = owner, allowed
        unseen.places += 1


@inline
def _put(unseen: Unseen, place: int, card: Card) -> None:
    unseen.held[unseen.owners[place], rank_of(unseen.cards[place])] -= 1
    unseen.held[unseen.owners[place], rank_of(card)] += 1
    unseen.cards[place] = card


@kernel
def _exchange(unseen: Unseen, place: int, other: int) -> None:
    card = unseen.cards[place]
    _put(unseen, place, unseen.cards[other])
    _put(unseen, other, card)


@kernel
def _fits(unseen: Unseen, place: int) -> bool:
    card, owner = unseen.cards[place], unseen.owners[place]
    too_many = owner != STOCK and 0 < unseen.most_of_a_rank < unseen.held[owner, rank_of(card)]
    return has(unseen.allowed[place], card) and not too_many


@kernel
def _mend(unseen: Unseen, place: int, rng: Rng) -> None:
    """Exchange with a place that leaves both right, or failing that pass the trouble on."""
    start, second_best, options = rng.below(unseen.size), place, 0
    for step in range(unseen.size):
        other = (start + step) % unseen.size
        _exchange(unseen, place, other)
        if _fits(unseen, place):
            if _fits(unseen, other):
                return
            options += 1
            second_best = other if rng.below(options) == 0 else second_best
        _exchange(unseen, place, other)
    _exchange(unseen, place, second_best if options else start)


@seldom
def scatter(unseen: Unseen, rng: Rng, patience: int = PATIENCE) -> bool:
    """Shuffle the cards into the places; those that have no place go to the stock.

    Misplaced cards are mended for at most `patience` rounds; returns whether that was enough. Random
    exchanges that keep every card in a place it fits then even out what the mending favoured.
    """
    add_places(unseen, STOCK, unseen.size - unseen.places, -1)
    for place in range(unseen.size):
        unseen.held[unseen.owners[place], rank_of(unseen.cards[place])] += 1
    for place in range(unseen.size):
        _exchange(unseen, place, rng.below(place + 1))
    rounds, mended = 0, True
    while mended and rounds < patience:
        mended = False
        for place in range(unseen.size):
            if not _fits(unseen, place):
                _mend(unseen, place, rng)
                mended = True
        rounds += mended
    for step in range(_MIXING_ROUNDS * unseen.size if rounds else 0):
        place, other = step % unseen.size, rng.below(unseen.size)
        _exchange(unseen, place, other)
        if not (_fits(unseen, place) and _fits(unseen, other)):
            _exchange(unseen, place, other)
    return not mended
