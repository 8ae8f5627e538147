"""Seeing that a position is lost without playing it out.

Suppose that the whole stock is at hand, and that a card which has once been usable stays so, for
any number of others. What can still never move, even then, can never move in the real game.
"""

from simkit.games.solitaire.solver.position import Board, Position, has_gap
from simkit.games.solitaire.solver.slots import (
    ACES,
    KINGS,
    both,
    either,
    next_in_suit,
    parents,
    twins,
)
from simkit.jit import seldom
from simkit.jit.wholes import Bits


@seldom
def is_dead_end(board: Board, p: Position) -> bool:
    built, heads, home = p.showing & ~p.heads, p.heads, p.home
    usable, gap = p.showing, has_gap(p)
    spare = p.stock | (p.home if board.worry_back else 0)
    while heads & ~board.floor:
        stuck = built & ~home
        places = (both(usable) >> 4 | either(usable) >> 4 & ~twins(stuck)) | (KINGS if gap else 0)
        bare = ~parents(stuck) | twins(usable) & ~(both(stuck) << 4)
        rising = (next_in_suit(home) | ACES) & ~home & (p.stock | usable & bare)
        arriving = places & spare & ~usable
        moving = heads & (places | rising)
        if not (rising | arriving | moving):
            return True
        home, usable, heads = home | rising, usable | arriving, heads ^ moving
        gap = gap or (moving & board.floor | rising & KINGS) != 0
        for slot in Bits(moving):
            under = board.under[slot]
            usable, heads = usable | under, heads | under & ~(board.floor & KINGS)
    return False
