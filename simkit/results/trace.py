"""One hand, as the events in it."""

from dataclasses import dataclass, field
from typing import Any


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

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("game", "seed", "rules", "events", "scores")}

    @property
    def lines(self) -> list[str]:
        return [event["text"] for event in self.events if event["text"]]

    def __repr__(self) -> str:
        scores = ", ".join(f"seat {seat}: {score:g}" for seat, score in enumerate(self.scores))
        return "\n".join([*self.lines, f"Scores: {scores}"])
