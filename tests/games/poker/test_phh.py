"""Hands saved as PHH, which PokerKit plays again to the same stacks, and dealt from such files."""

import contextlib
import random
import tomllib
import warnings

import pokerkit
import pytest

import simkit
from simkit import InputError, SimkitWarning
from simkit.replay.replay import Replay
from simkit.search.dealing import deal_as_typed
from tests.games.poker.test_pokerkit import GAMES, random_rules, their_table

pytestmark = pytest.mark.filterwarnings("ignore:A card being dealt", "ignore:Returning reserved")


def played_out(table, rng):
    while table.deciding:
        legal = table.legal()
        if table.decision.name == "bet":
            table.act(rng.choices(legal, [(2, 6, 3)[action] for action in legal])[0])
        else:
            table.act(rng.choice([legal[0], legal[0], legal[-1], rng.choice(legal)]))


def written(table):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        text = table.game.extras.writers["phh"](table.rules, table.events, table.scores)
    return text, " ".join(str(warning.message) for warning in caught)


def final_stacks(text, table):
    """For a game that the format has no code for, PokerKit is given the table."""
    history = pokerkit.HandHistory.loads(text)
    if history.variant not in history.game_types:
        state = their_table(table.game.name, table.rules, ())
        history.create_state = lambda: state
    *_, state = history
    assert not state.status
    return history, list(state.stacks)


@pytest.mark.parametrize("game", GAMES)
def test_pokerkit_replays_random_hands(game):
    compared = 0
    for seed in range(25):
        rng = random.Random(seed)
        rules = random_rules(game, rng) | ({"limit": "fixed"} if seed % 2 else {})
        table = Replay(game, rules, seed)
        table.deal()
        played_out(table, rng)
        text, warned = written(table)
        all_ins = sum(e["event"] == "raise" and "all in" in e["text"] for e in table.events)
        if "Unlike" in warned or all_ins > 3:  # PokerKit may close the betting: see test_pokerkit
            continue
        history, stacks = final_stacks(text, table)
        assert ("has no" in warned) == (
            history.variant not in history.game_types or "_limit" in text
        )
        net = [end - start for end, start in zip(stacks, history.starting_stacks, strict=True)]
        wins = [event for event in table.events if event["event"] == "win"]
        if len(wins) == 1 or len({win["chips"] for win in wins}) == 1:
            assert (net, stacks) == (table.scores, history.finishing_stacks)
        assert net == pytest.approx(table.scores, abs=len(wins) - 1), "odd chips go another way"
        compared += 1
    assert compared > 15


def test_players_count_from_the_dealers_left_and_empty_seats_are_left_out():
    table = Replay("holdem", {"players": 3, "freeze_out": True, "stack": 10, "stack_step": 10})
    table.deal("2c As 8d 7d Ah 3h Ks Qh 4s 9c Jd")
    table.follow("fold,raise,10,call")
    table.deal("Kc 2c Kd 7d As Qh 4s 9c Jd")
    table.follow("raise,6,call,check,check,check,check,check,check")
    history, stacks = final_stacks(written(table)[0], table)
    assert (history.players, history.starting_stacks) == (["Seat 2", "Seat 1"], [30, 30])
    assert stacks == history.finishing_stacks == [36, 24]


def test_the_command_and_the_function_save_the_same_hand(cli, folder):
    scores = cli("trace holdem --seed 3 --number 3 -o hand.phh --json").json["scores"]
    simkit.trace("holdem", seed=3, number=3).save("python.phh")
    text = (folder / "hand.phh").read_text()
    assert text == (folder / "python.phh").read_text()
    *_, state = pokerkit.HandHistory.loads(text)
    assert list(state.payoffs) == scores[2:] + scores[:2]


