"""The preview's page in a real browser. Import the `browser` and `page` fixtures."""

import io

import pytest
from PIL import Image

from builder.art.artwork import Artwork
from builder.preview.write import Request, write_preview
from tests.support.browser import console_errors, wait_until
from tests.support.packs import index_of, write_pack
from tests.support.preview import EXTRAS

webdriver = pytest.importorskip("selenium.webdriver")


class Page:
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder

    def open(self, overrides=None, **options):
        pack = write_pack(self.folder / "pack", EXTRAS | (overrides or {}))
        self.layout = Artwork(index_of(pack)).layout()
        request = Request(pack, output=self.folder / "p.html", **options)
        self.driver.get(write_preview(request).path.as_uri())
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

    def picture(self):
        wait_until(self.driver, lambda: self["#map"].get_attribute("aria-busy") == "false")
        return Image.open(io.BytesIO(self["#map"].screenshot_as_png)).convert("RGB")

    def colour_beside(self, name):
        """That of the hex's ground, left of its middle."""
        image, (x, y) = self.picture(), self.offset(name)
        return image.getpixel((image.width // 2 + x - 12, image.height // 2 + y))

    def colour_of_counter(self, name):
        """As seen on the screen, just left of the symbol."""
        self.search(f"{name}\n")
        image = self.picture()
        return image.getpixel((image.width // 2 - 22, image.height // 2 + 4))


@pytest.fixture
def page(browser, tmp_path):
    console_errors(browser)
    yield Page(browser, tmp_path)
    assert console_errors(browser) == []
    browser.get("about:blank")
