"""Reading a list, which has a row for each play: of a chart, or of an index table."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from simkit._names import listed
from simkit._tables import Line, Sheet
from simkit.errors import InputError
from simkit.games.blackjack.reading import phrases, words
from simkit.games.blackjack.reading.account import Account, is_comment
from simkit.games.blackjack.reading.cells import Cell, not_a_hand, not_an_upcard
from simkit.games.blackjack.reading.headers import Table, dealer_in, roles_of
from simkit.games.blackjack.reading.words import Hands, Section

_T = TypeVar("_T")
_MAIN = ("hand", "upcard", "play", "index")
_BLANK = {"", "-", "na", "n/a", "nan", "none", "null"}
_NO = _BLANK | {"0", "n", "no", "f", "false", "hard"}
_YES = {"1", "y", "yes", "t", "true", "x", "soft", "pair"}
_KIND_LETTERS: dict[str, Section] = {"h": "hard", "s": "soft", "p": "pair"}
_LEANINGS = {
    r"deviat\w*": 4,
    r"index|switch|new|change|above|count|tc|to|alt\w*|high\w*|[≥>]": 1,
    r"basic|usual|normal|default|standard|bs|base|original": -3,
    r"otherwise|else|instead|from|below|under|low\w*|[≤<]": -2,
}
"""How a heading's words lean: to the play that is made at the index, or to the usual one."""


def _said(text: str) -> phrases.Advice:
    return phrases.advice(text) or phrases.advice(text.partition("(")[0]) or phrases.Advice()


def _kind(text: str) -> Section | None:
    return words.section(text) or _KIND_LETTERS.get(text.lower())


def _is_spot(text: str) -> bool:
    pieces = phrases.spots(text)
    found = [phrases.spot(piece) for piece in pieces]
    return any(spot and spot.hand for spot in found) and max(map(len, pieces)) < 40


_FITS: dict[str, Callable[[str], object]] = {
    "hand": lambda text: words.all_hands(text) or phrases.spot(text),
    "upcard": words.upcards,
    "play": lambda text: _said(text).play,
    "usual": lambda text: _said(text).play,
    "index": lambda text: _said(text).at,
    "side": lambda text: _said(text).side and not _said(text).at,
    "kind": _kind,
    "soft": lambda text: text.lower() in _NO | _YES,
    "hard": lambda text: text.lower() in _NO | _YES,
    "pair": lambda text: text.lower() in _NO | _YES or words.hands(text),
}


class Item(NamedTuple):
    sheet: Sheet
    line: Line
    titles: list[Line]
    """The text that stands over this row's part of the list, nearest first."""
    texts: dict[str, str]
    """By role, for each column that has one."""
    headings: dict[str, str]

    @property
    def where(self) -> str:
        return self.sheet.at(self.line)

    def get(self, role: str) -> str:
        return self.texts.get(role, "")


def items_in(
    table: Table, account: Account, needed: str, wanted: set[str], dealer: str = ""
) -> Iterator[Item]:
    """The rows of a list that has a column for the `needed` role.

    Of columns for a dealer who hits soft 17 and for one who stands, that for this `dealer` is taken.
    """
    table = _rejoined(table)
    header = table.header or Line(0, [])
    body = [_with_its_comma(line, header) for line in table.body]
    body = [line for line in body if not words.is_legend(line.cells)]
    rows = [line for line in body if sum(map(bool, line.cells)) > 1 and not is_comment(line)]
    for panel in _panels(header, rows) if rows else ():
        columns = _columns(header, rows, panel, wanted, dealer)
        in_plays = any(_FITS[needed](line.cell(columns.get("play", -1))) for line in rows)
        if needed not in columns and not in_plays or not columns.keys() & {"hand", "pair"}:
            continue
        headings = {role: header.cell(column) for role, column in columns.items()}
        if "usual" in columns and "play" in columns:
            _refuse_a_guess(table.sheet.at(table.header or rows[0]), headings)
        titles, fresh = [_over(title, panel) for title in table.titles], False
        for line in body:
            texts = {role: line.cell(column) for role, column in columns.items()}
            signs = sum(bool(_FITS[role](texts[role])) for role in texts if role in _MAIN)
            if is_comment(line) or sum(map(bool, line.cells)) == 1:
                titles, fresh = [line, *(titles if fresh else [])], True
            elif signs > 1 or _is_spot(texts.get("hand", "")):
                fresh = False
                account.use(table.sheet, header)
                account.use(table.sheet, line, columns.values(), table.header)
                for hand in phrases.spots(texts.get("hand", "")):
                    yield Item(table.sheet, line, titles, texts | {"hand": hand}, headings)
            elif signs:
                account.doubt(table.sheet, line)
        _warn_of_other_indices(header, rows, panel, columns, account)


