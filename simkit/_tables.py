"""Reading tables as people keep them: text with any separator, Markdown, JSON, a workbook or a folder.

Cells come back as tidy text, with their places. What they mean, and which row is the header, is for
the caller to say.
"""

import bisect
import collections
import csv
import html
import io
import itertools
import json
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from simkit._files import MEGABYTE, path_of, read_bytes, reason, text_of
from simkit.errors import InputError

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".md", ".markdown", ".xlsx", ".xlsm", ".xls", ".ods")
_LIMIT = 10 * MEGABYTE
_MOST_CELLS = 200_000
_MOST_FILES = 100
_LONGEST_CELL = 1000
_LINES_SAMPLED = 1000
_SAVE_AS = "Save it as CSV or as an Excel workbook (.xlsx)."
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MARKDOWN_RULE = re.compile(r"\s*\|?( *:?-+:? *\|)+( *:?-+:?)?\s*")
_LOOKALIKES = str.maketrans("‐‑‒–—−’‘", "------''", "\ufeff\u200b\u200e\u200f\x1a")


class Line(NamedTuple):
    number: int
    """From 1, as an editor or a spreadsheet shows it."""
    cells: list[str]
    """Without the empty ones at the end."""
    heads: bool = False
    """The file itself marks this as the start of a table, as Markdown does."""
    wide: tuple[str, ...] = ()
    """In text with only spaces between its cells: the cells if it takes two spaces to part them."""

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    """A worksheet's name, or a file's without its suffix."""
    source: str
    lines: list[Line]
    """Without the blank ones."""
    spaced: bool = False
    """Only spaces part the cells, so one cell may have come out as several, and none is empty."""
    hidden: bool = False
    numbered: bool = True
    """JSON has no rows to count, so its lines go by what they start with."""
    in_workbook: bool = False
    """There, a cell that shows an error, such as #DIV/0!, comes out empty."""

    def at(self, line: Line) -> str:
        start = " ".join([cell for cell in line.cells if cell][:2])
        place = f"row {line.number}" if self.numbered else f"at '{start:.40}'"
        return f"{self.source}, {place}"


def read_sheets(path: str | Path, what: str) -> list[Sheet]:
    """The tables in a file or a folder, or a refusal that says what is wrong with the `what`."""
    sheets: list[Sheet] = []
    for file in _files_at(path, what):
        content = read_bytes(file, what, _LIMIT)
        is_workbook = content.startswith((_ZIP, _OLD_EXCEL))
        sheets += _workbook(content, file, what) if is_workbook else [_text(content, file, what)]
    if not any(sheet.lines for sheet in sheets if not sheet.hidden):
        raise InputError(f"The {what} {path} is empty.")
    return [sheet for sheet in sheets if sheet.lines]


def tidy(cell: object) -> str:
    """A cell as it looks: no markup, plain spaces and dashes, and whole numbers as digits."""
    text = "" if cell is None else str(cell)
    if text.isascii() and text.isalpha():
        return text
    text = html.unescape(re.sub(r"</?[a-z]{1,6} ?/?>", " ", text[:_LONGEST_CELL]))
    text = re.sub("[⁰¹²³⁴-⁹]+", "*", text)  # a footnote's number is no digit of the cell's
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).split())
    # Spreadsheets keep text from turning into a date with ="5-8", or with a leading apostrophe.
    text = re.sub(r"""^(?:=?"(.*)"|'(.*?)'?)$""", lambda match: match[1] or match[2] or "", text)
    text = re.sub(
        r"\*\*(.+?)\*\*|`(.+?)`|\\([<>*_#])", lambda match: match[match.lastindex or 0], text
    )
    text = re.sub(r"^(__|[*_])(.+)\1$", r"\2", text).strip()
    if re.fullmatch(r"[-+]?[0-9]{1,15}(\.0+|(\.[0-9]+)?[eE]\+0[0-9])", text):
        return str(int(float(text))) if float(text).is_integer() else text
    return text


def _files_at(path: str | Path, what: str) -> list[str]:
    try:
        folder = path_of(path)
        if not folder.is_dir():
            return [str(path)]
        files = sorted(
            file for file in folder.iterdir() if file.name[0] not in ".~" and file.is_file()
        )
        # JSON beside other tables is most likely a saved result.
        found = [file for file in files if file.suffix.lower() in SUFFIXES]
        found = found or [file for file in files if file.suffix.lower() == ".json"]
        size = sum(file.stat().st_size for file in found)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"Cannot read the {what} {path}: {reason(error)}.") from None
    if not found:
        raise InputError(
            f"The folder {path} holds no {what}: no file ends in {' '.join(SUFFIXES)}."
        )
    if size > _LIMIT or len(found) > _MOST_FILES:
        raise InputError(
            f"The {what} {path} is larger than the limit of {_LIMIT // MEGABYTE} MB in"
            f" {_MOST_FILES} files."
        )
    return [str(Path(path, file.name)) for file in found]


