"""The hidden cards of Hearts, dealt as a seat may suppose them to lie."""

from simkit.cards import (
    SPADES,
    above,
    highest,
    in_suit,
    only,
)
from simkit.engine import left_of
from simkit.games.hearts.play import giver_to
from simkit.games.hearts.state import (
    PLAY,
    QUEEN_OF_SPADES,
    State,
)
from simkit.games.shared.tricks import (
    imagine_hands,
)
from simkit.jit import seldom


@seldom
def imagine(s: State) -> None:
    s.passes[s.seat] = s.passed
    if s.kind == PLAY:
        s.passes[giver_to(s, s.seat)] = s.received
        imagine_hands(s, 0, (s.seat + s.pass_to) % s.players, s.passed & ~s.played)
        return
    imagine_hands(s)
    seat = left_of(s, s.dealer)
    while seat != s.seat:  # those who have chosen are taken to have shed their highest cards
        for _ in range(s.rules.pass_size):
            left = s.hands[seat] & ~s.passes[seat]
            dangers = left & above(QUEEN_OF_SPADES - 1) or left & ~in_suit(left, SPADES) or left
            s.passes[seat] |= only(highest(dangers))
        seat = left_of(s, seat)
