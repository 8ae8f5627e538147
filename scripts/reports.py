"""`make reports`: run the shipped experiments, and write each one's PDF and PNG to reports/."""

import sys
from dataclasses import replace
from pathlib import Path

import simkit
from simkit._files import save_bytes
from simkit.questions.experiment import Experiment
from simkit.questions.experiment.reading import read, shipped
from simkit.questions.study.resources import work
from simkit.report.figures.charts import main_charts
from simkit.report.figures.image import picture
from simkit.report.figures.layout import words
from simkit.report.figures.style import render, styled

FOLDER = Path(__file__).parent.parent / "reports"
HEADLINE = ["solitaire-draw", "thirty-one-knock", "blackjack-policies", "river-bidding"]


def overview() -> None:
    """The README's picture: the first question of each headline study."""
    firsts = [replace(outline, steps=outline.steps[:1]) for outline in map(read, HEADLINE)]
    steps = [work(Experiment(outline, "").play).steps[0] for outline in firsts]
    with styled():
        sections = [
            [*words("heading", outline.title), *words("text", step.question)]
            + [*words("answer", step.verdict), *main_charts(step)[0]]
            for outline, step in zip(firsts, steps, strict=True)
        ]
        figure = picture([sections[0] + sections[1], sections[2] + sections[3]])
    save_bytes(FOLDER / "overview.png", render([figure], "png"))


def main(names: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    for name in names or shipped():
        result = simkit.experiment(name)
        result.save(FOLDER / f"{name}.pdf")
        result.save(FOLDER / f"{name}.png")
        print(f"{name}: {result.seconds:.0f} s")
        for step in result.steps:
            print(f"  {step.question} {step.verdict}", flush=True)
    if not names or set(names) & set(HEADLINE):
        overview()


if __name__ == "__main__":
    main(sys.argv[1:])
