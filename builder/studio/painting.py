"""A board's terrain and areas, as sets of numbered hexes and hexsides that are saved as painted."""

import contextlib
import glob
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from builder.diagnostics import CannotRunError
from builder.files.inside import inside
from builder.load.document import read_document
from builder.load.dump import flow
from builder.load.layers import layers_of
from builder.model.boards import Area
from builder.model.grid import Grid
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.terrain import Feature, Ground, Terrain, Unchecked
from builder.resolve.terrain import hexsides_of, unchecked_hexes
from builder.scan.terrain.board import NumberedBoard
from builder.studio.brushes import (
    AREAS,
    CHECKING,
    FEATURES,
    GROUND,
    RIVERS,
    ROADS,
    UNCHECKED,
    Brush,
    Painted,
    brush_of,
    named_by_rules,
    offered_brushes,
)
from builder.studio.list_file import Item, ListFile
from builder.studio.workspace import NOTES, Workspace, stamp

# The reason by which the studio knows its own proposals in the file.
PROPOSED = "Read from the scan, and not yet confirmed."
_UNCHECKED = "Terrain may be missing, since nobody has checked it against the map."
_LISTS = (UNCHECKED, GROUND, ROADS, RIVERS, FEATURES)
_REGION_KEYS = ("sheets", "boundary", "line")


@dataclass(eq=False)
class Layer:
    """One item of a list."""

    brush: Brush
    members: set[int]
    # None if it stands in a file that the studio does not write, or an erratum corrects it.
    item: Item | None
    inferred: str | None = None


