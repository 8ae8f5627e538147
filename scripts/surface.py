"""List all that simkit makes public, and find what it has lost since a release.

At a release: python -m scripts.surface > tests/saved/release-N/surface.txt
Beside it goes a last_life.py, whose KEYWORDS have a value for each keyword of that release's Game.

A surface has a line for each subject, with its words after the colon. A subject that ends in ()
has arguments, written as in Python but with no commas, and with `name=` for an optional one.
Only public names and the command line are used, so this works with any version of simkit.
"""

import ast
import dataclasses
import importlib
import inspect
import json
import re
import subprocess
import sys
import tempfile
import typing
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import simkit
from simkit.cards import Card, Cards
from simkit.engine import BaseRules, BaseView, Game
from simkit.jit import Array, Record

Surface = dict[str, list[str]]
Lines = Iterator[tuple[str, Iterable[str]]]
Ask = Callable[..., str]
"""Given the arguments of a command line: what it prints."""

MODULES = [
    "simkit",
    "simkit.author",
    "simkit.cards",
    "simkit.chance",
    "simkit.engine",
    "simkit.jit",
]
IMPORT = "import "
"""How the subject begins whose words are a module's names."""
GAME_KEYWORDS = "simkit.engine.Game()"
"""The one call that is not judged by its signature, because it accepts more than that shows."""


