"""Bytes as text."""

import pytest

from simkit._files import decode

WESTERN = ["", "é", "13–16;S\xa0;S\n" * 40, "# ½ £ × ’\nname = 'Müller'\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_comes_back_as_it_was_saved(encoding):
    for text in WESTERN if encoding == "cp1252" else [*WESTERN, "♠♥♦♣", "│ ≥2 │\n" * 9]:
        assert decode(text.replace("\n", "\r\n").encode(encoding)) == text
