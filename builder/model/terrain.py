"""Terrain, for a pack that has it."""

from typing import Annotated, Literal

from builder.model.boards import Edge, Region
from builder.model.fields import BoardName, Colour, Format, HexName, Inferred, Name, Record, Rule

# The terrain of a hex that has no other.
CLEAR = "clear"

Hexsides = tuple[tuple[HexName, ...], ...]


class Ground(Region):
    """The hexes of one kind of terrain. A hex may have several kinds."""

    name: Annotated[Name, "The kind of terrain."]
    colour: Annotated[Colour, "Its colour on the drawn map."]
    pattern: Annotated[
        Literal["plain", "woods", "marsh", "rough", "town", "water", "fortified"],
        "What is drawn over it.",
    ] = "plain"
    replaces: Annotated[bool, "Whether its hexes lose the terrain listed before it."] = False

    @property
    def names(self) -> tuple[str, ...]:
        """What the rules call it."""
        return (self.name,)


class Exit(Record):
    """Where a road leaves the map."""

    hex: Annotated[HexName, "Its last hex."]
    edge: Annotated[Edge, "The edge that it crosses."]


class Road(Record):
    """A road or railway through the centres of hexes."""

    hexes: Annotated[tuple[HexName, ...], "Hexes along it; straight runs join them."] = ()
    hexsides: Annotated[Hexsides, "Single steps of it, each as its two hexes."] = ()
    exits: Annotated[tuple[Exit, ...], "Where it leaves the map."] = ()
    kind: Annotated[Literal["major", "minor", "track", "railway"], "How it is drawn."] = "major"
    terrain: Annotated[
        Name | None,
        "What the rules call it. Left out, its kind, and `road` too if that is major or minor.",
    ] = None
    name: Annotated[str | None, "Its name."] = None
    inferred: Inferred = None
    rule: Rule = None

    @property
    def names(self) -> tuple[str, ...]:
        if self.terrain:
            return (self.terrain,)
        return ("road", self.kind) if self.kind in ("major", "minor") else (self.kind,)


class River(Record):
    """A river along hexsides."""

    hexsides: Annotated[Hexsides, "Each hexside, as its two hexes."]
    kind: Annotated[Literal["river", "stream"], "How it is drawn."] = "river"
    terrain: Annotated[Name | None, "What the rules call it, if not by its kind."] = None
    name: Annotated[str | None, "Its name."] = None
    inferred: Inferred = None
    rule: Rule = None

    @property
    def names(self) -> tuple[str, ...]:
        return (self.terrain or self.kind,)


class Feature(Record):
    """Anything else that lies on hexsides, such as bridges, fords or a ridge."""

    name: Annotated[Name, "The kind of feature."]
    hexsides: Annotated[Hexsides, "Each hexside, as its two hexes."]
    one_way: Annotated[
        bool, "Whether it counts only from the first hex into the second, as a slope does."
    ] = False
    pattern: Annotated[Literal["line", "bridge", "ford", "slope", "none"], "How it is drawn."] = (
        "line"
    )
    colour: Annotated[Colour | None, "Its colour on the drawn map."] = None
    inferred: Inferred = None
    rule: Rule = None

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name,)


class Unchecked(Region):
    """Hexes in and beside which terrain may be missing. Without any, it is the whole board."""

    inferred: Annotated[str | None, "Why terrain may be missing there."] = None


class Terrain(Record):
    """The terrain of one board."""

    format: Format
    board: Annotated[BoardName | None, "The board, if not the first."] = None
    unchecked: Annotated[
        tuple[Unchecked, ...], "Where nobody has checked that all the terrain is listed."
    ] = ()
    ground: Annotated[tuple[Ground, ...], "Terrain that fills hexes; later ones lie on top."] = ()
    roads: Annotated[tuple[Road, ...], "Roads."] = ()
    rivers: Annotated[tuple[River, ...], "Rivers."] = ()
    features: Annotated[tuple[Feature, ...], "Other features of hexsides."] = ()

    @property
    def on_hexsides(self) -> tuple[Road | River | Feature, ...]:
        return (*self.roads, *self.rivers, *self.features)
