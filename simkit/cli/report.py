from typing import Annotated

import simkit
from simkit._files import watch_reads
from simkit.cli.options import Output, argument
from simkit.cli.output import check_outputs, pick_breakdowns, show


def report(
    files: Annotated[list[str], argument("RESULT.json ...", "Results saved with -o FILE.json.")],
    *,
    output: Output,
) -> None:
    """Make tables and charts from saved results.

    Example: simkit report draw.json passes.json -o solitaire.pdf
    """
    check_outputs(output.output)
    with watch_reads(output.output or []):
        results = [simkit.load(file) for file in files]
    for result in results:
        pick_breakdowns(result, output.breakdown)
    show(results, output)
