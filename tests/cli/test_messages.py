"""A machine that fails, or a file with odd things in it, gets one message and costs no run."""

import errno
import io
import json
import os
import subprocess
import sys
import threading
import tracemalloc
from xml.etree import ElementTree

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

import simkit
from simkit._activity import needing_threads
from simkit._text import harmless
from simkit._toml import read_toml
from simkit.cli import status_of
from simkit.cli.messages import say, wrapped
from simkit.errors import InputError
from simkit.report.export import FORMATS
from tests.support import ROOT, SIMKIT, numbers

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's files and modes")
STAND = "def play(view):\n    return int(view.total >= 12)\n"
EVERY_OUTPUT = " ".join(f"-o out.{kind}" for kind in FORMATS)


def one_message(outcome, status):
    asides = "Compiling", "What was played until then is saved"
    (message,) = [row for row in outcome.err.splitlines() if not row.startswith(asides)]
    assert outcome.status == status and message.startswith("Error: ") and len(message) < 250
    return message


@on_linux
@pytest.mark.parametrize("line", ["run blackjack -n 10 --json", "blackjack chart"])
def test_a_full_standard_output_gets_a_message_and_the_files_are_written(tmp_path, line):
    with open("/dev/full", "w") as full:
        command = [*SIMKIT, *line.split(), "-o", tmp_path / "kept.json"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    saved = f"Saved {tmp_path / 'kept.json'}\n"
    failed = "Error: Cannot write to standard output: no space left on device.\n"
    assert done.returncode == 1 and done.stderr.endswith(saved + failed)
    assert json.loads((tmp_path / "kept.json").read_text())


@on_linux
def test_a_full_log_and_a_closed_pipe_cost_no_output(tmp_path):
    unread, pipe = os.pipe()
    os.close(unread)
    outputs = ["-o", tmp_path / "a.json", "-o", tmp_path / "b.md"]
    with open("/dev/full", "w") as full, open(pipe, "w") as closed:
        command = [*SIMKIT, "run", "blackjack", "-n", "10", *outputs]
        assert subprocess.run(command, stdout=closed, stderr=full, cwd=ROOT).returncode == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.json", "b.md"]


@pytest.mark.parametrize("allowed", [0, 3])
@pytest.mark.parametrize(
    "line",
    [
        "run blackjack -n 1e8",
        "holdem equity AsKs QdQc",
        "solitaire solve --games 100",
    ],
)
def test_threads_that_cannot_start_get_one_message(cli, monkeypatch, line, allowed):
    start, most = threading.Thread.start, threading.active_count() + allowed

    def start_if_allowed(thread):
        if threading.active_count() >= most:
            raise RuntimeError("can't start new thread")
        start(thread)

    monkeypatch.setattr(threading.Thread, "start", start_if_allowed)
    assert "fewer with --jobs" in one_message(cli(f"{line} -j 20"), 1)


def test_a_run_that_is_refused_a_thread_midway_can_be_resumed(cli, folder, monkeypatch):
    def refused(*arguments):
        with needing_threads():
            raise RuntimeError("can't start new thread")

    line = "sweep blackjack --vary decks=1..5 -n 1000 --seed 1"
    with monkeypatch.context() as patch:
        patch.setattr("simkit.questions.study.playing._Sitting.confirm", refused)
        assert "To go on: simkit resume simkit-sweep-1.json" in cli(line).err
    assert simkit.resume("simkit-sweep-1.json").complete


def test_a_broken_pipe_to_another_process_is_not_silent(cli, monkeypatch):
    def broken(*arguments, **keywords):
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    monkeypatch.setattr("multiprocessing.pool.ThreadPool._setup_queues", broken)
    assert "has ended" in one_message(cli("run blackjack -n 1e8 -j 2"), 1)


@on_linux
def test_files_whose_names_are_not_utf_8_are_played_reported_and_resumed(cli, folder):
    name = os.fsdecode(b"caf\xe9")
    assert cli(f"new blackjack {name}.py").status == 0
    assert 'basic caf?.py\n"""' in (folder / f"{name}.py").read_text("utf-8")
    (folder / f"{name}.py").write_text(STAND)
    first = cli(f"run blackjack -s {name}.py -n 100 --seed 1 -o {name}.json {EVERY_OUTPUT}")
    assert first.status == 0 and r"caf\xe9.py" in first.out and r"Saved caf\xe9.json" in first.err
    whole = cli(f"run blackjack -s {name}.py -n 900 --seed 1 --json").json
    assert numbers(cli(f"resume {name}.json -n 900 --json").json) == numbers(whole)
    assert r"caf\xe9.csv: no such file" in one_message(cli(f"run blackjack -s {name}.csv"), 2)


@pytest.mark.parametrize(
    ("key", "text", "words"),
    [
        ("value", "1e999", "entries.0.metrics.ev.value: the number is out of range"),
        ("low", "-1e308", "ev.low: the number is out of range"),
        ("stderr", '"nan"', "ev.stderr: the number is out of range"),
        ("hands", "9" * 400, "entries.0.hands: the number is out of range"),
        ("hands", "9" * 5000, "value has 5000 digits)."),
        ("label", r'"a\ud800"', "entries.0.label: the text has half a character"),
        ("varied", r'{"\udfff": 1}', r"varied.\udfff: the text has half a character"),
    ],
    ids=lambda text: text[:12],
)
def test_a_result_with_an_impossible_value_is_refused_by_its_place(cli, folder, key, text, words):
    saved = simkit.run("blackjack", hands=100).to_dict()
    entry = saved["entries"][0]
    (entry if key in entry else entry["metrics"]["ev"])[key] = "HERE"
    (folder / "odd.json").write_text(json.dumps(saved).replace('"HERE"', text))
    assert words in one_message(cli("report odd.json -o out.svg"), 2)


@pytest.mark.parametrize("use", ["experiment", "run blackjack --preset"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("seed = " + "9" * 5000, "line 2 has a number or a key of more than 100"),
        ("seed = 0x" + "f" * 5000, "more than 100 characters"),
        ('strategy = "a\\u0000.py"', "NUL"),
        ('rules = { "\\u0000" = 1 }', "NUL"),
        ("seed = 1\0" + "2", "NUL character on line 2"),
        ("a." * 20_000 + "a = 1", "line 2 has a key of more than 10 parts"),
        ("[" + "'a' . \"b\" . " * 10_000 + "c]", "more than 10 parts"),
        ("".join(f"[a{n}.b.c.d.e.f.g.h]\n" for n in range(20_000)), "100,000 keys and values"),
        ("seed = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda text: ascii(text[:14]),
)
def test_toml_past_a_limit_is_refused_in_little_memory(cli, folder, use, text, words):
    (folder / "odd.toml").write_text(f'game = "blackjack"\n{text}')
    assert words in one_message(cli(f"{use} odd.toml"), 2)
    tracemalloc.start()
    with pytest.raises(InputError):
        read_toml("odd.toml", "preset")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20e6


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_the_limits_do_not_apply_inside_text_or_comments(folder, quote):
    odd = "a." * 50 + "9" * 200
    (folder / "x.toml").write_text(f"# it's {odd}\nabout = {quote}#{odd}{quote}\nx = [0.5, 1.5]")
    assert read_toml("x.toml", "preset") == {"about": f"#{odd}", "x": [0.5, 1.5]}


def test_an_endless_number_is_not_echoed_and_a_nul_is_no_name(cli):
    assert "9..., but the limit" in one_message(cli("run blackjack -n " + "9" * 5000), 2)
    with pytest.raises(InputError, match="NUL"):
        simkit.run("blackjack", "a\0.py")


@on_linux
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_a_replaced_output_keeps_its_mode(cli, folder, mode):
    old = [folder / name for name in ("a.json", "b.md", "hands.csv")]
    for path in old:
        path.touch()
        path.chmod(mode)
    (folder / "usual").touch()
    assert cli("run blackjack -n 10 -o a.json -o b.md -o new.md --records hands.csv").status == 0
    assert {(path.stat().st_mode & 0o777, path.stat().st_size > 0) for path in old} == {
        (mode, True)
    }
    assert (folder / "new.md").stat().st_mode == (folder / "usual").stat().st_mode


@on_linux
def test_control_characters_in_labels_show_as_escapes_in_every_output(cli, folder):
    odd, shown = "\x1b]0;x\x07\r\x9b\u202e\uffff", r"\x1b]0;x\x07\x0d\x9b\u202e\uffff"
    (folder / f"a{odd}.py").write_text(STAND)
    line = f"compare blackjack basic 'a{odd}.py' -n 100 {EVERY_OUTPUT} --records hands.csv"
    result = cli(line), simkit.load("out.json")
    assert result[0].status == 0 and result[1].entries[1].label == f"a{odd}.py"
    texts = {
        "terminal": result[0].out,
        "html": result[1]._repr_html_(),
        "message": cli(f"run blackjack -s 'b{odd}.py'").err,
        "svg": "".join(ElementTree.parse("out.svg").getroot().itertext()),
        "pdf": "".join(page.extract_text() for page in PdfReader("out.pdf").pages),
        "parquet": pl.read_parquet("out.parquet")["label"][1],
        "csv": pl.read_csv("out.csv")["label"][1],
        "records": pl.read_csv("hands.csv")["entry"][-1],
        "md": (folder / "out.md").read_text("utf-8"),
    }
    for kind, text in texts.items():
        assert shown in text and not set(text) & set(odd) - set(shown), kind


@given(st.text(st.characters(exclude_categories=[])))
def test_any_text_can_go_into_xml_and_printable_text_is_unchanged(text):
    element = ElementTree.Element("text")
    element.text = harmless(text)
    read_back = ElementTree.fromstring(ElementTree.tostring(element, "utf-8"))
    assert (read_back.text or "") == harmless(text)
    assert harmless(text) == text or not text.isprintable()


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_message_wraps_on_a_terminal_but_what_one_copies_stays_whole(monkeypatch):
    monkeypatch.setattr(os, "get_terminal_size", lambda _: os.terminal_size((30, 24)))
    monkeypatch.setattr(Terminal, "fileno", lambda _: 2)
    message = (
        "Error: It holds an unfinished run. Go on with `simkit resume a.json`, or not.\n"
        "    return view.total  +  view.upcard + view.running_count\n"
        "  from the view: total=16, upcard=10\n"
        "To see it again: simkit trace blackjack -s 'my  own.py' --seed 1"
    )
    say(message, terminal := Terminal())
    assert terminal.getvalue().splitlines() == [
        "Error: It holds an unfinished",
        "run. Go on with",
        "`simkit resume a.json`, or",
        "not.",
        "    return view.total  +  view.upcard + view.running_count",
        "  from the view: total=16,",
        "    upcard=10",
        "To see it again:",
        "simkit trace blackjack -s 'my  own.py' --seed 1",
    ]
    say(message, log := io.StringIO())
    assert log.getvalue() == message + "\n"


@pytest.mark.parametrize("line", ["run blackjack -r odd=1", "games " + "word " * 20])
def test_a_command_s_refusal_wraps_whether_it_is_ours_or_typer_s(monkeypatch, line):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert status_of(line.split()) == 2
    said = terminal.getvalue()
    assert len(said) > 160 and max(map(len, said.splitlines())) <= 80


@given(st.lists(st.text("ab:'-", min_size=1, max_size=12)), st.integers(12, 60))
def test_wrapping_fits_and_loses_nothing(words, width):
    lines = wrapped(" ".join(words), width)
    assert " ".join(lines).split() == words and max(map(len, lines)) <= width
