"""A hash of everything that goes into a function's machine code.

It follows the function's globals into other functions, modules and tables. So an edit to a helper in
another file, a redefinition in a notebook and a table read from disk are all noticed. An object of a
kind that is not known here, such as a `numba.vectorize` helper, is opaque: the hash then stands for
that very object, and means nothing to another process.
"""

import collections
import enum
import functools
import hashlib
import operator
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, EllipsisType, FunctionType, MethodType, ModuleType, NoneType
from typing import Any, get_origin

import numpy as np

from simkit.jit.marks import marks
from simkit.jit.records import Record
from simkit.jit.source import codes
from simkit.jit.wholes import Whole

_LIBRARIES = sys.stdlib_module_names - {"__main__"} | {"numpy", "numba", "scipy", "pydantic"}
PACKAGE = str(Path(__file__).parent.parent)
_SCALARS = (bool, int, float, complex, str, bytes, range, NoneType, EllipsisType)
_opaque: dict[int, object] = {}
"""Kept alive, so that no other object takes the `id` of one that has been hashed."""


def is_library(value: FunctionType | ModuleType) -> bool:
    """Whether this is left for numba to know, rather than compiled from its source."""
    if isinstance(value, ModuleType):
        name = value.__name__
    else:  # some of numba's own functions name no module
        name = value.__module__ or value.__globals__.get("__name__") or ""
    return name.partition(".")[0] in _LIBRARIES


def is_users(file: str) -> bool:
    return not file.startswith((PACKAGE, "<adapter>"))


def names_in(function: FunctionType) -> list[str]:
    """The globals and attributes that a function mentions."""
    return sorted({name for code in codes(function.__code__) for name in code.co_names})


def surroundings(function: FunctionType) -> dict[str, Any]:
    """The values that a function takes from its module and from enclosing functions."""
    found = {n: function.__globals__[n] for n in names_in(function) if n in function.__globals__}
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return found | {name: cell.cell_contents for name, cell in cells}


def is_njit(value: object) -> bool:
    return type(value).__name__ == "CPUDispatcher"


def as_compiled(value: Any) -> Any:
    """What stands for a global in compiled code: an object can choose, with `_as_compiled`."""
    if is_njit(value):
        return value.py_func
    if type(value).__name__ == "CFunc":
        return value._pyfunc
    return value._as_compiled() if hasattr(type(value), "_as_compiled") else value


def methods_of(record: type) -> list[str]:
    """A record's public methods, its own and inherited, which kernels can call."""
    return [n for n in dir(record) if n[0] != "_" and isinstance(getattr(record, n), FunctionType)]


def own_methods(kind: type) -> dict[str, FunctionType]:
    """The functions and properties that a class has from outside the libraries."""
    found = {
        name: getattr(value, "fget", None) or getattr(value, "__func__", value)
        for base in reversed(kind.__mro__)
        for name, value in vars(base).items()
    }
    return {
        name: function
        for name, function in found.items()
        if isinstance(function, FunctionType) and not is_library(function)
        if not function.__module__.startswith("namedtuple_") and name != "__annotate_func__"
    }


def fingerprint(*values: object) -> str:
    return Fingerprint(*values).digest


