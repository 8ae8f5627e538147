"""Reading deals and layouts: lists of cards, ShootMe's digits, PySol's boards and Solvitaire's JSON."""

import collections
import contextlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from simkit import _numbers
from simkit._files import MEGABYTE, read_text
from simkit._names import choose, fold
from simkit.cards import (
    ALL_CARDS,
    NO_CARD,
    Card,
    has,
    members,
    name,
    names,
    parse_cards,
    set_of,
    suit_of,
)
from simkit.errors import InputError
from simkit.games.solitaire.moves import card_at, height_of
from simkit.games.solitaire.state import COLUMNS, STOCK_CARDS

Lines = list[tuple[int, str]]

_BY_NAME = {name(card).lower(): card for card in members(ALL_CARDS)}
_BY_DIGITS = {f"{height_of(card):02}{suit_of(card) + 1}": card for card in members(ALL_CARDS)}
_DEALT = [(column, row) for row in range(COLUMNS) for column in range(row, COLUMNS)]
_LABELS = {"talon": "stock", "foundation": "foundations"}
_BOARD = re.compile(r"(?im)^\W*(talon|stock|waste|foundations?|pass)\s*:|\?\?|<\w+>")
_COMMENT = re.compile(r"""(?m)^[ \t]*(#|//|```).*|#[^"\n]*$""")
_UNSEEN = re.compile(r"<?\?+>?")
_INVISIBLE = dict.fromkeys([0xFEFF, 0x200B, 0x1A])


@dataclass
class Layout:
    """A table as someone wrote it down. A card that was not named is NO_CARD."""

    face_down: list[list[Card]] = field(default_factory=list)
    face_up: list[list[Card]] = field(default_factory=list)
    stock: list[Card] | None = None
    """From the top down."""
    waste: list[Card] = field(default_factory=list)
    foundations: list[Card] = field(default_factory=list)
    pass_number: int = 1

    @classmethod
    def dealt(cls, deck: bytes) -> "Layout":
        columns = [
            [card for card, place in zip(deck, _DEALT, strict=False) if place[0] == column]
            for column in range(COLUMNS)
        ]
        stock = list(deck[len(_DEALT) :])
        return cls([cards[:-1] for cards in columns], [cards[-1:] for cards in columns], stock)

    def deck(self) -> bytes:
        """The pack that deals this layout."""
        columns = [down + up for down, up in zip(self.face_down, self.face_up, strict=True)]
        sizes = [len(cards) for cards in columns]
        if self.waste or self.foundations or self.pass_number > 1:
            raise InputError("The game has begun, and only a fresh deal can be solved.")
        if sizes != list(range(1, COLUMNS + 1)):
            raise InputError(f"A deal has columns of 1 to 7 cards, in that order, not of {sizes}.")
        if len(self.stock or ()) != STOCK_CARDS:
            raise InputError(f"A deal has 24 cards in its stock, not {len(self.stock or ())}.")
        return whole_pack([columns[column][row] for column, row in _DEALT] + (self.stock or []))


def whole_pack(cards: list[Card]) -> bytes:
    if NO_CARD in cards:
        raise InputError("To solve a deal, every card must be named.")
    refuse_repeats(cards)
    if missing := ALL_CARDS & ~set_of(cards):
        shown = names(members(missing)[:8]) + (" ..." if len(cards) < 44 else "")
        raise InputError(f"A deal needs all 52 cards, and this has {len(cards)}. It lacks {shown}.")
    return bytes(cards)


def refuse_repeats(cards: list[Card]) -> None:
    for card, times in collections.Counter(cards).items():
        if card != NO_CARD and not has(ALL_CARDS, card):
            raise InputError("Solitaire has no jokers.")
        if card != NO_CARD and times > 1:
            raise InputError(f"{name(card)} is in {times} places, but there is only one pack.")


@contextlib.contextmanager
def blaming(where: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


def read_deals(path: str | Path) -> list[tuple[str, bytes | Layout]]:
    """Each deal or layout in a file, with where it starts."""
    return parse_deals(read_text(path, "deals file", 200 * MEGABYTE), str(path))


def decks_of(found: list[tuple[str, bytes | Layout]]) -> list[bytes]:
    decks = []
    for where, deal in found:
        with blaming(where):
            decks.append(deal.deck() if isinstance(deal, Layout) else deal)
    return decks


def parse_deals(text: str, source: str) -> list[tuple[str, bytes | Layout]]:
    text = _COMMENT.sub("", text.translate(_INVISIBLE))
    rows = map(str.strip, text.split("\n"))
    lines = [(number, row) for number, row in enumerate(rows, 1) if row.strip(",;\t\"' ")]
    if not lines:
        raise InputError(f"{source} has no deal in it.")
    if lines[0][1][0] in "{[":
        return list(_from_json(text, source))
    if any(_BOARD.search(row) for _, row in lines):
        return list(_from_boards(lines, source))
    return list(_from_lists(lines, source))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;\"']+", text)


def _cards(text: str) -> list[Card]:
    words = _words(text)
    if all(word.isascii() and word.isdigit() for word in words):
        return _from_digits("".join(words))
    found = []
    for word in words:
        if word.lower() in _BY_NAME:
            found.append(_BY_NAME[word.lower()])
        else:
            found += [NO_CARD] if _UNSEEN.fullmatch(word) else parse_cards(word)
    return found


