"""`simkit holdem equity`, and the ranges that it reads."""

import itertools
import json
import shlex

import pokerkit
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import simkit
from simkit.cards import ALL_CARDS, members, names, parse_set
from simkit.cli import status_of
from simkit.errors import InputError
from simkit.games.holdem.ranges import EVERY_HAND, parse_range
from simkit.tools.holdem.equities import equity
from tests.support import assert_agrees

quick = settings(derandomize=True, max_examples=100, deadline=None, database=None)
RANKS = "23456789TJQKA"


def shares(*players, **options):
    result = equity(players, **{"seed": 1, "jobs": 1, **options})
    return [entry["equity"] for entry in result.entries]


def test_aces_against_kings_is_counted():
    aces, kings = shares("AA", "KK")
    assert (round(aces.value, 6), aces.stderr) == (0.819461, 0)
    assert aces.value + kings.value == pytest.approx(1)


def test_aces_against_any_hand_is_sampled():
    aces, _ = shares("As Ah", "random")
    assert aces.stderr > 0
    assert_agrees(aces, 0.852037, resolves=0.001)


@pytest.mark.validate
def test_aces_against_any_hand_counted_in_full():
    assert round(shares("As Ah", "random", exact=True)[0].value, 6) == 0.852037


def test_a_flush_draw_on_the_turn_has_its_outs():
    # Of the nine spades, the 2 and the 9 pair the board and so fill the queens up.
    draw, _ = shares("6s 5s", "Qc Qd", board="Qs Js 2d 9h")
    assert draw.value == pytest.approx(7 / 44)
    draw, _ = shares("6s 5s", "Qc Qd", board="Qs Js 2d 9h", dead="As Ks 3c")
    assert draw.value == pytest.approx(5 / 41)


def test_ties_share_the_pot():
    entry = equity(["Ac Qd", "Ad Qh", "Ah 2c"], "Js Ts Th 7c 5d").entries[0]
    assert [entry[name].value for name in ("equity", "win_rate", "tie_rate")] == [0.5, 0, 1]


def test_ranges_that_overlap_agree_with_a_plain_count_by_pokerkit():
    texts, board = ["AK", "AA,KQs", "KK,AQs"], "Qh Jh 2c 7d Th"
    ranges = [pokerkit.parse_range(text) for text in texts]
    common, won, deals = frozenset(pokerkit.Card.parse(board)), [0.0] * 3, 0
    made = {
        h: pokerkit.StandardHighHand.from_game(h, common)
        for r in ranges
        for h in r
        if not h & common
    }
    for deal in itertools.product(*ranges):
        if len(common.union(*deal)) == 11:
            winners = [n for n in range(3) if made[deal[n]] == max(made[hand] for hand in deal)]
            deals += 1
            for n in winners:
                won[n] += 1 / len(winners)
    counted, sampled = shares(*texts, board=board), shares(*texts, board=board, hands=200_000)
    for n in range(3):
        assert counted[n].value == pytest.approx(won[n] / deals)
        assert_agrees(sampled[n], won[n] / deals, resolves=0.005)


def test_sampling_agrees_with_counting_by_suit_symmetry():
    players, dead = ["AKs", "Qs Qh"], "2s 3s 4d"
    counted, sampled = shares(*players, dead=dead), shares(*players, dead=dead, hands=10**6)
    assert counted[0].stderr == 0
    assert_agrees(sampled[0], counted[0].value, resolves=0.0025)


def test_eight_random_hands_are_equal():
    for share in shares(*["random"] * 8, hands=200_000):
        assert_agrees(share, 1 / 8, resolves=0.004)


def test_a_seed_gives_the_same_figures_at_any_jobs():
    one, two = (shares("AK", "random", "22+", hands=2_500_000, jobs=jobs) for jobs in (1, 2))
    assert one == two


