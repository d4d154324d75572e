"""Combat factors and steps from a spreadsheet, laid over a pack's units."""

import itertools
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from builder.diagnostics import NOWHERE, Diagnostic, InputError, has_errors
from builder.files.spreadsheet import (
    Row,
    Table,
    looks_like_date,
    may_be_date,
    read_table,
    rewrite_table,
    table_file,
    whole_number,
    write_table,
)
from builder.load.counter_names import unknown_counter
from builder.model.fields import text_at
from builder.model.index import Counter, Index
from builder.model.names import counted, name_key, plain
from builder.model.pack import Pack
from builder.model.units import Unit

FACTORS_TABLE = "factors"
_COLUMNS = ("unit", "id", "formation", "side", "steps")
_FACTOR_COLUMN = re.compile(r"factors? ?([0-9]{0,2})")
_FEWEST_FACTOR_COLUMNS = 2
_MOST_STEPS = 99
# A failed formula, or a date as a number of days.
_MANGLED = re.compile(r"#[A-Z/0]+[?!]|#N/A|#{3,}|[34][0-9]{4}")
_AGAINST_DATES = (
    "type spaces for the dashes (4 3 6), or use the table that `vmod factors --format xlsx` writes"
)


def factors_file(folder: Path) -> Path:
    return table_file(folder, FACTORS_TABLE)


def _read(path: Path) -> tuple[Table, list[str]]:
    """The table, and its columns of factors in order."""
    headings = [f"{word}{gap}" for word in ("factors", "factor") for gap in (" ", "")]
    spellings = [f"{each}{number}".strip() for number in (*range(1, 100), "") for each in headings]
    table = read_table(path, ["unit"], ["id", "steps", *spellings])
    numbered = ((_FACTOR_COLUMN.fullmatch(name), name) for name in table.columns)
    return table, [name for _, name in sorted((int(m[1] or 1), name) for m, name in numbered if m)]


def with_factors(
    pack: Pack, path: Path, *, is_own: bool, to_come: Collection[str] = ()
) -> tuple[Pack, dict[str, Row], list[Diagnostic]]:
    """The pack with the steps and factors in `path`, and the row of each counter that it alters.

    Blank cells change nothing, and neither do rows for the names `to_come`.
    """
    index, skipped = Index(pack), set(map(name_key, to_come))
    try:
        table, columns = _read(path)
    except InputError as error:
        return pack, {}, list(error.diagnostics)
    found = list(table.remarks)
    if not columns and "steps" not in table.columns:
        message = 'no column is called "steps" or "factors 1"'
        return pack, {}, [*found, *InputError.at(path, "bad-table", message, line=1).diagnostics]
    changed: dict[str, Unit] = {}
    seen: dict[str, Row] = {}
    for row in table.rows:
        if not any(row[column] for column in ("steps", *columns)):
            continue
        if not (counter := _counter_of(index, row)):
            if name_key(row["unit"]) not in skipped:
                found.append(unknown_counter(index, row["id"] or row["unit"], row.source))
        elif (first := seen.setdefault(counter.id, row)) is not row:
            message = f'"{counter.name}" already has a row, on line {first.source.line}'
            found.append(Diagnostic("bad-table", message, row.source))
        else:
            faults = [*_other_name(index, counter, row), *_faults(row, columns)]
            found += faults
            unit = counter.unit if has_errors(faults) else _changed(counter.unit, row, columns)
            if unit != counter.unit:
                changed[counter.id] = unit
    if is_own:
        found += _overridden(index, changed, seen)
    formations = tuple(
        replace(formation, units=tuple(changed.get(unit.id, unit) for unit in formation.units))
        for formation in pack.formations
    )
    return replace(pack, formations=formations), {each: seen[each] for each in changed}, found


def _counter_of(index: Index, row: Row) -> Counter | None:
    return index.counter(row["id"] or row["unit"], index.side(row["side"]))


def _other_name(index: Index, counter: Counter, row: Row) -> Iterator[Diagnostic]:
    named = index.counters_named(row["unit"])
    if named and counter not in named:
        message = f'this row says "{row["unit"]}", but its id is that of {counter.name}'
        hint = "the id decides; clear it if the name is right"
        yield Diagnostic("doubtful-cell", message, row.source, "warning", hint=hint)


def _faults(row: Row, columns: list[str]) -> Iterator[Diagnostic]:
    if row["steps"] and not 1 <= (whole_number(plain(row["steps"])) or 0) <= _MOST_STEPS:
        message = f'"{row["steps"]}" is not a number of steps from 1 to {_MOST_STEPS}'
        yield Diagnostic("bad-table", message, row.source)
    for before, column in zip([None, *columns], columns, strict=False):
        value, is_open = row[column], column not in row.verbatim
        if looks_like_date(value) or _MANGLED.fullmatch(value):
            message = f'the spreadsheet has turned "{column}" into "{value}"'
            yield Diagnostic("bad-table", message, row.source, hint=_AGAINST_DATES)
        elif value and before and not row[before]:
            message = f'"{column}" is given, but "{before}" is blank'
            yield Diagnostic("bad-table", message, row.source)
        elif is_open and may_be_date(value):
            message = f'the spreadsheet may have turned "{column}" into the date or time "{value}"'
            hint = f"if it is right, put an apostrophe before it; else {_AGAINST_DATES}"
            yield Diagnostic("doubtful-cell", message, row.source, "warning", hint=hint)


