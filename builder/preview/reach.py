"""Where each unit could go from its set-up."""

import collections

from builder.model.index import Index
from builder.model.rule_names import rules_of
from builder.resolve.field.board import field_rules, has_hexes, hex_numbers
from builder.resolve.field.numbers import shown
from builder.resolve.field.tables import UNKNOWN
from builder.resolve.start import Start
from builder.rules.field.costs import allowance
from builder.rules.field.moments import situation_at
from builder.rules.field.movement import reach
from builder.rules.field.situation import MapMarker, Unit
from builder.rules.position import Position


def has_reach(index: Index, start: Start) -> bool:
    return rules_of(index.pack).movement is not None and has_hexes(start.grid)


def reach_at_set_up(
    index: Index, start: Start, opening: Position
) -> dict[str, dict[str, list[int]]]:
    """By unit and then by cost, the hexes of the phase of the first turn that takes it furthest."""
    movement, numbers = field_rules(index, start.grid).movement, hex_numbers(index, start.grid)
    units = [
        Unit(id_, piece.counter, side, piece.place.hex, piece.losses, piece.statuses)
        for id_, piece in opening.pieces.items()
        if piece.counter and piece.place.hex is not None
        if (counter := index.counter(piece.counter)) and (side := counter.side)
    ]
    markers = [
        MapMarker(each.original, numbers[each.cell], numbers[side[1]] if side else UNKNOWN)
        for each in start.markers
        if each.cell and opening.is_on(each.option)
        for side in [each.where.hexside]
    ]
    moments = []
    for phase, name in enumerate(start.phases or ("",)):
        if not (movement and movement.phases and name) or name in movement.phases:
            position = opening.copy()
            position.phase = phase
            moments.append(situation_at(index, start, position, units, markers))
    found = {}
    for unit in units:
        ways = (reach(each, [unit]) for each in moments if allowance(each, unit) > 0)
        by_cost = collections.defaultdict(list)
        for at, way in sorted(max(ways, key=len, default={}).items()):
            by_cost[shown(way.cost)].append(at)
        found[unit.id] = dict(by_cost)
    return found
