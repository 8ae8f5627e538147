"""A loop compiled for one set of rules and one strategy, which every seat plays.

It is the driver's own kernels and the game's, and gives the same results. But the rules are
constants, the strategy is inlined, and the table's fields live in registers. So all that these rules
never do, and each field of the view that this strategy never reads, is compiled away.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from simkit.engine.call import Call
from simkit.engine.driver import Answer, Move, begin_hand, guarded, starter, turn_taker
from simkit.engine.game import Game
from simkit.engine.job import DONE, ILLEGAL, STOPPED, Job, Slot, Word, table_of
from simkit.engine.recording import recorder
from simkit.engine.state import DECIDING, GAME_OVER
from simkit.jit import Record, inline, rarely
from simkit.jit.primitives import loosened, record_at
from simkit.jit.records import pinned


class Pattern(NamedTuple):
    """What a loop is tailored to."""

    game: Game
    new_state: bytes
    answers: dict[int, Call | int]
    """For each kind of decision: the strategy's function, or the one action that it always takes."""

    def loop(self) -> Callable[[Job], int]:
        game = self.game
        state = game.state(np.frombuffer(self.new_state, np.uint8).copy())
        decide: Move = _nothing
        for kind, answer in self.answers.items():
            take_turn = turn_taker(game, _answerer(game, pinned(state, game.view), kind, answer))
            decide = _followed_by(decide, kind, take_turn)
        return guarded(game, _loop(game, pinned(state), decide))


def _answerer(game: Game, view: type[Record], kind: int, call: Call | int) -> Answer:
    if isinstance(call, int):
        return inline(lambda job, table: call)
    observe, adapter = game.observe, inline(call.adapter(view, tailored=True))

    @inline
    def answer(job: Job, table: Any) -> int:
        s = table.state
        chair = table.chairs[s.seat]
        observe(s)
        return adapter(s, chair, record_at(Slot, chair.slots, kind))

    return answer


@inline
def _nothing(job: Job, table: Any) -> bool:
    return True


def _followed_by(earlier: Move, kind: int, take_turn: Move) -> Move:
    """Each kind of decision gets a loop of its own, in which the compiler knows the kind."""

    @inline
    def decide(job: Job, table: Any) -> bool:
        s = table.state
        if not earlier(job, table):
            return False
        # The first turn stands apart, because the compiler knows more of it than of the later ones.
        if s.phase == DECIDING and s.kind == kind:
            if not take_turn(job, table):
                return False
            while s.phase == DECIDING and s.kind == kind:
                if not take_turn(job, table):
                    return False
        return True

    return decide


def _loop(game: Game, state_type: Any, decide: Move) -> Callable[[Job], int]:
    next_game, deal, record_hand = starter(game), game.deal, recorder(game)
    table_type = table_of(game, state_type)

    def advance(job: Job) -> int:
        table = loosened(record_at(table_type, job.tables, 0))
        s, stop = table.state, record_at(Word, job.stop, 0)
        while next_game(job, table):
            while True:
                if rarely(stop.value):
                    return STOPPED
                begin_hand(s)
                deal(s)
                while s.phase == DECIDING:
                    if rarely(not decide(job, table)):
                        return ILLEGAL
                record_hand(job, table)
                if s.phase == GAME_OVER:
                    break
        return DONE

    return advance
