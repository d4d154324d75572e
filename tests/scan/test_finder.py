import math

import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks.counter_sheets import as_usual, errors_of, out_of_line, random_sheet
from builder.scan.finder.patches import patches_of
from builder.scan.finder.search import DeclaredGrid, find_counters
from tests.support.scans import COLOURS, PAPER, counter_sheet

SPOILED = {"noise": 8, "jpeg": 70}
COARSE = {"dpi": 72, "lines": False, "noise": 4}
FEW = {"blocks": (1, 2), "block": (4, 2), "skew": 1.4, **SPOILED}
SHEETS = {
    "blocks with gutters": {"skew": 1.3, **SPOILED},
    "at 72 dpi": {"dpi": 72, "skew": -2, **SPOILED},
    "at 300 dpi": {"dpi": 300, "skew": 2, "blocks": (1, 2), **SPOILED},
    "at 600 dpi": {"dpi": 600, "skew": -0.7, "blocks": (1, 1), "jpeg": 80},
    "all touching": {"blocks": (1, 1), "block": (8, 6), "skew": -1.1, **SPOILED},
    "one colour, no cut lines": {"colours": COLOURS[:1], "lines": False, "skew": 0.6, **SPOILED},
    "each apart": {
        "blocks": (1, 1),
        "block": (8, 4),
        "gap": 24,
        "lines": False,
        "skew": -1.7,
        **SPOILED,
    },
    "hairline gaps": {"gap": 3, "lines": False, "skew": 0.4},
    "rounded corners": {"round_": 16, "lines": False, "skew": -0.5},
    "blocks of four": {"blocks": (3, 3), "block": (2, 2), "lines": False, "skew": 1},
    "single rows": {"blocks": (1, 3), "block": (8, 1), "skew": 1.9, **SPOILED},
    "colour past the cut": {"bleed": 12, "skew": -0.9, **SPOILED},
    "some punched out": {"missing": (3, 4, 17), "skew": 0.8, **SPOILED},
    "white counters": {"colours": [PAPER, *COLOURS], "skew": 1.5, **SPOILED},
    "under a dark lid": {"lid": "#101010", "skew": 1.2, **SPOILED},
    "four square blocks": {"blocks": (2, 2), "block": (4, 4), "gutter": 30, "skew": 0},
    "wide gutters under a dark lid": {
        "blocks": (2, 4),
        "block": (7, 2),
        "gutter": 150,
        "lid": "#101010",
        "skew": 1,
    },
    "under a white lid": {"lid": "white", "skew": -1.2, **SPOILED},
    "in a corner, under a dark lid": {**FEW, "lid": "#101010", "bed": (1.6, 1.3)},
    "in a corner, under a grey lid": {**FEW, "lid": "#808080", "bed": (1, 2), "skew": 0},
    "in a corner, under a white lid": {**FEW, "lid": "white", "bed": (2.5, 2), "skew": -0.6},
    "in a corner, without a margin": {**FEW, "lid": "#101010", "bed": (1.5, 1.5), "cropped": True,
                                      "skew": 0},
    "few and small, with hairline gaps": {
        **COARSE, "seed": 1014, "jpeg": 85, "gap": 4, "gutter": 75, "lid": "#101010",
        "blocks": (1, 1), "block": (3, 2), "missing": (3, 4, 17), "skew": 1.1,
    },
    "small, apart and of one colour": {
        **COARSE, "seed": 1027, "gap": 30, "gutter": 150, "lid": "white",
        "colours": COLOURS[:1], "skew": -0.8,
    },
    "with an outline and a bevel of their own": {**FEW, "faces": "drawn", "lines": False},
    "outlined, apart, on colour": {**FEW, "faces": "drawn", "lines": False, "gap": 30, "bleed": 20},
    "white counters among bleed": {**FEW, "colours": [PAPER, *COLOURS[:2]], "bleed": 12},
    "a square in the middle": {**FEW, "faces": "square", "lines": False},
    "a square in the middle, and cut lines": {**FEW, "faces": "square", "size": 300, "dpi": 72},
    "cropped to the counters": {**FEW, "cropped": True},
    "cropped, of one colour": {**FEW, "cropped": True, "colours": COLOURS[:1], "bleed": 30},
    "colour across the gutters": {**FEW, "blocks": (2, 2), "gutter": 40, "bleed": 20},
    "holes half full of bleed": {**FEW, "bleed": 38, "gutter": 150, "missing": (1, 6)},
    "outlined, with hairline gaps, in blocks of four": {
        "seed": 40000, "faces": "drawn", "lines": False, "gap": 2, "gutter": 20, "margin": 200,
        "blocks": (2, 4), "block": (2, 2), "missing": (4, 14, 19, 30), "skew": 1.76, "noise": 4,
        "jpeg": 85, "lid": "white",
    },
    "outlined and striped, with gaps, at 600 dpi": {
        "seed": 40010, "faces": "drawn", "size": 300, "gap": 2, "margin": 50, "dpi": 600,
        "blocks": (1, 1), "block": (3, 2), "skew": 0.5,
    },
    "outlined and touching, at 72 dpi": {
        "seed": 42187, "faces": "drawn", "ticks": True, "gutter": 75, "margin": 200, "dpi": 72,
        "blocks": (1, 3), "block": (8, 2), "missing": (0, 3, 19, 26, 30, 47), "skew": 0.23,
        "blur": 1, "noise": 3, "jpeg": 60,
    },
    "with counters of half the size below": {
        "size": 300, "blocks": (1, 5), "block": (5, 1), "gutter": 30, "margin": 50, "dpi": 72,
        "below": {"size": 150, "blocks": (1, 1), "block": (4, 2)}, "colours": COLOURS[3:4],
        "seed": 43001, "skew": -1.46, "jpeg": 60,
    },
    "twice as wide as high": {**FEW, "oblong": 2},
    "round corners alone, in one colour": {
        **FEW, "round_": 18, "lines": False, "colours": COLOURS[2:3], "gutter": 20,
    },
}  # fmt: skip
# Sheets on which nothing shows where a counter ends, and a word of the warning.
UNCLEAR = {
    "gaps full of bleed": ({"gap": 12, "bleed": 20}, "colour runs past"),
    "a white row without an outline": ({"colours": [*COLOURS[:3], PAPER]}, "left out"),
    "white among others": ({"colours": [*COLOURS, PAPER], "block": (7, 2)}, "paper's colour"),
    "blank and touching": ({"faces": "plain", "colours": COLOURS[:1]}, "blank"),
}
# Ordinary sheets of the benchmark, by their numbers.
HARD_SEEDS = {
    "one row of five with round corners": 43029,
    "two blocks of four without cut lines": 44084,
    "single rows with holes, at 72 dpi": 44005,
    "dark, with a bevel, at 600 dpi": 41008,
    "a bevel at 60 dpi": 42164,
    "a heading that blur joins to the only row": 42167,
    "small counters below large ones, at 60 dpi": 43015,
    "two oblong rows that make a square": 50056,
    "two rows with a narrow gap between them": 50077,
    "a last row with a hole in it": 55072,
    "gaps, and a hole in the first row": 55299,
    "a hairline between unlined counters": 57247,
    "four squares that pass for one counter": 57542,
    "gutters that blur closes": 58011,
    "a narrow margin under a white lid": 60181,
    "small blocks whose gutters blur closes": 70097,
    "a last column with one odd counter": 70261,
    "dark ground between light print and the paper": 70372,
    "a dark row that hides its cut lines": 71290,
    "a skew that lettering sways, at 600 dpi": 72395,
    "a straight sheet that seems askew, at 600 dpi": 72489,
    "blurred gaps between counters of unlike colours": 72474,
    "rims that outweigh blurred cut lines": 75214,
    "blurred lettering near three sides": 110443,
}
# The same with fewer, smaller or more blurred counters.
BLURRED = {"dpi": 72, "blur": 1}
HARDER_SEEDS = {
    "gutters that blur dims": (80481, BLURRED),
    "outlines that blur draws towards the gutters": (82094, {"dpi": 100}),
    "a column of markers is no margin": (84733, BLURRED),
    "lettering in line is no outline": (85094, BLURRED),
    "a dark block that hides its outlines": (84246, {"dpi": 60, "blur": 0.5}),
    "no gap where no paper shows": (85076, {"dpi": 60, "blur": 0}),
    "blocks that cutting marks join": (65273, {"dpi": 100, "blur": 1}),
    "no column left out of the middle": (81265, {"blocks": (1, 2), "block": (5, 1), "missing": ()}),
    "a sliver of dark lid": (100272, {"dpi": 60, "blur": 1}),
    "two sizes in blocks of one width": (81190, {"blocks": (1, 2), "block": (4, 1), "missing": ()}),
    "grainy paper beside flat padding": (102049, {"bed": (1.66, 1.04)}),
}
# With more counters of the same size below, in other columns.
MIXED_SEEDS = {
    "columns that part after a gutter": (106042, {}),
    "a gutter of another width": (106008, {}),
    "a short row between the two": (106057, {}),
    "gutters that blur closes": (106119, {}),
    "gutters that cutting marks close": (112165, {}),
    "blocks that overlap by little": (112209, {}),
    "half a counter aside": (112260, {}),
    "offset blocks that line up when askew": (107659, {"dpi": 60, "blur": 1}),
    "one column that cutting marks hold in line": (108012, {}),
    "gutters hardly wider than the gaps": (106059, {}),
    "one such gutter, and a row without it": (116192, {}),
    "a counter further and a pixel less, at 600 dpi": (120029, {}),
    "gutters that a longer row runs through": (120293, {}),
    "an oblong counter on its own": (112009, {}),
    "a heading a counter above its block": (108047, {}),
    "a heading that blur joins to its row": (116111, {}),
}


