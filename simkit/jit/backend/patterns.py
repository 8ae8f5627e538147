"""Pieces of syntax for `lifting`, `match` written as `if`, and `a, *b = c` as slices."""

import ast
from typing import Any

from simkit.jit.backend.kinds import Unsupported


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def call(helper: str, *given: ast.expr) -> ast.expr:
    return ast.Call(load(f"_simkit_{helper}"), list(given), [])


def quoted(text: str, place: ast.AST, **parts: ast.expr | None) -> list[ast.stmt]:
    """Statements that stand at the line of `place`, with `parts` put for the names in capitals."""

    class Filler(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return parts.get(node.id) or node

    module = ast.parse(text)
    for node in ast.walk(module):
        ast.copy_location(node, place)
    return list(map(Filler().visit, module.body))


def without_star(node: ast.Assign) -> list[ast.stmt]:
    targets = getattr(node.targets[0], "elts", []) if len(node.targets) == 1 else []
    star = next((n for n, target in enumerate(targets) if isinstance(target, ast.Starred)), None)
    if star is None:
        return [node]
    after = len(targets) - star - 1
    text = f"_all = _simkit_list(ITEMS)\nif _simkit_len(_all) < {star + after}: raise ValueError"
    found = quoted(text, node, ITEMS=node.value)
    places = [*range(star), f"{star}:{-after or ''}", *range(-after, 0)]
    for target, place in zip(targets, places, strict=True):
        own = target.value if isinstance(target, ast.Starred) else target
        found += quoted(f"TARGET = _all[{place}]", node, TARGET=own)
    return found


def as_conditions(node: ast.Match, scope: dict[str, Any]) -> list[ast.stmt]:
    subject = f"_subject_{node.lineno}"
    rest: list[ast.stmt] = []
    for case in reversed(node.cases):
        tests = [_test(case.pattern, load(subject), scope), *filter(None, [case.guard])]
        rest = [ast.copy_location(ast.If(_all(tests), case.body, rest), case.pattern)]
    return [*quoted(f"{subject} = ITEM", node.subject, ITEM=node.subject), *rest]


def _all(tests: list[ast.expr]) -> ast.expr:
    return ast.BoolOp(ast.And(), [*tests, ast.Constant(True)])


def _captured(name: str | None, value: ast.expr) -> ast.expr:
    """An expression that is true, and sets a variable."""
    if name is None:
        return ast.Constant(True)
    both = [ast.NamedExpr(ast.Name(name, ast.Store()), value), ast.Constant(True)]
    return ast.Subscript(ast.Tuple(both, ast.Load()), ast.Constant(1), ast.Load())


def _test(pattern: ast.pattern, value: ast.expr, scope: dict[str, Any]) -> ast.expr:
    match pattern:
        case ast.MatchValue():
            return ast.Compare(value, [ast.Eq()], [pattern.value])
        case ast.MatchSingleton():
            return ast.Compare(value, [ast.Is()], [ast.Constant(pattern.value)])
        case ast.MatchAs():
            inner = [_test(pattern.pattern, value, scope)] if pattern.pattern else []
            return _all([*inner, _captured(pattern.name, value)])
        case ast.MatchOr():
            return ast.BoolOp(ast.Or(), [_test(one, value, scope) for one in pattern.patterns])
        case ast.MatchSequence():
            return _sequence_test(pattern.patterns, value, scope)
        case ast.MatchClass():
            names = getattr(scope.get(ast.unparse(pattern.cls)), "__match_args__", ())
            if len(pattern.patterns) <= len(names):
                parts = [*zip(names, pattern.patterns, strict=False)]
                parts += zip(pattern.kwd_attrs, pattern.kwd_patterns, strict=True)
                tests = [
                    _test(p, ast.Attribute(value, name, ast.Load()), scope) for name, p in parts
                ]
                return _all([call("isinstance", value, pattern.cls), *tests])
    raise Unsupported("this pattern has no machine code. Write it with `if`.", line=pattern.lineno)


def _sequence_test(parts: list[ast.pattern], value: ast.expr, scope: dict[str, Any]) -> ast.expr:
    star = next((n for n, part in enumerate(parts) if isinstance(part, ast.MatchStar)), len(parts))
    sign, size = (ast.Eq(), star) if star == len(parts) else (ast.GtE(), len(parts) - 1)
    tests = [call("isinstance", value, load("_simkit_sequences"))]
    tests.append(ast.Compare(call("len", value), [sign], [ast.Constant(size)]))
    for place, part in enumerate(parts):
        if isinstance(part, ast.MatchStar):
            span = ast.Slice(ast.Constant(place), ast.Constant(place + 1 - len(parts) or None))
            tests.append(_captured(part.name, call("list", ast.Subscript(value, span, ast.Load()))))
        else:
            index = ast.Constant(place if place < star else place - len(parts))
            tests.append(_test(part, ast.Subscript(value, index, ast.Load()), scope))
    return _all(tests)
