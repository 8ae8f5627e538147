"""Finding a chart's cells in a file's tables, and the block that each is in."""

import itertools
from collections.abc import Iterator

from simkit.errors import InputError
from simkit.games.blackjack.reading import grids, lists, words
from simkit.games.blackjack.reading.account import Account, is_comment
from simkit.games.blackjack.reading.cells import Cell
from simkit.games.blackjack.reading.headers import Table, is_of_codes, tables_in
from simkit.games.blackjack.reading.words import Section

_FEWEST_IN_A_LIST = 200


def cells_in(account: Account) -> list[Cell]:
    tables = [table for sheet in account.sheets for table in tables_in(sheet)]
    for table in tables:
        _refuse_headless(table)
    cells = _with_blocks_named(list(grids.cells_in(tables, account, _is_entry)), account)
    gridded = {cell.block[0] for cell in cells}
    for table in tables:
        if table.header and "cost" in words.words_in(" ".join(table.header.cells)):
            for line in table.body:  # the mistakes that simkit lists beside a chart
                account.doubt(table.sheet, line, False)
        if table.form == "list":
            cells += _listed(table, table.sheet.source in gridded, account)
    # With no play anywhere, the first cell that is not one is the best thing to name.
    return cells or list(grids.cells_in(tables, account, bool))


def _is_entry(text: str) -> bool:
    """A table for surrender may have only crosses."""
    return bool(words.play(text)) or text.lower() == "x"


def _refuse_headless(table: Table) -> None:
    rows = [line for line in table.body if is_of_codes(line.cells) and not is_comment(line)]
    labelled = [line for line in rows if any(map(words.hands, line.cells))]
    if table.form == "other" and (labelled and not table.header or len(rows) > 4):
        labels = "" if labelled else " Each row must also start with its hand."
        place = "in place of this one" if table.header else "above this row"
        raise InputError(
            f"{table.sheet.at(table.header or (rows if len(rows) > 4 else labelled)[0])}: a header is"
            f" needed {place}, to say which upcard each column is for. The ace may come first or"
            f" last: hand,A,2,3,4,5,6,7,8,9,10 or hand,2,3,4,5,6,7,8,9,10,A.{labels}"
        )


def _listed(table: Table, beside_grid: bool, account: Account) -> Iterator[Cell]:
    """Beside a grid, a list is commentary, unless it is of surrenders."""
    assert table.header
    named = words.section_in_name(table.sheet.name) if len(account.sheets) > 1 else None
    titles = [words.section(" ".join(line.cells)) for line in table.titles]
    if beside_grid and "surrender" not in titles:
        return
    if {"count", "tc", "index"} & set(words.words_in_name(" ".join(table.header.cells[1:]))):
        if len(table.body) < _FEWEST_IN_A_LIST and len(account.sheets) == 1 and not beside_grid:
            raise InputError(
                f"{table.sheet.at(table.header)}: this is an index table, and not a chart. Give it to"
                f" a counter, as in hi-lo:indices={account.path}"
            )
    for item in lists.items_in(table, account, "play", lists.HAND_ROLES | {"play"}):
        section = lists.title_of(item, words.section, account) or named
        yield from lists.cells_of(item, item.get("play"), section)


def _with_blocks_named(cells: list[Cell], account: Account) -> list[Cell]:
    """Blocks with no titles and with bare numbers for hands, told apart by what they hold."""
    found: list[Cell] = []
    for _, group in itertools.groupby(cells, lambda cell: cell.block):
        block = list(group)
        if not any(
            cell.section or cell.hands.kind and cell.label not in ("A", "T") for cell in block
        ):
            if section := _guess(block, {cell.hands for cell in found if cell.kind == "hard"}):
                block = [cell._replace(section=section) for cell in block]
                first = account.within(block[0].where)
                account.warn(f"the block from {first} has no title, and is read as '{section}'.")
        found += block
    return found


def _guess(block: list[Cell], hard: set[words.Hands]) -> Section | None:
    hands, plays = {cell.hands for cell in block}, [words.play(cell.text) or "N" for cell in block]
    if hands & hard and "R" in {play[0] for play in plays} <= {"R", "N"}:
        return "surrender"
    if len(hands) >= 8 and 4 * plays.count("P") > len(plays) and len(hands) <= 13:
        return "pair"
    is_soft = len(hands & hard) >= 4 and all((each.low or 0) >= 12 for each in hands)
    return "soft" if is_soft and len(hands) >= 7 else None
