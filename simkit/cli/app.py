"""The table of commands. Each is imported and built only when it is asked for."""

import importlib
import re
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from simkit._activity import doing, needing_threads
from simkit._layout import games_own
from simkit._names import fold, unknown
from simkit._version import __version__
from simkit.cli.options import expanded, taking_jobs
from simkit.cli.spinner import spinner
from simkit.errors import InputError, SimkitError

COMMANDS = [
    "games",
    "describe",
    "run",
    "compare",
    "sweep",
    "tournament",
    "profile",
    "optimize",
    "learn",
    "review",
    "advise",
    "trace",
    "experiment",
    "report",
    "resume",
    "new",
    "check",
]
_DOING = {
    "advise": "Playing out each action",
    "trace": "Playing the hand",
    "report": "Reading the results",
}
"""What the spinner says of a command, while no part of it has anything better to say."""
_PLAIN: dict[str, Any] = {
    "rich_markup_mode": None,  # importing rich would double the time that --help takes
    "pretty_exceptions_enable": False,
    "context_settings": {"help_option_names": ["-h", "--help"], "max_content_width": 100},
}


class _Command(TyperCommand):
    """Help without typer's `{GAME}` and `<str>`, and refusals that say what to type instead."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        takes = {param.name for param in self.params}
        ctx.allow_extra_args = "strategy" in takes
        try:
            extra = super().parse_args(ctx, args)
        except Exception as error:  # typer keeps the classes of its errors private
            flag = getattr(error, "option_name", "")
            if "rule" in takes and flag.startswith("--") and hasattr(error, "possibilities"):
                near = " or ".join(sorted(error.possibilities or ()))
                near = "--hands" if flag == "--games" and "hands" in takes else near
                guess = f" Did you mean {near}?" if near else ""
                raise InputError(
                    f"There is no option {flag}.{guess}"
                    " A rule is set as -r KEY=VALUE, and a parameter as -s NAME:KEY=VALUE."
                ) from None
            raise
        if extra and not ctx.resilient_parsing:
            raise InputError(
                f"Unexpected '{extra[0]}'. A strategy goes after -s, a rule is -r KEY=VALUE, a"
                " game's name is one word (as in `simkit games`), and a list of cards needs quotes."
            )
        return extra

    def invoke(self, ctx: Any) -> Any:
        own = ctx.command_path.partition(" ")[2]
        with doing(_DOING.get(own, f"Working on {own}")), spinner(), needing_threads():
            try:
                return super().invoke(ctx)
            except BrokenPipeError:  # typer takes it for standard output's, and would say nothing
                raise SimkitError("A process that the command relies on has ended.") from None

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        pieces = [re.sub(r"[{}]", "", piece) for piece in super().collect_usage_pieces(ctx)]
        return [piece.removesuffix("...") if piece.count("...") > 1 else piece for piece in pieces]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        for kind in ("argument", "option"):
            own = [
                p.get_help_record(ctx) for p in self.get_params(ctx) if p.param_type_name == kind
            ]
            if rows := [(re.sub(r" <\S+>$", "", n), doc) for n, doc in filter(None, own)]:
                with formatter.section(f"{kind.capitalize()}s"):
                    formatter.write_dl(rows)


def _built(app: typer.Typer) -> Any:
    for info in app.registered_commands:
        assert info.callback
        info.callback, info.cls = taking_jobs(expanded(info.callback)), _Command
    app.rich_markup_mode = None
    return typer.main.get_group(app)


def _own(name: str) -> Any:
    app = typer.Typer(**_PLAIN)
    app.command(name)(getattr(importlib.import_module(f"simkit.cli.{name}"), name))
    return _built(app).commands[name]


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return [*COMMANDS, *games_own("cli")]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in games_own("cli"):  # only to be listed
            return TyperCommand(cmd_name, help=f"Tools for {cmd_name} alone.")
        return _own(cmd_name) if cmd_name in COMMANDS else None

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name = fold(args[0])
        if name == "help":
            if args[1:]:
                return self.resolve_command(ctx, [*args[1:], "--help"])
            print(ctx.get_help())
            raise typer.Exit
        if name in COMMANDS:
            return name, _own(name), args[1:]
        name = name if name in games_own("cli") else _game_named(name)
        if name in games_own("cli"):
            tools = _built(importlib.import_module(games_own("cli")[name]).app)
            tools.name, tools.no_args_is_help = name, True
            return name, tools, args[1:]
        if name:
            raise InputError(f"{name} is a game, and needs a command before it: simkit run {name}")
        raise InputError(unknown("command", args[0], self.list_commands(ctx)))


def _game_named(name: str) -> str:
    from simkit.loading.catalog import find_game

    try:
        return "" if name.endswith(".py") else find_game(name).name
    except InputError:
        return ""


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"simkit {__version__}")
        raise typer.Exit


def _simkit(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Which way of playing a card game is better, by how much, and how sure can you be?

    Try: simkit run blackjack --hands 1e7
    """


def command() -> Any:
    app = typer.Typer(cls=_Commands, callback=_simkit, no_args_is_help=True, **_PLAIN)
    return typer.main.get_command(app)
