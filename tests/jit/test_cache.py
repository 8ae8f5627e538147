"""The cache only ever saves time: whatever happens to it, the answer is right."""

import functools
import inspect
import linecache
import os
import runpy
import subprocess
import sys
from unittest.mock import Mock

import llvmlite.binding as llvm
import numpy as np
import pytest

from simkit.errors import SimkitError
from simkit.games.blackjack.exact import best
from simkit.jit import CompileError, cache, compiled, kernel, loader, stored
from simkit.jit.backend.passes import optimised
from simkit.jit.fingerprint import Fingerprint, fingerprint
from simkit.loading import catalog, modules
from simkit.loading.strategy import load_strategy
from simkit.play.driver import main_loop
from tests.support import ROOT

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


def test_what_is_compiled_second_is_found_by_a_run_that_has_compiled_nothing(start, folder):
    (folder / "script.py").write_text(SCRIPT + "print(compiled(lambda n: n + 1, int)(7))")
    assert start().communicate() == ("compiling 42\ncompiling 8\n", "")
    assert start().communicate() == ("42\n8\n", "")


def test_a_game_has_the_same_key_in_every_process():
    """Otherwise each run would compile it again."""
    script = (
        "from simkit.jit.fingerprint import fingerprint; from simkit.loading import catalog;"
        "from simkit.play.driver import main_loop;"
        "print([fingerprint(main_loop(catalog.find_game(n))) for n in catalog.game_names()])"
    )
    there = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    here = [fingerprint(main_loop(catalog.find_game(name))) for name in catalog.game_names()]
    assert there.stdout == f"{here}\n"


def test_a_folder_that_cannot_be_written(start):
    out, err = start("helper.py/cache").communicate()
    assert out == "compiling 42\n"
    assert "Set SIMKIT_CACHE_DIR" in err


# ---- What is kept, and what is not


@pytest.fixture
def afresh(folder, monkeypatch):
    """Compiles `f` in a text as a new process would, and notes whether the compiler was needed."""
    monkeypatch.setenv("SIMKIT_CACHE_DIR", str(folder / "cache"))

    def compile_text(text, name="own.py"):
        (folder / name).write_text(text)
        compile_text.compiled = False
        monkeypatch.setattr(loader, "_loaded", {})
        notice = functools.partial(setattr, compile_text, "compiled", True)
        monkeypatch.setattr(loader, "on_compile", [notice])
        return compiled(modules.load(folder / name).module.f, int, allocates=True)

    return compile_text


HELPERS = {
    "vectorize": "@numba.vectorize\ndef helper(n):\n    return n * 6",
    "cfunc": "@numba.cfunc('int64(int64)')\ndef helper(n):\n    return n * 6",
    "jitclass": "@numba.experimental.jitclass([('n', numba.int64)])\nclass Box:\n"
    "    def __init__(self, n):\n        self.n = n * 6\n"
    "def helper(n):\n    return Box(n).n",
    "intrinsic": "@numba.extending.intrinsic\ndef helper(_, n):\n"
    "    return n(n), lambda c, builder, s, given: builder.mul(given[0], given[0].type(6))",
}


@pytest.mark.parametrize("kind", HELPERS)
def test_an_edit_to_one_of_numbas_helpers_is_noticed(afresh, folder, kind):
    text = f"import numba\n{HELPERS[kind]}\ndef f(n):\n    return helper(n)\n"
    assert afresh(text)(7) == 42
    assert afresh(text.replace("* 6", "* 7").replace("(6)", "(7)"))(7) == 49
    assert (folder / "cache").exists() == (kind == "cfunc")  # whose own function is compiled


INDIRECT = {
    "property": "class Box(typing.NamedTuple):\n    n: int\n    @property\n"
    "    def more(self):\n        return self.n * 6\nf = lambda n: Box(n).more",
    "enum": "class Mode(enum.Enum):\n    BOLD = 1\n    @property\n"
    "    def more(self):\n        return 1 * 6\nf = lambda n: n * Mode.BOLD.more",
    "attribute": "def helper(): pass\nhelper.more = 1 * 6\nf = lambda n: n * helper.more",
    "missing": "class Chart(dict):\n    def __missing__(self, key):\n        return 1 * 6\n"
    "CHART = Chart()\nf = lambda n: n * CHART[0]",
    "module": "own = type(enum)('own')\nown.more = 1 * 6\n"
    "def helper(module): return module.more\nf = lambda n: n * helper(own)",
}


@pytest.mark.parametrize("kind", INDIRECT)
def test_an_edit_to_what_is_reached_through_an_object_is_noticed(afresh, kind):
    text = f"import enum, typing\n{INDIRECT[kind]}\n"
    assert afresh(text)(7) == 42
    assert afresh(text)(7) == 42 and not afresh.compiled
    assert afresh(text.replace("* 6", "* 7"))(7) == 49


@pytest.mark.parametrize("annotation", ["Suit", "Hand", "Maybe", "typing.Sequence[Card]"])
def test_an_inner_functions_annotation_does_not_keep_it_out_of_the_cache(afresh, annotation):
    text = "import typing\nfrom simkit.cards import Card, Suit\n"
    text += "Hand, Maybe = list[Card], Card | None\n"
    text += f"def f(n):\n    def times(m: {annotation}):\n        return m * 6\n    return times(n)"
    assert afresh(text)(7) == 42
    assert afresh(text)(7) == 42 and not afresh.compiled


