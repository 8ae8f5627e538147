"""What simkit is busy with, so that the command line can say so while one waits."""

import contextlib
from collections.abc import Callable, Iterator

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
