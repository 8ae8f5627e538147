"""A cell of a chart or an index table, and the rows of a chart that its label stands for."""

import itertools
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from simkit.errors import InputError
from simkit.games.blackjack.chart import UPCARDS, Kind, Row
from simkit.games.blackjack.hands import VALUE_NAMES
from simkit.games.blackjack.reading import words
from simkit.games.blackjack.reading.account import Account, some, spans
from simkit.games.blackjack.reading.words import Hands, Section

_BOUNDS = {"hard": (2, 21), "soft": (12, 21), "pair": (2, 11)}


class Cell(NamedTuple):
    where: str
    block: tuple[str, int]
    """The same for cells with no header and no blank row between them."""
    label: str
    hands: Hands
    section: Section | None
    upcard: int
    text: str

    @property
    def kind(self) -> Kind:
        return self.hands.kind or (self.section if self.section in ("soft", "pair") else "hard")


def not_a_hand(where: str, label: str) -> InputError:
    if not label:
        return InputError(
            f"{where}: the row does not say which hand it is for. Its cell is empty, or shows an error."
        )
    if words.play(label):
        return InputError(
            f"{where}: '{label:.40}' is not a hand, but a play. Each row needs its hand."
        )
    if words.is_date(label):
        return InputError(
            f"{where}: '{label}' looks like a hand that a spreadsheet turned into a date. Write it"
            " as text, such as 'hard 5-8' or 'pair 2'."
        )
    if re.fullmatch(r"(?i)(\d\d?|t) ?[,+] ?(\d\d?|t)", label):
        return InputError(
            f"{where}: '{label}' is not a hand that a table can have. Tables go by totals, and not"
            " by the cards that make them."
        )
    return InputError(
        f"{where}: '{label:.40}' is not a hand. Write a total or a range (16, 13-16, 17+), a soft"
        " hand (soft 18, A7) or a pair (pair 8, 8-8)."
    )


def not_an_upcard(where: str, text: str) -> InputError:
    swapped = " Are the hand and the upcard the wrong way round?" if words.hands(text) else ""
    return InputError(f"{where}: '{text:.40}' is not an upcard. Write 2 to 10, or A.{swapped}")


def warn_of_blanks(
    cells: Sequence[Cell], usual: Collection[tuple[Row, int]], account: Account
) -> None:
    """For a block that may have blanks, which in a workbook may be errors such as #DIV/0!.

    A blank is named if it lies at one of the places that such a block usually fills.
    """
    sources = {cell.block[0] for cell in cells}
    for sheet in (s for s in account.sheets if s.in_workbook and s.source in sources):
        blanks = [cell for cell in cells if not cell.text and cell.block[0] == sheet.source]
        places = {(Row(cell.kind, cell.hands.low or 0), cell.upcard) for cell in blanks}
        for line in sheet.lines:
            if not any(line.cells[:-1]) and (alone := words.hands(line.cells[-1])):
                places |= {(Row(alone.kind or "hard", alone.low or 0), up) for up in UPCARDS}
        if places:
            account.passed.append("any cell that shows an error")
        if odd := [f"{row} against {VALUE_NAMES[up]}" for row, up in sorted(places & {*usual})]:
            account.warn(f"nothing is read for {some(odd)}: the cell is empty, or shows an error.")


def has_pairs_by_total(cells: Sequence[Cell]) -> bool:
    """Whether a pair labelled 8 is 4,4, as it is where 16 is 8,8."""
    return any(cell.kind == "pair" and cell.hands.low in (14, 16, 18, 20) for cell in cells)


def placed(cells: Sequence[Cell], account: Account, by_total: bool) -> Iterator[tuple[Cell, Row]]:
    """Each cell with each row that it is for. Rows that only fill out a table are passed over."""
    dated = [(cell.label, cell.hands.low or 0) for cell in cells if words.undated(cell.label)]
    if dated:
        read = some(f"'{label}' is read as {Row('pair', card)}" for label, card in dated)
        account.warn(f"a spreadsheet has turned a pair into a date: {read}.")
    filler = _filler(cells)
    if filler:
        totals = (cell.hands.low or 0 if cell.label != "22" else 22 for cell in filler)
        account.passed.append(f"totals that cannot be held ({some(spans(totals))})")
    for cell in cells:
        if by_total and cell.kind == "pair" and re.fullmatch(r"\D*22\D*", cell.label):
            yield cell, Row("pair", 11)
        elif cell not in filler:
            yield from ((cell, row) for row in _rows(cell, by_total))


def _filler(cells: Sequence[Cell]) -> set[Cell]:
    """A program's table may run from 0 or 1, or on past 21. A total far from the rest is a slip."""
    found = set()
    singles = [cell for cell in cells if cell.hands.low == cell.hands.high]
    held = {(cell.kind, cell.hands.low) for cell in singles}
    bare_soft = {c.hands.low for c in singles if c.kind == "soft" and not c.hands.kind}
    twos = sum((c.kind, c.hands.low, c.upcard) == ("pair", 2, 2) for c in singles)
    beside_21 = _beside_21(singles)
    for cell in singles:
        kind, total = cell.kind, cell.hands.low or 0
        if cell.label == "22" and cell.section != "pair":  # bust, if the twos have another row
            is_filler = twos > 1 and cell in beside_21
        elif total > 21:
            is_filler = total <= 23 or (kind, total - 1) in held
        elif kind == "soft":
            is_filler = total in (0, 11) or total < 11 and {13, 18} <= bare_soft
        else:
            is_filler = total < (2 if kind == "hard" else 1)
        if is_filler and (kind != "pair" or total <= 2):
            found.add(cell)
    return found


def _beside_21(cells: Sequence[Cell]) -> set[Cell]:
    """The cells just above or below one for 21 or 23."""
    pairs = itertools.pairwise(sorted(cells, key=lambda cell: cell.upcard))
    near = (pair for pair in pairs if pair[0].upcard == pair[1].upcard)
    return {cell for pair in near if {21, 23} & {each.hands.low for each in pair} for cell in pair}


def _rows(cell: Cell, pairs_by_total: bool) -> list[Row]:
    (named, low, high), kind = cell.hands, cell.kind
    if not named and kind == "soft" and low and high and high <= 10:  # the card beside the ace
        low, high = low + 11, high + 11
    if kind == "pair" and low and high:
        # `8,8` and `88` are two cards whatever the other rows say.
        is_total = low > 11 or pairs_by_total and cell.label.count(str(low)) == 1
        halves = is_total and not low % 2 and not high % 2
        low, high = (low // 2, high // 2) if halves else (low, high)
        low, high = (11, 11) if low == high == 1 else (low, high)
    lowest, highest = _BOUNDS[kind]
    low, high = lowest if low is None else low, highest if high is None else high
    if low < high and kind == "hard":
        low, high = max(low, lowest), min(high, highest)
    if not lowest <= low <= high <= highest:
        raise InputError(f"{cell.where}: '{cell.label}' is not a {kind} hand that can be held.")
    return [Row(kind, number) for number in range(low, high + 1)]
