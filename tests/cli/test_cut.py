from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from builder.load.art import name_cells, read_cells
from builder.scan.cutting import Side, cut_sheet
from builder.scan.finder.search import DeclaredGrid
from tests.support.packs import index_of, write_pack
from tests.support.scans import PAPER, counter_sheet, type_names

SMALL = {"blocks": (1, 2), "block": (4, 2), "dpi": 100}


@pytest.fixture
def cut(tmp_path, vmod):
    def run(image, *options, name="sheet 1.png"):
        image.save(tmp_path / name)
        return vmod("cut", tmp_path / name, "-o", tmp_path / "art", *options)

    return run


def rows_of(tmp_path):
    return read_cells(tmp_path / "art").rows


def faces(tmp_path, side):
    return [
        np.asarray(Image.open(tmp_path / "art" / row[side]).reduce(5), float).ravel()
        for row in rows_of(tmp_path)
        if row[side]
    ]


def nearest(faces, among):
    return [int(np.argmin(np.abs(among - face).sum(axis=1))) for face in faces]


def test_cut_writes_faces_a_contact_sheet_and_a_table(tmp_path, cut):
    sheet = counter_sheet(**SMALL, skew=2)
    result = cut(sheet.image)
    assert result.exit_code == 0
    assert "16 counters" in result.stdout
    assert "finding" in result.stderr
    files = sorted(path.name for path in (tmp_path / "art" / "counters").iterdir())
    assert files == [f"sheet-1_{number:03}.png" for number in range(1, 17)]
    assert Image.open(tmp_path / "art" / "sheet-1-contact.png").width > 300
    spots = [(int(row["x"]), int(row["y"])) for row in rows_of(tmp_path)]
    assert np.allclose(spots, sheet.centres, atol=2)


def test_a_face_cut_from_a_crooked_scan_is_the_face_cut_from_a_straight_one(tmp_path, cut):
    cut(counter_sheet(**SMALL).image)
    straight = faces(tmp_path, "front")
    cut(counter_sheet(**SMALL, skew=2).image)
    assert np.abs(np.subtract(faces(tmp_path, "front"), straight)).mean() < 3


@pytest.mark.parametrize("missing", [(), (0, 4, 8, 12, 13), (3, 7, 11, 15)])
def test_each_front_gets_the_back_that_mirrors_it(tmp_path, cut, missing):
    back = counter_sheet(**{**SMALL, "dpi": 130}, back=True, skew=-1.5)
    for number in missing:
        x, y = map(round, back.centres[number])
        back.image.paste("#f6f3ea", (x - 34, y - 34, x + 34, y + 34))
    cut(back.image, name="back.png")
    alone = faces(tmp_path, "front")
    spots = np.array([(int(row["x"]), int(row["y"])) for row in rows_of(tmp_path)])
    (tmp_path / "art" / "counters.csv").unlink()
    assert cut(counter_sheet(**SMALL, skew=1).image, "--back", tmp_path / "back.png").exit_code == 0
    expected = [number for number in range(16) if number not in missing]
    assert [n for n, row in enumerate(rows_of(tmp_path)) if row["back"]] == expected
    true_backs = nearest([back.centres[number] for number in expected], spots)
    assert nearest(faces(tmp_path, "back"), alone) == true_backs


@pytest.mark.parametrize("blank", [0, 3])
def test_backs_pair_by_their_place_on_the_sheet_and_not_on_the_glass(tmp_path, cut, blank):
    scanner = {**SMALL, "lid": "#101010", "bed": (2, 1.2)}
    back = counter_sheet(**scanner, back=True, missing=range(blank, 16, 4))
    back.image.save(tmp_path / "back.png")
    assert cut(counter_sheet(**scanner).image, "--back", tmp_path / "back.png").exit_code == 0
    without = [number for number, row in enumerate(rows_of(tmp_path)) if not row["back"]]
    assert without == list(range(blank, 16, 4))


