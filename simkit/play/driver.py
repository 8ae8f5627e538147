"""The loop that plays every game. It is compiled once for each game, for all line-ups.

Strategies reach it as addresses in slots. A slot with no address is answered in Python: the table
joins that slot's queue, and the loop returns when every table is waiting or the trials are done.
"""

import functools
import os
import threading
import warnings
from collections.abc import Callable, Sequence
from typing import Any

from simkit._layout import shipped_games
from simkit.chance import derive
from simkit.engine.game import Game
from simkit.engine.measures import post_notes
from simkit.engine.state import DECIDING, GAME_OVER, BaseState, begin_hand, is_legal
from simkit.errors import InputError, SimkitWarning
from simkit.jit import (
    FAILED,
    Compiled,
    CompileError,
    checked,
    clear,
    compiled,
    copy,
    inline,
    kernel,
    rarely,
    seldom,
)
from simkit.jit.primitives import address_of, call, copy_bytes, record_at
from simkit.play.blame import at, uncompiled
from simkit.play.job import (
    CONSTANT,
    DONE,
    ILLEGAL,
    IN_PYTHON,
    STOPPED,
    WAITING,
    Chair,
    Job,
    Queue,
    Seating,
    Slot,
    Word,
    table_of,
)
from simkit.play.recording import recorder

Answer = Callable[[Job, Any], int]
"""Given the job and a table: the action of the seat that must decide there."""
Move = Callable[[Job, Any], bool]
"""Moves a table on, and says whether it could."""


@kernel
def take_seats(
    s: BaseState, chairs: Sequence[Chair], seating: Seating, key: int, rotation: int, memory: int
) -> int:
    """Key a new game's streams and seat the line-up. Returns the set of seats under study."""
    s.pack.key = derive(key, 0)
    studied, side = 0, s.sides - rotation if rotation else 0
    for seat in range(s.players):
        chair = chairs[seat]
        chair.rng.state = derive(key, 1 + seat)
        chair.slots, chair.memory = seating.slots[side], memory + seat * seating.memory_size
        if seating.memory_size:
            copy_bytes(chair.memory, seating.memories[side], seating.memory_size)
        studied |= (side == 0 or not seating.rotates) << seat
        side = side + 1 if side + 1 < s.sides else 0
    return studied


def _by_slot(game: Game) -> Answer:
    observe, view_type = game.observe, game.view

    @seldom
    def ask_python(job: Job, table: Any, slot: Slot) -> int:
        """Join the slot's queue, or take the answer that the table has been waiting for."""
        table.waiting = not table.waiting
        if not table.waiting:
            return table.answer
        observe(table.state)
        queue = record_at(Queue, job.queues, slot.constant)
        copy(record_at(view_type, queue.views, queue.count), table.state)
        record_at(Word, queue.tables, queue.count).value = job.current
        queue.count += 1
        return FAILED

    @inline
    def answer(job: Job, table: Any) -> int:
        s = table.state
        chair = table.chairs[s.seat]
        slot = record_at(Slot, chair.slots, s.kind)
        if slot.address > CONSTANT:
            observe(s)
            return call(slot.address, s, chair, slot)
        if rarely(slot.address == IN_PYTHON):
            return ask_python(job, table, slot)
        return slot.constant

    return answer


def turn_taker(game: Game, answer: Answer) -> Move:
    step, solo = game.step, not game.rivals

    @inline
    def take_turn(job: Job, table: Any) -> bool:
        s = table.state
        if solo and s.players == 1:
            s.seat = 0  # it is already, but now the compiler knows
        action = answer(job, table)
        if rarely(not is_legal(s, action)):
            return False
        step(s, action)
        return True

    return take_turn


