"""The hands that a seat has not seen, as the passing, the meld and the play allow."""

from simkit.cards import Card, Cards, only
from simkit.games.pinochle.melds import meld_cards, meld_points
from simkit.games.pinochle.play import partner_of
from simkit.games.pinochle.state import State
from simkit.games.shared.pinochle import FACES
from simkit.games.shared.tricks import deal_unseen, outstanding, together, without
from simkit.jit import Array, kernel, scratch_ints, seldom

_MOST_DEALS, _MOST_SWAPS = 200, 400


@seldom
def imagine(s: State) -> None:
    partner, known = partner_of(s.seat), scratch_ints(4)
    s.gifts[s.seat], s.gifts[partner] = s.received, s.passed
    for _ in range(_MOST_DEALS):
        for seat in range(4):
            known[seat] = s.hand if seat == s.seat else s.shown[seat] | s.gifts[seat]
            s.hands[seat] = known[seat]
        deal_unseen(s, outstanding(s))
        if not s.meld_shown or _break_up_melds(s, known):
            return


@kernel
def _break_up_melds(s: State, known: Array) -> bool:
    """All meld was shown, so swap cards between the unseen hands until none has any more.

    False if that fails, as it can when the voids leave few swaps.
    """
    gone, rng = scratch_ints(4), s.pack.rng
    for place in range(s.play_count):
        seat = s.played_by[place]
        gone[seat] = together(s, gone[seat], only(s.plays[place]))
    seat, settled = s.seat, 0
    for _ in range(_MOST_SWAPS):
        seat = (seat + 1) % 4
        whole = together(s, s.hands[seat], gone[seat])
        if meld_points(s.rules, whole, s.trumps) == s.melds[seat]:
            settled += 1
            if settled == 4:
                return True
            continue
        settled, other = 0, (seat + 1 + rng.below(3)) % 4
        going = _free_cards(s, seat, known[seat], other)
        coming = _free_cards(s, other, known[other], seat)
        melding = meld_cards(s.rules, whole, s.trumps)
        if going and coming:
            _move(s, rng.pick(going & melding or going), seat, other)
            _move(s, rng.pick(coming), other, seat)
    return False


@kernel
def _free_cards(s: State, seat: int, known: Cards, receiver: int) -> Cards:
    """The cards imagined in one hand that could as well be in another."""
    return without(s, s.hands[seat], known) & FACES & ~s.lacks[receiver]


@kernel
def _move(s: State, card: Card, giver: int, receiver: int) -> None:
    s.hands[giver] = without(s, s.hands[giver], only(card))
    s.hands[receiver] = together(s, s.hands[receiver], only(card))
