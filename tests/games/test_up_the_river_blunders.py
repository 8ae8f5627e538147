"""Up the River's `expected` and `expert` take no action that is surely worse than another."""

import itertools
import random

import pytest

import simkit
from simkit import cards
from simkit.games.shared.tricks import beating, outstanding
from simkit.games.up_the_river import GAME, Rules, terms
from simkit.games.up_the_river.sure import over, possible_bids, under
from simkit.replay.replay import Replay
from strategies.up_the_river import expected
from tests.support import gap

RIVER = "up-the-river"


@pytest.mark.parametrize("strategy", ["expected", "expert"])
@pytest.mark.parametrize(
    ("deck", "forced", "seat", "actions"),
    [
        ("Ac Kd 4c Ah 8d Qc 7d 3s 9s 6s Js 2c 6h", "1,0,1", 3, ["2"]),
        ("Kd 8d 4h Th Qd 9d 7s 3s 5d 6c Jc 2c 3d", "3,0,0,1", 0, ["Kd", "Qd"]),
    ],
)
def test_the_ace_of_trumps_bids_a_trick_and_top_trumps_are_led_first(
    strategy, deck, forced, seat, actions
):
    events = simkit.trace(RIVER, strategy, deck=deck, actions=forced, seed=1).events
    chosen = [e for e in events if e["event"] == "action" and not e["forced"]]
    assert [str(e["action"]) for e in chosen if e["seat"] == seat][: len(actions)] == actions


@pytest.mark.parametrize(
    ("hand", "turned", "bids", "possible"),
    [
        ("As 3d 2c", "4s", "0", [1, 2, 3]),
        ("As 3d 2c", "4s", "1,0,1", [2, 3]),
        ("Ks Qs 2c", "4s", "0", [1, 2, 3]),
        ("As Qs Js", "Ks", "0", [3]),
        ("As Qs Js", "Ks", "0,0,0", [0, 1, 2]),
        ("Ks Ad Kd", "As", "", [3]),
        ("Ks Ad Kd", "As", "0", [0, 1, 2, 3]),
        ("2h 2d 3d", "4s", "0", [0]),
        ("2h 2d 3d", "4s", "", [0, 1, 2, 3]),
        # The others hold 13 trumps, so one of them has five.
        ("Ah Kh Qh Jh Th Ad Kd Qd Jd Ac Kc Qc Jc", "4s", "", list(range(9))),
    ],
)
def test_the_bids_that_can_be_made(hand, turned, bids, possible):
    s = GAME.new_state(Rules.of())
    GAME.set_up(s, hand, {"turned": turned, "bids": bids})
    GAME.observe(s)
    assert list(possible_bids(s)) == list(terms.doubts(s, 0)) == possible
    for bias in (-20, 0, 20):
        assert expected.bid(s, bias) in possible


@pytest.mark.parametrize(("players", "bias"), [(4, -0.15), (2, 0.2)])
def test_the_lean_that_a_bare_fit_calls_for_gains_nothing(players, bias):
    options = {"metric": "score", "rules": {"players": players}, "hands": 2e5}
    found = gap(RIVER, f"expected:bias={bias}", "expected", **options)
    assert found.gain < 4 * found.stderr


def test_over_and_under_are_those_of_each_card():
    chance = random.Random(1)
    for size in [*range(8)] * 20:
        some = chance.sample(cards.members(cards.ALL_CARDS), size)
        for found, of_card in [(over, cards.above), (under, cards.below)]:
            each = {other for card in some for other in cards.members(of_card(card))}
            assert found(cards.set_of(some)) == cards.set_of(each)


def turns(deals, size, **rules):
    """The view at each turn to play, at a table of `expected`."""
    for trial in range(deals):
        hand = Replay(RIVER, {"min_cards": size, **rules}, seed=1, trial=trial)
        hand.deal()
        while hand.deciding:
            view = hand.view()
            if hand.decision.name == "play":
                yield view, view.bids[view.seat] - view.tricks[view.seat]
            GAME.step(hand.state, getattr(expected, hand.decision.name)(view))


def test_needing_none_it_ducks_and_needing_all_it_leads_its_top_trump():
    ducks = draws = 0
    for view, need in turns(200, 3, players=2):
        open_to_expert = {expected.play(view), *cards.members(terms.doubts(view, 0))}
        trumps = cards.in_suit(view.hand, view.trumps)
        if need == 0 and view.legal & ~beating(view) and view.legal & beating(view):
            ducks += 1
            assert not any(cards.has(beating(view), card) for card in open_to_expert)
        elif need == len(view.hand) > 1 and trumps and not view.trick:
            draws += 1
            assert {card.suit for card in open_to_expert} == {view.trumps}
            assert not any(
                outstanding(view) & cards.above(c) & under(trumps) for c in open_to_expert
            )
    assert ducks and draws


def endings(view, hands, trick, need):
    """Whether the bid is made, for each way to play on. `trick` is of seats and their cards."""
    if len(trick) == view.players:
        led = trick[0][1].suit
        seat, _ = max(trick, key=lambda p: (p[1].suit == view.trumps, p[1].suit == led, p[1].rank))
        need, trick = need - (seat == view.seat), []
        if not hands[seat]:
            return {need == 0}
    else:
        seat = (trick[-1][0] + 1) % view.players
    following = [card for card in hands[seat] if trick and card.suit == trick[0][1].suit]
    found = set()
    for card in following or hands[seat]:
        left = {**hands, seat: [other for other in hands[seat] if other != card]}
        found |= endings(view, left, [*trick, (seat, card)], need)
    return found


@pytest.mark.validate
def test_in_two_card_endings_it_neither_spurns_a_sure_bid_nor_gives_up_a_possible_one():
    """Two play, and every holding of the rival is tried."""
    settled = 0
    for view, need in turns(300, 4, players=2):
        if len(view.hand) == len(view.legal) == 2 and 0 <= need <= 2:
            rival, found = 1 - view.seat, {card: set() for card in view.legal}
            trick = [(rival, card) for card in view.trick]
            unseen = outstanding(view) & ~view.lacks[rival]
            for held, card in itertools.product(
                itertools.combinations(unseen, view.hand_sizes[rival]), found
            ):
                if len(found[card]) < 2:
                    hands = {rival: held, view.seat: list(view.hand & ~cards.only(card))}
                    found[card] |= endings(view, hands, [*trick, (view.seat, card)], need)
            ranks = {card: (min(ends), max(ends)) for card, ends in found.items()}
            settled += len(set(ranks.values())) > 1
            for card in {expected.play(view), *cards.members(terms.doubts(view, 0))}:
                assert ranks[card] == max(ranks.values())
    assert settled > 50
