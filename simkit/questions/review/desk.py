"""One decision as a review sees it: its options, their terms, and what each habit's remedy picks."""

from collections.abc import Callable, Sequence
from typing import Any

from simkit.cards import has
from simkit.engine.decision import MOST_KINDS
from simkit.engine.game import Game
from simkit.jit import Ints, Record, array, field, kernel, seldom
from simkit.jit.primitives import call
from simkit.learned.net import MOST_TERMS, Terms
from simkit.search.choosing import Contest
from simkit.search.playouts import MOST_ACTIONS, Candidates, add_every_option, add_option, lister

MOST_HABITS, MOST_CONDITIONS = 12, 4
ANY = -1
USUAL = 32
"""Of numbers and amounts, the label of the strategy's own. The next higher is 33, and so on."""


class Kind(Record):
    """A kind of decision. An option's terms are the situation's, its own, and then the usual one's."""

    reviewed: bool
    is_ordered: bool = field("its actions are numbers or amounts")
    of_cards: bool
    situation: int = field("the address of the function that works out the situation's terms")
    option: int = field("that of the one for an action's")
    sensible: int = field("that of the one for the actions worth trying, or 0 for all")
    shared: int = field("the number of the situation's terms")
    own: int = field("the number of an action's")


class Remedy(Record):
    """A habit, with the better play."""

    kind: int
    taken: int = field("the label of the action that the habit is to take, or ANY")
    allowed: int = field("the set of labels among which the better play is found")
    place: int = field("the term of which it has the least, or ANY")
    sign: int = field("1 if it has the most instead, and otherwise -1")
    count: int
    conditions: Ints = array((MOST_CONDITIONS, 3), "a term's place, its least value and its most")


class Desk(Contest):
    """The working for one decision. Option 0 is the strategy's own."""

    kinds: Sequence[Kind] = array(MOST_KINDS)
    remedies: Sequence[Remedy] = array(MOST_HABITS)
    labels: Ints = array(MOST_ACTIONS, "what a habit knows each option by")
    terms: Sequence[Terms] = array(MOST_ACTIONS)


def option_lister(game: Game) -> Callable[[Desk, Any, int], None]:
    add_candidates = lister(game)

    @seldom
    def list_options(desk: Desk, view: Any, usual: int) -> None:
        """A habit may name any card, so cards that come to the same thing are all kept."""
        options, kind = desk.options, desk.kinds[view.kind]
        options.count = 0
        add_option(options, usual)
        if kind.of_cards:
            add_every_option(options, view)
        else:
            add_candidates(options, view)
        if kind.sensible and view.legal:
            _keep_only(options, call(kind.sensible, view))
        for index in range(options.count):
            desk.labels[index] = (
                _step(options, index) if kind.is_ordered else options.actions[index]
            )

    return list_options


@kernel
def _keep_only(options: Candidates, sensible: int) -> None:
    kept = 1
    for index in range(1, options.count):
        if has(sensible, options.actions[index]):
            options.actions[kept] = options.actions[index]
            kept += 1
    options.count = kept


@kernel
def _step(options: Candidates, index: int) -> int:
    label = USUAL
    for other in range(options.count):
        label += options.actions[other] < options.actions[index]
        label -= options.actions[other] < options.actions[0]
    return min(max(label, 0), 62)


@kernel
def read_terms(desk: Desk, view: Any) -> int:
    """Work out each option's terms. Returns the work that it was."""
    kind, usual, first = desk.kinds[view.kind], desk.options.actions[0], desk.terms[0]
    call(kind.situation, view, usual, first)
    for index in range(desk.options.count):
        terms = desk.terms[index]
        call(kind.option, view, desk.options.actions[index], usual, terms)
        for place in range(kind.shared):
            terms.at[place] = first.at[place]
        for place in range(kind.shared, min(kind.shared + kind.own, MOST_TERMS - kind.own)):
            terms.at[place + kind.own] = first.at[place]
    return 1 + (kind.shared + desk.options.count * kind.own) // 6


@kernel
def better_play(desk: Desk, remedy: Remedy) -> int:
    """The place of the option that a remedy picks, or 0. Ties are broken as on a learned card."""
    if remedy.taken != ANY and remedy.taken != desk.labels[0]:
        return 0
    best, least = 0, 2**62
    for index in range(desk.options.count):
        label = desk.labels[index]
        if has(remedy.allowed, label) and _meets(desk.terms[index], remedy):
            key = -remedy.sign * label
            if remedy.place != ANY:
                rank = label & 15 if desk.kinds[remedy.kind].of_cards else 0
                key = -remedy.sign * desk.terms[index].at[remedy.place] * 1024 + rank * 64 + label
            if key < least:
                best, least = index, key
    return best


@kernel
def _meets(terms: Terms, remedy: Remedy) -> bool:
    for number in range(remedy.count):
        value = terms.at[remedy.conditions[number, 0]]
        if not remedy.conditions[number, 1] <= value <= remedy.conditions[number, 2]:
            return False
    return True
