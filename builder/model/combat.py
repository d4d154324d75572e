"""The rules of combat: odds, modifiers and results."""

from typing import Annotated, ClassVar, Literal

from builder.model.amounts import Adjustment
from builder.model.fields import (
    AtLeast,
    Between,
    DieName,
    FactorName,
    GroupName,
    Inferred,
    Name,
    PhaseName,
    Record,
    Rule,
    StatusName,
    TableName,
)
from builder.model.scopes import Scoped, Sited

Small = Annotated[int, Between(0, 99)]
Signed = Annotated[int, Between(-99, 99)]


class Participants(Record):
    """A test of one side's units in a battle. A plain name stands for `unit`."""

    shorthand: ClassVar[str] = "unit"

    unit: Annotated[GroupName | None, "A class, unit type, side, nation, formation or unit."] = None
    status: Annotated[tuple[StatusName, ...], "With one of these statuses."] = ()
    count: Annotated[Literal["any", "all", "none"], "How many of the units must be such."] = "any"


class Modifier(Sited):
    """A change to a battle. `units` and `status` mean attackers for `attack`, else defenders."""

    name: Annotated[Name | None, "What the players read, if not the terrain or status."] = None
    attackers: Annotated[tuple[Participants, ...], "Only if the attackers pass each test."] = ()
    defenders: Annotated[tuple[Participants, ...], "Only if the defenders pass each test."] = ()
    crossing: Annotated[
        Literal["all", "any", "whole-attack"],
        "Who must attack `across` or `from` it: all or any of the attackers beside the hex, or "
        "every attacker against every hex beside it.",
    ] = "all"
    attack: Annotated[Adjustment | None, "Changes the strength of each attacker."] = None
    defence: Annotated[Adjustment | None, "Changes the strength of each defender."] = None
    hex_defence: Annotated[Signed, "Is added once to the defence of the hex."] = 0
    shift: Annotated[Signed, "Columns to the right; below zero, to the left."] = 0
    die: Annotated[Signed, "Is added to the roll."] = 0
    line: Annotated[Name | None, "The line of column headings that the defenders may use."] = None
    best_of: Annotated[
        Name | None, "Of the lines that give the same word here, only the strongest counts."
    ] = None


class HeadingLine(Record):
    """One of several lines of headings over a combat table's columns."""

    id: Annotated[Name, "Its name."]
    columns: Annotated[
        tuple[Name, ...], AtLeast(1), "The lowest odds of each column, from the table's first."
    ]
    rule: Rule = None


class Support(Scoped):
    """Units that add to a battle from a distance, and suffer none of its results."""

    range: Annotated[FactorName, "The factor that says how many hexes they reach."] = "range"
    attack: Annotated[FactorName | None, "The factor that they add, if not the usual one."] = None
    defence: Annotated[FactorName | None, "The factor that they add to a defence, if any."] = None
    alone: Annotated[bool, "Whether they may attack with no unit beside the defenders."] = True


class Suffering(Record):
    """What a result does to one side."""

    steps: Annotated[Small, "Steps lost in all. The owner picks the units."] = 0
    steps_each: Annotated[Small, "Steps lost by each unit."] = 0
    eliminated: Annotated[bool, "Whether all its units are eliminated."] = False
    exchange: Annotated[
        bool,
        "Whether it loses at least as much printed strength as the other side does. "
        "If both sides say so, the weaker is eliminated.",
    ] = False
    retreat: Annotated[Small, "Hexes that each unit retreats."] = 0


class Result(Record):
    """What one entry of the combat table means."""

    result: Annotated[Name, "The entry, as the table prints it."]
    attacker: Annotated[Suffering, "What the attackers suffer."] = Suffering()
    defender: Annotated[Suffering, "What the defenders suffer."] = Suffering()
    advance: Annotated[Small, "Hexes that a winner may advance, the emptied hex first."] = 1
    text: Annotated[Name | None, "Anything more, which the players carry out."] = None
    rule: Rule = None


class Retreat(Record):
    """Each hex of a retreat lies further from its start, and is one that the unit could enter."""

    into_zones: Annotated[bool, "Whether it may enter an enemy zone of control."] = False
    overstack: Annotated[bool, "Whether it may end over the stacking limit."] = False
    blocked: Annotated[
        Literal["eliminated", "step", "stays"],
        "With no retreat, a unit is eliminated, or its stack loses a step, or nothing happens.",
    ] = "eliminated"
    rule: Rule = None


class Advance(Record):
    """Who may follow into an emptied hex."""

    units: Annotated[Small, "The most units in one battle, within the stacking limit."] = 99
    except_: Annotated[tuple[GroupName, ...], "Those that never advance."] = ()
    defenders: Annotated[bool, "Whether defenders may follow attackers too."] = False
    rule: Rule = None


class BattleDie(Record):
    """A die that is rolled with every battle, besides those of the combat table."""

    label: Annotated[Name, "What the log calls it."]
    die: Annotated[DieName, "The die."]
    inferred: Inferred = None
    rule: Rule = None


class Combat(Record):
    """How a battle is worked out."""

    table: Annotated[TableName | None, "The combat table. Its columns are headed by odds."] = None
    by: Annotated[
        Literal["ratio", "differential"], "Attack divided by defence, or attack less defence."
    ] = "ratio"
    attack: Annotated[
        FactorName | None, "The attackers' factor, if not `attack`, else `strength`."
    ] = None
    defence: Annotated[
        FactorName | None, "The defenders' factor, if not `defence` or `defense`, else `strength`."
    ] = None
    round: Annotated[Literal["down", "nearest", "up"], "Where odds between two columns go."] = (
        "down"
    )
    fractions: Annotated[
        Literal["keep", "down", "nearest", "up"], "How a modified strength is rounded."
    ] = "keep"
    fractions_of: Annotated[Literal["unit", "hex", "side"], "Whose strength is rounded."] = "unit"
    at_least_one: Annotated[bool, "Whether rounding leaves any strength at least 1."] = False
    below: Annotated[
        Name | None,
        "Left of the first column: `no` forbids the attack, and any other word is its result. "
        "Left out, the first column applies.",
    ] = None
    shift_from: Annotated[
        Literal["table", "odds"],
        "Whether odds beyond the table go to its end before shifts, or are shifted as they are.",
    ] = "table"
    most_shift: Annotated[Small, "The largest net shift, either way."] = 99
    most_die: Annotated[Small, "The largest net modifier of the roll, either way."] = 99
    lines: Annotated[
        tuple[HeadingLine, ...],
        "Lines of headings, the defender's best first. The last applies where no other does.",
    ] = ()
    phases: Annotated[tuple[PhaseName, ...], "The phases in which units attack, if not all."] = ()
    most_hexes: Annotated[
        Annotated[int, Between(1, 99)], "The most hexes that one battle may attack."
    ] = 99
    whole_hex: Annotated[bool, "Whether all the units of a hex defend together."] = True
    attack_once: Annotated[bool, "Whether a unit attacks at most once a phase."] = True
    defend_once: Annotated[bool, "Whether a unit is attacked at most once a phase."] = True
    hex_once: Annotated[bool, "Whether a hex is attacked at most once a phase."] = False
    support: Annotated[tuple[Support, ...], "Who fights at range."] = ()
    modifiers: Annotated[tuple[Modifier, ...], "Those that the terrain chart does not give."] = ()
    results: Annotated[tuple[Result, ...], "What the table's entries mean."] = ()
    retreat: Annotated[Retreat, "Where units may retreat."] = Retreat()
    advance: Annotated[Advance, "Who may advance."] = Advance()
    inferred: Inferred = None
    rule: Rule = None
