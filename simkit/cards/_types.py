"""Cards, sets of cards and sets of actions: integers that know what they are."""

from typing import Any

from simkit.jit import inline, select
from simkit.jit.marks import tabulated
from simkit.jit.primitives import highest_bit, lowest_bit
from simkit.jit.wholes import Bits, Whole

RANK_LETTERS = dict(zip(range(2, 15), "23456789TJQKA", strict=True))
SUIT_LETTERS = "cdhs"
JOKER, SECOND_JOKER = 15, 31
NO_SUIT = 4
EACH_SUIT = 0x0001_0001_0001_0001
_NAMES = {
    16 * suit + rank: letter + SUIT_LETTERS[suit]
    for suit in range(4)
    for rank, letter in RANK_LETTERS.items()
} | dict.fromkeys((JOKER, SECOND_JOKER), "Jk")
_NUMBERS = range(-1, 64)
_MAY_BE_NO_CARD = ("best", "upcard", "waste", "took", "turned")
"""Fields of views."""


@tabulated(_NUMBERS)
def name(card: int) -> str:
    """Such as `As` or `Td`. What is not a card raises KeyError."""
    return _NAMES[card]


def _is_rank(other: object, origin: str) -> bool:
    return origin in ("rank", "rank_of") or type(other) is int and other in RANK_LETTERS


class _Named(Whole):
    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)

    def __format__(self, form: str) -> str:
        is_number = form[-1:].isalpha() and form[-1] != "s"
        return format(int(self) if is_number else str(self), form)


class Card(_Named):
    """The number `16 * suit + rank`. NO_CARD has the rank 0, and it and the jokers have NO_SUIT."""

    __slots__ = ()
    __match_args__ = "rank", "suit"

    @property
    @inline
    def rank(self) -> int:
        return select(self < 0, 0, self & 15)

    @property
    @inline
    def suit(self) -> int:
        return select(self & 15 == JOKER, NO_SUIT, self >> 4)

    @property
    @inline
    def name(self) -> str:
        return str(self)

    @tabulated(_NUMBERS)
    def __str__(self) -> str:
        return "none" if self < 0 else _NAMES.get(self) or str(int(self))

    @classmethod
    def _slip(cls, operation: str, origin: str, other: object, other_origin: str) -> str:
        if operation == "compare" and isinstance(other, str):
            return "a card never equals a text. Compare card.name with it."
        if operation == "compare" and _is_rank(other, other_origin):
            return "this compares a card with a rank. You may mean card.rank."
        if operation in ("none", "truth") and origin in _MAY_BE_NO_CARD:
            return f"{origin} is never None or false. Compare it with NO_CARD, from simkit.cards."
        return ""


class Cards(_Named, Bits):
    """A set of cards, with a bit for each. A loop goes through clubs, from the two, to spades."""

    __slots__ = ()
    _member = Card

    def __str__(self) -> str:
        return " ".join(map(str, reversed(self))) or "none"

    @inline
    def _ends_by_rank(self, highest: bool) -> tuple[Card, Card]:
        """The first and the last card of the lowest rank, or of the highest."""
        ranks = int(self) | self >> 32
        ranks = (ranks | ranks >> 16) & 0xFFFF
        tied = self & EACH_SUIT << select(highest, highest_bit(ranks), lowest_bit(ranks))
        return Card(lowest_bit(tied)), Card(highest_bit(tied))

    @classmethod
    def _slip(cls, operation: str, origin: str, other: object, other_origin: str) -> str:
        if operation in ("min", "max") and origin not in ("in_suit", "above", "below"):
            return (
                f"{operation} of cards goes by suit first, so the 2s is above the Ah. You may mean"
                f" {operation}(cards, key=rank_of)."
            )
        if operation == "in" and isinstance(other, str):
            return f'a text is never among cards. Write parse_card("{other}") in cards.'
        if operation == "in" and _is_rank(other, other_origin):
            return "this looks for a rank among cards. You may mean of_rank(cards, rank)."
        return ""


class Copies(Cards):
    """Cards from several packs. The number has each once, and `_beside` names the fields with more."""

    def _listed(self) -> list[Card]:
        found = []
        for card in Cards(self):
            found.append(card)
            for more in self._extras:
                if more >> card & 1:
                    found.append(card)
        return found

    def __len__(self) -> int:
        return len(self._listed())


def with_copies(*fields: str) -> type[Copies]:
    """The type of a field whose further copies lie in these other fields."""
    return type("Cards", (Copies,), {"_beside": fields, "_extras": (0,) * len(fields)})


class ActionSet(Bits):
    """A set of actions that are numbers or words' places."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"{{{', '.join(map(str, self))}}}"


class Amounts(ActionSet):
    """The amounts from `low` to `high`. As a number it is 0."""

    _beside, _extras = ("low", "high"), (0, -1)

    def _listed(self) -> range:
        return range(self._extras[0], self._extras[1] + 1)

    def __len__(self) -> int:
        return len(self._listed())

    def __contains__(self, amount: int) -> bool:
        return amount in self._listed()

    def __getitem__(self, place: Any) -> Any:
        return self._listed()[place]

    def __repr__(self) -> str:
        return "{} to {}".format(*self._extras)
