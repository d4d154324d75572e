"""The files of a pack made from a module, and a list of what it leaves behind."""

import collections
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from builder.adopt.boards import AdoptedBoard
from builder.adopt.counters import Counters
from builder.adopt.looks import Painter
from builder.adopt.manifests import Manifests
from builder.adopt.naming import Ids, Names, name_from, some_of, tidy
from builder.adopt.omissions import omitted_parts
from builder.adopt.openings import Openings
from builder.adopt.pictures import Pictures, png_bytes
from builder.adopt.saved import Laid
from builder.adopt.surface import Surface
from builder.diagnostics import InputError
from builder.files.spreadsheet import table_bytes
from builder.load.art import CELLS_FILE, MAPS_FILE
from builder.load.dump import dump
from builder.model.art import MapScans
from builder.model.calendar import Calendar
from builder.model.fields import Note
from builder.model.game import Game, Nation, Side
from builder.model.names import counted, slug
from builder.model.scenarios import Scenario, SetupUse
from builder.model.setups import Section, Setup
from builder.model.units import Roster
from builder.scan.cells import COLUMNS, new_cell
from builder.vassal.foreign import ForeignModule, open_module

_UNKNOWN = "Unknown"
_GREY = "#808080"
# Our modules add a solitaire and a referee's seat themselves.
_NO_SIDES = {"solo", "solitaire", "referee", "moderator", "observer", "unknown", ""}
_UNSAID = (
    "A module does not say which side a counter is on, its type or its factors, nor the turns or "
    f'the order of play. The counters are on the side "{_UNKNOWN}", and the one turn is '
    f'"{_UNKNOWN}".'
)


class Adoption(NamedTuple):
    # By path within the pack. No path is taken from the module as it stands.
    files: dict[str, bytes]
    carried: str
    omitted: list[str]


def adopt(path: Path) -> Adoption:
    """Raises InputError if the module cannot be read, or has no map."""
    with open_module(path) as module:
        if not module.maps:
            raise InputError.at(path, "unreadable-file", "the module has no map to make a board of")
        return _Adopter(module).adoption()


