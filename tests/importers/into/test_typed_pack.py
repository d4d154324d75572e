"""A pack typed from a rulebook, built into a module that knows nothing of it."""

import pytest
from lxml import etree

from builder.vassal.save import decode_save
from tests.support import handmade as made
from tests.support.engine import playing
from tests.support.handmade import (
    at_start,
    board,
    hexes,
    layer,
    palette,
    part,
    prototype,
    slot,
    window,
    zone,
)
from tests.support.into import entries, setups, spots

GAME = """
format: 1
id: ford
title: The Ford
sides: [{id: Red, colour: "#a03030"}]
nations: [{id: Redland, side: Red, colour: "#c98f7a"}]
calendar: {count: 4}
boards:
  - id: map
    columns: {last: 6}
    rows: {last: 8}
    sheets: [{id: W, name: West map}, {id: E, name: East map, join: {hex: E0101, same_as: W0701}}]
sizes: [{id: Bn, echelon: battalion}]
statuses: [{id: Dug, name: Dug in, group: Mode}, {id: OOS, name: Out of supply, group: Supply}]
markers: [{id: Trench, name: Trench, symbol: works}]
boxes: [{id: eliminated, name: Eliminated, role: eliminated}]
"""
UNITS = """
format: 1
nation: Redland
formations:
  - id: div
    name: 1st Div
    units:
      - {name: 1/1 Inf Bn, size: Bn}
      - {name: 2/1 Inf Bn, aliases: [Second]}
      - {name: 3/1 Inf Bn}
      - {name: Guns}
      - {name: Late}
      - {name: Later}
      - {name: Fallen}
"""
SCENARIO = """
format: 1
id: battle
title: The Battle
group: Scenarios
first_turn: "1"
last_turn: "4"
sections:
  - place:
      - {at: W0303, works: Trench, units: [{unit: 1/1 Inf Bn, losses: 2}, 2/1 Inf Bn]}
      - {at: E0204, units: [{unit: 3/1 Inf Bn, status: [Dug, OOS]}]}
      - {at: E0102, units: [{unit: Guns, losses: 1}]}
      - {box: eliminated, units: [Fallen]}
events:
  - {turn: "2", at: W0101, units: [Late]}
  - {turn: "3", at: W0101, units: [Later]}
"""
TABLE = """
format: 1
losses: [{layer: Hits}]
statuses: [{status: Dug, property: Mode, value: dug}, {status: OOS, layer: Supply}]
arrivals: [{window: Main, zone: "Turn {number}"}, {window: Off map, zone: Waiting}]
boxes: [{box: eliminated, window: Off map, zone: Dead}]
"""
UNIT = ("prototype;Unit", "")
SLOTS = (
    slot("1/1 Inf", "red.png", 1, UNIT),
    slot("Second", "red.png", 2, UNIT),
    slot("", "3-1-inf-bn.png", 3, UNIT),
    slot("Guns", "blue.png", 4, layer("pink.png", -1, "Flip")),
    slot("Trench", "wide.png", 5, ("mark;Layer", "Ground")),
    slot("Later", "red.png", 7, UNIT),
    slot("Fallen", "red.png", 8, UNIT),
)
GRID = {"dx": 53.3, "dy": 61.5, "sep": "."}


def parts(*slots):
    zones = (
        zone("Turn 2", (700, 0, 800, 100)),
        zone("West", (0, 0, 333, 600), hexes(**GRID), format_="$gridLocation$"),
        zone("East", (333, 0, 700, 600), hexes(**GRID, hOff=-5), format_="$gridLocation$"),
    )
    boxes = zone("Waiting", (0, 0, 400, 100)), zone("Dead", (0, 200, 100, 300))
    layers = part("LayeredPieceCollection", property="Layer", layerOrder="Ground")
    display = at_start(600, 500, slot("Late", "red.png", 6, UNIT), slot("Trench", "wide.png", 9))
    return (
        window(
            "Main",
            [board("Field", part("ZonedGrid", *zones))],
            layers,
            at_start(750, 550, slot("Turn", "pink.png", 20)),
        ),
        window("Off map", [board("Boxes", part("ZonedGrid", *boxes))], display),
        prototype(
            "Unit",
            ("delete;Remove;68,130", ""),
            ("cmt;A remark", ""),
            layer("clear.png,pink.png,blue.png", 1, "Hits"),
            layer("wide.png", -1, "Supply"),
            ("PROP;Mode;false,0,100,false;", "march"),
        ),
        palette(*SLOTS, *slots),
    )


@pytest.fixture
def build(tmp_path, vmod):
    def run(*more, slots=(), table=TABLE, files=(), old=None, **pack):
        texts = {"game": GAME, "units": UNITS, "scenarios": SCENARIO, "into": table} | pack
        for name, text in texts.items():
            (tmp_path / f"{name}.yaml").write_text(text)
        files = {"images/3-1-inf-bn.png": made.picture(made.GREEN), **dict(files)}
        old = old or made.write_module(tmp_path / "old.vmod", *parts(*slots), *more, files=files)
        return vmod("build", tmp_path, "--into", old, "-o", tmp_path / "new.vmod")

    return run


