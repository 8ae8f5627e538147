"""Plain Python functions over records, which run as they are or as machine code.

A kernel is an ordinary function: the trace and the tests call it directly. `compiled` turns it, and
all that it calls, into one cached piece of machine code. numba is imported only to compile.
"""

from simkit.jit.cache import stored
from simkit.jit.loader import FAILED, Compiled, CompileError, compiled
from simkit.jit.marks import checked, inline, kernel, narration, seldom, unchecked
from simkit.jit.primitives import checking, clear, copy, rarely, scratch, scratch_ints, select
from simkit.jit.records import Array, Bytes, Floats, Ints, Record, array, constant, field

__all__ = [
    "FAILED",
    "Array",
    "Bytes",
    "CompileError",
    "Compiled",
    "Floats",
    "Ints",
    "Record",
    "array",
    "checked",
    "checking",
    "clear",
    "compiled",
    "constant",
    "copy",
    "field",
    "inline",
    "kernel",
    "narration",
    "rarely",
    "scratch",
    "scratch_ints",
    "seldom",
    "select",
    "stored",
    "unchecked",
]
