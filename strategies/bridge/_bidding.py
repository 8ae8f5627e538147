"""Choosing a call. What each one shows is in `simkit.games.bridge.natural`."""

from simkit.cards import (
    ACE,
    CLUBS,
    DIAMONDS,
    HEARTS,
    KING,
    NO_SUIT,
    QUEEN,
    SPADES,
    Cards,
    Suit,
    count,
    has,
    in_suit,
    of_rank,
    ranks_in,
)
from simkit.games.bridge import View
from simkit.games.bridge.calls import (
    DOUBLE,
    PASS,
    REDOUBLE,
    Call,
    bid_of,
    cheapest_bid,
    is_game,
    level_of,
    strain_of,
)
from simkit.games.bridge.hands import high_card_points, is_balanced, points, suit_length
from simkit.games.bridge.natural import (
    ACES_TOLD,
    BLACKWOOD,
    OPENING,
    STAYMAN,
    STRONG_TWO,
    Auction,
    is_takeout,
    least_to_enter,
    read_auction,
)
from simkit.jit import scratch, unchecked

from ._partnership import after_aces, next_bid, stops_their_suits, their_suits


@unchecked
def natural_call(view: View, game: int, slam: int, double_margin: float) -> Call:
    if view.contract == PASS:
        return _opening(view.hand)
    a = scratch(Auction)
    read_auction(a, view, game, slam)
    me, partner = a.seats[view.seat], a.seats[view.seat ^ 2]
    undisturbed = a.bidder == view.seat ^ 2
    if not me.calls and not partner.calls:
        call = _entry(view, a)
    elif partner.message == BLACKWOOD and undisturbed:
        call = bid_of(5, len(of_rank(view.hand, ACE)) % 4)
    elif partner.message == STAYMAN and undisturbed:
        call = cheapest_bid(a.bid, _four_card_major(view.hand))
    elif partner.message == ACES_TOLD:
        call = after_aces(view, a)
    elif me.message == ACES_TOLD:
        call = PASS
    else:
        call = next_bid(view, a)
    if call != PASS and call in view.legal:
        return call
    if REDOUBLE in view.legal and is_game(a.bid) and level_of(a.bid) < 6:
        return REDOUBLE if high_card_points(view.hand) + partner.least >= game + 5 else PASS
    for_takeout = not me.calls and not partner.calls and is_takeout(a.bid)
    if DOUBLE in view.legal and not for_takeout:
        tricks = _defensive_tricks(view.hand, strain_of(a.bid)) + partner.least / 6
        return DOUBLE if tricks - (7 - level_of(a.bid)) >= double_margin else PASS
    return PASS


def _longest(hand: Cards, barred: int) -> Suit:
    """The higher of two that are as long. `barred` is a set of suits."""
    best, most = CLUBS, -1
    for suit in range(4):
        if not has(barred, suit) and suit_length(hand, suit) >= most:
            best, most = suit, suit_length(hand, suit)
    return best


def _four_card_major(hand: Cards) -> Suit:
    """The answer to Stayman, in which diamonds means neither."""
    if suit_length(hand, HEARTS) >= 4:
        return HEARTS
    return SPADES if suit_length(hand, SPADES) >= 4 else DIAMONDS


def _opening(hand: Cards) -> Call:
    high, total, suit = high_card_points(hand), points(hand), _longest(hand, 0)
    length = suit_length(hand, suit)
    if (is_balanced(hand) and high >= 20) or (length == 4 and high >= STRONG_TWO):
        return bid_of(3 if high >= 25 else 2, NO_SUIT)
    if is_balanced(hand) and 15 <= high <= 17:
        return bid_of(1, NO_SUIT)
    if total >= STRONG_TWO and high >= 19:
        return bid_of(2, suit)
    if high >= OPENING or (total > OPENING and high >= 10):
        minor = DIAMONDS if suit_length(hand, DIAMONDS) >= 4 else CLUBS
        return bid_of(1, suit if length >= 5 else minor)
    if length >= 7 and high_card_points(in_suit(hand, suit)) >= 4:
        return bid_of(min(4, length - 4), suit)
    return PASS


def _entry(view: View, a: Auction) -> Call:
    """An overcall or a takeout double."""
    hand, theirs = view.hand, their_suits(a, view.seat)
    high, suit = high_card_points(hand), _longest(hand, theirs)
    overcall, no_trumps = cheapest_bid(a.bid, suit), cheapest_bid(a.bid, NO_SUIT)
    if is_balanced(hand) and is_takeout(a.bid) and stops_their_suits(hand, theirs):
        if 0 <= high - least_to_enter(no_trumps) <= 3:
            return no_trumps
    long = suit_length(hand, suit) >= 5 + (level_of(overcall) > 2) and not has(theirs, suit)
    sound = high_card_points(in_suit(hand, suit)) >= 3 or high >= OPENING
    caution = has(view.vulnerable, view.seat % 2)
    if long and sound and points(hand) >= least_to_enter(overcall) + caution:
        return overcall if level_of(overcall) <= 4 else PASS
    if not is_takeout(a.bid) or high < least_to_enter(DOUBLE) + level_of(a.bid) - 1:
        return PASS
    for suit in range(4):
        if not has(theirs, suit) and suit_length(hand, suit) < 3 and high < 18:
            return PASS
    return DOUBLE if suit_length(hand, strain_of(a.bid)) <= 2 or high >= 15 else PASS


def _defensive_tricks(hand: Cards, trumps: Suit) -> float:
    if trumps == NO_SUIT:
        return high_card_points(hand) / 2.5
    tricks = 0.0
    for suit in range(4):
        ranks = ranks_in(hand, suit)
        ace, king, queen = has(ranks, ACE), has(ranks, KING), has(ranks, QUEEN)
        length = count(ranks)
        if suit == trumps:
            tricks += ace + (king and length > 1) + (queen and length > 2) + max(0, length - 3)
        else:
            tricks += ace + (king and 1 < length < 6) * (1.0 if ace or queen else 0.5)
    return tricks
