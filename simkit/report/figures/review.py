"""A review on paper: the costs as bars, and then each habit with its example laid out in cards."""

from dataclasses import replace

from simkit.report import review
from simkit.report.figures import cards
from simkit.report.figures.bars import Bar, bars
from simkit.report.figures.layout import Chart, Piece, captioned, pieces_of, together, words
from simkit.report.figures.style import COLOURS
from simkit.results.result import Result
from simkit.words import wording
from simkit.words.review import Costs

_ROOM_IN_A_NAME, _ROOM_IN_A_REMARK = 70, 30


def chart(result: Result, details: bool = False) -> Chart:
    costs = Costs(result)
    rows = [
        Bar(
            f"{number}. {habit.words}",
            costs.scaled(habit.cost),
            group="Habits",
            remark=_better(habit.better),
        )
        for number, habit in enumerate(review.shown_habits(result, details), 1)
    ]
    rows += [
        Bar(
            entry.called,
            costs.scaled(entry["cost"]),
            COLOURS[1],
            group="Each kind of decision, in all",
            figure=costs.figure(entry["cost"]),
        )
        for entry in result.entries
    ]
    drawn = [bars(rows, costs.unit)] if rows else []
    return captioned("What it loses", costs.caption, [*drawn, *words("note", review.COSTS_NOTE)])


def _better(play: str) -> str:
    return f"better: {wording.in_sentence(play)}" if len(play) <= _ROOM_IN_A_REMARK else ""


def in_short(result: Result) -> list[Piece]:
    """For a picture: the habits in full, unless their bars have room for every word."""
    shown = review.shown_habits(result, False)
    if all(len(h.words) <= _ROOM_IN_A_NAME and len(h.better) <= _ROOM_IN_A_REMARK for h in shown):
        return []
    return [
        piece
        for number, habit in enumerate(shown, 1)
        for piece in words(
            "answer", f"{number}. {habit.words}. Instead, {wording.in_sentence(habit.better)}."
        )
    ]


def habits(result: Result, details: bool = False) -> list[list[Piece]]:
    parts = [
        together(
            [
                *words("heading", f"{number}. {habit.words}"),
                *words("answer", review.remedy(result, habit)),
                *cards.position(replace(result, position=habit.example)),
                *words("answer", review.choice_in(habit)),
                *words("example", habit.trace),
            ]
        )
        for number, habit in enumerate(review.shown_habits(result, details), 1)
    ]
    return [*parts, pieces_of(review.left_out(result, details))]