def _rejoined(table: Table) -> Table:
    """Where only spaces part the cells, it may take two of them."""
    lines = [line for line in [table.header, *table.body] if line and len(line.wide) > 1]
    if not lines or table.header not in (None, lines[0]):
        return table
    if 2 * sum(len(line.wide) == len(lines[0].wide) for line in lines) <= len(table.body):
        return table
    body = [line._replace(cells=list(line.wide)) if line in lines else line for line in table.body]
    header = table.header and table.header._replace(cells=list(table.header.wide))
    return table._replace(header=header, body=body)


def _panels(header: Line, rows: list[Line]) -> list[range]:
    """The columns of each of the lists that stand side by side under the same headings."""
    first = next(filter(None, header.cells), None)
    starts = [0, *[column for column, cell in enumerate(header.cells) if cell == first][1:]]
    width = max((len(line.cells) for line in [header, *rows]), default=0)
    return [range(*ends) for ends in zip(starts, [*starts[1:], width], strict=True)]


def _over(title: Line, panel: range) -> Line:
    """Lists that stand side by side may each have a title."""
    cells = [cell if column in panel else "" for column, cell in enumerate(title.cells)]
    return title._replace(cells=cells) if any(cells) and not title.wide else title


def _mostly(fits: Callable[[str], object], rows: list[Line], column: int) -> bool:
    cells = [cell for line in rows if (cell := line.cell(column)).lower() not in _BLANK]
    return 2 * sum(bool(fits(cell)) for cell in cells) >= len(cells) > 0


def _counts_rows(rows: list[Line], column: int) -> bool:
    cells = [line.cell(column) for line in rows]
    return len(cells) > 1 and cells in ([str(n + k) for n in range(len(cells))] for k in (0, 1))


def _columns(
    header: Line, rows: list[Line], panel: range, wanted: set[str], dealer: str
) -> dict[str, int]:
    """Each role's column. A heading is believed where the cells under it agree."""
    found: dict[str, int] = {}

    def give(role: str, columns: list[int]) -> None:
        if role in wanted and (free := [n for n in columns if n not in found.values()]):
            found.setdefault(role, free[0])

    def headed(role: str) -> list[int]:
        return [n for n in panel if role in roles_of(header.cell(n))]

    def fitting(role: str, columns: list[int] | range) -> list[int]:
        return [n for n in columns if _mostly(_FITS[role], rows, n)]

    give("hand", [n for n in panel if _mostly(_is_spot, rows, n)])
    plays = [n for n in fitting("play", panel) if n not in found.values()]
    plays = [n for n in plays if _holds_plays(header.cell(n), rows, n)]
    if "usual" in wanted:
        plays.sort(key=lambda n: -_leaning(header.cell(n)))
        is_usual = len(plays) == 1 and _leaning(header.cell(plays[0])) <= -3
        give("play", [] if is_usual else plays)
        give("usual", plays[::-1])
    else:
        give("play", [n for n in plays if n in headed("play")] + plays)
    has_spot = "hand" in found
    unlikely = {
        n: (_counts_rows(rows, n), dealer_in(header.cell(n)) not in ("", dealer)) for n in panel
    }
    for role in ("side", "kind", "upcard", "soft", "hard", "pair", "index", "hand"):
        columns = sorted(fitting(role, headed(role)), key=unlikely.__getitem__)
        give(role, columns if role != "upcard" or not has_spot else [])
    give("side", fitting("side", panel))
    give("kind", [n for n in panel if _mostly(words.section, rows, n)])
    if not header.cells:
        rest = range(found.get("hand", 0), panel.stop)
        for role in ("hand", "index") if has_spot else ("hand", "upcard", "index"):
            give(role, list(rest))
        give("play", list(rest))
    elif (
        has_spot
        and not headed("index")
        and not _mostly(_FITS["index"], rows, found.get("play", -1))
    ):
        after = range(found["hand"] + 1, panel.stop)  # headed by a book's name, or a system's
        give("index", [n for n in after if _mostly(_is_whole_index, rows, n)])
    for role in _MAIN:  # so that a column of faulty cells is refused for what it is
        give(role, headed(role) if role != "upcard" or not has_spot else [])
    return found


def _is_whole_index(text: str) -> bool:
    return _said(text).at.removeprefix("-").isdecimal()


