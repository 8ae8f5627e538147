"""Python runs a generator as it is looped over, and machine code runs it where it is written.

The two agree as long as nothing that the generator reads changes in between. This refuses the rest.
"""

import ast
from collections.abc import Iterable, Iterator

from simkit.jit.backend.kinds import Unsupported

CHANGING = {"append", "extend", "pop", "remove", "insert", "clear", "reverse", "sort"}
CHANGING |= {"add", "discard", "update", "setdefault", "popitem"}
"""The methods that change a list, a set or a dict."""


def require_unchanged_while_lazy(function: ast.AST) -> None:
    inner = {node.name: node for node in ast.walk(function) if isinstance(node, ast.FunctionDef)}
    for node in ast.walk(function):
        if not isinstance(node, ast.For | ast.Assign):
            continue
        for lazy in _lazy_parts(node.iter if isinstance(node, ast.For) else node.value):
            read = _free_names(lazy)
            read = read.union(*[_free_names(inner[name]) for name in read & inner.keys()])
            meanwhile = node.body if isinstance(node, ast.For) else _until_used(function, node)
            if both := read.intersection(_changed(meanwhile)):
                raise Unsupported(
                    f"this reads {min(both)}, which changes while it is looped over. Move the test"
                    " into the loop, or put list(...) round it.",
                    line=lazy.lineno,
                )


def _lazy_parts(node: ast.expr) -> Iterator[ast.expr]:
    callee = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
    if isinstance(node, ast.GeneratorExp) or callee in ("map", "filter", "chain", "pairwise"):
        yield node
    elif isinstance(node, ast.Call) and callee in ("zip", "enumerate"):
        for argument in node.args:
            yield from _lazy_parts(argument)


def _until_used(function: ast.AST, assignment: ast.Assign) -> list[ast.stmt]:
    """The statements after it, up to the one that reads its variable, and that one if it loops."""
    name, found = ast.unparse(assignment.targets[0]), list[ast.stmt]()
    blocks = [part for node in ast.walk(function) for _, part in ast.iter_fields(node)]
    block = next(block for block in blocks if isinstance(block, list) and assignment in block)
    for statement in block[block.index(assignment) + 1 :]:
        if any(isinstance(node, ast.Name) and node.id == name for node in ast.walk(statement)):
            return found + getattr(statement, "body", [])
        found.append(statement)
    return found


def _free_names(tree: ast.AST) -> set[str]:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    own = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
    own |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    return {node.id for node in names} - own


def _changed(statements: Iterable[ast.stmt]) -> Iterator[str]:
    for node in (node for statement in statements for node in ast.walk(statement)):
        is_set = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        if is_set or isinstance(node, ast.Attribute) and node.attr in CHANGING:
            while isinstance(node, ast.Attribute | ast.Subscript):
                node = node.value
            if isinstance(node, ast.Name):
                yield node.id