def _too_many_cells(source: str, what: str) -> InputError:
    return InputError(f"The {what} {source} has more than the limit of {_MOST_CELLS:,} cells.")


def _lines(rows: Iterable[tuple[int, Iterable[object]]], source: str, what: str) -> list[Line]:
    kept, room = [], float(_MOST_CELLS)
    for number, row in rows:
        raw = list(row)
        empty = raw.count("") + raw.count(None)
        # Spreadsheets pad their exports, so empty cells and rows count for much less.
        room -= len(raw) - empty + empty / 100 + 0.1
        if room < 0:
            raise _too_many_cells(source, what)
        if empty < len(raw):
            kept.append((number, raw))
    lines = [
        Line(number, ["" if c in ("", None) else tidy(c) for c in raw]) for number, raw in kept
    ]
    for line in lines:
        while line.cells and not line.cells[-1]:
            line.cells.pop()
    return [line for line in lines if line.cells]


# ---- Text.


def _text(content: bytes, file: str, what: str) -> Sheet:
    # Text copied from a terminal has its colours.
    text = re.sub(r"\x1b\[[0-9;]*m", "", text_of(content, file, what))
    if re.search(r"[\x01-\x08]", text) or content.startswith(b"%PDF"):
        raise InputError(f"The {what} {file} is not a table that simkit can read. {_SAVE_AS}")
    bare = re.sub(r"(?m)^ *(//|```).*", "", text)  # JSON may come with comments, or in a fence
    if re.match(r'\s*(\{\s*"|\[\s*[\[{])', bare):
        return _json(bare, file, what)
    rows = text.replace("│", "|").split("\n")
    declared = re.fullmatch(r'"?sep=(.)"?\W*', rows[0], re.IGNORECASE)
    if declared:
        rows[0] = ""
    heads = _markdown_headers(rows)
    separator = declared[1] if declared else "|" if heads else _separator(rows)
    lines = _lines(_split(rows, separator, file), file, what)
    for place, line in enumerate(lines):
        wide = re.split(r"\s{2,}|\t", rows[line.number - 1].strip()) if separator == " " else []
        lines[place] = line._replace(heads=line.number in heads, wide=tuple(map(tidy, wide)))
    return Sheet(Path(file).stem, file, lines, spaced=separator == " ")


def _markdown_headers(rows: list[str]) -> set[int]:
    """The numbers of the rows that start a table and have a ruled line under them."""
    threes = enumerate(zip(["", *rows], rows, rows[1:], strict=False), 1)
    return {
        number
        for number, (above, row, below) in threes
        if "|" in row and "|" not in above and _MARKDOWN_RULE.fullmatch(below)
    }


def _separator(rows: list[str]) -> str:
    """The mark that makes the most cells in rows of equal length."""
    sample = [row[:2000] for row in itertools.islice(filter(str.strip, rows), _LINES_SAMPLED)]

    def score(widths: Iterable[int]) -> int:
        return max((n * times for n, times in collections.Counter(widths).items()), default=0)

    unquoted = [re.sub(r'"[^"]*"', "x", row) for row in sample]
    scores = {mark: score(row.count(mark) for row in unquoted) for mark in "\t;|,:"}
    best = max(scores, key=scores.__getitem__)
    words = score(sum(any(map(str.isalnum, w)) for w in row.split()[1:]) for row in unquoted)
    return best if 2 * scores[best] >= words else " "


def _split(rows: list[str], separator: str, file: str) -> Iterator[tuple[int, list[str]]]:
    if separator not in " |":
        reader = csv.reader(
            (f"{row}\n" for row in rows), delimiter=separator, skipinitialspace=True
        )
        number = 1
        try:
            for cells in reader:
                yield number, cells
                number = reader.line_num + 1
        except csv.Error as error:
            raise InputError(f"{file}, row {number}: {error}. Is a quote left open?") from None
        return
    for number, row in enumerate(rows, 1):
        if not any(map(str.isalnum, row)):  # a ruled line
            yield number, []
        elif separator == " ":
            yield number, re.findall(r'"[^"]*"|[^\s|]+', row)
        else:
            yield number, row.strip().removeprefix("|").split("|")


