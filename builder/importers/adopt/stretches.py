"""The stretches of a map that regular grids cover: a zone's cells, or those of a board itself."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from builder.importers.adopt.naming import tidy
from builder.importers.adopt.surface import Panel, Surface, bounds, name_in
from builder.model.polygons import Point, contains
from builder.model.sheets import HEX_SLOT
from builder.vassal.foreign_boards import Count, ForeignGrid, ForeignZone, Numbering, filled

_PLAIN_COUNT = Count(offset=1, letters=False, leading_zeros=1, descending=False)
_PLAIN = Numbering(_PLAIN_COUNT, _PLAIN_COUNT, False, "", False, "$gridLocation$")
_HORIZONTAL, _VERTICAL = "\1", "\2"


class Spelling(NamedTuple):
    """How a cell's numbers become its name."""

    label: str
    separator: str
    vertical_first: bool


class GridCell(NamedTuple):
    # VASSAL's horizontal and vertical number, with A as 1.
    numbers: tuple[int, int]
    # Both on the map.
    centre: Point
    snap: Point


@dataclass(frozen=True, eq=False)
class Stretch:
    panel: Panel
    zone: ForeignZone
    grid: ForeignGrid
    numbering: Numbering
    spelling: Spelling
    # Those whose centre no earlier zone covers.
    cells: tuple[GridCell, ...]

    @property
    def title(self) -> str:
        return self.zone.name or self.panel.board.name


def stretches_of(surface: Surface) -> list[Stretch]:
    """The largest comes first."""
    found = (each for panel in surface.panels for each in _on_panel(panel))
    return sorted(found, key=lambda each: -len(each.cells) * each.grid.dx * each.grid.dy)


def _on_panel(panel: Panel) -> Iterator[Stretch]:
    zones = list(panel.zones())
    boxes = [bounds(zone.outline) for zone in zones]

    def owner(point: Point) -> ForeignZone | None:
        x, y = point
        near = (
            z for z, b in zip(zones, boxes, strict=True) if b[0] <= x <= b[2] and b[1] <= y <= b[3]
        )
        return next((zone for zone in near if contains(zone.outline, point)), None)

    owned: dict[tuple[int, bool], dict[int, list[GridCell]]] = {}
    for zone in zones:
        if not (grid := zone.grid) or not _is_regular(grid):
            continue
        numbering = grid.numbering or _PLAIN
        # Many zones may share the board's grid, whose cells are then dealt out once.
        key = (id(grid), zone.uses_board_grid)
        if key not in owned:
            owned[key] = {}
            for numbers, centre in _numbered(panel, zone, grid, numbering):
                cell = GridCell(numbers, panel.on_map(centre), panel.on_map(grid.snapped(centre)))
                owned[key].setdefault(id(owner(centre)), []).append(cell)
        spelling = _spelling(zone, numbering)
        if spelling and (cells := owned[key].get(id(zone))):
            yield Stretch(panel, zone, grid, numbering, spelling, tuple(cells))


def _is_regular(grid: ForeignGrid) -> bool:
    low, high = (0.7, 0.95) if grid.kind == "hexes" else (0.95, 1.05)
    return 16 <= grid.dy <= 2000 and low <= grid.dx / grid.dy <= high


def _numbered(
    panel: Panel, zone: ForeignZone, grid: ForeignGrid, numbering: Numbering
) -> Iterator[tuple[tuple[int, int], Point]]:
    def in_digits(count: Count) -> Count:
        return Count(count.offset + count.letters, False, 0, count.descending)

    probe = replace(
        numbering,
        horizontal=in_digits(numbering.horizontal),
        vertical=in_digits(numbering.vertical),
        vertical_first=False,
        separator=",",
        location_format="$gridLocation$",
    )
    for name, centre in panel.cells(zone, replace(grid, numbering=probe)):
        across, down = name.split(",")
        yield (int(across), int(down)), centre


def _spelling(zone: ForeignZone, numbering: Numbering) -> Spelling | None:
    """None for a track, whose names give only one number. A zone may also give none at all."""
    parts = (_VERTICAL, _HORIZONTAL) if numbering.vertical_first else (_HORIZONTAL, _VERTICAL)
    own = filled(
        numbering.location_format,
        gridLocation=numbering.separator.join(parts),
        column=_HORIZONTAL,
        row=_VERTICAL,
    )
    in_zone = name_in(zone, own)
    name = own if in_zone == name_in(zone, "") else in_zone
    if name.count(_HORIZONTAL) != 1 or name.count(_VERTICAL) != 1:
        return None
    before, separator, after = name.replace(_VERTICAL, _HORIZONTAL).split(_HORIZONTAL)
    label = HEX_SLOT.join(part.replace("{", "(").replace("}", ")") for part in (before, after))
    return Spelling(
        tidy(label), tidy(f"<{separator}>")[1:-1], name.index(_VERTICAL) < name.index(_HORIZONTAL)
    )
