"""The cache only ever saves time: whatever happens to it, the answer is right."""

import os
import subprocess
import sys

import pytest

SCRIPT = """
import sys
from simkit.jit import compiled, loader
from helper import FACTOR

def times(n):
    return n * FACTOR

loader.on_compile.append(lambda: print("compiling", end=" "))
print(compiled(times, int)(7))
"""


@pytest.fixture
def start(folder):
    (folder / "script.py").write_text(SCRIPT)
    (folder / "helper.py").write_text("FACTOR = 6")

    def started(cache="cache"):
        variables = os.environ | {"SIMKIT_CACHE_DIR": cache}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen([sys.executable, "-B", "script.py"], env=variables, **pipes)

    return started


def test_two_first_runs_at_once_then_a_cut_file_then_an_edit(start, folder):
    both = [start(), start()]
    assert [run.communicate()[0].split()[-1] for run in both] == ["42", "42"]
    assert start().communicate() == ("42\n", "")
    (code,) = (folder / "cache").iterdir()
    code.write_bytes(code.read_bytes()[:-20])
    assert start().communicate() == ("compiling 42\n", "")
    (folder / "helper.py").write_text("FACTOR = 7")
    assert start().communicate() == ("compiling 49\n", "")


def test_a_folder_that_cannot_be_written(start):
    out, err = start("helper.py/cache").communicate()
    assert out == "compiling 42\n"
    assert "Set SIMKIT_CACHE_DIR" in err
