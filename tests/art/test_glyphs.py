import pytest

from builder.project import open_project
from tests.support.packs import edited, write_pack


@pytest.mark.parametrize(
    ("file", "old", "new", "lacking"),
    [
        ("game.yaml", "name: Millbrook", "name: 東京", ["東京"]),
        ("units/red.yaml", "type: Tk,", "type: Tk, factors: [4★4, 2-4],", ["★"]),
        ("units/red.yaml", "type: Tk,", "type: Tk, designation: Łódź Гв Ω ½,", []),
        ("units/red.yaml", "type: Tk,", "type: Tk, note: 東京,", []),
    ],
)
def test_drawn_text_with_a_letter_that_the_font_lacks_is_a_warning(
    tmp_path, file, old, new, lacking
):
    found = open_project(write_pack(tmp_path, edited(file, old, new))).diagnostics
    assert [(each.code, each.message.split('"')[1]) for each in found] == [
        ("missing-letter", each) for each in lacking
    ]
