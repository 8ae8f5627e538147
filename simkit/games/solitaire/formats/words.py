"""The cards in a line of a deals file, as each program spells them."""

import re

from simkit.cards import ALL_CARDS, NO_CARD, Card, members, name, parse_cards, suit_of
from simkit.errors import InputError
from simkit.games.solitaire.moves import height_of

_BY_DIGITS = {f"{height_of(card):02}{suit_of(card) + 1}": card for card in members(ALL_CARDS)}
_BY_NAME = {
    f"{rank}{name(card)[1]}": card
    for card in members(ALL_CARDS)
    for rank in (name(card)[0].lower(), height_of(card), f"{height_of(card):02}")
}
_WORD = re.compile(r"""[^\s,;|"'‘’“”\[\]]+""")
_UNSEEN = re.compile(r"<?(\?+|##)>?")
_CARD = r"(?:1[0-3]|0?[1-9]|[tjqka])[cdhs♣♦♥♠♧♢♡♤]|[cdhs♣♦♥♠♧♢♡♤](?:10|[2-9tjqka])"
_LIKE_CARDS = re.compile(rf"(?i)\W*(?:{_CARD})(?:\W*$|\W*(?:{_CARD}))|\d{{12}}|\d\.\d+e\+\d+$")
_DIGITS_IN_A_DECK, _LONGEST_NUMBER = 156, 21


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def is_card(word: str) -> bool:
    """Whether a word is a card, named or face down, or starts as a run of cards does."""
    return bool(word.lower() in _BY_NAME or _UNSEEN.fullmatch(word) or _LIKE_CARDS.match(word))


def cards_in(text: str) -> list[Card]:
    """A card that is not named is NO_CARD."""
    words = words_in(text)
    if all(word.isascii() and word.isdigit() for word in words):
        return _from_digits("".join(words))
    found = []
    for word in words:
        if word.lower() in _BY_NAME:
            found.append(_BY_NAME[word.lower()])
        elif _UNSEEN.fullmatch(word):
            found.append(NO_CARD)
        elif re.fullmatch(r"(?i)\d\.\d+e\+\d+", word):
            raise InputError(f"A spreadsheet has rounded the deal's digits to {word}, and lost it.")
        elif len(word) > _LONGEST_NUMBER and word[:3] in _BY_DIGITS:
            found += _from_digits(word)
        else:
            found += parse_cards(word)
    return found


def _from_digits(digits: str) -> list[Card]:
    if len(digits) % 3 and len(digits) > _LONGEST_NUMBER:
        raise InputError(
            f"A deal in digits has {_DIGITS_IN_A_DECK}, three for each card, but this has"
            f" {len(digits)}. A spreadsheet drops a 0 at the start."
        )
    codes = [digits[start : start + 3] for start in range(0, len(digits), 3)]
    for code in codes:
        if code not in _BY_DIGITS:
            raise InputError(
                f"'{code}' is not a card. In digits, a card is its rank from 01 to 13 and then its"
                " suit from 1 to 4: clubs, diamonds, hearts, spades."
            )
    return [_BY_DIGITS[code] for code in codes]
