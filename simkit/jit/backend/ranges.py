"""`for ... in range(...)` with a constant step, as the plain counter that LLVM would reduce it to."""

from typing import Any, NamedTuple

from numba.core import cgutils

from simkit.jit.backend.layout import WORD


class Range(NamedTuple):
    start: Any
    stop: Any
    step: int


class Counter:
    """A loop's place in a range."""

    def __init__(self, builder: Any, whole: Range) -> None:
        self.whole, self.place = whole, cgutils.alloca_once(builder, WORD)
        builder.store(whole.start, self.place)

    def advance(self, builder: Any) -> Any:
        """A pair: the next number, and whether it is in the range."""
        _, stop, step = self.whole
        number = builder.load(self.place)
        builder.store(builder.add(number, WORD(step), flags=["nsw"]), self.place)
        within = builder.icmp_signed("<" if step > 0 else ">", number, stop)
        return cgutils.make_anonymous_struct(builder, [number, within])
