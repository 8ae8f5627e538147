"""`--records`: a row for each hand, in flat memory, whatever happens to the run."""

import errno
import os
import tracemalloc
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

import simkit
from simkit.runs import hand_log, runner
from tests.support import numbers

LINE = "compare blackjack mimic mimic@decks=1 --games 200 --seed 1 -j 1"


@pytest.fixture
def whole(cli):
    """The records of an unbroken run."""
    assert cli(f"{LINE} --records whole.csv").err.endswith("Saved whole.csv\n")
    content = Path("whole.csv").read_bytes()
    os.remove("whole.csv")
    return content


@pytest.fixture
def cut(cli, ctrl_c):
    """The same run, cut short. This is the file where its hands wait."""
    ctrl_c(after=4)
    status, _, err = cli(f"{LINE} --records hands.csv -o run.json")
    assert status == 130 and "records so far are kept" in err
    assert 0 < simkit.load("run.json").entries[0].games < 200
    (spool,) = Path().glob("hands.csv*")
    return spool


@pytest.fixture
def few_logged(monkeypatch):
    for module in (hand_log, runner):
        monkeypatch.setattr(module, "MOST_LOGGED", 3000)


def test_the_loop_that_keeps_records_is_compiled_before_the_clock_starts(folder, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "simkit.questions.study.playing.driver", lambda game: asked.append(game.name)
    )
    simkit.run("blackjack", "mimic", hands=100, seed=1, records="hands.csv")
    assert asked == ["blackjack"]


def test_both_formats_have_the_hands_that_were_summed(folder):
    asked = {"vary": {"players": "2,3"}, "strategy": "knock-at", "against": "adaptive", "games": 30}
    result = simkit.sweep("thirty-one", **asked, seed=1, records="hands.parquet")
    simkit.sweep("thirty-one", **asked, seed=1, jobs=1, records="hands.csv")
    rows = pl.read_parquet("hands.parquet")
    assert_frame_equal(pl.read_csv("hands.csv", schema=rows.schema), rows)
    assert rows["entry"].rle().to_list() == [
        {"len": entry.hands, "value": entry.label} for entry in result.entries
    ]
    assert rows["last_of_game"].sum() == sum(entry.games for entry in result.entries)
    assert rows["score_2"].null_count() == result.entries[0].hands
    assert sorted(os.listdir()) == ["hands.csv", "hands.parquet"]


def test_each_entry_has_its_first_hands_and_no_more(cli, whole, few_logged):
    cli(f"{LINE} --records few.csv")
    first = pl.read_csv(whole).group_by("entry", maintain_order=True).head(3000)
    assert first["entry"].value_counts()["count"].min() < 3000 < first.height
    assert_frame_equal(pl.read_csv("few.csv"), first)


def test_memory_does_not_grow_with_the_rows(folder):
    def peak(hands):
        tracemalloc.start()
        try:
            simkit.run("blackjack", hands=hands, seed=1, jobs=1, records="hands.csv")
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(10)
    assert peak(250_000) < 1.25 * peak(70_000)


def test_a_resumed_run_writes_the_records_of_an_unbroken_one(cli, whole, cut, monkeypatch):
    played, add = [], hand_log.Spool.add
    monkeypatch.setattr(
        hand_log.Spool, "add", lambda spool, n, logs: (played.append(n), add(spool, n, logs))
    )
    left = 200 - simkit.load("run.json").entries[0].games
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert cli("resume ../run.json").status == 0
    assert Path("../hands.csv").read_bytes() == whole and sum(played) == left
    assert sorted(os.listdir("..")) == ["elsewhere", "hands.csv", "run.json"]


HARMS = {
    "deleted": lambda path: path.unlink(),
    "cut off": lambda path: path.write_bytes(path.read_bytes()[:-9]),
    "zeroed": lambda path: path.write_bytes(path.read_bytes()[:-90] + bytes(200)),
}


@pytest.mark.parametrize("harm", HARMS)
def test_hands_that_were_lost_are_played_again(cli, whole, cut, harm):
    HARMS[harm](cut)
    assert cli("resume run.json").status == 0
    assert Path("hands.csv").read_bytes() == whole


def test_hands_played_after_the_last_save_count_once(cli, whole, cut, ctrl_c):
    ctrl_c(after=1)
    assert cli("resume run.json -o later.json").status == 130
    assert cli("resume run.json").status == 0
    assert Path("hands.csv").read_bytes() == whole


def test_a_finished_run_extends_its_records_or_gains_some(cli, whole):
    cli(f"{LINE.replace('200', '50')} --records hands.csv -o run.json")
    assert cli("resume run.json --games 200").status == 0
    cli(f"{LINE} -o plain.json")
    assert cli("resume plain.json --records late.csv").status == 0
    assert Path("hands.csv").read_bytes() == Path("late.csv").read_bytes() == whole


def test_a_resume_does_not_replace_another_file(cli, whole, cut):
    Path("hands.csv").write_text("my notes")
    status, _, err = cli("resume run.json")
    assert status == 2 and "hands.csv now holds something else" in err
    assert cli("resume run.json --records other.csv").status == 0
    assert Path("hands.csv").read_text() == "my notes" and Path("other.csv").read_bytes() == whole


@pytest.mark.parametrize("failing", ["hand_log.Spool._note", "records._batches"])
def test_a_full_disk_costs_neither_the_run_nor_its_records(cli, whole, monkeypatch, failing):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    cli(f"{LINE.replace('200', '50')} --records hands.parquet -o run.json")
    before = Path("hands.parquet").read_bytes()
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(f"simkit.runs.{failing}", full)
        status, _, err = cli("resume run.json --games 200")
    assert status == 1 and "Cannot write hands.parquet: no space left on device." in err
    assert Path("hands.parquet").read_bytes() == before
    assert numbers(cli("resume run.json --json").json) == numbers(cli(f"{LINE} --json").json)
    rows = pl.read_parquet("hands.parquet")
    assert_frame_equal(pl.read_csv(whole, schema=rows.schema), rows)


def test_a_label_stays_text(cli):
    Path("=é,1.py").write_text("def play(view):\n    return int(view.total >= 15)\n")
    assert cli("run blackjack -s =é,1.py -n 5 --records hands.csv").status == 0
    assert Path("hands.csv").read_text("utf-8").startswith("\ufeffentry,")
    assert pl.read_csv("hands.csv")["entry"][0].startswith("'=é,1")


@given(st.lists(st.integers(-(2**63), 2**63 - 1)))
def test_no_number_is_too_wide_for_its_column(values):
    column = np.array(values, np.int64)
    assert column.astype(hand_log._narrowest(column)).tolist() == values


@given(place=st.integers(0, 900), junk=st.binary(max_size=30), ends=st.booleans())
def test_a_damaged_spool_gives_only_rows_that_were_put_in(tmp_path_factory, place, junk, ends):
    path = tmp_path_factory.getbasetemp() / "spool"
    spool = hand_log.Spool(path, 1, 0)
    for trial in range(5):
        spool.add(1, {0: np.full(3, trial)})
    content = path.read_bytes()
    path.write_bytes(content[:place] + junk + (b"" if ends else content[place + len(junk) :]))
    spool = hand_log.Spool(path, 1, 99)
    assert [rows.tolist() for _, rows in spool.by_entry()] == [[n] * 3 for n in range(spool.trials)]
