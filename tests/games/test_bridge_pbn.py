"""Bridge's own notations. endplay writes the files that are read, and reads those that are written."""

import random

import pytest
from endplay.parsers import pbn
from endplay.types import Board, Deal, Player, Vul
from hypothesis import given, settings
from hypothesis import strategies as st

import simkit
from simkit import InputError, SimkitWarning
from simkit.cards import names, parse_set
from simkit.games.bridge import GAME
from simkit.replay.replay import Replay
from simkit.search.dealing import deal_as_typed
from simkit.search.position import described

PACK = [rank + suit for suit in "shdc" for rank in "AKQJT98765432"]
SEAT = {"E": 0, "S": 1, "W": 2, "N": 3}
VULNERABLE = {Vul.none: [], Vul.ew: [0], Vul.ns: [1], Vul.both: [0, 1]}
HAND = "AKQ2.J53.T9.8764"
DEAL = f"N:{HAND} J873.A982.AQ7.93 T64.76.KJ63.QT52 95.KQT4.8542.AKJ"
DUPLICATE = {"scoring": "duplicate"}


def dotted(cards):
    ordered = sorted(cards, key=PACK.index)
    return ".".join("".join(card[0] for card in ordered if card[1] == suit) for suit in "shdc")


def dealt(text, rules=DUPLICATE, seed=1):
    """The dealer, the vulnerable sides, and the hands by compass point."""
    table = Replay("bridge", rules, seed)
    deal_as_typed(table, text)
    told = {event["event"]: event for event in table.events}
    hands = {point: dotted(told["hands"]["hands"][seat]) for point, seat in SEAT.items()}
    return "ESWN"[told["deal"]["dealer"]], told["deal"]["vulnerable"], hands


@settings(max_examples=25)
@given(st.permutations(PACK), st.sampled_from("NESW"), st.sampled_from(list(VULNERABLE)))
def test_a_deal_is_read_back_from_each_layout(pack, dealer, vul):
    hands = {point: dotted(pack[place::4]) for place, point in enumerate("NESW")}
    deal = Deal("N:" + " ".join(hands.values()))
    file = pbn.dumps([Board(deal, board_num=5, vul=vul, dealer=Player.find(dealer))])
    for rules in (DUPLICATE, {}):
        assert dealt(file, rules) == (dealer, VULNERABLE[vul], hands)
    points = ("NESW" * 2)["NESW".index(dealer) :][:4]
    symbols = {p: "♠{} ♥{} ♦{} ♣{}".format(*hands[p].split(".")) for p in points}
    for text in [
        f"{dealer}:" + " ".join(hands[p] for p in points),
        f"{dealer}:" + " ".join(hands[p] for p in points[:3]) + " -",
        f'[Deal "{dealer}:' + " ".join(hands[p] for p in points).lower() + '"]',
        f"[Deal {dealer}:" + " ".join(hands[p] for p in points) + "]",
        "\n".join(f"{p}: {hands[p]}" for p in points),
        " ".join(f"{p}: {symbols[p]}" for p in points),
    ]:
        assert dealt(text) == (dealer, [], hands), text
    assert dealt(" ".join(hands.values())) == ("N", [], hands)


def test_hands_that_are_left_out_are_dealt_at_random():
    dealer, _, hands = dealt(f"W:- - {HAND} -")
    assert (dealer, hands["E"]) == ("W", HAND)
    assert parse_set(" ".join(hands.values())).bit_count() == 52
    assert len({dealt(HAND, seed=seed)[2]["S"] for seed in range(5)}) == 5
    assert dealt("♠AKQ2 ♥J53 ♦T9 ♣8764")[2]["N"] == HAND


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_board_has_its_own_dealer_at_any_point_of_a_game(number):
    for deck, dealer in [(DEAL.replace("N:", "W:"), SEAT["W"]), (DEAL[2:], (number + 2) % 4)]:
        table = Replay("bridge", DUPLICATE)
        for _ in range(number - 1):
            table.deal()
            table.follow("pass,pass,pass,pass")
        deal_as_typed(table, deck)
        told = {event["event"]: event for event in table.events}
        assert (told["deal"]["dealer"], dotted(told["hands"]["hands"][dealer])) == (dealer, HAND)


def test_single_cards_still_go_round_the_table():
    hands = dealt("♠A ♥A ♦A ♣A")[2]
    assert [hands[point].split(".")[suit][:1] for suit, point in enumerate("ESWN")] == ["A"] * 4


