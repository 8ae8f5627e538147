"""Python's built-in functions that need no loop, written straight as machine code."""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numba import types

from simkit.jit import faults
from simkit.jit import primitives as in_python
from simkit.jit.backend import (
    compounds,
    finite,
    idioms,
    layout,
    library,
    lists,
    tools,
)
from simkit.jit.backend.cursors import not_a_collection
from simkit.jit.backend.finite import cases, is_finite, tabulated
from simkit.jit.backend.kinds import (
    BOOL,
    FLOAT,
    INT,
    UNKNOWN,
    Compound,
    DeadEnd,
    ListType,
    Maybe,
    OneOf,
    Unsupported,
    Value,
    WholeType,
    is_number,
    is_whole,
)
from simkit.jit.marks import marks

if TYPE_CHECKING:
    from simkit.jit.backend.expressions import Expressions


def _bool(c: "Expressions", value: Value) -> Value:
    kind, builder = value.kind, c.builder
    c.note("truth", value)
    if is_finite(value):
        return tabulated(c, bool, value)
    if isinstance(kind, Maybe):
        inner, is_some = c.parts(value)
        flag = c.cell(is_some.code)
        with builder.if_then(is_some.code):
            builder.store(c.truth(inner).code, flag)
        return Value(BOOL, builder.load(flag))
    if is_number(kind):
        return Value(BOOL, c.cast(value, BOOL))
    if isinstance(kind, types.Array):
        raise Unsupported("it asks whether a whole array is true. Use .any() or .all().")
    if isinstance(kind, ListType | types.BaseTuple) or c.method(value, "__len__"):
        return c.operation(operator.gt, _len(c, value), c.constant(0))
    return c.constant(True)


def _len(c: "Expressions", value: Value) -> Value:
    value = c.certain(value)
    kind = value.kind
    if isinstance(kind, ListType):
        return lists.size(c, value)
    if isinstance(kind, types.BaseTuple):
        return c.constant(len(kind))
    if isinstance(kind, layout.RecordType) and kind.count:
        return c.constant(kind.count)
    if isinstance(kind, types.Array):
        return Value(INT, layout.array_part(c, value, "shape", 0))
    if isinstance(kind, OneOf):
        return tabulated(c, len, value)
    if method := c.method(value, "__len__"):
        return c.run(method, value)
    raise Unsupported(not_a_collection("takes the length of", kind))


def _int(c: "Expressions", value: Value | None = None) -> Value:
    value = c.some(value or c.constant(0))
    return tabulated(c, int, value) if is_finite(value) else Value(INT, c.cast(value, INT))


def _float(c: "Expressions", value: Value | None = None) -> Value:
    value = c.some(value or c.constant(0))
    return tabulated(c, float, value) if is_finite(value) else Value(FLOAT, c.cast(value, FLOAT))


def _str(c: "Expressions", value: Value) -> Value:
    if is_finite(value):
        return tabulated(c, str, value)
    if isinstance(value.kind, WholeType) and marks(c.method(value, "__str__")).get("tabulated"):
        return c.run(c.method(value, "__str__"), c.certain(value))._replace(origin="name")
    raise Unsupported(faults.MAKES_TEXT)


def _abs(c: "Expressions", value: Value) -> Value:
    value = c.plain(c.some(value))
    if not is_number(value.kind):
        return c.call(c.constant(np.abs), [value], {})
    if not is_whole(value.kind):
        return library.apply(c, abs, value)
    below = c.operation(operator.lt, value, c.constant(0))
    number = Value(INT, c.word(value))
    return c.choose(below.code, c.operation(operator.neg, number), number)


def rounded(c: "Expressions", value: Value, ndigits: Value | None = None, by: Any = round) -> Value:
    if ndigits is not None and ndigits.known is not None:
        return c.run(idioms.rounded, c.plain(value), ndigits)
    if not is_whole(c.some(value).kind):
        c.cast(value, INT)  # for its check
        return library.apply(c, by, value)
    return _int(c, value)


def _get(c: "Expressions", mapping: Value, key: Value, default: Value | None = None) -> Value:
    """Of a constant dict."""
    default = default or c.constant(None)
    if not (is_finite(mapping) and is_finite(default)):
        return c.run(idioms.get, mapping, key, default)
    keys = list(dict.fromkeys(own for case in cases(mapping) for own in case))
    return tabulated(c, dict.get, mapping, finite.among(c, key, keys), default)


def _divmod(c: "Expressions", a: Value, b: Value) -> Value:
    return c.tuple_of([c.operation(operator.floordiv, a, b), c.operation(operator.mod, a, b)])


def _extreme(better: Any, c: "Expressions", *given: Value, **named: Value) -> Value:
    lowest = better is operator.lt
    if len(given) > 1 and not named:
        best = c.some(given[0])
        for value in map(c.some, given[1:]):
            is_better = c.truth(c.operation(better, c.plain(value), c.plain(best)))
            best = c.choose(is_better.code, value, best)
        return best
    items = c.tuple_of(given) if len(given) != 1 else given[0]
    if "key" not in named:
        c.note("min" if lowest else "max", items)
    return c.run(idioms.least if lowest else idioms.greatest, items, **named)


