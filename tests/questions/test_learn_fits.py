"""The net and the card, fitted to made-up positions whose truth is known."""

import itertools
from types import SimpleNamespace

import numpy as np
import pytest

from simkit.cards import ALL_CARDS, NO_CARD, NO_SUIT, Cards, parse_set
from simkit.engine.decision import Decision
from simkit.engine.terms import BY_RANK, Term
from simkit.games.shared.poker.table import BET
from simkit.games.shared.tricks import terms as tricks
from simkit.games.shared.tricks.order import together
from simkit.games.shared.tricks.state import ACE_HIGH, BOWERS, DOUBLED
from simkit.games.thirty_one import terms as thirty_one
from simkit.learned import Weights, counts
from simkit.learned.net import LEAK, NARROW, TOP_ROWS, WIDE
from simkit.questions.learn import fitting
from simkit.questions.learn.card import card_for
from simkit.questions.learn.card.phrasing import Span, action_names
from simkit.questions.learn.collecting import Positions
from simkit.questions.learn.pupil import Subject
from simkit.questions.learn.source import by_card

SCORE, TURN = Term("view.score", "your score"), Term("view.turn", "turn", clause="it is turn {}")
LED = Term("view.leads", "you lead", "you do not lead")
ACES = Term("view.aces", "your aces", clause="you hold {} aces", counts=True)
RANK = Term("action.rank", "rank", of_action=True, ends=BY_RANK)
RED = Term("action.suit in (1, 2)", "it is red", "it is black", of_action=True)


def views_of(**ranges):
    return [
        SimpleNamespace(**dict(zip(ranges, values, strict=True)), low=0, high=1)
        for values in itertools.product(*ranges.values())
    ]


def positions_of(views, terms, worth, names=()):
    rows = [(view, action) for view in views for action in view.legal]
    codes = [compile(term.code, "term", "eval") for term in terms]
    return Positions(
        np.array([[eval(c, {"view": v, "action": a}) for c in codes] for v, a in rows], np.int16),
        np.array([action for _, action in rows], np.int32),
        np.array([worth(*row) for row in rows], np.float32),
        np.array([place == 0 for view in views for place in range(len(view.legal))]),
        len(views),
        names=list(enumerate(names)),
    )


def blank_for(terms, positions):
    ranges = np.column_stack([positions.terms.min(axis=0), positions.terms.max(axis=0)])
    return fitting.blank(sum(not term.of_action for term in terms), ranges.astype(int), [1])


def card_of(decision, terms, views, best, names=()):
    """The printed card. Its code is first seen to take the best action everywhere."""
    positions = positions_of(views, terms, lambda view, action: action == best(view), names)
    subject = Subject(decision, terms, blank_for(terms, positions), None, 1, 1, 1)
    (part,) = card_for([subject], {decision: positions}, {}).values()
    exec(by_card("it", part), scope := {"counts": counts})
    assert [scope["_it_by_card"](view) for view in views] == [best(view) for view in views]
    return part.table()


def test_a_mark_by_the_turn_with_an_allowance_is_found_and_said():
    def knocks(view):
        return view.score >= [22, 25, 28, 28, 28][view.turn - 1] + 2 * (view.aces == 2)

    views = views_of(score=range(15, 32), turn=range(1, 6), aces=range(3), legal=[(0, 1)])
    knock = Decision(0, "knock", "whether to knock", "yes-no")
    table = card_of(knock, [SCORE, TURN, ACES], views, knocks, ["Don't knock", "Knock"])
    assert table.label == "Knock if your score is at least ..."
    assert table.rows == [
        ["It is turn 1", "22"],
        ["It is turn 2", "25"],
        ["It is turn 3 or more", "28"],
    ]
    assert table.note == "Make that 2 more if you hold 2 or more aces."


def test_a_count_for_a_bid_is_found():
    def bid(view):
        return view.aces + (view.score if view.turn == 2 else 0)

    views = views_of(score=range(4), turn=[1, 2], aces=range(5), legal=[range(9)])
    decision, names = Decision(0, "bid", "what to bid", "number"), [f"Bid {n}" for n in range(9)]
    table = card_of(decision, [SCORE, TURN, ACES], views, bid, names)
    assert table.columns == ["Turn", "Start", "Score", "Aces"]
    weights = [list(map(float, row[1:])) for row in table.rows]
    assert np.allclose(weights, [[0, 0, 1], [0, 1, 1]], atol=0.21)


def test_rules_for_a_card_are_found_and_said():
    def best(view):
        red = [card for card in view.legal if card.suit in (1, 2)]
        if view.leads and red:
            return max(red, key=lambda card: card.rank)
        return min(view.legal, key=lambda card: card.rank)

    some = itertools.combinations(parse_set("2c 3d 5s 6h 8c 9d Js Qh Ac"), 4)
    views = views_of(leads=[0, 1], legal=[Cards(sum(1 << card for card in each)) for each in some])
    table = card_of(Decision(0, "play", "which card", "card"), [LED, RANK, RED], views, best)
    assert table.rows == [
        ["If you lead, play the highest card that is red."],
        ["Otherwise, play the lowest card that you may."],
    ]


