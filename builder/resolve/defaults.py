"""A legal hex for each piece whose place the rulebook leaves to the player."""

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.model.rule_names import head_count_limit
from builder.model.setups import OWN_FORMATION
from builder.resolve.occupancy import Occupancy, takes_room
from builder.resolve.start import Placed
from builder.resolve.where import in_bounds

# On a gridless table a counter covers more than one unit of length.
_GRIDLESS_SPACING = 2
# Where no stacking limit is known, units that have a choice of hex stand in pairs at most.
_PILE = 2


def chain_of_command(formation: str | None, superiors: Mapping[str, str]) -> list[str]:
    """The formation, its superior, and so on. A loop is cut where it closes."""
    chain: list[str] = []
    while formation and formation not in chain:
        chain.append(formation)
        formation = superiors.get(formation)
    return chain


class Ground(NamedTuple):
    """What a scenario says of its map."""

    grid: Grid
    # The play area for the pieces of an option, or of none.
    in_play: Callable[[str | None], frozenset[Cell]]
    victory_cells: frozenset[Cell]


def with_defaults(
    index: Index, ground: Ground, pieces: Sequence[Placed], superiors: Mapping[str, str]
) -> list[Placed]:
    lines = [list(group) for _, group in itertools.groupby(pieces, lambda each: id(each.line))]
    field = _Field(index, ground, pieces, superiors)
    for settle in (field.keep_distance, field.spread, field.unstack, field.attach):
        lines = [settle(line) for line in lines]
        field.pieces = [piece for line in lines for piece in line]
    return field.pieces


