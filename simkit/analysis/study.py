"""Playing a request's entries for as long as it asks, and making the result."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from simkit.analysis import checkpoint, intervals, verdict
from simkit.analysis.entries import Entries, judged_metric
from simkit.analysis.figures import Figures, counters_of, distribution
from simkit.analysis.judging import Contender, Standing, groups_of, judge, upsets
from simkit.analysis.means import Means
from simkit.analysis.pacing import hands_for, hands_in, watched
from simkit.analysis.request import MOST_HANDS, Request
from simkit.analysis.result import EntryResult, Measure, Result
from simkit.engine.chunk import Plan
from simkit.engine.entry import Entry
from simkit.engine.measures import Metric
from simkit.engine.runner import Goal, Runner, next_mark
from simkit.engine.sums import Sums
from simkit.errors import InputError, Interrupted, SimkitError

FRESH = 2**50
"""Trials from this number on are never part of a run, so they are fresh deals for its winner."""
USUAL_SECONDS, _SECONDS_TO_DECIDE = 3, 60
_MOST_PAIRED = 800
_MANY = 5
_FEWEST_TO_STOP = 64
"""Fewer trials than this say too little about their own spread to stop on."""


def plan_of(entries: Sequence[Entry], metric: Metric, seed: int, first_trial: int = 0) -> Plan:
    used = counters_of(entries[0].game, metric)
    paired = len(entries) > 1 and len(entries) * len(used) <= _MOST_PAIRED
    return Plan(entries, seed, used if paired else (), first_trial)


def entry_result(figures: Figures, index: int, detailed: bool = True) -> EntryResult:
    entry, game = figures.plan.entries[index], figures.game
    found = EntryResult(
        entry.label,
        entry.strategy.spec,
        [other.spec for other in entry.against],
        dict(entry.varied),
        entry.rules.settings(),
        rules_in_words=entry.rules.sentence(),
    )
    if figures.sums.trials:
        sums = figures.sums.entries[index]
        found.hands, found.games = sums.hands, sums.games
        estimates = {m.name: figures.estimate(index, m) for m in game.metrics_under(entry.rules)}
        found.metrics = {name: estimate for name, estimate in estimates.items() if estimate}
        if detailed and figures.plan.detailed:
            found.breakdowns, found.fans = figures.breakdowns(index), figures.fans(index)
            found.outcomes = distribution(game.outcome, game.scale, sums.outcomes)
            if not game.length.applies or game.length.applies(entry.rules):
                found.lengths = distribution(game.length, 1, sums.lengths)
    return found


def blank_result(request: Request, metric: Metric) -> Result:
    game = request.game
    return Result(
        command=request.command,
        game=game.name,
        seed=request.seed,
        confidence=request.confidence,
        metric=metric.name,
        measures={m.name: Measure(m.label, m.unit, m.better, m.rate) for m in game.metrics},
        notes=[game.caveat] if game.caveat else [],
        hand_word=game.hand_word,
        game_word=game.game_word,
        repeat=request.command_line(),
    )


class Study:
    """A run, a comparison, a sweep or a tournament. Making one checks the request; nothing is played."""

    def __init__(self, request: Request) -> None:
        self.request, self.game, maker = request, request.game, Entries(request)
        self.entries = maker.all()
        if request.until_decided and len(self.entries) < 2:
            raise InputError("--until-decided needs at least two entries to decide between.")
        self.metric = judged_metric(self.game, self.entries, request.metric)
        self.groups = groups_of(request.command, self.entries, maker.own_axes)
        self.plan = plan_of(self.entries, self.metric, request.seed)
        self.sums, self.seconds = Sums(), 0.0
        self.convergence: list[list[Any]] = [[] for _ in self.entries]
        self.folder = Path.cwd()
        self._notes = maker.notes
        self._head_to_head = request.command == "tournament" and bool(self.entries[0].varied)
        self._expected: Goal | None = None

    def play(self, means: Means, records: str | Path | None = None) -> Result:
        request = self.request
        stops = request.precision is not None or request.until_decided
        runner = Runner(
            self.plan, means.workers, self.sums, self._at_mark, stops, records is not None
        )
        runner.seconds = self.seconds
        self.plan.compile()  # Ctrl-C until here leaves nothing to show

        def so_far() -> Result:
            return self._result(runner.snapshot(), runner.seconds, complete=False)

        def tick() -> Goal | None:
            means.keep(so_far)
            return self._expected

        try:
            trials = self.sums.trials
            on_mark = trials and next_mark(trials - 1, stops) == trials
            if not (on_mark and self._at_mark(self.sums)):
                watched(runner, self._goal(runner, means), means, "Playing", tick)
            confirmed, seconds = self._confirm(means, lambda: means.keep(so_far))
            if records is not None:
                from simkit.analysis.records import save_records

                save_records(self.plan, runner.logs, records)
            seconds += runner.seconds
            return self._result(self.sums, seconds, complete=True, confirmed=confirmed)
        except KeyboardInterrupt:
            raise Interrupted(so_far()) from None
        except SimkitError as error:
            if runner.sums.trials and not isinstance(error, InputError):
                error.result = so_far()
            raise

    def _goal(self, runner: Runner, means: Means) -> Goal:
        request = self.request
        if request.games is not None:
            return Goal(trials=self.plan.trials_for(request.games))
        if request.hands is None and request.precision is None:
            seconds = _SECONDS_TO_DECIDE if request.until_decided else USUAL_SECONDS
            request.hands = hands_in(seconds, runner, means)
        return Goal(hands=request.hands or MOST_HANDS)

    # ---- When to stop.

    def _figures(self, sums: Sums) -> Figures:
        return Figures(self.plan, sums, self.request.confidence)

    def _standings(self, figures: Figures) -> list[Standing]:
        multiplier = intervals.sequential if self.request.until_decided else intervals.student
        return judge(self.request.command, self.groups, figures, self.metric, multiplier)

    def _at_mark(self, sums: Sums) -> bool:
        figures, precision = self._figures(sums), self.request.precision
        if sums.trials.bit_count() == 1 and self.plan.detailed:
            self._note_convergence(figures)
        if sums.trials < _FEWEST_TO_STOP or not (precision or self.request.until_decided):
            return False
        if not precision:
            leads = [lead for standing in self._standings(figures) for lead in standing.leads]
            return bool(leads) and all(lead.significant or not lead.margin for lead in leads)
        widest = self.widest(sums)
        if widest is None:
            if sums.hands > 10**7:
                raise InputError(
                    f"{self.metric.name} never comes up, so it cannot reach a precision."
                )
            return False
        self._expected = Goal(hands=hands_for(precision, widest, sums))
        return bool(widest.margin <= precision)

    def widest(self, sums: Sums) -> intervals.Estimate | None:
        """Of the intervals that a precision is asked of."""
        figures = self._figures(sums)
        judged: list[Any] = [gap for each in self._standings(figures) for gap in each.differences]
        if self.request.command == "sweep" or not judged:
            judged += [figures.estimate(n, self.metric) for n in range(len(self.entries))]
        return max(filter(None, judged), key=lambda estimate: estimate.margin, default=None)

    def _note_convergence(self, figures: Figures) -> None:
        for index, points in enumerate(self.convergence):
            hands = figures.sums.entries[index].hands
            estimate = figures.estimate(index, self.metric)
            if estimate and not (points and points[-1][0] >= hands):
                points.append((hands, estimate.value, estimate.low, estimate.high))

    # ---- The result.

    def _confirm(self, means: Means, tick: Callable[[], None]) -> tuple[list[EntryResult], float]:
        """The best of many flatters itself, so it plays as many trials again, on fresh deals."""
        if self.metric.better == "neither" or len(self.entries) < _MANY:
            return [], 0
        standings = self._standings(self._figures(self.sums))
        winners = [standing.leader for standing in standings if len(standing.ranked) >= _MANY]
        if not winners:
            return [], 0
        picked = [self.entries[n] for winner in winners for n in winner.weights]
        plan = plan_of(picked, self.metric, self.request.seed, FRESH)
        runner = Runner(plan, means.workers)
        watched(runner, Goal(trials=self.sums.trials), means, "Confirming", tick)
        figures = Figures(plan, runner.sums, self.request.confidence)
        if self._head_to_head:
            row = Contender(winners[0].label, dict(enumerate(winners[0].weights.values())))
            return [self._mean_of(row, figures)], runner.seconds
        return [entry_result(figures, n, False) for n in range(len(picked))], runner.seconds

    def _result(
        self, sums: Sums, seconds: float, complete: bool, confirmed: Sequence[EntryResult] = ()
    ) -> Result:
        request, result = self.request, blank_result(self.request, self.metric)
        figures = self._figures(sums)
        standings = self._standings(figures) if sums.trials else []
        result.complete, result.seconds, result.confirmed = complete, seconds, list(confirmed)
        self._reword(result)
        result.entries = [entry_result(figures, index) for index in range(len(self.entries))]
        for entry, points in zip(result.entries, self.convergence, strict=True):
            entry.convergence = [point for point in points if point[0] <= entry.hands]
        result.differences = [gap for standing in standings for gap in standing.differences]
        result.best = [standing.leader.label for standing in standings if len(self.entries) > 1]
        if self._head_to_head and standings:
            result.ranking = [self._mean_of(row, figures) for row in standings[0].ranked]
        result.question = verdict.question(result)
        result.verdict = verdict.verdict(result, standings)
        if result.ranking and self.metric.better != "neither":
            result.verdict += verdict.head_to_head(upsets(standings[0], figures, self.metric))
        if request.command == "run" and request.metric is None:
            result.verdict = verdict.among_equals(result, keep=request.precision is not None)
        result.notes += self._notes
        if request.until_decided:
            result.notes.append(
                "The gaps' intervals are sequential: they hold whenever the run stops."
            )
        if complete and request.command in ("run", "compare"):
            self._add_games_own(result)
        result.checkpoint = checkpoint.of(request, self.plan, sums, self.folder)
        return result

    def _reword(self, result: Result) -> None:
        if self.game.game_word_under:
            result.game_word = self.game.game_word_under(self.entries[0].rules)
        for metric in self.game.metrics:
            units = {metric.unit_under(e.rules) for e in self.entries if metric.unit_under}
            if len(units) == 1:
                result.measures[metric.name].unit = units.pop()

    def _mean_of(self, row: Contender, figures: Figures) -> EntryResult:
        """A tournament's strategy, over all its opponents."""
        z = intervals.student(figures.confidence, max(2, figures.sums.trials))
        played = [figures.sums.entries[index] for index in row.weights]
        mean = figures.combined(row.weights, self.metric, z)
        hands, games = sum(each.hands for each in played), sum(each.games for each in played)
        metrics = {self.metric.name: mean} if mean else {}
        return EntryResult(row.label, row.label, hands=hands, games=games, metrics=metrics)

    def _add_games_own(self, result: Result) -> None:
        if self.game.explain:
            result.tables = list(self.game.explain(self.entries, self.request.seed))
        if self.game.grids and len(self.entries) <= 4:
            for entry, found in zip(self.entries, result.entries, strict=True):
                found.grids = list(self.game.grids(entry))
