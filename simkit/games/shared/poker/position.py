"""A position as a player describes it, for `advise`."""

from collections.abc import Callable
from typing import Any

from simkit.errors import InputError
from simkit.games.shared.poker.table import BET, CALL
from simkit.jit import copy
from simkit.replay.replay import Replay


def reach(s: Any, game: str, actions: str, ahead: Callable[[Any], bool]) -> None:
    """Deal, and take these actions. Then all check or call, while the position lies `ahead`."""
    table = Replay(game)
    copy(table.state, s)
    table.deal()
    table.follow(actions)
    while table.deciding and ahead(table.state):
        table.act(CALL if table.state.kind == BET else table.state.low)
    if not table.deciding:
        raise InputError("The hand is over by then, so there is nothing to decide.")
    copy(s, table.state)
