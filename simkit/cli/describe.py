import simkit
from simkit.cli.options import GameName, Json
from simkit.cli.output import print_json


def describe(game: GameName, json: Json = False) -> None:
    """Show a game's rules, options, strategies, metrics and view."""
    from simkit.report.text.game_page import page
    from simkit.report.text.terminal import print_blocks

    if json:
        print_json(simkit.describe(game))
    else:
        print_blocks(page(simkit.describe(game)))
