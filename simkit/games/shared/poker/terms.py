"""What a player of any poker game looks at, for `simkit learn` and `simkit review`."""

from simkit.cards import ALL_CARDS, Card, Cards, count, in_suit, of_rank, ranks_in
from simkit.engine.terms import BY_RANK, RANKS, term
from simkit.games.shared.poker.hands import NAMES, category_of, hand_value, named_ranks
from simkit.games.shared.poker.table import BET, SIZE, TableView, raises_so_far
from simkit.jit import inline
from simkit.jit.primitives import highest_bit

BETTING = BET, SIZE
CATEGORIES = dict(enumerate(("a high card", *NAMES[1:]), 1))
"""From 1, since a term of 0 is read as none."""


@inline
def ranks_of(cards: Cards) -> int:
    return ranks_in(cards, 0) | ranks_in(cards, 1) | ranks_in(cards, 2) | ranks_in(cards, 3)


@inline
def longest(cards: Cards) -> int:
    return max([count(in_suit(cards, suit)) for suit in range(4)])


@term("the round of betting", clause="it is betting round {}", kinds=BETTING)
def street(view: TableView) -> int:
    return view.street + 1


@term("your own cards", clause="your own cards make {}", values=CATEGORIES)
def own_hand(view: TableView) -> int:
    return category_of(hand_value(view.hand)) + 1


@term("the rank of your own pair or better", values=RANKS | {0: "none"})
def own_rank(view: TableView) -> int:
    return max(highest_bit(named_ranks(hand_value(view.hand))), 0)


@term("your highest card", values=RANKS)
def top_card(view: TableView) -> int:
    return max(highest_bit(ranks_of(view.hand)), 0)


@term("cards in your longest suit", clause="you hold {} cards of one suit", counts=True)
def suited(view: TableView) -> int:
    return longest(view.hand)


@term("rivals still in", counts=True)
def rivals(view: TableView) -> int:
    return count(view.live) - 1


@term("players still to act", counts=True, kinds=BETTING)
def behind(view: TableView) -> int:
    return count(view.to_act & ~(1 << view.seat))


@term(
    "bets or raises in this round",
    clause="there are {} bets or raises in this round (forced bets aside)",
    counts=True,
    kinds=BETTING,
)
def raises(view: TableView) -> int:
    return raises_so_far(view)


@term(
    "the price of a call",
    clause="a call costs {} in 100 of the pot",
    kinds=BETTING,
    doc="the pot includes the bets of this round",
)
def price(view: TableView) -> int:
    return 100 * view.to_call // max(view.pot, 1)


@term("big blinds or small bets in the pot", counts=True, kinds=BETTING)
def pot(view: TableView) -> int:
    return min(view.pot // view.small_bet, 63)


@term("your stack", clause="your stack is {} times the pot", kinds=BETTING)
def depth(view: TableView) -> int:
    return min(view.stacks[view.seat] // max(view.pot, 1), 20)


@term(kinds=BETTING)
def own_raises(view: TableView) -> int:
    return sum(view.raises[street, view.seat] for street in range(view.street + 1))


@term(kinds=BETTING)
def rivals_raises(view: TableView) -> int:
    return sum(
        view.raises[street, seat]
        for street in range(view.street + 1)
        for seat in view.live
        if seat != view.seat
    )


@term("rank", values=RANKS, ends=BY_RANK)
def rank(view: TableView, action: Card) -> int:
    return action & 15 if ALL_CARDS >> action & 1 else 0


@term("cards of its rank in your hand", counts=True)
def of_its_rank(view: TableView, action: Card) -> int:
    return count(of_rank(view.hand, action & 15)) if ALL_CARDS >> action & 1 else 0


@term("cards of its suit in your hand", counts=True)
def of_its_suit(view: TableView, action: Card) -> int:
    return count(in_suit(view.hand, action >> 4)) if ALL_CARDS >> action & 1 else 0
