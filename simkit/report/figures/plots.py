"""The few forms that every chart takes: dots, curves, bars and coloured cells."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator

from simkit._numbers import written
from simkit.report.figures.layout import WIDTH, Piece, Place, line_height
from simkit.report.figures.style import COLOURS, INK, MARKERS, SIZE, SOFT, width_of, wrapped
from simkit.results.estimate import Estimate
from simkit.results.result import Fan
from simkit.words import wording

_ABOVE, _BELOW, _LEFT = 0.1, 0.45, 0.85
_PLOT_HEIGHT = 2.0


@dataclass
class Series:
    label: str
    points: Mapping[float, Estimate]
    best: Sequence[float] = ()


def _ends(estimate: Estimate) -> tuple[float, float]:
    if estimate.low is None or estimate.high is None:
        return estimate.value, estimate.value
    return estimate.low, estimate.high


def _ticks(most: int, whole: bool = False) -> MaxNLocator:
    return MaxNLocator(most, steps=[1, 2, 5, 10], integer=whole)


def _in_unit(axis: Any, unit: str, label: str = "") -> None:
    times, sign = wording.factor(unit), "%" if unit.startswith("%") else ""
    axis.set_major_formatter(FuncFormatter(lambda at, _: f"{round(at * times, 9) + 0:,.9g}{sign}"))
    axis.set_major_locator(_ticks(6))
    text = label or unit
    axis.set_label_text(
        "\n".join(wrapped(text, _PLOT_HEIGHT)[:2]) if axis.axis_name == "y" else text
    )


def dots(
    rows: Sequence[tuple[str, Estimate, bool]], unit: str, label: str, zero: bool = False
) -> Piece:
    """A row for each label, estimate and whether to pick it out."""
    size = SIZE if len(rows) <= 24 else 7
    names = ["\n".join(wrapped(name, 2.7, size)) for name, _, _ in rows]
    figures = [wording.figure(estimate, unit) for _, estimate, _ in rows]
    left, right = (max(width_of(text, size) for text in texts) + 0.2 for texts in (names, figures))
    pitch = line_height(size) * max(name.count("\n") + 1 for name in names)
    height = min(7.8, len(rows) * (pitch + (0.1 if len(rows) <= 12 else 0.02)) + 0.1)

    def draw(place: Place) -> None:
        axes = place.axes(left, _ABOVE, WIDTH - left - right, height)
        for y, (_, estimate, picked) in enumerate(rows):
            colour = COLOURS[picked]
            axes.plot(_ends(estimate), [y, y], color=colour, linewidth=1.6, solid_capstyle="butt")
            axes.plot([estimate.value], [y], MARKERS[3 * picked], color=colour)
            top = _ABOVE + (y + 0.5) * height / len(rows) - size / 72 * 0.64
            place.text(WIDTH, top, figures[y], size, ha="right")
        if zero:
            axes.axvline(0, color=SOFT, linewidth=0.8)
        axes.set_yticks(range(len(rows)), names, size=size)
        axes.set_ylim(len(rows) - 0.5, -0.5)
        axes.tick_params(axis="y", length=0)
        axes.grid()
        _in_unit(axes.xaxis, unit, label)
        axes.xaxis.set_major_locator(_ticks(max(2, int((WIDTH - left - right) / 0.8))))

    return Piece(_ABOVE + height + _BELOW, draw)


def _key(labels: Sequence[str], colours: Sequence[str], markers: str) -> Piece:
    """The legend is set above the plot, where it can cover nothing."""
    spots, x, y = [], 0.0, 0.05
    for label in labels:
        lines = wrapped(label, WIDTH - 0.3)
        if x and x + 0.2 + width_of(label) > WIDTH:
            x, y = 0, y + line_height(SIZE)
        spots.append((x, y, lines))
        x, y = x + 0.42 + width_of(label), y + line_height(SIZE) * (len(lines) - 1)

    def draw(place: Place) -> None:
        for (x, y, lines), colour, marker in zip(spots, colours, markers, strict=False):
            edge = {"markersize": 8, "markeredgecolor": SOFT, "markeredgewidth": 0.4}
            style: dict[str, Any] = edge if set(markers) == {"s"} else {}
            place.line([(x + 0.06, y + 0.075)], color=colour, marker=marker, **style)
            for number, line in enumerate(lines):
                place.text(x + 0.17, y + number * line_height(SIZE), line)

    return Piece(y + line_height(SIZE), draw, clings=True)


def swatches(labels: Sequence[str], colours: Sequence[str]) -> Piece:
    return _key(labels, colours, "s" * len(labels))


def _name_ticks(axes: Axes, names: Sequence[Any], places: Sequence[float], room: float) -> None:
    texts = ["\n".join(wrapped(written(name), max(0.7, room - 0.08))) for name in names]
    every = math.ceil((max(map(width_of, texts)) + 0.08) / room)
    axes.set_xticks(places[::every], texts[::every])


def curves(
    series: Sequence[Series],
    across: str,
    unit: str,
    names: Sequence[Any] | None = None,
    logarithmic: bool = False,
) -> list[Piece]:
    """Lines with their bands. With `names`, a point's place is a number in that list of words."""
    places = sorted({x for each in series for x in each.points})
    joined = not names
    if joined and not logarithmic and _bunched(places):
        series = [_by_place(each, places) for each in series]
        names, places, across = places, list(range(len(places))), f"{across} (not to scale)"
    room = (WIDTH - _LEFT - 0.3) / len(places)
    tall = max(len(wrapped(written(name), max(0.7, room - 0.08))) for name in names or [""])

    def draw(place: Place) -> None:
        axes = place.axes(_LEFT, _ABOVE, WIDTH - _LEFT - 0.3, _PLOT_HEIGHT)
        for number, each in enumerate(series):
            apart = (number - (len(series) - 1) / 2) * 0.06 * (not joined)
            _curve(axes, each, number, apart, joined=joined and len(each.points) > 1)
        if names:
            _name_ticks(axes, [names[int(x)] for x in places], places, room)
            axes.set_xlim(places[0] - 0.5, places[-1] + 0.5)
        elif logarithmic:
            axes.set_xscale("log")
            axes.xaxis.set_major_formatter(FuncFormatter(lambda at, _: wording.roughly(at)))
            axes.xaxis.set_minor_formatter(FuncFormatter(lambda at, _: ""))
        elif len(places) <= 16 and _spaced(places):
            axes.set_xticks(places, [f"{x:,.9g}" for x in places])
        else:
            axes.xaxis.set_major_locator(_ticks(8, whole=all(x == int(x) for x in places)))
        axes.set_xlabel(across)
        axes.grid()
        _in_unit(axes.yaxis, unit)

    key = [_key([each.label for each in series], COLOURS, MARKERS)] if len(series) > 1 else []
    return [*key, Piece(_ABOVE + _PLOT_HEIGHT + _BELOW + (tall - 1) * line_height(SIZE), draw)]


