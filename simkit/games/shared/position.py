"""Reading a position as a player describes it, for a game's `set_up`. Python only."""

import re
from collections.abc import Sequence

from simkit._names import choose
from simkit._numbers import whole
from simkit.cards import Cards, count, names, parse_set
from simkit.engine import BaseState
from simkit.errors import InputError
from simkit.games.shared.narration import counted


class Facts(dict[str, str]):
    """What `--given` gave. A fact that it did not give reads as an empty text."""

    def __missing__(self, key: str) -> str:
        return ""


def read_facts(given: dict[str, str], known: Sequence[str]) -> Facts:
    return Facts({choose("fact of a position", key, known): text for key, text in given.items()})


def read_cards(text: str, deck: Cards, size: int | None = None, what: str = "The hand") -> Cards:
    cards = parse_set(text)
    if cards & ~deck:
        raise InputError(f"This game's pack has no {names(cards & ~deck)}.")
    if size is not None and count(cards) != size:
        raise InputError(f"{what} must be {counted(size, 'card')}, not {count(cards)}.")
    return cards


def read_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def read_hand_sizes(s: BaseState, text: str) -> list[int]:
    """The other seats' numbers of cards, from seat 0's left, as they are given to `advise`."""
    words = read_words(text)
    if len(words) != s.players - 1:
        raise InputError(
            f"hand_sizes needs a number for each of the {s.players - 1} other players, from your left,"
            f" not '{text}'. Set the rule players for another table."
        )
    return [whole(word, "A hand's size", 1, 104) for word in words]


def refuse_overlap(hand: Cards, others: Cards, where: str) -> None:
    if hand & others:
        raise InputError(f"{names(hand & others)} cannot be both in the hand and {where}.")
