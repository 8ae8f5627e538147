"""Records: classes whose fields lie in one block of memory that Python and machine code share."""

import ctypes
import inspect
import math
import operator
import os
import struct
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Literal, Self, get_args, get_origin

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from simkit._names import unknown
from simkit.jit.wholes import Whole


class Array(np.ndarray[Any, Any]):
    """An array whose elements come out as Python numbers, so that small ones cannot overflow."""

    _holds: Any = int
    """The class of its whole numbers, such as `Card`."""

    def __array_finalize__(self, source: Any) -> None:
        if (holds := getattr(source, "_holds", int)) is not int:
            self._holds = holds

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, int) and type(index) is not bool and index >= 0 and self.ndim == 1:
            item = self.item(index)
        else:
            self._refuse_negative(index)
            item = super().__getitem__(index)
            item = item.item() if isinstance(item, np.generic) else item
        return item if self._holds is int or type(item) is not int else self._holds(item)

    def __iter__(self) -> Iterator[Any]:
        return (self[place] for place in range(len(self)))

    def __setitem__(self, index: Any, value: Any) -> None:
        self._refuse_negative(index)
        super().__setitem__(index, value)

    def _refuse_negative(self, index: Any) -> None:
        # Unchecked machine code does not count from the end, so the shipped rules must not either.
        for part in index if isinstance(index, tuple) else (index,):
            if isinstance(part, int) and part < 0 and self.flags.writeable and _is_strict():
                raise IndexError(f"index {part} is negative")

    def __repr__(self) -> str:
        # NumPy's own printing counts from the end.
        return repr(np.asarray(self)) if self._holds is int else str(self)

    def __str__(self) -> str:
        if self._holds is int or not self.ndim:
            return str(np.asarray(self))
        return f"[{', '.join(map(str, self))}]"

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array.item() if return_scalar else array.view(np.ndarray)


def _is_strict() -> bool:
    """Whether checks are on, and the code that has indexed an array is simkit's own."""
    is_ours = sys._getframe(3).f_globals.get("__name__", "").startswith("simkit.")
    return is_ours and bool(os.environ.get("SIMKIT_CHECK_BOUNDS"))


Ints = Annotated[Array, np.int64]
Bytes = Annotated[Array, np.int8]
Floats = Annotated[Array, np.float64]


def constant(values: ArrayLike, dtype: DTypeLike = np.int64, of: Any = int) -> Array:
    """A table that kernels can read. Its whole numbers come out as `of`, such as `Cards`."""
    table = np.array(values, dtype, order="C").view(Array)
    table._holds = of
    table.flags.writeable = False
    return table


@dataclass(frozen=True)
class Field:
    """`holds` is int, bool, float, a NumPy element type, a record class, or a tuple of words."""

    doc: str = ""
    shape: tuple[int, ...] = ()
    fixed: bool = False
    name: str = ""
    holds: Any = int
    offset: int = 0
    meaning: Any = None
    """The `Whole` that its numbers are, such as `Cards`, or None."""
    about: str = ""
    """What plain numbers stand for, such as "seat", if their type says."""

    @property
    def nested(self) -> bool:
        return isinstance(self.holds, type) and issubclass(self.holds, Record)

    @property
    def worded(self) -> bool:
        return isinstance(self.holds, tuple)

    @property
    def element(self) -> np.dtype[Any]:
        if self.worded:
            return np.dtype(f"U{max(map(len, self.holds))}")
        dtype: np.dtype[Any] = self.holds._dtype if self.nested else np.dtype(self.holds)
        return dtype

    @property
    def start(self) -> int:
        """A word is kept twice: its number for machine code, and then its text for NumPy."""
        return self.offset + 8 * self.worded

    @property
    def end(self) -> int:
        return self.start + self.element.itemsize * math.prod(self.shape)


def field(doc: str = "", fixed: bool = False, whole: bool = False) -> Any:
    """Declare a number, a flag or a record, and say what it means.

    Machine code never changes a `fixed` field, so the compiler may act on one test of it throughout.
    `whole` is accepted, and has no effect.
    """
    return Field(doc, fixed=fixed)


def array(shape: int | tuple[int, ...], doc: str = "") -> Any:
    """Declare an array, annotated `Ints`, `Bytes`, `Floats`, or as a `Sequence` of cards or records."""
    return Field(doc, shape if isinstance(shape, tuple) else (shape,))


def _typed(declared: Field, annotation: Any) -> Field:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return replace(declared, holds=arguments)
    if origin in (Sequence, list):
        return _typed(declared, arguments[0])
    if origin is Annotated and arguments[0] is int:
        return replace(declared, about=arguments[1])
    if origin is Annotated and arguments[0] is not Array:  # the class that it has as it runs
        return _typed(declared, arguments[1])
    if origin is Annotated:  # an array, its type of element, and perhaps their meaning
        return replace(declared, holds=arguments[1], meaning=next(iter(arguments[2:]), None))
    holds = annotation
    if isinstance(holds, type) and issubclass(holds, Whole):
        return replace(declared, holds=int, meaning=holds)
    return replace(declared, holds=holds._record() if hasattr(holds, "_record") else holds)


