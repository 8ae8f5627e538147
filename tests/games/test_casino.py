import functools
import itertools
import random

import pytest

import simkit
from simkit import cards
from simkit.games.casino import BUILD, CAPTURE, RAISE, TRAIL, value_of
from simkit.games.casino.state import PLAY, TAKE
from simkit.replay.replay import Replay
from tests.games.strength import assert_ladder
from tests.games.tables import choices, deck_of, imagined, random_positions, table

PICTURES = "Jh Js Qh Qs"


def casino(hands, loose, actions="", **rules):
    return table("casino", deck_of(*hands, then=loose), actions, players=len(hands), **rules)


def captured(played, side=0):
    return set(cards.names(played.state.captured[side]).split())


def test_a_card_takes_matches_and_sums_together():
    played = casino(["8c Kc Kd Kh", PICTURES], "8d 5h 3s 2c", "8c,capture,8d,5h,3s")
    assert captured(played) == {"8c", "8d", "5h", "3s"} and played.state.seat == 1


def test_a_group_once_begun_must_be_finished_and_a_capture_may_stop_early():
    played = casino(["8c Kc Kd Kh", PICTURES], "8d 5h 3s 2c", "8c,capture")
    assert choices(played) == {"8d", "5h", "3s"}
    played.act("5h")
    assert choices(played) == {"3s"}
    played.act("3s")
    assert choices(played) == {"done", "8d"}


def test_a_picture_takes_one_of_its_rank_and_has_no_value():
    played = casino(["Kc Jc 2d 3d", PICTURES], "Kd Kh Tc Ac", "Kc,capture,Kd")
    assert captured(played) == {"Kc", "Kd"} and played.state.seat == 1
    assert choices(casino(["Kc Jc 2d 3d", PICTURES], "Kd Kh Tc Ac", "Jc")) == {"trail"}


def test_a_build_needs_the_card_that_takes_it():
    assert choices(casino(["3c 8c 9c Kc", PICTURES], "5h 4h Td Kd", "3c")) == {"trail", "build 8"}


def test_a_builder_may_not_trail_or_give_up_the_capturing_card():
    hands, start = ["3c 8c 2d Kc", PICTURES], "3c,build 8,5h,Jh,trail"
    played = casino(hands, "5h 9h Td Kd", start)
    assert choices(played) == {"8c", "Kc"}
    played.act("8c")
    assert choices(played) == {"capture"}
    assert "2d" in choices(casino(hands, "5h 9h Td Kd", start, trail_on_build=True))
    assert choices(casino(hands, "5h 9h Td Kd", start + ",8c", trail_on_build=True)) == {"capture"}


def test_a_build_is_taken_only_whole_and_by_its_value():
    hands = ["3c 8c 2d Kc", "5s 9s 8s Qs"]
    for card in ("5s", "9s"):  # not the five inside it, and not the build plus the ace
        assert "capture" not in choices(casino(hands, "5h Ah Td Kd", f"3c,build 8,5h,{card}"))
    stolen = casino(hands, "5h Ah Td Kd", "3c,build 8,5h,8s,capture")
    assert captured(stolen, 1) == {"8s", "3c", "5h"}


def test_a_single_build_is_raised_from_the_hand_and_changes_owner():
    played = casino(["3c 6c 2d Kc", "2s 8s 9s Qs"], "3h Ah 8d Kd", "3c,build 6,3h,2s")
    assert {name for name in choices(played) if "raise" in name} == {
        "raise 8"
    }  # not 9, with the ace
    played.follow("raise 8,8d")
    view = played.view()
    assert view.builds[8] == cards.parse_set("3c 3h 2s 8d") and view.multiple == 1 << 8
    assert list(view.owned[:2]) == [0, 1 << 8] and len(choices(played)) == 3


