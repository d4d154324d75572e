"""From scans to a module, by mouse and keyboard, with the real command."""

import shutil

import pytest

from builder.project import open_project
from builder.resolve.terrain import terrain_on
from tests.support.boxed_game import PICKED, STARTER, bare_pack, counter_scan, map_scan
from tests.support.browser import browser, console_errors, wait_until  # noqa: F401
from tests.support.packs import index_of
from tests.support.studio_page import StudioPage, running

pytestmark = pytest.mark.browser


def test_from_scans_to_a_module_with_a_reload_and_a_restart(browser, studio, vmod, tmp_path):  # noqa: F811
    pack, counters = bare_pack(tmp_path / "game"), index_of(STARTER).counters
    scan, truth, pixels = map_scan()
    scan.save(tmp_path / "valley.jpg", quality=92)
    for name, back in (("sheet", False), ("back", True)):
        counter_scan(counters, back=back).save(tmp_path / f"{name}.png")

    with running(pack) as address:
        page = StudioPage(browser, address)
        page.upload("add-counters", tmp_path / "sheet.png", "11 counters")
        page.drag("scan-view", (1000, 460), (50, 80), (950, 230))
        page.type("#blocks input", "6")
        page.upload("add-back", tmp_path / "back.png", "11 counters, 11 with a back")
        page.upload("add-map", tmp_path / "valley.jpg", "")
        page.until(lambda: page.one("#fit").is_displayed())
        for name in PICKED:
            page.drag("scan-view", scan.size, pixels[name])
            page.type("#picks li:last-child input", name + "9" * (name == PICKED[-1]))
        page.reload()
        page.until(lambda: 'no hex "06099"' in page.one("#picks").text)
        page.type("#picks li:last-child input", PICKED[-1])
        page.work("fit", "worst error")

        page.go("names")
        page.type("#unit", counters[0].name)
        page.reload()
        page.type("#factors", "4 4, 2 4")
        page.double_click("#confirm-name")
        page.until(lambda: "Done: 1\n" in page.one("#cells").text)
        page.work("read", "cells are doubtful")
        assert console_errors(browser) == []
        browser.get("about:blank")

    with running(pack) as address:
        page = StudioPage(browser, address)
        page.go("names")
        page.work("accept", "Filled in 10 names")
        page.go("terrain")
        for brush, strokes in {
            "clear": ["0101 0103", "0704", "1109", "0405"],
            "Woods": ["0302 0303", "1007"],
            "Hills": ["0406 0407", "0801"],
            "Marsh": ["0608 0609", "0708"],
            "Town": ["0605", "0207", "0602"],
            "river": ["0601-0701", "0605-0705", "0608-0709", "0602-0703"],
            "major road": ["0105 0205 0305", "0505 0605"],
        }.items():
            page.paint(index_of(STARTER).grid(), brush, strokes)
        page.work("propose", "saved as inferred")
        page.until(lambda: page.one("#next-doubt").is_displayed())
        page.one("#next-doubt").click()
        brush = page.one("#brushes button")
        page.one("#right").click()
        page.settle()
        # It is still the same button, so a click on it while the proposals learn is not lost.
        brush.click()
        page.reload()
        page.go("build")
        assert "hexes to confirm" in page.one("#to-do").text
        page.work("build", "Built")
        assert console_errors(browser) == []
        browser.get("about:blank")

    index = open_project(pack / "output" / "starter.vmod").require_clean().index
    assert [e.unit.factors for e in index.counters] == [e.unit.factors for e in counters]
    found = terrain_on(index, index.grid())
    assert {cell: names for cell, names in found.hexes.items() if names != {"clear"}} == truth.hexes
    # The starter's own worked examples give reach and odds by the terrain and factors as read.
    shutil.copy(STARTER / "examples.yaml", pack)
    assert vmod("check", pack).exit_code == 0
