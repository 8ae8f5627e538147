"""What tests share. The statistical checks allow four standard errors."""

import json
import math
import sys
import time
from pathlib import Path
from typing import NamedTuple

import simkit
from simkit.loading.catalog import find_game
from simkit.loading.strategy import load_strategy
from simkit.play.entry import Entry
from simkit.runs.plan import Plan

ROOT = Path(__file__).parent.parent
SIMKIT = [sys.executable, "-m", "simkit"]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def numbers(result):
    """All of a result that its seed decides."""
    saved = result if isinstance(result, dict) else result.to_dict()
    kept = {name: saved[name] for name in ("entries", "differences", "confirmed", "verdict")}
    return kept | {"steps": [numbers(step) for step in saved["steps"]]}


def wait_for(condition, seconds=120):
    end = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < end, "waited in vain"
        time.sleep(0.02)
    return found


def assert_agrees(estimate, expected, expected_error=0.0, *, resolves):
    """`expected_error` is the outside figure's standard error. The test must be able to fail:
    a true gap of `resolves` has to be more than what it allows."""
    allowed = 4 * math.hypot(estimate.stderr, expected_error)
    assert allowed <= resolves, f"too few hands: a gap of {allowed:.3g} would pass"
    assert abs(estimate.value - expected) <= allowed, f"{estimate} is not {expected}"


def assert_share(hits, tries, expected, resolves):
    allowed = 4 * math.sqrt(expected * (1 - expected) / tries)
    assert allowed <= resolves, f"too few tries: a gap of {allowed:.3g} would pass"
    assert abs(hits / tries - expected) <= allowed


def gap(game, better, worse, **options):
    """What one side gains by playing `better`, at a table where the others play `worse`."""
    if simkit.describe(game)["opponents"]:
        options.setdefault("against", [worse])
    return simkit.compare(game, [better, worse], **{"seed": 1, **options}).differences[0]


def assert_beats(game, better, worse, **options):
    found = gap(game, better, worse, **options)
    assert found.gain > 4 * found.stderr, f"{better} does not beat {worse}: {found}"


def plan_of(name, strategy, against=(), **rules):
    game = find_game(name)
    own, *others = (load_strategy(game, spec) for spec in (strategy, *against))
    return Plan([Entry(game, game.rules.of(rules), own, others)], seed=1)
