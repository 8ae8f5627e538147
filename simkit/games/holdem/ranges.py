"""Reading a hold'em hand or a range of hands, such as `QQ+,AKs`."""

import re
import unicodedata
from itertools import combinations

from simkit.cards import (
    ACE,
    ALL_CARDS,
    JOKERS,
    RANK_LETTERS,
    Cards,
    card_of,
    count,
    members,
    parse_cards,
    set_of,
)
from simkit.errors import InputError

EVERY_HAND = frozenset(map(set_of, combinations(members(ALL_CARDS), 2)))
_RANKS = {letter.lower(): rank for rank, letter in RANK_LETTERS.items()}
_KIND = "([2-9tjqka])([2-9tjqka])([so]?)"
_SPAN = re.compile(rf"{_KIND}(?:(\+)|-{_KIND})?")
_FORMS = "Write two cards (As Kh), random, or a list such as QQ+,22-55,AK,ATs+,KQo,A2s-A5s,T9s-65s."


def parse_range(text: str) -> frozenset[Cards]:
    """Every two-card hand that the text names."""
    plain = unicodedata.normalize("NFKC", text).lower().replace("10", "t")
    plain = re.sub(r"\s*[-‐-—−]\s*", "-", plain)
    hands: set[Cards] = set()
    loose: list[int] = []
    for word in re.findall(r"[^\s,;]+", plain):
        if word in ("random", "any"):
            named = set(EVERY_HAND)
        elif span := _SPAN.fullmatch(word):
            named = {hand for kind in _kinds(span, text) for hand in _hands_of(*kind)}
        else:
            loose, named = loose + _cards_in(word, text), set()
        if named and loose or len(loose) > 2:
            raise InputError(f"A hold'em hand has two cards, unlike '{text}'. {_FORMS}")
        if len(loose) == 2:
            named, loose = {set_of(loose)}, []
            if count(min(named)) < 2:
                raise InputError(f"'{text}' has the same card twice in one hand.")
        hands |= named
    if loose or not hands:
        raise InputError(f"A hold'em hand has two cards, unlike '{text}'. {_FORMS}")
    return frozenset(hands)


def _cards_in(word: str, text: str) -> list[int]:
    try:
        cards = parse_cards(word)
    except InputError:
        where = f" (at '{word}')" if word != text.strip().lower() else ""
        raise InputError(f"'{text}' is not a hand or a range{where}. {_FORMS}") from None
    if set_of(cards) & JOKERS:
        raise InputError(f"Hold'em has no jokers, but a hand is '{text}'.")
    return cards


def _kinds(span: re.Match[str], text: str) -> list[tuple[int, int, str]]:
    """The higher rank, the lower rank and the suiting of each kind of hand in a span."""
    low, high = sorted((_RANKS[span[1]], _RANKS[span[2]]))
    suiting = span[3]
    if high == low and suiting:
        raise InputError(
            f"A pair is neither suited nor offsuit: leave out the '{suiting}' in '{text}'."
        )
    if span[4]:
        end_low, end_high = (ACE, ACE) if high == low else (high - 1, high)
    elif span[5]:
        end_low, end_high = sorted((_RANKS[span[5]], _RANKS[span[6]]))
    else:
        end_low, end_high = low, high
    lows = range(min(low, end_low), max(low, end_low) + 1)
    if not span[5] or span[7] == suiting:
        if high - low == end_high - end_low:
            return [(rank + high - low, rank, suiting) for rank in lows]
        if high == end_high and high not in lows:
            return [(high, rank, suiting) for rank in lows]
    raise InputError(
        f"The ends of a span in '{text}' do not match. Both are pairs (22-55), or they have the same"
        " s or o, and the same higher card (A2s-A5s) or the same gap (T9s-65s)."
    )


def _hands_of(high: int, low: int, suiting: str) -> list[Cards]:
    return [
        set_of([card_of(high, a), card_of(low, b)])
        for a in range(4)
        for b in range(4)
        if (high != low or a < b) and suiting in ("", "s" if a == b else "o")
    ]
