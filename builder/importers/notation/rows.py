"""One row of a set-up table as a set-up line or an arrival."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.diagnostics import Severity
from builder.files.spreadsheet import whole_number
from builder.importers.notation.columns import Cells
from builder.importers.notation.entries import Item, ItemReader, with_factors
from builder.importers.notation.labels import Fields, hex_label, phrase_fields, with_sheets
from builder.importers.notation.passage import Line, Passage
from builder.importers.notation.phrases import Phrasebook, areas_named, side_named
from builder.model.index import Index
from builder.model.names import plain
from builder.model.setups import Entry

_AT_START = re.compile(r"(at )?start|set ?-?up|initial|0", re.IGNORECASE)
_REDUCED = re.compile(r"reduced|yes|x|r", re.IGNORECASE)
_FULL = re.compile(r"full|no", re.IGNORECASE)
_WITHIN = re.compile(r"within ([0-9]{1,2})(?: hex(?:es)?)? of (.+)", re.IGNORECASE)
_NAMED_HEX = re.compile(r"(.+?) \((.+)\)")
_BETWEEN_ITEMS = re.compile(r" ?(?:[,;&]|and )? ?")


class Remark(NamedTuple):
    code: str
    message: str
    severity: Severity = "warning"


@dataclass
class Row:
    """It cannot be used if one of its remarks is an error."""

    fields: Fields = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    side: str | None = None
    formation: str | None = None
    turn: str | None = None
    remarks: list[Remark] = field(default_factory=list)

    def fail(self, why: str) -> None:
        self.remarks.append(Remark("unread-line", why, "error"))


class RowReader:
    def __init__(self, index: Index, phrases: Phrasebook) -> None:
        self._index, self._phrases = index, phrases

    def row(self, cells: Cells, sheet: str | None) -> Row:
        cells, row = {role: plain(text) for role, text in cells.items()}, Row()
        self._read_place(row, cells, cells.get("sheet") or sheet)
        self._read_command(row, cells)
        self._read_units(row, cells)
        self._read_states(row, cells)
        return row

    def _read_place(self, row: Row, cells: Cells, sheet: str | None) -> None:
        text = cells.get("place", "")
        if (fields := self._place(text, sheet) if text else None) is None:
            row.fail(f'"{text}" is no hex, place, area or box' if text else "it gives no hex")
            return
        row.fields = fields
        if "within" in cells:
            row.fields["within"] = self._number(row, cells["within"])
        if "note" in cells:
            row.fields["note"] = cells["note"]

    def _place(self, text: str, sheet: str | None) -> Fields | None:
        index = self._index
        if hex_ := self._hex(text, sheet):
            return {"at": hex_}
        if (place := index.places.get(text)) and place.hexes:
            return {"at": place.hexes[0], "or_": place.hexes[1:], "place": place.name}
        if areas := areas_named(index, text):
            return {"areas": areas}
        if box := index.boxes.get(text):
            return {"box": box.id}
        if (said := self._phrases.find(text, 0, "label")) and said.end >= len(text.rstrip(".")):
            return with_sheets(phrase_fields(index, said, text), sheet)
        if (within := _WITHIN.fullmatch(text)) and (centre := self._place(within[2], sheet)):
            return centre | {"within": int(within[1])} if "at" in centre else None
        if (label := hex_label(index, f"{text}:", 0)) and label.end > len(text):
            return with_sheets(label.fields, sheet)
        if (named := _NAMED_HEX.fullmatch(text)) and (hex_ := self._hex(named[2], sheet)):
            return {"at": hex_, "place": named[1]}
        hexes = [self._hex(each, sheet) for each in text.split(" or ")]
        return {"at": hexes[0], "or_": tuple(hexes[1:])} if all(hexes) else None

    def _hex(self, text: str, sheet: str | None) -> str | None:
        """A spreadsheet drops the zero that a hex's number starts with."""
        grid = self._index.grid()
        if zone := grid.zone(text):
            return zone.name
        numbers = (text, f"0{text}") if text.isdigit() else (text,)
        names = (start + number for number in numbers for start in (sheet or "", ""))
        return next((grid.tidy(name) for name in names if grid.cell(name)), None)

    def _read_command(self, row: Row, cells: Cells) -> None:
        index = self._index
        if side := cells.get("side"):
            row.side = side_named(index, side)
            if row.side is None:
                row.fail(f'the pack has no side or nation "{side}"')
        if name := cells.get("formation"):
            formation = index.formations.get(name)
            row.formation = formation.id if formation else name
            if formation is None:
                row.remarks.append(Remark("unknown-formation", f'the pack has no "{name}"'))
        if (text := cells.get("turn")) and not _AT_START.fullmatch(text):
            turn = index.turn(text)
            row.turn = turn.name if turn else None
            if turn is None:
                row.fail(f'the calendar has no turn "{text}"')

    def _read_units(self, row: Row, cells: Cells) -> None:
        if not (text := cells.get("unit", "")):
            row.fail("it names no unit")
            return
        kind, size = cells.get("type", ""), cells.get("size", "")
        own = self._index.types.get(kind), self._index.sizes.get(size)
        spelt_out = " ".join((text, *(each.id for each in own if each)))
        names = (spelt_out, plain(f"{text} {kind} {size}"), text)
        items = next(filter(None, map(self._items, names)), None)
        for item in items or [Item(Entry(unit=spelt_out), 0, known=False)]:
            if factors := cells.get("factors"):
                item = with_factors(self._index, item, factors)
            row.entries.append(item.entry)
            if not item.known:
                row.remarks.append(Remark("unknown-unit", f'the pack has no "{item.entry.named}"'))
            elif item.misfit:
                row.remarks.append(Remark("other-factors", item.misfit))

    def _items(self, text: str) -> list[Item] | None:
        """None unless it is a list of things that the pack has."""
        if self._index.counters_named(text):
            return [Item(Entry(unit=text), len(text))]
        if all(map(self._index.counters_named, text.split())):
            return [Item(Entry(unit=each), len(text)) for each in text.split()]
        reader, items, at = ItemReader(self._index, Passage("", [Line(0, text)])), [], 0
        while at < len(text):
            if not (item := reader.item(at)) or not item.known:
                return None
            items.append(item)
            gap = _BETWEEN_ITEMS.match(text, item.end)
            at = gap.end() if gap else item.end
        return items

    def _read_states(self, row: Row, cells: Cells) -> None:
        changes: Fields = {}
        if "count" in cells and (count := self._number(row, cells["count"])) != 1:
            changes["count"] = count
        if losses := cells.get("losses"):
            worded = 1 if _REDUCED.fullmatch(losses) else 0 if _FULL.fullmatch(losses) else None
            changes["losses"] = self._number(row, losses.strip("(-)")) if worded is None else worded
        for name in (each.strip() for each in cells.get("status", "").split(",") if each):
            if status := self._index.statuses.get(name):
                changes["status"] = (*changes.get("status", ()), status.id)
            elif _REDUCED.fullmatch(name):
                changes.setdefault("losses", 1)
            elif not _FULL.fullmatch(name):
                row.fail(f'the pack has no status "{name}"')
        row.entries = [entry.but(**changes) for entry in row.entries]

    def _number(self, row: Row, text: str) -> int:
        number = whole_number(text)
        if number is None or not 0 <= number <= 999:
            row.fail(f'"{text}" is no number')
        return number or 0
