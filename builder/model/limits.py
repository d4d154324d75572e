"""Lines of the rules file: the sequence of play, limits on units, and replacements."""

from typing import Annotated, Literal, get_args

from builder.model.counts import Guarded, Hexes, Positive, Selection, Threshold
from builder.model.fields import (
    BoxName,
    Count,
    Inferred,
    MissionName,
    Name,
    PhaseName,
    Record,
    Rule,
    ScenarioName,
    SideName,
    Slug,
    StatusName,
    TimeName,
    TrackName,
    TurnName,
    UnitName,
)
from builder.model.scopes import Groups

Scenarios = Annotated[tuple[ScenarioName, ...], "The scenarios that have it, if not all."]
LimitKind = Literal[
    "inside", "outside", "stay", "furthest", "away", "require",
    "forbid", "keep", "no_attack", "not_attacked", "missions",
]  # fmt: skip


class PhaseTerms(Record):
    """When some phases are played. A phase must pass every line that names it."""

    phases: Annotated[tuple[PhaseName, ...], "The phases."]
    joint: Annotated[bool, "Whether they come once a game turn, before its first player turn."] = (
        False
    )
    side: Annotated[SideName | None, "Only in this side's player turns."] = None
    times: Annotated[tuple[TimeName, ...], "Only at these times of day."] = ()
    turns: Annotated[tuple[TurnName, ...], "Only on these game turns."] = ()
    except_turns: Annotated[tuple[TurnName, ...], "Not on these game turns."] = ()
    clears_moves: Annotated[bool, "Whether moved marks are cleared as each begins."] = False
    scenarios: Scenarios = ()
    inferred: Inferred = None
    rule: Rule = None


class Limit(Guarded, Selection):
    """What some units may not do. Give one of the keys from `inside` to `missions`."""

    id: Annotated[Slug, "A short name for it."]
    text: Annotated[Name, "The limit, in a sentence."]
    inside: Annotated[
        Hexes | None, "They may not leave these hexes, or move further from them."
    ] = None
    outside: Annotated[Hexes | None, "They may not enter these hexes."] = None
    stay: Annotated[bool, "Whether they may not move at all."] = False
    furthest: Annotated[Positive | None, "The most hexes that one move may take them."] = None
    away: Annotated[
        Positive | None, "Game turns from that in which they leave the map until they may return."
    ] = None
    require: Annotated[
        tuple[Threshold, ...], "What must hold after one of them is moved or attached."
    ] = ()
    forbid: Annotated[tuple[StatusName, ...], "Statuses that they may not take."] = ()
    keep: Annotated[tuple[StatusName, ...], "Statuses that they may not give up."] = ()
    no_attack: Annotated[bool, "Whether they may not attack."] = False
    not_attacked: Annotated[bool, "Whether they may not be attacked."] = False
    missions: Annotated[
        tuple[MissionName, ...], "Missions against them that may be no larger than `most`."
    ] = ()
    most: Annotated[Count, "The largest size of those missions; 0 forbids them."] = 0
    binding: Annotated[
        bool, "False where the rules only attach a penalty, or the pack's hexes are approximate."
    ] = True
    scenarios: Scenarios = ()

    @property
    def kinds(self) -> list[LimitKind]:
        """Those that it gives. A right one has one."""
        return [kind for kind in get_args(LimitKind) if getattr(self, kind)]


class Replacement(Guarded, Selection):
    """Points that restore a step to some units."""

    track: Annotated[TrackName, "The track that holds the points."]
    cost: Annotated[Positive | None, "Points for one step. Left out, the player is asked."] = None
    rebuilt_in: Annotated[
        BoxName | None,
        "If they also bring eliminated units back, reduced: the box where those wait.",
    ] = None
    scenarios: Scenarios = ()


class Breakdown(Record):
    """Units that give up a step for each generic counter that they detach."""

    units: Annotated[Groups, "The units, if not all."] = ()
    except_: Annotated[Groups, "Not these."] = ()
    into: Annotated[
        tuple[UnitName, ...],
        "The counters; left out, the `breakdown` ones of the same nation and arm.",
    ] = ()
    inferred: Inferred = None
    rule: Rule = None
