"""What a player of five-card draw looks at, beside what any poker player does."""

from simkit.cards import ACE, Cards, count
from simkit.engine.terms import RANKS, term
from simkit.games.five_card_draw.state import DISCARD, View, cards_of
from simkit.games.shared.poker.hands import category_of, hand_value
from simkit.games.shared.poker.terms import CATEGORIES, longest, ranks_of
from simkit.jit import inline
from simkit.jit.primitives import highest_bit

_OPEN = "a row counts only if it is open at both ends, and so has no ace"


@inline
def _kept(view: View, action: int) -> Cards:
    return view.hand & ~cards_of(view.hand, action)


@term("the fewest cards drawn by a rival still in", doc="count 5 until a rival has drawn")
def fewest_drawn(view: View) -> int:
    fewest = 5
    for seat in view.live & ~view.to_draw:
        fewest = fewest if seat == view.seat else min(fewest, view.drawn[seat])
    return fewest


@term("you stood pat", "you have not stood pat")
def stood_pat(view: View) -> bool:
    return view.seat not in view.to_draw and view.drawn[view.seat] == 0


@term()
def own_draw(view: View) -> int:
    return view.drawn[view.seat]


@term("cards thrown", clause="it throws {} cards", counts=True, kinds=(DISCARD,))
def thrown(view: View, action: int) -> int:
    return count(action)


@term("hand kept", clause="it keeps {}", values=CATEGORIES | {1: "no pair"}, kinds=(DISCARD,))
def hand_kept(view: View, action: int) -> int:
    return category_of(hand_value(_kept(view, action))) + 1


@term("top card kept", values=RANKS, kinds=(DISCARD,))
def top_kept(view: View, action: int) -> int:
    return max(highest_bit(ranks_of(_kept(view, action))), 0)


@term(
    "cards of one suit kept", clause="it keeps {} cards of one suit", counts=True, kinds=(DISCARD,)
)
def suited_kept(view: View, action: int) -> int:
    return longest(_kept(view, action))


@term("it keeps four in a row", "it does not keep four in a row", kinds=(DISCARD,), doc=_OPEN)
def keeps_a_row(view: View, action: int) -> bool:
    ranks = ranks_of(_kept(view, action)) & ~(1 << ACE)
    return ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 != 0
