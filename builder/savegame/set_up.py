"""A scenario's opening, ready to be written as a saved game or to have a game carried onto it."""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.model.index import Index
from builder.resolve.start import Start
from builder.rules.position import Piece, Position
from builder.rules.tables import Rules
from builder.savegame import format2, names
from builder.savegame.names import Kind, Spot
from builder.savegame.spelling import escape, spell_facts
from builder.savegame.trays import CardPlace
from builder.vassal import sequence, traits
from builder.vassal.components import set_board
from builder.vassal.decks import STACKS_ARE_PLACED, DeckType
from builder.vassal.metadata import Metadata
from builder.vassal.piece import ADD, Stack, Trait, nest
from builder.vassal.piece import Piece as VassalPiece
from builder.vassal.text import plain


@dataclass(frozen=True, eq=False, kw_only=True)
class PieceDefinition:
    """A counter or marker, from which its palette slot and its pieces in set-ups are made."""

    kind: Kind
    id: str
    name: str
    side: str = ""
    layer: str
    stacks: bool = True
    image: str = ""
    # Those of VASSAL's own between ours and the basic piece, outermost first.
    traits: tuple[Trait, ...] = ()

    @functools.cached_property
    def gpid(self) -> str:
        return names.gpid(self.kind, self.id)

    @functools.cached_property
    def types(self) -> tuple[str, ...]:
        ours = format2.trait_type(self.kind, self.id, self.layer)
        basic = traits.basic_type(plain(self.name), self.image)
        return (ours, *(trait.type for trait in self.traits), basic)

    @functools.cached_property
    def type_field(self) -> str:
        return sequence.encode((nest(self.types), ""), "/")

    def states(
        self, ours: str, spot: Spot | None, data: Mapping[str, str], mask: str = "", facing: int = 0
    ) -> list[str]:
        held = {**data, names.SIDE: escape(self.side)} if self.side else data
        map_, x, y = spot or (None, 0, 0)
        basic = traits.basic_state(map_, x, y, self.gpid, held)
        given = {"obs": mask, "rotate": str(facing or "")}
        stock = [given.get(each.kind) or each.state for each in self.traits]
        return [ours, *stock, basic]

    def piece(self, id_: str | None, states: Sequence[str]) -> VassalPiece:
        return VassalPiece(id_, tuple(map(Trait, self.types, states)))


class PieceInstance(NamedTuple):
    definition: PieceDefinition
    # Its id in the scenario.
    id: str
    spot: Spot
    state: Piece
    # The name of the deck that it lies in, and the state of its mask if it lies face down.
    deck: str = ""
    mask: str = ""
    facing: int = 0

    @property
    def piece_id(self) -> str:
        return f"{self.definition.kind}.{names.token(self.id)}"

    def states(self, data: Mapping[str, str] = {}) -> list[str]:
        held = {names.ID: escape(self.id), **data}
        return self.definition.states(
            format2.trait_state(self.state), self.spot, held, self.mask, self.facing
        )

    def command(self) -> str:
        return _command(self)


# Most scenarios share their pieces with another.
@functools.lru_cache(maxsize=1 << 13)
def _command(piece: PieceInstance) -> str:
    states = sequence.encode((nest(piece.states()),), "/")
    return f"{ADD}{piece.piece_id}/{piece.definition.type_field}{states}"


class DeckInstance(NamedTuple):
    id: str
    type: DeckType
    spot: Spot


@dataclass(frozen=True, kw_only=True)
class SetUp:
    start: Start
    rules: Rules
    position: Position
    # As `format2.heading` gives them.
    heading: Mapping[str, str]
    pieces: Sequence[PieceInstance]
    decks: Sequence[DeckInstance]
    # In the order of the to-do window.
    cards: Sequence[CardPlace]
    # Of every piece of the game, by kind and id.
    definitions: Mapping[tuple[Kind, str], PieceDefinition] = field(repr=False)

    def commands(self) -> Iterator[str]:
        yield from _piece_commands(self.pieces)
        for deck in self.decks:
            members = [each.piece_id for each in self.pieces if each.deck == deck.type.name]
            yield deck.type.piece(deck.id, deck.spot, reversed(members)).encode()
        if self.decks:
            yield STACKS_ARE_PLACED
        yield from board_commands(self.start)
        yield format2.game_command({**self.heading, **spell_facts(self.position)})


def setup_file(start: Start) -> str:
    """Where a module keeps it."""
    return f"setups/{start.id}.vsav"


def metadata_of(index: Index) -> Metadata:
    game = index.game
    return Metadata(plain(game.title), plain(game.version), plain(game.description))


def board_commands(start: Start) -> Iterator[str]:
    yield set_board(names.MAP, start.grid.board.id)
    for map_ in (names.TO_DO, names.SCHEDULE):
        yield set_board(map_, start.id)
    yield set_board(names.BOXES, names.BOXES)
    yield set_board(names.TRACKS, names.TRACKS)
    for window, grid in start.windows.items():
        yield set_board(names.map_name(window), grid.board.id)


def _piece_commands(pieces: Iterable[PieceInstance]) -> Iterator[str]:
    """The pieces, then their stacks. In a stack the piece listed first lies on top."""
    stacks: dict[tuple[Spot, str], list[str]] = {}
    for piece in pieces:
        yield piece.command()
        if piece.definition.stacks and not piece.deck:
            stacks.setdefault((piece.spot, piece.definition.layer), []).append(piece.piece_id)
    for (spot, layer), members in stacks.items():
        id_, level = f"stack.{members[0]}", names.LAYERS.index(layer)
        yield Stack(id_, *spot, tuple(reversed(members)), level).encode()
