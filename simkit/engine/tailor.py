"""When a line-up changes to a tailored loop, which takes seconds to compile.

One that is in the cache is used almost at once. Otherwise, after some seconds of play, a second
process compiles it into the cache while the run goes on. Whatever goes wrong, the run only stays in
the general loop.
"""

import atexit
import contextlib
import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable

from simkit._names import choose
from simkit.engine.job import Job
from simkit.engine.tailored import Pattern
from simkit.jit import Compiled, CompileError, cache, compiled
from simkit.jit.loader import is_compiled

_LOOK_AFTER, _ORDER_AFTER = 0.05, 10
"""Seconds of one thread's play. Each is about what it is then worth spending on a quicker loop."""
_lock = threading.Lock()
_orders: list["subprocess.Popen[bytes]"] = []


def policy() -> str:
    given = os.environ.get("SIMKIT_TAILOR") or "auto"
    return choose("value of SIMKIT_TAILOR", given, ["auto", "always", "never"])


class Tailor:
    """It is told of a line-up's play, and in time may have a `loop` for it."""

    def __init__(self, pattern: Pattern) -> None:
        self.pattern, self._seconds = pattern, 0.0
        self.loop: Compiled | None = None
        self._order: subprocess.Popen[bytes] | None = None
        self._next: Callable[[], None] | None = self._look
        if policy() == "always":
            self.loop, self._next = _compiled(pattern.loop()), None

    def played(self, seconds: float) -> None:
        self._seconds += seconds
        if _lock.acquire(blocking=False):  # no thread waits for another's look
            try:
                if self._next:
                    self._next()
            finally:
                _lock.release()

    def _look(self) -> None:
        if self._seconds >= _LOOK_AFTER:
            self._next = None if self._fetch() else self._place_order

    def _place_order(self) -> None:
        if self._seconds >= _ORDER_AFTER and all(order.poll() is not None for order in _orders):
            self._order = None if self._fetch() else _ordered(self.pattern)
            self._next = self._collect if self._order else None

    def _collect(self) -> None:
        if self._order and self._order.poll() is not None:
            self._next = None
            self._fetch()

    def _fetch(self) -> bool:
        """Whether the cache has the loop, or has it that the loop cannot be compiled."""
        function = self.pattern.loop()
        if found := is_compiled(function, Job):
            self.loop = _compiled(function)
        return found


def _compiled(function: Callable[[Job], int]) -> Compiled | None:
    try:
        return compiled(function, Job)
    except CompileError:  # such as a strategy that makes lists
        return None


def _ordered(pattern: Pattern) -> "subprocess.Popen[bytes] | None":
    """Users' functions travel as their code and globals, so their files are not run again."""
    import cloudpickle

    if not os.access(cache.folder(), os.W_OK):
        return None
    with contextlib.suppress(Exception), tempfile.TemporaryFile() as file:
        cloudpickle.dump(pattern, file)
        file.seek(0)
        order = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(os.getpid())],
            stdin=file,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        _orders[:] = [order]
        return order
    return None


@atexit.register
def _cancel() -> None:
    for order in _orders:
        order.kill()
        order.wait()


def _end_with(parent: int) -> None:
    """A run that is killed cannot cancel its order."""
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(1)


if __name__ == "__main__":
    if os.name == "posix":  # elsewhere a launcher may stand between the two
        threading.Thread(target=_end_with, args=[int(sys.argv[1])], daemon=True).start()
    _compiled(pickle.load(sys.stdin.buffer).loop())
