"""A game of solitaire, written down as each program writes it. Each writer takes a `Table`."""

import itertools
import json
from dataclasses import dataclass, field

from tests.games.solitaire.plain import Plain, height


@dataclass
class Table:
    """The stock is from its top card, and every other pile from its bottom one."""

    down: list
    up: list
    stock: list
    waste: list = field(default_factory=list)
    homes: list = field(default_factory=lambda: [[], [], [], []])

    @classmethod
    def dealt(cls, deck):
        game = Plain(deck, {"force_aces": False})
        return cls([*map(list, game.down)], [*map(list, game.up)], list(game.stock))

    @property
    def columns(self):
        return list(zip(self.down, self.up, strict=True))


def digits(deck):
    return "".join(f"{height(card):02}{'cdhs'.index(card[1]) + 1}" for card in deck.split())


def _marked(table):
    return [" ".join([*(f"<{card}>" for card in down), *up]).upper() for down, up in table.columns]


def pysol(table):
    return "\n".join([f"Talon: {' '.join(table.stock).upper()}", *_marked(table)])


def stock_last(table):
    columns = [f"{number}: {cards}" for number, cards in enumerate(_marked(table), 1)]
    return "\n".join([*columns, f"Stock: {' '.join(table.stock)}"])


def unlabelled_first(table):
    return "\n".join([*_marked(table), f"Stock: {' '.join(table.stock)}"])


def solvitaire(table, rank=lambda card: card[0].replace("T", "10")):
    def spelt(cards, case=str.upper):
        return [case(f"{rank(card)}{card[1]}") for card in cards]

    piles = [spelt(down, str.lower) + spelt(up) for down, up in table.columns]
    parts = {"tableau piles": piles, "stock": spelt(table.stock[::-1]), "waste": spelt(table.waste)}
    return json.dumps(parts | {"foundations": spelt(sum(table.homes, []))}, indent=1)


def solvitaire_in_numbers(table):
    return " ".join(solvitaire(table, height).split())


def solvitaire_hidden(table):
    parts = json.loads(solvitaire(table))
    piles = [["##"] * len(down) + [*map(str.upper, up)] or "" for down, up in table.columns]
    return json.dumps(parts | {"tableau piles": piles}, indent=4)


def solvitaire_printed(table):
    def section(title, piles):
        rows = itertools.zip_longest(*(pile or ["[]"] for pile in piles), fillvalue="")
        lines = ["\t".join(row).rstrip("\t").upper().replace("T", "10") for row in rows]
        return [f"--- {title} {'-' * (20 - len(title))}", *lines]

    lines = section("Foundations", [home[-1:] for home in table.homes])
    lines += section("Tableau Piles", [["##"] * len(down) + up for down, up in table.columns])
    lines += section("Stock | Waste", [table.stock[::-1], table.waste])
    return "\n".join([*lines, "=" * 35])


def numbered_piles(table):
    piles = [([], table.waste), *table.columns, ([], table.stock[::-1])]
    piles += [([], home) for home in table.homes]
    return "\n".join(
        f"{n:2}: {''.join(f'{c} ' for c in up[::-1])}{''.join(f'-{c}' for c in down[::-1])}".upper()
        for n, (down, up) in enumerate(piles)
    )


def with_arrows(table):
    tops = [home[-1][0] if home else "0" for home in table.homes]
    talon = " ".join([*table.waste[::-1], "==>", *table.stock, "<=="]).upper()
    lines = ["Foundations: C-{} D-{} H-{} S-{}".format(*tops), f"Talon: {talon}"]
    return "\n".join(lines + [f": {cards}" for cards in _marked(table)])


def lettered(table):
    def rows(cards, mark):
        return ["".join(mark + c for c in cards[n : n + 7]) for n in range(0, len(cards), 7)]

    tops = [pile[-1] if pile else "  " for pile in (table.waste, [], [], *table.homes)]
    piles = [[f" {c}" for c in down] + [f"+{c}" for c in up] for down, up in table.columns]
    lines = ["  A        B  C  D  E", *rows(tops, " "), "  F  G  H  I  J  K  L"]
    lines += map("".join, itertools.zip_longest(*piles, fillvalue="   "))
    lines += ["", *rows(table.stock, " "), *rows(table.waste[-2::-1], "+"), ""]
    return "\n".join(lines).upper()
