"""The options of Pinochle."""

from typing import Literal

from simkit.engine import rule
from simkit.errors import InputError
from simkit.games.shared.pinochle import COUNTING_DOC
from simkit.games.shared.tricks import PartnershipRules

STEP, MOST_BID = 10, 3000


class Rules(PartnershipRules):
    target: int = rule(1500, "the score that wins", 10, 100_000)
    min_bid: int = rule(250, "the lowest bid, a multiple of 10", 10, 1000)
    max_raise: int = rule(
        100, "the most that one bid may add to the last, a multiple of 10", 10, 600
    )
    stick_the_dealer: bool = rule(
        True, "if all pass, the dealer must bid; otherwise the deal moves on"
    )
    pass_size: int = rule(4, "the cards that the bidder and partner pass each way", 0, 4)
    double_melds: bool = rule(True, "a double meld scores its bonus, and not just twice the single")
    run_extras: bool = rule(False, "each spare king or queen of trumps adds 40 to a run")
    throw_in: bool = rule(True, "the bidder may give up after the meld")
    heading: Literal["always", "trumps"] = rule(
        "always", "when a player must beat the best card if able: always, or only with a trump"
    )
    counting: Literal["simple", "fives", "classic"] = rule("simple", COUNTING_DOC)
    trick_saves_meld: bool = rule(True, "a side that wins no trick loses its meld")
    max_hands: int = rule(100, "after this many hands, whoever leads wins", 1, 10_000)

    def check(self) -> None:
        for name, value in (("min_bid", self.min_bid), ("max_raise", self.max_raise)):
            if value % STEP:
                raise InputError(
                    f"Bids go in tens, so {name} must be a multiple of 10, not {value}."
                )

    def sentence(self) -> str:
        clauses = [
            f"two against two, to {self.target}",
            f"bids from {self.min_bid}{'' if self.stick_the_dealer else ', and all may pass'}",
            f"pass {self.pass_size}" if self.pass_size else "no passing",
            "" if self.double_melds else "no bonus for double melds",
            "a spare king or queen adds to a run" if self.run_extras else "",
            "" if self.throw_in else "no throwing in",
            "head every trick" if self.heading == "always" else "head the trick in trumps only",
            f"{self.counting} counting",
            "" if self.trick_saves_meld else "meld counts without a trick",
        ]
        return "; ".join(filter(None, clauses))
