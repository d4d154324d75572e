"""Boards as a pack describes them: a grid, the sheets that carry it, and named stretches of it."""

from typing import Annotated, Literal

from builder.model.fields import (
    Aliases,
    Between,
    BoardName,
    Colour,
    Count,
    HexName,
    Inferred,
    Matches,
    Name,
    Number,
    Record,
    Rule,
    SheetName,
    SideName,
    Slug,
)

Ordinal = Annotated[int, Between(0, 99999)]
Edge = Literal["north", "east", "south", "west"]

Oblique = Annotated[
    Literal["north-east", "south-east"] | None,
    "The direction in which the hexes of one row run, if not in a zigzag from west to east. `rows` "
    "then gives the numbers in the lowest column. On pointy hexes, the same holds for columns.",
]
Spot = Annotated[str, Matches(r"^[0-9]{1,5},[0-9]{1,5}$", 'a point like "4,3"')]

_CORNER = r"[0-9]{1,5}(\.[0-9]+)?,[0-9]{1,5}(\.[0-9]+)?"
Outline = Annotated[
    str, Matches(rf"^{_CORNER}( +{_CORNER}){{2,}}$", 'three or more corners like "0,0 4,0 2.5,3"')
]


class Axis(Record):
    """How columns or rows are numbered. Letters count from A = 1; after Z come AA, BB, CC."""

    first: Annotated[Number, "The lowest number. Only an oblique board has any below 0."] = 1
    last: Annotated[Number, "The highest number."]
    digits: Annotated[int, Between(1, 4), "Leading zeros fill a number to this width."] = 2
    letters: Annotated[bool, "Whether letters stand for the numbers."] = False
    descending: Annotated[bool, "Whether the numbers fall towards the east or south."] = False


class Join(Record):
    """Where a sheet lies, relative to one listed before it."""

    hex: Annotated[str, "A hex of this sheet."]
    same_as: Annotated[str, "The same spot in the other sheet's numbers, on or past its edge."]
    inferred: Inferred = None
    rule: Rule = None


class Sheet(Record):
    """One printed map sheet."""

    id: Annotated[Slug, "What the rulebook writes before a hex number on this sheet."]
    name: Annotated[str | None, "The sheet's name in full."] = None
    columns: Annotated[Axis | None, "Its columns, if they differ from the board's."] = None
    rows: Annotated[Axis | None, "Its rows, if they differ from the board's."] = None
    label: Annotated[
        Annotated[str, Matches(r"^[^{}]*\{hex\}[^{}]*$", 'a text like "Map A {hex}"')] | None,
        "How its hexes are named, if not by its id and then the number.",
    ] = None
    shifted: Annotated[
        Literal["odd", "even"] | None,
        "Which of its own columns sit half a hex south, or rows east, if not as its join implies.",
    ] = None
    oblique: Oblique = None
    join: Annotated[Join | None, "Where it lies. The first sheet needs none."] = None
    rule: Rule = None


class Space(Record):
    """One of the named areas that a board has in place of hexes. Its name serves as a hex's."""

    name: Annotated[Name, "Its name."]
    outline: Annotated[
        Outline, "Its corners as `x,y` within the board's columns and rows. A counter is 1 wide."
    ]
    neighbours: Annotated[
        tuple[Name, ...], "The spaces one step away. It is enough that one of two names the other."
    ] = ()
    middle: Annotated[
        Spot | None,
        "Where its pieces stand, if not at the point deepest inside it.",
    ] = None
    loose: Annotated[bool, "Whether a piece stays where it is dropped in it."] = False
    aliases: Aliases = ()
    rule: Rule = None


class Zone(Record):
    """A named part of a picture with hexes or squares, such as a box of a track. `at` names it."""

    name: Annotated[Name, "Its name."]
    outline: Annotated[Outline, "Its corners as `x,y`, in pixels of the board's `picture`."]
    middle: Annotated[Spot, "The pixel where its pieces stand."]
    loose: Annotated[bool, "Whether a piece stays where it is dropped in it."] = False
    beneath: Annotated[bool, "Whether the hexes within its outline keep their own names."] = False
    aliases: Aliases = ()
    rule: Rule = None

    @property
    def corners(self) -> list[tuple[int, int]]:
        pairs = (corner.split(",") for corner in self.outline.split())
        return [(round(float(x)), round(float(y))) for x, y in pairs]

    @property
    def centre(self) -> tuple[int, int]:
        x, y = self.middle.split(",")
        return int(x), int(y)


