"""What an event or a table's result does, and what scores."""

from typing import Annotated

from builder.model.counts import Guarded, Positive, Selection, Tally
from builder.model.fields import (
    AreaName,
    BoxName,
    Count,
    Name,
    Number,
    OptionName,
    Record,
    Rule,
    SideName,
    StatusName,
    TableName,
    TrackName,
    TriggerName,
    TurnName,
)


class Effect(Guarded):
    """One change to the game. Give one of track, give, clear, send, roll, meet and delay."""

    track: Annotated[TrackName | None, "A track to `set` or `add` to."] = None
    set: Annotated[Name | None, "What the track then shows."] = None
    add: Annotated[Number, "What is added to it."] = 0
    for_: Annotated[Tally | None, "Add that much for each `per` of this number."] = None
    per: Annotated[Positive, "How many of `for` make one. A remainder is dropped."] = 1
    most: Annotated[Number | None, "The highest number that the track is left at."] = None
    give: Annotated[StatusName | None, "A status for the units on the map that `to` selects."] = (
        None
    )
    clear: Annotated[tuple[StatusName, ...], "Statuses that those units lose."] = ()
    send: Annotated[BoxName | None, "A box to which those pieces go from the map."] = None
    to: Annotated[Selection | None, "The units, if not all."] = None
    roll: Annotated[TableName | None, "A table that a mission or reaction rolls on."] = None
    meet: Annotated[TriggerName | None, "A condition that is then met."] = None
    delay: Annotated[
        Count | None, "Game turns by which dated arrivals at `areas` are put off; 0 ends a delay."
    ] = None
    areas: Annotated[tuple[AreaName, ...], "Entry areas, for arrivals that have no other."] = ()


Effects = tuple[Effect, ...]


class RollModifier(Guarded):
    """What the module adds to a roll on a table."""

    add: Annotated[Number, "How much."]
    for_: Annotated[Tally | None, "Add that much for each `per` of this number."] = None
    per: Annotated[Positive, "How many of `for` make one. A remainder is dropped."] = 1


class Score(Guarded):
    """Victory points that a side has as long as the line holds."""

    side: Annotated[SideName, "Who scores."]
    text: Annotated[Name, "What for, in a few words."]
    points: Annotated[Number, "How many."] = 1
    for_: Annotated[Tally | None, "Score that many for each `per` of this number."] = None
    per: Annotated[Positive, "How many of `for` make one. A remainder is dropped."] = 1


class Verdict(Guarded):
    """One way in which a game can come out. The first that holds is the verdict."""

    result: Annotated[Name, "The result, in a few words."]
    side: Annotated[SideName | None, "The side whose score `lead` and `ratio` speak of."] = None
    lead: Annotated[Number | None, "Its least lead over every other side."] = None
    ratio: Annotated[Positive | None, "How many times their scores it needs."] = None
    sudden: Annotated[bool, "Whether it ends the game as soon as it holds."] = False


class EarlyEnd(Record):
    """A turn after which the verdict stands, if the players have agreed to stop there."""

    turn: Annotated[TurnName, "The turn."]
    option: Annotated[OptionName, "The option by which they agree."]
    rule: Rule = None
