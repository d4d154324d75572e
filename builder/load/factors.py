"""Combat factors and steps from a spreadsheet, laid over a pack's units."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from builder.diagnostics import Diagnostic, InputError
from builder.files.spreadsheet import Row, looks_like_date, read_table, whole_number, write_table
from builder.load.counter_names import unknown_counter
from builder.model.fields import text_at
from builder.model.index import Counter, Index
from builder.model.names import plain
from builder.model.pack import Pack
from builder.model.units import Unit

FACTORS_FILE = "factors.csv"
_COLUMNS = ("unit", "id", "formation", "side", "steps")
_FACTOR_COLUMN = re.compile(r"factors? ?([0-9]{0,2})")
_FEWEST_FACTOR_COLUMNS = 2
_MOST_STEPS = 99


def with_factors(pack: Pack, path: Path) -> tuple[Pack, list[Diagnostic]]:
    """The pack with the steps and factors in `path`. Blank cells change nothing."""
    index = Index(pack)
    try:
        table = read_table(path, ["unit"])
    except InputError as error:
        return pack, list(error.diagnostics)
    numbered = ((_FACTOR_COLUMN.fullmatch(name), name) for name in table.columns)
    columns = [name for _, name in sorted((int(m[1] or 1), name) for m, name in numbered if m)]
    if not columns and "steps" not in table.columns:
        message = 'no column is called "steps" or "factors 1"'
        return pack, list(InputError.at(path, "bad-table", message, line=1).diagnostics)
    changed: dict[str, Unit] = {}
    seen: dict[str, Row] = {}
    found: list[Diagnostic] = []
    for row in table.rows:
        if not any(row[column] for column in ("steps", *columns)):
            continue
        name = row["id"] or row["unit"]
        counter = index.counter(name, index.side(row["side"]))
        if not counter:
            found.append(unknown_counter(index, name, row.source))
        elif (first := seen.setdefault(counter.id, row)) is not row:
            message = f'"{counter.name}" already has a row, on line {first.source.line}'
            found.append(Diagnostic("bad-table", message, row.source))
        elif faults := list(_faults(row, columns)):
            found.extend(faults)
        else:
            changed[counter.id] = _changed(counter.unit, row, columns)
    formations = tuple(
        replace(formation, units=tuple(changed.get(unit.id, unit) for unit in formation.units))
        for formation in pack.formations
    )
    return replace(pack, formations=formations), found


def _faults(row: Row, columns: list[str]) -> Iterator[Diagnostic]:
    if row["steps"] and not 1 <= (whole_number(plain(row["steps"])) or 0) <= _MOST_STEPS:
        message = f'"{row["steps"]}" is not a number of steps from 1 to {_MOST_STEPS}'
        yield Diagnostic("bad-table", message, row.source)
    for before, column in zip([None, *columns], columns, strict=False):
        value = row[column]
        if looks_like_date(value) or re.fullmatch(r"#[A-Z/0]+[?!]|[34][0-9]{4}", value):
            message = f'the spreadsheet has turned "{column}" into "{value}"'
            hint = "format the column as Text, or type spaces for the dashes: 4 3 6"
            yield Diagnostic("bad-table", message, row.source, hint=hint)
        elif value and before and not row[before]:
            message = f'"{column}" is given, but "{before}" is blank'
            yield Diagnostic("bad-table", message, row.source)


def _changed(unit: Unit, row: Row, columns: list[str]) -> Unit:
    factors = tuple(text_at(_dashed(row[column]), row.source) for column in columns if row[column])
    steps = whole_number(plain(row["steps"]))
    return replace(unit, factors=factors or unit.factors, steps=steps or unit.steps)


def _dashed(factors: str) -> str:
    """`4 3 6` is the way to type `4-3-6` that no spreadsheet takes for a date."""
    factors = plain(factors)
    return factors if "-" in factors else factors.replace(" ", "-")


def write_factors(index: Index, path: Path) -> None:
    """A row for each counter, with what is known of it. Columns of the user's own are kept."""
    most = max((len(counter.unit.factors) for counter in index.counters), default=0)
    factors = [f"factors {number + 1}" for number in range(max(most, _FEWEST_FACTOR_COLUMNS))]
    own: list[str] = []
    old: dict[Counter | None, Row] = {}
    if path.exists():
        table = read_table(path, ["unit"])
        own = [n for n in table.columns if n not in _COLUMNS and not _FACTOR_COLUMN.fullmatch(n)]
        old = {index.counter(r["id"] or r["unit"], index.side(r["side"])): r for r in table.rows}
    rows = (
        {
            **{name: old[counter][name] for name in own if counter in old},
            "unit": counter.name,
            "id": counter.id,
            "formation": counter.lineage[0].name,
            "side": counter.side,
            "steps": str(counter.unit.steps or ""),
            **dict(zip(factors, counter.unit.factors, strict=False)),
        }
        for counter in index.counters
    )
    write_table(path, [*_COLUMNS, *factors, *own], rows)
