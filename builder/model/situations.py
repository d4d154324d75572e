"""Worked examples of a scenario's limits, conditions, ledgers and victory."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from builder.model.counts import Positive
from builder.model.fields import Name, Number, Record, Rule, SideName, TableName, TurnName

Names = tuple[Name, ...]


class Deed(Record):
    """What a player does. Give `declare`, `carry_out`, `table`, or `unit` and its deed."""

    turn: Annotated[TurnName | None, "A later game turn, to which the game first goes on."] = None
    side: Annotated[SideName | None, "Whose player turn, if not the first."] = None
    declare: Annotated[Name | None, "A condition that the players say is met."] = None
    carry_out: Annotated[Name | None, "A withdrawal or release that is due, by its id."] = None
    table: Annotated[TableName | None, "A table that is rolled on."] = None
    modifier: Annotated[Number | None, "What the player adds, in place of its `modifiers`."] = None
    unit: Annotated[Name | None, "A unit, or a marker and its hex, as in `Trench 0605`."] = None
    to: Annotated[Name | None, "The hex or box that it moves to."] = None
    give: Annotated[Name | None, "A status that it takes."] = None
    clear: Annotated[Name | None, "A status that it gives up."] = None
    attach: Annotated[Name | None, "Its new commander."] = None
    attacks: Annotated[Name | None, "The hex that it attacks."] = None
    mission: Annotated[Name | None, "A mission of which it is the target."] = None
    size: Annotated[Positive, "The size of that mission."] = 1
    dice: Annotated[tuple[Number, ...], "What the dice show, if any are rolled."] = ()
    breaks: Annotated[Names, "The ids of all the limits that it goes against."] = ()
    offered: Annotated[bool, "False where the module does not offer it."] = True
    result: Annotated[Name | None, "The result of the last table that is rolled on."] = None


class Situation(Record):
    """The set-up with some changes, played to a turn in which nobody has done anything else."""

    id: Annotated[Name, "A short name for it."]
    turn: Annotated[Name | None, "The game turn, or `set-up`; left out, the game's end."] = None
    side: Annotated[SideName | None, "Whose player turn, if not the first."] = None
    options: Annotated[Names, "Options that are first switched on."] = ()
    position: Annotated[Mapping[str, Names], "By hex or box, who is first put there."] = field(
        default_factory=dict, hash=False
    )
    held: Annotated[Mapping[str, Names], "By side, hexes that it first comes to control."] = field(
        default_factory=dict, hash=False
    )
    lost: Annotated[Mapping[str, Number], "By unit, steps that it counts as having lost."] = field(
        default_factory=dict, hash=False
    )
    play: Annotated[tuple[Deed, ...], "What is then done, in order."] = ()
    tracks: Annotated[Mapping[str, str], "What tracks must then show."] = field(
        default_factory=dict, hash=False
    )
    scores: Annotated[Mapping[str, Number], "What sides must then score."] = field(
        default_factory=dict, hash=False
    )
    statuses: Annotated[Mapping[str, Names], "By unit, all the statuses that it must have."] = (
        field(default_factory=dict, hash=False)
    )
    places: Annotated[Mapping[str, str], "By unit, its hex or box, or `waiting` or `tray`."] = (
        field(default_factory=dict, hash=False)
    )
    verdict: Annotated[Name | None, "What the verdict must then be."] = None
    met: Annotated[Names, "Conditions that must then be met."] = ()
    unmet: Annotated[Names, "Conditions that must not."] = ()
    rule: Rule = None
