"""For each kind of board, real VASSAL names every cell as the model does."""

import itertools
from dataclasses import replace

import pytest

from builder.art.artwork import Artwork
from builder.build import build_module
from builder.load.dump import dump
from builder.model.boards import Axis, Join, Sheet
from builder.model.calendar import Calendar
from builder.model.game import Game, Side
from builder.project import open_project
from tests.support.boards import LETTERED_SHEETS, SPACES, TABLE, board
from tests.support.engine import playing, vassal

pytestmark = pytest.mark.engine

DIRECTIONS = {"se": (False, False), "ne": (False, True), "sw": (True, False), "nw": (True, True)}
LETTERS = Axis(first=24, last=29, letters=True)
UNPADDED = Axis(first=8, last=12, digits=1)
ODD_JOIN = (Sheet(id="W"), Sheet(id="E", join=Join(hex="E0101", same_as="W0802")))
LABELLED = (ODD_JOIN[0].but(label="West {hex}"), ODD_JOIN[1].but(label="{hex} (east)"))


def _boards():
    yield from {"sheets": LETTERED_SHEETS, "spaces": SPACES, "table": TABLE}.items()
    for kind in ("flat-hexes", "pointy-hexes", "squares"):
        staggers = ["even"] if kind == "squares" else ["even", "odd"]
        for shifted, (towards, (west, north)) in itertools.product(staggers, DIRECTIONS.items()):
            # One axis has an odd number of lines and the other an even number.
            columns, rows = Axis(last=5, descending=west), Axis(first=0, last=3, descending=north)
            yield f"{kind}-{shifted}-{towards}", board(kind, columns, rows, shifted=shifted)
        yield f"{kind}-lettered-columns", board(kind, LETTERS, UNPADDED)
        yield f"{kind}-lettered-rows-first", board(kind, UNPADDED, LETTERS, row_first=True)
        yield f"{kind}-separator", board(kind, UNPADDED, Axis(last=4, digits=3), separator=".")
        yield f"{kind}-odd-join", board(kind, sheets=ODD_JOIN)
        yield f"{kind}-labels", board(kind, sheets=LABELLED)
    for kind in ("flat-hexes", "pointy-hexes"):
        for oblique, shifted, falling in (
            ("north-east", "odd", False),
            ("south-east", "even", True),
        ):
            columns, rows = Axis(last=9, descending=falling), Axis(last=7)
            yield f"{kind}-{oblique}", board(kind, columns, rows, oblique=oblique, shifted=shifted)
        below_zero = board(kind, LETTERS, Axis(last=4, digits=1), oblique="south-east")
        yield f"{kind}-oblique-letters", below_zero
        for shifted in ("odd", "even"):
            restaggered = (ODD_JOIN[0], ODD_JOIN[1].but(shifted=shifted))
            yield f"{kind}-second-sheet-{shifted}", board(kind, sheets=restaggered)


BOARDS = {name: replace(each, id=name) for name, each in _boards()}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("grids")
    game = Game(
        format=1,
        id="grids",
        title="Grids",
        sides=(Side(id="Red", colour="#a03030"),),
        calendar=Calendar(count=1),
        boards=tuple(BOARDS.values()),
    )
    (folder / "game.yaml").write_text(dump(game), encoding="utf-8")
    (folder / "scenarios").mkdir()
    for name in BOARDS:
        fields = f'id: {name}, title: {name}, board: {name}, first_turn: "1", last_turn: "1"'
        (folder / "scenarios" / f"{name}.yaml").write_text(f"{{format: 1, {fields}}}\n")
    return open_project(folder).require_clean()


@pytest.fixture(scope="module")
def session(project):
    vassal()
    with playing(build_module(project, project.folder / "grids.vmod")) as running:
        yield running


@pytest.mark.parametrize("name", BOARDS)
def test_vassal_names_snaps_to_and_finds_every_cell(project, session, name):
    grid, layout = project.index.grid(name), Artwork(project.index).layout(name)
    centres = {grid.name(cell): layout.centre(cell) for cell in sorted(grid.cells)}
    session.load_setup(f"setups/{name}.vsav")
    assert session.spots("Map", list(centres.values())) == list(centres.items())

    reach = layout.pitch // 3
    for dx, dy in ((reach, 0), (-reach, 0), (0, reach), (0, -reach)):
        spots = session.spots("Map", [(x + dx, y + dy) for x, y in centres.values()])
        assert [spot.location for spot in spots] == list(centres)
        if grid.board.grid != "none":
            assert [spot.snap for spot in spots] == list(centres.values())

    found = [session.locate("Map", each) for each in centres]
    assert session.spots("Map", found) == list(centres.items())
