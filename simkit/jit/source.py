"""A function's syntax tree, given only if it is proved to be that of the code that is loaded.

Machine code is cached under a hash of bytecode, and a file can be edited after it was run. So a text
counts only if it compiles to the very same bytecode.
"""

import __future__

import ast
import copy
import functools
import linecache
import warnings
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

Definition = ast.FunctionDef | ast.Lambda
_remembered: dict[str, dict[str, None]] = {}
"""By file: each text that it has been seen to have."""


def remember(file: str, text: str) -> None:
    """Keep a file's text as it is being run, so that a later edit does no harm."""
    _remembered.setdefault(file, {})[text] = None


def remember_file_of(function: Callable[..., Any]) -> None:
    code = getattr(function, "__code__", None)
    if code and code.co_filename not in _remembered:
        remember(code.co_filename, "".join(linecache.getlines(code.co_filename)))


def syntax_of(function: Callable[..., Any]) -> Definition | None:
    """A copy of its `def` or `lambda`, with the file's line numbers. None if its text is lost.

    Only the body is proved. Take the values of defaults and annotations from the function itself.
    """
    code = function.__code__
    for text in _texts(code.co_filename):
        if found := _definition(code, text):
            return copy.deepcopy(found)
    return None


def codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from codes(inner)


def _texts(file: str) -> Iterator[str]:
    yield from list(_remembered.get(file, ()))
    yield "".join(linecache.getlines(file))
    linecache.checkcache(file)
    yield "".join(linecache.getlines(file))


def _definition(code: CodeType, text: str) -> Definition | None:
    flags = code.co_flags & __future__.annotations.compiler_flag
    statements = _statements(text)
    own = tuple(s for s in statements if _first_line(s) <= code.co_firstlineno <= _last_line(s))
    # A notebook compiles each statement alone, and an import beside it would change its bytecode.
    if not any(code in _compiled(body, flags) for body in (own, statements)):
        return None
    named = [
        node
        for statement in own
        for node in ast.walk(statement)
        if isinstance(node, Definition)
        and (getattr(node, "name", "<lambda>"), _first_line(node))
        == (code.co_name, code.co_firstlineno)
    ]
    if len(named) > 1:
        named = [node for node in named if _spans(node, code)][-1:]
    return named[0] if named else None


def _spans(node: Definition, code: CodeType) -> bool:
    """Whether the code lies within this one of a line's lambdas."""
    if isinstance(body := node.body, list):
        return False
    start, end = (body.lineno, body.col_offset), (_last_line(body), body.end_col_offset or 0)
    places = [(line, left) for line, _, left, right in code.co_positions() if line and right]
    return bool(places) and all(start <= (line, left or 0) < end for line, left in places)


def _first_line(node: ast.stmt | ast.expr) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])


def _last_line(node: ast.stmt | ast.expr) -> int:
    return node.end_lineno or node.lineno


@functools.lru_cache(maxsize=64)
def _statements(text: str) -> tuple[ast.stmt, ...]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return tuple(ast.parse(text).body)
    except (SyntaxError, ValueError):
        return ()


@functools.lru_cache(maxsize=256)
def _compiled(body: tuple[ast.stmt, ...], flags: int) -> list[CodeType]:
    try:
        with warnings.catch_warnings(action="ignore"):
            module = compile(ast.Module(list(body), []), "", "exec", flags, dont_inherit=True)
    except SyntaxError:
        return []
    return list(codes(module))
