"""A scenario that states only how it differs from another."""

import pytest

import builder
from builder.project import open_project
from tests.support.bundled import copy_of


@pytest.fixture
def variant(tmp_path):
    def write(text="", erratum=None, base="crossing"):
        pack = copy_of("starter", tmp_path)
        head = f"format: 1\nid: variant\ntitle: Variant\nbased_on: {base}\n"
        (pack / "scenarios" / "9.yaml").write_text(head + text)
        if erratum:
            line = f"{{id: e, status: official, reason: r, {erratum}}}"
            (pack / "errata.yaml").write_text(f"format: 1\nerrata: [{line}]\n")
        return pack

    return write


def facts(pack, scenario="variant"):
    shown = builder.show_scenario(scenario, pack)
    return {
        *(f"{each['name']} at {each['placed_at']}" for each in shown["placements"]),
        *(f"{each['name']} at {each['hex']}" for each in shown["markers"]),
        *(f"{u['name']} {e['kind']} {e['turn']}" for e in shown["events"] for u in e["units"]),
        *(f"{each['hex']} scores {each['points']}" for each in shown["victory_hexes"]),
        f"ends {shown['last_turn']}",
    }


@pytest.mark.parametrize(
    ("text", "gone", "new"),
    [
        ("", set(), set()),
        ('last_turn: "5"', {"ends Turn 8", "Lancers Cav Bn withdraw Turn 6"}, {"ends Turn 5"}),
        (
            'sections: [{formation: river, place: [{at: "0502", units: [2/Riv Inf]}]}]',
            {"2/Riv Inf Bn at 0602"},
            {"2/Riv Inf Bn at 0502"},
        ),
        (
            'sections: [{formation: reserve, place: [{at: "0305", units: [Hussars Cav]}]}]',
            {"Hussars Cav Bn arrive Turn 3"},
            {"Hussars Cav Bn at 0305"},
        ),
        (
            'events: [{turn: "2", areas: [West], units: [2/Riv Inf, Hussars Cav]}]',
            {"2/Riv Inf Bn at 0602", "Hussars Cav Bn arrive Turn 3"},
            {"2/Riv Inf Bn arrive Turn 2", "Hussars Cav Bn arrive Turn 2"},
        ),
        (
            'events: [{turn: "7", kind: withdraw, units: [Lancers Cav]}]',
            {"Lancers Cav Bn withdraw Turn 6"},
            {"Lancers Cav Bn withdraw Turn 7"},
        ),
        (
            "except: [Hussars Cav, {marker: Trench}]",
            {"Hussars Cav Bn arrive Turn 3", "Trench at 0605"},
            set(),
        ),
        (
            "except_events: [reinforcements-withdraw-lancers-cav-bn]",
            {"Lancers Cav Bn withdraw Turn 6"},
            set(),
        ),
        (
            "reinforcements: [{use: reinforcements, changes: [{areas: [West], later: 1}]}]",
            {"Hussars Cav Bn arrive Turn 3"},
            {"Hussars Cav Bn arrive Turn 4"},
        ),
        (
            'victory: {hexes: [{hexes: ["0605"], points: 2}]}',
            {"0207 scores 2", "0602 scores 1"},
            set(),
        ),
    ],
)
def test_it_differs_from_its_base_in_just_what_it_states(variant, text, gone, new):
    pack = variant(text)
    before, after = facts(pack, "crossing"), facts(pack)
    assert (before - after, after - before, builder.check_pack(pack)) == (gone, new, ())


def test_an_erratum_to_the_base_reaches_it(variant):
    pack = variant(erratum='action: move, in: [crossing], old: "0602", new: "0502"')
    assert {"2/Riv Inf Bn at 0502", "0502 scores 1"} <= facts(pack) == facts(pack, "crossing")


def test_a_table_for_the_base_is_for_it_too(variant):
    pack = variant()
    text = (
        (pack / "tables.yaml").read_text().replace("die: d6", "die: d6\n    scenarios: [crossing]")
    )
    (pack / "tables.yaml").write_text(text)
    assert open_project(pack).index.tables.get("combat").scenarios == ("crossing", "variant")


def test_its_own_lines_are_checked_against_those_that_it_inherits(variant):
    pack = variant('sections: [{formation: vanguard, place: [{at: "0605", units: [Van Art]}]}]')
    assert [each.code for each in builder.check_pack(pack)] == ["enemies-in-one-hex"]


@pytest.mark.parametrize(
    ("base", "code"), [("crosing", "unknown-scenario"), ("variant", "base-loop")]
)
def test_a_base_that_cannot_be_used_is_an_error_on_its_line(variant, base, code):
    found = builder.check_pack(variant(base=base))
    assert [(each.code, each.source.line) for each in found] == [(code, 4)]


def test_it_builds_with_a_set_up_of_its_own(variant, vmod, tmp_path):
    assert vmod("build", variant("except: [Van Art]"), "-o", tmp_path / "m.vmod").exit_code == 0
    assert b"variant.vsav" in (tmp_path / "m.vmod").read_bytes()
