"""Lines of text on a figure. A report has thousands, and matplotlib's `Text` is slow to make."""

import functools
from typing import Any, Literal, NamedTuple

from matplotlib.artist import Artist
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from simkit.report.figures.style import INK, styled


class Label(NamedTuple):
    """One line. Its baseline is anchored at shares of the figure's width and height."""

    x: float
    y: float
    text: str
    size: float
    color: str = INK
    weight: Literal["normal", "bold"] = "normal"
    ha: Literal["left", "center", "right"] = "left"


class Labels(Artist):
    """A renderer that has `draw_label` is given them as they are. For any other, each is a `Text`."""

    def __init__(self) -> None:
        super().__init__()
        self.labels: list[Label] = []

    @functools.cached_property
    def _texts(self) -> list[Artist]:
        with styled():
            return [self._text(label) for label in self.labels]

    def _text(self, label: Label) -> Text:
        text = Text(**label._asdict(), transform=self.get_transform())
        text.set_figure(self.figure)
        return text

    def get_children(self) -> list[Artist]:
        return self._texts

    def get_window_extent(self, renderer: Any = None) -> Bbox:
        """A notebook crops a figure to what is on it."""
        return Bbox.union([text.get_window_extent(renderer) for text in self._texts])

    def draw(self, renderer: Any) -> None:
        if not hasattr(renderer, "draw_label"):
            for text in self._texts:
                text.draw(renderer)
            return
        size = self.figure.bbox.size
        for label in self.labels:
            if not renderer.draw_label(label, *size):
                self._text(label).draw(renderer)
