"""The machine code of `simkit.jit.primitives`, name for name."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from simkit.jit.backend import blocks
from simkit.jit.backend.kinds import BYTE, FLAG, INT, WORD, Unsupported, in_words
from simkit.jit.backend.layout import ArrayType, RecordType, make_array, tagged
from simkit.jit.loader import processor


def _on_one_word(build: Callable[..., Any]) -> Any:
    return intrinsic(lambda _, a: (INT(INT), lambda _c, builder, _s, args: build(builder, *args)))


def _on_two_words(build: Callable[..., Any], gives: Any = INT) -> Any:
    return intrinsic(
        lambda _, a, b: (gives(INT, INT), lambda _c, builder, _s, args: build(builder, *args))
    )


def _high_product(builder: Any, a: Any, b: Any) -> Any:
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(a, wide), builder.zext(b, wide))
    return builder.trunc(builder.lshr(product, wide(64)), WORD)


count_bits = _on_one_word(lambda builder, word: builder.ctpop(word))
lowest_bit = _on_one_word(lambda builder, word: builder.cttz(word, FLAG(0)))
highest_bit = _on_one_word(lambda builder, word: builder.sub(WORD(63), builder.ctlz(word, FLAG(0))))
shift_right = _on_two_words(lambda builder, a, b: builder.lshr(a, b))
wrapping_add = _on_two_words(lambda builder, a, b: builder.add(a, b))
wrapping_multiply = _on_two_words(lambda builder, a, b: builder.mul(a, b))
high_product = _on_two_words(_high_product)
unsigned_less = _on_two_words(lambda builder, a, b: builder.icmp_unsigned("<", a, b), types.boolean)
unsigned_remainder = _on_two_words(lambda builder, a, b: builder.urem(a, b))


@intrinsic
def quarters_met(_: Any, words: Any, word: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        row, quarters = ir.VectorType(WORD, 8), ir.VectorType(ir.IntType(16), 32)
        array = context.make_array(words)(context, builder, arguments[0])
        size, data = array.nitems, array.data
        each, one = row(None), row(None)
        for lane in map(WORD, range(8)):
            present = builder.icmp_signed("<", lane, size)
            place = builder.gep(data, [builder.select(present, lane, WORD(0))], True)
            value = tagged(builder, builder.load(place), "[int64]")
            each = builder.insert_element(each, builder.select(present, value, WORD(0)), lane)
            one = builder.insert_element(one, arguments[1], lane)
        shared = builder.and_(each, one)
        met = builder.icmp_unsigned("!=", builder.bitcast(shared, quarters), quarters(None))
        return builder.zext(builder.bitcast(met, ir.IntType(32)), WORD)

    return INT(words, INT), build


def _has_quick_deposit() -> bool:
    name, features = processor()
    return "+bmi2" in features.split(",") and name not in ("bdver4", "znver1", "znver2")


def _deposit(builder: Any, bits: Any, mask: Any) -> Any:
    if not _has_quick_deposit():
        return WORD(0)
    kind = ir.FunctionType(WORD, [WORD, WORD])
    pdep = cgutils.get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pdep.64")
    return builder.call(pdep, [bits, mask])


deposit = _on_two_words(_deposit)
can_deposit = intrinsic(lambda _: (types.boolean(), lambda *_: FLAG(_has_quick_deposit())))


@intrinsic
def rarely(_: Any, condition: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(FLAG, [FLAG, FLAG])
        expect = cgutils.get_or_insert_function(builder.module, kind, "llvm.expect.i1")
        return builder.call(expect, [arguments[0], FLAG(0)])

    return types.boolean(types.boolean), build


def _check_blocks(target: Any, *sources: Any) -> None:
    if not (target.writable if isinstance(target, RecordType) else target.mutable):
        raise Unsupported("this is read-only.", mistake=True)
    if isinstance(target, types.Array) and any(
        block.layout != "C" or block.dtype != target.dtype for block in (target, *sources)
    ):
        raise Unsupported("clear and copy need contiguous arrays of one type.")


@intrinsic
def clear(_: Any, target: Any) -> Any:
    _check_blocks(target)
    return types.none(target), blocks.clear


@intrinsic
def copy(_: Any, target: Any, source: Any) -> Any:
    _check_blocks(target, source)
    return types.none(target, source), blocks.copy


@intrinsic
def scratch(_: Any, kind: Any) -> Any:
    made = RecordType(kind.kind, settled=False)
    return made(kind), lambda _c, builder, _s, _a: blocks.zeros_on_stack(builder, kind.kind._size)


@intrinsic(prefer_literal=True)
def scratch_ints(_: Any, size: Any) -> Any:
    if not isinstance(size, types.IntegerLiteral):
        raise Unsupported("scratch_ints needs a constant size.")
    kind, words = ArrayType(INT, 1, writable=True), size.literal_value

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        block = blocks.zeros_on_stack(builder, 8 * words)
        return make_array(context, builder, kind, block, [words])

    return kind(size), build


@intrinsic
def record_at(_: Any, kind: Any, address: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = builder.inttoptr(arguments[1], BYTE.as_pointer())
        return builder.gep(first, [builder.mul(arguments[2], WORD(kind.kind._size))])

    return RecordType(kind.kind)(kind, INT, INT), build


@intrinsic
def read_only(_: Any, kind: Any, record: Any) -> Any:
    seen = RecordType(kind.kind, writable=False, settled=record.settled)
    return seen(kind, record), lambda _c, _b, _s, arguments: arguments[1]


@intrinsic
def address_of(_: Any, record: Any) -> Any:
    return INT(record), lambda _c, builder, _s, arguments: builder.ptrtoint(arguments[0], WORD)


@intrinsic
def array_at(_: Any, like: Any, address: Any, shape: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sizes = [arguments[2]]
        if isinstance(shape, types.Array):
            data = context.make_array(shape)(context, builder, arguments[2]).data
            sizes = [builder.load(builder.gep(data, [WORD(n)])) for n in range(like.array.ndim)]
        pointer = builder.inttoptr(arguments[1], BYTE.as_pointer())
        return make_array(context, builder, like.array, pointer, sizes)

    return like.array(like, INT, shape if isinstance(shape, types.Array) else INT), build


@intrinsic
def copy_bytes(_: Any, target: Any, source: Any, size: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        to, start = (builder.inttoptr(word, BYTE.as_pointer()) for word in arguments[:2])
        cgutils.raw_memmove(builder, to, start, arguments[2], 1)

    return types.none(INT, INT, INT), build


@intrinsic
def call(_: Any, address: Any, *given: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        words = [
            builder.ptrtoint(value, WORD)
            if isinstance(kind, RecordType)
            else context.cast(builder, value, kind, INT)
            for kind, value in zip(given, cgutils.unpack_tuple(builder, arguments[1]), strict=True)
        ]
        function = ir.FunctionType(WORD, [WORD] * len(words)).as_pointer()
        return builder.call(builder.inttoptr(arguments[0], function), words)

    return INT(INT, types.StarArgTuple.from_types(given)), build


@intrinsic
def whole_number(_: Any, value: Any) -> Any:
    if not isinstance(value, types.Integer | types.Boolean):
        raise Unsupported(f"it can return {in_words(value)}, and an action is a whole number.")
    return INT(value), lambda context, builder, _s, args: context.cast(builder, args[0], value, INT)