def _changed(unit: Unit, row: Row, columns: list[str]) -> Unit:
    typed = [row[column] for column in columns if row[column]]
    factors = [
        unit.factors[face] if (value,) == unit.factors[face : face + 1] else _dashed(value, row)
        for face, value in enumerate(typed)
    ]
    steps = whole_number(plain(row["steps"])) or unit.steps
    return unit.but(factors=(*factors, *unit.factors[len(factors) :]), steps=steps)


def _dashed(factors: str, row: Row) -> str:
    """`4 3 6` is the way to type `4-3-6` that no spreadsheet takes for a date."""
    factors = plain(factors)
    return text_at(factors if "-" in factors else factors.replace(" ", "-"), row.source)


def _overridden(
    index: Index, changed: dict[str, Unit], rows: dict[str, Row]
) -> Iterator[Diagnostic]:
    """An author who edits the YAML after the table was written would else see no effect."""
    hidden = [
        counter
        for counter in index.counters
        if (new := changed.get(counter.id)) and index.pack.is_own(counter.unit)
        if counter.unit.steps not in (None, new.steps)
        or counter.unit.factors != new.factors[: len(counter.unit.factors)]
    ]
    for first in hidden[:1]:
        message = f"this row overrides what {first.unit.source} gives for {first.name}"
        hint = f"likewise {counted(len(hidden) - 1, 'more row')}" if hidden[1:] else None
        yield Diagnostic("overridden-value", message, rows[first.id].source, "note", hint=hint)


def set_factors(index: Index, path: Path, faces: Mapping[Counter, Sequence[str]]) -> None:
    """Gives these counters their factors in the table, and leaves all else in it as it is."""
    table, columns = _read(path) if path.exists() else (Table(_COLUMNS, ()), [])
    columns += _factor_columns(max(map(len, faces.values()), default=0))[len(columns) :]
    rows = [dict(row.cells) for row in table.rows]
    own = {_counter_of(index, row): new for row, new in zip(table.rows, rows, strict=True)}
    for counter, factors in faces.items():
        if counter not in own:
            rows.append(own.setdefault(counter, _naming(counter)))
        own[counter] |= dict(itertools.zip_longest(columns, factors, fillvalue=""))
    write_table(path, list(dict.fromkeys([*table.columns, "id", *columns])), rows)


def blank_factors(index: Index) -> bytes:
    """A workbook with a row for each counter, and nothing filled in."""
    from builder.files.workbook import workbook_bytes  # Slow to import.

    columns = [*_COLUMNS, *_factor_columns(0)]
    rows = ([_naming(counter).get(name, "") for name in columns] for counter in index.counters)
    return workbook_bytes(FACTORS_TABLE, [columns, *rows])


def _factor_columns(faces: int) -> list[str]:
    return [f"factors {number + 1}" for number in range(max(faces, _FEWEST_FACTOR_COLUMNS))]


def _naming(counter: Counter) -> dict[str, str]:
    formation = counter.lineage[0].name
    return {"unit": counter.name, "id": counter.id, "formation": formation, "side": counter.side}


def write_factors(index: Index, path: Path, form: str | None = None) -> Path:
    """A row for each counter, with what is printed on it. What is the user's own is kept."""
    units = {each.id: index.pack.misprinted.get(each.id, each.unit) for each in index.counters}
    most = max((len(unit.factors) for unit in units.values()), default=0)
    table, columns = _read(path) if path.exists() else (Table((), ()), [])
    factors = _factor_columns(max(most, len(columns)))
    own = [n for n in table.columns if n not in _COLUMNS and not _FACTOR_COLUMN.fullmatch(n)]
    annotated = [(_counter_of(index, row), row) for row in table.rows if any(row[n] for n in own)]
    old = dict(annotated)
    rows = [
        {
            **{name: old[counter][name] for name in own if counter in old},
            **_naming(counter),
            "steps": str(units[counter.id].steps or ""),
            **dict(zip(factors, units[counter.id].factors, strict=False)),
        }
        for counter in index.counters
    ]
    typed = {_counter_of(index, row): row for row in table.rows}
    for counter, values in zip(index.counters, rows, strict=True):
        # Copied here, a base's figures would hide its later fixes.
        if not index.pack.is_own(counter.unit):
            row = typed.get(counter, Row(NOWHERE, {}))
            given = [row[name] for name in ("steps", *columns)]
            values |= dict(itertools.zip_longest(("steps", *factors), given, fillvalue=""))
    rows += [dict(row.cells) for counter, row in annotated if not counter]
    return rewrite_table(path, form, [*_COLUMNS, *factors, *own], rows)
