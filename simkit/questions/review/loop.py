"""The compiled loop of a review. It plays real hands, and either watches them or mends them.

To watch is to value every option of some decisions, on deals imagined from the seat's view or
on the real one. To mend is to play a stretch again from its start, on the same cards, with some of the
strategy's choices changed. A stretch is one hand, or a game where the others can notice a change.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from simkit.cards import has
from simkit.chance import Rng, derive
from simkit.engine.decision import MOST_KINDS
from simkit.engine.game import Game
from simkit.engine.state import DECIDING, GAME_OVER, MOST_SEATS, begin_hand
from simkit.jit import Compiled, Record, array, copy, field, kernel, scratch, seldom
from simkit.jit.primitives import address_of, copy_bytes, record_at
from simkit.learned.playing import ask
from simkit.play.branching import DEALING, LONGEST_HAND, Games, branching_table, game_starter
from simkit.play.driver import for_search, take_seats
from simkit.play.job import Seating, Word
from simkit.questions.review.desk import (
    MOST_HABITS,
    Desk,
    better_play,
    option_lister,
    read_terms,
)
from simkit.questions.review.shelves import Shelf, keep
from simkit.search.choosing import leader_of
from simkit.search.playouts import imaginer, worth_of

_MOST_MENDED = 500
"""Decisions in one hand. A remedy might undo the strategy's move, and that its own, for ever."""
IMAGINING = 40
"""The work of imagining a deal, where a decision is 1."""
_CAUTION = 1.5
"""Standard errors by which looking ahead must beat the strategy's own action."""
_AT_START, _AT_END, _AT_DECISION, COPIES = 1, 2, 3, 4
"""Where the seats' memory is put by. That in use lies first."""


class Mending(Record):
    """Some changes to the strategy, and what they gained."""

    habits: int = field("the set of remedies to follow. The last that applies decides")
    searched: int = field("the set of the kinds of decision at which to look ahead otherwise")
    changed: int = field("the hands that it played differently")
    gains: float
    squares: float = field("those of its gain in each stretch")
    step_squares: float = field("those of its gains over the mending before it")


class Job(Games):
    trial: int
    stride: int = field("from one trial to the next")
    skip: int = field("the hands to pass over first")
    stretch: int = field("the hands for which a change is kept up")
    most_hands: int
    most_work: int
    memory_size: int = field("for all the seats")
    dealt: int = field("the address of room for an imagined deal")
    branch: int = field("that of a table on which an option is played out")
    deals: int = field("to imagine for a decision. With 0, the real one is played out")
    move: int = field("the one decision to watch, if `is_focused`")
    is_focused: bool
    hands: int
    stretches: int
    work: int
    habits: int = field("the set of remedies that any of the mendings follows")
    mending_count: int
    mendings: Sequence[Mending] = array(MOST_HABITS)
    shelves: Sequence[Shelf] = array(MOST_KINDS)
    rng: Rng = field()
    desk: Desk = field()


@kernel
def _put_by(job: Job, place: int) -> None:
    copy_bytes(job.memory + place * job.memory_size, job.memory, job.memory_size)


@kernel
def _take_back(job: Job, place: int) -> None:
    copy_bytes(job.memory, job.memory + place * job.memory_size, job.memory_size)


@kernel
def _remedied(desk: Desk, habits: int, kind: int) -> int:
    for number in range(MOST_HABITS - 1, -1, -1):
        if has(habits, number) and desk.remedies[number].kind == kind:
            if index := better_play(desk, desk.remedies[number]):
                return index
    return 0


@kernel
def _habits_shown(desk: Desk, habits: int, kind: int) -> int:
    found = 0
    for number in range(MOST_HABITS):
        if has(habits, number) and desk.remedies[number].kind == kind:
            found |= (better_play(desk, desk.remedies[number]) > 0) << number
    return found


