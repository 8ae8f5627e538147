"""A hash of everything that goes into a function's machine code.

It follows the function's globals into other functions, modules and tables. So an edit to a helper in
another file, a redefinition in a notebook and a table read from disk are all noticed.
"""

import enum
import hashlib
import sys
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from simkit.jit.marks import marks
from simkit.jit.records import Record
from simkit.jit.source import codes

_LIBRARIES = sys.stdlib_module_names - {"__main__"} | {"numpy", "numba", "scipy", "pydantic"}
_PACKAGE = str(Path(__file__).parent.parent)


def is_library(value: FunctionType | ModuleType) -> bool:
    """Whether this is left for numba to know, rather than compiled from its source."""
    name = value.__name__ if isinstance(value, ModuleType) else value.__module__
    return (name or "").partition(".")[0] in _LIBRARIES


def names_in(function: FunctionType) -> list[str]:
    """The globals and attributes that a function mentions."""
    return sorted({name for code in codes(function.__code__) for name in code.co_names})


def surroundings(function: FunctionType) -> dict[str, Any]:
    """The values that a function takes from its module and from enclosing functions."""
    found = {n: function.__globals__[n] for n in names_in(function) if n in function.__globals__}
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return found | {name: cell.cell_contents for name, cell in cells}


def as_compiled(value: Any) -> Any:
    """What stands for a global in compiled code: an object can choose, with `_as_compiled`."""
    if type(value).__name__ == "CPUDispatcher":  # already under numba.njit
        return value.py_func
    return value._as_compiled() if hasattr(type(value), "_as_compiled") else value


def fingerprint(*values: object) -> str:
    digest = hashlib.blake2b(digest_size=16)
    seen: dict[object, int] = {}

    def add(*parts: object) -> None:
        digest.update(repr(parts).encode())

    def is_new(key: object) -> bool:
        add(seen.get(key))
        return key not in seen and seen.setdefault(key, len(seen)) >= 0

    def visit_function(function: FunctionType) -> None:
        add(sorted(marks(function).items()))
        if is_library(function) or {"narration", "primitive"} & marks(function).keys():
            add(function.__module__, function.__qualname__)
            return
        visit((function.__code__, function.__defaults__, function.__kwdefaults__), [])
        names = names_in(function)
        for name, value in surroundings(function).items():
            add(name)
            visit(value, names)

    def visit(value: Any, names: list[str]) -> None:
        value = as_compiled(value)
        add(type(value).__name__)
        if isinstance(value, FunctionType):
            if is_new(value):
                visit_function(value)
        elif isinstance(value, CodeType):
            add(value.co_code, value.co_names, value.co_varnames, value.co_exceptiontable)
            if not value.co_filename.startswith(_PACKAGE):  # a cached failure names its line
                add(value.co_firstlineno, value.co_linetable)
            visit(value.co_consts, [])
        elif isinstance(value, ModuleType):
            if is_library(value):
                add(value.__name__)
            elif is_new((value, *names)):
                visit([(name, vars(value)[name]) for name in names if name in vars(value)], names)
        elif isinstance(value, np.ndarray):
            add(value.dtype, value.shape, value.flags.writeable)
            digest.update(b"" if value.dtype.hasobject else value.tobytes())
        elif isinstance(value, tuple | list | dict):
            add(len(value), getattr(value, "_fields", None))
            for item in value.items() if isinstance(value, dict) else value:
                visit(item, names)
        elif isinstance(value, set | frozenset):
            add(sorted(map(repr, value)))
        elif isinstance(value, type) and issubclass(value, Record):
            if is_new(value):
                for f in value._fields.values():
                    visit((f.name, f.holds, f.shape, f.offset, f.fixed), [])
                visit([getattr(value, name) for name in methods_of(value)], [])
        elif isinstance(value, enum.EnumMeta):
            add(value.__members__)
        elif isinstance(
            value, int | float | str | bytes | range | np.generic | np.dtype | enum.Enum
        ):
            add(value)
        else:
            add(getattr(value, "__name__", None), getattr(value, "_fields", None))

    visit(values, [])
    return digest.hexdigest()


def methods_of(record: type[Record]) -> list[str]:
    """A record's public methods, its own and inherited, which kernels can call."""
    return [n for n in dir(record) if n[0] != "_" and isinstance(getattr(record, n), FunctionType)]
