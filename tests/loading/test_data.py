"""What a user's file reads as it is imported is part of how it plays."""

import shutil
import subprocess
import sys

import pytest

import simkit
from simkit.loading import data, modules
from tests.support import ROOT, numbers

HEAD = """
import dataclasses, enum, functools, os, pathlib, time, types
import numpy as np
HERE, START = pathlib.Path(__file__).parent, time.time()
def _read():
    return int((HERE / "t.csv").read_text())
"""
WAYS = {
    "array": "A = np.loadtxt(HERE / 't.csv')\ndef play(view): return A",
    "set": "A = {'x': {_read(), 'a', 'b'}}\ndef play(view): return A",
    "default": "def play(view, limit=_read()): return limit",
    "closure": "play = (lambda limit: lambda view: limit)(_read())",
    "partial": "f = functools.partial(max, _read())\ndef play(view): return f(1)",
    "memoised": "A = _read()\n@functools.cache\ndef _f(): return A\ndef play(view): return _f()",
    "class": "class C:\n    LIMIT = _read()\ndef play(view): return C.LIMIT",
    "enum": "class C(enum.Enum):\n    LIMIT = _read()\ndef play(view): return C.LIMIT",
    "object": "@dataclasses.dataclass\nclass C:\n    n: int\nA = C(_read())\ndef play(view): return A",
    "namespace": "A = types.SimpleNamespace(n=_read(), at=str(HERE))\ndef play(view): return A.n",
    "frame": "import pandas\nA = pandas.DataFrame({'n': [_read()]})\ndef play(view): return A",
    "helper": "import helper\ndef play(view): return helper.A",
    "memory": "MEMORY = np.array([_read()])\ndef play(view, memory): return memory[0]",
    "picked": "def _a(view): return 0\ndef _b(view): return 1\nplay = _a if _read() == 15 else _b",
    "vectorize": "import numba\nA = _read()\n@numba.vectorize\ndef _f(n): return A\n"
    "def play(view): return _f(1)",
}


@pytest.mark.parametrize("way", WAYS)
def test_the_digests_follow_the_data_and_not_the_folder_or_the_time(folder, way):
    def digests(place, number):
        (place := folder / place).mkdir()
        (place / "t.csv").write_text(str(number))
        (place / "helper.py").write_text("A = open(__file__.replace('helper.py', 't.csv')).read()")
        (place / "mine.py").write_text(HEAD + WAYS[way])
        return modules.load(place / "mine.py").data

    before = data.digests(digests("first", 15))
    assert data.digests(digests("moved", 15)) == before
    assert data.changed(digests("edited", 16), before)


def test_another_process_agrees(folder):
    (folder / "t.csv").write_text("15")
    ways = [WAYS[way].replace("play", way + "_") for way in ("enum", "object", "set")]
    (folder / "mine.py").write_text("\n".join([HEAD, *ways]))
    code = "from simkit.loading import modules; print(modules.load('mine.py').data)"
    there = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert there.stdout.strip() == str(modules.load(folder / "mine.py").data)


def test_a_strategy_whose_table_has_changed_is_not_resumed(folder):
    (folder / "t.csv").write_text("15,16")
    text = "import numpy as np\nA = np.loadtxt('t.csv', delimiter=',')\nCALLS = []\n"
    text += "def play_batch(views):\n    CALLS.append(1)\n    return views.total >= A[0]\n"
    (folder / "mine.py").write_text(text)
    simkit.run("blackjack", "mine.py", games=2, seed=1, save_to="run.json")
    (folder / "t.csv").write_text("12,16")
    with pytest.raises(simkit.InputError, match=r"(?s)A in mine.py has changed.*loadtxt\('t.csv'"):
        simkit.resume("run.json", games=4)
    (folder / "t.csv").write_text("15.0, 16.0\n")
    whole = simkit.run("blackjack", "mine.py", games=4, seed=1)
    assert numbers(simkit.resume("run.json", games=4)) == numbers(whole)


def test_a_game_whose_data_has_changed_is_not_resumed(folder, monkeypatch):
    shutil.copy(ROOT / "tests" / "stakes.py", folder)
    text = (folder / "stakes.py").read_text().replace("// 2", "// SHARE")
    (folder / "stakes.py").write_text(f"{text}\nimport os\nSHARE = int(os.environ['SHARE'])\n")
    monkeypatch.setenv("SHARE", "2")
    simkit.run("stakes.py", games=10, seed=1, save_to="run.json")
    simkit.resume("run.json", games=20)
    monkeypatch.setenv("SHARE", "3")
    with pytest.raises(simkit.InputError, match="SHARE in stakes.py has changed"):
        simkit.resume("run.json", games=30)
