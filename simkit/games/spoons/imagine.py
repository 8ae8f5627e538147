"""Where the cards of Spoons are, and where a seat may suppose them to be."""

from simkit.cards import ALL_CARDS, first, has, of_rank, ranks_held
from simkit.chance import draw, put_back, undealt
from simkit.engine import NOBODY, Place
from simkit.games.shared.circle import NO_SEAT, hand_places, start_luck
from simkit.games.shared.heaps import add, contents
from simkit.games.shared.piles import cards_in, put_under
from simkit.games.shared.reflexes import NEVER
from simkit.games.shared.unseen import STOCK, Unseen, add_cards, add_places, scatter
from simkit.games.spoons.play import best_set, wake
from simkit.games.spoons.state import PASS_CARD, SNEAK, WATCH, State, View, held
from simkit.jit import Array, copy, kernel, scratch
from simkit.jit.wholes import Bits


def places(s: State) -> list[Place]:
    table = s.table[: s.players]
    return [
        *hand_places(contents(player.hand) for player in table),
        *(
            Place(f"beside seat {n}", cards_in(player.pile), NOBODY)
            for n, player in enumerate(table)
        ),
        Place("the stock", undealt(s.pack), NOBODY),
        Place("the trash", contents(s.trash), NOBODY),
    ]


@kernel
def imagine(s: State) -> None:
    """The others are taken to watch as this seat does, and no spoon to have gone yet. Their hands are
    dealt at random, so they are further from a set than real collectors would be."""
    start_luck(s, s.luck)
    s.first_out = s.seat if s.kind == SNEAK else NO_SEAT
    s.started = s.turns > 0 or s.kind != WATCH
    _deal_unseen(s)
    me = s.table[s.seat]
    me.hand.cards, me.hand.doubles = s.hand, s.doubles
    me.card, me.picked_up = s.card, s.picked_up
    copy(me.seen_at, s.seen_at)
    copy(me.passed_at, s.passed_at)
    for seat in range(s.players):
        player = s.table[seat]
        player.set_size = s.set_size if seat == s.seat else best_set(player.hand)
        player.watch, player.notices, s.due[seat] = s.watch, NEVER, NEVER
        if s.started and seat != s.seat:
            wake(s, seat)


@kernel
def _deal_unseen(s: State) -> None:
    unseen = scratch(Unseen)
    unseen.most_of_a_rank = 3
    add_cards(unseen, ALL_CARDS & ~s.hand)
    if s.rules.decks == 2:
        add_cards(unseen, ALL_CARDS & ~s.doubles)
    for seat in range(s.players):
        add_places(unseen, seat, 4 * (has(s.still_in, seat) and seat != s.seat), ALL_CARDS)
    scatter(unseen, s.pack.rng)
    for place in range(unseen.size):
        if unseen.owners[place] == STOCK:
            put_back(s.pack, unseen.cards[place])
        else:
            add(s.table[unseen.owners[place]].hand, unseen.cards[place])
    for _ in range(s.trash_size):
        add(s.trash, draw(s.pack))
    for seat in range(s.players):
        for _ in range(s.waiting[seat]):
            put_under(s.table[seat].pile, draw(s.pack))


@kernel
def candidates(view: View, actions: Array) -> int:
    """One card of each rank that is held least: search need not try breaking up a set."""
    if view.kind != PASS_CARD:
        return 0
    found, fewest = 0, 5
    for rank in Bits(ranks_held(view.hand)):
        number = held(view.hand, view.doubles, rank)
        if number <= fewest:
            found, fewest = found * (number == fewest), number
            actions[found] = first(of_rank(view.hand, rank))
            found += 1
    return found
