"""Two-hand Pinochle's options and records."""

from typing import Literal

from simkit.engine import BaseRules, rule
from simkit.games.shared.pinochle import COUNTING_DOC
from simkit.games.shared.tricks import TrickState, TrickView
from simkit.jit import Ints, array, field

ON_TABLE, IN_SEQUENCE, IN_RUN, IN_GROUP, IN_PINOCHLE = USES = range(5)


class Rules(BaseRules):
    players: int = rule(2, "the number of players", 2, 2)
    target: int = rule(1000, "the score that wins", 10, 100_000)
    counting: Literal["simple", "fives", "classic"] = rule("classic", COUNTING_DOC)
    double_pinochle: int = rule(300, "the score for both pinochles laid down at once", 80, 500)
    heading: Literal["always", "trumps"] = rule(
        "trumps", "which leads must be beaten if possible, in the last twelve tricks"
    )
    declare_out: bool = rule(
        False, "the winner of a trick wins the game if meld and counters so far reach the target"
    )
    max_hands: int = rule(1000, "after this many hands, whoever leads wins", 1, 10_000)

    def sentence(self) -> str:
        return (
            f"2 players, to {self.target}{', declaring out in mid-hand' * self.declare_out};"
            f" {self.counting} counting; double pinochle {self.double_pinochle}; in the last twelve"
            f" tricks, head {'every' if self.heading == 'always' else 'a trump'} lead"
        )


class View(TrickView):
    rules: Rules
    totals: Ints = array(2, "by seat: its score in the game, before this hand")
    melds: Ints = array(2, "by seat: the points that it has melded in this hand")
    melds_made: Ints = array(2, "by seat: the set of the actions of `meld` that it has taken")
    melded: Ints = array(
        (2, len(USES)),
        "by seat, the cards that it has on the table: all of them, then those used in a marriage or"
        " run, in a run, in a group around, and in a pinochle",
    )
    upcard: int = field("the card face up under the stock, or NO_CARD once it is drawn")
    stock_size: int = field("the cards left to draw, with the upcard")


class State(View, TrickState):
    counters: Ints = array(2, "by seat, once the hand is over")
