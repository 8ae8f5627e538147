"""Crazy Eights' options, decisions and records."""

from collections.abc import Sequence
from typing import Literal

from simkit.cards import ACE, ALL_CARDS, SUIT_NAMES, TEN, Card, Cards, Suit, name, of_rank, rank_of
from simkit.engine import BaseRules, BaseState, BaseView, Decision, rule
from simkit.errors import InputError
from simkit.games.shared.circle import MOST_PLAYERS
from simkit.games.shared.heaps import Heap
from simkit.games.shared.narration import counted
from simkit.jit import Bytes, Ints, array, field, kernel

EIGHTS = of_rank(ALL_CARDS, 8)
DRAW, PASS = 0, 1
PLAY = Decision(
    0,
    "play",
    "a card, DRAW or PASS",
    lambda view, action: ("draw", "pass")[action] if action <= PASS else name(action),
)
NAME_SUIT = Decision(
    1, "name_suit", "the suit to follow your eight", SUIT_NAMES[:4], says="    and names {action}"
)


class Rules(BaseRules):
    players: int = rule(4, "the number of players", 2, MOST_PLAYERS)
    decks: int = rule(
        0, "the number of packs; usually one, or two for six or more", 1, 2, words={"usual": 0}
    )
    hand_size: int = rule(
        0, "cards dealt to each; usually 5, or 7 for two", 1, 20, words={"usual": 0}
    )
    max_draw: int = rule(
        0, "the most cards that may be drawn in a turn", 1, 20, words={"unlimited": 0}
    )
    play_after_drawing: bool = rule(True, "a player who has drawn may play in the same turn")
    must_play: bool = rule(False, "a player who can play may neither draw nor pass")
    reshuffle: bool = rule(False, "the pile is shuffled into a new stock when that runs out")
    action_cards: bool = rule(False, "queens skip, aces reverse, and twos make the next draw two")
    scoring: Literal["penalties", "winner-collects"] = rule(
        "penalties",
        "each loses the points in their own hand; or whoever has fewest scores what each of the others"
        " has over that, and the first to `target` wins",
    )
    target: int = rule(100, "the points that end the game", 1, 10_000)
    max_hands: int = rule(200, "the most hands in a game", 1, 10_000)
    max_turns: int = rule(1000, "the most turns in a hand: the game ends there", 1, 100_000)

    def check(self) -> None:
        decks = decks_of(self)
        most = (48 * decks - 1) // self.players
        if hand_size_of(self) > most:
            raise InputError(
                f"{self.players} hands of {hand_size_of(self)} could leave {counted(decks, 'pack')}"
                f" with no card but eights to turn up: hand_size can be {most} at most."
            )
        if not (self.play_after_drawing or self.max_draw):
            raise InputError("With play_after_drawing=false, set max_draw too: usually to 1.")

    def sentence(self) -> str:
        drawing = f"draw up to {self.max_draw}" if self.max_draw else "draw until you play"
        scoring = "penalty points" if self.scoring == "penalties" else "the winner collects"
        parts = [
            f"{self.players} players",
            counted(decks_of(self), "pack"),
            f"{counted(hand_size_of(self), 'card')} each",
            drawing + " and then pass" * (not self.play_after_drawing),
            "play if you can" * self.must_play,
            "the pile is reshuffled" * self.reshuffle,
            "action cards" * self.action_cards,
            f"{scoring} to {self.target}",
        ]
        return ", ".join(filter(None, parts))


@kernel
def decks_of(rules: Rules) -> int:
    return rules.decks or (2 if rules.players > 5 else 1)


@kernel
def hand_size_of(rules: Rules) -> int:
    return rules.hand_size or (7 if rules.players == 2 else 5)


@kernel
def penalty(card: Card) -> int:
    """What a card costs if it is left in the hand."""
    rank = rank_of(card)
    return 50 if rank == 8 else 1 if rank == ACE else min(rank, TEN)


class View(BaseView):
    rules: Rules = field("the rules")
    hand: Cards = field("this seat's cards")
    doubles: Cards = field("those that you hold twice, with two packs")
    hand_sizes: Ints = array(MOST_PLAYERS, "by seat: how many cards it holds")
    totals: Ints = array(MOST_PLAYERS, "each seat's score in the game; penalties are below 0")
    upcard: Card = field("the top of the pile")
    suit: Suit = field("the suit to follow: the upcard's, or the one that an eight named")
    played: Cards = field("the pile under the upcard")
    played_twice: Cards = field("the cards that are there twice")
    stock_size: int = field("the cards left in the stock")
    drawn_this_turn: int = field("the cards that you have drawn in this turn")
    owed: int = field("the cards that you must draw unless you play a two")
    direction: int = field("1 while play goes to the left, and -1 while it goes to the right")
    passes_in_a_row: int = field("the turns in a row that were passed without drawing")
    turns: int = field("the turns of this hand so far")
    could_follow: Bytes = array(
        (MOST_PLAYERS, 4),
        "by seat and suit: the most that it can hold, eights apart, if it draws only when it must",
    )
    reshuffles: int = field("how often the pile has made a new stock in this hand")
    restocked: Cards = field("cards seen to go into the stock, at the last reshuffle or buried")
    restocked_twice: Cards = field("those of which both copies were reshuffled")
    drawn_since: Ints = array(
        MOST_PLAYERS,
        "by seat: the most that it can hold of the cards that had every copy restocked",
    )


class State(View, BaseState):
    hands: Sequence[Heap] = array(MOST_PLAYERS)
    eights_dealt: Ints = array(MOST_PLAYERS)
    draws: Ints = array(MOST_PLAYERS)
    blocked: bool


@kernel
def only_from_stock(view: View) -> Cards:
    """The restocked cards that have no other copy, so that whoever holds one has drawn it since."""
    return view.restocked if decks_of(view.rules) == 1 else view.restocked_twice