def _accessor(field: Field) -> property:
    offset, name = field.offset, field.name
    if field.shape or field.nested:

        def get(record: Record) -> Any:
            if name not in record.__dict__:
                record.__dict__[name] = _part(field, record._memory[offset : field.end])
            return record.__dict__[name]

        def refuse(record: Record, _: Any) -> None:
            advice = "set its fields" if field.nested else f"fill it, with .{name}[:] = ..."
            raise AttributeError(f"'{name}' cannot be replaced: {advice}")

        return property(get, refuse, doc=field.doc)

    codec = struct.Struct({bool: "?", float: "d"}.get(field.holds, "q"))
    read, words = codec.unpack_from, field.holds

    def put(record: Record, value: Any) -> None:
        if not record._memory.flags.writeable:
            raise AttributeError(f"'{name}' is read-only")
        if field.worded:
            record._memory[field.start : field.end].view(field.element)[0] = value
            value = words.index(value)
        record._memory.data[offset : offset + codec.size] = codec.pack(value)

    if field.worded:
        return property(lambda record: words[read(record._memory, offset)[0]], put, doc=field.doc)
    if meaning := field.meaning:
        beside = [operator.attrgetter(path) for path in meaning._beside]

        def meant(record: Record) -> Whole:
            value = meaning(read(record._memory.data, offset)[0])
            if beside:
                value._extras = tuple(int(get(record)) for get in beside)
            return value

        return property(meant, put, doc=field.doc)
    return property(lambda record: read(record._memory, offset)[0], put, doc=field.doc)


def _part(field: Field, memory: np.ndarray[Any, Any]) -> Any:
    if not field.nested:
        numbers = memory.view(field.element).reshape(field.shape).view(Array)
        numbers._holds = field.meaning or int
        return numbers
    if field.shape:
        return tuple(field.holds(row) for row in memory.reshape(field.shape[0], -1))
    return field.holds(memory)


class Record:
    """Subclass it with annotated fields, which start at zero.

    A subclass begins with the fields of its first base, in the same places. That is how a game's
    state can be handed to a strategy as a view, with no copy and with the rest out of reach.
    A bare annotation of such a field gives its numbers another meaning.
    """

    _fields: ClassVar[dict[str, Field]] = {}
    _dtype: ClassVar[np.dtype[Any]]
    _size: ClassVar[int] = 0

    def __init_subclass__(cls) -> None:
        bases = [base for base in cls.__bases__ if issubclass(base, Record)]
        fields = dict(bases[0]._fields)
        added = {n: f for base in bases[1:] for n, f in base._fields.items() if n not in fields}
        for name, annotation in inspect.get_annotations(cls, eval_str=True).items():
            declared = _typed(replace(cls.__dict__.get(name, Field()), name=name), annotation)
            if name in fields and declared.meaning and name not in cls.__dict__:
                fields[name] = replace(fields[name], meaning=declared.meaning)
            elif name in fields or name in added:
                raise TypeError(f"{cls.__name__} declares '{name}', which it already inherits")
            else:
                added[name] = declared
        end = bases[0]._size
        for name, new in added.items():
            fields[name] = replace(new, offset=end if new.holds is bool else -(-end // 8) * 8)
            end = fields[name].end
        for name, placed in fields.items():
            setattr(cls, name, _accessor(placed))
        cls._fields, cls._size = fields, max(8, -(-end // 8) * 8)
        cls._dtype = np.dtype(
            {
                "names": list(fields),
                "formats": [
                    (f.element, f.shape) if f.shape else f.element for f in fields.values()
                ],
                "offsets": [f.start for f in fields.values()],
                "itemsize": cls._size,
            }
        )

    def __init__(self, memory: np.ndarray[Any, Any] | None = None) -> None:
        self._memory = blank(self._size) if memory is None else memory

    @classmethod
    def _at(cls, address: int) -> Self:
        return cls(memory_at(address, cls._size))

    @classmethod
    def _frozen(cls, source: "Record") -> Self:
        """A read-only copy of as much of `source` as this class describes."""
        return cls(np.frombuffer(source._memory[: cls._size].tobytes(), np.uint8))

    @property
    def _address(self) -> int:
        return self._memory.ctypes.data

    def _missing(self, name: str) -> Any:
        raise AttributeError(unknown("field", name, self._fields))

    locals()["__getattr__"] = _missing  # assigned this way so that mypy still catches misspellings

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._fields)
        return f"{type(self).__name__}({values})"


def blank(size: int) -> np.ndarray[Any, Any]:
    """Zeroed bytes on cache lines of their own: threads that share a line run at half speed."""
    block = np.zeros(size + 256, np.uint8)
    start = -block.ctypes.data % 128
    return block[start : start + size]


def memory_at(address: int, size: int) -> np.ndarray[Any, Any]:
    return np.frombuffer(memoryview((ctypes.c_uint8 * size).from_address(address)), np.uint8)