def _range(c: "Expressions", *given: Value) -> Value:
    bounds = [c.constant(0), *given] if len(given) == 1 else list(given)
    bounds += [c.constant(1)] if len(bounds) == 2 else []
    start, stop, step = (Value(INT, c.word(bound), bound.known) for bound in bounds)
    if step.known is UNKNOWN or not step.known:
        c.require(c.truth(step).code)
    return c.tuple_of([start, stop, step], compounds.Range)


def _enumerate(c: "Expressions", iterable: Value, start: Value | None = None) -> Value:
    return _zip(c, _range(c, start or c.constant(0), c.constant(2**62)), iterable)


def _zip(c: "Expressions", *given: Value, strict: Value | None = None) -> Value:
    if strict and strict.known is not False:
        for other in given[1:]:
            same = c.operation(operator.eq, _len(c, given[0]), _len(c, other))
            c.require(c.choose(c.truth(strict).code, same, c.constant(True)).code)
    return c.tuple_of(given, compounds.Zip)


def _slice(c: "Expressions", start: Value, stop: Value, step: Value | None = None) -> Value:
    return c.tuple_of([start, stop, step or c.constant(None)], compounds.Slice)


def _isinstance(c: "Expressions", value: Value, wanted: Value) -> Value:
    kind = value.kind
    if is_finite(value):
        return tabulated(c, isinstance, value, wanted)
    if isinstance(kind, Maybe):
        inner, is_some = c.parts(value)
        if_none = c.constant(isinstance(None, wanted.known))
        return c.choose(is_some.code, _isinstance(c, inner, wanted), if_none)
    answers = {issubclass(cls, wanted.known) for cls in _python_classes(value)}
    if len(answers) == 1:
        return c.constant(answers.pop())
    if isinstance(kind, Compound):
        return c.constant(True)
    if isinstance(kind, WholeType):
        return Value(BOOL, c.is_real(value))
    raise Unsupported("it asks the type of a value that has more than one.")


def _python_classes(value: Value) -> Sequence[type]:
    kind = value.kind
    if isinstance(kind, WholeType):
        return [kind.cls, int] if kind.doubtful else [kind.cls]
    if isinstance(kind, Compound):
        return [kind.cls, compounds.PYTHON_CLASSES.get(kind.cls, object)]
    if isinstance(kind, ListType):
        return [list, tuple] if kind.frozen else [list]
    usual = {types.Boolean: bool, types.Integer: int, types.Float: float, types.Array: np.ndarray}
    usual[types.BaseTuple] = getattr(kind, "instance_class", tuple)
    return [next((cls for own, cls in usual.items() if isinstance(kind, own)), object)]


def _select(c: "Expressions", flag: Value, if_true: Value, if_false: Value) -> Value:
    flag = c.truth(flag)
    if flag.known is not UNKNOWN:
        return if_true if flag.known else if_false
    chosen = c.choose(flag.code, if_true, if_false)
    if hasattr(chosen.code, "set_metadata"):
        chosen.code.set_metadata("unpredictable", c.builder.module.add_metadata([]))
    return chosen


def _fail(c: "Expressions", fault: Value) -> Value:
    c.require(c.constant(False).code, fault.known)
    raise DeadEnd


def _unordered(c: "Expressions", items: Value) -> Value:
    return c.parts(items)[0] if getattr(items.kind, "cls", None) is compounds.Set else items


def _shortcut(c: "Expressions", items: Value, key: Value) -> Value:
    method = c.method(items, f"_ends_by_{marks(key.known).get('attribute')}")
    return (
        c.bound(method, c.certain(items))
        if method and not items.kind.cls._listed
        else c.constant(None)
    )


def _frozen(c: "Expressions", items: Value) -> Value:
    return Value(ListType(items.kind.site, items.kind.element, frozen=True), items.code)


def _bit_count(number: int) -> int:
    return in_python.count_bits(abs(number))


def _bit_length(number: int) -> int:
    return in_python.highest_bit(abs(number)) + 1


INT_METHODS = {"bit_count": _bit_count, "bit_length": _bit_length}
WRITTEN_OUT: dict[Any, Callable[..., Value]] = {
    bool: _bool,
    len: _len,
    int: _int,
    float: _float,
    str: _str,
    abs: _abs,
    round: rounded,
    divmod: _divmod,
    pow: lambda c, base, exp: c.operation(operator.pow, base, exp),
    min: functools.partial(_extreme, operator.lt),
    max: functools.partial(_extreme, operator.gt),
    range: _range,
    enumerate: _enumerate,
    zip: _zip,
    slice: _slice,
    isinstance: _isinstance,
    dict.get: _get,
    **tools.WRITTEN_OUT,
    in_python.select: _select,
    in_python.typed: lambda c, kind, number: c.call(kind, [number], {}),
    in_python.checking: lambda c: c.constant(c.exact),
    idioms.get: finite.get,
    idioms.append: lists.append,
    idioms.shortcut: _shortcut,
    idioms.at: lambda c, items, place: lists.at(c, items, c.word(place)),
    idioms.put_at: lambda c, items, place, item: lists.put_at(c, items, c.word(place), item),
    idioms.shorten: lists.shorten,
    idioms.zeros: lists.zeros,
    idioms.empty_like: lambda c, items: lists.new_like(c, items.kind),
    idioms.holds_ints: lambda c, items: c.constant(is_whole(items.kind.element)),
    idioms.fail: _fail,
    idioms.frozen: _frozen,
    idioms.unordered: _unordered,
}
