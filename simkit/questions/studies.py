"""The questions that can be resumed, by the names under which they are saved."""

from simkit.questions.compare import Comparison
from simkit.questions.run import Run
from simkit.questions.study.planning import Study
from simkit.questions.sweep import Sweep
from simkit.questions.tournament import Tournament

_ALL: list[type[Study]] = [Run, Comparison, Sweep, Tournament]
STUDIES = {study.command: study for study in _ALL}
