"""Finding a chart's cells in a sheet: in grids, either way round, or in a list with a row for each."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from simkit._tables import Line, Sheet
from simkit.errors import InputError
from simkit.games.blackjack.reading import words
from simkit.games.blackjack.reading.words import Hands, Section

_ENOUGH = 5
"""So many upcards make a header, and so many codes a row of the chart."""
_DATE = r"(?i)\d{1,4}[-/.]\d\d?[-/.]\d+.*|\d\d?[-. ]+[a-z]{3}\b.*|[a-z]{3}-\d\d?"


class Cell(NamedTuple):
    where: str
    label: str
    hands: Hands
    section: Section | None
    upcard: int
    text: str


def cells_in(sheets: Sequence[Sheet]) -> Iterator[Cell]:
    # A block of pairs has 2 to ace on both edges, so only the other blocks show which way it lies.
    turned = any(_lists_hands(line) for sheet in sheets for line in sheet.lines)
    for sheet in sheets:
        named = words.section_in_name(sheet.name) if len(sheets) > 1 else None
        if any(map(_list_columns, sheet.lines)) and not any(map(_is_header, sheet.lines)):
            yield from _listed(sheet, named)
        else:
            yield from _grids(sheet, named, turned)


def _is_header(line: Line) -> bool:
    return len({words.upcard(cell) for cell in line.cells} - {None}) >= _ENOUGH or _lists_hands(
        line
    )


def _lists_hands(line: Line) -> bool:
    found = {words.hands(cell) for cell in line.cells if not words.upcard(cell)}
    return len(found - {None}) >= _ENOUGH and not _is_of_codes(line.cells)


def _is_of_codes(cells: Sequence[str]) -> bool:
    codes = sum(
        words.play(cell) not in (None, "N") or cell.isalpha() and len(cell) == 1 for cell in cells
    )
    return codes >= _ENOUGH and 2 * codes > sum(map(bool, cells))


def _is_comment(line: Line) -> bool:
    """A spreadsheet's error, such as #REF!, is not one."""
    return bool(re.match(r"//|#(?!N/A|[A-Z/0]+[!?])", line.cells[0]))


def _not_a_hand(where: str, label: str) -> InputError:
    if not label:
        return InputError(f"{where}: the row does not say which hand it is for.")
    if re.fullmatch(_DATE, label):
        return InputError(
            f"{where}: '{label}' looks like a hand that a spreadsheet turned into a date. Write it"
            " as text, such as 'hard 5-8' or 'pair 2'."
        )
    return InputError(
        f"{where}: '{label:.40}' is not a hand. Write a total or a range (16, 13-16, 17+), a soft"
        " hand (soft 18, A7) or a pair (pair 8, 8-8)."
    )


def _not_an_upcard(where: str, text: str) -> InputError:
    return InputError(f"{where}: '{text:.40}' is not an upcard. Write 2 to 10, or A.")


# ---- Grids.


def _grids(sheet: Sheet, named: Section | None, turned: bool) -> Iterator[Cell]:
    starts = [
        n for n, line in enumerate(sheet.lines) if _is_header(line) and not _is_of_codes(line.cells)
    ]
    for line in sheet.lines[: starts[0] if starts else None]:
        if _is_of_codes(line.cells) and any(map(words.hands, line.cells)) and not _is_comment(line):
            raise InputError(
                f"{sheet.at(line)}: a header is needed above this row, to say which upcard each"
                " column is for, as in: hand,2,3,4,5,6,7,8,9,10,A"
            )
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        header, body = sheet.lines[start], sheet.lines[start + 1 : end]
        titles: list[Line] = []
        for line in reversed(sheet.lines[max(start - 3, 0) : start]):
            if _is_of_codes(line.cells) or _is_header(line):
                break
            titles.append(Line(line.number, [" ".join(line.cells)]) if sheet.spaced else line)
        header, body = _lined_up(sheet, header, body, turned)
        for columns in _panels(header, body, turned):
            above = [line.cell(column) for line in [header, *titles] for column in columns]
            title = next(filter(None, map(words.section, above)), named)
            yield from _panel(sheet, header, body, columns, title, turned)


def _is_key(cell: str, turned: bool) -> bool:
    """Whether a cell of the header heads a column of codes."""
    return bool(words.hands(cell) if turned else words.upcard(cell))


def _lined_up(
    sheet: Sheet, header: Line, body: list[Line], turned: bool
) -> tuple[Line, list[Line]]:
    """Give the header a corner if it lacks one, and put labels that spaces have parted together."""
    first = next(n for n, cell in enumerate(header.cells) if _is_key(cell, turned))
    if not sheet.spaced:
        labelled = sum(bool(words.hands(line.cell(0))) for line in body)
        lacks_corner = first == 0 and labelled > sum(bool(words.play(x.cell(0))) for x in body)
        return Line(header.number, ["", *header.cells] if lacks_corner else header.cells), body
    width, lines = len(header.cells) - first, []
    for line in body:
        noted = [n for n, cell in enumerate(line.cells) if n > width and cell[:1] in "#("]
        line = Line(line.number, line.cells[: min(noted, default=None)])
        sizes = [n for n in range(1, 6) if words.hands(" ".join(line.cells[:n]))]
        sizes = [n for n in sizes if n == 1 or not words.play(line.cell(n - 1))]
        size = len(line.cells) - width
        if not _is_of_codes(line.cells) and not (sizes and any(map(words.play, line.cells))):
            size = len(line.cells)
        elif sizes and size not in sizes and not _is_comment(line):
            raise InputError(
                f"{sheet.at(line)}: '{' '.join(line.cells[: sizes[-1]])}' has"
                f" {len(line.cells[sizes[-1] :])} codes, but the header has {width} columns."
            )
        lines.append(Line(line.number, [" ".join(line.cells[:size]), *line.cells[size:]]))
    return Line(header.number, [" ".join(header.cells[:first]), *header.cells[first:]]), lines


