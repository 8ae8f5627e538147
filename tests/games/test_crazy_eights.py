import random

import pyspiel
import pytest

import simkit
from simkit.cards import has, in_suit, members, parse_card, parse_cards, rank_of, suit_of
from simkit.chance import undealt
from simkit.games.crazy_eights import DRAW, EIGHTS, GAME, PASS
from simkit.games.shared.heaps import contents
from simkit.search.position import described
from tests.games.strength import assert_ladder
from tests.games.tables import deck_of, events, imagined, random_positions, table
from tests.support import assert_beats

HANDS = "5c 9h 8s", "Kd Qh 2h", "Ah 2c 8d"


def three(actions="", then="5h", hands=HANDS, **rules):
    size = len(hands[0].split())
    deck = deck_of(*hands, then=then)
    return table("crazy-eights", deck, actions, players=3, hand_size=size, **rules)


def test_match_the_suit_or_the_rank_or_play_an_eight():
    assert three().legal_names() == ["draw", "5c", "9h", "8s"]
    assert three(must_play=True).legal_names() == ["5c", "9h", "8s"]


@pytest.mark.parametrize(
    ("hand", "must_play", "legal"),
    [("2h Kd", False, ["draw", "2h"]), ("2h Kd", True, ["2h"]), ("8h Kc", True, ["draw"])],
)
def test_a_two_is_answered_with_a_two_or_by_drawing(hand, must_play, legal):
    game = three(then="2c", hands=(hand, "3c 4c", "5c 6c"), action_cards=True, must_play=must_play)
    assert game.legal_names() == legal


def test_nobody_goes_out_of_a_hand_that_the_limit_ends():
    (entry,) = simkit.run("crazy-eights", games=20, rules={"max_turns": 2}, seed=1, jobs=1).entries
    assert (entry.metrics["blocked_rate"].value, entry.metrics["out_rate"].value) == (1, 0)


@pytest.mark.parametrize("decks", [1, 2])
def test_an_imagined_stock_holds_only_cards_that_were_reshuffled(decks):
    rules = {"decks": decks, "hand_size": 10, "reshuffle": True, "max_turns": 150}
    pile, stock, checked = set(), set(), 0
    for step, game in enumerate(random_positions("crazy-eights", seed=1, **rules)):
        if events(game, "reshuffle"):
            stock = pile
        game.events.clear()
        pile = {game.state.upcard, *members(game.state.played)}
        if stock and game.state.stock_size > 4 and checked < 6:
            assert set(undealt(imagined(game, step).pack)) <= stock
            checked += 1
    assert checked == 6


def test_an_eight_names_the_suit():
    assert three("8s,diamonds").legal_names() == ["draw", "Kd"]


def test_an_eight_that_is_turned_up_is_buried():
    s = three(then="8h 4d").state
    assert (s.upcard, s.stock_size) == (parse_card("4d"), 52 - 9 - 1)


def test_drawing_may_end_the_turn():
    game = three("draw", then="5h 6h", max_draw=1, play_after_drawing=False)
    assert game.legal_names() == ["pass"]


@pytest.mark.parametrize(
    ("scoring", "scores"), [("penalties", [0, -10 - 7, -50 - 1]), ("winner-collects", [68, 0, 0])]
)
def test_cards_left_are_penalty_points(scoring, scores):
    hands = "5c 9h", "Kd 7d", "Ad 8d"
    game = three("9h,draw,9c,draw,3c,5c", "4h 9c 3c", hands, scoring=scoring)
    assert (game.scores, game.game_over) == (scores, False)


def test_the_fewest_points_win_when_anyone_reaches_the_target():
    game = three("5c", hands=("5c", "Kd", "8d"), target=50)
    assert (game.game_over, game.state.winners, game.state.unfinished) == (True, 0b001, False)


def test_the_deal_moves_left():
    game = three("5c", hands=("5c", "Kd", "8d"))
    game.deal()
    assert (game.state.dealer, game.state.seat) == (0, 1)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [({"hand_size": 12}, "can be 11 at most"), ({"play_after_drawing": False}, "set max_draw")],
)
def test_impossible_rules_are_refused(rules, reason):
    with pytest.raises(simkit.InputError, match=reason):
        table("crazy-eights", **rules)


def their_card(card):
    return 4 * (rank_of(card) - 2) + suit_of(card)


def their_action(game, action):
    if game.decision.name == "name_suit":
        return 54 + action
    return {DRAW: 52, PASS: 53}.get(action) or their_card(action)


