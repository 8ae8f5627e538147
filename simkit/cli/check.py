import sys

import typer

import simkit
from simkit.cli.asking import guarded
from simkit.cli.messages import say
from simkit.cli.options import GameName, Json
from simkit.cli.output import print_json


def check(game: GameName, json: Json = False) -> None:
    """Check a game of your own against the contract that ours keep.

    Example: simkit check golf.py
    """
    with guarded(json):
        found = simkit.check(game)
    if json:
        print_json(found.to_dict())
    else:
        say(repr(found), sys.stdout)
    if not found.passed:
        raise typer.Exit(1)
