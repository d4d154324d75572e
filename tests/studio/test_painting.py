import pytest
from PIL import Image

from builder.project import open_project
from builder.resolve.terrain import terrain_on
from tests.support.boxed_game import PICKED, map_scan
from tests.support.packs import write_pack


def terrain_of(pack):
    index = open_project(pack).index
    return index.grid(), terrain_on(index, index.grid())


def text_of(owner, name="terrain.yaml"):
    return (owner.pack / name).read_text("utf-8")


def test_a_pack_passes_its_checks_after_the_first_stroke_and_after_its_erasure(owner):
    for mode in ("paint", "erase"):
        owner.paint("ground", "Woods", "0302", mode=mode)
        assert open_project(owner.pack).diagnostics == ()


def test_a_pack_that_has_only_been_painted_builds_in_the_studio_and_without_it(owner, vmod):
    owner.paint("ground", "Woods", "0302")
    owner.do("build")
    assert vmod("build", owner.pack, "-o", owner.pack / "output" / "again.vmod").exit_code == 0


def test_a_fort_and_the_terrain_that_it_stands_in_leave_each_other_alone(owner):
    for name in ("Woods", "Fort", "Town"):
        owner.paint("ground", name, "0302")
    assert list(terrain_of(owner.pack)[1].hexes.values()) == [{"fort", "town"}]


def test_strokes_without_a_scan_are_saved_as_ordinary_terrain(owner):
    (owner.pack / "rules.yaml").unlink()
    owner.paint("ground", "Woods", "0302", "0303", "0304")
    owner.paint("ground", "Town", "0303")
    owner.paint("ground", "Hills", "0302", mode="add")
    owner.paint("ground", "Woods", "0304", mode="erase")
    owner.paint("roads", "minor", "0105-0205")
    owner.paint("rivers", "river", "0601-0701")
    owner.paint("features", "Ford: 1", "0601-0701")
    grid, half_done = terrain_of(owner.pack)
    assert half_done.inferred == grid.cells and "\nunchecked:\n  - {inferred: " in text_of(owner)
    owner.do("boards/valley/confirm")
    assert text_of(owner) == (
        "format: 1\nground:\n"
        '  - {name: Woods, colour: "#7fb069", pattern: woods, hexes: ["0302"]}\n'
        '  - {name: Town, colour: "#c48b8b", pattern: town, hexes: ["0303"]}\n'
        '  - {name: Hills, colour: "#c9a36b", pattern: rough, hexes: ["0302"]}\n'
        'roads:\n  - {kind: minor, hexsides: [["0105", "0205"]]}\n'
        'rivers:\n  - {kind: river, hexsides: [["0601", "0701"]]}\n'
        'features:\n  - {name: "Ford: 1", pattern: ford, hexsides: [["0601", "0701"]]}\n'
    )


def test_a_stroke_changes_only_its_own_items_of_a_typed_file(author):
    file = author.pack / "terrain.yaml"
    typed = text_of(author).replace("  - {name: Hills", "  # The high ground.\n  - {name: Hills")
    file.write_text(typed + "\n# The end.\n", "utf-8")
    grid, before = terrain_of(author.pack)
    author.paint("ground", "Hills", "0101")
    author.paint("roads", "major", "0105-0205", mode="erase")
    kept = [line for line in typed.split("\n") if "Hills" not in line and "High Road" not in line]
    written = iter(text_of(author).split("\n"))
    assert all(line in written for line in kept)
    assert text_of(author).endswith("# The end.\n")
    _, after = terrain_of(author.pack)
    assert after.hexes == before.hexes | {grid.cell("0101"): {"hills"}}
    assert len(after.hexsides) == len(before.hexsides) - 2
    assert after.exits == before.exits


