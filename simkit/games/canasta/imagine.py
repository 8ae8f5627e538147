"""Dealing the cards that a Canasta player has not seen."""

from simkit.chance import draw, put_back, restock
from simkit.games.canasta.counts import PACKS, RED_THREES, Heap, add, remove, size
from simkit.games.canasta.play import able_to_go_out
from simkit.games.canasta.rules import card_count
from simkit.games.canasta.state import PERMIT, State
from simkit.jit import copy, kernel, scratch, seldom

_TRIES = 200
"""Imagined deals, in search of a hand with which a partner could have asked to go out."""


@kernel
def _take_away(heap: Heap, gone: Heap) -> None:
    for cards in (gone.once, gone.twice, gone.thrice):
        for card in cards:
            remove(heap, card)


@seldom
def imagine(s: State) -> None:
    hidden = scratch(Heap)
    for card in PACKS[: card_count(s.rules)]:
        add(hidden, card)
    _take_away(hidden, s.discards)
    for seat in range(s.players):
        _take_away(hidden, s.holding if seat == s.seat else s.shown[seat])
        _take_away(hidden, s.tabled[seat])
    s.out = -1
    for _ in range(_TRIES):
        _deal_hidden(s, hidden)
        if s.kind != PERMIT or able_to_go_out(s):
            break


@kernel
def _deal_hidden(s: State, hidden: Heap) -> None:
    """A red three never stays in a hand, so those that are hidden are in the stock."""
    stock = scratch(Heap)
    copy(stock, hidden)
    _restock(s, hidden, ~RED_THREES)
    for seat in range(s.players):
        copy(s.hands[seat], s.holding if seat == s.seat else s.shown[seat])
        for _ in range(s.hand_sizes[seat] - size(s.hands[seat].counts)):
            card = draw(s.pack)
            add(s.hands[seat], card)
            remove(stock, card)
    _restock(s, stock, -1)


@seldom
def _restock(s: State, heap: Heap, among: int) -> None:
    restock(s.pack, 0)
    for cards in (heap.once & among, heap.twice & among, heap.thrice & among):
        for card in cards:
            put_back(s.pack, card)
