"""Counter sheets and maps as a scanner would deliver them, with the truth about each."""

import io
import itertools
import math
import random
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from builder.files.spreadsheet import write_table
from builder.load.art import CELLS_FILE, read_cells
from builder.scan.cutting import Side, cut_sheet
from builder.scan.fit import Pick
from builder.scan.maps import place_scan
from tests.support.counter_faces import FACES
from tests.support.packs import index_of

COLOURS = ["#8fa36b", "#9aa7b0", "#c9a66b", "#b5483c", "#3a3a3a", "#6f93c4"]
PAPER = "#f6f3ea"


@dataclass
class Scan:
    image: Image.Image
    # Each counter's centre in reading order, or each hex's by name.
    centres: list | dict
    # Each counter's width and height, or the distance between hexes.
    size: np.ndarray | float


def scanned(
    page, points, *, scale=1.0, skew=0.0, noise=0, jpeg=None, stretch=1.0, lid=PAPER, blur=0.0
):
    """The page turned clockwise and spoiled, and where its points have gone."""
    cos, sin = math.cos(math.radians(skew)), math.sin(math.radians(skew))
    forward = np.array([[cos, -sin * stretch], [sin, cos * stretch]]) * scale
    size = np.ceil(np.abs(forward) @ page.size * (1 if lid == PAPER else 1.06)).astype(int)
    shift = size / 2 - forward @ page.size / 2
    back = np.linalg.inv(forward)
    matrix = np.column_stack([back, -back @ shift]).ravel().tolist()
    if scale < 1:
        page = page.filter(ImageFilter.GaussianBlur(0.4 / scale))
    image = page.transform(
        tuple(size.tolist()), Image.AFFINE, matrix, Image.BILINEAR, fillcolor=lid
    )
    if blur:
        image = image.filter(ImageFilter.GaussianBlur(blur))
    if noise:
        grain = np.random.default_rng(1).normal(0, noise, (256, 256, 3)).astype(np.int16)
        grain = np.tile(grain, (size[1] // 256 + 1, size[0] // 256 + 1, 1))[: size[1], : size[0]]
        image = Image.fromarray((np.asarray(image) + grain).clip(0, 255).astype(np.uint8))
    if jpeg:
        saved = io.BytesIO()
        image.save(saved, "JPEG", quality=jpeg)
        image = Image.open(saved).convert("RGB")
    return image, [tuple(forward @ point + shift) for point in points]


def counter_sheet(
    *, dpi=150, below=None, cropped=False, bed=None,
    skew=0.0, noise=0, jpeg=None, stretch=1.0, lid=PAPER, blur=0.0, **layout,
):  # fmt: skip
    """A scan of `_printed(**layout)`. `below` changes the layout for more counters under those.

    With `bed`, it lies in the corner of a scan that is so many times as wide and as high.
    """
    page, boxes = _printed(**layout)
    if below:
        top, (rest, more) = page, _printed(**layout | below)
        page = Image.new("RGB", (max(top.width, rest.width), top.height + rest.height), PAPER)
        page.paste(top)
        page.paste(rest, (0, top.height))
        boxes = np.concatenate([boxes, np.add(more, (0, top.height, 0, top.height))])
    corners = boxes[:, [0, 1, 2, 1, 0, 3, 2, 3]].reshape(-1, 2)
    image, corners = scanned(
        page, corners, scale=dpi / 300,
        skew=skew, noise=noise, jpeg=jpeg, stretch=stretch, lid=lid, blur=blur,
    )  # fmt: skip
    corners = np.array(corners)
    if cropped:
        start, end = corners.min(axis=0).round(), corners.max(axis=0).round()
        image, corners = image.crop((*start, *end)), corners - start
    if bed:
        # Pushed against two edges of the glass, it has no lid beside those.
        start = (np.multiply(image.size, 0 if cropped or lid == PAPER else 0.03 / 1.06)).round()
        sheet, corners = image.crop((*start, *image.size)), corners - start
        image = Image.new("RGB", tuple(np.multiply(image.size, bed).astype(int).tolist()), lid)
        image.paste(sheet)
    centres = [tuple(centre) for centre in corners.reshape(-1, 4, 2).mean(axis=1)]
    return Scan(image, centres, (boxes[:, 2:] - boxes[:, :2]) * (1, stretch) * dpi / 300)


def _printed(
    *, size=150, oblong=1, blocks=(2, 3), block=(5, 2), gap=0, gutter=60, margin=130, bleed=0,
    lines=True, ticks=False, round_=0, colours=COLOURS, faces="unit", missing=(), back=False,
    paper=PAPER, seed=0,
):  # fmt: skip
    """A page at 300 dpi, and each counter's sides. A back is the front's mirror image in layout."""
    chance, sides = random.Random(seed), (round(size * oblong), size)
    width, height = (count * (side + gap) - gap for count, side in zip(block, sides, strict=True))
    page = Image.new(
        "RGB",
        (
            2 * margin + blocks[0] * (width + gutter) - gutter + 40,
            2 * margin + blocks[1] * (height + gutter) - gutter,
        ),
        paper,
    )
    draw = ImageDraw.Draw(page)
    draw.text((margin, margin - 95), "Countersheet 1 of 4", "black", ImageFont.load_default(48))
    corners = [
        (
            margin + across * (width + gutter) + column * (sides[0] + gap),
            margin + down * (height + gutter) + row * (sides[1] + gap),
        )
        for down in range(blocks[1])
        for across in range(blocks[0])
        for row in range(block[1])
        for column in range(block[0])
    ]
    corners = [corner for number, corner in enumerate(corners) if number not in missing]
    if back:
        corners = [(page.width - x - sides[0], y) for x, y in corners]
    boxes = [(x, y, x + sides[0], y + sides[1]) for x, y in corners]
    fills = [colours[(number // 4 + seed) % len(colours)] for number in range(len(boxes))]
    for grown in (bleed, 0):
        for (left, top, right, bottom), fill in zip(boxes, fills, strict=True):
            box = (left - grown, top - grown, right + grown - 1, bottom + grown - 1)
            draw.rounded_rectangle(box, round_, fill)
    for number, (left, top, right, bottom) in enumerate(boxes):
        FACES.get(faces, faces)(page, boxes[number], fills[number], number, chance)
        if lines:
            draw.rectangle((left - 1, top - 1, right, bottom), outline="#222222", width=2)
    for left, top, right, bottom in boxes if ticks else ():
        for x, y in itertools.product((left, right), (top, bottom)):
            draw.rectangle((x - 14, y - 1, x + 13, y), "#222222")
            draw.rectangle((x - 1, y - 14, x, y + 13), "#222222")
    return page, np.array(boxes)


def map_sheet(grid, sheet=0, *, pitch=120, seed=0, lines=True, tint="#e4e6c8", **scanner):
    """One sheet of a board, with woods, roads, hex numbers, and a red dot in each hex's centre."""
    extent, chance = grid.sheets[sheet], random.Random(seed)
    cells = list(extent.cells())
    units = np.array([grid.centre(cell) for cell in cells])
    origin = units.min(axis=0) - 1.5
    points = (units - origin) * pitch
    page = Image.new("RGB", tuple((points.max(axis=0) + 1.5 * pitch).astype(int).tolist()), tint)
    draw = ImageDraw.Draw(page)
    for _ in range(len(cells) // 6):
        x, y = chance.uniform(0, page.width), chance.uniform(0, page.height)
        draw.ellipse((x, y, x + chance.uniform(0.4, 2) * pitch, y + pitch), "#7fa66a")
        end = (x + chance.uniform(-3, 3) * pitch, y + chance.uniform(-3, 3) * pitch)
        draw.line((x, y, *end), chance.choice(["#7a5230", "#4a7fc0"]), pitch // 25)
    font, dot = ImageFont.load_default(pitch // 8), pitch / 20
    for cell, (x, y) in zip(cells, points, strict=True):
        # Pillow draws a line through the middle of the pixel that a coordinate falls in.
        outline = [tuple((np.array(corner) - origin) * pitch) for corner in grid.outline(cell)]
        if lines:
            draw.line([*outline, outline[0]], "#555555", pitch // 120 * 2 + 1)
        draw.text((x, y - 0.35 * pitch), grid.name(cell, extent), "#333333", font, anchor="mm")
        draw.ellipse((x - dot, y - dot, x + dot, y + dot), "#ff0000")
    image, centres = scanned(page, points + 0.25, **scanner)
    names = [grid.name(cell, extent) for cell in cells]
    return Scan(image, dict(zip(names, centres, strict=True)), pitch * scanner.get("scale", 1))


def type_names(folder, names):
    """Fills in the table of cells, by row number, as its owner would."""
    table = read_cells(folder)
    rows = [{**row.cells, "unit": names.get(n, row["unit"])} for n, row in enumerate(table.rows)]
    write_table(folder / CELLS_FILE, table.columns, rows)


def hex_options(sheet, *names, slip=0.0):
    """`--hex` for each name, clicked up to `slip` of a hex off its centre."""
    chance = random.Random(0)
    for name in names:
        x, y = (each + chance.uniform(-slip, slip) * sheet.size for each in sheet.centres[name])
        yield from ("--hex", f"{name}={x:.0f},{y:.0f}")


def dot_errors(board, layout, cells):
    """In hexes, how far the red dot of each cell lies from where the module has its centre."""
    pixels, reach = np.asarray(board.convert("RGB")), layout.pitch // 5
    offsets = np.arange(-reach, reach) + 0.5
    for x, y in map(layout.centre, cells):
        around = pixels[y - reach : y + reach, x - reach : x + reach].astype(float)
        red = (around[..., 0] - around[..., 1:].max(axis=2) - 90).clip(0)
        dot = (red.sum(axis=0) @ offsets, red.sum(axis=1) @ offsets)
        yield math.hypot(*dot) / red.sum() / layout.pitch if red.any() else math.inf


def art_folder(folder, pack):
    """The west sheet, and the 7th Division's counters with their backs, for the test pack."""
    art = folder / "art"
    for name, back in (("front", False), ("back", True)):
        sheet = counter_sheet(blocks=(1, 1), block=(4, 2), back=back, seed=back, skew=1)
        sheet.image.save(folder / f"{name}.png")
    cut_sheet(Side(folder / "front.png"), Side(folder / "back.png"), art, "front")
    type_names(art, {0: "7th Div", 7: "Trench"})
    grid = index_of(pack).grid()
    sheet = map_sheet(grid, skew=1)
    picks = [Pick(name, *sheet.centres[name]) for name in ("W0101", "W1101", "W0610")]
    place_scan(sheet.image, "west.png", grid, picks, art, "west")
    return art
