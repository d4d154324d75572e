"""A deck: the component that defines it, and the piece that stands for it in a saved game."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from builder.vassal import sequence
from builder.vassal.components import Component, Part
from builder.vassal.piece import Piece, Trait
from builder.vassal.traits import Field, fields

# Without this command, VASSAL adds the module's decks and at-start stacks to a game that it opens.
STACKS_ARE_PLACED = "SETUP_STACK\t"

Frequency = Literal["always", "on-command", "never"]
SHUFFLING: dict[Frequency, str] = {
    "always": "Always",
    "on-command": "Via right-click Menu",
    "never": "Never",
}
# A map, and a pixel of it.
Place = tuple[str, int, int]

_KIND = "deck"
# The component's attributes, in the order in which the piece has them.
_FIELDS = (
    "draw", "color", "width", "height", "faceDown", "shuffle", "allowMultiple", "allowSelect",
    "reversible", "reshuffleCommand", "reshuffleTarget", "reshuffleMessage", "name",
    "shuffleFormat", "reverseFormat", "faceDownFormat", "drawFaceUp",
)  # fmt: skip
# Those that follow, with the values that a component has where it does not give them.
_LATER_FIELDS = {
    "canSave": "false", "shuffleHotkey": "", "reshuffleHotkey": "", "maxStack": "10",
    "countExpressions": "", "expressionCounting": "false", "keyCommands": "",
    "hotkeyOnEmpty": "false", "emptyHotkey": "", "selectDisplayProperty": "$BasicName$",
    "selectSortProperty": "", "restrictOption": "false", "restrictExpression": "",
    "shuffleCommand": "Shuffle", "reverseCommand": "Reverse", "reverseHotkey": "",
    "drawMultipleMessage": "Draw multiple cards", "drawSpecificMessage": "Draw specific cards",
    "faceUpMessage": "Face up", "faceDownMessage": "Face down", "faceUpHotkey": "",
    "faceUpReportFormat": "", "faceFlipHotkey": "", "faceDownHotkey": "",
    "saveMessage": "Save Deck", "saveHotkey": "", "saveReportFormat": "Deck Saved",
    "loadMessage": "Load Deck", "loadHotkey": "", "loadReportFormat": "Deck Loaded",
    "deckRestrictAccess": "false", "deckOwners": "",
}  # fmt: skip
_USUAL = {
    "draw": "false",
    "color": "0,0,0",
    "width": "40",
    "height": "40",
    "faceDown": "Always",
    "shuffle": "Always",
    **dict.fromkeys(("allowMultiple", "allowSelect", "reversible"), "true"),
}
# The piece's field for the deck's Global Key Commands, which are parts of the component.
KEY_COMMANDS = "keyCommands"
_KEY_COMMAND_FIELDS = (
    "name", "hotkey", "filter", "deckCount", "reportFormat", "name", "target", "reportSingle",
    "suppressSounds", "parameters",
)  # fmt: skip


class DeckType(NamedTuple):
    name: str
    size: tuple[int, int]
    face_down: bool
    drawn_face_up: bool
    shuffle: Frequency
    searchable: bool
    # The deck that a command sends all of this one to, that command, and its report.
    target: str
    send_menu: str
    send_report: str
    shuffle_report: str

    def _attributes(self) -> dict[str, Field]:
        given: dict[str, Field] = {
            "draw": True,
            "color": "90,90,85",
            "width": self.size[0],
            "height": self.size[1],
            "faceDown": "Always" if self.face_down else "Never",
            "shuffle": SHUFFLING[self.shuffle],
            "allowMultiple": True,
            "allowSelect": self.searchable,
            "reversible": False,
            "reshuffleCommand": self.send_menu,
            "reshuffleTarget": self.target,
            "reshuffleMessage": self.send_report,
            "name": self.name,
            "shuffleFormat": self.shuffle_report,
            "drawFaceUp": self.drawn_face_up,
        }
        return {name: given.get(name, "") for name in _FIELDS}

    def component(self, board: str, x: int, y: int) -> Component:
        where: dict[str, Field] = {"owningBoard": board, "x": x, "y": y}
        return Part.DECK(reshufflable=bool(self.target), **self._attributes(), **where)

    def piece(self, id_: str, place: Place, members: Iterable[str]) -> Piece:
        """`members` run from the bottom up."""
        type_ = fields(_KIND, *self._attributes().values())
        return Piece(id_, (Trait(type_, _state(place, self.face_down, members)),))


class SavedDeck(NamedTuple):
    id: str
    type: str
    place: Place
    face_down: bool
    # From the bottom up.
    members: tuple[str, ...]

    @property
    def attributes(self) -> dict[str, str]:
        return dict(zip(_FIELDS, sequence.decode(self.type, ";")[1:], strict=False))

    @property
    def name(self) -> str:
        return self.attributes.get("name", "")

    def piece(self, place: Place, members: Iterable[str]) -> Piece:
        return Piece(self.id, (Trait(self.type, _state(place, self.face_down, members)),))

    def with_state(self, state: str) -> "SavedDeck | None":
        """None if the state cannot be read."""
        try:
            map_, x, y, face_down, *listed = sequence.decode(state, ";")
            place = (map_, int(x), int(y))
        except ValueError:
            return None
        members = tuple(sequence.decode(listed[0], ",")) if listed and listed[0] else ()
        return self._replace(place=place, face_down=face_down == "true", members=members)


def key_command(attributes: Mapping[str, str]) -> str:
    """A deck's Global Key Command as its piece holds it."""
    usual = {"deckCount": "-1", "reportSingle": "false", "suppressSounds": "false"}
    return sequence.encode(
        (attributes.get(key, usual.get(key, "")) for key in _KEY_COMMAND_FIELDS), "|"
    )


def deck_of_component(id_: str, attributes: Mapping[str, str], *, face_down: bool) -> SavedDeck:
    """The deck that VASSAL makes of anybody's component at the start, still empty and nowhere."""
    values = {name: _USUAL.get(name, "") for name in _FIELDS} | _LATER_FIELDS
    type_ = fields(_KIND, *(attributes.get(name, usual) for name, usual in values.items()))
    return SavedDeck(id_, type_, ("", 0, 0), face_down, ())


def saved_deck(piece: Piece) -> SavedDeck | None:
    """None for a piece that is no deck, or whose state cannot be read."""
    trait = piece.traits[-1]
    if trait.kind != _KIND:
        return None
    return SavedDeck(piece.id or "", trait.type, ("", 0, 0), False, ()).with_state(trait.state)


def _state(place: Place, face_down: bool, members: Iterable[str]) -> str:
    return fields(*place, face_down, *filter(None, [sequence.encode(members, ",")]))
