"""Club play for high, low, jack and game."""

from simkit.cards import (
    ACE,
    JACK,
    NO_CARD,
    TEN,
    Card,
    Suit,
    above,
    below,
    card_of,
    count,
    first,
    has,
    in_suit,
    last,
    of_rank,
    only,
)
from simkit.games.shared.pitch.four_point import ALL_POINTS, SMUDGE
from simkit.games.shared.pitch.table import TRICKS, PitchView
from simkit.games.shared.tricks import outstanding, seats_of_side, strongest, trump_cards
from simkit.jit import scratch

from ..tricks import follow_to_win, partners_of, rivals_of
from .bidding import bid_up_to
from .play import Reading, Weights, best_card, chance_of_any

_UNSEEN = 52 - TRICKS
_WEIGHTS = Weights(
    pip=0.11,
    later_card=0.07,
    falls_to_trumps=0.17,
    falls_to_plain=0.4,
    bidders_draw=0.02,
    rivals_draw=-0.17,
    trump=0.08,
    catch=0.14,
)
_FELLOW_DEFENDER = -0.2
"""With each for itself, a point to another defender at least keeps it from the bidder."""


def _expected_points(view: PitchView, suit: Suit) -> float:
    """The chances of high, low, jack and game, added up, if this seat pitched this suit."""
    trumps, jack = in_suit(view.hand, suit), card_of(JACK, suit)
    if not trumps:
        return -1.0
    dealt = TRICKS * (view.players - 1) / _UNSEEN
    rivals = (view.players - view.players // view.sides) / (view.players - 1)
    length, tops = len(trumps), len(trumps & above(jack))
    high = 1 - rivals * chance_of_any(dealt, above(last(trumps)))
    low = 1 - rivals * chance_of_any(dealt, below(first(trumps)))
    if view.rules.low == "taker":
        low = min(1.0, 0.3 * low + 0.12 * length + 0.08 * tops + 0.4 * (1 - rivals))
    if jack in trumps:
        jack_point = 1 - rivals * chance_of_any(dealt, above(jack) & ~trumps) / length
    else:
        jack_point = dealt * (1 - rivals + 0.08 * rivals * tops)
    game = 0.6 / view.sides + 0.18 * length + 0.15 * tops + 0.24 * (card_of(TEN, suit) in trumps)
    return high + low + jack_point + min(game - 0.25, 1.0)


def _best_suit(view: PitchView) -> tuple[Suit, float]:
    best, most = 0, -1.0
    for suit in range(4):
        points = _expected_points(view, suit)
        if points > most:
            best, most = suit, points
    return best, most


def bid(view: PitchView, boldness: float = 0.0, over_partner: float = 0.1) -> int:
    suit, points = _best_suit(view)
    trumps = in_suit(view.hand, suit)
    winners = trumps | of_rank(view.hand, ACE)
    unbeatable = winners == view.hand and count(trumps >> card_of(JACK, suit)) == 4
    if SMUDGE in view.legal and unbeatable and points + boldness > 3.8:
        return SMUDGE
    # The fewer the sides, the more it is worth to keep the bid from the others. A lone player
    # gains little without the bid, and must take more risks to be first out.
    margin = 0.66 / view.sides + 0.35 * (view.sides == view.players)
    return bid_up_to(view, points + margin + boldness, 0.1, over_partner, ALL_POINTS)


def pitch(view: PitchView) -> Card:
    """The top trump, unless that would put the jack or the ten at risk."""
    suit, _ = _best_suit(view)
    trumps = in_suit(view.hand, suit)
    return last(trumps & ~(only(card_of(JACK, suit)) | only(card_of(TEN, suit))) or trumps)


def play(view: PitchView) -> Card:
    if view.low == view.high:
        return view.low
    if view.high_bid == SMUDGE:
        return _play_for_tricks(view)
    reading, trumps, ours = scratch(Reading), trump_cards(view), seats_of_side(view, view.seat)
    reading.out, reading.prizes = outstanding(view), only(card_of(JACK, view.trumps))
    if view.rules.low == "taker":
        reading.prizes |= only(first((view.played | view.hand) & trumps))
    each, defending = 1 / count(reading.out), not has(ours, view.bidder)
    for seat in range(view.players):
        if seat != view.seat and not view.lacks[seat] & trumps:
            reading.share[seat] = (
                each * view.hand_sizes[seat] * (1.25 if seat == view.bidder else 1)
            )
        fellow = defending and view.sides > 2 and seat != view.bidder
        reading.friend[seat] = 1.0 if has(ours, seat) else _FELLOW_DEFENDER if fellow else -1.0
    return best_card(view, reading, _WEIGHTS)


def _play_for_tricks(view: PitchView) -> Card:
    """One trick lost breaks a smudge."""
    if view.best == NO_CARD:
        return strongest(view, view.legal)
    return follow_to_win(view, partners_of(view), rivals_of(view), outstanding(view))
