"""Card sense for games of tricks. "We" are `view.on_turn`, the seat whose card is due.

`out` is the cards that others may still play, usually `outstanding(view)`, and `rivals` and
`partners` are sets of seats, so that a game with a dummy or a secret partner can supply its own.
"""

from simkit.cards import NO_CARD, NO_SUIT, Card, Cards, Suit, count, has, only
from simkit.engine.seats import Seats
from simkit.games.shared.tricks import (
    FOLLOW_OR_TRUMP,
    FREE,
    TrickView,
    beating,
    cards_of_suit,
    higher,
    seats_of_side,
    strength,
    strongest,
    suit_in_play,
    trump_cards,
    weakest,
)
from simkit.jit import select


def partners_of(view: TrickView) -> Seats:
    return seats_of_side(view, view.on_turn) & ~only(view.on_turn)


def rivals_of(view: TrickView) -> Seats:
    return (1 << view.players) - 1 & ~seats_of_side(view, view.on_turn)


def partner_is_winning(view: TrickView, partners: Seats) -> bool:
    return view.best != NO_CARD and has(partners, view.winner)


def is_last(view: TrickView) -> bool:
    """Nobody plays to this trick after us."""
    return len(view.waiting) == 1


def held_in(view: TrickView, cards: Cards, suit: Suit) -> Cards:
    return cards & cards_of_suit(view, suit)


def plain(view: TrickView, cards: Cards) -> Cards:
    """The cards that are not trumps."""
    return cards & ~trump_cards(view)


def is_master(view: TrickView, card: Card, out: Cards) -> bool:
    """No higher card of its suit is out."""
    return not out & higher(view, card)


def masters(view: TrickView, cards: Cards, out: Cards) -> Cards:
    found = 0
    for card in cards:
        found |= only(card) * is_master(view, card, out)
    return found


def may_hold(view: TrickView, seats: Seats, out: Cards) -> Cards:
    """The cards of `out` that any of these seats may yet play."""
    possible = 0
    for seat in seats & view.active:
        possible |= ~view.lacks[seat]
    return out & possible


def ruffers(view: TrickView, seats: Seats, suit: Suit, out: Cards) -> Seats:
    """Those of these seats that are known to be free to trump a plain suit, and may have a trump."""
    if suit == view.trumps:
        return 0
    found, free = 0, view.duty in (FOLLOW_OR_TRUMP, FREE)
    for seat in seats & view.active:
        possible = out & ~view.lacks[seat]
        void = held_in(view, possible, suit) == 0
        found |= ((possible & trump_cards(view) != 0) & (free | void)) << seat
    return found


def stands_up(view: TrickView, card: Card, rivals: Seats, out: Cards) -> bool:
    """No rival yet to play can beat this card, short of a void that it has not shown."""
    later, suit = rivals & view.waiting, suit_in_play(view, card)
    led = suit if view.led == NO_SUIT else view.led
    if suit != led:
        later = ruffers(view, later, led, out)
    return not (higher(view, card) & may_hold(view, later, out) or ruffers(view, later, suit, out))


def sure_winners(view: TrickView, cards: Cards, rivals: Seats, out: Cards) -> Cards:
    """Those of these cards that would take the lead in this trick and stand up."""
    found = 0
    for card in cards & beating(view):
        found |= only(card) * stands_up(view, card, rivals, out)
    return found


def cheapest_winner(view: TrickView, cards: Cards) -> Card:
    """The weakest of these cards that beats the trick so far, or NO_CARD."""
    winners = cards & beating(view)
    return weakest(view, winners) if winners else NO_CARD


def dearest_loser(view: TrickView, cards: Cards) -> Card:
    """The strongest of these cards that does not beat the trick so far, or NO_CARD."""
    losers = cards & ~beating(view)
    return strongest(view, losers) if losers else NO_CARD


def lowest_equal(view: TrickView, card: Card, cards: Cards, out: Cards) -> Card:
    """The lowest of these cards that does the work of `card`, with nothing of `out` between them."""
    between, cards = out & ~higher(view, card), held_in(view, cards, suit_in_play(view, card))
    equals = masters(view, cards & ~higher(view, card), between)
    return weakest(view, equals | only(card))


def longest_suit(view: TrickView, cards: Cards) -> Cards:
    """The cards of the longest suit among these, the stronger of two that are as long."""
    found, most = 0, 0
    for suit in range(4):
        held = held_in(view, cards, suit)
        size = 64 * count(held) + strength(view, strongest(view, held)) if held else 0
        if size > most:
            found, most = held, size
    return found


def shortest_suit(view: TrickView, cards: Cards) -> Cards:
    """The cards of the shortest suit among these, the weaker of two that are as short."""
    found, least = 0, 1 << 16
    for suit in range(4):
        held = held_in(view, cards, suit)
        size = 64 * count(held) + strength(view, strongest(view, held)) if held else least
        if size < least:
            found, least = held, size
    return found


def least_useful(view: TrickView, cards: Cards, out: Cards) -> Card:
    """The card to throw: low, not a trump or a master, and not the guard of a high card."""
    found, least = NO_CARD, 1 << 16
    for suit in range(4):
        held = held_in(view, cards, suit)
        if held:
            card, over = weakest(view, held), count(out & higher(view, strongest(view, held)))
            guards = (over > 0) & (over <= 2) & (count(held) == over + 1)
            use = strength(view, card) + 16 * is_master(view, card, out) + 7 * guards
            found, least = select(use < least, card, found), min(use, least)
    return found


def follow_to_win(view: TrickView, partners: Seats, rivals: Seats, out: Cards) -> Card:
    """Play to a trick that our side wants: second hand low, third hand high, and win cheaply."""
    legal, later = view.legal, rivals & view.waiting
    winners, sure = legal & beating(view), sure_winners(view, legal, rivals, out)
    ruffing = not held_in(view, legal, view.led)
    if partner_is_winning(view, partners):
        if stands_up(view, view.best, rivals, out) or not winners:
            return least_useful(view, legal & ~winners or legal, out)
        gained = higher(view, view.best) & ~higher(view, strongest(view, winners))
        if not ruffing and not gained & may_hold(view, later, out):
            return weakest(view, legal)
    if not winners:
        return least_useful(view, legal, out)
    if sure:
        return weakest(view, sure)
    if ruffing or ruffers(view, later, view.led, out):
        return weakest(view, winners)
    if partners & view.waiting:
        top = strongest(view, winners)
        touching = lowest_equal(view, top, winners, out)
        return touching if touching != top else weakest(view, legal)
    return lowest_equal(
        view, strongest(view, held_in(view, winners, view.led) or winners), winners, out
    )


def play_to_lose(view: TrickView) -> Card:
    """Shed the strongest card that loses. If all win: the lowest, or the highest when playing last."""
    loser = dearest_loser(view, view.legal)
    if loser != NO_CARD:
        return loser
    return strongest(view, view.legal) if is_last(view) else weakest(view, view.legal)


def play_simply(view: TrickView) -> Card:
    """A beginner's play: lead the highest card, win as cheaply as possible, or else play low."""
    if view.best == NO_CARD:
        return strongest(view, plain(view, view.legal) or view.legal)
    winner = cheapest_winner(view, view.legal)
    return weakest(view, view.legal) if winner == NO_CARD else winner
