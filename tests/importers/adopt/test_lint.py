import json
import re
import zipfile
from pathlib import Path

import pytest

from builder.importers.adopt.lint import lint_module
from tests.support import handmade as made
from tests.support.handmade import board, layer, palette, part, piece, prototype, slot, window

USES = ("prototype;Unit", "")
DELETE = ("delete;Remove;57400,0,Go", "")
MAIN = window("Main", [board("Field")])
SOUND = (MAIN, prototype("Unit", DELETE), palette(slot("Scout", "red.png", 1, USES)))


def saved(*commands):
    return {"a.vsav": made.saved_game(*commands)}


def scout(*traits, gpid=1, image="red.png", at="Main;5;5"):
    return piece("Scout", image, gpid, *traits, id_=7, at=at)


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


@pytest.mark.parametrize("pack", ["starter", "compass-bulge"])
def test_our_own_modules_are_clean(vmod, tmp_path, pack):
    assert vmod("build", pack, "-o", tmp_path / "a.vmod").exit_code == 0
    assert lint_module(tmp_path / "a.vmod") == ()


def test_the_manual_lists_every_code():
    page = (Path(__file__).parents[3] / "docs/adopt.md").read_text(encoding="utf-8")
    listed = re.findall(r"(?m)^\| `([a-z-]+)` \| (?:error|warning)", page)
    assert set(listed) == {fault[0] for fault in FAULTS}
