"""The shoe: dealing from it, counting what is seen, and the dealer's own drawing."""

import numpy as np

from simkit.cards import ALL_CARDS, pack_of
from simkit.chance import Pack, draw_shuffled, shuffle, shuffle_to, swap
from simkit.games.blackjack.hands import DEALER_NEXT, DEALER_STANDS, DEALER_START, VALUES, hand_in
from simkit.games.blackjack.seen import ONE_CARD, ONE_VALUE
from simkit.games.blackjack.state import State
from simkit.jit import Array, constant, inline, kernel, rarely, seldom, select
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
    s.counted = 0


@seldom
def new_shoe(s: State) -> None:
    order_shoe(s)
    shuffle_to(s.pack, s.cut + _PAST_THE_CUT)


@seldom
def _make_ready(s: State) -> None:
    """Shuffle further down, or go on with the discards if the shoe is dry."""
    if s.pack.dealt == s.pack.size:
        s.counted -= _take_discards(s.pack, s.round_start)
        s.round_start = s.cut = 0
    shuffle_to(s.pack, s.pack.dealt + _PAST_THE_CUT)


@seldom
def _take_discards(pack: Pack, discards: int) -> int:
    """Returns what they had added to the cards counted."""
    in_play = pack.size - discards
    _reverse(pack.cards, pack.size)
    _reverse(pack.cards, in_play)
    pack.dealt = pack.ready = in_play
    counted = 0
    for place in range(in_play, pack.size):
        counted += ONE_CARD[pack.cards[place]]
    return counted


@kernel
def _reverse(cards: Array, end: int) -> None:
    for step in range(end // 2):
        swap(cards, step, end - 1 - step)


@inline
def is_ready(s: State, cards: int) -> bool:
    """Whether this many can be dealt with no more shuffling."""
    return not rarely(s.pack.dealt + cards > s.pack.ready)


@inline
def face_down(s: State, ready: bool = False) -> int:
    """Deal a card. Play needs only its value; the trace finds the card itself in the shoe."""
    if not ready and rarely(s.pack.dealt == s.pack.ready):
        _make_ready(s)
    return VALUES[draw_shuffled(s.pack)]


@inline
def face_up(s: State, ready: bool = False) -> int:
    value = face_down(s, ready)
    s.counted += ONE_VALUE[value]
    return value


@inline
def value_if(s: State, wanted: bool) -> int:
    """The value of a card dealt face up, or 0 if none is wanted, without a branch to mispredict."""
    pack = s.pack
    if rarely(pack.dealt == pack.ready):
        return face_up(s) if wanted else 0
    value = select(wanted, VALUES[pack.cards[pack.dealt]], 0)
    s.counted += ONE_VALUE[value]
    pack.dealt += wanted
    return value


@inline
def dealer_draws(s: State, second: int, needed: bool) -> int:
    """The dealer's final hand. The first few draws are a fixed chain of look-ups, with no branches."""
    pack, start = s.pack, DEALER_START[int(s.rules.hit_soft_17), s.upcard, second]
    row = select(needed, start, start | DEALER_STANDS)
    if is_ready(s, _USUAL_DRAWS):
        top, taken, counted = pack.dealt, 0, s.counted
        for step in range(_USUAL_DRAWS):
            card, draws = pack.cards[top + step], unsigned_less(row, DEALER_STANDS)
            counted += select(draws, ONE_CARD[card], 0)
            taken += draws
            row = DEALER_NEXT[row + card]
        pack.dealt, s.counted = top + taken, counted
    while rarely(row < DEALER_STANDS):
        face_up(s)
        row = DEALER_NEXT[row + pack.cards[pack.dealt - 1]]
    return hand_in(row)
