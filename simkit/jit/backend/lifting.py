"""Rewriting a function into plainer Python, which has no scope inside another.

Each comprehension, lambda and inner function becomes a function of its own, and takes what it
captures as its first arguments. `match` becomes `if`, and narration goes. This needs the source.
"""

import ast
import builtins
import dis
from collections.abc import Iterator, Sequence
from types import CodeType, FunctionType
from typing import Any, TypeGuard

from simkit.jit.backend import compounds, idioms
from simkit.jit.backend.kinds import Unsupported
from simkit.jit.backend.laziness import require_unchanged_while_lazy
from simkit.jit.backend.patterns import as_conditions, call, load, quoted, without_star
from simkit.jit.fingerprint import surroundings
from simkit.jit.marks import inline, marks, reads
from simkit.jit.primitives import select
from simkit.jit.source import syntax_of

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_HELPERS: dict[str, Any] = {"Bound": compounds.Bound, "select": select, "MISSING": idioms.MISSING}
_HELPERS |= {name: getattr(idioms, name) for name in ("append", "added", "settled", "ends")}
_HELPERS |= {
    name: getattr(builtins, name) for name in ("set", "list", "tuple", "len", "isinstance")
}
_HELPERS["sequences"] = list, tuple, range
_NEEDS_SOURCE = ("MAKE_FUNCTION", "LOAD_FAST_AND_CLEAR", "MATCH_CLASS", "MATCH_SEQUENCE")
_GAINS_BY_SOURCE = {"LIST_TO_TUPLE", "CALL_INTRINSIC_1", "FORMAT_VALUE", "FORMAT_WITH_SPEC"}
_GAINS_BY_SOURCE |= {"UNPACK_EX"}
_NAMES_THAT_GAIN = {"sorted", "next", "map", "filter", "chain", "pairwise"}
_ITERATORS = ("iter", "map", "filter", "reversed", "zip", "enumerate")
_LOOPS = {
    ast.ListComp: ("_made = []", "_simkit_append(_made, ITEM, WANTED)", "return _made"),
    ast.GeneratorExp: ("_made = []", "_simkit_append(_made, ITEM, WANTED)", "return _made"),
    ast.SetComp: ("_made = _simkit_set()", "_made.add(ITEM)", "return _made"),
    ast.DictComp: ("_made = {}", "_key = KEY; _made[_key] = ITEM", "return _made"),
    "sum": (
        "_lost = 0",
        "_other, _lost = _simkit_added(_other, _lost, _simkit_select(WANTED, ITEM, 0))",
        "return _simkit_settled(_other, _lost)",
    ),
    "any": ("pass", "if ITEM: return True", "return False"),
    "all": ("pass", "if not ITEM: return False", "return True"),
    "next": (
        "pass",
        "return ITEM",
        "if _other is _simkit_MISSING: raise ValueError\nreturn _other",
    ),
}
"""By a comprehension, or the function that takes it: what comes before, in and after its loop."""


def simplified(function: FunctionType) -> FunctionType:
    code, scope = function.__code__, surroundings(function)
    steps = {dis.opname[step] for step in set(code.co_code[::2])}
    narrates = any(marks(value).get("narration") for value in scope.values())
    gains = narrates or _NAMES_THAT_GAIN & set(code.co_names) or _GAINS_BY_SOURCE & steps
    needs = not steps.isdisjoint(_NEEDS_SOURCE)
    if (needs or gains) and (tree := syntax_of(function)):
        require_unchanged_while_lazy(tree)
        return _Lifter(code.co_filename, scope).function(tree)
    if needs or narrates:
        raise Unsupported(
            "its source is not at hand as it was loaded, and a comprehension, an inner function,"
            " `match` and `say` need that. Put it in a file, and start Python again."
        )
    return FunctionType(code, function.__globals__, closure=function.__closure__)


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of a scope, but not of the scopes inside it."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, Comprehension | ast.Lambda | ast.FunctionDef):
            yield from _own_nodes(child)


def _bindings(scope: ast.AST) -> list[tuple[str, Any]]:
    found: list[tuple[str, Any]] = []
    for node in _own_nodes(scope):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            found.append((node.id, node))
        elif isinstance(node, ast.arg):
            found.append((node.arg, node))
        elif isinstance(node, ast.FunctionDef | ast.MatchAs | ast.MatchStar) and node.name:
            found.append((node.name, node))
    return found


def _uses(tree: ast.AST, name: str) -> list[ast.Name]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == name]


def _holds(outer: ast.AST, inner: ast.AST) -> bool:
    return any(node is inner for node in ast.walk(outer))


def _is_end(node: Any) -> TypeGuard[ast.Subscript]:
    """Whether it reads the first or the last item of something."""
    reads = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load)
    return reads and ast.unparse(node.slice) in ("0", "-1")


