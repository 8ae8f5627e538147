"""A beginner's Pitch, which counts no cards and takes no notice of a partner."""

from simkit.cards import ACE, Card, Suit, count, of_rank
from simkit.games.shared.auction import PASS
from simkit.games.shared.pitch.table import PitchView
from simkit.games.shared.tricks import strongest, trumps_if, weakest

from ..tricks import longest_suit, play_simply


def _bid_up_to(view: PitchView, limit: int) -> int:
    if PASS in view.legal and view.next_bid > min(limit, view.high):
        return PASS
    return view.next_bid


def bid_four_point(view: PitchView) -> int:
    worth_two = count(longest_suit(view, view.hand)) >= 3 or of_rank(view.hand, ACE) != 0
    return _bid_up_to(view, 2 * worth_two)


def pitch(view: PitchView) -> Card:
    return strongest(view, longest_suit(view, view.hand))


def bid_ten_point(view: PitchView) -> int:
    return _bid_up_to(view, min(len(view.hand & trumps_if(view, name_trumps(view))) + 1, 7))


def name_trumps(view: PitchView) -> Suit:
    return max(range(4), key=lambda suit: len(view.hand & trumps_if(view, suit)))


def discard(view: PitchView) -> Card:
    return weakest(view, view.legal)


def play(view: PitchView) -> Card:
    return play_simply(view)
