"""Deals that are known by a number."""

import re

from simkit.cards import parse_cards
from simkit.errors import InputError
from simkit.games.solitaire.formats.layout import Layout
from simkit.games.solitaire.formats.lines import Lines

_SHUFFLES = {
    "pysol": ("DEALS_PYSOLFC", 10**20),
    "pysolfc": ("DEALS_PYSOLFC", 10**20),
    "oldpysol": ("DEALS_PYSOL", 2**64 - 1),
    "microsoft": ("DEALS_MS", 2**33 - 1),
    "ms": ("DEALS_MS", 2**33 - 1),
}
"""By program: pysol-cards' name for its shuffle, and its highest number."""
_KIND = r"(?:[\s:,]*(?:game|deal|seed|number|no\.))*[\s:,=]*"
NUMBERED = re.compile(
    rf"(?i){_KIND}((?:old[ -]?)?pysol|pysol[ -]?fc|microsoft|ms){_KIND}(\d[\d,-]{{0,40}})$"
)
WHOSE_NUMBER = re.compile(r"(?i)(?:game|seed)[\s:,=]*-?\d+$|\d{1,20}$")
_WHOSE = (
    "A deal's number, such as LINE, is skipped: each program has a shuffle of its own. For PySol's or"
    " Microsoft's, write 'PySol 123' or 'ms123'. For ShootMe's 'Game: 123', give the board that"
    " its solver prints."
)


def read_numbered(lines: Lines) -> Layout:
    from pysol_cards.cards import CardRenderer
    from pysol_cards.deal_game import Game
    from pysol_cards.random_base import RandomBase

    with lines.taking() as row:
        ((program, digits),) = NUMBERED.findall(row)
        shuffle, highest = _SHUFFLES[re.sub("[ -]", "", program.lower())]
        number = int(re.sub("[,-]", "", digits))
        if not 1 <= number <= highest:
            raise InputError(f"The deals of '{program}' are numbered from 1 to {highest:,}.")
    game, spelling = Game("klondike", number, getattr(RandomBase, shuffle)), CardRenderer(True)
    game.deal()
    game.klondike()
    layout = Layout(stock=parse_cards(spelling.l_concat(game.board.talon)))
    for column in game.board.columns.cols:
        cards = parse_cards(spelling.l_concat(card.flip(False) for card in column))
        layout.add_column(cards, len(cards) - 1)
    return layout


def skip_number(lines: Lines) -> None:
    lines.pass_over(_WHOSE)
    lines.at += 1
