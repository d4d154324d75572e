"""However a module numbers its cells, a taken board has each where VASSAL has it."""

import io
import itertools
import math
from dataclasses import replace

import pytest
from PIL import Image

from builder.art.artwork import Artwork
from builder.load.dump import dump
from builder.model.boards import Axis
from builder.model.calendar import Calendar
from builder.model.game import Game, Side
from builder.scan.module_boards import take_boards
from builder.scan.overlay import ArtFolder
from builder.vassal.foreign import open_module
from tests.support import handmade as made
from tests.support.boards import board
from tests.support.engine import playing, vassal
from tests.support.handmade import part
from tests.support.packs import index_of

pytestmark = pytest.mark.engine

KINDS = ("flat-hexes", "pointy-hexes", "squares")
HOLDERS = ("board", "zone", "lent")
BOTH = ("false", "true")
CASES = {
    f"{kind}-{holder}-{west}-{north}-{stagger}": (kind, holder, west, north, stagger)
    for kind, holder, west, north, stagger in itertools.product(KINDS, HOLDERS, BOTH, BOTH, BOTH)
    if stagger == "false" or (kind != "squares" and holder == "board")
}


def their_board(name):
    """The grid is the board's, a zone's own, or lent by the board to a zone."""
    kind, holder, west, north, stagger = CASES[name]
    shape, sideways = "Square" if kind == "squares" else "Hex", kind == "pointy-hexes"
    # A sideways grid counts its "horizontal" numbers down the screen.
    first = "V" if sideways else "H"
    numbering = part(
        f"{shape}GridNumbering", hDescend=west, vDescend=north, stagger=stagger, first=first
    )
    dx = 60 if kind == "squares" else 51.96
    grid = part(f"{shape}Grid", numbering, dx=dx, dy=60, x0=37, y0=21, sideways=BOTH[sideways])
    zone = {"name": "Field", "path": "45,30;770,30;770,585;45,585"}
    zone["locationFormat"] = "$gridLocation$"
    if holder == "zone":
        grid = part("ZonedGrid", part("Zone", grid, **zone))
    elif holder == "lent":
        grid = part("ZonedGrid", grid, part("Zone", useParentGrid="true", **zone))
    return made.window(name, [made.board(name, grid)])


def pack_index(folder, name, shifted):
    kind, _, west, north, _ = CASES[name]
    columns, rows = (Axis(first=5, last=9, descending=each == "true") for each in (west, north))
    game = Game(
        format=1,
        id="game",
        title="Game",
        sides=(Side(id="Red", colour="#a03030"),),
        calendar=Calendar(count=1),
        boards=(replace(board(kind, columns, rows, shifted=shifted), id="map"),),
    )
    folder.mkdir()
    (folder / "game.yaml").write_text(dump(game), encoding="utf-8")
    return index_of(folder)


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    vassal()
    module = made.write_module(
        tmp_path_factory.mktemp("numbering") / "all.vmod",
        *map(their_board, CASES),
        made.setup("Empty", "empty.vsav"),
        files={"empty.vsav": made.saved_game(*(f"{n}BoardPicker\t{n}\t0\t0" for n in CASES))},
    )
    with playing(module, "Empty") as running:
        yield running


@pytest.mark.parametrize("name", CASES)
def test_each_cell_shows_the_part_of_the_picture_that_vassal_calls_so(session, tmp_path, name):
    taken = []
    with open_module(made.write_module(tmp_path / "old.vmod", their_board(name))) as module:
        for shifted in ("even",) if name.startswith("squares") else ("even", "odd"):
            index = pack_index(tmp_path / shifted, name, shifted)
            if take_boards(module, index, tmp_path / shifted / "art", "old", print).overlays:
                taken.append(Artwork(index, None, ArtFolder(tmp_path / shifted / "art", index)))
    # Only one way of shifting can agree with the module.
    (art,) = taken
    picture, layout = Image.open(io.BytesIO(art.board().data)).convert("RGB"), art.layout()
    cells = sorted(layout.grid.cells)
    colours = (picture.getpixel(layout.centre(cell)) for cell in cells)
    points = [(4 * red + 2, 4 * green + 2) for red, green, _ in colours]
    spots = session.spots(name, points)
    assert [spot.location for spot in spots] == list(map(layout.grid.name, cells))
    assert all(math.dist(spot.snap, point) < 8 for spot, point in zip(spots, points, strict=True))
