import html as standard

from hypothesis import given
from hypothesis import strategies as st

from builder.savegame import names
from builder.vassal import sequence, text

AWKWARD = st.text(alphabet="a1-_ ;/\\${}\"'<>&~|,:ü", max_size=12)


@given(AWKWARD)
def test_html_reads_back_and_holds_nothing_that_vassal_evaluates(name):
    escaped = text.html(name)
    assert standard.unescape(escaped) == name
    assert not set(escaped) & set('<>"$\\{}')


@given(AWKWARD, AWKWARD)
def test_different_names_give_different_tokens(one, other):
    assert (names.token(one) == names.token(other)) == (one == other)
    assert f"x{names.token(one)}".isidentifier()


def test_a_name_never_ends_in_the_backslash_that_a_save_would_lose():
    assert not text.plain("A\\").endswith("\\")
    assert text.plain("A\tB\x1b") == "A B "


def test_a_literal_is_one_stretch_of_text_to_a_format():
    assert sequence.decode(text.literal("$5 or $6"), "$") == ["$5 or $6"]
    assert not text.literal("{1+1}").startswith("{")
    assert not text.caption("<html>x").startswith("<")


def test_only_a_numbered_rule_gets_a_section_sign():
    assert "§4.1" in text.cited("4.1")
    assert "(Supply)" in text.cited("Supply")
    assert text.cited(None) == ""