class Fingerprint:
    def __init__(self, *values: object, by_name: Any = ()) -> None:
        self._by_name = by_name
        self.functions: list[FunctionType] = []
        """Those whose code is part of it."""
        self.opaque: list[object] = []
        """What it could not see into. If there is any, nothing may be saved under this digest."""
        self._hash = hashlib.blake2b(digest_size=16)
        self._seen: dict[object, int] = {}
        self._modules: list[ModuleType] = []
        self._visit(values, [])
        self._visit_users_modules()
        self.digest = self._hash.hexdigest()

    def _visit_users_modules(self) -> None:
        """A module can be passed on, so any of the functions may take an attribute from it."""
        known = None
        while self._modules and known != len(self._seen):
            known = len(self._seen)
            own = [f for f in self.functions if is_users(f.__code__.co_filename)]
            self._visit(list(self._modules), sorted({name for f in own for name in names_in(f)}))

    def _add(self, *parts: object) -> None:
        self._hash.update(repr(parts).encode())

    def _is_new(self, key: object) -> bool:
        self._add(place := self._seen.get(key))
        self._seen.setdefault(key, len(self._seen))
        return place is None

    def _visit(self, value: Any, names: list[str]) -> None:
        """`names` are the attributes that the function at hand could take from a module."""
        if type(value) in _SCALARS:
            self._add(value)
            return
        value = as_compiled(value)
        self._add(type(value).__name__)
        if isinstance(value, FunctionType):
            if self._is_new(value):
                self._visit_function(value)
        elif isinstance(value, CodeType):
            self._visit_code(value)
        elif isinstance(value, ModuleType):
            if is_library(value):
                self._add(value.__name__)
            elif self._is_new((value, *names)):
                if value not in self._modules and is_users(getattr(value, "__file__", None) or ""):
                    self._modules.append(value)
                self._visit([(n, vars(value)[n]) for n in names if n in vars(value)], names)
        elif isinstance(value, np.ndarray | np.generic):
            self._add(value.dtype, value.shape, value.flags.writeable)
            self._visit(getattr(value, "_holds", None), names)
            if value.dtype.hasobject:
                self._visit(value.tolist(), names)
            else:
                self._hash.update(value.tobytes())
        elif isinstance(value, tuple | list | dict):
            self._add(len(value), getattr(value, "_fields", None))
            if isinstance(value, collections.defaultdict):
                self._visit(value.default_factory, names)
            if hasattr(value, "_fields"):
                self._visit(type(value), names)
            elif type(value) not in (tuple, list, dict):
                self._visit((own_methods(type(value)), getattr(value, "__dict__", None)), names)
            for item in value.items() if isinstance(value, dict) else value:
                self._visit(item, names)
        elif isinstance(value, set | frozenset):
            self._visit(sorted(value, key=repr), names)
        elif isinstance(value, enum.Enum):
            if self._is_new((type(value), value.name)):
                own = {name: part for name, part in vars(value).items() if name[:2] != "__"}
                self._visit((own, own_methods(type(value))), names)
        elif isinstance(value, _SCALARS):  # a subclass's own repr might leave the value out
            self._add(next(kind for kind in _SCALARS if isinstance(value, kind)).__repr__(value))  # type: ignore[call-arg]
            if isinstance(value, Whole):
                self._visit(type(value), names)
        elif isinstance(value, type):
            if self._is_new(value):
                self._visit_class(value)
        else:
            self._visit_object(value)

    def _visit_function(self, function: FunctionType) -> None:
        self._add(sorted(marks(function).items()))
        if is_library(function) or {"narration", "primitive", "tabulated"} & marks(function).keys():
            self._add(function.__module__, function.__qualname__)
            return
        self.functions.append(function)
        names = names_in(function)
        self._add(function.__annotations__.get("return") if function.__name__ in names else None)
        self._visit((function.__code__, function.__defaults__, function.__kwdefaults__), names)
        attributes = {name: part for name, part in vars(function).items() if name[0] != "_"}
        for name, value in [*surroundings(function).items(), *attributes.items()]:
            self._add(name)
            self._visit(value, names)

    def _visit_code(self, code: CodeType) -> None:
        self._add(code.co_code, code.co_names, code.co_varnames, code.co_exceptiontable)
        self._add(code.co_argcount, code.co_kwonlyargcount, code.co_flags, code.co_freevars)
        if not code.co_filename.startswith(PACKAGE):  # a cached failure names its line
            self._add(code.co_firstlineno, code.co_linetable)
        self._visit(code.co_consts, [])

    def _visit_class(self, kind: Any) -> None:
        if issubclass(kind, self._by_name):
            self._add(kind.__qualname__)
        elif issubclass(kind, Record):
            for f in kind._fields.values():
                self._visit((f.name, f.holds, f.meaning, f.shape, f.offset, f.fixed), [])
            self._visit([getattr(kind, name) for name in methods_of(kind)], [])
        elif issubclass(kind, Whole):
            self._add(_of_whole(kind))
        elif issubclass(kind, enum.Enum):
            self._visit(dict(kind.__members__), [])
        elif issubclass(kind, tuple) and hasattr(kind, "_fields"):
            self._visit((kind.__name__, kind._fields, getattr(kind, "_field_defaults", None)), [])
            self._visit(own_methods(kind), [])
        else:
            self._visit_object(kind)

    def _visit_object(self, value: Any) -> None:
        if isinstance(value, functools.partial | MethodType):
            parts = ("func", "args", "keywords", "__func__", "__self__")
            self._visit([getattr(value, name, None) for name in parts], [])
        elif isinstance(value, operator.attrgetter | operator.itemgetter):
            self._visit(value.__reduce__()[1], [])
        elif isinstance(value, np.dtype) or type(value).__module__ == "numba.core.types.scalars":
            self._add(value)
        elif get_origin(value):  # an inner function's annotation, such as `Suit`
            self._add(value)
        elif name := _published_name(value):
            self._add(name)
        elif hasattr(type(value), "model_dump"):  # rules
            self._visit(vars(value), [])
        else:
            self.opaque.append(_opaque.setdefault(id(value), value))
            self._add(id(value))


@functools.cache
def _of_whole(kind: type) -> str:
    """Its methods, which nearly every function can reach, are hashed only once."""
    own = [vars(base) for base in kind.__mro__ if issubclass(base, Whole)]
    parts = [(name, getattr(v, "fget", v)) for names in own for name, v in names.items()]
    methods = [part for part in parts if isinstance(part[1], FunctionType)]
    data = [getattr(kind, name, None) for name in ("__name__", "_beside", "_extras", "_member")]
    return Fingerprint(data, methods, by_name=Whole).digest


def _published_name(value: object) -> str:
    """The name under which a library, or simkit itself, holds this very object, if one does."""
    if getattr(value, "__objclass__", None) is int:  # such as `int.__and__`
        return repr(value)
    home = "numpy" if isinstance(value, np.ufunc) else getattr(value, "__module__", None)
    name = getattr(value, "__name__", None)
    if not (isinstance(home, str) and isinstance(name, str)):
        return ""
    held = getattr(sys.modules.get(home), name, None) is value
    return f"{home}.{name}" if held and home.partition(".")[0] in _LIBRARIES | {"simkit"} else ""


def numba_extensions() -> Iterator[FunctionType]:
    """What others have taught numba with `overload` and its kin. No caller's globals lead to these."""
    typing = getattr(sys.modules.get("numba.core.typing.templates"), "builtin_registry", None)
    lowering = getattr(sys.modules.get("numba.core.imputils"), "builtin_registry", None)
    found = []
    if typing and lowering:
        found += [getattr(t, "_overload_func", None) for t in typing.functions + typing.attributes]
        found += [entry[0] for entry in lowering.functions + lowering.getattrs + lowering.casts]
    for function in found:
        if isinstance(function, FunctionType) and not is_library(function):
            if not function.__code__.co_filename.startswith(PACKAGE):
                yield function
