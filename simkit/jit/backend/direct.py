"""The direct translation: a function's blocks are typed and lowered in one walk.

numba's pipeline runs some thirty passes over each function, for a language far larger than kernels
use. This takes numba's reading of the bytecode and its code for each operation, and nothing between.
It counts no references and explains no errors: such functions are left to the pipeline.
"""

from collections import Counter, defaultdict
from types import FunctionType
from typing import Any, NamedTuple

from llvmlite import ir as llvm
from numba import types
from numba.core import bytecode, interpreter, ir

from simkit.jit.backend.expressions import UNKNOWN, Expressions, NotDirect, Value, unified
from simkit.jit.backend.units import Unit

Scope = dict[str, Value]
LoopTypes = dict[tuple[int, str], Any]
"""By a loop's first block and a variable: the type that it needs there, or None if none will do."""


class _Edge(NamedTuple):
    """A way into a block: the LLVM block that it leaves, and the variables there."""

    source: Any
    scope: Scope


class _Reader(interpreter.Interpreter):
    def post_process(self, peepholes: Any, function: Any) -> Any:
        return function  # they rewrite `with`, lists and dicts, none of which is translated here


def translate(context: Any, function: FunctionType, takes: tuple[Any, ...], unit: Unit) -> None:
    """Fill the unit, or raise and leave it as it was."""
    if function.__code__.co_exceptiontable:
        raise NotDirect("it catches exceptions")
    identity = bytecode.FunctionIdentity.from_function(function)
    blocks = _Reader(identity).interpret(bytecode.ByteCode(identity)).blocks
    loop_types: LoopTypes = {}
    while True:
        walk = _Walk(context, blocks, takes, unit.name, loop_types)
        with context.push_code_library(walk):
            walk.run()
        if walk.loop_types == loop_types:
            break
        loop_types = walk.loop_types  # such as a sum that starts at 0, and has floats added
    gives, raises = walk.finish()
    unit.add_ir_module(walk.function.module)
    unit.signature, unit.symbol, unit.raises = gives(*takes), unit.name, raises
    for library in walk.libraries:
        unit.add_linking_library(library)


def _in_order(blocks: dict[int, Any]) -> list[int]:
    """Each block comes after all that lead to it, except by going round a loop."""
    seen, finished = set(), []

    def visit(label: int) -> None:
        seen.add(label)
        for target in sorted(blocks[label].terminator.get_targets(), reverse=True):
            if target not in seen:
                visit(target)
        finished.append(label)

    visit(min(blocks))
    return finished[::-1]


