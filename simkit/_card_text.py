"""Cards as people type them. `simkit.cards.parse_cards` is the public door to this."""

import re
import unicodedata

from simkit.errors import InputError

Face = tuple[int, int]
"""A rank and a suit, numbered as `simkit.cards` numbers them."""

_JOKER = (15, 0)
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", "\ufe0e\ufe0f")
_RANK, _SUIT = "(10|[2-9tjqka])", "([cdhs])"
_CARD = re.compile(f"(joker|jk)|{_RANK}{_SUIT}|{_SUIT}{_RANK}")


def read_faces(text: str) -> list[Face]:
    """The cards that a text names, in its order."""
    found = []
    for word in re.findall(r"[^\s,;]+", text):
        left = unicodedata.normalize("NFKC", word).translate(_SYMBOLS).lower()
        while left:
            match = _CARD.match(left)
            if not match:
                raise InputError(
                    f"'{word}' is not a card. Write a rank (2 to 9, T, J, Q, K, A) and then a suit"
                    " (c, d, h, s), as in 'As Td 7c', or Jk for a joker."
                )
            found.append(_face(*match.groups()))
            left = left[match.end() :]
    return found


def _face(joker: str, rank: str, suit: str, suit_first: str, rank_last: str) -> Face:
    if joker:
        return _JOKER
    letter = (rank or rank_last).replace("10", "t")
    return 2 + "23456789tjqka".index(letter), "cdhs".index(suit or suit_first)
