"""Finding the best setting: a race on shared deals, and then a final on fresh ones."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Unpack

from simkit._names import listed
from simkit.errors import InputError, Interrupted
from simkit.play.entry import Entry
from simkit.questions.options import GameLike, OneStrategy, Options, separate
from simkit.questions.study.entries import Entries, judged_metric
from simkit.questions.study.pacing import hands_for, hands_in, watched
from simkit.questions.study.planning import FRESH, plan_of
from simkit.questions.study.playing import USUAL_SECONDS
from simkit.questions.study.points import points_of
from simkit.questions.study.request import Request, request_of
from simkit.questions.study.resources import Resources, work
from simkit.questions.study.shaping import blank_result, entry_result
from simkit.results.result import Difference, EntryResult, Result, Table
from simkit.runs.plan import Plan
from simkit.runs.runner import MOST_HANDS, Goal, Runner
from simkit.stats import intervals
from simkit.stats.estimates import Figures
from simkit.stats.ranking import Contender, difference, groups_of, ranked
from simkit.words import verdict, wording
from simkit.words.cautions import add_cautions

_FIRST_LOOK = 64
_TO_DROP = 0.99
"""The race looks many times, so it drops a setting only on stronger evidence than a verdict needs."""
_MOST_FINALISTS, _MOST_ROUNDS = 40, 12
_ROUND = 2**44
"""Each round of self-play has this many trials to itself."""


@dataclass
class _Outcome:
    raced: list[EntryResult]
    final: list[EntryResult]
    """On fresh deals, with the race's winner first."""
    gaps: list[Difference]
    left_out: int
    """Settings that the race could not drop, and the final had no room for."""

    @property
    def tied(self) -> list[str]:
        return [gap.b for gap in self.gaps if not gap.significant]

    @property
    def upsets(self) -> list[Difference]:
        """Where the final overturned the race: the gaps to those that beat its winner, best first."""
        lost = [gap for gap in self.gaps if gap.significant and gap.gain < 0]
        return sorted(lost, key=lambda gap: gap.gain)

    def reply(self) -> tuple[str, set[str]]:
        """The best setting as far as is known, and those that the final shows to be beaten."""
        winner = self.final[0].label
        beaten = {gap.b for gap in self.gaps if gap.significant and gap.gain > 0}
        return (self.upsets[0].b, beaten | {winner}) if self.upsets else (winner, beaten)


