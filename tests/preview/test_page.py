"""The page in a real browser, driven by mouse and keyboard."""

# ruff: noqa: F811
import contextlib
import json
import re

import pytest

from builder.art.artwork import Artwork
from builder.preview.watch import watch
from builder.preview.write import Request
from tests.support.browser import browser, console_errors, wait_until  # noqa: F401
from tests.support.packs import edited, index_of, write_pack
from tests.support.page import page  # noqa: F401
from tests.support.pictures import is_near
from tests.support.preview import EXTRAS, MISSPELT

pytestmark = pytest.mark.browser
webdriver = pytest.importorskip("selenium.webdriver")

GREEN = (0x0A, 0x9B, 0x3C)
BLUE, RED = (0x8F, 0xA9, 0xC9), (0xC9, 0x8F, 0x7A)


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
    assert "A Red unit is in E0303; through Jun 3 AM; at the latest Jun 3 AM" in page.text("#list")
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


def test_as_printed_a_misprint_shows_the_erratum_that_mends_it(page):
    line = "{id: e, action: rename, in: [opening], at: E0204, old: 1/70/7 Inf, new: 2/70/7 Inf"
    errata = f"format: 1\nerrata: [{line}, status: inferred, reason: A slip.}}]"
    details = page.open({"errata.yaml": errata}, as_printed=True).click("E0204")
    assert "1/70/7 Inf → 2/70/7 Inf" in details and "Not applied here" in details
    page["#tab-errata"].click()
    assert "None in this scenario" not in page.text("#list")


def test_a_piece_is_turned_as_its_line_says(page):
    module = {"module.yaml": "format: 1\nfacing: [{types: [Inf]}]\n"}
    assert "facing" not in page.open(module).click("W0804")
    upright = page.picture()
    page.open(module | edited("setups/opening.yaml", "{at: W0804,", "{at: W0804, facing: 1,"))
    assert "facing 1" in page.click("W0804")
    assert page.picture().tobytes() != upright.tobytes()


def test_a_conditional_event_reads_as_in_vmod_show(page, vmod):
    page.open(edited("reinforcements.yaml", "kind: withdraw,", "kind: withdraw, when: alarm,"))
    shown = vmod("show", "1", "--pack", page.folder / "pack").stdout
    for unit, verb, terms in (
        ("700/7", "May arrive from Jun 1 Night", "through Jun 3 AM; at the latest Jun 3 AM"),
        ("77/7", "May withdraw from Jun 3 AM", "through Jun 3 Night"),
    ):
        page.search(unit)
        terms = f"if: A Red unit is in E0303; {terms}"
        assert verb in page.text("#list") and terms in page.text("#list") and terms in shown


def test_back_returns_to_the_last_choice_and_a_reload_keeps_the_options(page):
    page.open()["#scenario [value='2']"].click()
    page["#list input"].click()
    wait_until(page.driver, lambda: "guns" in page.driver.current_url)
    page.driver.refresh()
    assert page["#list input"].is_selected() and "77/7 Art" in page.click("E0808")
    page.driver.back()
    wait_until(page.driver, lambda: "First Light" in page.driver.title)


def test_the_play_area_follows_the_options(page):
    second = EXTRAS["scenarios/2.yaml"].replace("title: More guns", "title: More guns, opens: [Z]")
    zone = edited("game.yaml", "areas:\n", "areas:\n  - {id: Z, boundary: [W0902, W1002, W1008]}\n")
    page.open(zone | {"scenarios/2.yaml": second})["#scenario [value='2']"].click()
    closed = page.colour_beside("W1004")
    page["#list input"].click()
    assert sum(page.colour_beside("W1004")) > sum(closed) + 100


def test_an_arrival_whose_entry_has_no_hexes_marks_the_edge(page):
    page.open().search("8th rgt\n")
    assert "no hexes for B" in page.text("#details")
    x, _ = page.offset("E1105")
    assert -120 < x < 0
    marked = page.picture()
    page["#map"].send_keys(webdriver.Keys.ESCAPE)
    spot = (marked.width // 2, marked.height // 2 - 200)
    assert marked.getpixel(spot) != page.picture().getpixel(spot)


@pytest.mark.parametrize("place", ["tray: From the west, ", ""])
def test_an_arrival_without_any_place_says_so_and_marks_its_formation(page, place):
    page.open(edited("reinforcements.yaml", "at: W0105, ", place)).search("9/1 tk\n")
    for expected in ("gives no hex or area", "marks the units of 1st Div", "9/1 Tk Bn"):
        assert expected in page.text("#details")
    hexes = ("W0505", "W0305")

    def around(name):
        image, (x, y) = page.picture(), page.offset(name)
        x, y = image.width // 2 + x, image.height // 2 + y
        return image.crop((x - 45, y - 5, x + 45, y + 5)).tobytes()

    marked = list(map(around, hexes))
    page["#map"].send_keys(webdriver.Keys.ESCAPE)
    changed = [around(each) != old for each, old in zip(hexes, marked, strict=True)]
    assert changed == [True, False]
    page.search("700/7\n")
    assert "gives no hex" not in page.text("#details")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("entry a", "I/11/1 Inf Bn"),
        ("7th Division", "77/7 Art Bn"),
        ("heydte", "9/1 Tk Bn"),
        ("weather", "Roll for the weather"),
    ],
)
def test_a_search_finds_areas_words_of_events_and_abbreviations(page, typed, found):
    named = edited("game.yaml", "{id: A,", "{id: A, name: Entry A,")
    page.open(named | edited("reinforcements.yaml", "W0105,", "W0105, text: Von der Heydte drops,"))
    page.search(typed)
    assert found in page.text("#list") and "I Corps HQ" not in page.text("#list")


