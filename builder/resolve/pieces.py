"""The pieces that lines name: formations spelt out, copies numbered and losses shared."""

import collections
from collections.abc import Iterable, Iterator, Sequence

from builder.model.fields import source_of
from builder.model.game import Marker, Status
from builder.model.grid import Cell
from builder.model.index import Counter, Index
from builder.model.setups import Entry, Placement, Section
from builder.resolve.start import Placed, Where

_NO_HEADING = Section()


def counters_of(index: Index, entry: Entry, side: str | None = None) -> list[Counter]:
    """The counters that an entry names, before `rest` and `count` are considered."""
    if entry.unit:
        counter = index.counter(entry.unit, side)
        return [counter] if counter else []
    formation = index.formations.get(entry.formation)
    left_out = {index.counter(name) for name in entry.except_}
    return [each for each in index.members(formation) if each not in left_out] if formation else []


def selected(index: Index, entries: Iterable[Entry]) -> frozenset[str]:
    """The ids of what a filter names. Here a formation's leaders go with it."""
    ids: set[str] = set()
    for entry in entries:
        ids.update(counter.id for counter in index.counters_named(entry.unit or ""))
        ids.update(counter.id for counter in counters_of(index, entry))
        if formation := index.formations.get(entry.formation):
            ids.update(each.id for each in index.members(formation, leaders=True) if each.is_leader)
        if marker := index.markers.get(entry.marker):
            ids.add(marker.id)
    return frozenset(ids)


def _named_outright(index: Index, lines: Iterable[Placement]) -> set[str]:
    """The ids of the counters that the lines name other than as a remainder."""
    return {
        counter.id
        for line in lines
        for entry in line.units
        if not entry.rest
        for counter in counters_of(index, entry)
    }


class Expander:
    """Expands lines that share one idea of who is already accounted for."""

    def __init__(self, index: Index, lines: Sequence[Placement], known: Iterable[str] = ()) -> None:
        self.index = index
        has_rest = any(entry.rest for line in lines for entry in line.units)
        self._accounted = {*known, *_named_outright(index, lines)} if has_rest else set()
        self._copies: collections.Counter[str] = collections.Counter()

    def expand(
        self,
        line: Placement,
        where: Where,
        *,
        cell: Cell | None,
        scope: str,
        side: str | None,
        rule: str | None,
        heading: Section = _NO_HEADING,
    ) -> list[Placed]:
        """`scope` sets the line's copies of generic pieces apart from those of other lines."""
        index = self.index
        side = side or self._side_of(line)
        works = [Entry(source=source_of(line.works), marker=line.works)] if line.works else []
        pieces = []
        for entry in (*works, *line.units):
            commander = index.formations.get(entry.attached or line.attached or heading.formation)
            statuses = self._statuses((*heading.status, *line.status, *entry.status))
            notes = tuple(note for note in (heading.note, line.note, entry.note) if note)
            things = self._things(entry, side)
            for thing, losses, remarks in _sharing_losses(entry, things):
                counter = thing if isinstance(thing, Counter) else None
                own = counter.lineage[-1] if counter and not counter.unit.generic else None
                superior = (commander or own) if counter else None
                is_copy = not counter or counter.unit.generic
                pieces.append(
                    Placed(
                        id=self._copy_id(thing.id, scope) if is_copy else thing.id,
                        name=thing.name,
                        counter=counter,
                        marker=thing if isinstance(thing, Marker) else None,
                        side=index.side(thing.side) or side or "",
                        where=where,
                        cell=cell,
                        losses=losses,
                        statuses=_fitting(index, statuses, counter),
                        attached=superior.id if superior else None,
                        option=line.option or heading.option,
                        notes=notes + remarks,
                        rule=line.rule or rule,
                        line=line,
                        entry=None if works and entry is works[0] else entry,
                        source=source_of(entry.named, entry.source),
                    )
                )
        return pieces

    def _side_of(self, line: Placement) -> str | None:
        return next(
            (each.side for entry in line.units for each in counters_of(self.index, entry)), None
        )

    def _things(self, entry: Entry, side: str | None) -> Sequence[Counter | Marker]:
        if marker := self.index.markers.get(entry.marker):
            return [marker] * (entry.count or 1)
        counters = counters_of(self.index, entry, side)
        if entry.unit and counters and counters[0].unit.generic:
            return counters * (entry.count or 1)
        if entry.rest:
            counters = [counter for counter in counters if counter.id not in self._accounted]
            self._accounted.update(counter.id for counter in counters)
        return counters

    def _statuses(self, names: Sequence[str]) -> tuple[Status, ...]:
        """Of two in one group, the one given nearer to the unit holds."""
        found = (self.index.statuses.get(name) for name in names)
        return tuple({status.group: status for status in found if status}.values())

    def _copy_id(self, original: str, scope: str) -> str:
        stem = f"{original}#{scope}"
        self._copies[stem] += 1
        return f"{stem}-{self._copies[stem]}"


def _fitting(
    index: Index, statuses: tuple[Status, ...], counter: Counter | None
) -> tuple[Status, ...]:
    if not counter or not statuses:
        return ()
    return tuple(
        status
        for status in statuses
        if not status.types or any(index.types.get(name) is counter.type for name in status.types)
    )


def _sharing_losses(
    entry: Entry, things: Sequence[Counter | Marker]
) -> Iterator[tuple[Counter | Marker, int, tuple[str, ...]]]:
    """Several units share their losses evenly, which is a default that the player may change."""
    remarks: tuple[str, ...] = ()
    if entry.losses and len(things) > 1:
        steps = "1 step loss" if entry.losses == 1 else f"{entry.losses} step losses"
        remarks = (f"{entry.named} shares {steps} as its player chooses",)
    for at, thing in enumerate(things):
        share, extra = divmod(entry.losses, len(things))
        yield thing, entry.losses_each + share + (at < extra), remarks
