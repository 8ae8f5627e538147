"""Finding suspects: situations, put in a few words, in which one other play does better.

Each is a rule such as a learned card has, grown on what the watched options gained. They are taken
one at a time, and a later one overrules an earlier, so each must add something.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from simkit.learned.counts import ANY_CARD
from simkit.learned.weights import Numbers, Weights
from simkit.questions.learn.card.growing import Growing, Pick, Rule, spans_of
from simkit.questions.learn.card.lesson import Lesson
from simkit.questions.learn.card.phrasing import Span
from simkit.questions.learn.collecting import Positions
from simkit.questions.learn.pupil import Subject
from simkit.questions.review.desk import ANY, USUAL, Remedy
from simkit.questions.review.shelves import Seen
from simkit.questions.review.sittings import Topic

_ROUNDS, _MOST_FOR_A_KIND, _MOST_TAKEN, _CASES = 3, 6, 6, 12
_SUSPICIOUS = 2.5
"""Standard errors by which a rule must gain. The proof comes later, on fresh deals."""
_NEW = 0.3
"""The share of its gain that the other suspects must leave to it."""
_HOPES = (0.15, 0.4, 0.7), (0.003, 0.015, 0.08, 0.4)
"""As in `growing`. The second finds a small mistake amid plays that are far worse."""
_NOISE, _PLAINNESS = 1.0, 0.04
"""A condition must gain this many of its rule's standard errors, and this share of its gain."""
_LEAST_SHARE = 0.01
"""Of the gain of the first suspect, for another to be worth its words."""
_TELLING, _MOST_SAID = 0.5, 4
"""A thing that is always so in a habit is said if it is otherwise rarer than this, and there is room."""


@dataclass
class Suspect:
    topic: Topic
    lesson: Lesson
    taken: int
    """The label of the action that it is a habit to take, or ANY."""
    pick: Pick
    spans: dict[int, Span]
    """Its conditions, by the place of their terms."""
    cases: Numbers
    """The rows of the better play, in some decisions where it looks clear."""
    gain: float
    """In all the decisions that were met, if the watched ones are a guide. It only ranks them."""

    def remedy(self) -> Remedy:
        remedy, pick, decision = Remedy(), self.pick, self.topic.decision
        remedy.kind, remedy.taken, remedy.sign = decision, self.taken, pick.sign
        remedy.place = ANY if pick.place is None else pick.place
        if pick.action is not None:
            remedy.allowed = 1 << pick.action
        elif decision.of_cards:
            remedy.allowed = int(ANY_CARD)
        else:
            remedy.allowed = 2**63 - 1 - sum(1 << action for action in self.lesson.set_apart)
        remedy.count = len(self.spans)
        for number, (place, (_, low, high)) in enumerate(self.spans.items()):
            ends = -(2**31) if low is None else low, 2**31 if high is None else high
            np.asarray(remedy.conditions)[number] = place, *ends
        return remedy


def suspects_in(topic: Topic, seen: Seen) -> list[Suspect]:
    return _Hunt(topic, seen).suspects() if seen.count and topic.terms else []


def _lesson_of(topic: Topic, seen: Seen) -> Lesson:
    """The terms of the strategy's own action are part of the situation."""
    usual = [replace(term, of_action=False) for term in topic.own]
    ranges = np.column_stack([seen.terms.min(axis=0), seen.terms.max(axis=0)]).astype(int)
    weights = Weights(len(topic.situation), ranges, np.zeros(0))
    subject = Subject(topic.decision, [*topic.situation, *topic.own, *usual], weights, None)
    rows, names = seen.rows, [] if topic.is_ordered else seen.names
    positions = Positions(seen.terms, rows["label"], rows["gain"], rows["first"], 0, names=names)
    return Lesson(subject, positions, 0, eager=False)