@pytest.mark.parametrize("flip", ["sideways", "upwards"])
def test_backs_on_the_same_page(tmp_path, cut, flip):
    front = counter_sheet(**SMALL).image
    mirror = ImageOps.mirror if flip == "sideways" else ImageOps.flip
    corner = (front.width, 0) if flip == "sideways" else (0, front.height)
    page = Image.new("RGB", (front.width + corner[0], front.height + corner[1]))
    page.paste(front)
    page.paste(mirror(front), corner)
    assert "16 counters, 16 with a back" in cut(page, "--fold", "--flip", flip).stdout
    shape = (16, 30, 30, 3)
    backs = np.flip(np.reshape(faces(tmp_path, "back"), shape), 2 if flip == "sideways" else 1)
    assert nearest(backs.reshape(16, -1), faces(tmp_path, "front")) == list(range(16))


def test_cutting_a_new_scan_keeps_the_names_and_the_other_sheets(tmp_path, cut):
    cut(counter_sheet(**SMALL).image)
    cut(counter_sheet(**SMALL).image, name="other.png")
    type_names(tmp_path / "art", {2: "=First", 20: "Other"})
    cut(counter_sheet(**{**SMALL, "dpi": 140}, skew=1).image)
    named = {row["cell"]: row["unit"] for row in rows_of(tmp_path) if row["unit"]}
    assert named == {"sheet-1_003": "=First", "other_005": "Other"}


def test_names_follow_their_counters_when_the_numbers_change(tmp_path, cut):
    cut(counter_sheet(**SMALL).image)
    type_names(tmp_path / "art", {0: "Gone", 5: "Kept"})
    result = cut(counter_sheet(**SMALL, missing=(0, 1)).image)
    assert {row["cell"]: row["unit"] for row in rows_of(tmp_path) if row["unit"]} == {
        "sheet-1_004": "Kept"
    }
    assert '"Gone", is gone' in result.stderr
    assert "Gone" in (tmp_path / "art" / "counters.old.csv").read_text("utf-8")
    assert len(list((tmp_path / "art" / "counters").iterdir())) == 14


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        ((), 1, "no counters were found"),
        (("--grid", "2x2@0,0,900,900"), 1, "does not fit"),
        (("--grid", "two"), 2, "is not like 10x2"),
        (("--fold", "--back-page", "2"), 2, "either --fold"),
    ],
)
def test_refusals_say_why_and_write_nothing(tmp_path, cut, options, code, cause):
    result = cut(Image.new("RGB", (300, 300), "white"), *options)
    assert (result.exit_code, cause in result.stderr) == (code, True)
    assert not (tmp_path / "art").exists()


def test_names_follow_their_counters_to_a_new_scan_that_is_numbered_otherwise(tmp_path, cut):
    first, second = counter_sheet(**SMALL, skew=-2), counter_sheet(**SMALL | {"dpi": 150}, skew=2)
    lower, upper = (
        "4x2@" + ",".join(f"{each:.0f}" for each in (*np.subtract(a, 25), *np.add(b, 25)))
        for a, b in (first.centres[8::7], first.centres[:8:7])
    )
    cut(first.image, "--grid", lower, "--grid", upper)
    type_names(tmp_path / "art", {0: "Lower left"})
    cut(second.image)
    assert [row["cell"] for row in rows_of(tmp_path) if row["unit"]] == ["sheet-1_009"]


def test_scans_that_lie_sideways_or_upside_down_are_turned_first(tmp_path, cut):
    front, back = (counter_sheet(**SMALL, back=each).image for each in (False, True))
    back.save(tmp_path / "back.png")
    cut(front, "--back", tmp_path / "back.png")
    upright = [faces(tmp_path, side) for side in ("front", "back")]
    back.rotate(180).save(tmp_path / "back.png")
    options = ("--turn", "90", "--back", tmp_path / "back.png", "--back-turn", "180")
    assert cut(front.rotate(90, expand=True), *options).exit_code == 0
    assert np.array_equal([faces(tmp_path, side) for side in ("front", "back")], upright)


