"""Work that one waits for: naming it for the spinner, and letting Ctrl-C end the wait."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")
Description = str | Callable[[], str]
_under_way: list[Description] = []


@contextlib.contextmanager
def doing(what: Description) -> Iterator[None]:
    """Name a piece of work, as in "Drawing the charts". A function gives words that change."""
    _under_way.append(what)
    try:
        yield
    finally:
        _under_way.remove(what)


def latest() -> str:
    """The work that was begun last and is not finished, on any thread."""
    (what,) = _under_way[-1:] or [""]
    return what if isinstance(what, str) else what()


def interruptible(work: Callable[[], T], tick: Callable[[], None] = lambda: None) -> T:
    """Do some work on another thread: Ctrl-C cannot reach a thread that is in machine code."""
    future: Future[T] = Future()

    def settle() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=settle, name="simkit", daemon=True).start()
    while not wait([future], 0.1).done:
        tick()
    return future.result()
