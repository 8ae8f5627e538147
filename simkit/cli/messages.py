"""What a command says beside its answer, and the streams that it says it on."""

import os
import re
import sys
from typing import Any, TextIO

from simkit._text import harmless

_QUOTED_SOURCE = " " * 4
_ENDLESS_NUMBER = re.compile(r"(\d{20})\d{80,}")
_PIECE = re.compile(r" *(?:(?<=: )(?:simkit|pip|dask) [a-z].*|(?:`[^`]*`| ± |[^ ])+)")
"""What stays on one line, with the spaces before it: a command that follows a colon, or a word."""


def say(message: str, stream: TextIO | None = None) -> None:
    """Write to standard error, or to another stream. In a log, each line stays whole."""
    stream = stream or sys.stderr
    lines = _ENDLESS_NUMBER.sub(r"\1...", harmless(message)).split("\n")
    if stream.isatty():
        lines = [part for line in lines for part in wrapped(line, columns_of(stream))]
    print("\n".join(lines), file=stream, flush=True)


def columns_of(terminal: TextIO) -> int:
    try:
        return os.get_terminal_size(terminal.fileno()).columns or 80
    except OSError:
        return 80


def wrapped(line: str, width: int) -> list[str]:
    """Whatever one might copy is never broken: a command, a path or a quoted line of source."""
    from rich.cells import cell_len

    if line.startswith(_QUOTED_SOURCE):
        return [line]
    indent = _QUOTED_SOURCE if line.startswith(" ") else ""
    lines = [""]
    for piece in _PIECE.findall(line):
        if lines[-1] and cell_len(lines[-1] + piece) > width:
            lines.append(indent + piece.lstrip())
        else:
            lines[-1] += piece
    return lines


class Steady:
    """A stream that notes a failure instead of raising it, so that a full disk costs no run."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.failure: OSError | None = None

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            self._give_up(error)
            return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        """What is left goes nowhere, or Python would try it again on the way out."""
        self.failure = error
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), self._stream.fileno())

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def steady(stream: Any) -> Any:
    """A standard stream, which is None if it was closed, made safe to write any text to."""
    stream = stream or open(os.devnull, "w", encoding="utf-8")
    if hasattr(stream, "reconfigure"):
        stream.reconfigure(errors="replace")
    return Steady(stream)
