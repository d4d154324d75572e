"""The cases of each rule beyond its documented example: what it also finds, and what it spares."""

# ruff: noqa: E501

import pytest

from tests.support.examples import findings


def arrives(turn, units, more=""):
    return f"{{turn: Jun {turn}, at: W0105, units: [{units}]{more}}}"


def leaves(turn, units):
    return f"{{turn: Jun {turn}, kind: withdraw, units: [{units}]}}"


def reprint(*lines):
    heading = ["id: short", "reprint_of: opening", "sections:", "  - formation: 7Div", "    place:"]
    return [*heading, *(f"      - {line}" for line in lines)]


def outcomes(*results):
    return [f"victory: {{outcomes: [{', '.join(results)}]}}"]


HQ, GUARDS = "{at: W1205, units: [7 Div HQ]}", "{at: W0905, units: [7 Guards Bn]}"
OUTLINE = "play_area: {boundary: [W0101, W1201, W1210, W0110]}"

FOUND = {
    "near-nobody": ("unknown-unit", {"lines": ["{near: Nobody, units: [Rifle Co]}"]}),
    "no-place": ("unclear-place", {"lines": ["{units: [Rifle Co]}"]}),
    "arrival-nowhere": ("unclear-place", {"events": ["{turn: Jun 18 AM, units: [Rifle Co]}"]}),
    "within-a-box": ("unclear-place", {"lines": ["{box: eliminated, within: 1, units: [Rifle Co]}"]}),
    "entry-of-nothing": ("malformed-entry", {"lines": ["{at: W0506, units: [{losses: 1}]}"]}),
    "except-a-stranger": (
        "malformed-entry",
        {"events": ["{turn: Jun 18 AM, at: E1805, units: [{formation: 71Rgt, except: [1 Scouts]}]}"]},
    ),
    "one-hex-bridge": (
        "hexes-not-adjacent", {"lines": ["{hexside: [W0506], units: [{marker: Bridge}]}"]},
    ),
    "doubled-counter": ("duplicate-id", {"counters": ["{name: 1 Scouts}"]}),
    "event-id-in-scenario": (
        "duplicate-id", {"scenario": ["events: [{id: guns, kind: remind, text: Look.}]"]},
    ),
    "parent-loop": (
        "broken-chain-of-command",
        {"formations": ["{id: A, name: A, parent: B}", "{id: B, name: B, parent: A}"]},
    ),
    "under-smaller": ("broken-chain-of-command", {"headings": ["{formation: 1Div, under: 12Rgt}"]}),
    "enemy-entry-area": (
        "unit-on-wrong-side",
        {"events": ["{turn: Jun 18 AM, areas: [West Road], units: [1/71 Inf Bn]}"]},
    ),
    "wrong-remainder": (
        "wrong-unit-count", {"events": [arrives("18 AM", "{formation: 12Rgt, rest: true, count: 2}")]},
    ),
    "withdrawn-twice": (
        "unit-not-in-play", {"events": [leaves("17 PM", "1 Scouts"), leaves("18 AM", "1 Scouts")]},
    ),
    "never-there": ("unit-not-in-play", {"events": [leaves("18 AM", "3/12 Inf Bn")]}),
    "scenario-adds-a-double": (
        "unit-placed-twice", {"scenario": ["sections: [{place: [{at: W0506, units: [1 Scouts]}]}]"]},
    ),
    "out-of-bounds": (
        "no-legal-hex", {"lines": ["{at: W0506, within: 1, bounds: {min_row: 9}, units: [Rifle Co]}"]},
    ),
    "wrong-tens": ("far-from-formation", {"lines": ["{at: W0518, units: [Rifle Co]}"]}),
    "after-every-scenario": ("event-outside-scenario", {"events": [arrives("19 PM", "Rifle Co")]}),
    "event-waits-for-itself": (
        "trigger-loop",
        {
            "triggers": ["{id: t, text: It came., happened: e}"],
            "events": [arrives("18 AM", "Rifle Co", ", id: e, when: t")],
        },
    ),
    "reprint-drops-a-line": ("reprint-differs", {"setups__short": reprint(HQ)}),
    "reprint-drops-a-marker": (
        "reprint-differs",
        {
            "headings": ["{formation: 7Div, place: [{at: W1105, units: [{marker: Bridge}]}]}"],
            "setups__short": reprint(HQ, GUARDS),
        },
    ),
    "reprint-adds-works": (
        "reprint-differs", {"setups__short": reprint(HQ, GUARDS.replace("units", "works: Trench, units"))},
    ),
    "battle-without-outcomes": (
        "dead-end", {"scenario": ["opens_campaign: true", *outcomes("{result: Won, next: pursuit}")]},
    ),
    "battles-in-a-circle": (
        "dead-end", {"scenario": ["opens_campaign: true", *outcomes("{result: Won, next: battle}")]},
    ),
    "no-opening": ("unreachable-battle", {"scenario": outcomes("{result: Won, ends: true}")}),
    "gap-by-modifier": (
        "table-gap",
        {"tables": ["{id: t, title: T, die: d6, dice: 2, max_modifier: 1, rows: [{to: 12, result: A}]}"]},
    ),
}  # fmt: skip

