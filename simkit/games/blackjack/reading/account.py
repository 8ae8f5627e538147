"""Keeping account of a file's cells, so that each is used, or is named to the user.

What might have been a play gets a warning. Titles, notes and columns of remarks are named in the line
that says what was read.
"""

import itertools
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from simkit._activity import REMARKS
from simkit._names import listed
from simkit._tables import Line, Sheet, read_sheets
from simkit.errors import InputError, SimkitWarning
from simkit.games.blackjack.reading import phrases, words

_MOST_NAMED = 6
_MOST_ROWS, _MOST_COLUMNS, _MOST_CELLS = 2000, 200, 30_000
_PLAY = re.compile(r"(?i)\b(hit|stand|double|split|surrender)\b|\binsur\w+\W+(at|if|when|\d)")


def is_comment(line: Line) -> bool:
    """A spreadsheet's error, such as #REF!, is not one."""
    return bool(re.match(r"//|#(?!N/A|[A-Z/0]+[!?]|##+$|\d+$)", line.cells[0]))


def some(names: Iterable[str]) -> str:
    """A list in a sentence, cut short if it is long."""
    names = list(dict.fromkeys(names))
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return listed(names)


def spans(numbers: Iterable[int]) -> list[str]:
    """`1`, `4-7`."""
    return [_span(low, high) for low, high in _runs(numbers)]


def _runs(numbers: Iterable[int]) -> Iterator[tuple[int, int]]:
    for _, run in itertools.groupby(enumerate(sorted(set(numbers))), lambda at: at[1] - at[0]):
        found = [number for _, number in run]
        yield found[0], found[-1]


def _span(low: int, high: int) -> str:
    return f"{low}-{high}" if low < high else str(low)


class Account:
    def __init__(self, path: str | Path, sheets: Sequence[Sheet]) -> None:
        self.path = path
        self.sheets = [sheet for sheet in sheets if not sheet.hidden]
        self.passed = [f"the hidden sheet '{sheet.name}'" for sheet in sheets if sheet.hidden]
        self.warnings: list[str] = []
        self._used: dict[tuple[str, int], tuple[Line, Line | None, set[int]]] = {}
        self._doubted: dict[tuple[str, int], bool] = {}

    def use(
        self,
        sheet: Sheet,
        line: Line,
        columns: Iterable[int] | None = None,
        header: Line | None = None,
    ) -> None:
        """Some cells of a line, or all of them."""
        used = self._used.setdefault((sheet.source, line.number), (line, header, set()))[2]
        used.update(range(len(line.cells)) if columns is None else columns)

    def has_used(self, sheet: Sheet, line: Line) -> bool:
        return (sheet.source, line.number) in self._used

    def doubt(self, sheet: Sheet, line: Line, doubted: bool = True) -> None:
        """Settle whether a line that goes unused might have been a play."""
        self._doubted[sheet.source, line.number] = doubted

    def warn(self, warning: str) -> None:
        self.warnings.append(warning)

    def within(self, *places: str) -> str:
        """Places without the path, which each warning starts with."""
        names = [place.removeprefix(str(self.path)).lstrip(", /\\") for place in places]
        if len(set(names)) > 1 and all(re.fullmatch(r"row \d+", name) for name in names):
            return f"rows {some(spans(int(name[4:]) for name in names))}"
        return some(names)

    def close(self, understood: str) -> None:
        doubtful: list[str] = []
        for sheet in self.sheets:
            unused = list(self._unused(sheet))
            self.passed += [name for name, doubted in unused if not doubted]
            doubtful += [name for name, doubted in unused if doubted]
        if marked := list(self._marked()):
            self.warn(f"footnotes are not followed, so the marks on {some(marked)} change nothing.")
        passed = f" Passed over: {some(self.passed)}." if self.passed else ""
        REMARKS.info("Read %s: %s.%s", self.path, understood, passed)
        if doubtful:
            self.warnings.insert(0, f"not understood, and so not used: {some(doubtful)}.")
        for warning in dict.fromkeys(self.warnings):
            warnings.warn(f"{self.path}: {warning}", SimkitWarning, stacklevel=3)

    def _marked(self) -> Iterator[str]:
        """The plays and indices that point to a footnote, as `H*` does."""
        for line, _, used in self._used.values():
            is_bold = any(cell.startswith("**") for cell in line.cells)  # over several words
            for cell in () if is_bold else map(line.cell, sorted(used)):
                if re.search(r"[\w)+-] ?[*†‡]+$", cell) and phrases.advice(cell):
                    yield f"'{cell:.30}'"

    def _unused(self, sheet: Sheet) -> Iterator[tuple[str, bool]]:
        """The name of each thing left over, and whether it might have been a play."""
        within = f" in '{sheet.name}'" if len(self.sheets) > 1 else ""
        rows: dict[bool, list[Line]] = {True: [], False: []}
        columns: dict[tuple[int, str], list[Line]] = {}
        for line in sheet.lines:
            key = sheet.source, line.number
            if key not in self._used:
                rows[self._doubted.get(key, _might_be_a_play(line))].append(line)
                continue
            line, header, used = self._used[key]
            for column, cell in enumerate(line.cells):
                if cell and column not in used:
                    heading = header.cell(column) if header else ""
                    columns.setdefault((column, heading), []).append(line)
        for doubted, lines in rows.items():
            if lines:
                yield _rows_named(sheet, lines, len(lines) <= 2) + within, doubted
        for (column, heading), lines in columns.items():
            cells = [line.cell(column) for line in lines]
            name = f"the column '{heading:.30}'"
            if not heading:
                name = f"'{cells[0]:.30}'" if len(cells) == 1 else f"column {column + 1}"
                name += f" of {_rows_named(sheet, lines)}"
            yield name + within, _might_be_plays(heading, cells)


