"""A saved game as the current pack would have made it, with the same moves played."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from builder.art.cache import Cache
from builder.build import artwork_of
from builder.diagnostics import InputError
from builder.model.names import counted
from builder.module import names
from builder.module.assemble import metadata_of
from builder.module.fittings import Fittings
from builder.module.moulds import Cast
from builder.module.names import Kind
from builder.module.opening import Opening, opening
from builder.module.text import plain
from builder.referee.atlas import Atlas
from builder.referee.game import SavedGame
from builder.referee.pieces import CARDS, COUNTERS, GamePiece
from builder.referee.upgrade.changes import Change, Changes
from builder.referee.upgrade.counters import CounterUpgrade
from builder.referee.upgrade.decks import carried_decks
from builder.referee.upgrade.properties import carried_properties
from builder.referee.upgrade.recast import Relocation, cast_piece, moved_to
from builder.referee.upgrade.rewrite import rewritten
from builder.referee.upgrade.schedule import Schedule
from builder.referee.wording import cited
from builder.vassal.entries import MODULE_DATA
from builder.vassal.piece import Piece
from builder.vassal.save import Save


@dataclass(frozen=True)
class Upgrade:
    save: Save
    changes: list[Change]
    # How many units and markers are carried over, and how many pieces are none of ours.
    counters: int
    foreign: int
    # Whether the hexes lie elsewhere on the new map's picture.
    rescaled: bool


def upgrade(game: SavedGame) -> Upgrade:
    if game.save.steps():
        hint = "step through it in VASSAL, save the game, and upgrade that"
        raise InputError.at(game.save.file, "unreadable-file", "this is a log", hint=hint)
    _require_windows(game)
    cache = Cache.for_game(game.index.game.id)
    art = artwork_of(game.project, cache)
    fittings = Fittings(game.index, art)
    fresh = opening(fittings, game.start)
    atlas = Atlas(game, art)
    schedule = Schedule(game, fresh)
    changes = Changes(game, schedule).all
    counters = CounterUpgrade(game, fittings, fresh, schedule, changes, atlas.relocated)
    held = list(game.position.pieces.values())
    fixtures = [*schedule.cards, *_fixtures(game, fresh)]
    with game.save.reading():
        pieces = {old.id: _carried(old, counters, atlas.relocated) for old in held}
        added = list(_placed([*fixtures, *counters.newcomers()], held, pieces))
        properties = carried_properties(game, fresh, schedule, fixtures)
        changes = [*changes, *counters.changes]
        notices = [f"Errata, to settle: {c.message}{cited(c.rule)}" for c in changes if c.past]
        decks = list(carried_decks(game, fresh, pieces, atlas.relocated))
        save = rewritten(game, fresh, pieces, added, decks, properties, notices)
    metadata = metadata_of(game.index).encode()
    entries = tuple(
        (name, metadata if name == MODULE_DATA else data) for name, data in save.entries
    )
    return Upgrade(
        replace(save, entries=entries),
        changes,
        counters=sum(old.kind in COUNTERS and pieces[old.id] is not None for old in held),
        foreign=sum(old.kind is None for old in held),
        rescaled=any(
            atlas.pixel(*corner) != corner
            for sheet in game.then.maps[names.MAP].sheets
            for corner in sheet[1:]
        ),
    )


def _require_windows(game: SavedGame) -> None:
    """VASSAL would drop the pieces of a window that the new module lacks."""
    for name in game.lost_windows:
        if count := sum(piece.spot.map == name for piece in game.position.pieces.values()):
            message = f'the pack no longer has the window "{name}", with {counted(count, "piece")}'
            hint = "move them to another window and save again, or give the window back its board"
            raise InputError.at(game.save.file, "other-module", message, hint=hint)


def _carried(old: GamePiece, counters: CounterUpgrade, relocate: Relocation) -> Piece | None:
    """Cards and other fixtures are cast afresh."""
    if old.kind in COUNTERS:
        return counters.carried(old)
    if old.kind is not None:
        return None
    spot = relocate(old.spot)
    return Piece(old.id, old.traits) if spot == old.spot else moved_to(old, spot)


def _fixtures(game: SavedGame, fresh: Opening) -> Iterator[Cast]:
    """The clock, tracks, tables, scenery and victory hexes, which keep their holders."""
    rings = {ring.key: ring for ring in game.position.of_kind(Kind.VICTORY_HEX)}
    for cast in fresh.casts:
        if ring := rings.get((cast.mould.kind, plain(cast.id))):
            yield cast._replace(properties={**cast.properties, **ring.variables})
        elif cast.mould.kind not in CARDS | COUNTERS:
            yield cast


def _placed(
    casts: Iterable[Cast], held: list[GamePiece], pieces: dict[str, Piece | None]
) -> Iterator[Piece]:
    """Puts each in the place of its predecessor among `pieces`, and yields those without one."""
    predecessors = {old.key: old.id for old in held if old.kind not in COUNTERS}
    taken = {*pieces}
    for cast in casts:
        known = predecessors.get((cast.mould.kind, plain(cast.id)))
        id_ = known or cast.piece_id
        while not known and id_ in taken:
            id_ += "_"
        taken.add(id_)
        piece = cast_piece(
            cast.mould, id_, cast.spot, {names.ID: plain(cast.id), **cast.properties}
        )
        if known:
            pieces[known] = piece
        else:
            yield piece
