"""The pack's `into.yaml`, with its names checked against the pack and the module."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from builder.diagnostics import Diagnostic, InputError, has_errors
from builder.importers.adopt.naming import tidy
from builder.importers.adopt.parts import Window
from builder.importers.adopt.reading import Reading
from builder.importers.into.states import has_layer, has_property
from builder.load.document import read_document
from builder.model.fields import source_of
from builder.model.index import Index
from builder.model.into import BoardChoice, Holder, Into, LossDisplay, StatusDisplay
from builder.model.names import name_key, suggest_closest

_UNKNOWN = "unknown-in-table"


def read_table(index: Index, file: Path | None) -> Into:
    """The table in that file, else the pack's own."""
    if file is None:
        return index.pack.into or Into(format=1)
    table, faults = read_document(file, Into)
    if table is None or has_errors(faults):
        raise InputError(faults)
    return table


def window_named(reading: Reading, name: str) -> Window | None:
    return next((w for w in reading.openings.windows if name_key(w.name) == name_key(name)), None)


def table_faults(table: Into, index: Index, reading: Reading) -> Iterator[Diagnostic]:
    holders = (*table.arrivals, *table.boxes)
    for what, lookup, names in (
        ("status", index.statuses, [each.status for each in table.statuses]),
        ("box", index.boxes, [each.box for each in table.boxes]),
        ("side", index.sides, [each.side for each in holders if each.side]),
        ("board", index.boards, [each.board for each in table.boards]),
        ("scenario", index.scenarios, [each.scenario for each in table.setups]),
    ):
        for name in names:
            yield from _among(name, lookup.names, f"the pack has no {what}")
    sheets = [sheet.id for board in index.boards for sheet in board.sheets]
    boards = [board for window in reading.openings.windows for board in window.boards]
    parts = [name for board in boards for name in (board.name, *(z.name for z in board.zones))]
    for sheet in table.sheets:
        yield from _among(sheet.sheet, sheets, "the pack has no sheet")
        for name in sheet.zones:
            yield from _among(name, parts, "the module has no zone or board")
    for setup in table.setups:
        names = [each.name for each in reading.module.setups]
        yield from _among(setup.replaces, names, "the module has no set-up")
    placed: tuple[Holder | BoardChoice, ...] = (*holders, *table.boards)
    for place in placed:
        yield from _place_faults(place, reading)
    displays: tuple[LossDisplay | StatusDisplay, ...] = (*table.losses, *table.statuses)
    for display in displays:
        yield from _display_faults(display, reading)


def _place_faults(place: Holder | BoardChoice, reading: Reading) -> Iterator[Diagnostic]:
    if (window := window_named(reading, place.window)) is None:
        names = [each.name for each in reading.openings.windows]
        yield from _among(place.window, names, "the module has no map window")
    elif isinstance(place, BoardChoice):
        for name in (name for row in place.rows for name in row):
            yield from _among(name, [b.name for b in window.boards], "the window has no board")
    elif place.zone and "{" not in place.zone:
        zones = [zone for board in window.boards for zone in board.zones]
        held = [*(board.regions for board in window.boards), *(zone.regions for zone in zones)]
        regions = [each.name for own in held for each in own]
        names = [*(zone.name for zone in zones), *regions]
        yield from _among(place.zone, names, "the window has no zone or region")


def _display_faults(display: LossDisplay | StatusDisplay, reading: Reading) -> Iterator[Diagnostic]:
    slots = reading.module.slots
    if bool(display.layer) == bool(display.property):
        yield Diagnostic("bad-value", "give one of `layer` and `property`", display.source)
    elif display.layer and not any(has_layer(slot, display.layer) for slot in slots):
        names = {layer.name for slot in slots for layer in slot.layers}
        yield from _among(display.layer, sorted(names), "no piece has the layer")
    elif display.property and not any(has_property(slot, display.property) for slot in slots):
        message = f'no piece has the dynamic property "{display.property}"'
        yield Diagnostic(_UNKNOWN, message, source_of(display.property), subject=display.property)


def _among(name: str, known: Iterable[str], lack: str) -> Iterator[Diagnostic]:
    names = [tidy(each) for each in known]
    if name_key(name) not in map(name_key, names):
        hint = suggest_closest(name, names)
        yield Diagnostic(_UNKNOWN, f'{lack} "{name}"', source_of(name), hint=hint, subject=name)
