"""What is on the table in a game of solitaire."""

from typing import Annotated, Any

from simkit.cards import Card, CardRow, Cards, CardSets
from simkit.cards._types import ActionSet
from simkit.engine import BaseState, BaseView
from simkit.games.solitaire.rules import Rules
from simkit.jit import Bytes, Ints, array, field

COLUMNS = 7
STOCK_CARDS = 24

Moves = Annotated[Any, ActionSet]


class View(BaseView):
    rules: Rules
    column_up: Moves = field("the moves of a column's last card to its foundation")
    waste_up: Moves = field("the move of the waste's card to its foundation, if it can go")
    waste_down: Moves = field("the moves of the waste's card to a column")
    whole_runs: Moves = field("the moves of a whole run that uncover a card or make a gap")
    part_runs: Moves = field("the other moves between columns, which can all be undone")
    back_down: Moves = field("the moves from a foundation to a column, under `worry_back`")

    runs: CardRow = array(
        (COLUMNS, 13), "by column: its face-up cards, highest first. Only `run_sizes` of them count"
    )
    run_sizes: Ints = array(COLUMNS, "by column: how many cards are face up")
    face_down: Ints = array(COLUMNS, "by column: how many cards are face down")
    takes: CardSets = array(COLUMNS, "by column: the set of cards that could be put on it")
    column_of: Bytes = array(64, "by card, for those in `showing`: its column, from 0")
    showing: Cards = field("the set of face-up cards in the columns")
    heads: Cards = field("the set of the runs' highest cards")
    covering: Cards = field("the set of the heads that lie on face-down cards")
    ends: Cards = field("the set of the columns' last cards")
    fits: Cards = field("the set of cards that could be put on some column")

    foundations: Ints = array(4, "by suit: how many cards have gone up")
    home: Cards = field("the set of cards on the foundations")
    next_up: Cards = field("the set of cards that the foundations need next")

    waste: Card = field("the waste's top card, or NO_CARD")
    waste_size: int = field("the number of cards in the waste")
    stock_size: int = field("the number of cards in the stock")
    talon: CardRow = array(
        STOCK_CARDS, "the waste from the bottom up, then the stock from the top; NO_CARD if unseen"
    )
    talon_margin: Bytes = array(STOCK_CARDS, "spare room after the talon, which means nothing")
    unseen: Cards = field("the set of cards that have not been seen")
    pass_number: int = field("this pass through the stock, from 1")
    idle_passes: int = field("how often the waste has been turned over since a card last moved")
    moves: int = field("the moves so far; turning the stock is not one")

    def _why_not(self, action: int) -> str:
        from simkit.games.solitaire.moves import why_not  # which imports this module

        return why_not(self, action)


class State(View, BaseState):
    """The stock's unseen cards are what is left of the pack."""

    buried: Bytes = array(
        (COLUMNS, COLUMNS - 1), "by column: its face-down cards, first dealt first"
    )
