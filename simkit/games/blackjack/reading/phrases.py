"""What index tables say in words: `16 vs 10`, `+2 or higher`, `stand at TC ≥ 0, otherwise hit`."""

import functools
import re
from typing import NamedTuple

from simkit.games.blackjack.reading import words

_LONGEST = 200
_VERSUS = re.compile(r"(?i)(?<![a-z])(?:versus|against|vs?)(?![b-z])\.?|(?<=\w)(?:vs?| x )(?=\w)")
_INSURANCE = re.compile(r"(?i)\bins(ure|urance)?\b\.?( bet)?")


class Spot(NamedTuple):
    hand: str
    upcard: str
    rest: str
    """What else the text says."""


@functools.lru_cache(maxsize=4096)
def spot(text: str) -> Spot | None:
    """The hand and the upcard in a text that names both. Insurance needs no hand."""
    text = re.sub(r"^(\d+[.)]|[-*•]) ", "", text)
    if len(text) > _LONGEST:
        return None
    if _INSURANCE.search(text):
        return Spot("", "A", re.sub(r"(?i)\b(vs?\.?|against)( an| dealer)? (a|ace|11)\b", "", text))
    for versus in _VERSUS.finditer(text):
        left, right = text[: versus.start()].strip(), text[versus.end() :].strip()
        right = re.sub(r"(?i)^(an?|the) (?=dealer|ace|ten|\d+(?: [a-z]|[:;,]|$))", "", right)
        starts = [0, *(gap.end() for gap in re.finditer(" ", left))]
        ends = [gap.start() for gap in re.finditer(r"(?<=\w)(?:[ :;(]|, |$)", right)]
        start = next((n for n in starts if words.all_hands(left[n:])), None)
        end = next((n for n in ends[::-1] if _is_only_upcards(right[:n])), None)
        if start is not None and end:
            # In `split tens`, one word tells both the hand and the play.
            play = "split" if left[start:].lower().startswith("split") else ""
            return Spot(left[start:], right[:end], f"{left[:start]}{play} {right[end:]}".strip())
    return None


def spots(text: str) -> list[str]:
    """The text in pieces, if it lists several plays: `Double 9 vs 2, double 11 vs A`."""
    pieces = re.split(r"(?i); |, (?=[a-z]{2}|\S+ v)| and (?=[a-z]{3}|\S+ v)", text[: 5 * _LONGEST])
    return pieces if len(text) <= 5 * _LONGEST and all(map(spot, pieces)) else [text]


def _is_only_upcards(text: str) -> bool:
    """In `11 vs A -1`, the number is an index."""
    return bool(words.upcards(text)) and not re.search(r"(?i)(\d|\ba|ace|\bt) -?\d", text)


class Advice(NamedTuple):
    """A play is a letter, as in a chart, or I to insure. What is not said is empty."""

    play: str = ""
    otherwise: str = ""
    side: str = ""
    """Where the play is made: `>=`, `>`, `<=` or `<`."""
    at: str = ""


OPPOSITE = {">=": "<", ">": "<=", "<=": ">", "<": ">=", "": ""}
_MORE, _LESS = "(higher|more|above|over|up|greater|better)", "(lower|less|below|under|down|worse)"
_SPELLINGS = {
    r"\b(any )?negative\b": " < 0 ",
    r"\b(any )?positive\b": " > 0 ",
    rf"\b(not {_MORE}( than)?|no {_MORE} than)\b": " <= ",
    rf"\b(not {_LESS}( than)?|no {_LESS} than)\b": " >= ",
    rf"≥|=>|>=|\b(at least|from|gte?(?<=e)|ge|at (or )?{_MORE}|(or|and) {_MORE})\b": " >= ",
    rf"≤|=<|<=|\b(at most|up to|lte?(?<=e)|le|at (or )?{_LESS}|(or|and) {_LESS})\b": " <= ",
    r"\b(higher|more than|above|over|greater|gt)\b( than)?": " > ",
    r"\b(lower|less than|below|under|until|lt)\b( than)?": " < ",
    r"> +or equals?( to)?": " >= ",
    r"< +or equals?( to)?": " <= ",
    r"(?<=\d) ?\+(?! ?\d)|^\+$": " >= ",
    r"(?<=\d)-(?!\d)|(?<=\d) -$|^-$": " <= ",
    r"\b(do not|dont|never|no) (take|buy)\b|\b(do not|dont|decline|refuse|skip)\b": " no ",
    r"\b(take|buy|accept|ins|insure|insurance|even money|i)\b": " insure ",
    r"\b(otherwise|else|instead of|rather than|not|vs)\b": " ; ",
}
_FILLERS = {"tc", "rc", "true", "running", "count", "index", "at", "if", "when", "is", "of", "on"}
_FILLERS |= {"the", "a", "then", "down", "tens", "aces", "hard", "late", "basic", "it", "or"}
_FILLERS |= {"player", "players", "your", "with", "hand", "strategy", "for", "reaches", "dealer"}
_FILLERS |= {"pair", "them"}
_TOKEN = r"[<>]=?|[-+]? ?\d+(?:[.,]\d+)?|[^\W\d_]+|[^\s.:=*_-]"


@functools.lru_cache(maxsize=4096)
def advice(text: str) -> Advice | None:
    """None unless every word is understood."""
    if text != "-" and (code := words.play(text)) and code != "P":
        return Advice(code[0], code[1:].upper())
    text = words.without_pictures(text)
    if len(text) > _LONGEST or not re.search(r"[\w<>≤≥+-]", text):
        return None
    text = re.sub(r"^(.+?) ?(?:→|->) ?(.+)$", r"\2; \1", text.lower().replace("'", ""))
    text = re.sub(r"(?<=[a-z])_", " ", text).replace("at/", "at or ")
    for pattern, meaning in _SPELLINGS.items():
        text = re.sub(pattern, meaning, text)
    clauses = [_clause(piece) for piece in re.split(r"[;()/]|,(?!\d)", text)]
    said = [clause for clause in clauses if clause]
    if len(said) < len(clauses):
        return None
    play = next((clause.play for clause in said if clause.play), "")
    return merged([clause if clause.play in ("", play) else _turned(clause) for clause in said])


def _turned(clause: Advice) -> Advice:
    """`hit below 0`, as it bears on the other play."""
    return Advice("", clause.play, OPPOSITE[clause.side], clause.at)


def _clause(text: str) -> Advice | None:
    parts = []
    for token in re.findall(_TOKEN, text):
        if token in OPPOSITE:
            parts.append(Advice(side=token))
        elif token[-1].isdecimal():
            parts.append(Advice(at=re.sub(r"[ +]|\.0+$|^-(?=0$)", "", token)))
        elif token in ("yes", "y", "insure"):
            parts.append(Advice("I" if token == "insure" else "Y"))
        elif code := words.play(token):
            parts.append(Advice(code[0], code[1:].upper()))
        elif token not in _FILLERS:
            return None
    if Advice("N") in parts:  # "no split"
        parts = [Advice("", p.play) if p.play not in ("", "N") else p for p in parts]
    return merged(parts)


def merged(parts: list[Advice]) -> Advice | None:
    """What several say together, or None if they disagree."""
    fields = [set(field) - {""} for field in zip(Advice(), *parts, strict=True)]
    if any(len(field) > 1 for field in fields):
        return None
    return Advice(*(min(field, default="") for field in fields))
