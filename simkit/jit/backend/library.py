"""What numba has machine code for: NumPy, `math`, and the less common operators."""

import functools
import inspect
from collections.abc import Sequence
from typing import Any

import numpy as np
from numba import types
from numba.core import typing
from numba.core.registry import cpu_target

from simkit.jit.backend import layout, lists
from simkit.jit.backend.coder import Coder
from simkit.jit.backend.kinds import (
    UNKNOWN,
    Compound,
    ListType,
    OneOf,
    Unsupported,
    Value,
    in_words,
    is_narrow,
    is_number,
)

_UNSAFE = {"flat", "ctypes", "view", "base", "as_strided", "sliding_window_view", "carray"}
"""They can reach outside an array."""
_UNSTABLE = {"argsort", "argpartition", "partition"}


class NeedsNumba(Unsupported):
    """numba has no code for this, at least unless it may allocate arrays."""


@functools.cache
def load_all() -> None:
    """numba's registries take half a second to load, so only what needs them asks for them."""
    cpu_target.typing_context.refresh()
    cpu_target.target_context.refresh()


@functools.cache
def _signature(key: Any, takes: tuple[Any, ...], named: Any, allocates: bool) -> Any:
    return cpu_target.typing_context.resolve_function_type(key, takes, dict(named))


def knows(function: Any) -> bool:
    try:
        return isinstance(cpu_target.typing_context.resolve_value_type(function), types.Callable)
    except ValueError:
        return False


def apply(c: Coder, function: Any, *given: Value, **keywords: Value) -> Value:
    """A function, an operator, or a method that `attribute` gave."""
    is_method = isinstance(function, Value)
    name = function.origin if is_method else getattr(function, "__name__", str(function))
    _refuse_doubtful(name, function, given)
    try:
        key = function.kind if is_method else cpu_target.typing_context.resolve_value_type(function)
        given = tuple(_for_numba(c, value) for value in given)
        keywords = {word: _for_numba(c, value) for word, value in keywords.items()}
        named = tuple((word, value.kind) for word, value in keywords.items())
        signature = _signature(key, tuple(v.kind for v in given), named, c.context.enable_nrt)
        arguments = _passed(c, signature, given, keywords)
        receiver = [function.code] if signature.recvr else []
        code = c.context.get_function(key, signature)(c.builder, receiver + arguments)
    except (Unsupported, MemoryError):
        raise
    except Exception as error:  # numba raises all sorts at what it does not support
        kinds = ", ".join(in_words(value.kind) for value in given)
        raise NeedsNumba(f"{name}({kinds}) has no machine code. Write it with a loop.") from error
    return _result(c, name, signature.return_type, code)


def attribute(c: Coder, owner: Value, name: str) -> Value:
    _refuse_doubtful(name, None, ())
    load_all()
    owner = c.plain(owner)
    try:
        kind = cpu_target.typing_context.resolve_getattr(owner.kind, name)
        if isinstance(kind, types.BoundFunction):
            return Value(kind, owner.code, origin=name)
        code = c.context.get_getattr(owner.kind, name)(
            c.context, c.builder, owner.kind, owner.code, name
        )
    except Exception as error:
        raise NeedsNumba(f"{in_words(owner.kind)} has no .{name} in machine code.") from error
    return _result(c, name, kind, code)


def primitive(c: Coder, function: Any, given: Sequence[Value]) -> Value:
    """One of `primitives`. Asking numba for its signature would load all of numba."""
    if not function._prefer_literal:
        given = [v if isinstance(v.kind, types.Array) else c.plain(v) for v in given]
    signature, lower = _primitive(function, tuple(value.kind for value in given))
    code = lower(c.context, c.builder, signature, _passed(c, signature, given, {}))
    return c.value(signature.return_type, code)


@functools.cache
def _primitive(function: Any, takes: tuple[Any, ...]) -> tuple[Any, Any]:
    signature, lower = function._defn(cpu_target.typing_context, *takes)
    parameters = list(inspect.signature(function._defn).parameters.values())
    return signature.replace(pysig=inspect.Signature(parameters[1:])), lower


def _refuse_doubtful(name: str, function: Any, given: Sequence[Value]) -> None:
    if name in _UNSAFE:
        raise Unsupported(f"{name} is not held to an array's bounds. Index the array itself.")
    if name in _UNSTABLE:
        raise Unsupported(f"{name} would break ties in another way. Use sorted(..., key=...).")
    arrays = [value.kind for value in given if isinstance(value.kind, types.Array)]
    sums = name.lstrip("i") in ("add", "sub", "mul", "neg", "pow", "lshift", "subtract", "multiply")
    if sums and any(is_narrow(kind.dtype) or kind.dtype == types.boolean for kind in arrays):
        raise Unsupported(
            "it does sums on a whole array of small integers or flags, which NumPy wraps round."
            " Use .astype(np.int64) first."
        )


def _for_numba(c: Coder, value: Value) -> Value:
    if isinstance(value.kind, ListType) and is_number(value.kind.element):
        return lists.as_array(c, value)
    if isinstance(value.kind, OneOf) and isinstance(value.known, list | tuple | range):
        return c.plain(c.constant(np.array(value.known)))
    if isinstance(value.kind, OneOf) and value.known is not UNKNOWN:
        kind = cpu_target.typing_context.resolve_value_type_prefer_literal(value.known)
        dummy = isinstance(kind, types.Dummy | types.Callable)
        constant = functools.partial(c.context.get_constant_generic, c.builder, kind, value.known)
        return Value(kind, c.context.get_dummy_value() if dummy else constant())
    if isinstance(value.kind, ListType | Compound | OneOf | layout.RecordType):
        raise TypeError(value.kind)
    return c.plain(value)


def _passed(
    c: Coder, signature: Any, given: Sequence[Value], keywords: dict[str, Value]
) -> list[Any]:
    """The arguments in order, each of the type that a signature takes."""

    def left_out(place: int, _: Any, default: Any) -> Value:
        kind = signature.args[place]
        return Value(kind, c.context.get_constant_generic(c.builder, kind, default))

    if signature.pysig is not None:
        given = typing.fold_arguments(
            signature.pysig,
            given,
            keywords,
            lambda _i, _p, value: value,
            left_out,
            lambda _i, _p, rest: c.tuple_of(rest),
        )
    return [c.cast(value, kind) for value, kind in zip(given, signature.args, strict=True)]


def _result(c: Coder, name: str, kind: Any, code: Any) -> Value:
    if isinstance(kind, types.Optional | types.List | types.Set | types.UnicodeType):
        raise Unsupported(f"what {name} gives has no machine code. Write it with a loop.")
    return c.owned(kind, code)
