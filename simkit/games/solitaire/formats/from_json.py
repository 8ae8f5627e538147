"""Deals in JSON: Solvitaire's piles, or a deck as simkit saves it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from simkit._names import fold
from simkit.cards import NO_CARD, Card
from simkit.errors import InputError
from simkit.games.solitaire.formats.layout import Deal, Layout, blaming, whole_pack
from simkit.games.solitaire.formats.lines import Lines
from simkit.games.solitaire.formats.words import cards_in, words_in

OPENING = re.compile(r"""\{|\[\s*(?:["\[{]|$)""")
_OF_A_LAYOUT = {"tableau-piles", "stock", "waste", "foundations", "foundation"}
_OF_A_DECK = {"deck", "verdict", "moves", "positions"}
_BETWEEN = re.compile(r"[ \t,]*")


class JsonReader:
    """It keeps its place in the whole text, since a value may run over many lines."""

    def __init__(self, lines: Lines) -> None:
        self.lines, self.text = lines, "\n".join(lines.rows)
        self.line = self.place = 0

    def read(self) -> Iterator[tuple[str, Deal]]:
        """The deals in the values that start on the line at hand."""
        lines = self.lines
        self.place += sum(len(row) + 1 for row in lines.rows[self.line : lines.at])
        start = self.place + len(lines.rows[lines.at]) - len(lines.rows[lines.at].lstrip())
        while start < len(self.text) and self.text[start] != "\n":
            value, end = self._value_at(start)
            deals = _deals_in(value)
            for number, deal in enumerate(deals, 1):
                where = lines.where(lines.at) + (f", deal {number}" if len(deals) > 1 else "")
                with blaming(where):
                    found = _deal(deal, lines)
                yield where, found
            lines.at += self.text.count("\n", start, end)
            start = _BETWEEN.match(self.text, end).end()  # type: ignore[union-attr]
        lines.at += 1
        self.line, self.place = lines.at, start + 1

    def _value_at(self, start: int) -> tuple[Any, int]:
        try:
            return json.JSONDecoder().raw_decode(self.text, start)
        except json.JSONDecodeError as error:
            at, why = error.lineno - 1, f"{error.msg.removesuffix(' at')} at column {error.colno}"
        except (ValueError, RecursionError) as error:
            at, why = self.lines.at, str(error)
        raise InputError(f"{self.lines.where(at)}: This is not valid JSON. {why}.")


def _deals_in(value: Any) -> list[Any]:
    value = value.get("deals", value) if isinstance(value, dict) else value
    if not isinstance(value, list) or value and isinstance(value[0], str) and len(value[0]) < 6:
        return [value]
    return value


def _deal(value: Any, lines: Lines) -> Deal:
    parts = (
        {fold(key): v for key, v in value.items()} if isinstance(value, dict) else {"deck": value}
    )
    for key in parts:
        if parts[key] and key not in (_OF_A_DECK if "deck" in parts else _OF_A_LAYOUT):
            lines.pass_over(f'The key "{key}" is not used.')
    if "deck" in parts:
        return whole_pack(_cards(parts["deck"]))
    piles = parts.get("tableau-piles")
    if not isinstance(piles, list) or "stock" not in parts:
        raise InputError('A deal in JSON needs "tableau piles" and "stock", or else "deck".')
    layout = Layout(stock=_cards(parts["stock"])[::-1], waste=_cards(parts.get("waste")))
    homes = parts.get("foundations") or parts.get("foundation") or []
    for home in homes if isinstance(homes, list) else [homes]:
        layout.add_foundations(_cards(home))
    for pile in piles:
        cards, words = _cards(pile), words_in(_text(pile))
        layout.add_column(cards, cards.count(NO_CARD) or sum(w[-1].islower() for w in words[:-1]))
    return layout


def _text(value: Any) -> str:
    words = value if isinstance(value, list) else [] if value is None else [value]
    if not all(isinstance(word, str) for word in words):
        raise InputError(f'Cards are written as text, as in ["AS", "10d"], not as {value!r:.40}.')
    return " ".join(words)


def _cards(value: Any) -> list[Card]:
    return cards_in(_text(value))
