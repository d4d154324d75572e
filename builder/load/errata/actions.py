"""What each kind of erratum does to one draft. Each says whether it found its target."""

import functools
from collections.abc import Callable
from typing import Any

from builder.load.errata.draft import Draft, Run, identities, other_names
from builder.load.errata.mentions import Mention, is_under, mentions, narrows, parted, spots
from builder.load.errata.terrain import line_names
from builder.load.errata.values import (
    FaultyErratumError,
    field_named,
    has_old_value,
    same_spot,
    same_turn,
    with_new_value,
)
from builder.model.errata import Action, Erratum
from builder.model.events import Event
from builder.model.fields import Kind, Record
from builder.model.index import Index
from builder.model.references import references, rewritten, with_names
from builder.model.setups import Entry, Location, Placement, Section

LineChange = Callable[[Placement], Placement | None]

_NAMING_FIELDS = ("id", "name", "title", "formation", "track", "use")


def _edit(draft: Draft, erratum: Erratum, found: list[Mention], change: LineChange) -> bool:
    """Change each line found. Where only some of its units are meant, they get their own line."""
    for mention in {id(each.line): each for each in found}.values():
        line = meant = mention.line
        stay, taken = parted(line, [each for each in found if each.line is line])
        lines = []
        if mention.entry and (stay or line.works):
            lines, meant = [line.but(units=stay)], line.but(units=taken, works=None)
            if isinstance(meant, Event):
                meant = meant.but(id=f"{meant.id}.{erratum.id}")
        if changed := change(meant):
            draft.log.altered(erratum, meant, changed)
            lines.append(changed)
        draft.swap(mention.run, line, lines)
    return bool(found)


def _edit_entries(
    draft: Draft, erratum: Erratum, found: list[Mention], change: Callable[[Entry], Entry]
) -> bool:
    def changed(entry: Entry) -> Entry:
        new = change(entry)
        draft.log.altered(erratum, entry, new)
        return new

    for mention in {id(each.line): each for each in found}.values():
        stay, taken = parted(mention.line, [each for each in found if each.line is mention.line])
        if mention.member:
            units = (*stay, *map(changed, taken))
        else:
            units = tuple(
                changed(entry) if any(entry is each for each in taken) else entry
                for entry in mention.line.units
            )
        draft.swap(mention.run, mention.line, [mention.line.but(units=units)])
    return bool(found)


def _renamer(
    kinds: tuple[Kind, ...], is_old: Callable[[str], bool], new: str | None
) -> Callable[[Any], Any]:
    return lambda record: with_names(record, kinds, lambda name: new if is_old(name) else name)


def _edit_frame(draft: Draft, erratum: Erratum, change: Callable[[Any], Any]) -> bool:
    """Change the records that are no lines: all that `change` alters, or the one `occurrence`."""
    altered = 0

    def counting(record: Record) -> Any:
        nonlocal altered
        new = change(record)
        altered += new is not record
        if new is record or erratum.occurrence not in (None, altered):
            return record
        draft.log.altered(erratum, record, new[-1] if isinstance(new, tuple) else new)
        return new

    draft.rewrite_frame(counting)
    return altered >= (erratum.occurrence or 1)


def _move(draft: Draft, erratum: Erratum) -> bool:
    index, new = draft.index, erratum.new
    swap = _renamer(("hex", "area", "box", "deck"), lambda name: same_spot(name, erratum.old), new)
    if erratum.unit and index.markers.get(erratum.unit) and _move_works(draft, erratum):
        return True

    def kind(spot: str | None) -> str:
        keys = (("box", index.boxes), ("areas", index.areas), ("deck", index.decks))
        return next((key for key, lookup in keys if lookup.get(spot)), "at")

    def moved(line: Placement) -> Placement:
        # An offset is from the place that the pieces leave.
        line = line.but(offset=None)
        board = _board_with(index, new, line.board) if kind(new) == "at" else None
        if erratum.old and kind(erratum.old) == kind(new):
            result: Placement = swap(line)
            result = result.but(board=board) if same_spot(line.at, erratum.old) else result
            # A place name printed beside the hex stays behind when one unit leaves.
            return result.but(place=None) if erratum.unit else result
        nowhere = {key: value for key, value in vars(Location()).items() if key != "source"}
        spot = (new,) if kind(new) == "areas" else new
        return line.but(**nowhere | {"board": board, kind(new): spot})

    def is_there(mention: Mention) -> bool:
        return not erratum.old or any(same_spot(at, erratum.old) for at in spots(mention.line))

    in_lines = _edit(draft, erratum, mentions(draft, erratum, erratum.unit, is_there), moved)
    if narrows(erratum) or (in_lines and erratum.occurrence):
        return in_lines
    return _edit_frame(draft, erratum, swap) or in_lines


