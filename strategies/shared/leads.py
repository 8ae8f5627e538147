"""Choosing a lead, for a partnership that wants every trick that it can get."""

from simkit.cards import Card, Cards, Suit, count, has, only
from simkit.engine.seats import Seats
from simkit.games.shared.tricks import (
    TrickView,
    higher,
    strongest,
    suit_in_play,
    trump_cards,
    weakest,
)

from .tricks import held_in, is_master, lowest_equal, masters, may_hold, ruffers


def suits_led_by(view: TrickView, seats: Seats) -> int:
    """The set of suits that these seats have led, when four cards make a trick."""
    suits = 0
    for place in range(0, view.play_count, 4):
        suits |= has(seats, view.played_by[place]) << suit_in_play(view, view.plays[place])
    return suits


def card_to_lead(view: TrickView, held: Cards, out: Cards) -> Card:
    """From one suit: a master, the top of a sequence near the top, or else the lowest."""
    top = strongest(view, held)
    if is_master(view, top, out):
        return top
    sequence = lowest_equal(view, top, held, out) != top
    return top if sequence and len(out & higher(view, top)) <= 2 else weakest(view, held)


def can_pull_trumps(view: TrickView, rivals: Seats, out: Cards) -> bool:
    """Our top trumps can strip the other side, or the hand has at most one loser to wait for."""
    theirs = may_hold(view, rivals, out)
    winners, their_trumps = masters(view, view.hand, theirs), len(theirs & trump_cards(view))
    tops = len(winners & view.legal & trump_cards(view))
    return (
        tops > 0 and their_trumps > 0 and (tops >= their_trumps or len(view.hand & ~winners) <= 1)
    )


def plain_lead(view: TrickView, partners: Seats, rivals: Seats, out: Cards, length: float) -> Card:
    """The most promising lead outside trumps, if there is one. `length` is what a card adds to a suit."""
    best, most, partners_suits = weakest(view, view.legal), -1e9, suits_led_by(view, partners)
    for suit in range(4):
        held = held_in(view, view.legal, suit)
        if held and suit != view.trumps:
            card = card_to_lead(view, held, out)
            promise = _promise(view, suit, card, partners, rivals, out)
            promise += length * count(held) + 1.0 * has(partners_suits, suit)
            if promise > most:
                best, most = card, promise
    return best


def _promise(
    view: TrickView, suit: Suit, card: Card, partners: Seats, rivals: Seats, out: Cards
) -> float:
    held = held_in(view, view.legal, suit)
    top, their_trumps = strongest(view, held), may_hold(view, rivals, out) & trump_cards(view)
    if ruffers(view, rivals, suit, out):
        return -4.0
    ruff = 5.0 if ruffers(view, partners, suit, out) else 0.0
    if is_master(view, card, out):
        likely_ruffed = their_trumps and count(held_in(view, out, suit)) < 4
        return ruff + (0.0 if likely_ruffed else 4.0 if their_trumps else 8.0)
    if held == only(card) and view.hand & trump_cards(view) and len(out & higher(view, top)) > 1:
        return ruff + 3.0
    if card == top and held != only(card):
        return ruff + 2.0
    return ruff - 1.5 * (len(out & higher(view, top)) == 1)
