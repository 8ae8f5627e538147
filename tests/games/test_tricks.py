"""The trick play that many games share."""

import collections
import itertools
import random

import pytest
from scipy.stats import chisquare

from simkit import InputError, cards
from simkit.cards import ALL_CARDS, HEARTS, JOKERS, NO_SUIT, SPADES, parse_card, parse_set
from simkit.games.shared import tricks
from simkit.games.shared.tricks import (
    ACE_HIGH,
    BOWERS,
    DOUBLED,
    FOLLOW,
    FOLLOW_OR_TRUMP,
    FREE,
    HEAD_ALWAYS,
    HEAD_TRUMPS,
    OFF_JACK,
)
from simkit.replay.replay import Replay

DECKS = {
    ACE_HIGH: cards.members(ALL_CARDS),
    BOWERS: [card for card in cards.members(ALL_CARDS) if cards.rank_of(card) >= 9],
    OFF_JACK: cards.members(ALL_CARDS | JOKERS),
    DOUBLED: [card for card in cards.members(ALL_CARDS) if cards.rank_of(card) >= 9] * 2,
}


def table(hands, trumps=NO_SUIT, ranking=ACE_HIGH, duty=FOLLOW):
    s = tricks.TrickState()
    s.players = s.sides = len(hands)
    s.dealer = len(hands) - 1
    tricks.new_hand(s, 0, ranking, duty)
    for card in DECKS[ranking]:
        s.deck = tricks.together(s, s.deck, 1 << card)
    for seat, hand in enumerate(hands):
        for card in cards.parse_cards(hand) if isinstance(hand, str) else hand:
            tricks.give(s, seat, 1 << card)
    s.trumps = trumps
    tricks.start_trick(s, 0)
    return s


@pytest.mark.parametrize(
    ("trick", "trumps", "ranking", "winner"),
    [
        ("5c Kc Ad 2c", NO_SUIT, ACE_HIGH, 1),
        ("5c Kc 2h Ac", HEARTS, ACE_HIGH, 2),
        ("5c 2h 3h As", HEARTS, ACE_HIGH, 2),
        ("Ah Jd Kh 9h", HEARTS, BOWERS, 1),
        ("Ah Jd Jh 9h", HEARTS, BOWERS, 2),
        ("Jd Ad Kd Js", HEARTS, BOWERS, 0),
        ("Th Jk Jd 9h", HEARTS, OFF_JACK, 2),
        ("Th Jk Ad 9h", HEARTS, OFF_JACK, 1),
        ("Jd Jh Jk 2h", HEARTS, OFF_JACK, 1),
        ("3h 2h 2c 2s", HEARTS, OFF_JACK, 0),
        ("Kc Tc Tc Qc", HEARTS, DOUBLED, 1),
        ("Ac 9h 9h Ac", HEARTS, DOUBLED, 1),
    ],
)
def test_who_wins(trick, trumps, ranking, winner):
    s = table(trick.split(), trumps, ranking)
    assert [tricks.play_card(s, c) for c in cards.parse_cards(trick)] == [False] * 3 + [True]
    assert (s.winner, s.tricks[winner], cards.count(s.taken[winner])) == (winner, 1, 4)


@pytest.mark.parametrize(
    ("duty", "so_far", "hand", "allowed"),
    [
        (FOLLOW, "Tc", "Ac 2c 5s 4d", "Ac 2c"),
        (FOLLOW, "Tc", "5s 4d", "5s 4d"),
        (FOLLOW_OR_TRUMP, "Tc", "2c 5s 4d", "2c 5s"),
        (FOLLOW_OR_TRUMP, "Tc", "5s 4d", "5s 4d"),
        (FREE, "Tc", "2c 5s 4d", "2c 5s 4d"),
        (HEAD_TRUMPS, "Tc", "Ac 2c 5s", "Ac 2c"),
        (HEAD_TRUMPS, "Ts", "As 2s 5c", "As"),
        (HEAD_TRUMPS, "Tc 6s", "7s 5s 4d", "7s"),
        (HEAD_ALWAYS, "Tc", "Ac 2c 5s", "Ac"),
        (HEAD_ALWAYS, "Tc 6s", "Ac 2c 7s", "Ac 2c"),
        (HEAD_ALWAYS, "Tc 6s", "5s 4d", "5s"),
    ],
)
def test_duties(duty, so_far, hand, allowed):
    s = table([*so_far.split(), hand], SPADES, duty=duty)
    for card in cards.parse_cards(so_far):
        tricks.play_card(s, card)
    assert tricks.playable(s, parse_set(hand)) == parse_set(allowed)


