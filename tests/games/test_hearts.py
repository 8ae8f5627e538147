import pytest

import simkit
from simkit import cards
from simkit.games.hearts import GAME
from simkit.replay.replay import Replay
from tests.games import open_spiel
from tests.games.tables import choices, dealt, finish, suit
from tests.support import assert_agrees, assert_beats

ONE_SUIT_EACH = tuple(map(suit, "cdhs"))
MIXED = (
    f"{suit('c', 'AKQJT987652')} 2h 2d",
    f"{suit('d', 'AKQJT9876543')} 3c",
    f"{suit('h', 'AKQJT9876543')} 4c",
    suit("s"),
)


def table(hands=MIXED, actions="", **rules):
    return dealt("hearts", *hands, actions=actions, **{"passing": "none", **rules})


@pytest.mark.parametrize(
    ("players", "left_out", "lead"),
    [
        (3, "2d", "2c"),
        (4, "", "2c"),
        (5, "2d 2c", "3c"),
        (6, "2d 2c 3d 3c", "4c"),
        (7, "2d 2c 3d", "3c"),
    ],
)
def test_the_pack_is_evened_out_and_the_lowest_club_leads(players, left_out, lead):
    game = Replay("hearts", {"players": players, "passing": "none"})
    game.deal()
    assert sum(game.state.hands.tolist()) == cards.ALL_CARDS & ~cards.parse_set(left_out)
    assert choices(game) == {lead}


@pytest.mark.parametrize(
    ("rules", "ways"),
    [
        ({}, [1, 3, 2, 0, 1]),
        ({"players": 5}, [1, 4, 0, 1, 4]),
        ({"players": 6}, [1, 5, 3, 0, 1]),
        ({"passing": "left"}, [1] * 5),
        ({"passing": "right"}, [3] * 5),
    ],
)
def test_where_the_pass_goes(rules, ways):
    for number, way in enumerate(ways):
        game = Replay("hearts", rules)
        game.state.hands_played = number
        game.deal()
        assert game.state.pass_to == way


def test_nobody_sees_a_pass_before_making_their_own():
    game = table(ONE_SUIT_EACH, "2c 3c 4c", passing="left")
    assert (game.view().hand, game.view().received) == (cards.parse_set(suit("d")), 0)
    game.follow("2d 3d 4d 2h 3h 4h 2s 3s 4s")
    assert (game.view().seat, cards.names(game.view().received)) == (1, "4c 3c 2c")


def test_an_imagined_deal_leaves_passed_cards_with_their_holder():
    view = table(ONE_SUIT_EACH, "2c 3c 4c 2d 3d 4d 2h 3h 4h 2s 3s 4s", passing="left").view()
    for seed in range(5):
        s = GAME.state()
        s._memory[: GAME.view._size], s.pack.rng.state = view._memory, seed
        GAME.imagine(s)
        assert not cards.parse_set("2d 3d 4d") & ~s.hands[2]


def test_no_points_on_the_first_trick_unless_there_is_nothing_else():
    assert "Qs" not in choices(table(actions="2c 3c 4c"))
    assert "Qs" in choices(table(actions="2c 3c 4c", first_trick_points=True))
    assert choices(table(ONE_SUIT_EACH, "2c 2d")) == set(suit("h").split())


def test_hearts_are_broken_by_a_discard():
    swapped = (MIXED[0].replace("2c", "3c"), MIXED[1].replace("3c", "2c"), *MIXED[2:])
    assert "2h" not in choices(table(swapped, "2c 4c 2s Ac"))
    assert "2h" in choices(table(swapped, "2c 4c 2s Ac", break_hearts=False))
    assert "2h" in choices(table(swapped, "2c 4c 2s Ac Kc 3d 3h 3s"))


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        ({}, [0, 26, 26, 26]),
        ({"moon": "subtract"}, [-26, 0, 0, 0]),
        ({"moon": "none"}, [26, 0, 0, 0]),
        ({"jack_of_diamonds": True}, [-10, 26, 26, 26]),
    ],
)
def test_the_moon(rules, scores):
    assert finish(table(ONE_SUIT_EACH, **rules)).scores == scores


def test_the_lowest_total_wins_when_anyone_reaches_the_target():
    assert not finish(table(ONE_SUIT_EACH, totals=[99, 73, 0, 0])).game_over
    game = finish(table(ONE_SUIT_EACH, totals=[30, 74, 4, 50]))
    assert game.game_over and game.state.winners == 0b0101 and not game.state.unfinished
    assert finish(table(ONE_SUIT_EACH, max_hands=1)).state.unfinished


def agrees_with_open_spiel(seed):
    """It draws the pass's direction by lot. By default its queen breaks hearts, and ours does not."""
    queen, jack, early, any_lead = (bool(seed >> bit & 1) for bit in range(4))
    options = {"no_pts_on_first_trick": not early, "must_break_hearts": not any_lead}
    theirs = open_spiel.random_hand(
        "hearts", seed, qs_breaks_hearts=queen, jd_bonus=jack, **options
    )
    rules = {"first_trick_points": early, "break_hearts": not any_lead}
    game = Replay("hearts", {"queen_breaks_hearts": queen, "jack_of_diamonds": jack, **rules})
    number = ["left", "right", "across", "no pass"].index(theirs.dealt[0])
    game.state.hands_played, game.state.dealer = number, 2 if number else 3
    game.deal(" ".join(theirs.dealt[1:]))
    open_spiel.assert_same_play(game, theirs.turns)
    # It returns 26 less the points.
    assert game.scores == [26 - value for value in theirs.returns]
    return sum(game.scores) > 26


def test_open_spiel_plays_alike():
    for seed in range(16):
        agrees_with_open_spiel(seed)


@pytest.mark.validate
def test_open_spiel_plays_many_hands_alike_with_moons_among_them():
    assert sum(map(agrees_with_open_spiel, range(1000))) > 0


def test_random_players_shoot_the_moon_in_about_one_hand_in_a_hundred():
    result = simkit.run("hearts", "random", against=["random"], hands=100_000, seed=1)
    assert_agrees(result["moon_rate"], 0.0106, resolves=0.0015)


def test_club_beats_random():
    assert_beats("hearts", "club", "random", games=200)


@pytest.mark.validate
@pytest.mark.parametrize("rules", [{}, {"players": 3}, {"players": 7}, {"jack_of_diamonds": True}])
def test_club_beats_simple_which_beats_random(rules):
    assert_beats("hearts", "club", "simple", rules=rules, games=3000)
    assert_beats("hearts", "simple", "random", rules=rules, games=3000)
