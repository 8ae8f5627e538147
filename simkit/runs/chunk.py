"""Playing a stretch of trials for every entry of a plan. This is the work that a thread takes."""

import time
from collections.abc import Container, Sequence
from dataclasses import dataclass, field

import numpy as np

from simkit.play.job import Word
from simkit.play.lineup import Lineup
from simkit.play.played import Numbers, Played
from simkit.replay.rehearsal import rehearse
from simkit.runs.driving import Stopped, drive
from simkit.runs.hand_log import rows_of
from simkit.runs.plan import Plan
from simkit.runs.sums import Sums, products, sums_of

_HANDS = 0
"""Its place among the counters."""


@dataclass
class Chunk:
    first: int
    sums: Sums
    last_hands: list[int]
    """Each entry's hands in the last trial."""
    seconds: float
    logs: dict[int, Numbers] = field(default_factory=dict)
    """By the entry's place: a row for each hand."""


def play_chunk(
    plan: Plan, first: int, last: int, stop: Word | None = None, logged: Container[int] = ()
) -> Chunk:
    start = time.perf_counter()
    chunk, paired = Chunk(first, Sums(last - first), [], 0), []
    for place, lineup in enumerate(plan.lineups):
        played = _played(plan, lineup, first, last, stop or Word(), place in logged)
        if place in logged:
            chunk.logs[place] = rows_of(plan.game, lineup.entry.rules.seats, played.log)
        chunk.sums.entries.append(sums_of(played, plan.detailed))
        chunk.last_hands.append(played.by_trial([_HANDS], slice(-1, None)).item())
        if plan.paired:
            paired.append(played.by_trial(plan.paired))
    if plan.paired:
        chunk.sums.paired = products(np.hstack(paired))
    chunk.seconds = time.perf_counter() - start
    return chunk


def trials_needed(plan: Plan, first: int, last: int, hands: Sequence[int], stop: Word) -> int:
    """The fewest of these trials that give each entry its number of hands."""
    each = (_played(plan, lineup, first, last, stop).by_trial([_HANDS]) for lineup in plan.lineups)
    needs = zip(each, hands, strict=True)
    return 1 + max(int(np.searchsorted(played.cumsum(), need)) for played, need in needs)


def _played(
    plan: Plan, lineup: Lineup, first: int, last: int, stop: Word, log: bool = False
) -> Played:
    if stop.value:
        raise Stopped
    trials = range(plan.first_trial + first, plan.first_trial + last)
    rehearse(lineup, plan.seed, trials)
    lineup = lineup.as_it_is_now()
    if lineup.table_loop and not log and (played := lineup.table_loop.play(plan.seed, trials)):
        return played
    # Only the driver keeps a log, and only it can say why a strategy failed in the table loop.
    return drive(lineup, plan.seed, trials, stop, log)
