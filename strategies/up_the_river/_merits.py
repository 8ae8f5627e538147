"""The merit of playing a card, read from tables.

HOPES says how often a card in the hand goes on to take a trick. Their sum, beside the tricks still
needed, sets the player's mood. WINS says how often a card takes the trick that it is played to. A few
signs of the card then each pick a row of MERITS, which has a merit for if it wins and for if it loses.
"""

import numpy as np

from simkit.cards import NO_SUIT, Card, Cards, above, below, count, has, in_suit, only, suit_of
from simkit.engine.seats import Seats
from simkit.games.shared.tricks import beating, outstanding
from simkit.games.up_the_river import View
from simkit.games.up_the_river.rules import MOST_TRICKS
from simkit.jit import Array, Record, constant, field, inline, select

from ._odds import KINDS, kind_of

WON, LOST = range(2)
SURE = 64
"""A chance of 1, or one trick. The tables hold whole numbers, which add faster."""
_LEAD, _FOLLOW, _VOID, _ROLES = range(4)
_DUCKING, _BALANCED, _NEEDS_ALL, _MOODS = 0, 3, 6, 7
"""The moods on either side of balanced have more tricks in hand than are needed, or fewer."""
_MOOD_STEP, _GAP_STEP = 5 * SURE // 8, SURE // 4
_NO_GAP, _GAPS = 10, 16
"""A gap is a finer mood, for the hand that is left once a card is played."""
_FEW = 3
"""The values of a small count: none, one, and more."""

