import pytest

from builder.project import open_project
from tests.support.packs import edited, index_of, write_pack

UNIT = "{name: 1/70/7 Inf Bn, type: Inf, size: Bn"


def pack_with(folder, keys, **more):
    return write_pack(folder, edited("units/blue.yaml", UNIT, UNIT + keys) | more)


@pytest.mark.parametrize(
    ("keys", "steps"),
    [
        ("", None),
        (", factors: [3-3]", 1),
        (", factors: [4-4, 2-4]", 2),
        (", factors: [4-4, 2-4], steps: 3", 3),
        (", steps: 0", 0),
    ],
)
def test_stated_steps_win_and_else_each_face_is_one(tmp_path, keys, steps):
    assert index_of(pack_with(tmp_path, keys)).counter("1/70/7 Inf").steps == steps


def test_the_steps_of_a_size_win_over_the_faces_and_a_leader_has_none(tmp_path):
    sized = edited("game.yaml", "echelon: battalion", "echelon: battalion, steps: 4")
    index = index_of(pack_with(tmp_path, ", factors: [3-3]", **sized))
    assert (index.counter("1/70/7 Inf").steps, index.counter("Ldr Marsh").steps) == (4, 0)


@pytest.mark.parametrize(
    ("faces", "found"), [("3-3", ["warning"]), ("4-4, 2-4", ["error"]), ("4-4, 3-4, 2-4", [])]
)
def test_a_unit_two_steps_down_needs_three_faces(tmp_path, faces, found):
    diagnostics = open_project(pack_with(tmp_path, f", factors: [{faces}]")).diagnostics
    assert [each.severity for each in diagnostics if each.code == "too-many-losses"] == found
