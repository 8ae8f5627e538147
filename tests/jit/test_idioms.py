"""Ordinary Python compiles, and gives what Python gives on random hands."""

import random
from types import FunctionType

import pytest

from simkit.cards import PACK, Cards, set_of
from simkit.jit import FAILED, checked, compiled
from tests.jit import ordinary

FUNCTIONS = [
    function
    for name, function in vars(ordinary).items()
    if isinstance(function, FunctionType) and function.__module__ == ordinary.__name__
    if not name.startswith("_")
]


@pytest.mark.parametrize("function", FUNCTIONS)
def test_an_idiom_gives_what_python_gives(function):
    code = compiled(checked(lambda hand, n: function(Cards(hand), n)), int, int, allocates=True)
    draw, played = random.Random(1), 0
    for _ in range(150):
        hand, n = set_of(draw.sample(list(PACK), draw.randrange(14))), draw.randrange(6)
        try:
            expected = function(hand, n)
        except (ValueError, LookupError, ZeroDivisionError, StopIteration):
            expected = FAILED
        assert code(hand, n) == expected, (hand, n, code.fault())
        played += expected != FAILED
    assert played > 20
