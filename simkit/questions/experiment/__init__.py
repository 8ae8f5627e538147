"""A saved question: its steps are all checked first, then played in turn into one result."""

import importlib
import inspect
import shlex
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from simkit._files import portable
from simkit._layout import games_own
from simkit._names import choose, listed
from simkit.errors import InputError, Interrupted, SimkitError
from simkit.loading import catalog
from simkit.questions.experiment import reading
from simkit.questions.experiment.reading import KEYS, Outline, Step
from simkit.questions.learn import Learning
from simkit.questions.optimize import Optimization
from simkit.questions.profile import Profile
from simkit.questions.restoring import rest_of
from simkit.questions.review import Review
from simkit.questions.studies import STUDIES
from simkit.questions.study import checkpoint
from simkit.questions.study.playing import play
from simkit.questions.study.request import LENGTHS, many, request_of, seed_of
from simkit.questions.study.resources import Progress, Resources, work
from simkit.results.presenting import present, with_option
from simkit.results.result import Result
from simkit.words.again import beside_earlier

_COMMANDS = STUDIES | {kind.command: kind for kind in (Optimization, Profile, Learning, Review)}
_NOT_FOR_REVIEW = ["games", "precision"]
_OF_LEARNING = ["effort", "only"]
_NOT_FOR_ALL = ["strategy", "strategies", "vary", "against", "until_decided", "self_play"]


@dataclass
class _Task:
    play: Callable[[Resources], Result]
    question: str
    shown: list[str] | None
    ranks: bool
    """Whether its answer has a best choice."""
    checks: int | None
    """The number of the step whose answer this one tries in other conditions."""

    def named(self, result: Result, earlier: list[Result]) -> Result:
        result = replace(result, question=self.question or result.question)
        if self.checks and result.complete:
            result.verdict = beside_earlier(result, earlier[self.checks - 1], self.checks)
        return present(result, None, self.shown)


def _task(step: Step, earlier: list[_Task]) -> _Task:
    given = step.inherited | step.own
    if "game" not in given:
        raise InputError('Name the game, as in game = "blackjack".')
    game = catalog.find_game(given.pop("game"))
    usual = "sweep" if "vary" in given else "compare" if "strategies" in given else "run"
    command, tools = str(given.pop("command", usual)), dict[str, Any]()
    if command not in _COMMANDS and game.origin in games_own("tools"):
        tools = importlib.import_module(games_own("tools")[game.origin]).STEPS
    command = choose("command", command, [*_COMMANDS, *tools])
    tool = tools.get(command)
    extra = inspect.signature(tool).parameters.keys() - KEYS.keys() - {"jobs"} if tool else ()
    reading.checked(step.own, KEYS | dict.fromkeys(extra, object))
    known = [breakdown.name for breakdown in game.all_breakdowns]
    shown = [choose("breakdown", name, known) for name in many(given.pop("breakdowns", None))]
    question = given.pop("question", "")
    ranks = command in ("compare", "sweep")
    can_check = [number for number, task in enumerate(earlier, 1) if task.ranks]
    _drop(command, [] if ranks else ["checks"], given, step)
    checks = given.pop("checks", None)
    if checks is not None and (checks is True or checks not in can_check):
        raise InputError(
            f"checks must be the number of an earlier comparison or sweep, not {checks}."
        )
    if tool:
        return _Task(_tool_call(command, tool, game, given, step), question, shown, ranks, checks)
    return _Task(_study_call(command, game, given, step), question, shown, ranks, checks)


def _study_call(
    command: str, game: Any, given: dict[str, Any], step: Step
) -> Callable[[Resources], Result]:
    kind: Any = _COMMANDS[command]
    _drop(command, [key for key in _NOT_FOR_ALL if key not in kind.takes], given, step)
    _drop(command, ["metric"] if kind in (Profile, Review) else [], given, step)
    _drop(command, _NOT_FOR_REVIEW if kind is Review else [], given, step)
    _drop(command, [*LENGTHS, "labels"] if kind is Learning else _OF_LEARNING, given, step)
    strategies = given.pop("strategies", None) or given.pop("strategy", None)
    its_own = {key: given.pop(key) for key in _OF_LEARNING if key in given}
    question = kind(request_of(game, strategies, **given), **its_own)
    return partial(play, question) if command in STUDIES else question.play


def _drop(command: str, unused: list[str], given: dict[str, Any], step: Step) -> None:
    """A default from the top of the file may not apply to a step, but the step's own keys must."""
    for key in unused:
        if key in step.own:
            raise InputError(f"The command {command} takes no {key}.")
        given.pop(key, None)


def _tool_call(
    name: str, tool: Any, game: Any, given: dict[str, Any], step: Step
) -> Callable[[Resources], Result]:
    takes = inspect.signature(tool).parameters
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in takes.values())
    _drop(name, [key for key in given if key not in takes and not takes_any], given, step)
    try:
        inspect.signature(tool).bind(**given)
    except TypeError as error:
        raise InputError(f"The command {name} is {error}.") from None
    catalog.rules_for(game, given.get("rules"), given.get("preset"))

    def call(resources: Resources) -> Result:
        jobs = {"jobs": resources.jobs} if "jobs" in takes or takes_any else {}
        try:  # a run that the tool makes is not the step, and must not be resumed as if it were
            return tool(**given, **jobs)
        except Interrupted:
            raise KeyboardInterrupt from None
        except SimkitError as error:
            error.result = None
            raise

    return call


