"""Python's built-in functions and a list's methods, as kernels. They run only as machine code.

`fresh` is an empty list from the caller, so that each call in a program can hold its own type.
"""

import math
import sys
from collections.abc import Callable
from typing import Any

from simkit.jit import faults
from simkit.jit.marks import inline, kernel
from simkit.jit.primitives import select

MISSING = object()
_COMPENSATES = sys.version_info >= (3, 12)
"""Whether this Python's `sum` makes up for the rounding of floats."""


# ---- These have no body: `built_ins` writes their machine code.


def append(items: Any, item: Any, wanted: Any = None) -> None:
    """Add an item, unless `wanted` is false."""


def shorten(items: Any, count: int) -> None:
    """Keep the first so many."""


def fail(fault: int) -> None:
    """Fail, for a reason from `faults`."""


def holds_ints(items: Any) -> Any:
    """Whether a list's type of item is a whole number."""


def empty_like(items: Any) -> Any:
    """An empty list of the same type."""


def frozen(items: Any) -> Any:
    """The list, standing for a tuple."""


def zeros(count: int) -> Any:
    """An array of int32."""


def get(mapping: Any, key: Any, default: Any = None) -> Any:
    """That method of a constant dict."""


def at(items: Any, place: int) -> Any:
    """An item that is known to be there."""


def put_at(items: Any, place: int, item: Any) -> None:
    """Replace such an item."""


def shortcut(items: Any, key: Any) -> Any:
    """The method of a set that finds its ends by this key with no loop, or None."""


def unordered(items: Any) -> Any:
    """What to loop over where the order does not matter."""


# ---- Numbers.


@kernel
def power(base: int, exponent: int) -> int:
    result = 1
    while exponent:
        if exponent & 1:
            result *= base
        exponent >>= 1
        if exponent:
            base *= base
    return result


@kernel
def rounded(number: float, digits: int) -> float:
    if isinstance(number, int):
        if digits < 0:
            fail(faults.ROUNDING)
        return number
    scale = 10.0**digits
    if digits < 0 or abs(number * scale % 1 - 0.5) < 1e-6 or abs(number * scale) > 1e9:
        fail(faults.ROUNDING)
    return round(number * scale) / scale


@kernel
def comb(n: int, k: int) -> int:
    if n < 0 or k < 0:
        raise ValueError
    ways = int(k <= n)
    for taken in range(min(k, n - k)):
        shared = math.gcd(ways, taken + 1)
        ways = ways // shared * ((n - taken) // ((taken + 1) // shared))
    return ways


@kernel
def product(items: Any, start: Any = 1) -> Any:
    for item in items:
        start = start * item
    return start


@kernel
def factorial(n: int) -> int:
    if n < 0:
        raise ValueError
    return product(range(2, n + 1))


@inline
def added(total: Any, lost: Any, item: Any) -> tuple[Any, Any]:
    """A step of `sum`, with what rounding has lost so far (Neumaier, 1974)."""
    new = total + item
    if _COMPENSATES and isinstance(new, float):
        lost += total - new + item if abs(total) >= abs(item) else item - new + total
    return new, lost


@inline
def settled(total: Any, lost: Any) -> Any:
    if _COMPENSATES and isinstance(total, float) and math.isfinite(lost):
        return total + lost
    return total


# ---- Functions of anything that can be looped over.


@kernel
def total(items: Any, start: Any = 0) -> Any:
    lost = 0
    for item in items:
        start, lost = added(start, lost, item)
    return settled(start, lost)


@inline
def _extreme(items: Any, key: Any, default: Any, highest: bool) -> Any:
    """The first of the best, as in Python."""
    best: Any
    record: Any
    found = False
    if (tied := shortcut(items, key)) is not None:
        if len(items):
            return tied(highest)[0]
    else:
        for item in unordered(items) if key is None else items:
            worth = item if key is None else key(item)
            if found:
                better = worth > record if highest else worth < record  # noqa: F821
                best, record = select(better, item, best), select(better, worth, record)  # noqa: F821
            else:
                found, best, record = True, item, worth
        if found:
            return best
    if default is MISSING:
        raise ValueError
    return default


@inline
def least(items: Any, key: Any = None, default: Any = MISSING) -> Any:
    return _extreme(items, key, default, False)


@inline
def greatest(items: Any, key: Any = None, default: Any = MISSING) -> Any:
    return _extreme(items, key, default, True)


@kernel
def ends(items: Any, key: Any = None, reverse: bool = False) -> Any:
    """The first and the last of `sorted`, for a caller that wants no more of it."""
    if (tied := shortcut(items, key)) is not None:
        return (tied(reverse)[0], tied(not reverse)[1]) if len(items) else None
    low: Any
    high: Any
    lowest: Any
    highest: Any
    found = False
    for item in unordered(items) if key is None else items:
        worth = item if key is None else key(item)
        if found:
            lower = not lowest < worth if reverse else worth < lowest  # noqa: F821
            higher = highest < worth if reverse else not worth < highest  # noqa: F821
            low, lowest = select(lower, item, low), select(lower, worth, lowest)  # noqa: F821
            high, highest = select(higher, item, high), select(higher, worth, highest)  # noqa: F821
        else:
            found, low, high, lowest, highest = True, item, item, worth, worth
    if not found:
        return None
    return select(reverse, (high, low), (low, high))


