"""Python as people write it. Each public function takes a hand, which may be empty, and 0 to 5."""

import itertools
import math
from collections import Counter, defaultdict
from operator import attrgetter, itemgetter
from typing import NamedTuple

import numpy as np

from simkit import cards
from simkit.cards import ACE, ALL_CARDS, HEARTS, KING, NO_CARD, QUEEN, SPADES, Card, rank_of

POINTS = {ACE: 4, KING: 3, QUEEN: 2}
BY_NAME = {"Qs": 13, "Ah": 1.5}
PAIRS = {(ACE, HEARTS): 5, (2, SPADES): -1}
NESTED = {"low": [1, 2, 3], "high": [7, 8, 9, 10]}
RED, WEIGHTS = {1, 2}, [0.5, 1, 2.25, 4]
SPLITS, RUNS = {2: range(2, 8), 3: [4, 5], 4: (9,)}, [[0, 1], [2, 3]]
BY_SUIT = attrgetter("suit", "rank")
FLOATS = np.array([0.1, 0.7, 0.2, 0.9])


class _Option(NamedTuple):
    worth: float
    card: int


def _digest(numbers):
    found = 0
    for number in numbers:
        found = (found * 67 + number + 2) % 1_000_003
    return found


def loops_lengths_and_members(hand, n):
    found = len(hand) + (cards.parse_card("Qs") in hand) + (NO_CARD in hand)
    for card in hand:
        found = (found * 3 + card.rank + 20 * card.suit) % 10007
    return found + len(ALL_CARDS & ~hand) + _digest(reversed(hand))


def indexing_a_hand(hand, n):
    return hand[n] + 64 * hand[-1] + _digest(hand[1:n])


def no_card_has_no_rank(hand, n):
    best = NO_CARD
    for card in cards.in_suit(hand, n % 4):
        if card.rank > best.rank:
            best = card
    return best.rank * 10 + best.suit


def helpers_of_cards(hand, n):
    return (
        cards.highest(hand).rank + cards.lowest(hand) + cards.nth(hand, n) + cards.has(hand, n - 1)
    )


def sets_from_cards(hand, n):
    return cards.set_of(c for c in cards.members(hand) if c.rank > 9) | cards.parse_set("2c 3c")


def comprehensions(hand, n):
    ranks = [card.rank for card in hand if card.suit != n]
    gaps = [a - b for a in ranks if a > 9 for b in ranks if b < a]
    return _digest(gaps) + len({card.suit for card in hand})


def nested_comprehensions(hand, n):
    by_suit = [[card for card in hand if card.suit == suit] for suit in range(4)]
    return _digest(max(by_suit, key=len)) + sum(len(suit) < n for suit in by_suit)


def sums(hand, n):
    whole = sum(POINTS.get(card.rank, 0) for card in hand) + sum(1 for c in hand if c.suit in RED)
    return whole + int(1e15 * (sum((0.1 * card.rank for card in hand), n) % 1))