class _Adopter:
    def __init__(self, module: ForeignModule) -> None:
        self._module = module
        self._pictures = Pictures(module)
        self._openings = Openings(module, self._pictures)
        self._main = self._main_window()
        self._boards = self._adopted_boards()
        shrink = min(board.shrink for board in self._boards.values())
        self._counters = Counters(module, Painter(module, self._pictures, shrink))
        self._manifests = Manifests()
        sides = {slug(side): name_from(side) for side in module.sides}
        self._sides = tuple(side for key, side in sides.items() if key not in _NO_SIDES)

    def adoption(self) -> Adoption:
        # The set-ups come first, since they add counters and boxes.
        files = dict(self._starts())
        roster = Roster(format=1, nation=_UNKNOWN, formations=tuple(self._counters.formations()))
        if roster.formations:
            files["units.yaml"] = dump(roster).encode()
        files |= self._art()
        omitted = [*omitted_parts(self._module), *self._omitted()]
        files["game.yaml"] = dump(self._game(omitted)).encode()
        carried = (
            f"{counted(len(self._boards), 'board')}, "
            f"{counted(len(self._counters.kinds), 'counter')} and "
            f"{counted(len(self._openings.all), 'scenario')}"
        )
        return Adoption(files, carried, omitted)

    def _main_window(self) -> int:
        """The first that opens with the game. The others are mostly charts, hands and displays."""
        windows = self._openings.windows
        pieces = collections.Counter(p.map for each in self._openings.all for p in each.pieces)

        def rank(number: int) -> tuple[bool, bool, int]:
            window = windows[number]
            is_docked = (
                window.element.get("launch") != "true" and window.element.get("side") is None
            )
            return bool(window.boards), is_docked, is_docked or sum(pieces[i] for i in window.ids)

        return max(range(len(windows)), key=rank)

    def _adopted_boards(self) -> dict[Surface, AdoptedBoard]:
        """Each arrangement that a start uses, then each board that none does."""
        window = self._openings.windows[self._main]
        spots: dict[Surface, list[tuple[int, int]]] = {}
        for opening in self._openings.all:
            own = ((piece.x, piece.y) for piece in opening.pieces if piece.map in window.ids)
            spots.setdefault(opening.surfaces[self._main], []).extend(own)
        used = {panel.board.name for surface in spots for panel in surface.panels}
        for board in window.boards:
            if board.name not in used:
                spots[self._openings.surface(self._main, (Laid(board.name),))] = []
        ids, names = Ids("board"), Names()
        named = {surface: names.new(name_from(surface.name, window.name)) for surface in spots}
        return {
            surface: AdoptedBoard(ids.new(name), name, surface, spots[surface])
            for surface, name in named.items()
        }

    def _starts(self) -> Iterator[tuple[str, bytes]]:
        ids, titles, openings = Ids("start"), Names(), self._openings.all
        for number, opening in enumerate(openings, 1):
            title = titles.new(opening.title, *opening.menus[::-1])
            # An id that starts with a digit passes for a section number, and shows in the menu.
            id_ = ids.new(f"start {title}" if slug(title)[0].isdigit() else title)
            board = self._boards[opening.surfaces[self._main]]
            entries = self._counters.of_setup(piece.slot for piece in opening.pieces)
            lines = tuple(self._manifests.lines(opening, entries, board))
            board_id = board.record.id if len(self._boards) > 1 else None
            if lines:
                sections = (Section(place=lines),)
                setup = Setup(format=1, id=id_, title=title, board=board_id, sections=sections)
                yield f"setups/{id_}.yaml", dump(setup).encode()
            scenario = Scenario(
                format=1,
                id=id_,
                title=title,
                group=tidy(" / ".join(opening.menus)) or None,
                first_turn=_UNKNOWN,
                last_turn=_UNKNOWN,
                player_order=self._sides,
                board=board_id,
                setup=(SetupUse(use=id_),) if lines else (),
            )
            order = str(number).zfill(len(str(len(openings))))
            yield f"scenarios/{order}-{id_}.yaml", dump(scenario).encode()

    def _art(self) -> dict[str, bytes]:
        files, rows, scans = {}, [], []
        for number, kind in enumerate((each for each in self._counters.kinds if each.faces), 1):
            row = new_cell("module", number, len(kind.faces) > 1) | {"unit": slug(kind.name)}
            rows.append(row)
            for column, face in zip(("front", "back"), kind.faces, strict=False):
                files[row[column]] = face.png
        for board in self._boards.values():
            if image := board.image():
                scans.append(board.scan(f"maps/{board.record.id}.png"))
                files[scans[-1].image] = png_bytes(image)
        files[CELLS_FILE] = table_bytes(COLUMNS, rows)
        files[MAPS_FILE] = dump(MapScans(format=1, scans=tuple(scans))).encode()
        return {f"art/{name}": data for name, data in files.items()}

    def _omitted(self) -> Iterator[str]:
        windows = [each.name for at, each in enumerate(self._openings.windows) if at != self._main]
        if windows:
            yield f"The other map windows and their boards: {some_of(windows)}."
        if boxes := self._manifests.boxes:
            yield (
                "The exact spots of pieces in other windows or off the grid. They start in boxes "
                f"named for their windows: {some_of(boxes)}."
            )
        if blank := self._counters.blank:
            yield f"{counted(len(blank), 'piece')} without a picture: {some_of(blank)}."
        if strays := self._manifests.strays:
            yield f"Pieces on maps that the module lacks: {some_of(strays)}."
        for title, cause in self._openings.unread:
            yield f'The set-up "{title}": {tidy(cause)}.'
        for fault, images in self._pictures.unusable.items():
            yield f"Images that {fault}: {some_of(images)}."
        for board in self._boards.values():
            yield from board.omitted()

    def _game(self, omitted: list[str]) -> Game:
        module = self._module
        origin = tidy(f'Adopted from the module "{module.name}", version {module.version or "?"}.')
        notes = (origin, _UNSAID, *(f"Not carried over: {text}" for text in omitted))
        return Game(
            format=1,
            id=Ids("game").new(module.name),
            # Under the old name, VASSAL would offer this module the saved games of the old.
            title=f"{name_from(module.name)} (adopted)",
            version=name_from(module.version, "1.0"),
            description=tidy(module.description),
            sides=tuple(Side(id=side, colour=_GREY) for side in (_UNKNOWN, *self._sides)),
            nations=(Nation(id=_UNKNOWN, side=_UNKNOWN, colour=_GREY),),
            calendar=Calendar(turns=(_UNKNOWN,)),
            boards=tuple(board.record for board in self._boards.values()),
            boxes=tuple(self._manifests.boxes.values()),
            counter_size=self._counters.usual_size,
            notes=tuple(Note(text=text) for text in notes),
        )
