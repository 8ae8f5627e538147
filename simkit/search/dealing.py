"""Starting a hand from `--deck`, for a trace or for advice."""

import collections
import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from simkit._card_text import read_hands
from simkit.cards import NO_CARD, Card, card_of, members, name, parse_cards
from simkit.chance import Pack
from simkit.engine.state import HAND_OVER, begin_hand
from simkit.errors import InputError
from simkit.replay.replay import Replay

_FILE = re.compile(r"(?i)\.(pbn|phhs?|txt|json|csv)(#\w+)?$")
_PBN = re.compile(r"(?i)\W*(deal\W+)?[nesw]:\s*[\w-]*\.")
_REHEARSALS = 12
"""Some deals go on by themselves, as when an upcard makes a player draw, and show nothing."""


def deal_as_typed(table: Replay, deck: str | Path | Sequence[Card]) -> None:
    """Start the next hand with `deck`: cards in order, whole hands, or the game's own notation."""
    table.events.clear()
    cards: list[Card] = _read(table, str(deck)) if isinstance(deck, str | Path) else list(deck)
    said = list(table.events)
    table.deal(_filled(table, cards) if NO_CARD in cards else cards)
    table.events[:0] = said


def _read(table: Replay, text: str) -> list[Card]:
    """The cards for the top of the pack, where NO_CARD is any."""
    game, read = table.game, table.game.extras.read_deck
    if read and text and (cards := read(table.state, text)):
        return list(cards)
    if _FILE.search(text):
        raise InputError(
            f"At {game.name}, --deck cannot read a file such as {text}. Type the cards."
        )
    if _PBN.match(text):
        raise InputError(
            f"Points of the compass are for bridge. At {game.name}, give --deck just the hands,"
            " from the dealer's left."
        )
    if hands := read_hands(text):
        return _in_dealing_order(
            [[card_of(*face) for face in hand] for hand in hands], _turns(table)
        )
    return parse_cards(text)


def _rehearsed(table: Replay, attempt: int = 0) -> Any:
    """A copy of the state, in which the next hand has been dealt from a shuffled pack."""
    s: Any = table.game.state()
    s._memory[:] = table.state._memory
    s.hands_played += s.phase == HAND_OVER
    s.pack.shuffles += attempt
    begin_hand(s)
    table.game.deal(s)
    return s


def _turns(table: Replay) -> list[list[int]]:
    """For each seat, in the order that they are dealt to: where its cards lie in the pack."""
    for attempt in range(_REHEARSALS):
        s = _rehearsed(table, attempt)
        dealt, held = (
            s.pack.cards[: s.pack.dealt].tolist(),
            collections.defaultdict[int, set[Card]](set),
        )
        for _, cards, seen_by in table.game.places_in(s):
            if seen_by > 0 and seen_by.bit_count() == 1:
                held[seen_by].update(members(cards) if isinstance(cards, int) else cards)
        turns = ([at for at, card in enumerate(dealt) if card in own] for own in held.values())
        if _is_plain_deal(found := sorted(filter(None, turns)), s.pack):
            return found
    raise InputError(
        f"--deck cannot give out whole hands at {table.game.name}. List single cards in dealing"
        " order, as in 'As Td 7c'."
    )


def _in_dealing_order(hands: list[list[Card]], turns: list[list[int]]) -> list[Card]:
    if len(hands) > len(turns):
        raise InputError(f"--deck has {len(hands)} hands, but only {len(turns)} are dealt.")
    deck = [NO_CARD] * sum(map(len, turns))
    for number, (hand, places) in enumerate(zip(hands, turns, strict=False), 1):
        if len(hand) > len(places):
            raise InputError(
                f"Hand {number} of --deck has {len(hand)} cards, but its seat is dealt"
                f" {len(places)} face down."
            )
        for card, at in zip(hand, places, strict=False):
            deck[at] = card
    return deck


def _is_plain_deal(turns: list[list[int]], pack: Pack) -> bool:
    """Whether no two cards are alike, and every seat still holds just what it was dealt in turn."""
    if not turns or len(set(pack.cards[: pack.size].tolist())) < pack.size:
        return False
    in_turn = itertools.cycle(range(len(turns)))
    takers = sorted((at, seat) for seat, places in enumerate(turns) for at in places)
    packets = itertools.groupby(seat for _, seat in takers)
    from_the_top = takers[-1][0] == len(takers) - 1
    return from_the_top and all(seat == next(in_turn) for seat, _ in packets)


def _filled(table: Replay, deck: list[Card]) -> list[Card]:
    """The deck with one of the pack's other cards, at random, for each NO_CARD."""
    pack = _rehearsed(table).pack
    left = sorted(map(name, pack.cards[: pack.size].tolist()))
    for card in deck:
        if card != NO_CARD and name(card) in left:
            left.remove(name(card))
    if deck.count(NO_CARD) > len(left):
        raise InputError(f"The deck has {len(deck)} cards, but the pack has only {pack.size}.")
    return [
        parse_cards(left.pop(pack.rng.below(len(left))))[0] if card == NO_CARD else card
        for card in deck
    ]
