"""Supply as tables."""

from collections.abc import Iterator, Mapping

from builder.model.grid import Cell, Grid
from builder.model.names import name_key
from builder.model.rules import Sources
from builder.resolve.field.movement import barriers
from builder.resolve.field.names import Binder, points
from builder.resolve.field.tables import UNLIMITED, SupplyRule
from builder.resolve.terrain import OUTWARD, terrain_on


def supply_rules(binder: Binder, grid: Grid, places: Mapping[Cell, int]) -> Iterator[SupplyRule]:
    for each in binder.rules.supply:
        sources, limit = each.sources, each.points or each.hexes
        yield SupplyRule(
            rule=each.rule or "",
            scope=binder.scope(each.but(phases=())),
            hexes=frozenset(places[cell] for cell in _cells(binder, grid, sources)),
            terrain=binder.mask(sources.terrain),
            units=binder.kinds(sources.units) if sources.units else frozenset(),
            limit=points(limit) if limit else UNLIMITED,
            in_points=bool(each.points),
            then_along=binder.mask(each.then_along),
            blocked_by=frozenset(each.blocked_by),
            barriers=barriers(binder, "supply", each.rule),
            gives=min(binder.statuses([each.gives])) if each.gives else "",
            worse=binder.statuses(each.worse),
            automatic=each.automatic,
            phases=binder.phases(each.phases),
        )


def _cells(binder: Binder, grid: Grid, sources: Sources) -> Iterator[Cell]:
    index = binder.index
    if index.grid(sources.board) is grid:
        yield from grid.region(sources)
    for area in filter(None, map(index.areas.get, sources.areas)):
        if index.grid(area.board) is grid:
            yield from index.cells_of(area)
    if sources.roads:
        roads = set(map(name_key, sources.roads))
        for (cell, edge), names in terrain_on(index, grid).exits.items():
            if names & roads and edge in (sources.edges or OUTWARD):
                yield cell
        return
    for east, south in (OUTWARD[edge] for edge in sources.edges):
        yield from (c for c in grid.cells if Cell(c.x + east, c.y + south) not in grid.cells)
