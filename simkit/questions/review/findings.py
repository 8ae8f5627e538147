"""From what a review found to its result."""

import functools
from dataclasses import dataclass, field

from simkit.engine.measures import WIN_RATE
from simkit.learned.weights import Numbers
from simkit.play.entry import Entry
from simkit.questions.advise.figures import unit_of_worth
from simkit.questions.review.desk import Remedy
from simkit.questions.review.sittings import Gain, Topic, Watched, stretch_of
from simkit.questions.review.suspects import Suspect
from simkit.questions.review.telling import example_of, words_of
from simkit.questions.study.naming import strategy_name
from simkit.questions.study.request import Request
from simkit.questions.study.shaping import blank_result
from simkit.results.result import EntryResult, Estimate, Habit, Measure, Result
from simkit.stats import intervals
from simkit.words import review as words

_NONE = Estimate(0.0, None, None, None)


@dataclass
class Findings:
    entry: Entry
    topics: list[Topic]
    watched: Watched
    suspects: list[Suspect]
    tried_on: int = 0
    """The fresh hands on which the suspects were tried."""
    habits: dict[int, Gain] = field(default_factory=dict)
    """By the number of each suspect that was confirmed: what mending it alone gained."""
    examples: dict[int, Numbers] = field(default_factory=dict)
    """By the same number: the row of its clearest case."""
    together: dict[int, Gain] = field(default_factory=dict)
    """By set of suspects: what mending them all gained."""
    ahead: dict[int, Gain] = field(default_factory=dict)
    """By kind of decision: what looking ahead gained, if it was tried."""

    @functools.cached_property
    def remedies(self) -> list[Remedy]:
        return [suspect.remedy() for suspect in self.suspects]

    @property
    def met(self) -> list[Topic]:
        return [topic for topic in self.topics if self.watched.seen[topic.decision].count]

    def best_mending(self, kind: int, level: float) -> Estimate | None:
        """The gain from mending a decision's habits. If they work against each other, from the best."""
        if not (together := self.together.get(habits := self.set_of(kind))):
            return None
        alone = (gain.per_hand(level) for n, gain in self.habits.items() if habits >> n & 1)
        whole, best = together.per_hand(level), max(alone, key=lambda each: each.value)
        return whole if whole.value >= max(best.low or 0, 0) else best

    def set_of(self, kind: int | None = None) -> int:
        """The confirmed habits, or those of one kind of decision."""
        return sum(1 << n for n in self.habits if kind in (None, self.suspects[n].topic.decision))


def result_of(request: Request, found: Findings) -> Result:
    entry, level = found.entry, request.confidence
    result = blank_result("review", request, [entry], WIN_RATE)
    unit, hand = unit_of_worth(request.game, entry.rules), result.hand_word
    result.layout, result.metric = "review", "cost"
    result.measures = {
        "cost": Measure("Cost", unit, "lower"),
        "habit_cost": Measure("Cost of its habits", unit, "lower"),
        "choices": Measure(f"Choices in a {hand}"),
    }
    result.entries = [_of_decision(found, topic, level) for topic in found.met]
    result.entries.sort(key=lambda each: -each["cost"].value)
    habits = (_habit(found, number, request) for number in found.habits)
    result.habits = sorted(habits, key=lambda habit: -habit.cost.value)
    together = found.together.get(found.set_of())
    untried = [t.decision.name for t in found.met if t.decision not in found.ahead]
    facts = words.Facts(
        player=strategy_name(entry.strategy),
        suspects=len(found.suspects),
        tried_on=found.tried_on,
        together=together.per_hand(level) if together else None,
        untried=untried,
        stretch=stretch_of(entry) if request.game.extras.record_lasts else None,
        is_a_race="target" in entry.rules.settings(),
        remembers=bool(entry.players[0].memory),
        unreviewed=[each.name for each in request.game.decisions if each.optional],
    )
    words.conclude(result, facts)
    return result


def _of_decision(found: Findings, topic: Topic, level: float) -> EntryResult:
    """Its cost is the gain of looking ahead, if that is sure, and more than that of its habits."""
    entry, kind, watched = found.entry, topic.decision, found.watched
    cost = of_habits = found.best_mending(kind, level) or _NONE
    if (ahead := found.ahead.get(kind)) and ahead.is_proved():
        cost = max(cost, ahead.per_hand(level), key=lambda each: each.low or 0)
    choices = Estimate(watched.seen[kind].met / watched.hands, None, None, None)
    return EntryResult(
        kind.name,
        entry.strategy.spec,
        [other.spec for other in entry.against],
        rules=entry.rules.settings(),
        rules_in_words=entry.rules.sentence(),
        hands=watched.hands,
        metrics={"cost": cost, "habit_cost": of_habits, "choices": choices},
        name=kind.name.replace("_", " ").capitalize(),
    )


def _habit(found: Findings, number: int, request: Request) -> Habit:
    suspect, gain, level = found.suspects[number], found.habits[number], request.confidence
    said, better = words_of(suspect)
    cost, rate = gain.per_hand(level), intervals.share(gain.changed, gain.hands, level)
    example = example_of(found.examples[number], found.entry, request.seed)
    return Habit(suspect.topic.decision.name, said, better, cost, rate, *example)
