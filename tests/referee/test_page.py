"""The page of `vmod audit --html`, in a real browser."""

import dataclasses

import pytest

from builder.vassal.save import read_save
from tests.support.browser import browser, console_errors, wait_until  # noqa: F401
from tests.support.games import FIXTURES, unit

pytestmark = pytest.mark.browser

NAME = "</script><img src=x onerror=alert(1)>"
PAINTED = "return document.getElementById('map').toDataURL()"

# Taps all over the map, and gives each list of a stack that comes up.
STACKS = """
const map = document.getElementById("map"), list = document.getElementById("stack"), found = [];
const { top, bottom, right } = map.getBoundingClientRect();
for (let clientX = 0; clientX < right; clientX += 12)
  for (let clientY = top; clientY < bottom; clientY += 12) {
    map.dispatchEvent(new PointerEvent("pointerup", { clientX, clientY }));
    if (!list.hidden) found.push(list.textContent);
  }
return found;
"""


@pytest.fixture
def page(browser, vmod, tmp_path):  # noqa: F811
    """The frozen turn, played under an awkward name, and then a move of an enemy unit."""
    save = read_save(FIXTURES / "turn.vlog").rewritten(
        lambda c: c.replace("\tAnn\t", f"\t{NAME}\t")
    )
    cheat = f"LOG\tM/{unit('7th-div-hq')}/Map/1190/540/null/Map/1120/500/null/open sesame"
    log, file = tmp_path / "turn.vlog", tmp_path / "turn.html"
    log.write_bytes(dataclasses.replace(save, commands=(*save.commands, cheat)).encode())
    assert vmod("audit", log, "--pack", FIXTURES / "pack", "--html", file).exit_code == 1
    assert file.stat().st_size < 150_000 and "open sesame" not in file.read_text("utf-8")
    metrics = {"width": 375, "height": 667, "deviceScaleFactor": 2, "mobile": True}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    browser.get(file.as_uri())
    # An empty canvas packs into far less.
    wait_until(browser, lambda: len(browser.execute_script(PAINTED)) > 50_000)
    yield browser
    assert console_errors(browser) == []


def current(page):
    return page.find_element("css selector", "[aria-current]").text


def test_it_steps_forward_and_back_on_a_phone(page):
    assert page.execute_script("return document.documentElement.scrollWidth") == 375
    assert page.execute_script("return performance.getEntriesByType('resource').length") == 0
    page.find_element("id", "next").click()
    first = page.execute_script(PAINTED)
    assert current(page) == "I/10/1 Inf Bn: W0804 → W0904 → W1004"
    page.find_element("id", "next").click()
    assert current(page) == "1st Div HQ: W0505 → W0704" and page.execute_script(PAINTED) != first
    page.find_element("id", "back").click()
    assert "W1004\nI/10/1 Inf Bn, 1 step lost" in page.execute_script(STACKS)
    page.find_element("id", "back").click()
    assert {each[:5] for each in page.execute_script(STACKS) if "\nI/10/1" in each} == {"W0804"}


def test_a_breach_leads_to_its_step_and_a_name_stays_text(page):
    assert page.find_element("id", "verdict").text == "1 breach, 1 remark"
    page.find_element("css selector", "#findings .breach").click()
    assert current(page).startswith("7th Div HQ: E0505 → E0606\nBreach · enemy-unit: " + NAME)
