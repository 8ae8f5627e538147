"""A review must find planted mistakes at their true cost, and must not call luck a mistake."""

import itertools
import json
import math
import re
import shlex
from types import SimpleNamespace

import pytest

import simkit
from simkit.cards import DIAMONDS, HEARTS, NO_SUIT, SPADES, parse_set
from simkit.games.bridge import terms as bridge
from simkit.games.bridge.calls import bid_of
from simkit.games.euchre import terms as euchre
from simkit.games.five_card_draw import discarding
from simkit.games.five_card_draw import terms as draw
from simkit.games.holdem import terms as holdem
from simkit.games.shared.poker import terms as poker
from simkit.games.shared.tricks import terms as tricks
from simkit.loading import catalog
from simkit.questions.review.findings import Findings
from simkit.questions.review.sittings import Gain, stretch_of
from simkit.results.estimate import Estimate
from simkit.search.position import described
from tests.support import ROOT, numbers

PLANTED = """
from simkit.games.blackjack import STAND
from simkit.games.blackjack.exact import best_chart


def prepare(rules):
    return best_chart(rules).table()


def play(view, table):
    if view.pair == 8 and view.can_split and view.upcard >= 10:
        return STAND
    if view.total == 16 and not view.soft and not view.can_split and view.upcard >= 7:
        return STAND
    if view.total == 18 and view.soft and view.upcard >= 9:
        return STAND
    return table[int(view.soft), view.total, view.upcard, view.legal]
"""
FORGETFUL = """
import numpy as np

MEMORY = np.zeros(1, np.int64)


def knock(view, memory):
    memory[0] += 1
    return view.score >= 31 - memory[0] % 3
"""


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    path = tmp_path_factory.mktemp("review") / "planted.py"
    path.write_text(PLANTED, "utf-8")
    return str(path)


@pytest.fixture(scope="module")
def found(planted):
    """Standing on 8-8 costs 0.02 in 100 rounds, which takes this many to show."""
    return simkit.review("blackjack", planted, hands=8e6, seed=1)


def assert_same(one, other):
    assert abs(one.value - other.value) < 4 * math.hypot(one.stderr, other.stderr)
    assert one.value > 4 * math.hypot(one.stderr, other.stderr), "too small a run to fail"


@pytest.mark.xdist_group("review")
class TestPlantedMistakes:
    def test_each_is_named_with_the_better_play(self, found):
        sixteen, *others = [(habit.words, habit.better) for habit in found.habits]
        assert sixteen == ("Standing when your total is 16 and the dealer shows 7 or more", "Hit")
        (eighteen,) = [words for words, better in others if better == "Hit"]
        (eights,) = [words for words, better in others if better == "Split"]
        assert len(others) == 2
        assert "total is 18" in eighteen and "soft" in eighteen and "shows 9" in eighteen
        assert "pair of 8s" in eights

    def test_their_cost_is_what_a_comparison_with_the_mended_strategy_gives(self, found, planted):
        compared = simkit.compare("blackjack", ["basic", planted], hands=4e6, seed=2)
        assert_same(found["play"]["cost"], compared.differences[0])
        assert found["insure"]["cost"] == Estimate(0, None, None, None)

    def test_the_example_for_hitting_sixteen_is_no_pair_to_split(self, found, cli):
        story = cli(shlex.join(shlex.split(found.habits[0].trace)[1:])).out
        assert "stands on 16" in story and not re.search(r"\b8[cdhs]? 8[cdhs]?\b", story)

    def test_an_examples_command_shows_the_mistake(self, found, cli):
        for habit in found.habits:
            assert habit.example_action == "Stand"
            story = cli(shlex.join(shlex.split(habit.trace)[1:])).out
            assert f"stands on {'soft 18' if 'soft' in habit.words else '16'}" in story

    @pytest.mark.parametrize("kind", ["md", "csv", "svg", "pdf"])
    def test_a_saved_review_gives_every_output(self, found, folder, kind):
        found.save("review.json")
        again = simkit.load("review.json")
        assert again.habits == found.habits
        again.save(f"review.{kind}")
        content = (folder / f"review.{kind}").read_bytes()
        assert content.startswith(b"%PDF") if kind == "pdf" else b"pair of 8s" in content

    def test_the_terminal_has_80_columns_but_for_commands(self, found):
        lines = [line for line in repr(found).splitlines() if not line.startswith("To ")]
        assert max(map(len, lines)) <= 80

    @pytest.mark.parametrize("part", ["measures", "entries"])
    def test_a_damaged_review_is_refused(self, found, folder, part):
        saved = found.to_dict() | {part: type(found.to_dict()[part])()}
        (folder / "review.json").write_text(json.dumps(saved), "utf-8")
        with pytest.raises(simkit.InputError, match="damaged"):
            simkit.load("review.json")


