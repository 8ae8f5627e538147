"""Two-hand Pinochle."""

import itertools
import random

import pytest

from simkit.cards import names
from simkit.games.shared.tricks import listed_cards
from tests.games.strength import assert_ladder
from tests.games.tables import (
    club_plays,
    deck_of,
    events,
    imagined,
    random_positions,
    table,
    tallied,
)

GAME = "two-hand-pinochle"
PACK = [rank + suit for suit in "hdcs" for rank in "9JQKTA"] * 2


def laid_out(cards, upcard="Ah", **rules):
    """Seat 0 holds these cards and both aces of clubs, to win tricks with. Hearts are trumps."""
    left = PACK.copy()
    for card in [*cards.split(), upcard, "Ac", "Ac", "9c", "9c"]:
        left.remove(card)
    idle = [
        card for card in ["Td", "Td", "Ts", "Ts", "Tc", "Tc", *["9d", "9s"] * 2] if card in left
    ]
    mine = [*cards.split(), "Ac", "Ac", *idle][:12]
    for card in mine[len(cards.split()) + 2 :]:
        left.remove(card)
    left.sort(key=lambda card: card in idle)
    stock = " ".join([upcard, *left[:-5:-1]])
    return table(
        GAME, deck_of(" ".join(mine), " ".join(["9c", "9c", *left[:10]]), then=stock), **rules
    )


def melds_on_offer(hand, actions):
    hand.follow(actions)
    return set(hand.legal_names()) - {"none"} if hand.decision.name == "meld" else set()


@pytest.mark.parametrize(
    ("cards", "meld", "points"),
    [
        ("Ah Th Kh Qh Jh", "run", 150),
        ("Kh Qh", "marriage-hearts", 40),
        ("Kd Qd", "marriage-diamonds", 20),
        ("As Ah Ad", "aces", 100),
        ("Ks Kh Kd Kc", "kings", 80),
        ("Qs Qh Qd Qc", "queens", 60),
        ("Js Jh Jd Jc", "jacks", 40),
        ("Qs Jd", "pinochle", 40),
        ("Qs Jd Qs Jd", "double-pinochle", 300),
        ("9h", "dix", 10),
    ],
)
def test_each_meld(cards, meld, points):
    hand = laid_out(cards, "Th")
    hand.follow(f"Ac 9c {meld}")
    assert hand.state.melds.tolist() == [points, 0]


def test_only_the_winner_melds_and_then_draws_first():
    hand = table(GAME, deck_of("9c Kd Qd", "Ac Ks Qs"), "9c Ac")
    assert (hand.decision.name, hand.state.seat, hand.state.hand_sizes[1]) == ("meld", 1, 11)
    hand.follow("marriage-spades")
    assert (hand.decision.name, hand.state.seat, hand.state.stock_size) == ("play", 1, 22)
    assert events(hand, "draw")[0]["seats"] == [1, 0]


@pytest.mark.parametrize(
    ("cards", "first", "then"),
    [
        ("Ah Th Kh Qh Jh", "marriage-hearts", {"run"}),
        ("Ah Th Kh Qh Jh", "run", set()),
        ("Ah Th Kh Qh Jh Kh Qh", "run", {"marriage-hearts"}),
        ("Ks Qs Jd", "marriage-spades", {"pinochle"}),
        ("Kd Qd Qd", "marriage-diamonds", set()),
        ("Kd Kd Qd Qd", "marriage-diamonds", {"marriage-diamonds"}),
        ("Qs Jd Qs Jd", "pinochle", {"pinochle"}),
        ("Qs Jd Qs Jd", "double-pinochle", set()),
        ("Ks Kh Kd Kc Ks", "kings", set()),
        ("Ks Kh Kd Kc Qs", "kings", {"marriage-spades"}),
    ],
)
def test_which_melded_cards_may_be_used_again(cards, first, then):
    assert melds_on_offer(laid_out(cards), f"Ac 9c {first} Ac 9c") == then


def test_the_dix_is_exchanged_for_the_upcard_and_another_meld_may_follow():
    hand = laid_out("9h Qh", "Kh")
    assert melds_on_offer(hand, "Ac 9c dix") == {"marriage-hearts"}
    assert names([hand.state.upcard]) == "9h"


def test_a_second_dix_is_only_shown():
    hand = laid_out("9h 9h")
    hand.follow("Ac 9c dix dix")
    assert (
        hand.state.melds[0] == 20
        and names(listed_cards(hand.state, hand.state.shown[0])) == "Ah 9h"
    )
    assert melds_on_offer(hand, "Ac 9c") == set()


def test_the_dealer_scores_a_dix_that_is_turned_up():
    assert laid_out("", "9h").state.melds.tolist() == [0, 10]


def test_a_player_can_declare_out_in_mid_hand():
    for rules, over in [({"declare_out": True}, True), ({}, False)]:
        hand = laid_out("Kh Qh", target=50, **rules)
        hand.follow("Ac 9c marriage-hearts")
        assert hand.game_over == over and hand.scores == [51 * over, 0]


def test_nobody_wins_the_last_trick_of_a_hand_that_is_cut_short():
    hand = laid_out("Kh Qh", target=50, declare_out=True)
    hand.follow("Ac 9c marriage-hearts")
    assert tallied(hand, 0).last_tricks == 0
    whole = at_random(table(GAME), 0)
    assert tallied(whole, whole.state.winner).last_tricks == 1