def _bunched(places: Sequence[float]) -> bool:
    """Whether a few values such as 1, 4, 8 and 200 would crowd into a corner."""
    gaps = [b - a for a, b in zip(places, places[1:], strict=False)]
    return 2 < len(places) <= 12 and max(gaps) > 8 * min(gaps) and not _spaced(places)


def _by_place(series: Series, places: Sequence[float]) -> Series:
    points = {float(places.index(x)): point for x, point in series.points.items()}
    return Series(series.label, points, [places.index(x) for x in series.best])


def _spaced(places: Sequence[float]) -> bool:
    """Whether a label under each would fit."""
    widest = max(width_of(f"{x:,.9g}") for x in places) + 0.05
    gaps = [b - a for a, b in zip(places, places[1:], strict=False)]
    return not gaps or min(gaps) / sum(gaps) * (WIDTH - 2 * _LEFT) >= widest


def _curve(axes: Axes, series: Series, number: int, apart: float, joined: bool) -> None:
    xs, colour = sorted(series.points), COLOURS[number]
    lows, highs = zip(*(_ends(series.points[x]) for x in xs), strict=True)
    at, values = [x + apart for x in xs], [series.points[x].value for x in xs]
    if joined:
        axes.fill_between(at, lows, highs, color=colour, alpha=0.18, linewidth=0)
    else:
        axes.vlines(at, lows, highs, color=colour, linewidth=1.6)
    marker = MARKERS[number] if len(xs) <= 40 else ""
    axes.plot(at, values, marker=marker, color=colour, linewidth=1.4 * joined)
    for x in series.best:
        best = [x + apart], [series.points[x].value]
        axes.plot(*best, "o", markersize=11, markerfacecolor="none", color=INK, clip_on=False)


