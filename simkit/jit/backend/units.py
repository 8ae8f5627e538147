"""Units: functions and tables as LLVM code that is not yet optimised, and how they are joined."""

import functools
import itertools
from collections import defaultdict
from typing import Any

import llvmlite.binding as llvm
from numba import types
from numba.core import cgutils
from numba.core.codegen import JITCodeLibrary
from numba.core.imputils import impl_ret_new_ref
from numba.core.registry import cpu_target

_numbers = itertools.count()


class Unit(JITCodeLibrary):
    """One function for one set of argument types, or one table. To numba it is a library."""

    signature: Any = None
    symbol = ""
    """Its name in LLVM, once it is translated."""
    raises = True
    inlining = ""
    """The LLVM attribute that its decorator asks for."""

    def __init__(self, name: str) -> None:
        super().__init__(cpu_target.target_context.codegen(), f"{name}.{next(_numbers)}")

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

    def linked(self) -> Any:
        """This function with all that it calls, as a new module."""
        libraries, callers = [self], defaultdict(list)
        for library in libraries:
            for callee in library._linking_libraries if isinstance(library, Unit) else ():
                if callee not in callers:
                    libraries.append(callee)
                callers[callee].append(library)
        module = self._final_module.clone()
        # numba's own libraries come last: linking drops what nothing has asked for yet.
        for library in sorted(libraries[1:], key=lambda library: not isinstance(library, Unit)):
            own = isinstance(library, Unit)
            module.link_in(
                library._final_module if own else library._get_module_for_linking(), True
            )
        # LLVM would inline these too, but only after optimising each, and again at every level up.
        for unit in callers:
            if isinstance(unit, Unit) and unit.signature and unit.inlining != "noinline":
                if _copies(unit, callers) == 1:
                    module.get_function(unit.symbol).add_function_attribute("alwaysinline")
        return module

    def _get_module_for_linking(self) -> Any:
        module = self.linked()
        for symbol in [*module.functions, *module.global_variables]:
            if not symbol.is_declaration and symbol.linkage == llvm.Linkage.external:
                symbol.linkage = "linkonce_odr"
        return module

    def declared(self, context: Any, module: Any) -> Any:
        """The function, for another module to call."""
        kind = context.call_conv.get_function_type(self.signature.return_type, self.signature.args)
        return cgutils.get_or_insert_function(module, kind, self.symbol)

    def call(self, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        """A call from a function that numba lowers, which may catch what this one raises."""
        gives, takes = self.signature.return_type, self.signature.args
        if self.symbol:
            callee = self.declared(context, builder.module)
            context.add_linking_libs([self])
        else:  # a recursive call, from inside the function being lowered
            callee = builder.function
        status, value = context.call_conv.call_function(builder, callee, gives, takes, arguments)
        with cgutils.if_unlikely(builder, status.is_error):
            context.call_conv.return_status_propagate(builder, status)
        if isinstance(gives, types.Optional):
            none = context.make_optional_none(builder, gives.type)
            some = context.make_optional_value(builder, gives.type, value)
            value = builder.select(status.is_none, none, some)
        return impl_ret_new_ref(context, builder, gives, value)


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
