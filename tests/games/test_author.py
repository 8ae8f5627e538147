"""A game of one's own: the starter, the defaults, counts, declared places and `simkit check`."""

import math
import re
from collections import Counter
from pathlib import Path

import pytest

import simkit
from simkit import cards
from simkit.loading import catalog
from simkit.questions.check.contract import CLAUSES
from simkit.questions.check.walking import misplaced
from simkit.replay.replay import Replay
from simkit.search.playouts import imaginer
from tests.support import assert_agrees

SWAPS = '''"""Each seat has two cards, and has looked at the first. It may swap one for a new card,
which lies face up. The lowest total of ranks wins. There are two packs of the 2, 3, 4 and 5 of clubs
and of diamonds, and two hands."""
from simkit.author import *

SMALL = pack_of(parse_set("2c 3c 4c 5c 2d 3d 4d 5d"), 2)
SWAP = Decision(0, "swap", "which card", ["first", "second", "neither"], "Seat {seat}: {action}")

class Rules(BaseRules):
    players: int = 2

class View(BaseView):
    rules: Rules
    face_up: Ints = array((2, 2))
    thrown: Sequence[Card] = array(2)
    mine: Card = field()

class State(View, BaseState):
    layout: Sequence[Card] = array((2, 2))
    swaps: Ints = counted("Swaps")
    gains: Ints = counted("Swaps that gained", per="swaps", rate=True)

def deal(s):
    shuffle(s.pack, SMALL)
    for seat in range(2):
        s.thrown[seat] = NO_CARD
        for slot in range(2):
            s.layout[seat, slot], s.face_up[seat, slot] = draw(s.pack), False
    offer(s, 0, SWAP, range(3))

def observe(s):
    s.mine = s.layout[s.seat, 0]

def step(s, slot):
    if slot < 2:
        s.thrown[s.seat] = s.layout[s.seat, slot]
        s.layout[s.seat, slot], s.face_up[s.seat, slot] = draw(s.pack), True
        s.swaps[s.seat] += 1
        s.gains[s.seat] += rank_of(s.layout[s.seat, slot]) < rank_of(s.thrown[s.seat])
    s.scores[s.seat] = 0
    if s.seat == 0:
        offer(s, 1, SWAP, one_of(0, 1, 2))
        return
    for seat in range(2):
        s.scores[seat] = rank_of(s.layout[seat, 0]) + rank_of(s.layout[seat, 1])
    if s.hands_played:
        end_game(s, leaders(s.scores, 2, low_wins=True))
    else:
        end_hand(s)

def sees(s, seat, owner, slot):
    return s.face_up[owner, slot] or (seat == owner and slot == 0)

GAME = Game(
    name="swaps", summary="", view=View, state=State, decisions=[SWAP], deal=deal, observe=observe,
    step=step, low_wins=True, places={"layout": sees, "thrown": EVERYONE},
)
'''


def edited(old="", new="", text=SWAPS):
    assert old in text
    Path("swaps.py").write_text(text.replace(old, new, 1))
    return catalog.find_game("swaps.py")


@pytest.fixture(autouse=True)
def quick(folder, monkeypatch):
    monkeypatch.setattr("simkit.questions.check._EFFORT", 2)


# ---- The starter


def test_the_starter_passes_every_check_and_shares_out_its_tricks(cli):
    assert "simkit trace Tricks.py" in cli("new game Tricks.py").out
    outcome = cli("check Tricks.py")
    assert (outcome.status, outcome.out.splitlines()[-1]) == (0, "tricks passes all 6 checks.")
    result = simkit.run("Tricks.py", rules={"players": 4, "hand_size": 1}, hands=100, seed=1)
    assert (result["score"].value, result["shut_out"].value) == (1 / 4, 3 / 4)
    assert cli("new game Tricks.py").status == cli("new game tricks.txt").status == 2


@pytest.mark.parametrize(
    ("file", "name"), [("hearts.py", "my-hearts"), ('a "b"_c\\.py', "a-b-c"), ("_.py", "game")]
)
def test_the_starter_takes_any_files_name(cli, file, name):
    assert cli(f"new game '{file}'").status == 0
    assert catalog.find_game(file).name == name


# ---- Defaults and counts


def test_counts_are_reported_by_the_hand_and_by_each_other():
    """Of the 15 other cards, 12 differ in rank from the one thrown, and half of those are lower."""
    result = simkit.run(edited(), hands=40_000, seed=1)
    assert_agrees(result["swaps"], 2 / 3, resolves=0.02)
    assert_agrees(result["gains"], 12 / 15 / 2, resolves=0.02)
    assert [measure.unit for measure in result.measures.values()][2:] == ["per hand", "% of swaps"]
    assert result.measures["score"].better == "lower"
    (entry,) = result.entries
    assert (entry.outcomes.values, entry.lengths.values) == ([4, 5, 6, 7, 8, 9, 10], [2])


