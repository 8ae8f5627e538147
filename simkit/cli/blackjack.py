"""Blackjack's own commands."""

from typing import Annotated

import typer

from simkit.cli import progress
from simkit.cli.asking import cut_short, guarded
from simkit.cli.messages import say
from simkit.cli.options import (
    Confidence,
    Files,
    Hands,
    Jobs,
    Json,
    Output,
    Preset,
    Rule,
    Seed,
    argument,
    option,
    rules_of,
)
from simkit.cli.output import check_outputs, print_json, show
from simkit.errors import InputError, Interrupted
from simkit.tools import blackjack
from simkit.tools.blackjack.chart_pages import FORMATS, print_review

app = typer.Typer(help="Tools for blackjack alone.", add_completion=False)
Counter = Annotated[
    str, option("-s", "--strategy", value="SPEC", doc="The counting strategy. Default: hi-lo.")
]


@app.command()
def chart(
    file: Annotated[
        str | None, argument("[CHART]", "Your own chart: CSV, text, Markdown, Excel or a folder.")
    ] = None,
    strategy: Annotated[
        str | None,
        option("-s", "--strategy", value="SPEC", doc="Instead, a strategy that plays by totals."),
    ] = None,
    rule: Rule = None,
    preset: Preset = None,
    json: Json = False,
    output: Annotated[
        list[str] | None,
        option("-o", "--output", value="FILE", doc=f"Save as {' '.join(FORMATS)}; repeatable."),
    ] = None,
) -> None:
    """The best chart for any rules and its exact value, or what your own chart's mistakes cost.

    Example: simkit blackjack chart -r decks=2 -r hit_soft_17=true -o chart.pdf
    """
    if file and strategy:
        raise InputError("Give a chart or a strategy, but not both.")
    paths = list(dict.fromkeys(output or ()))
    check_outputs(paths, formats=FORMATS)
    with guarded(json, paths):
        found = blackjack.chart(file or strategy, rules=rules_of(rule), preset=preset)
    if json:
        print_json(found.to_dict())
    else:
        print_review(found)
    for path in paths:
        found.save(path)
        say(f"Saved {path}")


@app.command()
def ramp(
    strategy: Counter = "hi-lo",
    spread: Annotated[
        str, option("--spread", value="N", doc="The largest bet over the smallest. Default: 12.")
    ] = "12",
    bankroll: Annotated[
        str, option("--bankroll", value="MONEY", doc="In any currency. Default: 10,000.")
    ] = "10000",
    kelly: Annotated[
        str, option("--kelly", value="X", doc="The share of the Kelly bet. Default: 0.5.")
    ] = "0.5",
    rule: Rule = None,
    preset: Preset = None,
    hands: Hands = None,
    seed: Seed = None,
    confidence: Confidence = "0.95",
    jobs: Jobs = None,
    json: Json = False,
    output: Files = None,
) -> None:
    """The best bet at each count for a spread and a bankroll, confirmed on fresh shoes.

    Example: simkit blackjack ramp --spread 1-8 --bankroll 20000 --kelly 0.5 -r decks=2
    """
    check_outputs(output)
    try:
        with guarded(json, output), progress.bar() as bar:
            result = blackjack.ramp(
                strategy,
                spread=spread,
                bankroll=bankroll,
                kelly=kelly,
                rules=rules_of(rule),
                preset=preset,
                hands=hands,
                seed=seed,
                confidence=confidence,
                jobs=jobs,
                progress=bar,
            )
    except Interrupted as stop:
        cut_short(stop.result, Output(json, output))
        raise
    show([result], Output(json, output))


@app.command()
def indices(
    strategy: Counter = "hi-lo",
    rule: Rule = None,
    preset: Preset = None,
    json: Json = False,
    output: Files = None,
) -> None:
    """The count at which each play changes, for any rules and count. A CSV of them reads back.

    Example: simkit blackjack indices -s zen -r decks=2 -o zen.csv
    """
    paths = list(dict.fromkeys(output or ()))
    check_outputs(paths)
    for path in paths:
        if path.lower().endswith(".parquet"):
            raise InputError(f"Indices are not saved as Parquet. Use .csv in place of {path}.")
    with guarded(json, paths):
        result = blackjack.indices(strategy, rules=rules_of(rule), preset=preset)
    show([result], Output(json, paths))
