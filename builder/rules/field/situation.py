"""The map at one moment, as far as movement, combat and supply look at it."""

import copy
from collections.abc import Iterable
from typing import NamedTuple, Self

from builder.resolve.field.tables import UNKNOWN, FieldRules, Scope, Site, UnitKind


class Unit(NamedTuple):
    id: str
    # The id of its counter.
    kind: str
    side: str
    hex: int
    losses: int = 0
    statuses: frozenset[str] = frozenset()
    # The movement points that it has used in this phase.
    spent: int = 0


class MapMarker(NamedTuple):
    kind: str
    hex: int
    # For a marker on a hexside, the hex on the other side.
    beyond: int = UNKNOWN


class Breach(NamedTuple):
    """Why the rules forbid something."""

    code: str
    text: str
    rule: str
    # Whether it rests on terrain that nobody has confirmed.
    inferred: bool = False


class Terrains(NamedTuple):
    """The terrain of one step."""

    left: int
    hexside: int
    entered: int

    def fit(self, site: Site) -> bool:
        left, hexside, entered = self
        return bool(
            (not site.entered or site.entered & entered)
            and (not site.crossed or site.crossed & hexside)
            and (not site.followed or site.followed & hexside)
            and (not site.left or site.left & left)
            and not site.unless & (hexside | entered)
        )


class Situation:
    """It never changes. An empty `side` or `phase` stands for any; no `in_play`, for every hex."""

    def __init__(
        self,
        rules: FieldRules,
        units: Iterable[Unit],
        markers: Iterable[MapMarker] = (),
        *,
        facts: frozenset[str] = frozenset(),
        side: str = "",
        phase: str = "",
        in_play: frozenset[int] | None = None,
    ) -> None:
        self.rules, self.facts, self.side, self.phase = rules, facts, side, phase
        self.in_play = in_play
        self.units = {unit.id: unit for unit in units}
        self.stacks: dict[int, tuple[Unit, ...]] = {}
        for unit in self.units.values():
            self.stacks[unit.hex] = (*self.stacks.get(unit.hex, ()), unit)
        # What markers add and cancel, by hex and by hexside.
        self._marked: dict[tuple[int, int], tuple[int, int]] = {}
        for marker in markers:
            if terrain := rules.markers.get(marker.kind):
                spots = {(marker.hex, marker.beyond)}
                if marker.beyond != UNKNOWN:
                    spots.add((marker.beyond, marker.hex))
                for spot in spots:
                    adds, cancels = self._marked.get(spot, (0, 0))
                    self._marked[spot] = adds | terrain.adds, cancels | terrain.cancels

    def with_unit(self, unit: Unit) -> Self:
        """With this unit added, or in place of the one that has its id."""
        changed = self.without(unit.id)
        changed.units[unit.id] = unit
        changed.stacks[unit.hex] = (*changed.stacks.get(unit.hex, ()), unit)
        return changed

    def without(self, unit_id: str) -> Self:
        changed = copy.copy(self)
        changed.units, changed.stacks = dict(self.units), dict(self.stacks)
        if gone := changed.units.pop(unit_id, None):
            changed.stacks[gone.hex] = tuple(e for e in self.stacks[gone.hex] if e is not gone)
        return changed

    def between_phases(self) -> Self:
        """As if no phase were running, so that no rule of one applies."""
        changed = copy.copy(self)
        changed.facts = frozenset(each for each in self.facts if not each.startswith("phase:"))
        return changed

    def kind(self, unit: Unit) -> UnitKind:
        return self.rules.kinds[unit.kind]

    def factor(self, unit: Unit, factor: int) -> int:
        faces = self.kind(unit).faces
        return faces[min(unit.losses, len(faces) - 1)].factors[factor]

    def holds_now(self, scope: Scope) -> bool:
        return all(not need.facts.isdisjoint(self.facts) for need in scope.needs)

    def covers(self, scope: Scope, unit: Unit) -> bool:
        return (
            self.kind(unit).number not in scope.excluded
            and (not scope.statuses or not scope.statuses.isdisjoint(unit.statuses))
            and scope.without.isdisjoint(unit.statuses)
            and self.holds_now(scope)
        )

    def is_phase(self, phases: frozenset[str]) -> bool:
        return not phases or not self.phase or self.phase in phases

    def is_in_play(self, at: int) -> bool:
        return self.in_play is None or at in self.in_play

    def has_enemy(self, at: int, side: str) -> bool:
        return at in self.stacks and any(unit.side != side for unit in self.stacks[at])

    def name(self, at: int) -> str:
        return self.rules.map.names[at]

    def are_adjacent(self, one: int, other: int) -> bool:
        return other in self.rules.map.neighbours[one]

    def terrain(self, at: int) -> int:
        adds, cancels = self._marked.get((at, UNKNOWN), (0, 0))
        return (self.rules.map.terrain[at] | adds) & ~cancels

    def terrains(self, left: int, entered: int) -> Terrains:
        """Between hexes that do not touch there is no hexside."""
        board = self.rules.map
        near = board.neighbours[left]
        hexside = board.hexsides[left][near.index(entered)] if entered in near else 0
        if not self._marked:
            return Terrains(board.terrain[left], hexside, board.terrain[entered])
        adds, cancels = self._marked.get((left, entered), (0, 0))
        for end in (left, entered):
            cancels |= self._marked.get((end, UNKNOWN), (0, 0))[1]
        return Terrains(self.terrain(left), (hexside | adds) & ~cancels, self.terrain(entered))