def worst_error(boxes, centres, size):
    """In pixels, over every side of every counter, in order."""
    assert len(boxes) == len(centres)
    found = np.array(boxes)
    return (np.abs(found[:, :2] - centres) + np.abs(found[:, 2:] - size) / 2).max()


@pytest.mark.parametrize("kind", SHEETS)
def test_every_counter_is_found_within_two_pixels(kind):
    sheet = counter_sheet(**SHEETS[kind])
    found = find_counters(sheet.image)
    assert worst_error(found.boxes, sheet.centres, sheet.size) <= 2
    assert math.degrees(found.skew) == pytest.approx(SHEETS[kind]["skew"], abs=0.1)
    assert not found.doubts


@pytest.mark.parametrize("kind", [*HARD_SEEDS, *HARDER_SEEDS])
def test_hard_sheets_of_the_benchmark(kind):
    seed, changes = HARDER_SEEDS.get(kind) or (HARD_SEEDS[kind], {})
    sheet = counter_sheet(**as_usual(random_sheet(seed)) | changes)
    boxes = find_counters(sheet.image).boxes
    assert len(boxes) == len(sheet.centres)
    assert errors_of(boxes, np.column_stack([sheet.centres, sheet.size])).max() <= 2


@pytest.mark.parametrize("kind", MIXED_SEEDS)
def test_blocks_of_one_size_need_not_share_their_columns_or_rows(kind):
    seed, changes = MIXED_SEEDS[kind]
    layout = as_usual(random_sheet(seed))
    sheet = counter_sheet(**layout | out_of_line(seed, layout) | changes)
    below = np.column_stack([sheet.centres, sheet.size])
    side_by_side = sheet.image.transpose(Image.Transpose.TRANSPOSE), below[:, [1, 0, 3, 2]]
    for scan, truth in ((sheet.image, below), side_by_side):
        boxes = find_counters(scan).boxes
        assert len(boxes) == len(truth)
        assert errors_of(boxes, truth).max() <= 2


