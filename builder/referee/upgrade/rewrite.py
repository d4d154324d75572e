"""Writing new pieces and facts into a save, and leaving its other commands as they are."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from builder.referee.game import SavedGame
from builder.savegame import format1, format2, names
from builder.savegame.names import NOWHERE, Spot, map_name
from builder.savegame.pieces import SavedPiece, spot_in
from builder.savegame.set_up import SetUp, board_commands
from builder.savegame.state import REPORT, SAVED_PROPERTY, property_in
from builder.vassal import sequence
from builder.vassal.components import set_board
from builder.vassal.decks import STACKS_ARE_PLACED
from builder.vassal.piece import ADD, Piece, Stack
from builder.vassal.save import END, Save, simple_commands
from builder.vassal.text import plain


def rewritten(
    game: SavedGame,
    fresh: SetUp,
    pieces: Mapping[str, Piece | None],
    added: Sequence[Piece],
    decks: Sequence[Piece],
    facts: Mapping[str, str],
    tasks: int,
) -> Save:
    """`pieces` has the successor of each piece of the game, by its id; None drops it."""
    state = game.state
    stacks = _stacks(game, fresh, [*filter(None, pieces.values()), *added])
    boards = {_board_of(command): command for command in board_commands(fresh.start)}
    # A window that is new, renamed or gone has its board command added or dropped.
    shown = {_board_of(set_board(name, "")) for name in game.progress.snapshot.maps}
    new_maps = {_board_of(set_board(map_name(each), "")) for each in fresh.start.windows} - shown

    def changed(command: str) -> str | None:
        if command.startswith(ADD):
            id_ = sequence.decode(command.removeprefix(ADD), "/")[0]
            if id_ in state.decks:
                return next((deck.encode() for deck in decks if deck.id == id_), None)
            if id_ in state.stacks:
                return command if stacks.get(id_) == state.stacks[id_] else None
            if id_ in pieces and (piece := pieces[id_]) != Piece(id_, state.pieces[id_].traits):
                return piece.encode() if piece else None
        elif command.startswith(SAVED_PROPERTY) and (setting := property_in(command)):
            is_old = game.progress.format == format1.FORMAT and format1.is_own_property(setting[0])
            if is_old or setting[0] == names.TASKS:
                return None
        elif command.startswith(format2.GAME):
            return None
        return boards.get(_board_of(command), None if _board_of(command) in shown else command)

    extra = [
        *(piece.encode() for piece in added),
        *(stack.encode() for id_, stack in stacks.items() if state.stacks.get(id_) != stack),
        *(deck.encode() for deck in decks if deck.id not in state.decks),
        *(
            [STACKS_ARE_PLACED]
            if fresh.decks and STACKS_ARE_PLACED not in game.save.state()
            else []
        ),
        *(boards[each] for each in sorted(new_maps)),
        format2.game_command(facts),
        f"{SAVED_PROPERTY}{names.TASKS};{tasks};Module",
    ]
    return _with_commands(game.save.rewritten(changed), extra)


def with_notices(save: Save, notices: Sequence[str]) -> Save:
    """The chat shows them to each player who opens the game."""
    return _with_commands(save, [REPORT + plain(notice) for notice in notices])


def _with_commands(save: Save, extra: Sequence[str]) -> Save:
    end = max(
        at for at, each in enumerate(save.commands) if END in each and END in simple_commands(each)
    )
    return replace(save, commands=(*save.commands[:end], *extra, *save.commands[end:]))


def _board_of(command: str) -> str:
    return command.partition("\t")[0]


def _stacks(game: SavedGame, fresh: SetUp, pieces: Sequence[Piece]) -> dict[str, Stack]:
    """A stack goes with its lowest piece. Any other piece that moves joins the stack there."""
    spots = {piece.id: spot_in(piece.traits[-1].state) for piece in pieces}
    stacks: dict[str, Stack] = {}
    for old in game.state.stacks.values():
        unread = [member for member in old.members if member not in game.state.pieces]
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
        while stack_id in stacks or stack_id in game.state.stacks:
            stack_id += "_"
        stack = next(there, Stack(stack_id, *spot, (), layer))
        stacks[stack.id] = replace(stack, members=(id_, *stack.members))
    return stacks


def _stacking(
    game: SavedGame, fresh: SetUp, loose: Sequence[Piece]
) -> Iterator[tuple[str, Spot, int]]:
    """Those of our pieces that belong in a stack, with their place and layer."""
    were_stacked = {member for stack in game.state.stacks.values() for member in stack.members}
    for piece in loose:
        read = SavedPiece(piece.id or "", piece.traits, spot_in(piece.traits[-1].state))
        if (record := read.record) is None or read.spot.map == NOWHERE:
            continue
        is_new = read.id not in game.state.pieces
        if read.id in were_stacked or (
            is_new and fresh.definitions[record.kind, record.original].stacks
        ):
            yield read.id, read.spot, (*names.LAYERS, record.layer).index(record.layer)
