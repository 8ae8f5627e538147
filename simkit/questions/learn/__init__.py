"""How should I play, under our rules? Learn a strong strategy, and put it on a card."""

import keyword
import math
import shlex
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from simkit import _numbers
from simkit._files import portable
from simkit._names import choose, listed
from simkit.engine.decision import Decision
from simkit.errors import InputError, Interrupted, Setback
from simkit.learned.playing import digests_of, refuse_search, require_compiled, version_of
from simkit.loading.spec import split_rules
from simkit.loading.strategy import StrategyLike, load_strategy
from simkit.play.entry import Entry
from simkit.questions.learn import findings, source
from simkit.questions.learn.card import Card
from simkit.questions.learn.drafting import DRAFTS, WATCHING, best_card
from simkit.questions.learn.findings import CARD, CHALLENGER, EQUALS, FULL, NAMES, START
from simkit.questions.learn.judging import CHOOSING, JUDGING, MARGINS, Judging
from simkit.questions.learn.pupil import MARGIN, Pupil
from simkit.questions.learn.sessions import Sessions
from simkit.questions.options import GameLike, Number, OneStrategy
from simkit.questions.study import checkpoint
from simkit.questions.study.entries import Entries, judged_metric
from simkit.questions.study.naming import conditions_of, strategy_name
from simkit.questions.study.request import USUAL_CONFIDENCE, Request, many, request_of
from simkit.questions.study.resources import Progress, Resources, work
from simkit.questions.study.shaping import blank_result
from simkit.results.result import Result
from simkit.runs.plan import Plan
from simkit.runs.sums import Sums
from simkit.stats.estimates import Figures
from simkit.words.cautions import add_cautions

LEAST_EFFORT, MOST_EFFORT = 0.001, 1000
_STUDY = 1.2e9
"""The work of all the rounds, at an effort of 1."""
_SLOW = 8
"""A game whose default is too slow to search with gets this many times less work."""
_ROUNDS, _FEWEST_ROUNDS = 24, 5
_HASTY = 0.05
"""Below this effort, the card's first draft is kept."""
_FINAL_SPELL, _PUPIL_SPELL, _RIVAL_SPELL = 8, 16, 2**16


