import shlex
import sys
from pathlib import Path
from typing import Annotated

from simkit._files import create_text
from simkit._names import fold
from simkit.cli.messages import say
from simkit.cli.options import GameName, argument
from simkit.errors import InputError


def new(game: GameName, file: Annotated[str, argument("FILE.py", "The file to write.")]) -> None:
    """Write a working strategy to edit, or a game.

    Examples: simkit new blackjack mine.py; simkit new game golf.py
    """
    from simkit.cli.template import game_template, template
    from simkit.loading.catalog import find_game

    found = None if fold(game) == "game" else find_game(game)
    if Path(file).suffix.lower() != ".py":
        what = "strategy" if found else "game"
        raise InputError(f"A {what} is a Python file, so its name must end in .py, unlike {file}.")
    create_text(file, template(found, file) if found else game_template(file))
    words = ["compare", game, found.default, file] if found else ["trace", file]
    say(f"Wrote {file}. To try it: {shlex.join(['simkit', *words])}", sys.stdout)
