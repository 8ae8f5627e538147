"""Whether a game keeps the contract that the shipped games keep."""

import warnings
from pathlib import Path

from simkit._activity import doing, interruptible
from simkit.engine.game import Game
from simkit.errors import SimkitError, SimkitWarning
from simkit.loading import catalog
from simkit.questions.check import contract
from simkit.questions.check.walking import Unchecked
from simkit.results.checked import Checked, Clause

_EFFORT = 8


def check(game: str | Path | Game) -> Checked:
    """Play a game at random under many rules, and hold it to each clause. It is the same every time."""
    found, clauses = catalog.find_game(game), list[Clause]()
    with warnings.catch_warnings():
        warnings.filterwarnings(
            "ignore", ".*runs as plain Python", SimkitWarning
        )  # a clause says so
        for name in contract.CLAUSES:
            clauses.append(_tried(found, name, clauses))
    return Checked(found.name, clauses)


def _tried(game: Game, name: str, earlier: list[Clause]) -> Clause:
    label, test, needs = contract.CLAUSES[name]
    for clause in earlier:
        if clause.name in needs and clause.status == "failed":
            return Clause(name, label, "unchecked", "It waits on a failure above.")
    try:
        with doing(f"Checking that {label}"):
            return Clause(name, label, "passed", interruptible(lambda: test(game, _EFFORT)))
    except Unchecked as reason:
        return Clause(name, label, "unchecked", str(reason))
    except SimkitError as error:
        return Clause(name, label, "failed", str(error))
