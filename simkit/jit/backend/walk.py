"""One try at translating a function: its blocks are typed and written out in a single walk.

A loop's variables start with the types that they have on the way in. If one comes round with a wider
type, such as a sum that starts at 0 and has floats added, the walk notes that and must be run again.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from llvmlite import ir as llvm
from numba import types
from numba.core import ir

from simkit.jit.backend import lists
from simkit.jit.backend.coder import STATUS, is_counted
from simkit.jit.backend.expressions import Expressions
from simkit.jit.backend.kinds import (
    FLAG,
    UNKNOWN,
    DeadEnd,
    ListType,
    Unsupported,
    Value,
    in_words,
    unified,
    within,
)
from simkit.jit.backend.reading import Reading
from simkit.jit.backend.statements import Scope, Statements

LoopTypes = dict[tuple[int, str], tuple[Any, bool]]
"""By a loop's first block and a variable: its type there, and whether it may have no value."""


class _Edge(NamedTuple):
    """A way into a block: an LLVM block with no end yet, and the variables there."""

    source: Any
    scope: Scope


class Walk(Statements):
    def __init__(
        self, c: Expressions, reading: Reading, takes: tuple[Any, ...], loop_types: LoopTypes
    ) -> None:
        codes = c.context.call_conv.decode_arguments(c.builder, takes, c.builder.function)
        super().__init__(c, reading, list(map(c.value, takes, codes)))
        self.takes = takes
        self.loop_types = dict(loop_types)
        self.refusal: Unsupported | None = None
        """The first thing that could not be translated. With wider types, it may be."""
        self.edges: dict[int, list[_Edge]] = defaultdict(list)
        self.loops: dict[int, tuple[Any, Scope]] = {}
        self.returns: list[tuple[Any, Value]] = []
        self.gives: Any = None

    def run(self) -> None:
        body = self.builder.append_basic_block()
        self.builder.branch(body)
        self.edges[self.reading.order[0]].append(_Edge(body, {}))
        for label in self.reading.order:
            if edges := self.edges.pop(label, None):  # else a constant condition has ruled it out
                self._attempt(label, self._block, label, edges)
        for label in self.loops:
            self._attempt(label, self._close_loop, label)
        if self.returns:
            self._attempt(self.reading.order[0], self._type_returns)

    def _attempt(self, label: int, work: Any, *given: Any) -> None:
        """Where it gives up, the LLVM block is left with no end, and `finish` makes that a failure."""
        self.c.at_line(self.reading.blocks[label].body[0].loc.line)
        try:
            work(*given)
        except DeadEnd:
            pass
        except Unsupported as refusal:
            self.refusal = self.refusal or refusal.placed(*self.c.place)

    def _block(self, label: int, edges: list[_Edge]) -> None:
        c, block = self.c, self.reading.blocks[label]
        if isinstance(block.terminator, ir.Raise):
            return
        self.scope = self._merged(label, edges)
        if label in self.reading.loops:
            self._open_loop(label)
        for place, statement in enumerate(block.body):
            c.site = c.site[0], label, place
            c.at_line(statement.loc.line)
            if statement is block.terminator:
                self._leave(statement)
            else:
                self.do(label, statement)

    def _leave(self, statement: Any) -> None:
        match statement:
            case ir.Jump():
                self.edges[statement.target].append(_Edge(self.builder.block, self.scope))
            case ir.Branch():
                self._branch(self.read(statement.cond), statement.truebr, statement.falsebr)
            case ir.Return():
                self.returns.append((self.builder.block, self.read(statement.value)))

    # ---- From block to block.

    def _branch(self, condition: Value, if_true: int, if_false: int) -> None:
        builder = self.builder
        if condition.known is not UNKNOWN:
            target = if_true if condition.known else if_false
            self.edges[target].append(_Edge(builder.block, self.scope))
            return
        ways = builder.append_basic_block(), builder.append_basic_block()
        builder.cbranch(condition.code, *ways)
        for target, way in zip((if_true, if_false), ways, strict=True):
            self.edges[target].append(_Edge(way, self.scope))

    def _merged(self, label: int, edges: list[_Edge]) -> Scope:
        """Begin a block, with the variables that it may read."""
        live = self.reading.live[label]
        if len(edges) == 1:
            self.builder.position_at_end(edges[0].source)
            return {name: value for name, value in edges[0].scope.items() if name in live}
        scope, joined = {}, {}
        for name in sorted(live):
            found = [edge.scope[name] for edge in edges if name in edge.scope]
            if len(found) == len(edges) and all(value is found[0] for value in found):
                scope[name] = found[0]
            elif found:
                unset = len(found) < len(edges) or any(v.is_set is not None for v in found)
                origins = {value.origin for value in found}
                origin = (
                    "numpy" if "numpy" in origins else origins.pop() if len(origins) == 1 else ""
                )
                joined[name] = _shared(name, [value.kind for value in found]), unset, origin
        start, phis = self._join(edges, joined)
        return scope | {name: self._settled(value) for name, value in phis.items()}

    def _join(
        self, edges: list[_Edge], kinds: dict[str, tuple[Any, bool, str]]
    ) -> tuple[Any, Scope]:
        """A new block that the edges lead to, with a variable of each of these types."""
        builder, phis = self.builder, {}
        start = builder.append_basic_block()
        builder.position_at_end(start)
        for name, (kind, unset, origin) in kinds.items():
            code = builder.phi(self.c.context.get_value_type(kind))
            phis[name] = Value(
                kind, code, origin=origin, is_set=builder.phi(FLAG) if unset else None
            )
        for edge in edges:
            self._enter(edge, start, phis)
        builder.position_at_end(start)
        return start, phis

    def _enter(self, edge: _Edge, start: Any, phis: Scope) -> None:
        c, builder, incoming = self.c, self.builder, []
        builder.position_at_end(edge.source)
        for name, phi in phis.items():
            value = edge.scope.get(name)
            incoming.append(
                (phi.code, c.cast(self.whole(value), phi.kind) if value else c.blank(phi.kind))
            )
            if phi.is_set is not None:
                incoming.append((phi.is_set, value and value.is_set or FLAG(value is not None)))
        for phi, code in incoming:
            phi.add_incoming(code, builder.block)
        builder.branch(start)

    def _settled(self, phi: Value) -> Value:
        return self.c.value(phi.kind, phi.code, phi.origin)._replace(is_set=phi.is_set)

    def _open_loop(self, label: int) -> None:
        kinds = {}
        for name in sorted(self.reading.loops[label] & self.reading.live[label]):
            value = self.scope.get(name)
            if value and value.kind is None:  # a cursor
                continue
            kind, unset = self.loop_types.get((label, name), (None, False))
            if found := [k for k in (value and types.unliteral(value.kind), kind) if k is not None]:
                unset = unset or value is None or value.is_set is not None
                kinds[name] = _shared(name, found), unset, ""
        self.loops[label] = _, phis = self._join([_Edge(self.builder.block, self.scope)], kinds)
        self.scope = self.scope | {name: self._settled(value) for name, value in phis.items()}
        self.c.hold(*phis.values(), borrowed=True)

    def _close_loop(self, label: int) -> None:
        (start, phis), edges = self.loops[label], self.edges[label]
        is_stable = True
        for name in sorted(self.reading.loops[label] & self.reading.live[label]):
            last = [edge.scope.get(name) for edge in edges] + [phis.get(name)]
            if not (found := [value for value in last if value and value.kind is not None]):
                continue
            kind = types.unliteral(_shared(name, [value.kind for value in reversed(found)]))
            unset = any(value is None or value.is_set is not None for value in last)
            phi = phis.get(name)
            if phi is None or (kind, unset) != (phi.kind, phi.is_set is not None):
                self.loop_types[label, name], is_stable = (kind, unset), False
        for edge in edges if is_stable else ():
            self._enter(edge, start, phis)

    # ---- Returning.

    def _type_returns(self) -> None:
        c, builder = self.c, self.builder
        self.gives = _shared("$result", [value.kind for _, value in self.returns])
        for place, (block, value) in enumerate(self.returns):
            builder.position_at_end(block)
            code = c.cast(value, self.gives)
            self.returns[place] = builder.block, Value(self.gives, code)

    def finish(self) -> bool:
        """End every block. This gives whether there is any way out but a return."""
        c, builder, function = self.c, self.builder, self.builder.function
        ending = [block for block, _ in self.returns]
        for block in function.blocks:
            if not block.is_terminated and block not in ending:
                llvm.IRBuilder(block).ret(STATUS(1))
        raises = any(isinstance(block.terminator, llvm.Ret) for block in function.blocks)
        passed = [part for kind in (*self.takes, self.gives) for part in within(kind)]
        marked = None
        if c.makes_lists and not any(isinstance(part, ListType) for part in passed):
            with builder.goto_entry_block():
                marked = lists.mark(c)
        for block, value in self.returns:
            builder.position_at_end(block)
            if c.context.enable_nrt and is_counted(self.gives):
                c.context.nrt.incref(builder, self.gives, value.code)
            for kind, cell in c.held:
                c.context.nrt.decref(builder, kind, builder.load(cell))
            if marked:
                lists.give_back(c, marked)
            if self.gives != types.none:
                result = c.context.get_return_value(builder, self.gives, value.code)
                builder.store(result, builder.bitcast(function.args[0], result.type.as_pointer()))
            builder.ret(STATUS(0))
        return raises


def _shared(name: str, kinds: list[Any]) -> Any:
    if (kind := unified(kinds)) is None:
        what = {"$result": "it returns"}.get(
            name, "it gives" if name[0] == "$" else f"{name} holds"
        )
        each = " and ".join(dict.fromkeys(map(in_words, kinds)))
        raise Unsupported(f"{what} both {each}. Keep to one type.")
    return kind
