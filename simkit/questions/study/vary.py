"""Reading what a sweep varies: `1,3`, `17..30` or `0.5..0.9:0.1`."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal

from simkit import _numbers
from simkit._names import fold
from simkit.errors import InputError
from simkit.loading.spec import split_list

MOST_POINTS = 10_000


def _too_many(count: object) -> InputError:
    return InputError(f"That sweep has {count} points, but the limit is {MOST_POINTS:,}.")


def _span(name: str, text: str) -> list[str]:
    first, _, rest = text.partition("..")
    last, colon, by = rest.partition(":")
    low, high = _numbers.exact(first), _numbers.exact(last)
    step = _numbers.exact(by) if colon else Decimal(1)
    if low is None or high is None or step is None or last.startswith("."):
        raise InputError(f"Write a range for {name} as 17..30 or 0.5..0.9:0.1, not '{text}'.")
    if step <= 0 or high < low:
        raise InputError(f"The range {name}={text} must go upwards, by a step above 0.")
    if not colon and (low != int(low) or high != int(high)):
        raise InputError(f"The range {name}={text} needs a step, as in {text}:0.1.")
    count = int((high - low) / step) + 1
    if count > MOST_POINTS:
        raise _too_many(f"{count:,}" if count < 10**15 else "far too many")
    return [f"{(low + n * step).normalize():f}" for n in range(count)]


def values_of(name: str, given: object) -> list[str]:
    if isinstance(given, str):
        if re.search(r"\d,0\d\d(?!\d)", given):
            raise InputError(f"Commas part the values in {name}={given}, so write 1,000 as 1000.")
        items = split_list(given)
    elif isinstance(given, Iterable):
        listed = itertools.islice(given, MOST_POINTS + 1)
        items = [_numbers.written(v.item() if hasattr(v, "item") else v) for v in listed]
    else:
        items = [_numbers.written(given)]
    if not items or not all(items):
        raise InputError(
            f"A value of {name} is missing. Write them as {name}=1,3 or {name}=17..30."
        )
    values: list[str] = []
    for item in items:
        values += _span(name, item) if ".." in item and not re.search(r"[/\\]", item) else [item]
        if len(values) > MOST_POINTS:
            raise _too_many(f"over {MOST_POINTS:,}")
    return list(dict.fromkeys(values))


def axes_of(vary: Mapping[str, object]) -> dict[str, list[str]]:
    if not vary:
        raise InputError(
            "Say what to vary, as in --vary KEY=1,2,6 or --vary KEY=17..30. A KEY is a rule or a"
            " strategy's parameter, and `simkit describe GAME` lists them."
        )
    if len({fold(name) for name in vary}) < len(vary):
        raise InputError(f"Something is varied twice in {', '.join(vary)}.")
    axes = {name: values_of(name, given) for name, given in vary.items()}
    if (count := math.prod(map(len, axes.values()))) > MOST_POINTS:
        raise _too_many(f"{count:,}")
    return axes