@pytest.fixture
def new(tmp_path):
    return tmp_path / "new.vmod"


@pytest.mark.engine
def test_vassal_has_each_unit_in_its_place_and_state_with_its_own_commands(build, new):
    result = build()
    assert (result.exit_code, "warning[" in result.stderr) == (0, False)
    with playing(new, "The Battle") as session:
        views = session.pieces("CurrentZone", "Hits_Level", "Supply_Active", "Flip_Active", "Mode")
        found = {each.gpid: each for each in views}
        assert {
            gpid: (each.properties["CurrentZone"], each.location) for gpid, each in found.items()
        } == {
            **dict.fromkeys("125", ("West", "03.03")),
            "3": ("East", "02.04"),
            "4": ("East", "01.02"),
            "6": ("Turn 2", "Turn 2"),
            "7": ("Waiting", "Waiting"),
            "8": ("Dead", "Dead"),
            **dict.fromkeys(("9", "20"), ("", "offboard")),
        }
        states = [
            (found[n].properties[key])
            for n in "13"
            for key in ("Hits_Level", "Supply_Active", "Mode")
        ]
        assert states == ["3", "false", "march", "1", "true", "dug"]
        assert found["4"].properties["Flip_Active"] == "true"
        points = [found[gpid].position for gpid in "1234"]
        assert [spot.snap for spot in session.spots("Main", points)] == points
        stacks = [each.members for each in session.game().added() if hasattr(each, "members")]
        assert {(found["2"].id, found["1"].id), (found["5"].id,)} <= set(stacks)
        session.command(found["2"].id, "Remove")
        assert len(session.pieces()) == len(views) - 1


def test_prototypes_are_expanded_and_all_else_stays(build, new, tmp_path):
    build(files={"Own.class": b"never run"})
    before, after = entries(tmp_path / "old.vmod"), entries(new)
    root = etree.fromstring(after.pop("buildFile.xml"))
    added = [
        (each.get("name"), each.get("useFile"))
        for each in root.iter(f"{made.MODULE}.PredefinedSetup")
    ]
    assert added == [("Scenarios", "false"), ("The Battle", "true"), ("New game", "false")]
    del root[-2:]
    assert (
        etree.tostring(root).split()
        == etree.tostring(etree.fromstring(before.pop("buildFile.xml"))).split()
    )
    kinds = {
        t.kind
        for each in decode_save(after.pop("battle.vsav"), "").added()
        for t in getattr(each, "traits", ())
    }
    assert kinds == {"piece", "emb2", "PROP", "delete", "mark"}
    assert after == before


def test_building_into_the_result_changes_nothing(build, new, tmp_path):
    build()
    once = new.rename(tmp_path / "once.vmod")
    assert "The Battle: as it was" in build(old=once).stderr
    assert entries(new) == entries(once)


def test_a_loss_that_the_pack_no_longer_has_is_taken_back(build, new, tmp_path):
    build()
    once = new.rename(tmp_path / "once.vmod")
    healed = SCENARIO.replace("losses: 2", "losses: 0").replace("losses: 1", "losses: 0")
    assert "rewritten, 2 changed" in build(old=once, scenarios=healed).stderr
    layers = {each.name: each.layers for each in setups(new)["The Battle"].pieces}
    assert [[each.level for each in layers[name]] for name in ("1/1 Inf", "Guns")] == [
        [None, 0],
        [None],
    ]


def test_only_the_set_up_that_the_pack_names_is_replaced(build, new):
    old = made.saved_game(
        "SETUP_STACK\t",
        "PLAYER\tsesame\tAnn\tRed",
        "NOTES\tKeep this",
        made.piece("Guns", "blue.png", 4, layer("pink.png", -1, "Flip"), id_=1, at="Main;40;32"),
        made.piece("Weather", "pink.png", 30, id_=2, at="Main;93;62"),
    )
    files = {"a.vsav": old, "b.vsav": old}
    build(made.setup("the battle", "a.vsav"), made.setup("Other", "b.vsav"), files=files)
    after = entries(new)
    assert (after["b.vsav"], list(setups(new))) == (old, ["the battle", "Other"])
    found = spots(setups(new)["the battle"])
    assert (found["Guns"], found["Weather"]) == ([("Main", 359, 93)], [("Main", 93, 62)])
    commands = decode_save(after["a.vsav"], "").state()
    assert "NOTES\tKeep this" in commands
    assert not any("sesame" in each for each in commands)


