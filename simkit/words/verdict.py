"""A study's answer, as a sentence."""

from collections.abc import Sequence

from simkit._names import listed
from simkit._numbers import written
from simkit.results.estimate import Estimate
from simkit.results.result import Difference, EntryResult, Result
from simkit.runs.runner import MOST_HANDS
from simkit.stats.ranking import Standing
from simkit.words import wording
from simkit.words.breakdowns import seat_edge

_POWER = 1.43
"""A gap this many margins wide is found four times in five, at 95%."""
_MOST_GROUPS = 6


def some(labels: Sequence[str], most: int = 5) -> str:
    """Settings of one name give it once: `at=24, 25 and 26`."""
    name = labels[0].partition("=")[0] + "="
    if all(label.startswith(name) and label.count("=") == 1 for label in labels):
        labels = [labels[0], *(label.removeprefix(name) for label in labels[1:])]
    return listed(
        labels if len(labels) <= most else [*labels[: most - 1], f"{len(labels) - most + 1} others"]
    )


def _opponents(result: Result) -> str:
    """Who they are, if every entry has the same ones."""
    line_ups = {tuple(entry.against) for entry in result.entries}
    return listed(line_ups.pop()) if len(line_ups) == 1 else ""


def against(result: Result) -> str:
    """The words that name the opponents in a question."""
    return f" against {opponents}" if (opponents := _opponents(result)) else ""


def _opening(result: Result) -> str:
    if result.ranking:
        return "On average over all the opponents, "
    if all(entry.against == [entry.strategy] for entry in result.entries):
        return "With every seat playing alike, "
    return f"Against {opponents}, " if (opponents := _opponents(result)) else ""


def verdict(result: Result, standings: Sequence[Standing]) -> str:
    measure = result.measures[result.metric]
    if not standings:
        withheld = any(result.metric in entry.withheld for entry in result.entries)
        why = "no steady win or loss has been shown" if withheld else "it never came up"
        never = f"There is no figure for {wording.in_sentence(measure.label)}: {why}."
        return never if result.entries[0].hands else f"No {result.hand_word} was finished."
    if len(result.entries) == 1:
        entry = result.entries[0]
        against = f" against {listed(entry.against)}" if entry.against else ""
        against = " in every seat" if entry.against == [entry.strategy] else against
        amount = wording.amount(entry[result.metric], measure.unit)
        return f"{measure.label} with {entry.label}{against}: {amount}."
    opening = _opening(result)
    if len(standings) == 1:
        text = _answer(result, standings[0]) + _confirmation(result, standings[0])
        if opening == f"Against {standings[0].leader.label}, ":  # not "Against club, club beats"
            text = f"{text} Each played against {_opponents(result)}."
        else:
            text = opening + text
    else:
        text = opening + _by_group(result, standings)
    return "T" + text[1:] if text.startswith(("too close", "the ", "there ")) else text


def head_to_head(upsets: Sequence[str]) -> str:
    """A mean can be won by beating the weak heavily, so a tournament names who beats its leader."""
    return f" But head to head, it does worse than {some(upsets)}." if upsets else ""


def among_equals(result: Result, keep: bool) -> str:
    """Where all play alike, a run's verdict ends with the edge of a seat.

    How often something happens is then seldom the point, so it is left to the table but for `keep`.
    """
    measure, edge = result.measures[result.metric], seat_edge(result)
    dull = edge and measure.rate and measure.better == "neither" and not keep
    return edge if dull else f"{result.verdict} {edge}".strip()


def _size(result: Result, gap: Difference) -> str:
    size = Estimate(abs(gap.value), gap.stderr, gap.low, gap.high)
    if gap.value < 0 and gap.low is not None and gap.high is not None:
        size.low, size.high = -gap.high, -gap.low
    return wording.amount(size, result.measures[result.metric].unit)


def span(result: Result, standings: Sequence[Standing]) -> str:
    """How far the figure moves in a sweep. It is empty unless more is no better, so none wins."""
    measure, leads = result.measures[result.metric], standings[0].leads if standings else []
    if measure.better != "neither" or len(standings) > 1 or len(leads) < 2:
        return ""
    if not (furthest := max(leads, key=lambda gap: abs(gap.value))).significant:
        return ""
    entries = {
        entry.label: entry[result.metric]
        for entry in result.entries
        if result.metric in entry.metrics
    }
    low, high = sorted([furthest.a, furthest.b], key=lambda label: entries[label].value)
    opening = _opening(result)
    what = opening + wording.in_sentence(measure.label) if opening else measure.label
    return (
        f"{what} goes from {wording.figure(entries[low], measure.unit)} with {low}"
        f" to {wording.amount(entries[high], measure.unit)} with {high}."
    )


