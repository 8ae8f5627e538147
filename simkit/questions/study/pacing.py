"""How long a run should be, and how far along it is."""

import time
from collections.abc import Callable

from simkit.errors import InputError
from simkit.questions.study.resources import Progress, Resources
from simkit.results.estimate import Estimate
from simkit.runs.runner import MOST_HANDS, Goal, Runner
from simkit.runs.sums import Sums
from simkit.stats.intervals import reached

_TIMED_FOR = 0.3
"""Seconds. Less would mostly time the cost of starting each step."""


def watched(
    runner: Runner, goal: Goal, resources: Resources, what: str, also: Callable[[], Goal | None]
) -> None:
    """Play to a goal, showing progress. `also` is called at each tick, and may know a nearer end."""
    before, start = runner.sums.hands, time.perf_counter()

    def tick() -> None:
        sums, end = runner.sums, also() or goal
        if resources.show:
            known = sums.trials and (end.hands or end.trials)
            total = runner.trials_for(end) * sums.hands // sums.trials if known else None
            rate = (sums.hands - before) / (time.perf_counter() - start)
            resources.show(Progress(what, sums.hands, total, rate))

    runner.play(goal, tick)


def hands_in(seconds: float, runner: Runner, resources: Resources) -> int:
    """A round number of hands that takes about this long, found by playing the first few."""
    steps: list[float] = []
    paces: list[float] = []
    # Any one step may be held up, by warming up or by the machine, so the longest does not count.
    while not steps or (
        sum(sorted(steps)[:-1]) < _TIMED_FOR and runner.seconds < seconds / 2 and not runner.ended
    ):
        start, played = runner.seconds, runner.sums.trials
        runner.play(Goal(trials=2 * played or 1))
        steps.append(runner.seconds - start)
        paces.append(steps[-1] / max(runner.sums.trials - played, 1))
    sums, each = runner.sums, min(paces[-2:])
    rate = sums.hands / sums.trials / min(each, runner.trial_seconds / resources.workers.count)
    rounds = [n * 10**power for power in range(1, 13) for n in (1, 2, 5)]
    rounds = [hands for hands in rounds if hands > sums.hands]
    return max([hands for hands in rounds if hands <= rate * seconds] or rounds[:1])


def hands_for(precision: float, widest: Estimate, sums: Sums) -> int:
    """About how many hands a precision takes in all, or InputError if that is past the limit."""
    if widest.stderr is None:  # so far there is no interval to go by
        return MOST_HANDS
    needed = sums.hands * min(reached(widest) / precision, 1e30) ** (2 if widest.stderr else 1)
    # An event that is yet to be seen gives no measure of how long the run will be.
    unseen = not widest.value and sums.hands < 10**7
    if needed > 2 * MOST_HANDS and sums.trials >= 1024 and not unseen:
        raise InputError(
            f"A precision of {precision:g} would take about {needed:.0e} hands, but the limit"
            f" is {MOST_HANDS:.0e}."
        )
    return int(min(needed, MOST_HANDS)) + 1
