"""The evaluator, against the counts that combinatorics gives and against PokerKit."""

import random
from math import comb

import pytest
from pokerkit import StandardHighHand

from simkit.cards import ALL_CARDS, PACK, members, names, only, parse_set, set_of
from simkit.chance import Rng
from simkit.games.shared.poker.hands import category_of, hand_name, hand_value
from simkit.games.shared.poker.sampling import from_a_few, random_cards
from simkit.jit import Ints, Record, array, compiled

SLOTS = 1 << 15


class Census(Record):
    categories: Ints = array(9)
    values: Ints = array(SLOTS, "each value that came up, in a hash table")


def take_census(census: Census, cards: int, below: int, more: int) -> int:
    for place in range(below):
        hand = cards | only(PACK[place])
        if more > 1:
            take_census(census, hand, place, more - 1)
        else:
            value = hand_value(hand)
            census.categories[category_of(value)] += 1
            slot = value % (SLOTS - 19)
            while census.values[slot] != 0 and census.values[slot] != value:
                slot = (slot + 1) % SLOTS
            census.values[slot] = value
    return 0


def census_of(size):
    census = Census()
    compiled(take_census, Census, int, int, int)(census, 0, 52, size)
    return census.categories.tolist(), int((census.values != 0).sum())


def value(text):
    return hand_value(parse_set(text))


def test_every_five_card_hand():
    unpaired = comb(13, 5) - 10
    categories = [
        unpaired * (4**5 - 4),
        13 * 6 * comb(12, 3) * 4**3,
        comb(13, 2) * 6 * 6 * 44,
        13 * 4 * comb(12, 2) * 4**2,
        10 * (4**5 - 4),
        unpaired * 4,
        13 * 4 * 12 * 6,
        13 * 48,
        10 * 4,
    ]
    assert sum(categories) == 2_598_960
    assert census_of(5) == (categories, 7_462)


@pytest.mark.validate
def test_every_seven_card_hand():
    categories = [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020]
    categories += [4_047_644, 3_473_184, 224_848, 41_584]
    assert sum(categories) == comb(52, 7)
    assert census_of(7) == (categories, 4_824)


def test_hands_are_in_the_order_that_pokerkit_puts_them():
    rng = random.Random(1)
    # Few ranks or few suits make the rare categories common.
    packs = [members(ALL_CARDS), members(ALL_CARDS)[:26]]
    packs += [[card for card in packs[0] if card & 15 in (14, 2, 3, 4, 5, 6)]]
    hands = [set_of(rng.sample(pack, rng.choice([5, 6, 7]))) for pack in packs * 150]
    hands.sort(key=hand_value)
    theirs = [StandardHighHand.from_game(names(hand).replace(" ", "")) for hand in hands]
    assert len({category_of(hand_value(hand)) for hand in hands}) == 9
    for n in range(1, len(hands)):
        equal = hand_value(hands[n - 1]) == hand_value(hands[n])
        assert theirs[n - 1] == theirs[n] if equal else theirs[n - 1] < theirs[n]


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("2c 3d 4h 5s 6c", "Ac 2d 3h 4s 5c"),
        ("Ac 2d 3h 4s 5c", "Ac Ad Ah Ks Qc"),
        ("2c 2d 5h 4s 3c", "Qc Kd Ah 2s 3c"),
        ("Ac Ad 9h 9s 4c 4d 5h", "Ac Ad 9h 9s 4c 4d 3h"),
        ("2c 2d", "Ac Kc Qc Jc"),
    ],
)
def test_the_better_hand_has_the_larger_value(better, worse):
    assert value(better) > value(worse)


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("Ac 2d 3h 4s 5c Kd Kh", "a straight, 5-4-3-2-A"),
        ("9c 9d 9h 4s 4c 4d Ah", "a full house, 9-9-9-4-4"),
        ("Ac Ad 9h 9s 4c 4d 3h", "two pair, A-A-9-9-4"),
        ("7c 7d 7h 7s Kc Kd Kh", "four of a kind, 7-7-7-7-K"),
        ("5h 6h 7h 8h Ah 9c 2h", "a flush, A-8-7-6-5"),
        ("5h 6h 7h 8h 9h Tc Ah", "a straight flush, 9-8-7-6-5"),
    ],
)
def test_a_hand_is_named_by_the_five_cards_that_play(cards, name):
    assert hand_name(value(cards)) == name


@pytest.mark.parametrize("choose", [random_cards, from_a_few])
def test_random_cards_are_all_as_likely(choose):
    rng, cards, draws = Rng(), parse_set("2c 3c 9d Ah As"), 2000
    drawn = [choose(rng, cards, 2) for _ in range(draws)]
    assert len(set(drawn)) == 10
    assert all(
        abs(drawn.count(pair) - draws / 10) < 4 * (draws * 0.09) ** 0.5 for pair in set(drawn)
    )
    assert choose(rng, parse_set("2c 3c"), 5) == parse_set("2c 3c")
