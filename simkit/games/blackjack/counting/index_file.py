"""Index plays as a file: a list with a row for each, or a grid of indices."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

import numpy as np

from simkit._names import listed
from simkit._tables import Line, Sheet, tidy
from simkit.errors import InputError
from simkit.games.blackjack.chart import ROWS, Row
from simkit.games.blackjack.counting.index_meaning import (
    Written,
    indices_of,
    not_understood,
    refuse_brackets,
    said_in,
)
from simkit.games.blackjack.counting.indices import (
    ANY_HAND,
    FAB_4,
    ILLUSTRIOUS_18,
    INSURANCE,
    PLAYS,
    Index,
)
from simkit.games.blackjack.hands import VALUE_NAMES
from simkit.games.blackjack.reading import grids, lists, phrases, words
from simkit.games.blackjack.reading.account import Account, is_comment, read_account, some
from simkit.games.blackjack.reading.cells import Cell, has_pairs_by_total, placed, warn_of_blanks
from simkit.games.blackjack.reading.headers import Table, dealer_in, roles_of, tables_in
from simkit.games.blackjack.reading.lists import Item
from simkit.games.blackjack.reading.phrases import Advice
from simkit.games.blackjack.reading.words import Section
from simkit.games.blackjack.state import DOUBLE, SPLIT, STAND

COLUMNS = ["hand", "upcard", "play", "index"]
_ROLES = lists.HAND_ROLES | {"play", "usual", "index", "side"}
_WORDS_IN_PROSE = 7
_NO_INDEX = re.compile(r"(?i)-|n/?a|none|always|never")


def to_csv(rows: Sequence[Sequence[object]]) -> str:
    """Each row starts with an index's `cells`."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([COLUMNS, *(row[:4] for row in rows)])
    return text.getvalue()


def read_indices(path: str, hit_soft_17: bool = False) -> list[Index]:
    """The rule chooses between columns, rows or blocks that are marked H17 and S17."""
    account = read_account(path, "index file")
    tables = [table for sheet in account.sheets for table in tables_in(sheet)]
    dealer = "h17" if hit_soft_17 else "s17"
    items = _for_dealer(list(_items(tables, account, dealer)), dealer, account)
    _warn_of_running_counts(items, account)
    written = list(_in_list(items, account))
    if all(each.row == ANY_HAND for each in written):  # a grid has no place for insurance
        written += _in_grids(tables, account)
    if not written:
        raise _no_plays(path, tables)
    found: dict[object, tuple[Index, str]] = {}
    for index, where in indices_of(written, account):
        earlier, place = found.setdefault(index.spot, (index, where))
        if earlier != index:
            raise InputError(f"{where}: that play has another index at {place}.")
    indices = [index for index, _ in found.values()]
    account.warnings += _slips(indices)
    account.close(_understood(indices))
    return indices


def _no_plays(path: str, tables: list[Table]) -> InputError:
    for table in tables:
        for line in table.body if not table.header else ():
            if _is_sentence(table.sheet, line):
                return InputError(
                    f"{table.sheet.at(line)}: '{' '.join(line.cells):.80}' is not understood. Write"
                    " one play and one index, as in: Stand on 16 vs 10 at 0 or higher"
                )
    is_chart = any(table.form == "grid" for table in tables)
    return InputError(
        f"The index file {path} has no plays that go by the count. It needs the columns"
        f" {listed(COLUMNS)}, as in 16,T,stand,0."
        + (f" If it is a chart, give it as the strategy: -s {path}" if is_chart else "")
    )


def _is_sentence(sheet: Sheet, line: Line) -> bool:
    """Whether a line names a hand and an upcard in running text, and not in columns."""
    spot = sheet.spaced and len(line.wide) < 2 and phrases.spot(" ".join(line.cells))
    return bool(spot and spot.hand)


def _for_dealer(items: list[Item], dealer: str, account: Account) -> list[Item]:
    """Of rows that a cell or a title marks as for H17 and for S17, those for this dealer."""

    def marked(item: Item) -> str:
        cells = [cell for cell in item.line.cells if cell not in item.texts.values()]
        titles = [cell for title in item.titles[:1] for cell in title.cells]
        return dealer_in(" ".join(cells)) or dealer_in(" ".join(titles))

    marks = [marked(item) for item in items]
    if not {"h17", "s17"} <= set(marks):
        return items
    account.passed.append(f"the rows for {'S17' if dealer == 'h17' else 'H17'}")
    return [item for item, mark in zip(items, marks, strict=True) if mark in ("", dealer)]