class Optimization:
    command = "optimize"
    takes = {"strategy", "against", "vary", "self_play"}

    def __init__(self, request: Request) -> None:
        self.request, self.seconds, maker = request, 0.0, Entries(request)
        self.hands = request.hands
        """The most for each setting. If no length was asked for, the first race chooses it."""
        self.entries, own_axes = points_of(maker, maker.only_spec(self.command))
        self.metric = judged_metric(request.game, self.entries, request.metric)
        self._raced: dict[str, EntryResult] = {}
        first = self.entries[0]
        if len(self.entries) < 2:
            raise InputError("There is only one setting to choose from. Give --vary more values.")
        if self.metric.better == "neither":
            raise InputError(
                f"No value of {self.metric.name} is best. Pick a --metric, or use sweep."
            )
        if request.self_play and not (request.game.rivals and first.rules.sides > 1):
            raise InputError(f"--self-play needs opponents, and {request.game.name} has none.")
        if request.self_play and set(first.varied) - set(own_axes):
            fixed = listed(sorted(set(first.varied) - set(own_axes)))
            raise InputError(
                f"--self-play varies only the strategy's own parameters, and not {fixed}."
            )

    def play(self, resources: Resources) -> Result:
        try:
            if self.request.self_play:
                return self._self_play(resources)
            outcome = self._round(self.entries, resources, 0)
            return self._result(outcome)
        except KeyboardInterrupt:
            result = self._with_entries(list(self._raced.values()))
            result.complete = False
            result.verdict = "The race was not over, so nothing is confirmed."
            raise Interrupted(result) from None

    # ---- One race and its final.

    def _round(
        self, entries: Sequence[Entry], resources: Resources, number: int, keep: str = ""
    ) -> _Outcome:
        """The setting labelled `keep` goes to the final whatever happens."""
        plan = plan_of(entries, self.metric, self.request.seed, number * _ROUND)
        self._raced = {}
        best_first, standing = self._race(plan, resources)
        finalists = best_first[: max(2, min(standing, _MOST_FINALISTS))]
        finalists += [e for e in entries if e.label == keep and e not in finalists]
        fresh = plan_of(finalists, self.metric, self.request.seed, FRESH + number * _ROUND)
        figures, gaps = self._final(fresh, resources)
        final = [entry_result(figures, index) for index in range(len(finalists))]
        raced = [self._raced[entry.label] for entry in entries]
        return _Outcome(raced, final, gaps, max(0, standing - _MOST_FINALISTS))

    def _race(self, plan: Plan, resources: Resources) -> tuple[list[Entry], int]:
        """The entries, best first as far as is known, and how many were never dropped."""
        request, runner, dropped = self.request, Runner(plan, resources.workers), list[Entry]()
        plan.compile()
        if not (self.hands or request.games or request.precision):
            self.hands = hands_in(3 * USUAL_SECONDS, Runner(plan, resources.workers), resources)
        trials = _FIRST_LOOK
        while True:
            self._play(runner, trials, resources, f"Racing {len(plan.entries)}")
            figures = Figures(plan, runner.sums, request.confidence)
            for index, entry in enumerate(plan.entries):
                self._raced[entry.label] = entry_result(figures, index, detailed=False)
            order = ranked(groups_of(plan.entries)[0], figures, self.metric)
            if not order:
                raise InputError(f"{self.metric.name} never comes up, so it cannot be optimized.")
            gaps = self._gaps(order, figures, max(_TO_DROP, request.confidence))
            out = {gap.b for gap in gaps if gap.significant}
            places = [index for contender in order for index in contender.weights]
            kept = [index for index in places if plan.entries[index].label not in out]
            dropped = [plan.entries[index] for index in places if index not in kept] + dropped
            if len(kept) == 1 or self._enough(runner, [g for g in gaps if not g.significant]):
                return [*(plan.entries[index] for index in kept), *dropped], len(kept)
            rotates, trials = plan.rotates, 2 * trials
            plan = Plan([plan.entries[n] for n in kept], plan.seed, plan.paired, plan.first_trial)
            plan.rotates = rotates
            runner = Runner(plan, resources.workers, runner.sums.only(kept))

    def _final(self, plan: Plan, resources: Resources) -> tuple[Figures, list[Difference]]:
        runner = Runner(plan, resources.workers)
        contenders = groups_of(plan.entries)[0].contenders
        trials = _FIRST_LOOK if self.request.precision else MOST_HANDS
        while True:
            self._play(runner, trials, resources, "Confirming")
            figures = Figures(plan, runner.sums, self.request.confidence)
            gaps = self._gaps(contenders, figures, self.request.confidence)
            if self._enough(runner, gaps):
                return figures, gaps
            trials += trials // 4

    def _gaps(self, order: Sequence[Contender], figures: Figures, level: float) -> list[Difference]:
        z = intervals.student(intervals.jointly(level, len(order) - 1), max(2, figures.sums.trials))
        found = (difference(order[0], other, figures, self.metric, z) for other in order[1:])
        return list(filter(None, found))

    def _most_trials(self, plan: Plan) -> int:
        return plan.trials_for(self.request.games or MOST_HANDS)

    def _play(self, runner: Runner, trials: int, resources: Resources, what: str) -> None:
        goal = Goal(self.hands, min(trials, self._most_trials(runner.plan)))
        self.seconds -= runner.seconds
        watched(runner, goal, resources, what, lambda: None)
        self.seconds += runner.seconds

    def _enough(self, runner: Runner, gaps: Sequence[Difference]) -> bool:
        if self.request.precision:
            for gap in gaps:  # it refuses a precision that is out of reach
                hands_for(self.request.precision, gap, runner.sums)
            return all(intervals.reached(gap) <= self.request.precision for gap in gaps)
        enough_hands = runner.sums.hands >= (self.hands or math.inf)
        return enough_hands or runner.sums.trials >= self._most_trials(runner.plan)

    # ---- Answers.

    def _with_entries(self, raced: list[EntryResult]) -> Result:
        request = replace(self.request, hands=self.hands)
        result = blank_result(self.command, request, self.entries, self.metric)
        result.entries, result.layout = raced, "race"
        names = listed(map(repr, self.entries[0].varied))
        result.question = (
            f"Which setting of {names} is best at {result.game}{verdict.against(result)}?"
        )
        result.repeat = request.command_line(self.command, request.game_name)
        return result

    def _result(self, outcome: _Outcome) -> Result:
        result = self._with_entries(outcome.raced)
        result.confirmed = outcome.final
        result.differences = outcome.gaps
        result.best, result.seconds = [outcome.final[0].label], self.seconds
        result.verdict = self._verdict(result, outcome)
        add_cautions(result)
        result.notes.append("Settings that fell behind in the race were dropped early.")
        return result

    def _verdict(self, result: Result, outcome: _Outcome) -> str:
        winner, measure = outcome.final[0], result.measures[self.metric.name]
        against = f"Against {listed(winner.against)}, " if winner.against else ""
        tied = outcome.tied + ([f"{outcome.left_out:,} untried"] if outcome.left_out else [])
        better = [gap.b for gap in outcome.upsets]
        text = f"{against}{winner.label} {'won the race' if tied or better else 'is best'}"
        if self.metric.name in winner.metrics:
            text += f": on fresh deals it gives {wording.amount(winner[self.metric.name], measure.unit)}"
        text += "."
        if better:
            text += f" But {verdict.some(better)} beat it there, so play more hands before you"
            text += " trust it."
        if tied:
            text += f" {verdict.some(tied, 6)} cannot be told from it."
        return text if tied or better else f"{text} No other comes level."

    def _self_play(self, resources: Resources) -> Result:
        """The table takes up each round's best reply, until that changes nothing or comes round."""
        table = self.entries[len(self.entries) // 2]
        opponents = table.against if self.request.against else [table.strategy]
        label, seen, rows = "" if self.request.against else table.label, [], []
        ending = f"After {_MOST_ROUNDS} rounds the best reply was still changing."
        for number in range(_MOST_ROUNDS):
            entries = [replace(entry, against=opponents) for entry in self.entries]
            outcome = self._round(entries, resources, number, keep=label)
            reply, beaten = outcome.reply()
            seen.append(label)
            figure = next(e for e in outcome.final if e.label == reply).metrics.get(
                self.metric.name
            )
            shown = wording.figure(figure, self.metric.unit) if figure else ""
            rows.append([label or listed(s.spec for s in opponents), reply, shown])
            if label and label not in beaten:
                ending = (
                    f"{label} is stable: at a table that plays it, no setting clearly does better."
                )
                break
            if reply in seen:
                cycle = " → ".join([*seen[seen.index(reply) :], reply])
                ending = f"No setting is stable: the best replies go round, {cycle}."
                break
            label, opponents = reply, [next(e.strategy for e in entries if e.label == reply)]
        result = self._result(outcome)
        result.verdict = f"{ending} {result.verdict}"
        columns = ["The table plays", "Best reply", self.metric.label]
        result.tables = [Table("self_play", "Round by round", columns, rows)]
        return result


def optimize(
    game: GameLike,
    vary: Mapping[str, object],
    strategy: OneStrategy = None,
    *,
    self_play: bool = False,
    **options: Unpack[Options],
) -> Result:
    """The best of the settings in `vary`. `hands` is the most for each in the race, and the final's."""
    asked, how = separate(options)
    if asked.pop("records", None) is not None:
        raise InputError("optimize keeps no records. Run its winner to get them.")
    request = request_of(game, strategy, vary=vary, self_play=self_play, **asked)
    return work(Optimization(request).play, **how)
