"""Dealing, following suit and winning tricks."""

from simkit.cards import ALL_CARDS, NO_CARD, NO_SUIT, Card, Cards, count, has, only, set_of
from simkit.chance import draw_run
from simkit.engine import MOST_SEATS, left_of, offer, position_of
from simkit.games.shared.circle import all_seats, first_from
from simkit.games.shared.tricks.narration import say_trick
from simkit.games.shared.tricks.order import (
    beaten_by,
    cards_of_suit,
    faces,
    suit_in_play,
    together,
    trump_cards,
    without,
)
from simkit.games.shared.tricks.state import (
    ACE_HIGH,
    FOLLOW,
    FOLLOW_OR_TRUMP,
    FREE,
    HEAD_ALWAYS,
    TrickState,
    TrickView,
)
from simkit.jit import clear, constant, kernel, rarely, select

_FIRST_SIDE = constant([set_of(range(0, MOST_SEATS, n or 1)) for n in range(MOST_SEATS + 1)])
"""By the number of sides: seat 0 and its partners, at the largest table."""


@kernel
def new_hand(
    s: TrickState, deck: Cards = ALL_CARDS, ranking: int = ACE_HIGH, duty: int = FOLLOW
) -> None:
    """Clear the table. There are no trumps until the game sets them."""
    s.deck, s.ranking, s.duty, s.trumps = deck, ranking, duty, NO_SUIT
    s.active = (1 << s.players) - 1
    s.on_turn = s.leader = s.winner = left_of(s, s.dealer)
    s.led, s.best = NO_SUIT, NO_CARD
    s.waiting = s.trick = s.tricks_played = s.played = s.play_count = 0
    clear(s.plays)
    clear(s.played_by)
    for seat in range(s.players):
        s.hands[seat] = s.hand_sizes[seat] = s.tricks[seat] = 0
        s.taken[seat] = s.lacks[seat] = s.shown[seat] = 0


@kernel
def deal_cards(s: TrickState, each: int) -> None:
    """Deal one at a time from the dealer's left."""
    top = draw_run(s.pack, each * s.players)
    for seat in range(s.players):
        hand, place = s.hands[seat], top + position_of(s, seat)
        for turn in range(each):
            hand = together(s, hand, only(s.pack.cards[place + turn * s.players]))
        s.hands[seat] = hand
        s.hand_sizes[seat] += each


@kernel
def give(s: TrickState, seat: int, cards: Cards) -> None:
    s.hands[seat] = together(s, s.hands[seat], cards)
    s.hand_sizes[seat] += count(cards)
    s.active |= (cards != 0) << seat


@kernel
def take(s: TrickState, seat: int, cards: Cards) -> None:
    """Take cards out of a hand unseen, to pass or discard them. `shown` is the caller's to amend."""
    s.hands[seat] = without(s, s.hands[seat], cards)
    s.hand_sizes[seat] -= count(cards)


@kernel
def sit_out(s: TrickState, seat: int) -> None:
    """The seat plays no more cards in this hand, and keeps those it has."""
    s.active &= ~(1 << seat)
    s.waiting &= ~(1 << seat)


@kernel
def observe_hand(s: TrickState) -> None:
    s.hand = s.hands[s.seat]


@kernel
def start_trick(s: TrickState, leader: int) -> None:
    """If `leader` has no card to play, the lead passes left."""
    if rarely(not has(s.active, leader)):
        leader = first_from(s.active, leader)
    s.on_turn = s.leader = s.winner = leader
    s.waiting, s.trick, s.led, s.best = s.active, 0, NO_SUIT, NO_CARD


@kernel
def beating(view: TrickView) -> Cards:
    """The cards that would take the lead in this trick. Of two equal cards, the first wins."""
    return -1 if view.best == NO_CARD else beaten_by(view, view.best)


@kernel
def playable(view: TrickView, hand: Cards) -> Cards:
    """The cards of a hand that its duty allows in this trick."""
    following = hand & cards_of_suit(view, view.led)
    if view.duty_in_force() == FOLLOW:
        return faces(view, select(following, following, hand))
    trumps = hand & trump_cards(view)
    if view.duty_in_force() == FREE or view.led == NO_SUIT:
        allowed = hand
    elif view.duty_in_force() == FOLLOW_OR_TRUMP:
        allowed = following | trumps if following else hand
    else:
        allowed = following or trumps or hand
        if view.duty_in_force() == HEAD_ALWAYS or allowed == trumps:
            allowed = allowed & beating(view) or allowed
    return faces(view, allowed)


@kernel
def _denied(view: TrickView, card: Card) -> Cards:
    """The cards that would have made this one illegal."""
    led = cards_of_suit(view, view.led)
    denied = select(has(led, card), 0, led)
    if view.duty_in_force() == FOLLOW:
        return denied
    trumps = trump_cards(view)
    if view.duty_in_force() == FREE or view.led == NO_SUIT:
        return 0
    if view.duty_in_force() == FOLLOW_OR_TRUMP:
        return 0 if has(trumps, card) else denied
    if not has(led | trumps, card):
        return led | trumps
    if (view.duty_in_force() == HEAD_ALWAYS or has(trumps, card)) and not has(beating(view), card):
        denied |= beating(view) & cards_of_suit(view, suit_in_play(view, card))
    return denied


@kernel
def offer_play(s: TrickState, kind: int) -> None:
    offer(s, s.on_turn, kind, playable(s, s.hands[s.on_turn]))


@kernel
def play_card(s: TrickState, card: Card) -> bool:
    """Play `s.on_turn`'s card. True if that ends the trick, which `s.winner` has then taken."""
    seat = s.on_turn
    if s.best == NO_CARD:
        s.led, s.best, s.winner = suit_in_play(s, card), card, seat
    else:
        s.lacks[seat] |= _denied(s, card)
        wins = has(beaten_by(s, s.best), card)
        s.best, s.winner = select(wins, card, s.best), select(wins, seat, s.winner)

    s.hands[seat] = without(s, s.hands[seat], only(card))
    s.shown[seat] = without(s, s.shown[seat], only(card))
    s.hand_sizes[seat] -= 1
    if rarely(s.hand_sizes[seat] == 0):
        s.active &= ~(1 << seat)
    s.played, s.trick = together(s, s.played, only(card)), together(s, s.trick, only(card))
    s.plays[s.play_count], s.played_by[s.play_count] = card, seat
    s.play_count += 1

    s.waiting &= ~(1 << seat)
    if s.waiting:
        s.on_turn = first_from(s.waiting, seat)
        return False
    s.tricks_played += 1
    s.tricks[s.winner] += 1
    s.taken[s.winner] = together(s, s.taken[s.winner], s.trick)
    say_trick(s)
    return True


@kernel
def play_on(s: TrickState, card: Card) -> bool:
    """`play_card`, with the winner of a trick leading to the next. False when no card is left."""
    if play_card(s, card):
        if not s.active:
            return False
        start_trick(s, s.winner)
    return True


# ---- Partners.


@kernel
def seats_of_side(view: TrickView, seat: int) -> int:
    """The set of a seat and its partners."""
    return _FIRST_SIDE[view.sides] << seat % view.sides & all_seats(view)


@kernel
def tricks_of_side(view: TrickView, seat: int) -> int:
    """The tricks won by a seat and its partners."""
    tricks = 0
    for partner in range(seat % view.sides, view.players, view.sides):
        tricks += view.tricks[partner]
    return tricks
