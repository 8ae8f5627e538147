"""The text of a new file: a strategy or a game."""

import re
import shlex
import textwrap
from pathlib import Path
from typing import Any

from simkit import author
from simkit._layout import shipped_games
from simkit.engine.game import Game
from simkit.loading import modules
from simkit.questions.describe import describe

_WIDTH = 100
_TELLING = ("play", "bet", "knock", "discard", "pass_card")
"""The example makes the first of these that the game has, or else the game's first decision."""
_HEAD = '''\
"""My strategy for {game}. Edit it, and then see how it does:

simkit compare {origin} {default} {file}
"""

{imports}# A function here makes one kind of decision, and `{default}` makes those that are left out.
# Keyword defaults are parameters, which are set as in {file}:NAME=VALUE or swept with --vary.
# Name `rng` for random numbers, and `memory` for integers that last a game. Helpers are welcome.

'''
_ANY_GAME = '''
def {name}(view, rng, low_share=0.5):
    """{doc}"""
    # Return {actions}.
    # This is only a start: it takes the lowest, or any at all.
    if rng.random() < low_share:
        return view.low
    return rng.pick(view.legal)
'''
_ANY_CARD = '''
def {name}(view, aim=8):
    """{doc}"""
    # Return a card. This is only a start: it takes the one whose rank is nearest to `aim`.
    return min(view.legal, key=lambda card: abs(card.rank - aim))
'''
_SETS = (
    "A hand and view.legal can be looped over, measured with len and asked with `in`. A card has"
    " .rank, which is 2 to 14, .suit and .name. From simkit.cards: ACE, SPADES and the like,"
    " in_suit(cards, SPADES), of_rank(cards, ACE), lowest(cards) and highest(cards)."
)


def _comment(text: str, indent: str = "") -> str:
    return textwrap.fill(text, _WIDTH, initial_indent="# ", subsequent_indent=f"# {indent}")


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}.".replace('"""', "'''")


def _example(game: Game, page: dict[str, Any]) -> tuple[str, str]:
    """The imports and the functions: the game's own example, or one that suits any game."""
    own = modules.shipped("strategies") / game.name.replace("-", "_") / "_example.py"
    if own.is_file():
        imports, _, functions = own.read_text("utf-8").partition("\n\n\n")
        return imports + "\n\n", "\n" + functions
    named = {decision["name"]: decision for decision in page["decisions"]}
    main = next((named[name] for name in _TELLING if name in named), page["decisions"][0])
    kind = next(d for d in game.decisions if d.name == main["name"])
    if kind.actions == "card":
        return "", _ANY_CARD.format(name=kind.name, doc=_sentence(kind.doc))
    return "", _ANY_GAME.format(**main | {"doc": _sentence(main["doc"])})


def _in_a_docstring(letter: str) -> str:
    return letter if letter.isprintable() and letter not in '\\"' else "?"


def template(game: Game, file: str | Path) -> str:
    page = describe(game)
    imports, functions = _example(game, page)
    plain = {"file": Path(file).name, "origin": Path(game.origin).name}
    names = {key: "".join(map(_in_a_docstring, text)) for key, text in plain.items()}
    head = _HEAD.format(game=game.name, default=game.default, imports=imports, **names)
    decisions = [
        f"def {d['name']}(view): {d['doc']}. It returns {d['actions']}." for d in page["decisions"]
    ]
    fields = [f"view.{field['name']}: {field['doc']}" for field in page["view"]]
    word = re.search(r"\b[A-Z][A-Z_]{2,}", " ".join(decisions))
    if word and game.name in shipped_games():
        module = f"simkit.games.{game.name.replace('-', '_')}"
        decisions.append(f"Names in capitals are imported: from {module} import {word[0]}")
    guide = [
        "\n".join(["# The decisions", *(_comment(line, "    ") for line in decisions)]),
        "\n".join(["# What you can see", *(_comment(line, "    ") for line in fields)]),
        _comment(_SETS),
    ]
    return head + functions + "\n\n" + "\n#\n".join(guide) + "\n"


def game_template(file: str | Path) -> str:
    """The starter, named after its file. It never takes a shipped game's name, and so its strategies."""
    name = "-".join(re.findall(r"[^\W_]+", Path(file).stem.lower())) or "game"
    name = f"my-{name}" if name in shipped_games() else name
    shown = shlex.quote("".join(map(_in_a_docstring, Path(file).name)))
    text = Path(author.__file__).with_name("_starter.py").read_text("utf-8")
    return text.replace("my-game", name).replace("my_game.py", shown)
