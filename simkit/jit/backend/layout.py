"""Reading and writing records and arrays."""

import functools
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.core.datamodel import models
from numba.extending import lower_builtin, register_model

from simkit._names import unknown
from simkit.jit import faults
from simkit.jit.backend.kinds import (
    BOOL,
    BYTE,
    INT,
    WORD,
    OneOf,
    Unsupported,
    Value,
    in_words,
    is_whole,
)
from simkit.jit.backend.units import table_unit
from simkit.jit.fingerprint import methods_of
from simkit.jit.records import Array, Field, Record

if TYPE_CHECKING:
    from simkit.jit.backend.coder import Coder

_LARGEST_COPIED = 10**6
"""Bytes. numba points at a larger table, and code that does so cannot be cached."""


class RecordType(types.Type):
    """A pointer to a record, or with `count` to a row of them.

    A record is `settled` unless it is made on the stack, where even fixed fields have to be filled.
    """

    def __init__(
        self,
        kind: type[Record],
        writable: bool = True,
        count: int | None = None,
        settled: bool = True,
    ) -> None:
        self.kind, self.writable, self.count = kind, writable, count
        self.settled = settled
        super().__init__(f"{kind.__name__}{'' if count is None else '[]'}")

    @property
    def key(self) -> object:
        return self.kind, self.writable, self.count, self.settled


class RecordClassType(types.Dummy):
    def __init__(self, kind: type[Record]) -> None:
        self.kind = kind
        super().__init__(f"class {kind.__name__}{id(kind)}")


class ArrayType(types.Array):
    """An array whose memory lasts. Its elements come out as `holds`, or with None as NumPy's own."""

    def __init__(
        self, dtype: Any, ndim: int, writable: bool, holds: Any = int, layout: str = "C"
    ) -> None:
        self.holds = holds
        name = f"{'' if writable else 'read-only '}{ndim}-d array of {dtype}"
        super().__init__(dtype, ndim, layout, readonly=not writable, name=name)

    @property
    def key(self) -> object:
        return self.dtype, self.ndim, self.layout, self.mutable, self.holds

    @property
    def plain(self) -> Any:
        return types.Array(self.dtype, self.ndim, self.layout, readonly=not self.mutable)

    def unify(self, context: Any, other: Any) -> Any:
        shared = self.plain.unify(context, getattr(other, "plain", other))
        if shared is None or not isinstance(other, ArrayType):
            return shared
        holds = {self.holds, other.holds}
        return like(shared, self.holds if len(holds) == 1 else None if None in holds else int)


class LikeType(types.Dummy):
    """An empty global array that stands for its type, as the first argument of `array_at`."""

    def __init__(self, array: ArrayType) -> None:
        self.array = array
        super().__init__(f"like {array}")


register_model(RecordType)(models.OpaqueModel)
register_model(RecordClassType)(models.OpaqueModel)
register_model(LikeType)(models.OpaqueModel)
register_model(ArrayType)(models.ArrayModel)


def like(array: Any, holds: Any) -> ArrayType:
    return ArrayType(array.dtype, array.ndim, array.mutable, holds, array.layout)


def tagged(builder: Any, access: Any, name: str) -> Any:
    """Tell LLVM that memory of different names never overlaps, so it can stay in registers."""
    module = builder.module
    kind = module.add_metadata([name, module.add_metadata(["simkit"]), WORD(0)])
    access.set_metadata("tbaa", module.add_metadata([kind, kind, WORD(0)]))
    return access


def load(c: "Coder", kind: Any, pointer: Any, name: str, fixed: bool = False) -> Any:
    model, builder = c.context.data_model_manager[kind], c.builder
    pointer = builder.bitcast(pointer, model.get_data_type().as_pointer())
    loaded = tagged(builder, builder.load(pointer), name)
    if fixed:
        loaded.set_metadata("invariant.load", builder.module.add_metadata([]))
    return model.from_data(builder, loaded)


def store(c: "Coder", kind: Any, pointer: Any, name: str, code: Any) -> None:
    builder, data = c.builder, c.context.data_model_manager[kind].as_data(c.builder, code)
    tagged(builder, builder.store(data, builder.bitcast(pointer, data.type.as_pointer())), name)


# ---- Records.


