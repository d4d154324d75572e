from typing import get_args

import pytest

from builder.art import symbols
from builder.art.artwork import Artwork
from builder.art.counters import faces_of
from builder.art.icons import ICONS
from builder.art.lettering import lettering
from builder.art.panels import Frame
from builder.model.game import Echelon, Marker, Status, Symbol
from tests.support.packs import edited, index_of, write_pack
from tests.support.pictures import is_near, opened

AWKWARD = ["x", "W" * 500, "a b c d e f g h i j " * 9, "Ü\tß\n<&>", "戦車", "\u200b"]


@pytest.fixture
def index(tmp_path):
    return index_of(write_pack(tmp_path))


def test_every_symbol_and_size_mark_looks_different():
    assert len({symbols.symbol((each,), 1).tobytes() for each in get_args(Symbol)}) == len(
        get_args(Symbol)
    )
    assert len({symbols.size_mark(each, 1).tobytes() for each in get_args(Echelon)}) == len(
        get_args(Echelon)
    )


def test_a_counter_has_its_nations_colour_and_its_divisions_stripe(index):
    (face,) = Artwork(index).faces(index.counter("I/10/1 Inf"))
    image = opened(face)
    assert image.size == (60, 60)
    assert is_near(image.getpixel((6, 30)), (0xC9, 0x8F, 0x7A), 0)
    assert is_near(image.getpixel((5, 13)), (0xE0, 0xC0, 0x30), 0)
    assert image.getpixel((0, 0))[3] == 0


def test_a_name_is_split_into_designation_and_caption_and_nothing_is_made_up(index):
    (face,) = faces_of(index.counter("I/10/1 Inf"))
    assert (face.designation, face.caption) == ("I/10/1", "Inf Bn")
    assert (face.figures, face.steps) == ("", (0, 0))
    (face,) = faces_of(index.counter("1st Div HQ"))
    assert (face.designation, face.caption) == ("1st Div", "HQ")


def test_named_counters_all_differ_and_unnamed_ones_say_so(index):
    art = Artwork(index)
    named = [each for each in index.counters if not each.unit.unnamed]
    assert len({art.faces(each) for each in named}) == len(named)
    unnamed = [faces_of(each)[0] for each in index.counters if each.unit.unnamed]
    assert [(face.caption, face.symbol) for face in unnamed] == [("unnamed", ("unknown",))] * 2


def test_factors_give_a_face_for_each_step(tmp_path):
    change = edited("units/red.yaml", "9/1 Tk Bn,", "9/1 Tk Bn, steps: 3, factors: [6-8, 3-8],")
    index = index_of(write_pack(tmp_path, change))
    tanks = index.counter("9/1 Tk")
    assert [(face.figures, face.steps) for face in faces_of(tanks)] == [
        ("6-8", (3, 3)),
        ("3-8", (2, 3)),
    ]
    assert len(set(Artwork(index).faces(tanks))) == 2


def test_badges_of_four_groups_and_losses_leave_each_other_showing(tmp_path):
    more = "".join(f"  - {{id: Wide{n}, name: S{n}, group: G{n}}}\n" for n in range(3))
    index = index_of(write_pack(tmp_path, edited("game.yaml", "statuses:\n", f"statuses:\n{more}")))
    art = Artwork(index)
    badges = [art.loss_badge(12), *map(art.status_badge, index.game.statuses[:4])]
    boxes = [opened(badge).getbbox() for badge in badges]
    for number, (left, top, right, bottom) in enumerate(boxes):
        assert not any(
            a < right and left < c and b < bottom and top < d for a, b, c, d in boxes[:number]
        )


@pytest.mark.parametrize("text", AWKWARD)
def test_any_text_stays_within_its_picture(index, text):
    art = Artwork(index)
    assert lettering(text, 9, True, 50).width <= 50
    pictures = {
        (60, 60): [
            art.marker(Marker(id=text, name=text)),
            art.marker(Marker(id=text, name="Name", symbol="depot")),
            art.status_badge(Status(id=text, name=text, group=text)),
            art.flag(text),
        ],
        (200, 90): [art.panel((200, 90), [Frame(text, (0, 0, 200, 90), None, text)])],
    }
    for size, group in pictures.items():
        assert {opened(picture).size for picture in group} == {size}


def test_every_icon_is_its_own(index):
    art = Artwork(index)
    assert len({art.icon(name, 20) for name in ICONS}) == len(ICONS)
