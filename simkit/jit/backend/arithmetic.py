"""Operators on numbers. Exact code fails wherever the machine's answer would not be Python's."""

import functools
import math
import operator
from typing import Any

import numpy as np
from numba import from_dtype, types

from simkit.jit import faults
from simkit.jit.backend import idioms, library
from simkit.jit.backend.coder import Coder
from simkit.jit.backend.kinds import (
    BOOL,
    FLAG,
    FLOAT,
    INT,
    UNKNOWN,
    WORD,
    Unsupported,
    Value,
    is_bits,
    is_narrow,
    is_whole,
)

COMPARISONS = {operator.eq: "==", operator.ne: "!=", operator.lt: "<", operator.le: "<="}
COMPARISONS |= {operator.gt: ">", operator.ge: ">="}
_BITWISE = {operator.and_: "and_", operator.or_: "or_", operator.xor: "xor"}
_SUMS = {operator.add: "add", operator.sub: "sub", operator.mul: "mul"}
_AGAINST_ZERO = {
    operator.truediv: operator.ne,
    operator.floordiv: operator.ne,
    operator.mod: operator.ne,
    operator.lshift: operator.ge,
    operator.rshift: operator.ge,
}
"""How the second number must compare with zero. Python raises if it does not, but NumPy goes on."""


def operate(c: Coder, function: Any, *given: Value) -> Value:
    numbers = [c.plain(value) for value in given]
    if function in COMPARISONS and all(number.known is not UNKNOWN for number in numbers):
        return c.constant(bool(function(*[number.known for number in numbers])))
    from_numpy = [number.origin == "numpy" for number in numbers]
    if all(number.kind == BOOL for number in numbers):
        if function is operator.invert:
            raise Unsupported("it has ~ of True or False, which is -2 or -1. Write `not`.")
        if any(from_numpy) and function not in (*COMPARISONS, *_BITWISE):
            raise Unsupported("it does sums with NumPy's True and False. Write int(...) of each.")
    if c.exact and any(from_numpy) and (test := _AGAINST_ZERO.get(function)):
        c.require(operate(c, test, numbers[1], c.constant(0)).code, faults.UNDEFINED)
    if any(isinstance(number.kind, types.Float) for number in numbers):
        found = _on_floats(c, function, numbers)
    elif function in _BITWISE and all(number.kind == BOOL for number in numbers):
        found = Value(BOOL, getattr(c.builder, _BITWISE[function])(*[n.code for n in numbers]))
    else:
        words = [Value(INT, c.word(number), number.known) for number in numbers]
        found = _on_words(c, function, *words)
        if found.kind == INT:
            found = _narrowed(c, found, numbers)
    if any(from_numpy):
        return found._replace(origin="numpy")
    return _as_set(c, found, *given) if function in _BITWISE and found.kind == INT else found


def in_low_bits(c: Coder, function: Any, a: Value, b: Value) -> Value | None:
    """An operation that may overflow and not fail yet, as in `cards << 7 & MASK`. None for others."""
    flags = [value.overflow for value in (a, b) if value.overflow is not None]
    starts = function is operator.mul or function is operator.lshift and b.overflow is None
    if not (c.exact and (starts or flags and (function in _SUMS or function in _BITWISE))):
        return None
    if not all(is_whole(v.kind) and not is_narrow(v.kind) and v.origin != "numpy" for v in (a, b)):
        return None
    c.overflows, builder = flags, c.builder
    try:
        found = operate(c, function, a, b)
    finally:
        c.overflows = None
    overflow = functools.reduce(builder.or_, flags)
    if function is operator.and_:
        for mask in a, b:
            is_endless = builder.icmp_signed("<", c.word(mask), WORD(0))
            overflow = builder.and_(overflow, builder.or_(is_endless, mask.overflow or FLAG(0)))
    return found._replace(overflow=overflow)


def _unless_masked(c: Coder, overflow: Any) -> None:
    if c.overflows is None:
        c.require(c.builder.not_(overflow), faults.LARGE)
    else:
        c.overflows.append(overflow)


def _narrowed(c: Coder, result: Value, given: list[Value]) -> Value:
    """NumPy keeps a small integer's type, and would wrap round where this fails."""
    narrow = [str(number.kind) for number in given if is_narrow(number.kind)]
    if not narrow or not c.exact:
        return result
    kind = from_dtype(np.result_type(*narrow))
    for number in given:
        c.cast(number, kind)
    return Value(kind, c.cast(result, kind))