@pytest.mark.parametrize(
    "typed",
    [
        "format: 1\nground: []  # None yet.\n",
        'format: 1\r\nground: [{name: Woods, colour: "#00aa00", line: [0101, 0103]}]',
        "format: 1\nground:\n- name: Woods\n  colour: '#00aa00'\n  inferred: >\n    A guess.\n"
        "  hexes:\n  - 0101\n  - 0102\n# Later.\nrivers: []\n",
    ],
)
def test_terrain_in_any_style_of_yaml_survives_a_stroke(owner, typed):
    (owner.pack / "terrain.yaml").write_bytes(typed.encode())
    grid, before = terrain_of(owner.pack)
    assert owner.paint("ground", "Town", "0102") is None
    _, after = terrain_of(owner.pack)
    assert after.hexes == before.hexes | {grid.cell("0102"): {"town"}}
    assert after.inferred == (before.inferred - {grid.cell("0102")} if before.hexes else grid.cells)
    assert text_of(owner).count("# ") == typed.count("# ")


def test_an_extension_gives_its_bases_areas_their_hexes_and_keeps_its_terrain(
    studio, vmod, tmp_path
):
    vmod("init", tmp_path / "mine", "--extends", "starter")
    owner = studio(tmp_path / "mine")
    owner.paint("areas", "West", "0104", "0106")
    owner.paint("areas", "West", "0105", mode="erase")
    assert "another file" in owner.paint("ground", "Town", "0302")
    index = open_project(owner.pack).require_clean().index
    west = index.areas.get("West")
    assert (west.hexes, west.edge) == (("0104", "0106"), "west")


def test_a_rulebooks_few_forts_and_bridges_are_no_finished_terrain(owner):
    (owner.pack / "rules.yaml").unlink()
    (owner.pack / "terrain.yaml").write_text(
        "format: 1\n"
        'ground: [{name: Wall, colour: "#777777", pattern: fortified, hexes: ["0101"]}]\n'
        'features: [{name: bridge, hexsides: [["0605", "0705"]]}]\n'
    )
    owner.paint("ground", "Woods", "0302")
    grid, found = terrain_of(owner.pack)
    assert found.inferred == grid.cells
    left = [each["text"].partition(":")[0] for each in owner.get("overview")["toDo"]]
    assert left[-2:] == ["Reach", "Odds"]


def test_painting_leaves_an_item_to_the_erratum_that_corrects_it(author):
    (author.pack / "errata.yaml").write_text(
        "format: 1\nerrata:\n  - {id: e, status: official, reason: Felled., action: remove, "
        'in: [terrain], under: Woods, old: "0302"}\n'
    )
    assert author.paint("ground", "Woods", "0101") is None
    assert "erratum" in author.paint("ground", "Woods", "0303", mode="erase")
    grid, terrain = terrain_of(author.pack)
    assert [terrain.hexes.get(grid.cell(each)) for each in ("0101", "0302")] == [{"woods"}, None]


def test_undo_outlasts_a_restart_and_spares_what_was_typed_since(studio, author):
    typed = text_of(author)
    author.paint("ground", "Town", "0101")
    author.paint("areas", "East", "1204")
    restarted = studio(author.pack)
    assert restarted.get("status")["undo"] == "paint East"
    restarted.do("undo")
    restarted.do("undo")
    assert (text_of(author), "1204" in text_of(author, "game.yaml")) == (typed, False)
    restarted.paint("ground", "Town", "0101")
    (author.pack / "terrain.yaml").write_text(text_of(author) + "# Mine.\n", "utf-8")
    restarted.paint("ground", "Town", "0102")
    restarted.do("undo")
    assert "changed outside" in restarted.send("undo")
    assert "# Mine." in text_of(author)


def fit_map(owner, share=1.0, picked=PICKED, fills=None):
    """Of the scan, that share from the west. Returns the terrain that it shows."""
    scan, truth, pixels = map_scan(fills)
    owner.add("map", "valley.png", scan.crop((0, 0, round(scan.width * share), scan.height)))
    owner.do(
        "scans/valley", picks=[{"hex": n, "x": pixels[n][0], "y": pixels[n][1]} for n in picked]
    )
    owner.do("scans/valley/fit")
    return truth


