"""A hand's cards for `--deck`, from a file in the Poker Hand History format (PHH)."""

import collections
import re
import warnings
from typing import Any

from simkit._files import MEGABYTE
from simkit._toml import read_toml
from simkit.cards import NO_CARD, Card, parse_cards
from simkit.engine import say
from simkit.errors import InputError, SimkitWarning
from simkit.games.shared.poker.table import PokerState, starting_stack

_LIMIT = 50 * MEGABYTE
_FILE = re.compile(r"(?i)(.*\.phhs?)(?:#(\w+))?")
_CARDS = re.compile(r"(?:d dh p(?P<taker>\d{1,3})|d db|p(?P<shower>\d{1,3}) sm) (?P<cards>\S+)")
_FIRST_DEAL = {"T": 2, "5D": 5, "5S": 2, "7S": 3}
"""By the end of a variant's code: how many cards each player has before anyone bets."""


def read_deck(game: str, s: PokerState, text: str) -> list[Card] | None:
    """The cards in dealing order, if the text names such a file. NO_CARD is any."""
    if not (named := _FILE.fullmatch(text)):
        return None
    hand = _chosen(named[1], named[2])
    variant, actions, stacks = map(hand.get, ("variant", "actions", "starting_stacks"))
    if not (isinstance(variant, str) and isinstance(actions, list) and isinstance(stacks, list)):
        raise InputError(f"{text} lacks a hand's variant, starting_stacks or actions.")
    if variant[1:] != game:
        raise InputError(f"{text} is a hand of another game: its variant is {variant}.")
    players = sum(starting_stack(s, seat) > 0 for seat in range(s.players))
    if len(stacks) != players:
        raise InputError(
            f"{text} has {len(stacks)} players, and this table {players}."
            f" Give -r players={len(stacks)}."
        )
    dealt = _dealt(actions, text, players)
    first = [
        [at for at, (taker, _) in enumerate(dealt) if taker == player][: _FIRST_DEAL[game]]
        for player in range(1, players + 1)
    ]
    for player, places in enumerate(first, 1):
        if len(places) < _FIRST_DEAL[game]:
            raise InputError(f"{text} deals too few cards to p{player}. An unknown card is ??.")
    order = [at for turn in zip(*first, strict=True) for at in turn]
    order += [at for at in range(len(dealt)) if at not in order]
    say(s, "note", "The cards are the file's. For its stakes and bets, give -r and --actions.")
    return [dealt[at][1] for at in order]


def _chosen(path: str, number: str | None) -> dict[str, Any]:
    """A file of several hands has a table for each, such as [2]."""
    file = read_toml(path, "PHH file", _LIMIT, most_items=_LIMIT)
    tables = {key: value for key, value in file.items() if isinstance(value, dict)}
    hands = tables if tables and "actions" not in file else {"1": file}
    first, *others = hands
    if number and number not in hands:
        known = f"{first} to {others[-1]}" if others else f"only {first}"
        raise InputError(f"{path} has no hand '{number}'. It has {known}.")
    if others and not number:
        message = f"This is the first of {len(hands):,} hands: {path}#{others[0]} picks another."
        warnings.warn(message, SimkitWarning, stacklevel=2)
    return hands[number or first]


def _dealt(actions: list[object], source: str, players: int) -> list[tuple[int, Card]]:
    """Each card, after the player who got it, or 0 for the board. Some are known only once shown."""
    dealt: list[tuple[int, Card]] = []
    shown = collections.defaultdict[int, list[Card]](list)
    for number, action in enumerate(actions, 1):
        words = " ".join(str(action).partition("#")[0].split())
        found = _CARDS.fullmatch(words)
        if not words.startswith("d ") and (not found or found["cards"] == "-"):
            continue
        where = f"{source}, action {number}"
        if not found or found["taker"] and not 1 <= int(found["taker"]) <= players:
            raise InputError(f"{where}: '{words}' deals to no player and not to the board.")
        try:
            cards = [
                NO_CARD if "?" in word else parse_cards(word)[0]
                for word in re.findall(r"(?:10|[\w?])[\w?]?", found["cards"])
            ]
        except InputError as error:
            raise InputError(f"{where}: {error}") from None
        if found["shower"]:
            shown[int(found["shower"])] = cards
        else:
            dealt += [(int(found["taker"] or 0), card) for card in cards]
    known = {card for _, card in dealt} | {NO_CARD}
    news = {player: iter([c for c in cards if c not in known]) for player, cards in shown.items()}
    return [
        (taker, next(news[taker], card) if card == NO_CARD and taker in news else card)
        for taker, card in dealt
    ]
