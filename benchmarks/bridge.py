"""Bridge, beside OpenSpiel playing the cards out (by default it solves each deal instead)."""

from collections.abc import Iterator

from benchmarks.harness import Row, rate
from benchmarks.tricks import RANDOM, beside_open_spiel

HANDS = 100_000


def measure() -> Iterator[Row]:
    run, rules = f"bridge --preset duplicate {RANDOM}", {"use_double_dummy_result": False}
    yield beside_open_spiel("bridge, random", run, "bridge", rules, 30)
    yield Row("bridge, club", rate("bridge", hands=HANDS), "hands/s", at_least=100_000)
