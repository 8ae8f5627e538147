"""Reading a grid, which has a row for each hand and a column for each upcard, or lies on its side."""

import re
from collections.abc import Callable, Iterator, Sequence

from simkit._tables import Line, Sheet
from simkit.errors import InputError
from simkit.games.blackjack.reading import words
from simkit.games.blackjack.reading.account import Account, is_comment
from simkit.games.blackjack.reading.cells import Cell, not_a_hand, not_an_upcard
from simkit.games.blackjack.reading.headers import Table, count_hands, is_of_codes
from simkit.games.blackjack.reading.words import Section

Wanted = Callable[[str], object]


def cells_in(tables: Sequence[Table], account: Account, wanted: Wanted) -> Iterator[Cell]:
    """The cells of the grids. A grid with nothing `wanted` in it is about something else."""
    grids = [_without_empty_columns(table) for table in tables if table.form == "grid"]
    grids = [grid for grid in grids if any(wanted(c) for x in grid.body for c in x.cells[1:])]
    # A block of pairs has 2 to ace on both edges, so only the other blocks show which way it lies.
    any_turned = any(_turn(grid) > 0 for grid in grids)
    for grid in grids:
        assert grid.header
        sheet, turned = grid.sheet, _turn(grid) > 0 if _turn(grid) else any_turned
        if not any(_is_key(cell, turned) for cell in grid.header.cells):
            continue
        named = words.section_in_name(sheet.name) if len(account.sheets) > 1 else None
        header, body = _lined_up(sheet, grid.header, grid.body, turned)
        for columns in _panels(header, body, turned):
            title = _title(grid, header, columns, account) or named
            yield from _panel(sheet, header, body, columns, title, turned, wanted, account)


def _turn(grid: Table) -> int:
    """How many more hands lie along the header than down the side."""
    assert grid.header
    labels = [cell for line in grid.body if is_of_codes(line.cells) for cell in line.cells]
    firsts = [line.cells[0] for line in grid.body if len(line.cells) > 2]
    down = max(count_hands(labels), count_hands(firsts))
    return count_hands(grid.header.cells[1:]) - down


def _without_empty_columns(table: Table) -> Table:
    """A program's table may have a column for each number up to 21, or for the ace as 1 and as 11."""
    assert table.header
    cells = table.header.cells
    if table.sheet.spaced or not ({"1", "11"} <= set(cells) or {"2", "10", "12"} <= set(cells)):
        return table
    empty = [n for n, cell in enumerate(cells) if not any(line.cell(n) for line in table.body)]
    kept = ["" if n in empty and not 2 <= _number(c) <= 10 else c for n, c in enumerate(cells)]
    return table._replace(header=table.header._replace(cells=kept))


def _number(cell: str) -> int:
    return int(cell) if cell.isdecimal() else 0


def _title(grid: Table, header: Line, columns: range, account: Account) -> Section | None:
    """The block that the corner or a line above it names."""
    for line in [header, *grid.titles]:
        whole = grid.sheet.spaced and line is not header
        cells = [" ".join(line.cells)] if whole else list(map(line.cell, columns))
        for cell in cells:
            found = words.section(cell)
            # Among other things above the header, `late surrender` is one of the table's rules.
            is_rule = found == "surrender" and line is not header and len(set(cells) - {""}) > 2
            if found and not is_rule:
                account.use(grid.sheet, line)
                return found
    return None


def _is_key(cell: str, turned: bool) -> bool:
    """Whether a cell of the header heads a column of codes."""
    return bool(words.all_hands(cell) if turned else words.upcards(cell))


def _lined_up(
    sheet: Sheet, header: Line, body: list[Line], turned: bool
) -> tuple[Line, list[Line]]:
    """Give the header a corner if it lacks one, and put labels that were parted together."""
    widths = {len(line.cells) for line in body if is_of_codes(line.cells)}
    if header.cells[0] in ("x", "X") and min(widths, default=0) == len(header.cells):
        header = Line(header.number, ["", *header.cells[1:]])  # the corner, and not a ten
    first = next(n for n, cell in enumerate(header.cells) if _is_key(cell, turned))
    if sheet.spaced:
        body = [_spaced(sheet, line, len(header.cells) - first) for line in body]
        return Line(header.number, [" ".join(header.cells[:first]), *header.cells[first:]]), body
    labelled = sum(bool(words.hands(line.cell(0))) for line in body)
    if first == 0 and labelled > sum(bool(words.play(line.cell(0))) for line in body):
        header, first = Line(header.number, ["", *header.cells]), 1
    return header, [_with_its_comma(line, first, len(header.cells)) for line in body]


