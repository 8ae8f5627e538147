"""A decision's terms: those that its game names, and those that follow from the types of its view."""

import importlib
import importlib.util
import inspect
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from simkit.cards import SUIT_NAMES, Card, Cards
from simkit.cards._types import ActionSet
from simkit.engine.decision import Decision
from simkit.engine.game import Game
from simkit.engine.seats import SeatSet
from simkit.engine.state import BaseView
from simkit.engine.terms import BY_RANK, RANKS, Term
from simkit.jit.records import Field
from simkit.learned.net import MOST_TERMS

ACTION = "counts.as_card(action)"
_MOST_PLACES = 8
"""An array that is longer, and is not by seat, is a record of play and gives no terms."""


def modules_of(game: Game) -> dict[str, str]:
    """The modules of named terms, each by the name under which a learned file imports it."""
    packages = [cls.__module__.rpartition(".")[0] for cls in game.view.__mro__]
    return {
        package.rpartition(".")[2]: f"{package}.terms"
        for package in packages
        if package.startswith("simkit.games.") and importlib.util.find_spec(f"{package}.terms")
    }


def terms_of(game: Game, decision: Decision, heeds_start: bool) -> list[Term]:
    """The situation's first. Many never vary at a given decision, and are dropped later."""
    named = list(_named(game, decision))
    fields = dict(_unnamed_fields(game))
    hand = _hand(game, fields)
    typed = [t for code, f in fields.items() for t in _of_field(code, f, hand, decision)]
    if any(term.of_action for term in named):
        own = [Term("action", of_action=True)] if not decision.of_cards else []
    else:
        own = list(_of_action(decision, hand))
    place = Term(
        "counts.position_of(view, view.seat) + 1",
        "your place at the table",
        doc="the player on the dealer's left is in place 1",
    )
    every = [*named, *own, place, *(_of_start(decision) if heeds_start else ()), *typed]
    return sorted(every[:MOST_TERMS], key=lambda term: term.of_action)


def of_suits(decision: Decision) -> bool:
    return not callable(decision.actions) and tuple(decision.actions[:4]) == SUIT_NAMES[:4]


class Narrowing(NamedTuple):
    """A function that gives a set of actions."""

    function: Callable[..., int]
    name: str
    """As a learned file calls it."""


def narrowing(game: Game, name: str) -> Narrowing | None:
    """The function `sensible` or `doubts`, if a game's terms have it."""
    for alias, module in modules_of(game).items():
        if function := getattr(importlib.import_module(module), name, None):
            return Narrowing(function, f"{alias}.{name}")
    return None


def _named(game: Game, decision: Decision) -> Iterator[Term]:
    for alias, module in modules_of(game).items():
        for function in vars(importlib.import_module(module)).values():
            term = vars(function).get("_term") if callable(function) else None
            if term and function.__module__ == module:
                usual = decision.of_cards or not (term.of_action or term.of_play)
                if decision in term.kinds or (usual and not term.kinds):
                    yield replace(term, code=f"{alias}.{term.code}")


def _unnamed_fields(game: Game) -> Iterator[tuple[str, Field]]:
    """Each with its code. Those of a class that has named terms beside it are left out."""
    spoken_for = {"rules", *BaseView._fields}
    for cls in game.view.__mro__:
        module = f"{cls.__module__.rpartition('.')[0]}.terms"
        if module in modules_of(game).values():
            spoken_for |= set(inspect.get_annotations(cls))
    for name, each in game.view._fields.items():
        if name not in spoken_for and not each.nested:
            yield f"view.{name}", each
        elif name not in spoken_for and not each.shape:
            for inner in each.holds._fields.values():
                if not inner.nested:
                    yield f"view.{name}.{inner.name}", inner


def _hand(game: Game, fields: dict[str, Field]) -> str:
    """The code for the seat's own cards, if they are a set."""
    if _is_set(game.view._fields.get("hand")):
        return "view.hand"
    rows = (
        _own_row(code, each)
        for code, each in fields.items()
        if _is_placed(code) and len(each.shape) == 1 and _is_set(replace(each, shape=()))
    )
    return next(rows, "")


def _is_placed(code: str) -> bool:
    """Whether a field is one of those that a game's `places` add to its view."""
    return code.startswith(("view.visible.", "view.concealed."))


def _own_row(code: str, each: Field) -> str:
    return f"{code}[min(view.seat, {each.shape[0] - 1})]"


def _is_set(each: Field | None) -> bool:
    return bool(each and not each.shape and each.meaning and issubclass(each.meaning, Cards))