def _warn_of_running_counts(items: list[Item], account: Account) -> None:
    """A counter plays by one count, so a table cannot mix two."""
    running = [
        item.where
        for item in items
        if re.search(r"(?i)\b(rc|running)\b", f"{item.get('index')} {item.get('hand')}")
    ]
    if 0 < len(running) < len(items):
        account.warn(f"in {account.within(*running)}, the running count is read as the true count.")


def _items(tables: list[Table], account: Account, dealer: str) -> Iterator[Item]:
    for table, following in zip(tables, [*tables[1:], None], strict=True):
        if not table.header:
            _refuse_transposed(table.sheet)
        is_document = any(line.heads for line in table.sheet.lines)
        # Beside a document's list, a sentence is only a remark on it.
        has_list = any(each.form == "list" and each.sheet is table.sheet for each in tables)
        sentences = {} if is_document and has_list else _sentences(table, account)
        if table.form == "grid" or table.form == "other" and is_document:
            yield from sentences.values()
            continue
        body = [line for line in table.body if line.number not in sentences]
        if sentences and table.sheet.spaced and not table.header:
            body = [line for line in body if len(line.cells) < _WORDS_IN_PROSE]
        if not table.header:
            body = [line for line in body if not _is_sentence(table.sheet, line)]
        table = table._replace(body=body)
        below = following.header if following and following.form == "list" else None
        if not table.header and below and len(below.cells) > 2:
            table = table._replace(header=below)  # sorting may move a header down
        items = [*lists.items_in(table, account, "index", _ROLES, dealer), *sentences.values()]
        yield from sorted(items, key=lambda item: item.line.number)


def _refuse_transposed(sheet: Sheet) -> None:
    firsts = [line.cells[0].lower() for line in sheet.lines if len(line.cells) > 1]
    if len(firsts) < 8 and not sheet.spaced and not any(map(words.hands, firsts)):
        if {"hand", "play", "index"} <= {role for cell in firsts for role in roles_of(cell)}:
            raise InputError(
                f"{sheet.source} looks transposed, with its headings down the side. Give each play a"
                f" row, under a header such as {','.join(COLUMNS)}."
            )


def _sentences(table: Table, account: Account) -> dict[int, Item]:
    """By their numbers, the lines that say it all in words: `Stand on 16 vs 10 at 0 or more`."""
    found, titles = {}, table.titles
    for line in table.body:
        text = tidy((" " if table.sheet.spaced else ", ").join(filter(None, line.cells)))
        spot = phrases.spot(text)
        said = spot and phrases.advice(spot.rest)
        cells = line.wide if table.sheet.spaced else line.cells
        in_columns = table.form == "list" and len(cells) > 1
        if not spot:
            titles = [line]
        elif said and said.at and not in_columns and not is_comment(line):
            account.use(table.sheet, line)
            found[line.number] = Item(table.sheet, line, titles, {"hand": text}, {})
    return found


def _in_list(items: list[Item], account: Account) -> Iterator[Written]:
    rows: list[tuple[Item, Advice, list[Cell]]] = []
    for item in items:
        if _NO_INDEX.fullmatch(item.get("index")):
            account.warn(f"{account.within(item.where)} has no index, and is not used.")
            continue
        said, spot = said_in(item, account), phrases.spot(item.get("hand"))
        insures = "I" in (said.play, said.otherwise) or spot and not spot.hand
        rows.append(
            (item, said, [] if insures else lists.cells_of(item, "", _section(item, account)))
        )
    by_total = has_pairs_by_total([cell for _, _, cells in rows for cell in cells])
    for item, said, cells in rows:
        if not cells:
            yield Written(item.where, "insurance", ANY_HAND, 11, said)
        for cell in cells:
            yield from _written(cell, said, by_total, account)


def _section(item: Item, account: Account) -> Section | None:
    """The block that a row is in, which tells what its hand is, or its play if none is named."""
    names = [item.headings.get("hand", ""), item.headings.get("index", "")]
    names += [item.sheet.name] if len(account.sheets) > 1 else []
    return lists.title_of(item, _title, account) or next(filter(None, map(_title, names)), None)