@pytest.mark.parametrize("lines", [False, True])
@pytest.mark.parametrize("aside", [2, 3])
def test_blocks_a_few_pixels_out_of_line_keep_their_own_places(aside, lines):
    layout = {"blocks": (1, 1), "block": (5, 2), "below": {"margin": 130 + aside}}
    sheet = counter_sheet(**layout, lines=lines, dpi=600, skew=0.7)
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


def test_white_counters_without_outlines_stay_in_line_with_their_neighbours():
    sheet = counter_sheet(**random_sheet(90244))
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


def test_blocks_of_four_are_not_taken_for_counters_without_a_warning():
    sheet = counter_sheet(**random_sheet(90117))
    found = find_counters(sheet.image)
    warned = any("another size" in doubt for doubt in found.doubts)
    assert warned or len(found.boxes) == len(sheet.centres)


def test_an_outline_is_told_from_the_dark_bleed_beyond_it():
    sheet = counter_sheet(**random_sheet(122025))
    truth = np.column_stack([sheet.centres, sheet.size])
    assert errors_of(find_counters(sheet.image).boxes, truth).max() <= 2


def test_a_last_counter_with_its_bleed_is_not_split_off_and_lost():
    sheet = counter_sheet(**random_sheet(126097))
    assert len(find_counters(sheet.image).boxes) == len(sheet.centres)


