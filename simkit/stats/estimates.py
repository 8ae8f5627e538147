"""From exact sums over trials to estimates.

A metric is a function of the counters' totals, so its standard error comes from their covariance
over trials and the function's slopes (the delta method). For a ratio that is the usual formula.
"""

import bisect
import functools
import itertools
import math
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from types import SimpleNamespace
from typing import NamedTuple

from simkit.engine.game import Game
from simkit.engine.measures import Breakdown, Histogram, Metric
from simkit.play.bins import by_lower_edge, step_of
from simkit.play.played import Numbers
from simkit.results.estimate import Estimate
from simkit.results.result import Axis, BreakdownResult, CellResult, Distribution, Fan
from simkit.runs.plan import Plan
from simkit.runs.sums import Sparse, Sums
from simkit.stats import intervals

_FAN_SHARES = [0.05, 0.25, 0.5, 0.75, 0.95]
_NUDGE = 1e-30
_ROUNDING = 1e-24
"""A variance this small beside its own terms is only the rounding of the slopes."""


class _Line(NamedTuple):
    """A metric's value, and its slope in the total of each counter that it uses."""

    value: float
    slopes: dict[int, float]
    step: float
    """How far it would move if every trial had one more of something."""


@functools.cache
def counters_of(game: Game, metric: Metric) -> list[int]:
    """The counters that a metric uses, by their place in the tally."""
    names, used = list(game.counters), set()

    class Watcher:
        rules = game.rules.of()

        def __getattr__(self, name: str) -> complex:
            used.add(names.index(name))
            return complex(2 + names.index(name), 1) ** 0.7

    metric(Watcher())
    return sorted(used)


