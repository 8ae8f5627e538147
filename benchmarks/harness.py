"""What the benchmarks share. Each module has `measure()`, which yields a `Row` for each figure."""

import functools
import io
import json
import os
import shlex
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import simkit

REPEATS = 3
RELEASE = "ab3ab7c"
"""The commit that some targets are measured against."""
ROOT = Path(__file__).parent.parent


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
    game: str, strategy: Any = None, per: str = "hands", **options: Any
) -> Callable[[], float]:
    """It gives hands (or games) a second on one thread, dealing and recording included."""

    def once() -> float:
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


def command(line: str, source: Path = ROOT, **variables: str) -> Cost:
    """The time and the peak memory of a whole `simkit` command, run from a folder of source."""
    # A process's peak starts from its parent's, so a small one stands between.
    script = "import os, sys, time; start = time.perf_counter()"
    script += (
        "; _, status, use = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)"
    )
    script += "; print(status, time.perf_counter() - start, use.ru_maxrss / 1000)"
    words = [sys.executable, "-c", script, sys.executable, "-m", "simkit", *shlex.split(line)]
    done = subprocess.run(
        words, cwd=source, env=os.environ | variables, capture_output=True, text=True, check=True
    )
    status, seconds, megabytes = map(float, done.stdout.split()[-3:])
    assert not status, done.stderr
    return Cost(seconds, megabytes)


def first_run(line: str, source: Path = ROOT) -> Cost:
    """The same on an empty cache."""
    with tempfile.TemporaryDirectory() as empty:
        return command(line, source, SIMKIT_CACHE_DIR=empty)


def command_rate(line: str, source: Path = ROOT, per: str = "hands") -> float:
    """Hands (or games) a second while a `simkit run` command plays, on one thread."""
    words = [sys.executable, "-m", "simkit", *shlex.split(line), "--json", "--seed=1", "--jobs=1"]
    result = json.loads(subprocess.check_output(words, cwd=source, stderr=subprocess.DEVNULL))
    return result["entries"][0][per] / result["seconds"]


@functools.cache
def _release_folder() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory()
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder.name, filter="data")
    command("games", Path(folder.name))  # so that Python has its bytecode, as an install does
    return folder


def released() -> Path:
    """The source of RELEASE, from the history of this clone."""
    return Path(_release_folder().name)
