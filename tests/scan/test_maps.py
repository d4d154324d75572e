import io
import re

import numpy as np
import pytest
from PIL import Image

from builder.art.artwork import Artwork
from builder.diagnostics import InputError
from builder.scan.fit import Pick, fit_picks
from builder.scan.maps import place_scan
from builder.scan.overlay import ArtFolder
from tests.support.packs import edited, index_of, write_pack
from tests.support.scans import dot_errors, hex_options, map_sheet

CORNERS = ("W0101", "W1101", "W0610")


class Owner:
    def __init__(self, folder, vmod):
        self.folder, self.vmod = folder, vmod
        self.edit_pack()

    def edit_pack(self, overrides=None):
        self.index = index_of(write_pack(self.folder / "pack", overrides))
        self.grid = self.index.grid()

    def place(self, sheet, *hexes, name="west", slip=0.0):
        scan = self.folder / f"{name}.bmp"
        sheet.image.save(scan)
        places = ("-o", self.folder / "art", "--pack", self.folder / "pack")
        result = self.vmod("art", "map", scan, *places, *hex_options(sheet, *hexes, slip=slip))
        assert result.exit_code == 0, result.output
        return result.stdout

    def errors(self, cells):
        art = Artwork(self.index, None, ArtFolder(self.folder / "art", self.index))
        return list(dot_errors(Image.open(io.BytesIO(art.board().data)), art.layout(), cells))


@pytest.fixture
def owner(tmp_path, vmod):
    return Owner(tmp_path, vmod)


@pytest.mark.parametrize(
    ("kind", "scanner"),
    [
        ("flat-hexes", {"scale": 0.5, "skew": 2}),
        ("flat-hexes", {"scale": 1.6, "skew": -1.4, "stretch": 1.02}),
        ("flat-hexes", {"skew": 90.5}),
        ("pointy-hexes", {"skew": 0.8, "stretch": 0.985}),
        ("squares", {"scale": 0.8, "skew": -2}),
    ],
)
def test_careless_clicks_still_put_every_centre_within_two_percent(owner, kind, scanner):
    owner.edit_pack(edited("game.yaml", "shifted: odd", f"shifted: odd\n    grid: {kind}"))
    report = owner.place(map_sheet(owner.grid, noise=8, jpeg=70, **scanner), *CORNERS, slip=0.07)
    assert max(owner.errors(owner.grid.sheets[0].cells())) <= 0.02
    assert float(re.search(r"turned (\S+)°", report)[1]) == pytest.approx(scanner["skew"], abs=0.1)
    assert float(re.search(r"worst error: (\S+)%", report)[1]) <= 2
    assert Image.open(owner.folder / "art/maps/west_w_overlay.jpg").width > 1000


def test_three_neighbouring_picks_are_enough_for_a_whole_sheet(owner):
    owner.place(map_sheet(owner.grid, skew=1), "W0101", "W0301", "W0203", slip=0.03)
    assert max(owner.errors(owner.grid.sheets[0].cells())) <= 0.02


def test_without_printed_hexes_the_picks_decide_and_the_report_says_so(owner):
    sheet = map_sheet(owner.grid, lines=False, skew=1, noise=6)
    assert "worst error: unknown" in owner.place(sheet, *CORNERS)
    assert "among those given" in owner.place(sheet, *CORNERS, "W1110")
    assert max(owner.errors(owner.grid.sheets[0].cells())) <= 0.02


@pytest.mark.parametrize(("real", "typed"), [("W0610", "W0609"), ("W1101", "W1001")])
def test_one_wrong_name_among_three_is_caught_by_the_printed_hexes(owner, real, typed):
    sheet = map_sheet(owner.grid, skew=1, noise=6)
    picks = [Pick(typed if name == real else name, *sheet.centres[name]) for name in CORNERS]
    with pytest.raises(InputError, match=f"would if {typed} were {real}"):
        place_scan(sheet.image, "west.png", owner.grid, picks, owner.folder / "art", "west")
    assert not (owner.folder / "art").exists()


def test_a_crease_shows_in_the_worst_error(owner):
    sheet = map_sheet(owner.grid)
    width, height = sheet.image.size
    sheet.image.paste(sheet.image.crop((1050, 0, width, height)), (1050, 10))
    report = owner.place(sheet, "W0101", "W0801", "W0610")
    assert float(re.search(r"worst error: (\S+)%", report)[1]) > 3


def test_sheets_join_although_each_has_only_half_of_the_shared_column(owner):
    west = map_sheet(owner.grid, 0)
    east = map_sheet(owner.grid, 1, scale=0.8, tint="#d8e2e8")
    west.image.paste("black", (round(west.centres["W1101"][0]) + 12, 0, *west.image.size))
    east.image.paste("black", (0, 0, round(east.centres["E0101"][0]) - 12, east.image.height))
    owner.place(west, *CORNERS)
    owner.place(east, "E0201", "E1101", "E0610", name="east")
    assert max(owner.errors(owner.grid.cells)) <= 0.02
    joined = np.asarray(Image.open(owner.folder / "art/map-joined.jpg").convert("L"))
    assert (joined[200:-200, 200:-200] < 15).mean() < 0.001


def test_a_sheet_may_be_scanned_in_parts(owner):
    whole = map_sheet(owner.grid, skew=1)
    for name, top, hexes in (
        ("upper", 0, ("W0101", "W1101", "W0605")),
        ("lower", 650, ("W0110", "W1110", "W0607")),
    ):
        image = whole.image.crop((0, top, whole.image.width, top + 880))
        centres = {name: (x, y - top) for name, (x, y) in whole.centres.items()}
        owner.place(type(whole)(image, centres, whole.size), *hexes, name=name)
    assert max(owner.errors(owner.grid.sheets[0].cells())) <= 0.02


def test_a_scan_stays_in_place_when_the_pack_moves_its_sheet(owner):
    owner.place(map_sheet(owner.grid, 1), "E0101", "E1101", "E0610")
    owner.edit_pack(edited("game.yaml", "same_as: W1101", "same_as: W1303"))
    assert max(owner.errors(owner.grid.sheets[1].cells())) <= 0.02
    assert min(owner.errors(owner.grid.sheets[0].cells())) > 0.02


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ({"W0101": "W0101", "W1101": "W1101"}, "three hexes are needed"),
        ({"W0101": "W0101", "W0105": "W0105", "W0110": "W0110"}, "not in a line"),
        ({"W0101": "W1101", "W1101": "W0101", "W0610": "W0610"}, "mirrored"),
        ({"W0101": "0101", "W1101": "W1101", "W0610": "W0610"}, 'no hex "0101"'),
        ({"W0101": "W0101", "W1101": "W1101", "W0110": "W0109", "W1110": "W1110"}, "of W0109"),
    ],
)
def test_picks_that_cannot_be_right_are_refused(owner, names, cause):
    grid = owner.grid
    picks = [
        Pick(typed, *np.multiply(grid.centre(grid.cell(real)), 90)) for real, typed in names.items()
    ]
    with pytest.raises(InputError) as refusal:
        fit_picks(grid, picks, "map.png")
    (fault,) = refusal.value.diagnostics
    assert cause in f"{fault.message} {fault.hint}"
