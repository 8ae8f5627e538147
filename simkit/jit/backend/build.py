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
from numba.core import errors, imputils
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.typing import mathdecl
from numba.cpython import iterators, mathimpl, numbers, rangeobj, tupleobj  # noqa: F401

from simkit.jit.backend.kernels import KernelType, mode
from simkit.jit.backend.layout import BYTE, WORD, RecordType
from simkit.jit.backend.passes import optimised
from simkit.jit.backend.units import Unit
from simkit.jit.loader import ENTRY, FAILED, CompileError, target_machine


def start_numba() -> None:
    """Load numba's registries, and the run-time functions that some machine code calls."""
    with global_compiler_lock:
        cpu_target.typing_context.refresh()
        cpu_target.target_context.refresh()


def _start_directly() -> None:
    """Load just what the direct translation needs. numba's pipeline loads the rest for itself."""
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
) -> tuple[bytes, list[str], bool]:
    """The object file, the outside symbols it needs, and whether another process could use it."""
    kinds = tuple(types.int64 if kind is int else RecordType(kind) for kind in takes)
    with global_compiler_lock, _no_collecting(), warnings.catch_warnings():
        warnings.simplefilter("ignore", errors.NumbaWarning)
        _start_directly()
        unit = _translated(function, kinds, allocates)
        module = unit.linked()
        module.link_in(llvm.parse_assembly(str(_entry(unit))))
        portable = not any("numba.dynamic.globals" in v.name for v in module.global_variables)
        optimised(module, ENTRY)
        needs = [f.name for f in module.functions if f.is_declaration]
        needs = [name for name in needs if not name.startswith("llvm.")]
        if "numba_gil_ensure" in needs or not all(map(llvm.address_of_symbol, needs)):
            code = function.__code__
            raise CompileError("it calls back into Python", code.co_filename, code.co_firstlineno)
        return target_machine().emit_object(module), needs, portable


def _translated(function: FunctionType, kinds: tuple[Any, ...], allocates: bool) -> Unit:
    """Reference counting is the main cost of passing arrays about, so first try without it."""
    for mode.allocates in [False, True] if allocates else [False]:
        try:
            return KernelType(function).unit(kinds)
        except errors.TypingError:
            if mode.failure is None:
                raise
            if mode.failure.mistake:
                break
    assert mode.failure
    raise mode.failure


def _entry(unit: Unit) -> Any:
    """A C function of integers that calls the unit, and returns FAILED if that raises."""
    context = cpu_target.target_context
    gives, takes = unit.signature.return_type, unit.signature.args
    module = context.create_module("entry")
    entry = ir.Function(module, ir.FunctionType(WORD, [WORD] * len(takes)), ENTRY)
    builder = ir.IRBuilder(entry.append_basic_block())
    arguments = [
        builder.inttoptr(word, BYTE.as_pointer()) if isinstance(kind, RecordType) else word
        for kind, word in zip(takes, entry.args, strict=True)
    ]
    callee = unit.declared(context, module)
    status, value = context.call_conv.call_function(builder, callee, gives, takes, arguments)
    value = WORD(0) if gives == types.none else context.cast(builder, value, gives, types.int64)
    builder.ret(builder.select(status.is_error, WORD(FAILED), value))
    return module
