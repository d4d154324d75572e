"""A module's map windows: the one that becomes the map, the others, and the boards of all."""

import collections
from collections.abc import Iterator, Sequence

from builder.importers.adopt.boards import AdoptedBoard
from builder.importers.adopt.naming import Ids, Names, name_from
from builder.importers.adopt.openings import Opening, Openings
from builder.importers.adopt.saved import Laid, Pile, Standing
from builder.importers.adopt.surface import Surface
from builder.model.names import slug
from builder.model.windows import Window
from builder.vassal.foreign_boards import class_of
from builder.vassal.sequence import decode


class Windows:
    def __init__(self, openings: Openings) -> None:
        self._openings = openings
        self._ids, self._names = Ids("board"), Names()
        self._main = _main_window(openings)
        # The map's come first.
        self.boards = self._adopted_boards(self._main, 1)
        # Counters shrink with the map, and so must every board that they lie on.
        self.shrink = min(board.shrink for board in self.boards.values())
        self._further = {
            number: self._adopted_boards(number, self.shrink)
            for number in range(len(openings.windows))
            if number != self._main
        }
        self.maps = list(self.boards.values())
        for boards in self._further.values():
            self.boards |= boards

    def map_of(self, opening: Opening) -> AdoptedBoard:
        return self.boards[opening.surfaces[self._main]]

    def map_named_in(self, opening: Opening) -> str | None:
        """None where there is only one."""
        return self.map_of(opening).record.id if len(self.maps) > 1 else None

    def boards_named_in(self, opening: Opening) -> tuple[str, ...]:
        """Those of further windows that are not their window's first."""
        return tuple(
            boards[surface].record.id
            for number, boards in self._further.items()
            if (surface := opening.surfaces[number]) is not next(iter(boards))
        )

    def records(self, sides: Sequence[str], nobody: str) -> Iterator[Window]:
        """A private window that none of the `sides` owns goes to the side `nobody`."""
        names = Names()
        for number, boards in self._further.items():
            window = self._openings.windows[number]
            seats = window.element.get("side")
            owning = set(map(slug, decode(seats or "", ",")))
            owners = tuple(side for side in sides if slug(side) in owning) or (nobody,)
            yield Window(
                name=names.new(name_from(window.name, "Window")),
                boards=tuple(board.record.id for board in boards.values()),
                owners=() if seats is None else owners,
                open_to_view=seats is not None and window.element.get("visible") == "true",
                hand=any(class_of(each) == "HandMetrics" for each in window.element)
                or class_of(window.element) == "PlayerHand",
            )

    def _adopted_boards(self, number: int, most: float) -> dict[Surface, AdoptedBoard]:
        """Each arrangement that a start uses, then each board that none does."""
        openings = self._openings
        window = openings.windows[number]
        spots: dict[Surface, list[tuple[int, int]]] = {}
        for opening in openings.all:
            things: tuple[Standing | Pile, ...] = (*opening.pieces, *opening.piles)
            own = ((each.x, each.y) for each in things if each.map in window.ids)
            spots.setdefault(opening.surfaces[number], []).extend(own)
        used = {panel.board.name for surface in spots for panel in surface.panels}
        for board in window.boards:
            if board.name not in used:
                spots[openings.surface(number, (Laid(board.name),))] = []
        named = {
            surface: self._names.new(name_from(surface.name, window.name), window.name)
            for surface in spots
        }
        return {
            surface: AdoptedBoard(self._ids.new(name), name, surface, spots[surface], most)
            for surface, name in named.items()
        }


def _main_window(openings: Openings) -> int:
    """The first that opens with the game. The others are mostly charts, hands and displays."""
    windows = openings.windows
    pieces = collections.Counter(p.map for each in openings.all for p in each.pieces if not p.pile)

    def rank(number: int) -> tuple[bool, bool, int]:
        window = windows[number]
        is_docked = window.element.get("launch") != "true" and window.element.get("side") is None
        return bool(window.boards), is_docked, is_docked or sum(pieces[i] for i in window.ids)

    return max(range(len(windows)), key=rank)
