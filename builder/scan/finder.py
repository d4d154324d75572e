"""Finding the counters on a scanned sheet."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from builder.scan.blocks import Block, Paper, Span, blocks_on, paper_of, rim_of
from builder.scan.lattice import Box, Divider
from builder.scan.signals import Floats, Pixels, difference, edges_across, edges_down
from builder.scan.skew import skew_of

# A larger scan is reduced by a whole factor for the search, and cut at its full size.
_LONGEST_SIDE = 2600


@dataclass(frozen=True)
class Found:
    """The counters of a sheet in reading order, with their centres in the scan's own pixels."""

    boxes: tuple[Box, ...]
    # Clockwise, in radians.
    skew: float

    def level(self, box: Box) -> tuple[float, float]:
        """Where the centre would be on a sheet that lay straight."""
        return turned(box.x, box.y, -self.skew)


class DeclaredGrid(NamedTuple):
    """A block of counters, from the first one's top left corner to the last one's bottom right."""

    columns: int
    rows: int
    corners: tuple[float, float, float, float] | None


def turned(x: float, y: float, angle: float) -> tuple[float, float]:
    cos, sin = math.cos(angle), math.sin(angle)
    return x * cos - y * sin, x * sin + y * cos


def find_counters(scan: Image.Image, grids: Sequence[DeclaredGrid] = ()) -> Found:
    factor = math.ceil(max(scan.size) / _LONGEST_SIDE)
    if min(scan.size) < 16 * factor:
        return Found((), 0.0)
    small = scan.reduce(factor).filter(ImageFilter.GaussianBlur(0.6))
    skew = skew_of(np.asarray(small))
    paper = paper_of(np.asarray(small))
    fill = tuple(paper.colour.tolist())
    level = small.rotate(math.degrees(skew), Image.Resampling.BICUBIC, True, fillcolor=fill)
    pixels = np.asarray(level)

    def in_scan(x: float, y: float) -> tuple[float, float]:
        x, y = turned(x - level.width / 2, y - level.height / 2, skew)
        return (x + small.width / 2) * factor, (y + small.height / 2) * factor

    if not grids:
        boxes = [
            Box(*in_scan(box.x, box.y), box.width * factor, box.height * factor)
            for box in _in_reading_order(_search(pixels, paper))
        ]
        return Found(tuple(boxes), skew)
    left, top, right, bottom = _printed_part(pixels, paper)
    whole = (*in_scan(left, top), *in_scan(right, bottom))
    return Found(tuple(box for grid in grids for box in _declared(grid, whole, skew)), skew)


def _declared(grid: DeclaredGrid, whole: Sequence[float], skew: float) -> list[Box]:
    left, top, right, bottom = grid.corners or whole
    across, down = turned(right - left, bottom - top, -skew)
    width, height = across / grid.columns, down / grid.rows
    offsets = (
        turned((column + 0.5) * width, (row + 0.5) * height, skew)
        for row in range(grid.rows)
        for column in range(grid.columns)
    )
    return [Box(left + x, top + y, width, height) for x, y in offsets]


def _printed_part(pixels: Pixels, paper: Paper) -> tuple[float, float, float, float]:
    blocks = blocks_on(pixels, paper) or [_whole(pixels)]
    largest = max(block.area for block in blocks)
    blocks = [block for block in blocks if block.area > largest / 5]
    return (
        min(block.across.start for block in blocks),
        min(block.down.start for block in blocks),
        max(block.across.end for block in blocks),
        max(block.down.end for block in blocks),
    )


def _whole(pixels: Pixels) -> Block:
    height, width = pixels.shape[:2]
    return Block(Span(0, width), Span(0, height), 0, 0, np.ones((height, width), np.bool_))


def _search(pixels: Pixels, paper: Paper) -> list[list[Box]]:
    across, down = edges_across(pixels), edges_down(pixels)
    blocks = blocks_on(pixels, paper)
    found = _without_blanks(Divider(blocks, across, down).divide(), pixels, paper)
    # What seemed paper may be the scanner's lid, and the largest block the sheet itself.
    for _ in range(2):
        sheet = max(blocks, key=lambda block: block.area, default=None)
        if not sheet or sheet.area < 0.3 * across.size or _fills(found, sheet, across):
            break
        rim = rim_of(pixels[sheet.window()], max(3, min(sheet.mask.shape) // 100))
        if (paper := Paper.like(rim)).share_of(rim) < 0.8:
            break
        alone = np.empty_like(pixels)
        alone[:] = paper.colour
        inner = sheet.window(-max(3, min(sheet.mask.shape) // 150))
        alone[inner] = pixels[inner]
        blocks = blocks_on(alone, paper)
        within = _without_blanks(Divider(blocks, across, down).divide(), pixels, paper)
        if _area(within) > 0.45 * _area(found) or _number(within) >= 4 * _number(found):
            found = within
    # A sheet may be cropped so closely that it shows no paper at all.
    if _share_within(found, across) < 0.6:
        bare = Divider([_whole(pixels)], across, down).divide()
        if _fills(bare, _whole(pixels), across):
            return bare
    return found


def _fills(found: list[list[Box]], block: Block, edges: Floats) -> bool:
    """Whether square counters reach the block's very sides, with print on nearly all of them."""
    boxes = max(found, key=len, default=[])
    if len(boxes) < 4 or abs(boxes[0].width / boxes[0].height - 1) > 0.04:
        return False
    size = boxes[0].width
    xs, ys = [box.x for box in boxes], [box.y for box in boxes]
    rims = (block.across.length - max(xs) + min(xs), block.down.length - max(ys) + min(ys))
    amounts = [float(edges[_inside(box, 0.8)].sum()) for box in boxes]
    sparse, usual = np.percentile(amounts, (15, 50))
    return max(rims) < 1.08 * size and bool(sparse >= 0.4 * usual)


def _inside(box: Box, share: float) -> tuple[slice, slice]:
    across, down = share * box.width / 2, share * box.height / 2
    return (
        slice(max(0, round(box.y - down)), round(box.y + down)),
        slice(max(0, round(box.x - across)), round(box.x + across)),
    )


def _without_blanks(blocks: list[list[Box]], pixels: Pixels, paper: Paper) -> list[list[Box]]:
    """A gap in a block, where a counter was punched out or never printed, is no counter."""

    def printed(box: Box) -> bool:
        contrast = difference(pixels[_inside(box, 0.8)], paper.colour)
        return bool((contrast > paper.tolerance).mean() > 0.01)

    return [kept for boxes in blocks if (kept := [box for box in boxes if printed(box)])]


def _number(blocks: list[list[Box]]) -> int:
    return sum(map(len, blocks))


def _area(blocks: list[list[Box]]) -> float:
    return sum(box.width * box.height for boxes in blocks for box in boxes)


def _share_within(blocks: list[list[Box]], edges: Floats) -> float:
    within = sum(float(edges[_inside(box, 1)].sum()) for boxes in blocks for box in boxes)
    return within / (float(edges.sum()) + 1e-6)


def _in_reading_order(blocks: list[list[Box]]) -> list[Box]:
    """Block by block, from left to right among blocks that start at the same height."""
    bands: list[list[list[Box]]] = []
    for block in sorted(blocks, key=lambda block: block[0].y):
        if not bands or block[0].y - bands[-1][0][0].y > block[0].height / 2:
            bands.append([])
        bands[-1].append(block)
    return [box for band in bands for block in sorted(band) for box in block]
