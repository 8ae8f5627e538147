"""What is measured in Spoons."""

from simkit.cards import count, has
from simkit.engine import (
    NOT_NEGATIVE,
    UNFINISHED_RATE,
    WIN_RATE,
    Axis,
    BaseTally,
    Breakdown,
    Metric,
    counter,
    note,
)
from simkit.games.shared.circle import MOST_PLAYERS
from simkit.games.spoons.state import State
from simkit.jit import kernel


class Tally(BaseTally):
    misses: int = counter("rounds that the seat ended without a spoon")
    sets: int = counter("rounds in which it was first to four of a kind")
    picked_up: int = counter("cards that it picked up")
    seconds: int = counter("the length of its rounds", 10)


METRICS = [
    WIN_RATE,
    Metric("seconds", "Time taken", "seconds", unit="seconds per round", limits=NOT_NEGATIVE),
    Metric(
        "miss_rate",
        "Left without a spoon",
        "misses",
        unit="% of rounds",
        better="lower",
        rate=True,
    ),
    Metric(
        "first_set_rate",
        "First to a set",
        "sets",
        unit="% of rounds",
        better="higher",
        rate=True,
    ),
    Metric("cards_passed", "Cards passed", "picked_up", unit="per round", limits=NOT_NEGATIVE),
    UNFINISHED_RATE,
]
_PLACE = Axis("Place in the line (0 is the dealer)", range(MOST_PLAYERS))
MISSES = Breakdown(
    "miss_rate_by_place",
    "Left without a spoon at a full table, by place",
    _PLACE,
    unit="% of rounds",
    rate=True,
)
SETS = Breakdown(
    "first_set_rate_by_place",
    "First to a set at a full table, by place",
    _PLACE,
    unit="% of rounds",
    rate=True,
)


@kernel
def in_round(s: State, seat: int) -> bool:
    return has(s.still_in, seat)


@kernel
def record(s: State, seat: int, t: Tally) -> None:
    t.misses -= s.scores[seat]
    t.sets += seat == s.first_out
    t.picked_up += s.table[seat].picked_up
    t.seconds += int(s.now / 100 + 0.5)
    if count(s.still_in) == s.players:
        place = (s.dealer - seat + s.players) % s.players
        note(t, MISSES, place, 0, -s.scores[seat])
        note(t, SETS, place, 0, seat == s.first_out)
