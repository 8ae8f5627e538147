"""Teaching numba to read and write records and their arrays."""

import functools
import math
import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils, errors
from numba.core.datamodel import models
from numba.core.imputils import impl_ret_untracked, lower_constant
from numba.core.typing.templates import (
    AbstractTemplate,
    AttributeTemplate,
    infer_getattr,
    infer_global,
)
from numba.extending import (
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    register_model,
    typeof_impl,
)
from numba.np import arrayobj

from simkit._names import unknown
from simkit.jit.backend.units import table_unit
from simkit.jit.fingerprint import methods_of
from simkit.jit.records import Array, Field, Record

WORD = ir.IntType(64)
BYTE = ir.IntType(8)
_LARGEST_COPIED = 10**6
"""Bytes. numba points at a larger table, and code that does so cannot be cached."""
mistakes: list[str] = []
"""Typing errors that plain Python would not cure. numba rewraps exceptions, so they are noted here."""


def mistake(message: str) -> Exception:
    mistakes.append(message)
    return errors.TypingError(message)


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

    @property
    def mangling_args(self) -> object:
        return f"{self.kind.__name__}{id(self.kind)}", (
            self.writable + 2 * self.settled,
            self.count or 0,
        )


class RecordClassType(types.Dummy):
    def __init__(self, kind: type[Record]) -> None:
        self.kind = kind
        super().__init__(f"class {kind.__name__}{id(kind)}")


