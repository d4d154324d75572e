"""The largest campaign, from its set-up through errata and an upgrade to the turn after."""

import pytest

from builder.build import artwork_of
from builder.files.archive import zip_bytes
from builder.module.assemble import module_entries
from builder.project import open_project
from builder.savegame import names
from tests.support.bundled import bundled_project, copy_of
from tests.support.engine import piece_named, playing
from tests.support.games import advance_to, audited, errata, unit

pytestmark = pytest.mark.engine

PACK, CAMPAIGN = "wacht-am-rhein", "52-dec16"
ERRATA = errata(
    "action: rename, old: 99/1A Inf Bn, new: 99/1A Sep Inf Bn",
    "action: add, under: VIII-Art, counter: {name: 999/VIII FA Bn}",
    "action: add, in: [master], event: {turn: Dec 16 Night, at: NE2904, units: [999/VIII FA Bn]}",
    "action: remove, unit: 20/4 FA Bn",
    "action: reschedule, in: [master], unit: 1/26/1 Inf Bn, old: Dec 17 AM, new: Dec 16 Night",
)


def module_of(project, path):
    """With this one start, which is quicker to build than all."""
    art = artwork_of(project, None)
    path.write_bytes(
        zip_bytes(
            module_entries(
                project.index, [project.start(CAMPAIGN)], art, project.fingerprint
            ).items()
        )
    )
    return path


def counters(session):
    pieces = session.pieces("Kind", "Losses", "Attached", "Call")
    return {
        each.id: (each.map, each.location, each.properties)
        for each in pieces
        if each.properties["Kind"] in ("unit", "marker") and each.map != names.SCHEDULE
    }


def test_a_campaign_outlives_its_errata(vmod, tmp_path):
    old, new = bundled_project(PACK), copy_of(PACK, tmp_path / "pack")
    (new / "errata" / "zz.yaml").write_text(ERRATA["errata.yaml"], encoding="utf-8")
    log, game, upgraded = (tmp_path / name for name in ("1.vlog", "old.vsav", "new.vsav"))
    setup = f"setups/{CAMPAIGN}.vsav"
    with playing(module_of(old, tmp_path / "old.vmod"), setup, patience=300) as session:
        session.seed_dice(1)
        session.start_log()
        advance_to(session, 2)
        session.key(unit("99-1a-inf-bn"), "shift pressed I")
        session.drag(unit("99-1a-inf-bn"), names.MAP, "NE3315")
        session.key(unit("99-1a-inf-bn"), names.LOSE_STEP)
        session.key(unit("825-1a-at-bn"), names.ELIMINATE)
        advance_to(session, 4)
        session.end_log(log)
        session.save(game)
        before = counters(session)
    report = audited(vmod, log, old.folder)
    assert [each for each in report["findings"] if each["breach"]] == []
    assert {"NE3315", "NE4105"} <= {move["to"] for move in report["log"]["moves"]}

    result = vmod("upgrade", game, "-o", upgraded, "--pack", new)
    assert result.exit_code == 0, result.stderr
    assert "Already played" not in result.stdout
    with playing(module_of(open_project(new), tmp_path / "new.vmod"), patience=300) as session:
        session.load(upgraded)
        assert session.warnings() == []
        assert counters(session) == before
        assert piece_named(session, "99/1A Sep Inf Bn").location == "NE3315"
        advance_to(session, 6)
        places = {piece.name: piece.location for piece in session.pieces()}
        assert places["999/VIII FA Bn"] == places["1/26/1 Inf Bn"] == "NE2904"
        assert "20/4 FA Bn" not in places
