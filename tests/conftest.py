import itertools
import os
import random
import shlex

import pytest
from hypothesis import HealthCheck, settings

from simkit._layout import shipped_games
from simkit._names import fold
from simkit.cli import status_of
from simkit.runs.runner import Runner
from tests.support import Outcome

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if config.option.markexpr != "validate":  # which plays the very code that users get
        os.environ["SIMKIT_CHECK_BOUNDS"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A game's tests go to one worker, so that two do not compile it at once."""
    longest_first = sorted(shipped_games(), key=len, reverse=True)
    for item in items:
        named = [game for game in longest_first if game in fold(item.nodeid)]
        item.add_marker(pytest.mark.xdist_group(named[0] if named else item.path.stem))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty folder to work in."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cli(capsys, folder, monkeypatch):
    """Runs a command line in this process, at 80 columns, in an empty folder."""
    monkeypatch.setenv("COLUMNS", "80")

    def run(line):
        capsys.readouterr()
        status = status_of(shlex.split(line))
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(autouse=True)
def drawn_seeds(monkeypatch):
    """Even a run that names no seed is the same every time that its test is run."""
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)


@pytest.fixture
def ctrl_c(monkeypatch):
    """Presses Ctrl-C once, when this many more chunks of trials have been played."""
    take = Runner._take

    def press(after):
        chunks = itertools.count()

        def pressed(runner, outcome, goal):
            # An earlier run that was interrupted may still hand in a chunk, on its own thread.
            if not runner.ended and next(chunks) == after:
                raise KeyboardInterrupt
            take(runner, outcome, goal)

        monkeypatch.setattr(Runner, "_take", pressed)

    return press
