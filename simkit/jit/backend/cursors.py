"""A loop's place in whatever it loops over."""

from collections.abc import Iterable
from typing import Any

from llvmlite import ir
from numba import types

from simkit.jit.backend import compounds, finite, lists
from simkit.jit.backend.coder import Coder
from simkit.jit.backend.kinds import (
    FLAG,
    INT,
    UNKNOWN,
    WORD,
    Compound,
    ListType,
    OneOf,
    Unsupported,
    Value,
    in_words,
    is_bits,
    is_whole,
)
from simkit.jit.backend.layout import RecordType


class Cursor:
    harmless = False
    """Whether `take` may be run when there is no more, which saves a branch."""

    def more(self, c: Coder) -> Any:
        raise NotImplementedError

    def take(self, c: Coder) -> Value:
        raise NotImplementedError

    def advance(self, c: Coder) -> tuple[Value, Value]:
        """The next item, and whether there is one."""
        builder, more = c.builder, self.more(c)
        if isinstance(more, ir.Constant) and not more.constant:
            return c.constant(None), c.constant(False)
        if self.harmless:
            return self.take(c), Value(types.boolean, more)
        before = builder.block
        with builder.if_then(more):
            item = self.take(c)
            after = builder.block
        code = builder.phi(item.code.type)
        code.add_incoming(item.code, after)
        code.add_incoming(item.code.type(ir.Undefined), before)
        return c.value(item.kind, code, item.origin), Value(types.boolean, more)


class _Counting(Cursor):
    harmless = True

    def __init__(self, c: Coder, start: Any, stop: Any, step: Any) -> None:
        self.next, self.stop, self.step = c.cell(start), stop, step

    def more(self, c: Coder) -> Any:
        builder = c.builder
        number = builder.load(self.next)
        if isinstance(self.step, ir.Constant):
            return builder.icmp_signed("<" if self.step.constant > 0 else ">", number, self.stop)
        rising = builder.icmp_signed(">", self.step, WORD(0))
        return builder.select(rising, *[builder.icmp_signed(s, number, self.stop) for s in "<>"])

    def take(self, c: Coder) -> Value:
        number = c.builder.load(self.next)
        c.builder.store(c.builder.add(number, self.step, flags=["nsw"]), self.next)
        return Value(INT, number)


class _OverBits(Cursor):
    harmless = True

    def __init__(self, c: Coder, bits: Value) -> None:
        self.left = c.cell(c.builder.and_(c.word(bits), WORD(2**63 - 1)))
        self.member = bits.kind.cls._member

    def more(self, c: Coder) -> Any:
        return c.builder.icmp_signed("!=", c.builder.load(self.left), WORD(0))

    def take(self, c: Coder) -> Value:
        builder = c.builder
        left = builder.load(self.left)
        builder.store(builder.and_(left, builder.sub(left, WORD(1))), self.left)
        number = builder.cttz(left, FLAG(0))
        return Value(INT, number) if self.member is int else c.whole(self.member, number)


class _ByPlace(Cursor):
    """Like Python's own, it asks for the length afresh each time."""

    def __init__(self, c: Coder, whole: Value) -> None:
        self.whole, self.places = whole, _Counting(c, WORD(0), None, WORD(1))

    def more(self, c: Coder) -> Any:
        size = c.run(len, self.whole)
        self.places.stop = size.code
        return FLAG(0) if size.known == 0 else self.places.more(c)

    def take(self, c: Coder) -> Value:
        place = self.places.take(c)
        if isinstance(self.whole.kind, ListType):
            return lists.at(c, self.whole, place.code)
        return c.item(self.whole, place)


class _Together(Cursor):
    def __init__(self, cursors: list[Cursor]) -> None:
        self.cursors = cursors

    def more(self, c: Coder) -> Any:
        more = FLAG(1)
        for cursor in self.cursors:
            own = cursor.more(c)
            if isinstance(own, ir.Constant) and not own.constant:
                return own
            more = c.builder.and_(more, own)
        return more

    def take(self, c: Coder) -> Value:
        return c.tuple_of([cursor.take(c) for cursor in self.cursors])


def over(c: Coder, whole: Value) -> Cursor:
    whole = c.certain(whole)
    kind = whole.kind
    if is_bits(kind):
        return over(c, c.run(kind.cls._listed, whole)) if kind.cls._listed else _OverBits(c, whole)
    if isinstance(kind, Compound):
        if kind.cls is compounds.Range:
            return _Counting(c, *[part.code for part in c.parts(whole)])
        if kind.cls is compounds.Zip:
            return _Together([over(c, part) for part in c.parts(whole)])
        if hasattr(kind.cls, "in_order"):
            return over(c, c.run(kind.cls.in_order, whole))
    if isinstance(kind, OneOf) and all(isinstance(case, Iterable) for case in kind.values):
        if whole.known is not UNKNOWN and iter(whole.known) is whole.known:
            raise Unsupported("it loops over a global iterator, which runs out. Make it a list.")
        return _ByPlace(c, finite.tabulated(c, list, whole))
    is_row = isinstance(kind, RecordType) and kind.count
    if is_row or isinstance(kind, ListType | types.BaseTuple | types.Array):
        return _ByPlace(c, whole)
    raise Unsupported(not_a_collection("loops over", kind))


def not_a_collection(doing: str, kind: Any) -> str:
    if kind == INT or is_whole(kind) and isinstance(kind, types.Integer):
        return f"it {doing} a plain number. If that is a set of cards, write Cards(...) of it."
    return f"it {doing} {in_words(kind)}."
