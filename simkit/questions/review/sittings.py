"""Running the loop of a review on threads, and gathering what it finds.

A sitting is cut into a fixed number of chunks, which end by counting hands or work. So the number of
threads changes no figure.
"""

import functools
import math
import time
from collections.abc import Callable, Mapping, Sequence
from multiprocessing.pool import ThreadPool
from typing import Any, NamedTuple

import numpy as np

from simkit._activity import interruptible
from simkit.engine.decision import Decision
from simkit.engine.game import Game
from simkit.engine.terms import Term
from simkit.errors import InputError, StrategyError
from simkit.jit import FAILED, Compiled, compiled, copy
from simkit.learned.net import MOST_TERMS, Terms
from simkit.learned.weights import Numbers
from simkit.play.entry import Entry
from simkit.play.job import Word
from simkit.play.lineup import Lineup
from simkit.questions.learn.source import readers_of
from simkit.questions.learn.vocabulary import narrowing, terms_of
from simkit.questions.review.desk import Desk, Remedy
from simkit.questions.review.loop import COPIES, Job, reviewer
from simkit.questions.review.shelves import Seen, Storage
from simkit.results.estimate import Estimate
from simkit.search.playouts import MOST_ACTIONS
from simkit.stats import intervals

_CHUNKS = 31
"""A prime, so that each chunk's trials take every seat in turn."""
_STAGGER = 3
"""Each chunk starts this many hands later than the last, or short ones would see only how games begin."""
_TRIALS = 2**36
"""Each sitting has this many to itself, so none sees another's deals."""
_ENDLESS, _MOST_ROWS = 2**62, 2**17
_PROOF = math.erf(3.5 / math.sqrt(2))
"""The confidence of 3.5 standard errors. Of a dozen idle suspects, one passes in 1 review of 350."""
_CLEAR = 3.0
"""Standard errors by which the better play of an example should gain."""
_SUMS = "gains", "squares", "step_squares"
_compiled: Callable[..., Compiled] = functools.cache(compiled)


class PlayFailed(StrategyError):
    """The loop of a review cannot say where."""


class Topic(NamedTuple):
    """A kind of decision, and the terms for it that a player has words for."""

    decision: Decision
    situation: list[Term]
    own: list[Term]

    @property
    def terms(self) -> list[Term]:
        """Those of an action come twice: the second time, they are of the strategy's own."""
        return [*self.situation, *self.own, *self.own]

    @property
    def is_ordered(self) -> bool:
        """A number that has a function for its advice stands for something else, such as a seat."""
        actions, advice = self.decision.actions, self.decision.advice
        return actions == "amount" or actions == "number" and not callable(advice)