def _holds_plays(heading: str, rows: list[Line], column: int) -> bool:
    """Y and N may be flags, and H, S and P may be kinds of hand."""
    roles = set(roles_of(heading))
    if roles & {"play", "usual"}:
        return True
    if _mostly(lambda text: text[-1].isdecimal() and words.hands(text), rows, column):
        return False  # S18 is a hand and H17 a rule, and neither is a play with its index
    is_flag = all(line.cell(column).lower() in _NO | _YES for line in rows)
    return not is_flag and not roles & {"soft", "hard", "pair", "kind"}


def _leaning(heading: str) -> int:
    said = [*words.words_in_name(heading), *re.findall("[<>≤≥]", heading)]
    return sum(n for known, n in _LEANINGS.items() if any(re.fullmatch(known, w) for w in said))


def _refuse_a_guess(where: str, headings: dict[str, str]) -> None:
    """Taking the usual play for the deviation would turn an index table backwards."""
    if _leaning(headings["play"]) == _leaning(headings["usual"]):
        raise InputError(
            f"{where}: two columns hold plays. Head them 'usual' and 'deviation', to say which is"
            " made at the index."
        )


def _warn_of_other_indices(
    header: Line, rows: list[Line], panel: range, columns: dict[str, int], account: Account
) -> None:
    taken = header.cell(columns.get("index", -1))
    others = [
        f"'{heading}'"
        for column in panel
        if "index" in roles_of(heading := header.cell(column)) and column not in columns.values()
        if _mostly(_FITS["index"], rows, column) and not _counts_rows(rows, column)
        if dealer_in(heading) == dealer_in(taken)
    ]
    if taken and (others or "index" not in roles_of(taken)):
        rest = f", and not from {listed(others, 'or')}" if others else ""
        account.warn(f"the indices are taken from the column '{taken}'{rest}.")


def _with_its_comma(line: Line, header: Line) -> Line:
    """A hand such as 10,10 falls into two cells if it has no quotes."""
    if len(line.cells) <= len(header.cells):
        return line

    def fit(each: Line) -> int:
        roles = map(roles_of, header.cells)
        return sum(
            any(_FITS[r](cell) for r in known)
            for cell, known in zip(each.cells, roles, strict=False)
        )

    choices = [line]
    for at in range(len(header.cells)):
        if _FITS["hand"](label := ",".join(line.cells[at : at + 2])):
            choices.append(line._replace(cells=[*line.cells[:at], label, *line.cells[at + 2 :]]))
    return max(choices, key=fit)


def title_of(item: Item, read: Callable[[str], _T | None], account: Account) -> _T | None:
    """What the nearest title that can be read says."""
    for line in item.titles:
        if (found := read(" ".join(line.cells))) is not None:
            account.use(item.sheet, line)
            return found
    return None


# ---- A row's hand and upcard.

HAND_ROLES = {"hand", "upcard", "kind", "soft", "hard", "pair"}


def cells_of(item: Item, text: str, section: Section | None = None) -> list[Cell]:
    """A cell for each hand and upcard that the row is for."""
    where, label, upcard = item.where, item.get("hand"), item.get("upcard")
    if found := phrases.spot(label):
        label, upcard = found.hand, found.upcard
    soft, pair = (_flag(where, item.get(name), name) for name in ("soft", "pair"))
    if "soft" not in item.texts and (hard := item.get("hard").lower()):
        soft = hard == "soft" or hard != "hard" and not _flag(where, hard, "hard")
    kind = _kind(item.get("kind"))
    if item.get("kind").lower() not in _BLANK and not kind and "index" not in item.texts:
        raise InputError(f"{where}: '{item.get('kind'):.40}' should be hard, soft or pair.")
    every = words.all_hands(label)
    if pair and (not every or item.get("pair").lower() not in _YES):
        label = item.get("pair")
        every = [each._replace(kind="pair") for each in words.all_hands(label)]
    if not every:
        raise not_a_hand(where, label)
    if not words.upcards(upcard):
        raise not_an_upcard(where, upcard)
    if pair and soft:
        every = [Hands("pair", 11, 11)]
    section = "pair" if pair else "soft" if soft else kind or section
    return [
        Cell(where, (item.sheet.source, 0), label, hands, section, shown, text)
        for hands in every
        for shown in words.upcards(upcard)
    ]


def _flag(where: str, text: str, name: str) -> bool:
    if not _FITS[name](text):
        raise InputError(f"{where}: '{text:.40}' should say whether the hand is {name}: 1 or 0.")
    return text.lower() not in _NO
