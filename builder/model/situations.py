"""Worked examples of a scenario's limits, conditions, ledgers and victory."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from builder.model.fields import Name, Number, Record, Rule, SideName, TableName, TurnName

Names = tuple[Name, ...]


class TrialMove(Record):
    """One move, and the limits that it goes against."""

    unit: Annotated[Name, "The unit."]
    to: Annotated[Name, "The hex."]
    breaks: Annotated[Names, "The ids of all those limits."] = ()


class TrialRoll(Record):
    """A roll on a table."""

    table: Annotated[TableName, "The table."]
    total: Annotated[Number, "The roll with its modifiers."]


class Situation(Record):
    """The set-up with some changes, played to a turn in which nobody has done anything else."""

    id: Annotated[Name, "A short name for it."]
    turn: Annotated[TurnName | None, "The game turn; left out, the game is played to its end."] = (
        None
    )
    side: Annotated[SideName | None, "Whose player turn, if not the first."] = None
    position: Annotated[Mapping[str, Names], "Units that are first put in other hexes."] = field(
        default_factory=dict, hash=False
    )
    held: Annotated[Mapping[str, Names], "By side, hexes that it first comes to control."] = field(
        default_factory=dict, hash=False
    )
    lost: Annotated[Mapping[str, Number], "By unit, steps that it counts as having lost."] = field(
        default_factory=dict, hash=False
    )
    roll: Annotated[TrialRoll | None, "A roll that is made on that turn."] = None
    move: Annotated[TrialMove | None, "A move that is made on that turn."] = None
    tracks: Annotated[Mapping[str, str], "What tracks must then show."] = field(
        default_factory=dict, hash=False
    )
    scores: Annotated[Mapping[str, Number], "What sides must then score."] = field(
        default_factory=dict, hash=False
    )
    verdict: Annotated[Name | None, "What the verdict must then be."] = None
    met: Annotated[Names, "Conditions that must then be met."] = ()
    unmet: Annotated[Names, "Conditions that must not."] = ()
    rule: Rule = None
