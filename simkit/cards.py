"""Cards, sets of cards, and their notation.

A card is the number `16 * suit + rank`, where a rank is its face value: 2 to 10, then JACK (11) to
ACE (14). A set of cards is an integer with a bit for each card in it, so `|`, `&` and `~` are union,
intersection and complement. All but the functions that read and write text work in compiled code.
"""

from collections.abc import Iterable

import numpy as np

from simkit._card_text import read_faces
from simkit.errors import InputError
from simkit.jit import Array, constant, kernel, rarely, scratch_ints
from simkit.jit.primitives import can_deposit, count_bits, deposit, highest_bit, lowest_bit

__all__ = [
    "ACE",
    "ALL_CARDS",
    "ALL_RANKS",
    "CLUBS",
    "DIAMONDS",
    "HEARTS",
    "JACK",
    "JOKER",
    "JOKERS",
    "KING",
    "NO_CARD",
    "NO_SUIT",
    "PACK",
    "QUEEN",
    "RANK_LETTERS",
    "SECOND_JOKER",
    "SPADES",
    "SUIT_LETTERS",
    "SUIT_NAMES",
    "TEN",
    "Card",
    "Cards",
    "Rank",
    "Suit",
    "above",
    "below",
    "card_of",
    "count",
    "first",
    "has",
    "highest",
    "in_suit",
    "is_red",
    "last",
    "lowest",
    "members",
    "name",
    "names",
    "nth",
    "of_rank",
    "only",
    "pack_of",
    "parse_card",
    "parse_cards",
    "parse_set",
    "rank_of",
    "ranks_held",
    "ranks_in",
    "rest",
    "set_of",
    "suit_of",
    "suits_held",
    "with_ranks",
]

Card = int
Cards = int
Rank = int
Suit = int

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
NO_SUIT = 4
"""A suit with no cards in it: no trumps, or nothing led yet."""
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
JOKER, SECOND_JOKER = 15, 31
NO_CARD = -1

ALL_RANKS = 0x7FFC
"""One suit's thirteen cards, as `ranks_in` gives them."""
_EACH_SUIT = 0x0001_0001_0001_0001
ALL_CARDS = ALL_RANKS * _EACH_SUIT
JOKERS = 1 << JOKER | 1 << SECOND_JOKER
_SUITS = constant([*(ALL_RANKS << 16 * suit for suit in range(4)), 0])
_TAILS = 8

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades", "no trumps")
RANK_LETTERS = dict(zip(range(2, 15), "23456789TJQKA", strict=True))
SUIT_LETTERS = "cdhs"


@kernel
def card_of(rank: Rank, suit: Suit) -> Card:
    return 16 * suit + rank


@kernel
def rank_of(card: Card) -> Rank:
    return card & 15


@kernel
def suit_of(card: Card) -> Suit:
    return card >> 4


@kernel
def is_red(card: Card) -> bool:
    return DIAMONDS <= suit_of(card) <= HEARTS


@kernel
def only(card: Card) -> Cards:
    """The set of this one card."""
    return 1 << card


@kernel
def has(cards: Cards, card: Card) -> bool:
    return cards >> card & 1 != 0


@kernel
def count(cards: Cards) -> int:
    return count_bits(cards)


@kernel
def in_suit(cards: Cards, suit: Suit) -> Cards:
    return cards & _SUITS[suit]


@kernel
def of_rank(cards: Cards, rank: Rank) -> Cards:
    return cards & _EACH_SUIT << rank


@kernel
def ranks_in(cards: Cards, suit: Suit) -> int:
    """The ranks held in one of the four suits, as a set with bit 2 for the two and 14 for the ace."""
    return cards >> 16 * suit & ALL_RANKS


@kernel
def ranks_held(cards: Cards) -> int:
    """The ranks held in any suit, as `ranks_in` gives them."""
    cards |= cards >> 32
    return (cards | cards >> 16) & ALL_RANKS


