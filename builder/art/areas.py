"""Named areas on a board: outlines where their cells are known, a note in the margin where not."""

import math
from collections.abc import Iterator, Sequence

from PIL import Image

from builder.art.cells import CellShapes
from builder.art.colours import INK, Rgb, ink_on, mix
from builder.art.layout import Layout, Pixel, sheet_corners
from builder.art.legends import MARGIN_INK, Names, scaled
from builder.art.lettering import lettering
from builder.art.pen import Pen
from builder.art.stamps import Stamp, centred, stroke
from builder.model.boards import Area, Edge
from builder.resolve.terrain import OUTWARD

TINT = 0.16


def area_stamps(
    shapes: CellShapes, areas: Sequence[tuple[Area, Rgb]], names: Names
) -> Iterator[Stamp]:
    unplaced: dict[tuple[Edge | None, Pixel], list[tuple[Area, Rgb]]] = {}
    layout = shapes.layout
    for area, colour in areas:
        if not (cells := layout.grid.region(area)):
            if area.kind == "entry":
                unplaced.setdefault((area.edge, _margin_spot(layout, area)), []).append(
                    (area, colour)
                )
            continue
        if area.kind == "entry" or area.colour:
            yield from (shapes.fill(cell, colour, round(255 * TINT)) for cell in sorted(cells))
        for _, _, start, end in layout.rim(cells):
            yield stroke((start, end), 3 if area.kind == "entry" else 2, colour)
        left, top, right, bottom = layout.bounds(cells)
        centres = [layout.centre(cell) for cell in sorted(cells)]
        if area.edge and area.kind == "entry":
            middle = ((left + right) / 2, (top + bottom) / 2)
            (x, y), (east, south) = (
                min(centres, key=lambda at: math.dist(at, middle)),
                OUTWARD[area.edge],
            )
            reach = layout.margin * 5 // 8
            yield from _tag(
                layout, (x + east * reach, y + south * reach), area.id, colour, area.edge
            )
        else:
            # Pieces set up in the middle of a zone, so its name stands further up.
            aim = ((left + right) / 2, (3 * top + bottom) / 4)
            spots = sorted(centres, key=lambda at: math.dist(at, aim))
            names.add(area.name or area.id, scaled(layout, 12), mix(colour, INK, 0.35), spots)
    for (edge, spot), row in unplaced.items():
        yield from _unplaced_row(layout, edge, spot, row)


def _tag(layout: Layout, at: Pixel, text: str, colour: Rgb, edge: Edge | None) -> list[Stamp]:
    letters = _along(edge, lettering(text, scaled(layout, 15)))
    size = (letters.width + 10, letters.height + 10)
    plate = Pen(size).box((0, 0, *size), 8).mask()
    return [centred(at, colour, plate), centred(at, ink_on(colour), letters)]


def _along(edge: Edge | None, mask: Image.Image) -> Image.Image:
    if edge == "west":
        return mask.transpose(Image.Transpose.ROTATE_90)
    return mask.transpose(Image.Transpose.ROTATE_270) if edge == "east" else mask


def _unplaced_row(
    layout: Layout, edge: Edge | None, spot: Pixel, row: Sequence[tuple[Area, Rgb]]
) -> Iterator[Stamp]:
    """The areas stand side by side behind a caption, so that no position is suggested."""
    words = "Entry somewhere on this edge:" if edge else "Entry, place unknown:"
    caption = _along(edge, lettering(words, scaled(layout, 13), False))
    tags = [_tag(layout, (0, 0), f"{area.id} ?", colour, edge) for area, colour in row]
    items = [[centred((0, 0), MARGIN_INK, caption)], *tags]
    east, south = {"west": (0, -1), "east": (0, 1)}.get(edge or "", (1, 0))
    lengths = [item[0].mask.size[abs(south)] + 12 for item in items]
    along = -sum(lengths) // 2
    for item, length in zip(items, lengths, strict=True):
        middle, along = along + length // 2, along + length
        for left, top, ink, mask in item:
            yield Stamp(left + spot[0] + east * middle, top + spot[1] + south * middle, ink, mask)


def _margin_spot(layout: Layout, area: Area) -> Pixel:
    """Beside the middle of the area's edge of its sheets. Without an edge, below the board."""
    named = {sheet.upper() for sheet in area.on_sheets}
    sheets = [sheet for sheet in layout.grid.sheets if sheet.id.upper() in named]
    corners = [
        layout.centre(cell)
        for sheet in sheets or layout.grid.sheets
        for cell in sheet_corners(sheet)
    ]
    x, y = ((min(values) + max(values)) // 2 for values in zip(*corners, strict=True))
    inset = layout.margin * 3 // 7
    return {
        "north": (x, inset),
        "south": (x, layout.height - inset),
        "west": (inset, y),
        "east": (layout.width - inset, y),
        None: (layout.width // 2, layout.height - layout.margin // 7),
    }[area.edge]
