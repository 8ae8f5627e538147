"""The part of the state that every game has, and the verbs that rules are written with."""

from typing import Any

from simkit.cards import first, has, last
from simkit.chance import Pack
from simkit.jit import Array, Ints, Record, array, field, inline, kernel, narration, rarely, select

MOST_SEATS = 17
EVERYONE, NOBODY = (1 << MOST_SEATS) - 1, 0
"""Sets of seats have a bit for each seat, as sets of cards have for each card."""
NO, YES = 0, 1
GAME_OVER, HAND_OVER, DECIDING = range(3)


class BaseView(Record):
    """What one seat knows. A game's view adds `rules: Rules` and its own fields."""

    seat: int = field("the seat that decides, from 0")
    kind: int = field("the kind of decision, by its number")
    legal: int = field("the legal actions, a bit for each; 0 when the decision is an amount")
    low: int = field("the lowest legal action or amount")
    high: int = field("the highest legal action or amount")
    players: int = field("the number of seats", fixed=True)
    sides: int = field("the number of sides: seats this many apart are partners", fixed=True)
    dealer: int = field("the dealer's seat: the last one, at the start of a game")
    hands_played: int = field("hands finished in this game")


class BaseState(BaseView):
    """All that is true at the table. Declare a game's as `class State(View, BaseState)`."""

    phase: int
    winners: int = field("the set of seats that won the game")
    unfinished: bool = field("a limit ended the game")
    length: int = field("the game's length, if it is not counted in hands")
    scores: Ints = array(MOST_SEATS, "each seat's score for this hand; zero when it is dealt")
    pack: Pack = field()


@inline
def offer(s: BaseState, seat: int, kind: int, legal: int) -> None:
    """The next decision: `seat` chooses one of the set `legal`, whose members are 0 to 62."""
    s.seat, s.kind, s.legal, s.low, s.high = seat, kind, legal, first(legal), last(legal)


@inline
def offer_yes_no(s: BaseState, seat: int, kind: int) -> None:
    offer(s, seat, kind, 1 << NO | 1 << YES)


@inline
def offer_amount(s: BaseState, seat: int, kind: int, low: int, high: int) -> None:
    """The next decision: `seat` chooses a whole number from `low` to `high`."""
    s.seat, s.kind, s.legal, s.low, s.high = seat, kind, 0, low, high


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
    s.phase = HAND_OVER


@inline
def end_game(s: BaseState, winners: int) -> None:
    """The hand is over, and the game with it. `winners` is a set of seats, partners included."""
    s.phase, s.winners = GAME_OVER, winners


@kernel
def leaders(totals: Array, count: int) -> int:
    """The set of those among the first `count` who have the highest total."""
    best, found = totals[0], 0
    for seat in range(count):
        found, best = select(totals[seat] > best, 0, found), max(best, totals[seat])
        found |= (totals[seat] == best) << seat
    return found


@inline
def left_of(view: BaseView, seat: int) -> int:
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
def say(s: BaseState, event: str, text: str, **details: Any) -> None:
    """Add a line to the trace. The details go into its JSON, so give cards by name."""
    s.__dict__.setdefault("events", []).append({"event": event, "text": text, **details})