@kernel
def any_true(items: Any) -> bool:
    for item in unordered(items):
        if item:
            return True
    return False


@kernel
def all_true(items: Any) -> bool:
    for item in unordered(items):
        if not item:
            return False
    return True


@kernel
def find(items: Any, sought: Any) -> int:
    for place, item in enumerate(items):
        if item == sought:
            return place
    return -1


@inline
def contains(items: Any, sought: Any) -> bool:
    return find(items, sought) >= 0


@kernel
def index(items: Any, sought: Any) -> int:
    place = find(items, sought)
    if place < 0:
        raise ValueError
    return place


@kernel
def count(items: Any, sought: Any) -> int:
    found = 0
    for item in items:
        found += 1 if item == sought else 0
    return found


@inline
def listed(fresh: Any, items: Any = ()) -> Any:
    for item in items:
        append(fresh, item)
    return fresh


@inline
def as_tuple(fresh: Any, items: Any = ()) -> Any:
    return frozen(listed(fresh, items))


@kernel
def backwards(fresh: Any, items: Any) -> Any:
    reverse(listed(fresh, items))
    return fresh


@kernel
def in_order(fresh: Any, items: Any, key: Any = None, reverse: bool = False) -> Any:
    sort(listed(fresh, unordered(items) if key is None else items), key, reverse)
    return fresh


@kernel
def mapped(fresh: Any, function: Any, items: Any) -> Any:
    for item in items:
        append(fresh, function(item))
    return fresh


@kernel
def filtered(fresh: Any, function: Any, items: Any) -> Any:
    for item in items:
        append(fresh, item, item if function is None else function(item))
    return fresh


@kernel
def sliced(fresh: Any, items: Any, start: Any, stop: Any, step: Any) -> Any:
    size, by = len(items), 1 if step is None else step
    low, high = (0, size) if by > 0 else (-1, size - 1)
    first = (low if by > 0 else high) if start is None else _clipped(start, size, low, high)
    last = (high if by > 0 else low) if stop is None else _clipped(stop, size, low, high)
    for place in range(first, last, by):
        append(fresh, items[place])
    return fresh


@inline
def _clipped(place: int, size: int, low: int, high: int) -> int:
    return max(low, min(high, place + size if place < 0 else place))


# ---- Lists.


@kernel
def extend(items: Any, more: Any) -> None:
    for item in listed([], more):  # a copy, since it may be the same list
        append(items, item)


@kernel
def joined(fresh: Any, items: Any, more: Any) -> Any:
    return listed(listed(fresh, items), more)


@kernel
def repeated(fresh: Any, items: Any, times: int) -> Any:
    for _ in range(times):
        listed(fresh, items)
    return fresh


@kernel
def ordering(a: Any, b: Any) -> int:
    """-1, 0 or 1, as one list is below, equal to or above another."""
    for x, y in zip(a, b):  # noqa: B905
        if x != y:
            return -1 if x < y else 1
    return (len(a) > len(b)) - (len(a) < len(b))


@kernel
def same_items(a: Any, b: Any) -> bool:
    for x, y in zip(a, b):  # noqa: B905
        if x != y:
            return False
    return len(a) == len(b)


@kernel
def pop(items: Any, place: int = -1) -> Any:
    item = items[place]
    for later in range(place % len(items) + 1, len(items)):
        items[later - 1] = items[later]
    shorten(items, len(items) - 1)
    return item


@kernel
def remove(items: Any, item: Any) -> None:
    pop(items, index(items, item))


@kernel
def insert(items: Any, place: int, item: Any) -> None:
    place = _clipped(place, len(items), 0, len(items))
    append(items, item)
    for later in range(len(items) - 1, place, -1):
        items[later] = items[later - 1]
    items[place] = item


@inline
def clear(items: Any) -> None:
    shorten(items, 0)


@inline
def copy(items: Any) -> Any:
    return listed(empty_like(items), items)


@kernel
def reverse(items: Any) -> None:
    for place in range(len(items) // 2):
        items[place], items[-1 - place] = items[-1 - place], items[place]


@kernel
def sort(items: Any, key: Any = None, reverse: bool = False) -> None:
    """By insertion, which is stable, and the quickest way for a hand of cards."""
    worths = items if key is None else mapped([], key, items)
    for new in range(1, len(items)):
        place, item, worth = new, items[new], worths[new]
        while place and (worths[place - 1] < worth if reverse else worth < worths[place - 1]):
            items[place] = items[place - 1]
            if key is not None:
                worths[place] = worths[place - 1]
            place -= 1
        items[place], worths[place] = item, worth


LIST_METHODS: dict[str, Callable[..., Any]] = {
    method.__name__: method
    for method in (append, extend, pop, remove, insert, clear, copy, reverse, sort, index, count)
}
