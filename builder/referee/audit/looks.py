"""The pieces on the map, as the audit's viewer may see them."""

import collections
from collections.abc import Container
from typing import NamedTuple

from builder.art.artwork import Artwork
from builder.art.layout import Pixel
from builder.art.picture import Picture
from builder.model.index import Index
from builder.model.names import counted
from builder.referee.audit.audit import Audit
from builder.referee.audit.table import Table, Token
from builder.rules.sight import Seen
from builder.rules.tables import MOST_LOSSES
from builder.savegame.names import MAP, Spot


class Shown(NamedTuple):
    # Its face, then its badges.
    look: tuple[Picture, ...]
    words: str
    at: str


def stacks_seen(audit: Audit, art: Artwork, table: Table) -> dict[Pixel, list[Shown]]:
    """Each from the bottom up."""
    stacks = collections.defaultdict(list)
    for at, tokens in tokens_seen(audit, table).items():
        stacks[at] = [shown(audit.moment.index, art, *each) for each in tokens]
    return stacks


def tokens_seen(
    audit: Audit, table: Table, only: Container[Spot] | None = None
) -> dict[Pixel, list[tuple[Token, Seen]]]:
    stacks: dict[Pixel, list[tuple[Token, Seen]]] = collections.defaultdict(list)
    for token in table.tokens.values():
        spot = token.counter.piece.spot
        is_wanted = (only is None or spot in only) and spot.map == MAP
        if is_wanted and (seen := audit.sight.of(table, token)) is not Seen.NOTHING:
            stacks[audit.moment.atlas.pixel(spot.x, spot.y)].append((token, seen))
    for stack in stacks.values():
        stack.sort(key=lambda each: (each[0].is_unit, table.level(each[0])))
    return stacks


def shown(index: Index, art: Artwork, token: Token, seen: Seen) -> Shown:
    original = token.counter.record.original
    if seen is Seen.MASK:
        side = index.sides.get(token.side)
        look = [art.mask(side)] if side else []
        return Shown(tuple(look), f"a hidden {token.side} unit", token.at)
    if not token.is_unit:
        marker = index.markers.get(original)
        return Shown(
            (art.marker(marker),) if marker and marker.is_seen else (), token.name, token.at
        )
    counter, losses = index.counter(original, token.side), max(0, token.state.losses)
    if counter is None:
        return Shown((), token.name, token.at)
    faces, statuses = (
        art.faces(counter),
        filter(None, map(index.statuses.get, sorted(token.state.statuses))),
    )
    look = [faces[min(losses, len(faces) - 1)]]
    look += [art.loss_badge(min(losses, MOST_LOSSES))] if losses >= len(faces) else []
    words = [token.name, *[f"{counted(losses, 'step')} lost"] * bool(losses)]
    for status in statuses:
        look.append(art.status_badge(status))
        words.append(status.name)
    return Shown(tuple(look), ", ".join(words), token.at)