def test_a_multiple_build_cannot_be_raised():
    hands = ["3c 3d 6c Kc", "2s 8s 5s Qs"]
    assert "raise 8" in choices(casino(hands, "3h Jd Td Kd", "3c,build 6,3h,2s"))
    assert choices(casino(hands, "3h Jd Td Kd", "3c,build 3,3h,2s")) == {"trail"}


def test_adding_to_a_build_makes_it_multiple():
    played = casino(
        ["3c 8c 2d Kc", PICTURES], "5h 6h Td Kd", "3c,build 8,5h,Jh,trail,2d,build 8,6h"
    )
    assert played.state.multiple == 1 << 8
    played.follow("Js,trail,8c,capture")
    assert captured(played) == {"8c", "3c", "5h", "2d", "6h"}


@pytest.mark.parametrize("allowed", [True, False])
def test_building_for_a_partner(allowed):
    hands = ["3c 8c 2d Kc", PICTURES, "2c Jc Jd Qc", "Qd Kh Ks 9s"]
    played = casino(hands, "5h 6h Td Kd", "3c,build 8,5h,Jh,trail,2c", partner_builds=allowed)
    assert ("build 8" in choices(played)) == allowed
    if allowed:
        played.follow("build 8,6h")
        assert list(played.state.owned) == [1 << 8, 0, 0, 0]


def trail_to_the_end(played):
    while played.deciding:
        played.decide()
    return played


@pytest.mark.parametrize(("sweeps", "score"), [(False, 11), (True, 12)])
def test_the_last_to_capture_takes_the_rest(sweeps, score):
    played = casino(
        ["Tc Kc Kd Kh", PICTURES], "4h 6h 7d 3d", "Tc,capture,4h,6h,7d,3d", sweeps=sweeps
    )
    assert trail_to_the_end(played).scores == [score, 0]


def test_each_prize_is_scored():
    played = casino(["Td 2s Ac Kc", "Ad Jh Qh Qs"], "Tc 2c Ah As")
    played.follow("Td,capture,Tc,Ad,capture,Ah,done,2s,capture,2c,Jh,trail,Ac,capture,As")
    played.follow("Qh,trail,Kc,trail,Qs,capture,Qh")
    assert trail_to_the_end(played).scores == [2 + 1 + 2, 2 + 3 + 1]


@pytest.mark.parametrize(("players", "side_size"), [(2, 1), (4, 2), (3, 1), (4, 1)])
def test_a_deal_has_eleven_points_less_any_tied_majority(players, side_size):
    totals = set()
    for seed in range(12):
        *_, played = random_positions("casino", seed, players=players, side_size=side_size)
        piles = played.state.captured[: played.state.sides].tolist()
        assert len(piles) == players // side_size
        sizes = [pile.bit_count() for pile in piles]
        spades = [cards.in_suit(pile, cards.SPADES).bit_count() for pile in piles]
        total = 7 + 3 * (sizes.count(max(sizes)) == 1) + (spades.count(max(spades)) == 1)
        assert sum(sizes) == 52 and sum(played.scores[: len(piles)]) == total
        totals.add(total)
    assert 11 in totals


def test_only_four_can_play_in_pairs():
    with pytest.raises(simkit.InputError, match="needs four players, not 3"):
        table("casino", players=3, side_size=2)


def test_two_sides_share_eleven_points_or_eight_when_cards_are_tied():
    result = simkit.run("casino", hands=2000, seed=1, jobs=1)
    tied = result["tied_cards_rate"].value
    assert tied > 0 and 2 * result["score"].value == pytest.approx(11 - 3 * tied)


@pytest.mark.parametrize(
    ("totals", "winners"), [([10, 0], 1), ([10, 22], 2), ([10, 21], 0), ([9, 0], 0)]
)
def test_the_game_goes_to_whoever_is_ahead_with_21(totals, winners):
    played = casino(["Tc Kc Kd Kh", PICTURES], "Th 6h 7d Qd", "Tc,capture,Th")
    played.state.totals[:2] = totals
    assert trail_to_the_end(played).state.winners == winners