class Experiment:
    def __init__(self, outline: Outline, repeat: str) -> None:
        self.outline, self.repeat = outline, repeat
        self.tasks: list[_Task] = []
        self.saved: list[Result] = []
        self.longer: Mapping[str, Any] = {}
        """A new length that the saved steps are yet to reach."""
        for number, step in enumerate(outline.steps, 1):
            try:
                self.tasks.append(_task(step, self.tasks))
            except InputError as error:
                raise InputError(f"In step {number} of '{outline.title}': {error}") from None

    @classmethod
    def resumed(cls, saved: Result, longer: Mapping[str, Any]) -> Self:
        assert saved.checkpoint
        try:
            kept = saved.checkpoint["outline"]
            outline = Outline(
                kept["title"], kept["about"], [Step(**step) for step in kept["steps"]]
            )
            for step in saved.steps:
                if step.checkpoint:
                    checkpoint.check_files(step.checkpoint)
            longer = longer or saved.checkpoint.get("longer", {})
            _override(outline, longer)
        except (LookupError, TypeError, AttributeError) as error:
            raise InputError(f"Cannot resume: the checkpoint is damaged ({error!r}).") from None
        experiment = cls(outline, _with_options(saved.repeat, longer))
        experiment.saved, experiment.longer = saved.steps, longer
        for task, step in zip(experiment.tasks, saved.steps, strict=False):
            rest = rest_of(step, longer) if step.checkpoint else None
            if step.complete and (not longer or step.command == Learning.command):
                task.play = lambda resources, step=step: step  # type: ignore[misc]
            elif rest:
                task.play = rest
        return experiment

    def _whole(self, steps: list[Result], complete: bool) -> Result:
        steps = [*steps, *self.saved[len(steps) :]]
        kept: dict[str, Any] = {"outline": asdict(self.outline), "folder": portable(Path.cwd())}
        kept |= {"longer": dict(self.longer)} if self.longer and not complete else {}
        return Result(
            command="experiment",
            game=listed(dict.fromkeys(step.game for step in steps)),
            seed=steps[0].seed if steps else 0,
            complete=complete,
            seconds=sum(step.seconds for step in steps),
            question=self.outline.title,
            notes=[self.outline.about] if self.outline.about else [],
            repeat=self.repeat,
            steps=steps,
            layout="digest",
            checkpoint=kept,
        )

    def play(self, resources: Resources) -> Result:
        done: list[Result] = []
        show = resources.show

        def within(step: Result) -> Result:
            return self._whole([*done, self.tasks[len(done)].named(step, done)], complete=False)

        def numbered(progress: Progress) -> None:
            assert show
            show(progress._replace(what=f"Step {len(done) + 1} of {len(self.tasks)}"))

        resources = replace(resources, within=within, show=numbered if show else None)
        try:
            for task in self.tasks:
                step = task.play(resources)
                resources.keep(lambda step=step: step)  # type: ignore[misc]
                done.append(task.named(step, done))
        except Interrupted as stop:
            raise Interrupted(within(stop.result)) from None
        except KeyboardInterrupt:
            raise Interrupted(self._whole(done, complete=False)) from None
        except SimkitError as error:
            if error.result or done:
                error.result = within(error.result) if error.result else self._whole(done, False)
            raise
        return self._whole(done, complete=True)


def _override(outline: Outline, given: Mapping[str, Any]) -> None:
    """A length replaces that of every step. A step that cannot take it keeps its own."""
    for step in outline.steps:
        command = (step.inherited | step.own).get("command", "run")
        unused = _NOT_FOR_REVIEW if command == "review" else [] if command in _COMMANDS else LENGTHS
        lengths = given.keys() & set(LENGTHS) - set(unused)
        for key in [*(LENGTHS if lengths else ()), *given.keys() - set(LENGTHS)]:
            step.own.pop(key, None)
            step.inherited.pop(key, None)
        step.inherited |= {k: v for k, v in given.items() if lengths or k not in LENGTHS}


def _with_options(line: str, given: Mapping[str, Any]) -> str:
    """The command with these options. A length replaces the one that it had."""
    for name in LENGTHS if given.keys() & set(LENGTHS) else ():
        line = with_option(line, f"--{name}", [])
    for name, value in given.items():
        line = with_option(line, f"--{name}", [value])
    return line


def experiment(
    name: str | Path,
    *,
    hands: int | float | str | None = None,
    games: int | float | str | None = None,
    precision: float | str | None = None,
    seed: int | str | None = None,
    confidence: float | str | None = None,
    effort: float | str | None = None,
    title: str | None = None,
    jobs: int | str | None = None,
    cluster: str | None = None,
    save_to: str | Path | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Result:
    """Run a TOML file, or a shipped experiment by name. Each step takes the options that it can."""
    outline = reading.read(name)
    options = {"hands": hands, "games": games, "precision": precision, "seed": seed}
    options |= {"confidence": confidence, "effort": effort}
    given = {key: value for key, value in options.items() if value is not None}
    _override(outline, given)
    drawn = seed_of(None)
    unseeded = [step for step in outline.steps if "seed" not in step.inherited | step.own]
    for step in unseeded:
        step.inherited["seed"] = drawn
    if len(unseeded) == len(outline.steps):  # --seed would also replace the other steps' own
        given["seed"] = drawn
    line = shlex.join(["simkit", "experiment", str(name)])
    whole = Experiment(outline, _with_options(line, given))
    return work(whole.play, jobs, cluster, save_to, progress, title=title)
