"""Where does this strategy lose? Its costliest habits, and what each kind of decision costs."""

import heapq
import itertools
import math
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np

from simkit._activity import interruptible
from simkit.engine.decision import Decision
from simkit.errors import InputError
from simkit.learned.playing import refuse_search, require_compiled
from simkit.loading.strategy import StrategyLike
from simkit.play.blame import rules_blamed
from simkit.questions.options import GameLike, Number, OneStrategy
from simkit.questions.review.desk import MOST_HABITS
from simkit.questions.review.findings import Findings, result_of
from simkit.questions.review.loop import IMAGINING
from simkit.questions.review.sittings import Gain, PlayFailed, Sittings, Watched, topic_of
from simkit.questions.review.suspects import Suspect, suspects_in
from simkit.questions.study.entries import Entries
from simkit.questions.study.request import USUAL_CONFIDENCE, Request, request_of
from simkit.questions.study.resources import Progress, Resources, work
from simkit.results.result import Result
from simkit.runs.plan import Plan
from simkit.runs.runner import Goal, Runner, Threads
from simkit.search.playouts import require_imagine

_WATCHING_FOR = 14
"""Seconds of one processor, by default."""
_CONFIRMING, _TOGETHER, _LOOKING_AHEAD = 0.6, 0.25, 0.7
"""The work of each later stage, as a share of the watching."""
_FEWEST_HANDS, _PILOT_HANDS, _TIMED_FOR = 31, 620, 0.3
_REPETITIVE = 0.75
"""The share of the pilot's decisions that are unlike all before them."""
_WORK_FOR_A_HAND, _FEWEST_DEALS, _MOST_DEALS = 6000, 8, 64
"""A watched decision gets as many imagined deals as come to about that work."""
_MOST_KEPT, _NARROWEST = 2**24, 32
"""Terms of options, for one kind of decision. Past that, fewer decisions get more deals each."""
_TO_BLAME, _MOST_TO_BLAME = 100, 10**7
"""After a failure, an ordinary run looks for it in this many times the hands."""
_LEFT = 0.25
"""The share of its gain that a habit must keep."""
_FOR_AN_EXAMPLE = 12
"""Times as many deals."""
_AHEAD_HANDS, _FEWEST_AHEAD_HANDS, _FEWEST_AHEAD_DEALS = 2000, 150, 16


def review(
    game: GameLike,
    strategy: OneStrategy = None,
    *,
    against: StrategyLike | Sequence[StrategyLike] | None = None,
    rules: Mapping[str, object] | None = None,
    preset: str | Path | None = None,
    hands: Number | None = None,
    confidence: Number = USUAL_CONFIDENCE,
    seed: int | str | None = None,
    jobs: int | str | None = None,
    progress: Callable[[Progress], None] | None = None,
    title: str | None = None,
) -> Result:
    """Find where a strategy loses. The result has its `habits`, and an entry for each decision.

    `hands` are watched for suspects, and the work of confirming them is in proportion.
    """
    request = request_of(
        game,
        strategy,
        against=against,
        rules=rules,
        preset=preset,
        hands=hands,
        confidence=confidence,
        seed=seed,
    )
    return work(Review(request).play, jobs, progress=progress, title=title)