def starter(game: Game) -> Move:
    state_type, tally_type = game.state, game.tally

    @seldom
    def next_game(job: Job, table: Any) -> bool:
        """Set up the trial's next rotation, or the next trial. False if there is none."""
        seating = record_at(Seating, job.seating, 0)
        table.rotation += 1
        if not table.playing or table.rotation == seating.rotations:
            if table.playing:
                copy(record_at(tally_type, job.rows, table.trial - job.first), table.tally)
                post_notes(table.notes)
            table.playing = job.next < job.last
            if not table.playing:
                return False
            table.trial, table.rotation = job.next, 0
            job.next += 1
            clear(table.tally)
            table.tally.notes = address_of(table.notes)
        s, key = table.state, derive(job.seed, table.trial)
        copy(s, record_at(state_type, job.new_state, 0))
        table.studied = take_seats(s, table.chairs, seating, key, table.rotation, table.memory)
        return True

    return next_game


def main_loop(game: Game) -> Callable[[Job], int]:
    next_game, deal, record_hand = starter(game), game.deal, recorder(game)
    take_turn = turn_taker(game, _by_slot(game))
    table_type = table_of(game)

    @inline
    def play(job: Job, table: Any) -> int:
        s, stop = table.state, record_at(Word, job.stop, 0)
        while True:
            if s.phase != DECIDING:
                if rarely(stop.value):
                    return STOPPED
                if rarely(s.phase == GAME_OVER) and not next_game(job, table):
                    return DONE
                begin_hand(s)
                deal(s)
            while s.phase == DECIDING:
                if rarely(not take_turn(job, table)):
                    return WAITING if table.waiting else ILLEGAL
            record_hand(job, table)

    def advance(job: Job) -> int:
        outcome = DONE
        for number in range(job.table_count):
            job.current, table = number, record_at(table_type, job.tables, number)
            outcome = max(outcome, play(job, table))
            if outcome > WAITING:
                break
        return outcome

    return advance


def guarded(game: Game, loop: Callable[..., Any]) -> Callable[..., Any]:
    """Only the shipped games, which the tests play with checks on, go without bounds checks."""
    trusted = game.origin in shipped_games() and not os.environ.get("SIMKIT_CHECK_BOUNDS")
    return loop if trusted else checked(loop)


def for_search(game: Game, function: Callable[..., Any], *takes: type) -> Compiled:
    """Compile a function that plays a game's hands out, which Python would be too slow for."""
    try:
        return compiled(
            checked(function) if game.referee else function, *takes, allocates=bool(game.referee)
        )
    except CompileError as error:
        raise InputError(uncompiled(error, f"{game.name} has no search or advice")) from None


class Driver:
    """A game's loop as machine code or, where a user's game needs it, as plain Python."""

    def __init__(self, game: Game) -> None:
        self._game, self._loop = game, guarded(game, main_loop(game))
        self._code: Compiled | None = None
        self.in_python = ""
        """Why it runs as plain Python, if it does."""
        self._turn = threading.Lock()  # a user's Python need not be safe for threads
        try:
            self._code = compiled(self._loop, Job, allocates=bool(game.referee))
        except CompileError as error:
            if not game.referee:
                raise
            slow = uncompiled(error, f"{game.name} runs as plain Python, which is much slower")
            self._warn(slow)
        for file, line, slip in self._code.label.slips if self._code else ():
            warnings.warn(at(file, line, f": {slip}"), SimkitWarning, stacklevel=2)

    def _warn(self, reason: str) -> None:
        self.in_python = reason
        warnings.warn(reason, SimkitWarning, stacklevel=3)

    def __call__(self, job: Job) -> int:
        """Where the rules fail, machine code returns FAILED, and Python raises."""
        if code := self._code:
            return code(job)
        with self._turn:
            return self._loop(job)

    def go_on_in_python(self, trial: int) -> None:
        """For machine code that has failed on a trial which Python plays."""
        with self._turn:
            code, self._code = self._code, None
        if code:
            reason, file, line = code.fault()
            why = f"at {at(file, line, f', {reason}')}" if file else reason
            self._warn(
                f"The machine code of {self._game.name} cannot follow its Python in trial"
                f" {trial + 1}, so it runs as plain Python, which is much slower: {why}"
            )


driver = functools.cache(Driver)
