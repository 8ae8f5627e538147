"""Where the cards of Crazy Eights are, and where a seat may suppose them to be."""

from simkit.cards import ALL_CARDS, in_suit, members
from simkit.chance import put_back, undealt
from simkit.engine import EVERYONE, NOBODY, Place
from simkit.games.crazy_eights.rules import decks_of
from simkit.games.crazy_eights.state import EIGHTS, State, only_from_stock
from simkit.games.shared.circle import hand_places
from simkit.games.shared.heaps import Heap, add, contents
from simkit.games.shared.unseen import PATIENCE, STOCK, Unseen, add_cards, add_places, scatter
from simkit.jit import clear, kernel, scratch, seldom

_SOME_PATIENCE = 20


def places(s: State) -> list[Place]:
    pile = [s.upcard, *members(s.played), *members(s.played_twice)]
    return [
        *hand_places(map(contents, s.hands[: s.players])),
        Place("the pile", pile, EVERYONE),
        Place("the stock", undealt(s.pack), NOBODY),
    ]


@kernel
def imagine(s: State) -> None:
    """Others are taken to lack a suit that they drew on, unless no such deal can be found.

    With two packs, a card that was reshuffled once may be imagined to have both copies in the stock,
    or neither.
    """
    unseen = scratch(Unseen)
    if not _scatter(s, unseen, True):
        clear(unseen)
        _scatter(s, unseen, False)
    s.hands[s.seat].cards, s.hands[s.seat].doubles = s.hand, s.doubles
    for place in range(unseen.size):
        if unseen.owners[place] == STOCK:
            put_back(s.pack, unseen.cards[place])
        else:
            add(s.hands[unseen.owners[place]], unseen.cards[place])


@seldom
def _scatter(s: State, unseen: Unseen, trust_draws: bool) -> bool:
    seen = scratch(Heap)
    seen.cards = s.hand | s.played
    seen.doubles = s.doubles | s.played_twice | s.hand & s.played
    add(seen, s.upcard)
    add_cards(unseen, ALL_CARDS & ~seen.cards)
    if decks_of(s.rules) == 2:
        add_cards(unseen, ALL_CARDS & ~seen.doubles)
    for seat in range(s.players):
        for newer in range(s.hand_sizes[seat] if seat != s.seat else 0):
            allowed = ALL_CARDS if newer < s.drawn_since[seat] else ~only_from_stock(s)
            for suit in range(4):
                if trust_draws and newer >= s.could_follow[seat, suit]:
                    allowed &= ~in_suit(~EIGHTS, suit)
            add_places(unseen, seat, 1, allowed)
    add_places(unseen, STOCK, s.stock_size, s.restocked if s.reshuffles else ALL_CARDS)
    may_mislead = trust_draws and not s.rules.must_play
    return scatter(unseen, s.pack.rng, _SOME_PATIENCE if may_mislead else PATIENCE)