class Review:
    """Making one checks the request, and plays nothing."""

    command = "review"
    takes = {"strategy", "against"}

    def __init__(self, request: Request) -> None:
        game, maker = request.game, Entries(request)
        require_imagine(game, "reviewed, since it cannot be searched")
        self.request, self.entry = request, maker.entry(maker.only_spec(self.command))
        maker.named([self.entry])
        refuse_search(self.entry, "review or to review against")
        if request.hands and request.hands < _FEWEST_HANDS:
            raise InputError(f"A review needs {_FEWEST_HANDS} hands or more, not {request.hands}.")
        self.topics = [topic_of(game, each) for each in game.decisions if not each.optional]
        self._what = "Setting up"

    def play(self, resources: Resources) -> Result:
        began, threads = time.perf_counter(), Threads(resources.jobs)
        self._try_out(threads, _PILOT_HANDS)
        sittings = interruptible(
            lambda: Sittings(self.entry, self.topics, self.request.seed, threads.count)
        )
        sittings.tick = lambda: self._show(resources, sittings.hands, began)
        try:
            found = self._find(sittings)
        except PlayFailed:
            self._try_out(threads, min(_TO_BLAME * (sittings.hands + _PILOT_HANDS), _MOST_TO_BLAME))
            raise
        with rules_blamed(self.request.game):
            result = interruptible(lambda: result_of(self.request, found))
        request = replace(self.request, hands=found.watched.hands)
        result.repeat = request.command_line(self.command, request.game_name)
        result.seconds = time.perf_counter() - began
        return result

    def _find(self, sittings: Sittings) -> Findings:
        watched = self._watch(sittings)
        found = Findings(self.entry, self.topics, watched, self._suspects(sittings, watched))
        self._confirm(sittings, found)
        self._pick_examples(sittings, found)
        self._what = "Looking ahead"
        for topic in found.met:
            if gain := self._look_ahead(sittings, found, topic.decision):
                found.ahead[topic.decision] = gain
        return found

    def _show(self, resources: Resources, hands: int, began: float) -> None:
        if resources.show:
            resources.show(Progress(self._what, hands, None, hands / (time.perf_counter() - began)))

    def _try_out(self, threads: Threads, hands: int) -> None:
        """Games in the usual way, so that a faulty strategy is blamed by its line."""
        plan = Plan([self.entry], self.request.seed)
        interruptible(plan.compile)
        Runner(plan, threads).play(Goal(hands=hands), lambda: None)
        for player in self.entry.players:
            require_compiled(player, "review or to review against")

    def _watch(self, sittings: Sittings) -> Watched:
        """Up to one decision of each kind in a hand, since more would mostly repeat each other.

        Where the same few situations come up again and again, as at blackjack, the real deals are
        as good as imagined ones and far cheaper. Then every decision is watched.
        """
        self._what = "Watching it play"
        counted = sittings.watch(_PILOT_HANDS, {}, 0)
        shares = {k: min(1, counted.hands / max(s.met, 1)) for k, s in counted.seen.items()}
        pilot = sittings.watch(_PILOT_HANDS, shares, 0)
        if not (watched := sum(seen.count for seen in pilot.seen.values())):
            raise InputError(
                f"There is nothing to review: under these rules, a player of"
                f" {self.request.game.name} has no choices."
            )
        if sum(seen.distinct for seen in pilot.seen.values()) < _REPETITIVE * watched:
            shares = dict.fromkeys(shares, 1)
            return sittings.watch(self._hands(sittings, shares, 0), shares, 0)
        deals = round(_WORK_FOR_A_HAND * pilot.hands / (pilot.work + IMAGINING * watched))
        deals = min(max(deals, _FEWEST_DEALS), _MOST_DEALS)
        hands = self._hands(sittings, shares, deals)
        widest = max(seen.terms.size for seen in pilot.seen.values()) / pilot.hands
        crowding = math.ceil(hands * max(widest, _NARROWEST) / _MOST_KEPT)
        shares = {kind: share / crowding for kind, share in shares.items()}
        return sittings.watch(hands, shares, deals * crowding)

    def _hands(self, sittings: Sittings, shares: dict[int, float], deals: int) -> int:
        """A decision takes nanoseconds in one strategy and microseconds in another, so it is timed."""
        if self.request.hands:
            return self.request.hands
        timed = sittings.watch(_FEWEST_HANDS, shares, deals)
        while timed.seconds < _TIMED_FOR:
            timed = sittings.watch(3 * timed.hands, shares, deals)
        hands = _WATCHING_FOR * timed.hands / timed.seconds
        return max(int(float(f"{hands:.1g}")), _FEWEST_HANDS)

    def _suspects(self, sittings: Sittings, watched: Watched) -> list[Suspect]:
        """The most promising, in the order in which they were found."""
        self._what = "Looking for habits"

        def hunt() -> list[list[Suspect]]:
            with ThreadPoolExecutor(sittings.threads) as pool:
                return list(
                    pool.map(lambda t: suspects_in(t, watched.seen[t.decision]), self.topics)
                )

        found = [suspect for each in interruptible(hunt, sittings.tick) for suspect in each]
        best = heapq.nlargest(MOST_HABITS, range(len(found)), key=lambda n: found[n].gain)
        return [found[number] for number in sorted(best)]

    def _confirm(self, sittings: Sittings, found: Findings) -> None:
        """Each suspect is mended alone. Those that gained are then mended together, on other deals."""
        self._what, work = "Confirming on fresh deals", found.watched.work
        if not found.suspects:
            return
        remedies = found.remedies
        alone = [1 << number for number in range(len(remedies))]
        gains = sittings.mend(1, remedies, alone, _CONFIRMING * work)
        found.tried_on, found.together = gains[0].hands, dict(zip(alone, gains, strict=True))
        order = sorted(range(len(gains)), key=lambda number: -gains[number].total)
        found.habits = {n: gains[n] for n in order if gains[n].is_proved()}
        if len(found.habits) > 1:
            in_turn = list(itertools.accumulate(1 << number for number in found.habits))
            gains = sittings.mend(2, remedies, in_turn, _TOGETHER * work)
            for number, before, after in zip(
                list(found.habits)[1:], gains, gains[1:], strict=False
            ):
                if _is_symptom(found.habits[number], after.over(before)):
                    del found.habits[number]
        sets = {found.set_of(topic.decision) for topic in found.met} | {found.set_of()}
        if several := sorted(habits for habits in sets if habits.bit_count() > 1):
            gains = sittings.mend(3, remedies, several, _TOGETHER * work)
            found.together |= zip(several, gains, strict=True)

    def _pick_examples(self, sittings: Sittings, found: Findings) -> None:
        deals = _FOR_AN_EXAMPLE * found.watched.deals or self.request.game.samples
        for number in found.habits:
            suspect, used = (
                found.suspects[number],
                [case["key"] for case in found.examples.values()],
            )
            fresh = suspect.cases[~np.isin(suspect.cases["key"], used)]
            cases = fresh if len(fresh) else suspect.cases
            found.examples[number] = sittings.clearest(suspect.topic, cases, deals)

    def _look_ahead(self, sittings: Sittings, found: Findings, decision: Decision) -> Gain | None:
        """With its habits mended, and every other such decision played out. It may be too slow."""
        seen, work = found.watched.seen[decision], _LOOKING_AHEAD * found.watched.work
        work /= len(found.met)
        for_one = seen.work / seen.count / max(found.watched.deals, 1)
        for_one += 0 if found.watched.deals else IMAGINING
        for_a_deal = for_one * seen.met / found.watched.hands
        deals = min(int(work / _AHEAD_HANDS / for_a_deal), self.request.game.samples)
        deals = max(deals, _FEWEST_AHEAD_DEALS)
        if work / deals / for_a_deal < max(_FEWEST_AHEAD_HANDS, sittings.fewest_mended):
            return None
        mended = [found.set_of(decision)]
        return sittings.mend(4 + decision, found.remedies, mended, work, decision, deals)[0]


def _is_symptom(alone: Gain, added: Gain) -> bool:
    """Whether mending the costlier habits clearly takes most of a habit's gain away."""
    whole, left = (gain.per_hand(USUAL_CONFIDENCE) for gain in (alone, added))
    return left.value < _LEFT * whole.value and (left.high or 0) < (whole.low or 0)
