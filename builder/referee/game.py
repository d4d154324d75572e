"""Opening a saved game or a log together with its pack."""

import functools
from dataclasses import dataclass, replace
from pathlib import Path

from builder.art.artwork import Artwork
from builder.diagnostics import InputError
from builder.files import bundled
from builder.load import layers
from builder.load.finding import pack_around
from builder.load.folder import bundled_packs
from builder.model.index import Index
from builder.project import Project, open_project
from builder.referee.translation import Translation
from builder.resolve.scenario import resolve
from builder.resolve.start import Start
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.position import Position
from builder.rules.tables import Rules
from builder.savegame import format2, names
from builder.savegame.atlas import Atlas, windows_of
from builder.savegame.pieces import SavedCounter
from builder.savegame.records import Progress
from builder.savegame.state import GameState
from builder.vassal.piece import MalformedCommandError
from builder.vassal.save import Save, read_save
from builder.vassal.text import plain


@dataclass(frozen=True)
class SavedGame:
    save: Save
    project: Project
    start: Start
    rules: Rules
    # For a log, these two are as at its beginning.
    state: GameState
    progress: Progress
    translation: Translation

    @property
    def index(self) -> Index:
        return self.project.index

    @property
    def lost_windows(self) -> list[str]:
        then = self.progress.snapshot
        return sorted(then.maps.keys() - windows_of(self.index, then).keys() - {names.MAP})

    def atlas(self, art: Artwork) -> Atlas:
        then, side = self.progress.snapshot, self.translation.side
        return Atlas(self.index, self.start, art, self.state, then, side)

    def position(self, state: GameState) -> Position:
        """Without pieces. What the game does not know of is as the scenario begins."""
        if (progress := state.progress()) is None:
            raise MalformedCommandError("the record of its pack is gone")
        saved, position = self.translation.position(progress.position), self._opening.copy()
        position.step, position.phase, position.pieces = saved.step, saved.phase, {}
        for name in ("events", "conditions", "options", "tracks", "holders", "replaced"):
            known = getattr(position, name)
            known.update((id_, each) for id_, each in getattr(saved, name).items() if id_ in known)
        position.lost, position.exits, position.left = saved.lost, saved.exits, saved.left
        if saved.verdict or saved.points:
            position.points, position.verdict = saved.points, saved.verdict
            position.is_decided = saved.is_decided
        sides = ("", *self.rules.game.sides)
        position.holders = {id_: by * (by in sides) for id_, by in position.holders.items()}
        return position

    @functools.cached_property
    def _opening(self) -> Position:
        return first_position(self.index, self.start, self.rules)

    def counters(self, state: GameState) -> list[SavedCounter]:
        """Under the ids that the pack now has."""
        return [self.translated(each) for each in state.counters()]

    def translated(self, counter: SavedCounter) -> SavedCounter:
        now, (_, key, original, side, _, state, _) = self.translation, counter.record
        state = state._replace(
            counter=state.counter and now.counter(state.counter),
            marker=state.marker and now.counter(state.marker),
            statuses=frozenset(map(now.status, state.statuses)),
            attached=state.attached and now.formation(state.attached),
        )
        record = counter.record._replace(
            key=now.counter(key),
            original=now.counter(original),
            side=side and now.side(side),
            state=state,
        )
        return replace(counter, record=record)


def open_game(path: Path, pack: str | None = None, art: Path | None = None) -> SavedGame:
    """Without `pack`, takes the current folder or a bundled pack if the game names its title."""
    save = read_save(path)
    project = open_project(pack or _pack_for(save), art=art, examples=False)
    # The pack's warnings are its author's business, and would bury the errors.
    if errors := [each for each in project.diagnostics if each.severity == "error"]:
        raise InputError(errors)
    return game_of(save, project)


def game_of(save: Save, project: Project) -> SavedGame:
    index = project.index
    if _title(save) != plain(index.game.title):
        raise _foreign(save, f'not to "{index.game.title}"')
    with save.reading():
        state = GameState(save.state())
        _require_known_format(save, state)
        progress = state.progress()
    if progress is None:
        message = "this game did not begin from a set-up of a module that vmod built"
        raise InputError.at(save.file, "other-module", message)
    then, name = progress.snapshot, progress.scenario
    windows = windows_of(index, then)
    in_the_open = {names.MAP, *(name for name, each in windows.items() if not each.is_secret)}
    state.conceal(then.maps.keys() - in_the_open)
    scenario = index.scenarios.get(name)
    if scenario is None:
        message = f'this game plays scenario "{name}", which the pack does not have'
        hint = "if the scenario has a new id, list the old one among its `aliases`"
        raise InputError.at(save.file, "unknown-scenario", message, hint=hint)
    start = resolve(index, scenario)
    rules = rules_of(index, start)
    translation = Translation(index, start, rules, then)
    return SavedGame(save, project, start, rules, state, progress, translation)


def _require_known_format(save: Save, state: GameState) -> None:
    if state.facts.get("format", str(format2.FORMAT)) != str(format2.FORMAT):
        message, hint = "this game is in the format of a later vmod", "install the newest vmod"
        raise InputError.at(save.file, "unreadable-file", message, hint=hint)


def _title(save: Save) -> str:
    return save.module.name if save.module else ""


def _pack_for(save: Save) -> Path:
    here = filter(None, [pack_around(Path())])
    for folder in (*here, *(bundled.PACKS / name for name in bundled_packs())):
        game, _ = layers.game_of(layers.layers_of(folder))
        if game and plain(game.title) == _title(save):
            return folder
    raise _foreign(save, "which is no bundled pack")


def _foreign(save: Save, remark: str) -> InputError:
    module = f'the module "{plain(_title(save))}"' if _title(save) else "an unnamed module"
    message, hint = f"this game belongs to {module}, {remark}", "name its pack with --pack"
    return InputError.at(save.file, "other-module", message, hint=hint)
