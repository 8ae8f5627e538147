"""Functions of numbers give in machine code what they give in Python, or fail."""

import itertools
import math
import os
from typing import NamedTuple

import numpy as np
import pytest

from simkit.cards import name
from simkit.jit import FAILED, CompileError, checked, compiled, constant, kernel, scratch_ints

SMALL = constant([[100, -100, 7], [3, 2, 1]], np.int8)
STEPS, NEVER = (3, 1, 4), False
STEPS_ARRAY = np.array(STEPS)


class Point(NamedTuple):
    x: int
    y: float


ORIGIN = Point(2, 0.5)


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


def set_only_in_a_loop(a, b):
    for n in range(abs(a) + 1):
        last = n + b
    return _scaled(last)


def recursive(a, b):
    return b if a <= 0 else recursive(a - 1, 2 * b) + 1


def with_numpy(a, b):
    return np.argmax(SMALL[1]) + _scaled(a, b)


def numpy_arrays_in_a_loop(a, b):
    last = now = np.zeros(3)
    for turn in range(a + 3):
        last, now = now, np.ones(3) * turn + b
    return int(last.sum() * 10 + now[1])


def each_other(a, b):
    return b if a <= 0 else max(each_other(a - step, b + step) for step in (1, 2))


def a_shift_that_is_masked(a, b):
    return (a + 9 << 61 | b + 3) & 0xFFFF_0000_0000_00FF >> 1 ^ (b * 0x5851F42D4C957F2D + 1) & 255


def unset(a, b):
    if a > 2:
        limit = 3
    return b > limit


def domains(a, b):
    return int(math.log(a + 1) + math.sqrt(b) + a / b) + (1 << a + 2) + (b >> a + 2)


def none_or_a_number(a, b):
    best = None
    for n in range(a):
        if best is None or n % 3 > best % 3:
            best = n
    return b if best is None else best + 1


def agrees(function):
    code = compiled(function, int, int, allocates=True)
    for a, b in itertools.product(range(-3, 7), repeat=2):
        try:
            expected = function(a, b)
        except (ValueError, IndexError, ZeroDivisionError, UnboundLocalError):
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
        set_only_in_a_loop,
        recursive,
        with_numpy,
        numpy_arrays_in_a_loop,
        each_other,
        checked(a_shift_that_is_masked),
        checked(unset),
        checked(domains),
        checked(none_or_a_number),
    ],
)
def test_machine_code_agrees_with_python(function):
    agrees(function)


BYTES = np.full(4, 17, np.uint8)


def a_set_that_has_lost_a_key(n):
    found = {8, n, 0}
    found.remove(8)
    return list(found)[0]


def endless(n):
    return endless(n + 1) + 1 if n else 0


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (lambda n: 2 ** (n - 2) > 0, "negative power"),
        (lambda n: (n << 70) >> 69, "64 bits"),
        (lambda n: (n + 2**62) * 4 // 8, "64 bits"),
        (lambda n: BYTES[n] - 20 > 0, "NumPy type"),
        (lambda n: len([0] * (n * 10**7)), "64 MB"),
        (endless, "too deeply"),
        (a_set_that_has_lost_a_key, "order of a set"),
    ],
)
def test_where_the_machine_cannot_follow_python_it_fails_and_names_the_line(function, reason):
    code = compiled(checked(function), int)
    assert code(1) == FAILED
    fault, lines = code.fault(), [line for *_, line in function.__code__.co_lines()]
    assert reason in fault.reason
    assert fault.file == __file__ and fault.line in lines


MIXED = {0: "hit", 1: 1}


class Backwards(NamedTuple):
    x: int

    def __lt__(self, other):
        return self.x > other.x


def a_generator_whose_test_changes(n):
    best = 0
    for number in (k % 3 for k in range(n) if k % 3 > best):
        best = number
    return best


@pytest.mark.parametrize(
    ("function", "bad"),
    [
        (lambda n: STEPS_ARRAY[0] // n, 0),
        (lambda n: STEPS_ARRAY[0] % n, 0),
        (lambda n: STEPS_ARRAY[0] / n > 1, 0),
        (lambda n: STEPS_ARRAY[0] >> n, -1),
    ],
)
def test_what_numpy_lets_pass_fails_with_that_reason(function, bad):
    code = compiled(checked(function), int)
    assert code(2) == function(2)
    assert code(bad) == FAILED and "NumPy lets" in code.fault().reason


def a_text_that_grows(n):
    text = ""
    for k in range(n):
        text += name(k) + " "
    return len(text)


def a_filter_whose_set_grows(n):
    seen = set()
    fresh = filter(lambda k: k % 3 not in seen, range(n))
    for number in fresh:
        seen.add(number % 3)
    return number


def catching(n):
    try:
        return _refusing(n)
    except ValueError:
        return 0


def twice_over_a_generator(n):
    small = (k for k in range(n))
    return sum(small) + sum(small)


def a_variable_that_changes_under_a_closure(n):
    scaled = lambda k: k * n  # noqa: E731
    n += 1
    return scaled(2)


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (catching, "`try`"),
        (a_generator_whose_test_changes, "reads best, which changes"),
        (a_filter_whose_set_grows, "reads seen, which changes"),
        (lambda n: (n > 0 or 0) is True, "Write =="),
        (lambda n: MIXED[n] == n, "'eq' on"),
        (lambda n: min(Backwards(n), Backwards(1)).x, "its own __lt__"),
        (lambda n: int(os.environ["LIMIT"]), "os.environ, which can change"),
        (twice_over_a_generator, "only once"),
        (a_variable_that_changes_under_a_closure, "changes later"),
        (lambda n: ~(n > 0), "Write `not`"),
        (lambda n: BYTES.flat[n], "bounds"),
        (lambda n: len(f"{n}"), "makes text"),
        (lambda n: len(" ".join(["a", "b"][k] for k in range(n))), "makes text"),
        (a_text_that_grows, "makes text"),
        (lambda n: sum(k for k in n), "Cards"),
        (lambda n: [1, "a"][n] == 1, "both int and text"),
    ],
)
def test_what_has_no_machine_code_is_named_in_plain_words(function, reason):
    with pytest.raises(CompileError, match=reason) as raised:
        compiled(checked(function), int)
    assert raised.value.file == __file__


def test_a_refusal_names_the_line_of_the_helper():
    def inner(a):
        return len(open(a).name)

    def middle(a):
        return inner(a) + 1

    with pytest.raises(CompileError, match="opens a file") as raised:
        compiled(lambda a: middle(a) + 1, int)
    assert raised.value.line == inner.__code__.co_firstlineno + 1
