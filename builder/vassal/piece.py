"""Pieces and stacks, and the `+/id/type/state` command that puts one in a game.

Up to VASSAL 3.8.0 a piece's traits are nested: the outermost, then all the others as one field.
Later versions write them flat, a field each. Both are read; `Piece.encode` writes the nested form.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from builder.vassal import sequence

ADD = "+/"
_STACK = "stack"
_NULL = "null"
_LAYER_MARK = "@@"
MOST_TRAITS = 2_000


class MalformedCommandError(ValueError):
    """A command that VASSAL could not read either."""


class Trait(NamedTuple):
    """One trait as VASSAL spells it: what it is, and what it holds at present."""

    type: str
    state: str = ""

    @property
    def kind(self) -> str:
        """The word that names the trait's class, such as `piece`, `emb2` or `prototype`."""
        return self.type.partition(";")[0]


@dataclass(frozen=True, slots=True)
class Piece:
    """Traits run from the outermost to the basic piece. A palette's pieces have no id."""

    id: str | None
    traits: tuple[Trait, ...]

    def encode(self) -> str:
        types = nest([trait.type for trait in self.traits])
        states = nest([trait.state for trait in self.traits])
        return ADD + sequence.encode((self.id or _NULL, types, states), "/")


@dataclass(frozen=True, slots=True)
class Stack:
    """Members are piece ids from the bottom up. A stack must be added after its members."""

    id: str
    map: str | None
    x: int
    y: int
    members: tuple[str, ...]
    layer: int | None = None

    def encode(self) -> str:
        fields = [self.map or _NULL, str(self.x), str(self.y), *self.members]
        if self.layer is not None:
            fields.append(f"{_LAYER_MARK}{self.layer}")
        return ADD + sequence.encode((self.id, _STACK, sequence.encode(fields, ";")), "/")


def decode_added(command: str) -> Piece | Stack | None:
    """What a command adds to the game, or None if it is another kind of command."""
    if not command.startswith(ADD):
        return None
    fields = sequence.decode(command.removeprefix(ADD), "/")
    if len(fields) < 3:
        raise MalformedCommandError("a piece lacks its type or its state")
    id_, type_, state = fields[:3]
    if type_ == _STACK:
        return decode_stack(id_, state)
    types, states = unnest(type_), unnest(state)
    if len(types) != len(states):
        raise MalformedCommandError(f"a piece has {len(types)} traits but {len(states)} states")
    return Piece(None if id_ == _NULL else id_, tuple(map(Trait, types, states)))


def decode_stack(id_: str, state: str) -> Stack:
    map_, *rest = sequence.decode(state, ";")
    try:
        x, y = map(int, rest[:2])
        members = rest[2:]
        marked = bool(members) and members[-1].startswith(_LAYER_MARK)
        layer = int(members.pop().removeprefix(_LAYER_MARK)) if marked else None
    except ValueError as error:
        raise MalformedCommandError("a stack's position or layer is not a number") from error
    return Stack(id_, None if map_ == _NULL else map_, x, y, tuple(members), layer)


def nest(fields: Sequence[str]) -> str:
    """The traits' types, or their states, with each inner level encoded once more."""
    joined = "\t".join(fields)
    if joined.count("\t") < len(fields) and _is_plain(joined):
        # With nothing to quote, the levels differ only in the backslashes before their tab.
        outer = [field + "\\" * depth for depth, field in enumerate(fields[:-1])]
        return "\t".join([*outer, fields[-1]])
    nested = fields[-1]
    for field in reversed(fields[:-1]):
        nested = sequence.encode((field, nested), "\t")
    return nested


def unnest(text: str) -> list[str]:
    """The reverse of `nest`. It reads flat traits too."""
    *outer, innermost = text.split("\t")
    if len(outer) > MOST_TRAITS:
        raise MalformedCommandError(f"a piece has more than {MOST_TRAITS} traits")
    fields = [part.rstrip("\\") for part in outer]
    if _is_plain("\t".join([*fields, innermost])) and all(
        len(part) - len(fields[depth]) == depth for depth, part in enumerate(outer)
    ):
        return [*fields, innermost]
    fields = []
    while True:
        field, *inner = sequence.decode(text, "\t")
        if not inner:
            return [*fields, text]
        if len(inner) > 1:
            return [*fields, field, *inner]
        fields.append(field)
        text = inner[0]


def has_flat_traits(commands: Iterable[str]) -> bool:
    """The first piece with three traits tells, since the two forms are alike for fewer."""
    for command in commands:
        fields = sequence.decode(command, "/") if command.startswith(ADD) else []
        traits = sequence.decode(fields[2], "\t") if len(fields) > 2 else []
        if len(traits) > 2 or (len(traits) == 2 and "\t" in traits[1]):
            return len(traits) > 2
    return False


def flattened(command: str) -> str:
    """The command, with flat traits if it adds a piece."""
    piece = decode_added(command)
    if not isinstance(piece, Piece):
        return command
    types, states = (sequence.encode(part, "\t") for part in zip(*piece.traits, strict=True))
    return ADD + sequence.encode((piece.id or _NULL, types, states), "/")


def _is_plain(joined: str) -> bool:
    """Whether no field of these, joined by tabs, could need quotes at any level."""
    return not (
        joined.startswith(("\\", "'")) or "\t\\" in joined or "\t'" in joined or "\\\t" in joined
    )
