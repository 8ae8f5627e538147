import random

import pytest

import simkit
from simkit import cards
from simkit.games.solitaire import GAME
from simkit.loading import catalog
from simkit.replay.replay import Replay
from tests.games.solitaire.plain import Plain
from tests.games.solitaire.tables import PACK, dealt, deck_with, random_rules, shuffled


def run_in(game, column):
    view = game.view()
    return cards.names(view.runs[column - 1, : view.run_sizes[column - 1]].tolist())


def waste_of(game):
    return cards.name(game.view().waste)


def turns(count):
    return ["turn"] * count


def test_the_deal_goes_row_by_row_and_leaves_24_in_the_stock():
    game = Replay("solitaire", {"force_aces": False})
    game.deal(" ".join(PACK))
    assert [run_in(game, n) for n in range(1, 8)] == [PACK[n] for n in (0, 7, 13, 18, 22, 25, 27)]
    assert game.view().face_down.tolist() == [0, 1, 2, 3, 4, 5, 6]
    assert game.view().stock_size == 24
    game.act("turn")
    assert waste_of(game) == PACK[28]


def test_columns_are_built_down_in_alternating_colours():
    game = dealt("9c 8d 8s 7s 7h 5d Qd")
    assert set(game.legal_names()) == {"8d-1", "7s-2", "7h-3", "turn"}


def test_a_whole_run_moves_and_the_uncovered_card_turns_up():
    game = dealt("9c 2c/8d 3c/7s Qc Qd Qh Qs", actions="7s-2 8d-1")
    assert [run_in(game, n) for n in (1, 2, 3)] == ["9c 8d 7s", "2c", "3c"]
    assert game.view().face_down.tolist()[:3] == [0, 0, 1]


def test_the_lower_part_of_a_run_moves():
    game = dealt("8h 8d 3c/7s 3s/6h Qd Qh Qs", actions="7s-1 6h-1 7s-2")
    assert [run_in(game, n) for n in (1, 2)] == ["8h", "8d 7s 6h"]


def test_only_a_king_or_its_run_fills_a_gap():
    game = dealt("Qd 4c/Kc 8c 8d 8h 8s Qs", actions="Qd-2")
    assert set(game.legal_names()) == {"Kc-1", "turn"}
    game.act("Kc-1")
    assert [run_in(game, n) for n in (1, 2)] == ["Kc Qd", "4c"]


def test_foundations_go_up_by_suit_from_the_ace():
    game = dealt("As 9c/2s 2c 3s Qd Qh Qs", force_aces=False)
    assert set(game.legal_names()) == {"As-up", "turn"}
    game.act("As-up")
    assert set(game.legal_names()) == {"2s-up", "turn"}


def test_all_52_cards_up_wins():
    in_order = [rank + suit for rank in "A23456789TJQK" for suit in "cdhs"]
    piles = [in_order[n * (n + 1) // 2 :][: n + 1][::-1] for n in range(7)]
    deck = deck_with(" ".join("/".join(pile) for pile in piles), " ".join(in_order[28:]))
    game = simkit.trace("solitaire", "greedy", deck=deck, seed=1)
    assert game.scores == [52] and "Won after 52 moves" in str(game)


def test_a_turn_of_three_leaves_the_third_on_top_and_all_three_are_remembered():
    game = dealt(stock="2c 3c Jc 4c", actions="turn", draw=3)
    assert set(game.legal_names()) == {"Jc-2", "Jc-3", "turn"}
    assert game.view().talon[:4].tolist() == [*cards.parse_cards("2c 3c Jc"), cards.NO_CARD]
    game.act("Jc-2")
    assert waste_of(game) == "3c"


def test_a_short_last_turn_takes_what_is_left():
    game = dealt(stock="2c 3c Jc 4c", actions=["turn", "Jc-2", *turns(7 + 7)], draw=3)
    assert game.view().stock_size == 2
    game.act("turn")
    assert waste_of(game) == deck_with(stock="2c 3c Jc 4c").split()[-1]


def test_the_waste_is_turned_over_unshuffled():
    game = dealt(stock="2c 3c", actions=turns(25))
    assert (waste_of(game), game.view().pass_number) == ("2c", 2)
    game.act("turn")
    assert waste_of(game) == "3c"


def test_the_burn_puts_the_top_card_at_the_bottom_before_each_new_pass():
    game = dealt(stock="2c 3c 4c", actions=turns(25), burn=True)
    assert waste_of(game) == "3c"
    game.follow(turns(23))
    assert waste_of(game) == "2c"
    game.act("turn")
    assert waste_of(game) == "4c"


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        ({}, 3 * 24),
        ({"passes": 1}, 24),
        ({"draw": 3, "passes": 4}, 4 * 8),
        ({"draw": 3, "passes": "unlimited"}, 2 * 8),
        ({"draw": 3, "passes": "unlimited", "burn": True}, 25 * 8),
    ],
)
def test_the_stock_runs_out(rules, count):
    game = dealt("9c 8d Qc Qd Qh Qs 2s", actions=turns(count), **rules)
    assert "turn" not in game.legal_names()
    game.act("stop")
    assert game.game_over and game.scores == [0] and not game.state.unfinished