def test_a_game_that_the_format_lacks_is_saved_with_a_warning(folder):
    hand = simkit.trace("five-card-draw", rules={"players": 2}, actions="fold")
    with pytest.warns(SimkitWarning, match="no code for this game"):
        hand.save("hand.phh")
    assert tomllib.loads((folder / "hand.phh").read_text())["variant"] == "F5D"


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_hand_is_dealt_again(game, folder):
    for seed in range(8):
        rules = {"players": 2 + seed % 4}
        first, again = Replay(game, rules, seed), Replay(game, rules, seed + 100)
        first.deal()
        played_out(first, random.Random(seed))
        (folder / "hand.phh").write_text(written(first)[0])
        deal_as_typed(again, "hand.phh")
        played_out(again, random.Random(seed))
        if all(event["event"] != "reshuffle" for event in first.events):
            assert again.events[1:] == first.events


HIDDEN = """variant = 'NT'
starting_stacks = [10.50, 20, 30]
actions = [
  'd dh p1 ????', 'd dh p2 7h?? # half seen', 'd dh p3 ????', 'p3 f', '# a remark', 'p1 cc', 'p2 cc',
  'd db Jc3d10c', 'd db 4h', 'd db 9s', 'p1 sm AcAd', 'p2 sm 6h7h', 'p3 sm -',
]
"""


def cards_dealt(deck, seed=0):
    table = Replay("holdem", {"players": 3}, seed)
    deal_as_typed(table, deck)
    table.follow("fold,call" + ",check" * 7)
    told = [event for event in table.events if event["event"] in ("deal", "board")]
    return [set(event["cards"]) for event in told if "cards" in event]


def test_hidden_cards_are_those_shown_later_or_else_random(folder):
    (folder / "hand.phh").write_text(HIDDEN)
    first, second, third, *board = cards_dealt(folder / "hand.phh")
    assert (first, second) == ({"Ac", "Ad"}, {"6h", "7h"})
    assert board == [{"Jc", "3d", "Tc"}, {"4h"}, {"9s"}]
    assert third != cards_dealt("hand.phh", seed=1)[2]


def test_a_hand_is_picked_from_several(folder):
    (folder / "all.phhs").write_text(f"[1]\n{HIDDEN}\n[2]\n{HIDDEN.replace('AcAd', 'KcKd')}")
    with pytest.warns(SimkitWarning, match="first of 2 hands: all.phhs#2"):
        assert cards_dealt("all.phhs")[0] == {"Ac", "Ad"}
    assert cards_dealt("all.phhs#2")[0] == {"Kc", "Kd"}
    with pytest.raises(InputError, match="no hand '3'. It has 1 to 2"):
        cards_dealt("all.phhs#3")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("NT", "PO", "another game: its variant is PO"),
        (", 30]", "]", "Give -r players=2"),
        ("actions", "acts", "lacks a hand's"),
        ("'NT'", "NT", "not valid TOML.*line 1"),
        ("actions", "a." * 11 + "actions", "a key of more than 10 parts"),
        ("4h", "4x", "action 9: '4x' is not a card"),
        ("4h", "7h", "names 7h twice"),
        ("p3 ????", "p4 ????", "action 3: .* deals to no player"),
        ("p3 ????", "p3 ??", "too few cards to p3"),
    ],
)
def test_a_bad_history_is_refused_with_the_reason(folder, old, new, reason):
    (folder / "hand.phh").write_text(HIDDEN.replace(old, new))
    with pytest.raises(InputError, match=reason):
        cards_dealt("hand.phh")


def test_a_damaged_history_is_dealt_or_refused(folder):
    rng = random.Random(1)
    for _ in range(150):
        start, junk = rng.randrange(len(HIDDEN)), rng.choices("?p1dJk '[]=#²", k=rng.randrange(4))
        damaged = HIDDEN[:start] + "".join(junk) + HIDDEN[start + rng.randrange(4) :]
        (folder / "hand.phh").write_text(damaged, encoding="utf-8")
        with contextlib.suppress(InputError):
            assert len(set().union(*cards_dealt("hand.phh"))) == 11
