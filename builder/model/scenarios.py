"""Scenarios: each states what it borrows, and what it changes."""

from typing import Annotated, ClassVar

from builder.model.boards import Region
from builder.model.effects import EarlyEnd, Score, Verdict
from builder.model.events import Event, EventKind, Trigger
from builder.model.fields import (
    Aliases,
    AreaName,
    BoardName,
    Count,
    EventName,
    Format,
    FormationName,
    HexName,
    Inferred,
    Name,
    Note,
    Number,
    OptionName,
    Record,
    Rule,
    ScenarioName,
    ScheduleName,
    SetupName,
    SheetName,
    SideName,
    Slug,
    TimeName,
    TrackName,
    TurnName,
)
from builder.model.setups import Entry, Location, Section
from builder.model.situations import Situation


class PlayArea(Region):
    """The hexes in play."""

    except_: Annotated[tuple[AreaName, ...], "Named regions that are left out."] = ()


class SetupUse(Record):
    """A manifest, or the headings of it that pass every filter given."""

    shorthand: ClassVar[str] = "use"

    use: Annotated[SetupName, "The manifest."]
    side: Annotated[SideName | None, "Only this side."] = None
    tags: Annotated[tuple[Name, ...], "Only headings with one of these labels."] = ()
    formations: Annotated[
        tuple[FormationName, ...], "Only these headings, and those under them."
    ] = ()
    except_: Annotated[tuple[Entry, ...], "Units and formations that are left out."] = ()
    rule: Rule = None


class EventFilter(Record):
    """The events that pass every filter given."""

    side: Annotated[SideName | None, "Only this side's."] = None
    kinds: Annotated[tuple[EventKind, ...], "Only these kinds."] = ()
    from_: Annotated[TurnName | None, "Only from this turn on."] = None
    to: Annotated[TurnName | None, "Only up to this turn."] = None
    areas: Annotated[
        tuple[AreaName, ...], "Only arrivals that may use one of these areas or `sheets`."
    ] = ()
    sheets: Annotated[
        tuple[SheetName, ...], "Only arrivals at a hex on one of these sheets, or in `areas`."
    ] = ()
    tags: Annotated[tuple[Name, ...], "Only events with one of these labels."] = ()
    inferred: Inferred = None
    rule: Rule = None


class Change(EventFilter):
    """A scenario's change to borrowed events. The first change that fits a piece applies.

    Here `areas` fits only an arrival that has no other area to use.
    """

    units: Annotated[tuple[Entry, ...], "Only these units and formations."] = ()
    later: Annotated[Count, "Game turns to wait."] = 0
    turn: Annotated[TurnName | None, "Another turn."] = None
    enter: Annotated[Location | None, "Another place to enter."] = None
    note: Annotated[str | None, "A remark for the players."] = None


class ScheduleUse(EventFilter):
    """A schedule, or part of it. Events outside the scenario's turns are left out."""

    shorthand: ClassVar[str] = "use"

    use: Annotated[ScheduleName, "The schedule."]
    except_: Annotated[tuple[Entry, ...], "Units and formations that are left out."] = ()
    except_tags: Annotated[tuple[Name, ...], "Labels of events that are left out."] = ()
    except_events: Annotated[tuple[EventName, ...], "Ids of events that are left out."] = ()
    changes: Annotated[tuple[Change, ...], "What the scenario changes."] = ()


class Option(Record):
    """A rule or group of units that the players may switch on."""

    id: Annotated[Slug, "The id that set-ups and events use."]
    title: Annotated[Name, "Its name."]
    text: Annotated[str | None, "What it does."] = None
    default: Annotated[bool, "Whether it starts switched on."] = False
    opens: Annotated[tuple[AreaName, ...], "Regions that it adds to the play area."] = ()
    free_setup: Annotated[bool, "Whether it lets the players set their units up anywhere."] = False
    rule: Rule = None


class Stock(Record):
    """What a track shows at the start."""

    track: Annotated[TrackName, "The track."]
    value: Annotated[Name, "A number, or one of the track's states."]
    rule: Rule = None