def _title(text: str) -> Section | None:
    if re.search(r"(?i)illustrious|\bi18|(no|without).surrender", text):
        return "hard"
    if len(text) < 60 and re.search(r"(?i)\bfab\b|fab.?4", text):
        return "surrender"
    # A title that names other things too, as `H17, late surrender` does, gives the table's rules.
    text = re.sub(r"(?i)ind(exes|ex|ices)|deviations?|plays|hi.?lo|\bthe\b", "", text)
    return words.section(re.sub("(?i)(?<=surrender)s", "", text))


def _written(cell: Cell, said: Advice, by_total: bool, account: Account) -> list[Written]:
    try:
        rows = [row for _, row in placed([cell], account, by_total) if row in ROWS]
    except InputError:
        rows = []
    if not rows:
        raise InputError(
            f"{cell.where}: '{cell.label}' is not a hand with a choice. Write 16, soft 18, A7 or"
            " pair T."
        )
    titled = "R" if cell.section == "surrender" and cell.upcard > 6 else ""
    return [Written(cell.where, cell.label, row, cell.upcard, said, titled) for row in rows]


def _in_grids(tables: list[Table], account: Account) -> Iterator[Written]:
    """Numbers among a chart's codes, or alone. The hand or the block tells which play each is for."""
    cells = list(grids.cells_in(tables, account, lambda text: _advice(text).at))
    by_total = has_pairs_by_total(cells)
    for surrenders, usual in ((False, ILLUSTRIOUS_18), (True, FAB_4)):
        block = [cell for cell in cells if (cell.section == "surrender") == surrenders]
        warn_of_blanks(block, {(index.row, index.upcard) for index in usual}, account)
    for cell in (cell for cell in cells if cell.text not in ("", "-")):
        refuse_brackets(cell.where, cell.text)
        if _advice(cell.text).at:
            yield from _written(cell, _advice(cell.text), by_total, account)
        elif words.play(cell.text):
            account.warn("only the cells with an index are used. Other hands go by the best chart.")
        else:
            raise not_understood(cell.where, cell.text, "index")


def _advice(text: str) -> Advice:
    return phrases.advice(text) or Advice()


# ---- The table as a whole.


def _hand(index: Index) -> str:
    if index.play == INSURANCE:
        return "insurance"
    return f"{index.row} against {VALUE_NAMES[index.upcard]}"


def _in_words(index: Index) -> str:
    hand = "" if index.play == INSURANCE else f" {_hand(index)}"
    on = " on" if index.play == STAND else ""
    at = f"{index.at:+}" if index.at else "0"
    return f"{PLAYS[index.play]}{on}{hand} at {at} and {'above' if index.rising else 'below'}"


def _understood(indices: list[Index]) -> str:
    """The first plays in full, since those show which way round the table was read."""
    first = "; ".join(map(_in_words, indices[:2]))
    return first if len(indices) <= 2 else f"{len(indices)} index plays ({first}; ...)"


def _slips(indices: list[Index]) -> Iterator[str]:
    """More tens to come always favour insuring, doubling a hard hand and standing on a stiff one."""
    backwards = [
        _in_words(index)
        for index in indices
        if not index.rising
        and (
            index.play == INSURANCE
            or (index.play, index.row) == (SPLIT, Row("pair", 10))
            or index.row.kind == "hard"
            and (index.play == DOUBLE or index.play == STAND and index.row.number <= 16)
        )
    ]
    if backwards:
        yield (
            f"these look reversed, since they are made at low counts and not at high ones:"
            f" {some(backwards)}. They are played as they are written."
        )
    published = {index.spot: index.at for index in ILLUSTRIOUS_18}
    known = [index for index in indices if index.spot in published]
    ours, theirs = np.array([i.at for i in known]), np.array([published[i.spot] for i in known])
    if len(known) < 6 or not ours.std() or not theirs.std():
        return
    # Another system has another scale, but its indices come in much the same order.
    likeness = np.corrcoef(ours, theirs)[0, 1]
    if likeness < -0.5:
        yield "the signs look reversed: where the published indices are high, these are low."
    elif likeness < 0.5:
        gaps = abs((ours - ours.mean()) / ours.std() - (theirs - theirs.mean()) / theirs.std())
        furthest = listed(_hand(known[place]) for place in np.argsort(-gaps, kind="stable")[:2])
        yield (
            "the indices are in another order than the published ones, as if they were shifted by a"
            f" row or had lost a sign. The furthest off are {furthest}."
        )
