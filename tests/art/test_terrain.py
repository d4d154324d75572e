from builder.art.artwork import Artwork
from builder.art.colours import PAPER, SURROUND, rgb
from builder.art.terrain import pattern_ink
from builder.model.terrain import Exit, Ground, Road, Terrain
from tests.support.boards import board
from tests.support.pictures import index_with, is_near, opened


def drawn(**parts):
    art = Artwork(index_with(board(separator="-"), (Terrain(format=1, **parts),)))
    return art.layout(), opened(art.board())


def test_a_road_that_ends_on_a_bend_meets_the_other_road():
    bend = Road(kind="minor", hexes=("3-2", "3-3", "4-2"))
    layout, image = drawn(roads=(bend, Road(kind="minor", hexes=("3-4", "3-3"))))
    x, y = layout.centre(layout.grid.cell("3-3"))
    inked = {
        (east, south)
        for east in range(-30, 31)
        for south in range(-28, 41)
        if not is_near(image.getpixel((x + east, y + south)), PAPER, 40)
    }
    joined = [(0, 38)]
    for east, south in joined:
        near = inked & {(east + a, south + b) for a in (-1, 0, 1) for b in (-1, 0, 1)}
        inked -= near
        joined += near
    assert min(south for _, south in joined) == -28


def test_a_road_leaves_the_map():
    road = Road(hexes=("1-3", "3-3"), exits=(Exit(hex="1-3", edge="west"),))
    layout, image = drawn(roads=(road,))
    x, y = layout.centre(layout.grid.cell("1-3"))
    assert not is_near(image.getpixel((x - layout.pitch * 2 // 3, y)), SURROUND, 40)


def test_a_town_hides_nothing_that_lies_under_it():
    town = Ground(name="Town", colour="#d9cfc4", pattern="town", hexes=("2-2", "4-2", "6-2"))
    fort = Ground(name="Fort", colour="#b07060", pattern="fortified", hexes=("2-2",))
    works = Ground(name="Works", colour="#3060c0", hexes=("4-2", "6-2"))
    dry = town.but(name="Dry town", hexes=("6-2",), replaces=True)
    layout, image = drawn(ground=(fort, works, town, dry))

    def colours(name):
        x, y = layout.centre(layout.grid.cell(name))
        return {
            colour[:3] for _, colour in image.crop((x - 38, y - 9, x + 38, y + 9)).getcolors(9999)
        }

    assert {pattern_ink(fort), rgb(town.colour)} <= colours("2-2")
    assert {rgb(works.colour), rgb(town.colour)} <= colours("4-2")
    assert rgb(works.colour) not in colours("6-2")
