"""Scoring a hand of Bridge, at rubber and at duplicate."""

from simkit.cards import ACE, NO_SUIT, TEN, Cards, Suit, above, card_of, count, has, of_rank
from simkit.engine import end_game, end_hand
from simkit.games.bridge.calls import (
    BOOK,
    GAME_POINTS,
    PASS,
    Call,
    level_of,
    strain_of,
    trick_points,
    trick_value,
)
from simkit.games.bridge.narration import say_bonus, say_result, say_totals
from simkit.games.bridge.state import State, View
from simkit.games.shared.race import winning_sides
from simkit.games.shared.tricks import tricks_of_side
from simkit.jit import constant, kernel, seldom

STANDARD_BOARDS = constant([0, 2, 1, 3, 2, 1, 3, 0, 1, 3, 0, 2, 3, 0, 2, 1])
"""The sides that are vulnerable on boards 1 to 16. North deals the first, and is on side 1."""
_GAME_IN_HAND = 350
"""Between equals, a side that leads by a game wins 700, 500 or -500 with odds of 2 to 1 to 1."""


@kernel
def vulnerable_sides(view: View) -> int:
    if view.rules.scoring == "rubber":
        return view.games[0] | view.games[1] << 1
    if view.rules.vulnerable == "usual":
        return STANDARD_BOARDS[view.hands_played % 16]
    if view.rules.vulnerable == "dealer":
        return 1 << view.dealer % 2
    if view.rules.vulnerable == "non-dealer":
        return 2 >> view.dealer % 2
    return 3 if view.rules.vulnerable == "both" else 0


@kernel
def _penalty(down: int, doubled: int, vulnerable: bool) -> int:
    if not doubled:
        return down * (100 if vulnerable else 50)
    return doubled * (300 * down - 100 if vulnerable else 200 * down - 100 + 100 * max(0, down - 3))


@kernel
def _contract_points(bid: Call, doubled: int, vulnerable: bool, tricks: int) -> int:
    """What both forms of scoring give the declarer: all but the bonus for a game or part score."""
    level = level_of(bid)
    over = tricks - BOOK - level
    if over < 0:
        return -_penalty(-over, doubled, vulnerable)
    overtrick = doubled * (200 if vulnerable else 100) if doubled else trick_value(strain_of(bid))
    slam = max(0, level - 5) * (750 if vulnerable else 500)
    return trick_points(bid, doubled) + over * overtrick + 50 * doubled + slam


@kernel
def duplicate_score(bid: Call, doubled: int, vulnerable: bool, tricks: int) -> int:
    """The declarer's score for taking so many tricks. `doubled` is 0, 1, or 2 for redoubled."""
    points = _contract_points(bid, doubled, vulnerable, tricks)
    if points < 0:
        return points
    if trick_points(bid, doubled) < GAME_POINTS:
        return points + 50
    return points + (500 if vulnerable else 300)


@kernel
def _honours(hand: Cards, trumps: Suit) -> int:
    if trumps == NO_SUIT:
        return 150 * (count(of_rank(hand, ACE)) == 4)
    held = count(hand & above(card_of(TEN - 1, trumps)))
    return 150 if held == 5 else 100 if held == 4 else 0


@seldom
def score(s: State) -> None:
    rubber, before = s.rules.scoring == "rubber", _prospects(s)
    s.points[0] = s.points[1] = s.honours[0] = s.honours[1] = 0
    if s.contract != PASS:
        _score_contract(s, rubber)
    over = s.hands_played + 1 >= (s.rules.max_hands if rubber else s.rules.boards)
    if max(s.games[0], s.games[1]) == 2:
        over = True
    elif rubber and over:
        _score_unfinished_rubber(s)
    s.prospects = (0 if over else _prospects(s)) - before
    for side in range(2):
        s.totals[side] += s.points[side]
        s.scores[side] = s.scores[side + 2] = s.points[side] - s.points[1 - side]
    say_totals(s)
    if over:
        end_game(s, winning_sides(s, s.totals))
    else:
        end_hand(s)


@kernel
def _score_contract(s: State, rubber: bool) -> None:
    side, tricks = s.declarer % 2, tricks_of_side(s, s.declarer)
    if rubber:
        points = _contract_points(s.contract, s.doubled, has(s.vulnerable, side), tricks)
    else:
        points = duplicate_score(s.contract, s.doubled, has(s.vulnerable, side), tricks)
    s.points[side if points > 0 else 1 - side] = abs(points)
    say_result(s, points)
    if rubber and s.rules.honours:
        for seat in range(4):
            honours = _honours(s.dealt[seat], s.trumps)
            s.honours[seat % 2] += honours
            s.points[seat % 2] += honours
            say_bonus(s, seat, honours, "honours")
    if rubber and points > 0:
        _add_towards_game(s, side)


@kernel
def _add_towards_game(s: State, side: int) -> None:
    s.part_scores[side] += trick_points(s.contract, s.doubled)
    if s.part_scores[side] >= GAME_POINTS:
        s.part_scores[0] = s.part_scores[1] = 0
        s.games[side] += 1
        if s.games[side] == 2:
            bonus = 500 if s.games[1 - side] else 700
            s.points[side] += bonus
            say_bonus(s, side, bonus, "the rubber")


@kernel
def _score_unfinished_rubber(s: State) -> None:
    s.unfinished = True
    for side in range(2):
        bonus = 300 * (s.games[side] > s.games[1 - side])
        bonus += 100 * (s.part_scores[side] > 0 and s.part_scores[1 - side] == 0)
        s.points[side] += bonus
        say_bonus(s, side, bonus, "leading an unfinished rubber")


@kernel
def _prospects(s: State) -> int:
    return _GAME_IN_HAND * (s.games[0] - s.games[1]) + s.part_scores[0] - s.part_scores[1]


@kernel
def worth(s: State, seat: int) -> float:
    """A rubber's first game scores no bonus yet, so it is credited with what it will bring."""
    return float(s.scores[seat] + (-s.prospects if seat % 2 else s.prospects))
