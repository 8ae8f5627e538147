"""Calls: of other Python functions, of Python's built-in ones, and of libraries."""

import collections
import functools
import math
import operator
from collections.abc import Callable, Sequence
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import TYPE_CHECKING, Any

import numpy as np
from numba import types
from numba.core import cgutils

from simkit.jit import faults
from simkit.jit import primitives as in_python
from simkit.jit.backend import (
    arithmetic,
    compounds,
    finite,
    idioms,
    kernels,
    layout,
    library,
    lists,
    primitives,
    tools,
)
from simkit.jit.backend.coder import STATUS
from simkit.jit.backend.cursors import not_a_collection
from simkit.jit.backend.finite import cases, is_finite, tabulated
from simkit.jit.backend.kinds import (
    BOOL,
    FLOAT,
    INT,
    UNKNOWN,
    WORD,
    Compound,
    DeadEnd,
    ListType,
    Maybe,
    OneOf,
    Unsupported,
    Value,
    WholeType,
    in_words,
    is_number,
    is_whole,
)
from simkit.jit.backend.statements import Statements
from simkit.jit.fingerprint import is_library
from simkit.jit.marks import marks
from simkit.jit.wholes import Whole

if TYPE_CHECKING:
    from simkit.jit.backend.expressions import Expressions

_DEEPEST = 200_000
"""Bytes of stack that a function may take by calling itself."""
_KERNELS: dict[Any, tuple[Callable[..., Any], int]] = {
    sum: (idioms.total, 0),
    any: (idioms.any_true, 0),
    all: (idioms.all_true, 0),
    math.comb: (idioms.comb, 0),
    math.prod: (idioms.product, 0),
    math.factorial: (idioms.factorial, 0),
    list: (idioms.listed, 1),
    tuple: (idioms.as_tuple, 1),
    sorted: (idioms.in_order, 1),
    reversed: (idioms.backwards, 1),
    map: (idioms.mapped, 1),
    filter: (idioms.filtered, 1),
    set: (compounds.new_set, 1),
    dict: (compounds.new_dict, 2),
    collections.Counter: (compounds.new_counter, 2),
    collections.defaultdict: (compounds.new_defaultdict, 2),
}
"""What stands for a function, and how many fresh lists that takes first."""
_ADVICE = {
    print: "it prints. `simkit trace` shows what it prints; take the line out for a long run.",
    open: "it opens a file. Read the file in `prepare`, or at the top of the module.",
    next: "it has next(...) of something other than a generator written in place.",
}


def call(c: "Expressions", callee: Value, given: list[Value], named: dict[str, Value]) -> Value:
    if getattr(callee.kind, "cls", None) is compounds.Bound:
        function, first = c.parts(callee)
        return call(c, function, [*c.parts(first), *given], named)
    if isinstance(callee.kind, types.BoundFunction):
        return library.apply(c, callee, *given, **named)._replace(origin="numpy")
    callee = c.some(callee)
    if not is_finite(callee):
        raise Unsupported(f"it calls {in_words(callee.kind)}.")
    if all(map(_is_harmless, cases(callee))) and all(map(is_finite, given)) and not named:
        return tabulated(c, lambda method, *arguments: method(*arguments), callee, *given)
    if callee.known is UNKNOWN:
        raise Unsupported("it picks a function as it runs. Call each one under its own `if`.")
    return _call(c, callee.known, given, named)


def _is_harmless(function: Any) -> bool:
    """Whether it is a method of a text, or one that only looks at a constant dict."""
    owner = getattr(function, "__self__", None)
    looks = isinstance(owner, dict) and function.__name__ in ("keys", "values", "items")
    return isinstance(function, BuiltinFunctionType) and (looks or isinstance(owner, str))


def _call(c: "Expressions", function: Any, given: list[Value], named: dict[str, Value]) -> Value:
    if isinstance(function, FunctionType) and not is_library(function):
        return _call_python(c, function, given, named)
    if isinstance(function, MethodType):
        return _call(c, function.__func__, [c.constant(function.__self__), *given], named)
    if isinstance(function, tools.GETTERS) and len(given) == 1 and not named:
        return tools.call_getter(c, function, *given)
    if isinstance(function, functools.partial):
        first = [c.constant(value) for value in function.args]
        own = {name: c.constant(value) for name, value in function.keywords.items()}
        return _call(c, function.func, first + given, own | named)
    if hasattr(function, "cache_info") and hasattr(function, "__wrapped__"):
        raise Unsupported("it calls a cached function. Take the decorator off, or use `prepare`.")
    if isinstance(function, type):
        if issubclass(function, Whole):
            return c.whole(function, c.word(*given) if given else WORD(0))
        if issubclass(function, compounds.Compound):
            return c.tuple_of(given, function)
        if hasattr(function, "_fields") and issubclass(function, tuple):
            return c.tuple_of(kernels.in_order(c, function, given, named), function)
    if function in _WRITTEN_OUT:
        try:
            kernels.signature_of(_WRITTEN_OUT[function]).bind(c, *given, **named)
        except TypeError:
            raise Unsupported(f"it calls {function.__name__} with other arguments.") from None
        return _WRITTEN_OUT[function](c, *given, **named)
    if function is tuple and given and isinstance(given[0].kind, types.BaseTuple):
        return c.tuple_of(c.parts(given[0]))
    if function in _KERNELS:
        stand_in, fresh = _KERNELS[function]
        if function is collections.defaultdict and given and given[0].known in (list, set):
            stand_in, fresh = compounds.new_dict_of_collections, 3
        return c.run(stand_in, *[lists.new(c, number) for number in range(fresh)], *given, **named)
    return _call_library(c, function, given, named)


