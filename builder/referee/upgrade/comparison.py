"""The whole position before an upgrade, against what the new file holds."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from builder.referee.game import SavedGame
from builder.rules.actions import can_show
from builder.rules.compile.opening import UNKNOWN
from builder.savegame import names
from builder.savegame.atlas import Atlas
from builder.savegame.pieces import SavedCounter

_NOTHING = "nothing"


class Reading(NamedTuple):
    """One thing that the players would miss if it changed."""

    subject: str
    value: str
    is_secret: bool = False


class Difference(NamedTuple):
    # What a change that explains it calls it.
    key: str
    message: str
    # Whether the new file has no such thing at all.
    is_gone: bool


def differences(
    before: SavedGame, before_atlas: Atlas, after: SavedGame, after_atlas: Atlas
) -> Iterator[Difference]:
    now = dict(_readings(after, after_atlas))
    for key, (subject, was, is_secret) in _readings(before, before_atlas):
        if key not in now and was != _NOTHING:
            yield Difference(key, f"{subject} has left the pack; it was {was}", is_gone=True)
        elif key in now and now[key].value != was:
            told = f"{subject} was {was}, and would be {now[key].value}"
            yield Difference(
                key, "a hidden piece would change" if is_secret else told, is_gone=False
            )
    yield from _homeless(before, before_atlas)
    position = after.progress.position
    for id_, track in after.rules.game.tracks.items():
        if (value := position.tracks[id_]) != UNKNOWN and not can_show(track, value):
            name = after.progress.snapshot.tracks[id_]
            message = f"{name} shows {value}, which the pack does not allow"
            yield Difference(f"track/{id_}", message, is_gone=True)


def _readings(game: SavedGame, atlas: Atlas) -> Iterator[tuple[str, Reading]]:
    translation, then = game.translation, game.progress.snapshot
    saved = game.progress.position
    yield from _clock(game)
    position = translation.position(saved)
    tracks = {translation.tracks[id_]: name for id_, name in then.tracks.items()}
    for id_, value in position.tracks.items():
        yield f"track/{id_}", Reading(f"The track {tracks.get(id_, id_)}", f"at {value}")
    for id_, side in position.holders.items():
        yield (
            f"holder/{id_}",
            Reading(f"The victory hex {id_}", f"held by {side}" if side else _NOTHING),
        )
    for id_, is_on in position.options.items():
        yield f"option/{id_}", Reading(f"The option {id_}", "on" if is_on else _NOTHING)
    for id_, event in position.events.items():
        if event.stage.has_happened and id_ in translation.now.events:
            yield f"event/{id_}", Reading(f"The event {id_}", "done")
    for id_, condition in position.conditions.items():
        yield (
            f"condition/{id_}",
            Reading(f"The condition {id_}", _NOTHING if condition.met is None else "met"),
        )
    for counter in game.counters(game.state):
        if counter.spot.map != names.SCHEDULE:
            yield from _counter(counter, atlas)


def _clock(game: SavedGame) -> Iterator[tuple[str, Reading]]:
    """By the game's own lists, so that a step which means another turn shows."""
    then, saved, translation = game.progress.snapshot, game.progress.position, game.translation
    turn, player = divmod(saved.step, max(1, len(then.order)))
    if saved.step < 0 or turn >= len(then.turns):
        yield "turn", Reading("The game", "in its set-up" if saved.step < 0 else "over")
        return
    found = translation.turns.get(then.turns[turn])
    name, side = found.name if found else then.turns[turn], translation.side(then.order[player])
    yield "turn", Reading("The game", f"at {name}, {side}")


def _counter(counter: SavedCounter, atlas: Atlas) -> Iterator[tuple[str, Reading]]:
    state, id_, hidden = counter.record.state, counter.piece.id, counter.piece.hidden
    values = {
        "place": f"in {atlas.name(counter.spot)}" * (counter.spot not in atlas.decks),
        "losses": f"{state.losses} steps down",
        "statuses": ", ".join(sorted(state.statuses)) or "without a status",
        "commander": f"under {state.attached or 'its own formation'}",
    }
    for what, value in values.items():
        yield f"{what}/{id_}", Reading(counter.name, value, hidden)


def _homeless(game: SavedGame, atlas: Atlas) -> Iterator[Difference]:
    """Pieces whose hex or box the pack no longer has. Their old and new pixels agree on nothing."""
    offset = {each.id for each in game.start.set_up if each.line.offset}
    offset |= {each.id for event in game.start.events for each in event.pieces if each.line.offset}
    for counter in game.counters(game.state):
        spot, name = counter.spot, "A hidden piece" if counter.piece.hidden else counter.name
        cell, cause = atlas.cell(spot), ""
        if atlas.zone(spot) and not atlas.box(spot):
            cause = "is in a box that the pack no longer has"
        elif atlas.board_place(spot) is None and atlas.was_on_a_sheet(spot) and counter.is_unit:
            cause = "stands in a hex that the map no longer has"
        elif cell and counter.is_unit and counter.key not in offset and atlas.layout.grid.is_hex:
            aside = math.dist(atlas.pixel(spot.x, spot.y), atlas.layout.centre(cell))
            if aside > atlas.layout.pitch * 0.45 and spot not in atlas.decks:
                cause = "would stand between two hexes"
        if cause:
            yield Difference(f"place/{counter.piece.id}", f"{name} {cause}", is_gone=False)
