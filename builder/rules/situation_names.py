"""The names in a scenario's worked example, as the things that the rules know."""

from typing import TypeVar

from builder.model.index import Index, Lookup
from builder.model.names import name_key
from builder.model.situations import Deed
from builder.resolve.start import Start
from builder.rules.actions import Action, Verb
from builder.rules.clock import SET_UP
from builder.rules.position import TRAY, WAITING, Place, Position, in_box, in_hex
from builder.rules.tables import Rules

T = TypeVar("T")


class UnplayableError(Exception):
    pass


def found(thing: T | None, name: str, noun: str) -> T:
    if thing is None:
        raise UnplayableError(f'the scenario has no {noun} "{name}"')
    return thing


class Names:
    """Each method raises UnplayableError for a name that the scenario lacks."""

    def __init__(self, index: Index, start: Start, rules: Rules) -> None:
        self._index, self._start, self._rules = index, start, rules

    def unit(self, position: Position, name: str) -> str:
        counter = self._index.counter(name)
        is_here = counter and counter.id in position.pieces
        return found(counter if is_here else None, name, "unit").id

    def units(self, position: Position, name: str) -> list[str]:
        """A formation stands for the units on the map that belong to it, or that it commands."""
        if self._index.counter(name) or not (formation := self._index.formations.get(name)):
            return [self.unit(position, name)]
        own = {each.id for each in self._index.members(formation)}
        on_map = ((id_, p) for id_, p in position.pieces.items() if p.place.hex is not None)
        return [id_ for id_, p in on_map if p.counter in own or p.attached == formation.id]

    def _piece(self, position: Position, name: str) -> str:
        """A marker goes by its name and its hex."""
        kind, _, hex_ = name.rpartition(" ")
        if not (marker := self._index.markers.get(kind)) or self._index.counter(name):
            return self.unit(position, name)
        there = (marker.id, self.hex(hex_))
        ids = (id_ for id_, each in position.pieces.items() if (each.marker, each.place) == there)
        return found(next(ids, None), name, "marker")

    def hex(self, name: str) -> Place:
        return in_hex(self._rules.board.numbers[found(self._start.grid.cell(name), name, "hex")])

    def place(self, name: str) -> Place:
        if box := self._index.boxes.get(name):
            return in_box(box.id)
        return {"waiting": WAITING, "tray": TRAY}.get(name_key(name)) or self.hex(name)

    def spoken(self, place: Place) -> str:
        if place.hex is None:
            return place.name or place.zone
        return self._start.grid.name(self._rules.board.cells[place.hex])

    def step(self, name: str, side: str | None) -> int:
        if name_key(name) == name_key("set-up"):
            return SET_UP
        clock, turn = self._rules.clock, self._index.turn(name)
        turn = found(turn if turn in clock.turns else None, name, "turn")
        return clock.step(turn, self._index.side(side))

    def condition(self, name: str) -> str:
        return found(Lookup(self._start.triggers.values()).get(name), name, "condition").id

    def actions(self, position: Position, deed: Deed) -> list[Action]:
        """Of a deed that is no roll. The first is the player's own."""
        index, start = self._index, self._start
        if deed.declare:
            return [Action(Verb.DECLARE, self.condition(deed.declare))]
        if name := deed.carry_out:
            return [Action(Verb.CARRY_OUT, found(Lookup(start.events).get(name), name, "event").id)]
        id_ = self._piece(position, deed.unit or "")
        if deed.to:
            return [Action(Verb.MOVE, id_, to=self.place(deed.to))]
        if name := deed.give or deed.clear:
            status = found(index.statuses.get(name), name, "status")
            if deed.clear and status.id not in position.pieces[id_].statuses:
                raise UnplayableError(f"{deed.unit} is not marked {name}")
            verb = Verb.SET_STATUS if deed.give else Verb.CLEAR_STATUS
            return [Action(verb, id_, status.id if deed.give else status.group)]
        if name := deed.attach:
            formation = found(index.formations.get(name), name, "formation")
            return [Action(Verb.ATTACH, id_, formation.id)]
        if name := deed.mission:
            mission = found(Lookup(start.missions).get(name), name, "mission")
            return [Action(Verb.MISSION, id_, f"{deed.size}:{mission.id}")]
        target = self.hex(deed.attacks or "")
        defenders = [key for key, p in position.pieces.items() if p.counter and p.place == target]
        if not defenders:
            raise UnplayableError(f"nobody defends {deed.attacks}")
        return [Action(Verb.ATTACK, id_), *(Action(Verb.DEFEND, key) for key in defenders)]
