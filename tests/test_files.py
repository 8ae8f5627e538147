"""Bytes as text."""

import pytest

from simkit import InputError
from simkit._files import decode, text_of

WESTERN = ["", "é", "13–16;S\xa0;S\n" * 40, "# ½ £ × ’\nname = 'Müller'\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_comes_back_as_it_was_saved(encoding):
    for text in WESTERN if encoding == "cp1252" else [*WESTERN, "♠♥♦♣", "│ ≥2 │\n" * 9]:
        assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_is_read_rightly_or_refused(encoding):
    plain = "16,T,stand,0\n# ½ Müller\n"
    assert text_of(plain.encode(encoding), "a.csv", "chart") == plain
    for sign in "–−≥♠─€я쎩🔥":
        for at in range(len(plain) + 1):
            with pytest.raises(InputError, match="a.csv .* no byte-order mark. Save it as UTF-8"):
                text_of((plain[:at] + sign + plain[at:]).encode(encoding), "a.csv", "chart")


def test_stray_nuls_are_dropped():
    assert text_of("≥2\0,S\0\n".encode() + bytes(99), "a.csv", "chart") == "≥2,S\n"
