"""Reading a hold'em hand or a range of hands, such as `QQ+,AKs,AQs:0.5`."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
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
    names,
    parse_cards,
    set_of,
)
from simkit.errors import InputError, SimkitWarning

EVERY_HAND = frozenset(map(set_of, combinations(members(ALL_CARDS), 2)))
_RANKS = {letter.lower(): rank for rank, letter in RANK_LETTERS.items()}
_KIND = "([2-9tjqka])([2-9tjqka])([so]?)"
_SPAN = re.compile(rf"{_KIND}(?:(\+)|-{_KIND})?")
_FORMS = "Write two cards (As Kh), random, or a list such as QQ+,22-55,AK,ATs+,KQo,A2s-A5s,T9s-65s."

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e-\d{1,3})?"
_WEIGHT = rf"[:@]-?{_NUMBER}%?"
_GROUPS = re.compile(
    rf"(?<![\w.%:@-])(-?{_NUMBER}%?)\(([^()]*)\)"  # 0.5(AKs) and 40%(ATs+)
    rf"|\[({_NUMBER}%?)\]([^\[\]]*)\[/{_NUMBER}%?\]"  # [50]AKs[/50]
    rf"|[(\[]([^()\[\]]*)[)\]]({_WEIGHT})"  # (AA,KK):0.5
)


def parse_range(text: str) -> dict[Cards, float]:
    """Every two-card hand that the text names, with its weight: above 0, and at most 1."""
    weights: dict[Cards, float] = {}
    changed = []
    for part, weight in _groups(text):
        for hands, own in _items(part, text):
            changed += [hand for hand in hands if weights.get(hand, weight * own) != weight * own]
            weights |= dict.fromkeys(hands, weight * own)
    if not weights:
        raise _not_two_cards(text)
    if not any(weights.values()):
        raise InputError(f"Every hand in '{text}' has a weight of 0.")
    if changed:
        _warn(f"A range gives two weights to {names(min(changed))}, for one. The later one counts.")
    return {hand: weight for hand, weight in weights.items() if weight}


def _warn(message: str) -> None:
    warnings.warn(message, SimkitWarning, stacklevel=2)


def _not_two_cards(text: str) -> InputError:
    return InputError(f"A hold'em hand has two cards, unlike '{text}'. {_FORMS}")


def _groups(text: str) -> Iterator[tuple[str, float]]:
    """The text in parts, each with the weight that its brackets give it."""
    plain = unicodedata.normalize("NFKC", text).lower()
    plain = re.sub(r"\s*([-:@])\s*", r"\1", re.sub("[‐-—−]", "-", plain))
    plain = re.sub(r"(%|\.\d+)\s+\(", r"\1(", plain)
    done = 0
    for group in _GROUPS.finditer(plain):
        yield plain[done : group.start()], 1.0
        if group[1]:
            yield group[2], _weight(group[1], text)
        elif group[3]:
            yield group[4], _weight(f"@{group[3]}", text)
        else:
            yield group[5], _weight(group[6], text)
        done = group.end()
    yield plain[done:], 1.0


def _weight(word: str, text: str) -> float:
    percent = word.startswith("@") or word.endswith("%")
    weight = float(word.strip(":@%")) / (100 if percent else 1)
    if not 0 <= weight <= 1:
        raise InputError(
            f"A weight is from 0 to 1, or from 0% to 100%, but '{text}' has {word.strip(':@')}."
            " A percentage needs its sign, as in QQ:50%."
        )
    if percent and 0 < weight < 0.01 and not word.endswith("%"):
        _warn(f"After @ and in [ ], a weight is a percentage: {word[1:]} is read as {word[1:]}%.")
    return weight


def _items(part: str, text: str) -> Iterator[tuple[set[Cards], float]]:
    """The hands of each item of a list, with the weight that follows it."""
    if re.search(r"\[[\d.%]+\]\w|\[/", part) or part.count("(") != part.count(")"):
        raise InputError(f"The brackets in '{text}' do not match. Write 0.5(AKs) or [50]AKs[/50].")
    loose: list[int] = []
    for item in re.findall(r"""[^\s,;()\[\]{}"']+""", part):
        word, weight = re.split(f"(?={_WEIGHT}$)|$", item, maxsplit=1)
        if word in ("random", "any"):
            named = set(EVERY_HAND)
        elif span := _SPAN.fullmatch(word.replace("10", "t")):
            named = {hand for kind in _kinds(span, text) for hand in _hands_of(*kind)}
        else:
            loose, named = loose + _cards_in(word, text), set()
        if named and loose or len(loose) > 2 or weight and len(loose) < 2 and not named:
            raise _not_two_cards(text)
        if len(loose) == 2:
            named, loose = {set_of(loose)}, []
            if count(min(named)) < 2:
                raise InputError(f"'{text}' has the same card twice in one hand.")
        yield named, _weight(weight, text) if weight else 1.0
    if loose:
        raise _not_two_cards(text)


def _cards_in(word: str, text: str) -> list[int]:
    if re.fullmatch(f"{_NUMBER}%", word):
        raise InputError(
            f"Tools differ on which hands are the best {word}, so list them in place of '{text}'."
            f" As a weight, write QQ:{word} or {word}(QQ)."
        )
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
        if low == end_low:
            _warn_of_idle_plus(high, low, suiting)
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


def _warn_of_idle_plus(high: int, low: int, suiting: str) -> None:
    kind = RANK_LETTERS[high] + RANK_LETTERS[low] + suiting
    why = "" if high == ACE else f" For the higher connectors too, write {kind}-AK{suiting}."
    _warn(f"The + in {kind}+ adds nothing, so it is read as {kind} alone.{why}")


def _hands_of(high: int, low: int, suiting: str) -> list[Cards]:
    return [
        set_of([card_of(high, a), card_of(low, b)])
        for a in range(4)
        for b in range(4)
        if (high != low or a < b) and suiting in ("", "s" if a == b else "o")
    ]
