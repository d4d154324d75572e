"""Writing new pieces and properties into a save, and leaving its other commands as they are."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from builder.module import setups, signals
from builder.module.asides import map_name
from builder.module.moulds import Spot
from builder.module.opening import Opening
from builder.module.text import plain
from builder.referee.game import SavedGame
from builder.referee.pieces import NOWHERE, GamePiece, spot_in
from builder.referee.position import REPORT, SAVED_PROPERTY, property_in
from builder.vassal import sequence
from builder.vassal.components import set_board, set_property
from builder.vassal.decks import STACKS_ARE_PLACED
from builder.vassal.piece import ADD, Piece, Stack
from builder.vassal.save import END, Save


def rewritten(
    game: SavedGame,
    fresh: Opening,
    pieces: Mapping[str, Piece | None],
    added: Sequence[Piece],
    decks: Sequence[Piece],
    properties: Mapping[str, str],
    notices: Sequence[str],
) -> Save:
    """`pieces` has the successor of each piece of the game, by its id; None drops it."""
    position = game.position
    stacks = _stacks(game, fresh, [*filter(None, pieces.values()), *added])
    boards = {_board_of(command): command for command in setups.board_commands(fresh.start)}
    # A window that is new, renamed or gone has its board command added or dropped.
    shown = {_board_of(set_board(name, "")) for name in game.then.maps}
    new_maps = {_board_of(set_board(map_name(each), "")) for each in fresh.start.windows} - shown

    def changed(command: str) -> str | None:
        if command.startswith(ADD):
            id_ = sequence.decode(command.removeprefix(ADD), "/")[0]
            if id_ in position.decks:
                return next((deck.encode() for deck in decks if deck.id == id_), None)
            if id_ in position.stacks:
                return command if stacks.get(id_) == position.stacks[id_] else None
            if id_ in pieces and (piece := pieces[id_]) != Piece(id_, position.pieces[id_].traits):
                return piece.encode() if piece else None
        elif command.startswith(SAVED_PROPERTY) and (setting := property_in(command)):
            name, value = setting
            if properties.get(name) != value:
                return set_property(name, properties[name]) if name in properties else None
        return boards.get(_board_of(command), None if _board_of(command) in shown else command)

    extra = [
        *(piece.encode() for piece in added),
        *(stack.encode() for id_, stack in stacks.items() if position.stacks.get(id_) != stack),
        *(deck.encode() for deck in decks if deck.id not in position.decks),
        *(
            [STACKS_ARE_PLACED]
            if fresh.decks and STACKS_ARE_PLACED not in game.save.state()
            else []
        ),
        *(boards[each] for each in sorted(new_maps)),
        *(set_property(*pair) for pair in properties.items() if pair[0] not in position.properties),
        *(REPORT + plain(notice) for notice in notices),
    ]
    save = game.save.rewritten(changed)
    end = next(at for at, each in reversed(list(enumerate(save.commands))) if END in each)
    return replace(save, commands=(*save.commands[:end], *extra, *save.commands[end:]))


def _board_of(command: str) -> str:
    return command.partition("\t")[0]


def _stacks(game: SavedGame, fresh: Opening, pieces: Sequence[Piece]) -> dict[str, Stack]:
    """A stack goes with its lowest piece. Any other piece that moves joins the stack there."""
    spots = {piece.id: spot_in(piece.traits[-1].state) for piece in pieces}
    stacks: dict[str, Stack] = {}
    for old in game.position.stacks.values():
        unread = [member for member in old.members if member not in game.position.pieces]
        spot = next((spots[member] for member in old.members if member in spots), None)
        if spot and old.map:
            kept = tuple(each for each in old.members if spots.get(each) == spot or each in unread)
            stacks[old.id] = replace(old, map=spot.map, x=spot.x, y=spot.y, members=kept)
        elif len(unread) == len(old.members) or not old.map:
            stacks[old.id] = old
    stacked = {member for stack in stacks.values() for member in stack.members}
    loose = [piece for piece in pieces if piece.id not in stacked]
    for id_, spot, layer in _stacking(game, fresh, loose):
        there = (s for s in stacks.values() if ((s.map, s.x, s.y), s.layer) == (spot, layer))
        stack_id = f"stack.{id_}"
        while stack_id in stacks or stack_id in game.position.stacks:
            stack_id += "_"
        stack = next(there, Stack(stack_id, *spot, (), layer))
        stacks[stack.id] = replace(stack, members=(id_, *stack.members))
    return stacks


def _stacking(
    game: SavedGame, fresh: Opening, loose: Sequence[Piece]
) -> Iterator[tuple[str, Spot, int]]:
    """Those of our pieces that belong in a stack, with their place and layer."""
    were_stacked = {member for stack in game.position.stacks.values() for member in stack.members}
    stacking = {cast.mould.gpid for cast in fresh.casts if cast.mould.stacks}
    for piece in loose:
        read = GamePiece(piece.id or "", piece.traits, spot_in(piece.traits[-1].state))
        layer = read.constants.get(signals.LAYER, "")
        is_new = read.id not in game.position.pieces and read.gpid in stacking
        if (is_new or read.id in were_stacked) and read.spot.map != NOWHERE:
            yield read.id, read.spot, (*signals.LAYERS, layer).index(layer)
