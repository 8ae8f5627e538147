import pytest

from simkit import cards
from simkit.replay.replay import Replay
from tests.games import open_spiel
from tests.games.tables import choices, dealt, deck_of, finish, suit, tallied
from tests.support import assert_beats

# Seat 0 has the spades, and takes every trick.
SWEEP = tuple(map(suit, "shdc"))
MIXED = (f"{suit('h', 'AKQJT9876543')} As", f"{suit('s', 'KQJT98765432')} 2h", suit("d"), suit("c"))


def played(bids, totals=(), bags=0, **rules):
    table = Replay("spades", rules)
    table.state.totals[: len(totals)], table.state.bags[0] = totals, bags
    table.deal(deck_of(*SWEEP))
    table.follow(bids)
    return finish(table)


@pytest.mark.parametrize(
    ("bids", "rules", "scores"),
    [
        ("9 2 1 3", {}, [103, -50]),
        ("13 nil nil nil", {}, [230, 200]),
        ("13 nil 1 2", {}, [-140, 80]),
        ("13 nil nil 1", {"nil_bonus": 50}, [180, 40]),
        ("nil 1 4 1", {"bag_limit": "none"}, [-100 - 40 + 13, -20]),
        ("nil 1 4 1", {"nil_tricks_count": True}, [-100 + 40 + 9, -20]),
        ("2 1 1 1", {}, [30 + 10 - 100, -20]),
        ("2 1 1 1", {"bag_limit": 5}, [30 + 10 - 100, -20]),
        ("2 1 1 1", {"bag_limit": 7}, [30 + 10 - 70, -20]),
    ],
)
def test_scoring(bids, rules, scores):
    assert played(bids, **rules).scores == scores * 2


@pytest.mark.parametrize(
    ("bids", "counted"), [("13 nil nil nil", (0, 0)), ("13 nil nil 1", (1, 0))]
)
def test_two_nils_are_not_a_contract_made(bids, counted):
    tally = tallied(played(bids), 1)
    assert (tally.contracts, tally.made) == counted


def test_bags_carry_over():
    table = played("9 2 1 3", bags=8)
    assert (table.scores[0], table.state.bags[0]) == (3, 1)


def test_spades_may_not_be_led_until_broken_unless_there_is_nothing_else():
    def leads(actions, **rules):
        return choices(dealt("spades", *MIXED, actions=f"1 1 1 1 {actions}", **rules))

    assert "As" not in leads("") and "As" in leads("", break_spades=False)
    assert "As" not in leads("Ah 2h 2d 2c")
    assert "As" in choices(dealt("spades", *SWEEP, actions="1 1 1 1"))
    assert "Ks" in leads("Ah 2h 2d 2c Kh 2s 3d 3c")


def test_a_side_may_have_to_bid_a_minimum():
    assert choices(dealt("spades", *SWEEP, actions="1 nil", min_bid=4)) == set(
        map(str, range(3, 14))
    )


def test_blind_nil_is_for_one_player_of_a_side_100_behind_who_has_not_looked():
    assert dealt("spades", *SWEEP, totals=[99, 0]).decision.name == "bid"
    table = dealt("spades", *SWEEP, totals=[100, 0])
    assert (table.decision.name, table.view().seat, table.view().hand) == ("blind_nil", 1, 0)
    table.act("blind-nil")
    assert (table.decision.name, table.view().seat) == ("bid", 0)
    assert dealt("spades", *SWEEP, totals=[100, 0], blind_nil="never").decision.name == "bid"


def test_a_blind_nil_swaps_two_cards_and_is_worth_double():
    table = dealt("spades", *SWEEP, totals=[100, 0], actions="blind-nil 12 1 1 Ah Kh")
    assert {"Ah", "Kh", "2c"} <= choices(table)
    table.follow("2c Kh As")
    assert (cards.names(table.view().passed), cards.names(table.view().received)) == ("Ah", "Kh 2c")
    assert finish(table).scores == [130, 190] * 2
    failed = played("blind-nil 1 1 1", blind_nil="always", pass_size=0, bag_limit="none")
    assert failed.scores[0] == -200 - 10 + 13


@pytest.mark.parametrize(
    ("totals", "rules", "winners"),
    [
        ([369, 0], {}, 0),
        ([370, 0], {}, 0b0101),
        ([370, 521], {}, 0b1010),
        ([370, 520], {}, 0),
        ([0, -180], {}, 0b0101),
        ([0, -180], {"lose_at": "never"}, 0),
    ],
)
def test_the_end_of_the_game(totals, rules, winners):
    table = played("12 1 1 1", totals, blind_nil="never", **rules)
    assert (table.game_over, table.state.winners) == (winners != 0, winners)


def _modest(chance, words):
    return chance.choice(words[:5] if "nil" in words else words)


def agrees_with_open_spiel(seed):
    """It has no blind nil, and counts a nil bidder's tricks towards the contract. We allow two
    things that it does not: bids of over 13 for a side, and leading spades once they are broken.
    (It never counts them as broken.)"""
    theirs = open_spiel.random_hand("spades", seed, _modest if seed % 4 else None)
    table, turns = Replay("spades", {"nil_tricks_count": True}), theirs.turns
    table.deal(" ".join(theirs.dealt))
    for number in (2, 3):
        partners = turns[number - 2].action.replace("nil", "0")
        too_high = {str(bid) for bid in range(14 - int(partners), 14)}
        turns[number] = turns[number]._replace(legal=turns[number].legal | too_high)
    for number in range(4, 56, 4):
        if any(turn.action.endswith("s") for turn in turns[:number]):
            held = {turn.action for turn in turns[number:] if turn.seat == turns[number].seat}
            spades = {card for card in held if card.endswith("s")}
            turns[number] = turns[number]._replace(legal=turns[number].legal | spades)
    open_spiel.assert_same_play(table, turns)
    assert table.scores == theirs.returns


def test_open_spiel_plays_alike():
    for seed in range(20):
        agrees_with_open_spiel(seed)


@pytest.mark.validate
def test_open_spiel_plays_many_hands_alike():
    for seed in range(1000):
        agrees_with_open_spiel(seed)


def test_club_beats_random():
    assert_beats("spades", "club", "random", games=200)


@pytest.mark.validate
def test_club_beats_simple_which_beats_random():
    assert_beats("spades", "club", "simple", games=2000)
    assert_beats("spades", "simple", "random", games=2000)