def fan(spread: Fan, limits: tuple[float, float]) -> Piece:
    """The median as a line, in bands that hold more and more of the games."""
    at, lines = spread.stages.values, list(zip(*spread.quantiles, strict=True))
    middle, margin = len(lines) // 2, (limits[1] - limits[0]) * 0.04 or 1

    def draw(place: Place) -> None:
        axes = place.axes(_LEFT, _ABOVE, WIDTH - _LEFT - 0.3, 1.5)
        for low, high in zip(lines[:middle], lines[::-1], strict=False):
            axes.fill_between(at, low, high, color=COLOURS[0], alpha=0.22, linewidth=0)
        axes.plot(at, lines[middle], color=COLOURS[0], linewidth=1.4)
        axes.set_ylim(limits[0] - margin, limits[1] + margin)
        axes.margins(x=0)
        _in_unit(axes.xaxis, "", spread.stages.label)
        _in_unit(axes.yaxis, spread.unit)
        axes.grid()

    return Piece(_ABOVE + 1.5 + _BELOW, draw)


def _mark_piles(axes: Axes, piles: Mapping[float, str], gap: float) -> None:
    """Shade the bars that take all beyond them, and name them in place of the nearest ticks."""
    left, right = axes.get_xlim()
    room = (right - left) / 40
    ticks = {at: f"{at:,g}" for at in axes.get_xticks() if left <= at <= right}
    for end, sign in piles.items():
        edge = end - max(gap, room) if sign == "≤" else end + max(gap, room)
        inner = end + gap / 2 if sign == "≤" else end - gap / 2
        axes.axvspan(edge, inner, color=SOFT, alpha=0.2, linewidth=0, zorder=0)
        left, right = min(left, edge), max(right, edge)
        ticks = {at: text for at, text in ticks.items() if abs(at - end) > 3 * room}
        ticks[end] = f"{sign} {end:,g}"
    axes.set_xticks(list(ticks), list(ticks.values()))
    axes.set_xlim(left, right)


def bars(
    series: Mapping[str, Mapping[float, float]],
    step: float,
    across: str,
    piles: Mapping[float, str],
) -> list[Piece]:
    """Shares by value, side by side; or as outlines, where bars would be too thin to see.

    `piles` has a sign for each bar that takes all beyond it.
    """
    places = sorted({x for shares in series.values() for x in shares})
    steps = {round((x - places[0]) / step): x for x in places}
    stride = math.gcd(*steps) or 1
    slots = [steps.get(n, places[0] + n * step) for n in range(0, max(steps) + 1, stride)]
    gap = step * min(stride, max(1, max(steps) // 12))  # or two far values would fill the plot
    width = gap * 0.85 / len(series)

    def draw(place: Place) -> None:
        axes = place.axes(_LEFT, _ABOVE, WIDTH - _LEFT - 0.3, 1.5)
        for number, shares in enumerate(series.values()):
            if len(series) > 1 and len(slots) * len(series) > 120:
                heights = [shares.get(x, 0) for x in slots]
                axes.plot(
                    slots, heights, color=COLOURS[number], linewidth=1.1, drawstyle="steps-mid"
                )
                continue
            left = (number - len(series) / 2) * width
            sides = [x + left + side for x in shares for side in (0, 0, width, width)]
            tops = [top for share in shares.values() for top in (0, share, share, 0)]
            axes.fill(sides, tops, color=COLOURS[number], linewidth=0)
        axes.set_ylim(bottom=0)
        axes.set_xlim(places[0] - gap, places[-1] + gap)
        axes.xaxis.set_major_locator(_ticks(10, whole=gap == int(gap)))
        if piles:
            _mark_piles(axes, piles, gap)
        axes.set_xlabel(across)
        axes.grid(axis="y")
        _in_unit(axes.yaxis, "%", "share")

    key = [_key(list(series), COLOURS, MARKERS)] if len(series) > 1 else []
    return [*key, Piece(_ABOVE + 1.5 + _BELOW, draw)]
