"""Where the counters of a sheet carry their names and factors, if its owner has marked that."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics import Diagnostic, InputError
from builder.files.spreadsheet import read_table, table_file, whole_number, write_table

ZONES_TABLE = "zones"
_SIDES = ("left", "top", "right", "bottom")
_COLUMNS = ("sheet", "kind", *_SIDES)


class Zone(NamedTuple):
    # `name` or `factors`.
    kind: str
    # Left, top, right and bottom, in percent of the face.
    box: tuple[int, ...]

    @property
    def fault(self) -> str | None:
        if self.kind not in ("name", "factors"):
            return f'a zone holds a "name" or "factors", not "{self.kind}"'
        left, top, right, bottom = self.box
        if not (0 <= left < right <= 100 and 0 <= top < bottom <= 100):
            return "a zone's left, top, right and bottom are whole percents of the face, in order"
        return None


def read_zones(folder: Path) -> dict[str, list[Zone]]:
    """By sheet."""
    path, zones = table_file(folder, ZONES_TABLE), dict[str, list[Zone]]()
    for row in read_table(path, _COLUMNS).rows if path.exists() else ():
        numbers = (whole_number(row[side]) for side in _SIDES)
        zone = Zone(row["kind"].lower(), tuple(-1 if n is None else n for n in numbers))
        if zone.fault:
            raise InputError([Diagnostic("bad-table", zone.fault, row.source)])
        zones.setdefault(row["sheet"], []).append(zone)
    return zones


def write_zones(folder: Path, sheet: str, zones: Sequence[Zone]) -> None:
    rows = [
        dict(zip(_COLUMNS, (name, zone.kind, *map(str, zone.box)), strict=True))
        for name, own in {**read_zones(folder), sheet: zones}.items()
        for zone in own
    ]
    write_table(table_file(folder, ZONES_TABLE), _COLUMNS, rows)
