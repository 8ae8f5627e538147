"""What a side's melds and red threes are worth."""

from simkit.cards import count
from simkit.games.canasta.counts import CANASTA, RED_THREE, at_least, canastas, held, points
from simkit.games.canasta.state import State, View
from simkit.jit import kernel, seldom


@kernel
def natural_canastas(view: View, side: int) -> int:
    return count(at_least(view.naturals[side], CANASTA) & ~at_least(view.wilds[side], 1))


@kernel
def canasta_bonus(view: View, side: int) -> int:
    made = canastas(view.naturals[side] + view.wilds[side])
    return 300 * made + 200 * natural_canastas(view, side)


@kernel
def red_three_bonus(view: View, side: int) -> int:
    threes = held(view.tabled[side].counts, RED_THREE)
    return threes * (200 if threes >= 4 else 100) * (1 if view.naturals[side] else -1)


@seldom
def on_table(view: View, side: int) -> int:
    """A side's score as it stands, but for going out and the cards in its hands."""
    return (
        points(view.tabled[side].counts) + canasta_bonus(view, side) + red_three_bonus(view, side)
    )


@kernel
def going_out_bonus(s: State, side: int) -> int:
    return (side == s.out) * (200 if s.concealed else 100)
