import simkit
from simkit.cli.options import Json
from simkit.cli.output import print_json


def games(json: Json = False) -> None:
    """List the games."""
    from simkit.report.text.game_page import games_table
    from simkit.report.text.terminal import print_blocks

    if json:
        print_json(simkit.list_games())
    else:
        print_blocks([games_table(simkit.list_games())])