def _field(record: RecordType, name: str) -> Field:
    if name not in record.kind._fields:
        known = [*record.kind._fields, *methods_of(record.kind)]
        raise Unsupported(unknown("field", name, known), mistake=True)
    return record.kind._fields[name]


def _scalar_type(field: Field) -> Any:
    return OneOf(field.holds) if field.worded else from_dtype(field.element)


def get_field(c: "Coder", owner: Value, name: str) -> Value:
    record, field = owner.kind, _field(owner.kind, name)
    pointer = c.offset(owner.code, WORD(field.offset))
    if field.nested:
        count = next(iter(field.shape), None)
        return Value(RecordType(field.holds, record.writable, count, record.settled), pointer)
    kind = _scalar_type(field)
    if field.shape:
        kind = ArrayType(kind, len(field.shape), record.writable, field.meaning or int)
        return Value(kind, make_array(c.context, c.builder, kind, pointer, list(field.shape)))
    code = load(c, kind, pointer, name, field.fixed and record.settled)
    if field.meaning:
        paths = [path.split(".") for path in field.meaning._beside]
        extras = [functools.reduce(functools.partial(get_field, c), p, owner) for p in paths]
        return c.whole(field.meaning, code, list(map(c.word, extras)))._replace(origin=name)
    return c.value(kind, code, "field" if field.worded else name)


def set_field(c: "Coder", owner: Value, name: str, value: Value) -> None:
    field = _field(owner.kind, name)
    if owner.kind.writable and field.shape and not field.nested:
        advice = f"'{name}' cannot be replaced: fill it, with .{name}[:] = ..."
        raise Unsupported(advice, mistake=True)
    if not owner.kind.writable or field.shape or field.nested or field.fixed:
        raise Unsupported(f"'{name}' is read-only.", mistake=True)
    kind = _scalar_type(field)
    if field.worded:
        places = {word: place for place, word in enumerate(field.holds)}
        for word in getattr(value.kind, "values", [in_words(value.kind)]):
            if word not in places:
                raise Unsupported(unknown("value", str(word), field.holds), mistake=True)
    if kind == BOOL:
        value = c.truth(value)
    code = c.word(value) if kind == INT else c.cast(value, kind)
    store(c, kind, c.offset(owner.code, WORD(field.offset)), name, code)


def get_record(c: "Coder", row: Value, index: Value) -> Value:
    kind = row.kind
    place = position(c, c.word(index), WORD(kind.count))
    pointer = c.offset(row.code, c.builder.mul(place, WORD(kind.kind._size)))
    return Value(RecordType(kind.kind, kind.writable, None, kind.settled), pointer)


# ---- Arrays.


def make_array(context: Any, builder: Any, kind: Any, pointer: Any, shape: list[Any]) -> Any:
    """Sizes that are Python's integers cost no instructions."""

    def product(*factors: Any) -> Any:
        if all(isinstance(factor, int) for factor in factors):
            return WORD(math.prod(factors))
        return functools.reduce(
            builder.mul, [WORD(f) if isinstance(f, int) else f for f in factors]
        )

    def row(words: list[Any]) -> Any:
        if all(isinstance(word, ir.Constant) for word in words):
            return ir.Constant.literal_array(words)
        return cgutils.pack_array(builder, words)

    element, model = context.get_data_type(kind.dtype), context.data_model_manager[kind]
    size = context.get_abi_sizeof(element)
    parts = {
        "nitems": product(*shape),
        "itemsize": WORD(size),
        "data": builder.bitcast(pointer, element.as_pointer()),
        "shape": row([product(length) for length in shape]),
        "strides": row([product(size, *shape[axis + 1 :]) for axis in range(len(shape))]),
    }
    known = {name: part for name, part in parts.items() if isinstance(part, ir.Constant)}
    array = model.get_value_type()([known.get(name) for name in model._fields])
    for name, part in parts.items():
        if name not in known:
            array = model.set(builder, array, part, name)
    return array


