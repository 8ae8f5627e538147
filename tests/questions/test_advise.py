import itertools
import json
import random
import shlex

import pytest

import simkit
from simkit.cli import status_of
from simkit.errors import InputError, StrategyError
from simkit.games.blackjack import SPLIT
from simkit.games.blackjack.hands import VALUES
from simkit.loading.catalog import find_game, game_names
from simkit.replay.replay import Replay
from tests.games import plain_thirty_one as plain
from tests.support import assert_agrees

TWO = {"players": 2}
UPCARD = {"upcard": "5h"}


def values(result):
    return [(entry.label, entry["value"]) for entry in result.entries]


def test_a_knock_and_each_draw_are_valued_together_with_the_best_first():
    result = simkit.advise("31", "As 9s 4d", {"turn": 2, "upcard": "Ks"}, hands=2000, seed=1)
    assert [entry.label for entry in result.entries] == ["upcard", "stock", "knock"]
    assert result.best == ["upcard"]
    assert [(gap.b, gap.significant) for gap in result.differences] == [("stock", 1), ("knock", 1)]
    assert result.verdict.startswith("The best is upcard: it beats stock by")


def test_a_last_draw_against_a_known_hand_has_its_exact_value():
    mine, theirs, upcard = ["Ks", "Qs", "2d"], ["9h", "8h", "7h"], "3c"
    given = {"turn": 5, "knocker": 0, "seat": 1, "upcard": upcard, "shown": "0:" + " ".join(theirs)}
    result = simkit.advise("31", " ".join(mine), given, rules=TWO, hands=100_000, seed=1)

    def lead(card):
        best = max(plain.worth(three) for three in itertools.combinations([*mine, card], 3))
        return 1 if best in (24, 31) else 2 if best > 24 else -1

    stock = [card for card in plain.PACK if card not in [*mine, *theirs, upcard]]
    assert_agrees(result["stock"]["value"], sum(map(lead, stock)) / 45, resolves=0.02)
    assert result["upcard"]["value"].value == -1


def test_actions_that_cannot_be_told_apart_are_said_to_be():
    """To hit and to stand differ by under a hundredth of a bet, and to double loses half a bet."""
    result = simkit.advise("blackjack", "T 6", {"upcard": "T"}, hands=2000, seed=1)
    assert "cannot be told from it. The rest are worse." in result.verdict
    assert {result.best[0], result.differences[0].b} == {"hit", "stand"}
    assert [gap.significant for gap in result.differences] == [False, True]


def test_actions_that_come_to_the_same_are_a_tie():
    """At the last discard, either deuce leaves 21 in spades."""
    result = simkit.advise("31", "As Ks 2d 2c", {"knocker": 0, "seat": 1}, rules=TWO, seed=1)
    assert result.verdict == "It is a tie between 2c and 2d. The rest are worse."
    assert [gap.significant for gap in result.differences] == [False, True, True]
    assert result.differences[0].high > 0


@pytest.mark.parametrize(("strategy", "hands"), [(None, None), ("search:samples=9", 25)])
def test_threads_change_no_figure(strategy, hands):
    options = {"strategy": strategy, "hands": hands, "rules": TWO, "seed": 1}
    one, three = (simkit.advise("31", "As 9s 4d", UPCARD, jobs=jobs, **options) for jobs in (1, 3))
    assert one.entries == three.entries and one.differences == three.differences


def test_few_deals_are_played_when_each_is_searched():
    result = simkit.advise("31", "As 9s 4d", UPCARD, strategy="search", rules=TWO, seed=1)
    assert 20 <= result.entries[0].hands <= 500


def test_a_failure_in_a_deal_is_reported(tmp_path):
    (tmp_path / "wrong.py").write_text("def discard(view):\n    return 0\n")
    with pytest.raises(StrategyError, match="failed in an imagined deal"):
        simkit.advise("31", "As 9s 4d", UPCARD, strategy=tmp_path / "wrong.py", seed=1)


def test_swapping_unseen_cards_never_changes_the_advice():
    decks = ["Ah Ks Kh 9s 2c 2d 3s 4c 5d", "5d Ks 2c 9s Kh 2d 3s 4c Ah"]
    a, b = (simkit.advise("31", deck=d, actions="stock,4c", rules=TWO, seed=1) for d in decks)
    assert (values(a), a.verdict, a.notes) == (values(b), b.verdict, b.notes)
    assert a.question.endswith("for seat 1 here?")


