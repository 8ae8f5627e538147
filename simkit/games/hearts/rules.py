"""The options of Hearts."""

from typing import Literal

from simkit.engine import BaseRules, rule
from simkit.games.shared.narration import clauses


class Rules(BaseRules):
    players: int = rule(4, "the number of players", 3, 7)
    target: int = rule(100, "the total that ends the game", 1, 1000)
    passing: Literal["rotate", "left", "right", "none"] = rule(
        "rotate", "where cards are passed: `rotate` is left, right, across and then not at all"
    )
    pass_size: int = rule(3, "the cards that each player passes", 1, 4)
    break_hearts: bool = rule(True, "a heart may not be led until one has been played")
    queen_breaks_hearts: bool = rule(False, "the queen of spades breaks hearts too")
    first_trick_points: bool = rule(False, "hearts and the queen may be thrown on the first trick")
    moon: Literal["add", "subtract", "none"] = rule(
        "add", "what taking all 26 does: add 26 to the others, subtract 26, or nothing special"
    )
    jack_of_diamonds: bool = rule(False, "the jack of diamonds counts minus 10")
    max_hands: int = rule(200, "after this many hands, whoever leads wins", 1, 10_000)

    def sentence(self) -> str:
        way = "left, right and so on in turn" if self.passing == "rotate" else self.passing
        breakers = "a heart or the queen" if self.queen_breaks_hearts else "a heart"
        moons = {
            "add": "adds 26 to the others",
            "subtract": "takes 26 off",
            "none": "does not count",
        }
        return clauses(
            f"{self.players} players",
            f"to {self.target}",
            "no passing" if self.passing == "none" else f"pass {self.pass_size} {way}",
            f"hearts are broken by {breakers}" if self.break_hearts else "lead hearts at will",
            f"{'' if self.first_trick_points else 'no '}points on the first trick",
            "the jack of diamonds is minus 10" if self.jack_of_diamonds else "",
            f"the moon {moons[self.moon]}",
        )
