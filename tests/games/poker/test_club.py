"""The default is not beaten by a player with one idea, and avoids a beginner's blunders."""

import random
from pathlib import Path

import pytest

import simkit
from simkit.cards import ALL_CARDS, members, names
from simkit.chance import Rng
from simkit.games.shared.poker.table import CALL, FOLD, RAISE, SIZE
from strategies.holdem.club import bet, size
from tests.games.poker.table import play
from tests.games.tables import club_plays, deck_of

CRUDE = Path(__file__).with_name("crude.py")
SHOVERS = [f"opens={share},answer={RAISE},first=100" for share in (0.02, 0.05, 0.1, 0.3, 1)]
BULLIES = [
    f"answer={answer},first={first},later={later}"
    for answer in (FOLD, CALL, RAISE, -1)
    for first, later in [(0, 0.3), (0.75, 0.75), (1, 2)]
]
PAT_BLUFFER = """
from tests.games.poker.crude import bet, size

def discard(view, cards=0):
    return (1 << cards) - 1
"""


def assert_all_lose(game, specs, hands, **rules):
    result = simkit.compare(game, specs, against="club", rules=rules, hands=hands, seed=1, jobs=1)
    for spec, entry in zip(specs, result.entries, strict=True):
        assert entry["bb_per_100"].value < -4 * entry["bb_per_100"].stderr, spec


@pytest.mark.validate
@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize(("settings", "hands"), [(SHOVERS, 100_000), (BULLIES, 60_000)])
def test_no_crude_player_wins_at_holdem(settings, hands, players):
    assert_all_lose("holdem", [f"{CRUDE}:{each}" for each in settings], hands, players=players)


@pytest.mark.validate
@pytest.mark.parametrize("players", [2, 6])
def test_raising_and_feigning_a_made_hand_loses_at_draw(players, tmp_path):
    (path := tmp_path / "pat.py").write_text(PAT_BLUFFER)
    specs = [f"{path}:answer={answer},cards={n}" for answer in (CALL, RAISE) for n in (0, 1, 2)]
    assert_all_lose("five-card-draw", specs, 20_000, players=players)


@pytest.mark.parametrize("hand", ["Ah 9d", "Ks Qd", "Ac Jc", "7c 7d", "Ts 9s"])
@pytest.mark.parametrize("folds", [0, 2])
def test_a_fair_hand_does_not_call_a_raise_and_a_re_raise(hand, folds):
    others = ["2c 2d", "2h 2s", "3c 3d", "3h 3s", "4c 4d"]
    seat = (4 + folds) % 6
    deck = deck_of(*others[:seat], hand, *others[seat:])
    assert club_plays("holdem", deck, "raise,7,raise,24" + ",fold" * folds) == "fold"


@pytest.mark.parametrize(
    ("hand", "answer"), [("Kd 5d", "fold"), ("Ks 9s", "fold"), ("8c 8d", "call")]
)
@pytest.mark.parametrize(
    "betting",
    [
        "check,bet,9,raise,30,raise,194",
        "check,bet,9,call,check,bet,24,call,check,bet,161",
    ],
)
def test_a_weak_top_pair_does_not_call_off_its_stack_but_a_set_does(hand, answer, betting):
    deck = deck_of(hand, "4c 4d", then="Kh 8s 2c Jc 3h")
    assert club_plays("holdem", deck, f"raise,6,call,{betting}", players=2) == answer


def test_a_weak_top_pair_seldom_calls_all_in_after_three_bets_on_any_board():
    calls = 0
    for seed in range(30):
        chance = random.Random(seed)
        top = chance.choice("QKA")
        kicker, *low = chance.sample("23456789", 3)
        board = f"{top}h {low[0]}s {low[1]}c Jc Td"
        deck = deck_of(f"{top}d {kicker}d", "Js Jh", then=board)
        betting = "raise,6,call,check,bet,12,call,check,bet,36,call,check,bet,146"
        calls += club_plays("holdem", deck, betting, players=2) == "call"
    assert calls <= 3


@pytest.mark.parametrize(
    ("rules", "betting", "bluffs"),
    [
        ({}, "raise,6,call,check,bet,9", True),
        ({"stack": 40}, "raise,6,call,check,bet,9", False),
        ({"limit": "fixed"}, "raise,call,check,bet", False),
    ],
)
def test_it_raises_as_a_bluff_only_with_room_to_bet(rules, betting, bluffs):
    deck, answers = deck_of("4c 2d", "Js Jh", then="Kh 9s Qc"), set()
    for seed in range(40):
        view, rng = play("holdem", betting, deck, players=2, **rules).view(), Rng()
        rng.state = seed
        answers.add(bet(view, rng, 0))
    assert FOLD in answers and (RAISE in answers) == bluffs


def test_no_bet_leaves_a_crumb_behind():
    all_ins = 0
    for seed in range(150):
        chance = random.Random(seed)
        table = play("holdem", players=3, stack=chance.randint(30, 200), stack_step=seed % 40)
        s = table.state
        while table.deciding:
            if s.kind != SIZE:
                table.act(chance.choice([action for action in (CALL, RAISE) if action in s.legal]))
                continue
            total = size(table.view())
            all_ins += total == s.high
            assert (
                total == s.high
                or s.high - total > total / 3
                or all(s.bets[n] + s.stacks[n] <= total for n in range(3) if n != s.seat)
            )
            table.act(total)
    assert all_ins > 30


def test_any_hand_calls_its_last_chip_into_a_large_pot():
    deck = deck_of("7c 2d", "Ac Ad")
    assert club_plays("holdem", deck, "raise,40", players=2, stack=3, stack_step=37) == "call"


def test_a_short_stack_goes_all_in_or_folds():
    chosen = set()
    for seed in range(30):
        cards = names(random.Random(seed).sample(members(ALL_CARDS), 4))
        events = simkit.trace(
            "holdem", deck=cards, rules={"players": 2, "stack": 16}, seed=1
        ).events
        first = next(e for e in events if e["event"] in ("fold", "call", "raise"))
        chosen.add(first["text"])
    assert chosen == {"Seat 1 folds.", "Seat 1 raises to 16 and is all in."}
