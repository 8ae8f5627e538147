"""A syntax tree is given only for the text that the loaded code came from."""

import ast
import linecache
import runpy

import pytest

from simkit.jit.source import remember_file_of, syntax_of

TEXT = """
import functools, math

@functools.wraps(abs)
def root(n):
    return math.isqrt(n)

def outer(k):
    def inner(n):
        return n + k
    return inner

first, second = (lambda n: n + 1), (lambda n: lambda m: n * m)
"""


@pytest.fixture
def loaded(folder):
    (folder / "own.py").write_text(TEXT)
    return runpy.run_path(str(folder / "own.py"))


def test_each_kind_of_function_is_found(loaded):
    assert syntax_of(loaded["root"]).lineno == 5
    assert ast.unparse(syntax_of(loaded["outer"](1))) == "def inner(n):\n    return n + k"
    lambdas = [loaded["first"], loaded["second"], loaded["second"](2)]
    texts = ["lambda n: n + 1", "lambda n: lambda m: n * m", "lambda m: n * m"]
    assert [ast.unparse(syntax_of(function)) for function in lambdas] == texts


@pytest.mark.parametrize("edited", [TEXT.replace("isqrt", "floor"), "\n" + TEXT, "def (", ""])
def test_an_edited_file_is_not_taken_for_the_loaded_one(loaded, folder, edited):
    (folder / "own.py").write_text(edited)
    assert syntax_of(loaded["root"]) is None


def test_a_remembered_file_outlives_its_edit(loaded, folder):
    remember_file_of(loaded["root"])
    (folder / "own.py").write_text(TEXT.replace("isqrt", "ceil"))
    linecache.checkcache()
    assert ast.unparse(syntax_of(loaded["root"]).body) == "return math.isqrt(n)"
    again = runpy.run_path(str(folder / "own.py"))
    assert ast.unparse(syntax_of(again["root"]).body) == "return math.ceil(n)"


def test_a_notebooks_cell_is_compiled_a_statement_at_a_time(monkeypatch):
    monkeypatch.setitem(linecache.cache, "<cell>", (0, None, TEXT.splitlines(True), "<cell>"))
    scope = {}
    for statement in ast.parse(TEXT).body:
        exec(compile(ast.Module([statement], []), "<cell>", "exec"), scope)
    assert syntax_of(scope["root"]).name == "root"
    assert syntax_of(eval("lambda: 1")) is None
