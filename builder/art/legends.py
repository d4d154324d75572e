"""The writing on a board: cell numbers, places, named areas, and what the margin says."""

import functools
from collections.abc import Iterator, Sequence

from PIL import Image

from builder.art.cells import CellShapes
from builder.art.colours import INK, NUMBER, PAPER, SURROUND, TOWN, WHITE, Rgb, ink_on, mix
from builder.art.layout import USUAL_PITCH, Layout, Pixel, sheet_corners
from builder.art.lettering import lettering
from builder.art.pen import Pen
from builder.art.stamps import Stamp, centred, haloed, stroke
from builder.model.boards import Area, Edge, Place
from builder.model.grid import Cell

MARGIN_INK = mix(SURROUND, WHITE, 0.72)
_OUTWARD: dict[Edge, Pixel] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_SMALLEST_NUMBERED = 36


def _scaled(layout: Layout, size: int) -> int:
    return size if layout.kind == "none" else max(6, round(size * layout.pitch / USUAL_PITCH))


def number_stamps(layout: Layout) -> Iterator[Stamp]:
    """Each cell's name, at its top. Names are set from two halves, which many cells share."""
    if layout.pitch < _SMALLEST_NUMBERED:
        return
    grid, size = layout.grid, _scaled(layout, 7)
    rise = round(layout.pitch * (0.36 if layout.kind == "pointy-hexes" else 0.41))
    seen: set[Cell] = set()
    for sheet in grid.sheets:
        for cell in sheet.cells():
            if cell not in seen:
                seen.add(cell)
                name, (x, y) = grid.name(cell, sheet), layout.centre(cell)
                head, tail = lettering(name[:-2], size, False), lettering(name[-2:], size, False)
                left, top = x - (head.width + tail.width - 2) // 2, y - rise - head.height // 2
                yield Stamp(left, top, NUMBER, head)
                yield Stamp(left + head.width - 2, top, NUMBER, tail)


