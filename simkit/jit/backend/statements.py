"""The statements within a block: each takes its values from variables, and puts its result in one."""

import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from numba import types
from numba.core import ir

from simkit.jit import faults
from simkit.jit.backend import arithmetic, compounds, cursors, lists
from simkit.jit.backend.kinds import UNKNOWN, DeadEnd, Unsupported, Value, in_words
from simkit.jit.backend.reading import Reading

if TYPE_CHECKING:
    from simkit.jit.backend.expressions import Expressions

Scope = dict[str, Value]
_ONE_SHOT = "iterator"
_LAZY = {"zip", "enumerate", "reversed", "map", "filter"}
_LAZY |= {"combinations", "product", "chain", "pairwise"}


class Statements:
    def __init__(self, c: "Expressions", reading: Reading, given: Sequence[Value]) -> None:
        self.c, self.builder, self.reading, self.given = c, c.builder, reading, given
        self.scope: Scope = {}

    def in_place(self) -> Value:
        """What a function of one block gives, written into its caller."""
        c, ((label, block),) = self.c, self.reading.blocks.items()
        outer, c.takes_notes = (c.site, c.takes_notes), False
        try:
            for place, statement in enumerate(block.body[:-1]):
                c.site = (*outer[0], place)
                self.do(label, statement)
            return self.read(block.terminator.value)
        finally:
            c.site, c.takes_notes = outer

    def do(self, label: int, statement: Any) -> None:
        c, read = self.c, self.read
        match statement:
            case ir.Assign(target=target):
                value = self.scope[target.name] = self._evaluate(statement.value)
                if value.origin == _ONE_SHOT and c.line and not target.is_temp:
                    if not self.reading.is_read_once_in(label, target.name):
                        raise Unsupported(
                            f"{target.name} can be looped over only once. Put list(...) round it."
                        )
            case ir.SetAttr():
                c.set_attribute(read(statement.target), statement.attr, read(statement.value))
            case ir.SetItem():
                c.set_item(read(statement.target), read(statement.index), read(statement.value))
            case ir.DelItem():
                c.delete_item(read(statement.target), read(statement.index))
            case ir.Del():
                self.scope.pop(statement.value, None)
            case _:
                raise Unsupported("this statement has no machine code.")

    def _low_bits(self, variable: Any) -> Value:
        """A variable's value, which may have overflowed."""
        if (value := self.scope.get(variable.name)) is None:
            raise DeadEnd
        if value.is_set is None:
            return value
        self.c.require(value.is_set)
        return value._replace(is_set=None)

    def read(self, variable: Any) -> Value:
        return self.whole(self._low_bits(variable))

    def whole(self, value: Value) -> Value:
        if value.overflow is None:
            return value
        self.c.require(self.builder.not_(value.overflow), faults.LARGE)
        return value._replace(overflow=None)

    def _evaluate(self, node: Any) -> Value:
        c, read = self.c, self.read
        if isinstance(node, ir.Var):
            return self._low_bits(node)
        if isinstance(node, ir.Arg):
            return self.given[node.index]
        if not isinstance(node, ir.Expr):
            if node.value is ir.UNDEFINED:
                raise DeadEnd
            return c.constant(node.value)
        match node.op:
            case "binop" | "inplace_binop":
                return self._binary(node)
            case "unary" if node.fn is operator.invert:
                number = self._low_bits(node.value)
                return c.operation(node.fn, number)._replace(overflow=number.overflow)
            case "unary":
                return c.operation(node.fn, read(node.value))
            case "getattr":
                return c.attribute(read(node.value), node.attr)
            case "getitem":
                return c.item(read(node.value), read(node.index))
            case "static_getitem":
                return c.item(read(node.value), c.constant(node.index))
            case "call" if node.varkwarg is None:
                return self._call(node)
            case "exhaust_iter":
                return c.unpacked(read(node.value), node.count)
            case "getiter":
                return Value(None, cursors.over(c, read(node.value)))
            case "iternext":
                return Value(None, parts=read(node.value).code.advance(c))
            case "pair_first" | "pair_second":
                return c.parts(read(node.value))[node.op == "pair_second"]
            case "cast":
                return read(node.value)
            case "null":
                return c.constant(None)
            case "build_tuple" | "build_list" | "build_set" | "build_map":
                return self._built(node.op, node.items)
        raise Unsupported("this expression has no machine code.")

    def _binary(self, node: Any) -> Value:
        c, given = self.c, (self._low_bits(node.lhs), self._low_bits(node.rhs))
        plain = node.fn if node.op == "binop" else node.immutable_fn
        if found := arithmetic.in_low_bits(c, plain, *given):
            return found
        if node.op == "binop":
            return c.operation(plain, *map(self.whole, given))
        return c.in_place(node.fn, plain, *map(self.whole, given))

    def _call(self, node: Any) -> Value:
        callee, given = self.read(node.func), [self.read(variable) for variable in node.args]
        if node.vararg is not None:
            if not isinstance((rest := self.read(node.vararg)).kind, types.BaseTuple):
                raise Unsupported(f"it has * before {in_words(rest.kind)}. Pass that as it is.")
            given += self.c.parts(rest)
        found = self.c.call(callee, given, {name: self.read(value) for name, value in node.kws})
        name = getattr(callee.known, "__name__", "")
        is_lazy = name == "<genexpr>" or isinstance(callee.known, type) and name in _LAZY
        return found._replace(origin=_ONE_SHOT) if is_lazy else found

    def _built(self, kind: str, items: list[Any]) -> Value:
        c = self.c
        if kind == "build_map":
            made = c.run(dict)
            for key, value in items:
                c.set_item(made, self.read(key), self.read(value))
            return made
        values = [self.read(item) for item in items]
        if kind == "build_tuple":
            whole = c.tuple_of(values)
            return whole if whole.known is UNKNOWN else c.constant(whole.known)
        made = lists.new(c) if kind == "build_list" else c.run(set)
        for value in values:
            if kind == "build_list":
                lists.append(c, made, value)
            else:
                c.run(compounds.Set.add, made, value)
        return made