def test_a_white_stripe_does_not_make_two_counters_of_one():
    def striped(page, box, fill, number, chance):
        left, top, right, bottom = box
        draw, middle = ImageDraw.Draw(page), (top + bottom) // 2
        draw.rectangle((left, middle - 3, right - 1, middle + 2), PAPER)
        for y, word, size in ((top + 38, "Army of", 34), (middle + 38, "SPs", 54)):
            draw.text((left + 75, y), word, "black", font_size=size, anchor="mm")

    alone = {"block": (1, 1), "margin": 200, "faces": striped}
    sheet = counter_sheet(blocks=(1, 1), block=(4, 2), below=alone)
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


@pytest.mark.parametrize("faces", ["unit", "drawn", "square"])
@pytest.mark.parametrize(("oblong", "block"), [(1, (2, 2)), (2, (2, 4))])
def test_small_counters_are_not_parts_of_the_large_ones(faces, oblong, block):
    small = {"block": block, "margin": 200, "size": 150, "oblong": oblong}
    sheet = counter_sheet(size=300, blocks=(1, 1), block=(4, 2), faces=faces, below=small)
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


def test_a_wide_coloured_margin_holds_no_counters():
    sheet = counter_sheet(**FEW, bleed=120, margin=260, colours=COLOURS[:1])
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


def test_white_counters_alone_end_at_their_cut_lines():
    sheet = counter_sheet(**FEW, colours=[PAPER])
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


def test_counters_that_are_not_quite_square_are_mentioned():
    sheet = counter_sheet(**FEW, oblong=1.1)
    found = find_counters(sheet.image)
    assert worst_error(found.boxes, sheet.centres, sheet.size) <= 2
    assert "nearly square" in " ".join(found.doubts)


@pytest.mark.parametrize("kind", UNCLEAR)
def test_a_guess_comes_with_its_reason(kind):
    layout, reason = UNCLEAR[kind]
    sheet = counter_sheet(**FEW | layout, lines=False)
    assert reason in " ".join(find_counters(sheet.image).doubts)


def test_the_command_warns_of_a_guess_until_the_grid_is_declared(tmp_path, vmod):
    layout = FEW | {"blocks": (1, 1), "gap": 12, "bleed": 20, "lines": False}
    counter_sheet(**layout).image.save(sheet := tmp_path / "sheet.png")
    command = ("cut", sheet, "--back", sheet, "-o", tmp_path / "art")
    guessed, declared = vmod(*command), vmod(*command, "--grid", "4x2")
    assert (guessed.exit_code, declared.exit_code) == (0, 0)
    assert "give --grid" in guessed.stderr
    assert "give --back-grid" in guessed.stderr
    assert "warning" not in declared.stderr


def test_colour_across_the_gutters_without_cut_lines():
    sheet = counter_sheet(**FEW | {"blocks": (2, 2)}, gutter=40, bleed=20, lines=False)
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


def test_blank_counters_are_divided_at_their_cut_lines():
    sheet = counter_sheet(**FEW | {"block": (2, 2)}, faces="plain", colours=COLOURS[:3])
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


def test_one_counter_alone():
    sheet = counter_sheet(blocks=(1, 1), block=(1, 1))
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


def test_dark_wedges_round_a_tight_scan():
    sheet = counter_sheet(**FEW, lid="#101010")
    width, height = sheet.image.size
    x, y = round(0.028 * width), round(0.028 * height)
    boxes = find_counters(sheet.image.crop((x, y, width - x, height - y))).boxes
    assert worst_error(boxes, np.subtract(sheet.centres, (x, y)), sheet.size) <= 2


@pytest.mark.parametrize("lid", [PAPER, "white", "#101010"])
def test_a_dim_scan(lid):
    sheet = counter_sheet(**FEW, lid=lid, missing=(1,))
    dim = sheet.image.point(lambda level: round(0.75 * level))
    assert worst_error(find_counters(dim).boxes, sheet.centres, sheet.size) <= 2