def test_the_command_saves_a_result_and_says_how_to_repeat_it(capsys, tmp_path):
    file = str(tmp_path / "equity.json")
    words = ["holdem", "equity", "As Ah", "random", "random", "--board", "2c 7d Js", "-n", "1000"]
    assert status_of([*words, "--json", "-o", file]) == 0
    first = json.loads(capsys.readouterr().out)
    labels = [entry.label for entry in simkit.load(file).entries]
    assert labels == ["As Ah", "random (player 2)", "random (player 3)"]
    assert status_of([*shlex.split(first["repeat"])[1:], "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["entries"] == first["entries"]


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (["AA"], {}, "2 to 8"),
        (["random"] * 9, {}, "2 to 8"),
        (["As Ah", "As Kd"], {}, "needs As"),
        (["As Ah", "KK"], {"board": "As 2c 3c"}, "needs As"),
        (["AA", "KK"], {"board": "As Ah Ad"}, "Every hand in 'AA'"),
        (["AA", "AA", "AA"], {}, "cannot all be dealt"),
        (["QQ+,AK"] * 8, {}, "need the same cards"),
        (["AA", "KK"], {"board": "2c 3c"}, "3, 4 or 5"),
        (["AA", "KK"], {"board": "2c 3c Jk"}, "has no Jk"),
        (["AA", "KK"], {"board": "2c 3c 4c", "dead": "2c"}, "both on the board and dead"),
        (["any", "any"], {"dead": names(members(ALL_CARDS)[:44])}, "too few are left"),
        (["random"] * 3, {"exact": True}, "too many showdowns"),
        (["AA", "KK"], {"exact": True, "hands": 5}, "only one of"),
        (["AA", 5], {}, "as text"),
    ],
)
def test_an_impossible_question_is_refused(players, options, reason):
    with pytest.raises(InputError, match=reason):
        equity(players, **options)


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("QQ+,AKs", 18 + 4),
        ("AK", 16),
        ("kqO", 12),
        ("ATs+", 16),
        ("A10s+", 16),
        ("55 – 22", 24),
        ("A2s-A5s", 16),
        ("T9s-65s", 20),
        ("AK AKs; AsKs", 16),
        ("A♠, K♦", 1),
        ("AsKs, QdQc", 2),
        ("Random", 1326),
    ],
)
def test_a_range_has_its_number_of_hands(text, hands):
    assert len(parse_range(text)) == hands


@pytest.mark.parametrize(
    "text",
    ["", "As", "As Ks Qs", "As As", "As Jk", "AAs", "AKx", "AK++", "22-AK", "AKs-A2o", "As QQ"],
)
def test_a_range_that_makes_no_sense_is_refused(text):
    with pytest.raises(InputError):
        parse_range(text)


@st.composite
def spans(draw):
    low, middle, high = sorted(draw(st.sets(st.integers(0, 12), min_size=3, max_size=3)))
    a, b, c, suiting = RANKS[high], RANKS[middle], RANKS[low], draw(st.sampled_from(["", "s", "o"]))
    kind = f"{a}{c}{suiting}"
    forms = [b * 2, f"{b}{b}+", f"{c}{c}-{a}{a}", kind, f"{kind}+"]
    forms += [f"{b}{c}{suiting}-{a}{RANKS[low + high - middle]}{suiting}"]
    return draw(st.sampled_from(forms))


@quick
@given(st.lists(spans(), min_size=1, max_size=4), st.sampled_from([",", " ", ", "]), st.booleans())
def test_ranges_are_read_as_pokerkit_reads_them(parts, between, lower):
    text = between.join(parts)
    theirs = {parse_set(" ".join(map(repr, hand))) for hand in pokerkit.parse_range(*parts)}
    assert parse_range(text.lower() if lower else text) == theirs


@quick
@given(st.sets(st.sampled_from(sorted(EVERY_HAND)), min_size=1, max_size=5))
def test_hands_written_out_are_read_back(hands):
    assert parse_range(", ".join(map(names, hands))) == hands


@quick
@given(st.text("AKQT92soch+-,10 ♠j", max_size=10) | st.text(max_size=6))
def test_any_text_is_a_range_or_a_clear_error(text):
    try:
        hands = parse_range(text)
    except InputError as error:
        assert text in str(error)
    else:
        assert hands and hands <= EVERY_HAND
