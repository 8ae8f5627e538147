"""What each action is worth in one position."""

import contextlib
import functools
import math
import shlex
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any

import numpy as np

from simkit import _numbers
from simkit._activity import doing, interruptible
from simkit._names import listed
from simkit.chance import derive
from simkit.engine._stepping import split_actions
from simkit.engine.game import Game
from simkit.engine.measures import Ends
from simkit.engine.rules import BaseRules
from simkit.errors import InputError, StrategyError
from simkit.jit import FAILED, Compiled, Record, copy, field, scratch
from simkit.jit.primitives import array_at
from simkit.loading import catalog
from simkit.loading.strategy import StrategyLike
from simkit.play.blame import rules_blamed
from simkit.play.driver import for_search
from simkit.questions.study.request import USUAL_CONFIDENCE, Request, request_of
from simkit.questions.study.resources import jobs_of
from simkit.results.result import Difference, EntryResult, Estimate, Measure, Result
from simkit.runs.runner import Threads
from simkit.search.playouts import (
    Candidates,
    PlayoutFailed,
    Playouts,
    Policy,
    require_imagine,
    sampler,
    scratch_table,
    worth_limits,
)
from simkit.search.position import Position, described, traced
from simkit.stats import intervals
from simkit.words import wording

VALUE = "value"
_PILOT, _FEWEST, _CHUNK = 20, 100, 2_000
# How long to go on is settled by counting work and not by the clock, so a seed gives one answer.
_USUAL_STEPS, _SEARCHES = 4_000_000, 500
_SEARCHED_SHARE = 0.25
"""At each step, each of a search's samples takes about this share of the steps of a deal here."""
_FLOATS = np.zeros(0)
Worths = np.ndarray[Any, Any]


class _Deals(Record):
    """A run of imagined deals, and where the worth of each option in each of them goes."""

    key: int = field()
    first: int
    count: int
    worths: int


def advise(
    game: str | Path | Game,
    hand: str = "",
    given: Mapping[str, object] | None = None,
    *,
    deck: str = "",
    actions: str | Iterable[object] = (),
    strategy: StrategyLike | list[str] | None = None,
    rules: Mapping[str, object] | None = None,
    preset: str | Path | None = None,
    hands: int | float | str | None = None,
    seed: int | str | None = None,
    confidence: float | str = USUAL_CONFIDENCE,
    jobs: int | str | None = None,
) -> Result:
    """Each legal action as an entry, best first, with the metric `value`.

    The position is a `hand` and what is `given`, or the point that `deck` and `actions` reach in a
    trace. The unseen cards are dealt `hands` times, and every seat plays on with `strategy`.
    `jobs` is the number of threads, which changes no figure.
    """
    asked: dict[str, Any] = {"rules": rules, "preset": preset, "hands": hands, "seed": seed}
    request = request_of(game, strategy, confidence=confidence, **asked)
    if len(request.strategies) > 1:
        raise InputError("Give one strategy for the hands to be played out with.")
    if not isinstance(given or {}, Mapping) or not isinstance(hand, str):
        raise InputError("Give the hand as text, and what is given as a dict of names and values.")
    threads = Threads(jobs_of(jobs)).count
    found, forced = request.game, split_actions(actions)
    require_imagine(found)
    in_force = catalog.rules_for(found, request.rules, request.preset)
    if (hand or given) and (deck or forced):
        raise InputError(
            "Describe the position with --hand and --given, or with --deck and --actions."
        )
    with rules_blamed(found):
        if hand or given:
            position = described(found, in_force, hand, given or {})
        else:
            position = traced(found, in_force, request.seed, deck, forced)
    playouts = interruptible(lambda: Playouts(found, in_force, *request.strategies))
    valuation = _Valuation(position, playouts, request.seed, threads)
    valuation.play(request.hands)
    request = replace(request, hands=valuation.deals)
    result = _result(request, in_force, valuation)
    words = {"--hand": [hand], "--deck": [deck], "--actions": [",".join(forced)]}
    words["--given"] = [f"{key}={_numbers.written(value)}" for key, value in (given or {}).items()]
    if command := request.command_line("advise", request.game_name):
        more = [w for flag, texts in words.items() for text in texts if text for w in (flag, text)]
        result.repeat = f"{command} {shlex.join(more)}".strip()
    return result


