"""`--records`: a study's hands, kept as it plays and across a break, and written when it ends."""

import contextlib
import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from simkit._activity import doing
from simkit._files import check_writable, path_of, portable, reason
from simkit.errors import InputError, Setback
from simkit.play.played import Numbers
from simkit.questions.study import checkpoint
from simkit.questions.study.pacing import watched
from simkit.questions.study.planning import Study
from simkit.questions.study.resources import Resources
from simkit.runs import versions
from simkit.runs.hand_log import Spool
from simkit.runs.runner import Goal, Runner


@dataclass(frozen=True)
class RecordsFile:
    path: Path
    stamp: str
    """A digest of what the run last saw there, which is all that it may replace."""

    @classmethod
    def named(cls, typed: str | Path) -> Self:
        """InputError, before any play, if it could not be written."""
        path = path_of(typed).absolute()
        if path.suffix.lower() not in (".csv", ".parquet"):
            raise InputError(f"Records are saved as .csv or .parquet, and {typed} is neither.")
        check_writable(typed)
        return cls(path, _stamp(path))

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        advice = "To write this run's records elsewhere, give --records."
        try:
            found = cls.named(saved["file"])
        except InputError as error:
            raise InputError(f"{error} {advice}") from None
        if found.stamp not in ("", saved["stamp"]):
            raise InputError(f"Cannot resume: {saved['file']} now holds something else. {advice}")
        return found

    def to_json(self) -> dict[str, Any]:
        return {"file": portable(self.path, Path.cwd()), "stamp": self.stamp}


def _stamp(path: Path) -> str:
    try:
        with open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


class Recording:
    def __init__(self, study: Study, file: RecordsFile, played: int) -> None:
        """`played` is the number of trials that earlier sittings have played."""
        self.plan, self.file, self._played = study.plan, file, played
        specs = [[s.spec for s in (entry.strategy, *entry.against)] for entry in study.entries]
        play = checkpoint.code_of(self.plan), study.request.seed, specs
        run = versions.digest(json.dumps(play).encode())[:8]
        with self._writing():
            spool = file.path.with_name(f"{file.path.name[:100]}.{run}.part")
            self.spool = Spool(spool, len(study.entries), played)

    def add(self, trials: int, logs: Mapping[int, Numbers]) -> None:
        with self._writing():
            self.spool.add(trials, logs)

    def catch_up(self, resources: Resources) -> None:
        """Play again the trials whose hands are no longer on disk. The seed gives the same ones."""
        if self.spool.room and (missing := self._played - self.spool.trials):
            plan = replace(self.plan, first_trial=self.spool.trials)
            runner, goal = (
                Runner(plan, resources.workers, log=self.add),
                Goal(self.spool.room, missing),
            )
            watched(runner, goal, resources, "Recording", lambda: None)

    def save(self) -> None:
        from simkit.runs.records import save_records

        with self._writing(), doing(f"Writing {self.file.path.name}"):
            save_records(self.plan, self.spool, self.file.path)
        self.file = replace(self.file, stamp=_stamp(self.file.path))

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            name = self.file.to_json()["file"]
            raise Setback(f"Cannot write {name}: {reason(error)}.") from None
