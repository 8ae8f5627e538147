import shlex
import sys
from pathlib import Path
from typing import Annotated

from simkit._files import create_text
from simkit.cli.messages import say
from simkit.cli.options import GameName, argument
from simkit.errors import InputError


def new(game: GameName, file: Annotated[str, argument("FILE.py", "The file to write.")]) -> None:
    """Write a working strategy file to edit.

    Example: simkit new blackjack mine.py
    """
    from simkit.cli.template import template
    from simkit.loading.catalog import find_game

    found = find_game(game)
    if Path(file).suffix.lower() != ".py":
        raise InputError(
            f"A strategy is a Python file, so its name must end in .py, unlike {file}."
        )
    create_text(file, template(found, file))
    line = shlex.join(["simkit", "compare", game, found.default, file])
    say(f"Wrote {file}. To try it: {line}", sys.stdout)
