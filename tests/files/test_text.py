import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.diagnostics import InputError
from builder.files.text import read_text

WESTERN = "abz 01-,;:/\nÄÖÜäöüßéàñ§½×’“”–€"


def read(folder, data):
    (folder / "a.txt").write_bytes(data)
    notes = []
    return read_text(folder / "a.txt", notes), notes


@given(
    st.text(WESTERN + "ŁódźГв東京", max_size=30),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
)
def test_unicode_is_read_as_it_was_saved_without_a_note(tmp_path_factory, name, encoding):
    text = f"format: 1\nid: crossing\ntitle: {name}\n"
    assert read(tmp_path_factory.getbasetemp(), text.encode(encoding)) == (text, [])


@given(st.text(WESTERN, max_size=30))
def test_windows_text_is_read_with_a_note_at_its_first_doubtful_letter(tmp_path_factory, name):
    text = f"unit,steps\nJäger {name},2\n"
    found, (note,) = read(tmp_path_factory.getbasetemp(), text.encode("cp1252"))
    assert (found, note.severity, note.source[1:3]) == (text, "note", (2, 2))
    assert "Windows-1252" in note.message and "UTF-8" in note.hint


@pytest.mark.parametrize(
    "data",
    [
        "title: Гвардия\n".encode("cp1251"),
        "title: Führer\n".encode("mac-roman"),
        "title: ü\n".encode() + "note: ü\n".encode("cp1252"),
    ],
)
def test_another_code_page_or_a_mixture_is_never_misread_in_silence(tmp_path, data):
    assert [each.code for each in read(tmp_path, data)[1]] == ["assumed-encoding"]


def test_an_empty_file_is_empty_text(tmp_path):
    assert read(tmp_path, b"") == ("", [])


def test_a_picture_is_no_text(tmp_path):
    with pytest.raises(InputError, match="not a text file"):
        read(tmp_path, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\x81")