@pytest.mark.xdist_group("review")
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_perfect_play_has_no_mistake_even_where_luck_makes_suspects(seed):
    result = simkit.review("blackjack", "perfect", hands=2e5, seed=seed)
    assert not result.habits
    assert result.verdict.startswith("No mistake was found.")


def test_a_review_that_an_earlier_simkit_saved_opens_whole():
    path = ROOT / "tests/saved/review-1.json"
    saved, result = json.loads(path.read_text("utf-8")), simkit.load(path)
    assert result.habits and result.to_dict()["habits"] == saved["habits"]
    assert result.habits[0].trace in repr(result)


def test_a_strategy_with_a_memory_is_reviewed_as_it_plays_on_any_number_of_threads(folder):
    (folder / "late.py").write_text(FORGETFUL, "utf-8")
    one, two = (simkit.review("thirty-one", "late.py", hands=1500, seed=1, jobs=n) for n in (1, 2))
    assert numbers(one) == numbers(two) and one.habits == two.habits
    first = one.habits[0]
    assert (first.decision, first.better) == ("knock", "Knock")
    assert (first.example_action, first.example_better) == ("Don't knock", "Knock")


@pytest.mark.xdist_group("review")
def test_a_step_keeps_its_hands_when_an_experiment_is_given_games(folder):
    step = 'game = "blackjack"\n[[step]]\ncommand = "review"\nhands = 2000\n'
    (folder / "mine.toml").write_text(step, "utf-8")
    assert "--hands 2000 " in simkit.experiment("mine.toml", games=5, seed=1).steps[0].repeat


@pytest.mark.xdist_group("review")
def test_a_failure_that_is_rare_is_still_blamed_by_its_line(folder):
    rare = "def play(view):\n    return 1 // (view.card_count - 7) * 0 + (view.total > 16)\n"
    (folder / "rare.py").write_text(rare, "utf-8")
    with pytest.raises(simkit.StrategyError, match="(?s)rare.py, line 2.*simkit trace"):
        simkit.review("blackjack", "rare.py", hands=1e6, seed=1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("war", "war cannot be reviewed, since it cannot be searched: "),
        ("hearts -s search", "search is too slow to review"),
        ("hearts --against search", "search is too slow to review"),
        ("hearts -s club -s simple", "review takes one strategy"),
        ("hearts -n 5", "31 hands or more"),
        ("blackjack -s slow.py", "runs as Python, which is too slow to review"),
    ],
)
@pytest.mark.filterwarnings("ignore::simkit.errors.SimkitWarning")
def test_what_cannot_be_reviewed_is_refused_with_the_reason(cli, folder, line, cause):
    slow = "import statistics\ndef play(view):\n    return statistics.mean([view.total]) > 16\n"
    (folder / "slow.py").write_text(slow, "utf-8")
    outcome = cli(f"review {line}")
    assert outcome.status and cause in " ".join(outcome.err.split())


def test_a_trace_names_both_seats_of_a_partnership(cli):
    assert "with simple in seats 1 and 3" in cli("trace euchre -s simple --rotation 2").out


