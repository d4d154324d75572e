"""What each erratum has altered: to tell the printed value, and to catch contradictions."""

from builder.diagnostics import Source
from builder.load.dump import flow
from builder.load.errata.values import FaultyErratumError, field_named
from builder.model.errata import Erratum
from builder.model.fields import Record
from builder.model.setups import Placement

_PLACES = ("at", "or_", "hexside", "along", "areas", "box", "deck", "near", "tray")


class ConflictError(FaultyErratumError):
    code = "conflicting-errata"

    def __init__(self, earlier: Erratum) -> None:
        given = f'"{earlier.new or ""}"'
        super().__init__(
            f'it contradicts erratum "{earlier.id}" ({earlier.source}), which gives {given}',
            f"remove one; or, to correct that erratum, say `old: {given}`",
        )


class Log:
    def __init__(self) -> None:
        # A record keeps its position through every change, so that tells which one it is.
        self._set: dict[tuple[Source, type, str], tuple[Erratum, object]] = {}
        self._printed: dict[int, dict[str, None]] = {}

    def altered(self, erratum: Erratum, old: Record, new: Record) -> None:
        """Raises ConflictError if an earlier erratum gave the value, unknown to this one."""
        fields = [name for name in _own_fields(erratum, old) if vars(old)[name] != vars(new)[name]]
        for name in fields:
            earlier, value = self._set.get((old.source, type(old), name), (erratum, None))
            if earlier is not erratum and value == vars(old)[name] and erratum.old is None:
                raise ConflictError(earlier)
            self._set[old.source, type(old), name] = erratum, vars(new)[name]
        if old != new:
            printed = self._printed.setdefault(id(erratum), {})
            printed[_printed(erratum, old)] = None

    def has_altered(self, erratum: Erratum) -> bool:
        return id(erratum) in self._printed

    def with_old(self, erratum: Erratum) -> Erratum:
        """The erratum, with the value that it found if it names none."""
        printed = "; ".join(filter(None, self._printed.get(id(erratum), ())))
        return erratum.but(old=printed) if printed and erratum.old is None else erratum


def _own_fields(erratum: Erratum, record: Record) -> list[str]:
    """Those that the erratum is about."""
    names = {
        "change": (field_named(type(record), erratum.field),),
        "reschedule": ("turn",),
        "move": _PLACES if isinstance(record, Placement) else (),
    }.get(erratum.action, ())
    return [name for name in names if name and name in vars(record)]


def _printed(erratum: Erratum, record: Record) -> str:
    values = (vars(record)[name] for name in _own_fields(erratum, record))
    return ", ".join(filter(None, map(as_text, values)))


def as_text(value: object) -> str:
    """A value as an erratum would give it."""
    if isinstance(value, tuple):
        return ", ".join(map(as_text, value))
    return value if isinstance(value, str) else "" if value is None else flow(value)
