"""War's options, its one decision, and its records."""

from collections.abc import Sequence
from typing import Literal

from simkit.cards import Cards
from simkit.engine import BaseRules, BaseState, BaseView, Decision, rule
from simkit.games.shared.narration import counted
from simkit.games.shared.piles import Pile
from simkit.jit import Bytes, Ints, array, field

_MOST_PLAYERS = 4
ORDERS = ["in-seat-order", "mine-first", "mine-last", "high-first", "low-first", "shuffled"]
IN_SEAT_ORDER, MINE_FIRST, MINE_LAST, HIGH_FIRST, LOW_FIRST, SHUFFLED = range(len(ORDERS))
PICK_UP = Decision(
    0,
    "pick_up",
    "under pickup=chosen, the order in which the cards won will come round again: IN_SEAT_ORDER (as"
    " they were laid), MINE_FIRST, MINE_LAST, HIGH_FIRST, LOW_FIRST or SHUFFLED",
    ORDERS,
    says="    and picks them up {action}",
)


class Rules(BaseRules):
    players: int = rule(2, "the number of players", 2, _MOST_PLAYERS)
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
            f"{' that everyone joins' * self.all_join_wars}, whoever runs short {short},"
            f" cards won are {pickup.get(self.pickup, self.pickup)}"
        )


class View(BaseView):
    rules: Rules = field("the rules")
    hand_sizes: Ints = array(_MOST_PLAYERS, "each seat's cards, without those on the table")
    face_up: Cards = field("the cards turned in this battle")
    pot_size: int = field("the cards on the table, face up and face down")
    battles: int = field("the battles of this game, with this one")
    wars: int = field("the wars of this game; a double war is two")


class State(View, BaseState):
    piles: Sequence[Pile] = array(_MOST_PLAYERS)
    aside: Sequence[Pile] = array(_MOST_PLAYERS)
    pot: Pile = field()
    laid_by: Bytes = array(64, "by card: the seat that last laid it")
    showing: Ints = array(_MOST_PLAYERS, "the card that each seat turned last")
    earlier: Sequence[Pile] = array(_MOST_PLAYERS, "the piles after battle `earlier_battle`")
    earlier_battle: int = field("0 when there has been a shuffle since")
    endless: bool
    aces_dealt: Ints = array(_MOST_PLAYERS)
    pips_dealt: Ints = array(_MOST_PLAYERS)
