"""Reading tables as people keep them: text with any separator, Markdown, Excel, or a folder of these.

Cells come back as tidy text, with their places. What they mean, and which row is the header, is for
the caller to say.
"""

import bisect
import collections
import csv
import html
import io
import itertools
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from simkit._files import MEGABYTE, decode, path_of, read_bytes, reason
from simkit.errors import InputError

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".md", ".markdown", ".xlsx", ".xlsm")
_LIMIT = 10 * MEGABYTE
_MOST_CELLS = 200_000
_MOST_FILES = 100
_LONGEST_CELL = 1000
_LINES_SAMPLED = 1000
_SAVE_AS = "Save it as CSV or as an Excel workbook (.xlsx)."
_LOOKALIKES = str.maketrans("‐‑‒–—−’‘", "------''", "\ufeff\u200b\u200e\u200f\x1a")


class Line(NamedTuple):
    number: int
    """From 1, as an editor or a spreadsheet shows it."""
    cells: list[str]
    """Without the empty ones at the end."""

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

    def at(self, line: Line) -> str:
        return f"{self.source}, row {line.number}"


def read_sheets(path: str | Path, what: str) -> list[Sheet]:
    """The tables in a file or a folder, or a refusal that says what is wrong with the `what`."""
    sheets: list[Sheet] = []
    for file in _files_at(path, what):
        content = read_bytes(file, what, _LIMIT)
        is_workbook = content.startswith(b"PK\x03\x04")
        sheets += _workbook(content, file, what) if is_workbook else [_text(content, file, what)]
    if not any(sheet.lines for sheet in sheets):
        raise InputError(f"The {what} {path} is empty.")
    return [sheet for sheet in sheets if sheet.lines]


def tidy(cell: object) -> str:
    """A cell as it looks: no markup, plain spaces and dashes, and whole numbers as digits."""
    text = "" if cell is None else str(cell)
    if text.isascii() and text.isalpha():
        return text
    text = html.unescape(re.sub(r"</?[a-z]{1,6} ?/?>", " ", text[:_LONGEST_CELL]))
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).split())
    # Spreadsheets keep text from turning into a date with ="5-8", or with a leading apostrophe.
    text = re.sub(r"""^(?:=?"(.*)"|'(.*?)'?)$""", lambda match: match[1] or match[2] or "", text)
    text = re.sub(r"^(\*\*|__|[*_`])(.+)\1$", r"\2", text).strip()
    if re.fullmatch(r"[-+]?[0-9]{1,15}(\.0+|(\.[0-9]+)?[eE]\+0[0-9])", text):
        return str(int(float(text))) if float(text).is_integer() else text
    return text


def _files_at(path: str | Path, what: str) -> list[str]:
    try:
        folder = path_of(path)
        if not folder.is_dir():
            return [str(path)]
        found = sorted(
            file
            for file in folder.iterdir()
            if file.suffix.lower() in SUFFIXES and file.name[0] not in ".~" and file.is_file()
        )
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
    # Some exports pad with NULs, and text copied from a terminal has its colours.
    text = re.sub(r"\0+|\x1b\[[0-9;]*m", "", decode(content))
    if re.search(r"[\x01-\x08]", text) or content.startswith((b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"The {what} {file} is not a table that simkit can read. {_SAVE_AS}")
    rows = text.replace("│", "|").split("\n")
    declared = re.fullmatch(r'"?sep=(.)"?\W*', rows[0], re.IGNORECASE)
    if declared:
        rows[0] = ""
    separator = declared[1] if declared else _separator(rows)
    lines = _lines(_split(rows, separator, file), file, what)
    return Sheet(Path(file).stem, file, lines, spaced=separator == " ")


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


# ---- Excel.

_Block = tuple[Any, Any, Any, Any]
"""The left column, top row, right column and bottom row, each from 1."""


def _workbook(content: bytes, file: str, what: str) -> list[Sheet]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LIMIT:
                raise InputError(
                    f"The {what} {file} is larger than the limit of {_LIMIT // MEGABYTE} MB when it is"
                    " unpacked."
                )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = []
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # some programs declare the wrong size
                source = f"{file} (sheet '{sheet.title}')"
                rows = enumerate(sheet.iter_rows(values_only=True), 1)
                sheets.append(Sheet(sheet.title, source, _lines(rows, source, what)))
                _spread(sheets[-1], _merged(sheet), what)
        return sheets
    except InputError:
        raise
    except Exception:  # a damaged workbook fails in zip, XML or openpyxl code, each in its own way
        raise InputError(
            f"The {what} {file} is damaged, or is not an Excel workbook. {_SAVE_AS}"
        ) from None


def _merged(worksheet: Any) -> list[_Block]:
    """openpyxl lists these only for a sheet that it has loaded whole, with an object for each cell."""
    from openpyxl.utils import range_boundaries

    with worksheet._get_source() as xml:
        found = re.findall(rb"""mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""", xml.read())
    return [range_boundaries(each.decode()) for each in found]


def _spread(sheet: Sheet, merged: list[_Block], what: str) -> None:
    """A merged cell stands for each cell that it covers, unless it is a title: alone on its row."""
    numbers, room = [line.number for line in sheet.lines], _MOST_CELLS
    alone = {line.number for line in sheet.lines if sum(map(bool, line.cells)) == 1}
    width = max((len(line.cells) for line in sheet.lines), default=0)
    for left, top, right, bottom in merged:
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
