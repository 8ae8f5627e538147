"""Why machine code failed, and at which line of a user's: both fit in the status that it returns."""

from collections.abc import Iterable
from typing import NamedTuple

RAISED, LARGE, NARROW, POWER, FULL, SET_ORDER, DEEP, ROUNDING, UNDEFINED = range(1, 10)
KINDS = 16
WRITES_A_GLOBAL = (
    "it changes a global, which all the tables share, so its play must not depend on that. To"
    " remember things within a game, use `memory`."
)
MAKES_TEXT = (
    "it makes text as it runs. Work with the numbers themselves. A game may make any text inside"
    " the brackets of `say`."
)
_REASONS = {
    LARGE: "a whole number grows too large for 64 bits. Keep it smaller, or use a float.",
    NARROW: "a number does not fit its NumPy type, and NumPy wraps it round. Make the array int64.",
    POWER: "a whole number has a negative power. Make it a float, as in 2.0 ** n.",
    FULL: "its lists, sets and dicts take more than 64 MB in one call. Use fewer, or an array.",
    SET_ORDER: "it depends on the order of a set. Loop over sorted(...) of it.",
    DEEP: "it calls itself too deeply. Write a loop.",
    ROUNDING: "it rounds a number that lies half way. Multiply by ten or a hundred, and round that.",
    UNDEFINED: "NumPy lets a division by zero or a negative shift pass. Test for it first.",
}


class Fault(NamedTuple):
    reason: str
    """A sentence for the case in which Python does not fail too."""
    file: str
    line: int


def status_of(fault: int, place: int) -> int:
    return place * KINDS + fault


def fault_of(status: int, places: Iterable[tuple[int, str, int]]) -> Fault:
    """`places` has the number of each line of a user's. The file is empty if none is to blame."""
    place, fault = divmod(max(status, 0), KINDS)
    file, line = next(((file, line) for n, file, line in places if n == place), ("", 0))
    return Fault(_REASONS.get(fault, "it fails in machine code, though not in Python."), file, line)
