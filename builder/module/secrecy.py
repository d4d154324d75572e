"""The rows by which the runtime knows whose each thing is, and what the enemy sees of it."""

from collections.abc import Iterator

from builder.module.parts import GameParts
from builder.module.seats import seats_of
from builder.module.xml_tables import Row, ids, numbers, optional_id, row
from builder.resolve.owners import marker_owner
from builder.rules.compile.sight import sight_rules
from builder.rules.tables import Reminder
from builder.savegame.set_up import SetUp
from builder.savegame.spelling import escape
from builder.vassal.text import html


def secrecy_rows(parts: GameParts, set_up: SetUp) -> Iterator[Row]:
    index, lines = parts.index, sight_rules(parts.index, set_up.start)
    for side in index.game.sides:
        yield from (row("seat", id=seat, side=escape(side.id)) for seat in seats_of(side))
        if lines:
            yield row("mask", id=escape(side.id), picture=parts.art.mask(side).name)
    for line in lines:
        yield row(
            "hidden",
            seen=line.seen.name.lower(),
            counters=ids(sorted(line.counters)),
            statuses=ids(sorted(line.statuses)),
            untilReleased=line.until_released,
            option=optional_id(line.option),
            within=line.within,
            phases=numbers(line.phases),
            together=line.together,
        )
    for id_, owner, words in _owned(parts, set_up):
        if owner:
            yield row("owned", id=id_, side=escape(owner), html=words and html(words))


def _owned(parts: GameParts, set_up: SetUp) -> Iterator[tuple[str, str | None, str]]:
    """All but units. Anyone may put a reminder away."""
    index = parts.index
    for id_, event in set_up.rules.events.items():
        if not isinstance(event.effect, Reminder):
            yield f"event/{escape(id_)}", event.side, ""
    yield from ((f"track/{escape(t.id)}", index.side(t.side), t.name) for t in index.game.tracks)
    for marker in index.game.markers:
        yield f"marker/{escape(marker.id)}", marker_owner(index, marker, None), ""
    for placed in set_up.start.markers:
        if placed.marker:
            yield f"piece/{escape(placed.id)}", marker_owner(index, placed.marker, placed), ""
