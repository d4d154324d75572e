"""Verifying packs and tampered modules in tests."""

from builder.files.archive import open_archive, zip_bytes
from builder.project import open_project
from builder.vassal.save import decode_save
from builder.verify.run import verify
from tests.support.engine import vassal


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