def _from_digits(digits: str) -> list[Card]:
    codes = [digits[start : start + 3] for start in range(0, len(digits), 3)]
    for code in codes:
        if code not in _BY_DIGITS:
            raise InputError(
                f"'{code}' is not a card. In digits, a card is its rank from 01 to 13 and then its"
                " suit from 1 to 4: clubs, diamonds, hearts, spades."
            )
    return [_BY_DIGITS[code] for code in codes]


def _from_lists(lines: Lines, source: str) -> Iterator[tuple[str, bytes]]:
    """A deck is a line, or runs over several."""
    cards: list[Card] = []
    for number, row in lines:
        here = f"{source}, line {number}"
        with blaming(here):
            more = _cards(row)
        if not cards:
            where = here
        elif len(more) >= 52 or len(cards) + len(more) > 52 and len(cards) > 39:
            break
        cards += more
        if len(cards) >= 52:
            with blaming(where):
                deck, cards = whole_pack(cards), []
            yield where, deck
    if cards:
        with blaming(where):
            whole_pack(cards)


def _from_boards(lines: Lines, source: str) -> Iterator[tuple[str, Layout]]:
    """A board ends where a line would be a second of its kind, or an eighth column."""
    layout, given, start = Layout(), set[str](), lines[0][0]
    for number, row in lines:
        with blaming(f"{source}, line {number}"):
            label, text = _labelled(row)
            if label in given or not label and len(layout.face_up) == COLUMNS:
                yield f"{source}, line {start}", layout
                layout, given, start = Layout(), set(), number
            given |= {label} - {""}
            _add_line(layout, label, text)
    yield f"{source}, line {start}", layout


def _labelled(row: str) -> tuple[str, str]:
    """A column has no label."""
    label, _, text = row.rpartition(":")
    label = fold(label.strip("\"'"))
    if re.fullmatch(r"(column)?-?\d?", label):
        return "", text
    known = ["stock", "talon", "waste", "foundations", "pass"]
    return choose("part of a layout", _LABELS.get(label, label), known), text


def _add_line(layout: Layout, label: str, text: str) -> None:
    text = " ".join(word for word in _words(text) if word != "-")
    if label == "pass":
        layout.pass_number = _numbers.whole(text, "The pass", 1)
    elif label == "foundations":
        text = re.sub(r"(?i)\b([cdhs])-(\w+)", lambda m: "" if m[2] == "0" else m[2] + m[1], text)
        for top in _cards(text):
            if top == NO_CARD or not has(ALL_CARDS, top):
                raise InputError(
                    "Name the top card of each foundation, as in 'Foundations: 2s Ah'."
                )
            below = (card_at(height, suit_of(top)) for height in range(1, height_of(top) + 1))
            layout.foundations += [card for card in below if card not in layout.foundations]
    elif label:
        setattr(layout, label, _cards(re.sub("[<>]", " ", text)))
    else:
        hidden = re.match(r"(\s*(<[^<>]*>|\?+))*", text)
        assert hidden
        layout.face_down.append(_cards(re.sub("[<>]", " ", hidden[0])))
        layout.face_up.append(_cards(text[hidden.end() :]))


def _from_json(text: str, source: str) -> Iterator[tuple[str, bytes | Layout]]:
    """One value or several in a row, each a deal or a list of them."""
    decoder, place, values, blank = json.JSONDecoder(), 0, [], re.compile(r"\s*")
    while (place := blank.match(text, place).end()) < len(text):  # type: ignore[union-attr]
        try:
            value, place = decoder.raw_decode(text, place)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{source} is not valid JSON: {error}.") from None
        value = value.get("deals", value) if isinstance(value, dict) else value
        values += value if isinstance(value, list) and not _is_one_deck(value) else [value]
    if not values:
        raise InputError(f"{source} has no deal in it.")
    for number, value in enumerate(values, 1):
        where = f"{source}, deal {number}"
        with blaming(where):
            deal = _json_deal(value)
        yield where, deal


def _is_one_deck(values: list[Any]) -> bool:
    return bool(values) and isinstance(values[0], str) and len(values[0]) < 6


def _json_deal(value: Any) -> bytes | Layout:
    parts = (
        {fold(key): v for key, v in value.items()} if isinstance(value, dict) else {"deck": value}
    )
    if "deck" in parts:
        return whole_pack(_json_cards(parts["deck"]))
    piles = parts.get("tableau-piles")
    if not isinstance(piles, list) or "stock" not in parts:
        raise InputError('A deal in JSON needs "tableau piles" and "stock", or else "deck".')
    layout = Layout(stock=_json_cards(parts["stock"])[::-1], waste=_json_cards(parts.get("waste")))
    homes = parts.get("foundations") or parts.get("foundation") or []
    for home in homes if isinstance(homes, list) else [homes]:
        _add_line(layout, "foundations", _json_text(home))
    for pile in piles:
        cards, words = _json_cards(pile), _words(_json_text(pile))
        hidden = sum(word[-1].islower() for word in words[:-1])
        layout.face_down.append(cards[:hidden])
        layout.face_up.append(cards[hidden:])
    return layout


def _json_text(value: Any) -> str:
    words = value if isinstance(value, list) else [] if value is None else [value]
    if not all(isinstance(word, str) for word in words):
        raise InputError(f'Cards are written as text, as in ["AS", "10d"], not as {value!r:.40}.')
    return " ".join(words)


def _json_cards(value: Any) -> list[Card]:
    return _cards(_json_text(value))