def _of_start(decision: Decision) -> Iterator[Term]:
    yield Term("action == usual", of_action=True)
    if decision.of_cards:
        usual = "counts.as_card(usual)"
        yield Term(f"{usual}.rank")
        yield Term(f"{ACTION}.suit == {usual}.suit", of_action=True)
        yield Term(f"{ACTION}.rank - {usual}.rank", of_action=True)
    elif not callable(decision.actions):
        yield Term("usual")
        yield Term("action - usual", of_action=True)


def _of_action(decision: Decision, hand: str) -> Iterator[Term]:
    if decision.actions == "amount":
        yield Term("16 * (action - view.low) // max(view.high - view.low, 1)", of_action=True)
    yield Term("action", of_action=True)
    if decision.of_cards:
        yield Term(f"{ACTION}.rank", "rank", values=RANKS, of_action=True, ends=BY_RANK)
        for suit, name in enumerate(SUIT_NAMES[:4]):
            says = f"it is a {name[:-1]}", f"it is not a {name[:-1]}"
            yield Term(f"{ACTION}.suit == {suit}", *says, of_action=True)
    elif hand and of_suits(decision):
        held = f"counts.in_suit({hand}, min(action, 4))"
        for what, rank in [("cards", 2), ("cards from the jack up", 11), ("aces", 14)]:
            code = f"counts.from_rank({held}, {rank})"
            name, doc = f"{what} of that suit in your hand", "count by what is printed on the cards"
            yield Term(code, name, counts=True, of_action=True, doc=doc)


def _of_field(code: str, each: Field, hand: str, decision: Decision) -> Iterator[Term]:
    name = each.name.replace("_", " ")
    if ".concealed." in code:
        name = f"unseen {name}"
    single = replace(each, shape=())
    if each.worded:
        return
    if not each.shape:
        yield from _of_single(code, each, name, hand, decision)
    elif len(each.shape) == 1 and re.match("by (seat|side)", each.doc):
        for term in _by_seat(code, single, name, hand, decision):
            # The game's score so far says little about how to win this hand.
            yield Term(term.code, of_action=term.of_action) if name == "totals" else term
    elif len(each.shape) == 1 and each.shape[0] <= _MOST_PLACES:
        is_placed = _is_placed(code)  # most of those are by seat, and none says so
        if is_placed:
            own = replace(single, doc="")
            yield from _of_single(_own_row(code, each), own, f"your {name}", hand, decision)
        for place in range(each.shape[0]):
            found = _of_single(f"{code}[{place}]", single, f"{name} {place}", "", decision)
            for term in list(found)[:1]:
                yield Term(term.code, of_action=term.of_action) if is_placed else term
    elif len(each.shape) == 2 and each.shape[1] <= _MOST_PLACES and each.meaning is Card:
        for place in range(each.shape[1]):
            mine = f"counts.rank_or_none({code}[min(view.seat, {each.shape[0] - 1}), {place}])"
            yield Term(mine, f"the rank of your {name} {place}", values=RANKS | {0: "unknown"})


def _by_seat(code: str, each: Field, name: str, hand: str, decision: Decision) -> Iterator[Term]:
    whole = "view.sides" if each.doc.startswith("by side") else "view.players"
    doc = re.sub(r"^by \w+:? ?", "", each.doc)
    one = re.sub("(?<=bid|bet)s$|(?<=stack|score)s$|(?<=size)s$", "", name)
    is_done = re.fullmatch(r"\w+ed", one)
    for seats, whose, who in [(0, "your", "you"), (1, "the next player's", "the next player")]:
        called = f"{whose} amount {one}" if is_done else f"{whose} {one}"
        called = f"that {who} {one}" if is_done and _is_set(each) else called
        at = f"{code}[(view.seat + {seats}) % {whole}]"
        yield from list(_of_single(at, replace(each, doc=doc), called, "", decision))[:1]
    if not each.meaning and each.holds is not float and whole == "view.players":
        yield Term(f"counts.most_of_rivals(view, {code})", f"the highest of your rivals' {name}")
        yield Term(f"counts.least_of_rivals(view, {code})", f"the lowest of your rivals' {name}")
        if decision.actions == "number":  # which may be a seat
            yield Term(f"{code}[action % view.players]", of_action=True)


