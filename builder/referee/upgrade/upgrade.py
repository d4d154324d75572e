"""A saved game as the current pack would have made it, with the same moves played."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from builder.art.artwork import Artwork
from builder.diagnostics import Diagnostic, InputError, Source
from builder.referee.game import SavedGame, game_of
from builder.referee.upgrade import guards
from builder.referee.upgrade.changes import Change, Changes
from builder.referee.upgrade.comparison import differences
from builder.referee.upgrade.counters import CounterUpgrade
from builder.referee.upgrade.decks import carried_decks
from builder.referee.upgrade.rewrite import rewritten, with_notices
from builder.referee.upgrade.schedule import Schedule
from builder.referee.upgrade.traits import moved_to
from builder.referee.wording import cited
from builder.savegame import names
from builder.savegame.set_up import SetUp, metadata_of
from builder.savegame.spelling import spell_facts
from builder.vassal.entries import MODULE_DATA
from builder.vassal.save import Save

_MOST_REFUSALS = 10
# Each line slows VASSAL's chat.
_MOST_NOTICES = 60


@dataclass(frozen=True)
class Upgrade:
    save: Save
    changes: list[Change]
    # How many units and markers are carried over, and how many pieces are none of ours.
    counters: int
    foreign: int
    # Whether the hexes lie elsewhere on the new map's picture.
    rescaled: bool


def upgrade(game: SavedGame, fresh: SetUp, art: Artwork) -> Upgrade:
    """`fresh` is the scenario as the new module opens it, and `art` that module's."""
    guards.require_save(game)
    guards.require_windows(game)
    guards.require_no_older_pack(game)
    atlas, schedule = game.atlas(art), Schedule(game)
    changes = Changes(game, schedule).all
    with game.save.reading():
        carrier = CounterUpgrade(
            game, fresh, schedule.position, changes, atlas.relocated, art.counter_size
        )
        ours = {each.piece.id: carrier.carried(each) for each in game.counters(game.state)}
        dropped = {each.id: None for each in game.state.fixtures()}
        foreign = {
            id_: moved_to(piece, atlas.relocated(piece.spot))
            for id_, piece in game.state.pieces.items()
            if id_ not in ours and id_ not in dropped
        }
        pieces = {**foreign, **dropped, **ours}
        decks = list(carried_decks(game, fresh, pieces, atlas.relocated))
        facts = {**_other_facts(game), **fresh.heading, **spell_facts(schedule.position)}
        added = list(carrier.newcomers())
        save = rewritten(game, fresh, pieces, added, decks, facts, schedule.position.tasks)
    changes = [
        each for each in _confirmed(game, save, art, [*changes, *carrier.changes]) if each.message
    ]
    metadata = metadata_of(game.index).encode()
    entries = tuple(
        (name, metadata if name == MODULE_DATA else data) for name, data in save.entries
    )
    corners = (end for sheet in game.progress.snapshot.maps[names.MAP].sheets for end in sheet[1:])
    return Upgrade(
        with_notices(replace(save, entries=entries), list(_notices(changes))),
        changes,
        counters=sum(piece is not None for piece in ours.values()),
        foreign=len(foreign),
        rescaled=any(atlas.pixel(*corner) != corner for corner in corners),
    )


def _other_facts(game: SavedGame) -> dict[str, str]:
    """Those that no change of the pack bears on, such as the count of rolls."""
    own = spell_facts(game.progress.position)
    return {name: value for name, value in game.state.facts.items() if name not in own}


def _confirmed(game: SavedGame, save: Save, art: Artwork, changes: list[Change]) -> list[Change]:
    """With what has left the pack. Raises InputError on a difference that nothing explains."""
    after = game_of(save, game.project)
    explained = {change.explains for change in changes}
    found = [
        each
        for each in differences(game, game.atlas(art), after, after.atlas(art))
        if each.key not in explained
    ]
    if unexplained := list(dict.fromkeys(each.message for each in found if not each.is_gone)):
        hint = "list an old name among the `aliases`, or give the pack back what it has dropped"
        raise InputError(
            Diagnostic(
                guards.UNSAFE,
                f"the upgrade would change the game: {text}",
                Source(game.save.file),
                hint=hint,
            )
            for text in unexplained[:_MOST_REFUSALS]
        )
    return [*changes, *(Change(each.message, past=True) for each in found)]


def _notices(changes: list[Change]) -> Iterator[str]:
    for heading, is_past in (("Errata applied", False), ("Errata, to settle", True)):
        listed = [each for each in changes if each.past == is_past]
        yield from (
            f"{heading}: {each.message}{cited(each.rule)}" for each in listed[:_MOST_NOTICES]
        )
        if len(listed) > _MOST_NOTICES:
            yield f"{heading}: {len(listed) - _MOST_NOTICES} more, which `vmod upgrade` has listed"
