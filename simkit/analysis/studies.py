"""The questions that can be resumed, by the names under which they are saved."""

from simkit.analysis.compare import Comparison
from simkit.analysis.planning import Study
from simkit.analysis.run import Run
from simkit.analysis.sweep import Sweep
from simkit.analysis.tournament import Tournament

_ALL: list[type[Study]] = [Run, Comparison, Sweep, Tournament]
STUDIES = {study.command: study for study in _ALL}
