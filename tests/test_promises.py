"""What a release made public stays valid, and programs written for it give the same digits.

All that is in tests/saved/release-1 was written for the first release, and the digits here are its
own. Never change them to make a test pass. These tests use only public names and the command line.
"""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import simkit
from scripts import surface
from simkit.engine import SCORE, Game

SAVED = Path(__file__).parent / "saved"
FIRST = SAVED / "release-1"
RELEASES = sorted(SAVED.glob("release-*"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@pytest.fixture
def programs(folder):
    """The first release's programs, copied into the folder that the test works in."""
    return shutil.copytree(FIRST, folder, dirs_exist_ok=True)


def digits(entry, metric):
    found = entry["metrics"][metric]
    return f"{found['value']:.8f} ± {found['stderr']:.8f}"


# ---- Names


@each_release
def test_all_that_a_release_made_public_is_still_there(cli, release):
    then = surface.read(release / "surface.txt")
    now = surface.surface(surface.imports_in(then), lambda *words: cli(" ".join(words)).out)
    losses = surface.lost(then, now)
    assert not losses, "\n".join(losses)


@each_release
def test_game_takes_every_keyword_that_it_took_and_needs_no_more(release):
    call = surface.Call.of(surface.read(release / "surface.txt")[surface.GAME_KEYWORDS])
    keywords = runpy.run_path(str(release / "last_life.py"))["KEYWORDS"]
    every = {name: keywords[name] for name in call.by_name}
    fewest = {name: keywords[name] for name in call.required} | {"metrics": [SCORE]}
    assert Game(**every).name == Game(**fewest).name == "last-life"


@pytest.mark.parametrize(
    ("subject", "then", "now", "gone"),
    [
        ("rules", "decks peek", "peek players decks", []),
        ("rules", "decks peek", "packs peek", ["decks"]),
        ("rules", "decks", None, ["decks"]),
        ("-r decks", "1..8 12 none", "0..12 none", []),
        ("-r decks", "1..8 12 none", "2..10", ["1..8", "12", "none"]),
        ("f()", "a b= * c=", "a= b= c= d= * e=", []),
        ("f()", "", None, ["every call"]),
        ("f()", "a b", "b a", ["a as argument 1", "b as argument 2"]),
        ("f()", "a b=", "a * b=", ["b as argument 2"]),
        ("f()", "a", "a /", ["the keyword a"]),
        ("f()", "* a=", "**options", ["the keyword a"]),
        ("f()", "a=", "a * b", ["calls without a", "calls without b"]),
        ("f()", "*rest **more", "*others", ["its ** arguments"]),
        ("f()", "GAME FILE= / *", "NAME PATH= / *", []),
        ("f()", "GAME FILE= / *", "GAME PATH / *", ["calls without PATH"]),
    ],
)
def test_a_loss_is_named_and_a_gain_is_allowed(subject, then, now, gone):
    today = {} if now is None else {subject: now.split()}
    expected = [f"{subject} has lost {what}" for what in gone]
    assert surface.lost({subject: then.split()}, today) == expected


@pytest.mark.parametrize(
    ("game", "command"), [("holdem", "equity"), ("solitaire", "ceiling"), ("thirty-one", "knocks")]
)
def test_an_experiment_still_offers_a_games_own_command(folder, game, command):
    Path("own.toml").write_text(f'game = "{game}"\ncommand = "unheard-of"\n')
    with pytest.raises(simkit.InputError, match=rf"\b{command}\b"):
        simkit.experiment("own.toml")


# ---- Programs


@pytest.mark.parametrize("form", ["compiled", "batch", "plain"])
def test_a_strategy_in_each_form_plays_as_it_did(cli, programs, form):
    spec = f"{form}.py:stand_on=17,whim=0.25"
    outcome = cli(f"run blackjack -s {spec} -r decks=2 --games 300 --seed 1 --json")
    (entry,) = outcome.json["entries"]
    assert (entry["hands"], digits(entry, "ev")) == (4588, "-0.05623365 ± 0.01507526")
    assert ("Warning" in outcome.err) == (form == "plain")


def test_a_users_game_plays_and_reports_as_it_did(cli, programs):
    line = "compare last_life.py under:rank=9 ranks.txt --against under --games 900 --seed 1 --json"
    result = cli(line).json
    under, listed = result["entries"]
    assert (under["hands"], digits(under, "score")) == (4132, "0.31684383 ± 0.00209668")
    assert (listed["hands"], digits(listed, "win_rate")) == (4140, "0.19555556 ± 0.01048476")
    assert under["metrics"]["fee"]["value"] == 3, "open_books sets it, for the seats in_hand"
    assert under["breakdowns"]["lost_by_rank"]["cells"][0]["count"] == 156
    assert under["grids"][0]["cells"] == [["2"], ["2"], ["2"]]
    assert result["tables"][0]["rows"] == [["under:rank=9", 2, 1], ["ranks.txt", 2, 1]]
    assert (result["hand_word"], result["game_word"]) == ("deal", "match")
    assert "Nobody plays this." in result["notes"]


def test_a_users_game_is_searched_as_it_was_at_a_table_that_is_not_usual(cli, programs):
    line = "run last_life.py -s search --against under --preset sudden -r players=4"
    result = cli(f"{line} --games 200 --seed 1 --json").json
    (entry,) = result["entries"]
    assert (entry["hands"], digits(entry, "win_rate")) == (600, "0.28500000 ± 0.01239239")
    assert (entry["rules_in_words"], result["game_word"]) == ("1 lives, aces low", "shoot-out")


def test_a_script_prints_what_it_did(programs):
    done = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == Path("script.txt").read_text().splitlines()
