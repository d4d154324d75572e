"""A worked example with its names bound."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeVar

from builder.model.examples import Example, ExamplePiece
from builder.model.grid import Grid
from builder.model.index import Index, Lookup
from builder.model.names import name_key, plain
from builder.model.rule_names import phase_names
from builder.resolve.field.board import has_hexes, hex_numbers
from builder.resolve.field.names import facts_of, points
from builder.resolve.field.numbers import shown
from builder.resolve.field.tables import UNKNOWN
from builder.resolve.scenario import play_area

T = TypeVar("T")


class UnboundError(Exception):
    """The example names something that the pack lacks. `name` knows where it was read."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


@dataclass(frozen=True)
class ExampleUnit:
    id: str
    kind: str
    side: str
    hex: int
    losses: int
    statuses: frozenset[str]
    spent: int


@dataclass(frozen=True)
class ExampleMarker:
    kind: str
    hex: int
    beyond: int


@dataclass(frozen=True)
class Query:
    kind: Literal["reach", "move", "attack", "retreat", "supply"]
    units: tuple[str, ...]
    # The hex of a move, the length of a retreat, or how many of the units attack.
    number: int = 0


@dataclass(frozen=True)
class Answer:
    key: str
    value: str


@dataclass(frozen=True)
class BoundExample:
    id: str
    board: str
    units: tuple[ExampleUnit, ...]
    markers: tuple[ExampleMarker, ...]
    facts: frozenset[str]
    phase: str
    # Empty for the whole board.
    in_play: frozenset[int]
    questions: tuple[Query, ...]
    expected: tuple[Answer, ...]


def bind_example(index: Index, example: Example) -> BoundExample:
    """Raises UnboundError."""
    scenario = _found(index.scenarios.get(example.scenario), example.scenario, "scenario")
    grid = index.grid(scenario.board if scenario else None)
    if not has_hexes(grid):
        raise UnboundError(example.id, "its board has no hexes")
    turn = _found(index.turn(example.turn), example.turn, "turn")
    spelt = {name_key(each): each for each in phase_names(index)}
    phase = _found(spelt.get(name_key(example.phase or "")), example.phase, "phase") or ""
    known = Lookup((*index.game.options, *(o for each in index.scenarios for o in each.options)))
    options = [
        each for name in example.options if (each := _found(known.get(name), name, "option"))
    ]
    tracks = {}
    stocks = {each.track: each.value for each in scenario.stocks} if scenario else {}
    for name, value in (*stocks.items(), *example.tracks.items()):
        if track := _found(index.tracks.get(name), name, "track"):
            states = {name_key(each): each for each in track.values or [plain(value)]}
            tracks[track.id] = _found(states.get(name_key(value)), value, f"state of {track.id}")
    facts = facts_of(
        scenario.id if scenario else "",
        turn.name if turn else "",
        phase,
        tracks,
        (o.id for o in options),
    )
    reader = _Reader(index, grid, example)
    asked = list(reader.questions(example))
    if not asked:
        raise UnboundError(example.id, "it asks nothing")
    area = play_area(index, grid, scenario, options) if scenario and scenario.play_area else ()
    return BoundExample(
        example.id,
        grid.board.id,
        tuple(reader.units),
        tuple(reader.markers),
        facts,
        phase,
        frozenset(hex_numbers(index, grid)[cell] for cell in area),
        tuple(query for query, _ in asked),
        tuple(Answer(*item) for _, expected in asked for item in expected.items()),
    )


def _found(thing: T | None, name: str | None, noun: str) -> T | None:
    if thing is None and name is not None:
        raise UnboundError(name, f'no {noun} is called "{name}"')
    return thing


class _Reader:
    def __init__(self, index: Index, grid: Grid, example: Example) -> None:
        self._index, self._grid, self._numbers = index, grid, hex_numbers(index, grid)
        self.units: list[ExampleUnit] = []
        self.markers: list[ExampleMarker] = []
        self._placed: set[str] = set()
        for spot, pieces in example.position.items():
            names = [spot] if grid.cell(spot) else spot.split("/", 1)
            hexes = [self._hex(name, spot) for name in names]
            for piece in pieces:
                self._place(piece, hexes[0], hexes[1] if hexes[1:] else UNKNOWN)

    def _hex(self, name: str, within: str | None = None) -> int:
        if (cell := self._grid.cell(name)) is None:
            raise UnboundError(within or name, f'"{name}" is no hex of the board')
        return self._numbers[cell]

    def _tidy(self, name: str) -> str:
        """The usual name of a hex that two sheets share."""
        self._hex(name)
        return self._grid.name(self._grid.known([name])[0])

    def _place(self, piece: ExamplePiece, at: int, beyond: int) -> None:
        index = self._index
        counter, marker = index.counter(piece.unit), index.markers.get(piece.unit)
        if counter is None:
            if marker is None:
                raise UnboundError(piece.unit, f'no one counter or marker is called "{piece.unit}"')
            self.markers.append(ExampleMarker(marker.id, at, beyond))
            return
        is_copy = counter.id in self._placed
        if beyond != UNKNOWN or (is_copy and not counter.unit.generic):
            raise UnboundError(piece.unit, f"{counter.name} must stand in one hex")
        self._placed.add(counter.id)
        found = (_found(index.statuses.get(name), name, "status") for name in piece.status)
        statuses = frozenset(each.id for each in found if each)
        own = f"{counter.id}#{len(self.units)}" if is_copy else counter.id
        spent = points(piece.spent)
        self.units.append(
            ExampleUnit(own, counter.id, counter.side, at, piece.losses, statuses, spent)
        )

    def _units(self, *names: str) -> tuple[str, ...]:
        """A generic counter that is named again stands for its next copy."""
        found: list[str] = []
        for name in names:
            counter = self._index.counter(name)
            own = (e.id for e in self.units if counter and e.kind == counter.id)
            if (unit := next((each for each in own if each not in found), None)) is None:
                raise UnboundError(name, f'"{name}" is not in the position, or is named twice')
            found.append(unit)
        return tuple(found)

    def questions(self, example: Example) -> Iterator[tuple[Query, dict[str, str]]]:
        yes = {True: "yes", False: "no"}
        if reach := example.reach:
            costs = {f"reach {self._tidy(at)}": shown(points(n)) for at, n in reach.hexes.items()}
            yield Query("reach", self._units(reach.unit)), costs
        if move := example.move:
            expected = {"move allowed": yes[move.allowed]}
            expected |= {"move cost": shown(points(move.cost))} if move.cost else {}
            yield Query("move", self._units(move.unit), self._hex(move.to)), expected
        if attack := example.attack:
            given = {
                "attack allowed": None if attack.allowed is None else yes[attack.allowed],
                "column": attack.column,
                "results": ", ".join(attack.results),
            }
            if not any(given.values()):
                raise UnboundError(example.id, "the attack needs `results`, `column` or `allowed`")
            units = self._units(*attack.attackers, *attack.defenders)
            expected = {key: value for key, value in given.items() if value}
            yield Query("attack", units, len(attack.attackers)), expected
        if retreat := example.retreat:
            expected = {f"retreat {self._tidy(at)}": "yes" for at in retreat.hexes}
            yield Query("retreat", self._units(retreat.unit), retreat.length), expected
        if supply := example.supply:
            yield Query("supply", self._units(supply.unit)), {"supplied": yes[supply.supplied]}