class _Walk:
    """One try at a function. To numba it is the library being built, which others are added to."""

    def __init__(
        self,
        context: Any,
        blocks: dict[int, Any],
        takes: tuple[Any, ...],
        name: str,
        loop_types: LoopTypes,
    ) -> None:
        self.context, self.blocks, self.takes = context, blocks, takes
        self.loop_types = dict(loop_types)
        # What it gives is not known yet, but that goes through a pointer, and all those are alike.
        kind = context.call_conv.get_function_type(types.none, takes)
        self.function = llvm.Function(context.create_module(name), kind, name)
        for pointer in self.function.args[:2]:
            pointer.add_attribute("noalias")
        self.builder = llvm.IRBuilder(self.function.append_basic_block())
        self.values = Expressions(context, self.builder)
        self.arguments = context.call_conv.decode_arguments(self.builder, takes, self.function)
        self.starts: dict[int, Any] = defaultdict(self.function.append_basic_block)
        self.edges: dict[int, list[_Edge]] = defaultdict(list)
        self.loops: dict[int, Scope] = {}
        self.returns: list[tuple[Any, Value]] = []
        self.libraries: list[Any] = []

    def add_linking_library(self, library: Any) -> None:
        self.libraries.append(library)

    def run(self) -> None:
        order = _in_order(self.blocks)
        loops = {
            target
            for place, label in enumerate(order)
            for target in self.blocks[label].terminator.get_targets()
            if target in order[: place + 1]
        }
        assigned = Counter(
            statement.target.name
            for block in self.blocks.values()
            for statement in block.find_insts(ir.Assign)
        )
        self.jump(order[0])
        for label in order:
            if not self.edges[label]:  # a constant condition has ruled it out
                continue
            self.values.scope = self.merged(label)
            if label in loops:
                self.open_loop(label, {name for name, times in assigned.items() if times > 1})
            for statement in self.blocks[label].body:
                self.do(statement)
        for label in self.loops:
            self.close_loop(label)

    def do(self, statement: Any) -> None:
        values = self.values
        match statement:
            case ir.Assign(value=ir.Arg(index=index)):
                values.scope[statement.target.name] = Value(
                    self.takes[index], self.arguments[index]
                )
            case ir.Assign():
                values.scope[statement.target.name] = values.evaluate(statement.value)
            case ir.SetAttr():
                owner, value = values[statement.target], values[statement.value]
                values.set_attribute(owner, statement.attr, value)
            case ir.SetItem():
                whole, index = values[statement.target], values[statement.index]
                values.set_item(whole, index, values[statement.value])
            case ir.Jump():
                self.jump(statement.target)
            case ir.Branch():
                self.branch(values[statement.cond], statement.truebr, statement.falsebr)
            case ir.Raise() if statement.exception:
                self.context.call_conv.return_user_exc(
                    self.builder, values[statement.exception].known
                )
            case ir.Return():
                self.returns.append((self.builder.block, values[statement.value]))
            case _:
                raise NotDirect(str(statement))

    def edge_to(self, label: int) -> Any:
        self.edges[label].append(_Edge(self.builder.block, self.values.scope))
        return self.starts[label]

    def jump(self, label: int) -> None:
        self.builder.branch(self.edge_to(label))

    def branch(self, condition: Value, if_true: int, if_false: int) -> None:
        if condition.known is not UNKNOWN or if_true == if_false:
            self.jump(if_true if condition.known else if_false)
        else:
            flag = self.values.cast(condition, types.boolean)
            self.builder.cbranch(flag, self.edge_to(if_true), self.edge_to(if_false))

    def merged(self, label: int) -> Scope:
        """Begin a block. It has the variables that every way into it has, if their types agree."""
        edges, scope = self.edges.pop(label), {}
        self.builder.position_at_end(self.starts[label])
        if len(edges) == 1:
            return dict(edges[0].scope)
        for name, first in edges[0].scope.items():
            found = [edge.scope[name] for edge in edges if name in edge.scope]
            if len(found) < len(edges):
                continue
            if all(value is first for value in found):
                scope[name] = first
            elif kind := _shared_type([value.kind for value in found]):
                scope[name] = self.phi(kind)
                for edge, value in zip(edges, found, strict=True):
                    self.add_incoming(scope[name], edge.source, value)
        return scope

    def open_loop(self, label: int, changing: set[str]) -> None:
        before, scope = self.builder.block, self.values.scope
        self.starts[label] = self.function.append_basic_block()
        self.builder.branch(self.starts[label])
        self.builder.position_at_end(self.starts[label])
        for name, value in list(scope.items()):
            if name not in changing or isinstance(value.kind, types.IteratorType):
                continue
            kind = self.loop_types.get((label, name), value.kind)
            if kind is None or value.kind is None or unified([kind, value.kind]) is None:
                del scope[name]
            else:
                scope[name] = self.phi(types.unliteral(unified([kind, value.kind])))
                self.add_incoming(scope[name], before, value)
        self.loops[label] = dict(scope)

    def close_loop(self, label: int) -> None:
        for edge in self.edges[label]:
            for name, first in self.loops[label].items():
                last = edge.scope.get(name)
                if getattr(first.code, "parent", None) is not self.starts[label]:
                    if last is not first:
                        raise NotDirect(f"{name} changes in a loop")
                    continue
                kind = last and _shared_type([first.kind, last.kind])
                if last and kind == first.kind:
                    self.add_incoming(first, edge.source, last)
                else:
                    self.loop_types[label, name] = kind

    def phi(self, kind: Any) -> Value:
        return Value(kind, self.builder.phi(self.context.get_value_type(kind)))

    def add_incoming(self, phi: Value, source: Any, value: Value) -> None:
        with self.builder.goto_block(source):
            phi.code.add_incoming(self.values.cast(value, phi.kind), source)

    def finish(self) -> tuple[Any, bool]:
        """Write the returns. This gives their type, and whether there is any other way out."""
        builder = self.builder
        raises = any(isinstance(block.terminator, llvm.Ret) for block in self.function.blocks)
        gives = _shared_type([value.kind for _, value in self.returns])
        if gives is None:
            raise NotDirect("it returns no one type")
        for block, value in self.returns:
            builder.position_at_end(block)
            if gives != types.none:
                result = self.context.get_return_value(
                    builder, gives, self.values.cast(value, gives)
                )
                builder.store(
                    result, builder.bitcast(self.function.args[0], result.type.as_pointer())
                )
            builder.ret(self.function.ftype.return_type(0))
        return gives, raises


def _shared_type(kinds: list[Any]) -> Any:
    """None unless the casts to it are plain enough to slip in at the end of a block."""
    kind = unified(kinds)
    plain = isinstance(kind, types.Number | types.Boolean | types.Array | types.BaseTuple)
    return kind if plain or len(set(kinds)) == 1 else None
