"""Who wins at showdown, over every board or over random ones, in machine code."""

import numpy as np

from simkit.cards import Cards, count, has, only
from simkit.chance import Rng
from simkit.games.shared.poker.hands import hand_value
from simkit.games.shared.poker.rules import MOST_PLAYERS
from simkit.games.shared.poker.sampling import random_cards
from simkit.jit import Array, Floats, Ints, Record, array, field, inline, scratch_ints, select
from simkit.jit.primitives import array_at

MOST_HANDS = 1326
_INTS, _FLOATS = np.zeros(0, np.int64), np.zeros(0)


class Showdowns(Record):
    players: int
    board: Cards
    unseen: Cards = field("all cards but the board and the dead ones")
    rng: Rng = field()
    sizes: Ints = array(MOST_PLAYERS, "the hands in each range; 0 for any two cards")
    ranges: Ints = array((MOST_PLAYERS, MOST_HANDS))
    weighted: int = field("the set of players whose hands are not equally likely")
    chances: Floats = array((MOST_PLAYERS, MOST_HANDS), "for them: of each hand or an earlier one")
    hands: Ints = array(MOST_PLAYERS, "the deal in hand")
    winners: Floats = array(1 << MOST_PLAYERS, "the weight of showdowns, by who shares the pot")


@inline
def _show_down(job: Showdowns, board: Cards, weight: float) -> None:
    best = winners = 0
    for player in range(job.players):
        value = hand_value(job.hands[player] | board)
        winners = select(value > best, 0, winners) | (value >= best) << player
        best = max(best, value)
    job.winners[winners] += weight


@inline
def _pick(job: Showdowns, player: int) -> int:
    """The place of a random hand in a player's range."""
    if not has(job.weighted, player):
        return job.rng.below(job.sizes[player])
    place, size, luck = 0, job.sizes[player], job.rng.random()
    while size > 1:
        half = size // 2
        place += select(job.chances[player, place + half - 1] <= luck, half, 0)
        size -= half
    return place


def sample(job: Showdowns, trials: int, tries: int) -> int:
    """Play so many showdowns, in at most so many deals. Returns how many deals it took.

    A deal in which two hands share a card is thrown in whole: to redraw just one would favour some.
    """
    to_come = 5 - count(job.board)
    for tried in range(tries):
        if not trials:
            return tried
        unseen, clash = job.unseen, 0
        for player in range(job.players):
            size = job.sizes[player]
            if size:
                hand = job.ranges[player, _pick(job, player) if size > 1 else 0]
                job.hands[player] = hand
                clash |= hand & ~unseen
                unseen &= ~hand
        if clash:
            continue
        for player in range(job.players):
            if not job.sizes[player]:
                job.hands[player] = random_cards(job.rng, unseen, 2)
                unseen ^= job.hands[player]
        _show_down(job, job.board | random_cards(job.rng, unseen, to_come), 1.0)
        trials -= 1
    return tries


def count_out(job: Showdowns, rows: int, weights: int, deals: int) -> None:
    """Play every board for some deals. Each has a row of hands, and a weight."""
    table, worth = array_at(_INTS, rows, deals * job.players), array_at(_FLOATS, weights, deals)
    cards, to_come = scratch_ints(52), 5 - count(job.board)
    for deal in range(deals):
        unseen = job.unseen
        for player in range(job.players):
            job.hands[player] = table[deal * job.players + player]
            unseen &= ~job.hands[player]
        for place, card in enumerate(unseen):
            cards[place] = only(card)
        _every_board(job, cards, count(unseen), job.board, to_come, worth[deal])


def _every_board(
    job: Showdowns, cards: Array, left: int, board: Cards, to_come: int, weight: float
) -> int:
    if to_come == 0:
        _show_down(job, board, weight)
    elif to_come == 1:
        for place in range(left):
            _show_down(job, board | cards[place], weight)
    else:
        for place in range(left):
            _every_board(job, cards, place, board | cards[place], to_come - 1, weight)
    return 0
