"""What a line of the rules applies to: which units, at which times, in which terrain."""

from typing import Annotated

from builder.model.fields import (
    GroupName,
    Inferred,
    Name,
    OptionName,
    PhaseName,
    Record,
    Rule,
    ScenarioName,
    SideName,
    StatusName,
    TerrainName,
    TimeName,
    TrackName,
    TurnName,
)

Groups = tuple[GroupName, ...]
Terrains = tuple[TerrainName, ...]


class UnitClass(Record):
    """A name for some units, such as those that move alike."""

    id: Annotated[Name, "Its name."]
    units: Annotated[
        Groups, "Its unit types, nations, sizes, formations or units, if not all."
    ] = ()
    side: Annotated[SideName | None, "Only those of this side."] = None
    except_: Annotated[Groups, "Those that are left out."] = ()
    rule: Rule = None


class Scoped(Record):
    """A line that applies where every key given holds. In a list, one item is enough."""

    units: Annotated[
        Groups, "Only these classes, unit types, sides, nations, sizes, formations or units."
    ] = ()
    except_: Annotated[Groups, "Not these."] = ()
    status: Annotated[tuple[StatusName, ...], "Only units with one of these statuses."] = ()
    unless_status: Annotated[tuple[StatusName, ...], "Not units with one of these."] = ()
    phases: Annotated[tuple[PhaseName, ...], "Only in these phases."] = ()
    turns: Annotated[tuple[TurnName, ...], "Only on these game turns."] = ()
    times: Annotated[tuple[TimeName, ...], "Only at these times of day."] = ()
    track: Annotated[TrackName | None, "Only while this track shows a value of `is`."] = None
    is_: Annotated[tuple[Name, ...], "Values of `track`."] = ()
    option: Annotated[OptionName | None, "Only while this option is on."] = None
    scenarios: Annotated[tuple[ScenarioName, ...], "Only in these scenarios."] = ()
    inferred: Inferred = None
    rule: Rule = None


class Sited(Scoped):
    """A line about a step, or an attack, from one hex into the next."""

    in_: Annotated[Terrains, "Terrain or markers of the hex that is entered or attacked."] = ()
    across: Annotated[Terrains, "Features or markers of the hexside."] = ()
    along: Annotated[Terrains, "Roads that lead through the hexside."] = ()
    from_: Annotated[Terrains, "Terrain or markers of the hex that is left or attacked from."] = ()
    unless: Annotated[Terrains, "Not if the hexside, or the hex entered, has one of these."] = ()

    @property
    def terrain(self) -> tuple[str, ...]:
        """All that it is about."""
        return (*self.in_, *self.across, *self.along, *self.from_)
