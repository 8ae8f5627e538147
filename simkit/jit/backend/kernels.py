"""Translating plain Python functions to LLVM modules, one for each set of argument types.

`numba.njit` optimises and generates code for every helper on its own, and again in each caller.
Here a helper is only translated; `build` links the lot and optimises once, which is much quicker.
"""

import ast
import functools
import inspect
import logging
import re
import threading
from types import CellType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np
from numba import from_dtype, typeof, types
from numba.core import compiler, errors, targetconfig, typing
from numba.core.datamodel import models
from numba.core.registry import cpu_target
from numba.extending import register_model

from simkit.errors import SimkitError
from simkit.jit.backend import direct, layout, primitives
from simkit.jit.backend.layout import ArrayType, RecordClassType, RecordType
from simkit.jit.backend.passes import optimised
from simkit.jit.backend.units import Unit
from simkit.jit.fingerprint import as_compiled, fingerprint, is_library, names_in, surroundings
from simkit.jit.loader import CompileError
from simkit.jit.marks import marks
from simkit.jit.records import Record
from simkit.jit.source import syntax_of


class Mode(threading.local):
    """How the function now being translated is treated. Its callees inherit this."""

    checks = False
    allocates = False
    failure: CompileError | None = None


mode = Mode()
_log = logging.getLogger(__name__)
_units: dict[object, Unit] = {}
_failures: dict[object, CompileError] = {}


class KernelType(types.Callable, types.Dummy):
    """A Python function, which is translated when a call to it is typed."""

    def __init__(self, function: FunctionType) -> None:
        self.function, self.code = function, fingerprint(function)
        super().__init__(f"function {function.__name__}")

    @property
    def key(self) -> object:
        return self.code, self.function.__code__.co_filename

    @property
    def mangling_args(self) -> object:
        return self.code, ()

    @functools.cached_property
    def parameters(self) -> inspect.Signature:
        return inspect.signature(self.function, follow_wrapped=False)

    def get_call_type(self, context: Any, arguments: Any, keywords: Any) -> Any:
        takes = typing.fold_arguments(
            self.parameters,
            arguments,
            keywords,
            lambda _i, _p, kind: _widened(kind),
            lambda _i, _p, default: _widened(typeof(default)),
            lambda _i, _p, rest: types.StarArgTuple([_widened(kind) for kind in rest]),
        )
        return self.unit(tuple(takes)).signature.replace(pysig=self.parameters)

    def get_impl_key(self, signature: Any) -> Any:
        return self.unit(tuple(signature.args))

    def get_call_signatures(self) -> Any:
        return [], True

    def unit(self, takes: tuple[Any, ...]) -> Unit:
        checks = marks(self.function).get("checks", mode.checks)
        key = self.key, takes, checks, mode.allocates
        if key in _failures:
            mode.failure = _failures[key]
            raise errors.TypingError(str(mode.failure))
        if key not in _units:
            _units[key] = Unit(self.function.__name__)
            outer, mode.checks = mode.checks, checks
            try:
                _translate(self.function, takes, _units[key])
            except BaseException as error:
                del _units[key]
                if mode.failure and isinstance(error, errors.TypingError):
                    _failures[key] = mode.failure
                raise
            finally:
                mode.checks = outer
        if _units[key].signature is None:
            raise errors.TypingError("a function that calls itself needs `-> int` or `-> float`")
        return _units[key]


class MethodType(types.BoundFunction):
    """A record's method, such as `rng.below`."""

    def __init__(self, record: RecordType, function: FunctionType) -> None:
        self.this, self.kernel = record, KernelType(function)
        types.Type.__init__(self, f"method {function.__name__}")

    @property
    def key(self) -> object:
        return self.this, self.kernel

    def get_call_type(self, context: Any, arguments: Any, keywords: Any) -> Any:
        if keywords:
            raise errors.TypingError("a method takes no keyword arguments in compiled code")
        return self.kernel.get_call_type(context, (self.this, *arguments), {}).as_method()

    def get_impl_key(self, signature: Any) -> Any:
        return self.kernel.get_impl_key(signature.as_function())


register_model(KernelType)(models.OpaqueModel)
register_model(primitives.LikeType)(models.OpaqueModel)
register_model(MethodType)(models.OpaqueModel)


def _widened(kind: Any) -> Any:
    """Every small integer is passed as an int64, so that a helper is translated once."""
    kind = kind if isinstance(kind, types.StringLiteral) else types.unliteral(kind)
    return types.int64 if isinstance(kind, types.Integer) and kind.bitwidth < 64 else kind


def _translate(function: FunctionType, takes: tuple[Any, ...], unit: Unit) -> None:
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt, flags.boundscheck = mode.allocates, mode.checks
    flags.error_model = "python" if mode.checks else "numpy"
    context, rebound = cpu_target.target_context, _rebound(function)
    context.insert_func_defn([(unit.call, unit, takes)])
    if function.__name__ in names_in(function):
        declared: Any = function.__annotations__.get("return")
        gives = {int: types.int64, float: types.float64, bool: types.boolean}.get(declared)
        unit.signature = gives(*takes) if gives else None
    earlier = mode.failure  # numba goes on typing a caller after one of its calls has failed
    if mode.allocates or not _directly(rebound, takes, flags, unit):
        _by_pipeline(rebound, takes, flags, unit)
    mode.failure = earlier
    unit.inlining = marks(function).get("inlining", "")
    if unit.inlining:
        unit.get_function(unit.symbol).add_function_attribute(unit.inlining)
    if marks(function).get("vectorised"):
        unit._final_module = optimised(unit.linked(), unit.symbol, vectors=True)
        unit._linking_libraries = []


