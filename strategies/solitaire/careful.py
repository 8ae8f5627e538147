"""Work towards uncovering a card, and commit nothing else until that fails.

In order, it:

1. sends up a card that nothing could need to be built on;
2. with unlimited passes, looks through the stock before it decides anything;
3. frees the run that lies on most face-down cards: by moving it, by building a ladder of stock cards
   down to it, or by sending its suit up. It makes a gap only when a king is waiting;
4. plays a stock card, the latest first, so that the threes before it stay as they are;
5. sends up what else it can, shifting a run to reach a card if need be.

With limited passes it takes stock cards as they come, but in the early passes it sends few cards up
for their own sake, and at draw 1 it leaves a place free that a hidden card may need. `step_cost` is
how many face-down cards it will forgo, in step 3, to play one card fewer.
"""

from simkit.cards import NO_CARD, Card, Cards, count, first, has, only, rest, suit_of
from simkit.games.solitaire import (
    COLUMNS,
    KINGS,
    PARENTS,
    TURN,
    UNLIMITED,
    UP,
    View,
    card_at,
    foundation_tops,
    height_of,
    lying_on,
    move,
    stock_is_unseen,
    towards,
    waste_card,
)

NEVER = 1000
NOTHING = -1


def play(view: View, step_cost: int = 1) -> int:
    waste, safe = waste_card(view), _safe(view, view.next_up)
    harmless = safe & (view.ends | (waste if view.rules.draw == 1 else 0))
    if harmless:
        return move(first(harmless), UP)
    unlimited = view.rules.passes == UNLIMITED
    if unlimited and stock_is_unseen(view) and has(view.legal, TURN):
        return TURN
    stock = waste | _turned_up_from(view, view.waste_size)
    if unlimited or _passes_to_come(view):
        stock |= _turned_up_from(view, 0)
    offered = stock if unlimited else waste
    action = _free_a_run(view, offered, stock, step_cost)
    if action == NOTHING and not _saves_place_for_twin(view):
        action = _play_from_stock(view, offered, safe)
    if action == NOTHING:
        action = _send_up(view)
    return action if has(view.legal, action) else first(view.waste_up or view.waste_down)


def _safe(view: View, cards: Cards) -> Cards:
    """Those that are never missed from the columns, as whatever could be built on them can go up."""
    found = 0
    while cards:
        card, cards = first(cards), rest(cards)
        suit, height = suit_of(card), height_of(card)
        other_colour = min(view.foundations[suit ^ 1], view.foundations[suit ^ 2])
        found |= (height <= min(other_colour + 2, view.foundations[suit ^ 3] + 3)) << card
    return found


def _turned_up_from(view: View, place: int) -> Cards:
    """The remembered cards that come to the top of the waste, turning on from a place."""
    found, size = 0, view.waste_size + view.stock_size
    while place < size:
        place = min(place + view.rules.draw, size)
        if view.talon[place - 1] != NO_CARD:
            found |= only(view.talon[place - 1])
    return found


def _can_be_bared(view: View, card: Card) -> bool:
    return has(view.ends, card) or has(view.fits, lying_on(view, card))


def _free_a_run(view: View, offered: Cards, stock: Cards, step_cost: int) -> int:
    """A plan may count on all of `stock`, but must start with a card that is `offered`."""
    best, best_merit, starts = NOTHING, -NEVER, offered | view.showing | view.home
    wants_gap = _wants_gap(view, stock)
    for column in range(COLUMNS):
        head, depth = view.runs[column, 0], view.face_down[column]
        if depth or wants_gap and not has(KINGS, head):
            for up in (False, True):
                steps, card = _suit_up(view, head, stock) if up else _ladder(view, head, stock)
                if steps < NEVER and depth - step_cost * steps > best_merit and has(starts, card):
                    best, best_merit = towards(view, card, up), depth - step_cost * steps
    return best


def _wants_gap(view: View, stock: Cards) -> bool:
    waiting = stock
    for column in range(COLUMNS):
        if view.face_down[column]:
            waiting |= only(view.runs[column, 0])
    return waiting & KINGS & ~view.fits != 0


def _ladder(view: View, head: Card, stock: Cards) -> tuple[int, Card]:
    """How many cards must be built to make a place for a run, and the first card to move."""
    steps, rung = 0, only(head)
    while rung and not rung & view.fits:
        steps, rung = steps + 1, PARENTS[first(rung)] & stock
    if rung:
        return steps, first(rung & waste_card(view) or rung)
    if view.back_down:
        spare = PARENTS[head] & foundation_tops(view) & view.fits
        if spare & ~_safe(view, spare):
            return 1, first(spare & ~_safe(view, spare))
    return NEVER, head


def _suit_up(view: View, head: Card, stock: Cards) -> tuple[int, Card]:
    """How many cards must go up before a run's highest can, and the first of them."""
    suit = suit_of(head)
    start = view.foundations[suit] + 1
    for height in range(start, height_of(head) + 1):
        card = card_at(height, suit)
        if not (has(stock, card) or has(view.showing, card) and _can_be_bared(view, card)):
            return NEVER, head
    return height_of(head) - start, card_at(start, suit)


def _passes_to_come(view: View) -> bool:
    return view.pass_number < view.rules.passes


def _saves_place_for_twin(view: View) -> bool:
    """The other card of the waste's rank and colour may be face down, and need the only place."""
    if view.rules.draw > 1 or view.pass_number + 2 > view.rules.passes or not view.waste_size:
        return False
    twin = card_at(height_of(view.waste), suit_of(view.waste) ^ 3)
    return has(view.unseen, twin) and count(PARENTS[twin] & view.ends) == 1


def _play_from_stock(view: View, offered: Cards, safe: Cards) -> int:
    can_wait = view.rules.draw == 1 and _passes_to_come(view)
    playable = offered & (view.fits if can_wait else view.fits | view.next_up)
    if not playable:
        return NOTHING
    place = view.waste_size + view.stock_size - 1
    while view.talon[place] == NO_CARD or not has(playable, view.talon[place]):
        place -= 1
    return towards(view, view.talon[place], has(safe | ~view.fits, view.talon[place]))


def _send_up(view: View) -> int:
    cards = view.next_up & view.showing
    if _passes_to_come(view) and view.stock_size + view.waste_size:
        cards = _making_way_for_waste(view)
    while cards:
        card, cards = first(cards), rest(cards)
        if _can_be_bared(view, card):
            return towards(view, card, True)
    return TURN


def _making_way_for_waste(view: View) -> Cards:
    """The next card to send up, if the waste's card could then follow its suit."""
    if not view.waste_size or view.rules.draw == 1:
        return 0
    steps, card = _suit_up(view, view.waste, only(view.waste))
    return only(card) if 0 < steps < NEVER else 0
