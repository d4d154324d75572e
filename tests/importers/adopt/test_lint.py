import json
import re
import struct
import zipfile
import zlib
from pathlib import Path

import pytest

from builder.importers.adopt.lint import lint_module
from tests.support import handmade as made
from tests.support.handmade import board, layer, palette, part, piece, prototype, slot, window

USES = ("prototype;Unit", "")
DELETE = ("delete;Remove;57400,0,Go", "")
MAIN = window("Main", [board("Field")])
BOXES = window(
    "Boxes",
    [
        board(
            "Tray",
            part(
                "ZonedGrid",
                part("HexGrid", part("HexGridNumbering"), dx=56, dy=64),
                part(
                    "Zone",
                    part("RegionGrid", part("Region", name="Top", originx=9, originy=9)),
                    name="Dead Pile",
                    path="0,0;90,0;90,90",
                ),
            ),
        )
    ],
)
OTHER = window("M", [board("B", image="map.png")])
SEND_AWAY = ("sendto;Send;69,130;Main;Field;0;0;;;0;0;0;0;;Z;Gone", ";;")
SOUND = (MAIN, prototype("Unit", DELETE), palette(slot("Scout", "red.png", 1, USES)))


def saved(*commands):
    return {"a.vsav": made.saved_game(*commands)}


def scout(*traits, gpid=1, image="red.png", at="Main;5;5"):
    return piece("Scout", image, gpid, *traits, id_=7, at=at)


def sending(kind, map_="Boxes", board="Tray", zone="", region="", cell=""):
    fields = f"{map_};{board};0;0;;;0;0;0;0;;{kind};{zone};{region};;{cell}"
    return [BOXES, palette(slot("B", "red.png", 2, (f"sendto;Send;69,130;{fields}", ";;")))]


def blank_png(size):
    """Only its header tells the size."""
    small = made.picture(made.RED)
    header = b"IHDR" + struct.pack(">II", *size) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def findings(tmp_path, parts, files):
    menu = made.setup("Dawn", "a.vsav") if "a.vsav" in files else ""
    return lint_module(made.write_module(tmp_path / "a.vmod", *SOUND, menu, *parts, files=files))


FAULTS = [
    ("missing-image", "error", '"gone.png"', [palette(slot("A", "gone.png", 2))], {}),
    ("missing-image", "error", '"back.png"', [prototype("B", layer("red.png,back.png", 1))], {}),
    ("missing-image", "error", '"mask.png"', [prototype("B", ("obs;70,130;mask.png", ""))], {}),
    ("missing-image", "error", '"map.png"', [window("M", [board("B", image="map.png")])], {}),
    ("missing-image", "warning", '"die.png"', [part("DiceButton", icon="die.png")], {}),
    ("missing-image", "error", "case matters", [palette(slot("A", "Red.png", 2))], {}),
    ("unknown-prototype", "error", 'mean "Unit"', [prototype("B", ("prototype;Unti", ""))], {}),
    ("prototype-loop", "error", "B > B", [prototype("B", ("prototype;B", ""))], {}),
    ("duplicate-piece-id", "error", '"Scout"', [palette(slot("A", "red.png", 1))], {}),
    ("duplicate-piece-id", "error", "one id", [], saved(scout(DELETE), scout(DELETE))),
    ("malformed-piece", "error", '"A"', [palette(part("PieceSlot", "+/null", entryName="A"))], {}),
    ("missing-setup-file", "error", '"b.vsav"', [made.setup("Dusk", "b.vsav")], {}),
    ("unreadable-file", "error", "not a zip", [], {"a.vsav": b"rubbish"}),
    ("stale-setup", "warning", "differently", [], saved(scout())),
    ("stale-setup", "warning", "differently", [], saved(scout(("delete;Drop;57400,0,Go", "")))),
    ("stale-setup", "warning", "differently", [], saved(scout(("delete;Remove;57400,0,Do", "")))),
    ("stale-setup", "warning", "differently", [], saved(scout(DELETE, image="blue.png"))),
    ("stale-setup", "warning", "no longer defines", [], saved(scout(DELETE, gpid=9))),
    ("stale-setup", "error", '"Old"', [], saved(scout(DELETE, at="Old;5;5"))),
    ("stale-setup", "error", '"Hill"', [], saved("MainBoardPicker\tHill\t0\t0")),
    ("unknown-destination", "error", 'mean "Dead Pile"', sending("Z", zone="Ded Pile"), {}),
    ("unknown-destination", "error", '"Main" has no', sending("Z", "Main", zone="Dead Pile"), {}),
    ("unknown-destination", "warning", 'no map "Box"', sending("L", "Box"), {}),
    ("unknown-destination", "warning", '"Gone"', [prototype("Unused", SEND_AWAY)], {}),
    ("unknown-destination", "error", 'region "Tip"', sending("R", "", region="Tip"), {}),
    ("unknown-destination", "error", 'board "Try"', sending("G", board="Try", cell="0303"), {}),
    ("unknown-destination", "error", '"7703"', sending("G", cell="7703"), {}),
    ("large-board", "warning", "32,000", [OTHER], {"images/map.png": blank_png((32000, 20000))}),
    ("bad-image", "error", '"map.png"', [OTHER], {"images/map.png": b"rubbish"}),
]


