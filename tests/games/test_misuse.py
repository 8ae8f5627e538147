"""A user's game that misuses the engine stops with its line, and one that cannot compile still runs."""

from pathlib import Path

import pytest

import simkit
from simkit.engine.referee import Referee
from simkit.loading import catalog
from simkit.questions.check.walking import rule_sets, walks
from tests.support import numbers

GAME = '''"""Each of two seats takes a card, or not."""
from simkit.cards import *
from simkit.chance import *
from simkit.engine import *
from simkit.jit import field

THREE, HUGE = pack_of(parse_set("Js Qs Ks")), pack_of(ALL_CARDS, 9)
TWINS = pack_of(parse_set("As"), 2)
TAKE, PICK = Decision(0, "take", "a card", "yes-no"), Decision(1, "pick", "which", ["a", "b"])
LISTED = Breakdown("listed", "Listed", Axis("Seat", range(4)), unit="points")
UNLISTED = Breakdown("unlisted", "Unlisted", Axis("Seat", range(4)), unit="points")

class Rules(BaseRules):
    players: int = rule(4, "seats", 4, 4)
    fault: int = rule(-1, "which misuse", -1, 99)
    sides = property(lambda rules: 2)

class View(BaseView):
    rules: Rules

class State(View, BaseState):
    pass

def deal(s):
{deal}
    shuffle(s.pack, THREE)
    offer_yes_no(s, 0, TAKE)

def step(s, action):
{step}
    s.scores[0] = s.scores[2] = draw(s.pack) * action
    end_game(s, EVERYONE)

def record(s, seat, t):
{record}
    note(t, LISTED, seat, 0, 1)

def imagine(s):
    restock(s.pack, 0 if s.rules.fault == 99 else ALL_CARDS)

GAME = Game(
    name="taking", summary="", rules=Rules, view=View, state=State, decisions=[TAKE, PICK],
    default="random", deal=deal, step=step, record=record, places=lambda s: [], imagine=imagine,
    metrics=[SCORE, WIN_RATE], outcome=Histogram("Points", 0, 63), length=Histogram("Hands", 1, 2),
    breakdowns=[LISTED],
)
'''
FAULTS = [
    ("deal", "draw(s.pack)", "no cards yet"),
    ("deal", "shuffle(s.pack, HUGE)", "at most 416"),
    ("deal", "shuffle(s.pack, TWINS); draw_set(s.pack, 2)", "came twice"),
    ("deal", "pass", "deal returned without an offer"),
    ("step", "draw_set(s.pack, 3); draw(s.pack)", "run out of cards"),
    ("step", "draw_set(s.pack, 4)", "run out of cards"),
    ("step", "draw_set(s.pack, -1)", "negative"),
    ("step", "draw_shuffled(s.pack)", "not shuffled yet"),
    ("step", "restock(s.pack, ~ALL_CARDS)", "not a set of cards"),
    ("step", "put_back(s.pack, NO_CARD)", "not a card"),
    ("step", "offer(s, 1, PICK, 0)", "no legal action"),
    ("step", "offer(s, 1, PICK, -2)", "0 to 62"),
    ("step", "offer(s, 1, PICK, one_of(1, 2))", "not all of those are actions of 'pick'"),
    ("step", "offer_amount(s, 1, PICK, 0, 2)", "not all of those are actions of 'pick'"),
    ("step", "offer_amount(s, 1, PICK, 1, 0)", "no amount is from 1 to 0"),
    ("step", "offer_yes_no(s, 4, TAKE)", "seat 4, but the seats are 0 to 3"),
    ("step", "offer_yes_no(s, -1, TAKE)", "seat -1, but the seats are 0 to 3"),
    ("step", "offer_yes_no(s, 1, 2)", "number 2 is offered"),
    ("step", "offer_yes_no(s, 1, 8)", "number 8 is offered"),
    ("step", "offer_yes_no(s, 0, TAKE); offer_yes_no(s, 1, TAKE)", "second offer"),
    ("step", "end_hand(s); offer_yes_no(s, 1, TAKE)", "after the hand has ended"),
    ("step", "end_game(s, 0); end_hand(s)", "after end_game"),
    ("step", "end_game(s, one_of(4))", "winners are [4], but the seats are 0 to 3"),
    ("step", "end_game(s, one_of(1))", "partners win together"),
    ("step", "left_of(s, 4)", "a seat that is at the table"),
    ("step", "pass", "step returned without an offer"),
    ("deal", "s.seat = 1", "deal returned without an offer"),
    ("step", "s.scores[4] = 1; end_hand(s)", "step gave a score to a seat that is not"),
    ("step", "s.scores[1] = -(10**11); end_hand(s)", "step gave a score of more than 11 digits"),
    ("step", "s.dealer = 4; end_hand(s)", "step made seat 4 the dealer"),
    ("step", "offer_yes_no(s, 1, TAKE)", "step has not ended the hand after 100,000"),
    ("step", "end_hand(s)", "end_game after 1,000,000 hands"),
    ("record", "note(t, UNLISTED, 0, 0, 1)", "not in the game's `breakdowns`"),
    ("record", "note(t, LISTED, 0, 5, 0)", "has no columns"),
    ("record", "note(t, LISTED, 0, 0, 0.5)", "a whole number"),
    ("record", "note(t, LISTED, 0, 0, 10**12)", "a whole number"),
]