def _board_with(index: Index, name: str | None, own: str | None) -> str | None:
    """A line's `board` once it is at that hex or zone: its own, the map, or the one that has it."""
    grids = (index.grid(board.id) for board in index.boards)
    having = [grid.board for grid in grids if grid.cell(name or "") or grid.zone(name)]
    if not having or (own and index.grid(own).board in having):
        return own
    return having[0].id if len(having) == 1 and index.window_of(having[0]) else None


def _move_works(draft: Draft, erratum: Erratum) -> bool:
    marker = draft.index.markers.get(erratum.unit)

    def has_works(mention: Mention) -> bool:
        line = mention.line
        return draft.index.markers.get(line.works) is marker and same_spot(line.at, erratum.old)

    found = mentions(draft, erratum, None, has_works)
    for run, line, _, _ in found:
        left = [line.but(works=None)] if line.units else []
        moved = line.but(at=erratum.new, place=None, units=())
        draft.log.altered(erratum, line.but(place=None, units=()), moved)
        draft.swap(run, line, [*left, moved])
    return bool(found)


def _rename(draft: Draft, erratum: Erratum) -> bool:
    index, old, new = draft.index, erratum.old or "", erratum.new or ""

    def renamed(entry: Entry) -> Entry:
        kinds = {
            "unit": index.counters_named(new),
            "formation": index.formations.get(new),
            "marker": index.markers.get(new),
        }
        was = next(key for key in kinds if getattr(entry, key))
        key = was if kinds[was] else next((key for key in kinds if kinds[key]), was)
        return entry.but(**dict.fromkeys(kinds) | {key: new})

    if _edit_entries(draft, erratum, mentions(draft, erratum, old), renamed):
        return True
    meant = identities(index, old)

    @functools.cache
    def is_old(name: str) -> bool:
        return not meant.isdisjoint(identities(index, name))

    swap = _renamer(("unit", "formation"), is_old, new)

    def with_references(line: Placement) -> Placement:
        near = line.but(near=new) if line.near and is_old(line.near) else line
        return rewritten(near, swap)

    def refers(mention: Mention) -> bool:
        return any(map(is_old, other_names(mention.line)))

    if any(map(is_old, draft.other_names)) and _edit(
        draft, erratum, mentions(draft, erratum, None, refers), with_references
    ):
        return True
    return not narrows(erratum) and _edit_frame(draft, erratum, swap)


def _add(draft: Draft, erratum: Erratum, *, is_reprint: bool = False) -> bool:
    added = False
    if erratum.note and field_named(type(draft.frame), "notes"):
        note = erratum.note.but(rule=erratum.note.rule or erratum.rule)
        draft.frame = draft.frame.but(notes=(*vars(draft.frame)["notes"], note))
        added = True
    if erratum.event and (events := [run for run in draft.runs if not run.heading]):
        event = erratum.event
        draft.swap(events[0], None, [event.but(id=event.id or erratum.id)])
        added = True
    if erratum.place and field_named(type(draft.frame), "sections") and draft.runs:
        under = [run for run in draft.runs if is_under(draft.index, run, erratum.under or "")]
        if not under and not is_reprint:
            under = [Run(Section(source=erratum.source, formation=erratum.under), [])]
            draft.runs += under
        for run in under[:1]:
            draft.swap(run, None, [erratum.place.but(rule=erratum.place.rule or erratum.rule)])
            added = True
    return added


def add_to_reprint(draft: Draft, erratum: Erratum) -> bool:
    """A reprint gets a new line only if it has the line's heading."""
    return _add(draft, erratum, is_reprint=True)


