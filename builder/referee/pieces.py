"""A piece of a game in progress, read by the names of its properties."""

import functools
import html
import re
from dataclasses import dataclass, field

from builder.module import names
from builder.module.moulds import Spot
from builder.module.names import Kind
from builder.vassal import sequence
from builder.vassal.piece import MalformedCommandError, Trait

NOWHERE = "null"
WAITING_ROOMS = (names.SCHEDULE, names.TO_DO)
CARDS = frozenset(
    (Kind.ARRIVAL, Kind.WITHDRAWAL, Kind.RELEASE, Kind.REMINDER, Kind.TRIGGER, Kind.OPTION)
)
COUNTERS = frozenset((Kind.UNIT, Kind.MARKER))
# Set by an upgrade on a card that it puts to the players, and on a counter whose past an erratum
# changes: there it lists SET_UP_LINE and kinds of event. Games in progress hold these names.
UNSETTLED = "Unsettled"
SET_UP_LINE = "set-up"

# VASSAL's Invisible and Mask traits. Each holds the password of whoever has used it.
_CONCEALING = ("hide;", "obs;")
_STATUS_KEY = re.compile(r"Is_(\w+):P\\*,(\d+)")
_JAVA_INT = 2**31
_KINDS = {kind.value: kind for kind in Kind}


@dataclass(frozen=True)
class GamePiece:
    """`id` is VASSAL's, which Refresh Counters changes. `key` stays the same."""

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
    def variables(self) -> dict[str, str]:
        held = (trait for trait in self.traits if trait.type.startswith("PROP;"))
        return {trait.type.split(";", 2)[1]: trait.state for trait in held}

    @functools.cached_property
    def constants(self) -> dict[str, str]:
        return {
            name: value
            for trait in self.traits
            if trait.type.startswith("mark;")
            for name, value in zip(
                sequence.decode(trait.type.removeprefix("mark;"), ","),
                sequence.decode(trait.state, ","),
                strict=False,
            )
        }

    def get(self, name: str) -> str:
        return self.variables.get(name) or self.data.get(name, "")

    def number(self, name: str) -> int:
        return whole_number(self.get(name))

    @property
    def kind(self) -> Kind | None:
        """None for a piece that no module of ours has made."""
        return _KINDS.get(self.constants.get(names.KIND, ""))

    @property
    def key(self) -> tuple[Kind | None, str]:
        """A copy from the palette has an empty id."""
        return self.kind, self.data.get(names.ID, "")

    @property
    def original(self) -> str:
        """The id of the counter or marker that this is, or is a copy of."""
        return html.unescape(self.constants.get(names.COUNTER, ""))

    @property
    def name(self) -> str:
        return "".join(sequence.decode(self.traits[-1].type, ";")[4:5])

    @property
    def side(self) -> str:
        return html.unescape(self.constants.get(names.SIDE, ""))

    @property
    def gpid(self) -> str:
        return "".join(sequence.decode(self.traits[-1].state, ";")[3:4])

    @property
    def statuses(self) -> list[str]:
        """The token of each. A variable holds only a number, which its commands explain."""
        return [
            token
            for trait in self.traits
            if trait.type.startswith(f"PROP;{names.status('')}")
            for token, level in _STATUS_KEY.findall(trait.type)
            if level == trait.state
        ]

    @property
    def unsettled(self) -> set[str]:
        return set(self.get(UNSETTLED).split())

    @functools.cached_property
    def hidden(self) -> bool:
        return self.out_of_sight or any(
            trait.type.startswith(_CONCEALING) and trait.state.split(";")[0] not in ("", NOWHERE)
            for trait in self.traits
        )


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


def whole_number(text: str, otherwise: int = 0) -> int:
    try:
        return int(text)
    except ValueError:
        return otherwise
