"""In a game that is a package, the same thing has the same file name."""

import importlib

import pytest

from tests.support import ROOT

FILES = {
    "rules": ["rules"],
    "state": ["view", "state"],
    "play": ["deal", "observe", "step"],
    "measures": ["tally", "record"],
    "imagine": ["imagine", "candidates"],
    "position": ["set_up"],
}
"""The parts of a `Game` that each file defines, unless the game has none or shares another's."""
PACKAGES = sorted(path.parent.name for path in ROOT.glob("simkit/games/*/__init__.py"))


@pytest.mark.parametrize("name", [name for name in PACKAGES if name != "shared"])
def test_each_part_of_a_game_is_in_its_usual_file(name):
    package = f"simkit.games.{name}"
    game = importlib.import_module(package).GAME
    for file, parts in FILES.items():
        for part in parts:
            module = getattr(getattr(game, part), "__module__", "")
            if module.startswith(package):
                assert module == f"{package}.{file}", part
