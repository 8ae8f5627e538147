"""Machine code for whole records and arrays: making them on the stack, and copying them."""

from collections.abc import Iterator
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from simkit.jit.backend.layout import BYTE, WORD, RecordType, is_loose, place_of, type_of_field

_POINTER = BYTE.as_pointer()


def _on_stack(builder: Any, size: int) -> Any:
    words = cgutils.alloca_once(builder, ir.ArrayType(WORD, -(-size // 8)))
    return builder.bitcast(words, _POINTER)


def zeros_on_stack(builder: Any, size: int) -> Any:
    block = _on_stack(builder, size)
    cgutils.memset(builder, block, WORD(size), 0)
    return block


def loose_on_stack(builder: Any, record: RecordType) -> Any:
    fields = record.kind._fields.values()
    places = cgutils.alloca_once(builder, ir.ArrayType(_POINTER, len(fields)))
    for index, field in enumerate(fields):
        kind = type_of_field(field, record)
        if is_loose(kind):
            place = loose_on_stack(builder, kind)
        else:
            place = _on_stack(builder, field.end - field.offset)
        builder.store(place, cgutils.gep_inbounds(builder, places, 0, index))
    return builder.bitcast(places, _POINTER)


def _pieces(builder: Any, record: RecordType, base: Any) -> Iterator[tuple[int, Any, Any]]:
    """Each variable of a loose record: its offset in a whole one, its place, and its size."""
    for field in record.kind._fields.values():
        kind, place = type_of_field(field, record), place_of(builder, record, base, field)
        if is_loose(kind):
            for offset, inner, size in _pieces(builder, kind, place):
                yield field.offset + offset, inner, size
        else:
            yield field.offset, place, WORD(field.end - field.offset)


def _extent(context: Any, builder: Any, kind: Any, value: Any) -> tuple[Any, Any]:
    """Where a record or an array starts, and its size in bytes."""
    if isinstance(kind, RecordType):
        return value, WORD(kind.kind._size * (kind.count or 1))
    array = context.make_array(kind)(context, builder, value)
    return builder.bitcast(array.data, _POINTER), builder.mul(array.nitems, array.itemsize)


def clear(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    (kind,), (target,) = signature.args, arguments
    if is_loose(kind):
        for _, place, size in _pieces(builder, kind, target):
            cgutils.memset(builder, place, size, 0)
    else:
        cgutils.memset(builder, *_extent(context, builder, kind, target), 0)


def copy(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    (target_kind, source_kind), (target, source) = signature.args, arguments
    if is_loose(target_kind):
        for offset, place, size in _pieces(builder, target_kind, target):
            cgutils.raw_memmove(builder, place, builder.gep(source, [WORD(offset)]), size, 1)
    elif is_loose(source_kind):
        for offset, place, size in _pieces(builder, source_kind, source):
            cgutils.raw_memmove(builder, builder.gep(target, [WORD(offset)]), place, size, 1)
    else:
        to, room = _extent(context, builder, target_kind, target)
        start, size = _extent(context, builder, source_kind, source)
        least = builder.select(builder.icmp_signed("<", room, size), room, size)
        cgutils.raw_memmove(builder, to, start, least, 1)
