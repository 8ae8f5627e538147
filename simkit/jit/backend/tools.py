"""The parts of `itertools` and `operator` that card players reach for.

Like `idioms`, the kernels run only as machine code, and make a whole list at once.
"""

import functools
import itertools
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from simkit.jit.backend import lists
from simkit.jit.backend.idioms import append, frozen, listed
from simkit.jit.backend.kinds import UNKNOWN, Unsupported, Value
from simkit.jit.backend.layout import RecordType
from simkit.jit.marks import kernel

if TYPE_CHECKING:
    from simkit.jit.backend.expressions import Expressions

GETTERS = operator.attrgetter, operator.itemgetter
_LONGEST_TUPLE = 8


def _picked(pool: Any, places: Any, shape: Any) -> Any:
    """The items at some places, as a tuple as long as `shape`. `_pick` writes its machine code."""


def _pick(c: "Expressions", pool: Value, places: Value, shape: Value) -> Value:
    at = [c.item(places, c.constant(place)) for place in range(len(shape.kind))]
    return c.tuple_of([c.item(pool, place) for place in at])


@kernel
def _choices(fresh: Any, items: Any, size: int, shape: Any) -> Any:
    """`shape` is a tuple of that size, or None if the size is known only as it runs."""
    if size < 0:
        raise ValueError
    pool, places = listed([], items), listed([], range(size))
    while size <= len(pool):
        if shape is None:
            append(fresh, frozen([pool[place] for place in places]))
        else:
            append(fresh, _picked(pool, places, shape))
        moved = size - 1
        while moved >= 0 and places[moved] == len(pool) - size + moved:
            moved -= 1
        if moved < 0:
            break
        places[moved] += 1
        for later in range(moved + 1, size):
            places[later] = places[later - 1] + 1
    return fresh


def _combinations(c: "Expressions", iterable: Value, r: Value) -> Value:
    is_fixed = isinstance(r.known, int) and 0 < r.known <= _LONGEST_TUPLE
    shape = c.constant((0,) * r.known if is_fixed else None)
    return c.run(_choices, lists.new(c), iterable, r, shape)


@kernel
def _lengthened(fresh: Any, rows: Any, items: Any) -> Any:
    pool = listed([], items)
    for row in rows:
        for item in pool:
            append(fresh, row + (item,))
    return fresh


def _product(c: "Expressions", first: Value, *others: Value) -> Value:
    rows = c.constant(((),))
    for number, items in enumerate((first, *others)):
        rows = c.run(_lengthened, lists.new(c, number), rows, items)
    return rows


def _chain(c: "Expressions", *given: Value) -> Value:
    found = lists.new(c)
    for items in given:
        c.run(listed, found, items)
    return found


@kernel
def _neighbours(fresh: Any, items: Any) -> Any:
    pool = listed([], items)
    for place in range(1, len(pool)):
        append(fresh, (pool[place - 1], pool[place]))
    return fresh


@functools.cache
def _getter(kind: Any, *keys: Any) -> Any:
    """The same object each time, since a constant is told from others by which object it is."""
    return kind(*keys)


def _new_getter(kind: Any, c: "Expressions", first: Value, *others: Value) -> Value:
    keys = [key.known for key in (first, *others)]
    if any(key is UNKNOWN or not isinstance(key, int | str) for key in keys):
        raise Unsupported(f"{kind.__name__} is given more than constants. Write a lambda.")
    return c.constant(_getter(kind, *keys))


def call_getter(c: "Expressions", getter: Any, owner: Value) -> Value:
    if isinstance(owner.kind, RecordType):  # which fields a strategy reads must show in its code
        raise Unsupported(f"it uses {type(getter).__name__} on the view. Write view.name.")
    keys = getter.__reduce__()[1]
    if isinstance(getter, operator.itemgetter):
        found = [c.item(owner, c.constant(key)) for key in keys]
    else:
        found = [functools.reduce(c.attribute, key.split("."), owner) for key in keys]
    return found[0] if len(found) == 1 else c.tuple_of(found)


WRITTEN_OUT: dict[Any, Callable[..., Value]] = {
    _picked: _pick,
    itertools.combinations: _combinations,
    itertools.product: _product,
    itertools.chain: _chain,
    itertools.pairwise: lambda c, items: c.run(_neighbours, lists.new(c), items),
    **{kind: functools.partial(_new_getter, kind) for kind in GETTERS},
}
