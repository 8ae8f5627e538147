"""A plan packed for a cluster plays the same hands in another process."""

import subprocess
import sys

import pytest

from simkit.errors import SimkitError
from simkit.runs.chunk import play_chunk
from simkit.runs.packing import pack, unpack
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


def test_a_worker_that_reads_other_data_refuses(folder):
    text = (
        "LIMIT = int(open('t.csv').read())\ndef knock_batch(views):\n    return views.score > LIMIT"
    )
    (folder / "mine.py").write_text(text)
    for limit in ("20", "21"):  # a worker that lives on must not keep the first
        (folder / "t.csv").write_text(limit)
        function = unpack(pack(plan_of("thirty-one", "mine.py"))).entries[0].parts[0].functions
        assert function["knock"].__globals__["LIMIT"] == int(limit)
    parcel = pack(plan_of("thirty-one", "mine.py", players=2))
    (folder / "t.csv").write_text("22")
    with pytest.raises(SimkitError, match="LIMIT in mine.py is different on a worker"):
        unpack(parcel)