@pytest.mark.parametrize(
    ("deck", "actions", "said"),
    [
        ("Ts 9d 6h", "", "your hand: Ts 6h; dealer's upcard: 9d; to decide"),
        ("8s 9d 8h 7c 3d 2d", "split,hit", "your hand: 8s 3d 2d; dealer's upcard: 9d; other"),
        ("8s 9d 8h 7c Td 2d", "split,stand", "your hand: 8h 2d; dealer's upcard: 9d; other"),
    ],
)
def test_advice_says_which_cards_are_the_hand_and_the_upcard(deck, actions, said):
    result = simkit.advise("blackjack", deck=deck, actions=actions, hands=20, seed=1)
    assert result.notes[0].startswith(f"Position: {said}") and "7c" not in result.notes[0]


@pytest.mark.parametrize("rules", [{"players": 3}, {"surrender": "early"}, {"peek": False}])
def test_the_blackjack_hand_that_is_named_is_the_one_in_the_view(rules):
    chance, named = random.Random(1), 0
    for trial in range(4):
        table = Replay("blackjack", rules, 1, trial)
        while not table.game_over:
            table.deal()
            while table.deciding:
                view, hand = table.view(), table.game.places(table.state)[0].cards
                assert [VALUES[card] for card in hand] == list(view.cards[: view.card_count])
                named += view.splits > 0
                table.act(SPLIT if view.can_split else chance.choice(table.legal()[:2]))
    assert named > 10


def test_the_command_prints_json_and_how_to_repeat_it(capsys):
    words = ["advise", "31", "--hand", "As 9s 4d", "--given", "upcard=5h", "-n", "500", "--json"]
    assert status_of(words) == 0
    first = json.loads(capsys.readouterr().out)
    assert status_of([*shlex.split(first["repeat"])[1:], "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["entries"] == first["entries"]
    assert set(first["entries"][0]["metrics"]["value"]) == {"value", "stderr", "low", "high"}


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        ("31", {"hand": "As 9s 4d", "deck": "As"}, "or with --deck"),
        ("31", {"deck": "As 2c Ks 3c Qs", "rules": TWO}, "nothing to decide"),
        ("31", {"actions": "stand"}, "not legal"),
        ("31", {"hands": 0}, "at least 1"),
        ("31", {"given": ["upcard=Ks"]}, "dict"),
        ("blackjack", {"hand": "T 6 T", "given": {"upcard": "T"}}, "bust"),
    ],
)
def test_what_cannot_be_advised_is_refused_with_the_reason(game, options, reason):
    with pytest.raises(InputError, match=reason):
        simkit.advise(game, **{"seed": 1, **options})


@pytest.mark.validate
def test_blackjack_advice_matches_an_exact_count():
    """Standing on T,6 against a ten, from one pack, wins only if the dealer goes bust."""

    def bust(total, soft, shoe, chances=None):
        if total > 21 and soft:
            return bust(total - 10, False, shoe)
        if total >= 17:
            return total > 21
        chances, found = chances or shoe, 0
        for value, count in chances.items():
            if count:
                added = 1 if value == 11 and total > 10 else value
                rest = bust(total + added, soft or added == 11, shoe | {value: count - 1})
                found += rest * count / sum(chances.values())
        return found

    shoe = dict.fromkeys(range(2, 12), 4) | {10: 14, 6: 3}
    no_natural = shoe | {11: 0}
    result = simkit.advise("blackjack", "T 6", {"upcard": "T"}, rules={"decks": 1}, seed=1)
    assert_agrees(
        result["stand"]["value"], 2 * bust(10, False, shoe, no_natural) - 1, resolves=0.005
    )
    assert result.best == ["hit"]


@pytest.mark.validate
@pytest.mark.parametrize("name", game_names())
def test_every_game_that_can_be_searched_can_be_advised(name):
    if not find_game(name).imagine:
        with pytest.raises(InputError, match="cannot be searched"):
            simkit.advise(name, seed=1)
        return
    result = simkit.advise(name, hands=20, seed=1)
    found = [estimate.value for _, estimate in values(result)]
    assert found == sorted(found, reverse=True) and result.entries[0].label in result.verdict
