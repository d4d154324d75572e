"""The files of a pack made from a module, and a list of what it leaves behind."""

import collections
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from builder.files.spreadsheet import table_bytes
from builder.importers.adopt.boards import AdoptedBoard
from builder.importers.adopt.counters import Kind
from builder.importers.adopt.manifests import Manifests
from builder.importers.adopt.naming import Ids, name_from, some_of, tidy
from builder.importers.adopt.omissions import omitted_parts
from builder.importers.adopt.openings import Opening
from builder.importers.adopt.reading import Reading
from builder.importers.adopt.sides import UNKNOWN, Sides
from builder.importers.adopt.turns import Turns
from builder.importers.starter.folder import create_pack
from builder.importers.starter.tooling import with_tooling
from builder.load.art import CELLS_FILE, MAPS_FILE
from builder.load.dump import dump
from builder.model.art import MapScans
from builder.model.fields import Note
from builder.model.game import Game, Nation, Side
from builder.model.into import Into
from builder.model.names import counted
from builder.model.scenarios import Scenario, SetupUse
from builder.model.setups import Section, Setup
from builder.model.units import Roster
from builder.scan.cells import COLUMNS, new_cell
from builder.vassal.foreign import open_module
from builder.vassal.foreign_files import is_built_in

_GREY = "#808080"
_UNSAID = (
    "Sides, factors and turns are taken where the module states them, and are marked as inferred. "
    f'Any other counter is on the side "{UNKNOWN}". A module does not say the order of play.'
)


class Adoption(NamedTuple):
    carried: str
    omitted: list[str]


def adopt(path: Path, folder: Path, module: Path | None = None) -> Adoption:
    """Writes the pack into the folder. `module` is an extension's.

    Raises InputError if either cannot be read, or has no map.
    """
    with open_module(path, module) as opened:
        return _Adopter(Reading(opened)).write(folder)


