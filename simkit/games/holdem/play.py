"""The deal of hold'em, and its chart of starting hands."""

from simkit.cards import ACE, ALL_CARDS, Cards, count, first, last, rank_of, suit_of
from simkit.chance import draw_set
from simkit.engine import EVERYONE, Axis, Place, rule
from simkit.errors import InputError
from simkit.games.shared.circle import next_left
from simkit.games.shared.poker.betting import (
    offer_bet,
    start_hand,
    start_round,
    start_with_blinds,
    take_bet,
)
from simkit.games.shared.poker.measures import RANKS
from simkit.games.shared.poker.narration import say_board, say_hands
from simkit.games.shared.poker.position import reach
from simkit.games.shared.poker.pots import settle
from simkit.games.shared.poker.rules import LIMIT, BlindRules, Limit
from simkit.games.shared.poker.table import (
    Table,
    TableView,
    deal_round,
    hidden_places,
    imagine_hands,
)
from simkit.games.shared.position import read_cards, read_facts, refuse_overlap
from simkit.jit import copy, field, kernel, seldom

PREFLOP, FLOP, TURN, RIVER = range(4)
STREETS = ("Before the flop", "Flop", "Turn", "River")
CHART = Axis("Higher card if suited", RANKS), Axis("Higher card if offsuit", RANKS)


class Rules(BlindRules):
    limit: Limit = rule("none", LIMIT)


class View(TableView):
    rules: Rules = field()
    board: Cards = field("the common cards so far")


class State(View, Table):
    pass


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


@kernel
def chart_cell(hand: Cards) -> tuple[int, int]:
    """A starting hand's row and column: pairs on the diagonal, and suited hands above it."""
    a, b = ACE - rank_of(first(hand)), ACE - rank_of(last(hand))
    if suit_of(first(hand)) == suit_of(last(hand)):
        return min(a, b), max(a, b)
    return max(a, b), min(a, b)


@kernel
def start_of(s: State, seat: int) -> tuple[int, int]:
    return chart_cell(s.starts[seat])


@kernel
def imagine(s: State) -> None:
    imagine_hands(s, ALL_CARDS & ~s.hand & ~s.board, 2, 2)


def set_up(s: State, hand: str, given: dict[str, str]) -> None:
    """`--hand` is your two cards. `--given` takes:

    - `board`: the common cards so far; all check or call from the last action up to them
    - `actions`: those of all seats so far, in order, as fold,raise,6,call
    """
    facts = read_facts(given, ["actions", "board"])
    mine, board = read_cards(hand, ALL_CARDS, 2), board_of(facts["board"])
    refuse_overlap(mine, board, "on the board")
    reach(s, "holdem", facts["actions"], lambda s: count(s.board) < count(board))
    if count(s.board) > count(board):
        street = STREETS[s.street].lower()
        raise InputError(f"These actions reach the {street}, so give {count(s.board)} board cards.")
    s.hands[s.seat], s.board = mine, board


def board_of(text: str) -> Cards:
    board = read_cards(text, ALL_CARDS)
    if count(board) not in (0, 3, 4, 5):
        raise InputError(f"The board must be 3, 4 or 5 cards, not {count(board)}.")
    return board


def places(s: State) -> list[Place]:
    return [Place("the board", s.board, EVERYONE), *hidden_places(s)]
