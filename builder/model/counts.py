"""Which units, which hexes, and numbers that can be read off a game."""

from typing import Annotated, Literal

from builder.model.boards import Region
from builder.model.fields import (
    AreaName,
    Between,
    BoxName,
    Count,
    FormationName,
    HexName,
    Inferred,
    MarkerName,
    Name,
    Number,
    OptionName,
    Record,
    Rule,
    SideName,
    StatusName,
    TrackName,
    TriggerName,
    TurnName,
)
from builder.model.scopes import Groups

Positive = Annotated[int, Between(1, 9999)]


class Bank(Record):
    """One side of a river. It is unknown until the terrain has a river that cuts the board."""

    river: Annotated[Name, "The river's `name` in the terrain file."]
    with_: Annotated[HexName, "Any hex on the side that is meant."]


class Hexes(Region):
    """All the hexes that its keys give together."""

    areas: Annotated[tuple[AreaName, ...], "Named regions."] = ()
    bank: Annotated[Bank | None, "One side of a river."] = None
    near: Annotated[Groups, "The hexes of these units, wherever they stand."] = ()
    markers: Annotated[tuple[MarkerName, ...], "The hexes of these markers."] = ()
    here: Annotated[bool, "The hex of the piece that a limit, mission or reaction is about."] = (
        False
    )
    within: Annotated[Count, "How far it reaches beyond those hexes."] = 0

    @property
    def moves(self) -> bool:
        """Whether it depends on where pieces stand."""
        return bool(self.near or self.markers or self.here)


class Selection(Record):
    """The units of which every key given holds."""

    side: Annotated[SideName | None, "Only this side's."] = None
    units: Annotated[Groups, "Only these classes, types, nations, sizes, formations or units."] = ()
    except_: Annotated[Groups, "Not these."] = ()
    under: Annotated[
        tuple[FormationName, ...], "Only those that these formations command at the time."
    ] = ()
    status: Annotated[tuple[StatusName, ...], "Only units with one of these statuses."] = ()
    unless_status: Annotated[tuple[StatusName, ...], "Not units with one of these."] = ()
    markers: Annotated[tuple[MarkerName, ...], "These markers, in place of units."] = ()
    in_: Annotated[Hexes | None, "Where they stand or, with `box`, left the map."] = None
    box: Annotated[BoxName | None, "Only those in this box."] = None


class Tally(Selection):
    """A number that the game shows. Leaders count only where `units` names them."""

    of: Annotated[
        Literal["units", "steps-lost", "hexes"],
        "Units on the map; steps lost in play; or the hexes of `in` that `side` controls.",
    ] = "units"
    formations: Annotated[
        tuple[FormationName, ...], "Count how many of these have `each` such units or steps."
    ] = ()
    each: Annotated[Positive, "What one of `formations` needs."] = 1
    whole: Annotated[bool, "Whether one of `formations` needs all its units in the game."] = False
    track: Annotated[TrackName | None, "Read this track instead."] = None
    is_: Annotated[tuple[Name, ...], "States of `track` that count as 1."] = ()


class Threshold(Tally):
    """Holds while a number is within bounds. Without any, it must be 1 or more."""

    at_least: Annotated[Number | None, "The lowest number."] = None
    at_most: Annotated[Number | None, "The highest number."] = None


class Guarded(Record):
    """A line that applies only while every key given holds."""

    when: Annotated[tuple[TriggerName, ...], "Only once all these conditions are met."] = ()
    unless: Annotated[tuple[TriggerName, ...], "Only until one of these is met."] = ()
    if_: Annotated[tuple[Threshold, ...], "Only while all of these hold."] = ()
    option: Annotated[OptionName | None, "Only while this option is on."] = None
    from_: Annotated[TurnName | None, "Its first turn."] = None
    until: Annotated[TurnName | None, "Its last turn."] = None
    inferred: Inferred = None
    rule: Rule = None
