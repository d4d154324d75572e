"""Errata to the terrain and the rules, as `diff` tells them."""

import pytest

from builder.project import open_project
from builder.report.compare.packs import compare
from tests.support.field import FIELD_PACK, changed_pack

PRINTED = open_project(FIELD_PACK).index


def mended(folder, erratum):
    text = f"format: 1\nerrata:\n  - {{id: it, status: official, reason: So., {erratum}}}\n"
    return open_project(changed_pack(folder, ("errata.yaml", "", text), examples=False))


@pytest.mark.parametrize(
    ("erratum", "told"),
    [
        (
            'action: add, in: [terrain], under: Woods, new: "0204"',
            ["hex 0204 is hill and woods, not hill"],
        ),
        (
            'action: remove, in: [terrain], under: Hill, old: "0203"',
            ["hex 0203 is woods, not hill and woods"],
        ),
        (
            'action: move, in: [terrain], old: "0705", new: "0704"',
            ["hex 0704 is woods, not clear", "hex 0705 is clear, not woods"],
        ),
        (
            "action: remove, in: [terrain], under: railway, old: 0305/0304",
            ["hexside 0304/0305 is plain, not railway"],
        ),
        (
            "action: add, in: [terrain], under: slope, new: 0105/0204",
            ["hexside 0105/0204 is slope into 0204, not plain"],
        ),
        (
            "action: change, in: [rules], under: Hill, field: move, old: 3, new: 4",
            ['rules, terrain, Hill, move: "3" becomes "4"'],
        ),
        (
            "action: change, in: [rules], field: minimum, old: 1, new: 0",
            ["rules, movement, minimum: 1 becomes 0"],
        ),
        (
            "action: add, in: [rules], rules: {combat: {modifiers: [{times: [Night], shift: -1}]}}",
            ["rules, combat, modifiers: adds {times: [Night], shift: -1}"],
        ),
        (
            "action: remove, in: [rules], under: air power",
            ["rules, combat, modifiers: drops air power"],
        ),
    ],
)
def test_an_erratum_changes_just_what_it_names(erratum, told, tmp_path):
    project = mended(tmp_path, erratum)
    assert project.diagnostics == ()
    assert [change.text for change in compare(PRINTED, project.index)] == told


@pytest.mark.parametrize(
    ("erratum", "code"),
    [
        ('action: remove, in: [terrain], under: Woods, old: "0808"', "stale-erratum"),
        ('action: add, in: [terrain], under: Jungle, new: "0808"', "stale-erratum"),
        ('action: add, in: [terrain], new: "0808"', "faulty-erratum"),
        ("action: change, in: [rules], under: Hill, field: move, old: 9, new: 4", "stale-erratum"),
        ("action: change, in: [rules], under: Hill, field: move, new: lots", "faulty-erratum"),
    ],
)
def test_an_erratum_that_misses_is_reported(erratum, code, tmp_path):
    assert [each.code for each in mended(tmp_path, erratum).diagnostics] == [code]
