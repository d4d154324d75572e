"""What is said about an erratum that does not work as it reads."""

import itertools
from collections.abc import Iterator, Sequence

from builder.diagnostics import Diagnostic, Severity, Source
from builder.load.dropped import may_be_one_number, split_number
from builder.load.errata.values import FaultyErratumError
from builder.model.errata import Erratum
from builder.model.fields import source_of


def about(
    erratum: Erratum,
    code: str,
    text: str,
    hint: str | None = None,
    severity: Severity = "error",
    source: Source | None = None,
) -> Diagnostic:
    """`text` follows the erratum's name."""
    message = f'erratum "{erratum.id}"{text}'
    return Diagnostic(
        code, message, source or erratum.source, severity, erratum.rule, hint, erratum.id
    )


def faulty(erratum: Erratum, error: FaultyErratumError) -> Diagnostic:
    return about(erratum, error.code, f": {error}", error.hint)


def stale(
    erratum: Erratum, errata: Sequence[Erratum], where: str, hint: str | None = None
) -> Diagnostic:
    sought = " with ".join(f'"{part}"' for part in (erratum.unit, erratum.old) if part)
    rival = next(each for each in errata if _aim(each) == _aim(erratum))
    if rival is not erratum:
        hint = f'erratum "{rival.id}" ({rival.source}) has already changed it; remove one'
    hint = hint or "if the data has been mended since, delete the erratum"
    source = source_of(erratum.old or erratum.unit, erratum.source)
    text = f" finds no {sought or 'such line'} in {where}"
    return about(erratum, "stale-erratum", text, hint, source=source)


def _aim(erratum: Erratum) -> object:
    return erratum.but(id="", new=None, status="", reason="", rule=None)


def idle(erratum: Erratum) -> Diagnostic:
    text = " changes nothing, since the data already says so"
    return about(erratum, "idle-erratum", text, "delete it, or mend its `new`", "warning")


def already_made(erratum: Erratum) -> Diagnostic:
    text = " is not applied, since the pack that this one extends has made that correction"
    return about(erratum, "idle-erratum", text, "delete it", "warning")


def decimal_commas(erratum: Erratum) -> Iterator[Diagnostic]:
    items = (erratum.new or "").split(",") if erratum.field == "factors" else []
    for left, right in itertools.pairwise(items):
        if may_be_one_number(left.strip(), right):
            hint = "for one value write a decimal point; for two, put a space after the comma"
            yield split_number(left.strip(), right, source_of(erratum.new, erratum.source), hint)
