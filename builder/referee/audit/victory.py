"""Who holds the victory hexes."""

from dataclasses import dataclass

from builder.referee.audit.moment import Moment
from builder.rules import victory
from builder.rules.compile.scenario import victory_lines
from builder.rules.position import Position


@dataclass(frozen=True, slots=True)
class Holding:
    hex: str
    # The side that its ring shows, and what that side gets for it.
    held_by: str | None
    points: int
    # The side whose combat units stand in it, if only one side's do.
    occupied_by: str | None
    rule: str | None


def holdings(moment: Moment, position: Position) -> list[Holding]:
    """`position` has only the pieces that may be spoken of."""
    rules = moment.rules
    return [
        Holding(
            lines[-1].hex,
            position.holders[id_] or None,
            victory.points(rules, position, id_),
            victory.occupant(rules, position, rules.victory_hexes[id_].hex),
            lines[-1].rule,
        )
        for id_, lines in victory_lines(moment.start).items()
        if position.is_on(lines[0].option)
    ]