@lower_builtin("__array__", types.Array)
def _as_array(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """numba asks this of every array, and loads all its registries when it finds no answer."""
    return arguments[0]


def table_data(c: "Coder", table: np.ndarray[Any, Any]) -> Any:
    unit, module = table_unit(table.tobytes()), c.builder.module
    c.context.add_linking_libs([unit])
    data = module.globals.get(unit.symbol)
    return data or ir.GlobalVariable(module, ir.ArrayType(BYTE, table.nbytes), unit.symbol)


def constant_array(c: "Coder", table: np.ndarray[Any, Any]) -> Value:
    dtype = from_dtype(table.dtype)
    if type(table) is np.ndarray and not table.size:
        kind = LikeType(ArrayType(dtype, table.ndim, table.flags.writeable))
        return Value(kind, c.context.get_dummy_value())
    kind = ArrayType(dtype, table.ndim, False, table._holds if isinstance(table, Array) else None)
    if table.nbytes > _LARGEST_COPIED and table.flags.c_contiguous:
        return Value(kind, c.context.make_constant_array(c.builder, kind.plain, table))
    data = table_data(c, table)
    return Value(kind, make_array(c.context, c.builder, kind, data, list(table.shape)))


def array_part(c: "Coder", array: Value, name: str, *place: int) -> Any:
    model = c.context.data_model_manager[array.kind]
    return c.builder.extract_value(array.code, [model.get_field_position(name), *place])


def position(c: "Coder", index: Any, size: Any) -> Any:
    """An index as a place from the start. Unchecked code does not count from the end."""
    if not c.checks:
        return index
    builder = c.builder
    place = c.cell(index)
    with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", index, size)):
        from_end = builder.add(index, size)
        c.require(builder.icmp_unsigned("<", from_end, size))
        builder.store(from_end, place)
    return builder.load(place)


def whole_indices(c: "Coder", array: Value, index: Value) -> list[Any] | None:
    """The numbers of an index that picks an element or a row of a contiguous array."""
    parts = c.parts(index) if isinstance(index.kind, types.BaseTuple) else (index,)
    parts = tuple(map(c.some, parts))
    if any(isinstance(part.kind, types.Boolean) for part in parts):
        raise Unsupported("it indexes an array with True or False. Write int(...) of it.")
    if array.kind.layout != "C" or not 0 < len(parts) <= array.kind.ndim:
        return None
    return [c.word(part) for part in parts] if all(is_whole(p.kind) for p in parts) else None


def _pointer(c: "Coder", array: Value, indices: Sequence[Any]) -> Any:
    builder, flat = c.builder, None
    for axis in range(array.kind.ndim):
        size = array_part(c, array, "shape", axis)
        place = position(c, indices[axis], size) if axis < len(indices) else WORD(0)
        flat = place if flat is None else builder.add(builder.mul(flat, size), place)
    return builder.gep(array_part(c, array, "data"), [flat], True)


def get_element(c: "Coder", array: Value, indices: Sequence[Any]) -> Value:
    kind, pointer = array.kind, _pointer(c, array, indices)
    if len(indices) == kind.ndim:
        code = load(c, kind.dtype, pointer, f"[{kind.dtype}]")
        return as_element(c, kind, Value(kind.dtype, code))
    shape = [array_part(c, array, "shape", axis) for axis in range(len(indices), kind.ndim)]
    row = ArrayType(kind.dtype, len(shape), kind.mutable, kind.holds)
    return Value(row, make_array(c.context, c.builder, row, pointer, shape))


def as_element(c: "Coder", array: Any, value: Value) -> Value:
    """What was read from an array, as Python would give it."""
    holds = getattr(array, "holds", None)
    if isinstance(value.kind, types.Array):
        return value
    if holds is None:
        return value._replace(origin="numpy")
    if isinstance(value.kind, types.Float):
        return Value(types.float64, c.cast(value, types.float64))
    if not isinstance(value.kind, types.Integer):
        return value
    return Value(INT, c.word(value)) if holds is int else c.whole(holds, c.word(value))


def require_writable(kind: Any) -> None:
    if not kind.mutable:
        if getattr(kind, "holds", None):
            raise Unsupported("this array is read-only.", mistake=True)
        raise Unsupported(faults.WRITES_A_GLOBAL)


def set_element(c: "Coder", array: Value, indices: Sequence[Any], value: Value) -> None:
    kind = array.kind.dtype
    store(c, kind, _pointer(c, array, indices), f"[{kind}]", c.cast(value, kind))
