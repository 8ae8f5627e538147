"""The structure of a PDF file: its numbered objects, its pages and its fonts."""

import functools
import itertools
import unicodedata
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from matplotlib.ft2font import FT2Font, Kerning, LoadFlags

from simkit.report.truetype import cut_down

_SHAPED = {"R", "AL", "AN", "NSM", "BN"}
"""Unicode's classes of characters that run right to left, join, or sit on others."""
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Objects:
    """Each `add` returns a reference, for other objects to use."""

    def __init__(self) -> None:
        self._bodies: list[bytes] = []

    def add(self, body: str = "") -> str:
        self._bodies.append(body.encode())
        return f"{len(self._bodies)} 0 R"

    def fill(self, reference: str, body: str) -> None:
        """For one that others had to refer to before it was known."""
        self._bodies[int(reference.split()[0]) - 1] = body.encode()

    def add_stream(self, data: bytes, keys: str = "") -> str:
        packed = zlib.compress(data)
        reference = self.add(f"<< /Length {len(packed)} /Filter /FlateDecode {keys}>>\nstream\n")
        self._bodies[-1] += packed + b"\nendstream"
        return reference

    def file(self, pages: str) -> bytes:
        root = self.add(f"<< /Type /Catalog /Pages {pages} >>")
        about = self.add("<< /Creator (simkit) >>")
        parts = [b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"]
        parts += [b"%d 0 obj\n%b\nendobj\n" % pair for pair in enumerate(self._bodies, 1)]
        *starts, end = itertools.accumulate(map(len, parts))
        index = "".join(f"{start:010} 00000 n \n" for start in starts)
        ending = f"xref\n0 {len(parts)}\n0000000000 65535 f \n{index}trailer\n"
        ending += f"<< /Size {len(parts)} /Root {root} /Info {about} >>\nstartxref\n{end}\n%%EOF\n"
        return b"".join(parts) + ending.encode()


class Font:
    """A TrueType font that notes which of its glyphs are used. Lengths are thousandths of its size."""

    def __init__(self, path: str, name: str) -> None:
        self.name, self._path = name, path
        self._face: Any = FT2Font(path)
        self._scale = 1000 / self._face.units_per_EM
        self._face.set_size(1000, 72)
        self._used: dict[int, str] = {}
        self._glyph = functools.cache(self._face.get_char_index)
        self._advance = functools.cache(self._find_advance)
        self._kerning = functools.cache(self._find_kerning)

    def _find_advance(self, glyph: int) -> int:
        return round(self._face.load_glyph(glyph, LoadFlags.NO_HINTING).linearHoriAdvance / 65536)

    def _find_kerning(self, left: int, right: int) -> int:
        return round(self._face.get_kerning(left, right, Kerning.UNSCALED) * self._scale)

    def can_set(self, text: str) -> bool:
        """Whether each character is simply one of its glyphs, after the one before."""
        return all(
            self._glyph(ord(letter)) and unicodedata.bidirectional(letter) not in _SHAPED
            for letter in text
        )

    def set(self, text: str) -> tuple[str, int]:
        """What shows a text, for the operator TJ, and its width."""
        glyphs = [self._glyph(ord(letter)) for letter in text]
        self._used.update(zip(glyphs, text, strict=True))
        gaps = [*itertools.starmap(self._kerning, itertools.pairwise(glyphs)), 0]
        pairs = zip(glyphs, gaps, strict=False)
        shown = (f"{glyph:04x}>{-gap}<" if gap else f"{glyph:04x}" for glyph, gap in pairs)
        return f"[<{''.join(shown)}>]", sum(map(self._advance, glyphs)) + sum(gaps)

    def add_to(self, objects: Objects) -> str:
        face, used = self._face, sorted(self._used.items())
        program = cut_down(Path(self._path).read_bytes(), self._used)
        tag = "".join(chr(ord("A") + (zlib.crc32(program) >> 4 * n & 15)) for n in range(6))
        name = f"/{tag}+{face.postscript_name}"
        box = " ".join(f"{edge * self._scale:.0f}" for edge in face.bbox)
        ascent, descent = round(face.ascender * self._scale), round(face.descender * self._scale)
        file = objects.add_stream(program, f"/Length1 {len(program)} ")
        about = objects.add(
            f"<< /Type /FontDescriptor /FontName {name} /Flags 32 /FontBBox [{box}] /ItalicAngle 0"
            f" /Ascent {ascent} /Descent {descent} /CapHeight {ascent} /StemV 0 /FontFile2 {file} >>"
        )
        widths = " ".join(f"{glyph} [{self._advance(glyph)}]" for glyph, _ in used)
        glyphs = objects.add(
            f"<< /Type /Font /Subtype /CIDFontType2 /BaseFont {name} /FontDescriptor {about}"
            " /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>"
            f" /CIDToGIDMap /Identity /W [{widths}] >>"
        )
        return objects.add(
            f"<< /Type /Font /Subtype /Type0 /BaseFont {name} /Encoding /Identity-H"
            f" /DescendantFonts [{glyphs}] /ToUnicode {objects.add_stream(_meanings(used))} >>"
        )


def _meanings(used: Sequence[tuple[int, str]]) -> bytes:
    """Each glyph's character, so that the text can be searched and copied. A list holds up to 100."""
    lines = [f"<{glyph:04x}> <{letter.encode('utf-16-be').hex()}>" for glyph, letter in used]
    lists = (lines[start : start + 100] for start in range(0, len(lines), 100))
    parts = ("\n".join([f"{len(each)} beginbfchar", *each, "endbfchar"]) for each in lists)
    return _TO_UNICODE.format("\n".join(parts)).encode()
