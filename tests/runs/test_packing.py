"""A plan packed for a cluster plays the same hands in another process."""

import subprocess
import sys

from simkit.runs.chunk import play_chunk
from simkit.runs.packing import pack
from tests.support import plan_of

PLAY = (
    "import sys; from simkit.runs.chunk import play_chunk; from simkit.runs.packing import unpack;"
    "print(play_chunk(unpack(sys.stdin.buffer.read()), 0, 5).sums.entries[0])"
)
MEMOISED = """
import functools

@functools.cache
def thresholds(players):
    return [18 + players, 25]

def prepare(rules):
    return thresholds(rules.players)

def knock(view, table):
    return view.score >= table[min(view.turn, 1)]
"""


def assert_travels(plan):
    here = play_chunk(plan, 0, 5).sums.entries[0]
    there = subprocess.run([sys.executable, "-c", PLAY], input=pack(plan), capture_output=True)
    assert there.stdout.decode().split() == str(here).split(), there.stderr.decode()


def test_a_search_travels():
    assert_travels(plan_of("thirty-one", "search:samples=4", players=2))


def test_a_file_with_a_memoised_helper_travels(folder):
    (folder / "memoised.py").write_text(MEMOISED)
    assert_travels(plan_of("thirty-one", "memoised.py", players=2))
