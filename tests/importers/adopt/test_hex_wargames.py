"""Zones, prefixes, sheets and oblique numbers come through adoption."""

import weakref
import zipfile

import pytest

from builder.art.layout import Layout
from builder.project import open_project
from builder.scan import images
from builder.vassal.foreign import open_module
from tests.support import handmade as made
from tests.support.engine import playing, vassal
from tests.support.handmade import at_start, board, hexes, part, slot, window, zone

WEST, EAST, WHOLE = (0, 0, 400, 600), (400, 0, 800, 600), (0, 0, 800, 600)
SPOTS = [(40, 32), (96, 64), (152, 160), (208, 576), (544, 320), (768, 128)]
PREFIXED = "$name$$gridLocation$"


def field(*grid, spots=()):
    stacks = (at_start(x, y, slot(f"U{n}", "red.png", n + 1)) for n, (x, y) in enumerate(spots))
    return window("Main", [board("Field", *grid)], *stacks)


def zoned(*zones, spots=()):
    return field(part("ZonedGrid", *zones), spots=spots)


def places(project):
    (start,) = project.starts
    pieces = sorted(start.placements, key=lambda each: each.name)
    return [each.where.hex or each.where.aside.label for each in pieces]


def distance(project, one, other):
    grid = project.index.grid()
    return grid.distance(grid.cell(one), grid.cell(other))


def test_boxes_and_tracks_beside_or_over_the_hexes_keep_their_names(adopted):
    track = part(
        "SquareGrid", part("SquareGridNumbering", vLeading=0), dx=100, dy=100, x0=750, y0=250
    )
    project, _ = adopted(
        zoned(
            zone("Dead Pile", (100, 300, 260, 460)),
            zone("Land", (0, 0, 640, 600), hexes(), format_="$gridLocation$"),
            zone("Turn 1", (700, 20, 790, 110)),
            zone(
                "Points",
                (700, 200, 800, 600),
                track.replace("Numbering ", 'Numbering locationFormat="$row$" '),
                format_="$name$ $gridLocation$",
            ),
            zone("Table", WHOLE),
            spots=[(152, 160), (152, 352), (745, 65), (750, 450), (670, 150)],
        )
    )
    assert places(project) == ["0303", "Dead Pile", "Turn 1", "Points 3", "Table"]
    assert [each.name for each in project.index.grid().board.zones if each.beneath] == ["Table"]


def test_a_piece_between_two_spots_has_the_one_that_vassal_gives_it(adopted):
    project, _ = adopted(field(spots=[(25, 35)]))
    assert places(project) == ["3,4"]


def test_an_erratum_moves_a_unit_between_a_zone_and_a_hex(adopted, vmod):
    parts = zone("Reserve", (700, 20, 790, 110)), hexes()
    project, _ = adopted(zoned(*parts, spots=[(152, 160), (710, 30)]))
    common = "action: move, in: [new-game], status: official, reason: Misprint."
    (project.folder / "errata.yaml").write_text(
        "format: 1\nerrata:\n"
        f"- {{id: a, unit: U0, new: Reserve, {common}}}\n"
        f"- {{id: b, unit: U1, old: Reserve, new: '0404', {common}}}\n"
    )
    moved = open_project(project.folder).require_clean()
    assert places(moved) == ["Reserve", "0404"]
    assert [each.line.offset for each in moved.starts[0].placements] == [None, None]


def test_a_zone_that_keeps_the_hexes_numbers_is_a_place(adopted):
    city = zone("Paris", (130, 130, 175, 250), useParentGrid="true")
    project, _ = adopted(zoned(city, hexes(), spots=[(152, 160)]))
    assert places(project) == ["0303"]
    assert project.index.places.get("Paris").hexes == ("0303", "0304")


@pytest.mark.parametrize(
    ("format_", "name"),
    [
        (PREFIXED, "B0303"),
        ("Map $name$ $gridLocation$", "Map B 0303"),
        ("$gridLocation$ ($name$)", "0303 (B)"),
    ],
)
def test_a_hex_keeps_its_prefix(adopted, format_, name):
    project, _ = adopted(zoned(zone("B", WHOLE, hexes(), format_=format_), spots=[(152, 160)]))
    assert places(project) == [name]


@pytest.mark.parametrize(
    ("east", "name"),
    [
        (hexes(hOff=-6), "B0103"),
        (hexes(x0=432, y0=64), "B0103"),
        (hexes(x0=435, y0=62, stagger="true"), "B0103"),
        (hexes(x0=432, y0=64, hDescend="true", vDescend="true"), "B0710"),
    ],
    ids=["one origin", "its own stagger", "laid by eye", "upside down"],
)
def test_sheets_on_one_lattice_stay_hexes_with_their_ranges(adopted, east, name):
    sheets = zone("A", WEST, hexes(), format_=PREFIXED), zone("B", EAST, east, format_=PREFIXED)
    project, said = adopted(zoned(*sheets, spots=[(376, 160), (432, 192), (488, 160)]))
    first, second, third = places(project)
    assert (first, second) == ("A0703", name)
    assert [
        distance(project, *pair) for pair in ((first, second), (second, third), (first, third))
    ] == [1, 1, 2]
    assert "neighbours are unknown" not in said


