"""The default bridge player. Hands are written spades.hearts.diamonds.clubs."""

import pytest

import simkit
from simkit import cards
from tests.games.tables import club_plays, deck_of, suit
from tests.support import assert_beats

DUPLICATE = {"scoring": "duplicate"}


def deck(hands):
    """These hands by seat, with the other cards shared out evenly."""
    known = {seat: " ".join(map(suit, "shdc", hand.split("."))) for seat, hand in hands.items()}
    left = cards.members(cards.ALL_CARDS & ~cards.parse_set(" ".join(known.values())))
    others = [seat for seat in range(4) if seat not in known]
    known |= {seat: cards.names(left[n :: len(others)]) for n, seat in enumerate(others)}
    return deck_of(*(known[seat] for seat in range(4)))


@pytest.mark.parametrize(
    ("calls", "hand", "call"),
    [
        ("", "K84.Q73.J952.K64", "pass"),
        ("", "AKJ84.Q73.K52.64", "1S"),
        ("", "AKJ8.Q732.K5.642", "1C"),
        ("", "AKJ8.Q73.KQ2.J64", "1NT"),
        ("", "AKJ8.AQ3.KQ2.Q64", "2NT"),
        ("", "AKQJ84.AK3.AQ2.4", "2S"),
        ("", "4.KQJ9732.852.64", "3H"),
        ("1H p", "843.973.J952.Q64", "pass"),
        ("1H p", "K43.Q73.K952.864", "2H"),
        ("1H p", "K43.Q732.AQ52.86", "3H"),
        ("1H p", "KJ43.73.K952.864", "1S"),
        ("1S p", "43.Q73.K952.K864", "1NT"),
        ("1NT p", "K43.Q73.AQ52.864", "3NT"),
        ("1NT p", "K432.Q7.AQ52.864", "2C"),
        ("1NT p", "KQ3.AQ7.AQ52.J64", "6NT"),
        ("1NT p 2C p", "AKJ8.Q73.KQ2.J64", "2S"),
        ("1S p 2S p", "AKJ84.Q73.K52.64", "pass"),
        ("1S p 2S p", "AKJ84.AK3.KQ2.64", "4S"),
        ("1S p 3S p 4NT p", "K432.A73.Q952.J6", "5D"),
        ("1S p 3S p 4NT p 5C p", "AKQ84.AK3.KQ42.6", "5S"),
        ("1S p 3S p 4NT p 5D p", "AKQ84.AK3.KQ42.6", "6S"),
        ("1D", "AQJ84.K73.852.64", "1S"),
        ("1D", "AQ84.KJ73.5.K642", "double"),
        ("1D x p", "8432.973.952.864", "1S"),
        ("1S p 4S", "QJT9.AK3.A52.A64", "double"),
    ],
)
def test_calls_from_the_textbook(calls, hand, call):
    assert club_plays("bridge", deck({(3 + len(calls.split())) % 4: hand}), calls) == call


@pytest.mark.parametrize(
    ("contract", "hand", "lead"),
    [
        ("3NT", "K9742.Q73.852.64", "4s"),
        ("3NT", "KQJ94.873.852.64", "Ks"),
        ("4H", "9742.873.Q8752.6", "6c"),
        ("4H", "AK42.873.Q87.J64", "As"),
    ],
)
def test_opening_leads(contract, hand, lead):
    assert club_plays("bridge", deck({0: hand}), f"{contract} p p p") == lead


def test_the_declarer_draws_trumps_and_takes_a_finesse():
    hands = deck({3: "AKQJ4.A32.432.32", 1: "T98.654.AQ5.7654", 0: "72.KQJT.KJ8.KJ98"})
    hand = simkit.trace("bridge", deck=hands, actions="2S p p p Kh 4h 7h Ah", seed=1)
    tricks = [event for event in hand.events if event["event"] == "trick"]
    assert all(card.endswith("s") for card in tricks[1]["cards"])
    assert any(trick["cards"][2] == "Qd" and trick["winner"] == 1 for trick in tricks)


def test_it_reaches_sensible_games_and_slams():
    """Textbooks put game at 25 or 26 points and a small slam at 33, less with a good fit."""
    entry = simkit.run("bridge", rules=DUPLICATE, hands=20_000, seed=1).entries[0]
    assert entry.metrics["game_made"].low > 0.55 and entry.metrics["slam_made"].low > 0.5
    assert entry.metrics["slam_rate"].low > 0.01

    def part_scores(points):
        cells = entry.breakdowns["bid_made_by_points"]
        return cells.cell(points, "part score").count / sum(
            cells.cell(points, kind).count for kind in ("part score", "3NT", "4 major")
        )

    assert part_scores(21) > 0.75 and part_scores(27) < 0.1


@pytest.mark.parametrize("points", [0, 60])
def test_it_calls_legally_whatever_points_it_wants(points):
    spec = f"club:game_points={points},slam_points={points}"
    assert simkit.run("bridge", spec, against=["club"], hands=3000, seed=1)["score"].high < 0


def test_club_beats_random():
    assert_beats("bridge", "club", "random", games=50)


@pytest.mark.validate
@pytest.mark.parametrize("rules", [{}, DUPLICATE])
def test_club_beats_simple_which_beats_random(rules):
    assert_beats("bridge", "club", "simple", games=1000, rules=rules)
    assert_beats("bridge", "simple", "random", games=1000, rules=rules)
