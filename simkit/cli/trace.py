from typing import Annotated

import simkit
from simkit.cli.asking import guarded
from simkit.cli.messages import say
from simkit.cli.options import Actions, Deck, GameName, Json, Setting, Strategy, option
from simkit.cli.output import check_outputs, print_json


def trace(
    game: GameName,
    *,
    deck: Deck = "",
    actions: Actions = "",
    strategy: Strategy = None,
    setting: Setting,
    trial: Annotated[str, option("--trial", value="T", doc="A run's trial, from 1.")] = "1",
    rotation: Annotated[
        str, option("--rotation", value="R", doc="Its rotation of the seats.")
    ] = "1",
    number: Annotated[str, option("--number", value="K", doc="The hand of that game.")] = "1",
    json: Json = False,
    output: Annotated[
        list[str] | None,
        option("-o", "--output", value="FILE", doc="Save as json, or as the game's pbn or phh."),
    ] = None,
) -> None:
    """Show one hand, move by move.

    Example: simkit trace blackjack --deck "8s Td 8h 6c" --actions split
    """
    from simkit.loading.catalog import find_game
    from simkit.report.text.terminal import print_trace

    asked = {"trial": trial, "rotation": rotation, "number": number, **setting.keywords()}
    with guarded(json, output):
        if output:
            check_outputs(output, formats=[*find_game(game).extras.writers, "json"])
        hand = simkit.trace(game, strategy, deck=deck, actions=actions, **asked)
    try:
        if json:
            print_json(hand.to_dict())
        else:
            print_trace(hand)
    finally:  # the files outlive a closed pipe
        for path in dict.fromkeys(output or ()):
            hand.save(path)
            say(f"Saved {path}")