def _answer(result: Result, standing: Standing) -> str:
    measure, leader, leads = result.measures[result.metric], standing.leader.label, standing.leads
    what = wording.in_sentence(measure.label)
    if not leads:
        return f"only {leader} has a figure for {what}."
    others = {gap.b if gap.a == leader else gap.a: gap for gap in leads}
    nearest, gap = next(iter(others.items()))
    tied = [label for label, lead in others.items() if not lead.significant]
    usual = result.metric == next(iter(result.measures)) and measure.better != "neither"
    on = "" if usual else f" on {what}"
    beats, best = ("exceeds", "highest") if measure.better == "neither" else ("beats", "best")
    if not tied and len(others) == 1:
        return f"{leader} {beats} {nearest}{on} by {_size(result, gap)}."
    if not tied:
        return f"{leader} is {best}{on}: it {beats} the next, {nearest}, by {_size(result, gap)}."
    if all(not others[label].margin for label in tied):
        same = f"{some([leader, *tied])} play exactly alike"
        return same + ("." if len(tied) == len(others) else f", and are {best}{on}.")
    has_lead = gap.value and not _is_widened(result, leader)
    if len(others) == 1:
        ahead = (
            f"{leader} leads {nearest}{on}" if has_lead else f"{leader} and {nearest} differ{on}"
        )
        return f"too close to call: {ahead} by {_size(result, gap)}{_more_needed(result, gap)}."
    rest = [label for label in others if label not in tied]
    behind = rest[0] if len(rest) == 1 else f"the remaining {len(rest)}"
    beaten = f" It {beats} {behind}." if rest else ""
    needed = _more_needed(result, others[tied[-1]]) if len(tied) == 1 else ""
    if not has_lead:
        return f"too close to call: {leader} cannot be told from {some(tied)}{on}.{beaten}"
    return f"{leader} leads{on}, but it is too close to call against {some(tied)}{needed}.{beaten}"


def _is_widened(result: Result, *labels: str) -> bool:
    """Whether a few trials carry the judged figure of one of these, so that a lead may be luck."""
    return any(each.label in labels and result.metric in each.widened for each in result.entries)


def _more_needed(result: Result, gap: Difference) -> str:
    if gap.low is None or not gap.value or _is_widened(result, gap.a, gap.b):
        return ""
    hands = min(entry.hands for entry in result.entries)
    more = hands * ((_POWER * gap.margin / gap.value) ** 2 - 1)
    if more > MOST_HANDS:
        return "; a gap this small is past the limit of hands to settle"
    return f"; about {wording.roughly(more)} more {result.hand_word}s would settle a gap this size"


def _confirmation(result: Result, standing: Standing) -> str:
    again = [entry for entry in result.confirmed if entry.label == standing.leader.label]
    if not again or result.metric not in again[0].metrics:
        return ""
    amount = wording.amount(again[0][result.metric], result.measures[result.metric].unit)
    return f" On fresh deals it gives {amount}."


def _by_group(result: Result, standings: Sequence[Standing]) -> str:
    entries = {entry.label: entry for entry in result.entries}
    choices = [_choice(entries[standing.leader.label], standing.label) for standing in standings]
    measure = result.measures[result.metric]
    best = "highest" if measure.better == "neither" else "best"
    parts = [f"{choice} for {s.label}" for choice, s in zip(choices, standings, strict=True)]
    close = sum(not all(lead.significant for lead in standing.leads) for standing in standings)
    where = "each" if close == len(parts) else f"{close} of the {len(parts)}"
    doubt = f" In {where}, the runner-up is too close to call." if close else ""
    if len(set(choices)) == 1:
        every = "both" if len(parts) == 2 else f"all {len(parts)}"
        return f"{choices[0]} {'leads' if close else f'is {best}'} in {every} cases.{doubt}"
    shown = parts if len(parts) <= _MOST_GROUPS else [*parts[:3], "and so on, as the table marks"]
    return f"the {best} is {'; '.join(shown)}.{doubt}"


def _choice(entry: EntryResult, group: str) -> str:
    """The part of a sweep's label that is not its group's."""
    settings = {f"{name}={written(value)}": (name, value) for name, value in entry.varied.items()}
    own = [text for text in settings if text not in group.split(", ")]
    return ", ".join(text.removeprefix("strategy=") for text in own)
