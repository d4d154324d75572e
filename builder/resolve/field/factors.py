"""The numbers on each face of a counter, by name."""

from collections.abc import Iterator

from builder.model.amounts import number_in
from builder.model.index import Counter
from builder.model.names import name_key
from builder.resolve.field.names import Binder, face_parts, points
from builder.resolve.field.tables import UNKNOWN, Face, UnitKind


def named_factors(binder: Binder) -> Iterator[tuple[Counter, list[dict[str, int] | None]]]:
    """Each counter's faces. None for a face that no line of `factors` has names for."""
    lines = [(line, binder.kinds(line.units, line.except_)) for line in binder.rules.factors]
    for number, counter in enumerate(binder.index.counters):
        own = [line for line, kinds in lines if number in kinds]
        given = [item for line in own for item in line.values.items()]
        given += [item for item in counter.unit.ratings.items() if number_in(item[1]) is not None]
        fixed = {name_key(name): points(value) for name, value in given}
        faces: list[dict[str, int] | None] = []
        for parts in map(face_parts, counter.unit.factors):
            names = next((e.names for e in reversed(own) if len(e.names) == len(parts)), None)
            printed = zip(map(name_key, names or ()), map(points, parts), strict=False)
            faces.append(fixed | dict(printed) if names else None)
        yield counter, faces or [fixed]


def unit_kinds(binder: Binder) -> dict[str, UnitKind]:
    """To be asked last, when the binder has met every factor that the rules use."""
    combat, movement = binder.rules.combat, binder.rules.movement
    wanted = [
        [combat.attack] if combat and combat.attack else ["attack", "strength"],
        [combat.defence] if combat and combat.defence else ["defence", "defense", "strength"],
        [movement.factor if movement else "move"],
        *([name] for name in binder.factors[3:]),
    ]
    keys = [list(map(name_key, names)) for names in wanted]

    def face(factors: dict[str, int]) -> Face:
        return Face(
            tuple(next((factors[k] for k in choice if k in factors), UNKNOWN) for choice in keys)
        )

    return {
        counter.id: UnitKind(
            counter.id,
            counter.name,
            number,
            UNKNOWN if counter.steps is None else counter.steps,
            tuple(face(each or {}) for each in faces),
        )
        for number, (counter, faces) in enumerate(named_factors(binder))
    }
