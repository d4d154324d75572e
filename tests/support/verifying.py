"""Verifying packs and tampered modules in tests."""

from builder.files.archive import open_archive, zip_bytes
from builder.project import open_project
from builder.vassal.save import decode_save
from builder.verify.run import verify
from tests.support.engine import vassal

# For `scenario_file`: every kind of event and trigger.
EVERY_KIND = """
options: [{id: extra, title: More tanks}]
triggers:
  - {id: seen, text: Red is near the ridge, presence: {side: Red, hexes: [E0909], within: 1}}
  - {id: close, text: Red is near the staff, presence: {side: Red, units: [7th Div HQ], within: 2}}
  - {id: bled, text: Two Red units are lost, destroyed: {side: Red, count: 2}}
  - {id: luck, text: A low roll, roll: {die: d10, from: 0, to: 3}}
  - {id: wet, text: The river has risen}
  - {id: cold, text: The river has frozen}
  - {id: after, text: The first battalion is in, happened: first}
  - {id: both, text: Risen and frozen, all: [wet, cold]}
  - {id: either, text: Bled or close, any: [bled, close]}
events:
  - {id: first, turn: Jun 1 PM, when: seen, delay: {game_turns: 1}, at: W0105, units: [I/11/1 Inf]}
  - {id: second, turn: Jun 1 PM, when: after, delay: {player_turns: 1}, areas: [B],
     units: [{formation: 8B}]}
  - {id: third, turn: Jun 1 Night, when: luck, forced: Jun 2 Night, at: W0106, units: [II/11/1 Inf]}
  - {id: flood, turn: Jun 1 PM, until: Jun 2 AM, kind: remind, when: both, text: Close the ford}
  - {id: free, turn: Jun 1 Night, kind: release, when: either, units: [1/70/7 Inf]}
  - {id: leave, turn: Jun 1 PM, kind: withdraw, units: [77/7 Art, 2/70/7 Inf]}
  - {id: back, turn: Jun 2 PM, returns: true, at: E1105, units: [77/7 Art]}
  - {id: tanks, turn: Jun 1 AM, at: W0104, units: [{unit: 9/1 Tk, losses: 1, status: [March]}]}
  - {id: spare, turn: Jun 2 AM, option: extra, optional: true, at: E1106, units: [700/7 Tk]}
"""


def outcomes_of(pack, **options):
    project = open_project(pack).require_clean()
    return {each.start.id: each for each in verify(vassal(), project, project.starts, **options)}


def messages(outcome):
    return [fault.message for fault in outcome.faults]


def scenario_file(id_, *lines, setup="opening", last="Jun 2 AM"):
    """An override for `write_pack`: one more scenario, with these further lines."""
    head = f"format: 1\nid: {id_}\ntitle: {id_}\nfirst_turn: Jun 1 AM\nlast_turn: {last}"
    return {f"scenarios/{id_}.yaml": "\n".join([head, f"setup: [{setup}]", *lines, ""])}


def tamper(module, changes):
    """Rewrite a module's set-ups: `changes` maps a scenario's id to a function of each command."""
    with open_archive(module) as archive:
        entries = {name: archive.read(name) for name in archive.names}
    for scenario, change in changes.items():
        name = f"setups/{scenario}.vsav"
        save = decode_save(entries[name], name)
        assert save.rewritten(change) != save, f"nothing was changed in {name}"
        entries[name] = save.rewritten(change).encode()
    module.write_bytes(zip_bytes(entries.items()))