class _Lifter(ast.NodeTransformer):
    def __init__(self, file: str, scope: dict[str, Any]) -> None:
        self.file, self.scopes = file, list[Any]()
        self.globals = scope | {f"_simkit_{name}": value for name, value in _HELPERS.items()}
        self.globals["__name__"] = __name__
        self.at_once: set[ast.AST] = set()
        """The lambdas that are called before anything that they capture can change."""

    def function(self, tree: ast.FunctionDef | ast.Lambda) -> FunctionType:
        return self._compiled(self._as_definition(tree, tree.args), "function")

    def _as_definition(self, tree: Any, arguments: ast.arguments) -> ast.FunctionDef:
        made: Any = quoted("def f(): pass", tree)[0]
        is_lambda = isinstance(tree, ast.Lambda)
        made.body = quoted("return ITEM", tree.body, ITEM=tree.body) if is_lambda else tree.body
        made.args, arguments.defaults = arguments, []
        arguments.kw_defaults = [None] * len(arguments.kwonlyargs)
        self.scopes.append(made)
        self.generic_visit(made)
        return self.scopes.pop()

    def _compiled(self, definition: ast.FunctionDef, name: str) -> FunctionType:
        module = ast.fix_missing_locations(ast.Module([definition], []))
        constants = compile(module, self.file, "exec", dont_inherit=True).co_consts
        code = [c for c in constants if isinstance(c, CodeType) and c.co_name == "f"][-1]
        return FunctionType(code, self.globals, name)

    def _is_local(self, name: str) -> bool:
        return any(name == bound for scope in self.scopes for bound, _ in _bindings(scope))

    def _builtin(self, node: ast.AST) -> str:
        """The name of the built-in function that this calls, if it calls one."""
        name = getattr(getattr(node, "func", None), "id", "")
        return "" if name in self.globals or self._is_local(name) else name

    def _lifted(
        self, definition: ast.FunctionDef, name: str, itself: str = ""
    ) -> tuple[Any, list[str]]:
        """A new global function for an inner one, and the variables that it must be given first."""
        own = {bound for bound, _ in _bindings(definition)}
        read = {node.id for node in ast.walk(definition) if isinstance(node, ast.Name)}
        captured = sorted(filter(self._is_local, read - own - {itself}))
        definition.args.posonlyargs[:0] = [ast.arg(variable) for variable in captured]
        lifted = load(f"_simkit_{len(self.globals)}")
        if itself in read - own:
            closure = _closure(lifted, list(map(load, captured)))
            definition.body[:0] = quoted(f"{itself} = ITEM", definition, ITEM=closure)
        made = self._compiled(definition, name)
        self.globals[lifted.id] = made if itself else inline(made)
        return lifted, captured

    # ---- Comprehensions.

    def _looped(self, node: Any, form: Any, *other: ast.expr) -> ast.expr:
        assigned = [inner.target for inner in ast.walk(node) if isinstance(inner, ast.NamedExpr)]
        for target in assigned:
            if len(_uses(self.scopes[-1], target.id)) > len(_uses(node, target.id)):
                what = f"{target.id} is set inside a comprehension and used outside. Write a loop."
                raise Unsupported(what, line=target.lineno)
        before, step, after = _LOOPS[form]
        item, last = node.value if form is ast.DictComp else node.elt, node.generators[-1]
        wanted: ast.expr = ast.Constant(True)
        is_at_hand = isinstance(item, ast.Name | ast.Constant) and not assigned
        if "WANTED" in step and last.ifs and is_at_hand:
            wanted, last.ifs = ast.BoolOp(ast.And(), [*last.ifs, wanted]), []  # with no branch
        body = quoted(step, item, ITEM=item, WANTED=wanted, KEY=getattr(node, "key", None))
        first, node.generators[0].iter = node.generators[0].iter, load("_first")
        for loop in reversed(node.generators):
            for test in reversed(loop.ifs):
                body = [ast.copy_location(ast.If(test, body, []), test)]
            body = [ast.copy_location(ast.For(loop.target, loop.iter, body, []), loop.target)]
        made: Any = quoted(f"def f(_first{', _other' if other else ''}): pass", node)[0]
        made.body = [*quoted(before, node), *body, *quoted(after, node)]
        name = "<genexpr>" if form is ast.GeneratorExp else "<comprehension>"
        lifted, captured = self._lifted(self._as_definition(made, made.args), name)
        given = [*map(load, captured), *map(self.visit, (first, *other))]
        return ast.copy_location(ast.Call(lifted, given, []), node)

    def visit_ListComp(self, node: Comprehension) -> ast.expr:
        return self._looped(node, type(node))

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_Call(self, node: ast.Call) -> Any:
        name, first, others = self._builtin(node), next(iter(node.args), None), node.args[1:]
        if name == "next" and isinstance(first, ast.Call) and self._builtin(first) in _ITERATORS:
            is_iter = self._builtin(first) == "iter" and len(first.args) == 1
            items = first.args[0] if is_iter else first
            first = quoted("(_each for _each in ITEMS)", first, ITEMS=items)[0].value  # type: ignore[attr-defined]
        if isinstance(first, ast.GeneratorExp) and name in _LOOPS and not node.keywords:
            usual: Any = {"sum": [ast.Constant(0)], "next": [load("_simkit_MISSING")]}.get(name, [])
            if len(others) <= len(usual):
                return self._looped(first, name, *(others or usual))
        self.at_once |= {word.value for word in node.keywords if word.arg == "key"}
        self.at_once |= set(node.args if isinstance(node.func, ast.Name) else ())
        self.generic_visit(node)
        if any(isinstance(argument, ast.Starred) for argument in node.args):
            node.args = [ast.Starred(_joined(node.args), ast.Load())]
        return node

    def visit_Tuple(self, node: ast.Tuple) -> Any:
        self.generic_visit(node)
        is_spread = any(isinstance(item, ast.Starred) for item in node.elts)
        return _joined(node.elts) if is_spread and isinstance(node.ctx, ast.Load) else node

    # ---- Inner functions.

    def visit_Lambda(self, node: ast.Lambda | ast.FunctionDef) -> ast.expr:
        arguments, itself = node.args, getattr(node, "name", "")
        if any(arguments.kw_defaults) or getattr(node, "decorator_list", None):
            raise Unsupported("this inner function is too fancy. Move it out.", line=node.lineno)
        defaults, fixed = arguments.defaults, []
        if not all(isinstance(default, ast.Constant) for default in defaults):
            count, fixed, defaults = len(defaults), list(map(self.visit, defaults)), []
            arguments.args = arguments.args[-count:] + arguments.args[:-count]
        lifted, captured = self._lifted(
            self._as_definition(node, arguments), itself or "<lambda>", itself
        )
        self.globals[lifted.id].__defaults__ = tuple(map(ast.literal_eval, defaults)) or None
        match node:
            case ast.Lambda(ast.arguments([], [one]), ast.Attribute(ast.Name(owner), attribute)):
                if owner == one.arg and not fixed:
                    reads(attribute)(self.globals[lifted.id])
        if node not in self.at_once:
            self._require_settled(node, captured)
        return ast.copy_location(_closure(lifted, [*map(load, captured), *fixed]), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> list[ast.stmt]:
        return quoted(f"{node.name} = ITEM", node, ITEM=self.visit_Lambda(node))

    def _require_settled(self, node: Any, captured: list[str]) -> None:
        """Python captures a variable, and machine code its value. So that must not change later."""
        scope = self.scopes[-1]
        is_named = isinstance(node, ast.FunctionDef) or any(
            isinstance(other, ast.Assign) and other.value is node for other in _own_nodes(scope)
        )
        loops = [
            o for o in _own_nodes(scope) if isinstance(o, ast.For | ast.While) and _holds(o, node)
        ]
        for name, place in _bindings(scope):
            if name in captured and not isinstance(place, ast.arg):
                is_later = (place.lineno, place.col_offset) > (node.lineno, node.col_offset)
                if is_later or not is_named and any(_holds(loop, place) for loop in loops):
                    what = (
                        f"this function uses {name}, which changes later. Pass it as an argument."
                    )
                    raise Unsupported(what, line=node.lineno)

    def visit_Nonlocal(self, node: ast.Nonlocal) -> None:
        raise Unsupported("it has `nonlocal`. Return the value instead.", line=node.lineno)

    # ---- Statements.

    def visit_Expr(self, node: ast.Expr) -> Any:
        callee = self.globals.get(getattr(getattr(node.value, "func", None), "id", ""))
        if (
            self._builtin(node.value) == "print"
        ):  # which is to blame, and not the text that it makes
            node.value.args = []  # type: ignore[attr-defined]
        return quoted("pass", node) if marks(callee).get("narration") else self.generic_visit(node)

    def visit_Raise(self, node: ast.Raise) -> list[ast.stmt]:
        return quoted("raise ValueError", node)

    def visit_Assert(self, node: ast.Assert) -> Any:
        node.msg = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node

    def visit_Match(self, node: ast.Match) -> list[ast.stmt]:
        self.generic_visit(node)
        return as_conditions(node, self.globals)

    # ---- A sort of which only an end is wanted.

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        if _is_end(node) and self._builtin(node.value) == "sorted":
            node.value.func = load("_simkit_ends")  # type: ignore[attr-defined]
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> Any:
        scope, name = self.scopes[-1], getattr(node.targets[0], "id", "")
        if name and len(node.targets) == 1 and self._builtin(node.value) == "sorted":
            ends = [n for n in _own_nodes(scope) if _is_end(n) and ast.unparse(n.value) == name]
            if len(ends) == len(_uses(scope, name)) - 1:
                node.value.func = load("_simkit_ends")  # type: ignore[attr-defined]
        self.generic_visit(node)
        return without_star(node)


def _closure(function: ast.expr, first: list[ast.expr]) -> ast.expr:
    return call("Bound", function, ast.Tuple(first, ast.Load())) if first else function


def _joined(items: Sequence[ast.expr]) -> ast.expr:
    """`(a, *b)` as `() + (a,) + tuple(b)`."""
    found: ast.expr = ast.Tuple([], ast.Load())
    for item in items:
        part = call("tuple", item.value) if isinstance(item, ast.Starred) else None
        found = ast.BinOp(found, ast.Add(), part or ast.Tuple([item], ast.Load()))
    return found
