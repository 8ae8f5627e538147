"""What a hand of Spades is good for: taking tricks, or taking none."""

from simkit.cards import (
    ALL_CARDS,
    SPADES,
    Cards,
    above,
    below,
    count,
    first,
    in_suit,
    last,
    only,
    rest,
)
from simkit.jit import constant

_WINS_ROUND = [[wins ** max(1.0, held - 2.5) for held in range(14)] for wins in (0.97, 0.82, 0.38)]
"""How often the top card of a plain suit wins its first, second and third round, by its length."""
_SURVIVES = [[chance**over for over in range(13)] for chance in (0.25, 0.8)]
"""For a card that is unguarded, and one that is guarded: by the number of cards over it."""
_FORCED = constant([[0.7, 0.5, 0.3, 0.08], [1.0, 1.0, 1.0, 1.0]], float)
"""For plain suits and spades: how often a master would have to win, with 0 to 3 cards under it."""


def likely_tricks(hand: Cards) -> float:
    out, spades = ALL_CARDS & ~hand, in_suit(hand, SPADES)
    tricks = ruffs = honours = 0.0
    for suit in range(4):
        held = cards = in_suit(hand, suit)
        for place in range(min(3, len(held))):
            card = last(cards)
            cards &= ~only(card)
            over = len(out & above(card))
            chance = _SURVIVES[len(cards) >= over][over]
            if suit == SPADES:
                honours += chance * (over + place < 4)
            elif over + place < 3:
                tricks += chance * _WINS_ROUND[over + place][len(held)]
        if suit != SPADES:
            ruffs += (1.6, 0.9, 0.35, 0.0)[min(3, len(held))]
    long_spades = max(0, len(spades) - 3)
    spare = max(0.0, len(spades) - honours - long_spades)
    return tricks + min(len(spades), honours + 0.85 * long_spades + 0.7 * min(ruffs, spare))


def nil_danger(hand: Cards) -> float:
    """Roughly the chance that a hand which tries to take no trick will take one."""
    out, safe = ALL_CARDS & ~hand, 1.0
    for suit in range(4):
        cards, theirs = in_suit(hand, suit), max(1, len(in_suit(out, suit)))
        for place in range(min(4, count(cards))):
            height = len(out & below(first(cards))) / theirs
            cube = height**2 * height  # only a square is quick: other powers call the C library
            risk = _FORCED[int(suit == SPADES), place] * cube * (height if place else 1.0)
            if suit == SPADES and place >= 2:
                risk = 0.1 + 0.9 * height**2 if place == 2 else 0.5 + 0.5 * height
            risk = min(1.0, risk + 0.3 * (suit == SPADES and place == 3 and count(cards) > 1))
            safe, cards = safe * (1 - risk), rest(cards)
    return (1 - safe) ** 2  # partners cover and dangers get thrown, so the risks do not just add up