def their_penalty(card):
    """OpenSpiel 2.0 charges 10 for an ace, and for a number card its place in the pack, plus 2."""
    return 50 if rank_of(card) == 8 else 10 if rank_of(card) > 10 else their_card(card) + 2


@pytest.mark.parametrize("players", [2, 3, 5, 6, 8])
@pytest.mark.parametrize("extras", [(False, False), (True, False), (False, True), (True, True)])
def test_every_move_agrees_with_open_spiel(players, extras):
    """Two differences are deliberate: the penalties, and that OpenSpiel ends a blocked hand only
    when the first to pass has passed again."""
    for seed, draws in enumerate([1, 3, 5]):
        action_cards, reshuffle = extras
        rules = {"players": players, "reshuffle": reshuffle, "max_turns": 10_000}
        theirs = {"max_draw_cards": draws, "use_special_cards": action_cards}
        peer = pyspiel.load_game("crazy_eights", rules | theirs).new_initial_state()
        rules |= {"max_draw": draws, "action_cards": action_cards}
        game, chance = table("crazy-eights", seed=seed + players, **rules), random.Random(seed)
        s = game.state
        peer.apply_action(52 + s.dealer)
        for card in s.pack.cards[: s.pack.dealt].tolist():
            peer.apply_action(their_card(card))
        while game.deciding:
            assert peer.current_player() == s.seat
            assert peer.legal_actions() == sorted(their_action(game, a) for a in game.legal())
            action = chance.choice(game.legal())
            peer.apply_action(their_action(game, action))
            game.events.clear()
            game.game.step(s, action)
            for event in events(game, "draw"):
                peer.apply_action(their_card(parse_card(event["card"])))
        if s.blocked and not peer.is_terminal():
            peer.apply_action(53)
        left = [-sum(map(their_penalty, contents(hand))) for hand in s.hands[:players]]
        assert peer.is_terminal() and peer.returns() == left


def assert_as_shown(s, others):
    for seat in others:
        hand = s.hands[seat].cards
        assert len(members(hand & s.restocked)) <= s.drawn_since[seat]
        for suit in range(4):
            assert len(members(in_suit(hand & ~EIGHTS, suit))) <= s.could_follow[seat, suit]


@pytest.mark.parametrize("players", [4, 8])
def test_real_and_imagined_hands_agree_with_the_draws(players):
    rules = {"players": players, "must_play": True, "reshuffle": True, "max_turns": 80}
    for step, game in enumerate(random_positions("crazy-eights", seed=2, **rules)):
        assert_as_shown(game.state, range(players))
        if step % 20 == 0:
            assert_as_shown(imagined(game, step), range(players))


@pytest.mark.parametrize(("strategy", "eight"), [("club", False), ("club:spend_at=3", True)])
def test_the_default_saves_an_eight_until_a_rival_is_short(strategy, eight):
    rules = {"players": 3, "hand_size": 3}
    hand = simkit.trace(
        "crazy-eights", strategy, deck=deck_of(*HANDS, then="5h"), rules=rules, seed=1
    )
    assert has(EIGHTS, parse_card(events(hand, "play")[0]["card"])) == eight


@pytest.mark.parametrize("players", [2, 4, 7])
def test_skill_tells(players):
    assert_ladder("crazy-eights", "club", 4000, players=players)


def test_eights_are_worth_saving():
    assert_beats("crazy-eights", "club", "club:spend_at=99", games=6000, jobs=1)


def position(hand, **given):
    return described(GAME, GAME.rules.of(), hand, given).view


def test_a_position_can_be_described():
    view = position("8s 4d 4h", upcard="8c", suit="hearts", played="2c 3c", hand_sizes="1,2,3")
    assert (members(view.legal), view.stock_size) == ([DRAW, *parse_cards("4h 8s")], 52 - 12)


@pytest.mark.parametrize(
    ("hand", "given", "reason"),
    [
        ("4d", {}, "and the upcard"),
        ("4d", {"upcard": "4d"}, "4d comes too often"),
        ("Jk", {"upcard": "4d"}, "Jk comes too often"),
        ("4d", {"upcard": "8d"}, "the suit that was named"),
        ("4d", {"upcard": "5d", "hand_sizes": "20 20 20"}, "too few"),
        ("4d", {"upcard": "5d", "hand_sizes": "1 0 1"}, "must be"),
    ],
)
def test_an_impossible_position_is_refused(hand, given, reason):
    with pytest.raises(simkit.InputError, match=reason):
        position(hand, **given)
