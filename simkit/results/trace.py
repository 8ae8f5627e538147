"""One hand, as the events in it."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from simkit._files import kind_of, save_bytes


@dataclass(repr=False)
class Trace:
    game: str
    seed: int
    rules: dict[str, Any]
    events: list[dict[str, Any]]
    scores: list[float]
    """Each seat's score for the hand."""
    heading: str = ""
    notes: list[str] = field(default_factory=list)
    _writers: dict[str, Callable[[], str]] = field(default_factory=dict, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("game", "seed", "rules", "events", "scores")}

    def save(self, path: str | Path) -> None:
        """Write the hand as JSON, or in the game's own notation, by the file's extension."""
        kind = kind_of(path, [*self._writers, "json"])
        if kind == "json":
            text = json.dumps(self.to_dict(), default=lambda number: number.item())
        else:
            text = self._writers[kind]()
        save_bytes(path, text.encode())

    @property
    def lines(self) -> list[str]:
        return [event["text"] for event in self.events if event["text"]]

    def __repr__(self) -> str:
        scores = ", ".join(f"seat {seat}: {score:g}" for seat, score in enumerate(self.scores))
        return "\n".join([*self.lines, f"Scores: {scores}"])
