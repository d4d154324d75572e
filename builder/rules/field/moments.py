"""The situation on the map at a moment of a scenario."""

from collections.abc import Iterable

from builder.model.index import Index
from builder.resolve.field.board import field_rules, hex_numbers
from builder.resolve.field.names import facts_of
from builder.resolve.start import Start
from builder.rules.clock import clock_of
from builder.rules.field.situation import MapMarker, Situation, Unit
from builder.rules.position import Position


def hexes_in_play(index: Index, start: Start) -> frozenset[int] | None:
    """None for the whole board."""
    if start.play_area == start.grid.cells:
        return None
    numbers = hex_numbers(index, start.grid)
    return frozenset(numbers[cell] for cell in start.play_area)


def situation_at(
    index: Index,
    start: Start,
    position: Position,
    units: Iterable[Unit],
    markers: Iterable[MapMarker],
) -> Situation:
    """Of `position` only the clock, the tracks and the options count."""
    clock, step = clock_of(index, start), position.step
    turn = clock.turns[min(max(step, 0) // clock.players, len(clock.turns) - 1)]
    phase = "".join(clock.phases[position.phase : position.phase + 1])
    options = (id_ for id_, is_on in position.options.items() if is_on)
    return Situation(
        field_rules(index, start.grid),
        units,
        markers,
        facts=facts_of(start.id, turn.name, phase, position.tracks, options),
        side=clock.order[step % clock.players] if 0 <= step < clock.steps else "",
        phase=phase,
        in_play=hexes_in_play(index, start),
    )
