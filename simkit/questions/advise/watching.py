"""The compiled loop of advice: it plays imagined deals, and writes down how each option came out."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from simkit.cards import count, has
from simkit.chance import derive
from simkit.engine._access import extended
from simkit.engine.advice import Chance
from simkit.engine.game import Game, every_seat
from simkit.engine.measures import WHOLE_WIN, Notes
from simkit.engine.state import GAME_OVER
from simkit.jit import Compiled, Record, clear, field, inline, kernel, scratch, seldom
from simkit.jit.primitives import address_of, array_at, record_at
from simkit.play.driver import for_search
from simkit.play.job import Word
from simkit.search.playouts import Candidates, Policy, sampler, scratch_table

_FLOATS = np.zeros(0)
Counting = Callable[[Any, int, int], None]
"""A kernel of a table whose hand is over, the seat advised, and the address of its row of counts."""


class Deals(Record):
    """A run of imagined deals, and where to write what each option came to in each of them."""

    key: int = field()
    first: int
    count: int
    worths: int = field("the address of a float for each deal and option")
    counts: int = field("the address of a row of whole numbers for each deal and option")
    notes: int = field("the address of the `Notes` that the game's `record` may add to")


@functools.cache
def player(
    game: Game, room: int, chances: tuple[Chance, ...], counters: tuple[str, ...]
) -> tuple[Callable[..., None], Compiled]:
    """A row of counts has, for each chance, whether it arose and whether it happened; then `counters`."""
    counting: Counting = _count_nothing
    for place, chance in enumerate(chances):
        counting = _with_chance(counting, chance, 2 * place)
    if counters:
        counting = _with_tally(counting, game, counters, 2 * len(chances))
    row_size = Word._size * (2 * len(chances) + len(counters))

    @seldom
    def watch(table: Any, seat: int, index: int) -> None:
        counting(table, seat, table.counts + index * row_size)

    sample, address = sampler(game, watch), (int, field())
    more = {"counts": address, "notes": address, "tally": (game.tally, field())}
    table_type = extended([scratch_table(game, room)], more)

    def play(view: Any, policy: Policy, options: Candidates, deals: Deals) -> None:
        table = scratch(table_type)
        table.notes = deals.notes
        worths = array_at(_FLOATS, deals.worths, deals.count * options.count)
        for deal in range(deals.count):
            table.counts = deals.counts + deal * options.count * row_size
            sample(table, view, policy, options, derive(deals.key, deals.first + deal))
            for index in range(options.count):
                worths[deal * options.count + index] = options.worths[index]

    return play, for_search(game, play, game.view, Policy, Candidates, Deals)


@inline
def _count_nothing(table: Any, seat: int, row: int) -> None:
    pass


def _with_chance(before: Counting, chance: Chance, column: int) -> Counting:
    among, happened = chance.among or every_seat, chance.happened

    @kernel
    def count_chance(table: Any, seat: int, row: int) -> None:
        before(table, seat, row)
        if among(table.state, seat):
            record_at(Word, row, column).value = 1
            record_at(Word, row, column + 1).value = 1 if happened(table.state, seat) else 0

    return count_chance


def _with_tally(before: Counting, game: Game, counters: Sequence[str], column: int) -> Counting:
    """The hand is tallied as a run would tally it, with only this seat under study."""
    record, in_hand = game.record, game.in_hand
    words = tuple(list(game.tally._fields).index(name) for name in counters)

    @kernel
    def count_tally(table: Any, seat: int, row: int) -> None:
        before(table, seat, row)
        s, t = table.state, table.tally
        clear(t)
        record_at(Notes, table.notes, 0).count = 0
        t.notes, t.hands = table.notes, 1
        if in_hand(s, seat):
            t.seat_hands, t.score = 1, s.scores[seat]
            record(s, seat, t)
        if s.phase == GAME_OVER:
            t.games, t.seat_games, t.unfinished = 1, 1, s.unfinished
            if has(s.winners, seat):
                t.wins = WHOLE_WIN * s.players // (s.sides * count(s.winners))
        for place, word in enumerate(words):
            record_at(Word, row, column + place).value = record_at(Word, address_of(t), word).value

    return count_tally
