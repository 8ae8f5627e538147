"""What the deciding seat knows, in words for a person."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from simkit import cards
from simkit._numbers import written
from simkit.cards._types import Cards
from simkit.engine.game import Game
from simkit.engine.state import MOST_SEATS, BaseView
from simkit.jit.records import Field

_MOST_CARDS, _MOST_VALUES = 26, 16


def cards_seen(game: Game, s: Any) -> list[str]:
    """A line for each place with cards that the seat can see, its own hand first."""
    own = f"hand {s.seat}", f"seat {s.seat}'s hand"
    seen = [place for place in game.places_in(s) if place.seen_by >> s.seat & 1]
    return [
        f"{'your hand' if place.name in own else place.name}: {names}"
        for place in sorted(seen, key=lambda place: place.name not in own)
        if (names := _names(place.cards))
    ]


def fields_seen(game: Game, s: Any, names: Collection[str]) -> list[str]:
    """`name=value` for those of the names that are the game's own fields of the view."""
    return [
        f"{name}={_shown(field, getattr(s, name), s.players)}"
        for name, field in game.view._fields.items()
        if name in names and not field.nested and name not in BaseView._fields
    ]


def _shown(field: Field, value: Any, seats: int) -> str:
    """An array with runs of zeros is given as `index:value` for the rest."""
    if not isinstance(value, np.ndarray):
        return _one(field, value)
    places = np.argwhere(np.asarray(value)).tolist()
    end = places[-1][0] + 1 if places else 0
    if value.ndim == 1 and len(value) <= MOST_SEATS and end <= seats:
        words = [_one(field, each) for each in value[:seats]]
    elif value.ndim == 1 and end <= len(places) + 1:
        words = [_one(field, each) for each in value[:end]]
    else:
        words = [f"{','.join(map(str, at))}:{_one(field, value[tuple(at)])}" for at in places]
    if len(words) > _MOST_VALUES:
        words[_MOST_VALUES:] = ["..."]
    return f"[{' '.join(words)}]"


def _one(field: Field, value: Any) -> str:
    if field.about == "suit" and 0 <= value <= cards.NO_SUIT:
        return "none" if value == cards.NO_SUIT else cards.SUIT_NAMES[value]
    if isinstance(value, Cards):
        return f"{{{_names(list(reversed(value)))}}}"
    return str(value) if field.meaning else written(value)


def _names(held: int | Sequence[int]) -> str:
    names = cards.names(held).split()
    return " ".join(names) if len(names) <= _MOST_CARDS else f"{len(names)} cards"
