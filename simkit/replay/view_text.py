"""What the deciding seat knows, in words for a person."""

import re
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from simkit import cards
from simkit._numbers import written
from simkit.engine.game import Game
from simkit.engine.rules import BaseRules
from simkit.engine.state import BaseView

_MOST_CARDS, _MOST_VALUES = 26, 16
_CLUBS_ONLY = 2**16
"""A set of cards below this looks like any other number."""

# Cards and suits are plain integers, so only a field's description tells what it holds.
_SUIT = re.compile(r"^the (trump )?suit")
_CARD = re.compile(
    r"NO_CARD|^the ((dealer's )?card (that|turned|on)|top of)|cards.*, (in order|from)"
)
_SET = re.compile(
    r"^(by \w+: )?(this seat's|the set of.*|the) (\w+ )?cards( in| played|$| that it)"
)
_MAYBE_SET = re.compile(r"^(?!.*(each rank|counts)).*(card|layout|pile|pairs)")
_BY_SEAT = re.compile(r"^by (seat|side):|each seat")


def cards_seen(game: Game, s: Any) -> list[str]:
    """A line for each place with cards that the seat can see, its own hand first."""
    own = f"hand {s.seat}", f"seat {s.seat}'s hand"
    seen = [place for place in game.places_in(s) if place.seen_by >> s.seat & 1]
    return [
        f"{'your hand' if place.name in own else place.name}: {names}"
        for place in sorted(seen, key=lambda place: place.name not in own)
        if (names := _names(place.cards))
    ]


def fields_seen(game: Game, rules: BaseRules, s: Any, names: Collection[str]) -> list[str]:
    """`name=value` for those of the names that are the game's own fields of the view."""
    pack = sum(1 << card for card in set(game.cards(rules).tolist()))
    return [
        f"{name}={_shown(field.doc, getattr(s, name), pack, s.players)}"
        for name, field in game.view._fields.items()
        if name in names and not field.nested and name not in BaseView._fields
    ]


def _shown(doc: str, value: Any, pack: int, seats: int) -> str:
    """An array with runs of zeros is given as `index:value` for the rest."""
    if not isinstance(value, np.ndarray):
        return _one(doc, value, pack)
    values = np.asarray(value)
    places = np.argwhere(values).tolist()
    if values.ndim == 1 and _BY_SEAT.search(doc):
        words = [_one(doc, each, pack) for each in values[:seats].tolist()]
    elif values.ndim == 1 and places and places[-1][0] <= len(places):
        words = [_one(doc, each, pack) for each in values[: places[-1][0] + 1].tolist()]
    else:
        words = [
            f"{','.join(map(str, at))}:{_one(doc, values[tuple(at)].item(), pack)}" for at in places
        ]
    if len(words) > _MOST_VALUES:
        words[_MOST_VALUES:] = ["..."]
    return f"[{' '.join(words)}]"


def _one(doc: str, value: Any, pack: int) -> str:
    """What is no card of this pack stays a number, as where a game has its own code for copies."""
    if type(value) is not int:
        return written(value)
    if _SUIT.search(doc) and 0 <= value <= cards.NO_SUIT:
        return "none" if value == cards.NO_SUIT else cards.SUIT_NAMES[value]
    if _CARD.search(doc):
        return "none" if value <= 0 else cards.name(value) if pack >> value & 1 else str(value)
    reads_as_set = _MAYBE_SET.search(doc) and (value >= _CLUBS_ONLY or _SET.search(doc))
    is_set = reads_as_set and value > 0 and not value & ~pack
    return f"{{{_names(value)}}}" if is_set else str(value)


def _names(held: int | Sequence[int]) -> str:
    names = cards.names(held).split()
    return " ".join(names) if len(names) <= _MOST_CARDS else f"{len(names)} cards"
