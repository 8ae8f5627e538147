"""What standard error shows while one waits: a bar on a terminal, and in a log that it compiles."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from simkit._activity import doing
from simkit.cli.spinner import drawable, on_terminal

if TYPE_CHECKING:
    from simkit.questions.study.resources import Progress

_BAR = 10


@contextlib.contextmanager
def compile_notice() -> Iterator[None]:
    """Say once that it is compiling. On a terminal the spinner says so instead."""
    from simkit.jit import loader

    said: list[bool] = []

    def notice() -> None:
        if not said and not on_terminal():
            print("Compiling, first run only...", file=sys.stderr, flush=True)
        said.append(True)

    outermost = not loader.on_compile
    if outermost:
        loader.on_compile.append(notice)
    try:
        yield
    finally:
        if outermost:
            loader.on_compile.clear()


def _clock(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{second:02}"
        if minutes >= 60
        else f"{minutes}:{second:02}"
    )


def _status(progress: "Progress") -> str:
    from simkit.words.wording import roughly

    text = f"{roughly(progress.hands)} hands, {roughly(progress.rate)}/s"
    if progress.goal and progress.rate:
        text += f", {_clock(max(0, progress.goal - progress.hands) / progress.rate)} left"
    return text


def _bar(progress: "Progress") -> str:
    if not progress.goal:
        return ""
    share = min(1.0, progress.hands / progress.goal)
    full, empty = drawable("━", "#"), drawable("─", "-")
    return f"{(full * int(share * _BAR)).ljust(_BAR, empty)} {int(100 * share):3}%"


@contextlib.contextmanager
def bar(until_then: str = "Setting up") -> Iterator[Callable[["Progress"], None] | None]:
    """What to report progress to, for the spinner to show. It is None unless on a terminal."""
    text = until_then

    def show(progress: "Progress") -> None:
        nonlocal text
        parts = [progress.what or "Playing", _bar(progress), _status(progress)]
        text = " ".join(filter(None, parts))

    with doing(lambda: text):
        yield show if on_terminal() else None