def test_a_rule_for_one_card_names_it():
    def best(view):
        return max(view.legal, key=lambda card: (card in parse_set("Qs"), -card.rank))

    queen = Term(
        "(action.rank, action.suit) == (12, 3)", "it is the Q♠", "it is not the Q♠", of_action=True
    )
    some = itertools.combinations(parse_set("2c 3d 5s 6h 8c Qs Kh Ac"), 4)
    views = views_of(legal=[Cards(sum(1 << card for card in each)) for each in some])
    table = card_of(Decision(0, "play", "which card", "card"), [RANK, queen], views, best)
    assert table.rows[0] == ["Play the Q♠."]


@pytest.mark.parametrize(
    ("span", "words", "holds"),
    [
        (Span(ACES, 0, 0), "you hold no aces", [0]),
        (Span(ACES, 1, 1), "you hold 1 ace", [1]),
        (Span(ACES, None, 1), "you hold at most 1 ace", [0, 1]),
        (Span(ACES, 1, 2), "you hold 1 or 2 aces", [1, 2]),
        (Span(ACES, 3, None), "you hold 3 or more aces", [3, 4]),
        (Span(ACES, 1, 3), "you hold 1 to 3 aces", [1, 2, 3]),
    ],
)
def test_a_condition_means_what_it_says(span, words, holds):
    assert span.words() == words
    assert [n for n in range(5) if eval(span.code(), {"view": SimpleNamespace(aces=n)})] == holds


def test_one_of_two_things_is_singular():
    raises = Term("view.raises", "bets or raises in this round of cards", counts=True)
    assert Span(raises, 1, 1).words() == "there is 1 bet or raise in this round of cards"


def test_the_most_of_any_rival_is_not_said_as_if_one_rival_would_do():
    kept = vars(thirty_one.most_shown)["_term"]
    assert Span(kept, 2, None).words() == "a rival has kept 2 or more upcards"
    assert Span(kept, 1, 1).words() == "the most that a rival has kept is 1 upcard"


@pytest.mark.parametrize("none", [0, NO_CARD])
def test_no_card_has_no_rank_suit_or_neighbours(none):
    found = counts.rank_or_none(none), counts.suit_or_none(none), counts.neighbours(ALL_CARDS, none)
    assert found == (0, NO_SUIT, 0)
    best = Term("view.best", "the best card", values={0: "none"})
    assert Span(best, 1, None).words() == "the best card is there"


def test_a_plural_is_made_singular():
    assert Span(Term("n", "passes", counts=True), 1, None).words() == "there is at least 1 pass"


def test_an_action_that_goes_by_a_few_names_gets_them_all():
    seen = [(0, "Fold"), (1, "Call 20"), (1, "Check"), (1, "Call 1,000"), (2, "Raise"), (2, "Bet")]
    assert action_names(BET, seen) == {0: "fold", 1: "call or check", 2: "bet or raise"}


@pytest.mark.parametrize(
    ("ranking", "held", "twice", "counted"),
    [
        (ACE_HIGH, "2h Jh Qh Jd As 3c", "", [1, 1, 1, 1, 1]),
        (BOWERS, "9h Jh Jd Qh As", "", [0, 1, 3, 1, 0]),
        (DOUBLED, "9h Jh Qh Th As 9c", "9h Qh As 9c", [0, 3, 3, 2, 0]),
    ],
)
def test_a_hand_is_counted_by_the_order_of_play(ranking, held, twice, counted):
    """Hearts are trumps. Bowers and Pinochle's ten are above the queen."""
    view = SimpleNamespace(ranking_in_force=lambda: ranking, trumps=2)
    view.hand = together(view, parse_set(held), parse_set(twice))
    terms = tricks.low_trumps, tricks.middle_trumps, tricks.top_trumps, tricks.aces
    assert [term(view) for term in (*terms, tricks.low_cards)] == counted


def worths_by(weights, terms):
    """The net, in plain NumPy."""
    bias, second, second_bias, last = np.split(
        weights.rows[:TOP_ROWS].ravel(), np.cumsum([WIDE, WIDE * NARROW, NARROW])
    )
    first = bias + weights.rows[weights.first_rows[:-1] + weights.levels_of(terms)].sum(axis=1)
    upper = np.maximum(first, LEAK * first) @ second.reshape(WIDE, NARROW) + second_bias
    return np.maximum(upper, LEAK * upper) @ last


def test_the_net_learns_a_gap_that_takes_two_terms_and_ignores_the_luck_that_actions_share():
    rng, terms = np.random.default_rng(1), [SCORE, TURN, Term("action", of_action=True)]
    views = views_of(score=range(4), turn=range(4), legal=[(0, 1)]) * 2000
    positions = positions_of(views, terms, lambda v, a: a * (1 if v.score == v.turn else -1))
    truth = np.diff(positions.worths)[::2]
    positions.worths += np.repeat(rng.normal(0, 100, len(views)), 2).astype(np.float32)
    weights = blank_for(terms, positions)
    for _ in range(2):
        weights = fitting.fitted(weights, positions, 1.0, 0.004)
    gaps = np.diff(worths_by(Weights.read(weights.text()), positions.terms))[::2]
    assert np.abs(gaps - truth).max() < 0.1


@pytest.mark.parametrize("damage", [lambda text: text[:-40], lambda text: text[40:]])
def test_damaged_weights_are_refused(damage):
    text = fitting.blank(1, np.array([[0, 3], [0, 1]]), [1]).text()
    with pytest.raises(ValueError, match="weights"):
        Weights.read(damage(text))
