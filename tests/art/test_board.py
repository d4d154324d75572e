import pytest
from PIL import Image, ImageChops

from builder.art.artwork import Artwork
from builder.art.colours import PAPER, RIVER, SURROUND, TOWN
from builder.art.scenario_marks import BOUNDARY
from builder.art.scene import put
from builder.model.boards import Area, Axis, Place
from builder.model.terrain import Ground, River, Road, Terrain
from tests.support.boards import LETTERED_SHEETS, SPACES, TABLE, board
from tests.support.pictures import index_with, is_near, opened

KINDS = [board(), board("pointy-hexes"), board("squares"), LETTERED_SHEETS, SPACES, TABLE]
GREEN = (160, 200, 140)


def drawn(record, terrain=(), **game):
    art = Artwork(index_with(record, terrain, **game))
    return art.layout(), opened(art.board())


@pytest.mark.parametrize("record", KINDS)
def test_cells_are_paper_and_the_margin_is_not(record):
    layout, image = drawn(record)
    assert image.size == (layout.width, layout.height)
    for x, y in map(layout.centre, layout.grid.cells):
        assert is_near(image.getpixel((x + 15, y + 15)), PAPER)
    assert is_near(image.getpixel((layout.width - 30, layout.height - 30)), SURROUND)


def test_the_corner_that_no_sheet_covers_is_no_part_of_the_board():
    layout, image = drawn(LETTERED_SHEETS)
    assert layout.last not in layout.grid.cells
    assert is_near(image.getpixel(layout.centre(layout.last)), SURROUND)


def test_every_hex_shows_a_number_of_its_own():
    layout, image = drawn(LETTERED_SHEETS)
    centres = map(layout.centre, layout.grid.cells)
    labels = {image.crop((x - 18, y - 37, x + 18, y - 27)).tobytes() for x, y in centres}
    assert len(labels) == len(layout.grid.cells)


@pytest.mark.parametrize("columns", [7, 330], ids=["true colour", "palette"])
def test_terrain_and_places_lie_where_the_pack_puts_them(columns):
    terrain = Terrain(
        format=1,
        ground=(Ground(name="Meadow", colour="#a0c88c", hexes=("2-2",)),),
        rivers=(River(hexsides=(("3-3", "4-3"),)),),
        roads=(Road(hexes=("6-1", "6-5")),),
    )
    record = board(
        columns=Axis(last=columns), rows=Axis(last=6 if columns < 9 else 24), separator="-"
    )
    layout, image = drawn(record, (terrain,), places=(Place(name="Mill", hexes=("2-5",)),))
    cell = layout.grid.cell
    assert is_near(image.getpixel(layout.centre(cell("2-2"))), GREEN, 0)
    assert is_near(image.getpixel(layout.centre(cell("2-3"))), PAPER, 0)
    assert is_near(image.getpixel(layout.centre(cell("2-5"))), TOWN)
    assert is_near(image.getpixel(layout.between(cell("3-3"), cell("4-3"))), RIVER)
    assert not is_near(image.getpixel(layout.centre(cell("6-3"))), PAPER)


@pytest.mark.parametrize("record", KINDS)
@pytest.mark.parametrize("edge", ["north", "east", "south", "west", None])
def test_an_entry_area_without_hexes_shows_in_the_margin_only(record, edge):
    layout, plain = drawn(record)
    _, image = drawn(record, areas=(Area(id="A", kind="entry", edge=edge),))
    change = ImageChops.difference(plain, image).convert("RGB")
    assert change.getbbox()
    assert not any(any(change.getpixel(layout.centre(cell))) for cell in layout.grid.cells)


def test_a_part_of_the_board_is_the_same_as_that_part_of_the_whole():
    art = Artwork(index_with(LETTERED_SHEETS, places=(Place(name="Mill", hexes=("A0315",)),)))
    part = (213, 97, 730, 511)
    assert (
        art.drawing().part(part).tobytes()
        == opened(art.board()).convert("RGB").crop(part).tobytes()
    )


@pytest.mark.parametrize("kind", ["flat-hexes", "pointy-hexes", "squares"])
def test_the_tiles_of_a_play_area_mark_its_outline_and_no_other_side(kind):
    art = Artwork(index_with(board(kind, Axis(last=20), Axis(last=20))))
    layout = art.layout()
    cells = frozenset(layout.grid.within(layout.grid.cell("0410"), 6))
    image = Image.new("RGB", (layout.width, layout.height))
    for picture, x, y in art.play_area(None, cells):
        put(image, picture, (x, y))
    for cell in cells:
        for other, _, _ in layout.sides(cell):
            marked = is_near(image.getpixel(layout.between(cell, other)), BOUNDARY)
            assert marked == (other in layout.grid.cells - cells)
    assert art.play_area(None, layout.grid.cells) == []
