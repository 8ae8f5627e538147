"""The first `simkit run` of each headline game, on an empty cache, beside the release's."""

import resource
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.harness import RELEASE, REPEATS, ROOT, Row, first_run, released

GAMES = ["solitaire", "thirty-one", "blackjack", "up-the-river"]


def processor_seconds(
    line: str, source: Path = ROOT, run: Callable[[str, Path], object] = first_run
) -> float:
    """Of a command's first run. Other work on the machine sways this less than the clock."""

    def spent() -> float:
        use = resource.getrusage(resource.RUSAGE_CHILDREN)
        return use.ru_utime + use.ru_stime

    before = spent()
    run(line, source)
    return spent() - before


def _clock_seconds(line: str, source: Path) -> float:
    return first_run(line, source).seconds


def _row(line: str, timer: Callable[[str, Path], float], unit: str) -> Row:
    sources = ROOT, released()
    turns = [[timer(line, source) for source in sources] for _ in range(REPEATS)]
    now, then = map(min, zip(*turns, strict=True))
    return Row(f"The first `simkit {line}`", now, unit, RELEASE, then, at_most=0.6)


def measure() -> Iterator[Row]:
    for game in GAMES:
        yield _row(f"run {game} --hands 1000", processor_seconds, "s of processor")
        yield _row(f"run {game}", _clock_seconds, "s")  # with its second or two of play
