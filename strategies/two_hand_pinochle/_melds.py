"""The melds that a hand has, and those that it may yet draw."""

from simkit.cards import Cards, count, only, rest
from simkit.games.shared.pinochle import copies_of, held_twice
from simkit.games.shared.tricks import without
from simkit.games.two_hand_pinochle import DIX, MELD_CARDS, View, meld_points
from simkit.games.two_hand_pinochle.melds import DOUBLE_PINOCHLE, MELD_COUNT, unused_for
from simkit.games.two_hand_pinochle.state import ON_TABLE
from simkit.jit import Array, select
from simkit.jit.wholes import Bits

_MOST_MISSING = 2
_CHANCE_PER_DRAW = 0.014
"""For each card in the stock: the chance of drawing a wanted card in time to meld it."""


def biggest_meld(view: View) -> int:
    """The dix goes first, because another meld may follow it."""
    if DIX in view.legal:
        return DIX
    return max(view.legal, key=lambda meld: meld_points(view, meld))


def _within_reach(view: View, live: Cards) -> int:
    """The set of melds that lack only a few cards, all of which may yet be drawn."""
    melds = 0
    for meld in range(DIX, MELD_COUNT):
        missing = MELD_CARDS[view.trumps, meld] & ~view.hand
        melds |= ((missing & ~live == 0) & (count(missing) <= _MOST_MISSING)) << meld
    return melds & ~only(DOUBLE_PINOCHLE)


def weigh_melds(view: View, out: Cards, hopes: Array) -> int:
    """Add to each card's `hopes` what it may yet meld. Returns the most that we could meld now."""
    live, ready = without(view, out, view.shown[1 - view.seat]), 0
    chance = _CHANCE_PER_DRAW * (view.stock_size - 2)
    for meld in Bits(_within_reach(view, live)):
        wanted = MELD_CARDS[view.trumps, meld]
        unused = unused_for(view, view.seat, view.hand, meld)
        held = wanted & (unused | held_twice(unused))
        missing = wanted & ~held
        if missing & ~live or count(missing) > _MOST_MISSING:
            continue
        if not missing:
            if not unused & copies_of(wanted) & ~view.melded[view.seat, ON_TABLE]:
                continue
            ready = max(ready, meld_points(view, meld))
        hope = 1.0 * meld_points(view, meld)
        for _ in range(_MOST_MISSING):
            either_copy = held_twice(live) & missing & ~rest(missing)
            hope *= select(missing, chance * select(either_copy, 1.5, 1.0), 1.0)
            missing = rest(missing)
        for card in Bits(held & ~(unused & held_twice(unused))):
            hopes[card] += int(hope)
    return ready
