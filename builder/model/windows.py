"""What a game has beside its map: further windows, such as displays and hands, and decks."""

from typing import Annotated, Literal

from builder.model.boards import BoardPixel
from builder.model.fields import (
    Aliases,
    AtLeast,
    Between,
    BoardName,
    DeckName,
    HexName,
    Name,
    Record,
    Rule,
    SideName,
    Slug,
)

Pixels = Annotated[int, Between(1, 9999)]


class Window(Record):
    """A further map window."""

    name: Annotated[Name, "Its title. Saved games go by it."]
    boards: Annotated[
        tuple[BoardName, ...], AtLeast(1), "It shows the first, unless a scenario names another."
    ]
    owners: Annotated[tuple[SideName, ...], "The sides that may use it, if not all."] = ()
    open_to_view: Annotated[bool, "Whether those who do not own it may look at it."] = False
    hand: Annotated[bool, "Whether the pieces of a stack lie side by side."] = False
    rule: Rule = None

    @property
    def is_secret(self) -> bool:
        return bool(self.owners) and not self.open_to_view


class Deck(Record):
    """A pile that pieces are drawn from or put on. Give one of `at` and `pixel`."""

    id: Annotated[Slug, "The id that set-ups use."]
    name: Annotated[Name, "The name that players see. Saved games go by it."]
    board: Annotated[BoardName | None, "Its board, if not the first."] = None
    at: Annotated[HexName | None, "The cell that it lies on."] = None
    pixel: Annotated[BoardPixel | None, "The point of the board's `picture` that it lies on."] = (
        None
    )
    width: Annotated[Pixels | None, "Pixels across its outline, if not a counter's."] = None
    height: Annotated[Pixels | None, "Pixels down its outline, if not a counter's."] = None
    face_down: Annotated[bool, "Whether its cards lie face down."] = True
    drawn_face_up: Annotated[bool, "Whether a card turns face up as it is drawn."] = False
    shuffle: Annotated[
        Literal["always", "on-command", "never"], "With `always`, every draw is random."
    ] = "always"
    searchable: Annotated[bool, "Whether a player may pick the pieces to draw."] = False
    returns_to: Annotated[DeckName | None, "The deck that a command sends all of it to."] = None
    aliases: Aliases = ()
    rule: Rule = None
