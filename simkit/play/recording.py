"""What a compiled loop keeps of each hand: the tally, the breakdowns, the histograms and the log."""

from collections.abc import Callable
from typing import Any

from simkit.cards import count, has
from simkit.engine.game import Game
from simkit.engine.measures import WHOLE_WIN, note
from simkit.engine.state import GAME_OVER, position_of
from simkit.jit import copy, inline, rarely, seldom
from simkit.jit.primitives import record_at
from simkit.play.bins import binner
from simkit.play.job import Job, logged_hand_of


@inline
def _nothing(s: Any, t: Any) -> None:
    pass


def _line_writer(write: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
    @inline
    def write_line(s: Any, row: Any) -> None:
        write(s, row.line)

    return write_line


def recorder(game: Game) -> Callable[[Job, Any], None]:
    """The kernel that records the hand just finished at a table, and the game if that is over."""
    record, in_hand, rivals = game.record, game.in_hand, game.rivals
    wins_by_seat, score_by_position = game.seat_breakdowns
    outcome_bin, length_bin = binner(game.outcome, game.extras.scale), binner(game.length, 1)
    logged_hand, after_hand = logged_hand_of(game), game._after_hand or _nothing

    write_line = _line_writer(game.extras.logbook.write) if game.extras.logbook else _nothing

    @seldom
    def record_game(job: Job, table: Any) -> None:
        s, t = table.state, table.tally
        t.games += 1
        t.unfinished += s.unfinished
        job.lengths[length_bin(s.length if s.length else s.hands_played + 1)] += 1
        share = WHOLE_WIN * s.players // (s.sides * count(s.winners)) if s.winners else 0
        for seat in range(s.players):
            if has(table.studied, seat):
                won = share * has(s.winners, seat)
                t.seat_games += 1
                t.wins += won
                if rivals:
                    note(t, wins_by_seat, seat, 0, won)

    @seldom
    def log_hand(job: Job, table: Any) -> None:
        if job.logged < job.log_room:
            row = record_at(logged_hand, job.log, job.logged)
            row.trial, row.rotation, row.studied = table.trial, table.rotation, table.studied
            row.number = table.state.hands_played
            copy(row.scores, table.state.scores)
            copy(row.tally, table.tally)
            write_line(table.state, row)
        job.logged += 1

    def record_hand(job: Job, table: Any) -> None:
        s, t = table.state, table.tally
        t.hands += 1
        for seat in range(s.players):
            if (s.players == 1 or has(table.studied, seat)) and in_hand(s, seat):
                t.seat_hands += 1
                t.score += s.scores[seat]
                job.outcomes[outcome_bin(s.scores[seat])] += 1
                if rivals:
                    note(t, score_by_position, position_of(s, seat), 0, s.scores[seat])
                record(s, seat, t)
        after_hand(s, t)
        if s.phase == GAME_OVER:
            record_game(job, table)
        if rarely(job.log):
            log_hand(job, table)
        s.hands_played += 1

    return seldom(record_hand) if rivals else inline(record_hand)
