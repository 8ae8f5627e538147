"""What a holding is worth. Each function takes cards of one suit."""

from simkit.cards import NO_CARD, Card, Cards, count, first, last, only
from simkit.jit import constant, inline, select

_GONE = constant(
    [
        [1.0, 1, 1, 1, 1, 1],
        [0.0, 1, 1, 1, 1, 1],
        [0, 0.52, 1, 1, 1, 1],
        [0, 0, 0.78, 1, 1, 1],
        [0, 0, 0.41, 0.9, 1, 1],
        [0, 0, 0, 0.68, 0.96, 1],
        [0, 0, 0, 0.36, 0.84, 0.99],
        [0, 0, 0, 0, 0.62, 0.93],
        [0, 0, 0, 0, 0.33, 0.8],
        [0, 0, 0, 0, 0, 0.59],
    ],
    float,
)
"""By the cards that two hands share, and the rounds played: the chance that both are out."""


def top_cards(cards: Cards, out: Cards) -> Cards:
    """Those that are higher than all of `out`."""
    return cards & -1 << last(out) + 1


def likely_tricks(here: Cards, there: Cards, out: Cards) -> float:
    """The tricks that two hands should take in a suit, given time and entries."""
    ours, theirs, tricks = here | there, min(len(out), 9), 0.0
    lost = 0
    for done in range(max(count(here), len(there))):
        card = last(ours)
        ours &= ~only(card)
        over = count(out >> card) - lost
        # A card that loses drives out a higher one, unless that is finessed.
        chance = select(over <= 0, 1.0, 0.4 * ((over == 1) & (ours != 0) & (done < 3)))
        lost += over > 0
        tricks += chance + (1 - chance) * _GONE[theirs, min(done, 5)]
    return tricks


def sure_tricks(here: Cards, there: Cards, out: Cards) -> int:
    """The tricks that two hands can cash."""
    tops, rounds = count(top_cards(here | there, out)), max(count(here), len(there))
    return select(tops >= len(out), rounds, min(tops, rounds))


def next_cards(ours: Cards, out: Cards) -> Cards:
    """Those that lose only to the highest card of `out`."""
    lower = only(last(out | 1)) - 1
    return top_cards(ours & lower, out & lower)


@inline
def finesse_card(tenace: Cards, opposite: Cards, out: Cards) -> Card:
    """The card of `tenace` to try when the suit is led towards it, or NO_CARD."""
    ours = tenace | opposite
    tops = top_cards(ours, out)
    tries, masters = tenace & ~tops, count(tops)
    card = last(tries | 1)
    missing = count(out >> card)
    hopeless = (tries == 0) | (len(tenace) < 2) | (missing > 2)
    hopeless |= missing + count(ours >> card + 1) > 3
    drops = 2 * masters >= len(out) + (masters < 2)  # "eight ever, nine never"
    other_way = (masters > 0) & (tenace & tops == 0) & (count(next_cards(ours, out)) > 1)
    equals = top_cards(tenace | only(card), out & only(card) - 1)
    return select(hopeless | drops | other_way, NO_CARD, first(equals))