SPARED = {
    "returning": {
        "events": [leaves("17 PM", "1 Scouts"), arrives("18 AM", "1 Scouts", ", returns: true")]
    },
    "offered-twice": {
        "events": [arrives(turn, "3/12 Inf Bn", ", optional: true") for turn in ("17 PM", "18 AM")]
    },
    "formation-withdrawn-in-part": {"events": [leaves("18 AM", "{formation: 12Rgt}")]},
    "remainder": {"events": [arrives("18 AM", "{formation: 12Rgt, rest: true, count: 1}")]},
    "lettered-section": {"lines": ['{at: W0506, units: [Rifle Co], rule: "4.2.0b"}']},
    "reprint-shortened-on-purpose": {
        "lines": ["{at: W0506, units: [3/12 Inf Bn]}"],
        "setups__short": [
            line.replace("7Div", "1Div")
            for line in reprint("{at: W0305, units: [1 Div HQ]}", "{at: W0406, units: [1 Engineers]}")
        ],
    },
    "true-reprint": {"setups__short": reprint(GUARDS, HQ)},
    "radius-reaches-play-area": {
        "scenario": [OUTLINE],
        "events": ["{turn: Jun 18 AM, at: W0112, within: 2, units: [Rifle Co]}"],
    },
    "passes-against-a-rating": {
        "tables": ["{id: t, title: T, die: d6, dice: 2, against: Rep, rows: [{from: 0, to: 2, result: A}]}"]
    },
}  # fmt: skip


@pytest.mark.parametrize("case", FOUND)
def test_it_finds(case, tmp_path):
    code, parts = FOUND[case]
    assert code in [each.code for each in findings(tmp_path, **parts)]


@pytest.mark.parametrize("case", SPARED)
def test_it_spares(case, tmp_path):
    assert findings(tmp_path, **SPARED[case]) == ()


def test_a_line_that_scenarios_share_is_reported_once_with_its_rule(tmp_path):
    shared = ["setup: [opening]", "reinforcements: [arrivals]"]
    (found,) = findings(tmp_path, second_scenario=shared, events=[arrives("17 PM", "1 Scouts")])
    assert (found.code, found.rule, found.subject) == (
        "unit-set-up-and-arriving",
        "4.2",
        "1 Scouts",
    )


def test_an_entry_for_a_formation_is_one_finding(tmp_path):
    (found,) = findings(tmp_path, events=[arrives("17 PM", "{formation: 12Rgt}")])
    assert (found.subject, found.hint) == ("12Rgt", "likewise 2/12 Inf Bn")


def test_many_entries_of_one_line_and_formation_are_one_finding(tmp_path):
    (found,) = findings(tmp_path, events=[arrives("17 PM", "1 Scouts, 1/12 Inf Bn, 2/12 Inf Bn")])
    assert found.subject == "1Div"


def test_a_misspelt_counter_is_not_also_missed(tmp_path):
    (found,) = findings(tmp_path, setups__short=reprint(HQ, GUARDS.replace("Guards", "Gaurds")))
    assert found.code == "unknown-unit"


def test_a_wrong_sheet_is_named(tmp_path):
    (found,) = findings(tmp_path, lines=["{at: E0506, units: [Rifle Co]}"])
    assert found.hint == 'did you mean "W0506"?'


@pytest.mark.parametrize(("hex_", "severity"), [("W0112", "warning"), ("W0113", "error")])
def test_just_beyond_an_outline_is_only_a_warning(hex_, severity, tmp_path):
    event = f"{{turn: Jun 18 AM, at: {hex_}, units: [Rifle Co]}}"
    (found,) = findings(tmp_path, scenario=[OUTLINE], events=[event])
    assert (found.code, found.severity) == ("hex-outside-play-area", severity)


def test_a_play_area_that_misses_its_set_up_is_one_finding(tmp_path):
    lines = [f"{{at: W02{row:02}, units: [Rifle Co]}}" for row in range(1, 9)]
    (found,) = findings(tmp_path, scenario=["play_area: {sheets: [E]}"], lines=lines)
    assert (found.code, found.subject) == ("hex-outside-play-area", "battle")
