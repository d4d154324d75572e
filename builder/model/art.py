"""The maps of an owner's art folder, as `vmod art map` records them in `maps.yaml`."""

from typing import Annotated

from builder.model.fields import Between, BoardName, Format, HexName, Name, Number, Record


class MapScan(Record):
    """A straightened picture of one sheet, or of a part of it."""

    image: Annotated[Name, "Its file, inside the art folder."]
    board: Annotated[BoardName, "The board that it shows."]
    hex: Annotated[HexName, "A hex of the sheet that it shows."]
    x: Annotated[Number, "Pixels from the picture's left edge to that hex's centre."]
    y: Annotated[Number, "Pixels from the picture's top edge to that hex's centre."]
    dx: Annotated[int, Between(1, 9999), "Pixels from one column to the next."]
    dy: Annotated[int, Between(1, 9999), "Pixels from one row to the next."]


class MapScans(Record):
    """The straightened map scans of an art folder."""

    format: Format
    scans: Annotated[tuple[MapScan, ...], "The scans."] = ()
