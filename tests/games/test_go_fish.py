import pytest

import simkit
from simkit.cards import count, names, of_rank
from tests.games.strength import assert_ladder
from tests.games.tables import deck_of, events, imagined, random_positions, table
from tests.support import assert_beats

HANDS = "Kc Kd 5c", "Kh 9c 9d", "Ks 2c 3c"


def three(actions, then="", hands=HANDS, **rules):
    size = len(hands[0].split())
    return table("go-fish", deck_of(*hands, then=then), actions, players=3, hand_size=size, **rules)


@pytest.mark.parametrize(("players", "size"), [(2, 7), (3, 7), (4, 5), (8, 5)])
def test_the_deal(players, size):
    assert {len(event["cards"]) for event in events(table("go-fish", players=players), "deal")} == {
        size
    }


def test_only_a_rank_in_hand_may_be_asked_for():
    assert three("").legal_names() == ["5", "K"]


def test_a_catch_takes_every_card_of_the_rank():
    game = three("5,1,K,0", then="4h")
    assert [names(hand) for hand in game.state.hands[:2]] == ["4h 5c", "Kh Kd 9d Kc 9c"]


def test_a_book_is_laid_down_at_once():
    s = three("K,1,K,2").state
    assert (s.totals[0], names(s.played), names(s.hands[0]), s.seat) == (1, "Ks Kh Kd Kc", "5c", 0)


@pytest.mark.parametrize(
    ("actions", "drawn", "rules", "next_seat"),
    [
        ("K,2", "4h", {}, 0),
        ("K,2", "4h", {"again_after_catch": False}, 1),
        ("5,2", "4h", {}, 1),
        ("5,2", "4h", {"turn_passes": "to-the-asked"}, 2),
        ("5,2", "5h", {}, 0),
        ("5,2", "5h", {"again_after_wish": False}, 1),
    ],
)
def test_who_asks_next(actions, drawn, rules, next_seat):
    assert three(actions, drawn, **rules).state.seat == next_seat


def test_pairs_are_laid_down_from_the_deal_on():
    s = three("", hands=("Kc Kd Kh", "9c 9d 5c", "Ks 2c 3c"), pairs=True).state
    assert (list(s.totals[:3]), list(s.hand_sizes[:3])) == ([1, 1, 0], [1, 1, 3])


@pytest.mark.parametrize(("refill", "hand"), [(1, "4h"), (3, "6h 5h 4h"), (0, "")])
def test_an_empty_hand(refill, hand):
    game = three("K,1", "4h 5h 6h", hands=("Kc", "Kd", "2c"), refill=refill)
    assert (names(game.state.hands[1]), game.game_over) == (hand, not refill)


@pytest.mark.parametrize(("pairs", "books"), [(False, 13), (True, 26)])
def test_every_book_is_made(pairs, books):
    assert sum(simkit.trace("go-fish", rules={"pairs": pairs}, seed=1).scores) == books


def test_hands_that_do_not_fit_the_pack_are_refused():
    with pytest.raises(simkit.InputError, match="hand_size can be 6 at most"):
        table("go-fish", players=8, hand_size=7)


def test_the_view_keeps_what_asking_shows():
    view = three("5,1", then="4h").view()
    assert (view.shown[0, 5], view.could_be[0, 9]) == (1, 3)
    assert (view.shown[1, 5], view.could_be[1, 5], view.could_be[1, 9]) == (0, 0, 3)


@pytest.mark.parametrize(("shows_wish", "could_be"), [(True, 0), (False, 1)])
def test_a_card_fished_and_not_shown_is_not_the_wish(shows_wish, could_be):
    view = three("5,1", "4h", ("5c", "9c", "2c"), again_after_wish=shows_wish).view()
    assert (view.could_be[0, 5], view.could_be[0, 9]) == (could_be, 1)


def assert_as_shown(s):
    for seat in range(s.players):
        for rank in range(2, 15):
            extra = count(of_rank(s.hands[seat], rank)) - s.shown[seat, rank]
            assert 0 <= extra <= s.could_be[seat, rank]
            assert extra + s.shown[seat, rank] < (2 if s.rules.pairs else 4)


@pytest.mark.parametrize("rules", [{}, {"players": 2}, {"pairs": True, "players": 6, "refill": 5}])
def test_real_and_imagined_hands_agree_with_what_was_shown(rules):
    for step, game in enumerate(random_positions("go-fish", seed=1, every=2, **rules)):
        assert_as_shown(game.state)
        if step % 8 == 0:
            assert_as_shown(imagined(game, step))


def test_the_default_asks_whoever_has_shown_the_rank():
    deck = deck_of("5c 6c 7c", "2c 3c 4c", "6d 9d Td", then="Ah Kh")
    rules = {"players": 3, "hand_size": 3}
    hand = simkit.trace("go-fish", deck=deck, actions="6,1,2,0", rules=rules, seed=1)
    assert events(hand, "ask")[2]["text"] == "Seat 2 asks seat 0 for sixes: gets 6c"


@pytest.mark.parametrize("players", [2, 4, 8])
def test_skill_tells(players):
    assert_ladder("go-fish", "listener", 4000, players=players)


def test_a_longer_memory_is_better():
    assert_beats("go-fish", "listener", "listener:recall=8", games=2000, jobs=1)
