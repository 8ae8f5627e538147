"""Where the cards of Go Fish are, and where a seat may suppose them to be."""

from simkit.cards import ACE, ALL_CARDS, count, of_rank, only, with_ranks
from simkit.chance import restock, undealt
from simkit.engine import EVERYONE, NOBODY, Place
from simkit.games.go_fish.state import State, book_size
from simkit.games.shared.circle import hand_places
from simkit.games.shared.unseen import STOCK, Unseen, add_cards, add_places, scatter
from simkit.jit import kernel, scratch


@kernel
def imagine(s: State) -> None:
    unseen, left = scratch(Unseen), ALL_CARDS & ~s.hand & ~s.played
    unseen.most_of_a_rank = book_size(s) - 1
    for seat in range(s.players):
        if seat != s.seat:
            for rank in range(2, ACE + 1):
                unseen.held[seat, rank] = s.shown[seat, rank]
                for _ in range(s.shown[seat, rank]):
                    s.hands[seat] |= only(s.pack.rng.pick(of_rank(left & ~s.hands[seat], rank)))
            left &= ~s.hands[seat]
            for age in range(s.hand_sizes[seat] - count(s.hands[seat])):
                add_places(unseen, seat, 1, with_ranks(_possible_ranks(s, seat, age)))
    add_cards(unseen, left)
    scatter(unseen, s.pack.rng)
    for place in range(unseen.size):
        if unseen.owners[place] != STOCK:
            s.hands[unseen.owners[place]] |= only(unseen.cards[place])
            left &= ~only(unseen.cards[place])
    s.hands[s.seat] = s.hand
    restock(s.pack, left)


@kernel
def _possible_ranks(s: State, seat: int, age: int) -> int:
    """For the unknown card that a seat drew with `age` others since."""
    ranks = 0
    for rank in range(2, ACE + 1):
        ranks |= (age < s.could_be[seat, rank]) << rank
    return ranks


def places(s: State) -> list[Place]:
    stock = Place("the stock", undealt(s.pack), NOBODY)
    return [*hand_places(s.hands[: s.players]), Place("the books", s.played, EVERYONE), stock]
