import itertools
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from simkit import cards
from simkit.chance import Pack, Rng, derive, draw, draw_run, shuffle, shuffle_to
from simkit.errors import InputError
from simkit.jit import Ints, Record, array, compiled, constant, field

GOLDEN = 0x9E3779B97F4A7C15
"""SplitMix64's step."""

some_cards = st.lists(st.sampled_from(cards.PACK.tolist()), unique=True, min_size=1)


@pytest.mark.parametrize("text", ["As Td", "as,10D", "A♠ 10♦", "♠A ♦T", " AS;td ", "AsTd", "A♠️ T♢"])
def test_cards_are_read_as_people_write_them(text):
    assert cards.names(cards.parse_cards(text)) == "As Td"


@pytest.mark.parametrize("text", ["A", "1s", "11d", "Ax", "As 7"])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(InputError, match="is not a card"):
        cards.parse_cards(text)


@given(st.text("0123456789TJQKAtjkcdhs♠♦ ,x", max_size=12) | st.text(max_size=8))
def test_any_text_gives_cards_that_read_back_or_a_refusal(text):
    try:
        found = cards.parse_cards(text)
    except InputError:
        return
    assert cards.parse_cards(cards.names(found)) == found


@given(some_cards)
def test_sets_agree_with_lists(held):
    bits, ordered = cards.set_of(held), sorted(held)
    assert cards.parse_set(cards.names(bits)) == bits
    assert [cards.nth(bits, n) for n in range(cards.count(bits))] == ordered
    assert (cards.first(bits), cards.last(bits)) == (ordered[0], ordered[-1])
    suits = {cards.suit_of(card) for card in held if not cards.has(cards.JOKERS, card)}
    assert cards.members(cards.suits_held(bits)) == sorted(suits)
    assert cards.rank_of(cards.highest(bits)) == max(map(cards.rank_of, held))
    assert cards.rank_of(cards.lowest(bits)) == min(map(cards.rank_of, held))
    assert cards.members(cards.in_suit(bits, cards.HEARTS)) == [
        c for c in ordered if cards.name(c)[1] == "h"
    ]


SIX = constant(range(6), "int8")


class Shuffles(Record):
    pack: Pack = field()
    orders: Ints = array(6**6)
    places: Ints = array((64, 52))


def shuffle_often(shuffles, times):
    pack = shuffles.pack
    for trial in range(times):
        pack.key, order = derive(7, trial), 0
        shuffle(pack, SIX)
        for _ in range(6):
            order = 6 * order + draw(pack)
        shuffles.orders[order] += 1
        shuffle(pack, cards.PACK)
        for place in range(52):
            shuffles.places[draw(pack), place] += 1
    return 0


def test_every_order_is_equally_likely():
    shuffles = Shuffles()
    compiled(shuffle_often, Shuffles, int)(shuffles, 2_000_000)
    orders = [count for count in shuffles.orders.tolist() if count]
    assert len(orders) == 720
    assert stats.chisquare(orders).pvalue > 3e-5
    places = list(
        itertools.chain(*(shuffles.places[card].tolist() for card in cards.PACK.tolist()))
    )
    assert stats.chisquare(places, ddof=102).pvalue > 3e-5


def shuffle_deep(pack, depth):
    shuffle_to(pack, depth)


@pytest.mark.parametrize("size", [27, 28, 52, 67, 104, 311, 416])
@pytest.mark.parametrize("unfair_word", [None, 1, 6, 16, 17, 40])
def test_a_shuffle_in_blocks_is_the_shuffle_of_one_card_at_a_time(size, unfair_word):
    """The stream is set so that one word is 0, which a fair shuffle must pass over."""
    state = 12345 if unfair_word is None else (2**63 - unfair_word * GOLDEN) % 2**64 - 2**63
    by_card, in_python, in_machine_code = packs = Pack(), Pack(), Pack()
    for pack in packs:
        shuffle(pack, cards.pack_of(cards.ALL_CARDS, 8)[:size])
        pack.rng.state = state
    for depth in range(size):
        shuffle_to(by_card, depth + 1)
    shuffle_to(in_python, size)
    compiled(shuffle_deep, Pack, int)(in_machine_code, size)
    assert len({pack._memory.tobytes() for pack in packs}) == 1


def test_the_order_does_not_depend_on_how_far_it_is_shuffled_at_a_time():
    lazy, eager = Pack(), Pack()
    shuffle(lazy, cards.PACK)
    shuffle(eager, cards.PACK)
    shuffle_to(eager, 52)
    assert [draw(lazy) for _ in range(52)] == eager.cards[:52].tolist()


@pytest.mark.parametrize("before", [0, 5, 16])
@pytest.mark.parametrize("size", [0, 1, 11, 16, 27, 36])
def test_a_run_leaves_the_pack_and_its_stream_as_single_draws_do(before, size):
    by_card, by_run = packs = Pack(), Pack()
    for pack in packs:
        shuffle(pack, cards.PACK)
        for _ in range(before):
            draw(pack)
    drawn, top = [draw(by_card) for _ in range(size)], draw_run(by_run, size)
    assert by_run.cards[top : top + size].tolist() == drawn
    assert by_run._memory.tobytes() == by_card._memory.tobytes()


def test_a_range_that_does_not_divide_the_word_is_still_uniform():
    """Without rejection, multiples of 3 would come up 3 times in 8 here."""
    rng = Rng()
    thirds = Counter(rng.below(3 * 2**61) % 3 for _ in range(12_000))
    assert stats.chisquare(list(thirds.values())).pvalue > 3e-5


def test_a_record_with_a_long_array_can_be_printed():
    assert "orders=array([0, 0, 0, ..., 0, 0, 0]" in repr(Shuffles())


def test_the_stream_is_splitmix64():
    """The first word from the state 0 is 0xE220A8397B1DCDAF in the published generator."""
    assert Rng().random() == (0xE220A8397B1DCDAF >> 11) / 2**53


@given(st.integers(1, 2**63 - 1), st.integers(0, 62))
def test_compiled_code_finds_the_same_nth_card(bits, n):
    held = cards.members(bits)
    assert compiled(cards.nth, int, int)(bits, n % len(held)) == held[n % len(held)]
