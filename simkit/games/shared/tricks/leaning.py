"""A bias for imagined hands, towards those that would have bid as the seats did."""

import math

from simkit.cards import has, only
from simkit.engine import MOST_SEATS
from simkit.games.shared.tricks.state import TrickState
from simkit.jit import Floats, Record, array, kernel, scratch_ints, seldom

_SWAPS_PER_CARD = 6


class Leaning(Record):
    """The bids' evidence: a seat's cards, with those it has played, are worth about `promised`."""

    worth: Floats = array(64, "by card")
    promised: Floats = array(MOST_SEATS + 1, "by seat")
    trust: Floats = array(MOST_SEATS + 1, "by seat: 1 / the usual error, or 0 if it has not bid")


@kernel
def _surprise(error: float) -> float:
    """Minus the log of an error's likelihood: normal near 0, but wild bids are not ruled out."""
    return 3.0 * (math.sqrt(1.0 + error * error / 3.0) - 1.0)


@seldom
def lean_hands(s: TrickState, leaning: Leaning, fixed: int = 0) -> None:
    """After `imagine_hands` with a single pack: swap unseen cards by Metropolis's rule.

    `fixed` is cards to leave where they are, besides this seat's own and those shown.
    """
    cards, owners, size, pack = scratch_ints(64), scratch_ints(64), 0, s.pack
    short, trust, worth = leaning.promised, leaning.trust, leaning.worth
    for place in range(s.play_count):
        short[s.played_by[place]] -= worth[s.plays[place]]
    for seat in range(s.players):
        for card in s.hands[seat]:
            short[seat] -= worth[card]
            if seat != s.seat and not has(s.shown[seat] | fixed, card):
                cards[size], owners[size], size = card, seat, size + 1
                s.hands[seat] &= ~only(card)
    in_hands = size
    for place in range(pack.size):
        cards[size], owners[size], size = pack.cards[place], s.players, size + 1

    for _ in range(_SWAPS_PER_CARD * in_hands):
        pair = pack.rng.below(in_hands << 40)
        a, b = pair >> 40, (pair >> 20 & 0xFFFFF) * size >> 20
        one, other = owners[a], owners[b]
        barred = has(s.lacks[one], cards[b]) or (b < in_hands and has(s.lacks[other], cards[a]))
        if one != other and not barred:
            gain = worth[cards[b]] - worth[cards[a]]
            before = _surprise(short[one] * trust[one]) + _surprise(short[other] * trust[other])
            after = _surprise((short[one] - gain) * trust[one])
            after += _surprise((short[other] + gain) * trust[other])
            if after <= before or (pair & 0xFFFFF) < 2.0**20 * math.exp(before - after):
                cards[a], cards[b] = cards[b], cards[a]
                short[one] -= gain
                short[other] += gain

    for place in range(in_hands):
        s.hands[owners[place]] |= only(cards[place])
    for place in range(pack.size):
        pack.cards[place] = cards[in_hands + place]
