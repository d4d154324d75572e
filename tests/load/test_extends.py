"""A pack that lies over another."""

import json
import re
import subprocess

import openpyxl
import pytest

import builder
from builder.project import open_project
from tests.support.packs import FILES, edited, write_pack

OPENING, MASTER = "setups/opening.yaml", "reinforcements.yaml"
HQ = "action: move, in: [opening], unit: I Corps HQ, old: W0305, new: W0406"
ASKED = """
    format: 1
    questions:
      - {id: q, question: Which ford?, findings: [{code: unit-placed-twice, subject: 77/7 Art}]}
"""
TWICE = edited(OPENING, "[7th Div HQ]", "[7th Div HQ, 77/7 Art]")


def errata(*lines):
    listed = (f"{{id: e{n}, status: official, reason: r, {each}}}" for n, each in enumerate(lines))
    return {"errata.yaml": f"format: 1\nerrata: [{', '.join(listed)}]\n"}


@pytest.fixture
def over(tmp_path):
    """Writes the base with some changes, and a pack over it with some files."""

    def write(files=None, base=None, game=""):
        write_pack(tmp_path / "base", base)
        own = {"game.yaml": f"format: 1\nextends: ../base\nid: mine\n{game}", **(files or {})}
        return write_pack(tmp_path / "mine", dict.fromkeys(FILES) | own)

    return write


def said(pack):
    return [(each.code, each.severity) for each in builder.check_pack(pack)]


def hex_of(pack, name):
    placed = builder.show_scenario("1", pack)["placements"]
    return next(each["hex"] for each in placed if each["name"] == name)


def test_it_has_its_own_errata_and_the_later_fixes_of_its_base(over):
    pack = over(errata(HQ), base=edited(OPENING, "E0505", "E0506"))
    assert said(pack) == []
    assert (hex_of(pack, "I Corps HQ"), hex_of(pack, "7th Div HQ")) == ("W0406", "E0506")


def test_its_game_file_adds_to_lists_and_changes_single_keys(over):
    game = "areas: [{id: B, hexes: [E1105]}, {id: C}]\nphases: [All]\nversion: 2.0.0\n"
    index = open_project(over(game=game)).require_clean().index
    assert [(each.id, each.side, each.hexes) for each in index.areas] == [
        ("A", "Red", ()),
        ("B", "Blue", ("E1105",)),
        ("C", None, ()),
    ]
    game = index.game
    assert (game.id, game.title, game.version, game.phases) == (
        "mine",
        "The Ford",
        "2.0.0",
        ("All",),
    )


ADD_LINE = "action: add, in: [opening], under: 7D, place: {at: E0606, units: [{marker: Bridge}]}"
ADD_EVENT = "action: add, in: [master], event: {turn: Jun 3 PM, kind: remind, text: Dusk}"


@pytest.mark.parametrize(
    "erratum",
    [
        HQ,
        'action: move, in: ["1"], old: E0505, new: E0506',
        "action: change, in: [opening], unit: 77/7 Art, field: within, old: 2, new: 1",
        "action: change, in: [opening], unit: 77/7 Art, field: within, new: 1",
        "action: reschedule, in: [master], unit: 9/1 Tk, old: Jun 1 PM, new: Jun 2 AM",
        "action: change, unit: 9/1 Tk, field: type, old: Tk, new: Inf",
        "action: change, unit: 7th Div HQ, field: steps, new: 2",
        "action: rename, old: 9/1 Tk Bn, new: 8/1 Tk Bn",
        "action: remove, in: [opening], unit: Ldr Marsh",
        "action: remove, unit: Ldr Marsh",
        "action: add, under: 7D, counter: {name: Scouts, generic: true}",
        'action: add, in: ["1"], note: {text: The ford is shut.}',
        ADD_LINE,
        ADD_EVENT,
    ],
)
def test_an_erratum_that_the_base_has_since_made_is_reported_and_not_made_twice(over, erratum):
    respelt = re.sub(
        r"(?<=in: \[)\w+|(?<=unit: )[^,]+|(?<=under: )\w+", lambda m: m[0].upper(), erratum
    )
    pack = over(errata(erratum), base=errata(respelt))
    (found,) = (each for each in builder.check_pack(pack) if each.code != "unused-counter")
    assert (found.code, found.severity) == ("idle-erratum", "warning")
    assert found.source.file == str(pack / "errata.yaml")
    assert builder.show_scenario("1", pack) == builder.show_scenario("1", pack.parent / "base")


def test_so_is_one_that_the_base_has_mended_in_its_data_but_not_one_it_mended_otherwise(over):
    assert said(over(errata(HQ), edited(OPENING, "W0305", "W0406"))) == [
        ("idle-erratum", "warning")
    ]
    assert said(over(errata(HQ), edited(OPENING, "W0305", "W0407"))) == [("stale-erratum", "error")]


