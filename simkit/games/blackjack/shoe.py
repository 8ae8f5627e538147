"""The shoe: dealing from it, counting what is seen, and the dealer's own drawing."""

import numpy as np

from simkit.cards import ALL_CARDS, pack_of
from simkit.chance import Pack, draw_shuffled, shuffle, shuffle_to
from simkit.games.blackjack.hands import DEALER_NEXT, DEALER_STANDS, DEALER_START, VALUES, hand_in
from simkit.games.blackjack.state import State
from simkit.jit import Array, clear, constant, inline, kernel, rarely, seldom, select
from simkit.jit.primitives import unsigned_less

EIGHT_PACKS = pack_of(ALL_CARDS, 8)
_USUAL_DRAWS = 3
"""The dealer needs more cards than this about once in 50 rounds."""
_PAST_THE_CUT = 12


def shoe_of(decks: int) -> Array:
    return constant(EIGHT_PACKS[: 52 * decks], np.int8)


@inline
def order_shoe(s: State) -> None:
    """Gather all the cards, none of them shuffled yet."""
    size = 52 * s.rules.decks
    shuffle(s.pack, EIGHT_PACKS[:size])
    s.cut = int(s.rules.penetration * size + 0.5)
    clear(s.seen)


@seldom
def new_shoe(s: State) -> None:
    order_shoe(s)
    shuffle_to(s.pack, s.cut + _PAST_THE_CUT)


@seldom
def _make_ready(s: State) -> None:
    """Shuffle further down, or go on with the discards if the shoe is dry."""
    if s.pack.dealt == s.pack.size:
        _take_discards(s.pack, s.round_start, s.seen)
        s.round_start = s.cut = 0
    shuffle_to(s.pack, s.pack.dealt + _PAST_THE_CUT)


@seldom
def _take_discards(pack: Pack, discards: int, seen: Array) -> None:
    in_play = pack.size - discards
    _reverse(pack.cards, pack.size)
    _reverse(pack.cards, in_play)
    pack.dealt = pack.ready = in_play
    for place in range(in_play, pack.size):
        seen[VALUES[pack.cards[place]]] -= 1


@kernel
def _reverse(cards: Array, end: int) -> None:
    for step in range(end // 2):
        cards[step], cards[end - 1 - step] = cards[end - 1 - step], cards[step]


@inline
def face_down(s: State) -> int:
    """Deal a card. Play needs only its value; the trace finds the card itself in the shoe."""
    if rarely(s.pack.dealt == s.pack.ready):
        _make_ready(s)
    return VALUES[draw_shuffled(s.pack)]


@inline
def face_up(s: State) -> int:
    value = face_down(s)
    s.seen[value] += 1
    return value


@inline
def value_if(s: State, wanted: bool) -> int:
    """The value of a card dealt face up, or 0 if none is wanted, without a branch to mispredict."""
    pack = s.pack
    if rarely(pack.dealt == pack.ready):
        return face_up(s) if wanted else 0
    card = pack.cards[pack.dealt]
    s.seen[VALUES[card]] += wanted
    pack.dealt += wanted
    return select(wanted, VALUES[card], 0)


@inline
def dealer_draws(s: State, second: int, needed: bool) -> int:
    """The dealer's final hand. The first few draws are a fixed chain of look-ups, with no branches."""
    pack, start = s.pack, DEALER_START[int(s.rules.hit_soft_17), s.upcard, second]
    row = select(needed, start, start | DEALER_STANDS)
    if not rarely(pack.dealt + _USUAL_DRAWS > pack.ready):
        top, taken = pack.dealt, 0
        for step in range(_USUAL_DRAWS):
            value, draws = VALUES[pack.cards[top + step]], unsigned_less(row, DEALER_STANDS)
            s.seen[value] += draws
            taken += draws
            row = DEALER_NEXT[row + value]
        pack.dealt = top + taken
    while rarely(row < DEALER_STANDS):
        row = DEALER_NEXT[row + face_up(s)]
    return hand_in(row)
