"""Collecting positions: play games, and at a decision play other actions out with the same luck.

The true hidden cards are a fair sample of those that the seat cannot see, so nothing is imagined,
and any game will do. Only the seat's view goes into the terms.
"""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from simkit.cards import has
from simkit.chance import Rng, derive
from simkit.engine.decision import MOST_KINDS
from simkit.engine.game import Game
from simkit.engine.state import DECIDING, GAME_OVER, MOST_SEATS, BaseView, begin_hand
from simkit.errors import InputError, StrategyError
from simkit.jit import (
    FAILED,
    Compiled,
    CompileError,
    Record,
    array,
    compiled,
    copy,
    kernel,
    scratch,
    seldom,
)
from simkit.jit import field as described
from simkit.jit.primitives import address_of, array_at, call, copy_bytes, record_at
from simkit.learned.net import Desk, Net, doubts, weigh
from simkit.learned.playing import Mind, ask, require_compiled
from simkit.learned.weights import Numbers
from simkit.play.blame import uncompiled
from simkit.play.branching import DEALING, LONGEST_HAND, Games, branching_table, game_starter
from simkit.play.driver import guarded
from simkit.play.job import Chair, Seating, Word
from simkit.questions.learn.vocabulary import narrowing
from simkit.runs.plan import Plan
from simkit.runs.runner import Span
from simkit.search.playouts import worth_of

SHORTS = np.zeros(0, np.int16)
_ROOM = 2**19
"""Rows for each kind of decision in one chunk, which is planned to need far fewer."""
_RAREST = 0.04
"""The least chance that an action is tried, however bad it looks."""
_MOST_TRIED = 5
_FOR_THE_CARD = 0.25
"""Of that chance, for an action that the net never weighs in play."""
_NAMED_EVERY = 17
"""Rows. An action's name can change as a hand goes on, so the first view of it is not enough."""
_KEEPING = 6
"""The work of keeping a row, where a decision is 1."""


class Row(Record):
    """An action that was tried. The first of a position is the one that the game went on with."""

    action: int
    worth: float
    seat: int
    first: bool


class Shelf(Record):
    """Where the rows of one kind of decision go."""

    rows: int
    terms: int
    count: int
    settled: int = described("the rows of the hands that are over")
    met: int = described("the decisions that offered a choice")
    weighed: int = described("those that the net decides in play")
    options: int = described("the actions that it weighs in them")
    sensible: int = described("the address of the function for the actions to keep, or 0 for all")
    thinking: int = described("the work that a learner adds to such a decision")
    share: float = described("of those, to keep")
    views: int = described("the address of a view for each action, which can name it")
    named: int = described("the set of actions that have such a view")


class Job(Games):
    first: int
    last: int
    consider: int = described("the address of `_consider`")
    mind: int
    view_size: int
    wander: float
    reach: float
    guesses: bool
    follows: bool
    by_start: bool
    hands: int
    work: int
    plain_work: int = described("that of the games alone")
    rng: Rng = described()
    shelves: Sequence[Shelf] = array(MOST_KINDS)


@dataclass(frozen=True)
class Orders:
    """How to collect. Called with a plan, it is the work that a thread or a worker takes."""

    shares: dict[int, float]
    """By kind of decision: how many of its positions to keep."""
    thinking: dict[int, int]
    """By kind of decision: the work that the learner's net adds to it."""
    reach: float = 0.0
    """An action that the net puts this far behind the best is tried half of the time."""
    guesses: bool = False
    """Keep every action at the worth that the net gives it, and play none out."""
    wander: float = 0.0
    """The chance of going on with any action at all."""
    by_start: bool = False
    """The start plays the actions out in the learner's place, which is quicker."""

    def __call__(self, plan: Plan, span: Span, stop: Word | None) -> "Haul":
        """The plan's first entry has the learner. A second has whoever plays in its place."""
        lineup, game, job, stop = plan.lineups[-1], plan.game, Job(), stop or Word()
        for player in lineup.entry.players:
            require_compiled(player)
        table = next(iter(plan.entries[0].players[0].choices.values())).table
        mind = int(table[1]) if self.shares and table is not None else 0
        memory = np.zeros(2 * MOST_SEATS * lineup.seating.memory_size + 1, np.uint8)
        job.seed, job.first, job.last = plan.seed, *(plan.first_trial + end for end in span[:2])
        job.seating, job.new_state = lineup.seating._address, lineup.new_state._address
        job.stop, job.mind = stop._address, mind
        job.consider = _compiled(_consider, BaseView, Chair, Job).address
        job.memory, job.view_size = memory.ctypes.data, game.view._size
        job.wander, job.reach, job.guesses = self.wander, self.reach, self.guesses
        job.follows, job.by_start = len(plan.entries) > 1, self.by_start
        for kind, work in self.thinking.items():
            job.shelves[kind].thinking = work
        room = {}
        for kind, share in self.shares.items():
            width, shelf = Mind._at(job.mind).nets[kind].count, job.shelves[kind]
            rows, terms = np.empty(_ROOM, Row._dtype), np.empty((_ROOM, width), np.int16)
            views = np.zeros((64, game.view._size), np.uint8)
            shelf.rows, shelf.terms, shelf.views = (a.ctypes.data for a in (rows, terms, views))
            if sensible := narrowing(game, "sensible"):
                shelf.sensible = _compiled(sensible.function, game.view).address
            shelf.share, room[kind] = share, (rows, terms, views)
        if collector(game)(job) == FAILED:
            raise StrategyError(
                f"A strategy, or the rules of {game.name}, failed in a position that learning"
                " reached, or a hand never ended. To find the line, play the strategies with"
                " --against random, or run `simkit check` on the game."
            )
        found = {kind: _taken(game, kind, job.shelves[kind], *room[kind]) for kind in room}
        return Haul(span[1] - span[0], job.hands, job.work, job.plain_work, found)


