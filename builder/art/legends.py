"""The writing on a board: cell numbers, places, the title and scales."""

import functools
from collections.abc import Iterator, Sequence

from builder.art.colours import INK, NUMBER, PAPER, SURROUND, TOWN, WHITE, Rgb, mix
from builder.art.layout import USUAL_PITCH, Layout, Pixel, Rectangle
from builder.art.lettering import lettering, width_of
from builder.art.pen import Pen
from builder.art.stamps import Stamp, centred, haloed, stroke
from builder.model.boards import Place
from builder.model.grid import Cell

MARGIN_INK = mix(SURROUND, WHITE, 0.72)
# How far below a cell's centre a place's name stands, at the usual pitch.
NAME_DROP = 35
_SMALLEST_NUMBERED = 36


def scaled(layout: Layout, size: int) -> int:
    return size if layout.kind == "none" else max(6, round(size * layout.pitch / USUAL_PITCH))


def number_stamps(layout: Layout) -> Iterator[Stamp]:
    """Each cell's name, at its top. Names are set from two halves, which many cells share."""
    if layout.pitch < _SMALLEST_NUMBERED:
        return
    grid, size = layout.grid, scaled(layout, 7)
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
        yield from haloed(above, layout.grid.name(cell), scaled(layout, 14), INK, PAPER)


class Names:
    """The names on a board. Each takes the first of its spots where it covers no other."""

    def __init__(self) -> None:
        self.stamps: list[Stamp] = []
        self._taken: list[Rectangle] = []

    def keep_clear(self, at: Pixel, radius: int) -> None:
        self._taken.append((at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius))

    def add(self, text: str, size: int, colour: Rgb, spots: Sequence[Pixel]) -> None:
        across, down = width_of(text, size) // 2, size // 2 + 2

        def box(at: Pixel) -> Rectangle:
            return at[0] - across, at[1] - down, at[0] + across, at[1] + down

        free = (at for at in spots if not any(_meet(box(at), each) for each in self._taken))
        spot = next(free, spots[0])
        self._taken.append(box(spot))
        self.stamps += haloed(spot, text, size, colour, PAPER)


def _meet(one: Rectangle, other: Rectangle) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def place_stamps(layout: Layout, places: Sequence[Place], names: Names) -> list[Stamp]:
    """A dot in each of a place's cells. Its name goes below, where a counter leaves it showing."""
    radius, size = scaled(layout, 7), scaled(layout, 10)
    ring, dot = (
        Pen((4 * radius, 4 * radius)).disc((2 * radius, 2 * radius), each).mask()
        for each in (radius + 2, radius)
    )
    drop = scaled(layout, NAME_DROP)
    stamps: list[Stamp] = []
    for place in places:
        centres = [layout.centre(cell) for cell in layout.grid.known(place.hexes)]
        for centre in centres:
            stamps += (centred(centre, PAPER, ring), centred(centre, TOWN, dot))
            names.keep_clear(centre, radius)
        if centres:
            x, y = max(centres, key=lambda centre: centre[1])
            spots = [(x, y + each) for each in (drop, drop // 2, -drop // 2)]
            names.add(f"{place.name}?" if place.inferred else place.name, size, INK, spots)
    return stamps


def title_stamps(layout: Layout, title: str, remark: str) -> Iterator[Stamp]:
    """In the upper margin, at the left."""
    left, y = layout.margin // 2, layout.margin // 6 + 4
    for text, size, bold in ((title, 18, True), (remark, 11, False)):
        letters = lettering(text, scaled(layout, size), bold)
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
