"""Limits, missions and reactions that cannot do what they say, and examples that go wrong."""

import pytest

from builder.project import open_project
from tests.support.games import errata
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
        (f"missions: [{{{RAID}, size: 3}}]", "malformed-mission", "what is counted"),
        (f"missions: [{{{RAID}, from: Jun 2 AM, until: Jun 1 AM}}]", "malformed-count", "later"),
        (
            f"missions: [{{{RAID}}}]\nlimits: [{{id: a, text: A, missions: [raid], side: Red}}]",
            "malformed-limit",
            "means the target's",
        ),
        (
            "reactions: [{after: entering, box: withdrawn, text: A, effects: [{give: Dug}]}]",
            "malformed-mission",
            "in a box",
        ),
        ("scores: [{side: Red, text: A, per: 2}]", "malformed-count", "`per` goes"),
        (
            "scores: [{side: Red, text: A, if: [{side: Red, at_least: 3, at_most: 1}]}]",
            "malformed-count",
            "more than",
        ),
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


def test_a_modifier_needs_room_in_its_table(tmp_path):
    table = "{id: luck, title: Luck, die: d10, modifiers: [{add: 1}], rows: [{result: None}]}"
    pack = write_pack(tmp_path, {"tables/luck.yaml": f"format: 1\ntables: [{table}]"})
    assert [each.message for each in open_project(pack).diagnostics] == [
        "a modifier of +1 never counts: give the table a `max_modifier`"
    ]


@pytest.mark.parametrize(
    ("under", "left"), [("raid", (0, 1)), ("Raid", (0, 1)), ("9.1", (1, 0)), ("It digs", (1, 0))]
)
def test_an_erratum_removes_a_mission_or_a_reaction(tmp_path, under, left):
    reaction = '{after: entering, text: It digs, effects: [{give: Dug}], rule: "9.1"}'
    files = {"rules.yaml": f"format: 1\nmissions: [{{{RAID}}}]\nreactions: [{reaction}]"}
    files |= errata(f'action: remove, in: [rules], under: "{under}"')
    start = open_project(write_pack(tmp_path, files)).require_clean().starts[0]
    assert (len(start.missions), len(start.reactions)) == left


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
        ("play: [{unit: 1st Div HQ, mission: raid}]", "give `offered: false`, not offered"),
        ("play: [{unit: 7th Div HQ, mission: raid}]", "`dice` must give 0 to 9"),
        ("play: [{unit: 7th Div HQ, mission: raid, dice: [10]}]", "`dice` must give 0 to 9"),
        ("play: [{unit: 7th Div HQ, mission: raid, dice: [1, 2]}]", "dice left over"),
        ("play: [{table: weather, dice: [0], result: Hail}]", "not Hail"),
        ("play: [{unit: 1st Div HQ}]", "a unit needs a deed"),
        ("play: [{unit: Trench W0505, to: W0506}]", 'no marker "Trench W0505"'),
        ("play: [{turn: Jun 1 PM}]", "it asks nothing"),
        ("play: [{turn: Jun 1 PM}, {turn: Jun 1 AM}]", "Jun 1 AM is already over"),
        ("play: [{unit: 1st Div HQ, to: W0506, size: 2}]", "`size` with `mission`"),
        ("play: [{unit: 1st Div HQ, attacks: W0101}]", "nobody defends W0101"),
        ("play: [{unit: 1st Div HQ, clear: Dug}]", "is not marked Dug"),
        ("places: {1st Div HQ: eliminated}", "the rules give W0505, not eliminated"),
        ("statuses: {1/70/7 Inf Bn: []}", "the rules give Dug, not none"),
    ],
)
def test_an_example_says_where_it_goes_wrong(tmp_path, asked, words):
    found = errors(tmp_path, RULES, f"examples: [{{id: trial, turn: Jun 1 AM, {asked}}}]")
    assert [code for code, _ in found] == ["scenario-example-fails"] * bool(words)
    assert all(words in message for _, message in found)
