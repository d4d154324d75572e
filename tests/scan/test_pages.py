import shlex

import numpy as np
import pytest
from PIL import Image

from builder.load.art import name_cells, read_cells
from builder.scan.cutting import Side, cut_sheet
from tests.support.browser import browser, console_errors, wait_until  # noqa: F401
from tests.support.packs import edited, index_of, write_pack
from tests.support.scans import counter_sheet, map_sheet

pytestmark = pytest.mark.browser
ODD_NAME = '=</script><b>"Jäger"; & Co'
ENTER = "\ue007"


@pytest.fixture
def page(browser):  # noqa: F811
    yield browser
    assert console_errors(browser) == []


def all_of(page, selector):
    return page.find_elements("css selector", selector)


def one(page, selector):
    return page.find_element("css selector", selector)


def test_picking_hexes_gives_a_command_that_places_the_map(page, vmod, tmp_path):
    from selenium.webdriver.common.actions.action_builder import ActionBuilder

    pack, art = write_pack(tmp_path / "my pack"), tmp_path / "art"
    sheet = map_sheet(index_of(pack).grid(), skew=1)
    sheet.image.save(tmp_path / "west.jpg")
    assert vmod("art", "map", tmp_path / "west.jpg", "-o", art, "--pack", pack).exit_code == 0
    page.get((art / "west-pick.html").as_uri())
    one(page, "#further").click()
    scale = one(page, "#map img").rect["width"] / sheet.image.width
    typed = {"W0505": "nowhere", "W0101": "w 0101", "W1101": "W1101", "W0610": "W0610"}
    for real, text in typed.items():
        assert one(page, "#command").get_attribute("value") == ""
        actions = ActionBuilder(page)
        x, y = (round(each * scale) for each in sheet.centres[real])
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()
        page.switch_to.active_element.send_keys(text)
    assert len(all_of(page, "input.wrong")) == 1
    words = shlex.split(one(page, "#command").get_attribute("value"))
    picks = dict(word.split("=") for word in words[-5::2])
    assert list(picks) == ["W0101", "W1101", "W0610"]
    for name, pixel in picks.items():
        assert np.allclose([int(each) for each in pixel.split(",")], sheet.centres[name], atol=4)
    result = vmod(*words[1:])
    assert result.exit_code == 0
    assert "turned 1.00°" in result.stdout


def test_naming_by_clicks_and_keys_saves_a_table_that_reads_back(page, vmod, tmp_path):
    override = edited("units/red.yaml", "name: I Corps HQ,", f"name: '{ODD_NAME}', id: I Corps HQ,")
    pack, art = write_pack(tmp_path / "pack", override), tmp_path / "art"
    counter_sheet(blocks=(1, 1)).image.save(tmp_path / "sheet.png")
    cut_sheet(Side(tmp_path / "sheet.png"), None, art, "sheet")
    assert vmod("art", "names", art, "--pack", pack).exit_code == 0
    page.get((art / "names.html").as_uri())
    wait_until(page, lambda: one(page, ".cell img").get_property("naturalWidth") == 150)

    all_of(page, ".cell")[2].click()
    one(page, "#skip").click()
    all_of(page, ".cell")[0].click()
    one(page, "#search").send_keys("7d" + ENTER)
    one(page, "#search").send_keys("1st art" + ENTER)
    one(page, "#search").send_keys(ENTER)
    one(page, "#search").send_keys("77/7" + ENTER)
    assert len(all_of(page, ".cell.wrong")) == 2
    one(page, "#undo").click()
    one(page, "#search").send_keys("jäger")
    one(page, "#choices li").click()
    assert one(page, "#status").text == "1 of 10 cells unnamed; 0 unknown or named twice."

    saved = tmp_path / "saved"
    where = {"behavior": "allow", "downloadPath": str(saved)}
    page.execute_cdp_cmd("Browser.setDownloadBehavior", where)
    one(page, "#save").click()
    wait_until(page, lambda: len(read_cells(saved).rows) == 10)
    assert "'=</script>" in (saved / "counters.csv").read_text("utf-8")
    naming = name_cells(read_cells(saved).rows, index_of(pack))
    assert [piece and piece.name for piece in naming.pieces] == [
        "7th Div HQ", "1/70/7 Inf Bn", None, "2/70/7 Inf Bn", "77/7 Art Bn", "700/7 Tk Bn",
        "1/1 Art Bn", "9/1 Tk Bn", ODD_NAME, None,
    ]  # fmt: skip


def test_names_outlast_a_reload_and_a_sheet_cut_in_between_is_saved_too(page, vmod, tmp_path):
    from selenium.webdriver import ActionChains

    pack, art, saved = write_pack(tmp_path / "pack"), tmp_path / "art", tmp_path / "saved"
    counter_sheet(blocks=(1, 1), dpi=72).image.save(tmp_path / "sheet.png")
    cut_sheet(Side(tmp_path / "sheet.png"), None, art, "sheet")
    vmod("art", "names", art, "--pack", pack)
    page.get((art / "names.html").as_uri())
    wait_until(page, lambda: all_of(page, "#choices li"))
    ActionChains(page).double_click(one(page, "#choices li")).perform()
    assert len(all_of(page, ".cell.named")) == 1
    one(page, "#search").send_keys(ENTER * 4)
    page.refresh()
    wait_until(page, lambda: len(all_of(page, ".cell.named")) == 5)
    one(page, "#search").send_keys(ENTER)
    cut_sheet(Side(tmp_path / "sheet.png"), None, art, "later")
    where = {"behavior": "allow", "downloadPath": str(saved)}
    page.execute_cdp_cmd("Browser.setDownloadBehavior", where)
    one(page, "#save").click()
    wait_until(page, lambda: read_cells(saved).rows)
    assert [bool(row["unit"]) for row in read_cells(saved).rows] == [True] * 6 + [False] * 14


def test_picks_outlast_a_reload_and_a_hex_without_its_sheet_is_explained(page, vmod, tmp_path):
    pack, art = write_pack(tmp_path / "pack"), tmp_path / "art"
    Image.new("RGB", (400, 300), "white").save(tmp_path / "west.png")
    vmod("art", "map", tmp_path / "west.png", "-o", art, "--pack", pack)
    page.get((art / "west-pick.html").as_uri())
    one(page, "#map img").click()
    page.switch_to.active_element.send_keys("0505")
    page.refresh()
    assert one(page, "#picks input").get_attribute("value") == "0505"
    assert '"0505" needs its sheet: W0505 or E0505.' in one(page, "#status").text
