"""Games that players stored with release 0.1 open whole."""

from dataclasses import replace

import pytest

from builder.referee.audit.audit import audit
from builder.referee.game import game_of
from builder.vassal.save import LOG, decode_save, read_save
from tests.support.bundled import bundled_project
from tests.support.games import RELEASED, Upgraded
from tests.support.packs import ROOT

GAMES = RELEASED / "games"
LARGE = ROOT.parent / "shared" / "release-0.1" / "games" / "campaign-free-set-up.vlog"
STORED = [*sorted(GAMES.glob("2*")), LARGE]


@pytest.fixture(scope="module")
def flagship():
    return bundled_project("wacht-am-rhein")


def opening_save(file):
    """A log begins with a whole saved game."""
    if not file.exists():
        pytest.skip(f"{file.name} is too large to keep in the project")
    save = read_save(file)
    return replace(save, commands=tuple(c for c in save.commands if not c.startswith(LOG)))


def counters(game):
    moment = audit(game).moment
    return {
        each.piece.id: (moment.place(each), each.record.state.losses, each.record.state.statuses)
        for each in game.counters(game.state)
        if each.spot.map in ("Map", "Boxes")
    }


@pytest.mark.parametrize("file", STORED, ids=lambda file: file.name)
def test_a_game_is_carried_over_with_every_counter_and_its_turn(flagship, file):
    save = opening_save(file)
    before, after = game_of(save, flagship), Upgraded(save, flagship)
    assert counters(after.game) == counters(before) != {}
    was = before.position(before.state)
    assert (after.position.step, after.position.holders) == (was.step, was.holders)
    assert (before.progress.format, after.game.progress.format) == (1, 2)


@pytest.mark.parametrize(("packing", "flat"), [("xz", False), ("xz", True)])
def test_an_upgrade_writes_the_form_that_the_games_vassal_saved(flagship, packing, flat):
    plain = opening_save(GAMES / "28-after-3.vsav")
    newer = decode_save(replace(plain, packing=packing, flat_traits=flat).encode(), "newer.vsav")
    written = decode_save(Upgraded(newer, flagship).result.save.encode(), "upgraded.vsav")
    assert (written.packing, written.flat_traits) == (packing, flat)
    assert counters(game_of(written, flagship)) == counters(game_of(plain, flagship))
