"""From a valuation's sums to each option's estimates, and to the gaps between options."""

import math
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Protocol

import numpy as np

from simkit.engine.advice import Chance
from simkit.engine.game import Game
from simkit.engine.measures import Ends, Metric
from simkit.engine.rules import BaseRules
from simkit.questions.advise.asking import VALUE
from simkit.questions.advise.valuation import Numbers, Valuation
from simkit.questions.study.shaping import measure_of
from simkit.results.result import Estimate, Measure
from simkit.search.playouts import worth_limits
from simkit.stats import intervals

_NUDGE = 1e-30


class Figure(Protocol):
    """Something that is measured of the options, which are named by their place."""

    measure: Measure
    values: dict[int, float]
    """Of those options that have it."""

    def estimate(self, option: int, confidence: float) -> Estimate: ...

    def gap(self, a: int, b: int, confidence: float) -> Estimate: ...


def figures_of(found: Valuation, rules: BaseRules) -> dict[str, Figure]:
    """By name, the value first. One that no option has is left out."""
    figures: dict[str, Figure] = {VALUE: _Worth(found, rules)}
    for place, chance in enumerate(found.asked.chances):
        if (figure := _of_chance(found, chance, 2 * place)).values:
            figures.setdefault(chance.name, figure)
    if metric := found.asked.metric:
        columns = {name: found.column_of(name) for name in found.asked.counters}
        measure = measure_of(metric, [rules])
        limits, options = found.game.limits_of(metric, rules), list(range(len(found.options)))
        if (figure := _Counted(found, metric, measure, columns, limits, options, rules)).values:
            figures[metric.name] = figure
    return figures


def bears_on(found: Valuation, chance: Chance, option: int) -> bool:
    return not chance.when or chance.when(found.options[option].view, found.options[option].action)


def _of_chance(found: Valuation, chance: Chance, column: int) -> "_Counted":
    metric = Metric(chance.name, chance.label, "happened", "arose", rate=True)
    measure = Measure(chance.label, f"% of the time {chance.given}".strip(), chance.better, True)
    options = [n for n in range(len(found.options)) if bears_on(found, chance, n)]
    return _Counted(
        found, metric, measure, {"arose": column, "happened": column + 1}, (0, 1), options
    )


class _Worth:
    def __init__(self, found: Valuation, rules: BaseRules) -> None:
        self.found, self.limits = found, worth_limits(found.game, rules)
        unit = unit_of_worth(found.game, rules)
        label = unit.removeprefix("% of ").capitalize() if unit.startswith("% of ") else "Value"
        self.measure = Measure(label, unit, "higher")
        self.values = dict(enumerate((found.sums / found.deals).tolist()))

    def estimate(self, option: int, confidence: float) -> Estimate:
        found = self.found
        worth = self._mean(found.sums[option], found.squares[option], confidence, self.limits)
        is_nil = not found.squares[option] and found.deals >= intervals.ENOUGH_ALIKE
        # A fold that costs nothing is as sure as one that costs a chip.
        return (
            intervals.constant(0.0, worth.stderr or 0)
            if is_nil and self.limits != (0, 1)
            else worth
        )

    def gap(self, a: int, b: int, confidence: float) -> Estimate:
        found, (least, most) = self.found, self.limits
        total, limits = found.sums[a] - found.sums[b], (least - most, most - least)
        return self._mean(total, found.gap_squares[a, b], confidence, limits)

    def _mean(self, total: float, squares: float, confidence: float, limits: Ends) -> Estimate:
        deals = self.found.deals
        mean = float(total) / deals
        spread = float(squares) / deals - mean**2
        spread = spread if spread > 1e-12 * mean**2 else 0.0
        stderr = (spread / max(deals - 1, 1)) ** 0.5
        step = float(self.found.highest - self.found.lowest) or 1.0
        if limits == (0, 1):
            return intervals.rate(mean, stderr, deals, confidence)
        return intervals.mean(mean, stderr, deals, confidence, step, limits)


def unit_of_worth(game: Game, rules: BaseRules) -> str:
    if game.worth_unit or game.worth:
        return game.worth_unit or "points"
    unit = next((metric.unit for metric in game.metrics if metric.of == "score"), "points")
    if game.rivals and rules.sides > 1:
        others = "the other side" if rules.sides == 2 else "the others' average"
        return f"{unit}, {'below' if game.low_wins else 'against'} {others}"
    return f"{unit}, below zero" if game.low_wins else unit


@dataclass
class _Counted:
    """A metric of the counts' totals. Its errors come from its slopes in them: the delta method."""

    found: Valuation
    metric: Metric
    measure: Measure
    columns: dict[str, int]
    limits: Ends
    options: list[int]
    rules: BaseRules | None = None

    def __post_init__(self) -> None:
        self.values: dict[int, float] = {}
        self._slopes: dict[int, Numbers] = {}
        for option in self.options:
            try:
                self._add(option)
            except ArithmeticError:  # a share of something that never happened
                continue

    def _add(self, option: int) -> None:
        totals = {name: float(self.found.counts[option, n]) for name, n in self.columns.items()}
        value = self.metric(SimpleNamespace(rules=self.rules, **totals))
        slopes = np.zeros(self.found.counts.shape)
        for name, column in self.columns.items():
            nudged = totals | {name: complex(totals[name], _NUDGE)}
            slopes[option, column] = self.metric(SimpleNamespace(rules=self.rules, **nudged)).imag
        if not isinstance(value, complex) and math.isfinite(value):
            self.values[option], self._slopes[option] = value, slopes.ravel() / _NUDGE

    def _stderr(self, slopes: Numbers) -> float:
        found, sizes = self.found, abs(slopes)
        spread = (
            slopes @ found.products @ slopes - (slopes @ found.counts.ravel()) ** 2 / found.deals
        )
        if spread <= 1e-12 * (sizes @ abs(found.products) @ sizes):  # it is only rounding
            return 0.0
        return math.sqrt(spread * found.deals / max(found.deals - 1, 1))

    def _trials(self, option: int) -> int:
        """The deals in which it could arise."""
        per = (
            self.found.counts[option, self.columns[self.metric.per]] if self.metric.of else math.inf
        )
        return int(min(self.found.deals, abs(per)))

    def estimate(self, option: int, confidence: float) -> Estimate:
        value, stderr = self.values[option], self._stderr(self._slopes[option])
        if self.metric.rate:
            return intervals.rate(value, stderr, self._trials(option), confidence)
        return intervals.mean(value, stderr, self._trials(option), confidence, 1, self.limits)

    def gap(self, a: int, b: int, confidence: float) -> Estimate:
        (least, most), trials = self.limits, min(self._trials(a), self._trials(b))
        value, stderr = (
            self.values[a] - self.values[b],
            self._stderr(self._slopes[a] - self._slopes[b]),
        )
        return intervals.mean(value, stderr, trials, confidence, 1, (least - most, most - least))