def test_the_bases_questions_stay_quiet_and_its_own_findings_come_first(over, vmod):
    assert said(over(base=TWICE | {"errata.yaml": ASKED})) == []
    assert "Which ford?" not in vmod("errata", over(base=TWICE | {"errata.yaml": ASKED})).stdout
    pack = over(errata(HQ.replace("W0305", "W0306")), base=TWICE | {"errata.yaml": "format: 1"})
    assert [code for code, _ in said(pack)] == ["stale-erratum", "unit-placed-twice"]


def test_the_sheet_and_the_diff_put_its_own_changes_first(over, vmod):
    pack = over(errata(HQ), base=errata("action: move, in: [opening], old: E0505, new: E0506"))
    for call in (["errata", pack], ["diff", pack, "--as-printed"]):
        assert re.search("W0406.*base pack.*E0506", vmod(*call).stdout, re.DOTALL)
    alone = vmod("diff", pack).stdout
    assert "W0406" in alone and "E0506" not in alone


def test_a_revision_is_read_with_its_base_as_it_was_then(over, vmod, tmp_path, monkeypatch):
    over()
    for call in ("init -q", "add .", "-c user.name=A -c user.email=a@example.org commit -qm First"):
        subprocess.run(["git", *call.split()], cwd=tmp_path, check=True)
    monkeypatch.chdir(over(errata(HQ), base=edited(OPENING, "E0505", "E0506")))
    changes = json.loads(vmod("diff", "HEAD", "--format", "json").stdout)["changes"]
    assert [(each["new"], each["inherited"]) for each in changes] == [
        ("W0406", False),
        ("E0506", True),
    ]


def test_its_factors_lie_over_the_bases_and_never_freeze_them(over, vmod):
    def base(faces):
        return {"factors.csv": f"unit,factors 1\n7th Div HQ,{faces}\n1st Div HQ,{faces}\n"}

    pack = over({"factors.csv": "unit,factors 1\n7th Div HQ,9 9\n"}, base("1 1"))
    assert vmod("factors", "--pack", pack, "-o", pack).exit_code == 0
    write_pack(pack.parent / "base", base("2 2"))
    index = open_project(pack).index
    assert [index.counter(f"{n} Div HQ").unit.factors for n in ("7th", "1st")] == [
        ("9-9",),
        ("2-2",),
    ]


@pytest.mark.parametrize(("name", "code"), [("../bsae", "unknown-base"), (".", "base-loop")])
def test_a_base_that_cannot_be_used_is_an_error_on_its_line(over, name, code):
    pack = over({"game.yaml": f"format: 1\nextends: {name}\nid: mine\n"})
    assert [(each.code, each.source.line) for each in builder.check_pack(pack)] == [(code, 2)]


def test_an_erratum_over_the_flagship_is_two_commands_and_one_file(vmod, tmp_path):
    pack = tmp_path / "mine"
    assert vmod("init", pack, "--extends", "wacht-am-rhein").exit_code == 0
    line = 'action: move, in: ["28"], unit: II/981/272 Inf, old: NE5309, new: NE5308'
    (pack / "errata.yaml").write_text(errata(line)["errata.yaml"])
    project = open_project(pack)
    assert project.diagnostics == ()
    moved = (each for each in project.start("28").placements if each.name.startswith("II/981"))
    assert next(moved).where.hex == "NE5308"
    assert "Starts affected: 28.\n" in vmod("diff", "--pack", pack).stdout


def test_the_scaffolded_charts_work_once_they_are_filled_in(vmod, tmp_path):
    pack = tmp_path / "mine"
    assert vmod("init", pack, "--extends", write_pack(tmp_path / "base")).exit_code == 0
    assert vmod("check", pack, "--strict").exit_code == 0
    for name in ("terrain.yaml", "rules.yaml", "tables.yaml"):
        text = (pack / name).read_text(encoding="utf-8").replace(": []\n", ":\n")
        (pack / name).write_text(re.sub(r"(?m)^#(?! \S)", "", text), encoding="utf-8")
    book = openpyxl.load_workbook(pack / "factors.xlsx")
    book.active["F2"] = "4-3-6"
    book.save(pack / "factors.xlsx")
    project = open_project(pack)
    assert project.diagnostics == ()
    assert project.index.counters[0].unit.factors == ("4-3-6",)
    assert project.index.pack.rules[0].combat.table == project.index.pack.tables[-1].id
    assert vmod("build", pack, "-o", tmp_path / "m.vmod").exit_code == 0
