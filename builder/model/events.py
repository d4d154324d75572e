"""What happens as the turns pass: arrivals, withdrawals, releases and reminders."""

from typing import Annotated, Literal

from builder.model.boards import Region
from builder.model.counts import Threshold
from builder.model.effects import Effects
from builder.model.fields import (
    AreaName,
    BoardName,
    Count,
    DieName,
    EventName,
    Format,
    Name,
    Number,
    PhaseName,
    Record,
    Rule,
    SetupName,
    SideName,
    Slug,
    TableName,
    TimeName,
    TriggerName,
    TurnName,
)
from builder.model.setups import Entry, Placement, Tags

EventKind = Literal["arrive", "withdraw", "release", "remind"]


class Presence(Region):
    """Units of a side are in, or within reach of, some hexes or some other units."""

    side: Annotated[SideName, "Whose combat units count."]
    areas: Annotated[tuple[AreaName, ...], "Named regions, besides any hexes given here."] = ()
    units: Annotated[tuple[Entry, ...], "Units to come near, wherever they stand."] = ()
    within: Annotated[Count, "How far away still counts."] = 0


class Losses(Record):
    """A side has lost so many units, counting those that came back."""

    side: Annotated[SideName, "Whose units."]
    count: Annotated[Count, "How many, at least."]


class Roll(Record):
    """A die shows a number in a range."""

    die: Annotated[DieName, "The die."]
    from_: Annotated[Number, "The lowest number that succeeds."]
    to: Annotated[Number, "The highest number that succeeds."]


class Trigger(Record):
    """A condition that stays met once it is. With nothing but text, the players are asked."""

    id: Annotated[Slug, "The id that events use."]
    text: Annotated[Name, "The condition, in a few words."]
    presence: Annotated[Presence | None, "Met by where units stand."] = None
    destroyed: Annotated[Losses | None, "Met by a number of eliminated units."] = None
    roll: Annotated[Roll | None, "Met by a roll, once on each turn that its event is open."] = None
    happened: Annotated[EventName | None, "Met when another event has taken place."] = None
    counts: Annotated[tuple[Threshold, ...], "Met when all of these hold together."] = ()
    at_once: Annotated[bool, "Whether `counts` are watched all the time, not as turns end."] = False
    confirm: Annotated[bool, "Whether the players are then asked, since they must judge more."] = (
        False
    )
    turn: Annotated[TurnName | None, "The first turn on which it is watched or asked."] = None
    until: Annotated[TurnName | None, "The last such turn."] = None
    after: Annotated[SideName | None, "Only as this side's player turns end."] = None
    phase: Annotated[PhaseName | None, "Watch it as this phase ends."] = None
    all: Annotated[tuple[TriggerName, ...], "Met when all of these are."] = ()
    any: Annotated[tuple[TriggerName, ...], "Met when one of these is."] = ()
    rule: Rule = None


class Delay(Record):
    """The wait between a condition and its event."""

    game_turns: Annotated[Count, "Whole game turns."] = 0
    player_turns: Annotated[Count, "Player turns."] = 0


class Event(Placement):
    """One line of a reinforcement list, or a dated rule."""

    id: Annotated[
        str,
        "What saved games, triggers and errata know it by; made from its first piece if left out.",
    ] = ""
    turn: Annotated[TurnName | None, "Its turn, or the first on which it is open."] = None
    kind: Annotated[EventKind, "What happens."] = "arrive"
    side: Annotated[SideName | None, "Whose event it is, if its units do not tell."] = None
    text: Annotated[str | None, "What to tell the players, in a line."] = None
    optional: Annotated[bool, "Whether the player may decline it."] = False
    when: Annotated[TriggerName | None, "The condition that it waits for."] = None
    delay: Annotated[Delay | None, "The wait after the condition is met."] = None
    until: Annotated[
        TurnName | None, "The last turn on which it is open, or on which a reminder repeats."
    ] = None
    times: Annotated[
        tuple[TimeName, ...], "The times of day at which it is open, or a reminder repeats."
    ] = ()
    forced: Annotated[TurnName | None, "The turn on which it happens if it has not yet."] = None
    returns: Annotated[bool, "Whether these units come back after an earlier withdrawal."] = False
    table: Annotated[TableName | None, "A table that the players roll on for it."] = None
    phase: Annotated[PhaseName | None, "The phase in which it happens, if not the first."] = None
    effects: Annotated[Effects, "What it does to tracks, statuses, conditions and arrivals."] = ()
    quiet: Annotated[bool, "Whether a reminder only has its effects, and shows no card."] = False
    grace: Annotated[
        Count | None, "For how many game turns after its own a withdrawal may be unfinished."
    ] = None
    fine: Annotated[Effects, "What follows if some of its units outstay the `grace`."] = ()
    enemy_free: Annotated[
        Count, "A withdrawal passes over units that have an enemy within so many hexes."
    ] = 0
    tags: Tags = ()

    @property
    def conditional(self) -> bool:
        return self.optional or self.when is not None

    @property
    def lasts(self) -> bool:
        """Whether it stays open, or repeats, after its first turn."""
        return self.conditional or (self.kind == "remind" and bool(self.until or self.times))


class Schedule(Record):
    """A list of events that scenarios share, such as a master reinforcement list."""

    format: Format
    id: Annotated[Slug, "The id that scenarios and errata use."]
    title: Annotated[str | None, "Its name."] = None
    follows: Annotated[SetupName | None, "The manifest that it carries on from."] = None
    board: Annotated[BoardName | None, "Its board, if not the first."] = None
    rule: Rule = None
    triggers: Annotated[tuple[Trigger, ...], "The conditions of its events."] = ()
    events: Annotated[tuple[Event, ...], "The events, in the rulebook's order."]