def _valuer(game: Game) -> Callable[[Job, Any], None]:
    imagine_from, observe, step = imaginer(game), game.observe, game.step
    worth, state_type, view_type = worth_of(game), game.state, game.view
    table_type = branching_table(game)

    @seldom
    def play_out(job: Job, table: Any, action: int) -> None:
        s = table.state
        for _ in range(LONGEST_HAND):
            step(s, action)
            job.work += 1
            if s.phase != DECIDING:
                return
            observe(s)
            chair = table.chairs[s.seat]
            action = ask(chair.slots, s, chair)
        raise ValueError("the hand never ends")

    @kernel
    def seat_imagined(job: Job, table: Any, branch: Any, key: int) -> None:
        """The deciding seat alone keeps its memory, since the others' may hold their real cards."""
        seating = record_at(Seating, job.seating, 0)
        own = job.memory + table.state.seat * seating.memory_size
        take_seats(branch.state, branch.chairs, seating, derive(key, 2), table.seat, job.memory)
        copy_bytes(own, own + _AT_DECISION * job.memory_size, seating.memory_size)

    @seldom
    def value(job: Job, table: Any) -> None:
        """Each seat plays on with its own strategy."""
        desk, seat = job.desk, table.state.seat
        dealt, branch = record_at(state_type, job.dealt, 0), record_at(table_type, job.branch, 0)
        _put_by(job, _AT_DECISION)
        for index in range(desk.options.count):
            desk.gains[index], desk.squares[index] = 0.0, 0.0
        for _ in range(max(job.deals, 1)):
            key, usual = job.rng.below(2**62), 0.0
            if job.deals:
                imagine_from(dealt, record_at(view_type, address_of(table.state), 0), key)
                job.work += IMAGINING
            for index in range(desk.options.count):
                if job.deals:
                    copy(branch.state, dealt)
                    seat_imagined(job, table, branch, key)
                else:
                    copy(branch, table)
                play_out(job, branch, desk.options.actions[index])
                _take_back(job, _AT_DECISION)
                usual = usual if index else worth(branch.state, seat)
                gain = worth(branch.state, seat) - usual
                desk.gains[index] += gain
                desk.squares[index] += gain * gain

    return value


