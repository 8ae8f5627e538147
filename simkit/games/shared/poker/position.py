"""A position as a player describes it, for `advise`."""

from collections.abc import Callable
from typing import Any

from simkit.engine import Game
from simkit.engine._stepping import Stepper
from simkit.engine.state import begin_hand
from simkit.errors import InputError
from simkit.games.shared.poker.table import BET, CALL


def reach(s: Any, game: Game, actions: str, ahead: Callable[[Any], bool]) -> None:
    """Deal, and take these actions. Then all check or call, while the position lies `ahead`."""
    begin_hand(s)
    game.deal(s)
    hand = Stepper(game, s)
    hand.follow(actions)
    while hand.deciding and ahead(s):
        hand.act(CALL if s.kind == BET else s.low)
    if not hand.deciding:
        raise InputError("The hand is over by then, so there is nothing to decide.")
