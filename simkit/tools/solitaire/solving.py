"""Solving many deals on many threads, and the share of them that can be won."""

import functools
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from simkit import _numbers
from simkit._activity import interruptible, needing_threads
from simkit._files import MEGABYTE
from simkit.cards import ALL_CARDS, members, names
from simkit.engine import BaseRules
from simkit.errors import InputError, SimkitError
from simkit.games.solitaire import GAME
from simkit.games.solitaire.formats import decks_of, read_deals, typed_deals
from simkit.games.solitaire.moves import TURN, UP, written
from simkit.games.solitaire.solver.attempts import Case, noted, solve_case
from simkit.games.solitaire.solver.walk import LOSS, UNKNOWN, WIN, Visit
from simkit.jit import FAILED, Compiled, compiled, copy
from simkit.loading import catalog
from simkit.questions.study.request import seed_of
from simkit.questions.study.resources import jobs_of
from simkit.runs.runner import MOST_HANDS

USUAL_POSITIONS, USUAL_MEMORY = 1_000_000, 512
_DEALS_A_TASK = 8
_VERDICTS = {WIN: "win", LOSS: "loss", UNKNOWN: "unknown"}
_NAMES = {noted(card, to): written(card, to) for card in members(ALL_CARDS) for to in range(UP + 1)}
_NAMES[TURN] = "turn"


@dataclass
class Solution:
    """What was found out about one deal. `moves` are the actions that win it, if any were found."""

    deck: str
    verdict: str
    moves: list[str]
    positions: int

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def solve(
    file: str | Path | None = None,
    *,
    deck: str | None = None,
    hands: int | float | str | None = None,
    rules: Mapping[str, object] | None = None,
    preset: str | Path | None = None,
    seed: int | str | None = None,
    positions: int | float | str = USUAL_POSITIONS,
    memory: int | str = USUAL_MEMORY,
    jobs: int | str | None = None,
) -> Iterator[Solution]:
    """Solve the deals in a `file`, or a `deck`, or the first `hands` deals of a run with this seed.

    Each deal gets at most so many `positions`, and each thread so many megabytes of `memory`.
    """
    in_force = catalog.rules_for(GAME, rules, preset)
    return iter(Batch(file, deck, hands, in_force, seed_of(seed), positions, memory, jobs))


@functools.cache
def machine_code() -> Compiled:
    return interruptible(lambda: compiled(solve_case, Case, int, int))


class Batch:
    """Deals that have been read and checked. Going through it solves them, in order."""

    def __init__(
        self,
        file: str | Path | None,
        deck: str | None,
        hands: object,
        rules: BaseRules,
        seed: int,
        positions: object,
        memory: object,
        jobs: object,
    ) -> None:
        if [file, deck, hands].count(None) != 2:
            raise InputError(
                "Say what to solve in just one way: a FILE, --deck, or -n random deals."
            )
        self.rules, self.seed, self.jobs = rules, seed, jobs_of(jobs)
        self.positions = _numbers.whole(positions, "The number of positions", 1, MOST_HANDS)
        room = _numbers.whole(memory, "The memory, in MB,", 1, 10**6) * MEGABYTE
        self.visits = min(self.positions + 8, room // Visit._size)
        self.deals: Sequence[bytes | int]
        if hands is not None:
            self.deals = range(_numbers.whole(hands, "The number of deals", 1, MOST_HANDS))
        else:
            found = typed_deals(deck or "") if file is None else read_deals(file)
            self.deals = decks_of(found)
        self._spare: list[tuple[Case, Any]] = []
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self.deals)

    def __iter__(self) -> Iterator[Solution]:
        import joblib

        machine_code()
        jobs = min(self.jobs or joblib.cpu_count(), len(self))
        size = max(1, min(_DEALS_A_TASK, len(self) // (8 * jobs)))
        tasks = (self.deals[start : start + size] for start in range(0, len(self), size))
        if jobs == 1:  # joblib would then work on this thread, where Ctrl-C cannot reach it
            for deals in tasks:
                yield from interruptible(functools.partial(self._solve_all, deals))
            return
        pool = joblib.Parallel(jobs, backend="threading", return_as="generator", batch_size=1)
        with needing_threads(), pool:
            for solutions in pool(map(joblib.delayed(self._solve_all), tasks)):
                yield from solutions

    def _solve_all(self, deals: Iterable[bytes | int]) -> list[Solution]:
        with self._lock:
            case, table = self._spare.pop() if self._spare else self._new_case()
        found = [self._solve(case, deal) for deal in deals]
        self._spare.append((case, table))
        return found

    def _new_case(self) -> tuple[Case, Any]:
        try:
            case, table = Case(), np.empty(self.visits * Visit._size, np.uint8)
        except MemoryError:
            raise SimkitError("There is not enough memory. Ask for less with --memory.") from None
        copy(case.new_game, GAME.new_state(self.rules))
        case.walk.table, case.most_visits = table.ctypes.data, self.visits
        case.budget = self.positions
        return case, table

    def _solve(self, case: Case, deal: bytes | int) -> Solution:
        if isinstance(deal, bytes):
            case.deck[:] = list(deal)
        verdict = machine_code()(case, self.seed, -1 if isinstance(deal, bytes) else deal)
        deck = names(case.deck.tolist())
        if verdict == FAILED:
            raise SimkitError(f"The solver's line for this deck does not replay, a fault: {deck}")
        line = case.line[: case.length].tolist() if verdict == WIN else []
        return Solution(deck, _VERDICTS[verdict], [_NAMES[note] for note in line], case.positions)
