import io
import math

import pytest
from PIL import Image

from builder.art.artwork import Artwork
from builder.load.art import read_cells
from builder.scan.overlay import ArtFolder
from builder.vassal.piece import Trait
from tests.support import handmade as made
from tests.support.foreign import board, hex_grid, layer, prototype, slot, write_module
from tests.support.packs import index_of, write_pack
from tests.support.scans import art_folder, dot_errors, map_sheet, type_names

RED, BLUE = (255, 0, 0), (0, 0, 255)
IMAGES = {
    "red.png": "red",
    "blue.png": "blue",
    "blue.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50">'
    '<rect width="50" height="50" fill="blue"/></svg>',
    "dot.png": Image.new("RGB", (8, 8)),
    "shade.png": Image.new("RGBA", (60, 60), (0, 0, 0, 90)),
}


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack")


@pytest.fixture
def take(tmp_path, vmod, pack):
    def run(body, images=IMAGES):
        module = write_module(tmp_path / "old.vmod", body, images)
        result = vmod("art", "from-module", module, "-o", tmp_path / "taken", "--pack", pack)
        assert result.exit_code == 0, result.output
        return result.stdout, read_cells(tmp_path / "taken").rows

    return run


def worst_dot(pack, folder):
    index = index_of(pack)
    art = Artwork(index, None, ArtFolder(folder, index))
    picture = Image.open(io.BytesIO(art.board().data))
    return max(dot_errors(picture, art.layout(), index.grid().sheets[0].cells()))


@pytest.mark.parametrize(
    ("image", "traits", "colours"),
    [
        ("red.png", [], [RED]),
        ("red.png", [layer("blue.png", -1)], [RED, BLUE]),
        ("red.png", [layer(",blue.png")], [RED, BLUE]),
        ("", [layer("red.png,blue.png")], [RED, BLUE]),
        ("red.png", [layer("dot.png", -1)], [RED]),
        ("red.png", [layer("blue.png,red.png", follows="true")], [RED, BLUE]),
        ("shade.png", [layer("red.png,blue.png", follows="true")], [RED, BLUE]),
        ("blue.svg", [layer("red.png", -1)], [BLUE, RED]),
        ("", [layer("red.png,blue.svg,dot.png")], [RED, BLUE]),
        ("red.png", [Trait("prototype;Hidden")], [RED]),
        ("red.png", [Trait("prototype;Turning")], [RED, BLUE]),
    ],
)
def test_a_back_is_found_however_the_piece_turns_over(take, tmp_path, image, traits, colours):
    body = prototype("Hidden", layer("blue.png", -1))
    body += prototype("Turning", layer("blue.png", -1, "Flip"))
    _, (row,) = take(body + slot("1st Art Bn", image, *traits))
    files = [tmp_path / "taken" / row[side] for side in ("front", "back") if row[side]]
    assert [Image.open(file).getpixel((25, 25))[:3] for file in files] == colours
    assert row["unit"] == "1/1 Art Bn"


@pytest.mark.parametrize("follows", ["", "Losses"])
def test_a_copy_that_starts_reduced_is_the_same_piece(take, tmp_path, follows):
    def copy(number):
        level = made.layer("red.png,blue.png", 1 if follows else number, follows=follows)
        return made.slot("9/1 Tk", "", number, level, ("PROP;Losses", str(number)))

    _, (row,) = take(copy(1) + copy(2))
    assert row["unit"] == "9/1 Tk Bn"
    assert Image.open(tmp_path / "taken" / row["front"]).getpixel((25, 25))[:3] == RED


def test_doubtful_matches_are_listed_and_left_unnamed(take):
    report, rows = take(
        slot("9/1 Tk", "red.png")
        + slot("9/1 Tk", "red.png")
        + slot("77-7 Arty Bn", "red.png")
        + slot("7th Div HQ", "red.png")
        + slot("7th Div HQ", "blue.png")
        + slot("Weather", "blue.png")
        + slot("700/7 Tk", "lost.png")
    )
    assert [row["unit"] for row in rows] == ["9/1 Tk Bn", "", "", "", ""]
    assert '"77-7 Arty Bn": may be "77/7 Art Bn"' in report
    assert report.count('one of 2 different pieces for "7th Div HQ"') == 2
    assert "lost.png: the module lacks it" in report
    assert "1 pieces named, 1 unlike any" in report


def test_taking_again_keeps_the_owners_choices(take, tmp_path):
    body = slot("9/1 Tk", "red.png") + slot("Guns", "blue.png")
    take(body)
    type_names(tmp_path / "taken", {0: "-", 1: "77/7 Art"})
    _, rows = take(slot("Trench", "red.png") + body)
    assert [row["unit"] for row in rows] == ["Trench", "-", "77/7 Art"]


def west_board(pack, name, image="west.png", stagger="true"):
    sheet = map_sheet(index_of(pack).grid())
    x, y = sheet.centres["W0101"]
    grid = f'dx="{60 * math.sqrt(3)}" dy="120" x0="{x:.0f}" y0="{y:.0f}"'
    return board(name, image, hex_grid(grid, f'stagger="{stagger}"')), {image: sheet.image}


def test_a_board_is_placed_by_its_own_grid(take, pack, tmp_path):
    report, _ = take(*west_board(pack, "Map W"))
    assert "1 map sheets taken" in report
    assert worst_dot(pack, tmp_path / "taken") <= 0.02


def test_a_board_may_be_an_svg(take, pack, tmp_path):
    sheet = map_sheet(index_of(pack).grid())
    # In millimetres, which VASSAL takes at 96 pixels an inch.
    width, height = sheet.image.size
    size = f'width="{width * 25.4 / 96}mm" height="{height * 25.4 / 96}mm"'
    dots = (f'<circle cx="{x}" cy="{y}" r="6" fill="red"/>' for x, y in sheet.centres.values())
    text = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">'
    body, _ = west_board(pack, "Map W", "west.svg")
    report, _ = take(body, {"west.svg": f"{text}{''.join(dots)}</svg>"})
    assert "1 map sheets taken" in report
    assert worst_dot(pack, tmp_path / "taken") <= 0.02


@pytest.mark.parametrize(("name", "stagger"), [("Some map", "true"), ("Map W", "false")])
def test_a_board_of_no_known_sheet_or_numbering_is_listed(take, pack, name, stagger):
    report, _ = take(*west_board(pack, name, stagger=stagger))
    assert f'doubtful: board "{name}": its numbers fit no sheet' in report
    assert "0 map sheets taken" in report


def test_a_module_that_we_built_gives_its_art_back(vmod, pack, tmp_path):
    art, module, taken = art_folder(tmp_path, pack), tmp_path / "m.vmod", tmp_path / "taken"
    assert vmod("build", pack, "--art", art, "-o", module).exit_code == 0
    result = vmod("art", "from-module", module, "-o", taken, "--pack", pack)
    assert "2 map sheets taken" in result.stdout
    assert worst_dot(pack, taken) <= 0.02
    index = index_of(pack)
    faces = ArtFolder(taken, index).faces
    assert all(faces(counter) for counter in index.counters)
    assert len(faces(index.counter("1/70/7 Inf"))) == 2