def any_all_and_next(hand, n):
    found = any(card.rank == ACE for card in hand) + 2 * all(10 // (c.rank - 2) for c in hand)
    return found + 4 * next((card for card in hand if card.rank == n + 8), NO_CARD)


def next_with_no_default(hand, n):
    return next(card for card in hand if card.suit == n)


def ties_go_to_the_first(hand, n):
    near = min(hand, key=lambda card: abs(card.rank - 2 * n))
    return near + 64 * max(hand, key=lambda card: (card.suit == n, card.rank // 3))


def extremes_by_rank_with_a_joker(hand, n):
    hand |= cards.JOKERS if n == 1 else 0
    ordered = sorted(hand, key=lambda card: card.rank, reverse=n > 2)
    found = [min(hand, key=rank_of), max(hand, key=lambda c: c.rank), ordered[0], ordered[-1]]
    return _digest(found) + max(cards.in_suit(hand, n % 4), key=rank_of, default=NO_CARD)


def extremes_with_defaults(hand, n):
    top = max((card for card in hand if card.suit == n), key=rank_of, default=None)
    return (-1 if top is None else top.rank) + 20 * min((c.rank for c in hand), default=0)


def sorting_is_stable(hand, n):
    down = sorted(hand, key=lambda card: card.rank // (n + 1), reverse=True)
    return _digest(down) + _digest(sorted(c.rank for c in hand)[::-2])


def ends_of_a_sort(hand, n):
    ordered = sorted(hand, key=lambda card: card.rank // 4, reverse=n > 2)
    return ordered[0] + 64 * ordered[-1] + sorted(hand, key=rank_of)[-1]


def enumerate_zip_and_reversed(hand, n):
    ranks = sorted(map(rank_of, hand))
    steps = [b - a for a, b in zip(ranks, ranks[1:], strict=False)]
    return sum(place * step for place, step in enumerate(reversed(steps), n))


def list_methods(hand, n):
    kept = []
    for card in hand:
        kept.append(card.rank)
    kept.extend([1, 2])
    kept.insert(n, 50)
    kept.remove(2)
    kept += [kept.pop(0), kept.count(ACE), kept.index(1)]
    kept.sort(reverse=True)
    del kept[n]
    return _digest([*kept, n] + [0] * n) + (kept == [1]) + (kept < [50, 9])


def a_list_that_comes_to_hold_floats(hand, n):
    worth = _zeros(4)
    for card in hand:
        worth[card.suit] += WEIGHTS[card.rank % 4]
    return worth.index(max(worth)) + int(4 * sum(worth))


def _zeros(size):
    return [0] * size


def a_long_list(hand, n):
    return _digest([card + k for k in range(500 * n) for card in hand])


def sets(hand, n):
    ranks, low = {card.rank for card in hand}, set(range(n + 4))
    ranks.discard(9)
    ranks.add(100)
    return _digest(sorted(ranks - low | ranks & {2, 3})) + (ranks <= low) + (n + 8 in {10, 12})


def the_order_of_a_set(hand, n):
    return _digest({card * (n + 1) for card in hand})


def dicts(hand, n):
    best = {card.suit: card.rank for card in hand}
    best[7] = best.get(n, -1)
    best.pop(1, None)
    return _digest(suit * rank for suit, rank in best.items()) + max(best, key=best.get) + best[2]


def counters(hand, n):
    counts = Counter(card.rank for card in hand)
    rank, times = counts.most_common(1)[0]
    return rank + 20 * times + 100 * counts[n + 8] + _digest(counts.values()) + len(counts)


def default_dicts(hand, n):
    worth, by_suit = defaultdict(int), defaultdict(list)
    for card in hand:
        worth[card.suit] += min(card.rank, 10)
        by_suit[card.suit].append(card)
    return worth[n] + len(worth) + _digest(min(by_suit.values(), key=len))


def global_dicts(hand, n):
    found = sum(BY_NAME.get(card.name, 0) + PAIRS.get((card.rank, card.suit), 0) for card in hand)
    row = NESTED["low" if n < 3 else "high"]
    return int(2 * found) + row[n - 2] + len(row) + POINTS[n + 11] + sum(POINTS.values())


def names_and_texts(hand, n):
    found = 0
    for card in hand:
        found += (
            (cards.name(card) == "Qs") + 2 * (str(card) in ("Ah", "Kh")) + 4 * (f"{card}" < "5")
        )
        found += 8 * card.name.startswith("A") + 16 * (card.name[1] in "hd")
    mood = "bold" if n > 2 else "shy"
    return found + 100 * (mood == "bold")


def walrus(hand, n):
    if (size := len(hand)) > n and (high := [r for c in hand if (r := c.rank) > 10]):
        return size + high[0]
    return size


def matching(hand, n):
    found = 0
    for card in hand:
        match card:
            case Card(rank=cards.ACE):
                found += 1
            case Card(2 | 3, suit) if suit < n:
                found += 10 * suit
        match card.suit, card.rank > 9:
            case cards.HEARTS, True:
                found += 100
            case _, False:
                found += 1000
    match list(hand):
        case []:
            return -1
        case [one, *others, _]:
            return found + one + len(others)
    return found


def inner_functions(hand, n):
    bonus = 2 * n

    def worth(card, scale=2):
        return scale * card.rank + (bonus if card.suit == HEARTS else 0)

    def ways(k):
        return 1 if k < 2 else ways(k - 1) + ways(k - 2) + bonus

    return sum(map(worth, hand)) + sum(worth(c, 1) for c in filter(cards.is_red, hand)) + ways(n)


def tuples_and_named_tuples(hand, n):
    options = [_Option(card.rank / (n + 1), card) for card in hand]
    worth, card = max(options)
    return int(worth) + card + min((c.rank, c.suit, c) for c in hand)[2] + options[0].card


def recursion_over_lists(hand, n):
    return _best([card.rank for card in hand][:6], 10 + 4 * n)


def _best(ranks, room):
    if not ranks:
        return 0
    without = _best(ranks[1:], room)
    return (
        max(without, ranks[0] + _best(ranks[1:], room - ranks[0])) if ranks[0] <= room else without
    )


def mathematics(hand, n):
    chance = math.comb(len(hand), n) / math.comb(13, n)
    return (
        int(1e6 * round(chance + 0.0001234, 3))
        + math.floor(n / 2)
        + round(n / 2)
        + math.prod(range(1, n))
    )


def numpy_beside_lists(hand, n):
    counts = np.zeros(4, np.int64)
    for card in hand:
        counts[card.suit] += 1
    return int(np.argmax(counts * FLOATS)) + int(np.sum(np.array([c.rank for c in hand] + [n])))


def combinations_of_a_fixed_size_and_of_any(hand, n):
    ranks = [card.rank for card in hand[:7]]
    fifteens = sum(sum(some) == 15 for some in itertools.combinations(ranks, n))
    return fifteens + _digest(a.rank - b + c for a, b, c in itertools.combinations(hand, 3))


def products_chains_and_neighbours(hand, n):
    pairs = _digest(card.suit * k for card, k in itertools.product(hand, range(n)))
    return pairs + _digest(b - a for a, b in itertools.pairwise(itertools.chain(hand, [n])))


def getters_as_keys(hand, n):
    rank, _ = min([(card.rank, card.suit) for card in hand], key=itemgetter(1))
    return rank + max(hand, key=attrgetter("rank")) + 64 * min(hand, key=BY_SUIT)


def the_next_one_and_starred_names(hand, n):
    low, *middle, high = hand
    ace = next(filter(lambda card: card.rank == ACE, hand), n)
    return next(iter(hand)) + low + 3 * high + _digest(middle) + ace


def tables_of_unlike_rows(hand, n):
    return (len(hand) in SPLITS.get(n, ())) + 2 * ([n, 1] in RUNS)


def a_flag_or_none(hand, n):
    is_long = len(hand) > 6 if n else None
    return (is_long is True) + 2 * (is_long is False) + 4 * (is_long is None)


def adding_to_a_list_that_may_be_missing(hand, n):
    groups = {1: [1], 2: [2]}
    if (group := groups.get(n)) is not None:
        group += [len(hand)]
    return sum(groups[1])
