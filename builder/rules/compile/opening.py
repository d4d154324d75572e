"""The position in which a scenario begins."""

from builder.model.game import Track
from builder.model.index import Index
from builder.resolve.start import Placed, Start
from builder.rules import victory
from builder.rules.clock import SET_UP
from builder.rules.compile.events import BRIEFING, is_at_start, line_of
from builder.rules.compile.scenario import victory_lines
from builder.rules.position import (
    TRAY,
    WAITING,
    Call,
    ConditionState,
    EventState,
    Piece,
    Place,
    Position,
    Stage,
)
from builder.rules.tables import Arrival, EventRule, Release, Rules

# What a track of states shows while the pack gives it none.
UNKNOWN = "?"


def first_lines(start: Start, rules: Rules) -> dict[str, Placed]:
    """Every piece of the game, as the line that first names it has it."""
    lines = {piece.id: piece for piece in start.set_up if is_at_start(piece)}
    for event in rules.events.values():
        for piece in event.pieces if isinstance(event.effect, Arrival) else ():
            lines.setdefault(piece.id, piece)
    return lines


def first_position(index: Index, start: Start, rules: Rules) -> Position:
    position = Position(
        conditions=dict.fromkeys(rules.conditions, ConditionState()),
        options={option.id: option.default for option in start.options},
        tracks={each.id: start.stocks.get(each.id, _unset(each)) for each in index.game.tracks},
        holders=dict.fromkeys(rules.victory_hexes, "")
        | {
            id_: next((line.held_by for line in lines if line.held_by), "")
            for id_, lines in victory_lines(start).items()
        },
        replaced=dict.fromkeys(rules.game.sides, 0),
    )
    position.events = {id_: _first_state(position, each) for id_, each in rules.events.items()}
    # None stands for wherever its line says.
    places: dict[str, Place | None] = {p.id: None for p in start.set_up if is_at_start(p)}
    held: set[str] = set()
    for event in rules.events.values():
        if isinstance(event.effect, Arrival):
            stage = position.events[event.id].stage
            for line in event.lines:
                places.setdefault(
                    line.piece, {Stage.DONE: None, Stage.DUE: TRAY}.get(stage, WAITING)
                )
        elif isinstance(event.effect, Release) and (event.effect.once or not event.option):
            held.update(line.piece for line in event.lines)
    for id_, placed in first_lines(start, rules).items():
        line = line_of(rules.board, placed)
        position.pieces[id_] = Piece(
            placed.counter.id if placed.counter else None,
            places[id_] or line.destination or WAITING,
            line.losses,
            frozenset(line.statuses),
            line.attached,
            Call.HELD if id_ in held and placed.counter else Call.NONE,
            placed.marker.id if placed.marker else "",
        )
    for id_, hex_ in rules.victory_hexes.items() if rules.takers else ():
        side = victory.occupant(rules, position, hex_.hex)
        position.holders[id_] = side or position.holders[id_]
    victory.reckon(rules, position)
    return position


def _first_state(position: Position, event: EventRule) -> EventState:
    if event.id == BRIEFING:
        return EventState(Stage.DUE, 0)
    if event.open != (SET_UP,) or not position.is_on(event.option):
        return EventState(Stage.WAITING, event.open[0])
    is_in_place = isinstance(event.effect, Arrival) and event.effect.direct
    return EventState(Stage.DONE if is_in_place else Stage.DUE)


def _unset(track: Track) -> str:
    return UNKNOWN if track.values else str(min(max(0, track.lowest), track.highest))
