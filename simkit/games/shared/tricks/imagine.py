"""Dealing the cards that a seat has not seen, as they could lie after the play so far."""

from simkit.cards import Card, Cards, CardSets, count, first, has, only
from simkit.chance import Rng, put_back, restock
from simkit.engine import MOST_SEATS
from simkit.games.shared.tricks.order import faces, together, without
from simkit.games.shared.tricks.state import TrickState, TrickView
from simkit.jit import Ints, Record, array, field, kernel, scratch, scratch_ints, seldom
from simkit.jit.primitives import typed

_MOST_PILES = MOST_SEATS + 1
_SWAPS_PER_CARD = 3


class _Piles(Record):
    """A pile for each seat, and a last one for the cards that nobody holds."""

    size: int = field()
    cards: CardSets = array(_MOST_PILES)
    room: Ints = array(_MOST_PILES)
    barred: CardSets = array(_MOST_PILES)


@kernel
def outstanding(view: TrickView) -> Cards:
    """The cards of the deck that are neither played nor in this seat's hand."""
    return without(view, view.deck, together(view, view.played, view.hand))


@kernel
def imagine_hands(s: TrickState, aside: Cards = 0, holder: int = 0, held: Cards = 0) -> None:
    """A whole `imagine` for a game that hides only hands and the pack.

    `aside` is cards of the deck that this seat knows to be in neither, such as its own discards.
    `held` is cards that this seat alone knows `holder` to have, such as those it passed.
    """
    for seat in range(s.players):
        s.hands[seat] = s.shown[seat]
    s.hands[holder] = together(s, s.hands[holder], held)
    s.hands[s.seat] = s.hand
    left = deal_unseen(s, without(s, outstanding(s), aside))
    restock(s.pack, 0)
    for card in typed(Cards, left):
        put_back(s.pack, first(faces(s, only(card))))


@seldom
def deal_unseen(s: TrickState, unseen: Cards) -> Cards:
    """Fill each of `s.hands` up to its size from `unseen`, and return the cards left over.

    Cards that the caller has put in other seats' hands stay there, and are not dealt again. No seat
    gets a card that it lacks, if there is any such deal. All such deals are about equally likely.
    """
    piles, rng = scratch(_Piles), s.pack.rng
    piles.size, awkward, wanted = s.players + 1, 0, 0
    for seat in range(s.players):
        if seat != s.seat:
            unseen = without(s, unseen, s.hands[seat])
        piles.room[seat] = s.hand_sizes[seat] - count(s.hands[seat])
        piles.barred[seat] = s.lacks[seat]
        wanted += piles.room[seat]
        awkward |= s.lacks[seat] if piles.room[seat] else 0
    piles.room[s.players] = count(unseen) - wanted

    # The awkward cards go first, while there is room for them.
    _spread(piles, unseen & awkward, rng)
    _spread(piles, unseen & ~awkward, rng)
    if unseen & awkward:
        _stir(piles, rng)
    for seat in range(s.players):
        s.hands[seat] = together(s, s.hands[seat], piles.cards[seat])
    return together(s, piles.cards[s.players], 0)


@kernel
def _spread(piles: _Piles, cards: Cards, rng: Rng) -> None:
    """Put each card in one of the free places that may take it."""
    for card in typed(Cards, cards):
        places = 0
        for pile in range(piles.size):
            places += piles.room[pile] * (not has(piles.barred[pile], card))
        if not places:
            _make_room(piles, card, rng)
            continue
        place, chosen = rng.below(places), 0
        for pile in range(piles.size):
            place -= piles.room[pile] * (not has(piles.barred[pile], card))
            chosen += place >= 0
        piles.cards[chosen] |= only(card)
        piles.room[chosen] -= 1


@seldom
def _make_room(piles: _Piles, card: Card, rng: Rng) -> None:
    """Pass cards along the shortest chain of piles from one that may take `card` to one with room."""
    source, queue = scratch_ints(_MOST_PILES), scratch_ints(_MOST_PILES)
    reached, length, head, end = 0, 0, -1, -1
    while end < 0 and head < length:
        giver = queue[head] if head >= 0 else -1
        offered = piles.cards[giver] if head >= 0 else only(card)
        for pile in range(piles.size):
            if not has(reached, pile) and offered & ~piles.barred[pile]:
                source[pile], queue[length] = giver, pile
                reached, length = reached | 1 << pile, length + 1
                end = pile if piles.room[pile] > 0 else end
        head += 1
    if end < 0:  # no deal fits what was shown, so any pile with room will do
        end = 0
        while piles.room[end] <= 0:
            end += 1
        source[end] = -1
    piles.room[end] -= 1
    while source[end] >= 0:
        moved = only(rng.pick(piles.cards[source[end]] & ~piles.barred[end]))
        piles.cards[end] |= moved
        end = source[end]
        piles.cards[end] &= ~moved
    piles.cards[end] |= only(card)


@kernel
def _stir(piles: _Piles, rng: Rng) -> None:
    """Swap cards at random where that is allowed, which evens out the odds of the possible deals."""
    cards, owners, size = scratch_ints(64), scratch_ints(64), 0
    for pile in range(piles.size):
        for card in piles.cards[pile]:
            cards[size], owners[size], size = only(card), pile, size + 1
        piles.cards[pile] = 0
    for _ in range(_SWAPS_PER_CARD * size):
        pair = rng.below(size << 24)
        a, b = pair >> 24, (pair & 0xFFFFFF) * size >> 24
        if not cards[a] & piles.barred[owners[b]] | cards[b] & piles.barred[owners[a]]:
            cards[a], cards[b] = cards[b], cards[a]
    for place in range(size):
        piles.cards[owners[place]] |= cards[place]
