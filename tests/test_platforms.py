"""`make platforms` is not run here. Its comparison must be able to fail, and digits must travel."""

import shutil
from dataclasses import replace

import simkit
from scripts.platform_trial import differences
from simkit.report.export import FORMATS
from simkit.stats import breakdowns, estimates, intervals, ranking, tails


def test_only_outputs_with_the_same_digits_pass(folder):
    line = "run " + " ".join(f"-o run.{kind}" for kind in FORMATS)
    for name, seed in [("here", 1), ("other", 2)]:
        (folder / name / "outputs").mkdir(parents=True)
        result = simkit.run("blackjack", hands=100, seed=seed)
        for kind in FORMATS:
            result.save(folder / name / "outputs" / f"run.{kind}")
    shutil.copytree("here", "same")
    replace(simkit.load("here/outputs/run.json"), seconds=99).save("same/outputs/run.json")
    (folder / "other/outputs/run.png").unlink()
    assert differences(folder / "here", folder / "same", [line]) == []
    faults = differences(folder / "here", folder / "other", [line])
    assert [fault.split()[0] for fault in faults] == [f"run.{kind}" for kind in FORMATS]


def test_the_statistics_add_no_floats_with_sum_which_python_3_12_rounds_differently(monkeypatch):
    kinds = set()

    def noting_sum(terms):
        kinds.update(map(type, terms := list(terms)))
        return sum(terms)

    for module in (breakdowns, estimates, intervals, ranking, tails):
        monkeypatch.setattr(module, "sum", noting_sum, raising=False)
    intervals.student.cache_clear()
    simkit.compare("blackjack", ["basic", "mimic", "basic+martingale"], hands=1e4, seed=1)
    assert kinds == {int}
