"""Reading TOML, within limits that keep `tomllib` quick and small."""

import re
import tomllib
from pathlib import Path
from typing import Any

from simkit._files import MEGABYTE, decode, read_bytes
from simkit.errors import InputError

MOST_DIGITS, MOST_KEY_PARTS, MOST_ITEMS = 100, 10, 100_000
_TEXT_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_EXCESSES = {
    rf"\b\w{{{MOST_DIGITS + 1}}}": f"a number or a key of more than {MOST_DIGITS} characters",
    rf"(?:\.[\w \t-]*+){{{MOST_KEY_PARTS}}}": f"a key of more than {MOST_KEY_PARTS} parts",
}


def read_toml(
    path: str | Path, what: str, limit: int = 10 * MEGABYTE, most_items: int = MOST_ITEMS
) -> dict[str, Any]:
    text = decode(read_bytes(path, what, limit))
    if "\0" in text:  # a crash leaves them in place of keys, which must not go missing in silence
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(
            f"The {what} {path} has a NUL character on line {line}. It is damaged, or is not UTF-8."
        )
    # Text pasted from a web page has no-break spaces, which look right and are not TOML.
    text = text.replace("\xa0", " ")
    if excess := _excess(text, most_items):
        raise InputError(f"The {what} {path} is past a limit: {excess}.")
    try:
        found = tomllib.loads(text)
        has_nul = _has_nul(found)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"The {what} {path} is not valid TOML: {error}.") from None
    except RecursionError:
        raise InputError(f"The {what} {path} has lists or tables nested too deeply.") from None
    if has_nul:
        raise InputError(f"The {what} {path} has a NUL character, \\u0000, in a key or a value.")
    if not found:
        raise InputError(f"The {what} {path} is empty.")
    return found


def _excess(text: str, most_items: int) -> str:
    """`tomllib` takes memory as the square of a key's parts, so this looks before it does."""
    bare = _TEXT_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    for pattern, excess in _EXCESSES.items():
        if found := re.search(pattern, bare):
            line = bare.count("\n", 0, found.start()) + 1
            return f"line {line} has {excess}"
    if sum(map(bare.count, ".,=[")) > most_items:
        return f"it has more than {most_items:,} keys and values"
    return ""


def _has_nul(value: object) -> bool:
    if isinstance(value, dict):
        return _has_nul([*value, *value.values()])
    if isinstance(value, list):
        return any(map(_has_nul, value))
    return isinstance(value, str) and "\0" in value
