"""A position as the solver sees it, and its moves.

It keeps which cards are showing but not which twin each is built on, since that can always be
changed. So a move is only a card and a direction, and moving part of a run is no move at all.
"""

from simkit.cards import NO_CARD, count, has, only
from simkit.chance import Rng, draw
from simkit.games.solitaire.rules import UNLIMITED
from simkit.games.solitaire.solver.slots import (
    ACES,
    KINGS,
    SLOT_OF,
    Slots,
    children,
    slots_of,
    twins,
    with_room,
)
from simkit.games.solitaire.state import COLUMNS, STOCK_CARDS, State, View
from simkit.jit import Bytes, Ints, Record, array, field, kernel, seldom

RISES = 64
"""A move is a slot, plus this if the card goes up; or else TURNS."""
TURNS = 2 * RISES
NO_MOVE = -1


class Board(Record):
    """What does not change during a search: the rules it plays by, and the cards as dealt."""

    draw: int
    passes: int
    must_play: bool
    burn: bool
    force_aces: bool
    worry_back: bool
    open_stock: bool = field("any stock card can be played at any time, whatever its place")
    stepwise: bool = field("turning is a move of its own, and not a jump to the card wanted")
    prunes: bool = field("moves that are never better than others are left out")
    wanders: bool = field("half the time, the move to try next is picked at random")
    rng: Rng = field()
    floor: Slots = field("the cards that were dealt to the table itself")
    under: Ints = array(52, "by slot, for the cards dealt to columns: the card beneath, as a set")
    depth: Bytes = array(52, "and how many are beneath")


class Position(Record):
    showing: Slots
    heads: Slots = field("the cards showing that lie where they were dealt, but for kings in gaps")
    home: Slots
    stock: Slots = field("the waste too")
    talon: Bytes = array(STOCK_CARDS)
    size: int = field("of the talon")
    cursor: int = field("the size of the waste")
    pass_number: int
    support: int = field("the card just moved, if that was only to let another move; or NO_CARD")
    lands: Slots = field("the cards that the support lets down")
    rises: Slots = field("and the one that it lets up")
    chained: bool = field("the next move must be one of those")
    # The search's own notes.
    ups: Slots = field("the moves that are yet to be tried")
    downs: Slots
    turns: bool
    useful: Slots = field("the stock cards that lead to uncovering a card")
    tried: int = field("the latest move")
    entered: int = field("the count of positions when the search came here")


@kernel
def use_rules(board: Board, view: View) -> None:
    rules = view.rules
    board.draw, board.passes, board.must_play = rules.draw, rules.passes, rules.must_play
    board.force_aces, board.worry_back = rules.force_aces, rules.worry_back
    board.burn = rules.burn and rules.passes != 1
    board.open_stock = rules.draw == 1 and rules.passes == UNLIMITED and not rules.must_play
    board.stepwise = (board.burn or rules.must_play) and not board.open_stock
    board.prunes, board.wanders = True, False


@kernel
def relax(board: Board) -> None:
    """Rules under which every deal is won that is won under any others."""
    board.draw, board.passes = 1, UNLIMITED
    board.must_play = board.burn = board.force_aces = board.stepwise = False
    board.open_stock = board.worry_back = board.prunes = True


@seldom
def read_table(board: Board, p: Position, s: State) -> None:
    """Look at every card of a game. This uses up its pack."""
    board.floor = 0
    for column in range(COLUMNS):
        under, hidden = 0, s.face_down[column]
        for depth in range(hidden + (s.run_sizes[column] > 0)):
            slot = SLOT_OF[s.buried[column, depth] if depth < hidden else s.runs[column, 0]]
            board.under[slot], board.depth[slot] = under, depth
            board.floor |= (depth == 0) << slot
            under = only(slot)
    p.showing, p.home, p.stock = slots_of(s.showing), slots_of(s.home), 0
    p.heads = slots_of(s.heads) & ~(board.floor & KINGS)
    p.size, p.cursor, p.pass_number = s.waste_size + s.stock_size, s.waste_size, s.pass_number
    for place in range(p.size):
        p.talon[place] = SLOT_OF[draw(s.pack) if s.talon[place] == NO_CARD else s.talon[place]]
        p.stock |= only(p.talon[place])
    p.support = NO_CARD


@kernel
def room_in(p: Position) -> Slots:
    return with_room(p.showing, p.showing & ~p.heads)


@kernel
def has_gap(p: Position) -> bool:
    return count(p.heads | p.showing & KINGS) < COLUMNS


@kernel
def waste_card(p: Position) -> Slots:
    return only(p.talon[p.cursor - 1]) if p.cursor else 0


@kernel
def has_next_pass(board: Board, p: Position) -> bool:
    return board.passes == UNLIMITED or p.pass_number < board.passes


@kernel
def in_step(board: Board, p: Position) -> bool:
    """With unlimited passes: whether turning on brings the very cards that a new pass would."""
    whole_turns = p.cursor % 3 == 0 or p.cursor == p.size
    return whole_turns and not (board.force_aces and p.stock & ACES)


@kernel
def within_reach(board: Board, p: Position, stops: Slots) -> Slots:
    """The stock cards that turning brings to the top, as far as the first of `stops`."""
    if board.open_stock:
        return p.stock
    found = waste_card(p)
    if board.stepwise:
        return found
    place = p.cursor
    while place < p.size and not found & stops:
        place = min(place + board.draw, p.size)
        found |= only(p.talon[place - 1])
    place = 0 if has_next_pass(board, p) else p.size
    while place < p.size and not found & stops:
        place = min(place + board.draw, p.size)
        found |= only(p.talon[place - 1])
    return found


@kernel
def make_move(board: Board, p: Position, move: int) -> None:
    p.support = NO_CARD
    if move == TURNS:
        _turn(board, p)
        return
    slot = move & RISES - 1
    card = only(slot)
    if board.prunes and move < RISES:
        _note_support(board, p, slot)
    if card & p.stock:
        _take_from_stock(board, p, slot)
    elif card & p.heads:
        p.showing |= board.under[slot]
        p.heads ^= card | board.under[slot] & ~(board.floor & KINGS)
    if move & RISES:
        p.home, p.showing = p.home | card, p.showing & ~card
    else:
        p.home, p.showing = p.home & ~card, p.showing | card


@kernel
def _note_support(board: Board, p: Position, slot: int) -> None:
    """Some moves down are of no use in themselves, and can wait for the move that needs them."""
    if has(p.heads & board.floor, slot):
        p.support, p.lands, p.rises, p.chained = slot, KINGS, 0, True
    elif has(p.home, slot) or board.open_stock and has(p.stock, slot):
        new_room = only(slot) & ~room_in(p)
        p.support, p.lands, p.rises = slot, children(new_room), twins(new_room)
        p.chained = has(p.stock, slot)


@kernel
def _take_from_stock(board: Board, p: Position, slot: int) -> None:
    p.stock ^= only(slot)
    if board.open_stock:
        return
    while waste_card(p) != only(slot):
        _turn(board, p)
    p.size -= 1
    p.cursor -= 1
    for place in range(p.cursor, p.size):
        p.talon[place] = p.talon[place + 1]


@kernel
def _turn(board: Board, p: Position) -> None:
    if p.cursor == p.size:
        p.cursor = 0
        p.pass_number += board.passes != UNLIMITED
        if board.burn:
            _burn(p)
    p.cursor = min(p.cursor + board.draw, p.size)


@seldom
def _burn(p: Position) -> None:
    burnt = p.talon[0]
    for place in range(1, p.size):
        p.talon[place - 1] = p.talon[place]
    p.talon[p.size - 1] = burnt
