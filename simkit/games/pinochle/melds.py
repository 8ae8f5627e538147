"""The meld in a hand, all laid down at once."""

from simkit.cards import ACE, JACK, Cards, Suit, count
from simkit.games.pinochle.rules import Rules
from simkit.games.shared.pinochle import (
    DIX_POINTS,
    MARRIAGE_POINTS,
    PINOCHLE,
    PINOCHLE_POINTS,
    ROYAL_POINTS,
    RUN_POINTS,
    around,
    around_points,
    copies_of,
    dix_in,
    marriage_in,
    run_in,
    second_copies,
    times_held,
)
from simkit.jit import kernel, select

_DOUBLE_PINOCHLE = 300


@kernel
def _scored(rules: Rules, times: int, single: int, double: int) -> int:
    return select((times == 2) & rules.double_melds, double, times * single)


@kernel
def pinochle_meld(rules: Rules, hand: Cards) -> int:
    return _scored(rules, times_held(hand, PINOCHLE), PINOCHLE_POINTS, _DOUBLE_PINOCHLE)


@kernel
def around_meld(rules: Rules, hand: Cards, rank: int) -> int:
    single = around_points(rank)
    return _scored(rules, times_held(hand, around(rank)), single, 10 * single)


@kernel
def run_meld(rules: Rules, hand: Cards, trumps: Suit) -> int:
    """A run, with each spare king or queen if those count."""
    runs, spare = times_held(hand, run_in(trumps)), hand & second_copies(marriage_in(trumps))
    extras = select(rules.run_extras & (runs == 1), count(spare), 0)
    return _scored(rules, runs, RUN_POINTS, 10 * RUN_POINTS) + ROYAL_POINTS * extras


@kernel
def royal_marriages(rules: Rules, hand: Cards, trumps: Suit) -> int:
    """The marriages in trumps whose cards `run_meld` has not scored."""
    runs = times_held(hand, run_in(trumps))
    return select(rules.run_extras & (runs > 0), 0, times_held(hand, marriage_in(trumps)) - runs)


@kernel
def plain_meld(rules: Rules, hand: Cards) -> int:
    """What a hand would meld if there were no trumps."""
    points = pinochle_meld(rules, hand)
    for rank in range(JACK, ACE + 1):
        points += around_meld(rules, hand, rank)
    for suit in range(4):
        points += MARRIAGE_POINTS * times_held(hand, marriage_in(suit))
    return points


@kernel
def trump_meld(rules: Rules, hand: Cards, trumps: Suit) -> int:
    """What naming this suit adds to `plain_meld`."""
    marriages, royal = times_held(hand, marriage_in(trumps)), royal_marriages(rules, hand, trumps)
    points = run_meld(rules, hand, trumps) + ROYAL_POINTS * royal - MARRIAGE_POINTS * marriages
    return points + DIX_POINTS * times_held(hand, dix_in(trumps))


@kernel
def meld_points(rules: Rules, hand: Cards, trumps: Suit) -> int:
    return plain_meld(rules, hand) + trump_meld(rules, hand, trumps)


@kernel
def cards_used(hand: Cards, meld: Cards) -> Cards:
    """The cards of a meld, as many times as a hand holds all of them."""
    both = copies_of(meld)
    return select(hand & both == both, both, select(hand & meld == meld, meld, 0))


@kernel
def meld_cards(rules: Rules, hand: Cards, trumps: Suit) -> Cards:
    """The cards that must be shown for a hand's meld."""
    run = cards_used(hand, run_in(trumps))
    cards = run | cards_used(hand, PINOCHLE) | cards_used(hand, dix_in(trumps))
    if rules.run_extras and run:
        cards |= hand & copies_of(marriage_in(trumps))
    for rank in range(JACK, ACE + 1):
        cards |= cards_used(hand, around(rank))
    for suit in range(4):
        cards |= cards_used(hand, marriage_in(suit))
    return cards
