"""How high to bid at Pitch, given the points that the hand should take."""

from simkit.games.shared.auction import PASS, holds_bid
from simkit.games.shared.pitch.table import PitchView
from simkit.games.shared.tricks import seats_of_side


def bid_up_to(view: PitchView, limit: float, reserve: float, over_partner: float, most: int) -> int:
    """Bid as little as will do, up to `limit`, and never more than `most`.

    A seat that will not speak again shuts out those after it, by bidding all but `reserve` of its
    limit. It takes the bid from a partner only with `over_partner` to spare.
    """
    if holds_bid(view, seats_of_side(view, view.seat)):
        limit -= over_partner
    elif view.high_bid and view.totals[view.bidder] + view.high_bid >= view.rules.target:
        limit += most / 8  # being set back is no worse than letting the bidder go out
    if view.next_bid > min(limit, most) and PASS in view.legal:
        return PASS
    if view.seat == view.dealer or view.rules.bidding == "open":
        return view.next_bid
    return max(view.next_bid, int(min(limit - reserve, most)))
