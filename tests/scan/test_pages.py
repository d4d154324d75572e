import shlex

import numpy as np
import pytest
from PIL import Image

from builder.files.spreadsheet import write_table
from builder.load.art import cells_file, name_cells, read_cells, saved_names_files
from builder.scan.cutting import Side, cut_sheet
from tests.support.browser import browser, console_errors, wait_until  # noqa: F401
from tests.support.packs import edited, index_of, write_pack
from tests.support.scans import counter_sheet, map_sheet, type_names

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


def save(page, art):
    """Downloads the page's file into the art folder."""
    before = set(saved_names_files(art))
    where = {"behavior": "allow", "downloadPath": str(art.parent / "downloads")}
    page.execute_cdp_cmd("Browser.setDownloadBehavior", where)
    one(page, "#save").click()
    file = art.parent / "downloads" / "new-names.csv"
    wait_until(page, lambda: file.exists() and file.stat().st_size)
    return file.replace(art / (f"new-names ({len(before)}).csv" if before else file.name))


class Namer:
    """The owner of a cut sheet, with its page open."""

    def __init__(self, page, vmod, folder):
        self.page, self.vmod, self.scan = page, vmod, folder / "sheet.png"
        self.pack, self.art = write_pack(folder / "pack"), folder / "art"
        counter_sheet(blocks=(1, 1), dpi=72).image.save(self.scan)
        cut_sheet(Side(self.scan), None, self.art, "sheet")
        self.take_in()
        self.open()

    def open(self):
        self.page.get((self.art / "names.html").as_uri())
        wait_until(self.page, lambda: all_of(self.page, "#choices li"))

    def name(self, number, text):
        all_of(self.page, ".cell")[number].click()
        one(self.page, "#search").send_keys(text + ENTER)

    def take_in(self):
        return self.vmod("art", "names", self.art, "--pack", self.pack).output

    @property
    def units(self):
        return [row["unit"] for row in read_cells(self.art).rows]


@pytest.fixture
def namer(page, vmod, tmp_path):
    return Namer(page, vmod, tmp_path)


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

    assert "'=</script>" in save(page, art).read_text("utf-8")
    assert "vmod art names" in vmod("check", pack, "--art", art).output
    assert "took 9 names" in vmod("art", "names", art, "--pack", pack).stderr
    assert "vmod art names" not in vmod("check", pack, "--art", art).output
    naming = name_cells(read_cells(art).rows, index_of(pack))
    assert [piece and piece.name for piece in naming.pieces] == [
        "7th Div HQ", "1/70/7 Inf Bn", None, "2/70/7 Inf Bn", "77/7 Art Bn", "700/7 Tk Bn",
        "1/1 Art Bn", "9/1 Tk Bn", ODD_NAME, None,
    ]  # fmt: skip


@pytest.mark.parametrize("is_taken_in_between", [False, True])
def test_names_outlast_a_save_a_reload_and_a_sheet_cut_in_between(page, namer, is_taken_in_between):
    one(page, "#search").send_keys(ENTER * 5)
    save(page, namer.art)
    if is_taken_in_between:
        namer.take_in()
    cut_sheet(Side(namer.scan), None, namer.art, "later")
    namer.open()
    one(page, "#search").send_keys(ENTER)
    save(page, namer.art)
    assert "warning" not in namer.take_in()
    assert list(map(bool, namer.units)) == [True] * 6 + [False] * 14


def test_a_double_click_names_one_cell_and_a_reload_keeps_it_unsaved(page, namer):
    from selenium.webdriver import ActionChains

    ActionChains(page).double_click(one(page, "#choices li")).perform()
    namer.open()
    assert len(all_of(page, ".cell.named")) == 1


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_the_page_overwrites_nothing_that_was_typed_after_it_was_written(page, namer, vmod, form):
    vmod("art", "names", namer.art, "--pack", namer.pack, "--format", form)
    namer.name(0, "77/7")
    namer.name(1, "700/7")
    table = read_cells(namer.art)
    typed = {1: {"unit": "9/1 Tk Bn"}, 2: {"unit": "7th Div HQ", "mine": "torn"}}
    rows = [{**row.cells, **typed.get(number, {})} for number, row in enumerate(table.rows)]
    write_table(cells_file(namer.art), [*table.columns, "mine"], rows)
    save(page, namer.art)
    assert '"700/7 Tk Bn" for sheet_002 is not taken' in namer.take_in()
    assert namer.units[:4] == ["77/7 Art Bn", "9/1 Tk Bn", "7th Div HQ", ""]
    assert read_cells(namer.art).rows[2]["mine"] == "torn"

    namer.open()
    assert 'You named sheet_002 "700/7 Tk Bn"' in one(page, "#status").text
    namer.name(1, "700/7")
    save(page, namer.art)
    assert "warning" not in namer.take_in()
    assert namer.units[1] == "700/7 Tk Bn"


def test_a_name_may_be_changed_again_in_a_page_that_stayed_open(page, namer):
    for text, unit in (("77/7", "77/7 Art Bn"), ("700/7", "700/7 Tk Bn")):
        namer.name(0, text)
        save(page, namer.art)
        assert "warning" not in namer.take_in()
        assert namer.units[0] == unit


def test_clearing_a_cell_of_a_run_moves_no_other(page, namer):
    type_names(namer.art, {0: "7D"})
    namer.take_in()
    namer.open()
    before = name_cells(read_cells(namer.art).rows, index_of(namer.pack)).pieces
    all_of(page, ".cell")[1].click()
    one(page, "#clear").click()
    save(page, namer.art)
    namer.take_in()
    assert namer.units[:3] == [before[0].name, "", before[2].name]


@pytest.mark.parametrize("is_saved_first", [False, True])
def test_names_follow_their_counters_through_a_new_cut(page, namer, is_saved_first):
    namer.name(3, "77/7")
    if is_saved_first:
        save(page, namer.art)
    with Image.open(namer.scan) as scan:
        scan.crop((3, 2, *scan.size)).save(namer.scan)
    cut_sheet(Side(namer.scan), None, namer.art, "sheet")
    if not is_saved_first:
        save(page, namer.art)
    namer.take_in()
    assert namer.units[3] == "77/7 Art Bn"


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


def test_no_pick_is_lost_to_a_second_tab_or_a_double_click(page, vmod, tmp_path):
    from selenium.webdriver import ActionChains

    pack, art = write_pack(tmp_path / "pack"), tmp_path / "art"
    Image.new("RGB", (400, 300), "white").save(tmp_path / "west.png")
    vmod("art", "map", tmp_path / "west.png", "-o", art, "--pack", pack)
    page.get((art / "west-pick.html").as_uri())
    first = page.current_window_handle
    page.switch_to.new_window()
    page.get((art / "west-pick.html").as_uri())
    for offset in (-50, 0, 50):
        ActionChains(page).move_to_element_with_offset(
            one(page, "#map"), offset, 0
        ).click().perform()
    page.close()
    page.switch_to.window(first)
    wait_until(page, lambda: len(all_of(page, "#picks li")) == 3)
    ActionChains(page).double_click(one(page, "#picks button")).perform()
    page.refresh()
    assert len(all_of(page, "#picks li")) == 2
