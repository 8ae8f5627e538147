"""Machine code for whole records and arrays: making them on the stack, and copying them."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils

from simkit.jit.backend.kinds import BYTE, WORD
from simkit.jit.backend.layout import RecordType

_POINTER = BYTE.as_pointer()


def zeros_on_stack(builder: Any, size: int) -> Any:
    # Not `alloca_once`, which stores a zero array: LLVM splits that into a store for each word, and
    # then takes time that grows with the square of their number.
    with builder.goto_entry_block():
        words = builder.alloca(ir.ArrayType(WORD, -(-size // 8)))
    block = builder.bitcast(words, _POINTER)
    cgutils.memset(builder, block, WORD(size), 0)
    return block


def _extent(context: Any, builder: Any, kind: Any, value: Any) -> tuple[Any, Any]:
    """Where a record or an array starts, and its size in bytes."""
    if isinstance(kind, RecordType):
        return value, WORD(kind.kind._size * (kind.count or 1))
    model = context.data_model_manager[kind]
    data, count, size = (model.get(builder, value, part) for part in ("data", "nitems", "itemsize"))
    return builder.bitcast(data, _POINTER), builder.mul(count, size)


def clear(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    (kind,), (target,) = signature.args, arguments
    cgutils.memset(builder, *_extent(context, builder, kind, target), 0)


def copy(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    (target_kind, source_kind), (target, source) = signature.args, arguments
    to, room = _extent(context, builder, target_kind, target)
    start, size = _extent(context, builder, source_kind, source)
    least = builder.select(builder.icmp_signed("<", room, size), room, size)
    cgutils.raw_memmove(builder, to, start, least, 1)
