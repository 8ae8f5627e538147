"""The `simkit` command. Each of its commands has a file here: parse, call the API, show."""

import contextlib
import gc
import io
import os
import sys
import threading
import warnings
from collections.abc import Iterator
from typing import Any

from simkit._files import reason
from simkit.cli.messages import say, steady
from simkit.errors import InputError, SimkitError, SimkitWarning

_SECONDS_TO_START = 1.0


def _show_warning(
    message: Warning | str, category: type[Warning], *place: Any, **more: Any
) -> None:
    ours = issubclass(category, SimkitWarning)
    say(f"{'Warning' if ours else category.__name__}: {message}")


def _as_typer_shows(error: Any) -> str:
    error.show(shown := io.StringIO())
    return shown.getvalue().rstrip()


def status_of(arguments: list[str]) -> int:
    """Run a command line, and return its exit status."""
    import typer

    from simkit._activity import remarks_to
    from simkit.cli.app import command

    try:
        with warnings.catch_warnings(), remarks_to(say):
            warnings.showwarning = _show_warning
            warnings.simplefilter("default", SimkitWarning)
            return command().main(arguments, prog_name="simkit", standalone_mode=False) or 0
    except SystemExit as done:
        return int(done.code or 0)
    except typer.TyperException as error:
        say(_as_typer_shows(error))
        return error.exit_code
    except typer.Abort:  # typer's name for an EOFError
        say("Error: The input ended too soon.")
        return 1
    except SimkitError as error:
        say("\n".join([f"Error: {error}", *getattr(error, "__notes__", ())]))
        return 2 if isinstance(error, InputError) else 1
    except MemoryError:
        say("Error: There is not enough memory. Fewer --jobs or fewer entries would need less.")
        return 1
    except KeyboardInterrupt:
        return 130


@contextlib.contextmanager
def _little_collecting() -> Iterator[None]:
    """Imports make many objects and no garbage, so none is sought at the start or on the way out."""
    started = threading.Timer(_SECONDS_TO_START, gc.enable)
    with contextlib.suppress(RuntimeError):  # with no thread to spare, it is sought as usual
        started.start()
        gc.disable()
    try:
        yield
    finally:
        started.cancel()
        if started.is_alive():
            started.join()
        gc.freeze()


def main() -> None:
    # NumPy's own threads would only compete with the ones that play, and slow its import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    out = sys.stdout = steady(sys.stdout)
    sys.stderr = steady(sys.stderr)
    with _little_collecting():
        status = status_of(sys.argv[1:])
    out.flush()
    if out.failure:
        status = status or 1
        if not isinstance(out.failure, BrokenPipeError):  # as `head` leaves it, on purpose
            say(f"Error: Cannot write to standard output: {reason(out.failure)}.")
    # A strategy that never returns cannot be waited for.
    if status and threading.active_count() > 1:
        os._exit(status)
    sys.exit(status)
