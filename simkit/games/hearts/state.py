"""What is on the table at Hearts, and the decisions taken there."""

from simkit.cards import (
    ALL_CARDS,
    DIAMONDS,
    HEARTS,
    JACK,
    QUEEN,
    SPADES,
    Cards,
    card_of,
    count,
    has,
    in_suit,
    only,
)
from simkit.engine import Decision
from simkit.games.hearts.rules import Rules
from simkit.games.shared.tricks import PlainTrickView, TrickState
from simkit.jit import Ints, array, field, kernel

QUEEN_OF_SPADES, JACK_OF_DIAMONDS = card_of(QUEEN, SPADES), card_of(JACK, DIAMONDS)
PENALTY_CARDS = in_suit(ALL_CARDS, HEARTS) | only(QUEEN_OF_SPADES)
MOON = 26

PASS_CARD = Decision(0, "pass_card", "which card to pass next", "card")
PLAY = Decision(1, "play", "which card to play", "card")


class View(PlainTrickView):
    rules: Rules
    pass_to: int = field("how many seats to the left the cards are passed; 0 for no pass")
    passed: Cards = field("the cards this seat passes; they stay in `hand` until all have chosen")
    received: Cards = field("the cards passed to this seat, once all have chosen")
    broken: bool = field("hearts may be led")
    totals: Ints = array(7, "by seat: its points in the game, before this hand")


class State(View, TrickState):
    passes: Ints = array(7, "by seat: the cards it passes")
    dealt: Ints = array(7, "by seat: the cards it was dealt")


@kernel
def penalty(cards: Cards) -> int:
    """The points in these cards, leaving aside the jack of diamonds."""
    return count(in_suit(cards, HEARTS)) + 13 * has(cards, QUEEN_OF_SPADES)
