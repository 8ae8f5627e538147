"""The table loop: one seat's blackjack, played from a table that is derived from the rules.

`fit` says which entries it can play, `exploring` makes an entry's table, and `loops` plays from it.
"""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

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
from simkit.play.played import Played

_PAST_THE_CUT = 8
"""In cards. The rules play the last round of a shoe if it runs on further."""


def loop_for(lineup: Lineup) -> "Loop | None":
    return Loop(lineup) if fit.fits(lineup) else None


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
        self._explore()
        loop = play_single_rounds if self.few_rows else play_shoes
        self._play = _machine_code(self._game, loop, Layout, Batch)

    def _explore(self) -> None:
        table, survey = self._table, Survey()
        moves, forks = np.zeros((MOST_ROWS, WIDTH), np.int16), np.zeros(MOST_ROWS, Fork._dtype)
        table.moves, table.forks, table.rows = moves.ctypes.data, forks.ctypes.data, START + 1
        copy(survey.new_state, self._state)
        survey.reads_card_count = fit.reads_card_count(self._player)
        failed = _machine_code(self._game, explore, Layout, Survey)(table, survey)
        assert not failed
        self._moves = moves = moves[: table.rows].copy()
        self._forks = forks = forks[: table.rows if table.counting else 0].copy()
        table.moves, table.forks = moves.ctypes.data, forks.ctypes.data
        moves[FINISHED] = FINISHED
        if self.few_rows:  # the walk stays where the round ends, or where the table gives up
            moves[:ENDINGS] = np.arange(ENDINGS)[:, None]
            moves[moves == ESCAPE] = FINISHED
        else:
            moves[:ENDINGS] = moves[START]
            moves[ENDINGS] = BY_THE_RULES
            moves[ENDINGS + 1 : FINISHED] = np.arange(ENDINGS, FINISHED - 1)[:, None]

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
