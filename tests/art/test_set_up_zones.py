from builder.art.artwork import Artwork
from builder.art.colours import PAPER
from builder.art.scene import scene_of
from builder.project import open_project
from tests.support.field import changed_pack
from tests.support.pictures import is_near

ZONE = (
    "game.yaml",
    "unit_types:",
    'areas: [{id: Camp, colour: "#ff0000", hexes: ["0108"]}]\nunit_types:',
)
SETS_UP = ("scenarios.yaml", '{at: "0306", units: [R3]}', "{areas: [Camp], units: [R3]}")
SUPPLIES = ("rules.yaml", "edges: [east]", "areas: [Camp]")


def tinted(folder, *edits):
    """Whether the zone shows during the set-up, and afterwards."""
    project = open_project(changed_pack(folder, ZONE, *edits, examples=False)).require_clean()
    art, start = Artwork(project.index), project.starts[0]
    x, y = art.layout().centre(start.grid.cell("0108"))
    scenes = (scene_of(art, start, {}, setting_up=each) for each in (True, False))
    pixels = (e.image.getpixel((x - e.part[0], y + 24 - e.part[1])) for e in scenes)
    return [not is_near(each, PAPER) for each in pixels]


def test_a_zone_that_only_the_set_up_uses_goes_when_play_begins(tmp_path):
    assert tinted(tmp_path, SETS_UP) == [True, False]


def test_one_that_a_rule_names_too_stays_on_the_board(tmp_path):
    assert tinted(tmp_path, SETS_UP, SUPPLIES) == [True, True]


def test_so_does_one_that_the_pack_wants_printed(tmp_path):
    assert tinted(tmp_path, SETS_UP, ("game.yaml", "id: Camp", "id: Camp, printed: true")) == [
        True,
        True,
    ]