def test_a_game_needs_no_rules_and_says_what_could_not_be_checked(cli):
    Path("cut.py").write_text(
        """from simkit.author import *
CUT = Decision(0, "cut", "whether to", "yes-no")
class View(BaseView): pass
class State(View, BaseState): pass
def deal(s):
    shuffle(s.pack, PACK)
    offer_yes_no(s, 0, CUT)
def step(s, yes):
    repr(object())
    s.scores[0] = rank_of(draw(s.pack))
    end_game(s, 0)
GAME = Game(name="cut", summary="", view=View, state=State, decisions=[CUT], deal=deal, step=step)
"""
    )
    outcome = cli("check cut.py --json")
    clauses = outcome.json["clauses"]
    unchecked = {c["name"]: c["detail"] for c in clauses if c["status"] == "unchecked"}
    assert outcome.status == 0 and list(unchecked) == ["cards", "secrecy", "compiled", "imagine"]
    assert "`places`" in unchecked["cards"] and "cut.py, line 9" in unchecked["compiled"]
    assert "who sees which cards" in cli("run cut.py -s search").err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"layout": sees', '"layuot": sees', "layout"),
        ('"thrown": EVERYONE', '"thrown": OWNER', "'thrown' is in the view"),
        ('"layout": sees', '"layout": "all"', "EVERYONE, NOBODY, its OWNER"),
        ("seat, owner, slot):", "seat):", r"takes \(s, seat, row, column\)"),
        ("layout: Sequence[Card]", "layout: Ints", "must be declared as Card or Cards"),
        ("swaps: Ints", "swaps: int", "`swaps: Ints`"),
        ('per="swaps"', 'per="swops"', "swops"),
        ("gains: Ints", "wins: Ints", "keeps `wins` itself"),
        ("gains: Ints", "visible: Ints", "keeps `visible` itself"),
        ("low_wins=True, ", 'outcome=Histogram("Score", 0), ', "both `low` and `high`"),
    ],
)
def test_a_wrong_declaration_is_refused_with_its_line(old, new, message):
    with pytest.raises(simkit.InputError, match=rf"swaps.py, line \d+: .*{message}"):
        edited(old, new)


def test_step_gets_a_card_only_from_a_decision_of_cards_and_offers_may_be_lists():
    """Four of the 16 cards offered have the rank that was named."""
    Path("guess.py").write_text(
        """from simkit.author import *
NAME, PICK = Decision(0, "name", "a rank", "number"), Decision(1, "pick", "a card", "card")
class View(BaseView):
    named: int
class State(View, BaseState): pass
def deal(s):
    offer(s, 0, NAME, [2, 3, 4])
def step(s, action):
    say(s, f"Took {action}")
    if s.kind == NAME:
        s.named = 5 if action == 4 else action
        offer(s, 0, PICK, [card for card in ALL_CARDS if card.rank < 6])
    else:
        end_game(s, [0] if action.rank == s.named else [])
GAME = Game(
    name="guess", summary="", view=View, state=State, decisions=[NAME, PICK], deal=deal, step=step
)
"""
    )
    assert simkit.trace("guess.py", actions="4,5h").lines == ["Took 4", "Took 5h"]
    assert_agrees(simkit.run("guess.py", hands=10_000, seed=1)["win_rate"], 1 / 4, resolves=0.02)


# ---- Places, and the deals that are imagined from them


def test_unseen_cards_are_imagined_evenly_and_seen_ones_stay():
    table = Replay(game := edited())
    table.deal("2c 3c 4c 5c 2c")
    table.act("second")  # seat 0 throws the 3c, and shows a 2c
    view, dream, hidden = table.view(), Replay(game), Counter()
    assert view.concealed.layout.tolist() == [[1, 0], [0, 1]] and view.concealed.pack == 11
    for key in range(650):
        imaginer(game)(dream.state, view, key)
        (unseen, shown), (own, _) = dream.state.layout.tolist()
        assert cards.names([shown, own]) == "2c 4c" and not misplaced(dream)
        hidden[cards.name(unseen)] += 1
    for card in cards.parse_cards("2c 3c 4c 5c 2d 3d 4d 5d"):
        share = (1 if cards.name(card) in "2c 3c 4c" else 2) / 13
        assert abs(hidden[cards.name(card)] - 650 * share) < 4 * math.sqrt(
            650 * share * (1 - share)
        )


def test_advice_needs_no_more_code_and_plays_for_the_low_score():
    """With a five, the 15 unseen cards average 3.4. So a swap of the five gains 1.6 on keeping it."""
    advice = simkit.advise(edited(), deck="5c", hands=20_000, seed=1)
    assert advice.best == ["first"]
    gap = next(gap for gap in advice.differences if gap.b == "neither")
    assert_agrees(gap, 5 - (56 - 5) / 15, resolves=0.2)


def test_a_set_can_be_seen_in_part(cli):
    cli("new game starter.py")
    text = Path("starter.py").read_text()
    game = edited(
        '"hands": OWNER',
        '"hands": lambda s, seat, owner: seat == owner or of_rank(ALL_CARDS, ACE)',
        text,
    )
    table = Replay(game, {"players": 2, "hand_size": 2})
    table.deal("2c 3c As 4c")
    view, dream = table.view(), Replay(game)
    assert cards.names(view.visible.hands[1]) == "As" and view.concealed.hands[1] == 1
    imaginer(game)(dream.state, view, 1)
    assert len(theirs := cards.names(dream.state.hands[1]).split()) == 2 and "As" in theirs


