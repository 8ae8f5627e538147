"""Questions that `careful` asks of all the cards at once, with no loop."""

from simkit.cards import ALL_CARDS, CLUBS, DIAMONDS, HEARTS, SPADES, Cards, set_of, suit_of
from simkit.games.solitaire import ACES, View, card_at, height_of
from simkit.jit import Array, constant

_HIGH_ACE_TO_LOW = 13
_CLUBS_AND_HEARTS = 0xFFFF_0000_FFFF


def _suit_up_to(height: int, suit: int) -> Cards:
    return set_of(card_at(lower + 1, suit) for lower in range(min(height, 13)))


UP_TO = constant([_suit_up_to(height_of(card), suit_of(card)) for card in range(63)], of=Cards)
"""By card: its suit from the ace up to it."""


def _safe_by(suit: int, twin: int) -> Array:
    """By the two foundations of one colour: the cards that they let go up safely."""
    others = {CLUBS, DIAMONDS, HEARTS, SPADES} - {suit, twin}

    def allowed(height: int, twins_height: int) -> Cards:
        same_colour = _suit_up_to(twins_height + 3, suit) | _suit_up_to(height + 3, twin)
        lower = min(height, twins_height)
        return same_colour | sum(_suit_up_to(lower + 2, other) for other in others)

    return constant([[allowed(one, other) for other in range(14)] for one in range(14)])


_SAFE_BY_BLACK, _SAFE_BY_RED = _safe_by(CLUBS, SPADES), _safe_by(DIAMONDS, HEARTS)


def safe_cards(view: View) -> Cards:
    """Those at most two above both foundations of the other colour, and three above their twin's.

    They are never missed from the columns, as whatever could be built on them can go up.
    """
    up = view.foundations
    return _SAFE_BY_BLACK[up[CLUBS], up[SPADES]] & _SAFE_BY_RED[up[DIAMONDS], up[HEARTS]]


def twins(cards: Cards) -> Cards:
    """The other card of each one's rank and colour: the four suits in reverse order."""
    cards = (cards & _CLUBS_AND_HEARTS) << 16 | cards >> 16 & _CLUBS_AND_HEARTS
    return (cards & 0xFFFF_FFFF) << 32 | cards >> 32


def can_follow(leaders: Cards, cards: Cards) -> Cards:
    """The leaders, at most one in a suit, and those of `cards` that run on up from them unbroken.

    With the aces put below the twos, adding a leader carries through just those cards.
    """
    leaders, cards = _aces_low(leaders), _aces_low(cards | leaders)
    run = cards & ~(cards + leaders)
    return run & ALL_CARDS | run << _HIGH_ACE_TO_LOW & ACES


def _aces_low(cards: Cards) -> Cards:
    return cards & ~ACES | (cards & ACES) >> _HIGH_ACE_TO_LOW
