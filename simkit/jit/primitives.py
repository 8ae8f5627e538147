"""Operations that are single instructions in machine code, each with its meaning in Python."""

import ctypes
import math
import operator
from typing import Any, TypeVar

import numpy as np

from simkit.jit.marks import primitive
from simkit.jit.records import Array, Record, memory_at

R = TypeVar("R", bound=Record)
T = TypeVar("T")
_WORD = 2**64


def _signed(value: int) -> int:
    return (value + 2**63) % _WORD - 2**63


# ---- Bits. A word is an int64; these read it as unsigned where that matters.


@primitive
def count_bits(word: int) -> int:
    return (int(word) % _WORD).bit_count()


@primitive
def lowest_bit(word: int) -> int:
    """The place of the lowest set bit, or 64 if there is none."""
    return (int(word) & -int(word)).bit_length() - 1 if word else 64


@primitive
def highest_bit(word: int) -> int:
    """The place of the highest set bit, or -1 if there is none."""
    return (int(word) % _WORD).bit_length() - 1


@primitive
def deposit(bits: int, mask: int) -> int:
    """The lowest of `bits`, put in turn where `mask` has its own. Ask `can_deposit` first."""
    places = [place for place in range(64) if int(mask) >> place & 1]
    return _signed(sum((int(bits) >> n & 1) << place for n, place in enumerate(places)))


@primitive
def can_deposit() -> bool:
    """Whether the processor has `deposit` as one quick instruction."""
    return False


@primitive
def shift_right(word: int, places: int) -> int:
    return _signed(int(word) % _WORD >> places)


@primitive
def wrapping_add(a: int, b: int) -> int:
    return _signed(int(a) + int(b))


@primitive
def wrapping_multiply(a: int, b: int) -> int:
    return _signed(int(a) * int(b))


@primitive
def high_product(a: int, b: int) -> int:
    """The upper word of the 128-bit product."""
    return _signed((int(a) % _WORD) * (int(b) % _WORD) >> 64)


@primitive
def unsigned_less(a: int, b: int) -> bool:
    return int(a) % _WORD < int(b) % _WORD


@primitive
def unsigned_remainder(a: int, b: int) -> int:
    return _signed(int(a) % _WORD % (int(b) % _WORD))


@primitive
def quarters_met(words: Array, word: int) -> int:
    """Four bits for each of one to eight words: which 16-bit quarters share a bit with `word`."""
    shared = (np.asarray(words) & word).view(np.uint16) != 0
    return int.from_bytes(np.packbits(shared, bitorder="little").tobytes(), "little")


# ---- Hints.


@primitive
def checking() -> bool:
    """Whether to look for misuse: true in Python and in `checked` code, and otherwise false."""
    return True


@primitive
def select(condition: object, if_true: T, if_false: T) -> T:
    """One of two numbers without a branch, for a condition that the processor cannot predict."""
    return if_true if condition else if_false


@primitive
def rarely(condition: object) -> bool:
    """The condition, with a hint that it is almost always false."""
    return bool(condition)


@primitive
def typed(kind: Any, number: Any) -> Any:
    """A number as a `Whole` of this class. An array, as a batch function has, stays as it is."""
    return number if isinstance(number, np.ndarray) else kind(number)


# ---- Memory.


def _bytes(target: Record | np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
    if isinstance(target, Record):
        return target._memory
    return np.asarray(target).reshape(-1).view(np.uint8)


@primitive
def clear(target: Record | np.ndarray[Any, Any]) -> None:
    """Set a record or a contiguous array to zero."""
    _bytes(target)[:] = 0


@primitive
def copy(target: Record | np.ndarray[Any, Any], source: Record | np.ndarray[Any, Any]) -> None:
    """Copy as much of a record, or of a contiguous array of the same type, as both have room for."""
    size = min(len(_bytes(target)), len(_bytes(source)))
    _bytes(target)[:size] = _bytes(source)[:size]


@primitive
def scratch(kind: type[R]) -> R:
    """A zeroed record on the stack. It lasts until the calling function returns: never return it."""
    return kind()


@primitive
def scratch_ints(size: int) -> Array:
    """Like `scratch`, for an array. The size must be written as a number or a global constant."""
    return np.zeros(size, np.int64).view(Array)


@primitive
def record_at(kind: type[R], address: int, index: int) -> R:
    """One of the records that lie in a row at an address."""
    return kind._at(address + index * kind._size)


@primitive
def read_only(kind: type[R], record: Record) -> R:
    """The start of a record, as one of its base classes, and not to be written."""
    return kind._frozen(record)


@primitive
def address_of(record: Record) -> int:
    return record._address


@primitive
def array_at(like: np.ndarray[Any, Any], address: int, shape: Any) -> Array:
    """The array at an address, with the type and dimensions of `like`, which is a global.

    It can be written only if `like` can. `shape` is a number or an array of numbers.
    """
    sizes = [shape] if np.ndim(shape) == 0 else [shape[axis] for axis in range(like.ndim)]
    found = memory_at(address, math.prod(sizes) * like.itemsize).view(like.dtype).reshape(sizes)
    found.flags.writeable = like.flags.writeable
    return found.view(Array)


@primitive
def copy_bytes(target: int, source: int, size: int) -> None:
    ctypes.memmove(target, source, size)


# ---- Calls between separately compiled functions.


@primitive
def call(address: int, *arguments: Record | int) -> int:
    """Call a `Compiled` by its address. It returns FAILED if it raises."""
    words = [a._address if isinstance(a, Record) else a for a in arguments]
    return int(ctypes.CFUNCTYPE(*[ctypes.c_int64] * (1 + len(words)))(address)(*words))


@primitive
def whole_number(value: Any) -> int:
    """An integer or a flag as an integer. Anything else is an error, and is never rounded."""
    return int(value) if isinstance(value, np.bool_) else operator.index(value)
