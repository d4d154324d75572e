"""Opening a saved game or a log together with its pack."""

import html
from dataclasses import dataclass
from pathlib import Path

from builder.diagnostics import CannotRunError, InputError
from builder.files import bundled
from builder.load.document import read_document
from builder.load.folder import bundled_packs, is_pack, kind_of, pack_files
from builder.model.game import Game
from builder.model.index import Index
from builder.model.windows import Window
from builder.module import names, signals
from builder.module.asides import map_name
from builder.module.charter import CHARTER
from builder.module.text import BAR, plain
from builder.module.timeline import Timeline
from builder.project import Project, open_project
from builder.referee.position import Position
from builder.referee.remembered import Remembered, remembered
from builder.resolve.scenario import resolve
from builder.resolve.start import Start
from builder.vassal.save import Save, read_save


@dataclass(frozen=True)
class SavedGame:
    save: Save
    project: Project
    start: Start
    # For a log, at its beginning.
    position: Position
    then: Remembered
    # By the names that the game has for them.
    windows: dict[str, Window]

    @property
    def index(self) -> Index:
        return self.project.index

    @property
    def lost_windows(self) -> list[str]:
        return sorted(self.then.maps.keys() - self.windows.keys() - {names.MAP})

    def step_now(self, step: int) -> int:
        """The game's step, on the timeline that the pack now gives the scenario.

        A turn that is no longer played gives way to the next that is.
        """
        turns, order = (self.listed(name) for name in (signals.TURNS, signals.ORDER))
        timeline = Timeline(self.start)
        if step < 0 or step == names.NEVER or not order:
            return step
        number, player = divmod(step, len(order))
        played = {turn.name: turn for turn in timeline.turns}
        for later, name in enumerate(turns[number:]):
            if name in played:
                return timeline.step(played[name], None if later else order[player])
        last = played.get(turns[-1]) if turns else None
        return timeline.step(last, None) + timeline.players if last else timeline.steps

    def listed(self, name: str) -> list[str]:
        items = self.position.properties.get(name, "").split(BAR)[1:-1]
        return list(map(html.unescape, items))


def open_game(path: Path, pack: str | None = None, art: Path | None = None) -> SavedGame:
    """Without `pack`, takes the current folder or a bundled pack if the game names its title."""
    save = read_save(path)
    project = open_project(pack or _pack_for(save), art=art)
    # The pack's warnings are its author's business, and would bury the errors.
    if errors := [each for each in project.diagnostics if each.severity == "error"]:
        raise InputError(errors)
    return game_of(save, project)


def game_of(save: Save, project: Project) -> SavedGame:
    index = project.index
    if _title(save) != plain(index.game.title):
        raise _foreign(save, f'not to "{index.game.title}"')
    with save.reading():
        position = Position(save.state())
    then = remembered(position.properties.get(CHARTER, ""))
    if then is None:
        message = "this game did not begin from a set-up of a module that vmod built"
        raise InputError.at(save.file, "other-module", message)
    windows = _windows(index, then)
    in_the_open = {names.MAP, *(name for name, each in windows.items() if not each.is_secret)}
    position.conceal(then.maps.keys() - in_the_open)
    name = position.properties.get(names.SCENARIO, "")
    scenario = index.scenarios.get(name)
    if scenario is None:
        message = f'this game plays scenario "{name}", which the pack does not have'
        hint = "if the scenario has a new id, list the old one among its `aliases`"
        raise InputError.at(save.file, "unknown-scenario", message, hint=hint)
    return SavedGame(save, project, resolve(index, scenario), position, then, windows)


def _windows(index: Index, then: Remembered) -> dict[str, Window]:
    """The pack's further windows, by the game's names. A renamed one is known by its board."""
    named = {map_name(window): window for window in index.game.windows}
    found = {}
    for name, landmarks in then.maps.items():
        board = index.boards.get(landmarks.board)
        if window := named.get(name) or (board and index.window_of(board)):
            found[name] = window
    return found


def require_other_file(output: Path | None, *originals: Path | None) -> None:
    for original in filter(None, originals):
        if output and output.exists() and original.exists() and output.samefile(original):
            raise CannotRunError(f"{output} is the game itself; write to another file")


def _title(save: Save) -> str:
    return save.module.name if save.module else ""


def _pack_for(save: Save) -> Path:
    here = [Path()] if is_pack(Path()) else []
    for folder in (*here, *(bundled.PACKS / name for name in bundled_packs())):
        files = (file for file in pack_files(folder)[0] if kind_of(folder, file) == "game")
        games = (read_document(file, Game)[0] for file in files)
        if any(game and plain(game.title) == _title(save) for game in games):
            return folder
    raise _foreign(save, "which is no bundled pack")


def _foreign(save: Save, remark: str) -> InputError:
    module = f'the module "{plain(_title(save))}"' if _title(save) else "an unnamed module"
    message, hint = f"this game belongs to {module}, {remark}", "name its pack with --pack"
    return InputError.at(save.file, "other-module", message, hint=hint)
