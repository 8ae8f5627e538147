import os
import subprocess
import sys

import pytest

import simkit
from simkit.cli.options import Output
from simkit.cli.output import show
from tests.support import ROOT, SIMKIT


def test_the_main_job_reads_without_the_manual(cli):
    status, out, _ = cli("run 21 --hands 1e5 --seed 7")
    text = " ".join(out.split())
    assert status == 0 and max(map(len, out.splitlines())) <= 80
    for words in [
        "every 100 that you bet",
        "margin of error, at 95%",
        "for 6 decks",
        "with seed 7",
    ]:
        assert words in text


def test_json_has_the_promised_shape_and_nothing_else(cli):
    result = cli(
        "compare blackjack basic mimic -n 1e4 --seed 7 -r DECKS=2 -o copy.json --json"
    ).json
    assert (result["format"], result["simkit"], result["seed"]) == (1, simkit.__version__, 7)
    assert (result["command"], result["game"], result["complete"]) == ("compare", "blackjack", True)
    entry, gap = result["entries"][0], result["differences"][0]
    assert (entry["label"], entry["against"], entry["varied"]) == ("basic", [], {})
    assert (entry["rules"]["decks"], entry["rules"]["peek"]) == (2, True)
    assert entry["metrics"]["ev"].keys() == {"value", "stderr", "low", "high"}
    assert (gap["a"], gap["b"], gap["metric"], gap["significant"]) == ("basic", "mimic", "ev", True)
    assert simkit.load("copy.json").to_dict() == result


def test_trace_games_describe_and_version(cli):
    assert cli('trace blackjack --deck "As 9d Ah Tc Ks Kh" --actions split --json').json[
        "scores"
    ] == [2]
    assert "blackjack" in [game["name"] for game in cli("games --json").json]
    assert "hit_soft_17" in cli("describe Black_Jack").out
    assert cli("--version").out == f"simkit {simkit.__version__}\n"


def test_a_rule_wins_over_a_preset_file_saved_on_windows(cli, folder):
    (folder / "ours.toml").write_bytes(b"\xef\xbb\xbfdecks = 2\r\nhit-soft-17 = true\r\n")
    rules = cli("run blackjack -s mimic --preset ours.toml -r Decks=1 -n 10 --json").json[
        "entries"
    ][0]["rules"]
    assert (rules["decks"], rules["hit_soft_17"]) == (1, True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("rnu blackjack", ["Did you mean 'run'"]),
        ("hearts", ["simkit run hearts"]),
        ("run blakjack", ["Did you mean 'blackjack'", "solitaire"]),
        ("run 500-rum", ["rummy --preset 500-rum"]),
        ("run spades -r joker-joker-deuce", ["--preset joker-joker-deuce"]),
        ("run blackjack -r deks=2", ["Did you mean 'decks'", "penetration"]),
        ("run blackjack -r decks=9", ["decks", "1 to 8"]),
        ("run blackjack -r decks", ["KEY=VALUE"]),
        ("run blackjack -r decks=1 -r decks=2", ["twice"]),
        ("run blackjack -r surrender=lat", ["'late'", "early"]),
        ("run blackjack -s basik", ["Did you mean 'basic'", "mimic"]),
        ("run blackjack -s basic -s mimic", ["compare"]),
        ("run blackjack -s never-bust:herd=13", ["Did you mean 'hard'"]),
        ("run blackjack -s never-bust:hard=13.5", ["whole number"]),
        ("run blackjack -s gone.py", ["gone.py", "no such file"]),
        ("run blackjack --preset europe", ["'european'"]),
        ("run blackjack --against mimic", ["there is none"]),
        ("run blackjack --hands 0", ["at least 1"]),
        ("run blackjack --hands 1.5", ["whole number"]),
        ("run blackjack --hands 10.000", ["Write 10000 or 10"]),
        ("run hearts -r target=1.000", ["Write 1000 or 1"]),
        ("sweep hearts --vary target=500,1,000", ["1,000 as 1000"]),
        ("run blackjack -s ~mine.py", ["~mine.py", "no such file"]),
        ("run blackjack -o ~Desktop/out.json", ["no folder"]),
        ("report ~run.json", ["~run.json", "no such file"]),
        ("run blackjack --hands inf", ["whole number"]),
        ("run blackjack --hands 1e30", ["10,000,000,000,000"]),
        ("run blackjack --hands 10 --games 10", ["only one"]),
        ("run blackjack --precision 0", ["above 0"]),
        ("run blackjack --precision 1e-12", ["limit"]),
        ("run blackjack -j 2000", ["1,024"]),
        ("run blackjack --seed -1", ["at least 0"]),
        ("run blackjack --confidence 1", ["confidence"]),
        ("run blackjack --metric evv", ["Did you mean 'ev'"]),
        ("run blackjack --breakdown start", ["ev_by_start"]),
        ("run blackjack -n 1e13 -o out.docx", [".pdf"]),
        ("run blackjack -n 1e13 -o nowhere/out.pdf", ["no folder"]),
        ("run blackjack -n 1e13 --records out.txt", [".parquet"]),
        ("run thirty-one -r players=9", ["2 to 8"]),
        ("compare blackjack basic", ["at least two", "mimic"]),
        ("sweep blackjack", ["--vary"]),
        ("sweep blackjack --vary deks=1,2", ["Did you mean 'decks'"]),
        ("sweep blackjack --vary decks=6..9", ["1 to 8"]),
        ("optimize blackjack --vary hard=12,13 --self-play", ["needs opponents"]),
        ('trace blackjack -r decks=1 --deck "As As"', ["As twice", "only one"]),
        (
            'trace blackjack --deck "9s Td 8h 6c" --actions split',
            ["'split' is not legal", "hit, stand"],
        ),
        ('trace blackjack --deck "9s Td 8h 6c" --actions stand,hit', ["left over: hit"]),
        ("trace blackjack --number 400", ["no number 400"]),
        ("experiment solitare-draw", ["Did you mean 'solitaire-draw'"]),
        ("report gone.json", ["gone.json"]),
    ],
)
def test_bad_input_gets_one_message_and_status_2(cli, folder, line, words):
    status, out, err = cli(line)
    (message,) = [row for row in err.splitlines() if not row.startswith("Compiling")]
    assert (status, out, list(folder.iterdir())) == (2, "", [])
    assert all(word in message for word in words), message