def test_closely_cropped_grey_counters_are_no_dim_paper():
    sheet = counter_sheet(blocks=(1, 1), block=(6, 4), colours=["#c0c0c0"], cropped=True)
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


def test_the_shadow_of_thick_card():
    sheet = counter_sheet(**FEW | {"skew": 0}, margin=60, missing=(1,))
    width, height = sheet.image.size
    scan = Image.new("RGB", (2 * width, 2 * height), "white")
    ImageDraw.Draw(scan).rectangle((0, 0, width + 2, height + 4), "#999999")
    scan.paste(sheet.image)
    assert worst_error(find_counters(scan).boxes, sheet.centres, sheet.size) <= 2


def test_a_logo_is_no_counter_but_is_mentioned():
    sheet = counter_sheet(**FEW, margin=300)
    ImageDraw.Draw(sheet.image).ellipse((380, 10, 560, 90), "navy")
    found = find_counters(sheet.image)
    assert worst_error(found.boxes, sheet.centres, sheet.size) <= 2
    assert "left out" in " ".join(found.doubts)


def test_a_frame_round_the_page_is_no_part_of_the_counters():
    sheet = counter_sheet(**FEW | {"skew": 0}, margin=200)
    width, height = sheet.image.size
    ImageDraw.Draw(sheet.image).rectangle((20, 20, width - 20, height - 20), None, "black", 2)
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


@pytest.mark.parametrize("lid", [PAPER, "white"])
@pytest.mark.parametrize("card", ["#b59b72", "#181818"])
def test_counters_on_dark_card(card, lid):
    sheet = counter_sheet(**FEW, paper=card, lid=lid, colours=["#e8e0c8", "#6f93c4"], missing=(2,))
    assert worst_error(find_counters(sheet.image).boxes, sheet.centres, sheet.size) <= 2


def test_a_sheet_without_any_margin():
    sheet = counter_sheet(blocks=(1, 1), block=(6, 4))
    cropped = sheet.image.crop((65, 65, 65 + 450, 65 + 300))
    assert worst_error(find_counters(cropped).boxes, np.subtract(sheet.centres, 65), 75) <= 2


def test_two_sizes_on_one_sheet():
    small, large = (counter_sheet(dpi=dpi, blocks=(1, 2)) for dpi in (150, 190))
    page = Image.new("RGB", (large.image.width, small.image.height + large.image.height), PAPER)
    page.paste(small.image)
    page.paste(large.image, (0, small.image.height))
    boxes = find_counters(page).boxes
    assert worst_error(boxes[:20], small.centres, 75) <= 2
    assert worst_error(boxes[20:], np.add(large.centres, (0, small.image.height)), 95) <= 2


@pytest.mark.parametrize("size", [(1, 1), (40, 3000), (400, 300)])
@pytest.mark.parametrize("colour", ["white", "black"])
def test_a_blank_page_has_no_counters(size, colour):
    assert not find_counters(Image.new("RGB", size, colour)).boxes


def test_a_declared_grid_overrides_the_search():
    sheet = counter_sheet(blocks=(1, 1), block=(4, 2), skew=1.5)
    boxes = find_counters(sheet.image, [DeclaredGrid(2, 1, None)]).boxes
    middles = np.reshape(sheet.centres, (2, 2, 2, 2)).mean(axis=(0, 2))
    assert worst_error(boxes, middles, 150) <= 2


def test_a_declared_block_follows_the_skew_between_its_corners():
    sheet = counter_sheet(skew=-2)
    first, last = np.array(sheet.centres[0]), np.array(sheet.centres[9])
    half = (np.array(sheet.centres[6]) - first) / 2
    grid = DeclaredGrid(5, 2, (*(first - half), *(last + half)))
    assert worst_error(find_counters(sheet.image, [grid]).boxes, sheet.centres[:10], 75) <= 2


def test_patches_join_along_sides_but_not_at_corners():
    rows = ["#.#.#", "###.#", "...#.", "##..."]
    patches = patches_of(np.array([[each == "#" for each in row] for row in rows]))
    found = [(each.left, each.top, each.extent, each.mask().sum()) for each in patches]
    assert found == [(0, 0, 3, 5), (4, 0, 2, 2), (3, 2, 1, 1), (0, 3, 2, 2)]
