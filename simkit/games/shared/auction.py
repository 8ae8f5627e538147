"""An auction in which each bid is a number, and the highest buys the right to name trumps.

A game adds `AuctionView` to the bases of its view, and its bidding reads:

    open_auction(s)                  # then offer a bid to the seat on the dealer's left
    seat = place_bid(s, amount)      # the next to speak, or NO_SEAT when the auction is over
"""

from simkit.cards import Seat, has
from simkit.engine import MOST_SEATS, BaseView, say
from simkit.engine.seats import Seats
from simkit.games.shared.circle import NO_SEAT, all_seats, first_from
from simkit.jit import Ints, array, field, kernel, narration

PASS = 0


class AuctionView(BaseView):
    bids: Ints = array(MOST_SEATS, "by seat: its highest bid in this hand, or 0")
    high_bid: int = field("the highest bid so far, or 0; after the auction, the contract")
    bidder: Seat = field("the seat that made `high_bid`, or NO_SEAT (-1)")
    next_bid: int = field("in the auction: the lowest bid that this seat may make")
    bidding: Seats = field("the set of seats that may still bid")


@kernel
def open_auction(s: AuctionView) -> None:
    s.high_bid, s.bidder, s.bidding = 0, NO_SEAT, all_seats(s)
    for seat in range(s.players):
        s.bids[seat] = 0


@kernel
def all_passed_to_dealer(view: AuctionView, seat: int) -> bool:
    return seat == view.dealer and not view.high_bid


@kernel
def holds_bid(view: AuctionView, seats: int) -> bool:
    """Whether the highest bid is from one of a set of seats."""
    return view.bidder != NO_SEAT and has(seats, view.bidder)


@kernel
def place_bid(s: AuctionView, amount: int, one_round: bool = False) -> int:
    """`s.seat` bids, or drops out with PASS. Returns the next seat to speak, or NO_SEAT."""
    seat = s.seat
    if amount != PASS:
        s.bids[seat], s.high_bid, s.bidder = amount, amount, seat
    if amount == PASS or one_round:
        s.bidding &= ~(1 << seat)
    waiting = s.bidding & ~(1 << s.bidder) if s.high_bid else s.bidding
    if not waiting:
        s.bidding = s.next_bid = 0
        return NO_SEAT
    return first_from(waiting, seat)


@narration
def say_bid(s: AuctionView, amount: int, called: str = "") -> None:
    """Call it before `place_bid`. `called` is the bid's name, if that is not its number."""
    text = f"bids {called or amount}" if amount != PASS else "passes"
    say(s, "bid", f"Seat {s.seat} {text}", seat=s.seat, bid=amount)  # type: ignore[arg-type]
