"""Drawing figures as the pages of a PDF, on ReportLab's canvas.

matplotlib's own PDF backend takes three times as long over a report, mostly on text and fonts. This
passes on only what simkit's charts are made of: paths, clipped to rectangles, and plain text.
"""

import functools
import io
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import font_manager
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.transforms import Transform
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from simkit.report.figures.labels import Label
from simkit.report.figures.style import font_file

_POINTS_AN_INCH = 72
_CAPS, _JOINS = ["butt", "round", "projecting"], ["miter", "round", "bevel"]
_SHARE_ON_LEFT = {"left": 0.0, "center": 0.5, "right": 1.0}
_SHAPED = ("R", "AL", "AN", "NSM")
"""Unicode's classes of the letters that do not simply follow one another from left to right."""


def pdf_of(figures: Sequence[Figure]) -> bytes:
    file = io.BytesIO()
    canvas = Canvas(file, invariant=True, initialFontName=_font(font_file(False)).fontName)
    canvas.setCreator("simkit")
    for unset in (canvas.setAuthor, canvas.setSubject, canvas.setTitle):
        unset("")
    for figure in figures:
        figure.set_dpi(_POINTS_AN_INCH)
        canvas.setPageSize(tuple(figure.bbox.size))
        figure.draw(_Renderer(canvas))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@functools.cache
def _font(path: str) -> Any:
    font = TTFont(path, path)
    pdfmetrics.registerFont(font)
    return font


def _can_set(font: Any, text: str) -> bool:
    """Whether each character is simply one of the font's glyphs, after the one before."""
    return all(
        ord(letter) in font.face.charToGlyph and unicodedata.bidirectional(letter) not in _SHAPED
        for letter in text
    )


class _Renderer(RendererBase):
    def __init__(self, canvas: Any) -> None:
        super().__init__()
        self.canvas = canvas

    def flipy(self) -> bool:
        return False

    def draw_path(
        self, gc: GraphicsContextBase, path: Path, transform: Transform, rgbFace: Any = None
    ) -> None:
        canvas, (*colour, opacity) = self.canvas, gc.get_rgb()
        stroked, fill = gc.get_linewidth() > 0 and opacity > 0, 0.0
        if rgbFace is not None:
            fill = gc.get_alpha() if gc.get_forced_alpha() or len(rgbFace) == 3 else rgbFace[3]
        if not (stroked or fill) or not (outline := self._outline(path, transform)).getCode():
            return
        canvas.saveState()
        if clip := gc.get_clip_rectangle():
            frame = canvas.beginPath()
            frame.rect(*clip.bounds)
            canvas.clipPath(frame, stroke=0)
        if fill:
            canvas.setFillColorRGB(*rgbFace[:3], fill)
        if stroked:
            offset, dashes = gc.get_dashes()
            canvas.setStrokeColorRGB(*colour, opacity)
            canvas.setLineWidth(gc.get_linewidth())
            canvas.setLineCap(_CAPS.index(gc.get_capstyle()))
            canvas.setLineJoin(_JOINS.index(gc.get_joinstyle()))
            if dashes is not None:
                canvas.setDash(np.asarray(dashes).tolist(), offset)
        canvas.drawPath(outline, stroke=int(stroked), fill=int(fill > 0), fillMode=1)
        canvas.restoreState()

    def _outline(self, path: Path, transform: Transform) -> Any:
        outline, at = self.canvas.beginPath(), path.vertices[:1]  # type: ignore[index]
        for points, kind in path.iter_segments(transform, simplify=False):
            if kind == Path.MOVETO:
                outline.moveTo(*points)
            elif kind == Path.LINETO:
                outline.lineTo(*points)
            elif kind == Path.CURVE4:
                outline.curveTo(*points)
            elif kind == Path.CURVE3:  # PDF has only cubic curves
                middle, end = points[:2], points[2:]
                outline.curveTo(*(at + 2 * middle) / 3, *(end + 2 * middle) / 3, *end)
            else:
                outline.close()
            at = points[-2:]
        return outline

    def draw_text(
        self,
        gc: GraphicsContextBase,
        x: float,
        y: float,
        s: str,
        prop: font_manager.FontProperties,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        font = _font(str(font_manager.findfont(prop)))
        if ismath or not _can_set(font, s):  # matplotlib shapes it, and draws its outlines
            super().draw_text(gc, x, y, s, prop, angle, ismath, mtext)
            return
        self.canvas.saveState()
        self.canvas.translate(x, y)
        self.canvas.rotate(angle)
        self._show(font, prop.get_size_in_points(), gc.get_rgb()[:3], 0, 0, s)
        self.canvas.restoreState()

    def draw_label(self, label: Label, width: float, height: float) -> bool:
        """Draw it on a page of this size, or return False if it needs a `Text` after all."""
        font = _font(font_file(label.weight == "bold"))
        if not _can_set(font, label.text):
            return False
        x = label.x * width - _SHARE_ON_LEFT[label.ha] * font.stringWidth(label.text, label.size)
        self._show(font, label.size, to_rgb(label.color), x, label.y * height, label.text)
        return True

    def _show(self, font: Any, size: float, colour: Any, x: float, y: float, text: str) -> None:
        line = self.canvas.beginText(x, y)
        line.setFont(font.fontName, size)
        line.setFillColorRGB(*colour)
        line.textOut(text)
        self.canvas.drawText(line)
