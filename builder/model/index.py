"""Looking things up in a pack, by any name that they go by."""

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from builder.model.boards import Area, Board
from builder.model.calendar import Turn, TurnLookup, turns_of
from builder.model.game import Nation, Size, UnitType
from builder.model.grid import Cell, Grid
from builder.model.names import name_key
from builder.model.pack import Pack
from builder.model.spaces import grid_of
from builder.model.units import Formation, Unit
from builder.model.windows import Window

T = TypeVar("T")


class Lookup(Generic[T]):
    """Things by id, name, title or alias. An id wins over a name, and the first over the rest."""

    def __init__(self, things: Iterable[T]) -> None:
        self.all = tuple(things)
        self._by_key: dict[str, T] = {}
        self.names: list[str] = []
        for attribute in ("id", "name", "title", "aliases"):
            for thing in self.all:
                value = getattr(thing, attribute, None) or ()
                for name in (value,) if isinstance(value, str) else value:
                    self._by_key.setdefault(name_key(name), thing)
                    self.names.append(name)

    def get(self, name: str | None) -> T | None:
        return None if name is None else self._by_key.get(name_key(name))

    def __iter__(self) -> Iterator[T]:
        return iter(self.all)


@dataclass(frozen=True, slots=True)
class Counter:
    """A unit with all that it inherits. Counters are equal when their ids are."""

    id: str
    name: str = field(compare=False)
    unit: Unit = field(compare=False, repr=False)
    # Its own formation first, then each that this is a permanent part of.
    lineage: tuple[Formation, ...] = field(compare=False, repr=False)
    nation: Nation | None = field(compare=False, repr=False)
    # Empty only in a pack with errors.
    side: str = field(compare=False, repr=False)
    type: UnitType | None = field(compare=False, repr=False)
    size: Size | None = field(compare=False, repr=False)

    @property
    def is_leader(self) -> bool:
        return self.type is not None and self.type.role == "leader"

    @property
    def steps(self) -> int | None:
        """How many losses eliminate it: 0 if it takes none, None if the pack does not know.

        A number that the pack states wins. Without one, each face of its factors is a step.
        """
        if self.is_leader:
            return 0
        stated = self.stated_steps
        return (len(self.unit.factors) or None) if stated is None else stated

    @property
    def stated_steps(self) -> int | None:
        """Its own `steps`, else those of its type, else those of its size."""
        limits = (each.steps for each in (self.unit, self.type, self.size) if each)
        return next((steps for steps in limits if steps is not None), None)


class Index:
    """A name that finds nothing gives None; the checks report it."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        game = self.game = pack.game
        self.sides = Lookup(game.sides)
        self.nations = Lookup(game.nations)
        self.boards = Lookup(game.boards)
        self.places = Lookup(game.places)
        self.areas = Lookup(game.areas)
        self.types = Lookup(game.unit_types)
        self.sizes = Lookup(game.sizes)
        self.statuses = Lookup(game.statuses)
        self.markers = Lookup(game.markers)
        self.boxes = Lookup(game.boxes)
        self.decks = Lookup(game.decks)
        self.tracks = Lookup(game.tracks)
        self.dice = Lookup(game.dice)
        self.formations = Lookup(pack.formations)
        self.setups = Lookup(pack.setups)
        self.schedules = Lookup(pack.schedules)
        self.scenarios = Lookup(pack.scenarios)
        self.tables = Lookup(pack.tables)
        self.turns = turns_of(game.calendar)
        self._turns = TurnLookup(self.turns)
        self._grids = {board.id: grid_of(board) for board in game.boards}

    def turn(self, name: str | None) -> Turn | None:
        """The turn of that name or game-turn number."""
        return None if name is None else self._turns.get(name)

    def grid(self, board: str | None = None) -> Grid:
        """The grid of that board, else of the first."""
        return self._grids[(self.boards.get(board) or self.game.boards[0]).id]

    def window_of(self, board: Board) -> Window | None:
        """The further window that shows the board. None for a board of the map."""
        return self._windows.get(board.id)

    @functools.cached_property
    def _windows(self) -> dict[str, Window]:
        return {
            board.id: window
            for window in reversed(self.game.windows)
            for name in window.boards
            if (board := self.boards.get(name))
        }

    @property
    def map_boards(self) -> list[Board]:
        """Those that scenarios are played on."""
        return [board for board in self.boards if not self.window_of(board)]

    def cells_of(self, area: Area) -> frozenset[Cell]:
        return self.grid(area.board).region(area)

    def side(self, name: str | None) -> str | None:
        side = self.sides.get(name)
        return side.id if side else None

    def lineage(self, formation: Formation) -> tuple[Formation, ...]:
        """The formation, then its parent, and so on. A loop is cut where it closes."""
        chain = {formation.id: formation}
        above = self.formations.get(formation.parent)
        while above and above.id not in chain:
            chain[above.id] = above
            above = self.formations.get(above.parent)
        return tuple(chain.values())

    def nation_of(self, formation: Formation) -> Nation | None:
        named = (each.nation for each in self.lineage(formation) if each.nation)
        return self.nations.get(next(named, None))

    def side_of(self, formation: Formation) -> str | None:
        nation = self.nation_of(formation)
        return self.side(nation.side) if nation else None

    @functools.cached_property
    def counters(self) -> tuple[Counter, ...]:
        """Every counter, in the order of the files."""
        counters = []
        for formation in self.pack.formations:
            lineage, usual = self.lineage(formation), self.nation_of(formation)
            for unit in formation.units:
                nation = self.nations.get(unit.nation) or usual
                side = (nation and self.side(nation.side)) or ""
                kind, size = self.types.get(unit.type), self.sizes.get(unit.size)
                counters.append(
                    Counter(unit.id, unit.name, unit, lineage, nation, side, kind, size)
                )
        return tuple(counters)

    @functools.cached_property
    def _counters_by_key(self) -> dict[str, list[Counter]]:
        found: dict[str, list[Counter]] = {}
        short: dict[str, list[Counter]] = {}
        for counter in self.counters:
            keys = {name_key(name) for name in (counter.id, counter.name, *counter.unit.aliases)}
            for key in keys:
                found.setdefault(key, []).append(counter)
            ending = " " + name_key(counter.size.id) if counter.size else ""
            for key in {key.removesuffix(ending) for key in keys} - keys:
                short.setdefault(key, []).append(counter)
        return short | found

    def counters_named(self, name: str, side: str | None = None) -> list[Counter]:
        """The counters with this id, name or alias, with or without its size at the end.

        `side` chooses among several, as when both sides have a generic counter of one name.
        """
        found = self._counters_by_key.get(name_key(name), [])
        if len(found) > 1:
            return [counter for counter in found if counter.side == side] or found
        return found

    def counter(self, name: str | None, side: str | None = None) -> Counter | None:
        """The one counter of that name. None if there is none, or more than one."""
        found = self.counters_named(name, side) if name else []
        return found[0] if len(found) == 1 else None

    @functools.cached_property
    def _members(self) -> dict[str, list[Counter]]:
        members: dict[str, list[Counter]] = {}
        for counter in self.counters:
            if not counter.unit.generic:
                for formation in counter.lineage:
                    members.setdefault(formation.id, []).append(counter)
        return members

    def members(self, formation: Formation, *, leaders: bool = False) -> list[Counter]:
        """Its counters and those of the formations below it."""
        found = self._members.get(formation.id, [])
        return [counter for counter in found if leaders or not counter.is_leader]