def topic_of(game: Game, decision: Decision) -> Topic:
    named = [term for term in terms_of(game, decision, heeds_start=False) if term.name]
    own = [term for term in named if term.of_action][: MOST_TERMS // 3]
    return Topic(decision, [t for t in named if not t.of_action][: MOST_TERMS - 2 * len(own)], own)


class Watched(NamedTuple):
    hands: int
    work: int
    seconds: float
    """Of processor time."""
    deals: int
    seen: dict[int, Seen]


class Gain(NamedTuple):
    """What a change to the strategy gained, over some hands."""

    hands: int
    stretches: int
    changed: int
    total: float
    squares: float
    step_squares: float

    def over(self, before: "Gain") -> "Gain":
        """What it gained beyond the change that was tried before it, on the same hands."""
        return self._replace(total=self.total - before.total, squares=self.step_squares)

    def per_hand(self, confidence: float) -> Estimate:
        spread = max(self.squares * self.stretches - self.total**2, 0) / max(self.stretches - 1, 1)
        mean, stderr = self.total / self.hands, math.sqrt(spread) / self.hands
        return intervals.mean(mean, stderr, self.stretches, confidence)

    def is_proved(self) -> bool:
        return (self.per_hand(_PROOF).low or 0) > 0


def stretch_of(entry: Entry) -> int:
    """The hands for which a change is kept up."""
    lasts = entry.game.extras.record_lasts
    hands = lasts(entry.rules) if lasts else 1
    if hands < 1:
        raise InputError(f"{entry.game.name}'s record_lasts must give 1 hand or more, not {hands}.")
    return hands


class Sittings:
    def __init__(self, entry: Entry, topics: Sequence[Topic], seed: int, threads: int) -> None:
        self.entry, self.topics, self.seed, self.threads = entry, topics, seed, threads
        self.hands = 0
        """Played so far, in all."""
        self.fewest_mended = _CHUNKS * stretch_of(entry)
        """The hands that `mend` plays, however little work it is given."""
        self.tick: Callable[[], None] = lambda: None
        self._lineup = Lineup(entry, rotates=entry.rules.sides > 1)
        self._code, self._desk, self._stop = reviewer(entry.game), Desk(), Word()
        for topic in topics:
            self._set_out(topic)

    def _set_out(self, topic: Topic) -> None:
        game, decision = self.entry.game, topic.decision
        kind, view = self._desk.kinds[decision], decision.view_class(game.view)
        situation, option = readers_of(game, [*topic.situation, *topic.own])
        kind.reviewed, kind.is_ordered, kind.of_cards = True, topic.is_ordered, decision.of_cards
        kind.situation = _compiled(situation, view, int, Terms).address
        kind.option = _compiled(option, view, int, int, Terms).address
        kind.shared, kind.own = len(topic.situation), len(topic.own)
        if sensible := narrowing(game, "sensible"):
            kind.sensible = _compiled(sensible.function, game.view).address

    def watch(self, hands: int, shares: Mapping[int, float], deals: int) -> Watched:
        """Early hands of a run with this seed. `shares` are of the decisions, by kind."""

        def chunk(number: int) -> Watched:
            job = self._job(0, number)
            job.most_hands, job.deals = (hands + _CHUNKS - 1 - number) // _CHUNKS, deals
            room = min(MOST_ACTIONS * (16 + job.most_hands), _MOST_ROWS)
            stores = {int(topic.decision): self._store(job, topic, room) for topic in self.topics}
            for kind, share in shares.items():
                job.shelves[kind].share = share
            start = time.thread_time()
            self._play(job)
            seconds = time.thread_time() - start
            seen = {kind: store.seen() for kind, store in stores.items()}
            return Watched(job.hands, job.work, seconds, deals, seen)

        parts = self._in_chunks(chunk)
        played, work, seconds = (sum(part[n] for part in parts) for n in range(3))
        seen = {kind: Seen.joined([part.seen[kind] for part in parts]) for kind in parts[0].seen}
        return Watched(played, work, seconds, deals, seen)

    def clearest(self, topic: Topic, cases: Numbers, deals: int) -> Numbers:
        """Of some watched options, one that surely gains on deals that are imagined afresh.

        No third option should be better there. Then it is the one that gains most on its real deal,
        since that is the deal that a trace shows.
        """

        def valued(case: Numbers, deals: int) -> tuple[Numbers, bool]:
            job = self._job(0, int(case["trial"]))
            job.skip, job.move, job.is_focused = int(case["hand"]), int(case["move"]), True
            job.most_hands, job.deals = 1, deals
            store = self._store(job, topic, MOST_ACTIONS)
            self._play(job)
            rows = store.seen().rows
            (row,) = rows[rows["action"] == case["action"]]
            return row, bool(row["gain"] >= rows["gain"].max())

        def merit(number: int) -> tuple[bool, float, float, int]:
            (imagined, is_best), (real, _) = valued(cases[number], deals), valued(cases[number], 0)
            errors = imagined["gain"] / math.sqrt(imagined["square"] or 1)
            return is_best, min(errors, _CLEAR), float(real["gain"]), number

        return cases[max(self._in_chunks(merit, len(cases)))[-1]]

    def mend(
        self,
        sitting: int,
        remedies: Sequence[Remedy],
        sets: Sequence[int],
        work: float,
        searched: Decision | None = None,
        deals: int = 0,
    ) -> list[Gain]:
        """What each set of the remedies gains, on the fresh deals of this sitting."""

        def chunk(number: int) -> Job:
            job = self._job(sitting, number, stretch_of(self.entry))
            job.most_work, job.deals, job.mending_count = (
                math.ceil(work / _CHUNKS),
                deals,
                len(sets),
            )
            for place, remedy in enumerate(remedies):
                copy(job.desk.remedies[place], remedy)
            for mending, habits in zip(job.mendings, sets, strict=False):
                mending.habits, mending.searched = habits, 0 if searched is None else 1 << searched
                job.habits |= habits
            kinds = {each.kind for place, each in enumerate(remedies) if job.habits >> place & 1}
            for topic in self.topics:
                job.desk.kinds[topic.decision].reviewed = topic.decision in [*kinds, searched]
            self._play(job)
            return job

        jobs, gains = self._in_chunks(chunk), []
        hands, stretches = sum(job.hands for job in jobs), sum(job.stretches for job in jobs)
        for place in range(len(sets)):
            parts = [job.mendings[place] for job in jobs]
            sums = (math.fsum(getattr(part, name) for part in parts) for name in _SUMS)
            changed = sum(part.changed for part in parts)
            gains.append(Gain(hands, stretches, changed, *sums))
        return gains

    def _in_chunks(self, chunk: Callable[[int], Any], count: int = _CHUNKS) -> list[Any]:
        def played() -> list[Any]:
            with ThreadPool(self.threads) as pool:
                return pool.map(chunk, range(count), 1)

        try:
            return interruptible(played, self.tick)
        except BaseException:
            self._stop.value = 1  # or after Ctrl-C the threads would play on
            raise

    def _job(self, sitting: int, chunk: int, stretch: int = 1) -> Job:
        job, lineup = Job(), self._lineup
        job.seed, job.trial, job.stride = self.seed, sitting * _TRIALS + chunk, _CHUNKS
        job.most_hands = job.most_work = _ENDLESS
        job.stretch, job.skip = stretch, _STAGGER * chunk if stretch == 1 else 0
        job.seating, job.new_state = lineup.seating._address, lineup.new_state._address
        job.stop = self._stop._address
        job.memory_size = lineup.seating.memory_size * self.entry.rules.seats
        copy(job.desk, self._desk)
        return job

    def _store(self, job: Job, topic: Topic, room: int) -> Storage:
        shelf = job.shelves[topic.decision]
        return Storage(shelf, self.entry.game, topic.decision, len(topic.terms), room)

    def _play(self, job: Job) -> None:
        memory = np.zeros(COPIES * job.memory_size + 1, np.uint8)
        job.memory = memory.ctypes.data
        if self._code(job) == FAILED:
            self._stop.value = 1
            raise PlayFailed(
                f"A strategy, or the rules of {self.entry.game.name}, failed after the review had"
                " tried another action, or a hand never ended. A strategy must cope with any"
                " position, even one that its own play avoids."
            )
        self.hands += job.hands
