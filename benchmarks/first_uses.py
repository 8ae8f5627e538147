"""The first use of every command on every game, on an empty cache, beside that game's first `run`.

The work asked for is small, so what is timed is starting up. A row is a game's slowest command, or
any that misses the target. It takes about half an hour: `GAMES="war whist"` picks some of the games.
"""

import functools
import os
import shlex
import tempfile
from collections.abc import Iterator
from typing import Any

import simkit
from benchmarks.first_runs import processor_seconds
from benchmarks.harness import Row, command
from simkit.questions.experiment.reading import read, shipped

_SMALL = "--hands 100 --seed 1"
_TOOLS = {
    "blackjack": ["chart", "ramp --hands 1e5", "indices"],
    "holdem": ['equity "As Ks" QQ'],
    "solitaire": ["solve --hands 2 --seed 1"],
    "thirty-one": [f"knocks --players 2 {_SMALL}"],
}


def _lines(game: str, folder: str) -> Iterator[str]:
    """Making the files that some of them read is not timed."""
    about = simkit.describe(game)
    names = [strategy["name"] for strategy in about["strategies"]]
    saved, own = shlex.quote(f"{folder}/saved.json"), shlex.quote(f"{folder}/mine.py")
    command(f"run {game} {_SMALL} -o {saved}")
    yield f"describe {game}"
    yield f"new {game} {own}"
    yield f"run {game} -s {own} {_SMALL}"
    yield f"compare {game} {names[0]} random {_SMALL}"
    rules = {rule["name"]: rule["default"] for rule in about["rules"]}
    yield f"sweep {game} --vary {_two_values(rules)} {_SMALL}"
    if about["opponents"]:
        yield f"tournament {game} {names[0]} random {_SMALL}"
    for strategy in about["strategies"]:
        if strategy["name"] != "search" and (vary := _two_values(strategy["parameters"])):
            yield f"optimize {game} -s {strategy['name']} --vary {vary} {_SMALL}"
            break
    yield f"trace {game} --seed 1"
    if "search" in names:
        yield f"advise {game} --hands 20 --seed 1"
        yield f"advise {game} -s search:samples=2 --hands 2 --seed 1"
    yield f"report {saved} -o {shlex.quote(f'{folder}/report.pdf')}"
    yield f"resume {saved} --hands 200"
    yield from (f"{game} {tool}" for tool in _TOOLS.get(game, ()))
    for name in shipped():
        if any((step.inherited | step.own).get("game") == game for step in read(name).steps):
            yield f"experiment {name} --json {_SMALL}"


def _two_values(defaults: dict[str, Any]) -> str:
    """A flag both ways, by choice one that is usually off, or else the last number and one more."""
    flags = [name for state in (False, True) for name in defaults if defaults[name] is state]
    numbers = [f"{name}={n},{n + 1}" for name, n in defaults.items() if type(n) in (int, float)]
    return f"{flags[0]}=true,false" if flags else numbers[-1] if numbers else ""


def _beyond_play(line: str) -> float:
    """An experiment's tools play their full share, whatever `--hands` says."""
    with tempfile.TemporaryDirectory() as cache:
        cached = functools.partial(command, SIMKIT_CACHE_DIR=cache)
        return processor_seconds(line, run=cached) - processor_seconds(line, run=cached)


def measure() -> Iterator[Row]:
    for game in os.environ.get("GAMES", "").split() or [one["name"] for one in simkit.list_games()]:
        run, rows = processor_seconds(f"run {game} {_SMALL}"), []
        with tempfile.TemporaryDirectory() as folder:
            for line in _lines(game, folder):
                what = f"The first `simkit {line.replace(folder + '/', '')}`"
                seconds = processor_seconds(line)
                if line.startswith("experiment") and seconds > 3 * run:
                    what, seconds = f"{what}, beyond its second", _beyond_play(line)
                rows.append(Row(what, seconds, "s of processor", "its `run`", run, at_most=3))
        slowest = max(rows, key=lambda row: row.value)
        yield from (row for row in rows if row is slowest or not row.met)
