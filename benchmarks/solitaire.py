"""Solitaire: whole games, the solver, and the search that cannot see hidden cards."""

import collections
import functools
import shlex
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import simkit
from benchmarks.harness import RELEASE, ROOT, Row, command_rate, first_run, in_turns, rate, released
from simkit.tools.solitaire import solve

SOLVED, SEARCHED = 1000, 200
LAYOUT = """\
Foundations: 2s Ah
Waste: 4c 9d
-
?? 5c 4h
?? ?? Kd
?? ?? ?? 8s
?? ?? ?? 6d
?? ?? ?? ?? ?? 2h
?? ?? ?? ?? ?? ?? 7c
"""


def measure() -> Iterator[Row]:
    greedy = rate("solitaire", "greedy", games=100_000)
    yield Row("solitaire, greedy", greedy, "games/s", at_least=150_000)
    yield _careful("", at_least=2)
    yield _careful(" --rule draw=3")
    yield _careful(" --preset standard")
    for draw in (1, 3):
        yield from _solver(draw)
    played = simkit.run("solitaire", "search", preset="standard", games=SEARCHED, seed=1, jobs=1)
    what = "solitaire search, standard"
    yield Row(what, played.seconds / SEARCHED, "s a game", at_most=0.5)
    yield Row(what, 100 * played["win_rate"].value, f"% won of {SEARCHED}", at_least=40)
    yield _first_advice()


def _careful(options: str, at_least: float | None = None) -> Row:
    line = f"run solitaire{options} --games 2e5"
    timers = (functools.partial(command_rate, line, source) for source in (ROOT, released()))
    now, then = in_turns(*timers, turns=3)
    return Row(f"solitaire{options}, careful", now, "games/s", RELEASE, then, at_least)


def _first_advice() -> Row:
    """Five moves on 20 deals: it compiles, and then searches 100 games on all cores."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "layout.txt")).write_text(LAYOUT)
        given = shlex.quote(f"layout={file}")
        advice = first_run(f"advise solitaire --given {given} -s search -n 20 --seed 1").seconds
    run = first_run("run solitaire").seconds
    what = "The first `advise solitaire -s search -n 20`"
    return Row(what, advice, "s", "the first `run`", run, at_most=3)


def _solver(draw: int) -> Iterator[Row]:
    options = {"preset": "standard", "rules": {"draw": draw}, "seed": 1, "jobs": 1}
    list(solve(hands=1, **options))  # compiles
    start = time.perf_counter()
    verdicts = collections.Counter(found.verdict for found in solve(hands=SOLVED, **options))
    settled = (SOLVED - verdicts["unknown"]) / (time.perf_counter() - start)
    what = f"solitaire solver, standard at draw {draw}"
    yield Row(what, settled, "deals settled/s")
    yield Row(what, 100 * verdicts["unknown"] / SOLVED, "% unknown", at_most=3)
