"""The boards that other solvers print: ShootMe's two, and Solvitaire's."""

import re

from simkit.cards import NO_CARD
from simkit.errors import InputError
from simkit.games.solitaire.formats.layout import Layout
from simkit.games.solitaire.formats.lines import Lines
from simkit.games.solitaire.formats.words import cards_in, is_card
from simkit.games.solitaire.state import COLUMNS

_PILE = re.compile(r"(\d{1,2})[\s\"']*:(.*)")
_WASTE, _STOCK, _LAST_PILE = 0, 8, 12
LETTERED = re.compile(r"A\s+B\s+C\s+D\s+E$")
SECTION = re.compile(r"--- (Foundations|Tableau Piles|Stock \| Waste) -+$")


def are_numbered_piles(lines: Lines) -> bool:
    """Whether the lines from here are Klondike-Solver's, and not just columns with numbers."""
    at, last = lines.at, -1
    while (pile := _PILE.fullmatch(lines.row_at(at))) and last < int(pile[1]) <= _LAST_PILE:
        if len(pile[2].split()) > 40 or re.search(r"\d{12}|<|\?|#", pile[2]):
            return False
        if int(pile[1]) == _STOCK or re.search(r"-\w", pile[2]):
            return True
        at, last = lines.next_from(at + 1), int(pile[1])
    return False


def read_numbered_piles(lines: Lines) -> Layout:
    """Klondike-Solver's: the waste, columns, stock and foundations, each from its top card."""
    layout, last = Layout(), -1
    while lines.more() and (pile := _PILE.fullmatch(lines.row)) and int(pile[1]) > last:
        with lines.taking():
            number, (up, _, down) = int(pile[1]), pile[2].partition("-")
            hidden = cards_in(down.replace("-", " "))
            cards = cards_in(up) + hidden
            if number > _LAST_PILE:
                raise InputError(f"The piles are numbered from 0 to {_LAST_PILE}, not {number}.")
            if number > len(layout.face_up) + 1 <= COLUMNS:
                raise InputError(f"Pile {len(layout.face_up) + 1} is missing before this one.")
            if number == _WASTE:
                layout.waste = cards[::-1]
            elif number == _STOCK:
                layout.stock = cards
            elif number < _STOCK:
                layout.add_column(cards[::-1], len(hidden))
            else:
                layout.add_foundations(cards)
        last = number
    return layout


def read_lettered(lines: Lines) -> Layout:
    """MinimalKlondike's: the table as it lies, with + before a face-up card, and then the stock."""
    layout, heads = Layout(), _ends(lines.rows[lines.at], r"\w")
    lines.at += 1
    waste = []
    if not lines.row.startswith("F "):
        with lines.taking():
            top, *homes = _under(heads, lines.rows[lines.at])
            waste = cards_in(top)
            layout.add_foundations(cards_in(" ".join(homes)))
    with lines.taking() as row:
        if row.split() != list("FGHIJKL"):
            raise InputError("The letters of the columns, F to L, should be here.")
        heads = _ends(lines.rows[lines.at], r"\w")
    for column in _columns(lines, heads):
        hidden = sum(not word.startswith("+") for word in column)
        layout.add_column(cards_in(" ".join(column).replace("+", "")), hidden)
    layout.stock = []
    while lines.more() and _is_row_of_cards(lines.row.replace("+", " ")):
        with lines.taking() as row:
            (waste if row.startswith("+") else layout.stock).extend(cards_in(row.replace("+", " ")))
        if not lines.row:
            break
    layout.waste = waste[::-1]
    return layout


def read_sections(lines: Lines) -> Layout:
    """Solvitaire's: piles side by side under headings, each from its bottom card."""
    layout, given = Layout(), set[str]()
    while lines.more() and (section := SECTION.match(lines.row)) and section[1] not in given:
        given.add(section[1])
        lines.at += 1
        first = lines.written[lines.at] if lines.at < len(lines.written) else ""
        piles = _columns(lines, _ends(first, r"\S+"))
        cards = [cards_in(" ".join(pile)) for pile in piles]
        if section[1] == "Foundations":
            layout.add_foundations(card for pile in cards for card in pile)
        elif section[1] == "Tableau Piles":
            for pile in cards:
                layout.add_column(pile, pile.count(NO_CARD))
        else:
            stock, layout.waste, *_ = *cards, [], []
            layout.stock = stock[::-1]
    return layout


def _is_row_of_cards(row: str) -> bool:
    words = row.split()
    return 0 < len(words) <= COLUMNS and all(word == "[]" or is_card(word) for word in words)


def _ends(row: str, pattern: str) -> list[int]:
    return [found.end() for found in re.finditer(pattern, row.expandtabs())]


def _under(heads: list[int], row: str) -> list[str]:
    """A row's words, each in the place of the nearest heading."""
    cells = [""] * len(heads)
    for word in re.finditer(r"\+?[^\s+]+", row.expandtabs()):
        place = min(range(len(heads)), key=lambda place: abs(heads[place] - word.end()))
        if cells[place]:
            raise InputError("The cards do not line up in columns. Keep the spaces and tabs.")
        cells[place] = word[0]
        cards_in(word[0].lstrip("+"))  # so that a bad card is blamed on this line
    return cells


def _columns(lines: Lines, heads: list[int]) -> list[list[str]]:
    """The words under each heading, down to a line with no cards. Here ## starts no comment."""
    columns: list[list[str]] = [[] for _ in heads]
    depth = 0
    while heads and lines.at < len(lines.written):
        row = lines.written[lines.at]
        if not any(word == "[]" or is_card(word) for word in row.replace("+", " ").split()):
            break
        with lines.taking():
            for column, word in zip(columns, _under(heads, row), strict=True):
                if word and len(column) < depth:
                    raise InputError(f"{word} has no card above it. Keep the spaces and tabs.")
                if word not in ("", "[]"):
                    column.append(word)
        depth += 1
    return columns
