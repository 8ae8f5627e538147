"""Asking a question from the command line: check the outputs, wait, show the answer and save it."""

import contextlib
import json
import shlex
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from simkit._files import check_writable, unused_name, watch_reads
from simkit._names import choose
from simkit.cli import progress
from simkit.cli.options import Output, Work
from simkit.errors import InputError, Interrupted, SimkitError

if TYPE_CHECKING:
    from simkit.analysis.result import Result


def print_json(value: object) -> None:
    print(json.dumps(value, default=lambda number: number.item()))


def only_json(wanted: bool) -> contextlib.AbstractContextManager[object]:
    """Meanwhile, what a strategy prints goes to standard error, where it cannot spoil the JSON."""
    return contextlib.redirect_stdout(sys.stderr if wanted else sys.stdout)


def check_outputs(paths: Iterable[str] | None, progress_in: str | None = None) -> None:
    """Before any work, so that none is lost. Only the run knows if it may take over `progress_in`."""
    from simkit.analysis.means import refuse_unfinished
    from simkit.report.export import format_of

    for path in paths or ():
        if format_of(path) == "json" and path != progress_in:
            refuse_unfinished(path)
        check_writable(path)


def show(results: "Sequence[Result]", output: Output) -> None:
    """The answer outlives a file that cannot be written, and the files outlive a closed pipe."""
    from simkit.report.export import as_one
    from simkit.report.terminal import print_result

    try:
        if output.json:
            print_json(as_one(results).to_dict())
        else:
            for number, result in enumerate(results):
                print("\n" * bool(number), end="")
                print_result(result)
    finally:
        _save_all(results, output.output or ())


def _save_all(results: "Sequence[Result]", paths: Iterable[str]) -> None:
    from simkit.report.export import save

    failures = []
    for path in dict.fromkeys(paths):
        try:
            save(results, path)
            print(f"Saved {path}", file=sys.stderr)
        except SimkitError as error:
            failures.append(str(error))
    if failures:
        raise SimkitError(" ".join(failures))


def pick_breakdowns(result: "Result", names: Sequence[str] | None) -> None:
    parts = result.steps or [result]
    known = dict.fromkeys(
        name
        for part in parts
        for entry in part.entries
        for name in [*entry.breakdowns, *entry.fans]
    )
    if names:
        for part in parts:
            part.shown = [choose("breakdown in this result", name, known) for name in names]


def answer(
    ask: "Callable[..., Result]",
    work: Work,
    output: Output,
    game: str | None = None,
    records: str | None = None,
) -> None:
    """`ask` takes the API's keywords for how to work: jobs, cluster, save_to and progress."""
    from simkit.analysis.means import caller_saves

    paths = output.output or []
    saved = next((path for path in paths if path.lower().endswith(".json")), None)
    check_outputs(paths, saved)
    if records and Path(records).resolve() in [Path(path).resolve() for path in paths]:
        raise InputError(f"{records} cannot hold both the result and the records.")
    keywords: dict[str, Any] = {"jobs": work.jobs, "cluster": work.cluster, "save_to": saved}
    keywords |= {"records": records} if records else {}
    inputs = [path for path in [*paths, records] if path and path != saved]
    try:
        with (
            progress.compile_notice(),
            progress.bar() as bar,
            watch_reads(inputs),
            only_json(output.json),
            caller_saves(),
        ):
            shown = _breakdowns_of(game, output.breakdown) if game and output.breakdown else None
            result = ask(**keywords, progress=bar)
    except Interrupted as stop:
        _cut_short(stop.result, output, saved)
        raise
    try:
        if shown:
            result.shown = shown
        else:
            pick_breakdowns(result, output.breakdown)
    finally:  # a misspelt breakdown must not cost the run
        show([result], output)


def _breakdowns_of(game: str, names: Sequence[str]) -> list[str]:
    from simkit.engine.catalog import find_game

    known = [breakdown.name for breakdown in find_game(game).all_breakdowns]
    return [choose("breakdown", name, known) for name in names]


def _cut_short(result: "Result", output: Output, saved: str | None) -> None:
    """Only the JSON is written: charts would take longer than one expects of Ctrl-C."""
    print(file=sys.stderr)
    saved = saved or unused_name(f"simkit-{result.command}-{result.seed}", ".json")
    show([result], Output(output.json, [saved]))
    if result.checkpoint:
        rest = [word for path in output.output or () if path != saved for word in ("-o", path)]
        print(f"To go on: {shlex.join(['simkit', 'resume', saved, *rest])}", file=sys.stderr)