def _loop(game: Game) -> Callable[[Job], int]:
    table_type, start_game = branching_table(game), game_starter(game)
    deal, observe, step, state_type = game.deal, game.observe, game.step, game.state
    worth, in_hand, view_type = worth_of(game), game.in_hand, game.view
    list_options, value = option_lister(game), _valuer(game)

    @kernel
    def is_reviewed(job: Job, table: Any) -> bool:
        s = table.state
        return s.low != s.high and has(table.studied, s.seat) and job.desk.kinds[s.kind].reviewed

    @seldom
    def watch(job: Job, table: Any, usual: int, move: int) -> None:
        view = record_at(view_type, address_of(table.state), 0)
        shelf, before = job.shelves[view.kind], job.work
        list_options(job.desk, view, usual)
        if job.desk.options.count > 1:
            job.work += read_terms(job.desk, view)
            value(job, table)
            keep(shelf, job.desk, view, job.trial, move)
            shelf.work += job.work - before

    @seldom
    def play_as_usual(job: Job, table: Any) -> int:
        """Returns the set of the habits that it showed."""
        s, shown = table.state, 0
        for move in range(LONGEST_HAND):
            if s.phase != DECIDING:
                return shown
            observe(s)
            chair = table.chairs[s.seat]
            action = ask(chair.slots, s, chair)
            if is_reviewed(job, table):
                job.shelves[s.kind].met += 1
                if job.habits & ~shown:
                    list_options(job.desk, record_at(view_type, address_of(s), 0), action)
                    job.work += read_terms(job.desk, s)
                    shown |= _habits_shown(job.desk, job.habits & ~shown, s.kind)
                elif job.is_focused:
                    if move == job.move:
                        watch(job, table, action, move)
                elif job.rng.random() < job.shelves[s.kind].share:
                    watch(job, table, action, move)
            step(s, action)
            job.work += 1
        raise ValueError("the hand never ends")

    @seldom
    def play_mended(job: Job, table: Any, mending: Mending) -> bool:
        """Returns whether it changed anything."""
        s, desk, changes = table.state, job.desk, 0
        for _ in range(LONGEST_HAND):
            if s.phase != DECIDING:
                return changes > 0
            observe(s)
            chair = table.chairs[s.seat]
            action = ask(chair.slots, s, chair)
            if is_reviewed(job, table) and changes < _MOST_MENDED:
                list_options(desk, record_at(view_type, address_of(s), 0), action)
                job.work += read_terms(desk, s)
                index = _remedied(desk, mending.habits, s.kind)
                if not index and has(mending.searched, s.kind) and desk.options.count > 1:
                    value(job, table)
                    index = leader_of(desk, _CAUTION)
                action, changes = desk.options.actions[index], changes + (index > 0)
            step(s, action)
            job.work += 1
        raise ValueError("the hand never ends")

    @kernel
    def deal_next(job: Job, table: Any, start: Any, number: int) -> None:
        """Each seat's dice start afresh, or one change would alter its throws in all later hands."""
        for seat in range(table.state.players if number else 0):
            table.chairs[seat].rng.state = derive(start.chairs[seat].rng.state, number)
        begin_hand(table.state)
        deal(table.state)
        job.work += DEALING

    @kernel
    def mend_stretch(job: Job, table: Any, start: Any, mending: Mending) -> float:
        """Returns what the hands were worth."""
        copy(table, start)
        _take_back(job, _AT_START)
        total = 0.0
        for number in range(job.stretch):
            if number:
                deal_next(job, table, start, number)
            mending.changed += play_mended(job, table, mending)
            total += worth(table.state, table.seat)
            table.state.hands_played += 1
            if table.state.phase == GAME_OVER:
                break
        return total

    @kernel
    def play_stretch(job: Job, table: Any, start: Any, again: Any) -> None:
        hands, shown, usual, before = job.hands, 0, 0.0, 0.0
        for number in range(job.stretch):
            deal_next(job, table, start, number)
            if not number:
                copy(start, table)
                _put_by(job, _AT_START)
            shown |= play_as_usual(job, table)
            usual += worth(table.state, table.seat)
            job.hands += in_hand(table.state, table.seat)
            table.state.hands_played += 1
            if table.state.phase == GAME_OVER:
                break
        _put_by(job, _AT_END)
        for number in range(job.mending_count):
            mending, gain = job.mendings[number], 0.0
            if mending.habits & shown or mending.searched:
                gain = mend_stretch(job, again, start, mending) - usual
            mending.gains += gain
            mending.squares += gain * gain
            mending.step_squares += (gain - before) * (gain - before)
            before = gain
        _take_back(job, _AT_END)
        job.stretches += job.hands > hands

    @kernel
    def pass_over(job: Job, table: Any) -> None:
        studied, work = table.studied, job.work
        begin_hand(table.state)
        deal(table.state)
        table.studied = 0
        play_as_usual(job, table)
        table.studied, job.work = studied, work
        table.state.hands_played += 1
        job.skip -= 1

    def review(job: Job) -> int:
        table, start, again = scratch(table_type), scratch(table_type), scratch(table_type)
        s, dealt, branch = table.state, scratch(state_type), scratch(table_type)
        job.dealt, job.branch, s.phase = address_of(dealt), address_of(branch), GAME_OVER
        job.trial -= job.stride
        while job.hands < job.most_hands and job.work < job.most_work:
            if record_at(Word, job.stop, 0).value:
                break
            if s.phase == GAME_OVER:
                job.trial += job.stride
                key = start_game(job, table, job.trial)
                job.rng.state = derive(key, 1 + MOST_SEATS + job.is_focused)
            if job.skip:
                pass_over(job, table)
            else:
                play_stretch(job, table, start, again)
        return 0

    return review


@functools.cache
def reviewer(game: Game) -> Compiled:
    return for_search(game, _loop(game), Job)
