"""Cards in brackets, and hands written suit by suit."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simkit import InputError
from simkit.cards import names, parse_cards

PACK = [rank + suit for suit in "shdc" for rank in "AKQJT98765432"]


def read(text):
    return names(parse_cards(text))


def layouts(hand):
    suits = ["".join(card[0] for card in hand if card[1] == suit) for suit in "shdc"]
    dashed = [ranks or "-" for ranks in suits]
    yield ".".join(suits)
    yield ".".join(dashed).lower().replace("t", "10")
    yield " ".join(dashed)
    yield "♠{} ♥{} ♦{} ♣{}".format(*suits)
    yield "♠{}♥{}♦{}♣{}".format(*dashed)
    yield "♠\ufe0f {}\n♡ {}\n♢ {}\n♣\ufe0f {}".format(*map(" ".join, dashed)).replace("-", "—")
    yield "S {}  H {}  D {}  C {}".format(*dashed).replace("-", "void")
    yield "S:{}, H:{}, D:{}, C:{}".format(*suits)
    yield "S{}H{}D{}C{}".format(*dashed)
    yield f"[{' '.join(hand)}]"
    yield str(hand)


@given(st.sets(st.sampled_from(PACK), min_size=13, max_size=13))
def test_a_hand_is_read_back_from_each_layout(held):
    hand = sorted(held, key=PACK.index)
    for text in layouts(hand):
        assert read(text) == " ".join(hand), text


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("[Kd 7c 2h] [As] (3c)", "Kd 7c 2h As 3c"),
        ("AK...2 Qd", "As Ks 2c Qd"),
        ("♥AK ♣2", "Ah Kh 2c"),
        ("♠A K♥", "As Kh"),
        ("♠AK♥", "As Kh"),
    ],
)
def test_a_few_cards(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("AKQ2.J53.T9", "three dots"),
        ("AKxx.Jxx.T9.xxxx", "Name the small cards"),
        ("♠AKxx ♥J53", "Name the small cards"),
        ("N:AKQ2.J53.T9.8764", "leave out the 'N:'"),
        ("A K Q 2", "not a card"),
        ("♠A ♥", "not a card"),
        ("SA H D2", "not a card"),
        ("hat", "not a card"),
        ("...", "not a card"),
    ],
)
def test_what_is_no_hand_is_refused(text, reason):
    with pytest.raises(InputError, match=reason):
        parse_cards(text)
