"""Counting and sessions, beside flat basic strategy."""

from collections.abc import Iterator

from benchmarks.harness import LOOPS, Row, command, in_turns, runner


def measure() -> Iterator[Row]:
    players = {"basic": {}, "hi-lo": {}, "martingale": {"bankroll": 1000}}
    for loop, tailor in LOOPS.items():
        size = {"tailor": tailor, "hands": 1e7}
        basic, counter, sessions = in_turns(
            *(runner("blackjack", name, rules=rules, **size) for name, rules in players.items())
        )
        yield Row(f"Hi-Lo, {loop}", counter, "rounds/s", "basic", basic, at_least=0.5)
        yield Row(f"Martingale sessions, {loop}", sessions, "rounds/s", "basic", basic)
    yield Row("`blackjack ramp`", command("blackjack ramp --seed 1").seconds, "s")
    yield Row("`blackjack indices`", command("blackjack indices").seconds, "s")
