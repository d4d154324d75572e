"""The order of battle: every counter once, in the formation that it belongs to."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from builder.model.fields import (
    Aliases,
    Colour,
    Count,
    Format,
    FormationName,
    Inferred,
    Name,
    NationName,
    Record,
    Rule,
    SizeName,
    TypeName,
)


class Unit(Record):
    """One counter, or one kind of counter if it is generic."""

    name: Annotated[Name, "The designation, type and size, as the rulebook usually prints them."]
    id: Annotated[
        str,
        "What saved games know it by; made from the name if left out. "
        "Give the old id here when you change a name.",
    ] = ""
    designation: Annotated[
        str | None, "The text on the counter, if not the name without its type and size."
    ] = None
    type: Annotated[TypeName | None, "Its arm of service, if known."] = None
    size: Annotated[SizeName | None, "Its size, if known."] = None
    nation: Annotated[NationName | None, "Its nation, if not its formation's."] = None
    generic: Annotated[bool, "Whether any number of copies may be in play."] = False
    breakdown: Annotated[bool, "Whether larger units break down into this generic one."] = False
    unnamed: Annotated[bool, "Whether the rulebook counts it but never names it."] = False
    steps: Annotated[
        Count | None, "How many steps it has, if not one for each face of its factors."
    ] = None
    factors: Annotated[
        tuple[Name, ...], "The factors printed on it: at full strength, then after each loss."
    ] = ()
    ratings: Annotated[Mapping[str, str], "Other values by name."] = field(
        default_factory=dict, hash=False
    )
    aliases: Aliases = ()
    note: Annotated[str | None, "A remark for the players."] = None
    inferred: Inferred = None
    rule: Rule = None


class Formation(Record):
    """A body of units. Its members are its own units and those of the formations below it."""

    id: Annotated[Name, "A short name."]
    name: Annotated[Name, "The name as the rulebook usually prints it."]
    parent: Annotated[
        FormationName | None,
        "The formation that it is a permanent part of. Set-ups say who commands it at the time.",
    ] = None
    nation: Annotated[NationName | None, "Its nation, if not its parent's or the file's."] = None
    size: Annotated[SizeName | None, "Its size."] = None
    colour: Annotated[Colour | None, "Its counters' stripe, if not its parent's."] = None
    units: Annotated[tuple[Unit, ...], "Its own counters."] = ()
    unnamed: Annotated[
        Count,
        "How many more counters the rulebook counts but never names. They get the ids "
        "<formation>-unnamed-1 and so on; a unit given such an id takes that counter's place.",
    ] = 0
    aliases: Aliases = ()
    inferred: Inferred = None
    rule: Rule = None


class Roster(Record):
    """Formations and their counters."""

    format: Format
    nation: Annotated[NationName | None, "The nation of formations without a parent."] = None
    formations: Annotated[tuple[Formation, ...], "The formations."]