def test_two_boards_with_the_same_numbers_get_prefixes_that_are_marked(adopted):
    grid = hexes(dx=50, dy=60, x0=25, y0=15)
    save = made.saved_game(
        "MainBoardPicker\tNorth\t0\t0\tSouth\t0\t1",
        made.piece("U0", "red.png", 1, id_=1, at="Main;125;555"),
        made.piece("U1", "red.png", 2, id_=2, at="Main;125;615"),
    )
    main = window("Main", [board("North", grid), board("South", grid)])
    project, _ = adopted(main, made.setup("Dawn", "a.vsav"), files={"a.vsav": save})
    assert places(project) == ["North0310", "South0301"]
    assert distance(project, "North0310", "South0301") == 1
    assert "one name" in project.index.grid().board.inferred


@pytest.mark.parametrize("sideways", ["false", "true"])
@pytest.mark.parametrize(("stagger", "oblique"), [("true", "north-east"), ("false", "south-east")])
def test_oblique_numbers_stay_and_hexes_that_touch_still_do(
    adopted, tmp_path, stagger, oblique, sideways
):
    project, _ = adopted(
        field(hexes("ObliqueHexGridNumbering", stagger=stagger, sideways=sideways, sep="."))
    )
    grid = project.index.grid()
    assert (grid.board.oblique, grid.board.inferred) == (oblique, None)
    with open_module(tmp_path / "old.vmod") as module:
        theirs = dict(module.maps[0].boards[0].grid.cells((0, 0, 799, 599)))
    layout = Layout(grid)
    ours = {name: layout.centre(grid.cell(name)) for name in theirs}
    # The picture may gain a margin, which moves all alike.
    assert len({(ours[name][0] - x, ours[name][1] - y) for name, (x, y) in theirs.items()}) == 1


@pytest.mark.parametrize(
    ("numbering", "name"), [("example.ObliqueHexGridNumbering", "0900"), ("example.Labels", "0903")]
)
def test_a_numbering_class_of_the_modules_own_is_marked(adopted, numbering, name):
    project, said = adopted(field(hexes(numbering), spots=[(488, 160)]))
    assert places(project) == [name]
    assert numbering in project.index.grid().board.inferred
    assert "numbered anew" in said


def test_only_a_few_boards_are_ever_decoded_at_once(adopted, monkeypatch, tmp_path):
    decode, alive, most = images._decode, [], []

    def watched(*arguments):
        image = decode(*arguments)
        alive.append(weakref.ref(image))
        most.append(sum(each() is not None for each in alive))
        return image

    monkeypatch.setattr(images, "_decode", watched)
    files = {f"images/{n}.png": made.picture((n, 0, 0), (300, 200)) for n in range(8)}
    adopted(window("Main", [board(f"B{n}", image=f"{n}.png") for n in range(8)]), files=files)
    assert (len(most), max(most)) == (8, 1)


@pytest.mark.engine
@pytest.mark.parametrize("stagger", ["true", "false"])
def test_oblique_numbers_are_those_of_vassal_3_8(adopted, tmp_path, stagger):
    with zipfile.ZipFile(vassal().jar) as jar:
        if not any("ObliqueHexGridNumbering" in name for name in jar.namelist()):
            pytest.skip("this VASSAL is older than 3.8")
    project, _ = adopted(field(hexes("ObliqueHexGridNumbering", stagger=stagger), spots=SPOTS))
    (empty := tmp_path / "empty.vsav").write_bytes(made.saved_game("MainBoardPicker\tField\t0\t0"))
    with playing(tmp_path / "old.vmod") as session:
        session.load(empty)
        assert [each.location for each in sorted(session.pieces(), key=lambda p: p.name)] == places(
            project
        )


@pytest.mark.engine
def test_our_module_of_an_oblique_board_with_labels_and_zones_passes_verify(adopted, vmod):
    vassal()
    grid = hexes("ObliqueHexGridNumbering", stagger="true")
    land = zone("A", (0, 0, 640, 600), grid, format_="Map $name$ $gridLocation$")
    project, _ = adopted(
        zoned(
            zone("Turn 1", (700, 20, 790, 110)),
            zone("Box", (300, 400, 420, 520)),
            land,
            spots=[*SPOTS[:-1], (745, 65)],
        )
    )
    assert places(project)[-2:] == ["Map A 1010", "Turn 1"]
    result = vmod("verify", project.folder)
    assert result.exit_code == 0, result.output
