"""Set-up manifests: one placement for each line of the rulebook."""

from typing import Annotated, ClassVar

from builder.model.boards import BoardPixel
from builder.model.fields import (
    AreaName,
    AtLeast,
    Between,
    BoardName,
    BoxName,
    Count,
    DeckName,
    Format,
    FormationName,
    HexName,
    Inferred,
    MarkerName,
    Name,
    Number,
    OptionName,
    Record,
    Rule,
    SetupName,
    SideName,
    Slug,
    StatusName,
    TurnName,
    UnitName,
)

# What `near` says for "with any unit under this heading".
OWN_FORMATION = "division"

Tags = Annotated[tuple[Name, ...], "Labels that a scenario can select by."]


class Entry(Record):
    """What a line places: a unit, a formation or a marker. A plain name stands for a unit."""

    shorthand: ClassVar[str] = "unit"

    unit: Annotated[UnitName | None, "A counter, by name or alias."] = None
    formation: Annotated[FormationName | None, "All of a formation, without leaders."] = None
    marker: Annotated[MarkerName | None, "A marker."] = None
    count: Annotated[
        Annotated[int, Between(1, 999)] | None,
        "Copies of a generic unit or marker, or the printed number of a formation's units.",
    ] = None
    rest: Annotated[
        bool, "Only those of the formation that no other line of this kind accounts for."
    ] = False
    except_: Annotated[tuple[UnitName, ...], "Units of the formation that are left out."] = ()
    losses: Annotated[Count, "Steps lost. A formation's units share them."] = 0
    losses_each: Annotated[Count, "Steps lost by each of a formation's units."] = 0
    status: Annotated[tuple[StatusName, ...], "States that it starts in."] = ()
    attached: Annotated[FormationName | None, "Its commander, if not the line's."] = None
    face_down: Annotated[bool, "Whether a card starts face down."] = False
    note: Annotated[str | None, "A remark for the players."] = None

    @property
    def named(self) -> str:
        """The name that it gives, of whichever kind."""
        return self.unit or self.formation or self.marker or ""


class Bounds(Record):
    """Limits on the printed column and row numbers of the hexes allowed."""

    min_column: Annotated[Count | None, "The lowest column."] = None
    max_column: Annotated[Count | None, "The highest column."] = None
    min_row: Annotated[Count | None, "The lowest row."] = None
    max_row: Annotated[Count | None, "The highest row."] = None


class Location(Record):
    """Where pieces go. Give one of at, near, hexside, along, areas, box, deck, pixel and tray."""

    at: Annotated[HexName | None, "The hex listed."] = None
    or_: Annotated[tuple[HexName, ...], "Other hexes that the player may choose."] = ()
    place: Annotated[str | None, "The place name printed beside the hex."] = None
    within: Annotated[
        Count | None, "How far from `at` (else 0) or from `near` (else 1) the pieces may be."
    ] = None
    near: Annotated[
        str | None,
        "A unit or formation to set up with or beside; `division` for this heading's units.",
    ] = None
    one_each: Annotated[bool, "Whether at most one goes with each unit of `near`."] = False
    enemy_distance: Annotated[Count | None, "The least distance from an enemy unit."] = None
    bounds: Annotated[Bounds | None, "Columns or rows to stay within."] = None
    hexside: Annotated[tuple[HexName, ...], "The two hexes that a bridge lies between."] = ()
    along: Annotated[tuple[HexName, ...], "Hexes that mark out a road or edge to set up on."] = ()
    areas: Annotated[tuple[AreaName, ...], "Entry areas or zones to choose among."] = ()
    box: Annotated[BoxName | None, "A holding box."] = None
    deck: Annotated[DeckName | None, "A deck. The piece listed first lies on top."] = None
    pixel: Annotated[BoardPixel | None, "A point of the board's `picture` that is in no cell."] = (
        None
    )
    board: Annotated[BoardName | None, "The board of a further window, for `at` or `pixel`."] = None
    tray: Annotated[
        str | None, "Where the pieces may go, in words. They wait in a tray with this label."
    ] = None


class Offset(Record):
    """A shift from the centre of a hex."""

    x: Annotated[Number, "Pixels to the east."] = 0
    y: Annotated[Number, "Pixels to the south."] = 0


class Placement(Location):
    """One line of a set-up."""

    units: Annotated[tuple[Entry, ...], "The pieces."] = ()
    works: Annotated[MarkerName | None, "Field works in the hex."] = None
    offset: Annotated[
        Offset | None, "How far the pieces lie from the centre of `at`, in the board's pixels."
    ] = None
    facing: Annotated[
        int, Between(0, 23), "How many turns clockwise from north its pieces face, if they can."
    ] = 0
    spread: Annotated[
        bool, "Whether the pieces start shared out over `at` and the hexes of `or`."
    ] = False
    overstack: Annotated[bool, "Whether the stacking limit is waived."] = False
    status: Annotated[tuple[StatusName, ...], "States that all its units start in."] = ()
    attached: Annotated[FormationName | None, "Their commander, if not the heading."] = None
    option: Annotated[OptionName | None, "The scenario option that brings it into play."] = None
    note: Annotated[str | None, "A remark for the players."] = None
    inferred: Inferred = None
    rule: Rule = None


class Section(Record):
    """A heading of a set-up and the lines under it, whose units it commands."""

    formation: Annotated[FormationName | None, "The formation that the heading names."] = None
    under: Annotated[FormationName | None, "Its superior in this set-up."] = None
    side: Annotated[SideName | None, "Its side, if it names no formation."] = None
    status: Annotated[tuple[StatusName, ...], "States that all its units start in."] = ()
    option: Annotated[OptionName | None, "The scenario option that brings it into play."] = None
    tags: Tags = ()
    note: Annotated[str | None, "A remark for the players."] = None
    rule: Rule = None
    place: Annotated[tuple[Placement, ...], "The lines."] = ()


class Setup(Record):
    """A set-up manifest, in the rulebook's order."""

    format: Format
    id: Annotated[Slug, "The id that scenarios and errata use."]
    title: Annotated[str | None, "Its name."] = None
    turn: Annotated[TurnName | None, "The turn whose start it shows."] = None
    board: Annotated[BoardName | None, "Its board, if not the first."] = None
    reprint_of: Annotated[SetupName | None, "The master manifest that it repeats part of."] = None
    rule: Rule = None
    sections: Annotated[tuple[Section, ...], AtLeast(1), "The headings."]
