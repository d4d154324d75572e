"""Errata to a counter's factors and steps. They come after the spreadsheets, and win over them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from builder.diagnostics import Diagnostic
from builder.files.spreadsheet import Row
from builder.load.errata import findings
from builder.load.errata.log import Log, as_text
from builder.load.errata.made import is_over_a_base
from builder.load.errata.values import FaultyErratumError, has_old_value, with_new_value
from builder.model.errata import Erratum
from builder.model.index import Index
from builder.model.pack import Pack
from builder.model.units import Unit


def mends_figures(erratum: Erratum) -> bool:
    return erratum.action == "change" and not erratum.in_ and erratum.field in ("factors", "steps")


def with_figures(
    pack: Pack, errata: Sequence[Erratum], rows: Mapping[str, Row], log: Log
) -> tuple[Pack, list[Diagnostic]]:
    """`rows` has the row of each counter whose figures come from a spreadsheet."""
    index, faults = Index(pack), list[Diagnostic]()
    printed: dict[str, Unit] = {}
    mended: dict[str, Unit] = {}
    for erratum in errata:
        counter = index.counter(erratum.unit)
        unit = mended.get(counter.id, counter.unit) if counter else None
        fits = unit is not None and has_old_value(unit, erratum)
        row = rows.get(unit.id) if unit else None
        if unit is None or not (fits or (row and _is_untouched(unit, printed, erratum))):
            is_made = unit is not None and has_old_value(unit, erratum.but(old=erratum.new))
            if is_made and is_over_a_base(pack, erratum):
                faults.append(findings.already_made(erratum))
            else:
                faults.append(findings.stale(erratum, pack.errata, "the order of battle"))
            continue
        try:
            new = with_new_value(unit, erratum)
            log.altered(erratum, unit, new)
            if row and not fits:
                own = [each for each in errata if index.counter(each.unit) == counter]
                faults += _disagreement(unit, row, erratum, own)
            elif new == unit and not row:
                faults.append(findings.idle(erratum))
        except FaultyErratumError as error:
            faults.append(findings.faulty(erratum, error))
            continue
        printed.setdefault(unit.id, unit)
        mended[unit.id] = new
    formations = tuple(
        each.but(units=tuple(mended.get(unit.id, unit) for unit in each.units))
        for each in pack.formations
    )
    return replace(pack, formations=formations, misprinted=printed), faults


def _is_untouched(unit: Unit, printed: Mapping[str, Unit], erratum: Erratum) -> bool:
    field = erratum.field or ""
    return bool(getattr(unit, field) == getattr(printed.get(unit.id, unit), field))


def _disagreement(
    unit: Unit, row: Row, erratum: Erratum, own: Sequence[Erratum]
) -> Iterator[Diagnostic]:
    """None if the table has the corrected value, as those that release 0.1 wrote do."""
    if all(with_new_value(unit, each) != unit for each in own if each.field == erratum.field):
        given = as_text(getattr(unit, erratum.field or ""))
        text = f' corrects "{erratum.old}", but {row.source} gives "{given}"; the erratum wins'
        hint = "type the counter in the table as it is printed, or mend the erratum's `old`"
        yield findings.about(erratum, "stale-erratum", text, hint, "warning")
