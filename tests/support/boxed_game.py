"""The starter game as it would come in a box: a pack without terrain or factors, and its scans."""

import re
import shutil

import numpy as np
import pytest
from PIL import Image, ImageDraw

from builder.art.counters import words_of
from builder.art.layout import Layout
from builder.art.lettering import font
from builder.cli.extra import require_scan_extra
from builder.diagnostics import CannotRunError
from builder.resolve.terrain import terrain_on
from tests.support.packs import ROOT, index_of

STARTER = ROOT / "source_data" / "starter"
INKS = {"woods": "#5f9450", "hills": "#c9a36b", "marsh": "#8fc7bb", "town": "#a05050"}
PICKED = ("0101", "1201", "0609")


def skip_without_scan_extra():
    try:
        require_scan_extra("this test")
    except CannotRunError as error:
        pytest.skip(str(error), allow_module_level=True)


def bare_pack(folder):
    shutil.copytree(STARTER, folder, ignore=shutil.ignore_patterns("terrain.*", "examples.*"))
    units = folder / "units.yaml"
    units.write_text(re.sub(r", factors: \[.*?\]", "", units.read_text("utf-8")), "utf-8")
    return folder


def counter_face(counter, *, back=False, side=150):
    """Its designation stands on its side, to the left of the symbol, as on many real counters."""
    face = Image.new("RGB", (side, side), counter.nation.colour)
    draw, factors = ImageDraw.Draw(face), counter.unit.factors[back:]
    if factors:
        draw.rectangle((45, 30, 120, 78), outline="black", width=3)
        if counter.type.id == "Art":
            draw.ellipse((75, 46, 91, 62), "black")
        else:
            draw.line((45, 78, 120, 30), "black", 3)
        if counter.type.id == "Inf":
            draw.line((45, 30, 120, 78), "black", 3)
        draw.text((82, 115), factors[0], "black", font(48), "mm")
        label = Image.new("L", (100, 30))
        ImageDraw.Draw(label).text((50, 15), words_of(counter)[0], 255, font(22), "mm")
        face.paste("black", (8, 6), label.rotate(90, expand=True))
    draw.rectangle((0, 0, side - 1, side - 1), outline="black")
    return face


def counter_scan(counters, *, back=False):
    page = Image.new("RGB", (1000, 460), "white")
    for number, counter in enumerate(counters):
        row, column = divmod(number, 6)
        left = 50 + 150 * (5 - column if back else column)
        page.paste(counter_face(counter, back=back), (left, 80 + 150 * row))
    return page


def map_scan(fills=None):
    """The picture, the starter's terrain, and the pixel of each hex. `fills` has inks by hex."""
    index = index_of(STARTER)
    grid = index.grid()
    layout, terrain = Layout(grid, 120), terrain_on(index, grid)
    page = Image.new("RGB", (layout.width, layout.height), "#efe9cf")
    draw = ImageDraw.Draw(page)
    for cell in sorted(grid.cells):
        ink = (fills or {}).get(grid.name(cell), INKS.get(min(terrain.hexes.get(cell, [""]))))
        draw.polygon(layout.polygon(cell), ink, "#777777")
    for cell in sorted(grid.cells):
        for other, *ends in layout.sides(cell):
            if "river" in terrain.hexsides.get((cell, other), ()):
                draw.line(ends, "#2f6fd0", 9)
    for (one, other), names in terrain.hexsides.items():
        if "road" in names:
            draw.line([layout.centre(one), layout.centre(other)], "#302010", 5)
    grain = np.random.default_rng(0).normal(0, 4, (page.height, page.width, 1))
    page = Image.fromarray((np.asarray(page) + grain).clip(0, 255).astype(np.uint8))
    return page, terrain, {grid.name(cell): layout.centre(cell) for cell in grid.cells}
