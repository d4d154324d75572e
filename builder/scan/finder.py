"""Finding the counters on a scanned sheet."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from builder.scan.blocks import Block, Box, Paper, Span, blocks_on, paper_of, rim_of
from builder.scan.lattice import Divider
from builder.scan.merit import merit_of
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
    scan_size: tuple[int, int]

    def level(self, box: Box) -> tuple[float, float]:
        """Where the centre would be on a sheet that lay straight, from the scan's middle."""
        width, height = self.scan_size
        return turned(box.x - width / 2, box.y - height / 2, -self.skew)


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
        return Found((), 0.0, scan.size)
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
        return Found(tuple(boxes), skew, scan.size)
    left, top, right, bottom = _printed_part(pixels, paper)
    whole = (*in_scan(left, top), *in_scan(right, bottom))
    return Found(
        tuple(box for grid in grids for box in _declared(grid, whole, skew)), skew, scan.size
    )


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
    best: list[list[Box]] = []
    to_beat = 0.0
    for blocks, blank in _readings(pixels, paper):
        found = [
            kept
            for boxes in Divider(blocks, across, down).divide()
            if (kept := [box for box in boxes if _is_printed(box, pixels, blank)])
        ]
        merit = _weight([box for boxes in found for box in boxes], across, down)
        if merit > to_beat:
            best, to_beat = found, 1.15 * merit
    # A sheet may be cropped so closely that it shows no paper at all.
    for boxes in Divider([_whole(pixels)], across, down).divide():
        if _fill(boxes, pixels, paper) and _weight(boxes, across, down) > 0.7 * to_beat:
            return [boxes]
    return best


def _weight(boxes: Sequence[Box], across: Floats, down: Floats) -> float:
    """The quarters of a sheet look alike too, so a reading with few boxes counts for less."""
    return merit_of(boxes, across, down) * len(boxes) / (len(boxes) + 16)


def _fill(boxes: Sequence[Box], pixels: Pixels, paper: Paper) -> bool:
    """Whether square, printed boxes reach all four sides of the image."""
    first = boxes[0]
    margin_possible = paper.share_of(rim_of(pixels, 1)) > 0.7
    blanks = sum(not _is_printed(box, pixels, paper) for box in boxes) if margin_possible else 0
    return (
        len(boxes) > 1
        and abs(first.width / first.height - 1) < 0.03
        and max(first.x, first.y) < 0.56 * first.width
        and blanks < 0.1 * len(boxes)
    )


def _readings(pixels: Pixels, paper: Paper) -> Iterator[tuple[list[Block], Paper]]:
    """The blocks for each colour that the paper may have, the likeliest first."""
    blocks = blocks_on(pixels, paper)
    yield blocks, paper
    # What seemed paper may be the scanner's lid, and the largest block the sheet itself.
    for _ in range(2):
        sheet = max(blocks, key=lambda block: block.area, default=None)
        if not sheet or sheet.area < 0.2 * pixels.shape[0] * pixels.shape[1]:
            break
        rim = rim_of(pixels[sheet.window()], max(3, min(sheet.mask.shape) // 100))
        if (paper := Paper.like(rim)).share_of(rim) < 0.8:
            break
        alone = np.full_like(pixels, paper.colour)
        inner = sheet.window(-max(3, min(sheet.mask.shape) // 150))
        alone[inner] = pixels[inner]
        blocks = blocks_on(alone, paper)
        yield blocks, paper


def _is_printed(box: Box, pixels: Pixels, paper: Paper) -> bool:
    """A gap in a block, where a counter was punched out or never printed, is no counter."""
    rows = slice(max(0, round(box.y - 0.4 * box.height)), round(box.y + 0.4 * box.height))
    columns = slice(max(0, round(box.x - 0.4 * box.width)), round(box.x + 0.4 * box.width))
    return bool((difference(pixels[rows, columns], paper.colour) > paper.tolerance).mean() > 0.01)


def _in_reading_order(blocks: list[list[Box]]) -> list[Box]:
    """Block by block, from left to right among blocks that start at the same height."""
    bands: list[list[list[Box]]] = []
    for block in sorted(blocks, key=lambda block: block[0].y):
        if not bands or block[0].y - bands[-1][0][0].y > block[0].height / 2:
            bands.append([])
        bands[-1].append(block)
    return [box for band in bands for block in sorted(band) for box in block]
