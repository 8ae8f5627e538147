"""From what a row of an index table says to the plays that it changes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from simkit import _numbers
from simkit._names import listed
from simkit.errors import InputError
from simkit.games.blackjack.chart import Row
from simkit.games.blackjack.counting.count import MOST_COUNT
from simkit.games.blackjack.counting.indices import ANY_HAND, INSURANCE, PLAYS, Index
from simkit.games.blackjack.reading import phrases
from simkit.games.blackjack.reading.account import Account
from simkit.games.blackjack.reading.lists import Item
from simkit.games.blackjack.reading.looks import usual_play
from simkit.games.blackjack.reading.phrases import OPPOSITE, Advice
from simkit.games.blackjack.state import DOUBLE, SPLIT, STAND, SURRENDER

_ACTIONS = {"S": STAND, "D": DOUBLE, "P": SPLIT, "R": SURRENDER, "I": INSURANCE}
_ORDER = "NHSDPRI"
"""Of two plays, the index belongs to the later here: the earlier is what is left without it."""


class Written(NamedTuple):
    where: str
    label: str
    row: Row
    upcard: int
    said: Advice
    titled: str = ""
    """The play that the table's title names."""


def said_in(item: Item, account: Account) -> Advice:
    """What the cells of a row say together."""
    refuse_brackets(item.where, item.get("index"))
    spot = phrases.spot(item.get("hand"))
    # Beside the hand, the word insurance names the decision and not the play.
    rest = spot.rest if spot else ""
    rest = re.sub(r"(?i)\bins\w*\b\.?( bet)?", "", rest) if item.get("play") else rest
    parts = [_understood(item, text, role, account) for role, text in _texts(item, rest)]
    said = phrases.merged([part._replace(otherwise="") for part in parts])
    if not said:
        raise InputError(f"{item.where}: the row's cells disagree about its play or its index.")
    if not said.at:
        raise not_understood(item.where, item.get("index"), "index")
    usual = _understood(item, item.get("usual"), "usual", account).play
    otherwise = next((part.otherwise for part in parts if part.otherwise), usual)
    return said._replace(otherwise=otherwise, side=said.side or _side_in_headings(item))


def _texts(item: Item, rest: str) -> list[tuple[str, str]]:
    side = item.get("side")
    # As a whole column, "above" and "below" part all counts between them, and the index goes above.
    side = ">=" if side.lower() in ("above", "over", "higher") else side
    return [("play", item.get("play")), ("index", item.get("index")), ("side", side), ("", rest)]


def _understood(item: Item, text: str, role: str, account: Account) -> Advice:
    if not re.search(r"[^\s:;,.()]", text) or text == "-" and role != "side":
        return Advice()
    if said := phrases.advice(text):
        return said
    before, bracket, remark = text.partition("(")
    said = phrases.advice(before) if before.strip() else Advice()
    if role != "usual" and not (said and bracket):
        raise not_understood(item.where, text, role)
    place = account.within(item.where)
    unused = bracket + remark if said else text
    account.warn(f"in {place}, '{unused:.40}' is not understood, and so not used.")
    return said or Advice()


def refuse_brackets(where: str, index: str) -> None:
    if found := re.fullmatch(r"\(([1-9]\d*)\)", index):
        raise InputError(
            f"{where}: a spreadsheet writes {index} for a negative number. Write -{found[1]} or"
            f" +{found[1]}."
        )


def not_understood(where: str, text: str, role: str) -> InputError:
    if not text and role == "index":
        return InputError(f"{where}: the row has no index. Its cell is empty, or shows an error.")
    if role in ("index", "side"):
        return InputError(
            f"{where}: '{text:.40}' is not an index. Write 3 for 3 and above, or <=3."
        )
    return InputError(f"{where}: '{text:.40}' is not a play. Write {listed(PLAYS, 'or')}.")


def _side_in_headings(item: Item) -> str:
    """As in `Deviate at or above` or `TC ≤`."""
    text = f"{item.headings.get('play', '')} {item.headings.get('index', '')}"
    above, below = re.search("(?i)≥|>|above", text), re.search("(?i)≤|<|below", text)
    if bool(above) == bool(below):
        return ""
    return ">=" if above else "<=" if re.search("(?i)≤|<=|at.(or.)?below", text) else "<"


