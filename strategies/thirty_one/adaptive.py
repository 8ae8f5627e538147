"""Knock by the turn, the players left and the upcards that the others took.

It knocks at the usual score for the turn, less `boldness`, unless the cards that a rival is known to
hold promise more. It values a hand by its score and by what a draw would add, takes the upcard when
that beats the stock's average, and is slow to throw a card of the suit that the next player collects.
The weights were fitted by play against itself and against tables of `knock-at`.
"""

from simkit.cards import NO_CARD, Card, Cards, count, first, has, in_suit, only, rest, suit_of
from simkit.games.thirty_one import (
    NO_SEAT,
    STOCK,
    UPCARD,
    View,
    next_player,
    score_of,
    unseen,
    value_of,
)
from simkit.games.thirty_one.habits import usual_knock
from simkit.games.thirty_one.hands import draw_gain
from simkit.jit import inline, select

_UNSHOWN_CARD = 7
"""What each of a rival's unshown cards is taken to add, once it has shown its suit."""
_SAFE_LEAD = 3


def knock(view: View, boldness: int = 0) -> bool:
    if view.score + boldness < usual_knock(view, view.turn):
        return False
    strongest, weakest = 0, 31
    for seat in range(view.players):
        if seat != view.seat and has(view.still_in, seat):
            feared = _feared_score(view, seat)
            strongest, weakest = max(strongest, feared), min(weakest, feared)
    to_beat = weakest if view.rules.pays == "lowest" else strongest
    return view.score + boldness >= min(to_beat + _SAFE_LEAD, 30)


def draw(view: View) -> int:
    if not has(view.legal, UPCARD):
        return STOCK
    stock, taken = _stock(view), view.hand | only(view.upcard)
    hope = draw_gain(view.hand, stock)
    if view.knocker != NO_SEAT:
        gamble = view.score + hope * (1 + _ambition(view)) / 2
        return UPCARD if score_of(view.rules, taken) > gamble else STOCK
    _, outlook = _best_discard(view, taken, view.hand, stock)
    return UPCARD if outlook > view.score + _ambition(view) * hope + hope else STOCK


def discard(view: View) -> int:
    return _best_discard(view, view.hand, view.legal, _stock(view))[0]


def _feared_score(view: View, seat: int) -> int:
    known = view.shown[seat]
    if not known:
        return 0
    if seat == next_player(view, view.seat) and in_suit(known, suit_of(view.upcard)):
        known |= only(view.upcard)
    return score_of(view.rules, known) + _UNSHOWN_CARD * max(3 - count(known), 0)


def _stock(view: View) -> Cards:
    """The cards that the next draw could be."""
    if view.stock_size:
        return unseen(view)
    return view.discards if view.upcard == NO_CARD else view.discards ^ only(view.upcard)


def _ambition(view: View) -> int:
    """Where only the lowest of several hands pays, points in hand count for more than prospects."""
    return 1 if view.rules.pays == "lowest" and view.players_left > 2 else 2


@inline
def _outlook(view: View, hand: Cards, stock: Cards) -> float:
    score = score_of(view.rules, hand)
    if score == 31:
        return 100.0
    if view.knocker != NO_SEAT:
        return score
    return score + _ambition(view) * draw_gain(hand, stock)


def _best_discard(view: View, hand: Cards, allowed: Cards, stock: Cards) -> tuple[Card, float]:
    """The card, and the outlook without it."""
    following = next_player(view, view.seat)
    collected = view.shown[following] if following != view.knocker else 0
    best, best_outlook, most = 0, 0.0, -100.0
    while allowed:
        card, allowed = first(allowed), rest(allowed)
        harm = select(in_suit(collected, suit_of(card)), 0.3 * _ambition(view), 0.02)
        outlook = _outlook(view, hand ^ only(card), stock)
        merit = outlook - harm * value_of(card)
        best = select(merit > most, card, best)
        best_outlook = select(merit > most, outlook, best_outlook)
        most = max(merit, most)
    return best, best_outlook
