import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.match.seats import MAX_NAME_LENGTH, clean_name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("Даша", "Даша"),
        ("A\u200bn\u202en\x00\ud800", "Ann"),
        ("\u200b\u3164\ufe0f", ""),
        ("\u0301 \u0301Ann", "Ann"),
        ("Bartholomew the Third", "Bartholomew"),
    ],
)
def test_a_name_is_one_short_visible_line(typed, name):
    assert clean_name(typed) == name


@given(st.text())
def test_a_clean_name_stays_as_it_is(typed):
    name = clean_name(typed)
    assert clean_name(name) == name == unicodedata.normalize("NFC", name).strip()
    assert len(name) <= MAX_NAME_LENGTH
