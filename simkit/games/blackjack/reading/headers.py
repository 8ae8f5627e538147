"""Finding the tables in a sheet by their headers, for charts and for index tables alike.

A grid's header has the upcards, or on its side the hands. A list's header names its columns.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from simkit._tables import Line, Sheet
from simkit.games.blackjack.reading import phrases, words
from simkit.games.blackjack.reading.account import is_comment

Form = Literal["grid", "list", "other"]
_ENOUGH = 5
"""So many upcards or hands make a header, and so many codes a row of a chart."""
_HEADINGS = {
    "side": "direction comparison comparator compare operator op sign side",
    "index": "index indices indexes idx count tc rc threshold pivot trigger when condition truecount"
    " counts",
    "kind": "type kind category table section group class handtype",
    "soft": "soft ace issoft usableace useableace",
    "hard": "hard",
    "pair": "pair split ispair",
    "upcard": "upcard dealer dealers up vs v versus against shows showing card faceupcard"
    " dealercard dealerupcard",
    "hand": "hand player players total your my me sum value score cards situation scenario spot"
    " playerhand playertotal",
    "play": "play action decision deviation move code strategy advice do switch above"
    " plays actions deviations",
    "usual": "basic usual normal default standard bs otherwise else instead below under base",
}
"""The words that give a column each role. Where a heading has several, its cells decide."""


class Table(NamedTuple):
    sheet: Sheet
    form: Form
    header: Line | None
    """None for the lines above the sheet's first header."""
    titles: list[Line]
    """The few lines of text above the header, nearest first."""
    body: list[Line]


def tables_in(sheet: Sheet) -> Iterator[Table]:
    lines = sheet.lines
    forms = {n: form for n, line in enumerate(lines) if (form := _form(line, lines[n + 1 : n + 4]))}
    starts = list(forms)
    yield Table(sheet, "other", None, [], lines[: starts[0] if starts else None])
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        titles: list[Line] = []
        for above in reversed(range(max(start - 3, 0), start)):
            if is_of_codes(lines[above].cells) or above in forms:
                break
            if not words.is_legend(lines[above].cells):
                titles.append(lines[above])
        yield Table(sheet, forms[start], lines[start], titles, lines[start + 1 : end])


def _form(line: Line, below: list[Line]) -> Form | None:
    if is_of_codes(line.cells) or words.is_legend(line.cells) and not line.heads:
        return None
    if _lists_upcards(line, below) or _lists_hands(line, below):
        return "grid"
    # Two words over rows of four cells are a title.
    rows = [each for each in below if len(line.cells) > 2 or len(each.cells) < 4 or each.wide]
    if _names_columns(line) and any(map(_has_data, rows)) or _heads_spots(line, below):
        return "list"
    # A Markdown table with only a title for its header goes on from the last one.
    is_other = line.heads and not _has_data(line) and sum(map(bool, line.cells)) > 1
    return "other" if is_other else None


def _lists_upcards(line: Line, below: list[Line]) -> bool:
    """All of them, or the few that a block such as surrender's needs."""
    cells = [cell for cell in line.cells if cell]
    keys = [cell for cell in cells if words.upcards(cell)]
    shown = [upcard for cell in keys for upcard in words.upcards(cell)]
    distinct = len({words.upcards(cell) for cell in keys})
    is_row_of_numbers = words.all_hands(line.cells[0]) and shown != sorted(set(shown))
    if distinct >= (8 if is_row_of_numbers else _ENOUGH):
        return True
    corner = cells[: len(cells) - len(keys)]
    if not keys or is_row_of_numbers or len(shown) > len(set(shown)):
        return False
    if any(words.all_hands(cell) or phrases.spot(cell) or _is_code(cell) for cell in corner):
        return False
    if cells[len(corner) :] != keys or not corner and line.cells[0] and len(keys) == 1:
        return False
    return any(_is_short_row(each, len(keys), bool(corner)) for each in below)


