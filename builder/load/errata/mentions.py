"""The lines that an erratum points at, and taking a unit out of one."""

from collections.abc import Callable
from typing import NamedTuple

from builder.load.errata.draft import Draft, Run, identities
from builder.load.errata.values import same_spot, same_turn
from builder.model.errata import Erratum
from builder.model.events import Event
from builder.model.index import Counter, Index
from builder.model.setups import Entry, Placement


class Mention(NamedTuple):
    run: Run
    line: Placement
    entry: Entry | None = None
    # Set where the entry is a whole formation, and only this unit of it is meant.
    member: Counter | None = None


def spots(line: Placement) -> tuple[str, ...]:
    named = (line.at, line.box, line.deck, *line.or_, *line.hexside, *line.along, *line.areas)
    return tuple(spot for spot in named if spot)


def narrows(erratum: Erratum) -> bool:
    """Whether the erratum picks particular lines."""
    return any((erratum.unit, erratum.at, erratum.turn, erratum.event_id, erratum.under))


def is_under(index: Index, run: Run, formation: str) -> bool:
    heading = run.heading and run.heading.formation
    return bool(heading and identities(index, heading) & identities(index, formation))


def mentions(
    draft: Draft,
    erratum: Erratum,
    name: str | None,
    fits: Callable[[Mention], bool] = lambda _: True,
) -> list[Mention]:
    """The entries that name `name`, or without a name the lines, that the erratum picks."""
    runs = [
        run for run in draft.runs if not erratum.under or is_under(draft.index, run, erratum.under)
    ]
    if name is None:
        found = [Mention(run, line) for run in runs for line in run.lines]
    else:
        spellings = draft.spellings(name)
        found = [
            Mention(run, line, entry)
            for run in (runs if spellings else ())
            for line in run.lines
            for entry in line.units
            if (entry.unit or entry.formation or entry.marker) in spellings
        ]
    picked = [each for each in found if fits(each) and _passes(draft, each.line, erratum)]
    if name and not picked and erratum.action != "rename":
        within = _as_member(draft, runs, name, named_elsewhere=bool(found))
        picked = [each for each in within if _passes(draft, each.line, erratum) and fits(each)]
    return picked[erratum.occurrence - 1 : erratum.occurrence] if erratum.occurrence else picked


def _passes(draft: Draft, line: Placement, erratum: Erratum) -> bool:
    if erratum.at and not any(same_spot(spot, erratum.at) for spot in spots(line)):
        return False
    if not isinstance(line, Event):
        return not (erratum.turn or erratum.event_id)
    return (not erratum.turn or same_turn(draft.index, line.turn, erratum.turn)) and (
        not erratum.event_id or same_spot(line.id, erratum.event_id)
    )


def _as_member(draft: Draft, runs: list[Run], name: str, named_elsewhere: bool) -> list[Mention]:
    """The entries that bring a unit as part of its formation."""
    index = draft.index
    counter = index.counter(name)
    if not counter or counter.unit.generic or counter.is_leader:
        return []
    found = [
        Mention(run, line, entry, None if _is_last_member(index, entry) else counter)
        for run in runs
        for line in run.lines
        for entry in line.units
        if entry.formation and _brings(index, entry, counter)
    ]
    outright = [each for each in found if each.entry and not each.entry.rest]
    followed = index.setups.get(getattr(draft.frame, "follows", None))
    set_up = (
        entry
        for section in (followed.sections if followed else ())
        for line in section.place
        for entry in line.units
    )
    if outright or named_elsewhere or any(_brings(index, entry, counter) for entry in set_up):
        return outright
    return found


def _is_last_member(index: Index, entry: Entry) -> bool:
    """Whether errata have taken all the others out, so that the entry stands for one unit."""
    formation = index.formations.get(entry.formation)
    members = index.members(formation) if formation and entry.except_ and not entry.rest else []
    return sum(_brings(index, entry, each) for each in members) == 1


def _brings(index: Index, entry: Entry, counter: Counter) -> bool:
    if not entry.formation:
        return index.counter(entry.unit) == counter
    formation = index.formations.get(entry.formation)
    belongs = any(formation is each for each in counter.lineage)
    return belongs and counter not in map(index.counter, entry.except_)


def parted(line: Placement, group: list[Mention]) -> tuple[tuple[Entry, ...], tuple[Entry, ...]]:
    """The line's entries that stay, and those that the mentions take out."""
    stay, taken = [], []
    for entry in line.units:
        mention = next((each for each in group if each.entry is entry), None)
        if mention is None:
            stay.append(entry)
        elif mention.member is None:
            taken.append(entry)
        else:
            name = mention.member.name
            fewer = entry.count and (entry.count - 1 or None)
            stay.append(entry.but(except_=(*entry.except_, name), count=fewer))
            taken.append(
                Entry(source=entry.source, unit=name, losses=entry.losses_each).but(
                    status=entry.status, attached=entry.attached, note=entry.note
                )
            )
    return tuple(stay), tuple(taken)
