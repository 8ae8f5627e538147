"""Ranges, closures, sets and dicts, as fixed tuples of parts whose methods are kernels.

Like `idioms`, they run only as machine code. A set or a dict keeps its keys in a list, in the order
in which they came, and finds small whole numbers through a table of their places.
"""

from typing import Any

from simkit.jit import faults
from simkit.jit.backend.idioms import (
    MISSING,
    append,
    at,
    clear,
    copy,
    empty_like,
    fail,
    find,
    holds_ints,
    in_order,
    listed,
    pop,
    put_at,
    zeros,
)
from simkit.jit.marks import inline, kernel
from simkit.jit.primitives import select

_SMALL, _TABLE = 64, 66
_DISORDERED = _SMALL
"""The place in a set's table that is 1 once more than adding has been done to it."""
_DISPLACED = _SMALL + 1
"""The place that is 1 once a key has gone that may have kept a small number from its own slot."""


class Compound:
    """Its parts are its annotations, and it is made by calling the class with them."""

    def __init__(self, *parts: Any) -> None:
        raise NotImplementedError("a compound exists only in machine code")


class Bound(Compound):
    """A function with its first arguments: a method, or a closure with what it has captured."""

    _function: Any
    _arguments: Any


class Zip(Compound):
    """Its parts are looped over together."""


class Slice(Compound):
    _start: Any
    _stop: Any
    _step: Any