def _is_short_row(line: Line, width: int, of_indices: bool) -> bool:
    cells = [cell for cell in line.cells if cell]
    sizes = (size for size in (2, 1) if words.all_hands(" ".join(cells[:size])))
    rest = cells[next((n for n in sizes if n == 1 or not _is_code(line.cell(1))), len(cells)) :]
    is_entry = [
        _is_code(cell) or of_indices and width > 1 and phrases.advice(cell) for cell in rest
    ]
    return 0 < len(rest) <= width and all(is_entry)


def _is_code(cell: str) -> bool:
    return bool(words.play(cell) and not words.section(cell)) or cell.lower() == "x"


def _lists_hands(line: Line, below: list[Line]) -> bool:
    corner, *cells = line.cells
    if words.section(corner) == "surrender" and cells and all(map(words.all_hands, cells)):
        return any(words.upcard(x.cell(0)) and _is_short_row(x, len(cells), False) for x in below)
    return count_hands(line.cells) >= _ENOUGH


def count_hands(cells: Sequence[str]) -> int:
    """Of those that cannot be upcards."""
    found = {words.hands(cell) for cell in cells if not words.upcard(cell) and cell[:1] not in "+-"}
    return len(found - {None})


def is_of_codes(cells: Sequence[str]) -> bool:
    codes = sum(
        words.play(cell) not in (None, "N") or cell.isalpha() and len(cell) == 1 for cell in cells
    )
    return codes >= _ENOUGH and 2 * codes > sum(map(bool, cells))


def roles_of(heading: str) -> list[str]:
    """What a list's column may hold, by its heading."""
    said = words.words_in_name(heading)
    found = [role for role, known in _HEADINGS.items() if set(said) & set(known.split())]
    if {"player", "players", "your", "my"} & set(said) and "upcard" in found:
        found.remove("upcard")
    if dealer_in(heading) and not found:
        found.append("index")
    return found if len(said) <= 8 else []


def dealer_in(heading: str) -> str:
    """`h17` or `s17`, where a column is for a dealer who hits soft 17 or stands on it."""
    found = re.findall(r"(?<![a-z])[hs]17(?!\d)", heading.lower())
    return found[0] if len(found) == 1 else ""


def _names_columns(line: Line) -> bool:
    cells = [cell for cell in line.cells if cell]
    named = [set(roles) for cell in cells if (roles := roles_of(cell))]
    every = set[str]().union(*named)
    if len(named) < 2 or _has_figures(line):
        return False
    if 2 * len(named) < len(cells) and not line.heads and (line.wide or len(named) < 3):
        return False  # prose
    return (
        sum(map(bool, [every & {"hand", "pair"}, every & {"play", "usual"}, "index" in every])) > 1
    )


def _heads_spots(line: Line, below: list[Line]) -> bool:
    """Cells such as `16 vs 10` show that a table is a list, whatever its other headings are."""
    columns = [n for n, cell in enumerate(line.cells) if {"hand", "play"} & set(roles_of(cell))]
    rows = [each for each in below if len(each.cells) == len(line.cells) > 1]
    found = (phrases.spot(each.cell(column)) for each in rows for column in columns)
    return not line.wide and not _has_figures(line) and any(spot and spot.hand for spot in found)


def _has_figures(line: Line) -> bool:
    cells = [cell for cell in line.cells if not dealer_in(cell)]
    spot = phrases.spot(" ".join(cells))
    return bool(spot and spot.hand) or any(map(_is_figure, cells))


def _is_figure(cell: str) -> bool:
    """What only a row of data holds. `Split` and `Ace` may also be headings."""
    said = phrases.advice(cell)
    has_digit = any(map(str.isdecimal, cell))
    return has_digit and bool(words.all_hands(cell) or phrases.spot(cell) or said and said.at)


def _has_data(line: Line) -> bool:
    found = (words.hands(cell) or phrases.spot(cell) or _is_code(cell) for cell in line.cells)
    return any(found) and not is_comment(line)
