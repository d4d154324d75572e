"""Where everything stands in a game, and how a log's commands change that."""

from collections.abc import Iterable
from dataclasses import replace

from builder.savegame import format1, format2, names
from builder.savegame.names import NOWHERE, Spot
from builder.savegame.pieces import SavedCounter, SavedPiece, counter_of, spot_in, within_reach
from builder.savegame.records import Progress
from builder.vassal import sequence
from builder.vassal.decks import SavedDeck, saved_deck
from builder.vassal.piece import (
    ADD,
    MalformedCommandError,
    Piece,
    Stack,
    Trait,
    decode_added,
    decode_stack,
    unnest,
)

SAVED_PROPERTY = "GlobalProperty\t;"
REPORT = "CHAT* "
_CHANGED_PROPERTY = "MutableProperty\t"
_REMOVE, _CHANGE, _MOVE = "-/", "D/", "M/"


class GameState:
    """Pieces, stacks, decks, facts and global properties. Passwords and notes are never read."""

    def __init__(self, commands: Iterable[str] = ()) -> None:
        self.pieces: dict[str, SavedPiece] = {}
        self.stacks: dict[str, Stack] = {}
        self.decks: dict[str, SavedDeck] = {}
        self.properties: dict[str, str] = {}
        self.facts: dict[str, str] = {}
        # Of two pieces in a stack, the one with the greater level lies above.
        self.levels: dict[str, tuple[int, ...]] = {}
        self._moves = 0
        self._secret_maps: frozenset[str] = frozenset()
        for command in commands:
            self.apply(command)

    def copy(self) -> "GameState":
        other = GameState()
        other.pieces, other.stacks = dict(self.pieces), dict(self.stacks)
        other.decks, other.properties = dict(self.decks), dict(self.properties)
        other.facts, other._secret_maps = dict(self.facts), self._secret_maps
        other.levels, other._moves = dict(self.levels), self._moves
        return other

    def conceal(self, maps: Iterable[str]) -> None:
        """From now on, pieces on these maps are hidden."""
        self._secret_maps = frozenset(maps)
        for piece in list(self.pieces.values()):
            self._put(piece.id, piece.spot)

    def _is_out_of_sight(self, spot: Spot) -> bool:
        decks = self.decks.values()
        return spot.map in self._secret_maps or any(d.face_down and d.place == spot for d in decks)

    def counters(self) -> list[SavedCounter]:
        """The units and markers that are on some map."""
        found = (counter_of(each) for each in self.pieces.values() if each.spot.map != NOWHERE)
        return list(filter(None, found))

    def fixtures(self) -> list[SavedPiece]:
        """The pieces with which format 1 keeps its cards, rings and tracks."""
        others = (each for each in self.pieces.values() if not each.record)
        return [each for each in others if format1.is_fixture(each.held)]

    def progress(self) -> Progress | None:
        """None for a game that did not begin from one of our set-ups."""
        if not self.facts:
            shown = (each.held for each in self.fixtures() if each.spot.map != NOWHERE)
            return format1.read_progress(self.properties, shown)
        try:
            return format2.read_progress(self.facts)
        except ValueError as error:
            raise MalformedCommandError("the state of the turn cannot be read") from error

    def apply(self, command: str) -> None:
        """Raises MalformedCommandError. A command of another kind changes nothing."""
        if command.startswith(ADD):
            self._add(command)
        elif command.startswith(_REMOVE):
            self.pieces.pop(command.removeprefix(_REMOVE), None)
            self.stacks.pop(command.removeprefix(_REMOVE), None)
        elif command.startswith(_CHANGE):
            self._change(*sequence.decode(command.removeprefix(_CHANGE), "/")[:3])
        elif command.startswith(_MOVE):
            id_, *to = sequence.decode(command.removeprefix(_MOVE), "/")[:5]
            self._move(id_, spot_in(sequence.encode(to[:3], ";")))
            # It goes right above the piece that the command names, or else to the bottom.
            self._moves += 1
            self.levels[id_] = (*self.levels.get("".join(to[3:]), ()), -self._moves)
        elif setting := property_in(command):
            self.properties[setting[0]] = setting[1]
        else:
            self.facts.update(format2.facts_in(command))

    def _add(self, command: str) -> None:
        added = decode_added(command)
        if isinstance(added, Stack):
            self._stack(added)
        elif isinstance(added, Piece) and added.id:
            basic = added.traits[-1]
            # Only a basic piece is sure to begin its state with its position.
            if basic.kind == "piece":
                self._set(added.id, added.traits, spot_in(basic.state))
            elif deck := saved_deck(added):
                self._deck(deck)

    def _set(self, id_: str, traits: tuple[Trait, ...], spot: Spot) -> None:
        self.pieces[id_] = SavedPiece(id_, traits, spot, self._is_out_of_sight(spot))

    def _deck(self, deck: SavedDeck) -> None:
        self.decks[deck.id] = deck
        for member in deck.members:
            self._put(member, within_reach(Spot(*deck.place)))

    def _stack(self, stack: Stack) -> None:
        self.stacks[stack.id] = stack
        self.levels.update((member, (at,)) for at, member in enumerate(stack.members))
        for member in stack.members if stack.map else ():
            self._put(member, within_reach(Spot(stack.map or NOWHERE, stack.x, stack.y)))

    def _put(self, id_: str, spot: Spot) -> None:
        piece = self.pieces.get(id_)
        if piece and (piece.spot, piece.out_of_sight) != (spot, self._is_out_of_sight(spot)):
            self._set(id_, piece.traits, spot)

    def _move(self, id_: str, spot: Spot) -> None:
        if stack := self.stacks.get(id_):
            # A log does not say when a piece joins a stack, but it joins the one of its layer.
            layer = names.LAYERS[stack.layer or 0 :][:1]
            for piece in list(self.pieces.values()):
                if piece.spot == (stack.map, stack.x, stack.y) and (
                    piece.id in stack.members or (piece.record and piece.record.layer in layer)
                ):
                    self._put(piece.id, spot)
            self.stacks[id_] = replace(stack, map=spot.map, x=spot.x, y=spot.y)
        else:
            self._put(id_, spot)

    def _change(self, id_: str, new: str = "", old: str = "") -> None:
        """As VASSAL does, takes only the states that differ between `old` and `new`."""
        if id_ in self.stacks:
            self._stack(decode_stack(id_, new))
        elif deck := self.decks.get(id_):
            self._deck(deck.with_state(new) or deck)
        elif piece := self.pieces.get(id_):
            after = unnest(new)
            before = unnest(old) if old else [trait.state for trait in piece.traits]
            if not len(after) == len(before) == len(piece.traits):
                raise MalformedCommandError("a change does not fit its piece")
            traits = tuple(
                trait if was == now else Trait(trait.type, now)
                for trait, was, now in zip(piece.traits, before, after, strict=True)
            )
            # Within a map a piece goes where its stack does.
            spot = spot_in(after[-1])
            leaves = before[-1] != after[-1] and spot.map != piece.spot.map
            self._set(id_, traits, spot if leaves else piece.spot)


def property_in(command: str) -> tuple[str, str] | None:
    """The global property that a command sets, and its new value."""
    if command.startswith(SAVED_PROPERTY):
        name, value, *_ = *sequence.decode(command.removeprefix(SAVED_PROPERTY), ";"), ""
        return name, value
    if command.startswith(_CHANGED_PROPERTY):
        name, _, value, *_ = *sequence.decode(command.removeprefix(_CHANGED_PROPERTY), "\t"), "", ""
        return name, value
    return None