# ---- JSON.


def _json(text: str, file: str, what: str) -> Sheet:
    try:
        value = json.loads(text)
        # What simkit saves has the table under its own name, among figures about it.
        if isinstance(value, dict) and "simkit" in value:
            value = value.get(what) or value.get("tables") or {}
        rows = list(_flattened("", value))
    except (ValueError, RecursionError) as error:
        raise InputError(f"The {what} {file} is not valid JSON: {reason(error)}.") from None
    if not any(len(row) > 3 or row[:1] == [""] and len(row) > 1 for row in rows):
        raise InputError(
            f"The {what} {file} is JSON, but holds no table. It needs an object for each row, as in"
            ' {"16": {"9": "H", "10": "S"}}.'
        )
    lines = _lines(enumerate(rows, 1), file, what)
    return Sheet(Path(file).stem, file, lines, numbered=False)


def _flattened(name: str, value: object) -> Iterator[list[object]]:
    """Objects that hold only plain values are the rows of a table, whose header is their keys."""
    if not isinstance(value, dict | list):
        yield [f"{name}: {value}" if name else value]
        return
    parts = list(value.items()) if isinstance(value, dict) else [("", part) for part in value]
    if isinstance(value, list) and _is_plain(value):
        yield [name, *value] if name not in ("", "columns") else value
        return
    yield [name]
    if all(isinstance(part, dict) and _is_plain(part.values()) for _, part in parts):
        keys = list(dict.fromkeys(key for _, part in parts for key in part))[:_LONGEST_CELL]
        yield ["", *keys]
        yield from ([label, *map(part.get, keys)] for label, part in parts)
    else:
        for label, part in parts:
            yield from _flattened(label, part)


def _is_plain(values: Iterable[object]) -> bool:
    return not any(isinstance(value, dict | list) for value in values)


# ---- Workbooks.

_Block = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of the top left cell and of the bottom right one, each from 0."""


def _workbook(content: bytes, file: str, what: str) -> list[Sheet]:
    from python_calamine import CalamineError, SheetVisibleEnum, load_workbook

    sheets = []
    try:
        if content.startswith(_ZIP):
            _refuse_swollen(content, file, what)
        book = load_workbook(io.BytesIO(content))
        for about in book.sheets_metadata:
            sheet, source = book.get_sheet_by_name(about.name), f"{file} (sheet '{about.name}')"
            if sheet.total_height * sheet.total_width > 100 * _MOST_CELLS:
                raise _too_many_cells(source, what)
            lines = _lines(enumerate(sheet.to_python(skip_empty_area=False), 1), source, what)
            hidden = about.visible != SheetVisibleEnum.Visible
            sheets.append(Sheet(about.name, source, lines, hidden=hidden, in_workbook=True))
            _spread(sheets[-1], sheet.merged_cell_ranges or [], what)
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, UnicodeError) as error:
        raise InputError(
            f"The {what} {file} is damaged, locked or not a workbook ({reason(error):.80}). {_SAVE_AS}"
        ) from None
    return sheets


def _refuse_swollen(content: bytes, file: str, what: str) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _LIMIT:
            raise InputError(
                f"The {what} {file} is larger than the limit of {_LIMIT // MEGABYTE} MB when it is"
                " unpacked."
            )


def _spread(sheet: Sheet, merged: list[_Block], what: str) -> None:
    """A merged cell stands for each cell that it covers, unless it is a title: alone on its row."""
    numbers, room = [line.number for line in sheet.lines], _MOST_CELLS
    alone = {line.number for line in sheet.lines if sum(map(bool, line.cells)) == 1}
    width = max((len(line.cells) for line in sheet.lines), default=0)
    for corners in merged:
        top, left, bottom, right = (place + 1 for corner in corners for place in corner)
        lines = sheet.lines[bisect.bisect_left(numbers, top) : bisect.bisect(numbers, bottom)]
        text = lines[0].cell(left - 1) if lines and lines[0].number == top else ""
        if not text or top in alone:
            continue
        right = min(right, width)
        if (room := room - len(lines) * right) < 0:
            raise _too_many_cells(sheet.source, what)
        for line in lines:
            line.cells.extend([""] * (right - len(line.cells)))
            line.cells[left - 1 : right] = [text] * (right - left + 1)