class Learning:
    """Making one checks the request, and plays nothing."""

    command = "learn"
    takes = {"strategy", "against", "self_play"}

    def __init__(self, request: Request, effort: object = 1, only: object = None) -> None:
        maker, game = Entries(request), request.game
        self.request, self.effort = request, _effort(effort)
        spec = maker.only_spec(self.command)
        if not isinstance(spec, str | None):
            raise InputError(
                "The strategy to start from must be a name or a file, since the learned file will"
                " refer to it."
            )
        self.only = [name.strip() for text in many(only) for name in str(text).split(",")]
        if isinstance(spec, str) and split_rules(spec).strategy != spec:
            raise InputError("Give the rules to learn for with -r or --preset, and not after an @.")
        decisions, self.start = _decisions(request, self.only), maker.entry(spec)
        self.start.label, self.start.name = START, strategy_name(self.start.strategy)
        refuse_search(self.start)
        self._digests = digests_of(self.start.strategy)
        if request.self_play and not (game.rivals and self.start.rules.sides > 1):
            raise InputError(f"--self-play needs opponents, and {game.name} has none.")
        self.pupil = Pupil(self.start, decisions, _PUPIL_SPELL)
        self.metric = judged_metric(request, [self.pupil.entry()])
        if self.metric.better == "neither":
            raise InputError(f"No value of {self.metric.name} is best. Pick another --metric.")
        self._rival: dict[str, Any] = {}
        self._rival_now: Pupil | None = None
        self._seconds, self._began = 0.0, time.perf_counter()
        self._scale = self.effort / (_SLOW if game.playout else 1)

    @classmethod
    def restored(cls, saved: Result, request: Request) -> "Learning":
        assert saved.checkpoint
        stage = saved.checkpoint["stage"]
        learning = cls(request, stage["effort"], stage["only"])
        checkpoint.check_code(saved.checkpoint, Plan([learning.start], request.seed))
        learning.pupil.saved, learning._rival = stage["pupil"], stage["rival"]
        learning._seconds = saved.seconds
        return learning

    def play(self, resources: Resources) -> Result:
        planned = _STUDY + 2 * CHOOSING + DRAFTS * WATCHING + JUDGING
        planned += _STUDY / 2 + CHOOSING + JUDGING if self.request.self_play else 0
        sessions = Sessions(self.request, resources, planned * self._scale, self._so_far)
        self._began = time.perf_counter()
        try:
            with tempfile.TemporaryDirectory(prefix="simkit-") as folder:
                return self._learn(sessions, Path(folder))
        except KeyboardInterrupt:
            raise Interrupted(self._so_far()) from None
        except Setback as error:
            error.result = self._so_far()
            raise

    def _learn(self, sessions: Sessions, folder: Path) -> Result:
        pupil, request = self.pupil, self.request
        for player in self.start.players:
            require_compiled(player)
        sessions.try_out(self.start, self.metric)
        self._teach(sessions, pupil, "Learning", _STUDY, request.self_play)
        judging = Judging(sessions, self.metric, self._scale, pupil.thinking)
        margin = judging.best_margin(pupil)
        card, by_card = best_card(
            pupil,
            MARGINS[-1] if margin is None else margin,
            judging,
            DRAFTS if self.effort >= _HASTY else 1,
            partial(self._seated, folder),
        )
        full = self.start if margin is None else pupil.entry(margin)
        sessions.what = "Judging on fresh deals"
        entries = [self.start, _named(by_card, CARD), _named(full, FULL)]
        judged = [(judging.figures(entries, _FINAL_SPELL), [(1, 0), (2, 0), (2, 1)])]
        if request.self_play:
            judged.append((self._challenge(judging, full), [(1, 0)]))
        result = self._blank()
        for figures, pairs in judged:
            result.entries += findings.entries_of(figures)
            result.differences += judging.gaps(figures, pairs)
        result.best = [START if margin is None else FULL]
        result.tables = [part.table() for part in card.values()]
        result.verdict = findings.verdict(result, self.start.name, margin is not None)
        if others := [d.name for d in request.game.decisions if d.name not in card]:
            names = listed(name.replace("_", " ") for name in others)
            result.notes.append(f"Not on the card, and left to the starting strategy: {names}.")
        add_cautions(result)
        result.source = self._file(findings.about(result), card, margin)
        return result

    # ---- Stages.

    def _teach(self, sessions: Sessions, pupil: Pupil, what: str, work: float, alike: bool) -> None:
        """More effort means more rounds, so that none outgrows memory."""
        effort, sessions.what = self.effort * work / _STUDY, what
        rounds = max(_FEWEST_ROUNDS, round(_ROUNDS * max(effort, math.sqrt(effort))))
        try:
            pupil.look_round(sessions)
        except (LookupError, TypeError, ValueError) as error:
            if not pupil.saved["rounds"]:
                raise
            raise InputError(f"Cannot resume: the checkpoint is damaged ({error!r}).") from None
        if not pupil.subjects:
            names = listed((d.name.replace("_", " ") for d in pupil.decisions), "or")
            raise InputError(
                f"There is nothing to learn: under these rules, a player of {self.request.game.name}"
                f" has no choice in {names}."
            )
        pupil.study(sessions, rounds, work * self._scale, alike)

    def _seated(self, folder: Path, card: Card) -> Entry:
        """An entry that plays a draft from a file, just as the user's will."""
        path = folder / f"draft{len(list(folder.glob('*.py')))}.py"
        path.write_text(self._file("A draft.", card, None), "utf-8")
        drafted = load_strategy(self.request.game, path).with_setting("card", True)
        return replace(self.start, strategy=drafted, label=path.stem)

    def _challenge(self, judging: Judging, full: Entry) -> Figures:
        """A table that plays a strategy, without and with a new pupil that starts from it."""
        table = _named(replace(full, against=[full.strategy]), EQUALS)
        rival = self._rival_now = Pupil(table, self.pupil.decisions, _RIVAL_SPELL)
        rival.saved = self._rival or rival.saved
        self._teach(judging.sessions, rival, "Trying to beat it", _STUDY / 2, False)
        margin = judging.best_margin(rival)
        challenger = _named(rival.entry(MARGIN if margin is None else margin), CHALLENGER)
        return judging.figures([table, challenger], _FINAL_SPELL + 1)

    # ---- Answers.

    def _file(self, about: str, card: Card, margin: float | None) -> str:
        start, game = self.start, self.request.game
        rules = {name: _numbers.written(value) for name, value in start.rules.settings().items()}
        origin: dict[str, Any] = {"game": game.name, "rules": rules, "start": start.strategy.spec}
        if (version := version_of(start.players[0], start.rules)) > 1:
            origin["version"] = version
        if self._digests:
            origin |= {"folder": portable(Path.cwd()), "digests": self._digests}
        nets = [] if margin is None else self.pupil.nets(margin)
        return source.file_of(game, about, origin, self.pupil.memory, card, nets)

    def _blank(self) -> Result:
        request = self.request
        result = blank_result(self.command, request, [self.start], self.metric)
        result.layout, result.question = "card", f"How should you play {request.game.title}?"
        result.conditions = conditions_of(
            [replace(self.start, strategy=self.pupil.entry().strategy)]
        )
        result.seconds = self._seconds + time.perf_counter() - self._began
        if line := request.command_line(self.command, request.game_name):
            more = ["--only", ",".join(self.only)] if self.only else []
            more += ["--effort", _numbers.written(self.effort)] if self.effort != 1 else []
            result.repeat = f"{line} {shlex.join(more)}".rstrip()
        return result

    def _so_far(self) -> Result:
        result, request = self._blank(), self.request
        result.complete, rounds = False, self.pupil.saved["rounds"]
        when = f"after round {rounds}" if rounds else "in its first round"
        result.verdict = f"Learning stopped {when}, so there is no card yet."
        if request.can_be_written:
            rival = self._rival_now.saved if self._rival_now else self._rival
            stage = {
                "effort": self.effort,
                "only": self.only,
                "pupil": self.pupil.saved,
                "rival": rival,
            }
            kept = checkpoint.of(self.command, request, Plan([self.start], request.seed), Sums())
            result.checkpoint = kept | {"stage": stage}
        return result


