"""A piece of a game in progress, in whichever format."""

import functools
from dataclasses import dataclass, field

from builder.savegame import format1, format2, names
from builder.savegame.names import Spot
from builder.savegame.records import PieceRecord
from builder.vassal import sequence
from builder.vassal.piece import MalformedCommandError, Trait

# VASSAL's Invisible and Mask traits. Each holds the password of whoever has used it.
_CONCEALING = ("hide;", "obs;")
_JAVA_INT = 2**31


@dataclass(frozen=True)
class SavedPiece:
    """`id` is VASSAL's, which Refresh Counters changes."""

    id: str
    traits: tuple[Trait, ...] = field(repr=False)
    spot: Spot
    # Whether it lies in a secret window or a face-down deck.
    out_of_sight: bool = False

    @functools.cached_property
    def data(self) -> dict[str, str]:
        """The properties that the basic piece holds."""
        fields = sequence.decode(self.traits[-1].state, ";")[5:]
        return dict(zip(fields[::2], fields[1::2], strict=False))

    @functools.cached_property
    def held(self) -> format1.Held:
        return format1.held_by(self.name, self.traits, self.data)

    @functools.cached_property
    def record(self) -> PieceRecord | None:
        """None for a piece that is no unit or marker of ours."""
        try:
            found = format2.read_record(self.traits, self.data)
        except ValueError as error:
            raise MalformedCommandError("a counter's state cannot be read") from error
        return found or format1.read_record(self.held, self.traits)

    @property
    def name(self) -> str:
        return "".join(sequence.decode(self.traits[-1].type, ";")[4:5])

    @property
    def image(self) -> str:
        return "".join(sequence.decode(self.traits[-1].type, ";")[3:4])

    @property
    def unsettled(self) -> set[str]:
        return set(self.data.get(names.UNSETTLED, "").split())

    @functools.cached_property
    def hidden(self) -> bool:
        return self.out_of_sight or any(
            trait.type.startswith(_CONCEALING)
            and trait.state.split(";")[0] not in ("", names.NOWHERE)
            for trait in self.traits
        )


@dataclass(frozen=True)
class SavedCounter:
    """A unit or marker of ours."""

    piece: SavedPiece
    record: PieceRecord

    @property
    def key(self) -> str:
        return self.record.key

    @property
    def name(self) -> str:
        return self.piece.name

    @property
    def side(self) -> str:
        return self.record.side

    @property
    def spot(self) -> Spot:
        return self.piece.spot

    @property
    def is_unit(self) -> bool:
        return self.record.kind is names.Kind.UNIT


def counter_of(piece: SavedPiece | None) -> SavedCounter | None:
    return SavedCounter(piece, piece.record) if piece and piece.record else None


def spot_in(state: str) -> Spot:
    """Where a basic piece or a stack says that it is."""
    try:
        map_, x, y, *_ = sequence.decode(state, ";")
        spot = Spot(map_, int(x), int(y))
    except ValueError as error:
        raise MalformedCommandError("a piece has no position") from error
    return within_reach(spot)


def within_reach(spot: Spot) -> Spot:
    if max(abs(spot.x), abs(spot.y)) > _JAVA_INT:
        raise MalformedCommandError("a piece has an impossible position")
    return spot
