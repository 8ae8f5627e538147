"""Drawing figures as the pages of a PDF.

matplotlib's own PDF backend takes three times as long over a report, mostly on text and fonts. This
one knows only what simkit's charts are made of: paths, clipped to rectangles, and plain text.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib import font_manager
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.transforms import Transform

from simkit.report.labels import Label
from simkit.report.look import font_file
from simkit.report.pdf_file import Font, Objects

_POINTS_AN_INCH = 72
_CAPS, _JOINS = ["butt", "round", "projecting"], ["miter", "round", "bevel"]
_STEPS = {Path.MOVETO: "m", Path.LINETO: "l", Path.CURVE4: "c"}
_SHARE_ON_LEFT = {"left": 0.0, "center": 0.5, "right": 1.0}


def pdf_of(figures: Sequence[Figure]) -> bytes:
    objects, renderer = Objects(), _Renderer()
    tree, resources, pages = objects.add(), objects.add(), []
    for figure in figures:
        content = objects.add_stream(renderer.page(figure))
        pages.append(
            objects.add(
                f"<< /Type /Page /Parent {tree} /Resources {resources} /Contents {content}"
                f" /MediaBox [0 0 {_numbers(figure.bbox.size)}] >>"
            )
        )
    objects.fill(tree, f"<< /Type /Pages /Count {len(pages)} /Kids [{' '.join(pages)}] >>")
    fonts = " ".join(f"{font.name} {font.add_to(objects)}" for font in renderer.fonts.values())
    states = " ".join(
        f"{name} << /CA {line:.3f} /ca {fill:.3f} >>"
        for (line, fill), name in renderer.opacities.items()
    )
    objects.fill(resources, f"<< /Font << {fonts} >> /ExtGState << {states} >> >>")
    return objects.file(tree)


def _numbers(values: Iterable[float]) -> str:
    return " ".join([f"{value:.3f}".rstrip("0").rstrip(".") for value in values])


class _Renderer(RendererBase):
    def __init__(self) -> None:
        super().__init__()
        self.fonts: dict[str, Font] = {}
        self.opacities: dict[tuple[float, float], str] = {}
        self._operations: list[str] = []
        self._size = [0.0, 0.0]

    def page(self, figure: Figure) -> bytes:
        self._operations = []
        figure.set_dpi(_POINTS_AN_INCH)
        self._size = list(map(float, figure.bbox.size))
        figure.draw(self)
        return "\n".join(self._operations).encode()

    def flipy(self) -> bool:
        return False

    def draw_path(
        self, gc: GraphicsContextBase, path: Path, transform: Transform, rgbFace: Any = None
    ) -> None:
        *colour, opacity = gc.get_rgb()
        stroked, steps = gc.get_linewidth() > 0 and opacity > 0, ["q"]
        if rgbFace is None:
            fill = 0.0
        elif gc.get_forced_alpha() or len(rgbFace) == 3:
            fill = gc.get_alpha()
        else:
            fill = rgbFace[3]
        if not (stroked or fill) or not (outline := _outline(path, transform)):
            return
        if clip := gc.get_clip_rectangle():
            steps.append(f"{_numbers(clip.bounds)} re W n")
        if 0 < fill < 1 or (stroked and opacity < 1):
            name = self.opacities.setdefault((opacity, fill), f"/A{len(self.opacities)}")
            steps.append(f"{name} gs")
        if fill:
            steps.append(f"{_numbers(rgbFace[:3])} rg")
        if stroked:
            offset, dashes = gc.get_dashes()
            steps.append(f"{_numbers(colour)} RG {gc.get_linewidth():g} w")
            steps.append(f"{_CAPS.index(gc.get_capstyle())} J {_JOINS.index(gc.get_joinstyle())} j")
            if dashes is not None:
                steps.append(f"[{_numbers(np.asarray(dashes))}] {offset:g} d")
        paint = "B" if stroked and fill else "f" if fill else "S"
        self._operations.append(" ".join([*steps, outline, paint, "Q"]))

    def draw_text(
        self,
        gc: GraphicsContextBase,
        x: float,
        y: float,
        s: str,
        prop: FontProperties,
        angle: float,
        ismath: Any = False,
        mtext: Any = None,
    ) -> None:
        font = self._font(font_manager.findfont(prop))
        if ismath or not font.can_set(s):  # matplotlib shapes it, and draws its outlines
            super().draw_text(gc, x, y, s, prop, angle, ismath, mtext)
            return
        cosine, sine = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        place = [cosine, sine, -sine, cosine, x, y]
        self._show(font, prop.get_size_in_points(), gc.get_rgb()[:3], place, font.set(s)[0])

    def draw_label(self, label: Label) -> bool:
        """False if it needs a `Text` after all."""
        font = self._font(font_file(label.weight == "bold"))
        if not font.can_set(label.text):
            return False
        shown, width = font.set(label.text)
        x = label.x * self._size[0] - _SHARE_ON_LEFT[label.ha] * width * label.size / 1000
        place = [1, 0, 0, 1, x, label.y * self._size[1]]
        self._show(font, label.size, to_rgb(label.color), place, shown)
        return True

    def _show(
        self, font: Font, size: float, colour: Sequence[float], place: Sequence[float], shown: str
    ) -> None:
        style = f"{_numbers(colour)} rg {font.name} {size:.3f} Tf"
        self._operations.append(f"BT {style} {_numbers(place)} Tm {shown} TJ ET")

    def _font(self, path: str) -> Font:
        if path not in self.fonts:
            self.fonts[path] = Font(path, f"/F{len(self.fonts)}")
        return self.fonts[path]


def _outline(path: Path, transform: Transform) -> str:
    steps, at = [], np.zeros(2)
    for points, kind in path.iter_segments(transform, simplify=False):
        if kind == Path.CURVE3:  # PDF has only cubic curves
            middle, end = points[:2], points[2:]
            points = np.concatenate([(at + 2 * middle) / 3, (end + 2 * middle) / 3, end])
            kind = Path.CURVE4
        steps.append("h" if kind == Path.CLOSEPOLY else f"{_numbers(points)} {_STEPS[kind]}")
        at = points[-2:]
    return " ".join(steps)
