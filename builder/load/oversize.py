"""Packs that are small on disk, but describe more than the later stages could finish."""

import collections
from collections.abc import Iterator, Sequence

from builder.diagnostics import Diagnostic
from builder.files import limits
from builder.model.events import Schedule, Trigger
from builder.model.fields import source_of
from builder.model.index import Lookup
from builder.model.pack import Holder, Pack
from builder.model.setups import Placement, Setup
from builder.model.units import Formation, Roster


def too_many_counters(rosters: Sequence[Roster]) -> Diagnostic | None:
    """To be asked before the unnamed ones are made."""
    total = 0
    for formation in (each for roster in rosters for each in roster.formations):
        total += len(formation.units) + formation.unnamed
        if total > limits.COUNTERS:
            message = f"the pack has more than the limit of {limits.COUNTERS:,} counters"
            return Diagnostic("over-limit", message, source_of(formation.id))
    return None


def oversize(pack: Pack) -> Iterator[Diagnostic]:
    formations = Lookup(pack.formations)
    members: collections.Counter[str] = collections.Counter()
    for formation in formations:
        chain = _chain(formation, formations)
        if len(chain) > limits.CHAIN_LENGTH:
            yield _too_deep("formations", formation.id)
            return
        for name in chain:
            members[name] += len(formation.units)
    for holder in pack.holders:
        pieces = 0
        for entry in (entry for line in _lines(holder) for entry in line.units):
            whole = formations.get(entry.formation)
            pieces += members[whole.id] if whole else entry.count or 1
            if pieces > limits.PLACED_PIECES:
                message = f"the file places more than the limit of {limits.PLACED_PIECES:,} pieces"
                yield Diagnostic("over-limit", message, source_of(entry.named, entry.source))
                break
    shared = tuple(trigger for schedule in pack.schedules for trigger in schedule.triggers)
    for own in (shared, *(scenario.triggers for scenario in pack.scenarios)):
        if trigger := _deeply_nested(own, shared):
            yield _too_deep("triggers", trigger.id)


def _too_deep(what: str, name: str) -> Diagnostic:
    message = f"{what} are nested deeper than the limit of {limits.CHAIN_LENGTH}"
    return Diagnostic("over-limit", message, source_of(name))


def _chain(formation: Formation | None, formations: Lookup[Formation]) -> list[str]:
    """Its id and those above it, up to a loop or just past the limit."""
    chain: list[str] = []
    while formation and formation.id not in chain and len(chain) <= limits.CHAIN_LENGTH:
        chain.append(formation.id)
        formation = formations.get(formation.parent)
    return chain


def _lines(holder: Holder) -> Iterator[Placement]:
    if not isinstance(holder, Schedule):
        yield from (line for section in holder.sections for line in section.place)
    if not isinstance(holder, Setup):
        yield from holder.events


def _deeply_nested(own: Sequence[Trigger], shared: Sequence[Trigger]) -> Trigger | None:
    """A short loop is left to its own check, which can name it."""
    if not own:
        return None
    known = Lookup((*own, *shared))
    depths: dict[str, int] = {}

    def depth(trigger: Trigger, above: int) -> int:
        if trigger.id not in depths and above <= limits.CHAIN_LENGTH:
            depths[trigger.id] = 0
            parts = filter(None, map(known.get, (*trigger.all, *trigger.any)))
            depths[trigger.id] = 1 + max((depth(part, above + 1) for part in parts), default=0)
        return depths.get(trigger.id, 0)

    return next((each for each in own if depth(each, 0) > limits.CHAIN_LENGTH), None)
