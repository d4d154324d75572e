"""Whatever a module's values are, it gives a clear error or a pack without errors."""

import contextlib
import random

import pytest
from lxml import etree

from builder.diagnostics import InputError
from builder.importers.adopt.lint import lint_module
from builder.importers.adopt.pack import adopt
from builder.project import open_project
from tests.support import handmade as made
from tests.support.handmade import board, layer, part, piece, slot

VALUES = [
    "",
    " ",
    "0",
    "-7",
    "1",
    "40",
    "99999999",
    "1e999",
    "NaN",
    "true",
    "A",
    "V",
    "$x$",
    "\x9b",
]
VALUES += ["M", "D", "Ace", "Map", "Hand"]
VALUES += ["Unknown", "Eliminated", "offboard", "0,0;0,0;0,0", "-50,-50;900,9;9,900", "1", "ß", "'"]


def numbering(kind):
    counts = {"hOff": 1, "vOff": 1, "hType": "N", "vType": "N", "hLeading": 1, "vDescend": "false"}
    return part(f"{kind}GridNumbering", sep="", first="H", **counts)


def sample(chance):
    regions = (part("Region", name=f"R{n}", originx=90 * n, originy=70) for n in range(3))
    grids = [
        part("HexGrid", numbering("Hex"), dx=70, dy=81.5, x0=9, y0=9, sideways="false"),
        part("SquareGrid", numbering("Square"), dx=90, dy=90, x0=9, y0=9),
        part("RegionGrid", *regions, snapto="true"),
        "",
    ]
    zone = part(
        "Zone",
        chance.choice(grids),
        name="Z",
        path="0,0;700,0;700,500",
        locationFormat="$gridLocation$",
    )
    grid = chance.choice([*grids, part("ZonedGrid", zone, chance.choice(grids))])
    unit = slot("Guard", "red.png", 1, layer("red.png,pink.png", 1))
    stack = part("SetupStack", unit, name="S", x=99, y=99, owningBoard="B", location="R1")
    field = part("Board", grid, name="B", image="board.png", width=0, height=0)
    saved = (
        piece("Guard", "red.png", 1, id_=n, at=f"{on};{x};80")
        for n, (on, x) in enumerate([("M", 80), ("M", -80), ("M", 5000), ("Map1", 80)])
    )
    card = slot("Ace", "blue.png", 2, made.mask("pink.png"), kind="CardSlot")
    rules = {"width": 40, "height": 40, "reshuffleCommand": "Back", "reshuffleTarget": "D"}
    decks = [part("DrawPile", card, name=name, x=90, y=70, **rules) for name in ("D", "E")]
    hand = {"kind": "PlayerHand", "side": "Red", "useBoards": ""}
    return made.module_files(
        made.window("M", [field], stack, decks[0], edgeWidth=0, edgeHeight=0),
        made.window("Other", [board("C", chance.choice(grids))], launch="true"),
        made.window("Hand", [board("C")], *decks, **hand),
        made.palette(unit),
        part("PlayerRoster", "<entry>Red</entry><entry>Blue</entry>"),
        made.setup("Dawn", "a.vsav"),
        made.setup("Dusk", "a.vsav"),
        files={"a.vsav": made.saved_game(*saved)},
    )


def mangle(root, chance):
    for element in root.iter():
        for key in element.attrib:
            if chance.random() < 0.12:
                element.set(key, chance.choice(VALUES))
        if element.text and element.text.strip() and chance.random() < 0.3:
            fields = element.text.split(";")
            fields[chance.randrange(len(fields))] = chance.choice(VALUES)
            element.text = ";".join(fields)


@pytest.mark.parametrize("seed", range(25))
def test_a_mangled_module_is_refused_or_adopted_without_errors(tmp_path, seed):
    chance = random.Random(seed)
    files = sample(chance)
    mangle(root := etree.fromstring(files["buildFile.xml"]), chance)
    module = tmp_path / "a.vmod"
    module.write_bytes(made.zipped(files | {"buildFile.xml": etree.tostring(root)}))
    assert all(each.message.isprintable() for each in lint_module(module))
    adoption = None
    with contextlib.suppress(InputError):
        adoption = adopt(module, tmp_path / "pack")
    if adoption:
        findings = open_project(tmp_path / "pack").diagnostics
        assert [each.message for each in findings if each.severity == "error"] == []