def _named(entry: Entry, label: str) -> Entry:
    return replace(entry, label=label, name=NAMES[label])


def _effort(given: object) -> float:
    effort = _numbers.real(given, "The effort")
    if not LEAST_EFFORT <= effort <= MOST_EFFORT:
        raise InputError(f"The effort must be from {LEAST_EFFORT} to {MOST_EFFORT:,}, not {given}.")
    return effort


def _decisions(request: Request, only: Sequence[str]) -> list[Decision]:
    game = request.game
    named = [
        choose(f"decision of {game.name}", name, [d.name for d in game.decisions]) for name in only
    ]
    for decision in game.decisions:
        if decision.optional and decision.name in named:
            raise InputError(
                f"The decision {decision.name} cannot be learned, since it is not about winning"
                f" the {game.hand_word}. Tune it with `simkit optimize`."
            )
    found = [d for d in game.decisions if not d.optional and (d.name in named or not named)]
    if not found:
        raise InputError(f"There is nothing to learn: {game.name} has no decisions.")
    for name in (decision.name for decision in found):
        if keyword.iskeyword(name) or not name.isidentifier():
            raise InputError(
                f"The decision '{name}' cannot be learned, since no Python function can have that"
                " name. Rename it, or leave it out with --only."
            )
    return found


def learn(
    game: GameLike,
    strategy: OneStrategy = None,
    *,
    against: StrategyLike | Sequence[StrategyLike] | None = None,
    rules: Mapping[str, object] | None = None,
    preset: str | Path | None = None,
    only: str | Sequence[str] | None = None,
    effort: Number = 1,
    self_play: bool = False,
    metric: str | None = None,
    confidence: Number = USUAL_CONFIDENCE,
    seed: int | str | None = None,
    title: str | None = None,
    jobs: int | str | None = None,
    cluster: str | None = None,
    save_to: str | Path | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Result:
    """Improve on a strategy. The result's tables are the card, and `save("ours.py")` writes both."""
    asked: dict[str, Any] = {"rules": rules, "preset": preset, "metric": metric, "seed": seed}
    request = request_of(
        game, strategy, against=against, self_play=self_play, confidence=confidence, **asked
    )
    return work(Learning(request, effort, only).play, jobs, cluster, save_to, progress, title=title)
