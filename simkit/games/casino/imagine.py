"""The hidden cards of Casino, dealt as a seat may suppose them to lie."""

from simkit.cards import count, only
from simkit.chance import draw_set, restock
from simkit.games.casino.moves import with_value
from simkit.games.casino.play import unseen
from simkit.games.casino.state import State
from simkit.jit import kernel
from simkit.jit.wholes import Bits


@kernel
def imagine(s: State) -> None:
    """Each builder gets the card that it has promised first, and then the rest are dealt."""
    hidden = unseen(s)
    for seat in range(s.players):
        if seat != s.seat:
            for value in Bits(s.promised[seat]):
                s.hands[seat] |= only(s.pack.rng.pick(with_value(hidden, value)))
                hidden &= ~s.hands[seat]
    restock(s.pack, hidden)
    s.hands[s.seat] = s.hand
    for seat in range(s.players):
        s.hands[seat] |= draw_set(s.pack, s.hand_sizes[seat] - count(s.hands[seat]))
