"""Counts are met with real pieces, and every score and verdict is brought about."""

import pytest

from builder.build import build_module
from builder.project import open_project
from builder.rules import measures
from builder.rules.actions import Action, Verb
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from builder.verify.count_plans import just_short, meeting, spoiling
from builder.verify.plans import Plan
from builder.verify.victory_plans import winning
from tests.support.engine import vassal
from tests.support.modules import changed
from tests.support.packs import index_of, start_of, write_pack
from tests.support.verifying import messages, outcomes_of, scenario_file

RULES = """
    format: 1
    control: {}
    replacements: [{units: [Inf], track: ammo, cost: 3, rebuilt_in: breakdown}]
    reactions: [{after: entering, side: Red, text: It looks up., effects: [{roll: weather}]}]
"""
COUNTS = {
    "near": "{side: Red, in: {hexes: [E0909], within: 1}, at_least: 2}",
    "bare": "{side: Red, in: {hexes: [W0804], within: 1}, at_most: 0}",
    "out": "{side: Red, box: withdrawn, in: {areas: [A]}}",
    "whole": "{formations: [11/1], each: 2, in: {hexes: [W0209]}}",
    "bled": "{of: steps-lost, side: Blue, at_least: 3}",
    "held": "{of: hexes, side: Blue, in: {hexes: [W0301, W0401]}, at_least: 2}",
    "marching": "{side: Blue, status: [March]}",
    "dug": "{markers: [Trench], in: {hexes: [W0109]}}",
    "stocked": "{track: ammo, at_least: 7}",
}
VICTORY = """
options: [{id: short, title: A short game}]
victory:
  hexes: [{hexes: [W0505, E0505], points: 2}]
  scores: [{side: Blue, text: Red losses, for: {of: steps-lost, side: Red}, per: 2}]
  verdicts:
    - {result: Red breaks in, sudden: true, when: [inside]}
    - {result: Blue holds both, if: [{side: Blue, in: {hexes: [E0101]}}, {side: Blue, in: {hexes: [E0110]}}]}
    - {result: Red triumphs, side: Red, lead: 1, ratio: 3}
    - {result: Never, if: [{side: Blue, at_least: 50}]}
  ends: [{option: short, turn: Jun 1 Night}]
  most_points: true
"""  # noqa: E501
INSIDE = "{side: Red, in: {hexes: [E1010]}}"
ARRIVALS = "  - {turn: Jun 2 AM, at: W0105, units: [{formation: 11/1}]}"


def counted(counts):
    """The triggers, and a reminder that waits for each but the one that ends the game."""
    triggers = (
        f"  - {{id: {id_}, text: It is so, counts: [{count}]}}" for id_, count in counts.items()
    )
    events = (
        f"  - {{id: on-{id_}, turn: Jun 1 PM, kind: remind, when: {id_}, text: Look}}"
        for id_ in counts
        if id_ != "inside"
    )
    return "\n".join(["triggers:", *triggers, "events:", *events, ARRIVALS])


def pack_of(folder, **scenarios):
    files = {"scenarios/1.yaml": None, "rules.yaml": RULES} | changed(
        (
            "tables.yaml",
            "result: Clear}",
            "result: Clear, effects: [{track: weather, set: Clear}]}",
        ),
        ("tables.yaml", "result: Rain}", "result: Rain, effects: [{track: weather, set: Rain}]}"),
    )
    for id_, text in scenarios.items():
        files |= scenario_file(id_, text)
    return write_pack(folder, files)


BRIEF = """
events: [{turn: Jun 1 PM, at: W0105, units: [9/1 Tk]}]
victory: {verdicts: [{result: Help has come, sudden: true, if: [{units: [9/1 Tk]}]}]}
"""
EVERYTHING = counted(COUNTS | {"inside": INSIDE}) + VICTORY


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    pack = pack_of(tmp_path_factory.mktemp("pack"), all=EVERYTHING)
    index, start = index_of(pack), start_of(pack, "all")
    rules = rules_of(index, start)
    rear = {"Red": "W0310", "Blue": "E0801"}
    rear = {side: rules.board.numbers[start.grid.cell(name)] for side, name in rear.items()}
    opened = Plan(rules, rear, first_position(index, start, rules)).then(Action(Verb.NEXT_TURN))
    return Plan(rules, rear, opened.position)