def _as_set(c: Coder, result: Value, *given: Value) -> Value:
    sets = [value for value in given if is_bits(value.kind)]
    if not sets:
        return result
    one, other = sets[0].kind, sets[-1].kind
    cls = other.cls if issubclass(other.cls, one.cls) else one.cls
    if not (one.doubtful and other.doubtful):
        return c.whole(cls, result.code)
    return c.whole(cls, result.code, real=c.builder.or_(c.is_real(sets[0]), c.is_real(sets[-1])))


def _on_floats(c: Coder, function: Any, numbers: list[Value]) -> Value:
    single = {n.kind for n in numbers if n.origin == "numpy"} == {types.float32}
    kind = types.float32 if single else FLOAT
    floats = [Value(kind, c.cast(number, kind)) for number in numbers]
    if function is not operator.pow:
        return library.apply(c, function, *floats)
    if numbers[1].known == 2:
        return finite(c, library.apply(c, operator.mul, floats[0], floats[0]), *floats)
    return finite(c, library.apply(c, math.pow, *floats), *floats)


def finite(c: Coder, result: Value, *given: Value) -> Value:
    """Python raises where C makes an infinity or a NaN out of ordinary numbers."""
    if c.exact and isinstance(result.kind, types.Float):
        builder = c.builder
        fine = library.apply(c, math.isfinite, result).code
        not_nan = builder.not_(library.apply(c, math.isnan, result).code)
        for number in given:
            if isinstance(number.kind, types.Float):
                endless = builder.fcmp_ordered("==", number.code, number.code.type(math.inf))
                fine = builder.or_(fine, builder.and_(endless, not_nan))
        c.require(fine)
    return result


def _on_words(c: Coder, function: Any, a: Value, b: Value | None = None) -> Value:
    builder = c.builder
    if b is None:
        if function is operator.neg:
            return _on_words(c, operator.sub, c.constant(0), a)
        return Value(INT, builder.not_(a.code) if function is operator.invert else a.code)
    if function in COMPARISONS:
        return Value(BOOL, builder.icmp_signed(COMPARISONS[function], a.code, b.code))
    if function in _BITWISE:
        return Value(INT, getattr(builder, _BITWISE[function])(a.code, b.code))
    if function in _SUMS:
        if not c.exact:
            return Value(INT, getattr(builder, _SUMS[function])(a.code, b.code, flags=["nsw"]))
        pair = getattr(builder, f"s{_SUMS[function]}_with_overflow")(a.code, b.code)
        _unless_masked(c, builder.extract_value(pair, 1))
        return Value(INT, builder.extract_value(pair, 0))
    if function in (operator.lshift, operator.rshift):
        return Value(INT, _shifted(c, function is operator.lshift, a.code, b))
    if function is operator.pow:
        return _power(c, a, b)
    if function is operator.truediv:
        return _on_floats(c, function, [a, b])
    if c.exact and function is operator.floordiv and b.known in (UNKNOWN, -1):
        c.require(builder.icmp_signed("!=", a.code, WORD(-(2**63))), faults.LARGE)
    return library.apply(c, function, a, b)


def _shifted(c: Coder, left: bool, word: Any, places: Value) -> Any:
    builder, count = c.builder, places.code
    if c.exact and (places.known is UNKNOWN or not 0 <= places.known < 64):
        c.require(builder.icmp_signed(">=", count, WORD(0)))
        within = builder.icmp_signed("<", count, WORD(64))
        if left:
            c.require(builder.or_(within, builder.icmp_signed("==", word, WORD(0))), faults.LARGE)
        count = builder.select(within, count, WORD(63))
    if not left:
        return builder.ashr(word, count)
    shifted = builder.shl(word, count)
    if c.exact:
        _unless_masked(c, builder.icmp_signed("!=", builder.ashr(shifted, count), word))
    return shifted


def _power(c: Coder, base: Value, exponent: Value) -> Value:
    if exponent.known is not UNKNOWN and exponent.known < 0:
        return _on_floats(c, operator.pow, [base, exponent])
    if exponent.known == 2:
        return _on_words(c, operator.mul, base, base)
    c.require(c.builder.icmp_signed(">=", exponent.code, WORD(0)), faults.POWER)
    return c.run(idioms.power, base, exponent)