@dataclass
class Positions:
    """Those of one kind of decision. Each has a row for every action that was tried."""

    terms: Numbers
    actions: Numbers
    worths: Numbers
    firsts: Numbers
    """By row: whether a position starts with it."""
    met: int
    weighed: int = 0
    options: int = 0
    """These three counts are as a `Shelf` has them."""
    names: list[tuple[int, str]] = field(default_factory=list)
    """Some actions, with what they were called in some positions."""

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        arrays = zip(*((p.terms, p.actions, p.worths, p.firsts) for p in parts), strict=True)
        terms, actions, worths, firsts = map(np.concatenate, arrays)
        names = [name for part in parts for name in part.names]
        counts = zip(*((part.met, part.weighed, part.options) for part in parts), strict=True)
        met, weighed, options = map(sum, counts)
        return cls(terms, actions, worths, firsts, met, weighed, options, names)

    @property
    def starts(self) -> Numbers:
        """Each position's first row, and then the number of rows."""
        return np.append(np.flatnonzero(self.firsts), len(self.firsts))


@dataclass
class Haul:
    games: int
    hands: int
    work: int
    plain_work: int
    positions: dict[int, Positions]

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        counts = ((part.games, part.hands, part.work, part.plain_work) for part in parts)
        games, hands, work, plain_work = map(sum, zip(*counts, strict=True))
        found = {
            kind: Positions.joined([part.positions.pop(kind) for part in parts])
            for kind in list(parts[0].positions)
        }
        return cls(games, hands, work, plain_work, found)


def _taken(game: Game, kind: int, shelf: Shelf, rows: Any, terms: Any, views: Any) -> Positions:
    rows, decision = rows[: shelf.settled], game.decision(kind)
    view_class = decision.view_class(game.view)
    named = [action for action in range(63) if shelf.named >> action & 1]
    return Positions(
        terms[: shelf.settled].copy(),
        rows["action"].clip(-(2**31), 2**31 - 1).astype(np.int32),
        rows["worth"].astype(np.float32),
        rows["first"].copy(),
        shelf.met,
        shelf.weighed,
        shelf.options,
        [(action, decision.advised(view_class(views[action]), action)) for action in named],
    )


@kernel
def _keep(job: Job, net: Net, view: BaseView, desk: Desk, place: int, first: bool) -> None:
    shelf, action = job.shelves[view.kind], desk.options[place]
    row = record_at(Row, shelf.rows, shelf.count)
    row.action, row.worth, row.seat, row.first = action, desk.worths[place], view.seat, first
    call(net.option, view, action, desk.options[0], desk.terms)
    kept = array_at(SHORTS, shelf.terms + 2 * net.count * shelf.count, net.count)
    for term in range(net.count):
        kept[term] = min(max(desk.terms.at[term], -(2**15)), 2**15 - 1)
    shelf.count += 1
    job.work += _KEEPING + net.count // 4
    is_due = not has(shelf.named, action) or shelf.count % _NAMED_EVERY == 0
    if job.guesses and view.legal and is_due:
        shelf.named |= 1 << action
        copy_bytes(shelf.views + action * job.view_size, address_of(view), job.view_size)