def test_a_pick_without_its_sheet_is_kept_and_explained(studio, tmp_path):
    owner = studio(write_pack(tmp_path / "pack"))
    owner.add("map", "west.png", Image.new("RGB", (400, 300), "white"))
    owner.do("scans/west", picks=[{"hex": "0505", "x": 10, "y": 10}])
    refusals = studio(owner.pack).get("scans/west")["refusals"]
    assert refusals == ['"0505" needs its sheet: W0505 or E0505.']


def test_no_shore_is_taken_for_a_river_and_no_town_for_a_road(owner):
    truth = fit_map(owner, fills={"0903": "#2f6fd0", "0208": "#302010", "0308": "#302010"})
    owner.paint("rivers", "river", "0601-0701", "0604-0705", "0608-0709", "0605-0706", "0607-0707")
    owner.paint("roads", "major", "0105-0205", "0805-0905", "0505-0605")
    owner.do("boards/valley/propose")
    _, found = terrain_of(owner.pack)
    for name in ("river", "road"):
        read, true = ({s for s, n in e.hexsides.items() if name in n} for e in (found, truth))
        assert read == true


def test_a_road_that_was_missed_between_confirmed_hexes_is_inferred_until_they_are_checked(owner):
    fit_map(owner, 0.6, ("0101", "0601", "0109"))
    owner.paint("ground", "Woods", "0302", "0303")
    owner.paint("ground", "clear", "0101", "0305", "0405")
    owner.do("boards/valley/propose")
    grid, found = terrain_of(owner.pack)
    ends = {grid.cell("0305"), grid.cell("0405")}
    assert not found.hexsides and ends <= found.inferred

    owner.paint("unchecked", "unchecked", "0305", "0405", "0505")
    owner.wait_for_learning()
    assert grid.cells - terrain_of(owner.pack)[1].inferred == {*ends, grid.cell("0505")}
    owner.paint("unchecked", "unchecked", "0505", mode="erase")
    owner.wait_for_learning()
    assert grid.cells - terrain_of(owner.pack)[1].inferred == ends

    # What the scan does not show is no more certain than before.
    owner.do("boards/valley/confirm")
    left = terrain_of(owner.pack)[1].inferred
    assert grid.cell("1205") in left and grid.cell("0505") not in left
    assert "to check for missing terrain" in str(owner.get("overview")["toDo"])


def test_the_rest_is_proposed_as_inferred_and_follows_a_correction(owner):
    truth = fit_map(owner)
    owner.paint("ground", "Woods", "0302", "0904")
    assert "clear hexes" in owner.send("boards/valley/propose")
    painted = {
        "clear": ("0101", "0405", "0704"),
        "Hills": ("0406", "0801"),
        "Town": ("0605", "0207"),
    }
    for name, hexes in painted.items():
        owner.paint("ground", name, *hexes)
    owner.paint("rivers", "river", "0601-0701", "0604-0705", "0608-0709", "0605-0706", "0607-0707")
    owner.paint("roads", "major", "0105-0205", "0805-0905", "0505-0605")
    owner.do("boards/valley/propose")
    grid, found = terrain_of(owner.pack)
    marsh = {cell for cell, names in truth.hexes.items() if names == {"marsh"}}
    assert found.inferred == grid.cells
    doubts = owner.get("boards/valley/terrain")["doubts"]["ground"]
    assert set(doubts[:6]) & set(owner.members(map(grid.name, marsh)))

    owner.paint("ground", "Marsh", "0609", "0708")
    owner.wait_for_learning()
    _, found = terrain_of(owner.pack)
    assert found.hexes == dict.fromkeys(grid.cells, {"clear"}) | truth.hexes  # noqa: RUF024
    for name in ("river", "road"):
        read, true = ({s for s, n in e.hexsides.items() if name in n} for e in (found, truth))
        assert read == true
    owner.do("undo")
    assert {"marsh"} not in terrain_of(owner.pack)[1].hexes.values()
    owner.wait_for_learning()
    owner.do("boards/valley/confirm")
    assert not terrain_of(owner.pack)[1].inferred
