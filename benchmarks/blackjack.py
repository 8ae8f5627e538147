"""The main job. Set YARDSTICK to a built C simulator that prints {"rate": ...} to time it alongside."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import (
    REPEATS,
    Row,
    command,
    command_rate,
    in_turns,
    open_spiel_rate,
    runner,
)
from simkit.games.blackjack import Rules
from simkit.games.blackjack.exact import best_chart

_C = "hard-wired C"
_OWN = """
from simkit.games.blackjack import DOUBLE, HIT, SPLIT, STAND

def play(view):
    if view.can_split and view.pair in (8, 11):
        return SPLIT
    if view.can_double and view.total in (10, 11) and view.upcard < view.total:
        return DOUBLE
    enough = 18 if view.soft else 13 if view.upcard < 7 else 17
    return HIT if view.total < enough else STAND
"""


def _yardstick() -> float:
    program = os.environ.get("YARDSTICK")
    return json.loads(subprocess.check_output([program, "1e7"]))["rate"] if program else 0


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        chart, own = Path(folder, "chart.csv"), Path(folder, "own.py")
        chart.write_text(best_chart(Rules.of()).to_csv())
        own.write_text(_OWN)
        cases = {
            "Blackjack, `basic`": ("", 1.5),
            "A user's chart": (f"-s '{chart}'", 1.5),
            "A user's function": (f"-s '{own}'", 1.5),
            "`hi-lo`": ("-s hi-lo", 0.9),
            "`basic`, shuffling before every round": ("-r penetration=0", 0.6),
            "`basic` at three seats, in the general loop": ("-r players=3", None),
        }
        lines = (f"run blackjack --hands 1e7 {options}" for options, _ in cases.values())
        c, *rates = in_turns(_yardstick, *(partial(command_rate, line) for line in lines))
    for (what, (_, target)), found in zip(cases.items(), rates, strict=True):
        yield Row(what, found, "rounds/s", _C, c, at_least=target if c else None)
    yield Row("`basic`", rates[0], "rounds/s", "OpenSpiel", open_spiel_rate("blackjack"))
    one, two = in_turns(*(runner("blackjack", hands=5e7 * n, jobs=n) for n in (1, 2)))
    yield Row("`basic` on two threads", two, "rounds/s", "one", one, at_least=1.85)
    yield from _commands(c)


def _commands(c: float) -> Iterator[Row]:
    short = min(command("run blackjack --hands 1e7 --jobs 1") for _ in range(REPEATS))
    long = command("run blackjack --hands 1e9 --jobs 1")
    for cost, rounds in [(short, 1e7), (long, 1e9)]:
        what = f"The whole command for {rounds:,.0f} rounds"
        yield Row(what, cost.seconds, "s", _C, rounds / c if c else None)
    yield Row("Its memory", long.megabytes, "MB", "at 1e7", short.megabytes, at_most=1.1)
    both = command("run blackjack --hands 1e8 --jobs 2")
    yield Row("Memory on two threads", both.megabytes, "MB", at_most=200)
    yield Row("`--help`", min(command("--help").seconds for _ in range(REPEATS)), "s", at_most=0.3)