def test_an_input_is_never_replaced_by_an_output(cli, folder):
    cli("blackjack chart -o chart.csv")
    chart = (folder / "chart.csv").read_bytes()
    assert "also an output" in cli("run blackjack -s chart.csv -n 10 -o chart.csv").err
    assert (folder / "chart.csv").read_bytes() == chart


def test_a_preset_file_may_be_pasted_but_not_empty(cli, folder):
    (folder / "ours.toml").write_text("decks\xa0=\xa02", "utf-8")
    assert cli("trace blackjack -s mimic --preset ours.toml --json").json["rules"]["decks"] == 2
    (folder / "ours.toml").write_text("")
    assert "ours.toml is empty" in cli("trace blackjack --preset ours.toml").err


@pytest.mark.parametrize("line", ["run blackjack -n 10", "trace blackjack"])
def test_what_a_strategy_prints_stays_out_of_the_json(cli, folder, line):
    (folder / "loud.py").write_text("print('hello')\ndef play(view):\n    return 1\n")
    outcome = cli(f"{line} -s loud.py --json")
    assert outcome.json["game"] == "blackjack" and "hello" in outcome.err


def test_the_files_outlive_a_closed_pipe(folder, monkeypatch):
    def closed(result, details):
        raise BrokenPipeError

    monkeypatch.setattr("simkit.report.text.terminal.print_result", closed)
    with pytest.raises(BrokenPipeError):
        show([simkit.run("blackjack", "mimic", hands=10)], Output(output=["kept.md"]))
    assert "Net result" in (folder / "kept.md").read_text("utf-8")


def test_a_misspelt_breakdown_does_not_cost_an_experiment(cli, folder):
    (folder / "x.toml").write_text('game = "blackjack"\nstrategy = "mimic"\nhands = 10')
    assert cli("experiment x.toml --breakdown start -o kept.md").status == 2
    assert (folder / "kept.md").exists()


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "simkit", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported and "tournament" in done.stdout
    assert not imported & {"numpy", "numba", "pydantic", "rich", "polars", "pandas", "matplotlib"}


def test_a_command_loads_no_other_and_a_long_one_still_collects_garbage(folder):
    (folder / "probe.py").write_text(
        "import gc, sys, time\n"
        "while not gc.isenabled():\n    time.sleep(0.01)\n"
        "print('loaded:', 'simkit.cli.run' in sys.modules, 'simkit.cli.sweep' in sys.modules)\n"
    )
    command = [*SIMKIT, "run", "blackjack", "-s", str(folder / "probe.py")]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, timeout=60)
    assert done.stdout == "loaded: True False\n"


def test_a_terminal_gets_a_bar_with_the_rate_and_the_time_left():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = [*SIMKIT, "run", "blackjack", "--hands", "1e12"]
    with subprocess.Popen(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}) as run:
        os.close(theirs)
        shown = b""
        while b" left" not in shown:
            shown += os.read(ours, 4096)
        run.kill()
    assert b"/s" in shown


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("run blackjack mimic", "A strategy goes after -s"),
        ("run blackjack --decks 2", "A rule is set as -r KEY=VALUE"),
        ("run blackjack --hand 2", "Did you mean --hands"),
        ("review blackjack --games 100", "Did you mean --hands"),
    ],
)
def test_a_misplaced_word_is_told_where_it_goes(cli, line, words):
    status, _, err = cli(line)
    assert status == 2 and words in err


def test_help_shows_arguments_as_they_are_typed(cli):
    out = cli("compare --help").out
    assert "[OPTIONS] GAME [A B [C ...]]\n" in out and "<" not in out


def test_a_run_of_numbers_is_described_as_a_range():
    bid = next(d for d in simkit.describe("spades")["decisions"] if d["name"] == "bid")
    assert bid["actions"] == "nil (0), 1 to 13"


def test_help_is_a_command_too(cli):
    assert cli("help") == cli("--help") and cli("help run") == cli("run --help")
