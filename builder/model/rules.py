"""The rules file: factors, the terrain chart, movement, zones of control, stacking and supply."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from builder.model.amounts import Adjustment, Amount, Cost, ExtraCost
from builder.model.boards import Edge, Region
from builder.model.combat import BattleDie, Combat, Modifier, Small
from builder.model.effects import Score
from builder.model.fields import (
    AreaName,
    BoardName,
    FactorName,
    Format,
    Inferred,
    MarkerName,
    Name,
    PhaseName,
    Record,
    Rule,
    StatusName,
)
from builder.model.hidden import Hidden
from builder.model.limits import Breakdown, Limit, PhaseTerms, Replacement
from builder.model.missions import Mission, Reaction
from builder.model.scopes import Groups, Scoped, Terrains, UnitClass


class Factors(Record):
    """What the numbers on a counter mean."""

    names: Annotated[
        tuple[Name, ...], "A name for each number of a face like `4-3-6`, from the left."
    ] = ()
    values: Annotated[Mapping[str, Amount], "Factors that the counters do not print."] = field(
        default_factory=dict, hash=False
    )
    units: Annotated[Groups, "Only these classes, unit types, sides, formations or units."] = ()
    except_: Annotated[Groups, "Not these."] = ()
    inferred: Inferred = None
    rule: Rule = None


class TerrainEffect(Modifier):
    """One line of the terrain chart."""

    move: Annotated[
        Cost | None,
        "Movement points. This replaces the cost of an earlier line about the same terrain.",
    ] = None
    stop: Annotated[bool, "Whether a unit must end its move on entering."] = False
    blocks: Annotated[
        tuple[Literal["zones", "attack", "retreat", "supply"], ...], "What cannot pass."
    ] = ()


class MarkerEffect(Record):
    """A marker that takes terrain away, as a blown bridge does."""

    marker: Annotated[MarkerName, "The marker."]
    cancels: Annotated[
        Terrains, "What is gone from its hexside, or from its hex and all the hexsides of that."
    ]
    rule: Rule = None


class Allowance(Scoped):
    """A change to the movement points that a unit has."""

    move: Annotated[Adjustment, "The new allowance, or what is added, or a multiplier."]
    round: Annotated[Literal["keep", "down", "nearest", "up"], "What becomes of a fraction."] = (
        "keep"
    )


class Movement(Record):
    """How far units move."""

    factor: Annotated[FactorName, "The factor that gives a unit's movement points."] = "move"
    cost: Annotated[Amount, "The cost of a hex for which the terrain chart gives none."] = "1"
    several: Annotated[
        Literal["highest", "sum"], "The cost of a hex that has several kinds of terrain."
    ] = "highest"
    minimum: Annotated[Small, "Hexes that a unit may always move, whatever they cost."] = 0
    phases: Annotated[tuple[PhaseName, ...], "The phases in which units move, if not all."] = ()
    allowances: Annotated[tuple[Allowance, ...], "Changes, each applied in this order."] = ()
    inferred: Inferred = None
    rule: Rule = None


class ZoneEffect(Scoped):
    """What enemy zones of control do to some units. A key left out keeps its earlier value."""

    stop: Annotated[bool | None, "Whether a unit must end its move on entering one."] = None
    enter: Annotated[ExtraCost | None, "The extra cost of entering one."] = None
    leave: Annotated[ExtraCost | None, "The extra cost of leaving one; `no` locks a unit in."] = (
        None
    )
    between: Annotated[
        ExtraCost | None, "The further cost of a step from one straight into another."
    ] = None


class Zones(ZoneEffect):
    """Zones of control. Here `units`, `status` and the like say who exerts one."""

    same_unit: Annotated[bool, "Whether `between` holds only within one enemy hex's zone."] = False
    friends_cancel: Annotated[
        tuple[Literal["movement", "retreat", "supply"], ...],
        "For what a friendly unit cancels an enemy zone in its hex.",
    ] = ()
    exceptions: Annotated[tuple[ZoneEffect, ...], "Other effects on some moving units."] = ()


class StackingLimit(Scoped):
    """It replaces an earlier limit that counts the same units in the same way."""

    limit: Annotated[Amount, "The most units, or points, of one side in a hex."]
    points: Annotated[
        FactorName | None, "The factor that is added up, if units are not counted."
    ] = None
    in_: Annotated[Terrains, "Only in this terrain."] = ()
    passing: Annotated[bool, "Whether it holds even for a unit that passes through."] = False


class Sources(Region):
    """Where supply comes from: all that the keys give together."""

    board: Annotated[BoardName | None, "The board of the hexes, if not the first."] = None
    areas: Annotated[tuple[AreaName, ...], "Named regions."] = ()
    edges: Annotated[tuple[Edge, ...], "Edges of the board."] = ()
    roads: Annotated[Terrains, "With `edges`: only where one of these roads leaves the map."] = ()
    terrain: Annotated[Terrains, "Hexes with this terrain or marker."] = ()
    units: Annotated[Groups, "Friendly units, unless an earlier line finds them cut off."] = ()


class Supply(Scoped):
    """One way to be in supply. `phases` says when statuses are marked."""

    sources: Annotated[Sources, "Where the path leads."]
    hexes: Annotated[Amount | None, "The longest path in hexes, if there is a limit."] = None
    points: Annotated[Amount | None, "The longest path in the unit's movement points."] = None
    then_along: Annotated[Terrains, "Roads that the path may then follow for any length."] = ()
    blocked_by: Annotated[
        tuple[Literal["units", "zones", "terrain"], ...],
        "What it cannot enter: enemy units, their zones, terrain that the unit cannot enter.",
    ] = ("units", "zones", "terrain")
    gives: Annotated[StatusName | None, "The status of a unit that has no path."] = None
    worse: Annotated[
        tuple[StatusName, ...], "Statuses that stay in its place, and that a path ends too."
    ] = ()
    automatic: Annotated[
        bool, "Whether it is marked as a side's turn, or one of `phases`, begins; else on request."
    ] = True


class Control(Record):
    """A hex belongs to the side whose unit last entered it, or starts in it."""

    except_: Annotated[Groups, "Combat units that take no hex."] = ()
    inferred: Inferred = None
    rule: Rule = None


class RuleLines(Record):
    """Parts of the rules file."""

    classes: Annotated[tuple[UnitClass, ...], "Names for groups of units."] = ()
    factors: Annotated[
        tuple[Factors, ...], "A face takes the last line that fits it and has as many names."
    ] = ()
    terrain: Annotated[tuple[TerrainEffect, ...], "The terrain chart."] = ()
    markers: Annotated[tuple[MarkerEffect, ...], "Markers that take terrain away."] = ()
    movement: Annotated[Movement | None, "Movement."] = None
    zones: Annotated[Zones | None, "Zones of control."] = None
    stacking: Annotated[tuple[StackingLimit, ...], "Limits, in place of the game's."] = ()
    combat: Annotated[Combat | None, "Combat."] = None
    dice: Annotated[tuple[BattleDie, ...], "Further dice of a battle."] = ()
    supply: Annotated[tuple[Supply, ...], "A unit needs a path by one of its lines."] = ()
    sequence: Annotated[tuple[PhaseTerms, ...], "Phases that not every player turn has."] = ()
    limits: Annotated[
        tuple[Limit, ...], "Where units may move, and which modes they may take."
    ] = ()
    missions: Annotated[tuple[Mission, ...], "What players order against a piece."] = ()
    reactions: Annotated[tuple[Reaction, ...], "What follows from moves and battles."] = ()
    replacements: Annotated[tuple[Replacement, ...], "What restores steps."] = ()
    breakdown: Annotated[tuple[Breakdown, ...], "What units break down into."] = ()
    scores: Annotated[tuple[Score, ...], "Victory points that count in every scenario."] = ()
    control: Annotated[Control | None, "How hexes change hands, if not by the players' word."] = (
        None
    )
    battle_phases: Annotated[
        tuple[PhaseName, ...], "The phases in which battles are fought, where `combat` is unknown."
    ] = ()
    hidden: Annotated[tuple[Hidden, ...], "A unit goes by the first line that fits it."] = ()


class Rules(RuleLines):
    """Movement, combat and supply. What is left out is unknown, and is not judged."""

    format: Format