def _consider(view: BaseView, chair: Chair, job: Job) -> int:
    """The learner's action. If the position is kept, its rows are added to the shelf."""
    mind, desk = record_at(Mind, job.mind, 0), scratch(Desk)
    net, shelf = mind.nets[view.kind], job.shelves[view.kind]
    usual = ask(mind.slots, view, chair)
    offered = call(shelf.sensible, view) if shelf.sensible else view.legal
    if view.legal and (not has(offered, usual) or offered == 1 << usual):
        return usual
    weigh(net, view, usual, offered, desk)
    in_play, options, taken = doubts(net, view, usual), 1, 0
    for place in range(1, desk.count):
        if not view.legal or has(in_play, desk.options[place]):
            options += 1
            taken = place if desk.worths[place] > desk.worths[taken] else taken
    best = desk.worths[taken]
    if job.rng.random() < job.wander:
        taken = job.rng.below(desk.count)
    shelf.met += 1
    shelf.weighed += options > 1
    shelf.options += options if options > 1 else 0
    if job.rng.random() < shelf.share and shelf.count + desk.count <= _ROOM:
        kept = False
        for place in range(desk.count):
            behind = max(best - desk.worths[place], 0.0) / max(job.reach, 1e-9)
            chance = max(1 / (1 + behind * behind), _RAREST) * min(1.0, _MOST_TRIED / desk.count)
            if place and view.legal and not has(in_play, desk.options[place]):
                chance *= _FOR_THE_CARD
            if place != taken and (job.guesses or job.rng.random() < chance):
                if not kept:
                    _keep(job, net, view, desk, taken, True)
                _keep(job, net, view, desk, place, False)
                kept = True
    return desk.options[taken]


_compiled: Callable[..., Compiled] = functools.cache(compiled)


def _loop(game: Game) -> Callable[[Job], int]:
    deal, observe, step, worth = game.deal, game.observe, game.step, worth_of(game)
    table_type, start_game = branching_table(game), game_starter(game)

    @seldom
    def play(job: Job, table: Any, action: int, to_the_end: bool) -> None:
        """Take an action, and go on to the end of the hand or to the learner's next decision."""
        s = table.state
        for _ in range(LONGEST_HAND):
            if action != FAILED:
                step(s, action)
                job.work += 1
                if s.phase == DECIDING and s.low != s.high and has(table.studied, s.seat):
                    job.work += job.shelves[s.kind].thinking
            if s.phase != DECIDING:
                return
            observe(s)
            if not to_the_end and s.low != s.high and has(table.studied, s.seat):
                if job.shelves[s.kind].rows:
                    return
            chair = table.chairs[s.seat]
            action = ask(chair.slots, s, chair)
        raise ValueError("the hand never ends")

    @kernel
    def try_others(job: Job, table: Any, branch: Any, first: int) -> None:
        shelf = job.shelves[table.state.kind]
        size = table.state.players * record_at(Seating, job.seating, 0).memory_size
        copy_bytes(job.memory + size, job.memory, size)
        for number in range(first if job.by_start else first + 1, shelf.count):
            row = record_at(Row, shelf.rows, number)
            copy(branch, table)
            for seat in range(table.state.players if job.by_start else 0):
                if has(table.studied, seat):
                    branch.chairs[seat].slots = record_at(Mind, job.mind, 0).slots
                    branch.studied &= ~(1 << seat)
            play(job, branch, row.action, True)
            row.worth = worth(branch.state, row.seat)
            copy_bytes(job.memory, job.memory + size, size)

    @kernel
    def play_hand(job: Job, table: Any, branch: Any) -> None:
        s, action = table.state, FAILED
        begin_hand(s)
        deal(s)
        for turn in range(LONGEST_HAND + 1):
            if turn == LONGEST_HAND:
                raise ValueError("the hand never ends")
            before = job.work
            play(job, table, action, False)
            job.plain_work += job.work - before
            if s.phase != DECIDING:
                break
            chair, first = table.chairs[s.seat], job.shelves[s.kind].count
            action = call(job.consider, s, chair, job)
            if action == FAILED:
                raise ValueError("the start failed")
            if job.follows:
                action = ask(chair.slots, s, chair)
            if not job.guesses:
                try_others(job, table, branch, first)
        for kind in range(MOST_KINDS):
            shelf = job.shelves[kind]
            for number in range(shelf.settled, shelf.count):
                row = record_at(Row, shelf.rows, number)
                if row.first and not (job.guesses or job.by_start):
                    row.worth = worth(s, row.seat)
            shelf.settled = shelf.count
        s.hands_played += 1
        job.hands += 1
        job.work += DEALING
        job.plain_work += DEALING

    def collect(job: Job) -> int:
        table, branch = scratch(table_type), scratch(table_type)
        for trial in range(job.first, job.last):
            job.rng.state = derive(start_game(job, table, trial), 1 + MOST_SEATS)
            while True:
                if record_at(Word, job.stop, 0).value:
                    return 0
                play_hand(job, table, branch)
                if table.state.phase == GAME_OVER:
                    break
        return 0

    return collect


@functools.cache
def collector(game: Game) -> Compiled:
    try:
        return compiled(guarded(game, _loop(game)), Job, allocates=bool(game.referee))
    except CompileError as error:
        raise InputError(uncompiled(error, f"{game.name} cannot be learned")) from None
