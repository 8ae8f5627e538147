"""Cutting a TrueType font down to the glyphs that a PDF uses.

fontTools can do it, but takes longer than all the drawing. Here each glyph keeps its number and the
unused ones are only emptied, which compresses to almost nothing.
"""

import itertools
import struct
from collections.abc import Iterable, Iterator

_KEPT_WHOLE = (b"cvt ", b"fpgm", b"hhea", b"maxp", b"prep")
_WORD_OFFSETS, _MORE_PARTS = 0x01, 0x20
_SCALE_SIZES = {0x08: 2, 0x40: 4, 0x80: 8}
"""By a flag of a composite glyph's part: the bytes that its scale takes."""


def cut_down(font: bytes, used: Iterable[int]) -> bytes:
    tables = _tables_of(font)
    head, glyphs = tables[b"head"], _glyphs_of(tables)
    kept, waiting = set(), [0, *used]
    while waiting:
        kept.add(number := waiting.pop())
        waiting += _parts_of(glyphs[number])
    glyphs = [_padded(glyph) if number in kept else b"" for number, glyph in enumerate(glyphs)]
    starts = [0, *itertools.accumulate(map(len, glyphs))]
    made = {name: tables[name] for name in _KEPT_WHOLE if name in tables}
    made[b"head"] = head[:8] + bytes(4) + head[12:50] + b"\0\1" + head[52:]  # long offsets
    made[b"hmtx"] = _metrics_of(tables, kept)
    made[b"loca"] = struct.pack(f">{len(starts)}I", *starts)
    made[b"glyf"] = b"".join(glyphs)
    return _font_of(made)


def _tables_of(font: bytes) -> dict[bytes, bytes]:
    (count,) = struct.unpack_from(">H", font, 4)
    entries = struct.iter_unpack(">4sIII", font[12 : 12 + 16 * count])
    return {name: font[start : start + size] for name, _, start, size in entries}


def _glyphs_of(tables: dict[bytes, bytes]) -> list[bytes]:
    form, step = (">I", 1) if tables[b"head"][51] else (">H", 2)
    starts = [step * start for (start,) in struct.iter_unpack(form, tables[b"loca"])]
    return [tables[b"glyf"][start:end] for start, end in itertools.pairwise(starts)]


def _parts_of(glyph: bytes) -> Iterator[int]:
    """The glyphs that this one is put together from, as é is from e and an accent."""
    place, more = 10, glyph.startswith(b"\xff")
    while more:
        flags, part = struct.unpack_from(">HH", glyph, place)
        yield part
        place += 8 if flags & _WORD_OFFSETS else 6
        place += sum(size for flag, size in _SCALE_SIZES.items() if flags & flag)
        more = bool(flags & _MORE_PARTS)


def _metrics_of(tables: dict[bytes, bytes], kept: set[int]) -> bytes:
    """Glyphs have a width and a margin each, but the last ones share the width before them."""
    (count,) = struct.unpack_from(">H", tables[b"hhea"], 34)
    metrics, blanked = tables[b"hmtx"], bytearray(4 * (count - 1))
    for start in (4 * number for number in kept if number < count - 1):
        blanked[start : start + 4] = metrics[start : start + 4]
    return bytes(blanked) + metrics[len(blanked) :]


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _font_of(tables: dict[bytes, bytes]) -> bytes:
    count, depth = len(tables), len(tables).bit_length() - 1
    index = struct.pack(">IHHHH", 0x10000, count, 16 << depth, depth, 16 * count - (16 << depth))
    body = b""
    for name, table in sorted(tables.items()):
        padded = _padded(table)
        checksum = sum(struct.unpack(f">{len(padded) // 4}I", padded)) % 2**32
        index += struct.pack(">4sIII", name, checksum, 12 + 16 * count + len(body), len(table))
        body += padded
    return index + body
