"""The PDF writer, checked by what other libraries read from its files."""

import io
import re
from pathlib import Path

import pypdf
import pytest
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from matplotlib.figure import Figure

from simkit.errors import SimkitWarning
from simkit.report.layout import Place
from simkit.report.look import font_file, render, styled
from simkit.report.truetype import cut_down


def page_with(draw):
    with styled():
        figure = Figure(figsize=(8, 4))
        draw(Place(figure, 1, 1))
    (page,) = pypdf.PdfReader(io.BytesIO(render([figure], "pdf")), strict=True).pages
    return page


def outline(font, number):
    glyphs = font.getGlyphSet()
    glyph, pen = glyphs[font.getGlyphName(number)], DecomposingRecordingPen(glyphs)
    glyph.draw(pen)
    return glyph.width, pen.value


@pytest.mark.parametrize("bold", [False, True])
def test_a_cut_down_font_has_the_glyphs_used_and_their_parts(bold):
    whole = TTFont(font_file(bold))
    used = [whole.getGlyphID(whole.getBestCmap()[ord(letter)]) for letter in "Aé±♠ǻ½ж"]
    used.append(whole["maxp"].numGlyphs - 1)
    cut = TTFont(io.BytesIO(cut_down(Path(font_file(bold)).read_bytes(), used)), checkChecksums=2)
    assert [outline(cut, number) for number in used] == [outline(whole, number) for number in used]
    assert outline(cut, whole.getGlyphID("Z"))[1] == []


def test_text_reads_back_whatever_its_letters():
    many = "".join(map(chr, range(0x410, 0x450))) + "".join(map(chr, range(0x21, 0x7F)))
    for text in ["(a) \\ AVATAR <b> ± 7♦ 𝔸", many]:
        page = page_with(lambda place, text=text: place.text(0, 0, text, 3))
        assert page.extract_text() == text and list(page.mediabox) == [0, 0, 576, 288]


def test_text_set_to_the_right_ends_where_matplotlibs_would():
    def draw(place):
        place.text(3, 0, "To AVA 12.5%", ha="right")
        place.figure.text(0.5, 0.5, "To AVA 12.5%", ha="right")

    content = page_with(draw).get_contents().get_data()
    ours, theirs = map(float, re.findall(rb"(\S+) \S+ Tm", content))
    assert ours == pytest.approx(theirs, abs=0.5)


def test_text_that_needs_shaping_is_drawn_as_outlines():
    page = page_with(lambda place: place.text(0, 0, "שלום"))
    assert page.extract_text() == "" and b" c " in page.get_contents().get_data()


def test_a_letter_that_the_font_lacks_gives_a_warning():
    with pytest.warns(SimkitWarning, match="lacks some"):
        page_with(lambda place: place.text(0, 0, "麻雀"))