@pytest.mark.parametrize("id_", COUNTS)
def test_each_kind_of_count_is_met_just_missed_and_spoilt_without_a_declaration(plan, id_):
    bounds = plan.rules.conditions[id_].test.bounds

    def holds(each):
        return measures.all_hold(each.rules, each.position, bounds)

    met = meeting(plan, bounds)
    assert (holds(plan), holds(met)) == (False, True)
    assert not {action.verb for action in met.actions()} & {Verb.DECLARE, Verb.HOLD}
    short = just_short(met, lambda each: not holds(each))
    assert not holds(short)
    assert len(list(short.actions())) >= len(list(met.previous.actions()))
    if id_ != "bled":
        assert not holds(spoiling(met, bounds))


def test_each_verdict_that_can_be_reached_is(plan):
    found = {each.result: winning(plan, each) for each in plan.rules.verdicts if not each.sudden}
    assert found.pop("Never") is None
    assert [each.position.verdict for each in found.values()] == list(found)


@pytest.mark.engine
def test_the_module_reads_every_kind_of_count_and_reaches_each_verdict(tmp_path):
    hopeless = counted({"horde": "{side: Blue, at_least: 50}"})
    outcomes = outcomes_of(pack_of(tmp_path, all=EVERYTHING, hopeless=hopeless, brief=BRIEF))
    assert [messages(each) for each in outcomes.values()] == [[], [], []]
    assert outcomes["brief"].play.steps == 2
    assert outcomes["brief"].remarks()[1:] == ['"Help has come" ended a game on Jun 1 PM (Red)']
    assert outcomes["all"].summary().split(", ", 3)[3] == (
        "10 events, 9 of 9 conditional ones both ways, 10 of 10 counts, 1 of 1 scores, "
        "6 of 7 verdicts, 1 replacement, save and log"
    )
    assert outcomes["all"].remarks()[1:] == ['found no way to the verdict "Never"']
    assert outcomes["hopeless"].remarks()[1:] == [
        'no move met the count "horde", so it was declared'
    ]


# What the module was built from in place of the pack's words, and the finding.
MISBUILT = {
    "late": ("within: 1}, at_least: 2", "within: 1}, at_least: 3", 'condition "near" is not met'),
    "wide": ("[E0909], within: 1", "[E0909], within: 2", 'condition "near" was met'),
    "tender": ("at_least: 3", "at_least: 2", 'condition "bled" was met'),
    "roomy": ("[E1010]}", "[E1010], within: 1}", 'condition "inside" was met'),
    "dear": ("points: 2", "points: 3", "the score of"),
    "mean": ("per: 2", "per: 3", 'of the points, "Blue"'),
    "greedy": ("ratio: 3", "ratio: 9", "the verdict is"),
    "slow": ("sudden: true, ", "", 'not "Red breaks in" for good'),
    "long": ("turn: Jun 1 Night}]", "turn: Jun 2 AM}]", "for good"),
}


@pytest.mark.engine
def test_a_module_that_counts_or_judges_otherwise_fails(tmp_path):
    vassal()
    built = {id_: EVERYTHING.replace(old, new) for id_, (old, new, _) in MISBUILT.items()}
    assert EVERYTHING not in built.values()
    module = build_module(open_project(pack_of(tmp_path / "other", **built)), tmp_path / "m.vmod")
    pack = pack_of(tmp_path / "pack", **dict.fromkeys(MISBUILT, EVERYTHING))
    outcomes = outcomes_of(pack, module=module)
    missed = {
        id_: messages(outcomes[id_])
        for id_, (_, _, complaint) in MISBUILT.items()
        if not any(complaint in each for each in messages(outcomes[id_]))
    }
    assert missed == {}
