"""Zones of control."""

from builder.resolve.field.tables import UNKNOWN, UNLIMITED
from builder.rules.field.costs import barrier
from builder.rules.field.search import Step
from builder.rules.field.situation import Situation, Unit


class EnemyZones:
    """Those that hinder one side in `movement`, `retreat` or `supply`."""

    def __init__(self, situation: Situation, side: str, purpose: str, mover: str = "") -> None:
        self._situation, self._side, self._mover = situation, side, mover
        zones = situation.rules.zones
        self._friends_cancel = zones is not None and purpose in zones.friends_cancel
        self._known: dict[int, list[int]] = {}

    def on(self, at: int) -> list[int]:
        """The hexes from which enemies control this one."""
        if at not in self._known:
            self._known[at] = self._controlling(at)
        return self._known[at]

    def _controlling(self, at: int) -> list[int]:
        situation, zones = self._situation, self._situation.rules.zones
        stacks = situation.stacks
        friends = (e for e in stacks.get(at, ()) if e.side == self._side and e.id != self._mover)
        if zones is None or (self._friends_cancel and any(friends)):
            return []
        return [
            near
            for near in situation.rules.map.neighbours[at]
            if near in stacks
            and any(
                unit.side != self._side
                and situation.covers(zones.exerted_by, unit)
                and not barrier(situation, zones.barriers, unit, near, at)
                for unit in stacks[near]
            )
        ]


class ZoneEffects:
    """What enemy zones do to one moving unit."""

    def __init__(self, situation: Situation, unit: Unit) -> None:
        self._zones = EnemyZones(situation, unit.side, "movement", unit.id)
        zones = situation.rules.zones
        self._same_unit = zones is not None and zones.same_unit
        self.rule, values = "", [0, 0, 0, 0]
        for each in zones.costs if zones else ():
            if situation.covers(each.scope, unit):
                given = (each.stop, each.enter, each.leave, each.between)
                values = [b if a == UNKNOWN else a for a, b in zip(given, values, strict=True)]
                self.rule = each.rule
        self._stop, self._enter, self._leave, self._between = values

    def locks(self, at: int) -> bool:
        return self._leave == UNLIMITED and bool(self._zones.on(at))

    def step(self, left: int, entered: int) -> Step | None:
        """What they add to a step."""
        behind, ahead = self._zones.on(left), self._zones.on(entered)
        cost = (self._leave if behind else 0) + (self._enter if ahead else 0)
        if behind and ahead and not (self._same_unit and set(behind).isdisjoint(ahead)):
            cost += self._between
        return None if cost >= UNLIMITED else Step(cost, bool(ahead and self._stop))