_WHOLE = 16
"""A share of the unseen cards is counted in sixteenths."""
_SHARE = constant(
    np.minimum(_WHOLE * np.arange(64) // np.arange(53).clip(1)[:, None], _WHOLE), np.int8
)
"""By the number of unseen cards, and a number of them: the share that those are."""


def _steps(*edges: float) -> Array:
    """By a share and a number of unseen cards: how many of them it is likely to hold, in steps."""
    likely = np.outer((np.arange(_WHOLE + 1) + 0.5) / _WHOLE, np.arange(16))
    return constant(np.digitize(likely, edges), np.int8)


_THREAT, _THREATS = _steps(0.01, 0.3, 0.55, 0.9, 1.4, 2.1, 3.2), 8
_COVER, _LENGTH, _GRADES = _steps(0.01, 0.55, 1.4), _steps(0.55, 1.4, 2.1), 4
_STAGE, _STAGES = constant(np.digitize(range(MOST_TRICKS + 1), [3, 4, 6, 9]), np.int8), 5
_ABOVE = constant([above(card) for card in range(63)])
_BELOW = constant([below(card) for card in range(63)])

HOPE_ROWS = _STAGES * KINDS * _THREATS * _FEW
_CANNOT_WIN = _ROLES * 2 * _FEW * _THREATS * (_GRADES + 1)
WIN_ROWS = _CANNOT_WIN + 1
_BY_THREAT, _BY_COVER, _BY_LENGTH, _BY_DEMAND, _BLOCK = np.cumsum(
    [0, _THREATS, _GRADES * _FEW, _GRADES * _FEW, _FEW]
).tolist()
_BY_GAP = _MOODS * _ROLES * KINDS * _BLOCK
MERIT_ROWS = _BY_GAP + _FEW * _STAGES * _GAPS


class Reading(Record):
    """What bears on every card that a seat could play now."""

    out: Cards = field("the cards that it has not seen")
    held: int = field("the share of them that its rivals will hold after this trick")
    each: int = field("the share that one rival holds")
    to_come: int = field("the share held by those who play after it to this trick")
    eager: int = field("how many of those want a trick: 0 for none, 1 for some and 2 for all")
    ruffed: Cards = field("the suits that one of the eager is known to lack")
    demand: int = field("0 if the table wants fewer tricks than are left, 1 if as many, 2 if more")
    stage: int = field("the size of its hand, in steps")
    need: int = field("the tricks that it still needs")
    spare: int = field("the tricks that its hand hopes for, less those that it needs")
    mood: int


@inline
def read_table(view: View, hopes: Array, found: Reading) -> None:
    size, out = view.hand_sizes[view.seat], outstanding(view)
    later, unseen = view.waiting & ~only(view.seat), len(out)
    found.out, found.stage = out, _STAGE[size]
    found.held = _SHARE[unseen, (size - 1) * (view.players - 1)]
    found.each, found.to_come = _SHARE[unseen, size], _SHARE[unseen, size * len(later)]
    _read_rivals(view, later, found)
    found.need = view.bids[view.seat] - view.tricks[view.seat]
    found.spare, found.mood = 0, _DUCKING
    if found.need:
        found.spare = _hoped_for(view, found, hopes) - SURE * found.need
        mood = _BALANCED - (found.spare + _MOOD_STEP // 2) // _MOOD_STEP
        mood = _within(mood, _DUCKING + 1, _NEEDS_ALL - 1)
        found.mood = select(found.need == size, _NEEDS_ALL, mood)


@inline
def _read_rivals(view: View, later: Seats, found: Reading) -> None:
    trumps, wanted, eager, ruffed = in_suit(found.out, view.trumps), 0, 0, 0
    for seat in range(view.players):
        need, lacks = max(0, view.bids[seat] - view.tricks[seat]), view.lacks[seat]
        keen = (need > 0) & (seat in later)
        wanted += need
        eager += keen
        ruffed |= select(keen & (trumps & ~lacks != 0), lacks, 0)
    found.eager, found.ruffed = (eager > 0) + (eager >= max(1, len(later))), ruffed
    found.demand = 1 + _within(wanted - view.hand_sizes[view.seat], -1, 1)


@inline
def _hoped_for(view: View, reading: Reading, hopes: Array) -> int:
    return sum(hopes[hope_row(view, reading, card)] for card in view.hand)


@inline
def _within(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


@inline
def _threat(reading: Reading, card: Card) -> int:
    """How many higher cards of its suit the rivals are likely to hold."""
    return _THREAT[reading.held, count(reading.out & _ABOVE[card])]


@inline
def _guards(view: View, card: Card) -> int:
    """The lower cards of its suit that could be played in its place."""
    return min(len(view.hand & _BELOW[card]), _FEW - 1)


@inline
def _role(view: View, card: Card) -> int:
    return select(view.led == NO_SUIT, _LEAD, _FOLLOW + (suit_of(card) != view.led))


@inline
def hope_row(view: View, reading: Reading, card: Card) -> int:
    row = reading.stage * KINDS + kind_of(view, card)
    return (row * _THREATS + _threat(reading, card)) * _FEW + _guards(view, card)


@inline
def win_row(view: View, reading: Reading, card: Card) -> int:
    led = select(view.led == NO_SUIT, suit_of(card), view.led)
    can_be_ruffed = (led != view.trumps) & (in_suit(reading.out, view.trumps) != 0)
    row = (_role(view, card) * 2 + can_be_ruffed) * _FEW + reading.eager
    row = row * _THREATS + _THREAT[reading.to_come, count(reading.out & _ABOVE[card])]
    followers = _LENGTH[reading.each, len(in_suit(reading.out, led))]
    row = row * (_GRADES + 1) + select(in_suit(reading.ruffed, led), _GRADES, followers)
    return select(has(beating(view), card), row, _CANNOT_WIN)


@inline
def merit_rows(view: View, reading: Reading, hopes: Array, card: Card) -> tuple[int, ...]:
    """A card's cover is the lower cards of its suit that the rivals are likely to hold."""
    block = ((reading.mood * _ROLES + _role(view, card)) * KINDS + kind_of(view, card)) * _BLOCK
    mine, theirs = in_suit(view.hand, suit_of(card)), in_suit(reading.out, suit_of(card))
    cover = _COVER[reading.held, count(reading.out & _BELOW[card])]
    lengths = _FEW * _LENGTH[reading.each, len(theirs)] + min(len(mine), _FEW) - 1
    spare = reading.spare - hopes[hope_row(view, reading, card)]
    gap = _within(_NO_GAP + spare // _GAP_STEP, 0, _GAPS - 1)
    return (
        block + _BY_THREAT + _threat(reading, card),
        block + _BY_COVER + _FEW * cover + _guards(view, card),
        block + _BY_LENGTH + lengths,
        block + _BY_DEMAND + reading.demand,
        _BY_GAP + (min(reading.need, _FEW - 1) * _STAGES + reading.stage) * _GAPS + gap,
    )


@inline
def merit(
    view: View, reading: Reading, hopes: Array, wins: Array, merits: Array, card: Card
) -> int:
    won, lost = 0, 0
    for row in merit_rows(view, reading, hopes, card):
        won += merits[row, WON]
        lost += merits[row, LOST]
    return SURE * lost + wins[win_row(view, reading, card)] * (won - lost)