def _of_single(code: str, each: Field, name: str, hand: str, decision: Decision) -> Iterator[Term]:
    """The first is the plainest."""
    meaning: Any = each.meaning or int
    noun = name if re.match("(your|the) ", name) else f"the {name}"
    noun = re.sub(r"^the (to .*)", r"the amount \1", noun)
    doc = _meaning(name, each.doc)
    if _is_set(each):
        yield from _of_set(code, "your hand" if code == hand else noun, code == hand, decision)
    elif issubclass(meaning, Card):
        yield from _of_card(code, noun, hand, decision)
    elif issubclass(meaning, SeatSet):
        yield Term(f"counts.count({code})", f"players {name}", counts=True, doc=doc)
    elif issubclass(meaning, ActionSet):
        says = f"it is among {noun}", f"it is not among {noun}"
        yield Term(f"counts.holds({code}, action)", *says, of_action=True, doc=doc)
    elif each.about == "seat":
        yield Term(f"{code} == view.seat", f"you are {noun}", f"you are not {noun}", doc=doc)
        yield Term(f"counts.seats_away(view, {code})")
    elif each.about == "suit":
        yield Term(code)
        if hand:
            held = f"counts.count(counts.in_suit({hand}, {code}))"
            yield Term(held, f"cards of {noun} in your hand", counts=True)
        if decision.of_cards:
            says = f"its suit is {noun}", f"its suit is not {noun}"
            yield Term(f"{ACTION}.suit == {code}", *says, of_action=True, doc=doc)
    elif each.holds is bool:
        yield Term(code, f"it is {name}", f"it is not {name}", doc=doc)
    elif each.holds is float:
        yield Term(f"int(100 * {code})", f"{noun} in hundredths", doc=doc)
    elif noun.startswith("the ") and noun == f"the {name}" and re.search("[^su]s$", name):
        yield Term(code, name, counts=True, doc=doc)
    else:
        yield Term(code, noun, doc=doc)


def _meaning(name: str, doc: str) -> str:
    """A field's description, less what is there for a programmer."""
    doc = re.sub(r"[,;:] [^,;:]*([A-Z_]{3}|`).*", "", doc).replace("the set of ", "the ")
    return f"{name}: {doc}" if doc and not re.search("[A-Z_]{3}|`", doc) else ""


def _of_set(code: str, noun: str, is_hand: bool, decision: Decision) -> Iterator[Term]:
    def counted(expression: str, what: str, of_action: bool = False) -> Term:
        name = f"{what} {noun.removeprefix('the ')}" if noun.endswith("ed") else f"{what} in {noun}"
        return Term(f"counts.{expression}", name, counts=True, of_action=of_action)

    yield counted(f"count({code})", "cards")
    if is_hand:
        yield Term(f"counts.top_rank({code})", "your highest card", values=RANKS)
        yield Term(f"counts.bottom_rank({code})", "your lowest card", values=RANKS)
        yield counted(f"longest_suit({code})", "cards of the longest suit")
        yield counted(f"suit_count({code})", "suits")
        yield counted(f"rank_count({code})", "different ranks")
        yield counted(f"from_rank({code}, 14)", "aces")
        yield counted(f"from_rank({code}, 11)", "cards from the jack up")
        yield counted(f"from_rank({code}, 8)", "cards from the eight up")
    if decision.of_cards:
        rest, cards = f"counts.without({code}, {ACTION})", "other cards" if is_hand else "cards"
        yield counted(f"count(counts.in_suit({rest}, {ACTION}.suit))", f"{cards} of its suit", True)
        yield counted(f"higher_in_suit({code}, {ACTION})", "higher cards of its suit", True)
        yield counted(f"count(counts.of_rank({rest}, {ACTION}.rank))", f"{cards} of its rank", True)
        if is_hand:
            yield counted(f"neighbours({code}, {ACTION})", "cards next to it in its suit", True)


def _of_card(code: str, noun: str, hand: str, decision: Decision) -> Iterator[Term]:
    card = noun if noun.endswith("card") else f"{noun} card"
    rank, suit = f"counts.rank_or_none({code})", f"counts.suit_or_none({code})"
    yield Term(rank, card, values=RANKS | {0: "none"})
    if hand:
        held = f"counts.count(counts.in_suit({hand}, {suit}))"
        yield Term(held, f"cards of {card}'s suit in your hand", counts=True)
        held = f"counts.count(counts.of_rank({hand}, {rank}))"
        yield Term(held, f"cards of {card}'s rank in your hand", counts=True)
        held = f"counts.neighbours({hand}, {code})"
        yield Term(held, f"cards next to {card} in your hand", counts=True)
    if decision.of_cards:
        same = f"{ACTION}.suit == {suit}"
        yield Term(same, f"it is of {card}'s suit", f"it is not of {card}'s suit", of_action=True)
        says = f"it is above {card} in its suit", f"it is not above {card} in its suit"
        yield Term(f"{same} and {ACTION}.rank > {rank}", *says, of_action=True)