@pytest.mark.validate
def test_the_better_play_of_an_example_gains_on_the_deal_that_its_trace_shows():
    game, strategy = "up-the-river", "high-cards:only=bid"
    habits = simkit.review(game, strategy, hands=4000, seed=1).habits
    assert len(bids := [habit for habit in habits if habit.decision == "bid"]) >= 3
    for habit in bids:
        where = dict(re.findall(r"--(seed|trial|rotation|number) (\d+)", habit.trace))
        seat, played = int(where["rotation"]) - 1, simkit.trace(game, strategy, **where)
        actions = [event for event in played.events if event["event"] == "action"]
        before = [
            e["action"] for e in itertools.takewhile(lambda e, s=seat: e["seat"] != s, actions)
        ]
        better = [*before, habit.example_better.removeprefix("Bid ")]
        mended = simkit.trace(game, strategy, actions=better, **where)
        assert mended.scores[seat] > played.scores[seat]


@pytest.mark.validate
@pytest.mark.parametrize("game", [g.name for g in catalog.all_games() if g.imagine])
def test_every_game_that_can_be_searched_is_reviewed_and_its_examples_replay(game):
    result = simkit.review(game, "random", hands=400, seed=1)
    assert result.entries and result.verdict
    for habit in result.habits:
        assert habit.cost.low > 0 and habit.example_action != habit.example_better


def view_at(name, hand, given, **rules):
    game = catalog.find_game(name)
    return described(game, game.rules.of(rules), hand, given).view


def test_euchres_terms_count_the_bowers_and_the_dealers_upcard():
    hand = "Jd Ah As Ad 9c"
    eldest, dealer = (view_at("euchre", hand, {"upcard": "Jh", "passes": n}) for n in (0, 3))
    terms = euchre.trumps_given, euchre.bowers_given, euchre.right_given, euchre.aces_left
    assert [term(eldest, HEARTS) for term in terms] == [2, 1, False, 2]
    assert [term(dealer, HEARTS) for term in terms] == [3, 2, True, 2]
    assert euchre.is_next(eldest, DIAMONDS) and not euchre.is_next(eldest, SPADES)
    assert euchre.is_eldest(eldest) and euchre.deals(dealer) and not euchre.turned_down(dealer)


def test_bridges_terms_read_an_auction():
    hand = "As Ks 4s 3s Qh 7h 2h Jd 8d 5d 9c 6c 2c"
    view = view_at("bridge", hand, {"calls": "1S,pass"})
    assert (bridge.points(view), bridge.support(view), bridge.level(view)) == (10, 4, 1)
    assert bridge.balanced(view) and bridge.is_ours(view) and not bridge.is_last(view)
    assert [bridge.raises_partner(view, bid_of(2, s)) for s in (SPADES, NO_SUIT)] == [True, False]
    view = view_at("bridge", hand, {"calls": "1S,pass,2S,pass"})
    assert bridge.partner_has_bid(view) and bridge.raises_partner(view, bid_of(4, SPADES))
    assert not bridge.has_bid(view_at("bridge", hand, {"calls": "pass,1S,pass,2S"}))


def test_the_terms_of_a_play_from_dummy_count_dummys_cards():
    hand, dummy = "As Ks Qs Js Ts 9s Ah Kh Qh Ad Kd Qd Jd", "2s 3s 2h 3h 4h 5h 2d 3d 4d 2c 3c 4c 5c"
    view = view_at("bridge", hand, {"contract": "4S", "dummy": dummy, "trick": "Kc"})
    three = parse_set("3c").bit_length() - 1
    assert bridge.from_dummy(view) and tricks.can_follow(view)
    assert (tricks.length(view, three), tricks.held_above(view, three)) == (4, 2)


