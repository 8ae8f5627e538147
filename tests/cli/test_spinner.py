"""What a terminal shows while one waits."""

import io
import sys
import time

import pytest

from simkit._activity import doing
from simkit.cli import progress, status_of
from simkit.cli import spinner as spinning
from simkit.questions.study.resources import Progress


class Terminal(io.StringIO):
    encoding = "utf-8"

    def isatty(self):
        return True

    def screen(self):
        rows = []
        for written in self.getvalue().split("\n"):
            row = ""
            for part in written.split("\r"):
                row = part + row[len(part) :]
            rows.append(row.rstrip())
        return rows

    def wait_for(self, words):
        deadline = time.monotonic() + 30
        while words not in (row := self.screen()[-1]):
            assert time.monotonic() < deadline, row
            time.sleep(0.005)
        return row


@pytest.fixture
def attach(monkeypatch):
    """Called in the test, since pytest sets the streams again after the fixtures."""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(spinning, "_QUIET", 0)
    monkeypatch.setattr(spinning, "_TICK", 0.002)

    def attach(*streams):
        terminal = Terminal()
        for stream in streams:
            monkeypatch.setattr(sys, stream, terminal)
        return terminal

    return attach


def test_it_names_the_latest_work_and_leaves_only_the_output(attach):
    terminal = attach("stdout", "stderr")
    with spinning.spinner(), doing("Playing a great many hands"):
        terminal.wait_for("Playing")
        with doing("Compiling"):
            assert terminal.wait_for("Compiling")[2:] == "Compiling"
            print("one")
        terminal.wait_for("Playing")
        print("two", end="")
        time.sleep(0.05)
        print(" and three", file=sys.stderr)
        terminal.wait_for("Playing")
    assert terminal.screen() == ["one", "two and three", ""]


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_a_bar_fits_the_terminal_and_its_characters(attach, encoding):
    terminal = attach("stderr")
    terminal.encoding = encoding
    with spinning.spinner(), progress.bar() as bar:
        bar(Progress("Step 1 of 6", 5 * 10**8, 10**9, 2.5e6))
        row = terminal.wait_for("50%")
        with doing("Writing " + "long/" * 30):
            assert len(terminal.wait_for("Writing")) < 80
    assert row.endswith("3:20 left") and row.encode(encoding)


def test_a_command_spins_on_the_terminal_and_not_in_the_pipe(attach, capsys, folder):
    (folder / "slow.py").write_text("import time\ntime.sleep(0.3)\ndef play(view):\n    return 1\n")
    terminal = attach("stderr")
    assert status_of(["trace", "blackjack", "-s", "slow.py", "--json"]) == 0
    assert "Playing the hand" in terminal.getvalue() and terminal.screen() == [""]
    assert capsys.readouterr().out.startswith("{")


def test_nothing_spins_in_a_log_or_on_a_dumb_terminal(attach, capsys, monkeypatch):
    with spinning.spinner(), doing("Playing"):
        time.sleep(0.05)
    monkeypatch.setenv("TERM", "dumb")
    terminal = attach("stderr")
    with spinning.spinner(), doing("Playing"):
        time.sleep(0.05)
    assert capsys.readouterr().err == terminal.getvalue() == ""
