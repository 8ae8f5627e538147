"""Positions that a player describes, and tables imagined from a view."""

import collections

import pytest

import simkit
from simkit import InputError
from simkit.cards import members
from simkit.games.blackjack import DOUBLE, GAME, HIT, SPLIT, STAND, SURRENDER
from simkit.games.blackjack.exact import action_values, best_chart
from simkit.games.blackjack.state import PLAY
from tests.games.blackjack.figures import rules_of, settings
from tests.support import assert_agrees


def set_up(hand, given, rules="", key=0):
    s = GAME.new_state(rules_of(rules))
    s.pack.key = key
    GAME.set_up(s, hand, settings(given))
    GAME.observe(s)
    return s


@pytest.mark.parametrize("hand", ["T 6", "10,6", "k6", "Qs 6♥", "6+J"])
def test_a_hand_needs_no_suits(hand):
    s = set_up(hand, "upcard=10", "surrender=late players=3")
    assert (s.total, s.soft, s.upcard, s.cards_left) == (16, False, 10, 309)
    assert members(s.legal) == [HIT, STAND, DOUBLE, SURRENDER]


@pytest.mark.parametrize(
    ("hand", "given", "legal"),
    [
        ("8 8", "upcard=6 splits=2", [HIT, STAND, DOUBLE, SPLIT]),
        ("8 8", "upcard=6 splits=3", [HIT, STAND, DOUBLE]),
        ("A 2 4", "upcard=6", [HIT, STAND]),
        ("A K", "upcard=A decision=insure", [0, 1]),
    ],
)
def test_what_is_offered(hand, given, legal):
    assert members(set_up(hand, given).legal) == legal


@pytest.mark.parametrize(
    ("hand", "given", "message"),
    [
        ("T 6", "", "--given upcard=T"),
        ("T 6", "upcrad=T", "Did you mean 'upcard'"),
        ("T", "upcard=T", "two or more cards"),
        ("T 1", "upcard=T", "'1' is not a blackjack card"),
        ("T joker", "upcard=T", "'joker' is not a blackjack card"),
        ("T 6 9", "upcard=T", "bust"),
        ("A K", "upcard=T", "21 stands"),
        ("2 2 2", "upcard=2 seen=2", "5 cards worth 2, but the shoe has 4"),
        ("A 5", "upcard=2 splits=1", "A split ace gets one card"),
        ("T 6", "upcard=T decision=insure", "only against an ace"),
    ],
)
def test_impossible_positions_are_refused(hand, given, message):
    with pytest.raises(InputError, match=message):
        set_up(hand, given, "decks=1")


@pytest.mark.parametrize(("rules", "naturals"), [("", False), ("surrender=early", True)])
def test_the_hole_card_makes_a_natural_only_if_the_dealer_has_yet_to_look(rules, naturals):
    tables = (set_up("T 6", "upcard=A seen=5,5,5,5", f"decks=1 {rules}", key) for key in range(120))
    holes = collections.Counter(s.hole for s in tables)
    assert set(holes) == {2, 3, 4, 6, 7, 8, 9, 11} | ({10} if naturals else set())


@pytest.mark.validate
@pytest.mark.parametrize(
    ("hand", "upcard", "rules"),
    [
        ([10, 6], 10, "surrender=late"),
        ([8, 8], 11, "decks=1 hit_soft_17=true"),
        ([11, 11], 6, "decks=1 resplit_aces=true hit_split_aces=true"),
        ([11, 4, 3], 9, "decks=2"),
        ([6, 5], 11, "peek=false surrender=late"),
        ([7, 7], 11, "decks=1 surrender=early"),
    ],
)
def test_advice_matches_exact_values(hand, upcard, rules):
    exact = action_values(hand, upcard, best_chart(rules_of(rules)), rules_of(rules))
    held, given = " ".join(map(str, hand)), {"upcard": upcard}
    advice = simkit.advise("blackjack", held, given, rules=settings(rules), hands=5e5, seed=1)
    values = {entry.label: entry.metrics["value"] for entry in advice.entries}
    assert values.keys() == {PLAY.actions[action] for action in exact}
    for action, value in exact.items():
        if values[PLAY.actions[action]].stderr:
            assert_agrees(values[PLAY.actions[action]], value, resolves=0.02)
        else:
            assert values[PLAY.actions[action]].value == pytest.approx(value)


@pytest.mark.validate
def test_advice_follows_the_cards_seen():
    given = {"upcard": "A", "decision": "insure", "seen": "2 2 2 2 3 3 3 3 4 4 4 4"}
    advice = simkit.advise("blackjack", "A K", given, rules={"decks": 1}, hands=2e5, seed=1)
    values = {entry.label: entry.metrics["value"] for entry in advice.entries}
    assert values["insure"].value == pytest.approx(1)
    assert_agrees(values["no"], 1.5 * (1 - 15 / 37), resolves=0.01)
