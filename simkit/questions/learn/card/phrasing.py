"""Conditions on terms, each both as code and in a player's words, and the names of actions."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from simkit._names import listed
from simkit.engine.decision import Decision
from simkit.engine.terms import Term
from simkit.learned.counts import ANY_CARD

_A_CARD = re.compile(r"\w[♣♦♥♠]")
_AMOUNT = re.compile(r" [\d,]+$")
_DANGLING = re.compile("( (the|with|to|for|a))+$")
_PRONOUNS = {"it": "that", "its": "whose"}


def operand(term: Term) -> str:
    """Its code, safe to compare or multiply."""
    return f"({term.code})" if " " in term.code.replace(", ", "") else term.code


class Span(NamedTuple):
    """That a term lies between two values. None is no limit."""

    term: Term
    low: int | None
    high: int | None

    def code(self) -> str:
        code = operand(self.term)
        if self.term.denial:
            return code if self.low else f"not {code}"
        if self.low == self.high:
            return f"{code} == {self.low}"
        if self.low is None:
            return f"{code} <= {self.high}"
        if self.high is None:
            return f"{code} >= {self.low}"
        return f"{self.low} <= {code} <= {self.high}"

    def amount(self) -> str:
        """Such as "25 or more"."""
        term, names = self.term, self.term.values
        if term.denial:
            return "yes" if self.low else "no"
        low, high = (names.get(end, str(end)) if end is not None else "" for end in self[1:])
        if low == high:
            return low
        if low and high:
            return f"{low} {'or' if self.high == (self.low or 0) + 1 else 'to'} {high}"
        if low and 0 in names and self.low in (1, 2):
            return "known" if names[0] == "unknown" else "there"
        if low:
            return low if self.low == max(names, default=None) else f"{low} or more"
        or_none = f", or {names[0]}" if 0 in names else ""
        return f"{high} or {'fewer' if term.counts else 'less'}{or_none}"

    def words(self) -> str:
        term, amount = self.term, self.amount()
        if term.denial:
            return term.name if self.low else term.denial
        if term.short_of and not self.low and self.high is not None:
            above = "any" if term.counts and not self.high else str(self.high + 1)
            return _counted(term.short_of, term.values.get(self.high + 1, above))
        if not term.counts:
            its = "its " if term.of_action else ""
            return (term.clause or f"{its}{term.name} is {{}}").replace("{}", amount)
        exact = term.exactly if self.high is not None else ""
        clause = (
            exact
            or term.clause
            or f"{'it has' if term.of_action else 'there are'} {{}} {term.name}"
        )
        usual = {
            "0": "no",
            "0 or fewer": "no",
            "1 or more": "at least 1",
            "1 or fewer": "at most 1",
        }
        return _counted(clause, usual.get(amount, amount))


def _counted(clause: str, amount: str) -> str:
    """After a 1, the first plural is made singular, and so is one that "or" joins to it."""
    before, _, after = clause.partition("{}")
    if amount.split()[-1] == "1":
        before = before.replace("there are", "there is")
        plurals = 2 if re.match(r" \w+s or \w+s\b", after) else 1
        after = re.sub(
            r"(ie|(?<=ss)e)?s\b", lambda end: "y" if end[1] == "ie" else "", after, count=plurals
        )
        after = after.replace("who have", "who has").replace("who need ", "who needs ")
    return before + amount + after


def all_of(spans: Sequence[Span]) -> str:
    return listed(span.words() for span in spans)


def relative(spans: Sequence[Span]) -> str:
    """Conditions on an action, to follow "a card": "that is a trump and whose rank is ace"."""
    clauses, last = [], ""
    for first, _, rest in sorted(span.words().partition(" ") for span in spans):
        pronoun = _PRONOUNS.get(first, f"where {first}")
        clauses.append(rest if pronoun == last == "that" else f"{pronoun} {rest}")
        last = pronoun
    return listed(clauses)


def one_card(spans: Sequence[Span]) -> str:
    """Such as "the Q♠", if that is all that the conditions on an action say."""
    name = spans[0].words().removeprefix("it is the ") if len(spans) == 1 else ""
    return f"the {name}" if _A_CARD.fullmatch(name) else ""


def ends_of(term: Term) -> tuple[str, str]:
    """What a rule calls the action with the least of a term, and the one with the most."""
    least, most = ("fewest", "most") if term.counts else ("lowest", "highest")
    return term.ends or (f"with the {least} {term.name}", f"with the {most} {term.name}")


def action_names(decision: Decision, samples: Sequence[tuple[int, str]]) -> dict[int, str]:
    """The actions that a card can name: those that are no card, and are always put much the same."""
    found = {}
    for action in sorted({action for action, _ in samples}):
        called = [name[:1].lower() + name[1:] for each, name in samples if each == action]
        commonest, times = Counter(called).most_common(1)[0]
        if decision.of_cards and action in ANY_CARD:
            continue
        if action < len(decision.also):
            ways = sorted({_AMOUNT.sub("", name) for name in called})
            is_one_of_few = decision.also[action] in ways and len(ways) <= 3
            usual = listed(ways, "or") if is_one_of_few else decision.also[action]
            found[action] = commonest if times == len(called) > 2 else usual
        elif not callable(decision.actions):
            found[action] = commonest
        elif times >= 0.6 * len(called) and not _A_CARD.search(commonest):
            found[action] = commonest
        elif start := _DANGLING.sub("", os.path.commonprefix(called).rpartition(" ")[0]):
            found[action] = start
    uses = Counter(found.values())
    return {action: name for action, name in found.items() if uses[name] == 1}
