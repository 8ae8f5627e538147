"""What checking a game against the contract has found."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple


class Clause(NamedTuple):
    name: str
    label: str
    status: Literal["passed", "failed", "unchecked"]
    detail: str
    """What it was tried on, how it failed, or why it could not be tried."""


@dataclass(repr=False)
class Checked:
    game: str
    clauses: list[Clause]

    @property
    def passed(self) -> bool:
        """Whether nothing failed. Some clauses may still be unchecked."""
        return all(clause.status != "failed" for clause in self.clauses)

    @property
    def verdict(self) -> str:
        statuses = [clause.status for clause in self.clauses]
        failed, unchecked = statuses.count("failed"), statuses.count("unchecked")
        if failed:
            return f"{self.game} fails {failed} of the {len(statuses)} checks."
        if unchecked:
            passed = len(statuses) - unchecked
            return f"{self.game} passes {passed} of the checks, and {unchecked} could not be made."
        return f"{self.game} passes all {len(statuses)} checks."

    def to_dict(self) -> dict[str, Any]:
        clauses = [clause._asdict() for clause in self.clauses]
        return {"game": self.game, "passed": self.passed, "clauses": clauses}

    def __repr__(self) -> str:
        lines = []
        for clause in self.clauses:
            if clause.status == "passed":
                lines.append(f"Passed: {clause.label} ({clause.detail})")
            else:
                lines.append(
                    f"{'FAILED' if clause.status == 'failed' else 'Not checked'}: {clause.label}"
                )
                lines += [f"  {line}" for line in clause.detail.splitlines()]
        return "\n".join([*lines, "", self.verdict])
