"""Rummy's options, what is on the table, and the decisions taken there."""

from simkit._names import listed
from simkit.cards import has
from simkit.engine import BaseRules, Decision, rule
from simkit.errors import InputError
from simkit.games.shared.draw_and_discard import DrawState, DrawView
from simkit.games.shared.melds import in_order
from simkit.jit import Ints, array, field, kernel

DONE = 0
_MOST_MOVES = 48
"""Fourteen cards make at most 14 runs or 13 sets, and each card lays off in at most two ways."""


class Rules(BaseRules):
    players: int = rule(4, "the number of players", 2, 6)
    target: int = rule(100, "the score that wins the game", 1, 5000)
    hand_size: int = rule(
        0, "cards dealt to each; usually 10, 7 or 6, by the players", 3, 13, words={"usual": 0}
    )
    ace_high: bool = rule(False, "an ace may be high too (Q-K-A, but not K-A-2), and counts 15")
    one_meld: bool = rule(False, "only one new meld may be put down in a turn")
    meld_first: bool = rule(False, "a player may lay off only after putting down a meld")
    discard_to_go_out: bool = rule(False, "a player must go out with a discard")
    rummy_doubles: bool = rule(True, "going rummy scores double")
    reshuffles: int = rule(2, "how often the discards may make a new stock in one hand", 0, 20)
    max_turns: int = rule(500, "a hand is blocked after this many turns", 1, 10_000)
    max_hands: int = rule(100, "after this many hands, whoever leads wins", 1, 10_000)

    def check(self) -> None:
        if self.hand_size * self.players > 50:
            raise InputError(
                f"{self.players} hands of {self.hand_size} leave no stock: hand_size can be at most"
                f" {50 // self.players}."
            )

    def sentence(self) -> str:
        return listed(
            [
                f"{self.players} players with {hand_size_of(self)} cards",
                f"to {self.target}",
                "aces high or low" if self.ace_high else "aces low",
                *["one meld a turn"] * self.one_meld,
                *["no laying off before melding"] * self.meld_first,
                *["a discard to go out"] * self.discard_to_go_out,
                "double for going rummy" if self.rummy_doubles else "no bonus for going rummy",
                f"{self.reshuffles or 'no'} reshuffle{'s' * (self.reshuffles != 1)}",
            ]
        )


class View(DrawView):
    rules: Rules
    runs: int = field("the cards in runs on the table")
    sets: int = field("the cards in sets on the table")
    melded: int = field("the seats that have put down a meld")
    opened: int = field("the seats that melded or laid off in an earlier turn")
    new_melds: int = field("the melds put down in this turn")
    put_down: int = field("the cards melded and laid off in this turn")
    reshuffles: int = field("how often the discards have made a new stock")
    moves: Ints = array(_MOST_MOVES, "by `meld` action, from 1: a new meld, or one card to lay off")
    to_sets: int = field("the `meld` actions that make or extend a set; the others are for runs")


class State(View, DrawState):
    offered: Ints = array(_MOST_MOVES)
    offered_to_sets: int
    out: int = field("the seat that went out, or NO_SEAT if the hand was blocked")
    rummy: bool = field("it went out in one turn")


def _move_name(view: View, action: int) -> str:
    """A card that fits both a set and a run says which it is for, as in `7h set`."""
    if action == DONE:
        return "done"
    cards = view.moves[action]
    twice = list(view.moves).count(cards) > 1
    return in_order(cards) + (" set" if has(view.to_sets, action) else " run") * twice


DRAW = Decision(0, "draw", "where to take a card from", ["stock", "upcard"])
MELD = Decision(1, "meld", "which of `moves` to put down next, or DONE", _move_name)
DISCARD = Decision(2, "discard", "the card to discard", "card", "Seat {seat} discards {action}")


@kernel
def hand_size_of(rules: Rules) -> int:
    return rules.hand_size or (10 if rules.players == 2 else 7 if rules.players <= 4 else 6)
