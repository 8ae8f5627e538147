"""What is on the table in hold'em."""

from simkit.cards import Cards
from simkit.games.holdem.rules import Rules
from simkit.games.shared.poker.table import (
    PokerState,
    TableView,
)
from simkit.jit import field

PREFLOP, FLOP, TURN, RIVER = range(4)
STREETS = ("Before the flop", "Flop", "Turn", "River")


class View(TableView):
    rules: Rules = field()
    board: Cards = field("the common cards so far")


class State(View, PokerState):
    pass
