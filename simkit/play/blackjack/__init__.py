"""The table loop: one seat's blackjack, played from a table that is derived from the rules.

`fit` says which entries it can play, `exploring` makes an entry's table, and `loops` plays from it.
"""

import functools
import math
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from simkit._activity import interruptible
from simkit.engine.game import Game
from simkit.engine.measures import new_cells
from simkit.games.blackjack.hands import VALUES
from simkit.games.blackjack.shoe import EIGHT_PACKS, cut_of
from simkit.games.blackjack.state import State
from simkit.jit import Compiled, compiled, copy
from simkit.play.blackjack import fit
from simkit.play.blackjack.exploring import Survey, explore
from simkit.play.blackjack.layout import (
    BY_THE_RULES,
    CARD_OF,
    ENDINGS,
    ESCAPE,
    FINISHED,
    MOST_ROWS,
    SHORTEST_ROUND,
    START,
    WIDTH,
    Fork,
    Layout,
)
from simkit.play.blackjack.loops import Batch, play_shoes, play_single_rounds
from simkit.play.blackjack.recording import SORTS, Effect
from simkit.play.blackjack.rounds import Script, play_round
from simkit.play.driver import guarded
from simkit.play.lineup import Lineup
from simkit.play.played import Numbers, Played

_ROWS_AT_A_TIME, _MOST_SECONDS = 32, 0.5
"""Exploring asks a strategy as often as 40,000 rounds would, and usually takes 5 ms."""
_PAST_THE_CUT = 8
"""In cards. The rules play the last round of a shoe if it runs on further."""


def loop_for(lineup: Lineup) -> "Loop | None":
    """None if the entry does not fit a table, or if its strategy is too slow to be explored."""
    if not fit.fits(lineup):
        return None
    loop = Loop(lineup)
    return loop if interruptible(loop.explore) else None


@functools.cache
def _machine_code(game: Game, function: Callable[..., Any], *takes: type) -> Compiled:
    """It serves all rules and strategies."""
    return compiled(guarded(game, function), *takes)


class Loop:
    """One entry's table. It owns the memory that the table points to."""

    def __init__(self, lineup: Lineup) -> None:
        entry, s = lineup.entry, lineup.new_state
        self._game, self._player, self._books = entry.game, entry.players[0], s
        self._state = entry.game.new_state(entry.rules)
        table = self._table = Layout()
        table.size, table.cut = 52 * s.rules.decks, max(1, cut_of(s))
        table.depth = min(cut_of(s) + _PAST_THE_CUT, table.size)
        table.shoe[:] = CARD_OF[VALUES[EIGHT_PACKS]]
        if s.by_count:
            table.by_count, table.system[:], table.first_count = True, s.system, s.system[0]
            table.step = math.gcd(*s.system[2:12].tolist())
            table.tags[CARD_OF[2:]] = s.system[2:12] // table.step
        table.play_round = _machine_code(self._game, play_round, State, Layout, Script).address
        table.slots = self._player.slots._address
        for kind, choice in self._player.choices.items():
            if fit.is_counter(choice):
                assert choice.table is not None
                table.counting |= 1 << kind
                table.counter, table.counter_size = choice.table.ctypes.data, len(choice.table)
        self.few_rows = table.cut <= SHORTEST_ROUND
        loop = play_single_rounds if self.few_rows else play_shoes
        self._play = _machine_code(self._game, loop, Layout, Batch)
        self._explore = _machine_code(self._game, explore, Layout, Survey, int, int)

    def explore(self) -> bool:
        """Fill the table in, unless that takes too long."""
        table, survey = self._table, Survey()
        moves, forks = np.zeros((MOST_ROWS, WIDTH), np.int16), np.zeros(MOST_ROWS, Fork._dtype)
        table.moves, table.forks, table.rows = moves.ctypes.data, forks.ctypes.data, START + 1
        copy(survey.new_state, self._state)
        survey.reads_card_count = fit.reads_card_count(self._player)
        row, deadline = START, time.thread_time() + _MOST_SECONDS
        while row < table.rows:
            if time.thread_time() > deadline:
                return False
            first, row = row, min(row + _ROWS_AT_A_TIME, table.rows)
            failed = self._explore(table, survey, first, row)
            assert not failed
        self._moves = moves[: table.rows].copy()
        self._forks = forks[: table.rows if table.counting else 0].copy()
        table.moves, table.forks = self._moves.ctypes.data, self._forks.ctypes.data
        (_stop_after_one_round if self.few_rows else _join_rounds)(self._moves)
        return True

    def play(self, seed: int, trials: range) -> Played | None:
        batch, game = Batch(), self._game
        height = ENDINGS if self.few_rows else len(trials)
        rows = np.empty((height, game.tally._size // 8), np.int64)
        row_of = np.empty(len(trials), np.int8)
        cells, effects = new_cells(game.cell_count), np.empty(SORTS + 1, Effect._dtype)
        batch.seed, batch.first, batch.trials = seed, trials.start, len(trials)
        batch.rows, batch.row_of = rows.ctypes.data, row_of.ctypes.data
        walk, ledger = batch.walk, batch.ledger
        copy(walk.state, self._state)
        copy(walk.endings, self._table.endings)
        copy(ledger.state, self._books)
        ledger.notes.cells, ledger.effects = cells.ctypes.data, effects.ctypes.data
        ledger.no_rounds.games = ledger.no_rounds.seat_games = 1
        if self._play(self._table, batch) or walk.failed:
            return None
        histograms = np.asarray(ledger.outcomes), np.asarray(ledger.lengths)
        if not self.few_rows:
            return Played(rows, cells, *histograms)
        return Played(rows, cells, *histograms, row_of, np.asarray(batch.shoes).sum(0))


def _join_rounds(moves: Numbers) -> None:
    """Make each ending start the next round, and fill in the rows that only pass over cards."""
    moves[:ENDINGS] = moves[START]
    moves[ENDINGS] = BY_THE_RULES
    moves[ENDINGS + 1 : FINISHED] = np.arange(ENDINGS, FINISHED - 1)[:, None]
    moves[FINISHED] = FINISHED


def _stop_after_one_round(moves: Numbers) -> None:
    """Make a walk stay where its round ends, or where the table gives the round up."""
    moves[:ENDINGS] = np.arange(ENDINGS)[:, None]
    moves[moves == ESCAPE] = FINISHED
    moves[FINISHED] = FINISHED