def space_stamps(layout: Layout) -> Iterator[Stamp]:
    """Each space's border, a ring where its pieces stand, and its name above that."""
    cells, radius = sorted(layout.grid.cells), layout.pitch // 8
    for cell in cells:
        yield from (stroke(ends, 3, NUMBER) for _, *ends in layout.sides(cell))
    ring = Pen((2 * radius, 2 * radius)).box((0, 0, 2 * radius, 2 * radius), radius, 1.5).mask()
    for cell in cells:
        x, y = layout.centre(cell)
        yield centred((x, y), NUMBER, ring)
        above = (x, y - layout.pitch * 5 // 8)
        yield from haloed(above, layout.grid.name(cell), _scaled(layout, 14), INK, PAPER)


def place_stamps(layout: Layout, places: Sequence[Place]) -> Iterator[Stamp]:
    """A dot in each of a place's cells, and its name below, where a counter leaves it showing."""
    radius = _scaled(layout, 7)
    ring, dot = (
        Pen((4 * radius, 4 * radius)).disc((2 * radius, 2 * radius), each).mask()
        for each in (radius + 2, radius)
    )
    taken: list[tuple[int, int, int, int]] = []
    size, drop = _scaled(layout, 10), max(layout.pitch * 7 // 16, 3 * radius)
    names: list[Stamp] = []
    for place in places:
        centres = [layout.centre(cell) for cell in layout.grid.known(place.hexes)]
        for centre in centres:
            yield from (centred(centre, PAPER, ring), centred(centre, TOWN, dot))
        if centres:
            x, y = max(centres, key=lambda centre: centre[1])
            text = f"{place.name}?" if place.inferred else place.name
            half = lettering(text, size).width // 2
            heights = [y + drop + shift * (size + 5) for shift in (0, -1, 1, -4)]
            boxes = [(x - half, each - size, x + half, each + 4) for each in heights]
            box = next((box for box in boxes if not any(_meet(box, b) for b in taken)), boxes[0])
            taken.append(box)
            names += haloed((x, box[3] - 4), text, size, INK, PAPER)
    yield from names


def _meet(one: Sequence[int], other: Sequence[int]) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def area_stamps(shapes: CellShapes, area: Area, colour: Rgb) -> Iterator[Stamp]:
    """An outline and a name. Entry areas, and zones that have a colour, are tinted too."""
    layout = shapes.layout
    cells = layout.grid.region(area)
    if area.kind == "entry" or area.colour:
        yield from (shapes.fill(cell, colour, 51) for cell in sorted(cells))
    for _, _, start, end in layout.rim(cells):
        yield stroke((start, end), 3 if area.kind == "entry" else 2, colour)
    left, top, right, bottom = layout.bounds(cells)
    middle = ((left + right) // 2, (top + bottom) // 2)
    x, y = min(map(layout.centre, sorted(cells)), key=lambda at: _apart(at, middle))
    if area.edge and area.kind == "entry":
        east, south = _OUTWARD[area.edge]
        reach = layout.margin * 5 // 8
        yield from _tag((x + east * reach, y + south * reach), area.id, colour, layout, area.edge)
    else:
        size = _scaled(layout, 11)
        yield from haloed((x, y), area.name or area.id, size, mix(colour, INK, 0.35), PAPER)


def _apart(one: Pixel, other: Pixel) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _tag(at: Pixel, text: str, colour: Rgb, layout: Layout, edge: Edge) -> Iterator[Stamp]:
    letters = _along(edge, lettering(text, _scaled(layout, 16)))
    size = (letters.width + 14, letters.height + 14)
    yield centred(at, colour, Pen(size).box((0, 0, *size), 8).mask())
    yield centred(at, ink_on(colour), letters)


def _along(edge: Edge, mask: Image.Image) -> Image.Image:
    turn = {"west": Image.Transpose.ROTATE_90, "east": Image.Transpose.ROTATE_270}.get(edge)
    return mask if turn is None else mask.transpose(turn)


def unplaced_area_stamps(layout: Layout, areas: Sequence[tuple[Area, Rgb]]) -> Iterator[Stamp]:
    """Entry areas whose cells are unknown, listed in the margin of their sheet's edge.

    They stand in one row in the middle of that edge, so that no position is suggested.
    """
    rows: dict[tuple[Edge, Pixel], list[tuple[Area, Rgb]]] = {}
    for area, colour in areas:
        if area.edge:
            rows.setdefault((area.edge, _edge_middle(layout, area, area.edge)), []).append(
                (area, colour)
            )
    size = _scaled(layout, 12)
    for (edge, (x, y)), row in rows.items():
        caption = _along(
            edge, lettering("Entry areas on this edge; exact place unknown:", size, False)
        )
        tags = [list(_tag((0, 0), f"{area.id} ?", colour, layout, edge)) for area, colour in row]
        items = [[centred((0, 0), MARGIN_INK, caption)], *tags]
        east, south = {"west": (0, -1), "east": (0, 1)}.get(edge, (1, 0))
        lengths = [item[0].mask.size[abs(south)] + 12 for item in items]
        along = -sum(lengths) // 2
        for item, length in zip(items, lengths, strict=True):
            middle, along = along + length // 2, along + length
            for left, top, ink, mask in item:
                yield Stamp(left + x + east * middle, top + y + south * middle, ink, mask)


def _edge_middle(layout: Layout, area: Area, edge: Edge) -> Pixel:
    named = {sheet.upper() for sheet in area.on_sheets}
    sheets = [sheet for sheet in layout.grid.sheets if sheet.id.upper() in named]
    corners = [cell for sheet in sheets or layout.grid.sheets for cell in sheet_corners(sheet)]
    left, top, right, bottom = layout.bounds(corners)
    inset = layout.margin * 2 // 7
    return {
        "north": ((left + right) // 2, inset),
        "south": ((left + right) // 2, layout.height - inset),
        "west": (inset, (top + bottom) // 2),
        "east": (layout.width - inset, (top + bottom) // 2),
    }[edge]


def title_stamps(layout: Layout, title: str, remark: str) -> Iterator[Stamp]:
    """In the upper margin, at the left."""
    left, y = layout.margin // 2, layout.margin * 2 // 7
    for text, size, bold in ((title, 18, True), (remark, 11, False)):
        letters = lettering(text, _scaled(layout, size), bold)
        if left + letters.width < layout.width:
            yield Stamp(left, y - letters.height // 2, MARGIN_INK, letters)
        left += letters.width + 24


def table_stamps(layout: Layout) -> Iterator[Stamp]:
    """For a gridless board: a scale along two edges, and small crosses to judge distances by."""
    first, last = layout.first, layout.last
    step = next((each for each in (1, 2, 6, 12, 50, 100) if each * layout.pitch >= 160), 1000)
    columns = [x for x in range(first.x, last.x + 1) if x % step == 0]
    rows = [y for y in range(first.y, last.y + 1) if y % step == 0]
    cross = Pen((14, 14)).box((0, 6, 14, 8)).box((6, 0, 8, 14)).mask()
    label = functools.partial(lettering, size=10, bold=False)
    for x in columns:
        at = layout.centre(Cell(x, last.y))
        yield centred((at[0], layout.height - layout.margin // 3), MARGIN_INK, label(str(abs(x))))
        yield from (
            centred(layout.centre(Cell(x, y)), mix(PAPER, NUMBER, 0.5), cross) for y in rows
        )
    for y in rows:
        at = layout.centre(Cell(first.x, y))
        yield centred((layout.margin // 3, at[1]), MARGIN_INK, label(str(abs(y))))