def _call_library(
    c: "Expressions", function: Any, given: list[Value], named: dict[str, Value]
) -> Value:
    name = getattr(function, "__name__", type(function).__name__)
    if getattr(math, name, None) is function:
        if function in (math.floor, math.ceil, math.trunc):
            return _round(c, given[0], by=function)
        if function not in (math.exp, math.log, math.sqrt, math.isfinite):
            library.load_all()
        return arithmetic.finite(c, library.apply(c, function, *given), *map(c.plain, given))
    library.load_all()
    if function in _ADVICE or not library.knows(function):
        what = f"it calls {name}, which has no machine code. Write it with a loop, or in `prepare`."
        raise Unsupported(_ADVICE.get(function, what))
    is_of_tuple = not given or isinstance(given[0].kind, types.BaseTuple)
    if function in (np.array, np.asarray) and not is_of_tuple:
        if function is np.array or not isinstance(given[0].kind, types.Array):
            made = library.apply(c, np.copy, given[0])
            dtype = [*given[1:], *named.values()]
            return library.apply(c, library.attribute(c, made, "astype"), *dtype) if dtype else made
    return library.apply(c, function, *given, **named)._replace(origin="numpy")


def _call_python(
    c: "Expressions", function: FunctionType, given: list[Value], named: dict[str, Value]
) -> Value:
    if function in _WRITTEN_OUT:
        return _WRITTEN_OUT[function](c, *given, **named)
    if marks(function).get("primitive"):
        return library.primitive(c, getattr(primitives, function.__name__), given)
    if marks(function).get("narration"):
        return c.constant(None)
    if (domain := marks(function).get("tabulated")) is not None:
        key = c.plain(c.some(*kernels.in_order(c, function, given, named)))
        found = tabulated(c, function, finite.among(c, key, domain))
        return found._replace(origin=function.__name__)
    given = kernels.in_order(c, function, given, named)
    if reading := c.translator.short_reading(function):
        return Statements(c, reading, given).in_place()._replace(origin=function.__name__)
    takes = tuple(types.unliteral(value.kind) for value in given)
    unit, builder = c.translator.unit(function, takes, c.checks), c.builder
    if not unit.symbol:
        unit.is_recursive = c.makes_lists = True
        if unit.gives is None:  # what it gives is learned from its other ways out
            raise DeadEnd
        _require_stack(c)
    c.makes_lists |= unit.makes_lists
    c.add_linking_library(unit)
    callee, gives = (
        unit.declared(builder.module, takes),
        types.none if unit.gives is None else unit.gives,
    )
    with builder.goto_entry_block():
        result = builder.alloca(c.context.get_return_type(gives))
    flat = c.context.get_arg_packer(takes).as_arguments(builder, [value.code for value in given])
    pointer = builder.bitcast(result, callee.args[0].type)
    status = builder.call(callee, [pointer, builder.function.args[1], *flat])
    if unit.raises:
        with cgutils.if_unlikely(builder, cgutils.is_not_null(builder, status)):
            if c.exact and c.line:
                unplaced = builder.icmp_unsigned("<", status, STATUS(faults.KINDS))
                status = builder.select(unplaced, builder.add(status, c.status(0)), status)
            builder.ret(status)
    if unit.gives is None:
        raise DeadEnd
    code = c.context.get_returned_value(builder, gives, builder.load(result))
    return c.owned(gives, code)._replace(origin=function.__name__)


def _require_stack(c: "Expressions") -> None:
    """The second argument points into the entry's frame, so it tells how deep this call is."""
    frames = c.builder.function.args[1], c.cell(WORD(0))
    depth = c.builder.sub(*[c.builder.ptrtoint(frame, WORD) for frame in frames])
    c.require(c.builder.icmp_signed("<", depth, WORD(_DEEPEST)), faults.DEEP)


# ---- Python's built-in functions that need no loop.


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
    raise Unsupported("it makes text as it runs. Work with the numbers themselves.")


def _abs(c: "Expressions", value: Value) -> Value:
    value = c.plain(c.some(value))
    if not is_number(value.kind):
        return _call_library(c, np.abs, [value], {})
    if not is_whole(value.kind):
        return library.apply(c, abs, value)
    below = c.operation(operator.lt, value, c.constant(0))
    number = Value(INT, c.word(value))
    return c.choose(below.code, c.operation(operator.neg, number), number)


def _round(c: "Expressions", value: Value, ndigits: Value | None = None, by: Any = round) -> Value:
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
_WRITTEN_OUT: dict[Any, Callable[..., Value]] = {
    bool: _bool,
    len: _len,
    int: _int,
    float: _float,
    str: _str,
    abs: _abs,
    round: _round,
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
