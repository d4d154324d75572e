"""A game's holding boxes. One that lists none for eliminated or withdrawn units gets one."""

from typing import NamedTuple

from builder.model.game import Box, Game


class Boxes(NamedTuple):
    all: tuple[Box, ...]
    eliminated: Box
    withdrawn: Box


def boxes_of(game: Game) -> Boxes:
    by_role = {box.role: box for box in reversed(game.boxes)}
    eliminated = by_role.get("eliminated") or Box(
        id="eliminated-units", name="Eliminated", role="eliminated"
    )
    withdrawn = by_role.get("withdrawn") or Box(
        id="withdrawn-units", name="Withdrawn", role="withdrawn"
    )
    return Boxes(tuple(dict.fromkeys((*game.boxes, eliminated, withdrawn))), eliminated, withdrawn)
