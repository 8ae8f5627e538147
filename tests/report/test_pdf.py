"""The PDF writer, checked by what other libraries read from its files."""

import io

import pypdf
import pytest
from fontTools.ttLib import TTFont
from matplotlib.figure import Figure

from simkit.errors import SimkitWarning
from simkit.report.figures.layout import Place
from simkit.report.figures.style import font_file, render, styled


def page_with(draw):
    with styled():
        figure = Figure(figsize=(8, 4))
        draw(Place(figure, 1, 1))
    (page,) = pypdf.PdfReader(io.BytesIO(render([figure], "pdf")), strict=True).pages
    return page


def test_text_reads_back_whatever_its_letters():
    many = "".join(map(chr, range(0x410, 0x450))) + "".join(map(chr, range(0x21, 0x7F)))
    for text in ["(a) \\ AVATAR <b> ± 7♦", many]:
        page = page_with(lambda place, text=text: place.text(0, 0, text, 3))
        assert page.extract_text() == text and list(page.mediabox) == [0, 0, 576, 288]


def test_text_set_to_the_right_ends_at_its_place():
    text, starts = "Hourly 12.5%", []
    page = page_with(lambda place: place.text(3, 0, text, 10, ha="right"))
    page.extract_text(
        visitor_text=lambda shown, _, at, *rest: starts.extend(at[4:5] if shown else ())
    )
    font = TTFont(font_file(False))
    ems = sum(font["hmtx"][font.getBestCmap()[ord(letter)]][0] for letter in text) / 2048
    assert starts[-1] == pytest.approx(72 * (1 + 3) - 10 * ems, abs=0.05)


def test_text_that_needs_shaping_is_drawn_as_outlines():
    page = page_with(lambda place: place.text(0, 0, "שלום"))
    assert page.extract_text() == "" and b" c " in page.get_contents().get_data()


def test_a_letter_that_the_font_lacks_gives_a_warning():
    with pytest.warns(SimkitWarning, match="lacks some"):
        page_with(lambda place: place.text(0, 0, "麻雀"))