def test_draws_terms_say_what_a_discard_keeps():
    view = view_at("five-card-draw", "5h 6h 7h 8c 8d", {"decision": "discard"})
    terms = draw.thrown, draw.hand_kept, draw.top_kept, draw.suited_kept, draw.keeps_a_row
    one, three = (discarding(view.hand, parse_set(cards)) for cards in ("8c", "5h 6h 7h"))
    assert [term(view, one) for term in terms] == [1, 1, 8, 3, True]
    assert [term(view, three) for term in terms] == [3, 2, 8, 1, False]


def test_holdems_terms_read_a_hand_as_a_player_does():
    given = {"board": "Kh 9h 8d", "actions": "call,check,bet,2"}
    view = view_at("holdem", "Th 9s", given, players=2)
    assert poker.CATEGORIES[holdem.made_hand(view)] == "a pair"
    assert poker.CATEGORIES[poker.own_hand(view)] == "a high card"
    assert (poker.top_card(view), holdem.low_card(view), holdem.overcards(view)) == (10, 9, 1)
    assert (holdem.flush_cards(view), holdem.four_in_a_row(view)) == (3, False)
    assert (poker.street(view), poker.price(view)) == (2, 33)


@pytest.mark.validate
def test_a_short_review_sees_the_long_hands_of_a_game_as_well_as_the_first():
    short, long = (simkit.review("up-the-river", hands=n, seed=1) for n in (124, 2000))
    assert short["play"]["choices"].value == pytest.approx(long["play"]["choices"].value, rel=0.2)


MEEK = """
from simkit.games.holdem import CALL, FOLD


def bet(view):
    return FOLD if FOLD in view.legal else CALL


def size(view):
    return view.low
"""
WARY = """
from simkit.games.holdem import CALL, FOLD, RAISE


def bet(view):
    other = 1 - view.seat
    if view.to_call and view.raises[view.street, other]:
        others = view.habits[other, FOLD] + view.habits[other, CALL]
        too_often = view.habits[other, RAISE] > 2 + 0.4 * others
        return RAISE if too_often and RAISE in view.legal else FOLD
    return FOLD if FOLD in view.legal else CALL


def size(view):
    return view.high
"""


@pytest.mark.validate
def test_a_steal_that_is_soon_noticed_is_a_gain_only_if_the_game_is_short(tmp_path):
    """Each folds its small blind, and a raise that is believed turns a loss of 1 into a win of 2."""
    (meek := tmp_path / "meek.py").write_text(MEEK, "utf-8")
    (wary := tmp_path / "wary.py").write_text(WARY, "utf-8")

    def costs_of_not_raising(length):
        rules = {"players": 2, "hands_per_game": length}
        found = simkit.review("holdem", meek, against=wary, rules=rules, hands=2000, seed=1)
        return [habit.cost for habit in found.habits if habit.better.startswith("Raise")]

    (cost,) = costs_of_not_raising(2)
    assert cost.value == pytest.approx(3 / 2, abs=4 * cost.stderr + 1e-9)
    assert not costs_of_not_raising(24) and not costs_of_not_raising(480)


@pytest.mark.parametrize(("together", "cost"), [(500, 0.5), (290, 0.29), (-30, 0.3)])
def test_remedies_that_work_against_each_other_leave_the_gain_of_the_best(together, cost):
    def gain(total):
        return Gain(1000, 1000, 1000, total, 1000, 0)

    suspects = [SimpleNamespace(topic=SimpleNamespace(decision=0))] * 2
    habits = {0: gain(300), 1: gain(200)}
    found = Findings(None, [], None, suspects, habits=habits, together={0b11: gain(together)})
    assert found.best_mending(0, 0.95).value == pytest.approx(cost)


def test_a_record_that_lasts_no_hands_is_refused():
    game = SimpleNamespace(name="mine", extras=SimpleNamespace(record_lasts=lambda rules: 0))
    with pytest.raises(simkit.InputError, match="record_lasts must give 1 hand or more"):
        stretch_of(SimpleNamespace(game=game, rules=None))
