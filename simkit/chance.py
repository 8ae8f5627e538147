"""Random streams and shuffles.

A stream is SplitMix64 (Steele, Lea and Flood, 2014), started from a hash of what it is for. So the
cards of a trial depend on the seed and the trial's number, and never on which thread plays it.
"""

from typing import Any

import numpy as np

from simkit.cards import Card, CardRow, Cards, count, first, nth, rest
from simkit.cards._types import Amounts
from simkit.jit import (
    Array,
    Record,
    array,
    checking,
    copy,
    field,
    inline,
    kernel,
    narration,
    rarely,
    scratch_ints,
    seldom,
)
from simkit.jit.marks import vectorised
from simkit.jit.primitives import (
    high_product,
    shift_right,
    typed,
    unsigned_less,
    unsigned_remainder,
    wrapping_add,
    wrapping_multiply,
)

__all__ = [
    "MOST_CARDS",
    "Pack",
    "Rng",
    "cards_left",
    "derive",
    "draw",
    "draw_set",
    "draw_shuffled",
    "put_back",
    "restock",
    "shuffle",
    "shuffle_to",
    "swap",
    "undealt",
]

MOST_CARDS = 8 * 52
_GOLDEN = 0x9E3779B97F4A7C15 - 2**64
_FIRST_MIX, _SECOND_MIX = 0xBF58476D1CE4E5B9 - 2**64, 0x94D049BB133111EB - 2**64
_HALF = 2**32 - 1
_BLOCK = 16
"""The words of a shuffle that are worked out together."""
_SHORTEST_BLOCK = 24
_AHEAD = 16
"""Drawing shuffles this many cards at a time."""


@kernel
def _mix(word: int) -> int:
    word = wrapping_multiply(word ^ shift_right(word, 30), _FIRST_MIX)
    word = wrapping_multiply(word ^ shift_right(word, 27), _SECOND_MIX)
    return word ^ shift_right(word, 31)


@kernel
def derive(key: int, number: int) -> int:
    """The key of the `number`th stream under `key`."""
    return _mix(wrapping_add(_mix(key), wrapping_multiply(number + 1, _GOLDEN)))


class Rng(Record):
    """A stream of random numbers."""

    state: int

    @kernel
    def below(self, n: int) -> int:
        """A whole number from 0 to n - 1, each exactly as likely."""
        if n < 1:
            raise ValueError("rng.below(n) needs n of 1 or more")
        return high_product(_fair_word(self, n), n)

    @kernel
    def random(self) -> float:
        """A number from 0 up to 1."""
        return shift_right(_word(self), 11) * 2.0**-53

    @kernel
    def pick(self, choices: Any) -> Any:
        """One member of a set, such as `view.legal`, or of a list, each exactly as likely."""
        if isinstance(choices, Amounts) or not isinstance(choices, int | np.integer):
            return choices[self.below(len(choices))]
        return nth(choices, self.below(count(choices)))


@kernel
def _word(rng: Rng) -> int:
    rng.state = wrapping_add(rng.state, _GOLDEN)
    return _mix(rng.state)


@kernel
def _fair_word(rng: Rng, n: int) -> int:
    """A word whose product with n has a uniform upper half: Lemire's rejection method (2019)."""
    word = _word(rng)
    if rarely(unsigned_less(wrapping_multiply(word, n), n)):
        return _made_fair(rng, n, word)
    return word


@seldom
def _made_fair(rng: Rng, n: int, word: int) -> int:
    while unsigned_less(wrapping_multiply(word, n), unsigned_remainder(-n, n)):
        word = _word(rng)
    return word


class Pack(Record):
    """Cards to be dealt. They are shuffled from the top down, only as far as they are needed."""

    rng: Rng = field()
    key: int = field("the key of this game's shuffles")
    shuffles: int
    size: int
    dealt: int
    ready: int = field("the cards above this place are shuffled")
    cards: CardRow = array(MOST_CARDS)


@narration
def _before_shuffling(ordered: object) -> None:
    if getattr(ordered, "dtype", None) != np.int8:
        raise TypeError("shuffle takes PACK, or a pack that pack_of(cards) has made")


@kernel
def shuffle(pack: Pack, ordered: Array) -> None:
    """Start again from an ordered pack. The game's nth shuffle is the same whatever came before."""
    _before_shuffling(ordered)
    if checking() and len(ordered) > MOST_CARDS:
        raise ValueError("a pack holds at most 416 cards")
    copy(pack.cards, ordered)
    pack.rng.state = derive(pack.key, pack.shuffles)
    pack.shuffles += 1
    pack.size, pack.dealt, pack.ready = len(ordered), 0, 0


@kernel
def restock(pack: Pack, cards: Cards) -> None:
    """Replace what is left with these cards, shuffled: the discards, say."""
    if checking() and cards < 0:
        raise ValueError("this is not a set of cards. For all but some, write ALL_CARDS & ~cards")
    pack.size = pack.dealt = pack.ready = 0
    while cards:
        put_back(pack, first(cards))
        cards = rest(cards)


@kernel
def put_back(pack: Pack, card: Card) -> None:
    """Add a card to a pack that has just been restocked, for sets that hold a card twice."""
    if checking() and not 0 <= card < 63:
        raise ValueError("what is put back is not a card")
    if checking() and pack.size == MOST_CARDS:
        raise ValueError("a pack holds at most 416 cards, with those drawn since it was restocked")
    pack.cards[pack.size] = card
    pack.size += 1


