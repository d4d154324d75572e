"""Limits, missions and reactions that cannot do what they say, and examples that go wrong."""

import pytest

from builder.project import open_project
from tests.support.packs import write_pack
from tests.support.verifying import scenario_file

RAID = "id: raid, name: Raid, side: Red, target: {side: Blue}"
HERE = "{side: Red, in: {here: true}}"


def errors(tmp_path, rules, scenario=""):
    files = scenario_file("case", scenario) | {"rules.yaml": f"format: 1\n{rules}\n"}
    found = open_project(write_pack(tmp_path, files)).diagnostics
    return [(each.code, each.message) for each in found if each.severity == "error"]


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        ("limits: [{id: a, text: A, stay: true, away: 2}]", "malformed-limit", "give one of"),
        ("limits: [{id: a, text: A, stay: true, most: 2}]", "malformed-limit", "`most` goes"),
        ("limits: [{id: a, text: A, away: 2, in: {sheets: [W]}}]", "malformed-limit", "`box`"),
        (f"missions: [{{{RAID}, track: weather}}]", "malformed-mission", "shows no number"),
        (f"missions: [{{{RAID}}}, {{{RAID}}}]", "malformed-mission", "another mission"),
        (f"missions: [{{{RAID}, effects: [{{send: withdrawn}}]}}]", "malformed-effect", "`to`"),
        (f"scores: [{{side: Red, text: A, for: {HERE}}}]", "malformed-count", "`here` needs"),
        (
            "limits: [{id: a, text: A, stay: true, markers: [Trench], side: Red}]",
            "malformed-count",
            "`markers` are told apart",
        ),
        (
            "limits: [{id: a, text: A, away: 1, box: withdrawn, in: {near: [HQ]}}]",
            "malformed-count",
            "where pieces stand",
        ),
    ],
)
def test_a_line_that_cannot_act(tmp_path, rules, code, words):
    [(found, message)] = errors(tmp_path, rules)
    assert found == code and words in message


def test_an_event_cannot_roll(tmp_path):
    event = "events: [{turn: Jun 1 AM, kind: remind, text: A, effects: [{roll: weather}]}]"
    assert errors(tmp_path, "", event) == [
        ("malformed-effect", "only a mission or a reaction can `roll`")
    ]


RULES = f"""
missions: [{{{RAID}, effects: [{{roll: weather}}]}}]
limits: [{{id: slow, text: Slow, furthest: 1}}]
"""


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ("play: [{unit: 1st Div HQ, to: W0506}]", None),
        ("play: [{unit: 1st Div HQ, to: W0507}]", "the rules give slow, not none"),
        ("play: [{unit: 1st Div HQ, mission: raid}]", "offers it: the rules give False"),
        ("play: [{unit: 7th Div HQ, mission: raid}]", "`dice` must give 0 to 9"),
        ("play: [{unit: 7th Div HQ, mission: raid, dice: [10]}]", "`dice` must give 0 to 9"),
        ("play: [{unit: 7th Div HQ, mission: raid, dice: [1, 2]}]", "dice left over"),
        ("play: [{table: weather, dice: [0], result: Hail}]", "not Hail"),
        ("play: [{unit: 1st Div HQ}]", "a unit needs a deed"),
        ("play: [{unit: Trench W0505, to: W0506}]", 'no marker "Trench W0505"'),
        ("play: [{turn: Jun 1 PM}]", "it asks nothing"),
        ("places: {1st Div HQ: eliminated}", "the rules give W0505, not eliminated"),
        ("statuses: {1/70/7 Inf Bn: []}", "the rules give Dug, not none"),
    ],
)
def test_an_example_says_where_it_goes_wrong(tmp_path, asked, words):
    found = errors(tmp_path, RULES, f"examples: [{{id: trial, turn: Jun 1 AM, {asked}}}]")
    assert [code for code, _ in found] == ["scenario-example-fails"] * bool(words)
    assert all(words in message for _, message in found)
