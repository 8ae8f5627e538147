"""Getting a function's machine code: from this process, from the cache, or from the compiler."""

import contextlib
import ctypes
import functools
import importlib.util
import json
import logging
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from types import FunctionType, NoneType
from typing import Any, NamedTuple, Self

import numpy as np

from simkit._activity import doing
from simkit._version import __version__
from simkit.errors import SimkitError
from simkit.jit import cache
from simkit.jit.faults import Fault, fault_of
from simkit.jit.fingerprint import PACKAGE, Fingerprint, fingerprint, numba_extensions
from simkit.jit.records import Record
from simkit.jit.source import syntax_of

FAILED = -(2**63)
"""What compiled code returns when it raises. Call the Python function to see the exception."""

ENTRY, FAULT = "simkit_entry", "simkit_fault"
on_compile: list[Callable[[], None]] = []
"""Each is called before a compilation, which takes seconds."""

_SETTINGS = ("NUMBA_", "LLVMLITE_")
_HARMLESS = ("NUMBA_CACHE_", "NUMBA_COLOR_", "NUMBA_CUDA_", "NUMBA_NUM_THREADS", "NUMBA_THREADING_")
_log = logging.getLogger(__name__)
_loaded: dict[str, "Compiled"] = {}
_lock = threading.RLock()


class CompileError(SimkitError):
    """A function has no machine code. It is a `mistake` if it could not work in Python either."""

    def __init__(self, reason: str, file: str, line: int, mistake: bool = False) -> None:
        super().__init__(reason, file, line, mistake)
        self.reason, self.file, self.line, self.mistake = reason, file, line, mistake

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.reason}"


class Label(NamedTuple):
    """What is kept with an object file."""

    needs: list[str]
    """The symbols that it takes from outside."""
    places: list[tuple[int, str, int]]
    slips: list[tuple[str, int, str]]
    """Each file and line that is likely not to mean what its author thinks, and why."""


class Compiled:
    """Machine code that takes records and integers, returns an integer, and releases the GIL."""

    label = Label([], [], [])
    _status = 0
    """The address of the status that it leaves when it fails."""

    def __init__(self, address: int, arguments: int) -> None:
        self.address = address
        self._function = ctypes.CFUNCTYPE(*[ctypes.c_int64] * (1 + arguments))(address)

    @classmethod
    def _linked(cls, code: bytes, label: Label, arguments: int) -> Self:
        address, status = _link(code, label.needs)
        made = cls(address, arguments)
        made.label, made._status = label, status
        return made

    def fault(self) -> Fault:
        """Why it last returned FAILED."""
        return fault_of(ctypes.c_int32.from_address(self._status).value, self.label.places)

    def __call__(self, *arguments: Record | int) -> int:
        return int(self._function(*[a._address if isinstance(a, Record) else a for a in arguments]))


def compiled(function: Callable[..., Any], *takes: type, allocates: bool = False) -> Compiled:
    """Compile a function whose arguments are the given record classes or `int`.

    With `allocates` NumPy may make arrays for it, at some cost in speed if it does.
    """
    found = Fingerprint(function, takes, allocates)
    users = [f for f in found.functions if not f.__code__.co_filename.startswith(PACKAGE)]
    taught = Fingerprint(*numba_extensions() if users else ())
    files = [f.__code__.co_filename for f in users]  # which its faults and slips name
    key = fingerprint(_toolchain(), _settings(), found.digest, taught.digest, files)
    with _lock:
        if key not in _loaded:
            build = functools.partial(_compile, function, takes, allocates)
            if opaque := found.opaque + taught.opaque:
                _log.debug("%s is not cached, because of %r", function.__name__, opaque)
            saved = build()[0] if opaque else _through_cache(key, build, users)
            label, _, code = saved.partition(b"\n")
            _loaded[key] = Compiled._linked(code, Label(*json.loads(label)), len(takes))
        return _loaded[key]


def _through_cache(
    key: str, build: Callable[[], tuple[bytes, bool]], users: list[FunctionType]
) -> bytes:
    if saved := cache.read(f"{key}.code"):
        return saved
    failure = f"{key}.failure"
    if reason := cache.read(failure):
        raise CompileError(*json.loads(reason))
    try:
        saved, portable = build()
    except CompileError as error:
        if _is_the_users(error, users):
            cache.write(failure, json.dumps(error.args).encode())
        raise
    if portable:
        cache.write(f"{key}.code", saved)
    return saved


def _compile(function: Any, takes: tuple[type, ...], allocates: bool) -> tuple[bytes, bool]:
    """The label and the code, and whether another process could use them."""
    for notify in on_compile:
        notify()
    with doing("Compiling, first run only"):
        from simkit.jit.backend.settings import usual_settings

        with usual_settings():
            from simkit.jit.backend.build import build

            code, label, portable = build(function, takes, allocates)
    return json.dumps(label).encode() + b"\n" + code, portable


def _is_the_users(error: CompileError, users: list[FunctionType]) -> bool:
    """Whether the user's code is at fault, and so would fail again.

    A lack of memory, a fault of simkit's or numba's, and a file edited meanwhile are not.
    """
    cause = type(error.__cause__)
    refused = cause is NoneType or (
        cause.__module__.startswith("numba") and cause.__name__ != "InternalError"
    )
    written = [f for f in users if f.__code__.co_filename != "<adapter>"]
    in_users_file = error.file in {f.__code__.co_filename for f in users}
    return refused and in_users_file and all(map(syntax_of, written))


def _settings() -> list[tuple[str, str]]:
    """numba's settings. The compiler sets them aside, but importing numba has acted on some."""
    given = {name: os.environ[name] for name in os.environ if name.startswith(_SETTINGS)}
    if getattr(sys.modules.get("numba.core.config"), "DISABLE_JIT", False):
        given.setdefault("NUMBA_DISABLE_JIT", "1")
    with contextlib.suppress(OSError):
        given["file"] = repr(Path(".numba_config.yaml").read_bytes())
    return sorted(item for item in given.items() if not item[0].startswith(_HARMLESS))


def target_machine() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(
        *processor(),
        opt=3,
        reloc="static" if target.name.startswith("x86") else "default",
        codemodel="jitdefault",
        jit=True,
    )


def processor() -> tuple[str, str]:
    import llvmlite.binding as llvm

    try:
        return llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot list the features of every processor
        return llvm.get_host_cpu_name(), ""


def is_linkable(symbol: str) -> bool:
    import llvmlite.binding as llvm

    return bool(llvm.address_of_symbol(symbol))


def _link(code: bytes, needs: list[str]) -> tuple[int, int]:
    """The addresses of the entry, and of the status that it leaves when it fails."""
    import llvmlite.binding as llvm

    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    if not all(map(is_linkable, needs)):
        from simkit.jit.backend.settings import usual_settings

        with usual_settings():
            from simkit.jit.backend.build import start_numba

            start_numba()
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    found = engine.get_function_address(ENTRY), engine.get_global_value_address(FAULT)
    engine.detach()  # never unmapped: after Ctrl-C a thread may still be running it at exit
    return found


@functools.cache
def _toolchain() -> str:
    """All else that machine code depends on: this package, libraries, Python and the processor."""
    import llvmlite

    sources = sorted(Path(__file__).parent.rglob("*.py"))
    numba = importlib.util.find_spec("numba")
    if numba and numba.origin:  # its version, without the half second that importing it takes
        sources += Path(numba.origin).parent.glob("_version.py")
    versions = [llvmlite.__version__, sys.implementation.cache_tag, sys.platform]
    versions += [__version__, np.__version__]
    return fingerprint([path.read_bytes() for path in sources], versions, processor())