def test_an_edit_to_an_overload_is_noticed(start, folder):
    text = """
import colorsys, numba.extending
from simkit.jit import compiled
from helper import FACTOR

numba.extending.overload(colorsys.rgb_to_hls)(lambda n: lambda n: n * FACTOR)
print(compiled(lambda n: colorsys.rgb_to_hls(n), int)(7))
"""
    (folder / "script.py").write_text(text)
    assert start().communicate() == ("42\n", "")
    (folder / "helper.py").write_text("FACTOR = 7")
    assert start().communicate() == ("49\n", "")


class Hidden(int):
    def __repr__(self):
        return "Hidden"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (1j, 2j),
        (Hidden(1), Hidden(2)),
        (np.array([1, None]), np.array([2, None])),
        (slice(1), slice(2)),
        (bytearray(b"1"), bytearray(b"2")),
        (functools.partial(max, 1), functools.partial(max, 2)),
        (lambda a, b: a - b, lambda a, *, b: a - b),
    ],
)
def test_different_values_have_different_fingerprints(one, other):
    assert fingerprint(one) != fingerprint(other)


@pytest.mark.parametrize("game", catalog.all_games(), ids=lambda game: game.name)
def test_all_that_ships_can_be_cached(game):
    names = catalog.strategies_of(game, plugins=False).keys() - {"chart"}
    parts = [load_strategy(game, name).parts[0] for name in names]
    functions = [f for p in parts for kind, f in p.functions.items() if kind not in p.batched]
    assert Fingerprint(main_loop(game), game.imagine, functions).opaque == []


def test_shipped_tables_can_be_cached():
    tables = map(inspect.unwrap, [best._best_codes, best._perfect_values])
    assert Fingerprint(*tables, best.Rules.of()).opaque == []


def test_a_table_of_an_unknown_object_is_not_stored(afresh, folder):
    class Size:
        value = 3

    assert len(stored(lambda: np.zeros(Size.value))()) == 3
    assert not (folder / "cache").exists()
    stored(lambda: np.zeros(3))()
    assert len(list((folder / "cache").iterdir())) == 1


def test_numbas_settings_neither_break_the_code_nor_unguard_it(start, folder, monkeypatch):
    text = """
import numpy as np
from simkit.jit import FAILED, checked, compiled

@checked
def sorted_at(n):
    return np.sort(np.array([3, 1, 2]))[n]

at = compiled(sorted_at, int, allocates=True)
print(at(0), at(3) == FAILED)
"""
    (folder / "script.py").write_text(text)
    for name, value in {"DISABLE_JIT": 1, "BOUNDSCHECK": 0, "DEBUGINFO": 1, "DUMP_IR": 1}.items():
        monkeypatch.setenv(f"NUMBA_{name}", str(value))
    assert start().communicate() == ("1 True\n", "")


def test_code_made_under_a_setting_is_kept_apart(afresh, monkeypatch):
    text = "def f(n):\n    return n + 1\n"
    afresh(text)
    monkeypatch.setenv("NUMBA_THREADING_LAYER", "workqueue")
    assert afresh(text)(1) == 2 and not afresh.compiled
    monkeypatch.setenv("NUMBA_OPT", "0")
    assert afresh(text)(1) == 2 and afresh.compiled


def test_a_users_failure_is_kept_under_its_own_file(afresh):
    text = "def f(n):\n    return n.no_such\n"
    for name, compiles in [("own.py", True), ("own.py", False), ("copy.py", True)]:
        with pytest.raises(CompileError, match=f"{name}, line 2"):
            afresh(text, name)
        assert afresh.compiled == compiles


def test_a_lack_of_memory_is_not_kept(afresh, folder, monkeypatch):
    monkeypatch.setattr("simkit.jit.backend.lists.new", Mock(side_effect=MemoryError))
    with pytest.raises(MemoryError):
        afresh("def f(n):\n    return len([n, 1234])\n")
    assert not (folder / "cache").exists()


def test_an_ill_formed_module_is_refused_before_it_is_optimised():
    text = "define i64 @f() {\n  %a = add i64 %b, 1\n  %b = add i64 %a, 1\n  ret i64 %a\n}"
    with pytest.raises(RuntimeError, match="does not dominate"):
        optimised(llvm.parse_assembly(text), "f")


def test_a_game_edited_while_it_is_loaded_plays_as_it_was_loaded(afresh, folder):
    text = "from simkit.engine import say\ndef f(n):\n    say(n, 'deal', 'hm')\n    return n * 6\n"
    (folder / "game.py").write_text(text)
    loaded, unknown = runpy.run_path("game.py")["f"], runpy.run_path(str(folder / "game.py"))["f"]
    kernel(loaded)
    (folder / "game.py").write_text(text.replace("6", "77"))
    linecache.checkcache()
    with pytest.raises(SimkitError, match="start Python again"):
        compiled(unknown, int)
    assert not (folder / "cache").exists()
    assert compiled(loaded, int)(7) == 42


def test_what_has_lain_longest_goes_when_the_folder_is_full(afresh, folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 3500)
    names = [f"{n:032}.code" for n in range(4)]
    for age, name in enumerate([*names[:3], "notes.code"]):
        cache.write(name, bytes(1000))
        os.utime(folder / "cache" / name, (age, age))
    cache.read(names[0])
    cache.write(names[3], bytes(1000))
    assert set(os.listdir("cache")) == {names[0], names[2], names[3], "notes.code"}
