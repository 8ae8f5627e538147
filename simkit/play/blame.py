"""Saying where in a game's own file something went wrong."""

import contextlib
from collections.abc import Iterator

from simkit.engine.game import Game
from simkit.engine.referee import Misuse
from simkit.errors import InputError, SimkitError
from simkit.jit import CompileError
from simkit.loading import modules


def rules_failure(game: Game, error: BaseException, more: str = "") -> SimkitError:
    if isinstance(error, Misuse):
        cause = at(error.file, error.line, f": {error}.")
    else:
        cause = modules.blame(error)
    return SimkitError(f"The rules of {game.name} failed.\n{cause}\n{more}".rstrip())


@contextlib.contextmanager
def rules_blamed(game: Game) -> Iterator[None]:
    """Around a game's functions, run as Python: what they raise becomes a message with its line."""
    try:
        yield
    except SimkitError:
        raise
    except (Exception, SystemExit) as error:
        raise rules_failure(game, error) from None


def uncompiled(error: CompileError, outcome: str) -> str:
    """Why a game has no machine code, and what comes of that. A mistake is refused instead."""
    if error.mistake:
        raise InputError(at(error.file, error.line, f": {error.reason}")) from None
    return at(error.file, error.line, f" cannot be compiled, so {outcome}: {error.reason:.300}")


def at(file: str, line: int, text: str) -> str:
    return f"{modules.at_line(file, line)}{text}{modules.quoted(file, line)}"
