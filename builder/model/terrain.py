"""Terrain, for a pack that has it."""

from typing import Annotated, Literal

from builder.model.boards import Region
from builder.model.fields import BoardName, Colour, Format, HexName, Name, Record, Rule


class Ground(Region):
    """The hexes of one kind of terrain."""

    name: Annotated[Name, "The kind of terrain."]
    colour: Annotated[Colour, "Its colour on the drawn map."]
    pattern: Annotated[
        Literal["plain", "woods", "marsh", "rough", "town", "water"], "What is drawn over it."
    ] = "plain"


class Road(Record):
    """A road or railway through the centres of hexes."""

    hexes: Annotated[tuple[HexName, ...], "Hexes along it; straight runs join them."]
    kind: Annotated[Literal["major", "minor", "track", "railway"], "How it is drawn."] = "major"
    name: Annotated[str | None, "Its name."] = None
    rule: Rule = None


class River(Record):
    """A river along hexsides."""

    hexsides: Annotated[tuple[tuple[HexName, ...], ...], "Each hexside, as its two hexes."]
    kind: Annotated[Literal["river", "stream"], "How it is drawn."] = "river"
    name: Annotated[str | None, "Its name."] = None
    rule: Rule = None


class Terrain(Record):
    """The terrain of one board."""

    format: Format
    board: Annotated[BoardName | None, "The board, if not the first."] = None
    ground: Annotated[tuple[Ground, ...], "Terrain that fills hexes; later ones lie on top."] = ()
    roads: Annotated[tuple[Road, ...], "Roads."] = ()
    rivers: Annotated[tuple[River, ...], "Rivers."] = ()
