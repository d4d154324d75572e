"""`vmod studio` as a program of its own, and its page in a browser."""

import contextlib
import subprocess
import sys

import numpy as np

from builder.art.layout import Layout
from builder.scan.maps import PITCH
from tests.support.browser import wait_until
from tests.support.packs import ROOT


@contextlib.contextmanager
def running(pack):
    """Gives its address. It is killed, so whatever it had not saved is lost."""
    command = [sys.executable, "-m", "builder", "studio", pack, "--no-browser"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


class StudioPage:
    def __init__(self, browser, address):
        self.browser = browser
        browser.get(address)
        self.settle()

    def one(self, selector):
        return self.browser.find_element("css selector", selector)

    def until(self, condition):
        return wait_until(self.browser, condition, 180)

    def settle(self):
        self.until(lambda: self.one("body").get_attribute("aria-busy") == "false")

    def reload(self):
        self.settle()
        self.browser.refresh()
        self.settle()

    def go(self, step):
        self.one(f'nav a[href="#{step}"]').click()
        self.until(lambda: self.one(f"#{step}-step").is_displayed())
        self.settle()

    def expect(self, text):
        self.settle()
        assert text in self.one("#message").text

    def work(self, button, outcome):
        self.one(f"#{button}").click()
        self.expect(outcome)

    def upload(self, field, path, outcome):
        self.one(f"#{field}").send_keys(str(path))
        self.expect(outcome)

    def type(self, selector, text):
        self.one(selector).send_keys("\ue009a\ue000", text)
        self.settle()

    def double_click(self, selector):
        from selenium.webdriver import ActionChains

        ActionChains(self.browser).double_click(self.one(selector)).perform()
        self.settle()

    def drag(self, canvas, size, *points):
        """Through pixels of a picture of that size, which the canvas shows whole."""
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        box = self.one(f"#{canvas}").rect
        shown, actions = (
            np.array([box["width"], box["height"]]),
            ActionBuilder(self.browser, duration=0),
        )
        for number, point in enumerate(points):
            at = (np.array(point) - np.divide(size, 2)) * min(shown / size) + shown / 2
            actions.pointer_action.move_to_location(
                round(at[0] + box["x"]), round(at[1] + box["y"])
            )
            if not number:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pointer_up()
        actions.perform()

    def paint(self, grid, brush, strokes):
        """A stroke leads through hexes, and through hexsides written as `0101-0102`."""
        layout = Layout(grid, PITCH)
        self.browser.find_element("xpath", f'//*[@id="brushes"]/button[.="{brush}"]').click()
        for stroke in strokes:
            places = (map(grid.cell, each.split("-")) for each in stroke.split())
            points = [np.mean([layout.centre(cell) for cell in each], axis=0) for each in places]
            self.drag("board-view", (layout.width, layout.height), *points)
        self.settle()
