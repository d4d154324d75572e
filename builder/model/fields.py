"""What the records of a pack are made of.

A field is `Annotated` with its description, which editors show, and with any limits on its value.
A trailing underscore keeps a field's name clear of Python's keywords and is absent from the file.
"""

import functools
from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    Self,
    TypeVar,
    cast,
    dataclass_transform,
)

from builder.diagnostics import NOWHERE, Source

Work = TypeVar("Work", bound=Callable[..., Any])


class Text(str):
    """A string that remembers where it was read."""

    __slots__ = ("source",)
    source: Source


def text_at(value: str, source: Source) -> Text:
    text = Text(value)
    text.source = source
    return text


def source_of(value: object, fallback: Source = NOWHERE) -> Source:
    """Where a string or record was read."""
    return getattr(value, "source", fallback)


@dataclass(frozen=True)
class Between:
    lowest: int
    highest: int


@dataclass(frozen=True)
class Matches:
    pattern: str
    # Completes "… is not", for a message.
    expected: str
    # Whether an editor should accept a number without quotes.
    numeric: bool = False


@dataclass(frozen=True)
class AtLeast:
    """The fewest items that a list may have."""

    items: int


Kind = Literal[
    "area", "board", "box", "deck", "die", "event", "formation", "hex", "marker", "nation",
    "option", "rule", "scenario", "schedule", "setup", "sheet", "side", "size", "status", "table",
    "time", "track", "trigger", "turn", "type", "unit",
    "factor", "group", "mission", "phase", "terrain",
]  # fmt: skip


@dataclass(frozen=True)
class Refers:
    """Marks a string as the name of something defined elsewhere in the pack."""

    kind: Kind


Name = Annotated[str, Matches(r"\S", "a name")]
Slug = Annotated[
    str,
    Matches(
        r"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$", "an id of up to 100 letters, digits, dots and dashes"
    ),
]
Colour = Annotated[str, Matches(r"^#[0-9A-Fa-f]{6}$", 'a colour like "#4b5d3a", in quotes')]
Count = Annotated[int, Between(0, 9999)]
Number = Annotated[int, Between(-99999, 99999)]
Format = Annotated[int, Between(1, 1), "The version of the pack format."]

AreaName = Annotated[str, Refers("area")]
BoardName = Annotated[str, Refers("board")]
BoxName = Annotated[str, Refers("box")]
DeckName = Annotated[str, Refers("deck")]
DieName = Annotated[str, Refers("die")]
EventName = Annotated[str, Refers("event")]
FactorName = Annotated[str, Refers("factor")]
FormationName = Annotated[str, Refers("formation")]
GroupName = Annotated[str, Refers("group")]
HexName = Annotated[str, Refers("hex")]
MarkerName = Annotated[str, Refers("marker")]
MissionName = Annotated[str, Refers("mission")]
NationName = Annotated[str, Refers("nation")]
OptionName = Annotated[str, Refers("option")]
PhaseName = Annotated[str, Refers("phase")]
ScenarioName = Annotated[str, Refers("scenario")]
ScheduleName = Annotated[str, Refers("schedule")]
SetupName = Annotated[str, Refers("setup")]
SheetName = Annotated[str, Refers("sheet")]
SideName = Annotated[str, Refers("side")]
SizeName = Annotated[str, Refers("size")]
StatusName = Annotated[str, Refers("status")]
TableName = Annotated[str, Refers("table")]
TerrainName = Annotated[str, Refers("terrain")]
TimeName = Annotated[str, Refers("time")]
TrackName = Annotated[str, Refers("track")]
TriggerName = Annotated[str, Refers("trigger")]
TurnName = Annotated[str, Refers("turn")]
TypeName = Annotated[str, Refers("type")]
UnitName = Annotated[str, Refers("unit")]

Rule = Annotated[
    Annotated[str, Refers("rule")] | None, "The rulebook section that says so, in quotes."
]
Aliases = Annotated[tuple[Name, ...], "Other spellings of the same thing."]
Inferred = Annotated[
    str | None, "Why this is believed, where the rulebook does not say it outright."
]


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
class _Frozen:
    """Makes each subclass a frozen dataclass that shares these methods.

    Generating them class by class would take a tenth of a whole check.
    """

    _defaults: ClassVar[dict[str, Any]]
    _names: ClassVar[frozenset[str]]

    def __init_subclass__(cls) -> None:
        declared = fields(dataclass(init=False, repr=False, eq=False, kw_only=True)(cls))  # type: ignore[arg-type]
        cls._names = frozenset(each.name for each in declared)
        cls._defaults = {
            each.name: each.default if each.default_factory is MISSING else each.default_factory()
            for each in declared
            if each.default is not MISSING or each.default_factory is not MISSING
        }

    def __init__(self, **values: Any) -> None:
        own = vars(self)
        own.update(self._defaults, **values)
        if len(own) != len(self._names) or not self._names.issuperset(values):
            raise TypeError(f"{type(self).__name__} lacks or has no {self._names ^ own.keys()}")

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def _said(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "source"}

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self._said() == other._said())

    def __hash__(self) -> int:
        return hash(frozenset(item for item in self._said().items() if type(item[1]) is not dict))

    def __repr__(self) -> str:
        given = (item for item in self._said().items() if item not in self._defaults.items())
        return f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in given)})"


class Record(_Frozen):
    """One mapping of a pack file. Two are equal when they say the same, wherever they stand."""

    source: Source = NOWHERE

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy


class Field(NamedTuple):
    name: str
    key: str
    hint: Any
    # MISSING for a field that a file must give.
    default: Any

    @property
    def required(self) -> bool:
        return self.default is MISSING


def per_record_type(work: Work) -> Work:
    """`functools.cache`, which type checkers refuse for a class that defines `__hash__`."""
    return cast(Work, functools.cache(work))


@per_record_type
def fields_of(record: type[Record]) -> tuple[Field, ...]:
    """The fields that a file may give for this kind of record."""
    return tuple(
        Field(each.name, each.name.rstrip("_"), each.type, record._defaults.get(each.name, MISSING))
        for each in fields(record)
        if each.name != "source"
    )


class Note(Record):
    """A rule or remark, in the pack's own words."""

    text: Annotated[Name, "What the players should know."]
    title: Annotated[str | None, "A heading of a word or two."] = None
    side: Annotated[SideName | None, "The side that it concerns, if only one."] = None
    rule: Rule = None
