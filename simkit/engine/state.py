"""The part of the state that every game has, and the verbs that rules are written with."""

import sys
from collections.abc import Collection
from typing import Annotated, Any

from simkit.cards import Seat, has
from simkit.cards._types import ActionSet
from simkit.chance import Pack
from simkit.jit import (
    Array,
    Ints,
    Record,
    array,
    checking,
    field,
    inline,
    kernel,
    narration,
    rarely,
    select,
)
from simkit.jit.primitives import highest_bit, lowest_bit

MOST_SEATS = 17
EVERYONE, NOBODY = (1 << MOST_SEATS) - 1, 0
"""Sets of seats have a bit for each seat, as sets of cards have for each card."""
NO, YES = 0, 1
GAME_OVER, HAND_OVER, DECIDING = range(3)


class BaseView(Record):
    """What one seat knows. A game's view adds `rules: Rules` and its own fields."""

    seat: Seat = field("the seat that decides, from 0")
    kind: int = field("the kind of decision, by its number")
    legal: Annotated[Any, ActionSet] = field("the legal actions, to loop over or to ask with `in`")
    low: int = field("the lowest legal action or amount")
    high: int = field("the highest legal action or amount")
    players: int = field("the number of seats", fixed=True)
    sides: int = field("the number of sides: seats this many apart are partners", fixed=True)
    dealer: Seat = field("the dealer's seat: the last one, at the start of a game")
    hands_played: int = field("hands finished in this game")

    def _why_not(self, action: int) -> str:
        """The rule that forbids an action at this decision, in words, if the game has them."""
        return ""


class Watch(Record):
    """What the referee of a user's game keeps."""

    in_move: bool = field("its `deal` or `step` is running")
    offered: bool
    offered_amount: bool
    asked: int = field("the seat whose action this move takes")
    decisions: int = field("taken in this hand")


class BaseState(BaseView):
    """All that is true at the table. Declare a game's as `class State(View, BaseState)`."""

    phase: int
    winners: int = field("the set of seats that won the game")
    unfinished: bool = field("a limit ended the game")
    length: int = field("the game's length, if it is not counted in hands")
    scores: Ints = array(MOST_SEATS, "each seat's score for this hand; zero when it is dealt")
    pack: Pack = field()
    referee: Watch = field()


@inline
def offer(s: BaseState, seat: int, kind: int, legal: int | Collection[int]) -> None:
    """The next decision: `seat` chooses one of `legal`, a set or a list of cards or of 0 to 62."""
    _offer(s, seat, kind, _as_set(legal))


@inline
def _offer(s: BaseState, seat: int, kind: int, legal: int) -> None:
    if checking() and s.referee.in_move:
        _watch_offer(s, False)
        if legal >> 63:
            raise ValueError("the legal actions must be a set whose members are 0 to 62")
    s.seat, s.kind, s.legal = seat, kind, legal
    s.low, s.high = lowest_bit(legal), highest_bit(legal)


@inline
def offer_yes_no(s: BaseState, seat: int, kind: int) -> None:
    offer(s, seat, kind, 1 << NO | 1 << YES)


@inline
def offer_amount(s: BaseState, seat: int, kind: int, low: int, high: int) -> None:
    """The next decision: `seat` chooses a whole number from `low` to `high`."""
    if checking() and s.referee.in_move:
        _watch_offer(s, True)
    s.seat, s.kind, s.legal, s.low, s.high = seat, kind, 0, low, high


@kernel
def _watch_offer(s: BaseState, amount: bool) -> None:
    if s.phase != DECIDING:
        raise ValueError("this offer comes after the hand has ended")
    if s.referee.offered:
        raise ValueError("this is a second offer. Return after one, and `step` gets its answer")
    s.referee.offered, s.referee.offered_amount = True, amount
    _keep_line(s)


@narration
def _keep_line(s: BaseState) -> None:
    """Note which of the game's lines called the engine, in case the referee objects."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("simkit."):
        frame = frame.f_back
    s.__dict__["last_call"] = frame.f_code.co_filename, frame.f_lineno


@kernel
def one_of(*numbers: int) -> int:
    """The set of these actions or seats, as in `offer(s, seat, DRAW, one_of(STOCK, PILE))`."""
    return _gathered(numbers)


@inline
def _as_set(given: Any) -> int:
    if isinstance(given, (list, tuple, range, set)):
        return _gathered(given)
    return given


@kernel
def _gathered(numbers: Collection[int]) -> int:
    found = 0
    for number in numbers:
        if not 0 <= number <= 62:
            raise ValueError("a set of actions or seats takes numbers from 0 to 62")
        found |= 1 << number
    return found


@inline
def is_legal(view: BaseView, action: int) -> bool:
    if rarely(not 0 <= action < 64) or rarely(not has(view.legal, action)):
        return not view.legal and view.low <= action <= view.high
    return True


@inline
def begin_hand(s: BaseState) -> None:
    s.phase = DECIDING
    for seat in range(s.players):
        s.scores[seat] = 0


@inline
def end_hand(s: BaseState) -> None:
    """The hand is over, with `s.scores` set, and another follows."""
    if checking() and s.referee.in_move and s.phase == GAME_OVER:
        raise ValueError("this end_hand comes after end_game")
    s.phase = HAND_OVER


@inline
def end_game(s: BaseState, winners: int | Collection[int]) -> None:
    """The hand is over, and the game with it. `winners` is a set or list of seats, with partners."""
    seats = _as_set(winners)
    if checking() and s.referee.in_move:
        _keep_line(s)
        seats = (1 << s.players) - 1 if seats == EVERYONE else seats
    s.phase, s.winners = GAME_OVER, seats


@kernel
def leaders(totals: Array, count: int, low_wins: bool = False) -> int:
    """The set of those among the first `count` who have the highest total, or else the lowest."""
    if checking() and not 0 < count <= len(totals):
        raise ValueError("leaders needs a count from 1 to the number of totals")
    sign = -1 if low_wins else 1
    best, found = sign * totals[0], 0
    for seat in range(count):
        total = sign * totals[seat]
        found, best = select(total > best, 0, found), max(best, total)
        found |= (total == best) << seat
    return found


@inline
def left_of(view: BaseView, seat: int) -> int:
    if checking() and not -1 <= seat < view.players:
        raise ValueError("left_of needs a seat that is at the table")
    return select(seat + 1 == view.players, 0, seat + 1)


@kernel
def position_of(view: BaseView, seat: int) -> int:
    """A seat's place in this hand: 0 on the dealer's left, and the dealer last."""
    return seat - view.dealer - 1 + select(seat > view.dealer, 0, view.players)


@kernel
def side_of(view: BaseView, seat: int) -> int:
    while seat >= view.sides:
        seat -= view.sides
    return seat


@kernel
def pass_deal(s: BaseState) -> None:
    """Call it at the start of `deal`: the deal moves left for every hand but the first."""
    if s.hands_played:
        s.dealer = left_of(s, s.dealer)


@narration
def say(s: BaseState, event: str, text: str | None = None, **details: Any) -> None:
    """Add a line to the trace: `say(s, text)`, or with a word for the kind of event before it.

    The details go into its JSON, so give cards by name.
    """
    if "events" in s.__dict__:
        event, text = ("note", event) if text is None else (event, text)
        s.__dict__["events"].append({"event": event, "text": str(text), **details})