def test_a_doubtful_unit_is_listed_and_left_out_until_the_table_settles_it(build, new):
    rival = [slot("Guns", "wide.png", 11)]
    result = build(slots=rival)
    assert result.exit_code == 0
    assert (
        'doubtful-piece]: "Guns" is left out, since it may be the piece "Guns" (id 4'
        in result.stderr
    )
    game = setups(new)["The Battle"]
    assert "Guns" not in spots(game)
    assert 'CHAT* vmod: this set-up lacks 1 piece of its scenario: "Guns".' in game.commands
    build(slots=rival, table=TABLE + 'pieces: [{unit: Guns, id: "11"}]')
    assert [each.gpid for each in setups(new)["The Battle"].pieces if each.name == "Guns"] == ["11"]


def test_a_twin_with_other_traits_is_a_doubt_and_an_equal_twin_is_none(build):
    assert "doubtful-piece" in build(slots=[slot("Second", "red.png", 11)]).stderr
    assert "doubtful-piece" not in build(slots=[slot("Second", "red.png", 11, UNIT)]).stderr


def test_two_units_never_share_a_piece(build, new):
    units = UNITS.replace("{name: Guns}", "{name: Guns}\n      - {name: 1/1 Inf Co, size: Co}")
    said = build(units=units, game=GAME.replace("sizes: [", "sizes: [{id: Co, echelon: company}, "))
    assert 'fits "1/1 Inf Co" as well' in said.stderr
    assert "1/1 Inf" not in spots(setups(new)["The Battle"])


@pytest.mark.parametrize(("picture", "gpid"), [(made.BLUE, "4"), ((9, 99, 99), "11")])
def test_the_picture_settles_a_doubt_and_finds_a_piece_of_another_name(
    build, new, tmp_path, picture, gpid
):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "guns.png").write_bytes(made.picture(picture))
    (tmp_path / "art" / "counters.csv").write_text("cell,unit,front\n1,artillery,guns.png\n")
    files = {"images/teal.png": made.picture((9, 99, 99))}
    for name in ("Guns", "Cannon"):
        units = UNITS.replace("{name: Guns}", f"{{name: {name}, id: artillery}}")
        build(
            slots=[slot("Guns", "teal.png", 11)],
            files=files,
            units=units,
            scenarios=SCENARIO.replace("Guns", name),
        )
        assert [each.gpid for each in setups(new)["The Battle"].pieces if each.name == "Guns"] == [
            gpid
        ]


def test_what_the_table_does_not_say_is_listed(build, new):
    said = build(table="format: 1").stderr
    for words in (
        'show the status "Dug"',
        "show 2 losses",
        "later arrivals",
        'the box "Eliminated"',
    ):
        assert words in said
    assert spots(setups(new)["The Battle"])["Late"] == [("Off map", 600, 500)]


def test_a_unit_with_a_similar_name_is_only_a_hint(build, new):
    names = {
        "units": UNITS.replace("Fallen", "Fallon"),
        "scenarios": SCENARIO.replace("Fallen", "Fallon"),
    }
    assert 'if it is "Fallen", add that as an alias' in build(**names).stderr
    assert "Fallen" not in spots(setups(new)["The Battle"])


@pytest.mark.parametrize(
    ("old", "typed", "words"),
    [
        ("Hits", "Hitz", 'did you mean "Hits"'),
        ("Waiting", "Wating", 'did you mean "Waiting"'),
        ("window: Main", "window: Mian", "no map window"),
        ("status: Dug", "status: Dig", "no status"),
        ("property: Mode", "property: Mood", "no piece has the dynamic property"),
    ],
)
def test_a_slip_in_the_table_is_an_error_on_its_line(build, new, old, typed, words):
    result = build(table=TABLE.replace(old, typed))
    assert (result.exit_code, new.exists()) == (1, False)
    assert words in result.stderr
    assert "into.yaml:" in result.stderr


def test_sheets_that_the_module_calls_otherwise_need_the_table(build, new):
    game = GAME.replace("West map", "Left").replace("East map", "Right")
    assert "error[unmatched-board]" in build(game=game).stderr
    build(game=game, table=TABLE + "sheets: [{sheet: W, zones: [West]}, {sheet: E, zones: [East]}]")
    assert spots(setups(new)["The Battle"])["Guns"] == [("Main", 359, 93)]


def test_a_numbering_class_of_the_modules_own_is_a_warning(build, tmp_path):
    own = [
        each.replace("VASSAL.build.module.map.boardPicker.board.mapgrid.Hex", "my.")
        for each in parts()
    ]
    assert (
        "warning[own-numbering]" in build(old=made.write_module(tmp_path / "own.vmod", *own)).stderr
    )


def test_the_original_is_never_overwritten(build, vmod, tmp_path):
    build()
    old = tmp_path / "old.vmod"
    before = old.read_bytes()
    assert vmod("build", tmp_path, "--into", old, "-o", old).exit_code == 2
    assert vmod("build", tmp_path, "--into", old).exit_code == 2
    assert old.read_bytes() == before