def read_account(path: str | Path, what: str) -> Account:
    account = Account(path, read_sheets(path, what))
    widths = [len(line.cells) for sheet in account.sheets for line in sheet.lines]
    sizes = {
        "rows": (len(widths), _MOST_ROWS),
        "columns": (max(widths), _MOST_COLUMNS),
        "cells": (sum(widths), _MOST_CELLS),
    }
    for name, (size, most) in sizes.items():
        if size > most:
            raise InputError(
                f"{path} is too large for {'a' if what == 'chart' else 'an'} {what}: it has"
                f" {size:,} {name}, and the limit is {most:,}."
            )
    return account


def _rows_named(sheet: Sheet, lines: list[Line], quoted: bool = False) -> str:
    texts = [" ".join(filter(None, line.cells)) for line in lines]
    texts = [f"'{text if len(text) <= 30 else text[:27] + '...'}'" for text in texts]
    if not sheet.numbered:
        return some(texts)
    if quoted:
        return listed(f"row {n.number} ({text})" for n, text in zip(lines, texts, strict=True))
    # Blank rows do not break a run.
    places = {line.number: place for place, line in enumerate(sheet.lines)}
    runs = _runs(places[line.number] for line in lines)
    named = (_span(sheet.lines[low].number, sheet.lines[high].number) for low, high in runs)
    return f"{'rows' if len(lines) > 1 else 'row'} {some(named)}"


def _might_be_a_play(line: Line) -> bool:
    if is_comment(line) or words.key_in(line.cells) and not any(map(words.hands, line.cells)):
        return False
    text = " ".join(line.cells)
    if _PLAY.search(text) and phrases.spot(text[:200]):
        return True
    hands = {n for n, cell in enumerate(line.cells) if words.all_hands(cell) or phrases.spot(cell)}
    plays = {n for n, cell in enumerate(line.cells) if cell != "-" and phrases.advice(cell)}
    return bool(hands and plays and len(hands | plays) > 1)


def _might_be_plays(heading: str, cells: list[str]) -> bool:
    """Remarks under a heading, comments and a count of the rows are harmless."""
    if heading[:1].isdecimal():
        return any(map(words.hands, cells))
    if heading:
        return 2 * sum(words.play(cell) not in (None, "N") for cell in cells) > len(cells)
    is_count = len(cells) > 2 and all(cell.isdecimal() for cell in cells)
    return not is_count and not all(cell.startswith(("#", "//")) for cell in cells)
