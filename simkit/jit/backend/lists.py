"""Lists, in an arena that starts on the stack. Making one only moves a pointer.

A function gives back what it took, unless a list can leave it. Every function finds the arena through
its second argument, behind the cell that numba keeps for an exception.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from simkit.jit import faults
from simkit.jit.backend import layout
from simkit.jit.backend.coder import Coder, is_counted
from simkit.jit.backend.kinds import (
    BYTE,
    INT,
    WORD,
    DeadEnd,
    ListType,
    Unsupported,
    Value,
    make_room,
    up_to_date,
)

POINTER = BYTE.as_pointer()
TOP, LIMIT, HEAP = 1, 2, 3
"""Places in the entry's frame."""
ON_THE_STACK, ON_THE_HEAP = 2**14, 2**26
"""Bytes. The heap is asked once, and only by a call that has used up the stack."""
_SIZE, _ROOM, _DATA = range(3)
_FIRST_ROOM = 16


def _frame_cell(builder: Any, frame: Any, place: int) -> Any:
    return builder.gep(builder.bitcast(frame, POINTER.as_pointer()), [WORD(place)], True)


@contextlib.contextmanager
def arena(builder: Any, is_needed: bool) -> Iterator[Any]:
    """The frame of an entry point, for the call that is made meanwhile."""
    frame = builder.alloca(POINTER, HEAP + 1)
    if is_needed:
        start = builder.bitcast(builder.alloca(WORD, ON_THE_STACK // 8), POINTER)
        first = {TOP: start, LIMIT: builder.gep(start, [WORD(ON_THE_STACK)]), HEAP: POINTER(None)}
        for place, pointer in first.items():
            builder.store(pointer, _frame_cell(builder, frame, place))
    yield frame
    if is_needed:
        heap = builder.load(_frame_cell(builder, frame, HEAP))
        with cgutils.if_unlikely(builder, cgutils.is_not_null(builder, heap)):
            kind = ir.FunctionType(ir.VoidType(), [POINTER])
            builder.call(cgutils.get_or_insert_function(builder.module, kind, "free"), [heap])


def _read(c: Coder, place: int) -> Any:
    cell = _frame_cell(c.builder, c.builder.function.args[1], place)
    return layout.tagged(c.builder, c.builder.load(cell), "arena")


def _write(c: Coder, place: int, pointer: Any) -> None:
    cell = _frame_cell(c.builder, c.builder.function.args[1], place)
    layout.tagged(c.builder, c.builder.store(pointer, cell), "arena")


def mark(c: Coder) -> tuple[Any, Any]:
    return _read(c, TOP), _read(c, LIMIT)


def give_back(c: Coder, marked: tuple[Any, Any]) -> None:
    _write(c, TOP, marked[0])
    _write(c, LIMIT, marked[1])


def take(c: Coder, size: Any) -> Any:
    builder, c.makes_lists = c.builder, True

    def is_short() -> Any:
        left = builder.sub(*[builder.ptrtoint(_read(c, end), WORD) for end in (LIMIT, TOP)])
        return builder.icmp_unsigned("<", left, size)

    with cgutils.if_unlikely(builder, is_short()):
        with builder.if_then(cgutils.is_null(builder, _read(c, HEAP))):
            kind = ir.FunctionType(POINTER, [WORD])
            malloc = cgutils.get_or_insert_function(builder.module, kind, "malloc")
            _write(c, HEAP, builder.call(malloc, [WORD(ON_THE_HEAP)]))
        heap = _read(c, HEAP)
        limit = builder.gep(heap, [WORD(ON_THE_HEAP)])
        c.require(cgutils.is_not_null(builder, heap), faults.FULL)
        c.require(builder.icmp_unsigned("!=", limit, _read(c, LIMIT)), faults.FULL)
        give_back(c, (heap, limit))
        c.require(builder.not_(is_short()), faults.FULL)
    start = _read(c, TOP)
    _write(c, TOP, c.offset(start, size))
    return start


def _get(c: Coder, items: Any, place: int) -> Any:
    kind = types.voidptr if place == _DATA else INT
    return layout.load(c, kind, c.offset(items, WORD(8 * place)), f"list {place}")


def _set(c: Coder, items: Any, place: int, code: Any) -> None:
    kind = types.voidptr if place == _DATA else INT
    layout.store(c, kind, c.offset(items, WORD(8 * place)), f"list {place}", code)


def _width(c: Coder, kind: ListType) -> int:
    if kind.element is None:
        return 0
    if is_counted(kind.element):
        raise Unsupported("it keeps NumPy arrays in a list or a dict. Use one array, with rows.")
    return -(-c.context.get_abi_sizeof(c.context.get_data_type(kind.element)) // 8) * 8


def new(c: Coder, number: int = 0) -> Value:
    """An empty list. `number` tells apart those that one expression makes."""
    return new_like(c, up_to_date(ListType((*c.site, number), None)))


def new_like(c: Coder, kind: ListType) -> Value:
    items = take(c, WORD(24 + _FIRST_ROOM * _width(c, kind)))
    _set(c, items, _SIZE, WORD(0))
    _set(c, items, _ROOM, WORD(_FIRST_ROOM))
    _set(c, items, _DATA, c.offset(items, WORD(24)))
    return Value(kind, items)


def size(c: Coder, items: Value) -> Value:
    return c.constant(0) if items.kind.element is None else Value(INT, _get(c, items.code, _SIZE))


def _cell(c: Coder, items: Value, place: Any) -> Any:
    if items.kind.element is None:
        raise DeadEnd
    return c.offset(_get(c, items.code, _DATA), c.builder.mul(place, WORD(_width(c, items.kind))))


def position(c: Coder, index: Value, count: Any) -> Any:
    """An index as a place from the start. Unlike an array's, it is always checked."""
    builder, place = c.builder, c.word(index)
    from_end = builder.icmp_signed("<", place, WORD(0))
    place = builder.select(from_end, builder.add(place, count), place)
    c.require(builder.icmp_unsigned("<", place, count))
    return place


def at(c: Coder, items: Value, place: Any) -> Value:
    """An item that is known to be there."""
    cell, kind = _cell(c, items, place), items.kind.element
    return c.value(kind, layout.load(c, kind, cell, "list item"))


def get(c: Coder, items: Value, index: Value) -> Value:
    return at(c, items, position(c, index, size(c, items).code))


def put_at(c: Coder, items: Value, place: Any, item: Value) -> Value:
    make_room(items.kind, item.kind)
    code = c.cast(item, items.kind.element)
    layout.store(c, items.kind.element, _cell(c, items, place), "list item", code)
    return c.constant(None)


def put(c: Coder, items: Value, index: Value, item: Value) -> None:
    put_at(c, items, position(c, index, size(c, items).code), item)


def append(c: Coder, items: Value, item: Value, wanted: Value | None = None) -> Value:
    """With `wanted`, the item stays only if that is true, and no branch is taken to decide."""
    make_room(items.kind, item.kind)
    builder, count, width = c.builder, size(c, items).code, WORD(_width(c, items.kind))
    with cgutils.if_unlikely(builder, builder.icmp_signed("==", count, _get(c, items.code, _ROOM))):
        room = builder.mul(count, WORD(2))
        data = take(c, builder.mul(room, width))
        cgutils.raw_memcpy(builder, data, _get(c, items.code, _DATA), builder.mul(count, width), 1)
        _set(c, items.code, _DATA, data)
        _set(c, items.code, _ROOM, room)
    put_at(c, items, count, item)
    step = WORD(1) if wanted is None else c.word(c.truth(wanted))
    _set(c, items.code, _SIZE, builder.add(count, step, flags=["nsw"]))
    return c.constant(None)


def shorten(c: Coder, items: Value, count: Value) -> Value:
    _set(c, items.code, _SIZE, c.word(count))
    return c.constant(None)


def zeros(c: Coder, count: Value) -> Value:
    """A small array of int32, which lasts as a list does."""
    kind, block = layout.ArrayType(types.int32, 1, True), take(c, WORD(4 * count.known))
    cgutils.memset(c.builder, block, WORD(4 * count.known), 0)
    return Value(kind, layout.make_array(c.context, c.builder, kind, block, [count.known]))


def as_array(c: Coder, items: Value) -> Value:
    """A list of numbers, for NumPy to read."""
    element = c.plain(Value(items.kind.element, c.blank(items.kind.element))).kind
    if _width(c, items.kind) != c.context.get_abi_sizeof(c.context.get_data_type(element)):
        raise TypeError(items.kind)
    kind, data = types.Array(element, 1, "C", readonly=True), _get(c, items.code, _DATA)
    return Value(kind, layout.make_array(c.context, c.builder, kind, data, [size(c, items).code]))
