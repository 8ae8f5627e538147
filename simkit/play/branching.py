"""What `learn` and `review` share: real games, at a table that is copied to try another action."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from simkit.chance import derive
from simkit.engine.game import Game
from simkit.engine.state import MOST_SEATS
from simkit.jit import Record, array, copy, field, kernel
from simkit.jit.primitives import record_at
from simkit.play.driver import take_seats
from simkit.play.job import Chair, Seating

LONGEST_HAND = 1_000_000
"""Decisions. A hand that takes more is taken never to end."""
DEALING = 4
"""The work of dealing a hand, where a decision is 1."""


class Games(Record):
    """The part of a job that says which games to play."""

    seed: int
    seating: int
    new_state: int
    memory: int = field("the address of the seats' memory, and then of room for copies")
    stop: int


@functools.cache
def branching_table(game: Game) -> Any:
    """Its `seat` is the first of those under study."""
    fields = {"state": game.state, "chairs": Sequence[Chair], "studied": int, "seat": int}
    return type("Table", (Record,), {"__annotations__": fields, "chairs": array(MOST_SEATS)})


def game_starter(game: Game) -> Callable[[Games, Any, int], int]:
    state_type = game.state

    @kernel
    def start_game(games: Games, table: Any, trial: int) -> int:
        """Set a table up for a trial's game. Returns the trial's key."""
        s, seating = table.state, record_at(Seating, games.seating, 0)
        key, table.seat = derive(games.seed, trial), trial % seating.rotations
        copy(s, record_at(state_type, games.new_state, 0))
        table.studied = take_seats(s, table.chairs, seating, key, table.seat, games.memory)
        return key

    return start_game
