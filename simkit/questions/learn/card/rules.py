"""A card as a list of rules, of which the first that can be followed decides."""

from collections.abc import Sequence
from dataclasses import dataclass

from simkit.engine.measures import Table
from simkit.questions.learn.card.growing import Growing, Pick, Rule, spans_of, things_in
from simkit.questions.learn.card.lesson import Lesson
from simkit.questions.learn.card.phrasing import Span, all_of, ends_of, one_card, operand, relative
from simkit.questions.learn.vocabulary import of_suits
from simkit.words.grammar import sentences

_SUITS = "clubs, diamonds, hearts, spades"


@dataclass
class Rules:
    lesson: Lesson
    rules: list[Rule]
    lost: float
    has_gaps: bool
    """Whether there are positions in which none of them can be followed."""

    @property
    def things(self) -> float:
        return things_in(self.rules)

    @classmethod
    def fitted(cls, lesson: Lesson, most: int) -> "Rules":
        fitting = Growing(lesson)
        picks = fitting.picks()
        rules = max(([Rule(pick)] for pick in picks or [Pick()]), key=fitting.merit)
        for _ in range(most + 2):
            fitting.charge = lesson.charge(-fitting.worths(rules).mean()) * lesson.count
            longer = max(fitting.additions(rules, picks), key=fitting.merit, default=rules)
            if len(rules) == most or fitting.merit(longer) <= fitting.merit(rules):
                break
            rules = fitting.revised(longer, picks)
        left = set(fitting.left_over(rules).tolist())
        if not left and lesson.can_wait and rules[-1].pick.action is None:
            left = set(lesson.set_apart)  # it is forced with no move, but a reader should be told
        if len(left) == 1 and left <= lesson.names.keys():
            rules = [*rules, Rule(Pick(left.pop()))]
        return cls(lesson, rules, -fitting.worths(rules).mean(), bool(left or rules[-1].limits))

    def _spans(self, rule: Rule, of_action: bool) -> list[Span]:
        spans = spans_of(self.lesson, rule).values()
        return [span for span in spans if span.term.of_action == of_action]

    def lines(self) -> list[str]:
        found = []
        for rule in self.rules:
            tests, body = [span.code() for span in self._spans(rule, False)], self._code(rule)
            if rule.pick.action is not None and len(body) == 1:
                tests.insert(0, f"{rule.pick.action} in {self.lesson.legal}")
            if tests:
                body = [f"if {' and '.join(tests)}:", *(f"    {line}" for line in body)]
            found += body
        first = f"min({self.lesson.legal})" if self.lesson.sensible else "view.low"
        return found if found[-1].startswith("return") else [*found, f"return {first}"]

    def _code(self, rule: Rule) -> list[str]:
        """What a rule does in its situation."""
        lesson, pick, legal = self.lesson, rule.pick, self.lesson.legal
        tests = [span.code() for span in self._spans(rule, True)]
        if lesson.decision.actions == "amount":
            return [f"return view.{'high' if pick.sign > 0 else 'low'}"]
        if pick.action is not None and not tests:
            return [f"return {pick.action}"]
        if pick.action is not None:
            tests.insert(0, f"action == {pick.action}")
        elif lesson.decision.of_cards:
            legal += " & counts.ANY_CARD"
        elif pick.place is not None:
            tests[:0] = [f"action != {action}" for action in lesson.set_apart]
        chosen = f"found[{-1 if pick.sign > 0 else 0}]"
        if pick.place is not None:
            key = f"{'-' if pick.sign > 0 else ''}{operand(lesson.terms[pick.place])}"
            key = f"({key}, action.rank)" if lesson.decision.of_cards else key
            chosen = f"min(found, key=lambda action: {key})"
        test = f" if {' and '.join(tests)}" if tests else ""
        return [
            f"found = [action for action in {legal}{test}]",
            "if found:",
            f"    return {chosen}",
        ]

    def _sentence(self, rule: Rule) -> str:
        when = self._spans(rule, False)
        if rule.pick.action is not None:
            when, doing = when + self._spans(rule, True), self.lesson.names[rule.pick.action]
            said = f"{doing} if {all_of(when)}" if when else doing
        else:
            choice = choice_of(self.lesson, rule.pick, self._spans(rule, True))
            said = f"if {all_of(when)}, {choice}" if when else choice
        is_last = rule is self.rules[-1] and len(self.rules) > 1
        return sentences(f"otherwise, {said}" if is_last else said)

    def table(self) -> Table:
        lesson, rows = self.lesson, [[self._sentence(rule)] for rule in self.rules]
        places = [limit.place for rule in self.rules for limit in rule.limits]
        keys = [rule.pick.place for rule in self.rules if rule.pick.place is not None]
        notes = ["follow the first rule that you can"] if len(rows) > 1 else []
        if keys and lesson.decision.of_cards:
            notes.append(f"in a tie, take the lower card (aces high), and then {_SUITS}")
        elif keys:
            notes.append("in a tie, take the first on offer")
        if self.has_gaps and lesson.decision.actions == "card":
            notes.append(f"failing all that, take the lowest card of the first suit among {_SUITS}")
        elif self.has_gaps:
            notes.append("failing all that, take the first choice on offer")
        return lesson.table(["Rule"], rows, notes, [lesson.terms[place] for place in places + keys])


def choice_of(lesson: Lesson, pick: Pick, spans: Sequence[Span]) -> str:
    """What a rule does, if it names no one action. `spans` are its conditions on the action."""
    decision, which = lesson.decision, relative(spans)
    if decision.actions == "amount":
        return f"choose the {'most' if pick.sign > 0 else 'least'} that you may"
    verb, thing = picking(lesson)
    end = "last" if pick.sign > 0 else "first"
    if pick.place is not None:
        end = ends_of(lesson.terms[pick.place])[pick.sign > 0]
    some = some_of(lesson, spans)
    if one_card(spans):
        return some
    key = "" if pick.place is None else lesson.terms[pick.place].code
    for span in spans:
        if span.term.code == key and span.low == span.high:
            return some
        if span.term.code == key and span.term.counts and len(spans) == 1:
            return f"{some}: the {'more' if pick.sign > 0 else 'fewer'} the better"
    if " " not in end:
        return f"{verb} the {end} {thing} {which or 'that you may'}"
    if which:
        return f"{some}: the one {end}"
    return f"{verb} the {thing} {end}"


def picking(lesson: Lesson) -> tuple[str, str]:
    """The verb and the noun for taking an action that has no name: "throw" and "card"."""
    decision = lesson.decision
    if decision.of_cards:
        advice = decision.advice if isinstance(decision.advice, str) else ""
        return (advice or decision.name).replace("_", " ").split()[0].lower(), "card"
    if of_suits(decision):
        return "choose", "suit"
    return (
        ("make", "move")
        if callable(decision.actions) and lesson.set_apart
        else ("choose", "option")
    )


def some_of(lesson: Lesson, spans: Sequence[Span]) -> str:
    """Such as "throw a card that is a trump"."""
    verb, thing = picking(lesson)
    if card := one_card(spans):
        return f"{verb} {card}"
    return f"{verb} {'an' if thing == 'option' else 'a'} {thing} {relative(spans)}"
