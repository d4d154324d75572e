"""How a pack's set-ups are written into a hand-made module, by `vmod build --into`."""

from typing import Annotated

from builder.model.fields import AtLeast, Between, Format, Name, Record

Level = Annotated[int, Between(1, 999)]


class PieceChoice(Record):
    """The module's piece for a unit or marker. All that is given must fit."""

    unit: Annotated[Name, "The pack's unit or marker."]
    piece: Annotated[Name | None, "The piece's name."] = None
    id: Annotated[Name | None, "The piece's id, which VASSAL calls its gpid."] = None
    pictures: Annotated[
        tuple[Name, ...] | None, "The image files that it shows, from the bottom up."
    ] = None


class LossDisplay(Record):
    """How a piece shows its step losses. Give one of `layer` and `property`."""

    layer: Annotated[Name | None, "The name of a Layer trait, or of its menu command."] = None
    levels: Annotated[
        tuple[Level, ...], "Its level after each loss, if not one further each time."
    ] = ()
    property: Annotated[Name | None, "The name of a Dynamic Property."] = None
    values: Annotated[
        tuple[str, ...], "Its value after each loss, if not the number of losses."
    ] = ()


class StatusDisplay(Record):
    """How a piece shows one status. Give one of `layer` and `property`."""

    status: Annotated[Name, "The pack's status."]
    layer: Annotated[Name | None, "The name of a Layer trait, or of its menu command."] = None
    level: Annotated[Level, "The level that shows the status."] = 1
    property: Annotated[Name | None, "The name of a Dynamic Property."] = None
    value: Annotated[str, "The value that means the status."] = "true"


class Holder(Record):
    """A place of the module for pieces that are not on the map."""

    window: Annotated[Name, "The name of a map window."]
    zone: Annotated[
        Name | None,
        "A zone or region of it, if not all. {turn} and {number} stand for an arrival's turn.",
    ] = None
    side: Annotated[Name | None, "The side whose pieces go here, if not any."] = None


class BoxHolder(Holder):
    """The place of the module that stands for a holding box."""

    box: Annotated[Name, "The pack's box."]


class BoardChoice(Record):
    """The module's boards for a board of the pack."""

    board: Annotated[Name, "The pack's board."]
    window: Annotated[Name, "The name of a map window."]
    rows: Annotated[
        tuple[tuple[Name, ...], ...],
        "The names of its boards, a list for each row, if not as usual.",
    ] = ()


class SheetChoice(Record):
    """Where the module has a map sheet."""

    sheet: Annotated[Name, "The pack's sheet."]
    zones: Annotated[tuple[Name, ...], AtLeast(1), "The zones or boards that hold its hexes."]


class SetupChoice(Record):
    """The module's set-up that a scenario takes the place of."""

    scenario: Annotated[Name, "The pack's scenario."]
    replaces: Annotated[Name, "The name of the predefined set-up."]


class Into(Record):
    """How the pack's set-ups are written into a hand-made module."""

    format: Format
    losses: Annotated[tuple[LossDisplay, ...], "A piece uses the first that it has."] = ()
    statuses: Annotated[tuple[StatusDisplay, ...], "A piece uses the first that it has."] = ()
    arrivals: Annotated[
        tuple[Holder, ...],
        "Where later arrivals and pieces without a hex wait: the first that fits.",
    ] = ()
    boxes: Annotated[tuple[BoxHolder, ...], "Where the pieces of holding boxes go."] = ()
    boards: Annotated[tuple[BoardChoice, ...], "Boards that their hexes do not tell apart."] = ()
    sheets: Annotated[tuple[SheetChoice, ...], "Sheets that the module calls otherwise."] = ()
    setups: Annotated[tuple[SetupChoice, ...], "Set-ups that the module calls otherwise."] = ()
    pieces: Annotated[tuple[PieceChoice, ...], "Pieces that their names do not settle."] = ()
