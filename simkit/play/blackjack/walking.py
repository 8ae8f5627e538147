"""Walking several shoes through a table at once, with one look-up for each card.

The shoes' look-ups do not wait for one another, and only a fork or an escape causes a branch.
"""

from collections.abc import Sequence

from simkit.chance import MOST_CARDS, Pack, derive, shuffle, shuffle_to
from simkit.games.blackjack.state import State
from simkit.jit import Ints, Record, array, clear, copy, field, rarely, scratch_ints, seldom
from simkit.jit.marks import unchecked, vectorised
from simkit.jit.primitives import array_at, call, record_at
from simkit.play.blackjack.layout import (
    BY_THE_RULES,
    COUNTER_LIKE,
    ENDINGS,
    ESCAPE,
    FINISHED,
    MOVES_LIKE,
    START,
    WIDTH,
    Endings,
    Fork,
    Layout,
    Shorts,
    count_at,
    ending_of,
)
from simkit.play.blackjack.rounds import PLAYED, Script

LANES = 6
"""With more, their rows no longer stay in the processor's registers."""
STRETCH = 64
PLACES = MOST_CARDS + STRETCH


class Lane(Record):
    """One of the shoes in play."""

    pack: Pack = field()
    trail: Shorts = array(PLACES, "by place: the row that its card led to")
    ruled: Shorts = array(PLACES, "by its first place: the ending of a round that the rules played")
    running: Ints = array(PLACES, "by cards dealt: the sum of their tags, a hole card included")


class Walk(Record):
    state: State = field("for the rounds that the rules play")
    script: Script = field()
    endings: Endings = field("the table's, and those that the rules have added")
    failed: bool = field("the strategy failed in a round that the rules played")
    lanes: Sequence[Lane] = array(LANES)


@seldom
def walk_shoes(table: Layout, walk: Walk, seed: int, first_trial: int) -> None:
    """Shuffle the shoes of the next trials as the driver would, and fill in their trails."""
    for number in range(LANES):
        pack = walk.lanes[number].pack
        pack.key, pack.shuffles = derive(derive(seed, first_trial + number), 0), 0
    for number in range(LANES):
        _shuffle(table, walk.lanes[number])
    moves = array_at(MOVES_LIKE, table.moves, table.rows * WIDTH)
    rows = scratch_ints(LANES)
    for number in range(LANES):
        rows[number] = START
    for place in range(table.depth):
        for number in range(LANES):
            lane = walk.lanes[number]
            row = int(moves[WIDTH * rows[number] + lane.pack.cards[place]])
            if rarely(row < 0):
                row = _settle(table, walk, lane, row, place + 1)
            rows[number] = lane.trail[place] = row


@seldom
def _shuffle(table: Layout, lane: Lane) -> None:
    shuffle(lane.pack, table.shoe[: table.size])
    shuffle_to(lane.pack, table.depth)
    if table.by_count:
        running = 0
        for place in range(table.depth):
            running += table.tags[lane.pack.cards[place]]
            lane.running[place + 1] = running


@seldom
def _settle(table: Layout, walk: Walk, lane: Lane, move: int, dealt: int) -> int:
    """The row that a fork or an escape leads to."""
    moves = array_at(MOVES_LIKE, table.moves, table.rows * WIDTH)
    counter = array_at(COUNTER_LIKE, table.counter, table.counter_size)
    while move < ESCAPE:
        fork = record_at(Fork, table.forks, -move)
        count = count_at(
            table, lane.running[dealt] - table.tags[fork.hole], dealt - (fork.hole != 0)
        )
        move = moves[WIDTH * -move + counter[fork.cell + count]]
    if move != ESCAPE:
        return move
    begun = dealt - 1
    while begun and lane.trail[begun - 1] >= ENDINGS:
        begun -= 1
    if begun >= table.cut:
        return FINISHED
    lane.ruled[begun] = by_the_rules(table, walk, lane, begun)
    if walk.failed or walk.state.round_start != begun:  # a dry shoe has moved the cards
        return FINISHED
    more = walk.state.pack.dealt - dealt
    return ENDINGS + more - 1 if more else BY_THE_RULES


@seldom
def by_the_rules(table: Layout, walk: Walk, lane: Lane, begun: int) -> int:
    """The ending of the round that starts at a place in a lane's shoe."""
    s = walk.state
    copy(s.pack, lane.pack)
    s.pack.dealt = begun
    clear(s.seen)
    walk.script.running = table.first_count + table.step * lane.running[begun]
    if walk.failed or call(table.play_round, s, table, walk.script) != PLAYED:
        walk.failed = True
        return BY_THE_RULES
    return ending_of(walk.endings, s.spots[0])


@unchecked  # the last bit is the sign
@vectorised
def last_cards(lane: Lane, first: int) -> int:
    """A bit for each place in a stretch of the shoe, set where a round ends."""
    found = 0
    for step in range(STRETCH):
        found |= (lane.trail[first + step] < ENDINGS) << step
    return found
