import math

import pytest

import simkit
from simkit.cards import names
from simkit.games.shared.heaps import contents
from simkit.games.shared.piles import cards_in
from tests.games import tables
from tests.games.strength import assert_ladder
from tests.games.tables import events, table
from tests.support import assert_beats, assert_share

ODD_CARDS = "2c 3c 4c 5c", "2d 3d 4d 5d"
KINGS = "Kc Kd Kh Ks"
STEADY = {"players": 3, "spread": 1}
"""With these, the random lags are too small to decide anything."""


def deck_of(*hands, then=""):
    """The hands are by seat. The last deals, starting on her right."""
    *others, dealer = hands
    return tables.deck_of(*reversed(others), dealer, then=then)


def watching(*shares):
    return ",".join(f"watch={share}" for share in shares)


def test_the_cards_are_dealt_to_the_right():
    game = table("spoons", "Ac 2c 3c 4c Ad 2d 3d 4d Ah 2h 3h 4h As 2s 3s 5s", players=4)
    hands = [names(sorted(contents(player.hand))) for player in game.state.table[:4]]
    assert hands == ["3c 3d 3h 3s", "2c 2d 2h 2s", "Ac Ad Ah As", "4c 4d 4h 5s"]


def test_cards_travel_right_from_the_dealer_to_the_trash():
    deck = deck_of(*ODD_CARDS, "2h 3h 4h 5h", then="9s Ts Js Qs")
    game = table("spoons", deck, watching(0, 0, 0), **STEADY)
    while not game.state.trash_size:
        game.act(game.view().card)
    nines = [event for event in events(game, "pass") if event["card"] == "9s"]
    assert [event["seat"] for event in nines] == [2, 1, 0]
    assert names(contents(game.state.trash)) == "9s"


def test_cards_pile_up_beside_a_watcher():
    game = table("spoons", actions=watching(0, 90, 0), **STEADY)
    while game.state.seat != 1:
        game.act(game.view().card)
    # Her first card came after 0.5 s, and she took 5 s over it, while the dealer passed on.
    assert game.state.now == pytest.approx(5500, abs=30)
    assert len(cards_in(game.state.table[1].pile)) == 9


def test_the_trash_becomes_the_stock():
    game = table("spoons", actions=watching(0, 0, 0), **STEADY)
    while game.state.table[2].picked_up <= 40:
        game.act(game.view().card)
    assert len(events(game, "reshuffle")) == 1 and game.state.stock_size > 30


def test_four_of_a_kind_starts_the_grab_and_the_least_watchful_misses():
    deck = deck_of(*ODD_CARDS, "Kc Kd Kh 9s", then="Ks")
    game = table("spoons", deck, watching(40, 60, 0) + ",9s", stealth=False, **STEADY)
    assert (game.scores, list(game.state.lives[:3])) == ([-1, 0, 0], [0, 1, 1])


def test_with_two_packs_a_set_may_hold_a_card_twice():
    game = table("spoons", deck_of(*ODD_CARDS, "Kc Kc Kd Kd"), watching(0, 0, 0), decks=2, **STEADY)
    assert (game.decision.name, game.state.seat) == ("sneak", 2)


def test_nobody_notices_a_sneak_who_does_not_watch():
    game = table("spoons", deck_of(*ODD_CARDS, KINGS), watching(0, 0, 0) + ",sneak", **STEADY)
    for _ in range(50):
        assert game.state.seat != 2
        game.act(game.view().card)
    assert game.deciding


def test_a_second_set_ends_the_sneak():
    deck = deck_of("2c 3c 4c 5c", "Qc Qd Qh 9s", KINGS, then="Qs")
    game = table("spoons", deck, watching(0, 0, 0) + ",sneak,9s", **STEADY)
    assert game.scores == [-1, 0, 0]


def test_the_deal_moves_right_past_whoever_is_out_and_the_last_two_race_for_a_set():
    game = table("spoons", deck_of(*ODD_CARDS, KINGS), watching(60, 0, 0) + ",no", **STEADY)
    game.deal("Qc 2c Qd 3c Qh 4c Qs 5c")
    assert (game.state.dealer, game.scores, game.state.winners) == (0, [-1, 0, 0], 0b100)


def test_with_lives_a_miss_is_not_the_end():
    game = table(
        "spoons", deck_of(*ODD_CARDS, KINGS), watching(60, 0, 0) + ",no", lives=2, **STEADY
    )
    game.deal()
    assert (list(game.state.lives[:3]), game.state.still_in, game.state.dealer) == ([2, 1, 2], 7, 1)


def test_a_round_that_goes_nowhere_ends_the_game():
    game = table("spoons", actions=watching(0, 0, 0), max_turns=5, **STEADY)
    while game.deciding:
        game.act(game.view().card)
    assert (game.state.unfinished, game.state.winners) == (True, 0b111)


@pytest.mark.parametrize(
    ("grab", "rules", "misses"),
    [
        ("no", {}, math.exp(-300 * 0.4 / 80) / 2),  # she turns 120 ms sooner
        ("sneak", {"reaction": 0, "spread": 1, "pass_time": 10_000}, 20 / (20 + 60)),
    ],
)
def test_the_keener_watcher_misses_as_often_as_the_model_says(grab, rules, misses):
    deck, actions = deck_of(*ODD_CARDS, KINGS), f"{watching(60, 20, 0)},{grab}"
    games = [table("spoons", deck, actions, seed, players=3, **rules) for seed in range(400)]
    assert_share(-sum(game.scores[0] for game in games), len(games), misses, resolves=0.09)


def test_watching_costs_sets_and_saves_spoons():
    rules = {"lives": 3}
    options = {
        "against": ["watchful:watch=40"],
        "rules": rules,
        "games": 1000,
        "seed": 1,
        "jobs": 1,
    }
    cards, spoons = simkit.compare(
        "spoons", ["watchful:watch=0", "watchful:watch=90"], **options
    ).entries
    for metric in ("first_set_rate", "miss_rate"):
        assert spoons.metrics[metric].high < cards.metrics[metric].low


@pytest.mark.parametrize("players", [3, 4, 8])
def test_skill_tells(players):
    assert_ladder("spoons", "watchful", 600, players=players, max_turns=600)


def test_it_does_not_pay_to_give_up_a_rank_early():
    assert_beats("spoons", "watchful", "watchful:patience=10", games=1200, jobs=1)
