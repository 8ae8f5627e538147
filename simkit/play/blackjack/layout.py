"""How a round of blackjack lies in a table.

The table has a row for each position and a column for each card. An entry is a move: the number of
the row that the card leads to. A negative move is one that a card alone does not settle.
"""

from typing import Annotated

import numpy as np

from simkit.cards import ACE
from simkit.chance import MOST_CARDS
from simkit.games.blackjack.counting.count import true_count
from simkit.games.blackjack.hands import NATURAL
from simkit.games.blackjack.state import Spot
from simkit.jit import Array, Bytes, Ints, Record, array, constant, field, inline, kernel, rarely

SHORTEST_ROUND, LONGEST_ROUND = 3, 128
MOST_ROUNDS = MOST_CARDS // SHORTEST_ROUND + 1

WIDTH = 16
CARD_OF = constant([0, 0, *range(2, 11), ACE])
"""By value: the card that stands for it. The table's shoes hold no others."""

ENDINGS = 64
"""The first rows. Each ends a round in its own way, and is also the start of the next round."""
BY_THE_RULES = 0
"""The ending of a round that the rules have played. Row `ENDINGS + n` passes over the last n + 1
cards of such a round."""
FINISHED = ENDINGS + LONGEST_ROUND
"""The row of a shoe that the table plays no further."""
START = FINISHED + 1
MOST_ROWS = 2**14

ESCAPE = -1
"""The table does not hold this round, so the rules must play it. Any other negative move is minus
the row of a fork: a decision that depends on the count. A fork has a column for each action."""

USUAL_STEPS = 64
"""The count is looked up for a running count this near its start, and otherwise worked out."""

Shorts = Annotated[Array, np.int16]
MOVES_LIKE = np.zeros(0, np.int16)
COUNTER_LIKE = np.zeros(0, np.int32)


class Fork(Record):
    cell: int = field("the place, in the counter's table, of the action at a count of 0")
    hole: int = field("the card that is dealt but unseen, or 0")


class Endings(Record):
    """The ways in which a round has been seen to end. Four doubled hands allow fewer than 48."""

    last: int
    nets: Ints = array(ENDINGS, "for each unit bet")
    naturals: Ints = array(ENDINGS, "1 if the player had a natural")


@kernel
def ending_of(endings: Endings, spot: Spot) -> int:
    natural = int(spot.start == NATURAL)
    for ending in range(1, endings.last + 1):
        if endings.nets[ending] == spot.net and endings.naturals[ending] == natural:
            return ending
    endings.last += 1
    endings.nets[endings.last], endings.naturals[endings.last] = spot.net, natural
    return endings.last


class Layout(Record):
    """One entry's table, and what is needed to play from it."""

    play_round: int = field("the address of that function")
    slots: int = field("the address of the strategy's slots")
    counting: int = field("the set of the kinds of decision that a counter makes")
    counter: int = field("the address of that counter's own table")
    counter_size: int
    bet: int = field("the bet, unless a counter makes it")
    moves: int = field("the address of the rows")
    forks: int = field("the address of a Fork for each row")
    rows: int
    endings: Endings = field()
    size: int = field("the cards in the shoe")
    cut: int = field("the last round starts before this place")
    depth: int = field("the table plays this many cards of a shoe")
    shoe: Bytes = array(MOST_CARDS, "the cards before the shuffle")
    by_count: bool = field("a count is kept", fixed=True)
    system: Ints = array(13, "how it is kept")
    first_count: int = field("the running count after a shuffle")
    step: int = field("what it moves by is a multiple of this")
    tags: Ints = array(WIDTH, "by card: the steps that it adds to the running count")
    counts: Bytes = array((MOST_CARDS + 1, 2 * USUAL_STEPS), "by cards seen, and steps")


@inline
def count_at(table: Layout, steps: int, seen: int) -> int:
    if rarely(not -USUAL_STEPS <= steps < USUAL_STEPS):
        return work_out_count(table, steps, seen)
    return table.counts[seen, USUAL_STEPS + steps]


@kernel
def work_out_count(table: Layout, steps: int, seen: int) -> int:
    return true_count(table.first_count + table.step * steps, table.size - seen, table.system)