def _remove(draft: Draft, erratum: Erratum) -> bool:
    if narrows(erratum):
        return _edit(draft, erratum, mentions(draft, erratum, erratum.unit), lambda _: None)
    drop = _renamer(("hex",), lambda name: same_spot(name, erratum.old), None)
    return _edit_frame(draft, erratum, drop)


def _reschedule(draft: Draft, erratum: Erratum) -> bool:
    swap = _renamer(("turn",), lambda name: same_turn(draft.index, name, erratum.old), erratum.new)
    if erratum.old is None:
        found = mentions(draft, erratum, erratum.unit, lambda at: isinstance(at.line, Event))
        return _edit(draft, erratum, found, lambda event: event.but(turn=erratum.new))
    found = mentions(draft, erratum, erratum.unit, lambda at: swap(at.line) is not at.line)
    in_lines = _edit(draft, erratum, found, swap)
    if narrows(erratum) or (in_lines and erratum.occurrence):
        return in_lines
    return _edit_frame(draft, erratum, swap) or in_lines


def _change(draft: Draft, erratum: Erratum) -> bool:
    if erratum.unit and field_named(Entry, erratum.field):
        found = mentions(
            draft, erratum, erratum.unit, lambda at: has_old_value(at.entry or at.line, erratum)
        )
        if _edit_entries(draft, erratum, found, lambda entry: with_new_value(entry, erratum)):
            return True
    found = mentions(draft, erratum, erratum.unit, lambda at: has_old_value(at.line, erratum))
    # Field works belong to the hex, so the unit only points at the line.
    found = [Mention(*each[:2]) for each in found] if erratum.field == "works" else found
    in_lines = _edit(draft, erratum, found, lambda line: with_new_value(line, erratum))
    if erratum.turn or erratum.event_id or (in_lines and (narrows(erratum) or erratum.occurrence)):
        return in_lines
    return _edit_frame(draft, erratum, lambda each: _changed(draft, each, erratum)) or in_lines


def _changed(draft: Draft, record: Record, erratum: Erratum) -> Record | tuple[Record, ...]:
    """A record that is no line: `unit` or `under` picks it by name, and `at` by hex."""
    if not has_old_value(record, erratum):
        return record
    if wanted := erratum.unit or erratum.under:
        names = (*(getattr(record, key, None) for key in _NAMING_FIELDS), *line_names(record))
        meant = identities(draft.index, wanted)
        if not any(name and meant & identities(draft.index, name) for name in names):
            return record
    if not erratum.at:
        return with_new_value(record, erratum)
    hexes = [each.name for each in references(record) if each.kind == "hex"]
    others = tuple(name for name in hexes if not same_spot(name, erratum.at))
    if len(others) == len(hexes):
        return record
    if others and hasattr(record, "points"):
        return record.but(hexes=others), with_new_value(record.but(hexes=(erratum.at,)), erratum)
    return with_new_value(record, erratum)


ACTIONS: dict[Action, Callable[[Draft, Erratum], bool]] = {
    "move": _move,
    "rename": _rename,
    "add": _add,
    "remove": _remove,
    "reschedule": _reschedule,
    "change": _change,
}


def require_parts(erratum: Erratum) -> None:
    """Raises FaultyErratumError unless the erratum gives what its action needs."""
    has_target = erratum.old or erratum.unit or erratum.event_id
    relocation = (erratum.in_ and has_target and erratum.new, "`in`, `new`, and `old` or `unit`")
    added = (erratum.place, erratum.event, erratum.note, erratum.rules, erratum.in_ and erratum.new)
    needs = {
        "move": relocation,
        "reschedule": relocation,
        "rename": (erratum.old and erratum.new, "`old` and `new`"),
        "add": (
            erratum.in_ if any(added) else erratum.counter,
            "a `counter`, or `in` with a `place`, an `event`, a `note`, `rules` or a `new` hex",
        ),
        "remove": (
            erratum.unit or (erratum.in_ and (narrows(erratum) or erratum.old)),
            "a `unit`, or `in` with what to remove",
        ),
        "change": (erratum.field and (erratum.in_ or erratum.unit), "`field`, and `in` or `unit`"),
    }
    given, parts = needs[erratum.action]
    if not given:
        raise FaultyErratumError(f"to {erratum.action}, it needs {parts}")
