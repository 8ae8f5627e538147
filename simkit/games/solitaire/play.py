"""The play of solitaire: dealing, moving cards and turning the stock."""

from simkit.cards import (
    ALL_CARDS,
    NO_CARD,
    PACK,
    Card,
    count,
    first,
    has,
    only,
    suit_of,
)
from simkit.chance import draw, shuffle
from simkit.engine import NOBODY, end_game, offer
from simkit.games.solitaire.moves import (
    ACES,
    CHILDREN,
    KINGS,
    NEXT_IN_SUIT,
    PLAY,
    TURN,
    UP,
    Move,
    can_turn,
    card_moved,
    destination,
    foundation_tops,
    height_of,
    moves_down,
    moves_up,
    waste_card,
)
from simkit.games.solitaire.narration import (
    say_end,
    say_layout,
    say_move,
    say_new_pass,
    say_turn,
    say_uncovered,
)
from simkit.games.solitaire.state import COLUMNS, STOCK_CARDS, State
from simkit.jit import inline, kernel, seldom
from simkit.jit.primitives import address_of, copy_bytes

_TALON = State._fields["talon"].offset


@seldom
def deal(s: State) -> None:
    shuffle(s.pack, PACK)
    lay_out(s)


@kernel
def lay_out(s: State) -> None:
    clear_table(s)
    for row in range(COLUMNS):
        s.face_down[row] = row
        build(s, row, draw(s.pack))
        for column in range(row + 1, COLUMNS):
            s.buried[column, row] = draw(s.pack)
    s.stock_size = STOCK_CARDS
    say_layout(s)
    settle(s)


@kernel
def clear_table(s: State) -> None:
    s.unseen, s.next_up, s.waste, s.pass_number = ALL_CARDS, ACES, NO_CARD, 1
    for column in range(COLUMNS):
        s.takes[column] = KINGS
    for place in range(STOCK_CARDS):
        s.talon[place] = NO_CARD


@kernel
def step(s: State, action: Move) -> None:
    if action != TURN:
        _move(s, card_moved(s, action), destination(action))
        settle(s)
    elif not can_turn(s):
        _finish(s)
    else:
        _turn(s)
        if _forced_aces(s):
            settle(s)
        else:
            _offer(s)


@seldom
def settle(s: State) -> None:
    """Send up the aces that must go, and find the moves that do not involve the waste."""
    while _forced_aces(s) and s.moves < s.rules.max_moves:
        _move(s, first(_forced_aces(s)), UP)
    if s.home == ALL_CARDS or s.moves >= s.rules.max_moves:
        s.unfinished = s.home != ALL_CARDS
        _finish(s)
        return
    s.fits = 0
    for column in range(COLUMNS):
        s.fits |= s.takes[column]
    settled_kings = KINGS & ~s.covering
    s.column_up = moves_up(s, s.ends)
    s.whole_runs = moves_down(s, s.heads & ~settled_kings)
    s.part_runs = moves_down(s, s.showing & ~s.heads | s.heads & settled_kings)
    if s.rules.worry_back:
        s.back_down = moves_down(s, foundation_tops(s) & ~(ACES if s.rules.force_aces else 0))
    _offer(s)


@kernel
def _forced_aces(s: State) -> int:
    return ACES & (s.ends | waste_card(s)) if s.rules.force_aces else 0


@inline
def _offer(s: State) -> None:
    s.waste_up, s.waste_down = moves_up(s, waste_card(s)), moves_down(s, waste_card(s))
    from_waste = s.waste_up | s.waste_down
    legal = from_waste | s.column_up | s.whole_runs | s.part_runs | s.back_down
    if not legal and not can_turn(s):
        _finish(s)
    else:
        offer(s, 0, PLAY, legal if s.rules.must_play and from_waste else legal | 1 << TURN)


@kernel
def _finish(s: State) -> None:
    s.scores[0], s.length = count(s.home), s.moves
    say_end(s)
    end_game(s, 1 if s.home == ALL_CARDS else NOBODY)


# ---- The stock and the waste.


@kernel
def _turn(s: State) -> None:
    if not s.stock_size:
        _turn_waste_over(s)
    turned = min(s.rules.draw, s.stock_size)
    for place in range(s.waste_size, s.waste_size + turned):
        if s.talon[place] == NO_CARD:
            s.talon[place] = draw(s.pack)
            s.unseen ^= only(s.talon[place])
    s.stock_size -= turned
    s.waste_size += turned
    s.waste = s.talon[s.waste_size - 1]
    say_turn(s, turned)


@seldom
def _turn_waste_over(s: State) -> None:
    s.stock_size, s.waste_size = s.waste_size, 0
    s.pass_number += 1
    s.idle_passes += 1
    say_new_pass(s)
    if s.rules.burn:
        burnt = s.talon[0]
        _close_talon(s, 0)
        s.talon[s.stock_size - 1] = burnt


@kernel
def _close_talon(s: State, gap: int) -> None:
    """A copy of one size, which runs on into the margin, needs no branch."""
    place = address_of(s) + _TALON + gap
    copy_bytes(place, place + 1, STOCK_CARDS)
    s.talon[STOCK_CARDS - 1] = NO_CARD


# ---- Moving cards.


@seldom
def _move(s: State, card: Card, to: int) -> None:
    say_move(s, card, to)
    s.moves += 1
    s.idle_passes = 0
    if has(s.showing, card):
        _move_run(s, card, to)
        return
    if card == s.waste:
        _close_talon(s, s.waste_size - 1)
        s.waste_size -= 1
        s.waste = s.talon[s.waste_size - 1] if s.waste_size else NO_CARD
    else:
        add_to_foundation(s, card, -1)
    if to == UP:
        add_to_foundation(s, card)
    else:
        build(s, to, card)


@kernel
def _move_run(s: State, card: Card, to: int) -> None:
    column = s.column_of[card]
    size = s.run_sizes[column]
    s.heads &= ~only(card)
    s.covering &= ~only(card)
    s.ends ^= only(s.runs[column, size - 1])
    if to == UP:
        left = size - 1
        s.showing ^= only(card)
        add_to_foundation(s, card)
    else:
        left = height_of(s.runs[column, 0]) - height_of(card)
        for place in range(left, size):
            build(s, to, s.runs[column, place])
    s.run_sizes[column] = left
    if left:
        s.ends |= only(s.runs[column, left - 1])
        s.takes[column] = CHILDREN[s.runs[column, left - 1]]
    elif s.face_down[column]:
        s.face_down[column] -= 1
        build(s, column, s.buried[column, s.face_down[column]])
        say_uncovered(s, column)
    else:
        s.takes[column], s.runs[column, 0] = KINGS, 0


@kernel
def build(s: State, column: int, card: Card) -> None:
    """Lay a card face up at the end of a column."""
    size = s.run_sizes[column]
    if size:
        s.ends ^= only(s.runs[column, size - 1])
    else:
        s.heads |= only(card)
        s.covering |= only(card) if s.face_down[column] else 0
    s.runs[column, size], s.run_sizes[column] = card, size + 1
    s.column_of[card] = column
    s.takes[column] = CHILDREN[card]
    s.ends |= only(card)
    s.showing |= only(card)
    s.unseen &= ~only(card)


@kernel
def add_to_foundation(s: State, card: Card, change: int = 1) -> None:
    """Put a card on its foundation or, with a change of -1, take it off."""
    s.foundations[suit_of(card)] += change
    s.home ^= only(card)
    s.next_up ^= only(card) | NEXT_IN_SUIT[card]