@kernel
def suits_held(cards: Cards) -> int:
    """The suits held, as a set with bit 0 for clubs and 3 for spades."""
    carries = ((cards & ALL_CARDS) >> 2) + (ALL_CARDS >> 2) >> 13 & _EACH_SUIT
    carries |= carries >> 15
    return (carries | carries >> 30) & 15


@kernel
def with_ranks(ranks: int) -> Cards:
    """All four cards of each rank in a set of ranks."""
    return ranks * _EACH_SUIT


@kernel
def above(card: Card) -> Cards:
    """The higher cards of the same suit."""
    return in_suit(-2 << card, suit_of(card))


@kernel
def below(card: Card) -> Cards:
    """The lower cards of the same suit."""
    return in_suit(only(card) - 1, suit_of(card))


@kernel
def first(cards: Cards) -> Card:
    """The first card in the order 2c to As: the lowest, within one suit. There must be one."""
    return lowest_bit(cards)


@kernel
def last(cards: Cards) -> Card:
    """The last card in the order 2c to As: the highest, within one suit. NO_CARD if there is none."""
    return highest_bit(cards)


@kernel
def rest(cards: Cards) -> Cards:
    """All but the first. Visit a set with `while cards: card, cards = first(cards), rest(cards)`."""
    return cards & cards - 1


@kernel
def lowest(cards: Cards) -> Card:
    """A card of the lowest rank, whatever its suit. There must be one."""
    return first(of_rank(cards, first(ranks_held(cards))))


@kernel
def highest(cards: Cards) -> Card:
    """A card of the highest rank, whatever its suit. There must be one."""
    return last(of_rank(cards, last(ranks_held(cards))))


@kernel
def nth(cards: Cards, n: int) -> Card:
    """The card with `n` others before it."""
    if can_deposit():
        return first(deposit(1 << (n & 63), cards))
    while rarely(n >= _TAILS):
        cards, n = rest(rest(rest(rest(cards)))), n - 4
    tails = scratch_ints(_TAILS)  # to list them all is quicker than a loop whose end is a surprise
    for dropped in range(_TAILS):
        tails[dropped], cards = cards, rest(cards)
    return first(tails[n & _TAILS - 1])


# ---- In Python only.


def members(cards: Cards) -> list[Card]:
    return [card for card in range(63) if cards >> card & 1]


def set_of(cards: Iterable[Card]) -> Cards:
    return sum({1 << int(card) for card in cards})


def pack_of(cards: Cards, copies: int = 1) -> Array:
    """An ordered pack, for `shuffle`."""
    return constant(members(cards) * copies, np.int8)


PACK = pack_of(ALL_CARDS)


def name(card: Card) -> str:
    if card in (JOKER, SECOND_JOKER):
        return "Jk"
    return RANK_LETTERS[rank_of(card)] + SUIT_LETTERS[suit_of(card)]


def names(cards: Cards | Iterable[Card]) -> str:
    """A set from As down to 2c, or a sequence in its own order."""
    return " ".join(map(name, members(cards)[::-1] if isinstance(cards, int) else cards))


def parse_cards(text: str) -> list[Card]:
    """Read `As Td 7c`, also as `10d`, `A♠` or `♠A`, in any case, and with commas."""
    return [card_of(rank, suit) for rank, suit in read_faces(text)]


def parse_card(text: str) -> Card:
    found = parse_cards(text)
    if len(found) != 1:
        raise InputError(f"'{text}' should be one card, such as As or Td.")
    return found[0]


def parse_set(text: str) -> Cards:
    """Read cards from one pack, so that none can come twice."""
    cards = 0
    for card in parse_cards(text):
        card = SECOND_JOKER if card == JOKER and has(cards, JOKER) else card
        if has(cards, card):
            raise InputError(f"{name(card)} comes too often in '{text}': there is only one pack.")
        cards |= only(card)
    return cards
