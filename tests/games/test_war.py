import collections
import random

import pytest

import simkit
from simkit.cards import PACK, names, rank_of
from simkit.games.shared.piles import cards_in
from tests.games.strength import assert_ladder
from tests.games.tables import RISING, deck_of, events, suit, table
from tests.support import assert_agrees

LEFT, RIGHT = f"{suit('c', RISING)} {suit('d', RISING)}", f"{suit('h', RISING)} {suit('s', RISING)}"
"""Piles that tie on every card."""


def first_battle(*piles, **rules):
    return table("war", deck_of(*piles), players=len(piles), max_turns=1, **rules)


def test_the_ace_is_high():
    assert first_battle("Kc", "As").scores == [25, 27]


@pytest.mark.parametrize(("face_down", "scores"), [(0, [24, 28]), (1, [29, 23]), (3, [21, 31])])
def test_a_war_is_decided_by_the_card_after_those_face_down(face_down, scores):
    game = first_battle("7c 2c Kc 4c 5c", "7d 3d Qd 4d 6d", face_down=face_down)
    assert game.scores == scores


def test_a_double_war_is_one_battle():
    game = first_battle("7c 2c 9c 2h 3h", "7d As 9d Ah 4h")
    assert (game.scores, game.state.battles, game.state.wars) == ([21, 31], 1, 2)


@pytest.mark.parametrize(("all_join", "scores"), [(False, [21, 14, 16]), (True, [14, 14, 23])])
def test_who_joins_a_war_of_three(all_join, scores):
    assert first_battle("9c 2c Kc", "9d 2d Qd", "3h 2h Ah", all_join_wars=all_join).scores == scores


def test_a_tie_below_the_highest_card_is_no_war():
    assert first_battle("9c", "9d", "Th").scores == [16, 16, 19]


def test_players_who_run_out_together_share_the_game():
    game = table("war", deck_of(LEFT, RIGHT))
    assert (game.state.winners, game.state.unfinished) == (0b11, False)


def test_the_pot_of_two_who_run_out_goes_to_the_third():
    ranks = "A23456789TJQK"
    first, second = f"{suit('c', ranks)} 2h 3h 4h 5h", f"{suit('d', ranks)} 2s 3s 4s 5s"
    third = f"{suit('h', '6789TJQKA')} {suit('s', '6789TJQK')}"
    game = table("war", deck_of(first, second, third), players=3)
    assert game.scores == [0, 0, 51]


@pytest.mark.parametrize(("last_card_fights", "winner"), [(False, 1), (True, 0)])
def test_whoever_cannot_finish_a_war(last_card_fights, winner):
    # Seat 0 loses its 2c. All then ties until it has two cards, to the four of seat 1.
    ranks = "3456789TJQK"
    mine = f"2c {suit('c', ranks)} {suit('d', ranks)} 2d Ac Ad"
    theirs = f"Ah {suit('h', ranks)} {suit('s', ranks)} 2s As 2h"
    rules = {"face_down": 10, "last_card_fights": last_card_fights, "pickup": "chosen"}
    game = table("war", deck_of(mine, theirs), "high-first", max_turns=2, **rules)
    assert events(game, "battle")[1]["seats"] == [winner]


@pytest.mark.parametrize(
    ("order", "bottom"),
    [
        ("in-seat-order", "7c 7d Ac 2d 3c 9d"),
        ("mine-first", "7d 2d 9d 7c Ac 3c"),
        ("mine-last", "7c Ac 3c 7d 2d 9d"),
        ("high-first", "Ac 9d 7c 7d 3c 2d"),
        ("low-first", "2d 3c 7c 7d 9d Ac"),
    ],
)
def test_the_winner_picks_up_in_the_order_chosen(order, bottom):
    game = table("war", deck_of("7c Ac 3c", "7d 2d 9d"), order, pickup="chosen", max_turns=1)
    assert names(cards_in(game.state.piles[1])[-6:]) == bottom


def test_cards_set_aside_wait_for_the_pile_to_run_out():
    game = first_battle("Ac", "2d", pickup="set-aside")
    assert (game.state.piles[0].size, names(cards_in(game.state.aside[0]))) == (25, "Ac 2d")


def played_by_hand(deck):
    """Two players who pick up as the cards were laid. Returns the winner and the battles, or None."""
    piles = [collections.deque(map(rank_of, deck[seat::2])) for seat in (0, 1)]
    seen = set()
    while all(piles):
        if (position := tuple(map(tuple, piles))) in seen:
            return None
        seen.add(position)
        pot = [pile.popleft() for pile in piles]
        while pot[-1] == pot[-2]:
            if min(map(len, piles)) < 2:
                return int(len(piles[1]) > len(piles[0])), len(seen)
            pot += [pile.popleft() for pile in piles * 2]
        piles[pot[-1] > pot[-2]].extend(pot)
    return int(not piles[0]), len(seen)


def test_games_end_or_circle_as_in_a_separate_program():
    endless = set()
    for seed in range(4):
        deck = random.Random(seed).sample(PACK.tolist(), 52)
        game = table("war", deck, pickup="chosen")
        while game.deciding:
            game.game.step(game.state, 0)
        s, expected = game.state, played_by_hand(deck)
        assert (s.endless, s.unfinished) == (expected is None, expected is None)
        assert expected in (None, (s.winners // 2, s.battles))
        endless.add(s.endless)
    assert endless == {True, False}


@pytest.mark.validate
def test_endless_games_are_counted():
    result = simkit.run(
        "war", "simple", against=["simple"], rules={"pickup": "chosen"}, games=2000, seed=1, jobs=1
    )
    chance = random.Random(1)
    by_hand = [played_by_hand(chance.sample(PACK.tolist(), 52)) is None for _ in range(800)]
    assert_agrees(result["endless_rate"], sum(by_hand) / 800, 0.0175, resolves=0.09)
    assert result["unfinished_rate"].value >= result["endless_rate"].value


@pytest.mark.parametrize(("face_down", "battles", "within"), [(1, 443, 5), (3, 235, 3)])
def test_the_length_of_a_game(face_down, battles, within):
    """The figures, with their 95% intervals, are from a separate program of ours."""
    result = simkit.run("war", rules={"face_down": face_down}, games=20_000, seed=1, jobs=1)
    assert_agrees(result["battles"], battles, within / 2, resolves=battles / 25)


def test_each_ace_dealt_helps():
    wins = simkit.run("war", games=5000, seed=1, jobs=1).entries[0].breakdowns["win_rate_by_aces"]
    assert all(wins.cell(aces).high < wins.cell(aces + 1).low for aces in range(4))
    assert wins.cell(2).value == pytest.approx(0.5)


def test_the_order_of_picking_up_is_a_skill():
    assert_ladder("war", "high-first", 12_000, pickup="chosen")
