"""A legal hex for each piece whose place the rulebook leaves to the player."""

import collections
import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from builder.model.grid import Cell, Grid
from builder.model.index import Index
from builder.model.rule_names import head_count_limit
from builder.model.setups import OWN_FORMATION
from builder.resolve.start import Placed
from builder.resolve.where import in_bounds

# On a gridless table a counter covers more than one unit of length.
_GRIDLESS_SPACING = 2


def chain_of_command(formation: str | None, superiors: Mapping[str, str]) -> list[str]:
    """The formation, its superior, and so on. A loop is cut where it closes."""
    chain: list[str] = []
    while formation and formation not in chain:
        chain.append(formation)
        formation = superiors.get(formation)
    return chain


def takes_room(piece: Placed) -> bool:
    """Whether it counts towards the stacking limit."""
    return piece.counter is not None and not piece.counter.is_leader


def with_defaults(
    index: Index, grid: Grid, pieces: Sequence[Placed], superiors: Mapping[str, str]
) -> list[Placed]:
    lines = [list(group) for _, group in itertools.groupby(pieces, lambda each: id(each.line))]
    field = _Field(index, grid, pieces, superiors)
    for settle in (field.keep_distance, field.spread, field.unstack, field.attach):
        lines = [settle(line) for line in lines]
        field.pieces = [piece for line in lines for piece in line]
    return field.pieces


class _Field:
    """Each method takes the pieces of one line, and returns them placed if the line is its kind."""

    def __init__(
        self, index: Index, grid: Grid, pieces: Sequence[Placed], superiors: Mapping[str, str]
    ) -> None:
        self.index, self.grid, self.superiors = index, grid, superiors
        self.pieces = list(pieces)
        self._crowd = collections.Counter(each.cell for each in pieces if each.counter)
        self._holders = {each.cell: each.side for each in pieces if each.counter and each.cell}
        self._stacks = collections.Counter((p.cell, p.side) for p in pieces if takes_room(p))
        self._commands: dict[str, list[Placed]] = {}
        self._above: dict[tuple[str | None, str], list[str]] = {}

    def _clear_of_enemy(self, cell: Cell, piece: Placed) -> bool:
        reach = (piece.line.enemy_distance or 1) - 1
        if reach * reach > len(self._holders):
            enemies = (held for held, side in self._holders.items() if side != piece.side)
            return all(self.grid.distance(cell, held) > reach for held in enemies)
        around = self.grid.within(cell, reach) if reach else (cell,)
        return all(self._holders.get(each, piece.side) == piece.side for each in around)

    def _has_room(self, cell: Cell, piece: Placed) -> bool:
        limit = head_count_limit(self.index.pack)
        if not limit or piece.line.overstack or not takes_room(piece):
            return True
        return self._stacks[cell, piece.side] - (piece.cell == cell) < limit.units

    def _put(self, piece: Placed, cell: Cell, anchors: tuple[str, ...] = ()) -> Placed:
        if takes_room(piece):
            self._stacks[piece.cell, piece.side] -= 1
            self._stacks[cell, piece.side] += 1
        if piece.counter:
            self._crowd[piece.cell] -= 1
            self._crowd[cell] += 1
            self._holders.setdefault(cell, piece.side)
        return replace(piece, cell=cell, where=replace(piece.where, tray=None, anchors=anchors))

    def keep_distance(self, line: list[Placed]) -> list[Placed]:
        """The listed hex, or the nearest allowed one that is far enough from the enemy."""
        first, listed = line[0], line[0].cell
        allowed = first.where.allowed
        if listed is None or first.where.hexside or allowed <= {listed}:
            return line
        if listed in allowed and self._clear_of_enemy(listed, first):
            return line
        nearest = sorted(allowed, key=lambda cell: (self.grid.distance(listed, cell), cell))
        legal = next((cell for cell in nearest if self._clear_of_enemy(cell, first)), None)
        return [self._put(piece, legal) for piece in line] if legal else line

    def spread(self, line: list[Placed]) -> list[Placed]:
        """One piece to a cell, from the middle of the zone outwards."""
        first = line[0]
        if first.line.spread and first.line.at:
            listed = self.grid.known([first.line.at, *first.line.or_])
            return [self._put(*pair) for pair in zip(line, itertools.cycle(listed))] or line
        if first.cell or not first.where.areas or not first.where.allowed:
            return line
        free = (
            cell
            for cell in self._from_the_middle(first.where.allowed)
            if not self._crowd[cell] and self._clear_of_enemy(cell, first)
        )
        cells = list(itertools.islice(free, len(line)))
        if not cells:
            return line
        return [self._put(*pair) for pair in zip(line, itertools.cycle(cells))]

    def unstack(self, line: list[Placed]) -> list[Placed]:
        """Pieces over the stacking limit go to the nearest hex allowed that has room, or a tray."""
        if len(line[0].where.allowed) < 2 or line[0].where.hexside:
            return line
        return [self._with_room(piece) for piece in reversed(line)][::-1]

    def _with_room(self, piece: Placed) -> Placed:
        crowded = piece.cell
        if crowded is None or self._has_room(crowded, piece):
            return piece
        nearest = sorted(piece.where.allowed, key=lambda c: (self.grid.distance(crowded, c), c))
        for cell in nearest:
            if self._has_room(cell, piece) and self._clear_of_enemy(cell, piece):
                return self._put(piece, cell)
        self._stacks[crowded, piece.side] -= 1
        self._crowd[crowded] -= 1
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
                key=lambda host: (self._is_lent(host[0], piece), self._crowd[host[1]]),
            )
            legal = (
                (anchor, cell)
                for anchor, cell in itertools.chain(hosts, self._beside(hosts, piece))
                if self._has_room(cell, piece)
                and not (piece.line.one_each and anchor.id in used)
                and anchor.option in (None, piece.option)
                and in_bounds(self.grid, cell, piece.line.bounds)
                and self._clear_of_enemy(cell, piece)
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
        for anchor, cell in hosts:
            if not self._has_room(cell, piece):
                near = self.grid.within(cell, min(piece.where.within, 1))
                yield from ((anchor, each) for each in near if each in self.grid.cells)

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