def at_random(hand, seed):
    chance = random.Random(seed)
    while hand.deciding:
        hand.act(chance.choice(hand.legal()))
    return hand


def test_the_higher_score_wins_at_the_target_and_a_tie_plays_on():
    one, other = at_random(table(GAME), 0).scores
    for lead, winners in [(0, 0), (1, 0b01), (-1, 0b10)]:
        hand = table(GAME)
        hand.state.totals[:] = 1005 - one + lead, 1005 - other
        assert at_random(hand, 0).state.winners == winners and hand.game_over == bool(winners)


class Referee:
    """The rules again, on cards that each remember the melds they have been in."""

    def __init__(self, hand):
        self.trumps = "cdhs"[hand.state.trumps]
        self.hands = [[(card, set()) for card in dealt["cards"]] for dealt in events(hand, "hand")]
        groups = dict(zip(["aces", "kings", "queens", "jacks"], "AKQJ", strict=True))
        suits = ["clubs", "diamonds", "hearts", "spades"]
        self.melds = {
            "dix": (["9" + self.trumps], {"dix"}),
            "run": ([rank + self.trumps for rank in "ATKQJ"], {"run"}),
            "pinochle": (["Qs", "Jd"], {"pinochle"}),
            "double-pinochle": (["Qs", "Qs", "Jd", "Jd"], {"pinochle"}),
            **{name: ([rank + s for s in "cdhs"], {"group"}) for name, rank in groups.items()},
            **{f"marriage-{s}": (["K" + s[0], "Q" + s[0]], {"marriage", "run"}) for s in suits},
        }

    def ways(self, seat, meld):
        wanted, barred = self.melds[meld]
        free = [card for card in self.hands[seat] if card[0] in wanted and not card[1] & barred]
        ways = itertools.combinations(free, len(wanted))
        ways = [way for way in ways if sorted(card[0] for card in way) == sorted(wanted)]
        return [way for way in ways if any(not uses for _, uses in way)]

    def playable(self, seat, led, heading):
        held = {card for card, _ in self.hands[seat]}
        if not led:
            return held
        following = {card for card in held if card[1] == led[1]}
        above = {card for card in following if "9JQKTA".index(card[0]) > "9JQKTA".index(led[0])}
        must_head = heading == "always" or led[1] == self.trumps
        trumps = {card for card in held if card[1] == self.trumps}
        return (above if must_head else set()) or following or trumps or held

    def meld(self, seat, meld, upcard):
        way = min(self.ways(seat, meld), key=lambda way: sum(not uses for _, uses in way))
        if meld == "dix" and upcard[0] != "9":
            self.hands[seat].remove(way[0])
            self.hands[seat].append((upcard, set()))
            return
        for _, uses in way:
            uses.add("marriage" if meld.startswith("marriage") else min(self.melds[meld][1]))

    def play(self, seat, card):
        copies = [held for held in self.hands[seat] if held[0] == card]
        self.hands[seat].remove(max(copies, key=lambda held: len(held[1])))


@pytest.mark.parametrize("heading", ["always", "trumps"])
def test_random_hands_offer_what_a_separate_referee_allows(heading):
    for seed in range(15):
        hand, chance = table(GAME, seed=seed, heading=heading), random.Random(seed)
        referee, s = Referee(hand), hand.state
        while hand.deciding:
            seat, legal, told = s.seat, hand.legal_names(), len(hand.events)
            action = chance.choice(legal)
            if hand.decision.name == "meld":
                assert set(legal) == {"none", *(m for m in referee.melds if referee.ways(seat, m))}
                if action != "none":
                    referee.meld(seat, action, names([s.upcard]))
            else:
                led = names([s.best]) if s.best >= 0 and not s.stock_size else ""
                assert set(legal) == referee.playable(seat, led, heading)
                referee.play(seat, action)
            hand.act(action)
            for draw in (event for event in hand.events[told:] if event["event"] == "draw"):
                for drawer, card in zip(draw["seats"], draw["cards"], strict=True):
                    referee.hands[drawer].append((card, set()))
        assert sum(hand.scores) == 250 + sum(meld["points"] for meld in events(hand, "meld"))
        assert len(events(hand, "trick")) == 24


def test_once_the_stock_is_gone_the_other_hand_is_known():
    for hand in random_positions(GAME, 1, every=5):
        s, other = imagined(hand, 1), 1 - hand.state.seat
        assert not s.shown[other] & ~s.hands[other]
        assert s.stock_size or s.hands[other] == hand.state.hands[other]


def test_club_melds_the_marriage_before_the_run_and_keeps_its_meld_out_of_tricks():
    deck = deck_of(
        "Ah Th Kh Qh Jh Ac Ks Qs Jd 9d Td Ts", "9c 9c Jc Jc Qc Qc Js Js 9s 9s Kd Kd", then="Ah"
    )
    assert club_plays(GAME, deck, "Ac 9c") == "marriage-hearts"
    assert club_plays(GAME, deck, "") in ("Ac", "9d", "Td", "Ts")


def test_club_beats_simple_beats_random():
    assert_ladder(GAME, "club", 500)
