"""A club player's card play at Pinochle."""

from simkit.cards import NO_CARD, Card, Cards, Suit, count, first, in_suit, only, suit_of
from simkit.engine import left_of
from simkit.games.pinochle import View
from simkit.games.pinochle.play import partner_of
from simkit.games.shared.pinochle import FACES, held_twice
from simkit.games.shared.tricks import beating, higher, outstanding, trump_cards

from ..shared.pinochle import ACES, COUNTERS, KINGS, TENS, highest, lowest


def play(view: View) -> Card:
    if view.low == view.high:
        return view.low
    out = outstanding(view)
    return _lead(view, out) if view.best == NO_CARD else _follow(view, out)


def _partners_cards(view: View) -> Cards:
    return view.shown[partner_of(view.seat)] | view.passed


def _rival_may_hold(view: View, rival: int, out: Cards) -> Cards:
    """The cards still out, less those that a rival has denied or that others are known to have."""
    elsewhere = _partners_cards(view) | view.shown[partner_of(rival)]
    return out & FACES & ~view.lacks[rival] & (~elsewhere | held_twice(out))


def _can_beat(view: View, cards: Cards, card: Card, led: Suit) -> bool:
    """Whether a seat that may hold these cards could beat one, short of a void it has not shown."""
    if in_suit(cards, led):
        return in_suit(cards, led) & higher(view, card) != 0
    trumps = cards & trump_cards(view)
    return trumps & (higher(view, card) if suit_of(card) == view.trumps else trumps) != 0


def _lead(view: View, out: Cards) -> Card:
    """The bidders draw trumps with their top ones, cash their winners, and then force out the rest."""
    hand, trumps, rival = view.legal, view.legal & trump_cards(view), left_of(view, view.seat)
    left, right = _rival_may_hold(view, rival, out), _rival_may_hold(view, partner_of(rival), out)
    winners = 0
    for suit in range(4):
        if in_suit(hand, suit):
            top = highest(in_suit(hand, suit))
            if not (_can_beat(view, left, top, suit) or _can_beat(view, right, top, suit)):
                winners |= only(top)
    long = 5 * count(view.hand & trump_cards(view)) >= count(out & trump_cards(view))
    drawing = view.seat % 2 == view.bidder % 2 and long and (left | right) & trump_cards(view) != 0
    if drawing and winners & trumps:
        return first(winners & trumps)
    if winners & ~trumps:
        # An ace whose twin is still out can be caught by it, so it goes first.
        return highest(winners & ~trumps & out or winners & ~trumps)
    if drawing and (count(view.hand & trump_cards(view)) > 2 or not hand & ~trumps):
        return highest(trumps & ~COUNTERS) if trumps & ~COUNTERS else lowest(trumps)
    return lowest(hand & ~trumps or hand)


def _follow(view: View, out: Cards) -> Card:
    legal, rival, partner = view.legal, left_of(view, view.seat), partner_of(view.seat)
    threat = _rival_may_hold(view, rival, out) if rival in view.waiting else 0
    winners = legal & beating(view)
    if (
        view.winner == partner
        and legal & ~winners
        and not _can_beat(view, threat, view.best, view.led)
    ):
        return _smear(legal & ~winners)
    sure = 0
    for card in winners:
        if not _can_beat(view, threat, card, view.led):
            sure |= only(card)
    if sure:
        return lowest(sure)
    ace_to_come = _partners_cards(view) & ACES & beating(view) if partner in view.waiting else 0
    if in_suit(ace_to_come, view.led) and in_suit(threat, view.led):
        return _smear(legal)
    return lowest(legal)


def _smear(cards: Cards) -> Card:
    """Put a counter on partner's trick, but keep an ace for a trick of its own."""
    return lowest(cards & KINGS or cards & TENS or cards)
