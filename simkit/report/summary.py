"""The words around a result's tables: its question, its answer, and how it was got."""

from simkit._names import listed
from simkit.report.blocks import Words
from simkit.results.result import Result
from simkit.words import wording
from simkit.words.breakdowns import extremes, seat_edge

_BRIEF = 200
"""Characters, past which a second sentence is left to its chart."""


def question(result: Result, kind: str = "title") -> Words:
    return Words("title" if kind == "title" else "heading", result.question or result.game)


def about(whole: Result) -> list[Words]:
    """What stands before the steps. One that was never begun leaves no other trace."""
    warning = [] if whole.complete else ["Cut short: not every step was played to its end."]
    return [Words("text", note) for note in [*whole.notes, *warning]]


def answer(result: Result) -> Words:
    parts = ["" if result.complete else "Cut short.", *(_of_breakdowns(result) or [result.verdict])]
    return Words("answer", " ".join(filter(None, parts)))


def _of_breakdowns(result: Result) -> list[str]:
    """Breakdowns asked of one entry are the question. The verdict follows, unless it is given."""
    if len(result.entries) != 1 or result.metric not in result.entries[0].metrics:
        return []
    (entry,) = result.entries
    asked = [entry.breakdowns[name] for name in result.shown or () if name in entry.breakdowns]
    said = list(filter(None, map(extremes, asked)))[:2]
    said = said if sum(map(len, said)) <= _BRIEF else said[:1]
    overall = result.verdict.removesuffix(seat_edge(result)).strip()
    if said and overall and entry[result.metric].margin:
        said.append(f"Overall, {wording.in_sentence(overall)}")
    return said


def _rules(result: Result) -> list[str]:
    entries = [entry for entry in result.entries if entry.rules_in_words]
    if not entries:
        return []
    first = entries[0]
    changed = [n for n, v in first.rules.items() if any(e.rules.get(n) != v for e in entries)]
    if not changed:
        return [f"Rules: {first.rules_in_words}."]
    return [
        f"Rules for {first.label}: {first.rules_in_words}. The others differ in {listed(changed)}."
    ]


def _played(result: Result, timed: bool) -> list[str]:
    if not any(entry.hands for entry in result.entries):
        return []
    entries = result.confirmed if result.layout == "race" and result.complete else result.entries
    fewest = min(entries, key=lambda entry: entry.hands)
    text = wording.counted(fewest.hands, result.hand_word)
    if fewest.games not in (0, fewest.hands):
        text += f" in {wording.counted(fewest.games, result.game_word)}"
    if len(entries) > 1:
        if any(entry.hands > fewest.hands for entry in entries):
            text = f"at least {text}"
        text += " for each finalist" if entries is result.confirmed else " for each"
    time = f" in {result.seconds:.2g} s" if result.seconds < 10 else f" in {result.seconds:,.0f} s"
    estimates = [estimate for entry in entries for estimate in entry.metrics.values()]
    if estimates and not any(map(wording.is_sampled, estimates)):
        return [f"Counted {text}{time * timed}."]
    return [f"Played {text}{time * timed}, with seed {result.seed}."]


def method(result: Result, timed: bool = False) -> list[Words]:
    """Without the time, the same run always gives the same page."""
    lines = [*result.notes, *_rules(result), *_played(result, timed)]
    repeat = [Words("command", result.repeat)] if result.repeat else []
    return [*(Words("note", line) for line in lines), *repeat]
