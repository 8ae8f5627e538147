"""Index plays: the counts at which a counter leaves the chart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from simkit.games.blackjack.chart import CODES, Chart, Row
from simkit.games.blackjack.counting.count import System
from simkit.games.blackjack.counting.ramps import COUNTS
from simkit.games.blackjack.exact.holdings import Numbers
from simkit.games.blackjack.hands import VALUE_NAMES
from simkit.games.blackjack.rules import Rules
from simkit.games.blackjack.state import DOUBLE, HIT, SPLIT, STAND, SURRENDER

INSURANCE = 5
PLAYS = ["hit", "stand", "double", "split", "surrender", "insure"]
ANY_HAND = Row("hard", 0)


class Index(NamedTuple):
    """Make the play at this count and above, and not otherwise. To hit is not to stand."""

    play: int
    row: Row
    upcard: int
    at: int
    rising: bool = True
    """If not, the play is made at this count and below."""

    @property
    def spot(self) -> tuple[int, Row, int]:
        return self.play, self.row, self.upcard

    def cells(self) -> list[str]:
        """The hand, the upcard, the play and the index, as an index file has them."""
        kind, number = self.row
        hand = f"pair {VALUE_NAMES[number]}" if kind == "pair" else str(self.row)
        index = str(self.at) if self.rising else f"<={self.at}"
        return [hand if number else "any", VALUE_NAMES[self.upcard], PLAYS[self.play], index]


def _hard(play: int, *plays: tuple[int, int, int]) -> list[Index]:
    return [Index(play, Row("hard", total), upcard, count) for total, upcard, count in plays]


# Schlesinger's Illustrious 18 and Fab 4, for Hi-Lo in a shoe where the dealer stands on soft 17.
ILLUSTRIOUS_18 = [
    Index(INSURANCE, ANY_HAND, 11, 3),
    *_hard(STAND, (16, 10, 0), (15, 10, 4), (16, 9, 5), (13, 2, -1), (13, 3, -2)),
    *_hard(STAND, (12, 2, 3), (12, 3, 2), (12, 4, 0), (12, 5, -2), (12, 6, -1)),
    *_hard(DOUBLE, (11, 11, 1), (10, 10, 4), (10, 11, 4), (9, 2, 1), (9, 7, 3)),
    Index(SPLIT, Row("pair", 10), 5, 5),
    Index(SPLIT, Row("pair", 10), 6, 4),
]
FAB_4 = _hard(SURRENDER, (14, 10, 3), (15, 10, 0), (15, 9, 2), (15, 11, 1))
# Those that move when the dealer hits soft 17, which makes an ace or a six bust more often.
_HITS_SOFT_17 = [
    *_hard(DOUBLE, (11, 11, -1), (10, 11, 3)),
    *_hard(STAND, (12, 6, -3)),
    *_hard(SURRENDER, (15, 11, -1)),
]


def for_hi_lo(rules: Rules) -> list[Index]:
    """Those plays for this dealer, less the ones that these rules plainly overturn."""
    found = list(ILLUSTRIOUS_18)
    if rules.surrender == "late" and rules.peek:
        found += FAB_4
    changed = {index.spot: index for index in _HITS_SOFT_17 if rules.hit_soft_17}
    return [
        changed.get(index.spot, index)
        for index in found
        if rules.peek or index.play != DOUBLE or index.upcard < 10
    ]


def published(system: System) -> list[Index]:
    return [index._replace(at=_carried_over(index, system)) for index in for_hi_lo(system.rules)]


def _carried_over(index: Index, system: System) -> int:
    """An index in this system's counts.

    A running count may start far below its usual level. The plays that a hit on soft 17 makes right
    in a fresh shoe must be made there all the same.
    """
    count = system.like_hi_lo(index.at)
    if index in _HITS_SOFT_17 and index.at < 0 and system.divide == "none":
        return min(count, math.floor(system.start) - 1)
    return count


class Playbook:
    """A chart with its index plays. Its answers are arrays, with a place for each of COUNTS."""

    def __init__(self, chart: Chart, indices: Sequence[Index]) -> None:
        counts = np.array(COUNTS)
        self.chart = chart
        self._made = {i.spot: counts >= i.at if i.rising else counts <= i.at for i in indices}
        self.cells = {(index.row, index.upcard) for index in indices}

    def insures(self) -> Numbers:
        return self._made.get((INSURANCE, ANY_HAND, 11), np.zeros(len(COUNTS), bool))

    def actions(self, row: Row, upcard: int, legal: int) -> Numbers:
        """A pair that is not split goes by its total."""
        if row.kind != "pair":
            return self._unsplit([row], upcard, legal)
        by_chart = SPLIT in CODES[self.chart.code(row, upcard)].wishes
        rows = [row.as_total] if by_chart else [row, row.as_total]
        gives_up = self._wishes(SURRENDER, [row], upcard, legal)
        return np.where(
            self._made.get((SPLIT, row, upcard), by_chart),
            np.where(gives_up, SURRENDER, SPLIT),
            self._unsplit(rows, upcard, legal & ~(1 << SPLIT)),
        )

    def _unsplit(self, rows: list[Row], upcard: int, legal: int) -> Numbers:
        """Surrender comes first and standing last, so an index to stand never undoes the others."""
        wishes = []
        for play in (SURRENDER, DOUBLE, STAND):
            wishes.append(self._wishes(play, rows, upcard, legal))
            legal &= ~(1 << play)
        return np.select(wishes, [SURRENDER, DOUBLE, STAND], HIT if legal >> HIT & 1 else STAND)

    def _wishes(self, play: int, rows: list[Row], upcard: int, legal: int) -> Numbers:
        allowed = bool(legal >> play & 1)
        for row in rows:
            if allowed and (play, row, upcard) in self._made:
                return self._made[play, row, upcard]
        by_chart = CODES[self.chart.code(rows[0], upcard)].action(legal) == play
        return np.full(len(COUNTS), allowed and by_chart)
