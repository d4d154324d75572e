"""Whether the pack that an erratum lies over has since made that correction itself."""

from builder.load.errata.actions import ACTIONS
from builder.load.errata.draft import Draft, identities
from builder.load.errata.log import Log
from builder.load.errata.mentions import spots
from builder.load.errata.values import FaultyErratumError, field_named, has_old_value, same_spot
from builder.model.errata import Erratum
from builder.model.events import Event
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.pack import Pack
from builder.model.setups import Placement


def is_over_a_base(pack: Pack, erratum: Erratum) -> bool:
    return bool(pack.inherited) and pack.is_own(erratum)


def has_twin_in_base(pack: Pack, erratum: Erratum) -> bool:
    def effect(each: Erratum) -> Erratum:
        return each.but(id="", status="", reason="", rule=None)

    bases = (each for each in pack.errata if not pack.is_own(each))
    return is_over_a_base(pack, erratum) and effect(erratum) in map(effect, bases)


def made_in_roster(index: Index, erratum: Erratum) -> bool:
    if erratum.counter:
        return bool(index.counters_named(erratum.counter.name))
    name = erratum.new if erratum.action == "rename" else erratum.unit
    counter = index.counter(name)
    found = counter.unit if counter else index.formations.get(name)
    if found is None or erratum.action == "rename":
        return found is not None and index.counter(erratum.old) in (None, counter)
    gives_value = erratum.new is not None and field_named(type(found), erratum.field)
    return bool(gives_value) and has_old_value(found, erratum.but(old=erratum.new))


def has_addition(draft: Draft, erratum: Erratum) -> bool:
    """To be asked before it is applied, since adding never fails."""
    if erratum.note:
        notes = getattr(draft.frame, "notes", ())
        return any(name_key(each.text) == name_key(erratum.note.text) for each in notes)
    new = erratum.place or erratum.event
    lines = (line for run in draft.runs for line in run.lines)
    return new is not None and any(_covers(draft.index, line, new) for line in lines)


def _covers(index: Index, line: Placement, new: Placement) -> bool:
    def when(each: Placement) -> object:
        return isinstance(each, Event) and (
            each.kind,
            index.turn(each.turn),
            each.units or each.text,
        )

    here, there = spots(line), spots(new)
    if len(here) != len(there) or not all(map(same_spot, here, there)):
        return False
    if when(line.but(units=new.units)) != when(new) or new.works not in (None, line.works):
        return False
    named = [identities(index, entry.named) for entry in line.units]
    return all(any(identities(index, e.named) & each for each in named) for e in new.units)


def has_result(draft: Draft, erratum: Erratum) -> bool:
    """To be asked once it has found no target: whether the opposite erratum would."""
    index = draft.index
    if erratum.action == "remove":
        return bool(index.counters_named(erratum.unit or "") or index.formations.get(erratum.unit))
    if erratum.new is None or erratum.old is None:
        return False
    opposite = erratum.but(old=erratum.new, new=erratum.old, occurrence=None)
    if erratum.action == "move":
        opposite = opposite.but(at=None)
    elif erratum.action == "reschedule":
        opposite = opposite.but(turn=None)
    try:
        return ACTIONS[erratum.action](Draft(index, draft.finished(), Log()), opposite)
    except FaultyErratumError:
        return False
