"""The zones that matter only while units are set up."""

from builder.model.boards import Area
from builder.model.events import Event, Schedule
from builder.model.index import Index
from builder.model.pack import Pack
from builder.model.references import references
from builder.model.setups import Placement
from builder.resolve.memo import once_per_pack


@once_per_pack
def set_up_zones(index: Index, pack: Pack) -> frozenset[Area]:
    """Those of the map that set-up lines name, and nothing else does."""
    sections = (
        s for holder in pack.holders if not isinstance(holder, Schedule) for s in holder.sections
    )
    named = (index.areas.get(name) for s in sections for line in s.place for name in line.areas)
    zones = {each for each in named if each and each.kind == "zone" and index.cells_of(each)}
    zones = {each for each in zones if not each.printed}
    for record in (pack.game, *pack.schedules, *pack.scenarios, *pack.rules) if zones else ():
        for each in references(record):
            sets_up = isinstance(each.owner, Placement) and not isinstance(each.owner, Event)
            if each.kind == "area" and not sets_up:
                zones -= {index.areas.get(each.name)}
    return frozenset(each for each in zones if not index.window_of(index.grid(each.board).board))