class WordType(types.Type):
    """One of a few words, held as its number."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = words
        super().__init__(f"one of {words}")


class ArrayType(types.Array):
    """A contiguous array whose elements are reached with the least possible code."""

    def __init__(self, dtype: Any, ndim: int, writable: bool) -> None:
        name = f"{'' if writable else 'read-only '}{ndim}-d array of {dtype}"
        super().__init__(dtype, ndim, "C", readonly=not writable, name=name)

    def copy(self, *arguments: Any, **changes: Any) -> Any:
        # numba copies the type of each global to make it read-only, which a constant already is.
        same = not arguments and changes == {"readonly": not self.mutable}
        return self if same else super().copy(*arguments, **changes)


register_model(RecordType)(models.OpaqueModel)
register_model(RecordClassType)(models.OpaqueModel)
register_model(ArrayType)(models.ArrayModel)
register_model(WordType)(lambda manager, kind: models.PrimitiveModel(manager, kind, WORD))


@typeof_impl.register(Array)
def _type_of_constant(table: Array, context: Any) -> Any:
    return ArrayType(from_dtype(table.dtype), table.ndim, writable=False)


def type_of_field(field: Field, record: RecordType) -> Any:
    if field.nested:
        count = next(iter(field.shape), None)
        return RecordType(field.holds, record.writable, count, record.settled)
    if field.worded:
        return WordType(field.holds)
    element = from_dtype(np.dtype(field.holds))
    return ArrayType(element, len(field.shape), record.writable) if field.shape else element


@infer_getattr
class _Fields(AttributeTemplate):
    key = RecordType

    def generic_resolve(self, record: RecordType, name: str) -> Any:
        if name in methods_of(record.kind):
            from simkit.jit.backend.kernels import MethodType

            return MethodType(record, getattr(record.kind, name))
        if name not in record.kind._fields:
            raise mistake(unknown("field", name, [*record.kind._fields, *methods_of(record.kind)]))
        return type_of_field(record.kind._fields[name], record)


def _tag(builder: Any, access: Any, name: str) -> Any:
    """Tell LLVM that memory of different names never overlaps, so it can stay in registers."""
    module = builder.module
    kind = module.add_metadata([name, module.add_metadata(["simkit"]), WORD(0)])
    access.set_metadata("tbaa", module.add_metadata([kind, kind, WORD(0)]))
    return access


def _load(
    context: Any, builder: Any, kind: Any, pointer: Any, name: str, fixed: bool = False
) -> Any:
    model = context.data_model_manager[kind]
    pointer = builder.bitcast(pointer, model.get_data_type().as_pointer())
    loaded = _tag(builder, builder.load(pointer), name)
    if fixed:
        loaded.set_metadata("invariant.load", builder.module.add_metadata([]))
    return model.from_data(builder, loaded)


def _store(context: Any, builder: Any, kind: Any, pointer: Any, name: str, value: Any) -> None:
    data = context.data_model_manager[kind].as_data(builder, value)
    _tag(builder, builder.store(data, builder.bitcast(pointer, data.type.as_pointer())), name)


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


@lower_constant(ArrayType)
def _constant_array(context: Any, builder: Any, kind: ArrayType, table: Array) -> Any:
    if table.nbytes > _LARGEST_COPIED:
        return context.make_constant_array(builder, kind, table)
    unit = table_unit(table.tobytes())
    context.add_linking_libs([unit])
    data = builder.module.globals.get(unit.symbol)
    data = data or ir.GlobalVariable(builder.module, ir.ArrayType(BYTE, table.nbytes), unit.symbol)
    return make_array(context, builder, kind, data, list(table.shape))


def _place_of(builder: Any, base: Any, field: Field) -> Any:
    return builder.gep(base, [WORD(field.offset)], True)


@lower_getattr_generic(RecordType)
def _get_field(context: Any, builder: Any, record: RecordType, base: Any, name: str) -> Any:
    field = record.kind._fields[name]
    kind, pointer = type_of_field(field, record), _place_of(builder, base, field)
    if field.nested:
        return pointer
    if field.shape:
        return make_array(context, builder, kind, pointer, list(field.shape))
    return _load(context, builder, kind, pointer, name, field.fixed and record.settled)


@lower_setattr_generic(RecordType)
def _set_field(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    record, given = signature.args
    field = record.kind._fields[name]
    if not record.writable or field.shape or field.nested or field.fixed:
        raise mistake(f"'{name}' is read-only.")
    kind = type_of_field(field, record)
    pointer = _place_of(builder, arguments[0], field)
    _store(context, builder, kind, pointer, name, context.cast(builder, arguments[1], given, kind))


# ---- Indexing.


def _position(context: Any, builder: Any, kind: Any, index: Any, size: Any) -> Any:
    index = context.cast(builder, index, kind, types.int64)
    if context.enable_boundscheck:
        place = cgutils.alloca_once_value(builder, index)
        with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", index, size)):
            from_end = builder.add(index, size)
            with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", from_end, size)):
                context.call_conv.return_user_exc(builder, IndexError, ("index is out of bounds",))
            builder.store(from_end, place)
        return builder.load(place)
    return index


def _element(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """A pointer to the element that an index picks, or None if it picks a slice or a row."""
    kind, index = signature.args[:2]
    many = isinstance(index, types.BaseTuple)
    kinds = list(index) if many else [index]
    if len(kinds) != kind.ndim or not all(isinstance(k, types.Integer) for k in kinds):
        return None
    values = cgutils.unpack_tuple(builder, arguments[1]) if many else [arguments[1]]
    array, model = arguments[0], context.data_model_manager[kind]
    flat = None
    for axis, (part, value) in enumerate(zip(kinds, values, strict=True)):
        size = builder.extract_value(array, [model.get_field_position("shape"), axis])
        place = _position(context, builder, part, value, size)
        flat = place if flat is None else builder.add(builder.mul(flat, size), place)
    return builder.gep(model.get(builder, array, "data"), [flat or WORD(0)], True)


@lower_builtin(operator.getitem, ArrayType, types.Integer)
@lower_builtin(operator.getitem, ArrayType, types.BaseTuple)
def _get_element(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    pointer, kind = _element(context, builder, signature, arguments), signature.args[0].dtype
    if pointer is not None:
        return _load(context, builder, kind, pointer, f"[{kind}]")
    many = isinstance(signature.args[1], types.BaseTuple)
    general = arrayobj.getitem_array_tuple if many else arrayobj.getitem_arraynd_intp
    return general(context, builder, signature, arguments)


@lower_builtin(operator.setitem, ArrayType, types.Integer, types.Any)
@lower_builtin(operator.setitem, ArrayType, types.BaseTuple, types.Any)
def _set_element(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    pointer, kind = _element(context, builder, signature, arguments), signature.args[0].dtype
    if pointer is None:
        return arrayobj.setitem_array(context, builder, signature, arguments)
    value = context.cast(builder, arguments[2], signature.args[2], kind)
    _store(context, builder, kind, pointer, f"[{kind}]", value)
    return context.get_dummy_value()


@infer_global(operator.getitem)
class _RowOfRecords(AbstractTemplate):
    def generic(self, arguments: Any, keywords: Any) -> Any:
        row, index = arguments
        if isinstance(row, RecordType) and row.count and isinstance(index, types.Integer):
            return RecordType(row.kind, row.writable, None, row.settled)(row, types.int64)
        return None


@lower_builtin(operator.getitem, RecordType, types.Integer)
def _get_record(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    row = signature.args[0]
    index = _position(context, builder, types.int64, arguments[1], WORD(row.count))
    return builder.gep(arguments[0], [builder.mul(index, WORD(row.kind._size))], True)


# ---- `rules.surrender == "late"` compares two integers.


def _compare_words(comparison: Any, symbol: str) -> None:
    @infer_global(comparison)
    class Template(AbstractTemplate):
        prefer_literal = True

        def generic(self, arguments: Any, keywords: Any) -> Any:
            word, text = arguments
            if not (isinstance(word, WordType) and isinstance(text, types.StringLiteral)):
                return None
            if text.literal_value not in word.words:
                raise mistake(unknown("value", text.literal_value, word.words))
            return types.boolean(word, text)

    @lower_builtin(comparison, WordType, types.StringLiteral)
    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        word, text = signature.args
        same = builder.icmp_signed(symbol, arguments[0], WORD(word.words.index(text.literal_value)))
        return impl_ret_untracked(context, builder, types.boolean, same)


_compare_words(operator.eq, "==")
_compare_words(operator.ne, "!=")
