"""Playing a stretch of trials for every entry of a plan. This is the work that a thread takes."""

import time
from collections.abc import Collection, Sequence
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
    plan: Plan, first: int, last: int, stop: Word | None = None, logged: Collection[int] = ()
) -> Chunk:
    start, sums = time.perf_counter(), Sums()
    for trials in [range(first, last)] if logged else _pieces(plan, first, last):
        piece = _play_piece(plan, trials.start, trials.stop, stop or Word(), logged)
        sums.add(piece.sums)
    return Chunk(first, sums, piece.last_hands, time.perf_counter() - start, piece.logs)


def _pieces(plan: Plan, first: int, last: int) -> list[range]:
    """A chunk is as long as is worth sending to a worker, and a piece as long as memory allows."""
    size = plan.most_trials()
    return [range(start, min(start + size, last)) for start in range(first, last, size)]


def _play_piece(plan: Plan, first: int, last: int, stop: Word, logged: Collection[int]) -> Chunk:
    chunk, paired = Chunk(first, Sums(last - first), [], 0), []
    for place, lineup in enumerate(plan.lineups):
        played = _played(plan, lineup, first, last, stop, place in logged)
        if place in logged:
            chunk.logs[place] = rows_of(plan.game, lineup.entry.rules.seats, played.log)
        chunk.sums.entries.append(sums_of(played, plan.detailed))
        chunk.last_hands.append(played.by_trial([_HANDS], slice(-1, None)).item())
        if plan.paired:
            paired.append(played.by_trial(plan.paired))
    if plan.paired:
        chunk.sums.paired = products(np.hstack(paired))
    return chunk


def trials_needed(plan: Plan, first: int, last: int, hands: Sequence[int], stop: Word) -> int:
    """The fewest of these trials that give each entry its number of hands."""

    def needed(lineup: Lineup, need: int) -> int:
        for trials in _pieces(plan, first, last):
            played = _played(plan, lineup, trials.start, trials.stop, stop)
            so_far = played.by_trial([_HANDS]).cumsum()
            if so_far[-1] >= need:
                return trials.start - first + 1 + int(np.searchsorted(so_far, need))
            need -= int(so_far[-1])
        return last - first

    return max(needed(*pair) for pair in zip(plan.lineups, hands, strict=True))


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
