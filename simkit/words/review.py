"""The question, the verdict and the figures of a review."""

from dataclasses import dataclass, replace

from simkit._names import listed
from simkit.results.result import Estimate, Result
from simkit.words import wording
from simkit.words.grammar import scope, sentences

_SMALL = 0.1
"""If every cost is under this much a hand, all are given for 100 hands."""


@dataclass
class Facts:
    player: str
    suspects: int
    tried_on: int
    together: Estimate | None
    """What mending all the habits gains."""
    untried: list[str]
    """The decisions at which looking ahead would have taken too long."""
    unreviewed: list[str]
    stretch: int | None
    """The hands for which each change was kept up, in a game where the others can notice one."""
    remembers: bool
    is_a_race: bool


class Costs:
    """How one result's costs are said."""

    def __init__(self, result: Result) -> None:
        counted, _, reckoning = result.measures["cost"].unit.partition(", ")
        unit = counted.partition(" per ")[0]
        largest = max((entry["cost"].value for entry in result.entries), default=0)
        self._factor = 100 if 0 < largest < _SMALL and not unit.startswith("%") else 1
        per = f"in 100 {result.hand_word}s" if self._factor > 1 else f"a {result.hand_word}"
        self.unit = unit.removesuffix(" won") if unit.startswith("%") else f"{unit} {per}"
        self.caption = ", ".join(filter(None, [self.unit, reckoning]))

    def scaled(self, cost: Estimate) -> Estimate:
        parts = {name: part and part * self._factor for name, part in vars(cost).items()}
        return replace(cost, **parts)

    def figure(self, cost: Estimate) -> str:
        return wording.figure(self.scaled(cost), self.unit) if is_found(cost) else "none found"

    def amount(self, cost: Estimate) -> str:
        return wording.amount(self.scaled(cost), self.unit)


def is_found(cost: Estimate) -> bool:
    return cost.stderr is not None


def conclude(result: Result, facts: Facts) -> None:
    result.question = f"{result.game_title}: where does {facts.player} lose?"
    result.verdict = sentences(*_verdict(result, facts), scope(result.conditions))
    result.notes[:0] = _notes(result, facts)


def _verdict(result: Result, facts: Facts) -> list[str]:
    costs, worst = Costs(result), result.entries[0] if result.entries else None
    if not worst or not is_found(worst["cost"]):
        return [
            "no mistake was found",
            "that does not prove that there is none: more --hands can show smaller ones",
        ]
    lost = f"in all, its choices at {_named([worst.label])} cost {costs.amount(worst['cost'])}"
    if not result.habits:
        return [lost, "those mistakes follow no habit that a few words describe"]
    first, count = result.habits[0], len(result.habits)
    habit, better = wording.in_sentence(first.words), wording.in_sentence(first.better)
    said = [
        f"the {'costliest' if count > 1 else 'one'} habit found is {habit}",
        f"it costs {costs.amount(first.cost)}",
        f"instead, {better}",
    ]
    if count > 1 and facts.together:
        all_of = "both habits" if count == 2 else f"all {count} habits"
        gains = f"gains {costs.figure(facts.together)}" if facts.together.value > 0 else "loses"
        said.append(f"mending {all_of} {gains}")
    return [*said, lost if worst["cost"] != worst["habit_cost"] else ""]


def _notes(result: Result, facts: Facts) -> list[str]:
    hand, notes = result.hand_word, []
    if facts.suspects:
        notes.append(
            f"Of {wording.counted(facts.suspects, 'suspected habit')}, {len(result.habits) or 'none'}"
            f" held up on {wording.roughly(facts.tried_on)} fresh {hand}s."
        )
    if facts.stretch and facts.stretch > 1:
        notes.append(
            f"Each change was kept up for a whole game of {facts.stretch} {hand}s, so the others"
            " could notice it. A trick that works only now and then does not show."
        )
    elif facts.stretch and result.habits:
        notes.append(
            f"Each change was tried for one {hand} at a time. Kept up, it may be noticed and gain less."
        )
    if facts.untried:
        notes.append(
            f"Only habits were looked for in {_named(facts.untried)}: playing every choice out"
            " needs more --hands."
        )
    if facts.is_a_race and result.habits:
        notes.append(
            f"Costs are for the one {hand}. Near the target, the score may call for other play."
        )
    if facts.remembers and result.habits:
        notes.append(
            "Its memory is not told when a choice is overruled. If it keeps its own choices there,"
            " the true costs may differ."
        )
    if facts.unreviewed:
        notes.append(f"Not reviewed, as it is not about the cards: {_named(facts.unreviewed)}.")
    return notes


def _named(decisions: list[str]) -> str:
    return listed(f"'{name.replace('_', ' ')}'" for name in decisions)
