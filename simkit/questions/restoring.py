"""Setting a saved study up again, as it stood."""

from collections.abc import Callable, Mapping
from typing import Any

from simkit.errors import InputError
from simkit.questions.studies import STUDIES
from simkit.questions.study import checkpoint
from simkit.questions.study.findings import Findings
from simkit.questions.study.planning import Study
from simkit.questions.study.playing import play
from simkit.questions.study.request import LENGTHS, Request, request_of
from simkit.questions.study.resources import Resources
from simkit.questions.study.stopping import widest
from simkit.results.result import Result
from simkit.runs.sums import Sums
from simkit.stats.estimates import Figures
from simkit.stats.intervals import reached


def rest_of(saved: Result, longer: Mapping[str, Any]) -> Callable[[Resources], Result]:
    """What plays the rest of a saved study. `longer` may give it new hands, games or a precision."""
    assert saved.checkpoint
    kept = saved.checkpoint
    try:
        checkpoint.check_files(kept)
        asked = dict(kept["request"])
        kind, before = STUDIES[asked.pop("command")], request_of(**asked)
        if longer:
            asked |= {name: longer.get(name) for name in LENGTHS}
        study = kind(request_of(**asked))
        checkpoint.check_code(kept, study.plan)
        checkpoint.check_sums(kept)
        convergence = [list(entry.convergence) for entry in saved.entries]
        found = Findings(study.request, convergence, Sums.from_json(kept["sums"]), saved.seconds)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"Cannot resume: the checkpoint is damaged ({error!r}).") from None
    if longer and found.sums.trials:
        _refuse_shorter(before, study, found.sums)
    return lambda resources: play(study, resources, found)


def _refuse_shorter(before: Request, study: Study, sums: Sums) -> None:
    """An unbroken run would have ended sooner, with other numbers."""
    request = study.request
    if request.precision and request.precision > (before.precision or 0):
        interval = widest(study, Figures(study.plan, sums, request.confidence))
        if interval and (margin := reached(interval)) <= request.precision:
            raise InputError(
                f"The run has reached ±{margin:.2g} already, so --precision must be less."
            )
    for name, played in [("hands", sums.hands), ("games", min(e.games for e in sums.entries))]:
        wanted, asked = getattr(request, name), getattr(before, name)
        if wanted and wanted < min(played, asked or played):
            raise InputError(
                f"The run has played {played:,} {name} already, so --{name} must be more."
            )
