"""Last Life: whoever holds the lowest card loses a life.

Each seat with a life left gets a card, and may swap it for the top of the pack. Suits break ties.
The others in the hand score half a point each, and the last seat alive wins.
"""

from typing import Literal

from simkit import InputError
from simkit.cards import (
    ALL_CARDS,
    NO_CARD,
    PACK,
    count,
    first,
    has,
    name,
    only,
    parse_card,
    rank_of,
    suit_of,
)
from simkit.chance import draw, restock, shuffle, undealt
from simkit.engine import (
    NO,
    NOBODY,
    SCORE,
    WIN_RATE,
    YES,
    Axis,
    BaseRules,
    BaseState,
    BaseTally,
    BaseView,
    Breakdown,
    Decision,
    Game,
    Grid,
    Histogram,
    Metric,
    Place,
    Table,
    counter,
    end_game,
    end_hand,
    note,
    offer_yes_no,
    rule,
    say,
)
from simkit.jit import Ints, array, field, inline, kernel

SWAP = Decision(0, "swap", "whether to swap the card", "yes-no", "Seat {seat}: {action}")
RANKS = Axis("Rank held", range(2, 15))
LOST_BY_RANK = Breakdown("lost_by_rank", "Lives lost, by rank", RANKS, unit="% of hands", rate=True)


class Rules(BaseRules):
    players: int = rule(3, "seats at the table", 2, 4)
    lives: int = rule(2, "lives at the start", 1, 5, words={"cat": 9})
    aces: Literal["high", "low"] = rule("high", "where aces rank")

    def check(self):
        if self.lives == 9 and self.players > 2:
            raise InputError("Only two cats may play.")

    def sentence(self):
        return f"{self.lives} lives, aces {self.aces}"


class View(BaseView):
    rules: Rules
    card: int = field("this seat's card")
    alive: int = field("the set of seats in this hand")
    lost: Ints = array(4, "the lives that each seat has lost")


class State(View, BaseState):
    held: Ints = array(4)
    loser: int
    fee: int = field("what a hand costs the strategy under study")


class Tally(BaseTally):
    fees: int = counter("fees paid", scale=2)


@inline
def height(s, card):
    if s.rules.aces == "low" and rank_of(card) == 14:
        return suit_of(card)
    return 4 * rank_of(card) + suit_of(card)


def deal(s):
    shuffle(s.pack, PACK)
    s.alive = 0
    for seat in range(s.players):
        s.held[seat] = NO_CARD
        if s.lost[seat] < s.rules.lives:
            s.alive |= 1 << seat
            s.held[seat] = draw(s.pack)
            say(s, "deal", f"Seat {seat} is dealt {name(s.held[seat])}")
    offer_yes_no(s, first(s.alive), SWAP)


def observe(s):
    s.card = s.held[s.seat]


def step(s, yes):
    if yes:
        s.held[s.seat] = draw(s.pack)
    waiting = s.alive & -(2 << s.seat)
    if waiting:
        offer_yes_no(s, first(waiting), SWAP)
    else:
        settle(s)


@kernel
def settle(s):
    s.loser = first(s.alive)
    for seat in range(s.players):
        if has(s.alive, seat):
            s.scores[seat] = 1
            if height(s, s.held[seat]) < height(s, s.held[s.loser]):
                s.loser = seat
    s.scores[s.loser] = 0
    s.lost[s.loser] += 1
    if s.lost[s.loser] == s.rules.lives and count(s.alive) == 2:
        end_game(s, s.alive & ~(1 << s.loser))
    else:
        end_hand(s)


def in_hand(s, seat):
    return has(s.alive, seat)


def record(s, seat, t):
    if in_hand(s, seat):
        t.fees += s.fee
        note(t, LOST_BY_RANK, rank_of(s.held[seat]) - 2, 0, seat == s.loser)


def open_books(s, entry):
    s.fee = 3 * entry.rules.lives


def usual(s):
    return s.players == 3 and s.rules.lives == 2


def imagine(s):
    restock(s.pack, ALL_CARDS & ~only(s.card))
    for seat in range(s.players):
        s.held[seat] = s.card if seat == s.seat else draw(s.pack)


def worth(s, seat):
    return -1.0 if seat == s.loser else 0.0


def candidates(view, room):
    room[0], room[1] = NO, YES
    return 2


def set_up(s, hand, given):
    """Give your card as --hand. You are the first to decide."""
    s.alive, s.held[0] = (1 << s.players) - 1, parse_card(hand)
    offer_yes_no(s, 0, SWAP)


def places(s):
    seats = [seat for seat in range(s.players) if has(s.alive, seat)]
    hands = [Place(f"hand {seat}", [s.held[seat]], 1 << seat) for seat in seats]
    return [*hands, Place("pack", undealt(s.pack), NOBODY)]


def grids(entry):
    seats = Axis("Seat", range(entry.rules.players))
    cells = [[str(entry.rules.lives)] for _ in seats.values]
    return [Grid("lives", "Lives at the start", seats, Axis("", ["lives"]), cells, {})]


def explain(entries, seed):
    rows = [[entry.label, entry.rules.lives, seed] for entry in entries]
    return [Table("starts", "How each began", ["Entry", "Lives", "Seed"], rows)]


KEYWORDS = {
    "name": "last-life",
    "summary": "Do not hold the lowest card",
    "aliases": ["lives"],
    "caveat": "Nobody plays this.",
    "rules": Rules,
    "presets": {"sudden": {"lives": 1, "aces": "low"}, "long": lambda r: {"lives": r.players}},
    "view": View,
    "state": State,
    "tally": Tally,
    "decisions": [SWAP],
    "default": "under",
    "file_strategy": "listed",
    "deal": deal,
    "observe": observe,
    "step": step,
    "record": record,
    "open_books": open_books,
    "in_hand": in_hand,
    "usual": usual,
    "tailored": True,
    "imagine": imagine,
    "worth": worth,
    "worth_unit": "lives",
    "samples": 20,
    "candidates": candidates,
    "playout": "under",
    "set_up": set_up,
    "cards": lambda rules: PACK,
    "places": places,
    "metrics": [WIN_RATE, SCORE, Metric("fee", "Fee", "fees", unit="per hand", better="lower")],
    "scale": 2,
    "outcome": Histogram("Score", 0, 1, 0.5),
    "length": Histogram("Deals in a game", 1, 20),
    "breakdowns": [LOST_BY_RANK],
    "grids": grids,
    "explain": explain,
    "rivals": True,
    "hand_word": "deal",
    "game_word": "match",
    "game_word_under": lambda rules: "shoot-out" if rules.lives == 1 else "match",
}
GAME = Game(**KEYWORDS)
