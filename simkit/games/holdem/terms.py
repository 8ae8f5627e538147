"""What a player of hold'em looks at, beside what any poker player does."""

from simkit.cards import count
from simkit.engine.terms import RANKS, term
from simkit.games.holdem.state import View
from simkit.games.shared.poker.hands import category_of, hand_value, named_ranks
from simkit.games.shared.poker.terms import CATEGORIES, longest, ranks_of
from simkit.jit.primitives import highest_bit, lowest_bit


@term("your lower card", values=RANKS)
def low_card(view: View) -> int:
    return lowest_bit(ranks_of(view.hand))


@term("your hand with the board", clause="your best hand with the board is {}", values=CATEGORIES)
def made_hand(view: View) -> int:
    return category_of(hand_value(view.hand | view.board)) + 1


@term("the board alone", clause="the board alone makes {}", values=CATEGORIES)
def board_hand(view: View) -> int:
    return category_of(hand_value(view.board)) + 1


@term("ranks on the board above your pair", counts=True, doc="with no pair, all of them count")
def overcards(view: View) -> int:
    own = named_ranks(hand_value(view.hand | view.board)) & ranks_of(view.hand)
    return count(ranks_of(view.board) >> highest_bit(own) + 1)


@term("cards of one suit in your hand and the board", counts=True)
def flush_cards(view: View) -> int:
    return longest(view.hand | view.board)


@term("cards of one suit on the board", counts=True)
def board_suited(view: View) -> int:
    return longest(view.board)


@term("you have four ranks in a row", "you do not have four ranks in a row")
def four_in_a_row(view: View) -> bool:
    ranks = ranks_of(view.hand | view.board)
    return ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 != 0
