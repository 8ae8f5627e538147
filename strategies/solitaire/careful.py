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

from simkit.cards import (
    ALL_CARDS,
    NO_CARD,
    Card,
    Cards,
    count,
    first,
    has,
    in_suit,
    only,
    rest,
    set_of,
    suit_of,
)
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
from simkit.jit import constant, inline, select

NEVER = 1000
NOTHING = -1
_UP_TO = constant(
    [
        set_of(card_at(height + 1, suit_of(card)) for height in range(height_of(card)))
        for card in range(63)
    ]
)
"""By card: its suit from the ace up to it."""


def play(view: View, step_cost: int = 1) -> int:
    waste = waste_card(view)
    harmless = _safe(view, view.next_up & (view.ends | (waste if view.rules.draw == 1 else 0)))
    if harmless:
        return move(first(harmless), UP)
    unlimited = view.rules.passes == UNLIMITED
    if unlimited and stock_is_unseen(view) and has(view.legal, TURN):
        return TURN
    offered = _stock_in_reach(view) if unlimited else waste
    action = _free_a_run(view, offered, step_cost)
    if action == NOTHING and not _saves_place_for_twin(view):
        action = _play_from_stock(view, offered)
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


def _stock_in_reach(view: View) -> Cards:
    """The remembered cards of the stock and waste that turning alone can bring to the top."""
    another_pass = view.rules.passes == UNLIMITED or _passes_to_come(view)
    if another_pass and view.rules.draw == 1:
        return ALL_CARDS & ~(view.unseen | view.showing | view.home)
    this_pass = waste_card(view) | _turned_up_from(view, view.waste_size)
    return this_pass | _turned_up_from(view, 0) if another_pass else this_pass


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


def _free_a_run(view: View, offered: Cards, step_cost: int) -> int:
    """A plan may count on all the stock in reach, but must start with a card that is `offered`."""
    rising = view.next_up & (offered | view.showing)
    if not rising | view.whole_runs | view.back_down | view.fits & offered:
        return NOTHING
    stock = offered if view.rules.passes == UNLIMITED else _stock_in_reach(view)
    wanted = _worth_freeing(view, stock)
    best, best_merit, starts = NOTHING, -COLUMNS * NEVER, offered | view.showing | view.home
    placeable = select(view.fits & offered | view.back_down, ALL_CARDS, view.fits)
    for up in (False, True):
        heads = wanted & (_whole_suits(rising) if up else placeable)
        while heads:
            head, heads = first(heads), rest(heads)
            column = view.column_of[head]
            steps, card = _suit_up(view, head, stock) if up else _ladder(view, head, stock)
            merit = COLUMNS * (view.face_down[column] - step_cost * steps) - column
            if steps < NEVER and merit > best_merit and has(starts, card):
                best, best_merit = towards(view, card, up), merit
    return best


def _whole_suits(cards: Cards) -> Cards:
    suits = 0
    for suit in range(4):
        suits |= select(in_suit(cards, suit), in_suit(ALL_CARDS, suit), 0)
    return suits


def _worth_freeing(view: View, stock: Cards) -> Cards:
    """The heads of the runs on face-down cards, and of the others if a king waits for a gap."""
    covering = 0
    for column in range(COLUMNS):
        covering |= (view.face_down[column] > 0) << view.runs[column, 0]
    waiting = (stock | covering) & KINGS & ~view.fits
    return covering | select(waiting, view.heads & ~KINGS, 0)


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


@inline
def _suit_up(view: View, head: Card, stock: Cards) -> tuple[int, Card]:
    """How many cards must go up before a run's highest can, and the first of them."""
    needed = _UP_TO[head] & ~view.home
    if needed & ~(stock | view.showing):
        return NEVER, head
    covered = needed & view.showing & ~view.ends
    while covered:
        if not _can_be_bared(view, first(covered)):
            return NEVER, head
        covered = rest(covered)
    return count(needed) - 1, first(needed & view.next_up)


def _passes_to_come(view: View) -> bool:
    return view.pass_number < view.rules.passes


def _saves_place_for_twin(view: View) -> bool:
    """The other card of the waste's rank and colour may be face down, and need the only place."""
    if view.rules.draw > 1 or view.pass_number + 2 > view.rules.passes or not view.waste_size:
        return False
    twin = card_at(height_of(view.waste), suit_of(view.waste) ^ 3)
    return has(view.unseen, twin) and count(PARENTS[twin] & view.ends) == 1


def _play_from_stock(view: View, offered: Cards) -> int:
    can_wait = view.rules.draw == 1 and _passes_to_come(view)
    playable = offered & (view.fits if can_wait else view.fits | view.next_up)
    if not playable:
        return NOTHING
    place = view.waste_size + view.stock_size - 1
    while view.talon[place] == NO_CARD or not has(playable, view.talon[place]):
        place -= 1
    card = view.talon[place]
    return towards(view, card, has(_safe(view, playable & view.next_up) | ~view.fits, card))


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