class _Hunt:
    def __init__(self, topic: Topic, seen: Seen) -> None:
        self.topic, self.seen, self.lesson = topic, seen, _lesson_of(topic, seen)
        self.growing, self.gains = Growing(self.lesson), seen.rows["gain"].astype(float)
        self.variances = np.where(seen.rows["times"] > 1, seen.rows["square"], self.gains**2)
        self.firsts = self.lesson.starts[:-1]
        self.taken = self.lesson.actions[self.firsts]

    def suspects(self) -> list[Suspect]:
        found: list[tuple[int, Rule]] = []
        for _ in range(_ROUNDS):
            before, grown = len(found), list(self._grown(self._played(found)))
            while grown and len(found) < _MOST_FOR_A_KIND:
                best = max(grown, key=lambda habit: self._merit(found, habit))
                if self._merit(found, best) <= _LEAST_SHARE * self._gain(found[:1]):
                    break
                found.append(best)
                grown.remove(best)
                found = [each for each in found if self._is_needed(found, each)]
            if len(found) in (before, _MOST_FOR_A_KIND):
                break
        return [self._suspect(*habit) for habit in found]

    def _changed(self, taken: int, rule: Rule) -> Numbers:
        """By position: the row that a habit's remedy plays instead, or -1."""
        rows = self.growing.picked(rule)
        applies = (rows != self.firsts) & ((self.taken == taken) | (taken == ANY))
        return np.where(applies, rows, -1)

    def _played(self, habits: list[tuple[int, Rule]]) -> Numbers:
        """By position: what the strategy gains there with these habits mended."""
        rows = self.firsts
        for habit in habits:
            changed = self._changed(*habit)
            rows = np.where(changed < 0, rows, changed)
        return self.gains[rows]

    def _gain(self, habits: list[tuple[int, Rule]]) -> float:
        return float(self._played(habits).sum())

    def _error(self, rows: Numbers) -> float:
        """The standard error of the gain of these rows, in which -1 is none."""
        return math.sqrt(self.variances[rows[rows >= 0]].sum())

    def _merit(self, found: list[tuple[int, Rule]], habit: tuple[int, Rule]) -> float:
        """What a habit adds to those found, or 0 if it may be luck or mostly repeats them."""
        alone, added = self._gain([habit]), self._gain([*found, habit]) - self._gain(found)
        if alone < _SUSPICIOUS * self._error(self._changed(*habit)) or added < _NEW * alone:
            return 0
        return added * (1 - _PLAINNESS) ** len(habit[1].limits)

    def _is_needed(self, found: list[tuple[int, Rule]], habit: tuple[int, Rule]) -> bool:
        lost = self._gain(found) - self._gain([each for each in found if each != habit])
        return lost >= _NEW * self._gain([habit])

    def _grown(self, played: Numbers) -> Iterator[tuple[int, Rule]]:
        growing, position = self.growing, self.lesson.position
        added = np.where(self.seen.rows["first"], 0, self.gains - played[position])
        picks = [Pick(USUAL + 1), Pick(USUAL - 1)] if self.topic.is_ordered else growing.picks()
        for taken in self._often_taken():
            gains = np.where((self.taken == taken)[position] | (taken == ANY), added, np.nan)
            others = [pick for pick in picks if pick.action != taken]
            for rule in dict.fromkeys(growing.grown(others, gains, _HOPES)):
                for _ in range(2):
                    growing.charge = self._charge(rule, gains)
                    rule = growing.polished(rule, gains)
                growing.charge = 0
                yield taken, rule

    def _charge(self, rule: Rule, gains: Numbers) -> float:
        rows = self.growing.picked(rule)
        rows = rows[(rows >= 0) & ~np.isnan(gains[rows])]
        return max(_NOISE * self._error(rows), _PLAINNESS * gains[rows].sum())

    def _often_taken(self) -> list[int]:
        """The named actions that are taken most, and ANY if many of those taken have no name."""
        times = np.bincount(self.taken, minlength=64)
        named = sorted((a for a in self.lesson.names if times[a]), key=lambda a: -times[a])
        named = named[:_MOST_TAKEN]
        return named if times[named].sum() > 0.95 * len(self.taken) else [*named, ANY]

    def _suspect(self, taken: int, rule: Rule) -> Suspect:
        changed = self._changed(taken, rule)
        rows = changed[changed >= 0]
        cases = self.seen.rows[rows]
        gain = float(cases["gain"].sum() * self.seen.met / self.seen.count)
        sureness = cases["gain"] / np.sqrt(cases["square"] + 1e-12)
        is_early = cases["move"] <= np.median(cases["move"])  # which is simpler to take in
        cases = cases[np.lexsort([-sureness, ~is_early])[:_CASES]]
        return Suspect(
            self.topic, self.lesson, taken, rule.pick, self._plainest(rule, rows), cases, gain
        )

    def _plainest(self, rule: Rule, rows: Numbers) -> dict[int, Span]:
        """Conditions that say what the cases seen have in common: "16", and not "16 or less"."""
        lesson, spans, cases = self.lesson, spans_of(self.lesson, rule), self.lesson.values[rows]
        lows, highs, most = cases.min(axis=0), cases.max(axis=0), lesson.values.max(axis=0)
        least, seen = lesson.values.min(axis=0), {}
        for place, (low, high) in enumerate(zip(lows.tolist(), highs.tolist(), strict=True)):
            is_one = low == high
            ends = (
                low if is_one or low > least[place] else None,
                high if is_one or high < most[place] else None,
            )
            if is_one and place in spans:
                spans[place] = lesson.span(place, *ends)
            elif ends != (None, None) and place < len(self.topic.situation):
                seen[place] = lesson.span(place, *ends)
        while seen and len(spans) < _MOST_SAID:
            place = min(seen, key=lambda place: self._times(spans | {place: seen[place]}))
            if self._times(spans | {place: seen[place]}) > _TELLING * self._times(spans):
                break
            spans[place] = seen.pop(place)
        for place in [place for place in spans if not lesson.terms[place].of_action]:
            fewer = {other: span for other, span in spans.items() if other != place}
            spans = fewer if self._times(fewer) == self._times(spans) else spans
        return dict(sorted(spans.items()))

    def _times(self, spans: dict[int, Span]) -> int:
        """The watched decisions that meet the conditions, but for those on the better play."""
        rows = self.firsts
        for place, (term, low, high) in spans.items():
            if not term.of_action:
                values = self.lesson.values[rows, place]
                rows = rows[values == values.clip(low, high)]
        return int(self.seen.rows["times"][rows].sum())