def _variance(products: Numbers, slopes: Mapping[int, float]) -> float:
    """Of a weighted sum of totals. It is exact, so that equal entries cancel to the last digit."""
    trials = products[0, 0]
    if trials < 2:
        return 0.0
    ratios = {1 + column: slope.as_integer_ratio() for column, slope in slopes.items()}
    scale = max((below for _, below in ratios.values()), default=1)
    weights = [(column, above * (scale // below)) for column, (above, below) in ratios.items()]
    terms = [
        x * y * (trials * products[i, j] - products[0, i] * products[0, j])
        for i, x in weights
        for j, y in weights
    ]
    if not sum(terms) or Fraction(sum(terms), sum(map(abs, terms))) < _ROUNDING:
        return 0.0
    return sum(terms) / (scale * scale * (trials - 1))


class Figures:
    """The estimates that a plan's sums give. Entries are named by their place in the plan."""

    def __init__(self, plan: Plan, sums: Sums, confidence: float) -> None:
        self.plan, self.game, self.sums, self.confidence = plan, plan.game, sums, confidence
        self._lines: dict[tuple[int, str], _Line | None] = {}

    def _line(self, entry: int, metric: Metric) -> _Line | None:
        if (entry, metric.name) not in self._lines:
            self._lines[entry, metric.name] = self._tangent(entry, metric)
        return self._lines[entry, metric.name]

    def _tangent(self, entry: int, metric: Metric) -> _Line | None:
        names, scales = list(self.game.counters), list(self.game.counters.values())
        totals, used = self.sums.entries[entry].counters[0], counters_of(self.game, metric)
        at = {names[column]: totals[1 + column] / scales[column] for column in used}
        at["rules"] = self.plan.entries[entry].rules

        def slope(name: str) -> float:  # a complex step has none of a difference's rounding
            return metric(SimpleNamespace(**at | {name: complex(at[name], _NUDGE)})).imag / _NUDGE

        try:
            value = metric(SimpleNamespace(**at))
            slopes = {column: slope(names[column]) for column in used}
        except ArithmeticError:
            return None
        if isinstance(value, complex) or not all(map(math.isfinite, [value, *slopes.values()])):
            return None
        moved = slopes[names.index(metric.of)] if metric.of else 1 / self.sums.trials
        scaled = {column: slopes[column] / scales[column] for column in used}
        return _Line(value, scaled, abs(moved) * self.sums.trials)

    def value(self, entry: int, metric: Metric) -> float | None:
        line = self._line(entry, metric)
        return line.value if line else None

    def estimate(self, entry: int, metric: Metric) -> Estimate | None:
        """None if the metric has no value, as for a share of something that never happened."""
        line, products = self._line(entry, metric), self.sums.entries[entry].counters
        if line is None:
            return None
        stderr, trials = math.sqrt(_variance(products, line.slopes)), self.sums.trials
        if metric.then:
            return Estimate(line.value, stderr if trials > 1 else None, *self._ends(entry, metric))
        symmetric = metric.even and self.plan.entries[entry].alike and not stderr
        if symmetric and (line.value or not metric.rate):
            return intervals.exact(line.value)
        if metric.of:
            trials = min(trials, abs(products[0, 1 + list(self.game.counters).index(metric.per)]))
        if metric.rate:
            return intervals.rate(line.value, stderr, trials, self.confidence)
        return intervals.mean(line.value, stderr, trials, self.confidence, line.step)

    def _ends(self, entry: int, metric: Metric) -> list[float | None]:
        """The formula's own interval, put through `then`. There is none if it has no end."""
        inner = replace(metric, name=f"inside {metric.name}", then=None, rate=False)
        found, rules = self.estimate(entry, inner), self.plan.entries[entry].rules
        if not (found and metric.then) or found.low is None:
            return [None, None]
        ends = sorted(metric.then(end, rules) for end in (found.low, found.high))
        return ends if ends[1] < math.inf else [None, None]

    def combined(self, weights: Mapping[int, float], metric: Metric, z: float) -> Estimate | None:
        """A weighted sum over entries, from the paired trials, with an interval of `z` errors."""
        lines = {entry: line for entry in weights if (line := self._line(entry, metric))}
        if len(lines) < len(weights):
            return None
        value = math.fsum(weights[entry] * line.value for entry, line in lines.items())
        if self.sums.trials < 2:
            return Estimate(value, None, None, None)
        stderr = math.sqrt(self._variance_of(weights, lines))
        step = max(line.step for line in lines.values())
        margin = z * stderr or step * intervals.unseen_share(z, self.sums.trials)
        return Estimate(value, stderr, value - margin, value + margin)

    def _variance_of(self, weights: Mapping[int, float], lines: Mapping[int, _Line]) -> float:
        if self.sums.paired is None:  # shared deals help, so taking them as separate errs safely
            return sum(
                weights[entry] ** 2 * _variance(self.sums.entries[entry].counters, line.slopes)
                for entry, line in lines.items()
            )
        paired = self.plan.paired
        slopes = {
            entry * len(paired) + paired.index(column): weights[entry] * slope
            for entry, line in lines.items()
            for column, slope in line.slopes.items()
        }
        return _variance(self.sums.paired, slopes)

    def breakdowns(self, entry: int) -> dict[str, BreakdownResult]:
        cells = self.sums.entries[entry].cells.by_place()
        plain = [each for each in self.game.all_breakdowns if not each.stages]
        found = {each.name: self._breakdown(each, cells) for each in plain}
        return {name: breakdown for name, breakdown in found.items() if breakdown.cells}

    def fans(self, entry: int) -> dict[str, Fan]:
        cells, found = self.sums.entries[entry].cells.by_place(), {}
        for each in self.game.breakdowns:
            stages = each.stages(self.plan.entries[entry].rules) if each.stages else []
            rows = {at: _quantiles(each, row, cells) for row, at in enumerate(stages)}
            if rows := {at: row for at, row in rows.items() if row}:
                along = Axis(each.rows.label, list(rows))
                found[each.name] = Fan(each.label, each.unit, along, _FAN_SHARES, [*rows.values()])
        return found

    def _breakdown(self, breakdown: Breakdown, cells: dict[int, list[int]]) -> BreakdownResult:
        places = range(breakdown.height * breakdown.width)
        own = {n: cells[breakdown.offset + n] for n in places if breakdown.offset + n in cells}
        everything = sum(sums[0] for sums in own.values())
        found = [
            CellResult(
                **vars(
                    self._mean(breakdown, sums) if breakdown.unit else self._share(sums, everything)
                ),
                row=place // breakdown.width,
                column=place % breakdown.width,
                count=sums[0],
            )
            for place, sums in own.items()
        ]
        rows = Axis(breakdown.rows.label, list(breakdown.rows.values))
        columns = breakdown.columns and Axis(
            breakdown.columns.label, list(breakdown.columns.values)
        )
        return BreakdownResult(breakdown.label, breakdown.unit, rows, columns, found)

    @functools.cached_property
    def outcomes(self) -> list[Distribution | None]:
        """By entry, as are `lengths`."""
        bins = [entry.outcomes for entry in self.sums.entries]
        return _distributions(self.game.outcome, self.game.extras.scale, bins)

    @functools.cached_property
    def lengths(self) -> list[Distribution | None]:
        return _distributions(self.game.length, 1, [entry.lengths for entry in self.sums.entries])

    def _mean(self, breakdown: Breakdown, sums: list[int]) -> Estimate:
        count, total, count_count, count_total, low, high = sums
        trials = min(self.sums.trials, count * count // count_count)  # those that had the cell
        squares = (low + (high << 32)) * count**2 - 2 * total * count * count_total
        squares += total**2 * count_count
        stderr = math.sqrt(max(0, squares) * trials / max(1, trials - 1)) / count**2
        value, stderr = total / count / breakdown.scale, stderr / breakdown.scale
        kind = intervals.rate if breakdown.rate else intervals.mean
        return kind(value, stderr, trials, self.confidence)

    def _share(self, sums: list[int], everything: int) -> Estimate:
        """The total's own variation is not kept; it is taken as fixed, or as one note at a time."""
        count, count_count, trials = sums[0], sums[2], self.sums.trials
        share = count / everything
        spread = max(count_count - count**2 / trials, count * (1 - share))
        return intervals.rate(share, math.sqrt(spread) / everything, trials, self.confidence)


def _quantiles(breakdown: Breakdown, row: int, cells: dict[int, list[int]]) -> list[float]:
    """Each is the mean of the bin that it falls in, so a value that many games share is kept."""
    start = breakdown.offset + row * breakdown.width
    bins = [cells[place] for place in range(start, start + breakdown.width) if place in cells]
    if not bins:
        return []
    below = list(itertools.accumulate(sums[0] for sums in bins))
    chosen = (bins[bisect.bisect_left(below, share * below[-1])] for share in _FAN_SHARES)
    return [sums[1] / sums[0] / breakdown.scale for sums in chosen]


def _distributions(
    histogram: Histogram, scale: int, entries: list[Sparse]
) -> list[Distribution | None]:
    tables = [{place: n for place, (n,) in bins.by_place().items()} for bins in entries]
    step, found = step_of(histogram, scale, tables), []
    for table in tables:
        counts = by_lower_edge(histogram, scale, step, table)
        values = [edge / scale for edge in counts]
        found.append(Distribution(histogram.label, step / scale, values, list(counts.values())))
    return [each if each.counts else None for each in found]
