"""Operations on values that are each one of a few constants, such as texts and global dicts.

Python does the operation for every case, once, and machine code looks the answer up.
"""

import collections
import copy
import itertools
import math
import operator
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from numba import types

from simkit.jit import faults
from simkit.jit.backend import idioms
from simkit.jit.backend.coder import RAISES, Coder
from simkit.jit.backend.kinds import UNKNOWN, WORD, OneOf, Unsupported, Value, is_whole

_MOST_CASES, _MOST_COMPARED = 200_000, 128
_MISSING = object()


def is_finite(value: Value) -> bool:
    return value.known is not UNKNOWN or isinstance(value.kind, OneOf)


def cases(value: Value) -> tuple[Any, ...]:
    return value.kind.values if value.known is UNKNOWN else (value.known,)


def tabulated(c: Coder, function: Callable[..., Any], *given: Value) -> Value:
    """A function with no side effects, of values that are all finite."""
    place, every = _combinations(c, given)
    results = []
    for case in every:
        try:
            results.append(function(*case))
        except Exception:
            results.append(RAISES)
    return c.table(place, results)


def among(c: Coder, key: Value, candidates: Sequence[Any]) -> Value:
    """A value as one of the constants that it may equal, or as something that equals nothing."""
    if is_finite(key):
        return key
    if isinstance(key.kind, types.BaseTuple):
        rows = [row for row in candidates if isinstance(row, tuple) and len(row) == len(key.kind)]
        parts = [
            among(c, part, list(dict.fromkeys(row[place] for row in rows)))
            for place, part in enumerate(c.parts(key))
        ]
        place, every = _combinations(c, parts)
        return _one_of(every, place)
    builder, numbers = c.builder, [n for n in candidates if isinstance(n, int)]
    if is_whole(key.kind) and numbers and len(numbers) == len(candidates):
        low, count = int(min(numbers)), max(numbers) - min(numbers) + 1
        if count <= max(1024, 4 * len(numbers)):
            place = builder.sub(c.word(key), WORD(low))
            place = builder.select(
                builder.icmp_unsigned("<", place, WORD(count)), place, WORD(count)
            )
            return _one_of([*range(low, low + count), _MISSING], place)
    if len(candidates) > _MOST_COMPARED:
        raise Unsupported("a dict or a set has too many scattered keys. Use a NumPy array.")
    place = WORD(len(candidates))
    if numbers:  # so a text among them is no sign of a slip
        key = key._replace(origin="")
    for number, candidate in enumerate(candidates):
        same = c.truth(c.operation(operator.eq, key, c.constant(candidate)))
        place = builder.select(same.code, WORD(number), place)
    return _one_of([*candidates, _MISSING], place)


def _one_of(values: Sequence[Any], place: Any) -> Value:
    return Value(OneOf(values), place, values[0] if len(values) == 1 else UNKNOWN)


def _combinations(c: Coder, parts: Sequence[Value]) -> tuple[Any, list[tuple[Any, ...]]]:
    """Every case of some values together, after the place of the one that holds."""
    if math.prod(len(cases(part)) for part in parts) > _MOST_CASES:
        if all(isinstance(cases(part)[0], str) for part in parts):
            raise Unsupported(faults.MAKES_TEXT)
        raise Unsupported("a table has too many cases. Put it in a NumPy array.")
    place = WORD(0)
    for part in parts:
        if len(cases(part)) > 1:
            place = c.builder.add(c.builder.mul(place, WORD(len(cases(part)))), part.code)
    return place, list(itertools.product(*map(cases, parts)))


def item(c: Coder, whole: Value, index: Value) -> Value:
    keys: dict[Any, None] = {}
    for case in cases(whole):
        if isinstance(case, Mapping):
            keys |= dict.fromkeys(case)
        elif isinstance(case, Sequence):
            keys |= dict.fromkeys(range(-len(case), len(case)))
        elif not is_finite(index):
            raise Unsupported(
                f"it indexes a {type(case).__name__}. Use a list, a dict or an array."
            )
    if not is_finite(index) and not isinstance(cases(whole)[0], Mapping):
        index = Value(types.int64, c.word(index))
    return tabulated(c, _item, whole, among(c, index, list(keys)))


def _item(whole: Any, key: Any) -> Any:
    grows = isinstance(whole, collections.defaultdict) and key not in whole
    return (copy.copy(whole) if grows else whole)[key]


def contains(c: Coder, whole: Value, sought: Value) -> Value:
    members = [] if is_finite(sought) else [m for case in cases(whole) for m in case]
    if not all(isinstance(member, Hashable) for member in members):
        return c.run(idioms.contains, whole, sought)
    return tabulated(c, operator.contains, whole, among(c, sought, list(dict.fromkeys(members))))


def get(c: Coder, mapping: Value, key: Value, default: Value | None = None) -> Value:
    """With no branch, since which keys are there cannot be foreseen."""
    default, values = default or c.constant(None), [v for m in cases(mapping) for v in m.values()]
    key = among(c, key, list(dict.fromkeys(k for case in cases(mapping) for k in case)))
    if is_finite(default):
        return tabulated(c, lambda m, k, other: m.get(k, other), mapping, key, default)
    if not values:
        return default
    found = tabulated(c, lambda m, k: m.get(k, values[0]), mapping, key)
    return c.choose(tabulated(c, operator.contains, mapping, key).code, found, default)
