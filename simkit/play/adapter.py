"""How machine code calls a strategy's function: through an adapter, written for its parameters."""

import functools
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from simkit.engine.game import Game
from simkit.errors import InputError, SimkitWarning
from simkit.jit import CompileError, Record, checked, compiled
from simkit.jit.primitives import array_at, read_only, whole_number
from simkit.loading import modules
from simkit.loading.strategy import wants
from simkit.play.job import IN_PYTHON, Chair, Slot

Layout = tuple[np.dtype[Any], tuple[int, ...]]
"""An array's type and shape."""


class Call(NamedTuple):
    """All that an adapter depends on. The values of numbers are not part of it."""

    function: Any
    numbers: tuple[tuple[str, str], ...]
    """The parameters that lie in the slot, each with the expression that fetches it."""
    given: tuple[tuple[str, Any], ...]
    """The other parameters that were set, with their values."""
    table: Layout | None
    memory: Layout

    def adapter(self, view: type[Record]) -> Callable[..., int]:
        """A function of a view, a chair and a slot."""
        scope = {"__name__": __name__, "View": view, "read_only": read_only, "array_at": array_at}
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
        return checked(adapter)


@functools.lru_cache(maxsize=256)
def compiled_address(game: Game, loading: object, call: Call) -> int:
    """The address of a call's adapter, or IN_PYTHON with a warning if it cannot be compiled."""
    try:
        return compiled(call.adapter(game.view), game.view, Chair, Slot, allocates=True).address
    except CompileError as error:
        code = call.function.__code__
        file, line = error.file, error.line
        if file == "<adapter>":
            file, line = code.co_filename, code.co_firstlineno
        where, source = modules.at_line(file, line), modules.quoted(file, line)
        if error.mistake:
            raise InputError(f"{where}: {error.reason}{source}") from None
        warnings.warn(
            f"{where} cannot be compiled, so {code.co_name} runs as plain Python, which is much"
            f" slower. The compiler says: {error.reason:.200}{source}",
            SimkitWarning,
            stacklevel=2,
        )
        return IN_PYTHON