def output_of(*arguments: str) -> str:
    line = [sys.executable, "-X", "utf8", "-m", "simkit", *arguments]
    return subprocess.run(line, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def game_modules() -> list[str]:
    return [f"simkit.games.{game['name'].replace('-', '_')}" for game in simkit.list_games()]


# ---- Python


def offered(module: ModuleType) -> list[str]:
    """A module's `__all__`. Without one, the names that it defines and does not mark as private."""
    if hasattr(module, "__all__"):
        return list(module.__all__)
    names = []
    for statement in ast.parse(inspect.getsource(module)).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.append(statement.name)
        elif isinstance(statement, ast.Assign):
            names += re.findall(r"\w+", ast.unparse(statement.targets[0]))
    return [name for name in names if not name.startswith("_")]


def arguments_of(function: Any) -> list[str]:
    signature = inspect.signature(function)
    bare, unpacked = [], []
    for p in signature.parameters.values():
        if typing.get_origin(p.annotation) is typing.Unpack:
            keywords = typing.get_args(p.annotation)[0].__annotations__
            unpacked = [inspect.Parameter(n, p.KEYWORD_ONLY, default=None) for n in keywords]
        elif p.name != "self":
            default = p.empty if p.default is p.empty else None
            bare.append(p.replace(annotation=p.empty, default=default))
    text = str(inspect.Signature([*bare, *unpacked]))
    return text.strip("()").replace("=None", "=").replace(",", "").split()


def members_of(cls: type) -> list[str]:
    """The fields, properties and methods that a class has from simkit's own code."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith("simkit")]
    fields = [name for base in ours for name in inspect.get_annotations(base)]
    kinds = (property, classmethod, staticmethod)
    methods = [
        name
        for base in ours
        for name, member in vars(base).items()
        if inspect.isfunction(member) or isinstance(member, kinds)
    ]
    if cls is Game:  # its fields are its keywords, which need not be readable afterwards
        fields, methods = [], [name for name in methods if name not in fields]
    for base in (BaseRules, BaseView):
        if issubclass(cls, base) and cls.__module__.startswith("simkit.games"):
            fields, methods = [], [name for name in methods if not hasattr(base, name)]
    return sorted({name for name in fields + methods if not name.startswith("_")})


def class_lines(subject: str, cls: type) -> Lines:
    yield subject, members_of(cls)
    for name in members_of(cls):
        if inspect.isroutine(member := getattr(cls, name, None)):
            yield f"{subject}.{name}()", arguments_of(member)


def part_lines(subject: str, hint: Any) -> Lines:
    """The classes in a type that have no public name, each known by the way that leads to it."""
    for inner in typing.get_args(hint):
        yield from part_lines(subject, inner)
    has_fields = dataclasses.is_dataclass(hint) or hasattr(hint, "_asdict")
    if has_fields and not any(hint is getattr(simkit, name) for name in simkit.__all__):
        yield from class_lines(subject, hint)
        yield from field_lines(subject, hint)


def field_lines(subject: str, cls: Any) -> Lines:
    for name, hint in typing.get_type_hints(cls).items():
        yield from part_lines(f"{subject}.{name}", hint)


def module_lines(name: str, shown: Iterable[str]) -> Lines:
    """A module's own offer, if it is public, and those of the names `shown` that it has."""
    try:
        module = importlib.import_module(name)
    except ModuleNotFoundError:
        return
    if name in MODULES or isinstance(getattr(module, "GAME", None), Game):
        shown = offered(module)
    things = {word: getattr(module, word) for word in sorted(shown) if hasattr(module, word)}
    yield IMPORT + name, things
    if name == "simkit.cards" or name.startswith("simkit.games"):
        yield (
            f"{name} numbers",
            [f"{n}={v:d}" for n, v in things.items() if type(v) in (int, Card, Cards)],
        )
    for word, thing in things.items():
        subject = f"{name}.{word}"
        if inspect.isfunction(thing):
            yield f"{subject}()", arguments_of(thing)
            yield from part_lines(f"{subject} result", thing.__annotations__.get("return"))
        elif inspect.isclass(thing) and thing.__module__.startswith("simkit"):
            yield from class_lines(subject, thing)
            if issubclass(thing, BaseException):
                yield f"{subject} is", [base.__name__ for base in thing.__mro__[1:-2]]
            elif not issubclass(thing, (Record, BaseRules, Array, Card, Cards)):
                yield f"{subject}()", arguments_of(thing)
            if thing is simkit.Result:
                yield from field_lines(subject, thing)


def imports_shown(root: Path) -> dict[str, set[str]]:
    """What the docs, the examples and the files from `simkit new` tell people to import."""
    pages = [root / "README.md", *root.glob("docs/**/*.md"), *root.glob("examples/*.py")]
    with tempfile.TemporaryDirectory() as folder:
        for game in simkit.list_games():
            pages.append(Path(folder, f"{game['name']}.py"))
            output_of("new", game["name"], str(pages[-1]))
        text = "\n".join(page.read_text("utf-8") for page in pages)
    shown: dict[str, set[str]] = {}
    for module, names in re.findall(r"from (simkit[\w.]*) import (\([^)]*|[\w, ]+)", text):
        shown.setdefault(module, set()).update(re.findall(r"\w+", names))
    for module, table in re.findall(r"^\| From `(simkit[\w.]*)`.*\n((?:\|.*\n)+)", text, re.M):
        shown.setdefault(module, set()).update(re.findall(r"`(\w+)\(", table))
    return shown


# ---- The command line, and the games


def command_lines(ask: Ask, *command: str) -> Lines:
    """A command's help. `--seed=` takes a value, and `-n:--hands` is short for `--hands`."""
    subject, page = " ".join(["$ simkit", *command]), ask(*command, "--help")

    def rows(title: str) -> list[tuple[str, bool]]:
        """The first column of a section, and whether each row is required."""
        section = page.partition(f"\n{title}:\n")[2].split("\n\n")[0]
        found = re.findall(r"^  (\S+(?: \S+)*)(.*(?:\n   .*)*)", section, re.M)
        return [(head, "[required]" in rest) for head, rest in found]

    arguments, flags, needed = [], [], []
    for head, required in rows("Arguments"):
        word = re.findall(r"\w+", head)[0]
        arguments.append(word if required else f"{word}=")
        if "..." in head:
            arguments.append("*more")
    for head, required in rows("Options"):
        spellings = re.findall(r"(?<!\S)-[\w-]+", head)
        long = [flag for flag in spellings if flag.startswith("--")]
        flags += [flag if head.endswith(spellings[-1]) else f"{flag}=" for flag in long]
        flags += [f"{flag}:{long[0]}" for flag in spellings if flag not in long]
        if required:
            needed.append(long[0])
    commands = [head for head, _ in rows("Commands")]
    yield subject, commands + flags
    yield f"{subject}()", [*arguments, "/", "*", *needed]
    for name in commands:
        yield from command_lines(ask, *command, name)


def values_in(text: str) -> list[str]:
    """What a rule may be, from the words of `describe`. A range is written as 1..8."""
    values = []
    for choice in re.split(", | or ", text):
        words = re.sub(r"(?<=\d) to ", "..", choice).split()
        values += [word for word in words if len(words) == 1 or re.search(r"\d", word)]
    return values


def game_lines(name: str) -> Lines:
    page = simkit.describe(name)
    yield f"{name} aliases", page["aliases"]
    yield f"{name} presets", page["presets"]
    for topic in ("rules", "decisions", "view", "metrics", "breakdowns", "strategies"):
        yield f"{name} {topic}", [re.sub(r"\[.*?\]", "", row["name"]) for row in page[topic]]
    for rule in page["rules"]:
        yield f"{name} -r {rule['name']}", values_in(rule["values"])
    for strategy in page["strategies"]:
        yield f"{name} -s {strategy['name']}", strategy["parameters"]


def surface(shown: Mapping[str, Iterable[str]], ask: Ask = output_of) -> Surface:
    """All that is public now. `shown` has names in other modules that users were told to import."""
    games = [game["name"] for game in simkit.list_games()]
    experiments = [row["name"] for row in json.loads(ask("experiment", "--json"))]
    lines = [*command_lines(ask), ("games", games), ("experiments", experiments)]
    lines.append(("simkit.list_games result", simkit.list_games()[0]))
    lines.append(("simkit.describe result", simkit.describe(games[0])))
    for module in dict.fromkeys([*MODULES, *game_modules(), *sorted(shown)]):
        lines += module_lines(module, shown.get(module, ()))
    for game in games:
        lines += game_lines(game)
    found = {subject: list(words) for subject, words in lines}
    return {subject: words for subject, words in found.items() if words or subject.endswith("()")}


# ---- Saved surfaces, and what has been lost


def read(path: Path) -> Surface:
    lines = (line.partition(":") for line in path.read_text("utf-8").splitlines())
    return {subject: words.split() for subject, _, words in lines}


def imports_in(saved: Surface) -> dict[str, list[str]]:
    return {s.removeprefix(IMPORT): names for s, names in saved.items() if s.startswith(IMPORT)}


class Call(NamedTuple):
    """The ways in which something can be called."""

    in_order: list[str]
    by_name: list[str]
    required: list[str]
    starred: set[str]

    @classmethod
    def of(cls, words: list[str]) -> "Call":
        def names(some: list[str]) -> list[str]:
            return [word.rstrip("=") for word in some if word[0] not in "*/"]

        star = next((i for i, word in enumerate(words) if word[0] == "*"), len(words))
        slash = words.index("/") if "/" in words else 0
        required = names([word for word in words if not word.endswith("=")])
        starred = {"*" * word.count("*") for word in words if word[0] == "*" and word != "*"}
        return cls(names(words[:star]), names(words[slash:]), required, starred)


def broken_calls(then: Call, now: Call) -> Iterator[str]:
    renamed = {}
    for place, name in enumerate(then.in_order):
        there = now.in_order[place] if place < len(now.in_order) else None
        if there and name not in then.by_name:
            renamed[there] = name
        elif there != name:
            yield f"{name} as argument {place + 1}"
    yield from (f"the keyword {name}" for name in then.by_name if name not in now.by_name)
    yield from (f"its {stars} arguments" for stars in sorted(then.starred - now.starred))
    for name in now.required:
        if renamed.get(name, name) not in then.required:
            yield f"calls without {name}"


def covers(now: str, then: str) -> bool:
    """Whether a word is the same as it was, or is a range that holds what it was."""
    try:
        wide, narrow = ([float(end) for end in word.split("..")] for word in (now, then))
    except ValueError:
        return now == then
    return wide[0] <= narrow[0] and narrow[-1] <= wide[-1]


def lost(then: Surface, now: Surface) -> list[str]:
    """A line for each thing that could be done then, and cannot be done now."""
    losses = []
    for subject, words in then.items():
        if subject == GAME_KEYWORDS:
            continue
        if not subject.endswith("()"):
            kept = now.get(subject, [])
            gone = [word for word in words if not any(covers(new, word) for new in kept)]
        elif subject in now:
            gone = list(broken_calls(Call.of(words), Call.of(now[subject])))
        else:
            gone = ["every call"]
        losses += [f"{subject} has lost {what}" for what in gone]
    return losses


if __name__ == "__main__":
    for subject, words in surface(imports_shown(Path(simkit.__file__).parent.parent)).items():
        print(f"{subject}:", *words)