class Range(Compound):
    start: int
    stop: int
    step: int

    @inline
    def __len__(self) -> int:
        return max(0, -((self.start - self.stop) // self.step))

    @inline
    def __contains__(self, number: int) -> bool:
        steps, left = divmod(number - self.start, self.step)
        return left == 0 and 0 <= steps < len(self)

    @inline
    def __getitem__(self, place: int) -> int:
        if not -len(self) <= place < len(self):
            raise IndexError
        return self.start + place % len(self) * self.step


class _Keyed(Compound):
    _keys: Any
    _places: Any

    @inline
    def __len__(self) -> int:
        return len(self._keys)

    @inline
    def __contains__(self, key: Any) -> bool:
        return self._place(key) >= 0

    @inline
    def _place(self, key: Any) -> int:
        if holds_ints(self._keys) and isinstance(key, int) and 0 <= key < _SMALL:
            return self._places[int(key)] - 1
        return find(self._keys, key)

    @inline
    def _enter(self, key: Any) -> tuple[int, bool]:
        """A key's place, and whether it is new. Which it is cannot be foreseen, so nothing branches."""
        place = self._place(key)
        new = place < 0
        place = select(new, len(self._keys), place)
        append(self._keys, key, new)
        if holds_ints(self._keys) and isinstance(key, int) and 0 <= key < _SMALL:
            self._places[int(key)] = place + 1
        return place, new

    @kernel
    def _drop(self, place: int) -> None:
        pop(self._keys, place)
        for small in range(_SMALL):
            own = self._places[small] - 1
            self._places[small] = 0 if own == place else own + (own < place)
        self._places[_DISORDERED] = 1


class Set(_Keyed):
    @inline
    def add(self, key: Any) -> None:
        self._enter(key)

    @kernel
    def update(self, items: Any) -> None:
        if isinstance(items, set | frozenset | dict):  # Python then sizes its table in one step
            self._places[_DISORDERED] = 1
        for item in items._keys if isinstance(items, Set) else items:
            self._enter(item)

    @kernel
    def discard(self, key: Any) -> None:
        if key in self:
            self._drop(self._place(key))
            if not (isinstance(key, int) and 0 <= key < 8):
                self._places[_DISPLACED] = 1

    @kernel
    def remove(self, key: Any) -> None:
        if key not in self:
            raise KeyError
        self.discard(key)

    @kernel
    def _those(self, other: Any, wanted: bool) -> Any:
        found = new_set(empty_like(self._keys))
        found._places[_DISORDERED], found._places[_DISPLACED] = 1, self._places[_DISPLACED]
        for key in self._keys:
            if (key in other) == wanted:
                found._enter(key)
        return found

    @inline
    def copy(self) -> Any:
        return self._those((), False)

    @inline
    def intersection(self, other: Any) -> Any:
        return self._those(other, True)

    @inline
    def difference(self, other: Any) -> Any:
        return self._those(other, False)

    @inline
    def union(self, other: Any) -> Any:
        found = self.copy()
        found.update(other)
        return found

    @inline
    def issubset(self, other: Any) -> bool:
        return not self.difference(other)

    @inline
    def isdisjoint(self, other: Any) -> bool:
        return not self.intersection(other)

    @inline
    def __eq__(self, other: Any) -> bool:
        return len(self) == len(other) and self.issubset(other)

    __and__, __or__, __sub__, __le__ = intersection, union, difference, issubset

    @kernel
    def in_order(self) -> Any:
        """The order in which Python loops over it, which is that of its hash table."""
        if len(self) < 2:
            return self._keys
        if not holds_ints(self._keys):
            fail(faults.SET_ORDER)
        if min(self._keys) >= 0 and max(self._keys) < 8 and not self._places[_DISPLACED]:
            return in_order(empty_like(self._keys), self._keys)
        if self._places[_DISORDERED] or min(self._keys) < 0 or max(self._keys) >> 60:
            fail(faults.SET_ORDER)
        table = [-1] * 8
        for place in range(len(self)):
            _hash_into(table, self._keys, place)
            if (place + 1) * 5 >= (len(table) - 1) * 3:
                old, size = table, 8
                while size <= 4 * (place + 1):
                    size *= 2
                table = [-1] * size
                for earlier in old:
                    if earlier >= 0:
                        _hash_into(table, self._keys, earlier)
        found = empty_like(self._keys)
        for place in table:
            if place >= 0:
                append(found, self._keys[place])
        return found


@kernel
def _hash_into(table: Any, keys: Any, place: int) -> None:
    """Python tries ten slots in a row where there is room, and then jumps by the key's high bits."""
    mask, rest = len(table) - 1, int(keys[place])
    slot = rest & mask
    while True:
        for near in range(slot, slot + (10 if slot + 9 <= mask else 1)):
            if table[near] < 0:
                table[near] = place
                return
        rest >>= 5
        slot = (slot * 5 + 1 + rest) & mask


class Dict(_Keyed):
    _values: Any
    _factory: Any
    """None for a plain dict."""

    @inline
    def __getitem__(self, key: Any) -> Any:
        if self._factory is int or self._factory is float:
            return self.setdefault(key, self._factory())
        place = self._place(key)
        if place >= 0:
            return at(self._values, place)
        if self._factory is None:
            raise KeyError
        return self.setdefault(key, self._factory())

    @inline
    def __setitem__(self, key: Any, value: Any) -> None:
        place = self._place(key)
        if place >= 0:  # as it always is in `counts[key] += 1`
            put_at(self._values, place, value)
        else:
            self.setdefault(key, value)

    @kernel
    def __delitem__(self, key: Any) -> None:
        self.pop(key)

    @inline
    def setdefault(self, key: Any, default: Any = None) -> Any:
        place, new = self._enter(key)
        append(self._values, default, new)
        return at(self._values, place)

    @inline
    def get(self, key: Any, default: Any = None) -> Any:
        place = self._place(key)
        return at(self._values, place) if place >= 0 else default

    @kernel
    def pop(self, key: Any, default: Any = MISSING) -> Any:
        place = self._place(key)
        if place >= 0:
            self._drop(place)
            return pop(self._values, place)
        if default is MISSING:
            raise KeyError
        return default

    @kernel
    def update(self, items: Any) -> None:
        for key, value in items.items() if isinstance(items, dict) else items:
            self[key] = value

    _update_from_bytecode = update

    @kernel
    def clear(self) -> None:
        clear(self._keys)
        clear(self._values)
        for small in range(_SMALL):
            self._places[small] = 0

    @kernel
    def copy(self) -> Any:
        found = Dict(empty_like(self._keys), zeros(_TABLE), empty_like(self._values), self._factory)
        found.update(self)
        return found

    @inline
    def keys(self) -> Any:
        return View(self._keys)

    @inline
    def values(self) -> Any:
        return View(self._values)

    @inline
    def items(self) -> Any:
        return View(zip(self._keys, self._values))  # noqa: B905

    @inline
    def in_order(self) -> Any:
        return self._keys


class Counter(Dict):
    @inline
    def __getitem__(self, key: Any) -> Any:
        return self.get(key, 0)

    @kernel
    def __delitem__(self, key: Any) -> None:
        self.pop(key, 0)

    @inline
    def update(self, items: Any) -> None:
        if isinstance(items, dict):
            for key, times in items.items():
                self[key] = self[key] + times
        else:
            for item in items:
                self[item] = self.setdefault(item, 0) + 1

    @kernel
    def copy(self) -> Any:
        return new_counter(empty_like(self._keys), empty_like(self._values), self)

    @kernel
    def most_common(self, n: Any = None) -> Any:
        found = in_order([], self.items(), _second, True)
        return found if n is None else found[: max(n, 0)]

    @kernel
    def total(self) -> Any:
        return sum(self._values)


class View(Compound):
    """A dict's keys, values or items."""

    _over: Any

    @inline
    def __len__(self) -> int:
        return len(listed([], self._over))

    @inline
    def in_order(self) -> Any:
        return self._over


@inline
def _second(pair: Any) -> Any:
    return pair[1]


@inline
def new_set(keys: Any, items: Any = ()) -> Any:
    found = Set(keys, zeros(_TABLE))
    found.update(items)
    return found


@inline
def new_dict(keys: Any, values: Any, items: Any = ()) -> Any:
    found = Dict(keys, zeros(_TABLE), values, None)
    found.update(items)
    return found


@inline
def new_counter(keys: Any, values: Any, items: Any = ()) -> Any:
    found = Counter(keys, zeros(_TABLE), values, None)
    found.update(items)
    return found


@inline
def new_defaultdict(keys: Any, values: Any, factory: Any) -> Any:
    return Dict(keys, zeros(_TABLE), values, factory)


@inline
def new_dict_of_collections(keys: Any, values: Any, model: Any, factory: Any) -> Any:
    """`model` gives the type of the lists or the sets that it makes."""
    return new_defaultdict(keys, values, Bound(copy if factory is list else _set_like, (model,)))


@inline
def _set_like(model: Any) -> Any:
    return new_set(empty_like(model))


PYTHON_CLASSES: dict[type, type] = {Set: set, Dict: dict, Counter: dict, Range: range}
