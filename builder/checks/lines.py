"""Lines and entries whose keys do not go together, so that part of them would be ignored."""

from collections.abc import Iterator

from builder.checks.check import Fault, error, warning
from builder.checks.survey import Survey
from builder.checks.wording import line_of
from builder.model.events import Event
from builder.model.fields import source_of
from builder.model.index import Index
from builder.model.setups import Entry, Location, Placement

_PLACES = ("at", "near", "hexside", "along", "areas", "box", "deck", "pixel", "tray")
_EXACT = ("hexside", "box", "deck", "pixel")
# Each key, and those of which it needs one.
_NEEDS = {
    "or_": ("at",),
    "board": ("at", "pixel"),
    "within": ("at", "near"),
    "one_each": ("near",),
    "bounds": ("at", "near", "along", "areas", "tray"),
    "enemy_distance": ("at", "near", "along", "areas", "tray"),
}


@error("""
    @@ lines
    - {at: W0506, box: eliminated, units: [3/12 Inf Bn]}
    + {box: eliminated, units: [3/12 Inf Bn]}
""")
def unclear_place(survey: Survey) -> Iterator[Fault]:
    """A line gives no place, or several.

    The places are `at`, `near`, `hexside`, `along`, `areas`, `box`, `deck`, `pixel` and `tray`.
    `tray` may also label the choice that another of them leaves. Keys such as `within` and `or`
    need the one that they qualify, and a further window leaves no choice of cells. Only an event
    that brings in no pieces needs no place.
    """
    for grid, line in survey.locations:
        given = [key for key in _PLACES if getattr(line, key)]
        labelled = len(given) == 2 and line.tray and set(given).isdisjoint(_EXACT)
        if len(given) > 1 and not (labelled and (line.or_ or not line.at)):
            message = "the line gives " + " and ".join(f"`{key}`" for key in given)
            yield Fault(line.source, _subject(line), message, "keep one")
        elif not given and not (isinstance(line, Event) and line.kind != "arrive"):
            if not isinstance(line, Event) or line.units:
                hint = f"give one of {', '.join(_PLACES)}"
                yield Fault(line.source, _subject(line), "the line gives no place", hint)
        elif line.at and survey.index.window_of(grid.board) and (line.or_ or line.within):
            yield Fault(line.source, _subject(line), "a further window leaves no choice of cells")
        elif grid.zone(line.at) and (line.or_ or line.within):
            yield Fault(line.source, _subject(line), "a zone leaves no choice of cells")
        else:
            for key, needed in _NEEDS.items():
                if getattr(line, key) and set(given).isdisjoint(needed):
                    message = f"`{key.rstrip('_')}` means nothing without {' or '.join(needed)}"
                    yield Fault(line.source, _subject(line), message)


@error("""
    @@ lines
    - {at: W0506}
    + {at: W0506, works: Trench}
""")
def empty_line(survey: Survey) -> Iterator[Fault]:
    """A set-up line places nothing, or an event has neither pieces, text nor a table."""
    for each in survey.lines:
        line = each.line
        says = isinstance(line, Event) and (line.text or line.table or line.note)
        if not (line.units or line.works or says):
            yield Fault(line.source, _subject(line), "the line places nothing and says nothing")


@error("""
    @@ lines
    - {at: W0506, units: [{unit: 3/12 Inf Bn, count: 2}]}
    + {at: W0506, units: [{unit: Rifle Co, count: 2}]}
""")
def malformed_entry(survey: Survey) -> Iterator[Fault]:
    """An entry gives none or several of `unit`, `formation` and `marker`, or a key that is not
    for its kind: copies of a unique counter, `rest` or `except` without a formation, an
    exception that is no member, losses on a marker, or `face_down` on what is no card.
    """
    entries = [(entry, each.side) for each in survey.lines for entry in each.line.units]
    for entry, side in (*entries, *((entry, None) for entry in survey.filters)):
        if problem := _entry_problem(survey.index, entry, side):
            yield Fault(entry.source, entry.named, problem)
        elif entry.except_ and (formation := survey.index.formations.get(entry.formation)):
            for name in entry.except_:
                counter = survey.index.counter(name)
                if counter and not any(each is formation for each in counter.lineage):
                    message = f"{counter.name} is no part of {formation.name}"
                    yield Fault(source_of(name, entry.source), counter.name, message)


def _entry_problem(index: Index, entry: Entry, side: str | None) -> str | None:
    if bool(entry.unit) + bool(entry.formation) + bool(entry.marker) != 1:
        return "an entry needs exactly one of `unit`, `formation` and `marker`"
    if (entry.rest or entry.except_) and not entry.formation:
        return "`rest` and `except` are for a formation"
    if entry.marker and (entry.losses or entry.losses_each or entry.status or entry.attached):
        return "a marker has no losses, status or commander"
    marker = index.markers.get(entry.marker)
    if entry.face_down and not (marker.card if marker else entry.marker):
        return "only a marker with `card: true` can lie face down"
    counter = index.counter(entry.unit, side) if (entry.count or 1) > 1 else None
    if counter and not counter.unit.generic:
        return f"there is only one {counter.name}, not {entry.count}"
    return None


@warning("""
    @@ lines
      {at: W0506, units: [Rifle Co]}
    - {at: W0506, units: [Rifle Co]}
    + {at: W0507, units: [Rifle Co]}
""")
def duplicate_line(survey: Survey) -> Iterator[Fault]:
    """A line repeats another of its heading or list in every detail.

    A line with unique counters is reported as `unit-placed-twice` or `unit-arrives-twice` instead.
    """
    first: dict[tuple[int, Placement], Placement] = {}
    for each in survey.lines:
        line = each.line
        places = not isinstance(line, Event) or (line.kind == "arrive" and not line.conditional)
        if places and any(piece.id == piece.original for piece in each.pieces):
            continue
        said = line.but(id="") if isinstance(line, Event) else line
        other = first.setdefault((id(each.section or each.holder), said), line)
        if other is not line:
            message = f"the line repeats {line_of(other.source, line.source)}"
            yield Fault(line.source, _subject(line), message, "for copies, give a `count`")


@error("""
    @@ scenario
    - stocks: [{track: fuel, value: 30}]
    + stocks: [{track: fuel, value: 3}]
""")
def bad_stock(survey: Survey) -> Iterator[Fault]:
    """A scenario starts a track twice, or on a value that the track cannot show."""
    for track in survey.index.tracks:
        if track.lowest > track.highest:
            yield Fault(source_of(track.id), track.id, "`lowest` is above `highest`")
    for scenario in survey.pack.scenarios:
        seen = set()
        for stock in scenario.stocks:
            if not (found := survey.index.tracks.get(stock.track)):
                continue
            value, digits = stock.value, stock.value.removeprefix("-")
            number = int(value) if digits.isdecimal() and len(digits) < 9 else None
            fits = number is not None and found.lowest <= number <= found.highest
            if not (value in found.values if found.values else fits):
                shows = ", ".join(found.values) or f"{found.lowest} to {found.highest}"
                message = f'{found.name} cannot show "{value}"'
                yield Fault(source_of(value, stock.source), found.id, message, f"it shows {shows}")
            elif found.id in seen:
                yield Fault(stock.source, found.id, f"{found.name} is given a value twice")
            seen.add(found.id)


def _subject(line: Location) -> str:
    if isinstance(line, Event):
        return line.id
    named = line.units[0].named if isinstance(line, Placement) and line.units else ""
    return line.at or next(iter(line.hexside), None) or named or line.box or line.deck or "line"
