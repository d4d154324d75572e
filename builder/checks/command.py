"""Formations: who belongs to them, how many they are, and who commands them."""

from collections.abc import Iterator
from typing import get_args

from builder.checks.check import Fault, error
from builder.checks.graphs import loops
from builder.checks.survey import Survey
from builder.checks.wording import line_of, listing
from builder.model.fields import source_of
from builder.model.game import Echelon
from builder.model.index import Index
from builder.model.names import counted
from builder.model.scenarios import Scenario
from builder.model.setups import Entry, Section
from builder.model.units import Formation
from builder.resolve.pieces import counters_of

_RANK = {echelon: rank for rank, echelon in enumerate(get_args(Echelon))}


@error("""
    @@ formations
    - {id: Guard, name: Guard, units: [{name: Sentries, generic: true}]}
    + {id: Guard, name: Guard, nation: Redland, units: [{name: Sentries, generic: true}]}
""")
def unit_without_side(survey: Survey) -> Iterator[Fault]:
    """Neither a counter, its formations nor its file gives a nation, so no side owns it."""
    index = survey.index
    for counter in index.counters:
        top = counter.lineage[-1]
        named = counter.unit.nation or any(each.nation for each in counter.lineage)
        if not named and not (top.parent and not index.formations.get(top.parent)):
            message = f"the counters of {top.name} have no nation"
            yield Fault(source_of(top.id), top.id, message, "give it, or the file, a `nation`")


@error("""
    @@ events
      {turn: Jun 17 PM, at: W0105, units: [3/12 Inf Bn]}
    - {turn: Jun 17 PM, at: E1805, units: [{formation: 71Rgt, count: 3}]}
    + {turn: Jun 17 PM, at: E1805, units: [{formation: 71Rgt, count: 2}]}
""")
def wrong_unit_count(survey: Survey) -> Iterator[Fault]:
    """A formation, or what remains of it, has more or fewer units than the `count` printed, or
    has none. Leaders and generic counters do not count.
    """
    index = survey.index
    entries = [(entry, each) for each in survey.lines for entry in each.line.units]
    # What remains for a scenario's own event depends on all that the scenario borrows.
    in_starts = {
        id(each.event): each.pieces
        for start in survey.starts
        for each in start.events
        if any(entry.rest for entry in each.event.units)
    }
    for entry, each in entries:
        if not (formation := index.formations.get(entry.formation)):
            continue
        if entry.rest:
            is_own = each.section is None and isinstance(each.holder, Scenario)
            pieces = in_starts.get(id(each.line), each.pieces) if is_own else each.pieces
            names = [piece.name for piece in pieces if piece.entry is entry]
        else:
            names = [counter.name for counter in counters_of(index, entry)]
        if len(names) != (entry.count or len(names) or 1):
            yield _miscount(entry, formation, names)


def _miscount(entry: Entry, formation: Formation, names: list[str]) -> Fault:
    what = f"the rest of {formation.name}" if entry.rest else formation.name
    printed = f", not {entry.count}" if entry.count else ""
    message = f"{what} has {counted(len(names), 'unit')}{printed}"
    hint = f"it has {listing(names)}" if names else None
    return Fault(source_of(entry.formation, entry.source), formation.id, message, hint)


@error("""
    @@ headings
    - {formation: 12Rgt, under: 7Div}
    + {formation: 12Rgt, under: 1Div}
""")
def broken_chain_of_command(survey: Survey) -> Iterator[Fault]:
    """A formation is under itself, under the enemy, under a smaller formation, or under two
    superiors in one set-up.
    """
    index = survey.index
    yield from _chain_faults(index, [(each, each.parent) for each in index.formations])
    for holders in (survey.pack.setups, survey.pack.scenarios):
        for holder in holders:
            yield from _chain_faults(index, list(_headed(index, holder.sections)))


def _headed(index: Index, sections: tuple[Section, ...]) -> Iterator[tuple[Formation, str | None]]:
    for section in sections:
        if formation := index.formations.get(section.formation):
            yield formation, section.under


def _chain_faults(index: Index, links: list[tuple[Formation, str | None]]) -> Iterator[Fault]:
    first: dict[str, tuple[Formation, str]] = {}
    for formation, name in links:
        if not name or not (superior := index.formations.get(name)):
            continue
        source = source_of(name, formation.source)
        other, other_name = first.setdefault(formation.id, (superior, name))
        sides = {index.side_of(formation), index.side_of(superior)} - {None}
        problem = None
        if other is not superior:
            problem = f", but under {other.name} on {line_of(source_of(other_name), source)}"
        elif len(sides) > 1:
            problem = ", which is on another side"
        elif 0 < _rank(index, superior) < _rank(index, formation):
            problem = ", which is smaller"
        if problem:
            yield Fault(source, formation.id, f"{formation.name} is under {superior.name}{problem}")
    for loop in loops({below: [above.id] for below, (above, _) in first.items()}):
        message = f"the chain of command runs in a circle: {' under '.join(loop)}"
        yield Fault(source_of(first[loop[0]][1]), loop[0], message)


def _rank(index: Index, formation: Formation) -> int:
    size = index.sizes.get(formation.size)
    return _RANK[size.echelon] if size else 0


@error("""
    @@ lines
    - {at: W0506, units: [1/71 Inf Bn]}
    + {at: W0506, units: [3/12 Inf Bn]}
""")
def unit_on_wrong_side(survey: Survey) -> Iterator[Fault]:
    """A counter stands under a heading or commander of another side, or arrives with its units
    or through its entry area.
    """
    index = survey.index
    sides = {formation.id: index.side_of(formation) for formation in index.formations}
    for each in survey.lines:
        arrives = getattr(each.line, "kind", "arrive") == "arrive"
        for piece in each.pieces if arrives else ():
            if not (piece.counter and piece.counter.side):
                continue
            entries = (index.side(area.side) for area in piece.where.areas if area.kind == "entry")
            for side in (each.side, sides.get(piece.attached or ""), *entries):
                if side and side != piece.counter.side:
                    message = f"{piece.name} is {piece.counter.side}, but its line is {side}"
                    yield Fault(piece.source, piece.name, message, rule=piece.rule)
                    break