@seldom
def shuffle_to(pack: Pack, depth: int) -> None:
    """Shuffle at least the top `depth` cards, by Fisher and Yates's method.

    One fair word makes four choices, as the digits of a number below the product of their ranges.
    The order does not depend on the steps in which it is asked for.
    """
    cards, size, place = pack.cards, pack.size, pack.ready
    depth = min(depth, size)
    while min(depth, size - 3) - place >= _SHORTEST_BLOCK:
        words = min(depth - place + 3, size - place, 4 * _BLOCK) // 4
        if rarely(not _shuffle_block(pack, place, words)):
            break
        place += 4 * words
    while place < depth and place + 4 <= size:
        left = size - place
        word = _fair_word(pack.rng, left * (left - 1) * (left - 2) * (left - 3))
        for step in range(4):
            swap(cards, place + step, place + step + high_product(word, left - step))
            word = wrapping_multiply(word, left - step)
        place += 4
    while place < depth:
        swap(cards, place, place + pack.rng.below(size - place))
        place += 1
    pack.ready = place


@inline
def _shuffle_block(pack: Pack, place: int, words: int) -> bool:
    """The same steps for many words at once, unless one of them may be unfair."""
    choices = scratch_ints(_BLOCK)
    if _choose_block(choices, pack.rng.state, pack.size - place):
        return False
    pack.rng.state = wrapping_add(pack.rng.state, wrapping_multiply(words, _GOLDEN))
    for word in range(words):
        _swap_four(pack.cards, place, choices[word])
        place += 4
    return True


@inline
def _swap_four(cards: Array, place: int, choices: int) -> None:
    """The cards drawn are written last, as one store: a byte just written can stall the next read."""
    drawn = 0
    for step in range(4):
        other = place + step + (choices >> 16 * step & 0xFFFF)
        drawn |= (cards[other] & 0xFF) << 8 * step
        cards[other] = cards[place + step]
    for step in range(4):
        cards[place + step] = drawn >> 8 * step & 0xFF


@vectorised
def _choose_block(choices: Array, state: int, left: int) -> int:
    """Each word's four choices, 16 bits apiece. Vectors multiply half words.

    Returns how many products ended low enough to be in doubt.
    """
    doubts = 0
    for number in range(_BLOCK):
        word = _mix(wrapping_add(state, wrapping_multiply(number + 1, _GOLDEN)))
        high, low, four = shift_right(word, 32), word & _HALF, 0
        for step in range(4):
            size = left - 4 * number - step & 0x7FFF
            low *= size
            high = high * size + (low >> 32)
            four |= high >> 32 << 16 * step
            high, low = high & _HALF, low & _HALF
        choices[number] = four
        doubts += (high <= MOST_CARDS**4 >> 32) & (4 * number + 4 <= left)
    return doubts


@inline
def swap(cards: Array, a: int, b: int) -> None:
    cards[a], cards[b] = cards[b], cards[a]


@kernel
def cards_left(pack: Pack) -> int:
    return pack.size - pack.dealt


@narration
def _before_dealing(pack: Pack) -> None:
    """Let a trace put its own cards on top."""
    arrange: Any = pack.__dict__.pop("arrange", None)
    if arrange:
        if pack.dealt == pack.ready:
            shuffle_to(pack, pack.dealt + _AHEAD)
        arrange(pack)


@kernel
def _require(pack: Pack, cards: int) -> None:
    if not 0 <= cards <= cards_left(pack):
        if cards < 0:
            raise ValueError("the number of cards to draw is negative")
        if not pack.size and not pack.shuffles:
            raise ValueError("the pack has no cards yet: call shuffle(s.pack, PACK) before drawing")
        raise ValueError("the pack has run out of cards. cards_left(s.pack) says how many it has")


@inline
def draw(pack: Pack) -> Card:
    """Take the top card. There must be one."""
    if rarely(pack.dealt == pack.ready):
        shuffle_to(pack, pack.dealt + _AHEAD)
    return draw_shuffled(pack)


@inline
def draw_shuffled(pack: Pack) -> Card:
    """Take the top card, where it is known to be shuffled already."""
    if checking() and pack.dealt >= pack.ready:
        _require(pack, 1)
        raise ValueError("this card is not shuffled yet: use draw, or shuffle_to before it")
    _before_dealing(pack)
    pack.dealt += 1
    return pack.cards[pack.dealt - 1]


@kernel
def draw_run(pack: Pack, size: int) -> int:
    """Take `size` cards as so many draws would, and return where they start in `pack.cards`."""
    if checking():
        _require(pack, size)
    _before_dealing(pack)
    top = pack.dealt
    if top + size > pack.ready:
        shuffle_to(pack, top + size + (pack.ready - top - size) % _AHEAD)
    pack.dealt += size
    return top


@kernel
def draw_set(pack: Pack, size: int) -> Cards:
    """Take the top `size` cards."""
    if checking():
        _require(pack, size)
    cards = 0
    for _ in range(size):
        cards |= 1 << draw(pack)
    if checking() and count(cards) < size:
        raise ValueError("a card came twice, and a set holds it once: keep these cards in an array")
    return typed(Cards, cards)


def undealt(pack: Pack) -> list[Card]:
    """The cards left, in no meaningful order. Python only."""
    return list(pack.cards[pack.dealt : pack.size])
