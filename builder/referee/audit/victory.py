"""Who holds the victory hexes."""

from dataclasses import dataclass

from builder.module import names, signals
from builder.module.names import Kind
from builder.referee.audit.table import Table


@dataclass(frozen=True, slots=True)
class Holding:
    hex: str
    # The side that its ring shows, and what that side gets for it.
    held_by: str | None
    points: int
    # The side whose combat units stand in it, if only one side's do.
    occupied_by: str | None
    rule: str | None


def holdings(table: Table) -> list[Holding]:
    sides = [None, *(side.id for side in table.index.game.sides)]
    rings = {
        (table.cell(ring), ring.get(signals.OPTION)): ring.number(names.CONTROL)
        for ring in table.position.of_kind(Kind.VICTORY_HEX)
    }
    found: dict[object, Holding] = {}
    for line in table.start.victory_hexes:
        if not table.is_on(line.option):
            continue
        key = line.cell, names.option(line.option) if line.option else ""
        holder = dict(enumerate(sides)).get(rings[key]) if key in rings else line.held_by
        points = line.points if holder and line.side in (None, holder) else 0
        points += found[key].points if key in found else 0
        stack = table.stacks.get(line.cell, ())
        present = {unit.side for unit in stack if unit.constants.get(signals.FORCE) != "0"}
        occupant = present.pop() if len(present) == 1 else None
        found[key] = Holding(line.hex, holder, points, occupant, line.rule)
    return list(found.values())