@pytest.mark.parametrize(
    ("code", "severity", "words", "parts", "files"), FAULTS, ids=range(len(FAULTS))
)
def test_each_fault_is_one_finding(tmp_path, code, severity, words, parts, files):
    (found,) = findings(tmp_path, parts, files)
    assert (found.code, found.severity) == (code, severity)
    assert words in f"{found.message} {found.hint}"


PLACES = ("placemark;Mark;77,130;spec;null;0;0;false;;;44", "")
HARMLESS = {
    "an expanded prototype": ([], saved(scout(DELETE))),
    "a bare prototype": ([], saved(scout(USES))),
    "another code for a named key": ([], saved(scout(("delete;Remove;63743,0,Go", "")))),
    "a field that a newer VASSAL adds": ([], saved(scout((DELETE[0] + ";text", "")))),
    "a piece older than piece ids": ([], saved(scout(DELETE, gpid=""))),
    "a placed marker": ([palette(slot("A", "red.png", 2, PLACES))], saved(scout(gpid=44))),
    "VASSAL's own images": (
        [part("DiceButton", icon="/images/die.gif"), prototype("B", ("markmoved;moved.gif", ""))],
        {},
    ),
    "a picture in VASSAL's jar": ([part("AboutScreen", fileName="Splash.png")], {}),
    "a name from a Mac": ([palette(slot("A", "Bär.png", 2))], {"images/Ba\u0308r.png": b""}),
    "a zone": (sending("Z", zone="Dead Pile"), {}),
    "a region of the piece's own map": (sending("R", "", region="Top"), {}),
    "a hex": (sending("G", cell="0303"), {}),
    "a destination from a property": (sending("Z", "{Home}", zone="$Side$ Pile"), {}),
    "a board of usual size": ([OTHER], {"images/map.png": blank_png((7000, 5400))}),
    "an old image name": ([palette(slot("A", "old", 2))], {"images/old.gif": b""}),
    "a start without a file": ([part("PredefinedSetup", name="Own", useFile="false")], {}),
}


@pytest.mark.parametrize("case", HARMLESS)
def test_what_is_harmless_is_no_finding(tmp_path, case):
    assert findings(tmp_path, *HARMLESS[case]) == ()


def test_the_command_reads_an_old_unzipped_module_and_names_the_line(vmod, tmp_path):
    broken = palette(slot("A", "gone.png", 2))
    module = made.write_module(tmp_path / "a.vmod", *SOUND, broken, build_file="buildFile")
    zipfile.ZipFile(module).extractall(tmp_path / "old")
    result = vmod("check", tmp_path / "old", "--format", "json")
    (found,) = json.loads(result.stdout)["diagnostics"]
    assert result.exit_code == 1
    assert "gone.png" in Path(found["file"]).read_text().splitlines()[found["line"] - 1]


@pytest.mark.parametrize("format_", ["text", "json", "sarif", "github"])
def test_a_warning_fails_only_a_strict_check(vmod, tmp_path, format_):
    module = made.write_module(tmp_path / "a.vmod", part("DiceButton", icon="die.png"))
    results = [vmod("check", module, "--format", format_, *more) for more in ([], ["--strict"])]
    assert [(each.exit_code, "missing-image" in each.stdout) for each in results] == [
        (0, True),
        (1, True),
    ]


def test_an_entry_that_fails_its_checksum_is_an_error(tmp_path):
    module = made.write_module(tmp_path / "a.vmod", *SOUND, files={"rules.txt": b"Move first."})
    module.write_bytes(module.read_bytes().replace(b"Move first.", b"Move worst."))
    assert [each.message for each in lint_module(module)] == ['"rules.txt" is damaged']


def test_names_in_the_zip_are_utf_8_without_its_saying_so(vmod, tmp_path):
    parts = palette(slot("A", "München.png", 2))
    module = made.write_module(tmp_path / "a.vmod", parts, files={"images/M__nchen.png": b""})
    unflagged = module.read_bytes()
    module.write_bytes(unflagged.replace(b"M__nchen", "München".encode()))
    assert lint_module(module) == ()
    module.write_bytes(unflagged.replace(b"M__nchen", "Müünchen".encode("cp437")))
    assert "not UTF-8" in vmod("check", module).stdout


def test_an_annotation_points_at_a_file_of_the_repository(vmod, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    module = made.write_module(Path("a.vmod"), palette(slot("A", "gone.png", 2)))
    said = vmod("check", module, "--format", "github").stdout
    assert said.startswith("::error file=a.vmod,title=missing-image::buildFile.xml, line 4: ")
    zipfile.ZipFile(module).extractall("src")
    assert "file=src/buildFile.xml,line=4," in vmod("check", module, "--format", "github").stdout
    assert '"uri": "src/buildFile.xml"' in vmod("check", module, "--format", "sarif").stdout


@pytest.mark.parametrize("pack", ["starter", "compass-bulge"])
def test_our_own_modules_are_clean(vmod, tmp_path, pack):
    assert vmod("build", pack, "-o", tmp_path / "a.vmod").exit_code == 0
    assert lint_module(tmp_path / "a.vmod") == ()


def test_the_manual_lists_every_code():
    page = (Path(__file__).parents[3] / "docs/adopt.md").read_text(encoding="utf-8")
    listed = re.findall(r"(?m)^\| `([a-z-]+)` \| (?:error|warning)", page)
    assert set(listed) == {fault[0] for fault in FAULTS} | {"extension-mismatch", "lone-extension"}
