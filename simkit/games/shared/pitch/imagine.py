"""The cards that a seat has not seen in ten-point Pitch, where nobody puts a trump away unseen."""

from simkit.cards import NO_SUIT, Cards, count, only
from simkit.chance import restock
from simkit.engine import MOST_SEATS
from simkit.games.shared.pitch.ten_point import TenPointState, TenPointView
from simkit.games.shared.tricks import deal_unseen, imagine_hands, outstanding, trump_cards
from simkit.jit import kernel, scratch_ints, seldom, select


@kernel
def trump_odds(view: TenPointView, seat: int) -> int:
    """How likely a seat is, against the others, to hold a trump beyond those that it kept.

    It goes by the cards that the seat chose from. The bidder chose the suit too, so has more,
    unless it left cards in the stock and so showed how many it kept.
    """
    may = (view.lacks[seat] & trump_cards(view) == 0) & (view.hand_sizes[seat] > view.kept[seat])
    chosen_from = view.hand_sizes[seat] + view.discard_counts[seat]
    drawn = select(view.drawn[seat], view.drawn[seat], chosen_from)
    return may * select((seat == view.bidder) & (view.stock_size == 0), chosen_from + 5, drawn)


@seldom
def imagine(s: TenPointState) -> None:
    if s.trumps == NO_SUIT:
        imagine_hands(s)
        return
    unseen = outstanding(s) & ~s.discarded
    for seat in range(s.players):
        s.hands[seat] = s.shown[seat]
        unseen &= ~s.shown[seat]
    s.hands[s.seat], s.put_away[s.seat] = s.hand, s.discarded
    asleep = _share_trumps(s, unseen & trump_cards(s), unseen & ~trump_cards(s))
    left = deal_unseen(s, unseen & ~trump_cards(s))
    for seat in range(s.players):
        while count(s.put_away[seat]) < s.discard_counts[seat]:
            card = only(s.pack.rng.pick(left))
            s.put_away[seat] |= card
            left &= ~card
    restock(s.pack, left | asleep)


@kernel
def _share_trumps(s: TenPointState, trumps: Cards, plain: Cards) -> Cards:
    """Put the unseen trumps in the other hands. Returns those that sleep in the stock."""
    odds, rng = scratch_ints(MOST_SEATS), s.pack.rng
    for seat in range(s.players):
        if seat != s.seat:
            odds[seat] = trump_odds(s, seat)
            fewest = max(s.kept[seat], s.hand_sizes[seat] - count(plain & ~s.lacks[seat]))
            while count(s.hands[seat]) < fewest:
                s.hands[seat] |= only(rng.pick(trumps))
                trumps &= ~s.hands[seat]
    asleep = 0
    while trumps:
        card, total = only(rng.pick(trumps)), s.stock_size - count(asleep)
        trumps &= ~card
        for seat in range(s.players):
            odds[seat] *= count(s.hands[seat]) < s.hand_sizes[seat]
            total += odds[seat]
        drawn, seat = rng.below(total), 0
        while seat < s.players and drawn >= odds[seat]:
            drawn, seat = drawn - odds[seat], seat + 1
        if seat < s.players:
            s.hands[seat] |= card
        else:
            asleep |= card
    return asleep
