"""The packs that a game is never carried to."""

import re

from builder.diagnostics import InputError
from builder.model.names import counted
from builder.referee.game import SavedGame

UNSAFE = "unsafe-upgrade"


def require_save(game: SavedGame) -> None:
    if game.save.steps():
        hint = "step through it in VASSAL, save the game, and upgrade that"
        raise InputError.at(game.save.file, "unreadable-file", "this is a log", hint=hint)


def require_windows(game: SavedGame) -> None:
    """VASSAL would drop the pieces of a window that the new module lacks."""
    for name in game.lost_windows:
        if count := sum(piece.spot.map == name for piece in game.state.pieces.values()):
            message = f'the pack no longer has the window "{name}", with {counted(count, "piece")}'
            hint = "move them to another window and save again, or give the window back its board"
            raise InputError.at(game.save.file, "other-module", message, hint=hint)


def require_no_older_pack(game: SavedGame) -> None:
    """It would take back corrections that the players already have."""
    then, now = game.save.module.version if game.save.module else "", game.index.game.version
    hint = "name the newer pack with --pack; or, to go back on purpose, raise this one's `version`"
    if _numbers(now) and _numbers(then) > _numbers(now):
        message = f"the pack is older than the game: its version is {now}, and the game's {then}"
        raise InputError.at(game.save.file, UNSAFE, message, hint=hint)
    translation, known = game.translation, {erratum.id for erratum in game.index.pack.errata}
    lacking = sorted((game.progress.snapshot.errata or frozenset()) - known)
    # An erratum that has been folded into the data changes nothing.
    if lacking and _numbers(then) == _numbers(now) and translation.then != translation.now:
        listed = ", ".join(lacking[:3]) + " and more" * (len(lacking) > 3)
        message = (
            f"the pack seems older than the game: it lacks errata that the game has ({listed})"
        )
        raise InputError.at(game.save.file, UNSAFE, message, hint=hint)


def _numbers(version: str) -> tuple[int, ...]:
    """Equal for `1.0` and `1.0.0`. Empty for a version that starts with no number."""
    found = re.match(r"v?([0-9]{1,9}(?:\.[0-9]{1,9})*)", version)
    return tuple(map(int, re.sub(r"(\.0+)+$", "", found[1]).split("."))) if found else ()
