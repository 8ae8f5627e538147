"""Playing a stretch of trials for every entry of a plan. This is the work that a thread takes."""

import functools
import os
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from simkit._names import choose
from simkit.engine import batch, modules
from simkit.engine.choice import Choice
from simkit.engine.driver import driver
from simkit.engine.entry import Entry, Lineup
from simkit.engine.game import Game
from simkit.engine.job import DONE, STOPPED, WAITING, Job, Queue, Word, logged_hand_of, table_of
from simkit.engine.measures import new_cells
from simkit.engine.rematch import Rematch
from simkit.engine.strategy import wants
from simkit.engine.sums import Numbers, Played, Sums, products
from simkit.errors import SimkitError
from simkit.jit import FAILED
from simkit.jit.records import blank

_BATCH, _PLAIN_BATCH = 2048, 64
_MOST_DETAILED = 64
_MOST_TABLES = 400
"""The entries of a plan that may have a table loop. Each takes up to half a megabyte."""
_HANDS = 0
"""Its place among the counters."""


class Stopped(Exception):
    """The run was told to stop while this chunk was being played."""


@dataclass(eq=False)
class Plan:
    """Entries that play the same trials."""

    entries: Sequence[Entry]
    seed: int
    paired: Sequence[int] = ()
    """The counters whose products are kept between entries, by their place in the tally."""
    first_trial: int = 0

    @property
    def game(self) -> Game:
        return self.entries[0].game

    @functools.cached_property
    def rotates(self) -> bool:
        return not all(entry.alike for entry in self.entries)

    @functools.cached_property
    def lineups(self) -> list[Lineup]:
        """Asking for them compiles whatever is needed."""
        turn = threading.Lock()
        lineups = [Lineup(entry, self.rotates, turn) for entry in self.entries]
        given = os.environ.get("SIMKIT_TAILOR") or "auto"
        policy = choose("value of SIMKIT_TAILOR", given, ["auto", "always", "never"])
        if self.game.table_loop and policy != "never":
            for lineup in lineups[:_MOST_TABLES]:
                lineup.table_loop = self.game.table_loop(lineup)
        if not all(lineup.table_loop for lineup in lineups):
            driver(self.game)
        return lineups

    def compile(self) -> list[Lineup]:
        return self.lineups

    def trials_for(self, games: int) -> int:
        """The fewest trials that give every entry this many games."""
        return -(-games // min(lineup.seating.rotations for lineup in self.lineups))

    @property
    def detailed(self) -> bool:
        """Whether breakdowns and histograms are kept. No report could show those of a large sweep."""
        return len(self.entries) <= _MOST_DETAILED

    def most_trials(self, log: bool = False) -> int:
        """What one chunk may hold, which keeps its arrays to a few megabytes."""
        loops = [lineup.table_loop for lineup in self.lineups]
        few_rows = not log and all(loop and loop.few_rows for loop in loops)
        width = 1 if few_rows else len(self.game.counters)
        return max(1, 2**19 // max(width, len(self.paired) * len(self.entries)))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "lineups"}


@dataclass
class Chunk:
    first: int
    sums: Sums
    last_hands: list[int]
    """Each entry's hands in the last trial."""
    seconds: float
    logs: list[Numbers] = field(default_factory=list)


def play_chunk(
    plan: Plan, first: int, last: int, stop: Word | None = None, log: bool = False
) -> Chunk:
    start = time.perf_counter()
    chunk, paired = Chunk(first, Sums(last - first), [], 0), []
    for lineup in plan.lineups:
        if log:
            tables = _logged(plan, lineup, first, last, stop or Word())
            played = tables.played()
            chunk.logs.append(tables.logged())
        else:
            played = _played(plan, lineup, first, last, stop or Word())
        chunk.sums.entries.append(played.sums(plan.detailed))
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


def _played(plan: Plan, lineup: Lineup, first: int, last: int, stop: Word) -> Played:
    if stop.value:
        raise Stopped
    trials = range(plan.first_trial + first, plan.first_trial + last)
    played = lineup.table_loop.play(plan.seed, trials) if lineup.table_loop else None
    # A strategy that failed in the table loop fails in the driver too, which can say why.
    return played or _Tables(plan, lineup, first, last, stop, 0).play().played()


def _logged(plan: Plan, lineup: Lineup, first: int, last: int, stop: Word) -> "_Tables":
    """Only the driver keeps a log. If that overflows, it plays again with enough room."""
    tables = _Tables(plan, lineup, first, last, stop, 64 * (last - first)).play()
    if tables.job.logged > tables.job.log_room:
        return _Tables(plan, lineup, first, last, stop, tables.job.logged).play()
    return tables


class _Tables:
    """The memory in which one entry plays one chunk."""

    def __init__(
        self, plan: Plan, lineup: Lineup, first: int, last: int, stop: Word, log: int
    ) -> None:
        game, self.plan, self.lineup, self.stop = plan.game, plan, lineup, stop
        side_by_side = [_BATCH if choice.batched else _PLAIN_BATCH for choice in lineup.in_python]
        seats, memory = lineup.entry.rules.seats, lineup.seating.memory_size
        count = min(
            max(side_by_side, default=1), last - first, max(1, 2**25 // (seats * memory + 1))
        )
        table_type = table_of(game)
        self.tables = blank(count * table_type._size).view(table_type._dtype)
        self.memory = blank(count * seats * memory).reshape(count, seats, memory)
        self.cells = new_cells(game.cell_count)
        self.rows = np.empty((last - first, game.tally._size // 8), np.int64)
        self.log = np.zeros(log, logged_hand_of(game)._dtype)
        self.tables["memory"] = self.memory.ctypes.data + np.arange(count) * seats * memory
        self.tables.view(np.uint8).reshape(count, -1)[:, : game.state._size] = (
            lineup.new_state._memory
        )
        self.tables["notes"]["cells"] = self.cells.ctypes.data
        self.queues = np.zeros(len(lineup.in_python), Queue._dtype)
        self.views = np.empty((len(self.queues), count, game.view._size), np.uint8)
        self.waiting = np.empty((len(self.queues), count), np.int64)
        for queue, views, waiting in zip(self.queues, self.views, self.waiting, strict=True):
            queue["views"], queue["tables"] = views.ctypes.data, waiting.ctypes.data
        self.views.flags.writeable = False
        job = self.job = Job()
        job.seed, job.last = plan.seed, plan.first_trial + last
        job.first = job.next = plan.first_trial + first
        job.seating, job.new_state = lineup.seating._address, lineup.new_state._address
        job.tables, job.table_count = self.tables.ctypes.data, count
        job.queues, job.rows, job.stop = (
            self.queues.ctypes.data,
            self.rows.ctypes.data,
            stop._address,
        )
        job.log, job.log_room = self.log.ctypes.data if log else 0, log

    def play(self) -> "_Tables":
        advance = driver(self.plan.game)
        while (status := advance(self.job)) == WAITING and not self.stop.value:
            counts = self.queues["count"].tolist()
            self.queues["count"] = 0
            for queue, choice in enumerate(self.lineup.in_python):
                if count := counts[queue]:
                    self._answer(choice, self.views[queue, :count], self.waiting[queue, :count])
        if status in (STOPPED, WAITING):
            raise Stopped
        if status != DONE:
            raise self._failure(self.job.current, "the rules failed" if status == FAILED else "")
        return self

    def _answer(self, choice: Choice, views: Numbers, tables: Numbers) -> None:
        uses_rng, remembers = wants(choice.function, "rng"), wants(choice.function, "memory")
        seats = self.tables["state"]["seat"][tables] if uses_rng or remembers else 0
        chairs = self.tables["chairs"][tables, seats] if uses_rng or remembers else tables
        try:
            with self.lineup.turn:
                if choice.batched:
                    span = slice(
                        choice.memory_offset, choice.memory_offset + choice.part.memory.nbytes
                    )
                    memory = self.memory[tables, seats, span] if remembers else None
                    states = chairs["rng"]["state"] if uses_rng else None
                    self.tables["answer"][tables] = batch.answer_together(
                        choice, views, states, memory
                    )
                    if remembers:
                        self.memory[tables, seats, span] = memory
                else:
                    self.tables["answer"][tables] = batch.answer_one_by_one(choice, views, chairs)
        except batch.RowFailed as failure:
            raise self._failure(
                tables[failure.row], modules.blame(failure.__cause__ or failure)
            ) from None
        if uses_rng:
            self.tables["chairs"][tables, seats] = chairs

    def _failure(self, table: int, cause: str) -> SimkitError:
        """Play the game again in Python, which fails in the same place and can say where."""
        entry, record = self.lineup.entry, self.tables[table]
        again = Rematch(entry, self.plan.seed, int(record["trial"]), int(record["rotation"]))
        try:
            with self.lineup.turn:
                while (
                    not again.game_over
                    and again.state.hands_played <= record["state"]["hands_played"]
                ):
                    again.deal()
                    again.finish_hand()
        except SimkitError as error:
            return error
        except Exception as error:
            return SimkitError(f"The rules of {entry.game.name} failed.\n{modules.blame(error)}")
        # A strategy with a state of its own, or one that fails only on a whole batch.
        again.state._memory[:] = np.frombuffer(record["state"].tobytes(), np.uint8)
        return again.failure(cause or f"It chose {record['answer']}, which is not legal here.")

    def played(self) -> Played:
        histograms = np.asarray(self.job.outcomes), np.asarray(self.job.lengths)
        return Played(self.rows, self.cells, *histograms)

    def logged(self) -> Numbers:
        log = self.log[: self.job.logged]
        return log[np.lexsort((log["number"], log["rotation"], log["trial"]))]