def test_sparse_backs_without_outlines_take_the_fronts_grid(tmp_path, cut):
    front = counter_sheet(**SMALL)
    back = Image.new("RGB", front.image.size, PAPER)
    printed, aside = [1, 2, 7, 12], np.array([9, -6])
    for number in printed:
        x, y = np.add((back.width - front.centres[number][0], front.centres[number][1]), aside)
        ImageDraw.Draw(back).rectangle((x - 17, y - 17, x + 16, y + 16), "navy")
    back.save(tmp_path / "back.png")
    assert cut(front.image, "--back", tmp_path / "back.png", "--trim", "0").exit_code == 0
    assert [number for number, row in enumerate(rows_of(tmp_path)) if row["back"]] == printed
    for face in faces(tmp_path, "back"):
        ink = face.reshape(30, 30, 3)[..., 0] < 128
        assert ink.any(axis=0).mean() == pytest.approx(34 / 50, abs=0.05)
        assert np.allclose(np.argwhere(ink).mean(axis=0), 14.5, atol=2)


def test_a_corrected_block_replaces_only_what_lies_within_it(tmp_path):
    sheet = counter_sheet(**SMALL)
    sheet.image.save(tmp_path / "sheet.png")
    corners = (*np.subtract(sheet.centres[0], 25), *np.add(sheet.centres[7], 25))
    side = Side(tmp_path / "sheet.png", corrections=[DeclaredGrid(2, 1, corners)])
    cut_sheet(side, None, tmp_path / "art", "sheet")
    assert [round(int(row["width"]), -1) for row in rows_of(tmp_path)] == [100] * 2 + [50] * 8


@pytest.mark.parametrize("writes", [12, 30])
def test_a_cut_that_stops_leaves_each_name_with_its_picture(tmp_path, cut, monkeypatch, writes):
    def named_face():
        (number,) = [n for n, row in enumerate(rows_of(tmp_path)) if row["unit"]]
        return faces(tmp_path, "front")[number]

    def failing(draft, path, left=iter(range(writes)), replace=Path.replace):  # noqa: B008
        if next(left, None) is None:
            raise OSError("the disk is full")
        return replace(draft, path)

    image = (sheet := counter_sheet(**SMALL)).image
    left, top = np.subtract(sheet.centres[0], 25)
    cut(image, "--grid", f"3x2@{left},{top},{left + 150},{top + 100}")
    type_names(tmp_path / "art", {3: "Kept"})
    before = named_face()
    with monkeypatch.context() as patched:
        patched.setattr(Path, "replace", failing)
        assert cut(image).exit_code == 2
    assert np.abs(named_face() - before).mean() < 8
    assert cut(image).exit_code == 0
    assert len(list((tmp_path / "art" / "counters").iterdir())) == 16


def test_sorting_the_table_gives_no_unit_another_picture(tmp_path, cut):
    cut(counter_sheet(**SMALL).image)
    type_names(tmp_path / "art", {2: "7D"})
    index, rows = index_of(write_pack(tmp_path / "pack")), rows_of(tmp_path)
    by_unit = sorted(rows, key=lambda row: row["unit"])[::-1]
    pictured = name_cells(rows, index).first_rows()
    assert len(pictured) > 3
    assert name_cells(by_unit, index).first_rows() == pictured


def test_a_sheet_that_was_drawn_as_svg_is_cut_at_300_dpi(tmp_path, vmod):
    counters = "".join(
        f'<rect x="{20 + 48 * n}" y="20" width="48" height="48" fill="tan" stroke="black"/>'
        f'<text x="{30 + 48 * n}" y="60">{n}-4</text>'
        for n in range(4)
    )
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="240" height="90">{counters}</svg>'
    (tmp_path / "sheet.svg").write_text(svg, "utf-8")
    assert vmod("cut", tmp_path / "sheet.svg", "-o", tmp_path / "art").exit_code == 0
    assert [int(row["width"]) for row in rows_of(tmp_path)] == pytest.approx([150] * 4, abs=3)
