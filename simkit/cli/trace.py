from typing import Annotated

import simkit
from simkit.cli.asking import guarded
from simkit.cli.options import Actions, Deck, GameName, Json, Setting, Strategy, option
from simkit.cli.output import print_json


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
) -> None:
    """Show one hand, move by move.

    Example: simkit trace blackjack --deck "8s Td 8h 6c" --actions split
    """
    from simkit.report.text.terminal import print_trace

    asked = {"trial": trial, "rotation": rotation, "number": number, **setting.keywords()}
    with guarded(json):
        hand = simkit.trace(game, strategy, deck=deck, actions=actions, **asked)
    if json:
        print_json(hand.to_dict())
    else:
        print_trace(hand)
