"""A deals file as lines, which the reader of each form takes in turn."""

import contextlib
import re
import warnings
from collections.abc import Iterator

from simkit._names import listed
from simkit.errors import InputError, SimkitWarning
from simkit.games.solitaire.formats.words import is_card, words_in

_INVISIBLE = dict.fromkeys([0xFEFF, 0x200B, 0x1A])
_SIGNS = re.compile("[#/`]")
_COMMENT = re.compile(r"""^[ \t]*(#|//|```|"#[^#"]).*|#[^"]*$""")
_NUMBER_SIGN = re.compile(
    r"(?i)^(\W*(?:(?:game|deal|old|pysol|fc|microsoft|ms)[ :-]*){1,4})#(?=\d)"
)
_MOST_NAMED, _LONGEST_COLUMN = 5, 60


class Lines:
    """`row` is the line at `at`, without any comment. An error is blamed on the line at hand."""

    def __init__(self, text: str, source: str) -> None:
        self.source, self.at = source, 0
        self.written = text.translate(_INVISIBLE).split("\n")
        hides = "##" in text and _hides_with_signs(text)
        self.rows = [
            _without_comment(row, hides) if _SIGNS.search(row) else row for row in self.written
        ]
        self.remarked: dict[str, list[int]] = {}

    @property
    def row(self) -> str:
        return self.row_at(self.at)

    def row_at(self, at: int) -> str:
        return self.rows[at].strip().strip(",;\t\"' ") if at < len(self.rows) else ""

    def more(self) -> bool:
        """Go on to a line that holds something, if there is one."""
        self.at = self.next_from(self.at)
        return self.at < len(self.rows)

    def next_from(self, at: int) -> int:
        while at < len(self.rows) and not self.row_at(at):
            at += 1
        return at

    def where(self, at: int) -> str:
        return f"{self.source}, line {at + 1}"

    @contextlib.contextmanager
    def taking(self) -> Iterator[str]:
        """The line at hand. Afterwards, the next is."""
        try:
            yield self.row
        except InputError as error:
            raise InputError(f"{self.where(self.at)}: {error}") from None
        self.at += 1

    def pass_over(self, why: str) -> None:
        """Note something of the line at hand that is not used."""
        self.remark(why, self.at)

    def remark(self, what: str, at: int) -> None:
        self.remarked.setdefault(what, []).append(at)

    def remarks(self) -> list[str]:
        """A sentence for each reason that something was assumed, or was not used."""
        found = []
        for why, places in self.remarked.items():
            numbers = [str(at + 1) for at in dict.fromkeys(places)]
            if len(numbers) > _MOST_NAMED:
                numbers[_MOST_NAMED - 1 :] = [f"{len(numbers) - _MOST_NAMED + 1:,} more"]
            text = self.written[places[0]].strip()
            quoted = f"'{text[:40]}...'" if len(text) > 43 else f"'{text}'"
            lines = "lines" if len(numbers) > 1 else "line"
            found.append(f"{self.source}, {lines} {listed(numbers)}: {why.replace('LINE', quoted)}")
        return found

    def warn(self) -> None:
        for remark in self.remarks():
            warnings.warn(remark, SimkitWarning, stacklevel=2)


def _hides_with_signs(text: str) -> bool:
    """Whether a line such as `## Kd` is a column. In a file that needs no such mark, it is a title."""
    if re.search(r"##[ \t,;]+##[ \t,;]+\w", text):
        return True
    has_begun = re.search(r"(?im)^[ \t]*(waste|foundations?)\b", text)
    return bool(has_begun and not re.search(r"<\w|\?", text))


def _without_comment(row: str, hides: bool) -> str:
    """`##` may be a face-down card in a pile, and `#12` is a deal's number."""
    label, _, pile = row.rpartition(":")
    words = words_in(pile)
    if hides and words[:1] == ["##"] and "#" not in label and all(map(is_card, words)):
        if label or words[-1] != "##" and len("".join(words)) < _LONGEST_COLUMN:
            return row
    return _COMMENT.sub("", _NUMBER_SIGN.sub(r"\1 ", row))
