"""The main job. Set YARDSTICK to a built C simulator that prints {"rate": ...} to time it alongside."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator

from benchmarks.harness import REPEATS, Row, command, in_turns, open_spiel_rate, rate, runner

_ROUNDS = 1e7


def _yardstick() -> float:
    program = os.environ.get("YARDSTICK")
    return json.loads(subprocess.check_output([program, f"{_ROUNDS:g}"]))["rate"] if program else 0


def measure() -> Iterator[Row]:
    general = runner("blackjack", hands=_ROUNDS)
    threads = [runner("blackjack", tailor="always", hands=_ROUNDS * n, jobs=n) for n in (1, 2)]
    short, one, two, c = in_turns(general, *threads, _yardstick, turns=20)
    yield Row("Blackjack, tailored loop", one, "rounds/s", "hard-wired C", c, at_least=1)
    yield Row("The same on two threads", two, "rounds/s", "one", one, at_least=1.7)
    yield Row("Blackjack, general loop", short, "rounds/s", "hard-wired C", c)
    yield Row("The same", short, "rounds/s", "OpenSpiel", open_spiel_rate("blackjack"))
    fresh = rate("blackjack", rules={"penetration": 0}, hands=3e6)
    yield Row("The same, shuffling before every round", fresh, "rounds/s")
    yield from _short_commands(c)
    yield from _long_commands(c)


def _short_commands(c: float) -> Iterator[Row]:
    warm = min(command("run blackjack --hands 1e7").seconds for _ in range(REPEATS))
    beside = {"peer": "hard-wired C", "peer_value": 1e7 / c, "at_most": 4} if c else {"at_most": 2}
    yield Row("`run blackjack --hands 1e7`, whole command", warm, "s", **beside)
    with tempfile.TemporaryDirectory() as empty:
        cold = command("run blackjack --hands 1e7", SIMKIT_CACHE_DIR=empty)
    yield Row("The same, first run", cold.seconds, "s", at_most=25)
    yield Row("Memory, first run", cold.megabytes, "MB", at_most=300)
    yield Row("`--help`", min(command("--help").seconds for _ in range(REPEATS)), "s", at_most=0.3)


def _long_commands(c: float) -> Iterator[Row]:
    """As a user meets them: the first has the tailored loop compiled on its way."""
    with tempfile.TemporaryDirectory() as folder:
        usual = {"SIMKIT_CACHE_DIR": folder, "SIMKIT_TAILOR": "auto"}
        _, small, first, again = (
            command(f"run blackjack --hands {n} --jobs 1", **usual) for n in (1, 1e7, 1e9, 1e9)
        )
    beside = ("s", "hard-wired C", 1e9 / c if c else None)
    yield Row("1e9 hands on one thread, whole command, first time", first.seconds, *beside)
    yield Row("The same again", again.seconds, *beside)
    yield Row("Memory of the process that tailors the loop", first.megabytes, "MB", at_most=300)
    yield Row("Memory at 1e9 hands", again.megabytes, "MB", "at 1e7", small.megabytes, at_most=1.1)
