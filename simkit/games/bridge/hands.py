"""The measures by which Bridge players size up a hand."""

from simkit.cards import ACE, JACK, KING, QUEEN, Cards, Suit, count, of_rank, ranks_in
from simkit.jit import kernel


@kernel
def high_card_points(cards: Cards) -> int:
    """4 for an ace, 3 for a king, 2 for a queen and 1 for a jack."""
    aces, kings = count(of_rank(cards, ACE)), count(of_rank(cards, KING))
    return 4 * aces + 3 * kings + 2 * count(of_rank(cards, QUEEN)) + count(of_rank(cards, JACK))


@kernel
def suit_length(cards: Cards, suit: Suit) -> int:
    return count(ranks_in(cards, suit))


@kernel
def points(hand: Cards) -> int:
    """High-card points, and one for each card over four in a suit."""
    total = high_card_points(hand)
    for suit in range(4):
        total += max(0, suit_length(hand, suit) - 4)
    return total


@kernel
def shortness(hand: Cards) -> int:
    """3 for a void, 2 for a singleton and 1 for a doubleton."""
    total = 0
    for suit in range(4):
        total += max(0, 3 - suit_length(hand, suit))
    return total


@kernel
def is_balanced(hand: Cards) -> bool:
    """4-3-3-3, 4-4-3-2 or 5-3-3-2."""
    return shortness(hand) <= 1
