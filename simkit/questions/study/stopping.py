"""When a study has played enough: at a precision, or once its leader is sure."""

from simkit.errors import InputError
from simkit.questions.study.pacing import hands_for
from simkit.questions.study.planning import Study
from simkit.results.estimate import Estimate
from simkit.runs.runner import Goal
from simkit.stats.estimates import Figures
from simkit.stats.intervals import reached

_FEWEST_TO_STOP = 64
"""Fewer trials than this say too little about their own spread to stop on."""


def widest(study: Study, figures: Figures) -> Estimate | None:
    """The widest of the intervals that `--precision` applies to."""
    held = filter(None, study.held_to_precision(figures))
    return max(held, key=reached, default=None)


class StoppingRule:
    def __init__(self, study: Study) -> None:
        self.study, self.precision = study, study.request.precision
        self.applies = self.precision is not None or study.request.until_decided
        self.expected: Goal | None = None
        """Where a run to a precision should end, as last worked out."""

    def is_met(self, figures: Figures) -> bool:
        study, sums = self.study, figures.sums
        if not self.applies or sums.trials < _FEWEST_TO_STOP:
            return False
        if self.precision is None:
            leads = [lead for standing in study.standings(figures) for lead in standing.leads]
            return bool(leads) and all(lead.significant or not lead.margin for lead in leads)
        interval = widest(study, figures)
        if interval is None:
            if sums.hands > 10**7:
                raise InputError(
                    f"{study.metric.name} never comes up, so it cannot reach a precision."
                )
            return False
        self.expected = Goal(hands=hands_for(self.precision, interval, sums))
        return bool(reached(interval) <= self.precision)
