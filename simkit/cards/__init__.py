"""Cards, sets of cards, and their notation.

A card has a `.rank`, which is its face value: 2 to 10, then JACK (11) to ACE (14). It has a `.suit`.
A set of cards can be looped over, measured with `len` and asked with `in`. Both print as `As Td`.

Both are also integers. A card is `16 * suit + rank`, and a set has a bit for each card in it, so `|`,
`&` and `& ~` are union, intersection and difference.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import numpy as np

from simkit._card_text import read_faces
from simkit.cards import _types
from simkit.cards._types import JOKER, NO_SUIT, RANK_LETTERS, SECOND_JOKER, SUIT_LETTERS, name
from simkit.errors import InputError
from simkit.jit import Array, checking, constant, inline, kernel, rarely, scratch_ints, select
from simkit.jit.marks import reads, tabulated
from simkit.jit.primitives import can_deposit, count_bits, deposit, highest_bit, lowest_bit, typed
from simkit.jit.wholes import Bits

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
    "CardRow",
    "CardSets",
    "Cards",
    "Rank",
    "Seat",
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

if TYPE_CHECKING:  # a plain integer will do wherever either is taken
    Card: TypeAlias = _types.Card | Any
    Cards: TypeAlias = _types.Cards | Any
else:
    Card, Cards = _types.Card, _types.Cards
Rank = int
Suit = Annotated[int, "suit"]
"""Where there is none, as with no trumps or before the lead, it is NO_SUIT."""
Seat = Annotated[int, "seat"]
CardSets = Annotated[Array, np.int64, _types.Cards]
"""A record's array of sets of cards, such as the hands."""
CardRow = Annotated[Array, np.int8, _types.Card]
"""A record's array of single cards."""

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
NO_CARD: Card = _types.Card(-1)

ALL_RANKS = 0x7FFC
"""One suit's thirteen cards, as `ranks_in` gives them."""
_EACH_SUIT = _types.EACH_SUIT
ALL_CARDS: Cards = _types.Cards(ALL_RANKS * _EACH_SUIT)
JOKERS: Cards = _types.Cards(1 << JOKER | 1 << SECOND_JOKER)
_SUITS = constant([*(ALL_RANKS << 16 * suit for suit in range(4)), 0], of=Cards)
_TAILS = 8

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades", "no trumps")


@kernel
def card_of(rank: Rank, suit: Suit) -> Card:
    return typed(Card, 16 * suit + rank)


@reads("rank")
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
    return select(isinstance(card, _types.Card), typed(Cards, 1 << card), 1 << card)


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
    return cards & typed(Cards, _EACH_SUIT << rank)


@kernel
def ranks_in(cards: Cards, suit: Suit) -> int:
    """The ranks held in one of the four suits, as a set with bit 2 for the two and 14 for the ace."""
    return cards >> 16 * suit & ALL_RANKS


@kernel
def ranks_held(cards: Cards) -> int:
    """The ranks held in any suit, as `ranks_in` gives them."""
    halves = typed(int, cards) | cards >> 32
    return (halves | halves >> 16) & ALL_RANKS


@kernel
def suits_held(cards: Cards) -> int:
    """The suits held, as a set with bit 0 for clubs and 3 for spades."""
    carries = ((cards & ALL_CARDS) >> 2) + (ALL_CARDS >> 2) >> 13 & _EACH_SUIT
    carries |= carries >> 15
    return (carries | carries >> 30) & 15


@kernel
def with_ranks(ranks: int) -> Cards:
    """All four cards of each rank in a set of ranks."""
    return typed(Cards, ranks * _EACH_SUIT)


@kernel
def above(card: Card) -> Cards:
    """The higher cards of the same suit."""
    return in_suit(-2 << card, suit_of(card))


@kernel
def below(card: Card) -> Cards:
    """The lower cards of the same suit."""
    return in_suit(only(card) - 1, suit_of(card))


@inline
def _member(cards: Cards, number: int) -> Card:
    """These functions serve sets of actions, ranks and seats too, whose members are no cards."""
    return select(isinstance(cards, _types.Cards), typed(Card, number), number)


@kernel
def first(cards: Cards) -> Card:
    """The first card in the order 2c to As: the lowest, within one suit. There must be one."""
    return _member(cards, lowest_bit(cards))


@kernel
def last(cards: Cards) -> Card:
    """The last card in the order 2c to As: the highest, within one suit. NO_CARD if there is none."""
    return _member(cards, highest_bit(cards))


@kernel
def rest(cards: Cards) -> Cards:
    """All but the first."""
    return cards & cards - 1


@kernel
def lowest(cards: Cards) -> Card:
    """A card of the lowest rank, whatever its suit. There must be one."""
    return first(of_rank(cards, lowest_bit(ranks_held(cards))))


@kernel
def highest(cards: Cards) -> Card:
    """A card of the highest rank, whatever its suit. There must be one."""
    return last(of_rank(cards, highest_bit(ranks_held(cards))))


@kernel
def nth(cards: Cards, n: int) -> Card:
    """The card with `n` others before it."""
    if checking() and not 0 <= n < count(cards):
        raise IndexError("nth needs n from 0 to one less than the number of cards")
    if can_deposit():
        return _member(cards, lowest_bit(deposit(1 << (n & 63), cards)))
    while rarely(n >= _TAILS):
        cards, n = rest(rest(rest(rest(cards)))), n - 4
    tails = scratch_ints(_TAILS)  # to list them all is quicker than a loop whose end is a surprise
    for dropped in range(_TAILS):
        tails[dropped], cards = cards, rest(cards)
    return _member(cards, lowest_bit(tails[n & _TAILS - 1]))


@kernel
def members(cards: Cards) -> list[Card]:
    return [_member(cards, number) for number in Bits(cards)]


@kernel
def set_of(cards: Iterable[Card]) -> Cards:
    found, are_cards = 0, True
    for card in cards:
        found, are_cards = found | 1 << int(card), isinstance(card, _types.Card)
    return typed(Cards, found) if are_cards else found


def pack_of(cards: Cards, copies: int = 1) -> Array:
    """An ordered pack, for `shuffle`. Python only."""
    return constant(members(cards) * copies, np.int8, of=Card)


PACK = pack_of(ALL_CARDS)


def names(cards: Cards | Iterable[Card]) -> str:
    """A set from As down to 2c, or a sequence in its own order. Python only."""
    return " ".join(map(name, members(cards)[::-1] if isinstance(cards, int) else cards))


@tabulated()
def parse_cards(text: str) -> list[Card]:
    """Read `As Td 7c`, also as `10d`, `A♠` or `♠A`, in any case, and with commas."""
    return [card_of(rank, suit) for rank, suit in read_faces(text)]


@tabulated()
def parse_card(text: str) -> Card:
    found = parse_cards(text)
    if len(found) != 1:
        raise InputError(f"'{text}' should be one card, such as As or Td.")
    return found[0]


@tabulated()
def parse_set(text: str) -> Cards:
    """Read cards from one pack, so that none can come twice."""
    cards = typed(Cards, 0)
    for card in parse_cards(text):
        card = SECOND_JOKER if card == JOKER and has(cards, JOKER) else card
        if has(cards, card):
            raise InputError(f"{name(card)} comes too often in '{text}': there is only one pack.")
        cards |= only(card)
    return cards
