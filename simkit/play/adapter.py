"""How machine code calls a strategy's function: through an adapter, written for its parameters."""

import functools
import os
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from simkit.errors import InputError, SimkitWarning
from simkit.jit import Compiled, CompileError, checked, compiled
from simkit.jit.fingerprint import is_njit, is_users
from simkit.jit.marks import bounded
from simkit.jit.primitives import array_at, read_only, whole_number
from simkit.loading.inspection import mentioned, reachable
from simkit.loading.strategy import wants
from simkit.play.blame import at
from simkit.play.job import Chair, Slot

Layout = tuple[np.dtype[Any], tuple[int, ...]]
"""An array's type and shape."""
_ANOTHER_ACTION = "it gives another action there. Look for a generator that is used twice."


class Call(NamedTuple):
    """All that an adapter depends on. The values of numbers are not part of it."""

    function: Any
    numbers: tuple[tuple[str, str], ...]
    """The parameters that lie in the slot, each with the expression that fetches it."""
    given: tuple[tuple[str, Any], ...]
    """The other parameters that were set, with their values."""
    table: Layout | None
    memory: Layout
    view: Any
    is_shipped: bool

    def adapter(self) -> Callable[..., int]:
        """A function of a view, a chair and a slot."""
        scope = {"__name__": __name__, "View": self.view}
        scope |= {"read_only": read_only, "array_at": array_at}
        scope |= {f"given_{name}": value for name, value in self.given}
        scope |= {"function": self.function, "whole_number": whole_number}
        passed = dict(self.numbers) | {name: f"given_{name}" for name, _ in self.given}
        if wants(self.function, "rng"):
            passed["rng"] = "chair.rng"
        arrays = [("table", self.table, "slot.table")]
        arrays += [("memory", self.memory, "chair.memory + slot.memory_offset")]
        for name, layout, address in arrays:
            if layout and wants(self.function, name):
                like = np.zeros((0,) * len(layout[1]), layout[0])
                like.flags.writeable = name == "memory"
                scope |= {f"{name}_like": like}
                passed[name] = f"array_at({name}_like, {address}, slot.{name}_shape)"
        arguments = "".join(f", {name}={expression}" for name, expression in passed.items())
        answer = f"whole_number(function(read_only(View, view){arguments}))"
        exec(
            compile(f"def adapter(view, chair, slot): return {answer}", "<adapter>", "exec"), scope
        )
        adapter: Any = scope["adapter"]
        is_trusted = self.is_shipped and not os.environ.get("SIMKIT_CHECK_BOUNDS")
        return (bounded if is_trusted else checked)(adapter)


def _let_numba_fall_back(helper: Any) -> None:
    """Have a `numba.njit` helper run as Python when Python calls it and numba cannot compile it.

    Such a helper may take the view, or call simkit's functions, since simkit compiles it itself.
    """
    is_refused = False

    def in_python(*given: Any) -> Any:
        omitted = [type(value).__name__ == "OmittedArg" for value in given]
        return helper.py_func(*[v.value if o else v for v, o in zip(given, omitted, strict=True)])

    def compiled_for(*given: Any) -> Any:
        nonlocal is_refused
        try:
            return in_python if is_refused else type(helper)._compile_for_args(helper, *given)
        except Exception:  # numba raises all sorts at what it does not support
            is_refused = True
            return in_python

    helper._compile_for_args = compiled_for


class Adapted:
    """A call's machine code. If it has none, or that has failed where Python does not, it says so."""

    def __init__(self, loading: object, call: Call) -> None:
        self._function = call.function
        self.code: Compiled | None = None
        self.refusal: CompileError | None = None
        self.is_rehearsed = call.is_shipped
        """Whether its first decisions have been checked against Python."""
        for function in () if call.is_shipped else reachable([call.function]):
            for helper in filter(is_njit, mentioned(function)):
                _let_numba_fall_back(helper)
        try:
            self.code = compiled(call.adapter(), call.view, Chair, Slot, allocates=True)
        except CompileError as error:
            self.refusal = error
            if error.mistake:
                raise InputError(self.at(error.file, error.line, f": {error.reason}")) from None
            self._warn_of_python(error.file, error.line, "cannot be compiled", error.reason)
        for file, line, slip in self.code.label.slips if self.code else ():
            warnings.warn(self.at(file, line, f": {slip}"), SimkitWarning, stacklevel=2)

    def give_up(self, has_failed: bool) -> None:
        """For machine code that has failed, or given another action, where Python plays on."""
        code, self.code = self.code, None
        if code:
            reason, file, line = code.fault() if has_failed else (_ANOTHER_ACTION, "", 0)
            self._warn_of_python(file, line, "is not the same in machine code", reason)

    def _warn_of_python(self, file: str, line: int, trouble: str, reason: str) -> None:
        name = self._function.__code__.co_name
        text = f" {trouble}, so {name} runs as plain Python, which is much slower: {reason:.300}"
        warnings.warn(self.at(file, line, text), SimkitWarning, stacklevel=2)

    def at(self, file: str, line: int, text: str) -> str:
        """A message about a line, which is the function's first if no user's is to blame."""
        if not (file and is_users(file)):
            file, line = self._function.__code__.co_filename, self._function.__code__.co_firstlineno
        return at(file, line, text)


adapted = functools.lru_cache(maxsize=256)(Adapted)
