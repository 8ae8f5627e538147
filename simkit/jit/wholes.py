"""Whole numbers with a meaning, such as a card or a set of cards.

Each is an `int`, and does an integer's arithmetic. Machine code knows its class too, so its
properties and methods are kernels.
"""

from collections.abc import Iterator
from typing import Any, ClassVar

import numpy as np

_MEMBERS = 2**63 - 1


class Whole(int):
    __slots__ = ()
    _beside: ClassVar[tuple[str, ...]] = ()
    """Other fields that a field of this class is read with, such as a hand's second copies."""
    _extras: tuple[int, ...] = ()
    """Their values. The class has those of a number that was not read from a field."""

    @classmethod
    def _slip(cls, operation: str, origin: str, other: object, other_origin: str) -> str:
        """A warning, if an operation is likely not to mean what its author thinks.

        It is "compare", "in", "min", "max", "truth", or "none" for a comparison with None.
        An origin is the name of the field or function that gave a value. `other` is the other
        operand, if that is a constant.
        """
        return ""


def _keeping_class(operation: Any) -> Any:
    def combined(self: int, other: object) -> Any:
        bits, kind = operation(self, other), type(self)
        if bits is NotImplemented:
            return bits
        return (type(other) if isinstance(other, kind) else kind)(bits)

    return combined


class Bits(Whole):
    """A set of the numbers 0 to 62, with a bit for each. `&`, `|` and `^` give such a set again."""

    __slots__ = ()
    _member: ClassVar[type] = int
    _listed: ClassVar[Any] = None
    """A method that lists the members, where they are not just the bits."""

    def __iter__(self) -> Iterator[Any]:
        if self._listed:
            return iter(self._listed())
        found, left = [], int(self) & _MEMBERS
        while left:
            found.append(self._member((left & -left).bit_length() - 1))
            left &= left - 1
        return iter(found)

    def __reversed__(self) -> Iterator[Any]:
        return reversed(list(self))

    def __len__(self) -> int:
        return (int(self) & _MEMBERS).bit_count()

    def __contains__(self, member: int) -> bool:
        if not isinstance(member, int | np.integer):
            return False
        return 0 <= member < 63 and int(self) >> int(member) & 1 == 1

    def __getitem__(self, place: Any) -> Any:
        return list(self)[place]

    __and__ = __rand__ = _keeping_class(int.__and__)
    __or__ = __ror__ = _keeping_class(int.__or__)
    __xor__ = __rxor__ = _keeping_class(int.__xor__)