class Painting:
    def __init__(self, space: Workspace, index: Index, grid: Grid) -> None:
        self.space, self.index, self.board = space, index, NumberedBoard(grid)
        self._hexes = [flow(name) for name in self.board.names]
        self._sides = [f"[{self._hexes[a]}, {self._hexes[b]}]" for a, b in self.board.sides]
        self.terrain = _terrain_file(space.pack, index, grid)
        self._game = ListFile(Path(layers_of(space.pack)[-1].game.file), [AREAS])
        self._empty_file = f"{NOTES}/empty-hexsides-{grid.board.id}.json"
        self.layers = list(self._layers())
        self.brushes = list(
            dict.fromkeys([*(e.brush for e in self.layers), *offered_brushes(index, grid)])
        )
        numbers = {text: number for number, text in enumerate(self._sides)}
        stored = space.read_json(self._empty_file)
        # Where the owner has said that there is no road, or no river.
        self.empty = {
            kind: {numbers[each] for each in stored.get(kind, ()) if each in numbers}
            for kind in (ROADS, RIVERS)
        }
        self._required = _required_here(index, self.terrain.path)
        self._stamps = self._stamps_now()

    def _layers(self) -> Iterator[Layer]:
        grid, board = self.board.grid, self.board
        for terrain in (e for e in self.index.pack.terrain if self.index.grid(e.board) is grid):
            path = Path(terrain.source.file)
            typed = read_document(path, Terrain)[0] if path == self.terrain.path else None
            for kind in _LISTS:
                records: tuple[Painted | Unchecked, ...] = getattr(terrain, kind)
                items, printed = self.terrain.items(kind), getattr(typed, kind, ())
                for number, record in enumerate(records):
                    if isinstance(record, Unchecked):
                        members = {board.numbers[cell] for cell in unchecked_hexes(grid, record)}
                    elif isinstance(record, Ground | Area):
                        members = {board.numbers[cell] for cell in grid.region(record)}
                    else:
                        sides = (board.side(*pair) for pair in hexsides_of(grid, record))
                        members = {side for side in sides if side is not None}
                    # A brush has no direction.
                    if not (isinstance(record, Feature) and record.one_way):
                        # An erratum would no longer fit an item that was written out as corrected.
                        item = items[number] if printed[number : number + 1] == (record,) else None
                        brush = CHECKING if isinstance(record, Unchecked) else brush_of(record)
                        yield Layer(brush, members, item, record.inferred)
        own = {str(item.values.get("id")).strip('"'): item for item in self._game.items(AREAS)}
        for area in (each for each in self.index.areas if self.index.grid(each.board) is grid):
            members = {board.numbers[cell] for cell in grid.region(area.but(within=0))}
            item = own.get(area.id) or Item({"id": flow(area.id)})
            # An area of the base pack keeps whatever this pack does not empty.
            if any(getattr(area, key) and key not in item.values for key in _REGION_KEYS):
                item.values |= {key: "[]" for key in _REGION_KEYS if getattr(area, key)}
            yield Layer(brush_of(area), members, item)

    def _stamps_now(self) -> list[object]:
        return [
            stamp(each)
            for each in (self.terrain.path, self._game.path, self.space.art / self._empty_file)
        ]

    @property
    def is_current(self) -> bool:
        return self._stamps == self._stamps_now()

    @property
    def has_proposals(self) -> bool:
        return any(layer.inferred == PROPOSED and layer.members for layer in self.layers)

    @property
    def has_terrain(self) -> bool:
        """More than the few forts and bridges that a rulebook lists."""
        kinds = (UNCHECKED, GROUND, ROADS, RIVERS)
        return any(layer.members for kind in kinds for layer in self.layers_in(kind))

    @property
    def unchecked(self) -> set[int]:
        """The hexes in and beside which terrain may be missing."""
        return set[int]().union(*(layer.members for layer in self.layers_in(UNCHECKED)))

    @property
    def checked(self) -> set[int]:
        return set(range(len(self._hexes))) - self.unchecked

    def within(self, hexes: set[int], kind: str) -> set[int]:
        """The members of that list which lie wholly in these hexes."""
        if kind == GROUND or not hexes:
            return hexes
        return {number for number, side in enumerate(self.board.sides) if hexes.issuperset(side)}

    def layers_in(self, kind: str) -> list[Layer]:
        """Those of one list that exclude each other, and so can be proposed."""
        return [e for e in self.layers if e.brush.list == kind and not e.brush.lies_over]

    def name_in_history(self, file: ListFile) -> str:
        return f"pack/{file.path.relative_to(self.space.pack).as_posix()}"

    def paint(self, brush: Brush, members: Collection[int], mode: str) -> None:
        """`paint` takes the place of other terrain in that list, `add` does not; or `erase`."""
        members = set(members)
        if not members <= set(range(len(self._hexes if brush.paints_hexes else self._sides))):
            raise CannotRunError("the board has changed; reload the page")
        if brush == CHECKING:
            self._check(members, is_checked=mode != "erase")
            return
        apart = brush.list in (AREAS, FEATURES) or mode == "add"
        touched = [
            layer
            for layer in self.layers
            if layer.brush.list == brush.list and layer.members & members
            if layer.brush == brush or not (brush.lies_over or layer.brush.lies_over)
            if layer.brush == brush or not apart or (layer.inferred == PROPOSED)
            if mode == "erase" or layer.brush != brush or layer.inferred
        ]
        for fixed in (layer for layer in touched if not layer.item):
            raise CannotRunError(
                f"that {fixed.brush.name} comes from another file or an erratum; change it there"
            )
        file = self._game if brush.list == AREAS else self.terrain
        label = f"{'erase' if mode == 'erase' else 'paint'} {brush.name}"
        names = [glob.escape(self.name_in_history(file)), f"art/{self._empty_file}"]
        with self.space.history.change(label, names), self._saving(file):
            if file is self.terrain and not self.has_terrain:
                self._doubt_all()
            for layer in touched:
                self._set(layer, layer.members - members)
            if mode != "erase":
                self._add(brush, members)
            if (empty := self.empty.get(brush.list)) is not None:
                self.empty[brush.list] = empty | members if mode == "erase" else empty - members
                if self.empty[brush.list] != empty:
                    stored = {k: [self._sides[n] for n in sorted(v)] for k, v in self.empty.items()}
                    self.space.write_json(self._empty_file, stored)

    def settle(self, *, confirm: bool) -> None:
        """Confirms all the proposals and that nothing is missing, or drops them."""
        proposed = [each for each in self.layers if each.inferred == PROPOSED]
        checked = set(range(len(self._hexes)))
        if any(layer.brush.list == GROUND for layer in proposed):
            # Where no scan lies, nothing was proposed, and so nothing is confirmed.
            checked = checked & set().union(*(each.members for each in self.layers_in(GROUND)))
        with self._changing("confirm the terrain" if confirm else "drop the proposals"):
            for layer in proposed:
                if confirm:
                    self._add(layer.brush, layer.members)
                self._set(layer, set())
            for layer in self.layers_in(UNCHECKED) if confirm else ():
                self._set(layer, layer.members - checked)

    def _check(self, hexes: set[int], *, is_checked: bool) -> None:
        """Confirms what is proposed in these hexes and between checked ones, and all it lacks."""
        if any(not each.item and each.members & hexes for each in self.layers_in(UNCHECKED)):
            raise CannotRunError("another file lists those hexes as unchecked; change it there")
        with self._changing("check hexes" if is_checked else "uncheck hexes"):
            if self.has_proposals or not self.has_terrain:
                self._doubt_all()
            if not is_checked:
                own = [each for each in self.layers_in(UNCHECKED) if each.item]
                layer = own[-1] if own else self._new_layer(CHECKING, _UNCHECKED)
                self._set(layer, layer.members | (hexes - self.unchecked))
                return
            for layer in self.layers_in(UNCHECKED):
                self._set(layer, layer.members - hexes)
            checked = self.checked
            for layer in [each for each in self.layers if each.inferred == PROPOSED]:
                confirmed = layer.members & self.within(checked, layer.brush.list)
                self._add(layer.brush, confirmed)
                self._set(layer, layer.members - confirmed)

    def _doubt_all(self) -> None:
        """Unless the owner has begun to check the board. An item without hexes says it briefly."""
        if not self.layers_in(UNCHECKED):
            layer = self._new_layer(CHECKING, _UNCHECKED)
            layer.members = set(range(len(self._hexes)))
            self.terrain.items(UNCHECKED).extend(filter(None, [layer.item]))

    @contextlib.contextmanager
    def _changing(self, label: str) -> Iterator[None]:
        names = [glob.escape(self.name_in_history(self.terrain))]
        with self.space.history.change(label, names), self._saving(self.terrain):
            yield

    def propose(self, proposals: dict[Brush, set[int]], *, is_first: bool) -> None:
        """In the place of all earlier ones. Only the first are a step of their own to Undo."""
        name, history = self.name_in_history(self.terrain), self.space.history
        old = {layer.brush: layer for layer in self.layers if layer.inferred == PROPOSED}
        step = (
            history.change("propose terrain", [glob.escape(name)])
            if is_first
            else history.amendment(name)
        )
        with step, self._saving(self.terrain):
            self._doubt_all()
            for brush in dict.fromkeys([*old, *proposals]):
                layer = old.get(brush) or self._new_layer(brush, PROPOSED)
                self._set(layer, proposals.get(brush, set()))

    @contextlib.contextmanager
    def _saving(self, file: ListFile) -> Iterator[None]:
        # Should the file not be written, what is in memory no longer counts.
        self._stamps = []
        yield
        if file is self.terrain:
            self._list_unpainted()
        file.save()
        self.space.has_painted(file.path)
        self._stamps = self._stamps_now()

    def _list_unpainted(self) -> None:
        """Once a pack has terrain, its checks want every kind that the rules name."""
        for key, brush in self._required.items():
            keys = {"road", "major", "minor"} if key == "road" else {key}
            if all(layer.brush.key not in keys for layer in self.layers):
                item = Item({**brush.values, "hexes" if brush.paints_hexes else "hexsides": []})
                self.layers.append(Layer(brush, set(), item))
                self.terrain.items(brush.list).append(item)

    def _add(self, brush: Brush, members: set[int]) -> None:
        own = [each for each in self.layers if each.brush == brush and not each.inferred]
        new = members.difference(*(each.members for each in own))
        # A road or river with a name of its own is not any road or river.
        usable = [
            each
            for each in own
            if each.item and "replaces" not in each.item.values
            if brush.list not in (ROADS, RIVERS)
            or set(each.item.values) <= {*brush.values, "hexsides"}
        ]
        if new:
            layer = usable[-1] if usable else self._new_layer(brush, None)
            self._set(layer, layer.members | new)

    def _new_layer(self, brush: Brush, inferred: str | None) -> Layer:
        item = Item({**brush.values, **({"inferred": flow(inferred)} if inferred else {})})
        self.layers.append(Layer(brush, set(), item, inferred))
        if brush not in self.brushes:
            self.brushes.append(brush)
        return self.layers[-1]

    def _set(self, layer: Layer, members: set[int]) -> None:
        item, kind = layer.item, layer.brush.list
        if not item or members == layer.members:
            return
        layer.members = members
        items = (self._game if kind == AREAS else self.terrain).items(kind)
        names = self._hexes if layer.brush.paints_hexes else self._sides
        texts = [names[number] for number in sorted(members)]
        if kind == AREAS:
            item.change(
                {"hexes": texts} | {key: "[]" for key in _REGION_KEYS if key in item.values}
            )
        else:
            key = "hexes" if layer.brush.paints_hexes else "hexsides"
            item.change({key: texts}, without=(*_REGION_KEYS, "hexes", "hexsides"))
        is_spent = not (members or kind == AREAS or item.comments or "exits" in item.values)
        if is_spent:
            items.remove(item)
            self.layers.remove(layer)
        elif item not in items:
            items.append(item)


def _required_here(index: Index, path: Path) -> dict[str, Brush]:
    """What the rules name, but for that which is listed where no brush can remove it."""
    listed = {
        name_key(name)
        for terrain in index.pack.terrain
        for part in (*terrain.ground, *terrain.on_hexsides)
        if Path(terrain.source.file) != path or (isinstance(part, Feature) and part.one_way)
        for name in part.names
    }
    return {key: brush for key, brush in named_by_rules(index).items() if key not in listed}


def _terrain_file(pack: Path, index: Index, grid: Grid) -> ListFile:
    """The last of the pack's own for this board, or a new one."""
    own = [each for each in index.pack.terrain if index.pack.is_own(each)]
    paths = [Path(each.source.file) for each in own if index.grid(each.board) is grid]
    name = f"terrain/{grid.board.id}.yaml" if own or len(index.game.boards) > 1 else "terrain.yaml"
    board = f"board: {flow(grid.board.id)}\n" if len(index.game.boards) > 1 else ""
    return ListFile(paths[-1] if paths else inside(pack, name), _LISTS, f"format: 1\n{board}")
