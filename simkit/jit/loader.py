"""Getting a function's machine code: from this process, from the cache, or from the compiler."""

import ctypes
import functools
import importlib.util
import json
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from simkit._activity import doing
from simkit.errors import SimkitError
from simkit.jit import cache
from simkit.jit.fingerprint import fingerprint
from simkit.jit.records import Record

FAILED = -(2**63)
"""What compiled code returns when it raises. Call the Python function to see the exception."""

ENTRY = "simkit_entry"
on_compile: list[Callable[[], None]] = []
"""Each is called before a compilation, which takes seconds."""

_loaded: dict[str, "Compiled"] = {}
_lock = threading.RLock()


class CompileError(SimkitError):
    """numba cannot compile a function. It is a `mistake` if it could not work in Python either."""

    def __init__(self, reason: str, file: str, line: int, mistake: bool = False) -> None:
        super().__init__(reason, file, line, mistake)
        self.reason, self.file, self.line, self.mistake = reason, file, line, mistake

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.reason}"


class Compiled:
    """Machine code that takes records and integers, returns an integer, and releases the GIL."""

    def __init__(self, address: int, arguments: int) -> None:
        self.address = address
        self._function = ctypes.CFUNCTYPE(*[ctypes.c_int64] * (1 + arguments))(address)

    def __call__(self, *arguments: Record | int) -> int:
        return int(self._function(*[a._address if isinstance(a, Record) else a for a in arguments]))


def compiled(function: Callable[..., Any], *takes: type, allocates: bool = False) -> Compiled:
    """Compile a function whose arguments are the given record classes or `int`.

    With `allocates` it may build lists and arrays, at some cost in speed if it does.
    """
    key = fingerprint(_toolchain(), function, takes, allocates)
    with _lock:
        if key not in _loaded:
            saved = cache.read(f"{key}.code") or _compile(key, function, takes, allocates)
            line, _, code = saved.partition(b"\n")
            header = json.loads(line)
            if "error" in header:
                raise CompileError(*header["error"])
            _loaded[key] = Compiled(_link(code, header["needs"]), len(takes))
        return _loaded[key]


def _compile(key: str, function: Any, takes: tuple[type, ...], allocates: bool) -> bytes:
    for notify in on_compile:
        notify()
    try:
        with doing("Compiling, first run only"):
            from simkit.jit.backend.build import build

            code, needs, portable = build(function, takes, allocates)
        header: dict[str, object] = {"needs": needs}
    except CompileError as error:
        code, header, portable = b"", {"error": error.args}, True
    saved = json.dumps(header).encode() + b"\n" + code
    if portable:
        cache.write(f"{key}.code", saved)
    return saved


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


def _link(code: bytes, needs: list[str]) -> int:
    import llvmlite.binding as llvm

    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    if not all(map(llvm.address_of_symbol, needs)):
        from simkit.jit.backend.build import start_numba

        start_numba()
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    address: int = engine.get_function_address(ENTRY)
    engine.detach()  # never unmapped: after Ctrl-C a thread may still be running it at exit
    return address


@functools.cache
def _toolchain() -> str:
    """All else that machine code depends on: this package, numba, Python and the processor."""
    import llvmlite

    sources = sorted(Path(__file__).parent.rglob("*.py"))
    numba = importlib.util.find_spec("numba")
    if numba and numba.origin:  # its version, without the half second that importing it takes
        sources += Path(numba.origin).parent.glob("_version.py")
    versions = [llvmlite.__version__, sys.implementation.cache_tag, sys.platform]
    return fingerprint([path.read_bytes() for path in sources], versions, processor())
