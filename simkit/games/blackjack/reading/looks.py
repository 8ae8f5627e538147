"""Whether a chart looks wrong as a whole: much nearer to usual play once it is shifted or turned."""

from collections.abc import Callable, Iterator

from simkit._names import listed
from simkit.games.blackjack.chart import ROWS, TITLES, UPCARDS, Chart, Row

_Block = list[str]
"""For each row, a letter for each upcard."""
_USUAL = {
    "hard": {8: "HHHHHHHHHH", 9: "HDDDDHHHHH", 10: "DDDDDDDDHH", 11: "DDDDDDDDDH"}
    | {12: "HHSSSHHHHH", 16: "SSSSSHHHHH", 21: "SSSSSSSSSS"},
    "soft": {12: "HHHHHHHHHH", 14: "HHHDDHHHHH", 16: "HHDDDHHHHH", 17: "HDDDDHHHHH"}
    | {18: "SDDDDSSHHH", 21: "SSSSSSSSSS"},
    "pair": {3: "PPPPPPHHHH", 4: "HHHPPHHHHH", 5: "DDDDDDDDHH", 6: "PPPPPHHHHH", 7: "PPPPPPHHHH"}
    | {8: "PPPPPPPPPP", 9: "PPPPPSPPSS", 10: "SSSSSSSSSS", 11: "PPPPPPPPPP"},
}
"""Basic strategy for a shoe, by the highest hand that each row is for. Other rules change little."""
_LEAST_GAIN = 6


def usual_play(row: Row, upcard: int) -> str:
    return next(plays for top, plays in _USUAL[row.kind].items() if row.number <= top)[upcard - 2]


def _swapped(letters: str) -> Callable[[_Block], _Block]:
    return lambda block: [row.translate(str.maketrans(letters, letters[::-1])) for row in block]


_SLIPS: dict[str, Callable[[_Block], _Block]] = {
    "the columns look shifted one to the right, as if the ace's came first": lambda block: [
        row[1:] + row[0] for row in block
    ],
    "the columns look shifted one to the left": lambda block: [row[-1] + row[:-1] for row in block],
    "the columns look reversed, as if they ran from the ace down to 2": lambda block: [
        row[::-1] for row in block
    ],
    "the rows look shifted, each under the label of the next higher hand": lambda block: [
        *block[1:],
        block[-1],
    ],
    "the rows look shifted, each under the label of the next lower hand": lambda block: [
        block[0],
        *block[:-1],
    ],
    "the rows look reversed against their labels": lambda block: block[::-1],
    "the table looks transposed, with hands for upcards": lambda block: (
        ["".join(column) for column in zip(*block, strict=True)] if len(block) == 10 else block
    ),
    "hit and stand look reversed": _swapped("HS"),
    "stand and split look reversed": _swapped("SP"),
}


def slips(chart: Chart, written: set[Row]) -> Iterator[str]:
    """Only rows that were `written` count, since those that were filled in cannot have slipped."""
    found: dict[str, list[str]] = {}
    for kind, title in TITLES.items():
        rows = [row for row in ROWS if row.kind == kind and row in written]
        # Surrender says nothing of the hand's usual play, but what it falls back on does.
        block = ["".join(c.removeprefix("R")[0].upper() for c in chart.rows[row]) for row in rows]
        if not block:
            continue
        wrong = {slip: _differences(rows, undo(block)) for slip, undo in _SLIPS.items()}
        slip, as_written = min(wrong, key=wrong.__getitem__), _differences(rows, block)
        if wrong[slip] <= min(as_written / 2, as_written - _LEAST_GAIN, len(rows) * 2):
            found.setdefault(slip, []).append(title.lower())
    for slip, titles in found.items():
        yield f"in the {listed(titles)}, {slip}. The chart is played as it is written."


def _differences(rows: list[Row], block: _Block) -> int:
    return sum(
        play != usual_play(row, upcard)
        for row, plays in zip(rows, block, strict=True)
        for upcard, play in zip(UPCARDS, plays, strict=True)
    )