class _Field:
    """Each method takes the pieces of one line, and returns them placed if the line is its kind."""

    def __init__(
        self, index: Index, ground: Ground, pieces: Sequence[Placed], superiors: Mapping[str, str]
    ) -> None:
        grid, self._in_play, self._victory_cells = ground
        self.index, self.grid, self.superiors = index, grid, superiors
        self.pieces = list(pieces)
        self._units = Occupancy(grid, pieces)
        self._limit = head_count_limit(index.pack)
        # A named space holds any number, and without a grid neighbouring counters overlap.
        self._thins = grid.board.grid != "none" and not grid.board.spaces
        self._commands: dict[str, list[Placed]] = {}
        self._above: dict[tuple[str | None, str], list[str]] = {}

    def _has_room(self, cell: Cell, piece: Placed) -> bool:
        if not self._limit or piece.line.overstack or not takes_room(piece):
            return True
        return self._units.others(cell, piece) < self._limit.units

    def _excess(self, cell: Cell, piece: Placed) -> int:
        """How far the piece would raise a pile above a pair, in a game with no known limit."""
        if self._limit or not self._thins or piece.line.overstack or not takes_room(piece):
            return 0
        return max(0, self._units.others(cell, piece) + 1 - _PILE)

    def _is_out(self, cell: Cell, piece: Placed) -> bool:
        return cell not in self._in_play(piece.option)

    def _is_bold(self, cell: Cell, piece: Placed) -> bool:
        """To face the enemy or to take a victory hex is for the player to choose."""
        is_prize = cell in self._victory_cells and not self._units.crowd[cell]
        return is_prize or self._units.faces_enemy(cell, piece)

    def _put(self, piece: Placed, cell: Cell, anchors: tuple[str, ...] = ()) -> Placed:
        self._units.move(piece, cell)
        return replace(piece, cell=cell, where=replace(piece.where, tray=None, anchors=anchors))

    def _nearest(self, piece: Placed, centre: Cell) -> list[Cell]:
        """The hexes allowed. Of those equally near, the ones away from the enemy come first."""
        distance, enemy = self.grid.distance, self._units.nearest_enemy(centre, piece) or centre
        return sorted(
            piece.where.allowed,
            key=lambda cell: (distance(centre, cell), -distance(enemy, cell), cell),
        )

    def keep_distance(self, line: list[Placed]) -> list[Placed]:
        """The listed hex, or the nearest allowed one that is in play and clear of the enemy."""
        first, listed = line[0], line[0].cell
        allowed = first.where.allowed
        if listed is None or first.where.hexside or allowed <= {listed}:
            return line
        is_legal = listed in allowed and self._units.keeps_distance(listed, first)
        if is_legal and not self._is_out(listed, first):
            return line
        nearest = sorted(self._nearest(first, listed), key=lambda cell: self._is_out(cell, first))
        best = next((cell for cell in nearest if self._units.is_clear(cell, first)), None)
        return [self._put(piece, best) for piece in line] if best else line

    def spread(self, line: list[Placed]) -> list[Placed]:
        """One piece to a cell, from the middle of the zone outwards."""
        first = line[0]
        if first.line.spread and first.line.at:
            listed = self.grid.known([first.line.at, *first.line.or_])
            return [self._put(*pair) for pair in zip(line, itertools.cycle(listed))] or line
        if first.cell or not first.where.areas or not first.where.allowed:
            return line
        in_play = first.where.allowed & self._in_play(first.option)
        free = (
            cell
            for cell in self._from_the_middle(in_play or first.where.allowed)
            if not self._units.crowd[cell] and self._units.is_clear(cell, first)
        )
        cells = list(itertools.islice(free, len(line)))
        if not cells:
            return line
        return [self._put(*pair) for pair in zip(line, itertools.cycle(cells))]

    def unstack(self, line: list[Placed]) -> list[Placed]:
        """Pieces leave a hex that is too full, or too near an enemy who must keep his distance."""
        if len(line[0].where.allowed) < 2 or line[0].where.hexside:
            return line
        nearest = functools.cache(lambda centre: self._nearest(line[0], centre))
        return [self._with_room(piece, nearest) for piece in reversed(line)][::-1]

    def _with_room(self, piece: Placed, nearest: Callable[[Cell], list[Cell]]) -> Placed:
        """Over the stacking limit, one that finds no room goes to a tray."""
        here = piece.cell
        if here is None or not piece.counter:
            return piece
        fits = self._has_room(here, piece)
        if fits and not self._excess(here, piece) and self._units.is_clear(here, piece):
            return piece
        drawbacks = {}
        for cell in nearest(here):
            if self._has_room(cell, piece) and self._units.is_clear(cell, piece):
                is_bold = cell != here and self._is_bold(cell, piece)
                drawbacks[cell] = self._is_out(cell, piece), self._excess(cell, piece), is_bold
                if not any(drawbacks[cell]):
                    break
        if drawbacks:
            return self._put(piece, min(drawbacks, key=drawbacks.__getitem__))
        if fits:
            return piece
        self._units.move(piece, None)
        return replace(piece, cell=None, where=replace(piece.where, tray=piece.where.freedom))

    def _from_the_middle(self, zone: frozenset[Cell]) -> list[Cell]:
        middle = [sum(cell[axis] for cell in zone) / len(zone) for axis in (0, 1)]
        step = _GRIDLESS_SPACING if self.grid.board.grid == "none" else 1
        return sorted(
            zone,
            key=lambda cell: (bool(cell.x % step or cell.y % step), math.dist(cell, middle), cell),
        )

    def attach(self, line: list[Placed]) -> list[Placed]:
        """Each piece joins the smallest stack among the units that it may set up with."""
        if not line[0].line.near or line[0].where.is_put_away:
            return line
        placed = []
        used: set[str] = set()
        for piece in line:
            anchors = self._anchors(piece)
            ids = tuple(anchor.id for anchor in anchors)
            hosts = sorted(
                ((anchor, anchor.cell) for anchor in anchors if anchor.cell),
                key=lambda host: (
                    self._is_lent(host[0], piece),
                    self._is_out(host[1], piece),
                    self._units.crowd[host[1]],
                ),
            )
            legal = (
                (anchor, cell)
                for anchor, cell in itertools.chain(hosts, self._beside(hosts, piece))
                if self._has_room(cell, piece)
                and not (piece.line.one_each and anchor.id in used)
                and anchor.option in (None, piece.option)
                and in_bounds(self.grid, cell, piece.line.bounds)
                and self._units.is_clear(cell, piece)
            )
            if host := next(legal, None):
                used.add(host[0].id)
                placed.append(self._put(piece, host[1], ids))
            else:
                placed.append(replace(piece, where=replace(piece.where, anchors=ids)))
        return placed

    def _is_lent(self, anchor: Placed, piece: Placed) -> bool:
        """Whether it belongs to the piece's formation, but another commands it."""
        commander = self.index.formations.get(anchor.attached)
        permanent = [each.id for each in self.index.lineage(commander)] if commander else []
        chain = (*chain_of_command(anchor.attached, self.superiors), *permanent)
        return piece.line.near == OWN_FORMATION and piece.attached not in chain

    def _beside(
        self, hosts: list[tuple[Placed, Cell]], piece: Placed
    ) -> Iterator[tuple[Placed, Cell]]:
        """For when stacks are full."""
        beside = [
            (anchor, each)
            for anchor, cell in hosts
            if not self._has_room(cell, piece)
            for each in self.grid.within(cell, min(piece.where.within, 1))
        ]
        yield from sorted(
            beside, key=lambda by: (self._is_out(by[1], piece), self._is_bold(by[1], piece))
        )

    def _anchors(self, piece: Placed) -> list[Placed]:
        near = piece.line.near
        if not self._commands:
            for each in self.pieces:
                if each.counter and not each.where.is_put_away and not each.line.near:
                    for key in self._keys(each):
                        self._commands.setdefault(key, []).append(each)
        if near == OWN_FORMATION:
            key = f"formation {piece.attached}" if piece.attached else f"side {piece.side}"
        elif counter := self.index.counter(near, piece.side):
            key = f"unit {counter.id}"
        else:
            formation = self.index.formations.get(near)
            key = f"formation {formation.id if formation else ''}"
        return self._commands.get(key, [])

    def _keys(self, piece: Placed) -> Iterable[str]:
        if piece.counter is None:
            return ()
        if piece.counter.is_leader:
            return (f"unit {piece.counter.id}",)
        lineage = piece.counter.lineage
        if (place := (piece.attached, lineage[0].id)) not in self._above:
            commander = self.index.formations.get(piece.attached)
            permanent = (*lineage, *(self.index.lineage(commander) if commander else ()))
            ids = {*chain_of_command(piece.attached, self.superiors), *(f.id for f in permanent)}
            self._above[place] = [f"formation {each}" for each in ids]
        return (f"unit {piece.counter.id}", f"side {piece.side}", *self._above[place])
