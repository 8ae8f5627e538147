"""How well Thirty-One's strategies play, and when a knock succeeds."""

import itertools
import random

import pytest

import simkit
from simkit import cards
from simkit.tools.thirty_one.knocking import knocks
from strategies.thirty_one._prospects import prospects, row_of
from tests.games import plain_thirty_one as plain
from tests.support import assert_beats


def test_prospects_are_the_average_over_every_draw():
    def expected(hand, draws):
        if not draws:
            worth = int(plain.worth(hand, 30.5))
            return worth + 20 * (worth == 31)
        fours = ([*hand, card] for card in plain.PACK if card not in hand)
        kept = (itertools.combinations(four, 3) for four in fours)
        return sum(max(expected(three, draws - 1) for three in threes) for threes in kept) / 49

    found, chance = prospects(30.5, 1, 20), random.Random(1)
    for pack in [plain.PACK, plain.PACK[-16:], plain.PACK[::4]] * 3:
        hand = chance.sample(pack, 3)
        row = found[row_of(cards.parse_set(" ".join(hand)))]
        assert row.tolist() == pytest.approx([expected(hand, 1), expected(hand, 2)])


@pytest.mark.parametrize("pays", ["all-but-best", "lowest"])
def test_adaptive_takes_the_ace_that_makes_21_of_10(cli, pays):
    dealt = "9s 2c 3c 4c Kh 2d 3d 4d Qc 2s 3s 4s Ah"
    _, out, _ = cli(f"trace thirty-one -r pays={pays} --deck '{dealt}' --seed 1")
    assert "The upcard is Ah\n  Seat 0 takes the upcard, Ah" in out


def test_adaptive_beats_a_table_of_knock_at():
    assert_beats("thirty-one", "adaptive", "knock-at", games=8000, jobs=1)


@pytest.mark.validate
@pytest.mark.parametrize("pays", ["all-but-best", "lowest"])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_adaptive_beats_every_threshold(players, pays):
    for at in [0, *range(12, 32)]:
        close = pays == "lowest" and players > 2 and 18 <= at <= 27
        (entry,) = simkit.run(
            "thirty-one",
            "adaptive",
            against=f"knock-at:at={at}",
            rules={"players": players, "pays": pays},
            games=48_000 if close else 6000,
            seed=1,
            jobs=1,
        ).entries
        won = entry["win_rate"]
        assert won.value - 1 / players > 4 * won.stderr, f"at={at}: {won}"


@pytest.mark.validate
def test_search_beats_adaptive():
    (entry,) = simkit.run("31", "search", rules={"players": 2}, games=1000, seed=1).entries
    assert entry["win_rate"].value - 0.5 > 4 * entry["win_rate"].stderr


@pytest.mark.validate
def test_the_knocking_table_agrees_with_the_knocks_of_a_run():
    eager, options = "knock-at:at=0", {"rules": {"players": 3}, "hands": 200_000, "seed": 1}
    (entry,) = simkit.run("31", eager, against=eager, **options).entries
    success = entry.breakdowns["knock_success_by_score"]
    likely = next(score for score in range(13, 31) if success.cell(score).value > 0.6)
    _, succeeding = knocks(strategy=eager, **options).tables
    assert [list(row) for row in succeeding.rows] == [[3, str(likely), "–", "–", "–", "–"]]


def test_a_knocking_table_with_no_figure_says_so():
    result = knocks(players=[2], hands=40, seed=1)
    assert result.tables[0].rows[0][1] == "–"
    assert result.verdict.startswith("Too few hands")


FIRST_SEAT_KNOCKS = """
from simkit.cards import has, only
from simkit.games.thirty_one import STOCK, UPCARD, next_player, score_of, spare_card

def knock(view, turn=1):
    leads = view.seat == next_player(view, view.dealer)
    return leads and view.players_left == view.players and view.turn == turn

def draw(view):
    gain = score_of(view.rules, view.hand | only(view.upcard)) - view.score
    return UPCARD if has(view.legal, UPCARD) and gain >= 3 else STOCK

def discard(view):
    return spare_card(view.rules, view.hand, view.legal)
"""


@pytest.mark.validate
@pytest.mark.parametrize(
    ("players", "scores"), [(2, [19, 21, 24, 26, 27]), (4, [22, 26, 28, 30, 30])]
)
def test_a_knock_succeeds_60_percent_of_the_time_from_a_separate_programs_scores(
    tmp_path, players, scores
):
    """Those are for the dealer's left, against players who never knock."""
    (tmp_path / "first.py").write_text(FIRST_SEAT_KNOCKS)
    options = {"rules": {"players": players, "pennies": 100}, "hands": 2e6, "seed": 1}
    for turn, score in enumerate(scores, 1):
        spec = f"{tmp_path / 'first.py'}:turn={turn}"
        (entry,) = simkit.run("31", spec, against=spec, **options).entries
        success = entry.breakdowns["knock_success_by_score"]
        under, over = success.cell(score - 1), success.cell(score)
        assert max(under.stderr, over.stderr) < 0.01
        assert under.value - 4 * under.stderr < 0.6 < over.value + 4 * over.stderr
