"""Small random functions give in machine code what they give in Python, or else fail.

A failure where Python has none is allowed only with a reason, as when a number outgrows 64 bits.
"""

import math
import random
import warnings

import numpy as np
import pytest

from simkit import cards
from simkit.jit import FAILED, CompileError, checked, compiled, source

SCOPE = {"math": math, "cards": cards, "DICT": {0: 3, 2: -1, 5: 8}, "LIST": [4, -2, 9]}
SCOPE |= {"NARROW": np.array([100, 3, 7], np.int8), "WIDE": np.array([5, -1, 2])}
NUMBERS = "0 1 2 3 -1 -2 7 40 62 63 64 1000003 0x4000000000000000".split()
FORMS = [
    *(f"(N {sign} N)" for sign in "+ - * // % & | ^ >> + - *".split()),
    *("(N << N % 70)", "(N ** (N % 5 - 1) > 2)", "(-N)", "(~int(N))", "abs(N)", "(N if C else N)"),
    *(
        "min(N, N)",
        "max(N, N, N)",
        "(N and N)",
        "(N or N)",
        "C",
        "int(F)",
        "round(F)",
        "L[N % 4 - 2]",
    ),
    *("len(L)", "sum(L)", "max(L)", "min(L, key=lambda k: k % 3)", "divmod(N, N)[1]"),
    *("DICT.get(N, N)", "DICT[N % 3]", "LIST[N % 5 - 2]", "NARROW[N % 3]", "WIDE[N % 4]"),
    *("cards.has(N, N)", "cards.highest(N & cards.ALL_CARDS)", "cards.count(N)", "len(set(L))"),
]
GRAMMAR = {
    "N": FORMS,
    "C": ["(N < N)", "(N == N)", "(F >= N)", "(not N)", "(N in L)", "(N <= N < N)", "any(L)"],
    "F": ["(N / N)", "(F * N)", "(F - 0.5)", "math.sqrt(N)", "math.log(N)", "(F % 3)", "(F // 2)"],
    "L": ["[N, N]", "sorted(L)", "[k + N for k in L if k % 2]", "L[N % 3:]", "(L + L)", "L[::-1]"],
}
LEAVES = {"N": [*NUMBERS, *"aaaaabbbbbxxxy"], "C": ["(a < b)"], "F": ["(a / 4)", "2.5"]}
LEAVES["L"] = ["[a, b, 3]", "list(range(a % 5))"]
STATEMENTS = [
    "x = N",
    "x += N",
    "y = N",
    "x, y = N, x",
    "if C:\n  y = N",
    "if C:\n  return N\nelse:\n  x ^= N",
    "for y in L:\n  if C:\n    continue\n  x = N",
    "for _ in range(N % 4):\n  x, a = N, x\n  if C:\n    break",
]


def written(draw, form, depth):
    def part(letter, before, after):
        if letter not in GRAMMAR or before.isupper() or after.isupper() or after == "_":
            return letter
        if depth == 0 or draw.random() < 0.3:
            leaf = draw.choice(LEAVES[letter])
            return f"({leaf})" if leaf[0] == "-" else leaf
        return written(draw, draw.choice(GRAMMAR[letter]), depth - 1)

    return "".join(map(part, form, " " + form, form[1:] + " "))


def random_function(seed):
    draw = random.Random(seed)
    body = [
        "x = a",
        "if a != 3:\n  y = b",
        *draw.choices(STATEMENTS, k=2),
        "return int(N % 1000003)",
    ]
    lines = written(draw, "\n".join(body), 2).splitlines()
    text, file = "def f(a, b):\n" + "".join(f"  {line}\n" for line in lines), f"<fuzz {seed}>"
    source.remember(file, text)
    scope = dict(SCOPE, __name__="fuzz")
    with warnings.catch_warnings(action="ignore"):
        exec(compile(text, file, "exec"), scope)
    return scope["f"], text


def answers_shared(seed):
    """How often both gave a number. It was the same number each time."""
    function, text = random_function(seed)
    try:
        code = compiled(checked(function), int, int)
    except CompileError:
        return 0
    draw, shared = random.Random(seed), 0
    for _ in range(40):
        a, b = (draw.choice([*range(-4, 9), 63, 64, 2**40, -(2**62)]) for _ in range(2))
        try:
            with warnings.catch_warnings(action="ignore"):
                expected = int(function(a, b))
        except (ArithmeticError, ValueError, LookupError, NameError, TypeError):
            expected = FAILED
        if (found := code(a, b)) == FAILED != expected:
            assert "though not in Python" not in code.fault().reason, (text, a, b)
        else:
            assert found == expected, (text, a, b)
            shared += found != FAILED
    return shared


@pytest.mark.parametrize(
    "seeds", [range(30), pytest.param(range(30, 1500), marks=pytest.mark.validate)], ids=len
)
def test_random_functions(seeds):
    assert sum(map(answers_shared, seeds)) > 12 * len(seeds)
