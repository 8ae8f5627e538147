"""The line that turns on a terminal while one waits, and says what is being done."""

import contextlib
import itertools
import os
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any, TextIO

from simkit._activity import latest
from simkit._text import harmless
from simkit.cli.messages import columns_of

_QUIET, _TICK = 0.5, 0.1
"""Seconds: without output before the line appears, and between its turns."""
_MARGIN = 3
"""Columns kept free, so that not even the echo of Ctrl-C wraps the line."""
_FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"


def on_terminal() -> bool:
    return sys.stderr.isatty() and os.environ.get("TERM") != "dumb"


def drawable(fine: str, plain: str) -> str:
    """The fine characters, if standard error has them."""
    try:
        fine.encode(sys.stderr.encoding or "ascii")
    except UnicodeEncodeError:
        return plain
    return fine


class _Line:
    """It gives way to all other output, and comes back once that has paused."""

    def __init__(self, terminal: TextIO) -> None:
        self.terminal, self.lock = terminal, threading.RLock()
        self.frames = itertools.cycle(drawable(_FRAMES, "|/-\\"))
        self.drawn, self.last_output, self.in_mid_line = 0, time.monotonic(), False

    def turn(self, finished: threading.Event) -> None:
        while not finished.wait(_TICK):
            with self.lock:
                if not self.in_mid_line and time.monotonic() - self.last_output >= _QUIET:
                    doing = harmless(latest()).replace("\n", " ")
                    text = f"{next(self.frames)} {doing}"[: self._room()]
                    self._put(f"\r{text.ljust(min(self.drawn, self._room()))}")
                    self.drawn = len(text)

    def erase(self) -> None:
        if self.drawn:
            self._put(f"\r{' ' * (self._room() + _MARGIN - 1)}\r")
            self.drawn = 0

    def make_way(self, stream: TextIO, text: str) -> int:
        with self.lock:
            self.erase()
            written = stream.write(text)
            self.last_output = time.monotonic()
            if text and stream.isatty():
                self.in_mid_line = not text.endswith("\n")
            return written

    def _room(self) -> int:
        return columns_of(self.terminal) - _MARGIN

    def _put(self, text: str) -> None:
        with contextlib.suppress(OSError):  # a terminal that has gone must not cost the run
            self.terminal.write(text)
            self.terminal.flush()


class _Beside:
    """An output stream that shares the screen with the line."""

    def __init__(self, stream: TextIO, line: _Line) -> None:
        self._stream, self._line = stream, line

    def write(self, text: str) -> int:
        return self._line.make_way(self._stream, text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextlib.contextmanager
def spinner() -> Iterator[None]:
    if not on_terminal():
        yield
        return
    line, finished = _Line(sys.stderr), threading.Event()
    turning = threading.Thread(target=line.turn, args=[finished], daemon=True)
    out: Any = _Beside(sys.stdout, line)
    err: Any = _Beside(sys.stderr, line)
    with contextlib.suppress(RuntimeError):  # no thread to spare
        turning.start()
    try:
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            yield
    finally:
        finished.set()
        if turning.is_alive():
            turning.join()
        line.erase()
