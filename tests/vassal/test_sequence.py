import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from builder.vassal import sequence

AWKWARD = st.text("ab;/\\'\t\x1bü", max_size=8)


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        (["a", "", "b"], "a;;b"),
        (["a;b", "c"], "a\\;b;c"),
        (["\\a", "b"], "'\\a';b"),
        (["'a'", "it's"], "''a'';it's"),
        (["'"], "'''"),
        (["a", "b\\"], "a;b\\"),
        ([""], ""),
    ],
)
def test_fields_are_spelled_as_vassal_spells_them(fields, text):
    assert sequence.encode(fields, ";") == text
    assert sequence.decode(text, ";") == fields


def test_a_final_backslash_does_not_swallow_the_next_field():
    assert sequence.encode(["a\\", "b"], ";") == "'a\\';b"


@seed(1)
@given(st.lists(AWKWARD, min_size=1, max_size=5), st.sampled_from(";/\t\x1b"))
def test_any_fields_come_back(fields, delimiter):
    assert sequence.decode(sequence.encode(fields, delimiter), delimiter) == fields


@seed(2)
@given(AWKWARD)
def test_any_text_has_one_field_more_than_bare_delimiters(text):
    assert len(sequence.decode(text, ";")) == text.count(";") - text.count("\\;") + 1
