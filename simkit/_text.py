"""Showing users' text as text: nothing in it may drive a terminal or break a file."""

import copy
import dataclasses
import re
from typing import Any, TypeVar

T = TypeVar("T")
_UNSHOWABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f"  # control characters, but for tab and newline
    "\u202a-\u202e\u2066-\u2069"  # those that turn the rest of a line around, figures and all
    "\ud800-\udfff\ufffe\uffff]"  # those that XML does not allow
)
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"[+-](\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII | re.IGNORECASE)


def inert(cell: str) -> str:
    """Spreadsheets run a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def _escape(found: re.Match[str]) -> str:
    code = ord(found[0])
    is_byte = code < 0x100 or 0xDC80 <= code <= 0xDCFF  # as in a file's name that is not UTF-8
    return f"\\x{code & 0xFF:02x}" if is_byte else f"\\u{code:04x}"


def harmless(value: T) -> T:
    """A copy of some text, or of any data that holds text, with `\\x1b` for an escape and so on."""
    return _copied(value)


def _copied(value: Any) -> Any:
    if isinstance(value, int | float | None):  # most of a result
        return value
    if isinstance(value, str):
        return _UNSHOWABLE.sub(_escape, value.replace("\r\n", "\n").replace("\t", " "))
    if type(value) in (list, tuple):
        return type(value)(map(_copied, value))
    if isinstance(value, dict):
        return {_copied(key): _copied(part) for key, part in value.items()}
    if dataclasses.is_dataclass(value):
        value = copy.copy(value)
        vars(value).update({name: _copied(part) for name, part in vars(value).items()})
    return value
