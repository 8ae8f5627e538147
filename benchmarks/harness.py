"""What the benchmarks share. Each module has `measure()`, which yields a `Row` for each figure."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple
from unittest import mock

import simkit

REPEATS = 3
LOOPS = {"general loop": "never", "tailored loop": "always"}
"""Blackjack's loops, each with the value of SIMKIT_TAILOR that picks it whatever the cache holds."""


class Row(NamedTuple):
    """A figure, beside a peer's if there is one. The target is then for the ratio of the two."""

    what: str
    value: float
    unit: str
    peer: str = ""
    peer_value: float | None = None
    at_least: float | None = None
    at_most: float | None = None

    @property
    def judged(self) -> float:
        return self.value / self.peer_value if self.peer_value else self.value

    @property
    def met(self) -> bool:
        low, high = self.at_least, self.at_most
        return (low is None or self.judged >= low) and (high is None or self.judged <= high)


def runner(
    game: str, strategy: Any = None, per: str = "hands", tailor: str = "never", **options: Any
) -> Callable[[], float]:
    """It gives hands (or games) a second on one thread, dealing and recording included."""

    def once() -> float:
        with mock.patch.dict(os.environ, SIMKIT_TAILOR=tailor):
            result = simkit.run(game, strategy, **{"seed": 1, "jobs": 1, **options})
        return getattr(result.entries[0], per) / result.seconds

    return once


def in_turns(*timers: Callable[[], float], turns: int = 8) -> list[float]:
    """Each one's best rate. A shared machine's speed drifts, so those to be compared take turns."""
    rates = [[timer() for timer in timers] for _ in range(turns)]
    return [max(own) for own in zip(*rates, strict=True)]


def rate(game: str, strategy: Any = None, per: str = "hands", **options: Any) -> float:
    return in_turns(runner(game, strategy, per, **options), turns=REPEATS)[0]


def peer_rate(play: Callable[[], int | None], seconds: float = 0.5) -> float:
    """Hands a second for a function that plays one hand, or returns how many it played."""

    def once() -> float:
        start, hands = time.perf_counter(), 0
        while (elapsed := time.perf_counter() - start) < seconds:
            hands += play() or 1
        return hands / elapsed

    return max(once() for _ in range(REPEATS))


def open_spiel_rate(name: str, **parameters: Any) -> float:
    """Random hands a second, dealing included, in OpenSpiel's own C++ loop: Python plays no move."""
    import pyspiel

    game = pyspiel.load_game(name, parameters)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    seeds = iter(range(2**31))

    def play() -> None:
        pyspiel.evaluate_bots(game.new_initial_state(), bots, next(seeds))

    return peer_rate(play)


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def command(line: str, **variables: str) -> Cost:
    """The time and the peak memory of a whole `simkit` command."""
    # A process's peak starts from its parent's, so a small one stands between.
    script = "import os, sys, time; start = time.perf_counter()"
    script += (
        "; _, status, use = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)"
    )
    script += "; print(status, time.perf_counter() - start, use.ru_maxrss / 1000)"
    words = [sys.executable, "-c", script, sys.executable, "-m", "simkit", *shlex.split(line)]
    done = subprocess.run(
        words, env=os.environ | variables, capture_output=True, text=True, check=True
    )
    status, seconds, megabytes = map(float, done.stdout.split()[-3:])
    assert not status, done.stderr
    return Cost(seconds, megabytes)
