"""Where in the module each piece of a scenario belongs."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from builder.importers.adopt.naming import name_from
from builder.importers.into.boards import BoardMatch
from builder.importers.into.holders import Holders
from builder.importers.into.position import Position, Target
from builder.model.calendar import Turn
from builder.model.grid import Grid
from builder.model.index import Index
from builder.model.into import Into
from builder.model.names import name_key
from builder.resolve.start import Aside, Placed, Start


class Shown(NamedTuple):
    """A board of the pack, in the module's window with that number."""

    window: int
    match: BoardMatch


class Lack(NamedTuple):
    """Why the module has no place for a piece."""

    code: str
    subject: str
    message: str
    hint: str | None = None


class Wanted(NamedTuple):
    piece: Placed
    target: Target | Lack
    precision: float = 0


_NO_ARRIVALS = Lack(
    "no-place-to-wait",
    "arrivals",
    "later arrivals and pieces without a hex are left out",
    "name a window or zone for them under `arrivals` in into.yaml",
)


class Targets:
    def __init__(
        self,
        start: Start,
        index: Index,
        table: Into,
        boards: Mapping[Grid, Shown],
        position: Position,
    ) -> None:
        self._start, self._index, self._table = start, index, table
        self._boards, self._position = boards, position
        # The module's deck for each of the pack's, by the id of the pack's.
        self.decks = {
            aside.deck.id: found
            for aside in start.decks
            if aside.deck and (found := self._deck(aside))
        }

    def wanted(self, holders: Holders) -> Iterator[Wanted]:
        """From the bottom up. A unit that leaves and returns is wanted where it first is."""
        start, seen = self._start, set()
        off = {option.id for option in start.options if not option.default}
        pieces: list[tuple[Placed, Turn | None]] = [(each, None) for each in start.set_up[::-1]]
        pieces.sort(key=lambda each: each[0].option in off)
        arrivals = (each for each in start.events if each.kind == "arrive")
        pieces += ((piece, each.turn) for each in arrivals for piece in each.pieces)
        for piece, turn in pieces:
            if piece.counter and not piece.counter.unit.generic and piece.id in seen:
                continue
            seen.add(piece.id)
            where = piece.where
            if turn or piece.option in off or not (piece.cell or where.is_put_away):
                group = turn or piece.option or where.tray
                target = holders.target(self._table.arrivals, piece.side, group, turn)
                yield Wanted(piece, target or _NO_ARRIVALS)
            elif box := where.box:
                own = [each for each in self._table.boxes if self._index.boxes.get(each.box) is box]
                lack = Lack(
                    "no-place-to-wait",
                    box.id,
                    f'the pieces of the box "{box.name}" are left out',
                    "name a window or zone for it under `boxes` in into.yaml",
                )
                yield Wanted(piece, holders.target(own, piece.side, box.id) or lack)
            else:
                yield self._on_board(piece)

    def _on_board(self, piece: Placed) -> Wanted:
        aside = piece.where.aside
        grid = aside.grid if aside else self._start.grid
        if aside and aside.deck:
            name = aside.deck.name
            lack = Lack("unmatched-place", name, f'the module has no deck "{name}"')
            return Wanted(piece, self.decks.get(aside.deck.id) or lack)
        shown = self._boards.get(grid)
        if shown and (point := shown.match.point_of(piece)):
            return Wanted(
                piece, Target(shown.window, int(point[0]), int(point[1])), shown.match.precision
            )
        name = aside.label if aside else grid.name(piece.cell) if piece.cell else ""
        message = f'the module has no place "{name}", or several, so its pieces are left out'
        hint = "say where its sheet lies under `sheets` in into.yaml" if grid.board.sheets else None
        return Wanted(piece, Lack("unmatched-place", name, message, hint))

    def _deck(self, aside: Aside) -> Target | None:
        """The deck that lies there, or else the only one of its name."""
        assert aside.deck
        shown = self._boards.get(aside.grid)
        point = shown and shown.match.point_aside(aside)
        names = {name_key(each) for each in (aside.deck.name, *aside.deck.aliases)}
        named, there = [], []
        for deck in self._position.decks.values():
            if (window := self._position.window_of(deck.place[0])) is None:
                continue
            target, name = (
                Target(window, *deck.place[1:], deck.id),
                name_key(name_from(deck.name, "Deck")),
            )
            if name in names:
                named.append(target)
            # Adoption puts a distinction in brackets after a name that two decks have.
            is_alike = name in names or any(each.startswith(f"{name} (") for each in names)
            if (
                is_alike
                and shown
                and point
                and window == shown.window
                and math.dist(point, deck.place[1:]) <= shown.match.precision
            ):
                there.append(target)
        return there[0] if there else named[0] if len(named) == 1 else None
