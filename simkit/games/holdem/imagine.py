"""The hidden cards of hold'em, dealt as a seat may suppose them to lie."""

from simkit.cards import ALL_CARDS
from simkit.games.holdem.state import State
from simkit.games.shared.poker.table import (
    imagine_hands,
)
from simkit.jit import kernel


@kernel
def imagine(s: State) -> None:
    imagine_hands(s, ALL_CARDS & ~s.hand & ~s.board, 2, 2)