def test_seats_that_sit_out_or_run_out_are_skipped():
    s = table(["Ac", "2c 3c", "4c 5c", "6c 7c"])
    tricks.sit_out(s, 1)
    assert [tricks.play_card(s, parse_card(c)) for c in ("Ac", "4c", "6c")] == [False, False, True]
    tricks.start_trick(s, s.winner)
    assert (s.leader, s.waiting) == (2, 0b1100)


def imagined(s, seed):
    guess = tricks.TrickState()
    guess._memory[: tricks.TrickView._size] = s._memory[: tricks.TrickView._size]
    guess.pack.rng.state = seed
    tricks.imagine_hands(guess)
    return guess


@pytest.mark.parametrize("ranking", DECKS)
@pytest.mark.parametrize("duty", [FOLLOW, FOLLOW_OR_TRUMP, HEAD_TRUMPS, HEAD_ALWAYS])
def test_imagined_hands_could_have_been_played_the_same_way(ranking, duty):
    rng = random.Random(5 * ranking + duty)
    deck, players = rng.sample(DECKS[ranking], len(DECKS[ranking])), rng.choice([3, 4, 6])
    size = len(deck) // players
    s = table([deck[seat::players][:size] for seat in range(players)], HEARTS, ranking, duty)
    s.shown[1] = 1 << deck[1]
    while s.active:
        s.seat, s.hand = s.on_turn, s.hands[s.on_turn]
        if s.play_count % 9 == 8:
            guess = imagined(s, s.play_count)
            places = tricks.trick_places(guess)
            assert sorted(card for place in places for card in place.cards) == sorted(deck)
            hands = [tricks.listed_cards(s, hand) for hand in guess.hands[:players].tolist()]
            assert [*map(len, hands)] == s.hand_sizes[:players].tolist()
            for n in range(s.play_count):
                hands[s.played_by[n]].append(s.plays[n])
            again = table(hands, HEARTS, ranking, duty)
            for card in s.plays[: s.play_count].tolist():
                assert cards.has(tricks.playable(again, again.hands[again.on_turn]), card)
                if tricks.play_card(again, card):
                    tricks.start_trick(again, again.winner)
        if tricks.play_card(s, rng.choice(cards.members(tricks.playable(s, s.hand)))) and s.active:
            tricks.start_trick(s, s.winner)


@pytest.mark.parametrize(
    "game", ["bridge", "euchre", "partnership-pitch", "pinochle", "spades", "whist"]
)
def test_every_game_of_two_against_two_takes_the_rule_players(game):
    assert Replay(game, {"players": 4}).rules.sides == 2
    with pytest.raises(InputError, match="players"):
        Replay(game, {"players": 3})


def test_every_deal_that_fits_the_voids_is_about_as_likely():
    s = table(["2d 3d", "Ac Kc", "Ah Kh", "As Ks"])
    s.hand, s.deck = s.hands[0], parse_set("2d 3d Ac Kc Ah Kh As Ks")
    s.lacks[1], s.lacks[2] = parse_set("As Ks"), parse_set("Ac Kc")
    deals = {
        tuple(cards.set_of(order[n : n + 2]) for n in (0, 2, 4))
        for order in itertools.permutations(cards.parse_cards("Ac Kc Ah Kh As Ks"))
    }
    fitting = {deal for deal in deals if not deal[0] & s.lacks[1] and not deal[1] & s.lacks[2]}
    seen = collections.Counter(tuple(imagined(s, n).hands[1:4].tolist()) for n in range(600))
    assert set(seen) == fitting
    assert chisquare(list(seen.values())).pvalue > 1e-4
