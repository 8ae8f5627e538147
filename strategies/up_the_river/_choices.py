"""The best bid and the best card, by the odds."""

from simkit.cards import Card, Cards, above, below, first, in_suit, only, rest, suit_of
from simkit.engine import position_of
from simkit.games.shared.tricks import outstanding
from simkit.games.up_the_river import View, points
from simkit.jit import Array, scratch, select, unchecked

from ..shared.tricks import play_simply, play_to_lose
from ._odds import CAN, MUST, Prospects, appraise, exactly
from ._outlook import Outlook, chance_to_win, look_ahead


@unchecked
def best_bid(view: View, weights: Array, bias: float, zero_bonus: float) -> int:
    outlook, prospects = scratch(Outlook), scratch(Prospects)
    look_ahead(view, view.hand_size, outlook)
    appraise(outlook, view.hand, position_of(view, view.seat) == 0, True, weights, prospects)
    prospects.tricks[CAN] += bias
    prospects.tricks[MUST] += bias
    natural = int((prospects.tricks[CAN] + prospects.tricks[MUST]) / 2 + 0.5)
    best, most, bids = view.low, -1e9, view.legal
    while bids:
        bid, bids = first(bids), rest(bids)
        chance = exactly(prospects, bid, view.hand_size)
        value = chance * (points(view, bid, bid) + zero_bonus * (bid == 0))
        value += (1 - chance) * _miss(view, bid, natural)
        if value > most:
            best, most = bid, value
    return best


def _miss(view: View, bid: int, natural: int) -> float:
    """What a miss is likely to score, for a hand that would take `natural` tricks."""
    if bid != natural:
        return points(view, bid, natural)
    return (points(view, bid, bid + 1) + points(view, bid, abs(bid - 1))) / 2


@unchecked
def best_card(view: View, weights: Array) -> Card:
    if view.low == view.high:
        return view.low
    need, size = view.bids[view.seat] - view.tricks[view.seat], view.hand_sizes[view.seat] - 1
    if need < 0 or need > size + 1:  # the bid is lost: stay near it, unless tricks score
        greedy = need > 0 or view.rules.miss == "tricks"
        return play_simply(view) if greedy else play_to_lose(view)

    cards = _different(view)
    return _likeliest(view, cards, need, size, weights) if rest(cards) else first(cards)


def _likeliest(view: View, cards: Cards, need: int, size: int, weights: Array) -> Card:
    """The card that gives the best chance of `need` tricks, from this one and `size` more."""
    outlook, won, lost = scratch(Outlook), scratch(Prospects), scratch(Prospects)
    look_ahead(view, size, outlook)
    best, most, card = view.low, -1.0, view.low
    while cards:
        unchanged = _unchanged(view.hand, card, first(cards))
        won.known &= unchanged
        lost.known &= unchanged
        card, cards = first(cards), rest(cards)
        wins, left, chance = chance_to_win(view, card, outlook.out), view.hand & ~only(card), 0.0
        if wins < 1 and need <= size and (need > 0 or 1 - wins > most):
            appraise(outlook, left, False, need > 0, weights, lost)
            chance += (1 - wins) * exactly(lost, need, size)
        if wins > 0 and need > 0 and chance + wins > most:
            appraise(outlook, left, True, need > 1, weights, won)
            chance += wins * exactly(won, need - 1, size)
        best, most = select(chance > most, card, best), max(chance, most)
    return best


def _unchanged(hand: Cards, tried: Card, card: Card) -> Cards:
    """The cards whose chances are the same whether the hand plays `tried` or a later `card`."""
    moved = select(hand & below(tried), below(card) & ~below(tried), in_suit(hand, suit_of(card)))
    return select(suit_of(tried) == suit_of(card), ~moved, 0)


def _different(view: View) -> Cards:
    """The legal cards, less each that plays just as the next one up does."""
    live, cards, found = outstanding(view) | view.trick | view.hand, view.legal, 0
    while cards:
        card, cards = first(cards), rest(cards)
        over = live & above(card)
        found |= (over & -over & view.hand == 0) << card
    return found
