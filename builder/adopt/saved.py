"""What a set-up's saved game holds: pieces, where they lie, and the boards under them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from builder.adopt.parts import Window, field, whole
from builder.diagnostics import Source
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_pieces import Prototypes, Slot
from builder.vassal.piece import Piece, Stack
from builder.vassal.save import decode_save
from builder.vassal.sequence import decode

_PICKER = "BoardPicker"
_STACKS_ARE_PLACED = "SETUP_STACK\t"


class Laid(NamedTuple):
    """One board of a map, and its place among the others."""

    name: str
    reversed: bool = False
    column: int = 0
    row: int = 0


class Standing(NamedTuple):
    """A piece at a pixel of a map."""

    slot: Slot
    map: str
    x: int
    y: int


@dataclass(frozen=True)
class SavedGame:
    # All but the decks themselves. A slot's `piece` has its id.
    pieces: tuple[Slot, ...]
    # Those on a map and in no deck, from the bottom up.
    standing: tuple[Standing, ...]
    # By the id of their map.
    boards: dict[str, tuple[Laid, ...]]
    # VASSAL adds the at-start stacks to a game that does not say that it has them.
    lacks_stacks: bool


def read_setup(module: ForeignModule, file: str) -> SavedGame:
    """Raises InputError if the file is missing or damaged."""
    path = f"{module.archive.file}/{file}"
    save = decode_save(module.archive.read(file), path)
    added, commands, prototypes = save.added(), save.state(), Prototypes(module.prototypes)
    pieces = [
        Slot("", field(each.traits[-1].state, 3), False, (), each, traits, Source(path))
        for each in added
        if isinstance(each, Piece) and not _is_deck(each)
        if (traits := prototypes.expand(each.traits))
    ]
    return SavedGame(
        tuple(pieces),
        tuple(_standing(added, {slot.piece.id: slot for slot in pieces if slot.piece})),
        dict(filter(None, map(boards_chosen, commands))),
        _STACKS_ARE_PLACED not in commands,
    )


def boards_chosen(command: str) -> tuple[str, tuple[Laid, ...]] | None:
    """The id of a map and its boards, if that is what the command sets."""
    if command.startswith("+/") or not command.partition("\t")[0].endswith(_PICKER):
        return None
    head, *fields = decode(command, "\t")
    laid = []
    for name, column, row in zip(fields[::3], fields[1::3], fields[2::3], strict=False):
        own, *marks = decode(name, "/")
        laid.append(Laid(own, "rev" in marks, max(0, whole(column)), max(0, whole(row))))
    return head.removesuffix(_PICKER), tuple(laid)


def boards_on(window: Window, game: SavedGame) -> tuple[Laid, ...]:
    """Those that the map still has."""
    known = {board.name for board in window.boards}
    chosen = next((game.boards[id_] for id_ in window.ids if id_ in game.boards), ())
    return tuple(each for each in chosen if each.name in known)


def _is_deck(piece: Piece) -> bool:
    return piece.traits[-1].kind == "deck"


def _standing(added: list[Piece | Stack], slots: dict[str | None, Slot]) -> Iterator[Standing]:
    held: set[str] = set()
    for each in added:
        if isinstance(each, Stack):
            held.update(each.members if each.map else ())
        elif _is_deck(each):
            held.update(decode(field(each.traits[-1].state, 4), ","))
    for each in added:
        if isinstance(each, Stack):
            if each.map:
                members = (slots[id_] for id_ in each.members if id_ in slots)
                yield from (Standing(slot, each.map, each.x, each.y) for slot in members)
        elif each.id in slots and each.id not in held:
            map_, x, y = (field(each.traits[-1].state, number) for number in range(3))
            if map_ not in ("null", ""):
                yield Standing(slots[each.id], map_, whole(x), whole(y))
