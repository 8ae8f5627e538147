"""A hand of hold'em, from the blinds to the showdown."""

from simkit.cards import count
from simkit.chance import draw_set
from simkit.engine import EVERYONE, Place
from simkit.games.holdem.state import FLOP, RIVER, STREETS, TURN, State
from simkit.games.shared.circle import next_left
from simkit.games.shared.poker.betting import (
    offer_bet,
    start_hand,
    start_round,
    start_with_blinds,
    take_bet,
)
from simkit.games.shared.poker.narration import say_board, say_hands
from simkit.games.shared.poker.pots import settle
from simkit.games.shared.poker.table import (
    deal_round,
    hidden_places,
)
from simkit.jit import copy, kernel, seldom


@kernel
def deal(s: State) -> None:
    start_hand(s, s.rules.big_blind)
    s.board = 0
    start_with_blinds(s, s.rules)
    deal_round(s, 2)
    copy(s.starts, s.hands)
    say_hands(s)
    _go_on(s)


@kernel
def step(s: State, action: int) -> None:
    if take_bet(s, action):
        _go_on(s)


@seldom
def _go_on(s: State) -> None:
    while not offer_bet(s):
        if count(s.live) == 1 or s.street == RIVER:
            settle(s, s.board)
            return
        s.street += 1
        turned = draw_set(s.pack, 3 if s.street == FLOP else 1)
        s.board |= turned
        say_board(s, STREETS[s.street], s.board, turned)
        start_round(s, next_left(s.live, s.dealer), s.street >= TURN)


def places(s: State) -> list[Place]:
    return [Place("the board", s.board, EVERYONE), *hidden_places(s)]
