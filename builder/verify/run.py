"""A whole verification, in one VASSAL that paints its windows and one that plays."""

import contextlib
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from builder.art.artwork import Artwork
from builder.build import build_module
from builder.diagnostics import InputError
from builder.project import Project
from builder.resolve.start import Start
from builder.savegame.names import map_name
from builder.savegame.set_up import setup_file
from builder.scan.overlay import ArtFolder
from builder.vassal.engine.install import Vassal
from builder.vassal.engine.launch import open_module
from builder.vassal.engine.process import EngineError, EngineStoppedError
from builder.vassal.engine.session import Session
from builder.verify.coverage import play_of
from builder.verify.endings import Endings, Seen
from builder.verify.engine_game import EngineGame
from builder.verify.examples import check_examples
from builder.verify.faults import ENGINE_WARNING, Faults
from builder.verify.mail import replay
from builder.verify.opening import check_grid, check_opening
from builder.verify.outcome import Outcome, Play
from builder.verify.playthrough import Playthrough

_MANY_PIECES = 500


def verify(
    vassal: Vassal,
    project: Project,
    starts: Sequence[Start],
    *,
    module: Path | None = None,
    play: bool = True,
    screenshots: Path | None = None,
) -> Iterator[Outcome]:
    """Without a `module`, one is built. Raises InputError if VASSAL cannot open it, or hangs."""
    index, art = project.index, project.art
    artwork = Artwork(index, overlay=ArtFolder(art, index, project.art_beneath) if art else None)
    brief = sum(map(_size, starts)) < _MANY_PIECES
    try:
        with contextlib.ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="vmod-")))
            file = module or build_module(project, folder / "module.vmod")
            viewer = stack.enter_context(open_module(vassal, file, shown=True, brief=brief or play))
            player = stack.enter_context(open_module(vassal, file, brief=brief)) if play else None
            verifier = _Verifier(viewer, player, artwork, screenshots)
            # Files are slow to write and read, and it is size that could upset them.
            mailed = {each.id for each in (*starts[:1], *sorted(starts, key=_size)[-1:])}
            for start in starts:
                game = EngineGame(
                    player or viewer, index, start, artwork.layout(start.grid.board.id)
                )
                yield verifier.outcome(game, folder if start.id in mailed else None)
    except EngineError as error:
        raise InputError.at(module or project.folder, ENGINE_WARNING, str(error)) from error


def _size(start: Start) -> int:
    return len(start.placements) + sum(len(event.pieces) for event in start.events)


class _Verifier:
    """The viewer takes the screenshots, and is the opponent to whom the player mails a log."""

    def __init__(
        self, viewer: Session, player: Session | None, art: Artwork, screenshots: Path | None
    ) -> None:
        self._art = art
        self._viewer, self._player, self._screenshots = viewer, player, screenshots
        self._boards_seen: set[str] = set()

    def outcome(self, game: EngineGame, outbox: Path | None) -> Outcome:
        start, faults = game.start, Faults(game.start)
        pieces, cells, examples, play = 0, None, 0, None
        try:
            began = time.perf_counter()
            game.set_up()
            load_seconds = time.perf_counter() - began
            pieces = check_opening(game, faults)
            if not self._boards_seen:
                examples = check_examples(game.session, game.index, faults)
            for window, grid in ((None, start.grid), *start.windows.items()):
                if grid.board.id not in self._boards_seen:
                    self._boards_seen.add(grid.board.id)
                    layout = self._art.layout(grid.board.id)
                    cells = (cells or 0) + check_grid(game, map_name(window), layout, faults)
            faults.add_warnings(game.session, "in the set-up")
            if self._screenshots:
                if self._player:
                    self._viewer.load_setup(setup_file(start))
                self._viewer.screenshot(self._screenshots / f"{start.id}.png")
                faults.add_warnings(self._viewer, "painting the set-up")
            if self._player and not faults:
                play = self._play(game, outbox, load_seconds, faults)
        except EngineStoppedError as error:
            raise EngineStoppedError(f"scenario {start.id}: {error}") from error
        except EngineError as error:
            faults.add(ENGINE_WARNING, str(error))
            for session in filter(None, (self._viewer, self._player)):
                faults.add_warnings(session, "before that")
        return Outcome(
            start=start,
            pieces=pieces,
            cells=cells,
            examples=examples,
            play=play,
            faults=faults.listed(),
        )

    def _play(
        self, game: EngineGame, outbox: Path | None, load_seconds: float, faults: Faults
    ) -> Play:
        start = game.start
        willing = Playthrough(game, faults, willing=True)
        willing.play(outbox)
        if willing.mailed:
            replay(self._viewer, willing.mailed, faults)
        has_choices = (any(e.conditional for e in start.events) or start.options) and not faults
        if has_choices:
            game.set_up()
            game.census()
        unwilling = Playthrough(game, faults, willing=False)
        if has_choices:
            unwilling.play()
        seen = Seen() if faults else Endings(game, faults).play()
        return play_of(game, willing, unwilling, seen, load_seconds)
