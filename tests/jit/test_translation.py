"""The direct translation agrees with Python, and leaves what it does not know to numba's pipeline."""

import itertools
import math
from typing import NamedTuple

import numpy as np
import pytest

from simkit.jit import (
    FAILED,
    CompileError,
    checked,
    compiled,
    constant,
    kernel,
    loader,
    scratch_ints,
)
from simkit.jit.backend import kernels
from simkit.loading.catalog import find_game
from simkit.play.driver import main_loop
from simkit.play.job import Job

SMALL = constant([[100, -100, 7], [3, 2, 1]], np.int8)
STEPS, NEVER = (3, 1, 4), False


class Point(NamedTuple):
    x: int
    y: float


ORIGIN = Point(2, 0.5)


@pytest.fixture
def piped(monkeypatch, tmp_path):
    """The names of the functions that go through the pipeline, with nothing compiled before."""
    names, by_pipeline = [], kernels._by_pipeline
    monkeypatch.setenv("SIMKIT_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(loader, "_loaded", {})
    monkeypatch.setattr(kernels, "_units", {})
    monkeypatch.setattr(kernels, "_failures", {})
    monkeypatch.setattr(
        kernels, "_by_pipeline", lambda f, *rest: (names.append(f.__name__), by_pipeline(f, *rest))
    )
    return names


def operators(a, b):
    return a // (b or 5) + a % (b or 5) * 3 - (a << 2 ^ ~b) + abs(-a) + a**3 + (a < b <= 3)


def a_sum_that_becomes_a_float(a, b):
    total = last = 0
    for outer in range(a):
        for inner in range(b):
            last = total
            total += inner / 4 + outer
    return int(4 * total + 8 * last)


def a_name_used_for_two_types(a, b):
    x = (a, b)
    for x in range(b):
        a += x
    x = a / 2
    return int(x * 2) // 3


def ranges(a, b):
    total = 0
    for n in range(a, b, -2):
        total += n
    for n in range(a, b + 9, abs(a) + 1):
        if n == 4:
            continue
        if n > 9:
            break
        total = 3 * total + n
    else:
        total += 1000
    return total


def swaps_in_a_loop(a, b):
    turns = 0
    while turns < 5 and (a or b):
        a, b, turns = b, a + 1, turns + 1
    return 100 * a + b


def tables_and_tuples(a, b):
    row, room = SMALL[a & 1], scratch_ints(3)
    for place in range(len(row)):
        room[place] = row[place] * SMALL[0, 0] + STEPS[place]
    total = STEPS[-1] + ORIGIN.x + (a in (1, 2)) + (b not in STEPS)
    for step in STEPS + (a, b):
        total = 2 * total - step
    for value in room:
        total = 2 * total + value
    return total


def library(a, b):
    return min(a, b, 2) + int(2 * max(a, ORIGIN.y)) + round(math.sqrt(abs(b))) + divmod(a, 3)[1]


@kernel
def _scaled(a, by=2, more=None):
    return a * by if more is None else a * by + more


def keywords_and_defaults(a, b):
    return _scaled(a) + _scaled(by=a, a=b) + _scaled(a, more=b)


def a_branch_that_is_ruled_out(a, b):
    if NEVER:
        return a.no_such_thing
    return a + b


@kernel
def _refusing(a):
    if a < 0:
        raise ValueError("negative")
    return a


def raising(a, b):
    return _refusing(a) + b


@checked
def out_of_bounds(a, b):
    return SMALL[a, b] // b


def catching(a, b):
    try:
        return _refusing(a)
    except Exception:
        return b


def set_only_in_a_loop(a, b):
    for n in range(abs(a) + 1):
        last = n + b
    return _scaled(last)


def recursive(a, b) -> int:
    return b if a <= 0 else recursive(a - 1, 2 * b) + 1


def with_numpy(a, b):
    return np.argmax(SMALL[1]) + _scaled(a, b)


def agrees(function):
    code = compiled(function, int, int)
    for a, b in itertools.product(range(-3, 7), repeat=2):
        try:
            expected = function(a, b)
        except (ValueError, IndexError, ZeroDivisionError):
            expected = FAILED
        assert code(a, b) == expected, (a, b)


@pytest.mark.parametrize(
    "function",
    [
        operators,
        a_sum_that_becomes_a_float,
        a_name_used_for_two_types,
        ranges,
        swaps_in_a_loop,
        tables_and_tuples,
        library,
        keywords_and_defaults,
        a_branch_that_is_ruled_out,
        raising,
        out_of_bounds,
    ],
)
def test_a_plain_function_is_translated_directly(piped, function):
    agrees(function)
    assert piped == []


@pytest.mark.parametrize("function", [catching, set_only_in_a_loop, recursive, with_numpy])
def test_only_the_unusual_function_goes_through_the_pipeline(piped, function):
    agrees(function)
    assert piped == [function.__name__]


def test_a_helper_that_cannot_be_compiled_is_tried_once_and_named(piped):
    def inner(a):
        return len(open(a).name)

    def middle(a):
        return inner(a) + 1

    with pytest.raises(CompileError, match="open") as raised:
        compiled(lambda a: middle(a) + 1, int)
    assert raised.value.line == inner.__code__.co_firstlineno + 1
    assert piped.count("inner") == 1


def test_the_general_loop_needs_no_pipeline(piped):
    compiled(main_loop(find_game("thirty-one")), Job)
    assert piped == []
