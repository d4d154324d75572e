"""What a line allows, as cells and in words."""

from collections.abc import Iterator

from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.model.names import counted
from builder.model.setups import OWN_FORMATION, Bounds, Location
from builder.resolve.aside import aside_of, is_aside
from builder.resolve.start import Where

_UNSAID = "Place not given"


def where_of(index: Index, grid: Grid, location: Location, *, arriving: bool = False) -> Where:
    """An arrival that has a choice of hexes waits in a tray; a set-up takes a default."""
    if location.box:
        box = index.boxes.get(location.box)
        return Where(location=location, box=box, tray=None if box else location.box)
    if is_aside(index, grid, location):
        aside = aside_of(index, grid, location)
        return Where(location=location, aside=aside, tray=None if aside else _UNSAID)
    if location.hexside:
        return _on_hexside(grid, location)
    if location.at:
        return _at_hex(grid, location, location.at, arriving)
    areas = tuple(area for name in location.areas if (area := index.areas.get(name)))
    regions = [index.cells_of(area) for area in areas]
    allowed = frozenset().union(*regions) if all(regions) else frozenset()
    within = (1 if location.within is None else location.within) if location.near else 0
    label = location.tray or _choice(index, grid, location, within)
    return Where(
        location=location,
        within=within,
        allowed=frozenset(cell for cell in allowed if in_bounds(grid, cell, location.bounds)),
        areas=areas,
        tray=label or _UNSAID,
        freedom=", ".join(filter(None, (label, *_limits(grid, location)))),
    )


def starting_cell(grid: Grid, where: Where) -> Cell | None:
    """None for pieces that have no hex, or that wait in a tray."""
    return grid.cell(where.hex) if where.hex and not where.tray else None


def _on_hexside(grid: Grid, location: Location) -> Where:
    cells = grid.known(location.hexside)
    first = grid.tidy(location.hexside[0])
    if len(cells) != 2:
        return Where(location=location, hex=first, tray="/".join(location.hexside))
    return Where(
        location=location, hex=first, allowed=frozenset(cells), hexside=(cells[0], cells[1])
    )


def _at_hex(grid: Grid, location: Location, at: str, arriving: bool) -> Where:
    names = [grid.tidy(name) for name in (at, *location.or_)]
    within = location.within or 0
    cells = grid.known(names)
    if within:
        cells = [near for cell in cells for near in grid.within(cell, within)]
    choice = " or ".join(names)
    if within:
        choice = f"within {_distance(grid, within)} of {choice}"
    free = within or location.or_
    in_tray = grid.cell(at) is None or (arriving and location.or_)
    return Where(
        location=location,
        hex=names[0],
        within=within,
        allowed=frozenset(cell for cell in cells if in_bounds(grid, cell, location.bounds)),
        tray=(location.tray or choice) if in_tray else None,
        freedom=", ".join((choice, *_limits(grid, location))) if free else "",
    )


def in_bounds(grid: Grid, cell: Cell, bounds: Bounds | None) -> bool:
    if bounds is None:
        return True
    column, row = (grid.sheet_of(cell) or grid.sheets[0]).printed(cell)
    limits = ((bounds.min_column, column, bounds.max_column), (bounds.min_row, row, bounds.max_row))
    return all(
        (low is None or low <= number) and (high is None or number <= high)
        for low, number, high in limits
    )


def _choice(index: Index, grid: Grid, location: Location, within: int) -> str:
    if location.near:
        named = index.counter(location.near) or index.formations.get(location.near)
        whom = named.name if named else location.near
        whom = "its formation" if location.near == OWN_FORMATION else whom
        if within > 1 or (within and grid.board.grid == "none"):
            return f"within {_distance(grid, within)} of {whom}"
        return f"with or beside {whom}" if within else f"with {whom}"
    if location.along:
        return "along " + " - ".join(map(grid.tidy, location.along))
    areas = [(index.areas.get(name), name) for name in location.areas]
    if len(areas) > 1 and all(area and area.kind == "entry" for area, _ in areas):
        return "Entry " + ", ".join(area.id for area, _ in areas if area)
    return " or ".join((area.name or area.id) if area else name for area, name in areas)


def _limits(grid: Grid, location: Location) -> Iterator[str]:
    if location.one_each:
        yield "at most one with each unit"
    if location.enemy_distance:
        yield f"at least {_distance(grid, location.enemy_distance)} from the enemy"
    for name, number in vars(location.bounds).items() if location.bounds else ():
        if isinstance(number, int):
            end, axis = name.split("_")
            yield f"{axis} {number} or {'higher' if end == 'min' else 'lower'}"


def _distance(grid: Grid, count: int) -> str:
    return counted(count, grid.board.unit)
