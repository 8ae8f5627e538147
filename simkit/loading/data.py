"""Digests of the data that a user's functions hold once their file has run.

A file's text does not settle its play if it reads a table, or the environment, as it is imported.
These digests leave bytecode out, so they are the same under any Python and in any folder.
"""

import contextlib
import enum
import hashlib
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePath
from types import FunctionType, ModuleType, NoneType
from typing import Any, NamedTuple

import numpy as np

from simkit.jit.fingerprint import is_library, names_in, surroundings

_PLAIN = {bool, int, float, complex, str, bytes, bytearray, NoneType}


class Datum(NamedTuple):
    """A global, or a function for the sake of its defaults and its closure."""

    file: str
    name: str
    digest: str

    @property
    def title(self) -> str:
        """A file goes by its name alone, so that it may move."""
        return f"{self.name} in {Path(self.file).name}"


def data_of(module: ModuleType) -> tuple[Datum, ...]:
    """What its public functions, MEMORY and GAME can reach. For `prepare`, only its result counts."""
    walk = _Walk(module)
    for name, value in list(vars(module).items()):
        if name == "MEMORY" or (callable(value) and name != "prepare" and name[0] != "_"):
            walk.note(str(module.__file__), name, value, [])
        elif name == "GAME":
            walk.digest(getattr(value, "__dict__", None), [])
    for function in walk.functions:  # it grows
        walk.follow(function)
    return tuple(walk.data)


def digests(data: Iterable[Datum]) -> dict[str, str]:
    """By title, for another process to compare with its own."""
    found: dict[str, set[str]] = {}
    for datum in data:
        found.setdefault(datum.title, set()).add(datum.digest)
    return {title: "".join(sorted(each)) for title, each in found.items()}


def changed(data: Sequence[Datum], before: Mapping[str, str]) -> Datum | None:
    now = digests(data)
    return next((d for d in data if before.get(d.title, now[d.title]) != now[d.title]), None)


class _Walk:
    def __init__(self, module: ModuleType) -> None:
        self.data: list[Datum] = []
        self.functions: list[FunctionType] = []
        self._package = module.__name__.partition(".")[0]
        self._folder = repr(str(Path(str(module.__file__)).parent))[1:-1]
        self._seen: dict[object, tuple[object, str]] = {}

    def follow(self, function: FunctionType) -> None:
        code, names = function.__code__, names_in(function)
        found = surroundings(function)
        enclosed = [found.pop(name) for name in code.co_freevars]
        if enclosed or function.__defaults__ or function.__kwdefaults__:
            held = enclosed, function.__defaults__, function.__kwdefaults__
            self.note(code.co_filename, code.co_name, held, names)
        for name, value in found.items():
            self.note(code.co_filename, name, value, names)

    def note(self, file: str, name: str, value: object, names: list[str]) -> None:
        digest = "" if name.startswith("__") else self.digest(value, names)
        if digest and Datum(file, name, digest) not in self.data:
            self.data.append(Datum(file, name, digest))

    def digest(self, value: Any, names: list[str]) -> str:
        """It is empty for what holds no data. Functions that it meets are followed later."""
        key = (id(value), *names) if isinstance(value, ModuleType) else id(value)
        if key not in self._seen:
            self._seen[key] = value, ""  # for a value that holds itself
            if (content := self._content(value, names)) is not None:
                text = repr(content).replace(self._folder, "").encode(errors="backslashreplace")
                self._seen[key] = value, hashlib.blake2b(text, digest_size=8).hexdigest()
        return self._seen[key][1]

    def _content(self, value: Any, names: list[str]) -> object:
        if isinstance(value, enum.Enum):
            return self._content(value.value, names)
        if isinstance(value, int | float | str):
            return next(kind(value) for kind in (int, float, str) if isinstance(value, kind))
        if type(value) in _PLAIN:
            return [value]
        if isinstance(value, np.ndarray | np.generic):
            if value.dtype.hasobject:
                return self.digest(value.tolist(), names)
            return value.dtype.str, value.shape, hashlib.blake2b(value.tobytes()).hexdigest()
        if isinstance(value, PurePath) or value is os.environ:
            return None
        if isinstance(value, tuple | list):
            if set(map(type, value)) <= _PLAIN:
                return list(value)
            return [self.digest(item, names) for item in value]
        if isinstance(value, set | frozenset | Mapping):  # their order can differ by process
            items = value.items() if isinstance(value, Mapping) else value
            return sorted(repr(self._content(item, names)) for item in items)
        if isinstance(value, FunctionType):
            return self._of_function(value, names)
        if isinstance(value, ModuleType):
            file = str(vars(value).get("__file__"))
            if not is_library(value) and self._is_own(value.__name__, file):
                for name in filter(vars(value).__contains__, names):
                    self.note(file, name, vars(value)[name], names)
            return None
        return (self._of_class if isinstance(value, type) else self._of_object)(value, names)

    def _of_function(self, function: FunctionType, names: list[str]) -> object:
        """Which one it is, since data may have picked it."""
        code = function.__code__
        generated = code.co_filename.startswith("<")
        if generated or not self._is_own(function.__globals__.get("__name__"), code.co_filename):
            wrapped = getattr(function, "__wrapped__", None)
            return (wrapped and self.digest(wrapped, names)) or None
        self.functions.append(function)
        return code.co_name, code.co_firstlineno

    def _of_class(self, kind: type, names: list[str]) -> object:
        own = [base for base in kind.__mro__ if self._is_own(base.__module__, _file_of(base))]
        # Another's base class, such as Enum, keeps things of its own in ours.
        hidden = "__" if len(own) + 1 == len(kind.__mro__) else ("_", "model_")
        found = [
            (name, self.digest(value, names))
            for base in own
            for name, value in vars(base).items()
            if isinstance(value, FunctionType) or not name.startswith(hidden)
        ]
        return sorted(item for item in found if item[1]) or None

    def _of_object(self, value: Any, names: list[str]) -> object:
        home = type(value).__module__.partition(".")[0]
        for wrapped in ("__wrapped__", "py_func", "fget"):
            if home in ("builtins", "functools", "numba") and hasattr(value, wrapped):
                return self.digest(getattr(value, wrapped), names) or None
        if home in ("simkit", "numba"):  # their fields change from one release to the next
            held = getattr(value, "__dict__", {}).values()
            self.digest([item for item in held if isinstance(item, FunctionType)], names)
            return None
        with contextlib.suppress(Exception):  # what cannot be pickled, such as an open file
            if isinstance(pickled := value.__reduce_ex__(2), tuple):
                items = [list(part or ()) for part in pickled[3:5]]
                return self.digest([pickled[1:3], items], names)
        return None

    def _is_own(self, module: object, file: str) -> bool:
        """Whether code is the user's, and not that of simkit or of another installed package."""
        package = str(module).partition(".")[0]
        if package == self._package or package.startswith("_simkit_"):
            return True
        return not (is_installed(file) or package == "simkit" or is_library(ModuleType(package)))


def is_installed(file: str) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)


def _file_of(kind: type) -> str:
    return str(getattr(sys.modules.get(kind.__module__), "__file__", ""))
