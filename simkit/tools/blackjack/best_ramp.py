"""The best bets for a spread: fitted to flat bets on some shoes, and measured on others."""

import contextlib
import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from simkit import _numbers
from simkit._names import listed
from simkit.errors import InputError, Interrupted
from simkit.games.blackjack import GAME
from simkit.games.blackjack.counting import ramps
from simkit.games.blackjack.counting.books import EDGE, FREQUENCY, VARIANCE
from simkit.games.blackjack.exact.holdings import Numbers
from simkit.games.blackjack.rules import MOST_BET
from simkit.games.blackjack.state import BET
from simkit.questions.options import Number, Options
from simkit.questions.run import run
from simkit.questions.study.request import seed_of
from simkit.questions.study.resources import Progress
from simkit.results.estimate import Estimate
from simkit.results.result import EntryResult, Result, Table
from simkit.tools.blackjack.counters import Given, command_line, count_word, counter_at
from simkit.words import wording

_USUAL_HANDS = 20_000_000
_SCALES_TRIED = 2000


def ramp(
    strategy: str = "hi-lo",
    *,
    spread: Number = 12,
    bankroll: Number = 10_000,
    kelly: Number = 0.5,
    rules: Given | None = None,
    preset: str | None = None,
    hands: Number | None = None,
    seed: int | str | None = None,
    confidence: Number = 0.95,
    jobs: int | str | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Result:
    """The ramp with the highest SCORE, and the unit at which it bets that share of Kelly."""
    counter, system = counter_at(strategy, rules, preset)
    limit = system.rules.table_limit or MOST_BET
    top = _numbers.whole(re.sub(r"^1 ?(-|:|to) ?", "", str(spread)), "The spread", 1, limit)
    money = _within(str(bankroll).strip("$€£ "), "The bankroll", 100, 1e12)
    share = _within(kelly, "The Kelly fraction", 0.01, 2)
    if system.rules.bankroll:
        raise InputError("The rule bankroll is for sessions. Give a ramp's as --bankroll.")
    seed, hands = seed_of(seed), _USUAL_HANDS if hands is None else hands
    options = Options(preset=preset, hands=hands, confidence=confidence, jobs=jobs)
    options["progress"] = progress
    if counter.part_for(BET.name).settings.keys() & {"ramp", "spread"}:
        raise InputError(f"Leave ramp and spread out of {strategy}, and give --spread instead.")

    def played(ramp: str, seed: int, **more: object) -> Result:
        spec = counter.with_setting("ramp", ramp).spec
        try:
            return run(GAME, spec, **options | {"seed": seed, "rules": {**(rules or {}), **more}})
        except Interrupted as stop:
            return stop.result

    flat = played("1", seed)
    if not flat.complete and EDGE.name not in flat.entries[0].breakdowns:
        raise KeyboardInterrupt
    counts, weights, edges, variances = _by_count(flat.entries[0])
    bets = best_bets(weights, edges, variances, top)
    mean, square = (weights * bets) @ edges, (weights * bets**2) @ variances
    unit = float(f"{share * money * mean / square:.2g}") if mean > 0 else 0
    in_units = {"risk_bankroll": min(max(money / unit, 1), 1e9)} if unit else {}
    by_count = dict(zip(counts.astype(int).tolist(), bets.astype(int).tolist(), strict=True))
    fitted = ramps.written(by_count)
    result = replace(flat, entries=[], complete=False, seconds=0)
    if flat.complete:
        with contextlib.suppress(KeyboardInterrupt):  # before the fresh shoes: the fit stands
            result = played(fitted, seed ^ 1, **in_units)
    asked = {"strategy": strategy, "spread": top, "bankroll": money, "kelly": share}
    asked |= {"preset": preset, "hands": hands, "confidence": confidence, "seed": seed}
    result = replace(
        result,
        command="ramp",
        seed=seed,
        seconds=flat.seconds + result.seconds,
        question=f"How should {strategy} bet with a spread of 1 to {top:,}?",
        verdict=_verdict(flat, result, by_count, unit, money, count_word(system)),
        tables=[_table(flat.entries[0], by_count, unit, count_word(system))],
        notes=[f"To play it: -s {counter.with_setting('ramp', fitted).spec}"],
        repeat=command_line("ramp", rules, **asked),
        checkpoint=None,
    )
    if not result.complete:
        raise Interrupted(result)
    return result


def _within(given: object, what: str, low: float, high: float) -> float:
    number = _numbers.real(given, what)
    if not low <= number <= high:
        raise InputError(f"{what} must be from {low:g} to {high:,.0f}, not {given}.")
    return number


def _by_count(flat: EntryResult) -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """Each count that was bet at, its share of all rounds, and its smoothed edge and variance."""
    if EDGE.name not in flat.breakdowns:
        raise InputError(f"{flat.label} never made a bet, so there is no ramp to fit. Lower join.")
    edges, variances = (flat.breakdowns[each.name].cells for each in (EDGE, VARIANCE))
    counts = np.array([EDGE.rows.values[cell.row] for cell in edges], float)
    rounds = np.array([cell.count for cell in edges])

    def smoothed(values: list[float]) -> Numbers:
        """A rare count's own figure is mostly noise, and its neighbours know better."""
        curve = np.polyfit(counts, values, min(2, len(counts) - 1), w=np.sqrt(rounds))
        return np.polyval(curve, counts)

    weights = rounds / sum(cell.count for cell in flat.breakdowns[FREQUENCY.name].cells)
    edge, variance = (smoothed([cell.value for cell in cells]) for cells in (edges, variances))
    return counts, weights, edge, np.maximum(variance, 0.5)


def best_bets(weights: Numbers, edges: Numbers, variances: Numbers, top: int) -> Numbers:
    """The best bets go as edge over variance until the spread stops them. Only the scale is open."""
    wanted = np.maximum(edges / variances, 0)
    if not wanted.any():
        return np.ones(len(edges))
    scales = np.geomspace(1 / wanted.max(), top / wanted[wanted > 0].min(), _SCALES_TRIED)
    tried = np.clip(np.round(np.outer(scales, wanted)), 1, top)
    return tried[(tried @ (weights * edges) / np.sqrt(tried**2 @ (weights * variances))).argmax()]


def _table(flat: EntryResult, bets: dict[int, int], unit: float, count_word: str) -> Table:
    rows: list[list[str | int]] = []
    for count, bet in bets.items():
        figures = [
            wording.figure(flat.breakdowns[each.name].cell(count), each.unit or "%")
            for each in (FREQUENCY, EDGE, VARIANCE)
        ]
        rows.append([count, *figures, bet, *([_money(bet * unit)] if unit else [])])
    columns = [count_word.capitalize(), "Rounds", "Edge", "Variance", "Units"]
    if unit:
        columns.append("Bet")
    note = "These come from flat bets on other shoes. The first and last rows take all beyond."
    return Table("ramp", "The bet at each count", columns, rows, note)


def _money(amount: float) -> str:
    return f"{amount:,.2f}" if round(amount, 2) % 1 else f"{amount:,.0f}"


def _advice(bets: dict[int, int], unit: float, count: str) -> str:
    steps = [f"{_money(b * unit)} from {n}" for n, b in bets.items() if b != bets.get(n - 1, b)]
    raises = f", then by the {count}: {listed(steps)}" if steps else ""
    return f"Bet {_money(next(iter(bets.values())) * unit)}{raises}"


def _verdict(
    flat: Result, result: Result, bets: dict[int, int], unit: float, bankroll: float, count: str
) -> str:
    if not (result.entries and "win_per_hour" in result.entries[0].metrics):
        fit = (
            f"{_advice(bets, unit, count)}."
            if unit
            else "No ramp with this spread was found to win."
        )
        rounds = wording.counted(flat.entries[0].hands, flat.hand_word)
        return f"{fit} That rests on {rounds} of flat bets, and is untried on fresh shoes."
    if not unit:
        amount = wording.amount(result["win_per_100"], "units per 100 rounds")
        return f"No ramp with this spread was found to win. The best makes {amount}."
    hourly, *rest = (x and x * unit for x in vars(result["win_per_hour"]).values())
    risk = result.entries[0].metrics.get("risk_of_ruin")
    return (
        f"{_advice(bets, unit, count)}. On fresh shoes that wins"
        f" {wording.figure(Estimate(hourly, *rest), '')} an hour, and the risk of losing all"
        f" {bankroll:,.0f} is {wording.figure(risk, '%') if risk else 'unknown'}."
    )
