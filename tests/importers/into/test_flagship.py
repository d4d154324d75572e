"""The flagship's starts, in an invented module of its game that has a piece for each counter."""

import collections

import pytest

from builder.importers.into.build import build_into
from tests.support import handmade as made
from tests.support.bundled import bundled_project
from tests.support.engine import playing
from tests.support.handmade import board, hexes, layer, palette, part, prototype, slot, window, zone
from tests.support.into import setups

SHEETS = {"NW": (0, 0), "NE": (1, 0), "SW": (0, 1), "SE": (1, 1)}
WIDTH, HEIGHT = 2300, 1450
TABLE = """
format: 1
losses: [{property: Losses}]
arrivals: [{window: Reinforcements}]
"""


def sheet(name, x, y):
    """They do not even touch, as in many modules."""
    left, top = x * WIDTH, y * HEIGHT
    grid = hexes(dx=35.2, dy=40.6, x0=left + 30, y0=top + 30, hOff=10)
    return zone(name, (left, top, left + WIDTH, top + HEIGHT), grid, format_="$name$$gridLocation$")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder, project = tmp_path_factory.mktemp("flagship"), bundled_project("wacht-am-rhein")
    names = dict.fromkeys(each.name for each in (*project.index.counters, *project.index.markers))
    grid = part("ZonedGrid", *(sheet(name, *place) for name, place in SHEETS.items()))
    old = made.write_module(
        folder / "old.vmod",
        window("Main", [part("Board", grid, name="Ardennes", width=2 * WIDTH, height=2 * HEIGHT)]),
        window("Reinforcements", [board("Tray")]),
        prototype("Unit", ("PROP;Losses;true,0,9,false;", "0"), layer("pink.png", -1)),
        palette(
            *(slot(name, "red.png", n, ("prototype;Unit", "")) for n, name in enumerate(names))
        ),
    )
    (folder / "table.yaml").write_text(TABLE)
    return (
        project,
        folder / "new.vmod",
        build_into(project, old, folder / "new.vmod", folder / "table.yaml"),
    )


def test_every_start_is_written_and_every_hex_is_found(built):
    project, module, outcome = built
    assert list(setups(module)) == [start.title for start in project.starts]
    assert len(project.starts) == 24
    assert {each.code for each in outcome.warnings}.isdisjoint(
        {"unmatched-place", "unmatched-piece"}
    )


@pytest.mark.engine
def test_vassal_has_each_unit_of_the_campaign_in_its_printed_hex_with_its_losses(built):
    project, module, outcome = built
    start = project.start("52-dec16")
    doubtful = {each.subject for each in outcome.warnings if each.code == "doubtful-piece"}
    off = {each.id for each in start.options if not each.default}
    listed = collections.Counter(
        (each.name, each.where.hex, str(each.losses))
        for each in start.placements
        if each.cell and start.grid.cell(each.where.hex or "") == each.cell
        if each.name not in doubtful and each.option not in off
    )
    with playing(module, start.title) as session:
        pieces = session.pieces("Losses")
    found = collections.Counter(
        (each.name, each.location, each.properties["Losses"]) for each in pieces
    )
    assert listed.total() > 450
    assert listed - found == {}
