"""Sets of seats."""

from typing import TYPE_CHECKING, Any, TypeAlias

from simkit.cards._types import ActionSet
from simkit.jit.wholes import Bits


class SeatSet(Bits):
    """It has a bit for each seat, so the functions for sets of cards work on it too."""

    __slots__ = ()
    __repr__ = ActionSet.__repr__


if TYPE_CHECKING:  # a plain integer will do wherever one is taken
    Seats: TypeAlias = SeatSet | Any
else:
    Seats = SeatSet