def _panels(header: Line, body: list[Line], turned: bool) -> Iterator[range]:
    """The columns of each of the blocks that stand side by side."""
    start, last, met = 0, 0, set[str]()
    for column, cell in enumerate(header.cells):
        if _is_key(cell, turned):
            if cell in met and column > last + 1:
                yield range(start, last + 1)
                start, met = last + 1, set()
            last, met = column, met | {cell}
    yield range(start, max(len(line.cells) for line in [header, *body]))


def _panel(
    sheet: Sheet,
    header: Line,
    body: list[Line],
    columns: range,
    title: Section | None,
    turned: bool,
) -> Iterator[Cell]:
    keys = [column for column in columns if _is_key(header.cell(column), turned)]
    others = [column for column in columns if column not in keys]
    read_label = words.upcard if turned else words.hands
    labels = max(
        others,
        key=lambda n: (sum(bool(read_label(x.cell(n))) for x in body), -abs(n + 1 - keys[0])),
        default=-1,
    )
    for line in body:
        where, label, texts = sheet.at(line), line.cell(labels), [line.cell(n) for n in keys]
        beside = others if read_label(label) else columns
        title = next(filter(None, (words.section(line.cell(n)) for n in beside)), title)
        if _is_comment(line) or not any(texts):
            continue
        if not read_label(label):
            if _is_of_codes(texts) and not words.section(label):
                raise _not_an_upcard(where, label) if turned else _not_a_hand(where, label)
            continue
        for column in others:
            if column > keys[0] and not header.cell(column) and words.play(line.cell(column)):
                raise InputError(f"{where}: '{label}' has more codes than the header has columns.")
        for column, text in zip(keys, texts, strict=True):
            hand, up = (header.cell(column), label) if turned else (label, header.cell(column))
            hands, upcard = words.hands(hand), words.upcard(up)
            assert hands and upcard
            yield Cell(where, hand, hands, title, upcard, text)


# ---- Lists.

_HEADINGS = {
    "upcard": r"(dealers?)?(up|upcard|card|shows|showing|face(up)?card)|dealers?(hand|total|value)?",
    "action": r"(best|correct|optimal)?(action|move|play|decision|code|strategy|advice)",
    "hand": r"(players?|your|my)?(hand)?(total|value|sum|cards|score|hand)|player",
    "soft": r"(is|has)?(soft|ace|use?ableace)",
    "pair": r"(is|has|can)?(pair|split)",
    "kind": r"(hand)?(type|kind|category|table|section)",
}
_NO = {"", "0", "n", "no", "f", "false", "hard", "-"}
_YES = {"1", "y", "yes", "t", "true", "x", "soft", "pair"}


def _list_columns(line: Line) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, cell in enumerate(line.cells):
        heading = "".join(words.words_in(cell))
        for name, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, heading):
                columns.setdefault(name, column)
    return columns if {"upcard", "action", "hand"} <= columns.keys() else {}


def _listed(sheet: Sheet, named: Section | None) -> Iterator[Cell]:
    columns: dict[str, int] = {}
    for line in sheet.lines:
        if headings := _list_columns(line):
            columns = headings
            continue
        where, row = sheet.at(line), {name: line.cell(n) for name, n in columns.items()}
        if not row or _is_comment(line):
            continue
        hands, upcard = words.hands(row["hand"]), words.upcard(row["upcard"])
        if not (hands and upcard) and not (words.play(row["action"]) and (hands or upcard)):
            continue  # a note
        if not hands:
            raise _not_a_hand(where, row["hand"])
        if not upcard:
            raise _not_an_upcard(where, row["upcard"])
        soft, pair = (_flag(where, row.get(name, ""), name) for name in ("soft", "pair"))
        kind = words.section(row.get("kind", "")) or _KIND_LETTERS.get(row.get("kind", "").lower())
        if row.get("kind") and not kind:
            raise InputError(f"{where}: '{row['kind']:.40}' should be hard, soft or pair.")
        if soft and pair:
            hands = Hands("pair", 11, 11)
        kind = "pair" if pair else "soft" if soft else kind or named
        yield Cell(where, row["hand"], hands, kind, upcard, row["action"])


_KIND_LETTERS: dict[str, Section] = {"h": "hard", "s": "soft", "p": "pair"}


def _flag(where: str, text: str, name: str) -> bool:
    if text.lower() not in _NO | _YES and not (name == "pair" and words.upcard(text)):
        raise InputError(f"{where}: '{text:.40}' should say whether the hand is {name}: 1 or 0.")
    return text.lower() not in _NO
