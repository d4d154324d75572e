"""What holds for a whole game: its sides, calendar, boards and kinds of piece."""

from typing import Annotated, ClassVar, Literal

from builder.model.boards import Area, Board, Place
from builder.model.calendar import Calendar
from builder.model.fields import (
    Aliases,
    AreaName,
    AtLeast,
    Between,
    Colour,
    Count,
    Format,
    Inferred,
    MarkerName,
    Matches,
    Name,
    Note,
    Number,
    Record,
    Rule,
    SideName,
    Slug,
    TypeName,
)
from builder.model.scenarios import Option
from builder.model.windows import Deck, Window

Symbol = Literal[
    "airborne", "air-defence", "anti-tank", "armour", "artillery", "bicycle", "bridging",
    "engineer", "fortress", "glider", "headquarters", "infantry", "leader", "machine-gun",
    "mortar", "motorised", "mountain", "reconnaissance", "rocket", "special-forces", "supply",
    "unknown",
]  # fmt: skip
Echelon = Literal[
    "none", "team", "squad", "section", "platoon", "company", "battalion", "regiment", "brigade",
    "division", "corps", "army", "army-group",
]  # fmt: skip

Letter = Annotated[str, Matches("^[A-Z]$", "a capital letter")]
Span = Literal["player-turn", "game-turn"]


class Side(Record):
    """One of the parties that players take."""

    id: Annotated[Name, "Its name."]
    colour: Annotated[Colour, "The colour of its trays, victory hexes and markers."]
    teams: Annotated[tuple[Name, ...], "Commands that team players may take."] = ()
    neutral: Annotated[bool, "Whether its pieces may set up in a hex with any others."] = False
    aliases: Aliases = ()


class Nation(Record):
    """A nation or service whose counters share a colour."""

    id: Annotated[Name, "Its name."]
    side: Annotated[SideName, "Its side."]
    colour: Annotated[Colour, "The counters' background."]
    ink: Annotated[Colour | None, "The counters' print; black or white if left out."] = None
    aliases: Aliases = ()
    rule: Rule = None


class UnitType(Record):
    """An arm of service, as the rulebook abbreviates it."""

    id: Annotated[Name, "The abbreviation."]
    name: Annotated[str | None, "The type in full."] = None
    symbol: Annotated[tuple[Symbol, ...], "The parts of its NATO symbol."] = ("unknown",)
    role: Annotated[
        Literal["combat", "headquarters", "leader"],
        "Leaders take no step losses, and do not count among a formation's units.",
    ] = "combat"
    steps: Annotated[Count | None, "The most steps that such a unit has."] = None
    aliases: Aliases = ()
    inferred: Inferred = None
    rule: Rule = None


class Size(Record):
    """A size of unit or formation, as the rulebook abbreviates it."""

    id: Annotated[Name, "The abbreviation."]
    echelon: Annotated[Echelon, "Its NATO size mark."]
    steps: Annotated[Count | None, "The most steps that a unit of this size has."] = None
    aliases: Aliases = ()
    rule: Rule = None


class Status(Record):
    """A state that shows on a counter."""

    id: Annotated[Name, "The short text of its badge."]
    name: Annotated[Name, "The state in full."]
    group: Annotated[Name, "Its menu. A counter has at most one status of a group."]
    colour: Annotated[Colour | None, "The badge's colour."] = None
    types: Annotated[tuple[TypeName, ...], "The unit types that can have it, if not all."] = ()
    until_released: Annotated[bool, "Whether a release of the unit ends it."] = False
    area: Annotated[AreaName | None, "The region that a counter in this state must keep to."] = None
    key: Annotated[Letter | None, "With Shift, it gives or takes the status."] = None
    lasts: Annotated[Span | None, "The end of which it does not outlast."] = None
    aliases: Aliases = ()
    rule: Rule = None


class Marker(Record):
    """A piece that is no unit. The supply is unlimited."""

    id: Annotated[Name, "The short text on its face."]
    name: Annotated[Name, "The marker in full."]
    group: Annotated[Name, "Its tab in the palette."] = "Markers"
    colour: Annotated[Colour | None, "Its background."] = None
    symbol: Annotated[
        Literal["text", "works", "bridge", "depot", "flag", "none"],
        "The picture on its face. With `none` it only holds a place, unseen and untouchable.",
    ] = "text"
    card: Annotated[bool, "Whether it is a card or chit, which can lie face down."] = False
    side: Annotated[SideName | None, "The side that uses it, if only one."] = None
    key: Annotated[Letter | None, "With Shift, it puts the marker on the selected unit."] = None
    lasts: Annotated[Span | None, "The end of which one that a player places does not outlast."] = (
        None
    )
    becomes: Annotated[tuple[MarkerName, ...], "The markers that its menu turns it into."] = ()
    aliases: Aliases = ()
    rule: Rule = None

    @property
    def is_seen(self) -> bool:
        return self.symbol != "none"