def _with_its_comma(line: Line, first: int, width: int) -> Line:
    """A hand such as A,7 falls into two cells if it has no quotes."""
    label = f"{line.cell(first - 1)},{line.cell(first)}"
    if first and len(line.cells) > width and words.upcard(line.cell(first)) and words.hands(label):
        return Line(line.number, [*line.cells[: first - 1], label, *line.cells[first + 1 :]])
    return line


def _spaced(sheet: Sheet, line: Line, width: int) -> Line:
    noted = (n for n, cell in enumerate(line.cells) if n > width and cell.startswith(("#", "(")))
    end = next(noted, len(line.cells))
    cells, note = line.cells[:end], " ".join(line.cells[end:])
    sizes = [n for n in range(1, 6) if words.all_hands(" ".join(cells[:n]))]
    sizes = [n for n in sizes if n == 1 or not words.play(line.cell(n - 1))]
    size = len(cells) - width
    is_full = size > 0 and all(map(words.play, cells[size:]))
    if not is_of_codes(cells) and not (sizes and any(map(words.play, cells))) and not is_full:
        size = len(cells) if size not in sizes else size
    elif sizes and size not in sizes and not is_comment(line):
        raise InputError(
            f"{sheet.at(line)}: '{' '.join(cells[: sizes[-1]])}' has {len(cells[sizes[-1] :])} codes,"
            f" but the header has {width} columns."
        )
    return Line(line.number, [" ".join(cells[:size]), *cells[size:], *([note] if note else [])])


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
    wanted: Wanted,
    account: Account,
) -> Iterator[Cell]:
    keys = [column for column in columns if _is_key(header.cell(column), turned)]
    if not any(wanted(line.cell(column)) for line in body for column in keys):
        return
    others = [column for column in columns if column not in keys]
    read_label = words.upcards if turned else words.all_hands
    labels = max(
        others,
        key=lambda n: (sum(bool(read_label(x.cell(n))) for x in body), -abs(n + 1 - keys[0])),
        default=-1,
    )
    account.use(sheet, header)
    start = last = header.number
    for line in body:
        where, label, texts = sheet.at(line), line.cell(labels), [line.cell(n) for n in keys]
        if (not read_label(label) or len(line.cells) == 2) and words.is_legend(line.cells):
            account.doubt(sheet, line, False)
            continue
        for column in others if read_label(label) else columns:
            if named := words.section(line.cell(column)):
                title = named
                account.use(sheet, line, [column], header)
                break
        if is_comment(line) or not any(texts):
            continue
        if not read_label(label):
            _refuse_or_doubt(sheet, line, label, texts, turned, account)
            continue
        beyond = keys[-1] + 1
        if beyond in others and not header.cell(beyond) and words.play(line.cell(beyond)):
            raise InputError(f"{where}: '{label}' has more codes than the header has columns.")
        if not any(texts[1:]) and re.search(r"(?i)\b(as|always|never)\b", texts[0]):
            texts = texts[:1] * len(keys)
        start, last = start if line.number == last + 1 else line.number, line.number
        account.use(sheet, line, [labels, *keys], header)
        for column, text in zip(keys, texts, strict=True):
            hand, up = (header.cell(column), label) if turned else (label, header.cell(column))
            for hands in words.all_hands(hand):
                for upcard in words.upcards(up):
                    yield Cell(where, (sheet.source, start), hand, hands, title, upcard, text)


def _refuse_or_doubt(
    sheet: Sheet, line: Line, label: str, texts: list[str], turned: bool, account: Account
) -> None:
    """A row whose label is not understood. It may be a key to the codes."""
    if words.section(label) and not any(map(words.play, texts)):
        return
    if re.fullmatch(r"(?i)bj|blackjack|natural|bust(ed)?", label):  # there is nothing to choose
        account.doubt(sheet, line, False)
        return
    if label.lower() == "insurance":
        account.doubt(sheet, line, any(words.play(text) != "N" for text in texts if text))
        return
    has_plays = any(words.play(text) for text in texts)
    is_spoilt = words.is_date(label) or label.startswith("#")
    if is_of_codes(texts) and not words.section(label) or has_plays and is_spoilt:
        raise (not_an_upcard if turned else not_a_hand)(sheet.at(line), label)
    if has_plays:
        account.doubt(sheet, line, not words.key_in(line.cells))
