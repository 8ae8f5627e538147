"""What the other hands may hold, and so the chance of winning this trick."""

import math

from simkit.cards import NO_SUIT, Card, Cards, above, count, first, has, in_suit, rest, suit_of
from simkit.games.shared.circle import all_seats
from simkit.games.shared.tricks import beating, outstanding
from simkit.games.up_the_river import NO_BID, View
from simkit.jit import Floats, Record, array, constant, select

_CHOOSE = constant([[math.comb(n, k) for k in range(53)] for n in range(53)], float)


class Outlook(Record):
    """What the other hands may hold, once the trick under way is over."""

    out: int
    trumps: int
    size: int
    bidding: float
    crowd: float
    held: float
    demand: float
    duckers: float
    absent: Floats = array(13, "by number: the chance that no rival has any of so many cards")
    safe: Floats = array((4, 3), "by suit and round: the chance that no rival can trump it")


def _none_of(cards: int, pool: int, size: int) -> float:
    """The chance that a hand of `size` from `pool` cards has none of a certain number of them."""
    return _CHOOSE[pool - cards, size] / _CHOOSE[pool, size]


def look_ahead(view: View, size: int, outlook: Outlook) -> None:
    """`size` is the cards that each seat will then hold."""
    out, rivals = outstanding(view), view.players - 1
    unseen, trumps = count(out), in_suit(out, view.trumps)
    outlook.out, outlook.trumps, outlook.size = out, view.trumps, size
    outlook.bidding, outlook.crowd = 1.0 * (view.bids[view.seat] == NO_BID), 2 / view.players
    outlook.held = size * rivals / unseen
    for cards in range(13):
        outlook.absent[cards] = _none_of(min(cards, unseen), unseen, size * rivals)
    for suit in range(4):
        outlook.safe[suit, 0] = outlook.safe[suit, 1] = outlook.safe[suit, 2] = 1.0
    wanted, duckers, seats = 0.0, 0, all_seats(view) & ~(1 << view.seat)
    while seats:
        seat, seats = first(seats), rest(seats)
        need, silent = view.bids[seat] - view.tricks[seat], view.bids[seat] == NO_BID
        wanted += select(silent, size / view.players, 1.0 * max(0, min(need, size)))
        duckers += (need <= 0) & (not silent)
        if trumps & ~view.lacks[seat]:
            _allow_for_ruffs(outlook, out & ~view.lacks[seat])
    outlook.demand = (wanted - size * rivals / view.players) / math.sqrt(size)
    outlook.duckers = duckers / rivals


def _allow_for_ruffs(outlook: Outlook, possible: Cards) -> None:
    pool, size = count(possible), outlook.size
    armed = 1 - _none_of(count(in_suit(possible, outlook.trumps)), pool, size)
    each = armed / _CHOOSE[pool, size]
    for suit in range(4):
        cards, void = count(in_suit(possible, suit)), 0.0
        weight = select(suit == outlook.trumps, 0.0, each)
        for length in range(3):
            if length < size:
                void += _CHOOSE[cards, length] * _CHOOSE[pool - cards, size - length]
                outlook.safe[suit, length] *= 1 - void * weight


def chance_to_win(view: View, card: Card, out: Cards) -> float:
    """That a card takes this trick, given which of the seats after it want tricks."""
    if not has(beating(view), card):
        return 0.0
    led = suit_of(card) if view.led == NO_SUIT else view.led
    better = above(card) if suit_of(card) == view.trumps else above(card) | in_suit(-1, view.trumps)
    chance, later = 1.0, view.waiting & ~(1 << view.seat)
    while later:
        seat, later = first(later), rest(later)
        possible, size = out & ~view.lacks[seat], view.hand_sizes[seat]
        pool, follows = count(possible), count(in_suit(possible, led))
        covers = count(in_suit(possible & better, led))
        ruffs = count(possible & better) - covers
        void = _none_of(follows, pool, size)
        able = 1 - _none_of(covers, pool, size) + void - _none_of(follows + ruffs, pool, size)
        forced = _none_of(follows - covers, pool, size) - void + _none_of(pool - ruffs, pool, size)
        need = view.bids[seat] - view.tricks[seat]
        eager = select(need > 0, min(1.0, 0.55 + 0.5 * need / size), 0.0)
        chance *= 1 - forced - eager * (able - forced)
    return chance