def written(path, **bodies):
    path.write_text(GAME.format(**dict.fromkeys(["deal", "step", "record"], "") | bodies))
    return str(path)


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    """One game with every fault, each behind a rule, so that it is compiled once."""
    bodies = {}
    for number, (function, line, _) in enumerate(FAULTS):
        branch = f"    if s.rules.fault == {number}:\n        {line}\n        return\n"
        bodies[function] = bodies.get(function, "") + branch
    return catalog.find_game(written(tmp_path_factory.mktemp("faulty") / "taking.py", **bodies))


@pytest.mark.parametrize("ask", [simkit.run, simkit.trace])
@pytest.mark.parametrize("number", range(len(FAULTS)), ids=[fault[1] for fault in FAULTS])
def test_a_misuse_stops_with_its_line(faulty, ask, number, monkeypatch):
    function, line, reason = FAULTS[number]
    if ask is simkit.trace and ",000" in reason:  # too far for a quick test in Python
        monkeypatch.setattr("simkit.engine.referee.MOST_DECISIONS", 300)
        monkeypatch.setattr("simkit.engine.referee.MOST_HANDS", 1)
        reason = reason.partition(" after")[0]
    with pytest.raises(simkit.SimkitError) as caught:
        ask(faulty, rules={"fault": number}, seed=1)
    lines = [text.strip() for text in faulty.file.read_text().splitlines()]
    at = lines.index(f"if s.rules.fault == {number}:") + 1
    if reason.startswith((function, "end_game")):
        at = next(n for n, text in enumerate(lines) if text.startswith(f"def {function}"))
    assert f"taking.py, line {at + 1}: " in str(caught.value)
    assert reason in str(caught.value) and lines[at] in str(caught.value)


def test_a_draw_of_everyone_is_shared_among_the_sides(faulty):
    assert simkit.run(faulty, hands=100, seed=1)["win_rate"].value == 0.5


def test_a_misuse_in_an_imagined_deal_has_its_line_too(faulty):
    with pytest.raises(simkit.SimkitError, match=r"taking.py, line \d+: .*no cards yet"):
        simkit.advise(faulty, rules={"fault": 99})


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("    repr(object())", r"other.py, line 30 cannot be compiled, so taking runs as plain"),
        ("    [1, 2][2**64 * (action + 1) // 2**65]", r"taking.*runs as plain Python"),
    ],
)
def test_a_game_that_machine_code_cannot_play_gives_the_same_digits(faulty, folder, line, warning):
    other = written(Path("other.py"), step=line)
    with pytest.warns(simkit.SimkitWarning, match=warning) as warned:
        slow = simkit.run(other, hands=300, seed=1, jobs=2)
    quick = simkit.run(faulty, hands=300, seed=1)
    assert len(warned) == 1
    assert numbers(slow) == numbers(quick)


def test_a_field_that_is_not_declared_is_refused(folder):
    with pytest.raises(simkit.InputError, match=r"other.py, line 30: .*'pot'"):
        simkit.run(written(Path("other.py"), step="    s.scores[0] = s.pot"))


@pytest.mark.parametrize("name", catalog.game_names())
def test_the_referee_has_nothing_against_a_shipped_game(name, monkeypatch):
    """Users copy them."""
    game = catalog.find_game(name)
    referee = Referee(game.deal, game.step, game.decisions)
    monkeypatch.setattr(game, "deal", referee.deal)
    monkeypatch.setattr(game, "step", referee.step)
    assert list(walks(game, rule_sets(game, 0), 60))
