"""What the poker strategies do, and whom the default beats."""

import pytest

import simkit
from simkit.errors import InputError
from tests.games.tables import deck_of
from tests.support import assert_agrees, assert_beats

GAMES = ["holdem", "five-card-draw", "five-card-stud", "seven-card-stud"]


def run(game, strategy, **options):
    return simkit.run(game, strategy, **{"against": [strategy], "seed": 1, "jobs": 1, **options})


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("other", ["call", "random", "raiser"])
def test_the_default_wins_chips_from(other, game):
    won = run(game, "club", against=[other], hands=16_000)["bb_per_100"]
    assert won.value > 4 * won.stderr


@pytest.mark.validate
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("limit", ["fixed", "pot", "none"])
def test_the_default_beats_the_others_at_every_limit_and_size(limit, game):
    for other in ["call", "random", "raiser"]:
        for players in [2, 8]:
            rules = {"limit": limit, "players": players}
            assert_beats(game, "club", other, rules=rules, hands=30_000, jobs=1)


@pytest.mark.validate
@pytest.mark.parametrize("game", GAMES)
def test_search_beats_a_caller(game):
    rules = {"players": 2, "limit": "fixed"}
    assert_beats(game, "search:samples=30,playout=call", "call", rules=rules, hands=3000, jobs=1)


@pytest.mark.validate
@pytest.mark.parametrize(
    ("game", "hands"), [("holdem", 5000), ("five-card-draw", 2000), ("five-card-stud", 4000)]
)
def test_search_beats_the_default(game, hands):
    won = run(game, "search", against=["club"], hands=hands)["bb_per_100"]
    assert won.value > 4 * won.stderr


def test_holdem_parameters_do_what_they_say():
    def rate(metric, settings):
        return run("holdem", f"club:{settings}", hands=3000)[metric].value

    assert rate("played_rate", "tightness=1") == 0
    for tightness in (0.6, 0.9):
        played = run("holdem", f"club:tightness={tightness}", hands=6000).entries[0].breakdowns
        first_to_speak = played["played_rate_by_position"].cells[2]
        assert_agrees(first_to_speak, 1 - tightness, resolves=0.03)
    assert rate("raised_rate", "aggression=0.2") < rate("raised_rate", "aggression=0.9") / 2
    assert rate("showdown_rate", "bluff=1") < rate("showdown_rate", "bluff=0")
    assert rate("sd", "pot_share=0.3") < rate("sd", "pot_share=2")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("setting", ["tightness=85", "bluff=-1", "samples=0"])
def test_a_parameter_out_of_range_is_refused(setting, game):
    with pytest.raises(InputError, match="must be from"):
        run(game, f"club:{setting}", hands=1)


def test_holdem_callers_win_with_aces_as_often_as_aces_win():
    result = run("holdem", "call", rules={"players": 2}, hands=500_000)
    aces = result.entries[0].breakdowns["bb_by_start"].cell("A", "A")
    assert_agrees(aces, 2 * 0.852037 - 1, resolves=0.05)
    assert result["showdown_rate"].value == 1


@pytest.mark.parametrize(
    ("hand", "thrown"),
    [
        ("9c 9d Ah 7s 2c", "Ah 7s 2c"),
        ("9c 9d 9h As 2c", "As 2c"),
        ("9c 9d 4h 4s Ac", "Ac"),
        ("5c 6d 7h 8s 9c", "stand-pat"),
        ("5c 6d 7h 8s Kc", "Kc"),
        ("2c 6c 9c Kc 2d", "2d"),
        ("2c 6c 9c Kc Kd", "9c 6c 2c"),
        ("2c 6d 9h Js Ac", "Js 9h 6d 2c"),
    ],
)
def test_five_card_draw_draws_by_the_book(hand, thrown):
    deck = deck_of(hand, "3h 3s Qh Qs Th")
    hand = simkit.trace(
        "five-card-draw", deck=deck, actions="call,check", rules={"players": 2}, seed=1
    )
    assert next(e["action"] for e in hand.events if e.get("decision") == "discard") == thrown


def test_holdem_calls_with_a_draw_only_when_the_price_is_right():
    def answer(bet):
        deck = deck_of("Kc Kd", "6s 5s") + " Qs Js 2d"
        actions, rules = f"call,check,bet,{bet}", {"players": 2}
        options = {"strategy": "club:samples=400", "rules": rules, "seed": 1}
        events = simkit.trace("holdem", deck=deck, actions=actions, **options).events
        return next(e["action"] for e in events if e["event"] == "action" and not e["forced"])

    assert (answer(2), answer(198)) == ("call", "fold")
