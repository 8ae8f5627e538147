"""Sessions, and a counter's tools. `blackjack` times the counting itself."""

from collections.abc import Iterator

from benchmarks.harness import Row, command, rate


def measure() -> Iterator[Row]:
    sessions = rate("blackjack", "martingale", rules={"bankroll": 1000}, hands=1e7)
    yield Row("Martingale sessions", sessions, "rounds/s")
    yield Row("`blackjack ramp`", command("blackjack ramp --seed 1").seconds, "s")
    yield Row("`blackjack indices`", command("blackjack indices").seconds, "s")
