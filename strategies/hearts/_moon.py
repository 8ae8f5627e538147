"""Shooting the moon, and stopping someone else from doing so."""

from simkit.cards import (
    HEARTS,
    NO_SUIT,
    Card,
    Cards,
    first,
    highest,
    in_suit,
    last,
    lowest,
    only,
    rest,
)
from simkit.games.hearts import PENALTY_CARDS, QUEEN_OF_SPADES, View, penalty
from simkit.games.shared.tricks import beating
from simkit.jit import select

from ..shared.tricks import masters


def losers(view: View, hand: Cards, out: Cards) -> float:
    """The tricks that a hand would lose if it led each suit from the top. A heart counts double."""
    lost = 0.0
    for suit in range(4):
        ours, theirs = in_suit(hand, suit), in_suit(out, suit)
        while ours and theirs:
            beaten = last(theirs) > last(ours)
            lost += beaten * (2.0 if suit == HEARTS else 1.0)
            theirs = select(beaten, theirs & ~only(last(theirs)), rest(theirs))
            ours, theirs = ours & ~only(last(ours)), rest(theirs)
    return lost


def shooting(view: View, out: Cards, shoot: float) -> bool:
    """Nobody else has points, and the hand has few enough losers: fewer as the hand goes on."""
    gone = view.played & ~view.trick & PENALTY_CARDS
    if view.rules.moon == "none" or gone & ~view.taken[view.seat]:
        return False
    if not PENALTY_CARDS & ~gone:
        return False
    left = view.hand_sizes[view.seat] / (view.hand_sizes[view.seat] + view.tricks_played)
    return losers(view, view.hand, out) < shoot * left * (1 + penalty(gone) / 13)


def play_for_moon(view: View, out: Cards) -> Card:
    legal = view.legal
    tops = masters(view, legal, out)
    weak = legal & ~tops & ~PENALTY_CARDS
    if view.led == NO_SUIT:
        if weak and not view.played & PENALTY_CARDS and view.tricks_played < 3:
            return highest(weak)
        return first(tops & ~PENALTY_CARDS or tops) if tops else highest(legal)
    if not legal & beating(view):
        return lowest(weak or legal & ~tops or legal & ~PENALTY_CARDS or legal)
    if not view.tricks_played and weak:
        return first(weak)
    return first(legal & beating(view)) if len(view.waiting) == 1 else last(legal)


def sole_taker(view: View) -> int:
    """The rival who has all the points so far, or -1."""
    gone = view.played & ~view.trick & PENALTY_CARDS
    if view.rules.moon != "none" and gone:
        for seat in range(view.players):
            if seat != view.seat and not gone & ~view.taken[seat]:
                return seat
    return -1


def threat(view: View, wary: int) -> int:
    """The sole taker, if it has so many penalty cards that it has to be stopped. The queen is two."""
    gone = view.played & ~view.trick & PENALTY_CARDS
    return sole_taker(view) if len(gone) + (QUEEN_OF_SPADES in gone) >= wary else -1