class BoardPicture(Record):
    """Where the cells lie in a picture that is to keep its size. All values are in pixels."""

    width: Annotated[int, Between(1, 99999), "The picture's width."]
    height: Annotated[int, Between(1, 99999), "The picture's height."]
    x: Annotated[Ordinal, "From its left edge to the centre of the north-west cell."] = 0
    y: Annotated[Ordinal, "From its top edge to the centre of the north-west cell."] = 0
    dx: Annotated[int, Between(1, 9999), "From one column to the next."] = 1
    dy: Annotated[int, Between(1, 9999), "From one row to the next."] = 1


class BoardPixel(Record):
    """A point of a board's picture."""

    x: Annotated[Number, "Pixels from its left edge."]
    y: Annotated[Number, "Pixels from its top edge."]


class Board(Record):
    """A playing surface. A gridless one names a spot as `x,y`, in its unit, from the north-west."""

    id: Annotated[Slug, "The id that scenarios use."]
    name: Annotated[str | None, "The name that players see."] = None
    grid: Annotated[
        Literal["flat-hexes", "pointy-hexes", "squares", "spaces", "none"],
        "Flat hexes form columns, pointy hexes form rows. Spaces are named areas of any shape.",
    ] = "flat-hexes"
    shifted: Annotated[
        Literal["odd", "even"], "The columns that sit half a hex south, or rows half a hex east."
    ] = "even"
    columns: Annotated[Axis, "The columns, or the width of a board without any."]
    rows: Annotated[Axis, "The rows, or the depth of a board without any."]
    oblique: Oblique = None
    row_first: Annotated[bool, "Whether a hex's name gives the row before the column."] = False
    separator: Annotated[str, "What stands between column and row."] = ""
    unit: Annotated[str, "What distances are measured in."] = "hex"
    sheets: Annotated[tuple[Sheet, ...], "The sheets, if hex names start with one."] = ()
    spaces: Annotated[tuple[Space, ...], "The named areas of a board of spaces."] = ()
    zones: Annotated[
        tuple[Zone, ...], "Named parts of its `picture` beside or over the cells."
    ] = ()
    picture: Annotated[BoardPicture | None, "Its layout, if vmod is not to choose one."] = None
    inferred: Inferred = None
    rule: Rule = None


class Place(Record):
    """A town or other spot whose name the map shows."""

    name: Annotated[Name, "Its name."]
    hexes: Annotated[tuple[HexName, ...], "The hex or hexes that it covers."]
    aliases: Aliases = ()
    board: Annotated[BoardName | None, "Its board, if not the first."] = None
    inferred: Inferred = None
    rule: Rule = None


class Region(Record):
    """A set of hexes: all that `sheets`, `boundary`, `line` and `hexes` give together."""

    sheets: Annotated[tuple[SheetName, ...], "Whole sheets."] = ()
    boundary: Annotated[
        tuple[HexName, ...], "The corners of an outline. The outline itself is inside."
    ] = ()
    line: Annotated[tuple[HexName, ...], "Hexes joined by straight runs of hexes."] = ()
    hexes: Annotated[tuple[HexName, ...], "Single hexes."] = ()
    inferred: Inferred = None
    rule: Rule = None


class Area(Region):
    """A named region. One whose hexes the rulebook does not give has none, and gets a tray."""

    id: Annotated[Name, "The code or short name that the rulebook uses."]
    name: Annotated[str | None, "The name that players see."] = None
    kind: Annotated[Literal["entry", "zone"], "Whether reinforcements enter here."] = "zone"
    within: Annotated[Count, "How far it reaches beyond the hexes given."] = 0
    edge: Annotated[Edge | None, "The map edge that an entry area lies on."] = None
    on_sheets: Annotated[
        tuple[SheetName, ...], "The sheets that it lies on, where its hexes are unknown."
    ] = ()
    side: Annotated[SideName | None, "The side that uses it."] = None
    colour: Annotated[Colour | None, "Its tint on the drawn map."] = None
    printed: Annotated[bool, "Whether it stays on the map though only set-ups use it."] = False
    board: Annotated[BoardName | None, "Its board, if not the first."] = None
    aliases: Aliases = ()
