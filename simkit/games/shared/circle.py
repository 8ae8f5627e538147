"""Dealing round a table of up to eight, and taking turns past those who are out."""

from collections.abc import Iterable, Sequence

from simkit.cards import Card, Cards, count, first, has, last, only
from simkit.chance import Rng, derive, draw
from simkit.engine import BaseState, BaseView, Place, left_of
from simkit.engine.seats import Seats
from simkit.games.shared.piles import Pile, put_under
from simkit.jit import Array, inline, kernel, select

MOST_PLAYERS = 8
NO_SEAT = -1


@inline
def all_seats(view: BaseView) -> Seats:
    return only(view.players) - 1


@inline
def next_left(seats: Seats, seat: int) -> int:
    """The nearest of `seats` to the left of `seat`: itself, if there is no other."""
    return first(seats & -2 << seat or seats)


@inline
def first_from(seats: Seats, seat: int) -> int:
    """The same, starting with `seat` itself."""
    onward = seats >> seat << seat
    return first(select(onward, onward, seats))


@inline
def next_right(seats: Seats, seat: int) -> int:
    return last(seats & only(seat) - 1 or seats)


@inline
def with_cards(hand_sizes: Array, players: int) -> Seats:
    seats = 0
    for seat in range(players):
        seats |= (hand_sizes[seat] > 0) << seat
    return seats


@kernel
def fewest(sizes: Array, players: int) -> Seats:
    """The seats with the smallest number."""
    found = 1
    for seat in range(1, players):
        if sizes[seat] <= sizes[first(found)]:
            found = only(seat) | found * (sizes[seat] == sizes[first(found)])
    return found


@kernel
def least_collects(s: BaseState, points: Array, times: int) -> Seats:
    """The seats with fewest points share, as their scores, `times` what the others have over that."""
    best, over = fewest(points, s.players), 0
    for seat in range(s.players):
        over += points[seat] - points[first(best)]
    for seat in range(s.players):
        s.scores[seat] = has(best, seat) * (times * over // count(best))
    return best


@kernel
def deal_hands(s: BaseState, hands: Array, cards: int) -> None:
    """Deal this many cards in all, one at a time from the dealer's left, into sets."""
    seat = s.dealer
    for _ in range(cards):
        seat = left_of(s, seat)
        hands[seat] |= only(draw(s.pack))


@kernel
def deal_piles(s: BaseState, piles: Sequence[Pile], cards: int) -> None:
    """The same, face down. The first card that a seat is dealt is the first that it turns."""
    seat = s.dealer
    for _ in range(cards):
        seat = left_of(s, seat)
        put_under(piles[seat], draw(s.pack))


@kernel
def start_luck(s: BaseState, luck: Rng) -> None:
    """Key a stream for this hand's other chances, so that they do not change the stock's order."""
    luck.state = derive(~s.pack.key, s.hands_played)


def hand_places(hands: Iterable[Cards | Sequence[Card]]) -> list[Place]:
    return [Place(f"seat {seat}'s hand", hand, only(seat)) for seat, hand in enumerate(hands)]
