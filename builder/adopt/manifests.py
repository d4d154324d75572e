"""An opening as a manifest: a line for each stack."""

import itertools
from collections.abc import Iterator, Sequence

from builder.adopt.boards import AdoptedBoard
from builder.adopt.naming import Ids, Names, name_from
from builder.adopt.openings import Opening
from builder.adopt.places import OFF_BOARD, Places
from builder.adopt.surface import Surface
from builder.model.game import Box
from builder.model.setups import Entry, Placement

_MOST_COPIES = 999


class Manifests:
    """A pack has one map, so the pieces of each other window go to a box of its name."""

    def __init__(self) -> None:
        self.boxes: dict[str, Box] = {}
        # The names of pieces on a map that the module no longer has.
        self.strays: list[str] = []
        self._ids, self._names = Ids("box"), Names()
        self._places: dict[Surface, Places] = {}

    def lines(
        self, opening: Opening, entries: Sequence[Entry | None], board: AdoptedBoard
    ) -> Iterator[Placement]:
        """In the order in which they are drawn. Within a line the top piece comes first."""
        surfaces = {id_: each for each in opening.surfaces[::-1] for id_ in each.window.ids}
        stacks: dict[Placement, list[Entry]] = {}
        for piece, entry in zip(opening.pieces, entries, strict=True):
            surface, point = surfaces.get(piece.map), (piece.x, piece.y)
            if entry and surface:
                line = board.line_at(point) if surface is board.surface else None
                line = line or self._in_box(surface, point)
                stacks.setdefault(line, []).append(entry)
            elif entry:
                self.strays.append(entry.named)
        for line, stack in stacks.items():
            yield line.but(units=tuple(_with_counts(stack[::-1])))

    def _in_box(self, surface: Surface, point: tuple[int, int]) -> Placement:
        if surface not in self._places:
            self._places[surface] = Places(surface)
        place, window = self._places[surface].at(point), name_from(surface.window.name, "Map")
        if window not in self.boxes:
            name = self._names.new(window)
            self.boxes[window] = Box(id=self._ids.new(name), name=name)
        named = place and place.name not in (OFF_BOARD, window)
        note = f"Lay at {name_from(place.name)}." if place and named else None
        return Placement(box=self.boxes[window].id, note=note)


def _with_counts(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Copies would share a loss, so those with one stay apart."""
    for entry, run in itertools.groupby(entries):
        count = len(list(run))
        if entry.losses or not 1 < count <= _MOST_COPIES:
            yield from [entry] * count
        else:
            yield entry.but(count=count)
