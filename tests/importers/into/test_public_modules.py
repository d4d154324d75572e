"""Modules that we did not write: adopted, mended by an erratum, and built back into themselves."""

import os
from pathlib import Path
from typing import NamedTuple

import pytest

from builder.importers.adopt.pack import adopt
from builder.importers.into.build import build_into
from builder.project import open_project
from tests.support.engine import playing
from tests.support.into import entries, erratum
from tests.support.public import without_its_classes
from tests.support.round_trip import position

VARIABLE = "VMOD_PUBLIC_MODULES"
pytestmark = [
    pytest.mark.engine,
    pytest.mark.skipif(VARIABLE not in os.environ, reason=f"{VARIABLE} names no folder"),
]


class Case(NamedTuple):
    # Within the checkout.
    module: str
    scenario: str
    setup: str
    unit: str
    to: str


# By their repositories on GitHub.
CASES = {
    "Cattlesquat/ForThePeople": Case(
        "", "start-1862-scenario", "1862-3-5.vsav", "Butler", "Baltimore"
    ),
    "Cattlesquat/PathsOfGlory": Case(
        "", "classic-map-campaign-scenario", "Classic10-8.vsav", "GE1", "Essen"
    ),
    "uckelman/tld-mod": Case("tmp", "scenario-1-mortain", "scenario_1.sav", "2/32/3", "5070"),
    "jzedwards/vassal-hex-n-counters-template": Case(
        "ragnarok/vassal", "at-start", "ragnarok-start.vsav", "hero-heimdall", "0505"
    ),
}


@pytest.mark.parametrize("repository", CASES)
def test_only_the_moved_unit_differs_and_its_commands_work(repository, tmp_path):
    case = CASES[repository]
    folder = Path(os.environ[VARIABLE], repository.split("/")[1], case.module)
    if not folder.exists():
        pytest.skip(f"{VARIABLE} holds no checkout of {repository}")
    old, new, pack = (
        without_its_classes(folder, tmp_path / "old.vmod"),
        tmp_path / "new.vmod",
        tmp_path / "pack",
    )
    adopt(old, pack)
    (pack / "errata.yaml").write_text(erratum(case.unit, case.to, case.scenario))
    project = open_project(pack)
    outcome = build_into(project, old, new)
    assert outcome.warnings == []
    before, after = entries(old), entries(new)
    assert {name for name in before | after if after[name] != before[name]} == {case.setup}

    with playing(old, case.setup, patience=300) as session:
        first = position(session)
    with playing(new, case.setup, patience=300) as session:
        second = position(session)
        ((name, place, traits),), ((old_name, old_place, old_traits),) = (
            second - first,
            first - second,
        )
        print(f"{repository}: {first.total()} pieces; {name}: {old_place[1]} to {place[1]}")
        assert (name, traits, place[1]) == (old_name, old_traits, case.to)
        assert session.spots(place[0], [place[2]])[0].snap == place[2]
        moved = next(
            each for each in session.pieces() if (each.name, each.position) == (name, place[2])
        )
        state = session.states()[moved.id]
        assert "Flip" in session.menu(moved.id)
        session.command(moved.id, "Flip")
        assert session.states().get(moved.id) != state
