"""What a result keeps so that its run can go on, and the checks that it is still the same run."""

import hashlib
import json
from pathlib import Path
from typing import Any

from simkit._files import path_of, portable, read_bytes
from simkit.errors import InputError
from simkit.loading import modules
from simkit.questions.study.request import Request
from simkit.runs.identity import rules_code, strategy_code
from simkit.runs.plan import Plan
from simkit.runs.sums import Sums

_ADVICE = "Put it back as it was, or start a new run."


def _digest(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=16).hexdigest()


def _files(plan: Plan, folder: Path) -> dict[str, str]:
    """The user's Python files that the plan ran."""
    paths = [plan.game.file, *(part.file for entry in plan.entries for part in entry.parts)]
    sources = [modules.last_run(path) for path in dict.fromkeys(paths) if path]
    return {
        portable(path, folder): _digest(text)
        for source in filter(None, sources)
        for path, text in source.texts.items()
    }


def _code(plan: Plan) -> dict[str, Any]:
    settings = [entry.rules.settings() for entry in plan.entries]
    return {
        "game": rules_code(plan.game),
        "rules": _digest(repr(settings).encode()),
        "strategies": strategy_code(plan.entries),
    }


def of(command: str, request: Request, plan: Plan, sums: Sums) -> dict[str, Any]:
    numbers, folder = sums.to_json(), Path.cwd()
    return {
        "request": {"command": command} | request.to_json(),
        "folder": portable(folder),
        "files": _files(plan, folder),
        "code": _code(plan),
        "sums": numbers,
        "checksum": _digest(json.dumps(numbers, sort_keys=True).encode()),
    }


def folder_of(saved: dict[str, Any]) -> Path:
    """The run's paths start from the folder where it began, or from this one if that is gone."""
    folder = path_of(str(saved.get("folder", "")))
    return folder if folder.is_dir() else Path.cwd()


def check_files(saved: dict[str, Any]) -> None:
    """Before any of them is run."""
    for name, digest in saved["files"].items():
        if _digest(read_bytes(name, "run's Python file")) != digest:
            raise InputError(f"Cannot resume: {name} has changed since the run began. {_ADVICE}")


def check_sums(saved: dict[str, Any]) -> None:
    if _digest(json.dumps(saved["sums"], sort_keys=True).encode()) != saved["checksum"]:
        raise InputError(
            "Cannot resume: the saved sums have been changed. Some editors round them."
        )


def check_code(saved: dict[str, Any], plan: Plan) -> None:
    then, now = saved["code"], _code(plan)
    if then["game"] != now["game"]:
        raise InputError(
            f"Cannot resume: the code of {plan.game.name}'s rules has changed since the run began."
            " Use the versions of simkit and Python that began it, or start a new run."
        )
    if then["rules"] != now["rules"]:
        raise InputError(f"Cannot resume: the run's preset has changed since it began. {_ADVICE}")
    for name, digest in now["strategies"].items():
        if then["strategies"].get(name) != digest:
            raise InputError(
                f"Cannot resume: the strategy {name}, or a file that it reads, has changed since"
                f" the run began. {_ADVICE}"
            )
