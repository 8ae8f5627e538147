"""The sentences and charts that answer a question."""

import re

import simkit
from simkit.report.figures import plots
from simkit.report.figures.image import picture
from simkit.results.result import Axis, BreakdownResult, CellResult
from simkit.words.breakdowns import extremes
from simkit.words.verdict import some


def by_seat(*cells, unit="% of games"):
    """Each cell is a value, a margin and a count."""
    found = [CellResult(v, m / 2, v - m, v + m, row, 0, n) for row, (v, m, n) in enumerate(cells)]
    return BreakdownResult("Won", unit, Axis("Seat (0 leads)", [0, 1, 2]), None, found)


def test_a_breakdown_is_summed_up_by_the_cells_that_are_well_known():
    breakdown = by_seat((0.6, 0.04, 500), (0.3, 0.04, 500), (1.0, 0.05, 3))
    assert (
        extremes(breakdown)
        == "Won: from 30 ± 4% (seat: 1) to 60 ± 4% of games (seat: 0), rougher figures aside."
    )


def test_noise_in_a_breakdown_is_not_called_a_difference():
    assert (
        extremes(by_seat((0.52, 0.04, 500), (0.48, 0.04, 500)))
        == "Won: no clear difference in this many deals."
    )
    assert extremes(by_seat((0.9, 0.1, 5), (0.1, 0.1, 5))) == ""


def test_shares_are_summed_up_by_the_commonest():
    breakdown = by_seat((0.3, 0.04, 150), (0.7, 0.04, 350), unit="")
    assert extremes(breakdown) == "Won: the commonest, at 70 ± 4%, is seat: 1."


def test_settings_of_one_name_give_it_once():
    assert some(["at=24", "at=25", "at=26"]) == "at=24, 25 and 26"
    assert some(["at=24", "gain=2"]) == "at=24 and gain=2"


def test_a_cell_that_swings_widely_is_still_quoted_if_it_is_surely_the_highest():
    breakdown = by_seat((-0.2, 0.01, 500), (-0.19, 0.01, 500), (5, 1, 40), unit="bets")
    assert extremes(breakdown).endswith("to 5.0 ± 1.0 bets (seat: 2).")


def test_a_sweep_of_a_length_gives_its_range_and_no_winner():
    result = simkit.sweep("old-maid", vary={"players": "2..4"}, games=200, seed=1, jobs=1)
    assert "goes from" in result.verdict and result.verdict.endswith("turns with players=4.")


def test_bars_of_two_far_values_stay_near_them():
    (piece,) = plots.bars({"a": {0.0: 0.5, 52.0: 0.5}}, 1.0, "Cards", {})
    (axes,) = picture([[piece]]).axes
    assert -5 < axes.get_xlim()[0] < 0 and 52 < axes.get_xlim()[1] < 57


def test_among_equals_the_verdict_ends_with_the_edge_of_a_seat():
    """In hold'em the blinds lose money. A metric that is asked for is still the answer."""
    result = simkit.run("holdem", hands=60_000, seed=1, jobs=1)
    assert re.fullmatch(
        r"Position [2-5] has an edge over position [01] in net result: .* per 100 hands\.",
        result.verdict,
    )
    assert "Net result, by position" in repr(result)
    asked = simkit.run("holdem", hands=1000, metric="played_rate", seed=1, jobs=1)
    assert asked.verdict.startswith("Hands played") and "edge" not in asked.verdict


def test_the_seat_with_the_edge_is_the_one_that_loses_least():
    result = simkit.run("old-maid", rules={"players": 2}, games=200_000, seed=1, jobs=1)
    cells = result.entries[0].breakdowns["loss_rate_by_seat"].cells
    luckier = min(cells, key=lambda cell: cell.value).row
    assert f". Seat {luckier} has an edge over seat {1 - luckier}" in result.verdict
    few = simkit.run("old-maid", rules={"players": 2}, games=40, seed=1, jobs=1)
    assert few.verdict.endswith(". No seat has a clear edge in this many games.")
