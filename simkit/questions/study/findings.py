"""What playing a study has found, and the result that is made of it."""

from dataclasses import dataclass, field

from simkit.questions.study import checkpoint
from simkit.questions.study.planning import Study
from simkit.questions.study.request import Request
from simkit.questions.study.shaping import blank_result, entry_result
from simkit.results.result import EntryResult, Result
from simkit.runs.sums import Sums
from simkit.stats.estimates import Figures
from simkit.words.cautions import add_cautions

Point = tuple[int, float, float | None, float | None]


@dataclass(frozen=True)
class Findings:
    request: Request
    """The study's own, with a number of hands once one has been chosen for it."""
    convergence: list[list[Point]]
    """By entry: the judged metric as the run went on."""
    sums: Sums = field(default_factory=Sums)
    seconds: float = 0.0
    confirmed: list[EntryResult] = field(default_factory=list)
    complete: bool = False


def result_of(study: Study, found: Findings) -> Result:
    request, figures = found.request, Figures(study.plan, found.sums, found.request.confidence)
    standings = study.standings(figures) if found.sums.trials else []
    result = blank_result(study.command, request, study.entries, study.metric)
    result.complete, result.seconds = found.complete, found.seconds
    result.entries = [entry_result(figures, index) for index in range(len(study.entries))]
    for entry, points in zip(result.entries, found.convergence, strict=True):
        entry.convergence = [point for point in points if point[0] <= entry.hands]
    result.differences = [gap for standing in standings for gap in standing.differences]
    if len(study.entries) > 1:
        result.best = [standing.leader.label for standing in standings]
    result.confirmed = found.confirmed
    result.notes += study.notes
    result.repeat = study.command_line(request)
    study.conclude(result, figures, standings)
    add_cautions(result)
    if request.can_be_written:
        result.checkpoint = checkpoint.of(study.command, request, study.plan, found.sums)
    return result
