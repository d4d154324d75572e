"""The files of a pack made from a module, and a list of what it leaves behind."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics import InputError
from builder.files.spreadsheet import table_bytes
from builder.importers.adopt.counters import Counters
from builder.importers.adopt.looks import Painter
from builder.importers.adopt.manifests import Manifests
from builder.importers.adopt.naming import Ids, Names, name_from, some_of, tidy
from builder.importers.adopt.omissions import omitted_parts
from builder.importers.adopt.openings import Openings
from builder.importers.adopt.pictures import Pictures
from builder.importers.adopt.windows import Windows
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
from builder.scan.images import png_bytes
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
        self._windows = Windows(self._openings)
        self._boards = self._windows.boards
        painter = Painter(module, self._pictures, self._windows.shrink)
        self._counters = Counters(module, painter, self._openings.all)
        self._manifests = Manifests(self._boards, self._counters)
        sides = {slug(side): name_from(side) for side in module.sides}
        self._sides = tuple(side for key, side in sides.items() if key not in _NO_SIDES)

    def adoption(self) -> Adoption:
        # The set-ups come first, since they add the decks.
        files = dict(self._starts())
        roster = Roster(format=1, nation=_UNKNOWN, formations=tuple(self._counters.formations()))
        if roster.formations:
            files["units.yaml"] = dump(roster).encode()
        files |= self._art()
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
        return Adoption(files, carried, omitted)

    def _starts(self) -> Iterator[tuple[str, bytes]]:
        ids, titles, openings = Ids("start"), Names(), self._openings.all
        for number, opening in enumerate(openings, 1):
            title = titles.new(opening.title, *opening.menus[::-1])
            # An id that starts with a digit passes for a section number, and shows in the menu.
            id_ = ids.new(f"start {title}" if slug(title)[0].isdigit() else title)
            lines = tuple(self._manifests.lines(opening, self._windows.map_of(opening)))
            board_id = self._windows.map_named_in(opening)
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
                window_boards=self._windows.boards_named_in(opening),
                setup=(SetupUse(use=id_),) if lines else (),
            )
            order = str(number).zfill(len(str(len(openings))))
            yield f"scenarios/{order}-{id_}.yaml", dump(scenario).encode()

    def _art(self) -> dict[str, bytes]:
        files, rows, scans = {}, [], []
        for number, kind in enumerate((each for each in self._counters.kinds if each.faces), 1):
            name = kind.name if kind.is_marker else slug(kind.name)
            row = new_cell("module", number, len(kind.pictures) > 1) | {"unit": name}
            rows.append(row)
            for column, face in zip(("front", "back"), kind.pictures, strict=False):
                files[row[column]] = face.png
        for board in self._boards.values():
            if image := board.image():
                scans.append(board.scan(f"maps/{board.record.id}.png"))
                files[scans[-1].image] = png_bytes(image)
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
        for fault, images in self._pictures.unusable.items():
            yield f"Images that {fault}: {some_of(images)}."
        for board in self._boards.values():
            yield from board.omitted(is_map=board in self._windows.maps)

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
            windows=tuple(self._windows.records(self._sides, _UNKNOWN)),
            decks=self._manifests.decks.records,
            markers=tuple(self._counters.markers()),
            counter_size=self._counters.usual_size,
            notes=tuple(Note(text=text) for text in notes),
        )
