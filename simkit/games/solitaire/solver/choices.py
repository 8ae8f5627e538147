"""Which of a position's moves must be tried, and in what order.

docs/solitaire-solver.md says why the moves that are left out cannot matter.
"""

from simkit.cards import NO_CARD, count, first, has, only
from simkit.games.solitaire.rules import UNLIMITED
from simkit.games.solitaire.solver.position import (
    NO_MOVE,
    RISES,
    TURNS,
    Board,
    Position,
    has_gap,
    has_next_pass,
    in_step,
    room_in,
    waste_card,
    within_reach,
)
from simkit.games.solitaire.solver.slots import (
    ACES,
    KINGS,
    Slots,
    home_for_good,
    last_in_suit,
    next_in_suit,
    next_up,
    parents,
    safe,
    twins,
)
from simkit.jit import kernel
from simkit.jit.wholes import Bits


@kernel
def forced_move(board: Board, p: Position) -> int:
    """A move that the rules demand or that cannot do harm, or NO_MOVE."""
    if p.support != NO_CARD:
        return NO_MOVE
    cards = (p.stock if board.open_stock else waste_card(p)) & _stops(board, p)
    if board.prunes and board.passes == UNLIMITED and not board.stepwise:
        cards |= _loose_last_card(board, p) & safe(p.home)
    bare = p.showing & room_in(p)
    if board.prunes:
        cards |= bare & (safe(p.home) | (~p.heads if board.worry_back else 0))
    elif board.force_aces:
        cards |= bare & ACES
    cards &= next_up(p.home)
    return RISES + first(cards) if cards else NO_MOVE


@kernel
def _loose_last_card(board: Board, p: Position) -> Slots:
    """The stock's last card, if taking it would leave every other card as easy to reach."""
    if board.open_stock or not p.size or not in_step(board, p):
        return 0
    return only(p.talon[p.size - 1])


@kernel
def _stops(board: Board, p: Position) -> Slots:
    """The stock cards that go up as soon as they are on top of the waste."""
    if board.draw == 1 and board.prunes and (board.open_stock or not board.burn):
        return safe(p.home) & next_up(p.home)
    return ACES if board.force_aces else 0


@kernel
def list_moves(board: Board, p: Position) -> None:
    room, gap, due = room_in(p), has_gap(p), next_up(p.home)
    fits = room >> 4 | (KINGS if gap else 0)
    reach = within_reach(board, p, _stops(board, p))
    tops = p.home & ~last_in_suit(p.home) if board.worry_back else 0
    p.ups = due & (p.showing & room | reach)
    p.downs = fits & (p.heads | reach | tops & ~(ACES if board.force_aces else 0))
    p.turns = board.stepwise and _may_turn(board, p, reach & (due | fits))
    p.useful = 0
    if not board.prunes:
        return
    spare = p.home & ~home_for_good(p.home) if board.worry_back else 0
    movers = p.heads & ~board.floor
    if not gap and KINGS & (movers | reach | spare):
        movers = p.heads
    wanted = parents(movers & ~fits) | twins(due & p.showing & ~room)
    if board.open_stock:
        p.useful = _supports(wanted, spare, p.stock)
        p.downs &= movers | p.useful
        p.ups &= p.showing | _leading_to(p.showing, p.stock)
    else:
        p.useful = _supports(wanted, 0, reach)
        p.downs &= movers | reach | _supports(wanted | parents(reach & ~fits), spare, 0)
    p.downs &= ~(safe(p.home) & (due | p.home))
    if p.support != NO_CARD:
        waiting = p.home | p.heads & board.floor | (p.stock if board.open_stock else 0)
        p.downs &= p.lands | (0 if p.chained else waiting)
        p.ups &= p.rises & p.showing
        p.turns = False


@kernel
def _may_turn(board: Board, p: Position, playable: Slots) -> bool:
    more = p.cursor < p.size or p.size > 0 and has_next_pass(board, p)
    return more and not (board.must_play and playable != 0)


@kernel
def _supports(wanted: Slots, home: Slots, stock: Slots) -> Slots:
    """The cards of the foundations and the stock that may have to come down for those wanted."""
    found, new = 0, wanted & (home | stock)
    while new:
        found |= new
        new = (parents(new) | next_in_suit(new & home)) & (home | stock) & ~found
    return found


@kernel
def _leading_to(cards: Slots, stock: Slots) -> Slots:
    """The stock cards whose suit runs on, through the stock, to one of `cards`."""
    found, new = 0, last_in_suit(cards) & stock
    while new:
        found |= new
        new = last_in_suit(new) & stock
    return found


@kernel
def next_move(board: Board, p: Position) -> int:
    """Take the most promising of the moves not yet tried, or NO_MOVE."""
    left = p.ups | p.downs
    if p.turns and not left & ~p.home:
        p.turns = False
        return TURNS
    if not left:
        return NO_MOVE
    if board.wanders and left & ~p.home and board.rng.below(2):
        slot = board.rng.pick(left & ~p.home)
    elif left & p.heads & ~board.floor:
        slot = _deepest(board, left & p.heads)
    else:
        cards = p.ups & p.showing or p.downs & p.useful & p.stock or p.downs & p.heads
        cards = cards or p.ups or left & p.stock or left
        slot = _from_stock(board, p, cards) if cards & p.stock else first(cards)
    if has(p.ups, slot) and not has(p.downs & p.useful, slot):
        p.ups ^= only(slot)
        return RISES + slot
    p.downs ^= only(slot)
    return slot


@kernel
def _deepest(board: Board, heads: Slots) -> int:
    return max(Bits(heads), key=lambda slot: board.depth[slot])


@kernel
def _from_stock(board: Board, p: Position, cards: Slots) -> int:
    if count(cards) == 1 or board.open_stock:
        return first(cards)
    if board.passes == UNLIMITED:
        place = p.size - 1
        while not has(cards, p.talon[place]):
            place -= 1
        return p.talon[place]
    place = max(p.cursor - 1, 0)
    while not has(cards, p.talon[place]):
        place = place + 1 if place + 1 < p.size else 0
    return p.talon[place]
