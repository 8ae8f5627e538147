"""Each primitive's machine code against its body, which is its meaning in Python."""

import itertools

import numpy as np
import pytest

from simkit.cards import Card
from simkit.jit import Ints, Record, array, checked, compiled
from simkit.jit import primitives as p
from simkit.jit.marks import marks

WORDS = [0, 1, 2, 5, 63, 0x7FFC, 2**32 + 9, 0x0123456789ABCDEF, 2**63 - 1, -1, -6, -(2**63) + 1]
LIKE = np.zeros(0, np.int64)


class Front(Record):
    first: int


class Block(Front):
    row: Ints = array(8)
    other: Ints = array(5)


def _filled(a, b, block):
    block.first = a
    for place in range(8):
        block.row[place] = p.wrapping_multiply(a, place) ^ b


def _memory(a, b):
    block, spare, numbers = p.scratch(Block), p.scratch(Block), p.scratch_ints(3)
    _filled(a, b, block)
    p.copy(spare, block)
    p.copy(spare.other, spare.row[4:])
    p.copy(numbers, spare.other)
    p.clear(block.row)
    return numbers[1] ^ spare.other[3] ^ spare.other[4] ^ block.row[2] ^ spare.first


def _addresses(a, b):
    block = p.scratch(Block)
    _filled(a, b, block)
    start = p.address_of(block)
    p.copy_bytes(start + 8, start + 16, 24)
    second = p.record_at(Front, start, 2).first
    return p.array_at(LIKE, start, 4)[3] ^ second ^ p.read_only(Front, block).first


def _quarters(a, b):
    block = p.scratch(Block)
    _filled(a, b, block)
    return p.quarters_met(block.row[: 1 + (a & 7)], b)


def _calling(a, b):
    return p.call(a, b)


CASES = {
    "count_bits": lambda a, b: p.count_bits(a),
    "lowest_bit": lambda a, b: p.lowest_bit(a),
    "highest_bit": lambda a, b: p.highest_bit(a),
    "deposit can_deposit": lambda a, b: p.deposit(a, b) if p.can_deposit() else _deposited(a, b),
    "shift_right": lambda a, b: p.shift_right(a, b & 63),
    "wrapping_add": lambda a, b: p.wrapping_add(a, b),
    "wrapping_multiply": lambda a, b: p.wrapping_multiply(a, b),
    "high_product": lambda a, b: p.high_product(a, b),
    "unsigned_less": lambda a, b: p.unsigned_less(a, b),
    "unsigned_remainder": lambda a, b: p.unsigned_remainder(a, b or 7),
    "quarters_met": _quarters,
    "select rarely checking": lambda a, b: p.select(a & 2, a, b) ^ p.rarely(b) ^ p.checking(),
    "typed whole_number": lambda a, b: p.typed(Card, a & 63).rank + p.whole_number(a > b),
    "scratch scratch_ints copy clear": _memory,
    "address_of copy_bytes record_at array_at read_only": _addresses,
}


def _deposited(bits, mask):
    found = 0
    while mask:
        rest = mask & p.wrapping_add(mask, -1)
        found, bits, mask = found | (mask ^ rest) * (bits & 1), bits >> 1, rest
    return found


@pytest.mark.parametrize("names", CASES)
def test_a_primitive_is_its_python(names):
    code = compiled(checked(CASES[names]), int, int)
    for a, b in itertools.product(WORDS, repeat=2):
        assert code(a, b) == CASES[names](a, b), (a, b)


def test_deposit_is_the_loop_that_defines_it():
    for a, b in itertools.product(WORDS, repeat=2):
        assert p.deposit(a, b) == _deposited(a, b)


def test_a_call_by_address():
    address = compiled(lambda n: 3 * n + 1, int).address
    assert compiled(_calling, int, int)(address, 5) == _calling(address, 5) == 16


def test_every_primitive_is_tried():
    every = {name for name, value in vars(p).items() if marks(value).get("primitive")}
    assert every == {"call", *" ".join(CASES).split()}
