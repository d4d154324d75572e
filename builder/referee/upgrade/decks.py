"""Decks: each keeps its pieces in their order, and takes the pack's place and rules."""

from collections.abc import Iterator, Mapping

from builder.referee.game import SavedGame
from builder.referee.upgrade.traits import Relocation
from builder.savegame.names import Spot
from builder.savegame.set_up import SetUp
from builder.vassal.piece import Piece


def carried_decks(
    game: SavedGame, fresh: SetUp, pieces: Mapping[str, Piece | None], relocate: Relocation
) -> Iterator[Piece]:
    """One that has left the pack stays where it lies. One that is new starts empty."""
    piles = {pile.type.name: pile for pile in fresh.decks}
    for old in game.state.decks.values():
        members = [id_ for id_ in old.members if id_ not in pieces or pieces[id_]]
        if pile := piles.pop(old.name, None):
            yield pile.type.piece(old.id, pile.spot, members)
        elif old.place[0] not in game.lost_windows:
            yield old.piece(relocate(Spot(*old.place)), members)
    for pile in piles.values():
        id_ = pile.id
        while id_ in game.state.decks:
            id_ += "_"
        yield pile.type.piece(id_, pile.spot, ())
