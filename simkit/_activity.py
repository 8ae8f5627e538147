"""Work that one waits for: naming it for the spinner, and letting Ctrl-C end the wait."""

import contextlib
import logging
import re
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from typing import TypeVar

from simkit.errors import Setback, SimkitError

T = TypeVar("T")
Description = str | Callable[[], str]
_under_way: list[Description] = []
_NO_THREAD = re.compile(r"can't start new thread|(failed to|could not) spawn [\w -]*thread")
"""As Python says it, and as polars does. Neither has a class of exception for it."""
REMARKS = logging.getLogger("simkit.remarks")
"""What is worth saying but is no cause for a warning, such as how a file was understood."""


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


@contextlib.contextmanager
def remarks_to(say: Callable[[str], None]) -> Iterator[None]:
    """Meanwhile, say each remark once."""
    said: set[str] = set()

    def show(record: logging.LogRecord) -> bool:
        if record.getMessage() not in said:
            said.add(record.getMessage())
            say(record.getMessage())
        return False

    level = REMARKS.level
    REMARKS.setLevel(logging.INFO)
    REMARKS.addFilter(show)
    try:
        yield
    finally:
        REMARKS.removeFilter(show)
        REMARKS.setLevel(level)


@contextlib.contextmanager
def needing_threads() -> Iterator[None]:
    """Meanwhile, a thread that the system will not start is a failure with a message."""
    try:
        yield
    except SimkitError:
        raise
    except BaseException as error:
        cause: BaseException | None = error  # a pool that is half started fails again as it closes
        while cause and not _NO_THREAD.search(str(cause)):
            cause = cause.__context__
        if not cause:
            raise
        raise Setback(
            "The system will not start another thread. Ask for fewer with --jobs, or raise its"
            " limit on processes or on memory."
        ) from None


@needing_threads()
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