class Box(Record):
    """A holding box off the map."""

    id: Annotated[Slug, "The id that set-ups use."]
    name: Annotated[Name, "The name that players see."]
    role: Annotated[
        Literal["eliminated", "breakdown", "withdrawn", "unused", "holding"],
        "What sends a unit here.",
    ] = "holding"
    aliases: Aliases = ()
    rule: Rule = None


class Track(Record):
    """A number or state that the players keep, such as points, stocks or weather."""

    id: Annotated[Slug, "The id that scenarios use."]
    name: Annotated[Name, "The name that players see."]
    group: Annotated[Name, "Tracks of one group stand together."] = "Tracks"
    side: Annotated[SideName | None, "The side that keeps it, if only one."] = None
    values: Annotated[tuple[Name, ...], "Its states, if it is no number."] = ()
    lowest: Annotated[Number, "The lowest number."] = 0
    highest: Annotated[Number, "The highest number."] = 999
    rule: Rule = None


class Die(Record):
    """A kind of die."""

    id: Annotated[Slug, "Its name."]
    faces: Annotated[int, Between(2, 1000), "How many faces it has."]
    lowest: Annotated[Number, "The number on its lowest face."] = 1
    rule: Rule = None


class Stacking(Record):
    """The stacking limit. Leaders and markers do not count."""

    units: Annotated[Count, "The most units of one side in a hex."]
    rule: Rule = None


class Game(Record):
    """A game's sides, calendar, boards and kinds of piece."""

    # With the first key, a file may leave out the others.
    inherits: ClassVar[tuple[str, ...]] = ("extends", "title", "sides", "calendar", "boards")

    format: Format
    extends: Annotated[
        Name | None,
        "The pack that this one adds to: a bundled one, or the path to a folder or module.",
    ] = None
    id: Annotated[Slug, "The name of the module's file."]
    title: Annotated[Name, "The module's name in VASSAL. Saved games go by it."]
    version: Annotated[Name, "The module's version in VASSAL, such as 1.2.0."] = "1.0.0"
    description: Annotated[str, "A line about the game."] = ""
    sides: Annotated[tuple[Side, ...], AtLeast(1), "The sides, in their order within a turn."]
    nations: Annotated[tuple[Nation, ...], "The counters' colours."] = ()
    calendar: Annotated[Calendar, "The game turns."]
    phases: Annotated[tuple[Name, ...], "The phases of one player turn."] = ()
    boards: Annotated[tuple[Board, ...], AtLeast(1), "The playing surfaces."]
    windows: Annotated[tuple[Window, ...], "Further map windows, such as displays and hands."] = ()
    decks: Annotated[tuple[Deck, ...], "Piles of cards or counters."] = ()
    places: Annotated[tuple[Place, ...], "Named places."] = ()
    areas: Annotated[tuple[Area, ...], "Entry areas and other named regions."] = ()
    unit_types: Annotated[tuple[UnitType, ...], "The arms of service."] = ()
    sizes: Annotated[tuple[Size, ...], "The sizes of units and formations."] = ()
    statuses: Annotated[tuple[Status, ...], "States that show on a counter."] = ()
    markers: Annotated[tuple[Marker, ...], "Pieces that are no units."] = ()
    boxes: Annotated[tuple[Box, ...], "Holding boxes off the map."] = ()
    tracks: Annotated[tuple[Track, ...], "Points, stocks and weather."] = ()
    dice: Annotated[tuple[Die, ...], "The dice."] = ()
    stacking: Annotated[Stacking | None, "The stacking limit, if the pack knows it."] = None
    counter_size: Annotated[
        Annotated[int, Between(24, 600)] | None,
        "Pixels across a usual counter. If given, the faces of an art folder keep their own size.",
    ] = None
    options: Annotated[tuple[Option, ...], "What the players may switch on in any scenario."] = ()
    notes: Annotated[tuple[Note, ...], "For the module's help: sources, gaps, credits."] = ()
    sections: Annotated[
        tuple[Name, ...], "Every section of the rulebook. If given, citations are checked."
    ] = ()