def test_a_board_is_picked_from_a_file(folder):
    other = DEAL.replace("N:", "S:")
    (folder / "club.pbn").write_text(
        f'% PBN 2.1\n[Board "1"] ; [Board "9"]\n[Vulnerable "All"]\n[Deal "{DEAL}"]\n'
        '{ A comment,\n\n[Deal "N:- - - -"] }\n[Auction "N"]\nPass 1D =1= AP\n\n'
        f'[Board "1"]\n[Deal "#"]\n\n[Board "2"]\n[Vulnerable "#"]\n[Deal "{other}"]\n\n'
        '[Board "7"]\n[Vulnerable "?"]\n[Deal "#"]\n[Board "10"]\n[Vulnerable "-"]\n[Deal "#"]'
    )
    with pytest.warns(SimkitWarning, match="line 4: .* first of 4 boards.*club.pbn#2"):
        assert dealt("club.pbn") == dealt("club.pbn#1") == ("N", [0, 1], dealt(DEAL)[2])
    turned = dealt(other)[2]
    assert dealt("club.pbn#2") == ("E", [0, 1], turned)
    assert dealt("club.pbn#7") == ("S", [0, 1], turned), "as on the standard board"
    assert dealt("club.pbn#10") == ("E", [], turned)
    assert dealt("club.pbn#1", DUPLICATE | {"vulnerable": "none"})[1] == []
    with pytest.raises(InputError, match="no board '3'. It has 1, 2, 7 and 10"):
        dealt("club.pbn#3")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (DEAL.replace("J873", "J87"), "East has 12 cards"),
        (DEAL.replace("J873", "A873"), "As is dealt twice, to North and East"),
        (f"{DEAL} {HAND}", "gives North a second"),
        (DEAL.replace("J873.", "J873"), "is not a hand"),
        (f'[Event "x"]\n\n[Deal "{DEAL[:-1]}"]', "line 3: West has 12"),
        (f'[Deal "{DEAL}"]\n[Dealer "O"]', "line 2: The dealer is N, E, S or W, not 'O'"),
        (f'[Vulnerable "Some"]\n[Deal "{DEAL}"]', "line 1: .* not 'Some'"),
        (f'[Board "1"]\n[Deal "{DEAL}', "line 2: A tag is written"),
        ('[Event "x"]', "no deal in it"),
        ("N:- - - -", "no cards"),
        ("missing.pbn#2", "Cannot read the PBN file missing.pbn"),
    ],
)
def test_a_bad_deal_is_refused_with_the_reason(text, reason):
    with pytest.raises(InputError, match=reason):
        dealt(text)


@given(st.data())
def test_a_damaged_deal_is_dealt_whole_or_refused(data):
    text = data.draw(st.sampled_from([DEAL, f'[Board "1"]\n[Dealer "N"]\n[Deal "{DEAL}"]']))
    start, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 20))
    damaged = (
        text[:start] + data.draw(st.text('N:.- #"[]{}\njk²', max_size=3)) + text[start + cut :]
    )
    try:
        hands = dealt(damaged)[2]
    except InputError:
        return
    assert parse_set(" ".join(hands.values())).bit_count() == 52


def test_endplay_replays_what_is_written_to_the_same_score():
    contracts = set()
    for seed in range(6):
        table, rng = Replay("bridge", DUPLICATE, seed), random.Random(seed)
        for number in range(1, 9):
            table.deal()
            while table.deciding:
                calling = table.decision.name == "bid"
                table.act(rng.choice([0] * 5 + table.legal()[:5] if calling else table.legal()))
            text = GAME.extras.writers["pbn"](table.rules, table.events, table.scores)
            (board,) = pbn.loads(text)
            assert (board.board_num, board.vul) == (number, Vul.from_board(number))
            assert board.dealer == Player.from_board(number)
            assert dealt(text)[2]["W"] == board.deal[Player.west].to_pbn()
            assert _north_souths_score(board) == table.scores[SEAT["N"]]
            assert board.info["Score"] == f"NS {table.scores[SEAT['N']]}"
            contracts.add(board.contract.is_passout() or board.contract.penalty.name)
    assert contracts >= {True, "passed", "doubled"}


def _north_souths_score(board):
    """From the calls and the cards alone."""
    if board.contract.is_passout():
        return 0
    contract = type(board.contract).from_auction(board.dealer, board.auction)
    declarers, tricks = (contract.declarer, contract.declarer.partner), 0
    for place, card in enumerate(board.play, 1):
        board.deal.play(card)
        tricks += place % 4 == 0 and board.deal.first in declarers
    contract.result = tricks - 6 - contract.level
    assert str(contract) == str(board.contract)
    return contract.score(board.vul) * (1 if Player.north in declarers else -1)


def test_the_command_saves_a_board_that_it_can_deal_again(cli, folder):
    line = "trace bridge --preset duplicate --seed 4"
    first = cli(f"{line} --number 2 -o deal.pbn -o deal.json --json").json
    again = cli(f"{line} --deck deal.pbn --json").json
    assert first["scores"] == again["scores"] != [0] * 4
    (board,) = pbn.loads((folder / "deal.pbn").read_text())
    assert _north_souths_score(board) == first["scores"][SEAT["N"]]
    simkit.trace("bridge", preset="duplicate", seed=4, number=2).save("python.pbn")
    assert (folder / "python.pbn").read_text() == (folder / "deal.pbn").read_text()
    assert "also an output" in cli(f"{line} --deck deal.pbn -o deal.pbn").err
    assert ".pbn or .json" in " ".join(cli(f"{line} -o deal.phh").err.split())


@pytest.mark.parametrize(
    ("calls", "vulnerable", "seat", "sides", "decision"),
    [("", "we", 3, 2, "bid"), ("1H", "they", 0, 2, "bid"), ("P-1N-X-P-P-P", "we", 1, 2, "play")],
)
def test_a_hand_is_advised_at_its_turn(calls, vulnerable, seat, sides, decision):
    view = described(GAME, GAME.rules.of(), HAND, {"calls": calls, "vulnerable": vulnerable}).view
    assert (view.seat, view.vulnerable, GAME.decision(view.kind).name) == (seat, sides, decision)
    assert dotted(names(view.hand).split()) == HAND
    assert decision == "bid" or view.legal == view.hand
