"""An opening as a manifest: a line for each stack and deck."""

import itertools
from collections.abc import Iterator, Mapping, Sequence

from builder.importers.adopt.boards import AdoptedBoard
from builder.importers.adopt.counters import Counters
from builder.importers.adopt.decks import Decks
from builder.importers.adopt.openings import Opening
from builder.importers.adopt.surface import Surface
from builder.model.setups import Entry, Placement

_MOST_COPIES = 999


class Manifests:
    def __init__(self, boards: Mapping[Surface, AdoptedBoard], counters: Counters) -> None:
        self._boards, self._counters = boards, counters
        self.decks = Decks()
        # The names of pieces on a map that the module no longer has.
        self.strays: list[str] = []

    def lines(self, opening: Opening, main: AdoptedBoard) -> Iterator[Placement]:
        """In the order in which they are drawn. Within a line the top piece comes first."""
        boards = {
            id_: self._boards[surface]
            for surface in opening.surfaces[::-1]
            for id_ in surface.window.ids
        }
        decks = self.decks.add({p: boards[p.map] for p in opening.piles if p.map in boards})
        stacks: dict[Placement, list[Entry]] = {}
        for piece in opening.pieces:
            entry, board = self._counters.entry(piece), boards.get(piece.map)
            if board is None:
                self.strays.append(entry.named)
                continue
            if piece.pile:
                line = Placement(deck=decks[piece.pile])
            else:
                line = board.line_at((piece.x, piece.y))
                line = line if board is main else line.but(board=board.record.id)
            stacks.setdefault(line, []).append(entry)
        for line, stack in stacks.items():
            yield line.but(units=tuple(_with_counts(stack[::-1])))


def _with_counts(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Copies would share a loss, so those with one stay apart."""
    for entry, run in itertools.groupby(entries):
        count = len(list(run))
        if entry.losses or not 1 < count <= _MOST_COPIES:
            yield from [entry] * count
        else:
            yield entry.but(count=count)