class _Valuation:
    """Every option played out on the same deals, as sums of their worths and of their products."""

    def __init__(self, position: Position, playouts: Playouts, seed: int, threads: int) -> None:
        self.position, self.playouts, self.seed, self.threads = position, playouts, seed, threads
        with rules_blamed(position.game):
            self.options, self.names = position.options()
        self.deals, self.steps, self.seconds, size = 0, 0, 0.0, len(self.names)
        self.sums, self.gap_squares = np.zeros(size), np.zeros((size, size))
        self.squares, self.lowest, self.highest = np.zeros(size), np.inf, -np.inf
        self._play, self._code = interruptible(lambda: _player(position.game, playouts.room))
        self._played, self._goal, self._given_up = 0, 0, False

    def play(self, deals: int | None) -> None:
        with doing(lambda: f"Playing out deals: {self._played:,} of {self._goal:,}"):
            self._goal = deals or _PILOT
            self._play_more(min(_PILOT, self._goal))
            self._goal = deals or self._usual_deals()
            while left := self._goal - self.deals:
                self._play_more(min(max(_CHUNK, self.deals // 8), 16 * _CHUNK, left))

    def _usual_deals(self) -> int:
        steps, samples = self.steps / self.deals, self.playouts.samples
        work = steps * max(1, samples * steps * _SEARCHED_SHARE)
        usual = min(_USUAL_STEPS / work, _SEARCHES * self.position.game.samples)
        return max(int(float(f"{usual:.1g}")), _PILOT if samples else _FEWEST)

    def _play_more(self, count: int) -> None:
        start = time.perf_counter()
        try:
            worths = interruptible(lambda: self._worths_in(count))
        except BaseException:
            self._given_up = True  # or after Ctrl-C the threads would play on
            raise
        self.deals += count
        self.sums += worths.sum(axis=0)
        self.squares += (worths**2).sum(axis=0)
        for index, column in enumerate(worths.T):
            self.gap_squares[index] += ((worths - column[:, None]) ** 2).sum(axis=0)
        self.lowest, self.highest = min(self.lowest, worths.min()), max(self.highest, worths.max())
        self.seconds += time.perf_counter() - start

    def _worths_in(self, count: int) -> Worths:
        """The next deals, a row for each, shared among the threads."""
        # A deal that is searched can take seconds, and most others take microseconds.
        size = 1 if self.playouts.samples else -(-count // self.threads)
        worths = np.empty((count, len(self.names)))
        firsts = range(0, count, size)
        parts = [(self.deals + first, worths[first : first + size]) for first in firsts]
        with ThreadPool(self.threads) as pool:
            for played, steps in pool.imap_unordered(lambda part: self._fill(*part), parts):
                self._played += played
                self.steps += steps
        return worths

    def _fill(self, first: int, worths: Worths) -> tuple[int, int]:
        """Play the deals from `first` on into the rows. Returns their number, and the steps taken."""
        options, deals = Candidates(), _Deals()
        copy(options, self.options)
        deals.key, deals.first = derive(self.seed, -2), first
        deals.count, deals.worths = 0 if self._given_up else len(worths), worths.ctypes.data
        arguments = self.position.view, self.playouts.policy, options, deals
        if self._code(*arguments) == FAILED:
            spec, game = self.playouts.strategy.spec, self.position.game
            if game.referee:
                with rules_blamed(game), contextlib.suppress(PlayoutFailed):
                    self._play(*arguments)
            raise StrategyError(
                f"The strategy {spec} failed in an imagined deal. To find the line, try: simkit run"
                f" {game.origin} -s {spec}"
            )
        return deals.count, options.steps

    def estimate(self, total: float, squares: float, confidence: float, limits: Ends) -> Estimate:
        mean = float(total) / self.deals
        spread = float(squares) / self.deals - mean**2
        spread = spread if spread > 1e-12 * mean**2 else 0.0
        stderr = (spread / max(self.deals - 1, 1)) ** 0.5
        step = float(self.highest - self.lowest) or 1.0
        if limits == (0, 1):
            return intervals.rate(mean, stderr, self.deals, confidence)
        return intervals.mean(mean, stderr, self.deals, confidence, step, limits)


@functools.cache
def _player(game: Game, room: int) -> tuple[Callable[..., None], Compiled]:
    sample, table_type = sampler(game), scratch_table(game, room)

    def play(view: Any, policy: Policy, options: Candidates, deals: _Deals) -> None:
        table = scratch(table_type)
        worths = array_at(_FLOATS, deals.worths, deals.count * options.count)
        for deal in range(deals.count):
            sample(table, view, policy, options, derive(deals.key, deals.first + deal))
            for index in range(options.count):
                worths[deal * options.count + index] = options.worths[index]

    return play, for_search(game, play, game.view, Policy, Candidates, _Deals)


def _result(request: Request, rules: BaseRules, found: _Valuation) -> Result:
    game, names, level = request.game, found.names, request.confidence
    best, *others = order = np.argsort(-found.sums, kind="stable").tolist()
    limits = least, most = worth_limits(game, rules)
    entries = [
        EntryResult(
            names[index],
            found.playouts.strategy.spec,
            rules=rules.settings(),
            rules_in_words=rules.sentence(),
            hands=found.deals,
            metrics={VALUE: found.estimate(found.sums[index], found.squares[index], level, limits)},
        )
        for index in order
    ]
    differences = []
    for other in others:
        total, squares = found.sums[best] - found.sums[other], found.gap_squares[best, other]
        jointly = intervals.jointly(level, len(others))
        gap = found.estimate(total, squares, jointly, (least - most, most - least))
        real = gap.low is not None and gap.low > 0
        pair: dict[str, Any] = {"a": names[best], "b": names[other], "metric": VALUE}
        differences.append(Difference(**vars(gap), **pair, significant=real, gain=gap.value))
    unit, view = _unit(game, rules), found.position.view
    whose, where = (f" for seat {view.seat}", " at every seat") if view.players > 1 else ("", "")
    notes = [
        found.position.described and f"Position: {found.position.described}.",
        f"The unseen cards are dealt afresh each time, and {found.playouts.strategy.spec} plays"
        f" on{where}.",
        game.caveat,
    ]
    return Result(
        command="advise",
        game=game.name,
        seed=request.seed,
        confidence=level,
        seconds=found.seconds,
        question=f"{game.name}: what is each action worth{whose} here?",
        verdict=_verdict(names[best], differences, unit),
        metric=VALUE,
        measures={VALUE: Measure("Value", unit, "higher")},
        entries=entries,
        differences=differences,
        best=[names[best]],
        notes=list(filter(None, notes)),
        hand_word="deal",
    )


def _unit(game: Game, rules: BaseRules) -> str:
    if game.worth_unit or game.worth:
        return game.worth_unit or "points"
    unit = next((metric.unit for metric in game.metrics if metric.of == "score"), "points")
    if game.rivals and rules.sides > 1:
        return f"{unit}, {'below' if game.low_wins else 'against'} the others' average"
    return f"{unit}, below zero" if game.low_wins else unit


def _verdict(best: str, gaps: list[Difference], unit: str) -> str:
    if not gaps:
        return f"The only legal action is {best}."
    level = [gap.b for gap in gaps if math.isclose(gap.value, 0, abs_tol=1e-12)]
    close = [gap.b for gap in gaps if not gap.significant and gap.b not in level]
    worse = " The rest are worse." if len(level) + len(close) < len(gaps) else ""
    if level:
        near = f", and {listed(close)} cannot be told from them" if close else ""
        return f"It is a tie between {listed([best, *level])}{near}.{worse}"
    if close:
        return f"The lead goes to {best}, but {listed(close)} cannot be told from it.{worse}"
    lead = wording.amount(gaps[0], unit.partition(",")[0].partition(" more than")[0])
    return f"The best is {best}: it beats {gaps[0].b} by {lead}."
