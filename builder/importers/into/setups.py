"""One scenario as a saved game of the module."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.diagnostics import Diagnostic, InputError
from builder.importers.adopt.naming import some_of, tidy
from builder.importers.adopt.openings import Opening
from builder.importers.adopt.reading import Reading
from builder.importers.adopt.surface import Surface
from builder.importers.into.arranging import Arranger, Changes
from builder.importers.into.at_start import base_of
from builder.importers.into.boards import Boards
from builder.importers.into.holders import Holders
from builder.importers.into.matching import Matches
from builder.importers.into.position import Position, Target
from builder.importers.into.states import States
from builder.importers.into.wanted import Shown, Targets
from builder.model.fields import source_of
from builder.model.grid import Grid
from builder.model.index import Index
from builder.model.into import Into
from builder.model.names import counted, name_key
from builder.model.scenarios import Scenario
from builder.resolve.start import Start
from builder.vassal.foreign import PredefinedSetup
from builder.vassal.save import Save


class Written(NamedTuple):
    # The module's set-up that it takes the place of, if any.
    replaces: PredefinedSetup | None
    # None where that set-up is right as it stands.
    save: Save | None
    changes: Changes


class Setups:
    def __init__(self, reading: Reading, index: Index, table: Into, matches: Matches) -> None:
        self._reading, self._index, self._table, self._matches = reading, index, table, matches
        self._boards = Boards(reading, index, table)
        self._states = States(table, index, reading.painter)
        self._openings = list(reading.openings.named())
        # What a scenario has taken the place of, by identity.
        self._taken: set[int] = set()
        self.warnings: list[Diagnostic] = []

    def write(self, start: Start) -> Written:
        """Raises InputError if the module has no map for it."""
        replaces, opening = self._named_by(start.scenario)
        usual = opening.surfaces if opening else self._reading.openings.usual_surfaces
        boards = self._shown(start, usual)
        surfaces = list(usual)
        for window, match in boards.values():
            surfaces[window] = match.surface
        is_same = opening is not None and tuple(surfaces) == opening.surfaces
        base = base_of(
            self._reading,
            opening if opening and is_same else self._reading.openings.new_game(surfaces),
        )
        position = Position(base.save, self._reading.openings.windows)
        arranger = Arranger(position, base.pieces, self._matches, self._states)
        targets = Targets(start, self._index, self._table, boards, position)
        decks = {each.deck for each in targets.decks.values()}
        matches = dict(boards.values())

        def is_in_pack(at: Target) -> bool:
            if at.deck:
                return at.deck in decks
            return at.window in matches and matches[at.window].covers((at.x, at.y))

        holders = Holders(self._reading, self._index, surfaces, arranger.strangers)
        changes = arranger.arrange(list(targets.wanted(holders)), is_in_pack)
        left_out = [*changes.unmatched, *(piece for piece, _ in changes.unplaced)]
        if names := [piece.name for piece in left_out if piece.is_seen]:
            lacking = counted(len(names), "piece")
            position.tell(f"this set-up lacks {lacking} of its scenario: {some_of(names)}.")
        save = position.saved()
        is_offered = is_same and opening is not None and opening.setup is not None
        return Written(replaces, save or (None if is_offered else base.save), changes)

    def _named_by(self, scenario: Scenario) -> tuple[PredefinedSetup | None, Opening | None]:
        """The set-up that it replaces, and the start that it begins from. Either may be lacking."""
        index, setups = self._index, self._reading.module.setups
        chosen = [
            c.replaces for c in self._table.setups if index.scenarios.get(c.scenario) is scenario
        ]
        names = set(map(name_key, chosen or (scenario.title, *scenario.aliases)))
        named = [
            each for each in setups if name_key(each.name) in names and id(each) not in self._taken
        ]
        adopted = [
            opening
            for id_, title, opening in self._openings
            if (name_key(title) in names or (id_ == scenario.id and not chosen))
            and id(opening) not in self._taken
        ]
        if len(named) > 1 or not named:
            named = [
                each.setup for each in adopted[:1] if each.setup and self._is_whole(each)
            ] or named[:0]
        setup = next((each for each in named if id(each) not in self._taken), None)
        own = [each for _, _, each in self._openings if setup and each.setup is setup]
        opening = own[0] if len(own) == 1 else next(iter(adopted), None)
        self._taken |= {id(each) for each in (setup, opening) if each}
        return setup, opening

    def _is_whole(self, opening: Opening) -> bool:
        """False for one of the starts that a set-up gives by its choice of boards."""
        return sum(each.setup is opening.setup for _, _, each in self._openings) == 1

    def _shown(self, start: Start, usual: Sequence[Surface]) -> dict[Grid, Shown]:
        windows, shown = self._reading.openings.windows, dict[Grid, Shown]()
        for grid in (start.grid, *start.windows.values()):
            if match := self._boards.match(grid, tuple(usual)):
                number = next(at for at, each in enumerate(windows) if each is match.surface.window)
                if all(each.window != number for each in shown.values()):
                    shown[grid] = Shown(number, match)
        if start.grid not in shown:
            board = start.grid.board
            message = f'no map of the module is plainly the board "{board.name or board.id}"'
            hint = "name it under `boards` in into.yaml, and its sheets under `sheets`"
            raise InputError(
                [Diagnostic("unmatched-board", message, source_of(board.id), hint=hint)]
            )
        for grid, (_, match) in shown.items():
            if name := match.custom_class:
                message = f"the module numbers its hexes with its own class, {tidy(name)}"
                hint = "vmod took it to count as VASSAL's does, so look at a set-up in VASSAL"
                source = source_of(grid.board.id)
                self.warnings.append(
                    Diagnostic("own-numbering", message, source, "warning", hint=hint)
                )
        return shown
