"""Checks on a strategy's code that need not run it, so they hold for compiled and plain Python alike."""

import dis
import enum
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import BuiltinFunctionType, FunctionType, ModuleType, NoneType
from typing import Any

import numpy as np

from simkit._names import nearest, unknown
from simkit.cards import Card, Cards
from simkit.errors import InputError
from simkit.jit import Record
from simkit.jit.fingerprint import as_compiled, is_library, names_in, surroundings
from simkit.jit.marks import marks
from simkit.jit.source import codes
from simkit.jit.wholes import Bits
from simkit.loading.modules import at_line, quoted

_ATTRIBUTE = {"LOAD_ATTR", "LOAD_METHOD"}
_RAW_MEMORY = {"address_of", "array_at", "call", "copy", "copy_bytes", "read_only", "record_at"}
_PLAIN_VALUES = (
    *(NoneType, int, float, str, range, enum.Enum, enum.EnumMeta),
    *(np.ndarray, np.generic, np.ufunc, BuiltinFunctionType),
)


def reachable(functions: Iterable[FunctionType]) -> list[FunctionType]:
    """These functions and the helpers that they use, short of simkit's own."""
    found = list(functions)
    for function in found:
        for item in map(as_compiled, mentioned(function)):
            own = isinstance(item, FunctionType) and not (is_library(item) or marks(item))
            if own and item not in found:
                found.append(item)
    return found


def mentioned(function: FunctionType) -> Iterator[Any]:
    """The globals that a function names, and what it may take from modules that are no library."""
    for value in surroundings(function).values():
        if isinstance(value, ModuleType) and not is_library(value):
            yield from (vars(value).get(name) for name in names_in(function))
        else:
            yield value


def attributes_read(decision: FunctionType) -> set[str] | None:
    """Every attribute that a compiled function could read, by itself or through its helpers.

    It is None if the function uses something that cannot be followed: `getattr`, or a raw address.
    """
    read: set[str] = set()
    followed: set[object] = set()

    def follow(value: Any, names: Sequence[str]) -> bool:
        value = as_compiled(value)
        if value is getattr:
            return False
        if isinstance(value, tuple | list):
            return all(follow(item, names) for item in value)
        if not isinstance(value, FunctionType | ModuleType):
            return isinstance(value, _PLAIN_VALUES) or value in (Card, Cards, Bits)
        if is_library(value) or (value, *names) in followed:
            return True
        followed.add((value, *names))
        if isinstance(value, ModuleType):
            return follow([vars(value).get(name) for name in names], names)
        if marks(value).keys() & {"primitive", "tabulated"}:
            return value.__name__ not in _RAW_MEMORY
        read.update(step.argval for step, _ in _steps(value) if step.opname in _ATTRIBUTE)
        if "getattr" in names_in(value) or any(s.opname == "MATCH_CLASS" for s, _ in _steps(value)):
            return False
        defaults = [value.__defaults__, *(value.__kwdefaults__ or {}).values()]
        return follow([*defaults, *surroundings(value).values()], names_in(value))

    return read if follow(decision, []) else None


def _steps(function: FunctionType) -> Iterator[tuple[dis.Instruction, dis.Instruction]]:
    for code in codes(function.__code__):
        yield from itertools.pairwise(
            i for i in dis.get_instructions(code) if i.opname != "EXTENDED_ARG"
        )


def _refuse(function: FunctionType, step: dis.Instruction, message: str) -> InputError:
    file = function.__code__.co_filename
    line = (step.positions and step.positions.lineno) or function.__code__.co_firstlineno
    return InputError(f"{at_line(file, line)}: {message}{quoted(file, line)}")


def _is_unseeded(value: Any) -> bool:
    owner = getattr(value, "__self__", None)
    names: list[Any] = (
        [value.__name__] if isinstance(value, ModuleType) else [type(value).__module__]
    )
    names += [type(owner).__module__, getattr(value, "__module__", None)]
    return any(
        name in ("random", "secrets") or name.startswith("numpy.random")
        for name in names
        if isinstance(name, str)
    )


def refuse_other_randomness(decision: FunctionType) -> None:
    for function in reachable([decision]):
        found = surroundings(function)
        for step, after in _steps(function):
            value = found.get(step.argval) if step.opname in ("LOAD_GLOBAL", "LOAD_DEREF") else None
            imported = step.opname == "IMPORT_NAME" and step.argval in ("random", "numpy.random")
            through_numpy = value is np and after.opname in _ATTRIBUTE and after.argval == "random"
            if imported or through_numpy or _is_unseeded(value):
                raise _refuse(
                    function,
                    step,
                    "these random numbers would escape the seed. Add a parameter named rng, and use"
                    " rng.random(), rng.below(n) or rng.pick(view.legal).",
                )


def refuse_unknown_fields(decision: FunctionType, view: type[Record], batch: bool) -> None:
    code = decision.__code__
    steps = list(_steps(decision))
    if any(s.opname.startswith("STORE_FAST") and s.argval == code.co_varnames[0] for s, _ in steps):
        return
    for step, after in steps:
        name = step.argval[-1] if isinstance(step.argval, tuple) and step.argval else step.argval
        is_view = (
            step.opname.startswith(("LOAD_FAST", "LOAD_DEREF")) and name == code.co_varnames[0]
        )
        if is_view and after.opname == "STORE_ATTR":
            raise _refuse(
                decision, after, "the view is read-only. To remember things, use `memory`."
            )
        if is_view and after.opname in _ATTRIBUTE and after.argval not in view._fields:
            if not (batch and hasattr(np.recarray, after.argval)):
                raise _refuse(decision, after, unknown("view field", after.argval, view._fields))


def refuse_misspelt_functions(
    namespace: Mapping[str, Any], used: Iterable[FunctionType], expected: list[str]
) -> None:
    """A function that nothing calls, with a name much like a decision's, was meant to be one."""
    used = reachable(used)
    spare = {
        name: value
        for name, value in namespace.items()
        if isinstance(value, FunctionType) and value.__globals__ is namespace and value not in used
    }
    for name, function in spare.items():
        words = [word for word in expected if word in name.lower().split("_")]
        guess = nearest(name, expected, cutoff=0.7) or next(iter(words), None)
        if guess and not name.startswith("_") and (guess not in namespace or not words):
            where = at_line(function.__code__.co_filename, function.__code__.co_firstlineno)
            raise InputError(
                f"{where}: nothing calls the function '{name}'. Did you mean '{guess}'? If it is"
                " not a decision, start its name with an underscore."
            )


def constant_result(function: FunctionType) -> int | None:
    """The action of a function that is only `return 1`, which the driver then need not call."""
    steps = [s for s in dis.get_instructions(function) if s.opname not in ("RESUME", "NOP")]
    if len(steps) > 2 or not steps[-1].opname.startswith("RETURN_"):
        return None
    step = steps[0]
    if step.opname == "LOAD_GLOBAL":
        value = function.__globals__.get(step.argval)
    else:
        value = (
            step.argval if step.opname in ("LOAD_CONST", "LOAD_SMALL_INT", "RETURN_CONST") else None
        )
    return int(value) if isinstance(value, int) and abs(value) < 2**63 else None
