"""What a scenario keeps of those that it is based on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from builder.model.index import Index
from builder.model.names import name_key
from builder.model.scenarios import Scenario
from builder.model.setups import Placement
from builder.resolve.pieces import counters_of, selected
from builder.resolve.start import Happening


def not_set_up_as_before(index: Index, variant: Scenario) -> frozenset[str]:
    """The ids of what a variant leaves out, and of the counters that it has its own line for."""
    return selected(index, variant.except_) | _brought_in(index, variant)


def events_kept(
    index: Index, events: Sequence[Happening], variant: Scenario
) -> Iterator[Happening]:
    unwanted = {
        name_key(name) for name in (*variant.except_events, *(e.id for e in variant.events))
    }
    left_out, brought_in = selected(index, variant.except_), _brought_in(index, variant)
    for happening in events:
        # A part that an erratum has split off is named `<event>.<erratum>`.
        if unwanted & {name_key(happening.id), name_key(happening.id.partition(".")[0])}:
            continue
        if happening.kind == "arrive":
            replaced = set() if happening.event.returns else brought_in
        else:
            same = (each for each in variant.events if each.kind == happening.kind != "remind")
            replaced = _counters(index, same)
        gone = left_out | replaced
        pieces = tuple(piece for piece in happening.pieces if piece.original not in gone)
        if pieces or not happening.pieces:
            yield replace(happening, pieces=pieces)


def _brought_in(index: Index, variant: Scenario) -> set[str]:
    lines = (line for section in variant.sections if not section.option for line in section.place)
    arrivals = (each for each in variant.events if each.kind == "arrive" and not each.returns)
    return _counters(index, (*lines, *arrivals))


def _counters(index: Index, lines: Iterable[Placement]) -> set[str]:
    """The unique counters that the lines name, whatever options are chosen."""
    entries = (entry for line in lines if not line.option for entry in line.units if not entry.rest)
    named = (counter for entry in entries for counter in counters_of(index, entry))
    return {counter.id for counter in named if not counter.unit.generic}
