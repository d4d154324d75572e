"""Worked examples: a position, a question about it, and the rulebook's answer."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, ClassVar

from builder.model.amounts import Amount
from builder.model.fields import AtLeast, Count, Format, Name, Record, Rule

Names = tuple[Name, ...]


class ExamplePiece(Record):
    """A unit or marker. A plain name stands for a unit at full strength that has not moved."""

    shorthand: ClassVar[str] = "unit"

    unit: Annotated[Name, "A counter or marker, by name, alias or id."]
    losses: Annotated[Count, "Steps lost."] = 0
    status: Annotated[Names, "Its statuses."] = ()
    spent: Annotated[Amount, "Movement points that it has used."] = "0"


class ReachQuestion(Record):
    """Where can a unit go?"""

    unit: Annotated[Name, "The unit."]
    hexes: Annotated[
        Mapping[str, Amount], "Every other hex in which it may end its move, with the lowest cost."
    ] = field(hash=False)


class MoveQuestion(Record):
    """May a unit go to one hex?"""

    unit: Annotated[Name, "The unit."]
    to: Annotated[Name, "The hex."]
    cost: Annotated[Amount | None, "The lowest cost."] = None
    allowed: Annotated[bool, "Whether the rules allow it."] = True


class AttackQuestion(Record):
    """What comes of an attack?"""

    attackers: Annotated[Names, AtLeast(1), "The attackers, and those that support them."]
    defenders: Annotated[Names, AtLeast(1), "The defenders, and those that support them."]
    results: Annotated[
        tuple[str, ...], "The table's entry for each roll, from the lowest, after all modifiers."
    ] = ()
    column: Annotated[Name | None, "The heading of the column, after shifts."] = None
    allowed: Annotated[bool | None, "Whether the rules allow it."] = None


class RetreatQuestion(Record):
    """Where can a unit retreat?"""

    unit: Annotated[Name, "The unit."]
    length: Annotated[Count, "How many hexes it must go."] = 1
    hexes: Annotated[Names, "Every hex in which the retreat may end."]


class SupplyQuestion(Record):
    """Is a unit in supply?"""

    unit: Annotated[Name, "The unit."]
    supplied: Annotated[bool, "Whether it has a path."]


class Example(Record):
    """One position, with one question or more."""

    id: Annotated[Name, "A short name for it."]
    position: Annotated[
        Mapping[str, tuple[ExamplePiece, ...]],
        "The pieces in each hex. Markers on a hexside stand under both hexes, as `0304/0305`.",
    ] = field(hash=False)
    scenario: Annotated[Name | None, "The scenario, for its board, play area and rules."] = None
    turn: Annotated[Name | None, "The game turn, where a rule depends on it."] = None
    phase: Annotated[Name | None, "The phase, where a rule depends on it."] = None
    tracks: Annotated[Mapping[str, str], "What tracks show."] = field(
        default_factory=dict, hash=False
    )
    options: Annotated[Names, "The options that are on."] = ()
    reach: Annotated[ReachQuestion | None, "Where a unit can go."] = None
    move: Annotated[MoveQuestion | None, "Whether it can go to one hex."] = None
    attack: Annotated[AttackQuestion | None, "What comes of an attack."] = None
    retreat: Annotated[RetreatQuestion | None, "Where a unit can retreat."] = None
    supply: Annotated[SupplyQuestion | None, "Whether a unit is in supply."] = None
    rule: Rule = None


class Examples(Record):
    """Worked examples, which `vmod check` and `vmod verify` hold the rules to."""

    format: Format
    examples: Annotated[tuple[Example, ...], "The examples."]
