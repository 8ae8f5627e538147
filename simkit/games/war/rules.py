"""The options of War."""

from typing import Literal

from simkit.engine import BaseRules, rule
from simkit.games.shared.narration import counted

MOST_PLAYERS = 4


class Rules(BaseRules):
    players: int = rule(2, "the number of players", 2, MOST_PLAYERS)
    face_down: int = rule(1, "cards that each lays face down in a war", 0, 10)
    pickup: Literal["shuffled", "chosen", "set-aside"] = rule(
        "shuffled",
        "the cards won go under the pile shuffled, or in an order that the winner has chosen; or they"
        " are set aside, and shuffled together when the pile runs out",
    )
    last_card_fights: bool = rule(
        False, "a player who cannot finish a war fights it with their last card, and need not lose"
    )
    all_join_wars: bool = rule(False, "everyone joins a war, and not only those who tied")
    max_turns: int = rule(10_000, "the most battles in a game", 1, 1_000_000)

    def sentence(self) -> str:
        short = "fights with the last card" if self.last_card_fights else "loses"
        pickup = {"chosen": "picked up in a chosen order", "set-aside": "set aside"}
        return (
            f"{self.players} players, {counted(self.face_down, 'card')} face down in a war"
            f"{' that everyone joins' if self.all_join_wars else ''}, whoever runs short {short},"
            f" cards won are {pickup.get(self.pickup, self.pickup)}"
        )
