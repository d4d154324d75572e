from hypothesis import given
from hypothesis import strategies as st

from builder.checks.spelling import Speller, is_one_slip

LETTERS = "ab1"
words = st.text(LETTERS, max_size=5)


def slips_of(word):
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    return {
        *(head + tail[1:] for head, tail in cuts),
        *(head + tail[1:2] + tail[:1] + tail[2:] for head, tail in cuts),
        *(
            head + letter + tail[skip:]
            for head, tail in cuts
            for letter in LETTERS
            for skip in (0, 1)
        ),
    } - {word}


@given(words, words)
def test_one_slip_is_one_edit_or_swap(one, other):
    assert is_one_slip(one, other) == (other in slips_of(one))


@given(st.sets(words, max_size=30), words)
def test_the_index_misses_no_name_one_slip_away(names, typed):
    assert set(Speller(names).one_slip_from(typed)) == names & slips_of(typed)


def test_swapped_digits_are_the_best_guess():
    assert Speller(["II/910 Inf", "II/981 Inf"]).likeliest("II/918 Inf")[0] == "II/981 Inf"


def test_a_looser_likeness_is_a_guess_and_no_likeness_is_none():
    speller = Speller(["Old Guard Grenadiers", "Young Guard"])
    assert speller.likeliest("Old Gd Grenadier") == ["Old Guard Grenadiers"]
    assert speller.likeliest("Artillery Reserve") == []