def test_a_move_earns_more_turning_when_passes_are_unlimited():
    actions = [*turns(16), "8d-1", *turns(8)]
    game = dealt("9c 8d Qc Qd Qh Qs 2s", actions=actions, draw=3, passes="unlimited")
    assert game.view().pass_number == 3


def test_must_play_forbids_turning_past_a_playable_card():
    assert "turn" in dealt(stock="Jc", actions="turn").legal_names()
    assert set(dealt(stock="Jc", actions="turn", must_play=True).legal_names()) == {"Jc-2", "Jc-3"}
    assert dealt(stock="2c", actions="turn", must_play=True).legal_names() == ["turn"]


def test_aces_go_up_at_once_from_columns_and_waste():
    game = dealt("Qc Qd 2c/Ad/As Qh Qs 8c 8d", "3c Ah", "turn turn")
    assert cards.names(game.view().home) == "As Ah Ad"
    assert (run_in(game, 3), waste_of(game)) == ("2c", "3c")


def test_a_free_ace_may_be_built_on_a_two():
    assert "As-2" in dealt("As 2h Qc Qd Qh Qs 8c", force_aces=False).legal_names()


@pytest.mark.parametrize("worry_back", [False, True])
def test_cards_come_back_only_when_worrying_back_is_allowed(worry_back):
    game = dealt("As 9c/2s 3h Qc Qd Qh Qs", actions="2s-up", worry_back=worry_back)
    assert ("2s-3" in game.legal_names()) == worry_back


def test_a_forced_ace_cannot_come_back():
    assert dealt("As 2h Qc Qd Qh Qs 8c", worry_back=True).legal_names() == ["turn"]


def test_shifting_a_card_to_and_fro_ends_at_the_limit():
    game = dealt("8h 8d 3c/7s Qc Qd Qh Qs", actions=["7s-1", "7s-2"] * 5, max_moves=10)
    assert game.game_over and game.state.unfinished


def test_presets():
    standard = catalog.rules_for(GAME, preset="standard").settings()
    assert standard.items() >= {"draw": 3, "passes": "unlimited", "worry_back": True}.items()
    assert not standard["force_aces"]
    assert [catalog.rules_for(GAME, {"draw": n}, "vegas").passes for n in (1, 3)] == [1, 3]


@pytest.mark.parametrize("rules", [{"draw": 2}, {"draw": 4}, {"passes": 0}, {"passes": "lots"}])
def test_impossible_rules_are_refused(rules):
    with pytest.raises(simkit.InputError, match="1 or 3|1 to 50 or unlimited"):
        GAME.rules.of(rules)


@pytest.mark.parametrize("seeds", [range(12), pytest.param(range(400), marks=pytest.mark.validate)])
def test_a_plain_implementation_agrees_move_for_move(seeds):
    for seed in seeds:
        chance, deck = random.Random(seed), shuffled(seed)
        rules = random_rules(chance) | {"max_moves": chance.choice([20, 150])}
        game, plain = Replay("solitaire", rules), Plain(deck, rules)
        game.deal(deck)
        while game.deciding:
            assert not plain.over and set(game.legal_names()) == plain.legal()
            action = chance.choice(sorted(plain.legal()))
            game.act(action)
            plain.play(action)
        assert plain.over and (game.scores, game.state.moves) == ([plain.score], plain.moves)


@pytest.mark.parametrize("seed", range(4))
def test_the_sets_in_the_view_follow_the_columns(seed):
    chance, game = random.Random(seed), Replay("solitaire", {"passes": "unlimited"}, seed)
    game.deal()
    while game.deciding and game.state.moves < 150:
        view = game.view()
        runs = [view.runs[n, : view.run_sizes[n]].tolist() for n in range(7)]
        heads = {run[0]: view.face_down[n] for n, run in enumerate(runs) if run}
        assert view.heads == cards.set_of(heads)
        assert view.covering == cards.set_of(head for head in heads if heads[head])
        assert view.ends == cards.set_of(run[-1] for run in runs if run)
        game.act(chance.choice(game.legal()))
