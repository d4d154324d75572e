import io
import json
import zipfile

import pytest
from PIL import Image

from builder.art.layout import Layout
from builder.project import open_project
from builder.scan.overlay import ArtFolder
from tests.support import handmade as made
from tests.support.handmade import board, layer, palette, part, piece, slot, window

HEXES = part(
    "HexGrid",
    part("HexGridNumbering", hOff=1, vOff=1, stagger="false"),
    dx=56,
    dy=64,
    x0=30,
    y0=40,
)
MAIN = window("Main", [board("Field", HEXES)])
FLIP = "red.png,pink.png"


def with_save(*commands):
    return {"files": {"a.vsav": made.saved_game("SETUP_STACK\t", *commands)}}


def standing(project):
    (start,) = project.starts
    return [(each.name, each.where.hex or each.where.aside.holder) for each in start.placements]


def faces(project, name):
    return ArtFolder(project.art, project.index).faces(project.index.counter(name))


def colours(project, name):
    return [face.convert("RGB").getpixel((20, 15)) for face in faces(project, name)]


def files_of(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_saved_stack_becomes_one_line_with_its_top_piece_first(adopted):
    project, _ = adopted(
        MAIN,
        made.setup("Dawn", "a.vsav"),
        **with_save(
            piece("Low", "red.png", 1, id_=1),
            piece("High", "blue.png", 2, id_=2),
            "+/3/stack/Main;142;168;1;2",
        ),
    )
    assert standing(project) == [("High", "0303"), ("Low", "0303")]
    assert [line.offset for line in project.index.pack.setups[0].sections[0].place] == [None]


def test_at_start_stacks_make_a_scenario_of_a_module_without_set_ups(adopted):
    stack = part("SetupStack", slot("Scout", "red.png", 1), useGridLocation="true", location="0402")
    project, _ = adopted(window("Main", [board("Field", HEXES)], stack))
    assert (project.starts[0].title, standing(project)) == ("New game", [("Scout", "0402")])


def test_a_save_that_has_its_at_start_stacks_does_not_get_them_again(adopted):
    stack = part("SetupStack", slot("Scout", "red.png", 1), x=30, y=40)
    project, _ = adopted(
        window("Main", [board("Field", HEXES)], stack),
        made.setup("Dawn", "a.vsav"),
        **with_save(piece("Scout", "red.png", 1, id_=1, at="Map0;142;168")),
    )
    assert standing(project) == [("Scout", "0303")]


def test_each_board_that_players_may_choose_gets_a_start(adopted):
    stack = part("SetupStack", slot("Scout", "red.png", 1), x=30, y=40, owningBoard="Hill")
    project, _ = adopted(window("Main", [board("Field", HEXES), board("Hill", HEXES)], stack))
    assert [(each.title, len(each.placements)) for each in project.starts] == [
        ("New game: Field", 0),
        ("New game: Hill", 1),
    ]


def test_a_flipped_piece_is_its_counter_with_a_loss_that_is_marked_as_inferred(adopted):
    project, _ = adopted(
        MAIN,
        palette(slot("Guard", "", 1, layer(FLIP, 1))),
        made.setup("Dawn", "a.vsav"),
        **with_save(piece("Guard", "", 1, layer(FLIP, 2), id_=1, at="Main;30;40")),
    )
    (guard,) = project.starts[0].placements
    assert (guard.losses, colours(project, "Guard")) == (1, [made.RED, made.PINK])
    assert guard.counter.unit.inferred


def test_a_layer_shows_the_level_of_its_property_and_each_look_is_a_counter(adopted):
    def marker(value):
        follower = layer("red.png,pink.png,blue.png", 1, follows="Level")
        return follower, ("PROP;Level;false,0,9,false;", str(value))

    project, _ = adopted(
        MAIN,
        palette(slot("Depot", "", 1, *marker(1))),
        made.setup("Dawn", "a.vsav"),
        **with_save(piece("Depot", "", 1, *marker(3), id_=1, at="Main;30;40")),
    )
    assert standing(project) == [("Depot (blue)", "0101")]
    assert [colours(project, name) for name in ("Depot", "Depot (blue)")] == [
        [made.RED],
        [made.BLUE],
    ]


def test_a_face_keeps_the_pieces_position_as_its_middle(adopted):
    project, _ = adopted(
        MAIN, palette(slot("Flag", "red.png", 1, layer("blue.png", 1, offset="50;0")))
    )
    (face,) = faces(project, "Flag")
    assert face.size == (140, 40)
    assert [face.getpixel((x, 20)) for x in (10, 70, 120)] == [
        (0, 0, 0, 0),
        (*made.RED, 255),
        (*made.BLUE, 255),
    ]


def test_an_svg_piece_keeps_its_picture(adopted):
    square = '<rect width="40" height="40" fill="rgb(30,30,200)"/>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">{square}</svg>'
    project, _ = adopted(MAIN, palette(slot("Flag", "a.svg", 1)), files={"images/a.svg": drawing})
    assert colours(project, "Flag") == [made.BLUE]


def test_copies_of_a_piece_are_one_generic_counter(adopted):
    copies = (piece("Militia", "red.png", 1, id_=n, at="Main;30;40") for n in range(3))
    project, _ = adopted(MAIN, made.setup("Dawn", "a.vsav"), **with_save(*copies))
    assert standing(project) == [("Militia", "0101")] * 3
    assert [each.unit.generic for each in project.index.counters] == [True]


def test_the_built_module_has_the_art_at_its_own_size_and_lints_clean(adopted, vmod, tmp_path):
    project, _ = adopted(MAIN, palette(slot("Bridge", "wide.png", 1)))
    assert vmod("build", project.folder, "-o", tmp_path / "new.vmod").exit_code == 0
    with zipfile.ZipFile(tmp_path / "new.vmod") as module:
        names = (name for name in module.namelist() if name.startswith("images/unit-"))
        (face,) = (Image.open(io.BytesIO(module.read(name))).convert("RGB") for name in names)
    assert (face.size, face.getpixel((5, 5))) == ((90, 30), made.GREEN)
    assert vmod("check", tmp_path / "new.vmod", "--strict").exit_code == 0


def test_what_the_module_does_not_state_stays_unknown(adopted):
    roster = part("PlayerRoster", *(f"<entry>{side}</entry>" for side in ("Red", "Blue", "Solo")))
    project, _ = adopted(MAIN, roster, palette(slot("Red Infantry 1-327", "red.png", 1)))
    (counter,), (start,) = project.index.counters, project.starts
    assert (counter.side, counter.type, counter.steps) == ("Unknown", None, None)
    assert ([turn.name for turn in start.turns], start.player_order) == (
        ["Unknown"],
        ("Red", "Blue"),
    )


def test_what_is_left_behind_is_on_the_screen_and_in_the_notes(adopted):
    project, printed = adopted(
        window("Main", [board("Field", HEXES)], part("own.Weather")),
        part("DiceButton"),
        palette(
            slot("Helper", "clear.png", 1, ("macro;Go", "")),
            slot("Lost", "lost.png", 2),
            slot("Vector", "art.svg", 3),
            slot("Torn", "torn.png", 4),
        ),
        made.setup("Gone", "gone.vsav"),
        made.setup("Dawn", "a.vsav"),
        files={
            "own/Rules.class": b"",
            "images/art.svg": "<svg/>",
            "images/torn.png": made.picture(made.RED)[:50],
            "a.vsav": made.saved_game(
                piece("Score", "blue.png", 6, id_=3, at="Main;30;40"),
                piece("Stray", "blue.png", 7, id_=4, at="Nowhere;30;40"),
            ),
        },
    )
    lines = [line for line in printed.splitlines() if line.startswith("Not carried over: ")]
    assert lines == [note.text for note in project.index.game.notes[2:]]
    for words in (
        '"own.Weather", "own.Rules"',
        "DiceButton (1)",
        "Trigger Action (1)",
        'hold their places unseen: "Helper"',
        'lacks: "lost.png"',
        'large: "art.svg", "torn.png"',
        'The set-up "Gone"',
        'lacks: "Stray"',
    ):
        assert any(words in line for line in lines), words
    assert standing(project) == [("Score", "0101")]


@pytest.mark.parametrize(
    ("numbering", "inferred"),
    [("", "does not number"), (part("HexGridNumbering", hLeading=0, vLeading=0), "two cells")],
)
def test_cell_names_that_are_not_the_modules_are_marked_as_inferred(adopted, numbering, inferred):
    project, _ = adopted(window("Main", [board("Field", part("HexGrid", numbering, dx=35, dy=40))]))
    assert inferred in project.index.game.boards[0].inferred


def test_an_old_module_and_an_unzipped_one_give_the_same_pack(vmod, tmp_path):
    parts = (MAIN, palette(slot("Scout", "old", 1)))
    images = {"images/old.gif": made.picture(made.RED, format_="GIF")}
    made.write_module(tmp_path / "a.vmod", *parts, files=images)
    old = made.write_module(tmp_path / "b.mod", *parts, files=images, build_file="buildFile")
    zipfile.ZipFile(old).extractall(tmp_path / "c")
    packs = []
    for name in ("a.vmod", "b.mod", "c"):
        assert vmod("init", tmp_path / f"{name}-pack", "--from", tmp_path / name).exit_code == 0
        packs.append(files_of(tmp_path / f"{name}-pack"))
    assert packs[0] == packs[1] == packs[2]
    assert colours(open_project(tmp_path / "c-pack"), "Scout") == [made.RED]


AWKWARD = [
    "../../up",
    "/abs",
    "C:\\x",
    "NUL",
    "a: {b} #c",
    "$x$ <b>&",
    "=1+1",
    "“Ü”",
    "漢",
    "?",
    "0512",
]


def test_awkward_names_stay_text_and_nothing_is_written_outside_the_folder(adopted, vmod, tmp_path):
    spots = (part("Region", name=n, originx=50 * at, originy=90) for at, n in enumerate(AWKWARD))
    files = {"../evil.vsav": made.saved_game(), "images/../../evil.png": made.picture(made.RED)}
    stacks = (
        part("SetupStack", slot(name, "../../evil.png", at), x=50 * at + 3, y=95)
        for at, name in enumerate(AWKWARD)
    )
    project, _ = adopted(
        window("../m", [board("../b", part("RegionGrid", *spots))], *stacks),
        *(made.setup(name, "../evil.vsav") for name in AWKWARD),
        files=files,
        name="../../game",
    )
    assert {path.name for path in tmp_path.iterdir()} == {"old.vmod", "pack"}
    assert not list(tmp_path.parent.glob("evil*"))
    assert len(project.starts) == len(AWKWARD)
    shown = json.loads(vmod("show", "up", "--pack", project.folder, "--format", "json").stdout)
    pairs = {(each["name"], each["hex"]) for each in shown["placements"]}
    assert {(name, name) for name in AWKWARD if name not in ("“Ü”", "?")} < pairs
    assert vmod("build", project.folder, "-o", tmp_path / "new.vmod").exit_code == 0


def test_a_link_out_of_an_unzipped_module_is_not_followed(vmod, tmp_path):
    module = made.write_module(tmp_path / "a.vmod", MAIN, palette(slot("Spy", "link.png", 1)))
    zipfile.ZipFile(module).extractall(tmp_path / "old")
    (tmp_path / "private.png").write_bytes(made.picture(made.RED))
    (tmp_path / "old/images/link.png").symlink_to(tmp_path / "private.png")
    assert '"link.png"' in vmod("init", tmp_path / "pack", "--from", tmp_path / "old").stdout
    assert faces(open_project(tmp_path / "pack"), "Spy") == []


DAMAGED = {
    "cut short or damaged": made.zipped(made.module_files(MAIN))[:900],
    "not a zip": b"hello",
    "is empty": b"",
    "no buildFile": made.saved_game(),
    "XML is damaged": made.zipped({"buildFile": "<a><b></a>"}),
    "entities": made.zipped({"buildFile": '<!DOCTYPE a [<!ENTITY e "x">]><a name="&e;"/>'}),
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_module_is_a_clear_error_and_writes_nothing(vmod, tmp_path, cause):
    (tmp_path / "a.vmod").write_bytes(DAMAGED[cause])
    for call in (("init", tmp_path / "pack", "--from"), ("check",)):
        result = vmod(*call, tmp_path / "a.vmod")
        assert (result.exit_code, cause in result.output) == (1, True)
    assert not (tmp_path / "pack").exists()


def test_a_module_without_a_map_is_refused(vmod, tmp_path):
    result = vmod("init", tmp_path / "pack", "--from", made.write_module(tmp_path / "a.vmod"))
    assert (result.exit_code, "no map" in result.output) == (1, True)


def test_a_piece_beside_the_hexes_starts_on_its_pixel(adopted):
    field = part("Zone", HEXES, name="Field", path="0,0;600,0;600,600;0,600")
    track = part("Zone", name="Turn 3", path="700,0;800,0;800,99;700,99", locationFormat="$name$")
    stack = part("SetupStack", slot("Late", "red.png", 1), x=750, y=50)
    project, _ = adopted(window("Main", [board("Field", part("ZonedGrid", field, track))], stack))
    (late,) = project.starts[0].placements
    pixel, grid = late.where.aside.pixel, project.index.grid(None)
    x, y = Layout(grid).centre(grid.cell("0101"))
    assert (late.where.aside.window, pixel.x - x, pixel.y - y) == (None, 750 - 30, 50 - 40)
