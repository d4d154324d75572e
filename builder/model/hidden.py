"""What a side may see of the enemy's units."""

from typing import Annotated, Literal

from builder.model.fields import (
    Count,
    Inferred,
    OptionName,
    PhaseName,
    Record,
    Rule,
    ScenarioName,
    StatusName,
)
from builder.model.scopes import Groups


class Hidden(Record):
    """Units on the map that the enemy does not fully see, until they fight or are revealed."""

    enemy_sees: Annotated[
        Literal["everything", "top", "mask", "nothing"],
        "The counter; only the top unit of its stack; a blank counter; or not even that.",
    ]
    units: Annotated[
        Groups, "Only these classes, unit types, sides, nations, sizes, formations or units."
    ] = ()
    except_: Annotated[Groups, "Not these."] = ()
    status: Annotated[tuple[StatusName, ...], "Only while they have one of these statuses."] = ()
    until_released: Annotated[bool, "Whether only while they wait for a release."] = False
    seen_within: Annotated[
        Count, "They are revealed if an enemy begins one of its phases within so many hexes."
    ] = 0
    phases: Annotated[tuple[PhaseName, ...], "The phases for `seen_within`, if not all."] = ()
    together: Annotated[bool, "Whether finding one of these units reveals them all."] = False
    option: Annotated[OptionName | None, "Only while this option is on."] = None
    scenarios: Annotated[tuple[ScenarioName, ...], "Only in these scenarios."] = ()
    inferred: Inferred = None
    rule: Rule = None