class VictoryHexes(Record):
    """Hexes that score for whoever controls them."""

    hexes: Annotated[tuple[HexName, ...], "The hexes."]
    side: Annotated[SideName | None, "The side that they score for, if not for all."] = None
    points: Annotated[Number, "Points for each hex."] = 1
    held_by: Annotated[SideName | None, "Who controls them at the start, if known."] = None
    option: Annotated[OptionName | None, "The option that makes them count."] = None
    rule: Rule = None


class Outcome(Record):
    """A result of one battle in a campaign, and what follows it."""

    result: Annotated[Name, "The result."]
    next: Annotated[ScenarioName | None, "The battle to fight next."] = None
    ends: Annotated[bool, "Whether the campaign ends here."] = False
    rule: Rule = None


class Victory(Record):
    """How the scenario is won."""

    hexes: Annotated[tuple[VictoryHexes, ...], "The victory hexes."] = ()
    conditions: Annotated[tuple[Note, ...], "The conditions, in words."] = ()
    scores: Annotated[tuple[Score, ...], "Points for other things than hexes."] = ()
    verdicts: Annotated[tuple[Verdict, ...], "How the game can come out."] = ()
    most_points: Annotated[
        bool, "Whether, failing `verdicts`, the highest score wins and a tie is a draw."
    ] = False
    ends: Annotated[tuple[EarlyEnd, ...], "Earlier last turns that the players may agree on."] = ()
    outcomes: Annotated[tuple[Outcome, ...], "Where a branching campaign goes next."] = ()
    rule: Rule = None


class Scenario(Record):
    """One start that players can choose."""

    # With the first key, a file may leave out the others.
    inherits: ClassVar[tuple[str, ...]] = ("based_on", "first_turn", "last_turn")

    format: Format
    id: Annotated[Slug, "A short name, in quotes if it is a number."]
    title: Annotated[Name, "Its name."]
    based_on: Annotated[
        ScenarioName | None, "Another scenario, which gives all that this one leaves unsaid."
    ] = None
    except_: Annotated[
        tuple[Entry, ...], "Units, formations and markers of `based_on` that are left out."
    ] = ()
    except_events: Annotated[
        tuple[EventName, ...], "Ids of events of `based_on` that are left out."
    ] = ()
    aliases: Aliases = ()
    group: Annotated[str | None, "The menu that lists it."] = None
    summary: Annotated[str | None, "What it is about, in a line or two."] = None
    rule: Rule = None
    first_turn: Annotated[TurnName, "The first turn."]
    last_turn: Annotated[TurnName, "The last turn."]
    skip: Annotated[tuple[TimeName, ...], "Times of day that are not played."] = ()
    player_order: Annotated[
        tuple[SideName, ...], "The order within a turn, if not the game's."
    ] = ()
    first_player: Annotated[
        SideName | None, "Who opens the first turn. The sides before it skip that turn."
    ] = None
    phases: Annotated[tuple[Name, ...], "The phases of a player turn, if not the game's."] = ()
    board: Annotated[BoardName | None, "Its board, if not the first."] = None
    window_boards: Annotated[
        tuple[BoardName, ...], "The boards that further windows show, where not their first."
    ] = ()
    play_area: Annotated[PlayArea | None, "The hexes in play, if not the whole board."] = None
    setup_order: Annotated[tuple[SideName, ...], "Who sets up first, and who next."] = ()
    setup: Annotated[tuple[SetupUse, ...], "The manifests that it uses."] = ()
    sections: Annotated[tuple[Section, ...], "Set-up lines of its own."] = ()
    reinforcements: Annotated[tuple[ScheduleUse, ...], "The schedules that it uses."] = ()
    triggers: Annotated[tuple[Trigger, ...], "The conditions of its own events."] = ()
    events: Annotated[tuple[Event, ...], "Events of its own."] = ()
    options: Annotated[tuple[Option, ...], "What the players may switch on."] = ()
    stocks: Annotated[tuple[Stock, ...], "What the tracks show at the start."] = ()
    victory: Annotated[Victory, "How it is won."] = Victory()
    opens_campaign: Annotated[bool, "Whether a branching campaign starts here."] = False
    notes: Annotated[tuple[Note, ...], "Its special rules, in brief."] = ()
    examples: Annotated[tuple[Situation, ...], "Cases that `vmod check` holds its rules to."] = ()
