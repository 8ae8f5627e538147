"""`make docs`: write docs/games/ from the games' own declarations."""

from pathlib import Path

import simkit
from simkit.questions.experiment import reading
from simkit.report.blocks import Words
from simkit.report.text.game_page import page
from simkit.report.text.markup import markdown_of

FOLDER = Path(__file__).parent.parent / "docs" / "games"
_NOTICE = "<!-- Written by `make docs` from the games' code. Edit that, and not this. -->\n"


def _studies() -> dict[str, list[str]]:
    """By game: a link to the report of each of its experiments."""
    links: dict[str, list[str]] = {}
    for name in reading.shipped():
        outline = reading.read(name)
        for game in dict.fromkeys((step.inherited | step.own)["game"] for step in outline.steps):
            links.setdefault(game, []).append(f"[{outline.title}](../../reports/{name}.pdf)")
    return links


def pages() -> dict[str, str]:
    studies, found = _studies(), {}
    index = "# The games\n\n| Game | Players | What it is | Studies |\n| --- | --- | --- | --- |\n"
    for game in simkit.list_games():
        name, links = game["name"], " ".join(studies.get(game["name"], []))
        ending = [Words("heading", "Studies"), Words("prose", links)] if links else []
        found[f"{name}.md"] = _NOTICE + markdown_of([*page(simkit.describe(name)), *ending])
        index += f"| [{name}]({name}.md) | {game['players']} | {game['summary']} | {links} |\n"
    return found | {"README.md": _NOTICE + index}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
