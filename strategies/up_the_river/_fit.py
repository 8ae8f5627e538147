"""Fit the weights of `expected` to its own play, and write them to _weights.py.

In a checkout, run `python -m strategies.up_the_river._fit`. It starts from no knowledge at all.
After each hand, every position in it nudges the weights towards what came of it (by Adam).
"""

import math
from collections.abc import Sequence
from pathlib import Path

from simkit.cards import first, has, rest
from simkit.chance import Rng
from simkit.engine import position_of
from simkit.engine.driver import begin_hand
from simkit.engine.state import DECIDING
from simkit.games.shared.tricks import observe_hand
from simkit.games.up_the_river import GAME, play
from simkit.games.up_the_river.state import BID, State
from simkit.jit import Floats, Record, array, clear, compiled, field, scratch

from . import _odds as odds
from ._choices import best_bid, best_card
from ._odds import CAN, KINDS, MUST, SIGNS, STEEPNESS, Prospects
from ._outlook import Outlook, look_ahead

ROUNDS, HANDS_PER_TABLE = 400, 60
TABLES = [(4, 1, 10), (4, 3, 10), (4, 3, 13), (4, 3, 10), (3, 1, 12), (5, 1, 10), (6, 1, 8)]
TABLES += [(4, 3, 10), (2, 1, 13), (8, 1, 6), (4, 1, 13), (5, 3, 10), (13, 1, 4), (3, 8, 17)]
"""Players, and the smallest and largest hands."""
EXPLORING = 0.04


class Position(Record):
    outlook: Outlook = field()
    seat: int
    hand: int
    leads: bool
    need: int
    tricks: int


class Student(Record):
    rng: Rng = field()
    rate: float
    noted: int
    positions: Sequence[Position] = array(80)
    weights: Floats = array((SIGNS, KINDS, 2))
    slope: Floats = array((SIGNS, KINDS, 2))
    drift: Floats = array((SIGNS, KINDS, 2))
    spread: Floats = array((SIGNS, KINDS, 2))


def _note(student: Student, s: State, action: int) -> None:
    """Keep the position that an action leads to, as the strategy judged it."""
    at = student.positions[student.noted]
    at.seat, at.hand = s.seat, s.hand if s.kind == BID else s.hand & ~(1 << action)
    at.tricks = -1 if s.kind == BID else s.tricks_played
    if at.hand:
        look_ahead(s, s.hand_sizes[s.seat] - (s.kind != BID), at.outlook)
        student.noted += 1


def _learn(student: Student, at: Position, side: int, succeeded: bool) -> None:
    """Add the slope of the log likelihood of one side's outcome."""
    prospects, cards = scratch(Prospects), at.hand
    odds.appraise(at.outlook, at.hand, at.leads, True, student.weights, prospects)
    margin, deviation = odds.margin(prospects, side, at.need), math.sqrt(prospects.variance[side])
    error = STEEPNESS * (succeeded - odds.logistic(STEEPNESS * margin)) / deviation
    while cards:
        card, cards = first(cards), rest(cards)
        odds.read_card(at.outlook, at.hand, card, prospects.signs)
        kind = odds.kind_of(at.outlook, card)
        chance = prospects.chances[card, side]
        effect = (1 if side == CAN else -1) - margin * (0.5 - chance) / deviation
        push = error * effect * chance * (1 - chance)
        for sign in range(SIGNS):
            student.slope[sign, kind, side] += push * prospects.signs[sign]


def _review(student: Student, s: State) -> None:
    for number in range(student.noted):
        at = student.positions[number]
        at.need, at.leads = s.bids[at.seat], at.tricks < 0 and position_of(s, at.seat) == 0
        for place in range((at.tricks + 1) * s.players):
            if s.played_by[place] == at.seat:
                at.leads = has(s.winning_cards, s.plays[place])
                at.need -= at.leads
        over = s.tricks[at.seat] - s.bids[at.seat]
        if 0 <= at.need < at.outlook.size:
            _learn(student, at, MUST, over <= 0)
        if 0 < at.need <= at.outlook.size and over <= 0:
            _learn(student, at, CAN, over == 0)


def _nudge(student: Student) -> None:
    for sign in range(SIGNS):
        for kind in range(KINDS):
            for side in range(2):
                at = sign, kind, side
                student.drift[at] += 0.1 * (student.slope[at] - student.drift[at])
                student.spread[at] += 0.002 * (student.slope[at] ** 2 - student.spread[at])
                step = student.drift[at] / math.sqrt(student.spread[at] + 1e-6)
                student.weights[at] += student.rate * step
    clear(student.slope)


def _choose(student: Student, s: State) -> int:
    rng = student.rng
    if s.kind == BID:
        bias = 3 * rng.random() - 1.5 if rng.random() < 4 * EXPLORING else 0.0
        return best_bid(s, student.weights, bias, 0.0)
    return rng.pick(s.legal) if rng.random() < EXPLORING else best_card(s, student.weights)


def _practise(student: Student, s: State, hands: int) -> int:
    for hand in range(hands):
        s.hands_played, student.noted = student.rng.below(play.hands_in_game(s)), 0
        begin_hand(s)
        play.deal(s)
        while s.phase == DECIDING:
            observe_hand(s)
            action = _choose(student, s)
            _note(student, s, action)
            play.step(s, action)
        _review(student, s)
        if hand % 4 == 3:
            _nudge(student)
    return 0


def main() -> None:
    student, practise, tables = Student(), compiled(_practise, Student, State, int), []
    student.spread[:] = 100.0
    for number, (players, least, most) in enumerate(TABLES):
        rules = {"players": players, "min_cards": least, "max_cards": most}
        tables.append(GAME.new_state(GAME.rules.of(rules)))
        tables[-1].pack.key = number
    for done in range(ROUNDS):
        student.rate = 0.02 * (1 - done / ROUNDS) ** 2
        for table in tables:
            practise(student, table, HANDS_PER_TABLE)
    rows = "".join(f"        {row},\n" for row in student.weights.round(2).tolist())
    Path(__file__).with_name("_weights.py").write_text(
        '"""Written by _fit.py: for each sign, and each kind of card, its weights for CAN and MUST."""\n'
        f"\nfrom simkit.jit import constant\n\nWEIGHTS = constant(\n    [\n{rows}    ],\n    float,\n)\n"
    )


if __name__ == "__main__":
    main()
