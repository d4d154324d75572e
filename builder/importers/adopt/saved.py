"""What a set-up's saved game holds: pieces, where they lie, and the boards under them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from builder.diagnostics import Source
from builder.files.xml import Element
from builder.importers.adopt.parts import Window, field, whole
from builder.vassal.decks import STACKS_ARE_PLACED, Place, SavedDeck, saved_deck
from builder.vassal.foreign import ForeignModule
from builder.vassal.foreign_pieces import Prototypes, Slot
from builder.vassal.piece import ADD, Piece, Stack
from builder.vassal.save import decode_save
from builder.vassal.sequence import decode

_PICKER = "BoardPicker"
# The commands that seat a player.
ROSTER = ("PLAYER\t", "PYREMOVE\t")


class Laid(NamedTuple):
    """One board of a map, and its place among the others."""

    name: str
    reversed: bool = False
    column: int = 0
    row: int = 0


@dataclass(frozen=True, eq=False)
class Pile:
    """A deck at a pixel of a map."""

    attributes: Mapping[str, str]
    map: str
    x: int
    y: int
    face_down: bool

    @property
    def name(self) -> str:
        return self.attributes.get("name", "")

    @property
    def target(self) -> str:
        """The name of the deck that a command sends all of this one to."""
        given = self.attributes
        can_send = given.get("reshufflable") != "false" and given.get("reshuffleCommand")
        return given.get("reshuffleTarget", "") if can_send else ""


class Standing(NamedTuple):
    """A piece at a pixel of a map."""

    slot: Slot
    map: str
    x: int
    y: int
    pile: Pile | None = None
    # The at-start stack or deck that puts it there, unless a saved game does.
    holder: Element | None = None


@dataclass(frozen=True)
class SavedGame:
    # All but the decks themselves. A slot's `piece` has its id.
    pieces: tuple[Slot, ...]
    # Those on a map, from the bottom up.
    standing: tuple[Standing, ...]
    piles: tuple[Pile, ...]
    # By the id of their map.
    boards: dict[str, tuple[Laid, ...]]
    # VASSAL adds the at-start stacks to a game that does not say that it has them.
    lacks_stacks: bool
    # Those that add no piece, without the players, whose passwords they would hold.
    commands: tuple[str, ...]


def read_setup(module: ForeignModule, file: str) -> SavedGame:
    """Raises InputError if the file is missing or damaged."""
    path = module.files.path(file)
    save = decode_save(module.files.read(file), path)
    added, commands, prototypes = save.added(), save.state(), Prototypes(module.prototypes)
    pieces = [
        Slot("", field(each.traits[-1].state, 3), False, (), each, traits, Source(path))
        for each in added
        if isinstance(each, Piece) and not _is_deck(each)
        if (traits := prototypes.expand(each.traits))
    ]
    slots = {slot.piece.id: slot for slot in pieces if slot.piece}
    decks = [deck for each in added if isinstance(each, Piece) and (deck := saved_deck(each))]
    piles = {deck: Pile(deck.attributes, *_near(deck.place), deck.face_down) for deck in decks}
    piles = {deck: pile for deck, pile in piles.items() if pile.map != "null"}
    dealt = (
        Standing(slots[id_], pile.map, pile.x, pile.y, pile)
        for deck, pile in piles.items()
        for id_ in deck.members
        if id_ in slots
    )
    return SavedGame(
        tuple(pieces),
        (*_standing(added, slots, decks), *dealt),
        tuple(piles.values()),
        dict(filter(None, map(boards_chosen, commands))),
        STACKS_ARE_PLACED not in commands,
        tuple(each for each in commands if not each.startswith((ADD, *ROSTER))),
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
    chosen = next((game.boards[id_] for id_ in window.picker.ids if id_ in game.boards), ())
    return tuple(each for each in chosen if each.name in known)


def _is_deck(piece: Piece) -> bool:
    return piece.traits[-1].kind == "deck"


def _near(place: Place) -> Place:
    """No further out than a pack can say."""
    return place[0], whole(str(place[1])), whole(str(place[2]))


def _standing(
    added: list[Piece | Stack], slots: dict[str | None, Slot], decks: list[SavedDeck]
) -> Iterator[Standing]:
    """Those in no deck."""
    held = {id_ for deck in decks for id_ in deck.members}
    for each in added:
        if isinstance(each, Stack) and each.map:
            held.update(each.members)
    for each in added:
        if isinstance(each, Stack):
            if each.map:
                members = (slots[id_] for id_ in each.members if id_ in slots)
                yield from (Standing(slot, *_near((each.map, each.x, each.y))) for slot in members)
        elif each.id in slots and each.id not in held:
            map_, x, y = (field(each.traits[-1].state, number) for number in range(3))
            if map_ not in ("null", ""):
                yield Standing(slots[each.id], map_, whole(x), whole(y))
