"""`make platforms` is not run here, but its comparison must be able to fail."""

import shutil
from dataclasses import replace

import simkit
from scripts.platform_trial import differences
from simkit.report.export import FORMATS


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