def test_results_open_at_the_top(page):
    page.open().search("1")
    scroll = "const list = byId('list'); list.scrollTop += arguments[0]; return list.scrollTop"
    assert page.driver.execute_script(scroll, 9999) > 0
    page["#search"].send_keys(webdriver.Keys.BACKSPACE, "n")
    assert page.driver.execute_script(scroll, 0) == 0


@pytest.mark.parametrize("menu", ["#scenario [value='2']", "#turn [value='1']"])
def test_the_keys_work_after_a_menu(page, menu):
    page.open()[menu].click()
    before = page.driver.execute_script("return [state.step, view.x]")
    webdriver.ActionChains(page.driver).send_keys(".", webdriver.Keys.RIGHT).perform()
    step, x = page.driver.execute_script("return [state.step, view.x]")
    assert step == before[0] + 1 and x > before[1]


@contextlib.contextmanager
def watching(page, scenario=None):
    """Gives a function that saves a file, and waits until the page has followed."""
    pack = write_pack(page.folder / "pack", EXTRAS)
    page.layout = Artwork(index_of(pack)).layout()
    request = Request(pack, scenario, page.folder / "a #1.html")
    with contextlib.closing(watch(request)) as runs:
        page.driver.get(next(runs).path.as_uri())

        def save(change):
            page.driver.execute_script("window.isOld = true")
            write_pack(pack, EXTRAS | change)
            next(runs)
            wait_until(page.driver, lambda: page.driver.execute_script(_IS_NEW))

        yield save
    wait_until(page.driver, page["#stopped"].is_displayed)
    page.driver.get("about:blank")
    assert all("ERR_FILE_NOT_FOUND" in each for each in console_errors(page.driver))
    assert sorted(each.name for each in page.folder.iterdir()) == ["a #1.html", "pack"]


_IS_NEW = "return !window.isOld && document.readyState === 'complete'"


@pytest.mark.parametrize("scenario", [None, "1"])
def test_a_watched_page_keeps_its_view_through_slips_and_names_them(page, scenario):
    with watching(page, scenario) as save:
        page["#later"].click()
        for file, old, line in (
            ("scenarios/1.yaml", "[opening]", 9),
            ("setups/opening.yaml", "[I Corps HQ]", 8),
            ("game.yaml", "[Movement, Combat]", 11),
        ):
            save(edited(file, old, old[:-1]))
            assert f"{file}:{line}: this is not valid YAML" in page.text("#banner")
            assert "First Light" in page.driver.title and "1st Div HQ" in page.click("W0505")
        save(edited("scenarios/1.yaml", "First", "Last"))
        assert "Last Light" in page.driver.title and page.text("#turn :checked").startswith(
            "Jun 1 AM"
        )
        assert not page["#banner"].is_displayed() and not page["#stopped"].is_displayed()


def test_a_watcher_that_was_killed_shows_as_stopped(page):
    with contextlib.closing(
        watch(Request(write_pack(page.folder / "pack"), output=page.folder / "p.html"))
    ) as runs:
        path = next(runs).path
        script = path.with_name("p.html.version.js")
        last_sign = re.sub(r", \d+\)", ", 0)", script.read_text())
    script.write_text(last_sign)
    page.driver.get(path.as_uri())
    assert wait_until(page.driver, page["#stopped"].is_displayed)


def test_a_selected_unit_shows_its_reach(page):
    rules = "format: 1\nfactors: [{values: {move: 1}}]\nmovement: {}\n"
    page.open({"rules.yaml": rules}).click("W0305")
    image = page.picture()

    def is_reached(name):
        x, y = page.offset(name)
        return is_near(image.getpixel((image.width // 2 + x - 7, image.height // 2 + y)), GREEN)

    assert [is_reached(name) for name in ("W0304", "W0205", "W0303")] == [True, True, False]