def test_a_hidden_field_that_holds_no_cards_is_named_as_the_obstacle_to_search():
    game = edited("    swaps: Ints", "    turns: int\n    swaps: Ints")
    with pytest.raises(simkit.InputError, match="its state has `turns`"):
        simkit.advise(game)


# ---- What `check` finds

MINE, KEEP = "s.mine = s.layout[s.seat, 0]", "s.scores[s.seat] = 0"
FAULTS = [
    ("legal", "1, SWAP, one_of(0, 1, 2)", "1, SWAP, s.swaps[0]", "no legal action"),
    ("cards", "s.thrown[s.seat] = s.layout[s.seat, slot]", "pass", r"no place has \w\w\."),
    ("cards", "s.thrown[seat] = NO_CARD", "pass", r"thrown\[\d\].* the game has only 2"),
    ("secrecy", MINE, "s.mine = s.layout[s.seat, 1]", "from view.mine"),
    ("secrecy", MINE, "s.mine = s.pack.cards[s.pack.dealt]", "from view.mine"),
    ("secrecy", KEEP, "s.scores[0] = s.layout[0, 1]", "from view.visible.scores"),
    (
        "imagine",
        "s.hands_played:",
        "s.hands_played or s.swaps[0]:\n        s.scores[0] += s.swaps[0]",
        "count `swaps`",
    ),
    ("imagine", "low_wins=True, ", "imagine=lambda s: None, ", "not have the same view.mine"),
    ("end", "end_hand(s)", "offer(s, 1, SWAP, one_of(2))", "not ended the hand"),
]


@pytest.mark.parametrize(("clause", "old", "new", "message"), FAULTS)
def test_a_fault_is_named_with_a_command_that_shows_it(cli, monkeypatch, clause, old, new, message):
    with pytest.raises(simkit.SimkitError, match=message) as caught:
        CLAUSES[clause].test(edited(old, new), 2)
    monkeypatch.setattr("simkit.engine.referee.MOST_DECISIONS", 300)
    shown = cli(re.search(r"To see it again: simkit (.*)", str(caught.value))[1])
    assert message in shown.err if clause in ("legal", "end") else shown.status == 0


def test_a_pass_says_when_it_took_cards_in_the_trace_as_seen():
    assert "taken as seen" not in CLAUSES["secrecy"].test(edited(), 2)
    telling = edited(KEEP, f'{KEEP}; say(s, f"On top: {{name(s.pack.cards[s.pack.dealt])}}")')
    assert "taken as seen" in CLAUSES["secrecy"].test(telling, 2)


def test_the_command_shows_the_very_card_that_was_lost(cli):
    text = SWAPS.replace(
        "        s.swaps[", '        say(s, f"Out: {name(old)}")\n        s.swaps['
    )
    text = text.replace("s.thrown[s.seat] = s.layout[s.seat, slot]", "old = s.layout[s.seat, slot]")
    game = edited(text=text.replace("rank_of(s.thrown[s.seat])", "9"))
    with pytest.raises(simkit.SimkitError) as caught:
        CLAUSES["cards"].test(game, 1)
    card, line = re.search(
        r"has (\w\w)\..*\nTo see it again: simkit (.*)", str(caught.value)
    ).groups()
    assert re.search(r"Out: (\w\w)", cli(line).out)[1] == card


def test_python_that_differs_from_machine_code_is_found():
    text = SWAPS.replace(
        "def deal(s):", "@narration\ndef cheat(s):\n    s.scores[0] += 1\n\ndef deal(s):"
    )
    game = edited("    if s.hands_played:", "    cheat(s)\n    if s.hands_played:", text)
    with pytest.raises(simkit.SimkitError, match=r"in Python, but \[\d+, \d+\] in machine code"):
        CLAUSES["compiled"].test(game, 1)


def test_a_low_score_that_wins_must_be_declared():
    one_hand = SWAPS.replace("if s.hands_played:", "if True:")
    with pytest.raises(simkit.SimkitError, match="would play to lose.*`low_wins=True`"):
        CLAUSES["imagine"].test(edited("step, low_wins=True", "step", one_hand), 4)


def test_a_seat_is_not_taken_for_a_set_of_winners():
    one_hand = SWAPS.replace("if s.hands_played:", "if True:")
    game = edited("leaders(s.scores, 2, low_wins=True)", "int(s.scores[1] < s.scores[0])", one_hand)
    with pytest.raises(simkit.SimkitError, match=r"takes a set of seats.*one_of\(seat\)"):
        CLAUSES["imagine"].test(game, 4)


def test_one_fault_fails_one_check_and_the_command(cli):
    edited(*FAULTS[0][1:3])
    outcome = cli("check swaps.py")
    assert outcome.status == 1 and outcome.out.count("no legal action") == 1
    assert outcome.out.endswith("swaps fails 1 of the 6 checks.\n")
