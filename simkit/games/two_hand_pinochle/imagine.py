"""The hidden cards of two-hand Pinochle, dealt as a seat may suppose them to lie."""

from simkit.cards import only
from simkit.games.shared import tricks
from simkit.games.two_hand_pinochle.state import State
from simkit.jit import kernel


@kernel
def imagine(s: State) -> None:
    tricks.imagine_hands(s, only(s.upcard) if s.stock_size else 0)
