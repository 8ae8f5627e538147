"""Results that a few trials carry, for which the usual interval is too narrow.

When rare, large results make most of the variance, a run that happens to have too few of them is
both wrong and sure of itself. Such an interval is widened as Wilson's is for a count of rare events.
"""

import math
from typing import NamedTuple

from simkit.engine.game import Game
from simkit.play.bins import by_lower_edge, end_bins, step_of
from simkit.play.entry import Entry
from simkit.play.played import Numbers
from simkit.runs.sums import EntrySums

_HANDFUL, _FEW, _MANY = 10, 30, 200
"""Carriers."""
_RARE = 25
"""Trials to each carrier. Ordinary results, a counter's too, have fewer."""
_HIDDEN = 4
"""A variance this many times the histogram's does not come from hands that go together."""


class Tail(NamedTuple):
    carriers: float
    """How many equal trials would carry the variance as the run's own do."""
    cancelled: float = 0.0
    """Variance of the total score that the hands show, but that happened to cancel within trials."""
    doubted: float = 0.0
    """A progression's winnings, if they are no evidence. The interval then reaches past them."""
    unfathomed: bool = False
    """Whether the largest stakes have probably yet to come up."""

    def widened(self, variance: float, slope: float, multiplier: float) -> float:
        """The variance of a figure that has this slope in the total score."""
        lean = multiplier / (2 * math.sqrt(self.carriers))
        wider = (variance + slope**2 * self.cancelled) * (lean + math.sqrt(1 + lean**2)) ** 2
        return max(wider, (1.1 * slope * self.doubted / multiplier) ** 2)


def of_score(entry: Entry, sums: EntrySums, spread: float) -> Tail | None:
    """`spread` is the variance of the total score, as the trials give it."""
    game, counters, trials = entry.game, sums.counters, sums.counters[0, 0]
    if not (wagers := game.extras.wagers):
        carriers = _carriers_of_outcomes(game, sums, spread)
        return Tail(carriers) if _are_few(carriers, trials) else None
    score, squares = (1 + list(game.counters).index(name) for name in ("score", wagers.squares))
    if not counters[0, squares]:
        return None
    carriers = counters[0, squares] ** 2 / counters[squares, squares]
    cancelled = max(0.0, counters[0, squares] - spread)
    if carriers < _MANY and wagers.chases(entry):
        is_doubtful = carriers < max(_FEW, trials / _HANDFUL)
        doubted = max(0, counters[0, score]) if is_doubtful else 0
        return Tail(carriers, cancelled, doubted, carriers < _HANDFUL)
    return Tail(carriers, cancelled) if _are_few(carriers, trials) else None


def of_count(counters: Numbers, column: int) -> Tail | None:
    """Of a counter that is never negative."""
    total, squares = counters[0, 1 + column], counters[1 + column, 1 + column]
    carriers = total**2 / squares if total else math.inf
    return Tail(carriers) if _are_few(carriers, counters[0, 0]) else None


def _are_few(carriers: float, trials: int) -> bool:
    return carriers < min(_FEW, trials / _RARE)


def _carriers_of_outcomes(game: Game, sums: EntrySums, spread: float) -> float:
    """From the histogram of scores. Variance that it lacks must lie beyond its ends."""
    bins, histogram, scale = sums.outcomes.counts(), game.outcome, game.extras.scale
    if not bins or not spread:
        return math.inf
    step = step_of(histogram, scale, [bins])
    counts = by_lower_edge(histogram, scale, step, bins)
    mean = math.fsum(score * count for score, count in counts.items()) / sum(counts.values())
    squares = {score: (score - mean) ** 2 for score in counts}
    shown = math.fsum(squares[score] * count for score, count in counts.items())
    at_ends = [counts[end] for end in end_bins(histogram, scale, step) if end in counts]
    if spread > _HIDDEN * shown and at_ends:
        return min(at_ends)
    fourths = math.fsum(squares[score] ** 2 * count for score, count in counts.items())
    return shown**2 / fourths if fourths else math.inf
