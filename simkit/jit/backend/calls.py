"""Calls: of other Python functions, of Python's built-in ones, and of libraries."""

import collections
import functools
import math
from collections.abc import Callable
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import TYPE_CHECKING, Any

import numpy as np
from numba import types
from numba.core import cgutils

from simkit.jit import faults
from simkit.jit.backend import (
    arithmetic,
    compounds,
    finite,
    idioms,
    kernels,
    library,
    lists,
    primitives,
    tools,
)
from simkit.jit.backend.built_ins import WRITTEN_OUT, rounded
from simkit.jit.backend.coder import STATUS
from simkit.jit.backend.finite import cases, is_finite, tabulated
from simkit.jit.backend.kinds import (
    UNKNOWN,
    WORD,
    DeadEnd,
    Unsupported,
    Value,
    in_words,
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
    if function in WRITTEN_OUT:
        try:
            kernels.signature_of(WRITTEN_OUT[function]).bind(c, *given, **named)
        except TypeError:
            raise Unsupported(f"it calls {function.__name__} with other arguments.") from None
        return WRITTEN_OUT[function](c, *given, **named)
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
            return rounded(c, given[0], by=function)
        if function not in (math.exp, math.log, math.sqrt, math.isfinite):
            library.load_all()
        return arithmetic.finite(c, library.apply(c, function, *given), *map(c.plain, given))
    library.load_all()
    if function in _ADVICE or not library.knows(function):
        if isinstance(getattr(function, "__self__", None), str):
            raise Unsupported(faults.MAKES_TEXT)
        what = f"it calls {name}, which has no machine code. Write it out with `sum` or a loop."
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
    if function in WRITTEN_OUT:
        return WRITTEN_OUT[function](c, *given, **named)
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
