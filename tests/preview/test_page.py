"""The page in a real browser, driven by mouse and keyboard."""

import contextlib
import io
import json

import pytest
from PIL import Image

from builder.art.artwork import Artwork
from builder.diagnostics import InputError
from builder.preview.watch import watch
from builder.preview.write import Request, write_preview
from tests.support.browser import browser, console_errors, wait_until  # noqa: F401
from tests.support.packs import FILES, edited, index_of, write_pack
from tests.support.pictures import is_near
from tests.support.preview import EXTRAS, MISSPELT

pytestmark = pytest.mark.browser
webdriver = pytest.importorskip("selenium.webdriver")

BLUE, RED = (0x8F, 0xA9, 0xC9), (0xC9, 0x8F, 0x7A)


class Page:
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder

    def open(self, overrides=None):
        pack = write_pack(self.folder / "pack", EXTRAS | (overrides or {}))
        self.layout = Artwork(index_of(pack)).layout()
        self.driver.get(write_preview(Request(pack, output=self.folder / "p.html")).path.as_uri())
        return self

    def __getitem__(self, selector):
        return self.driver.find_element("css selector", selector)

    def text(self, selector):
        return self.driver.execute_script(
            "return document.querySelector(arguments[0]).innerText", selector
        )

    def offset(self, name):
        """From the middle of the canvas to the hex, in pixels of the screen."""
        x, y = self.layout.centre(self.layout.grid.cell(name))
        view = self.driver.execute_script("return view")
        return round((x - view["x"]) * view["scale"]), round((y - view["y"]) * view["scale"])

    def mouse_at(self, x, y):
        return webdriver.ActionChains(self.driver, 0).move_to_element_with_offset(
            self["#map"], x, y
        )

    def click(self, name):
        self.mouse_at(*self.offset(name)).click().perform()
        return self.text("#details")

    def search(self, text):
        self["#search"].clear()
        self["#search"].send_keys(text)

    def colour_of_counter(self, name):
        """As seen on the screen, just left of the symbol."""
        self.search(f"{name}\n")
        wait_until(self.driver, lambda: self["#map"].get_attribute("aria-busy") == "false")
        image = Image.open(io.BytesIO(self["#map"].screenshot_as_png))
        return image.getpixel((image.width // 2 - 22, image.height // 2 + 4))


@pytest.fixture
def page(browser, tmp_path):  # noqa: F811
    console_errors(browser)
    yield Page(browser, tmp_path)
    assert console_errors(browser) == []
    browser.get("about:blank")


def test_a_click_on_a_hex_shows_its_pieces_and_their_source_line(page):
    details = page.open().click("W0804")
    for expected in (
        "I/10/1 Inf Bn",
        "Trench",
        "1 step lost",
        "setups/opening.yaml:14",
        "{at: W0804,",
    ):
        assert expected in details
    assert page["#pointer"].get_attribute("value") == "W0804"
    assert page.driver.execute_script("return performance.getEntriesByType('resource')") == []


def test_dragging_pans_and_the_wheel_zooms_about_the_pointer(page):
    x, y = page.open().offset("W0804")
    page.mouse_at(0, 0).click_and_hold().move_by_offset(90, 40).release().perform()
    assert page.offset("W0804") == pytest.approx((x + 90, y + 40), abs=1)
    assert not page["#details"].is_displayed()
    spot, neighbour = page.offset("W0804"), page.offset("W0805")
    origin = webdriver.common.actions.wheel_input.ScrollOrigin(page["#map"], *spot)
    webdriver.ActionChains(page.driver).scroll_from_origin(origin, 0, -240).perform()
    wait_until(page.driver, lambda: page.offset("W0805")[1] > neighbour[1] + 20)
    assert page.offset("W0804") == pytest.approx(spot, abs=2)


def test_a_search_finds_units_by_alias_and_formation_and_brings_them_into_view(page):
    page.open().search("11/1 inf rgt")
    assert "II/11/1 Inf Bn" in page.text("#list")
    page.search("1st art\n")
    assert "with or beside its formation" in page.text("#details")
    assert is_near(page.colour_of_counter("7th div hq"), BLUE)
    assert page.offset("E0707") == (0, 0)
    page.search("millbrook\n")
    assert page.offset("W0505") == (0, 0)
    page.search("no such thing")
    assert "Nothing of that name" in page.text("#list")


def test_stepping_through_the_turns_brings_arrivals_and_takes_withdrawals(page):
    assert "9/1 Tk" not in page.open().click("W0105")
    page["#later"].click()
    page["#later"].click()
    assert "reinforcements.yaml:8" in page.text("#list")
    assert "9/1 Tk Bn" in page.click("W0105")
    assert "77/7 Art" in page.click("E0405")
    page["#map"].send_keys(".")
    assert "A Red unit is in E0303 · at the latest Jun 3 AM" in page.text("#list")
    page["#map"].send_keys("....")
    assert "77/7 Art" not in page.click("E0405")
    page["#map"].send_keys(",")
    assert "77/7 Art" in page.click("E0405")


def test_finding_a_reinforcement_turns_to_its_arrival(page):
    assert is_near(page.open().colour_of_counter("9/1 tk"), RED)
    assert page.text("#turn :checked") == "Jun 1 PM (GT 2)"


def test_freedoms_boxes_and_options_are_listed(page):
    page.open()["#tab-freedoms"].click()
    assert "within 2 hexes of E0405, at least 3 hexes from the enemy" in page.text("#list")
    page["#tab-trays"].click()
    assert "Blue: Eliminated" in page.text("#list")
    page["#scenario [value='2']"].click()
    assert "77/7 Art" not in page.click("E0808")
    page["#tab-turn"].click()
    page["#list input"].click()
    assert "only with More guns" in page.click("E0808")


def test_finding_a_unit_switches_on_the_option_that_brings_it(page):
    page.open()["#scenario [value='2']"].click()
    page.search("77/7\n")
    assert "77/7 Art" in page.click("E0808")


def test_errata_and_errors_are_on_the_map_with_their_source(page):
    page.open(MISSPELT)
    assert "I Crops HQ" in page.text("#list")
    assert "setups/opening.yaml:8" in page.click("W0305")
    page["#tab-errata"].click()
    page["#list .erratum"].click()
    for expected in ("E0505 → E0707", "errata.yaml:7", "7th Div HQ"):
        assert expected in page.text("#details")
    assert page.offset("E0606") == pytest.approx((0, 0), abs=45)


def test_hostile_names_stay_text(page):
    name = "</script><img src=x onerror=alert(1)><!-- ${x} $data \"'&amp;\\ ü\u2028"
    quoted = json.dumps(name)
    page.open(
        edited("game.yaml", "The Ford", quoted)
        | edited("scenarios/1.yaml", "First Light", quoted)
        | edited("units/red.yaml", "name: I Corps HQ,", f"name: {quoted}, aliases: [I Corps HQ],")
    )
    shown = name.strip()
    assert page["#title"].get_attribute("textContent").strip() == shown
    assert shown in page.click("W0305")
    assert page.driver.find_elements("css selector", "img[src=x]") == []


def test_a_watched_page_follows_each_save_and_keeps_its_place(page):
    pack = write_pack(page.folder / "pack")
    page.layout = Artwork(index_of(pack)).layout()
    with contextlib.closing(watch(Request(pack, output=page.folder / "a #1.html"))) as runs:
        page.driver.get(next(runs).path.as_uri())
        page["#later"].click()

        def save(file, text, title):
            (pack / file).write_text(text)
            outcome = next(runs)
            wait_until(page.driver, lambda: title in page.driver.title)
            return outcome

        save("scenarios/1.yaml", FILES["scenarios/1.yaml"].replace("First", "Last"), "Last Light")
        assert isinstance(save("game.yaml", "[", "cannot be read"), InputError)
        assert "game.yaml" in page.text("#list")
        save("game.yaml", FILES["game.yaml"], "The Ford")
        assert page.text("#turn :checked") == "Jun 1 AM (GT 1)"
        page.driver.get("about:blank")
    assert sorted(each.name for each in page.folder.iterdir()) == ["a #1.html", "pack"]
