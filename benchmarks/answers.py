"""What comparisons and sweeps cost beyond their play."""

import time
from collections.abc import Callable, Iterator

import simkit
from benchmarks.harness import REPEATS, Row


def _seconds(work: Callable[[], object]) -> float:
    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return min(once() for _ in range(REPEATS))


def measure() -> Iterator[Row]:
    names, size = ["basic", "mimic", "never-bust"], {"games": 300_000, "seed": 1, "jobs": 1}
    runs = _seconds(lambda: [simkit.run("blackjack", name, **size) for name in names])
    together = _seconds(lambda: simkit.compare("blackjack", names, **size))
    yield Row("Comparing three strategies", together, "s", "their runs", runs, at_most=1.05)
    vary = {"hard": "12..21", "soft": "12..21"}
    sweep = _seconds(lambda: simkit.sweep("blackjack", vary, games=3000, seed=1, jobs=1))
    play = _seconds(lambda: simkit.run("blackjack", "never-bust", **size))
    yield Row("100 sweep points, beyond their play", sweep - play, "s", at_most=1)
