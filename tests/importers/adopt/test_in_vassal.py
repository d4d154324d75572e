"""VASSAL opens a hand-made module and its rebuilt one, and must say the same of each piece."""

import io
import itertools
import zipfile

import pytest
from lxml import etree
from PIL import Image

from builder.build import build_module
from builder.importers.adopt.pack import adopt
from builder.project import open_project
from tests.support import handmade as made
from tests.support.engine import playing
from tests.support.handmade import board, part, slot

pytestmark = pytest.mark.engine

EDGE = (30, 20)


def hexes(grid, **numbering):
    return part("HexGrid", part("HexGridNumbering", **{"hOff": 1, "vOff": 1} | numbering), **grid)


def squares(grid, **numbering):
    return part("SquareGrid", part("SquareGridNumbering", **numbering), **grid)


def regions(**points):
    named = (part("Region", name=name, originx=x, originy=y) for name, (x, y) in points.items())
    return part("RegionGrid", *named, snapto="true")


def zone(name, path, format_, *grid):
    return part("Zone", *grid, name=name, path=path, locationFormat=format_)


WHOLE = {"dx": 56, "dy": 64, "x0": 30, "y0": 20}
ODD = {"x0": 30 + 7 * 56, "y0": 20 + 32}
FRACTIONS = {"dx": 53.3, "dy": 61.5, "x0": 41, "y0": 35}
GRIDS = {
    "flat": hexes(WHOLE, stagger="false"),
    "staggered": hexes(FRACTIONS, stagger="true", first="V", sep="."),
    "falling": hexes(WHOLE, stagger="false", hDescend="true", vDescend="true", hOff=3, vOff=3),
    "pointy": hexes(FRACTIONS | {"sideways": "true"}, hType="A", hOff=0, vLeading=0),
    "squares": squares({"dx": 50, "dy": 50, "x0": 25, "y0": 25}, hType="A", hOff=0, vOff=1),
    "oblongs": squares({"dx": 100, "dy": 60, "x0": 50, "y0": 30}, hOff=1, vOff=1, sep="-"),
    "regions": regions(Ford=(150, 120), Mill=(430, 300), Keep=(640, 170), Pass=(300, 480)),
    "zones": part(
        "ZonedGrid",
        zone("Track", "100,100;300,100;300,200;100,200", "$name$"),
        zone("West", "0,0;400,0;400,600;0,600", "$gridLocation$", regions(A=(50, 50), B=(9, 500))),
        zone("East", "400,0;800,0;800,400;400,400", "$name$ $gridLocation$", hexes(WHOLE)),
    ),
    "sheets": part(
        "ZonedGrid",
        zone("Box", "100,100;200,100;200,200;100,200", "$name$"),
        zone("A", "0,0;394,0;394,600;0,600", "$name$$gridLocation$", hexes(WHOLE)),
        zone("B", "394,0;800,0;800,600;394,600", "Map B $gridLocation$", hexes(WHOLE | ODD)),
    ),
    "bare": "",
}
LAYOUTS = {name: f"{name}\t0\t0" for name in GRIDS}
LAYOUTS["joined"] = "regions\t0\t0\tzones/rev\t1\t0"
SPOTS = list(itertools.product((137, 262, 441, 617), (131, 243, 352, 498)))
AT_START = {"flat": "0304", "squares": "C04", "regions": "Mill", "zones": "East 1003"}


def saved(layout):
    spots = SPOTS + [(x + 800, y) for x, y in SPOTS] * (layout == "joined")
    pieces = (
        made.piece(f"Unit {n}", "red.png", 1, id_=n, at=f"Main;{x};{y}")
        for n, (x, y) in enumerate(spots)
    )
    return made.saved_game(f"MainBoardPicker\t{LAYOUTS[layout]}", *pieces)


@pytest.fixture(scope="module")
def modules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adopted")
    stacks = [
        part("SetupStack", slot(f"On {name}", "blue.png", 9 + n), owningBoard=name, **where)
        for n, (name, location) in enumerate(AT_START.items())
        for where in [{"name": name, "useGridLocation": "true", "location": location}]
    ]
    stacks.append(part("SetupStack", slot("Anywhere", "wide.png", 2), name="Any", x=333, y=222))
    boards = [board(name, grid) for name, grid in GRIDS.items()]
    original = made.write_module(
        folder / "old.vmod",
        made.window("Main", boards, *stacks, edgeWidth=EDGE[0], edgeHeight=EDGE[1]),
        *(made.setup(name, f"{name}.vsav") for name in LAYOUTS),
        files={f"{name}.vsav": saved(name) for name in LAYOUTS},
    )
    adopt(original, folder / "pack")
    return original, build_module(open_project(folder / "pack"), folder / "new.vmod")


def standings(module, map_):
    with playing(module) as session:
        for layout in LAYOUTS:
            session.load_setup(layout)
            yield layout, {each.name: each for each in session.pieces() if each.map == map_}


@pytest.fixture(scope="module")
def views(modules):
    return dict(standings(modules[0], "Main")), dict(standings(modules[1], "Map"))


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "bare"])
def test_every_piece_is_in_the_location_of_the_same_name(views, layout):
    before, after = ({name: p.location for name, p in each[layout].items()} for each in views)
    assert len(before) > len(SPOTS)
    assert len(set(before.values())) > 3
    assert after == before


@pytest.mark.parametrize("layout", sorted(LAYOUTS.keys() - {"staggered", "pointy", "sheets"}))
def test_every_piece_is_on_the_same_pixel_where_cells_measure_whole_numbers(views, layout):
    before, after = ({name: p.position for name, p in each[layout].items()} for each in views)
    assert after == before


@pytest.mark.parametrize("layout", GRIDS)
def test_every_piece_lies_on_the_same_part_of_the_picture(modules, views, layout):
    with zipfile.ZipFile(modules[1]) as module:
        root = etree.fromstring(module.read("buildFile.xml"))
        (name,) = root.xpath("//*[@mapName='Map']//*[@name=$board]/@image", board=layout)
        image = Image.open(io.BytesIO(module.read(f"images/{name}"))).convert("RGB")
    for name, piece in views[0][layout].items():
        red, green, _ = image.getpixel(views[1][layout][name].position)
        shown = (4 * red + 2 + EDGE[0], 4 * green + 2 + EDGE[1])
        assert shown == pytest.approx(piece.position, abs=5)
