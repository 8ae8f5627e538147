"""From a Python function to an object file with one C entry point."""

import contextlib
import gc
import warnings
from collections.abc import Iterator
from types import FunctionType
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba import types
from numba.core import cgutils, errors, imputils
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.typing import mathdecl
from numba.cpython import iterators, mathimpl, numbers, rangeobj, tupleobj  # noqa: F401

from simkit.jit.backend import lists
from simkit.jit.backend.coder import STATUS, Coder
from simkit.jit.backend.kernels import Translator
from simkit.jit.backend.kinds import BYTE, WORD, Unsupported
from simkit.jit.backend.layout import RecordType
from simkit.jit.backend.library import NeedsNumba
from simkit.jit.backend.passes import optimised
from simkit.jit.backend.units import Unit
from simkit.jit.loader import ENTRY, FAILED, FAULT, CompileError, Label, is_linkable, target_machine


def start_numba() -> None:
    """Load numba's registries, and the run-time functions that some machine code calls."""
    with global_compiler_lock:
        cpu_target.typing_context.refresh()
        cpu_target.target_context.refresh()


def _start_lightly() -> None:
    """Load just what arithmetic needs. `library.load_all` has the rest."""
    typing, target = cpu_target.typing_context, cpu_target.target_context
    target.install_registry(imputils.builtin_registry)
    target.install_registry(mathimpl.registry)
    target.refresh = lambda: None  # or each declaration would load everything, SciPy included
    try:
        typing.install_registry(mathdecl.registry)
        typing._load_builtins()
    finally:
        del target.refresh
    target.install_registry(imputils.builtin_registry)


@contextlib.contextmanager
def _no_collecting() -> Iterator[None]:
    """Translating makes many objects that last, and the collector would keep looking at them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def build(
    function: FunctionType, takes: tuple[Any, ...], allocates: bool
) -> tuple[bytes, Label, bool]:
    """The object file, what goes with it, and whether another process could use it."""
    kinds = tuple(types.int64 if kind is int else RecordType(kind) for kind in takes)
    with global_compiler_lock, _no_collecting(), warnings.catch_warnings():
        warnings.simplefilter("ignore", errors.NumbaWarning)
        _start_lightly()
        unit = _translated(function, kinds, allocates)
        module = unit.linked()
        module.link_in(llvm.parse_assembly(str(_entry(unit, kinds))))
        portable = not any("numba.dynamic.globals" in v.name for v in module.global_variables)
        optimised(module, {ENTRY, FAULT})
        needs = [f.name for f in module.functions if f.is_declaration]
        needs = [name for name in needs if not name.startswith("llvm.")]
        made = target_machine().emit_object(module)
        if "numba_gil_ensure" in needs or not all(map(is_linkable, needs)):
            code = function.__code__
            raise CompileError("it calls back into Python.", code.co_filename, code.co_firstlineno)
        units = [unit, *[callee for callee in unit.callers() if isinstance(callee, Unit)]]
        places = sorted({(n, *place) for each in units for n, place in each.places.items()})
        slips = sorted({slip for each in units for slip in each.slips})
        return made, Label(needs, places, slips), portable


def _translated(function: FunctionType, kinds: tuple[Any, ...], allocates: bool) -> Unit:
    """Counting references is the main cost of passing arrays about, so first try without it."""
    try:
        try:
            return Translator(allocates=False).program(function, kinds)
        except NeedsNumba:
            if not allocates:
                raise
            start_numba()
            return Translator(allocates=True).program(function, kinds)
    except Unsupported as refusal:
        where = refusal.file, refusal.line or 0
        raise CompileError(refusal.reason, *where, refusal.mistake) from refusal.__cause__


def _entry(unit: Unit, takes: tuple[Any, ...]) -> Any:
    """A C function of integers that calls the unit, and returns FAILED if that raises."""
    context = cpu_target.target_context
    module = context.create_module("entry")
    entry = ir.Function(module, ir.FunctionType(WORD, [WORD] * len(takes)), ENTRY)
    builder = ir.IRBuilder(entry.append_basic_block())
    fault = ir.GlobalVariable(module, STATUS, FAULT)
    fault.initializer = STATUS(0)
    arguments = [
        builder.inttoptr(word, BYTE.as_pointer()) if isinstance(kind, RecordType) else word
        for kind, word in zip(takes, entry.args, strict=True)
    ]
    gives = types.none if unit.gives is None else unit.gives
    callee, result = unit.declared(module, takes), builder.alloca(context.get_return_type(gives))
    with lists.arena(builder, unit.makes_lists) as frame:
        pointers = zip((result, frame), callee.args, strict=False)
        status = builder.call(
            callee, [*[builder.bitcast(p, a.type) for p, a in pointers], *arguments]
        )
    with cgutils.if_unlikely(builder, cgutils.is_not_null(builder, status)):
        builder.store(status, fault)
        builder.ret(WORD(FAILED))
    c = Coder(None, context, builder, 0)
    value = c.value(gives, context.get_returned_value(builder, gives, builder.load(result)))
    builder.ret(WORD(0) if gives == types.none else c.cast(value, types.int64))
    return module