class _Adopter:
    def __init__(self, reading: Reading) -> None:
        module = self._module = reading.module
        self._pictures, self._openings = reading.pictures, reading.openings
        self._windows, self._counters = reading.windows, reading.counters
        self._boards = self._windows.boards
        self._manifests = Manifests(self._boards, self._counters)
        sides = Sides(module)
        self._sides, self._allegiances = sides.names, self._counters.allegiances(sides)
        for kind in [k for each in self._openings.all for k in self._mingled(each)]:
            self._allegiances.pop(kind, None)
        self._turns = Turns(module, self._openings.all)

    def _mingled(self, opening: Opening) -> Iterator[Kind]:
        """The counters that start in a hex with the enemy's, which casts doubt on their sides."""
        board, stacks = self._windows.map_of(opening), collections.defaultdict(set)
        for piece in opening.pieces if not board.record.spaces else ():
            kind, _ = self._counters.find(piece.slot)
            side = self._allegiances.get(kind)
            if (
                side
                and side.side != UNKNOWN
                and not piece.pile
                and piece.map in board.surface.window.ids
            ):
                stacks[board.line_at((piece.x, piece.y)).at].add(kind)
        for at, kinds in stacks.items():
            is_cell = at and not any(zone.name == at for zone in board.record.zones)
            if is_cell and len({self._allegiances[kind].side for kind in kinds}) > 1:
                yield from kinds

    def write(self, folder: Path) -> Adoption:
        # The set-ups come first, since they add the decks.
        files = dict(self._starts())
        roster = Roster(
            format=1, nation=UNKNOWN, formations=tuple(self._counters.formations(self._allegiances))
        )
        if roster.formations:
            files["units.yaml"] = dump(roster).encode()
        if choices := tuple(self._counters.choices()):
            files["into.yaml"] = dump(Into(format=1, pieces=choices)).encode()
        files |= self._art()
        maps = {
            f"art/{_map_file(each)}": each.png for each in self._boards.values() if each.has_image
        }
        omitted = [*omitted_parts(self._module), *self._omitted()]
        game = self._game(omitted)
        files["game.yaml"] = dump(game).encode()
        extras = {
            "further window": len(game.windows),
            "deck": len(game.decks),
            "card": sum(marker.card for marker in game.markers),
        }
        parts = (
            counted(len(game.boards), "board"),
            *(counted(count, noun) for noun, count in extras.items() if count),
            counted(sum(len(each.units) for each in roster.formations), "counter"),
        )
        carried = f"{', '.join(parts)} and {counted(len(self._openings.all), 'scenario')}"
        # No path is taken from the module as it stands.
        create_pack(folder, {**with_tooling(files), **maps})
        return Adoption(carried, omitted)

    def _starts(self) -> Iterator[tuple[str, bytes]]:
        openings = self._openings.all
        for number, (id_, title, opening) in enumerate(self._openings.named(), 1):
            lines = tuple(self._manifests.lines(opening, self._windows.map_of(opening)))
            board_id = self._windows.map_named_in(opening)
            if lines:
                sections = (Section(place=lines),)
                setup = Setup(format=1, id=id_, title=title, board=board_id, sections=sections)
                yield f"setups/{id_}.yaml", dump(setup).encode()
            first, last = self._turns.span(opening)
            scenario = Scenario(
                format=1,
                id=id_,
                title=title,
                group=tidy(" / ".join(opening.menus)) or None,
                first_turn=first,
                last_turn=last,
                player_order=self._sides,
                board=board_id,
                window_boards=self._windows.boards_named_in(opening),
                setup=(SetupUse(use=id_),) if lines else (),
            )
            order = str(number).zfill(len(str(len(openings))))
            yield f"scenarios/{order}-{id_}.yaml", dump(scenario).encode()

    def _art(self) -> dict[str, bytes]:
        files, rows = {}, []
        for number, kind in enumerate((each for each in self._counters.kinds if each.faces), 1):
            row = new_cell("module", number, len(kind.pictures) > 1) | {"unit": kind.key}
            rows.append(row)
            for column, face in zip(("front", "back"), kind.pictures, strict=False):
                files[row[column]] = face.png
        scans = [each.scan(_map_file(each)) for each in self._boards.values() if each.has_image]
        files[CELLS_FILE] = table_bytes(COLUMNS, rows)
        files[MAPS_FILE] = dump(MapScans(format=1, scans=tuple(scans))).encode()
        return {f"art/{name}": data for name, data in files.items()}

    def _omitted(self) -> Iterator[str]:
        if blank := self._counters.blank:
            yield (
                f"The commands and texts of {counted(len(blank), 'piece')} without a picture. "
                f"Those of the set-ups hold their places unseen: {some_of(blank)}."
            )
        if strays := self._manifests.strays:
            yield f"Pieces on maps that the module lacks: {some_of(strays)}."
        for title, cause in self._openings.unread:
            yield f'The set-up "{title}": {tidy(cause)}.'
        if lacking := [name for name in self._pictures.missing if not is_built_in(name)]:
            yield f"Images that the module lacks: {some_of(lacking)}."
        if own := [name for name in self._pictures.missing if is_built_in(name)]:
            yield f"Images that are part of VASSAL: {some_of(own)}."
        if damaged := self._pictures.damaged:
            yield f"Images that are damaged or too large: {some_of(damaged)}."
        for board in self._boards.values():
            yield from board.omitted(is_map=board in self._windows.maps)

    def _game(self, omitted: list[str]) -> Game:
        module = self._module
        origin = tidy(f'Adopted from the module "{module.name}", version {module.version or "?"}.')
        notes = (origin, _UNSAID, *(f"Not carried over: {text}" for text in omitted))
        nations = {UNKNOWN: UNKNOWN} | {
            each.nation: each.side for each in self._allegiances.values()
        }
        return Game(
            format=1,
            id=Ids("game").new(module.name),
            # Under the old name, VASSAL would offer this module the saved games of the old.
            title=f"{name_from(module.name)} (adopted)",
            version=name_from(module.version, "1.0"),
            description=tidy(module.description),
            sides=tuple(
                Side(id=side, colour=_GREY, neutral=side == UNKNOWN)
                for side in (UNKNOWN, *self._sides)
            ),
            nations=tuple(Nation(id=id_, side=side, colour=_GREY) for id_, side in nations.items()),
            calendar=self._turns.calendar,
            phases=self._turns.phases,
            boards=tuple(board.record for board in self._boards.values()),
            windows=tuple(self._windows.records(self._sides, UNKNOWN)),
            places=tuple(each for board in self._boards.values() for each in board.named_hexes()),
            decks=self._manifests.decks.records,
            markers=tuple(self._counters.markers()),
            counter_size=self._counters.usual_size,
            notes=tuple(Note(text=text) for text in notes),
        )


def _map_file(board: AdoptedBoard) -> str:
    return f"maps/{board.record.id}.png"