def test_an_imagined_builder_holds_the_capturing_card():
    played = casino(["3c 8c 2d Kc", PICTURES], "5h 6h Td Kd", "3c,build 8,5h")
    eights = {cards.of_rank(imagined(played, seed).hands[0], 8) for seed in range(20)}
    assert all(eights) and len(eights) > 2


@functools.cache
def splits_into(values, total):
    """Whether all these values make groups of the total."""
    if not values:
        return True
    for size in range(len(values)):
        for others in itertools.combinations(range(1, len(values)), size):
            if values[0] + sum(values[index] for index in others) == total:
                left = tuple(v for index, v in enumerate(values) if index and index not in others)
                if splits_into(left, total):
                    return True
    return False


def moves_by_the_rules(view):
    """Every (card, use, loose cards taken), from all subsets of the table."""
    loose, owned = cards.members(view.loose), set(cards.members(view.owned[view.seat]))
    subsets = [s for n in range(len(loose) + 1) for s in itertools.combinations(loose, n)]
    for card in cards.members(view.hand):
        own, kept = value_of(card), {value_of(c) for c in cards.members(view.hand) if c != card}
        if not owned:
            yield card, TRAIL, 0
        for subset in subsets:
            values, taken = tuple(sorted(map(value_of, subset))), cards.set_of(subset)
            if own > 10:
                yield from [(card, CAPTURE, taken)] * (values == (own,))
                continue
            if splits_into(values, own) and (subset or view.builds[own]) and owned - {own} <= kept:
                yield card, CAPTURE, taken
            for aim in kept & set(range(11)):
                if (
                    splits_into((own, *values), aim)
                    and (subset or view.builds[aim])
                    and owned <= kept
                ):
                    yield card, BUILD + aim, taken
                single = aim > own and cards.has(view.built & ~view.multiple, aim - own)
                if single and splits_into(values, aim) and owned - {aim - own} <= kept:
                    yield card, RAISE + aim, taken


def moves_offered(played):
    """Every whole move that the decisions lead to."""
    s, found, seen = played.state, set(), set()
    start, loose, seat = s._memory.copy(), s.loose, s.seat

    def explore(memory, path):
        s._memory[:] = memory
        assert s.legal
        for action in cards.members(s.legal):
            s._memory[:] = memory
            taken = cards.set_of(path[2:]) | (1 << action) * (s.kind == TAKE)
            played.game.step(s, action)
            move = (*(*path, action)[:2], taken & loose)
            if s.seat != seat or not played.deciding:
                found.add(move)
            elif move not in seen:
                seen.add(move)
                explore(s._memory.copy(), (*path, action))

    explore(start, ())
    s._memory[:] = start
    return found


@pytest.mark.parametrize("hands", [3, pytest.param(80, marks=pytest.mark.validate)])
def test_the_moves_offered_are_all_that_the_rules_allow(hands):
    uses = set()
    for seed in range(hands):
        chance, played = random.Random(seed), Replay("casino", {"players": 2 + seed % 3}, seed)
        small = [card for card in cards.PACK.tolist() if value_of(card) <= 7]
        played.deal(chance.sample(small, len(small)))
        while played.deciding:
            if played.decision == PLAY and played.state.loose.bit_count() <= 7:
                expected = set(moves_by_the_rules(played.view()))
                assert moves_offered(played) == expected, played.position()
                uses |= {use // BUILD for _, use, _ in expected}
            played.act(chance.choice([played.state.high, chance.choice(played.legal())]))
    assert uses == {0, 1, 2}


def test_the_default_builds_unless_told_not_to():
    deck = deck_of("Td Ts 9c Kc", PICTURES, then="Th Tc Jd Qd")
    for strategy, move in [("club", "builds 10 (multiple)"), ("club:builds=false", "takes Th Tc")]:
        assert move in simkit.trace("casino", strategy, deck=deck, seed=1).lines[3]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_default_beats_simple_which_beats_random(players):
    assert_ladder("casino", "club", hands=2000, players=players)
