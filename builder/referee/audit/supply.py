"""Whether units bear the statuses that their supply gives them."""

from collections.abc import Collection, Iterator

from builder.referee.audit.findings import Finding
from builder.rules.field.situation import Situation
from builder.rules.field.supply import supply_changes, supply_paths


def supply_findings(
    situation: Situation, side: str, only: Collection[str] | None
) -> Iterator[Finding]:
    """Where the rules do not say when supply is marked, a wrong status is only a remark."""
    changes = supply_changes(situation, side)
    paths = supply_paths(situation, side) if changes else {}
    for unit, gains, loses, rule in changes:
        if only is None or unit.id in only:
            who = f"{situation.kind(unit).name} at {situation.name(unit.hex)}"
            text = f"{who} has no supply path, but is not {gains}"
            if not gains:
                text = f"{who} has a supply path, but is {', '.join(sorted(loses))}"
            lines = (each for each in situation.rules.supply if situation.covers(each.scope, unit))
            # Any unconfirmed hex might open a path, but only those on it can close one.
            way, inferred = paths[unit.id], situation.rules.map.inferred
            is_doubtful = inferred.intersection(way.hexes) if way else inferred
            is_sure = any(each.automatic for each in lines) and not is_doubtful
            yield Finding("wrong-supply", text, rule or None, unit.id, breach=is_sure)
