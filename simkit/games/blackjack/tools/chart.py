from typing import Annotated

from simkit.cli.asking import guarded
from simkit.cli.options import Json, Preset, Rule, argument, option, rules_of
from simkit.cli.output import check_outputs, print_json
from simkit.errors import InputError

FORMATS = ("csv", "json", "md", "png", "svg", "pdf")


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
    from simkit.games.blackjack.tools.chart_pages import print_review, save_review
    from simkit.games.blackjack.tools.review import review

    if file and strategy:
        raise InputError("Give a chart or a strategy, but not both.")
    paths = list(dict.fromkeys(output or ()))
    check_outputs(paths, formats=FORMATS)
    with guarded(json, paths):
        found = review(file or strategy, rules_of(rule), preset)
    if json:
        print_json(found.to_dict())
    else:
        print_review(found)
    for path in paths:
        save_review(found, path)