def indices_of(rows: list[Written], account: Account) -> Iterator[tuple[Index, str]]:
    """Each index, with its place in the file. What had to be assumed gets a warning."""
    names_pairs = any(each.row.kind == "pair" for each in rows)
    hits_below = any(each.said.play == "H" and each.said.at[0] == "-" for each in rows)
    splits = {(each.row, each.upcard) for each in rows if each.said.play == "P"}
    assumed: dict[str, list[str]] = {}
    for each in rows:
        row, said, notes = each.row, each.said, []
        if "P" in said[:2] and row.kind != "pair":
            row = _as_pair(each, names_pairs)
            notes.append("a total that is split is taken for the pair")
        if not said.play and row != ANY_HAND and not each.titled:
            notes.append("no play is named, so it is the one that books give an index for")
        play, other = _two_plays(each._replace(row=row))
        if (play, other) == ("S", "P") and not said.otherwise and (row, each.upcard) in splits:
            other = "N"  # another row says when to split, and this one what to do if not
        side = said.side or _side(each, play, other, hits_below)
        if not said.side and side == "<":
            notes.append("no side is named, so the deviation is made below the index")
        if not said.play and side[0] == "<" and row != ANY_HAND and play != "R":
            side = OPPOSITE[side]  # a chart's "-1-" is where the usual play ends
        # Surrender comes first whatever the index for standing, as it does in the books.
        if _ORDER.index(other) > _ORDER.index(play) and (other != "R" or play in "NH"):
            if other == "P" and play in "SD" and row.as_total.number < 18:
                yield _index(each._replace(row=row), play, side), each.where
            play, side = other, OPPOSITE[side]
        for note in notes:
            assumed.setdefault(note, []).append(each.where)
        yield _index(each._replace(row=row), play, side), each.where
    for note, places in assumed.items():
        account.warn(f"in {account.within(*places)}, {note}.")


def _as_pair(each: Written, names_pairs: bool) -> Row:
    kind, total = each.row
    if names_pairs or kind != "hard" or total < 12 or total % 2:
        raise InputError(
            f"{each.where}: '{each.label}' is a total, and only a pair splits. Write it as in pair T."
        )
    return Row("pair", total // 2)


def _two_plays(each: Written) -> tuple[str, str]:
    """The play at the index, and the play on the other side of it, where that matters."""
    play, other, side, _ = each.said
    if each.row == ANY_HAND:
        return ("N", "I") if play == "N" else ("I", "N")
    indexed = each.titled or _indexed_play(each.row, each.upcard)
    if play in ("", "Y"):
        return indexed, "N"
    if (play, other) == ("N", "H"):  # "do not hit"
        return indexed, other
    if other in _ORDER and other not in ("", "N", play):
        return play, other
    if play == "H" and indexed == "D" and each.row.number >= 18:
        return play, "S"
    if play == "S":  # it may be in place of a split, or of a double when the count is low
        splits = usual_play(each.row, each.upcard) == "P" or side.startswith("<")
        doubles = side.startswith("<") and indexed == "D" and each.row.as_total.number >= 18
        leaves = splits if indexed == "P" else doubles
        return play, indexed if leaves else "N"
    return play, indexed if play in "NH" else "N"


def _indexed_play(row: Row, upcard: int) -> str:
    """The play that a hand's index is for, unless a table says otherwise."""
    kind, total = row.as_total
    usual = usual_play(row, upcard)
    if row.kind == "pair" and row.number != 5 and (usual == "P" or upcard <= 8 or row.number > 8):
        return "P"
    if kind == "soft":
        return "S" if total >= 18 and upcard >= 8 else "D"
    return "D" if total <= 11 else "S"


def _side(each: Written, play: str, other: str, hits_below: bool) -> str:
    """A bare number means that count and above, but not for a play that a low count calls for."""
    if _ORDER.index(other) < _ORDER.index(play) or other == "R" and play != "H":
        return ">="
    if play == "H" and not each.said.otherwise and not hits_below:
        count = each.said.at
        raise InputError(
            f"{each.where}: It hits at {count}, but above or below? Write <{count} or >={count}."
        )
    # Eights stand against a ten when the count is high.
    return ">=" if (play, other) == ("S", "P") and each.said.at[0] not in "-0" else "<"


def _index(each: Written, play: str, side: str) -> Index:
    try:
        count = _numbers.whole(each.said.at, "An index", -MOST_COUNT, MOST_COUNT)
    except InputError as error:
        raise InputError(f"{each.where}: {error}") from None
    count += {">": 1, "<": -1}.get(side, 0)
    return Index(_ACTIONS[play], each.row, each.upcard, count, side[0] == ">")
