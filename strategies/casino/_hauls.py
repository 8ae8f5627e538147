"""What captured cards are worth, and the loose cards that are best to gather."""

from simkit.cards import SPADES, Cards, count, first, in_suit, last, only, rest
from simkit.games.casino import DONE, View, card_points, value_of, values_in, with_value
from simkit.games.casino.moves import starters
from simkit.games.casino.play import BIG_CASINO
from simkit.games.casino.state import MOST_VALUE
from simkit.jit.wholes import Bits

POINT, CARD, SPADE = 100, 20, 14
_MOST_TRIED = 10
"""Cards to try in every grouping. The work doubles with each one."""


def worth(cards: Cards) -> int:
    """In hundredths of a point, with each card's share in the two majorities."""
    return POINT * card_points(cards) + CARD * count(cards) + SPADE * len(in_suit(cards, SPADES))


def dearest(alike: Cards) -> Cards:
    """The best of some cards of one rank, as a set."""
    prize = alike & only(BIG_CASINO)
    return prize or only(last(alike))  # spades come last


def _grouped(loose: Cards, value: int, wanting: int) -> int:
    """The best cards to finish a group with and make more, or -1 if it cannot be finished."""
    values = values_in(loose) & (2 << (wanting or value)) - 1
    best, most = -1, -1
    if not wanting:
        if not values:
            return 0
        # The highest card is in a group or it is not.
        values = 1 << last(values)
        best = _grouped(loose & ~with_value(loose, last(values)), value, 0)
        most = worth(best)
    for each in Bits(values):
        card = dearest(with_value(loose, each))
        more = _grouped(loose & ~card, value, (wanting or value) - each)
        if more >= 0 and worth(more | card) > most:
            best, most = more | card, worth(more | card)
    return best


def haul(loose: Cards, value: int, wanting: int) -> Cards:
    """The best loose cards for a move of this value, one of whose groups is short of `wanting`."""
    if value > MOST_VALUE:
        return dearest(with_value(loose, value)) if with_value(loose, value) else 0
    matches = with_value(loose, value)
    others = (starters(loose, value) | starters(loose, wanting)) & ~matches
    while count(others) > _MOST_TRIED:
        others = rest(others)
    return matches | max(0, _grouped(others, value, wanting))


def best_take(view: View) -> int:
    """The next card of the best haul."""
    cards = view.legal & ~only(DONE)
    if view.value > MOST_VALUE or count(values_in(cards)) <= 1:
        return first(dearest(cards))
    best, most = DONE, -1
    while cards:
        alike = with_value(cards, value_of(first(cards)))
        card, wanting = dearest(alike), (view.wanting or view.value) - value_of(first(alike))
        gain = worth(card | haul(view.loose & ~card, view.value, wanting))
        if gain > most:
            best, most = first(card), gain
        cards &= ~alike
    return best
