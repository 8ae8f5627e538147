"""Units: functions and tables as LLVM code that is not yet optimised, and how they are joined."""

import functools
import itertools
from collections import defaultdict
from typing import Any

import llvmlite.binding as llvm
from numba import types
from numba.core import cgutils
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target

_numbers = itertools.count()


class Unit(JITCodeLibrary):
    """One function for one set of argument types, or one table. To numba it is a library."""

    gives: Any = None
    """The type that it returns, or None if it never does."""
    symbol = ""
    """Its name in LLVM, once it is translated."""
    raises, makes_lists, is_recursive = True, False, False
    inlining = ""
    """The LLVM attribute that its decorator asks for."""

    def __init__(self, name: str) -> None:
        super().__init__(cpu_target.target_context.codegen(), f"{name}.{next(_numbers)}")
        self.slips: list[tuple[str, int, str]] = []
        self.places: dict[int, tuple[str, int]] = {}

    def add_ir_module(self, module: Any) -> None:
        parsed = llvm.parse_assembly(str(module))
        parsed.verify()
        self.add_llvm_module(parsed)

    def add_llvm_module(self, module: Any) -> None:
        self._final_module.link_in(module)

    def finalize(self) -> None:
        self._finalized = True

    def add_linking_library(self, library: Any) -> None:
        self._linking_libraries.append(library)

    def callers(self) -> dict[Any, list["Unit"]]:
        """All that this function calls, however deeply, each with a caller for each call of it."""
        libraries, callers = [self], defaultdict(list)
        for library in libraries:
            for callee in library._linking_libraries if isinstance(library, Unit) else ():
                if callee not in callers:
                    libraries.append(callee)
                callers[callee].append(library)
        return dict(callers)

    def linked(self) -> Any:
        """This function with all that it calls, as a new module."""
        callers = self.callers()
        module = self._final_module.clone()
        # numba's own libraries come last: linking drops what nothing has asked for yet.
        for library in sorted(
            [c for c in callers if c is not self], key=lambda library: not isinstance(library, Unit)
        ):
            own = isinstance(library, Unit)
            module.link_in(
                library._final_module if own else library._get_module_for_linking(), True
            )
        # LLVM would inline these too, but only after optimising each, and again at every level up.
        for unit in callers:
            if isinstance(unit, Unit) and unit.gives is not None and unit.inlining != "noinline":
                if not unit.is_recursive and _copies(unit, callers) == 1:
                    module.get_function(unit.symbol).add_function_attribute("alwaysinline")
        return module

    @staticmethod
    def type_for(takes: tuple[Any, ...]) -> Any:
        """What it gives goes through a pointer, and all those are alike."""
        return cpu_target.target_context.call_conv.get_function_type(types.none, takes)

    def declared(self, module: Any, takes: tuple[Any, ...]) -> Any:
        return cgutils.get_or_insert_function(module, self.type_for(takes), self.name)


def _copies(unit: Unit, callers: dict[Any, list[Unit]]) -> int:
    """How many calls of a function there are, once those marked `inline` are copied into place."""
    return sum(
        _copies(caller, callers) if caller.inlining == "alwaysinline" and caller in callers else 1
        for caller in callers[unit]
    )


@functools.cache
def table_unit(content: bytes) -> Unit:
    """A table's bytes, written out once however many functions read them."""
    unit = Unit("table")
    unit.symbol = unit.name
    text = ("\\" + content.hex("\\")) if content else ""
    line = f'@{unit.symbol} = unnamed_addr constant [{len(content)} x i8] c"{text}", align 16'
    unit.add_llvm_module(llvm.parse_assembly(line))
    return unit