def _directly(function: FunctionType, takes: tuple[Any, ...], flags: Any, unit: Unit) -> bool:
    """Whether the quick way worked. If it did not, numba's pipeline will, or will say why not."""
    context = compiler._make_subtarget(cpu_target.target_context, flags)
    try:
        with targetconfig.ConfigStack().enter(flags):
            direct.translate(context, function, takes, unit)
    except Exception as error:  # numba raises all sorts at code that it does not support
        _log.debug("%s is left to numba's pipeline: %r", function.__name__, error)
        return False
    return True


def _by_pipeline(function: FunctionType, takes: tuple[Any, ...], flags: Any, unit: Unit) -> None:
    contexts = cpu_target.typing_context, cpu_target.target_context
    gives = unit.signature.return_type if unit.signature else None
    mode.failure, noted = None, len(layout.mistakes)
    try:
        result = compiler.compile_extra(*contexts, function, takes, gives, flags, {}, unit)
    except Exception as error:
        mode.failure = mode.failure or _failure(function, error, layout.mistakes[noted:])
        mode.failure.__cause__ = mode.failure.__cause__ or error
        raise errors.TypingError(str(mode.failure)) from None
    unit.symbol, unit.signature = result.fndesc.llvm_func_name, result.signature


def _failure(function: FunctionType, error: Exception, mistakes: list[str]) -> CompileError:
    code, text = function.__code__, re.sub(r"\x1b\[[0-9;]*m", "", str(error))
    lines = re.findall(rf"at {re.escape(code.co_filename)} \((\d+)\)", text)
    place = getattr(error, "loc", None)
    if getattr(place, "filename", None) == code.co_filename:
        lines.insert(0, place.line)  # type: ignore[union-attr]
    line = int(lines[0]) if lines else code.co_firstlineno
    said = [row.strip(" >") for row in text.splitlines() if row.strip()]
    said = [row for row in said if not row.startswith("Failed in ")] or [type(error).__name__]
    reason = " ".join(said[:2] if said[0].endswith(":") else said[:1])
    if "setitem" in reason and re.search(r"signature: setitem\(read-?only", reason):
        mistakes = ["this array is read-only."] if "read-only" in reason else []
    reason = re.sub(r"Function\(<[^>]*?(\w+)(?: at \w+)?'?>\)", r"\1", reason)
    return CompileError(mistakes[0] if mistakes else reason, code.co_filename, line, bool(mistakes))


def _rebound(function: FunctionType) -> FunctionType:
    """A copy of a function whose globals numba understands, and without its narration."""
    names, found = names_in(function), surroundings(function)
    narrators = {name for name, value in found.items() if marks(value).get("narration")}
    scope = {name: _converted(value, names) for name, value in found.items()}
    scope |= {"__name__": __name__, "__builtins__": __builtins__}
    code = _without_calls(function, narrators) if narrators else function.__code__
    cells = tuple(CellType(scope[name]) for name in code.co_freevars)
    rebound = FunctionType(code, scope, function.__name__, function.__defaults__, cells)
    rebound.__kwdefaults__ = function.__kwdefaults__
    return rebound


def _without_calls(function: FunctionType, names: set[str]) -> Any:
    class Silence(ast.NodeTransformer):
        def visit_Expr(self, node: ast.Expr) -> ast.AST:
            callee = getattr(getattr(node.value, "func", None), "id", None)
            return ast.copy_location(ast.Pass(), node) if callee in names else node

    file, name = function.__code__.co_filename, function.__code__.co_name
    if not isinstance(tree := syntax_of(function), ast.FunctionDef):
        raise SimkitError(
            f"{file} no longer has the text of {name} as it was loaded. Start Python again."
        )
    module = compile(ast.Module([Silence().visit(tree)], []), file, "exec")
    return next(code for code in module.co_consts if getattr(code, "co_name", None) == name)


def _converted(value: Any, names: list[str], depth: int = 0) -> Any:
    value = as_compiled(value)
    if isinstance(value, FunctionType) and marks(value).get("primitive"):
        return getattr(primitives, value.__name__)
    if (
        isinstance(value, FunctionType)
        and not is_library(value)
        and "narration" not in marks(value)
    ):
        return SimpleNamespace(_numba_type_=KernelType(value))
    if isinstance(value, type) and issubclass(value, Record):
        return SimpleNamespace(_numba_type_=RecordClassType(value))
    if isinstance(value, ModuleType) and not is_library(value) and depth < 4:
        module = ModuleType(value.__name__)
        for name in vars(value).keys() & names:
            setattr(module, name, _converted(vars(value)[name], names, depth + 1))
        return module
    if type(value) is np.ndarray and value.ndim and not value.size:
        like = ArrayType(from_dtype(value.dtype), value.ndim, value.flags.writeable)
        return SimpleNamespace(_numba_type_=primitives.LikeType(like))
    if type(value) is list and value:
        return tuple(_converted(item, names, depth) for item in value)
    return value
