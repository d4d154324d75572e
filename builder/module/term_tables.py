"""Effects, limits, missions, replacements and victory as the rows that `runtime/core` reads."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from builder.module.xml_tables import Row, ids, numbers, optional_id, row
from builder.rules.tables import Rules
from builder.rules.terms import (
    Amount,
    Area,
    Bounded,
    Change,
    Guard,
    Measure,
    Meet,
    PutOff,
    RollOn,
    Selector,
    Send,
    SetStatuses,
    SetTrack,
)
from builder.savegame.spelling import escape, spell_place


def rows_of(rules: Rules) -> Iterator[Row]:
    for limit in rules.unit_limits:
        yield row(
            "unit-limit",
            _selector(limit.selector),
            _guard(limit.guard),
            _area(limit.area),
            *map(bounded, limit.required),
            kind=limit.kind,
            names=_set(limit.names),
            number=limit.number,
        )
    yield from _missions(rules)
    for each in rules.replacements:
        parts = _selector(each.selector), _guard(each.guard)
        track, box = escape(each.track), escape(each.rebuilt)
        yield row("replacement", *parts, track=track, cost=each.cost, rebuilt=box)
    for id_, changes in rules.results.items():
        yield row("result", *map(change, changes), id=escape(id_))
    if rules.takers:
        yield _selector(rules.takers)
    yield from (row("exit", id=escape(name), hex=at) for at, name in rules.exits.items())
    for score in rules.scores:
        yield row("score", _guard(score.guard), _amount(score.amount), side=escape(score.side))
    for verdict in rules.verdicts:
        yield row(
            "verdict",
            _guard(verdict.guard),
            result=escape(verdict.result),
            side=escape(verdict.side),
            lead=verdict.lead,
            ratio=verdict.ratio,
            sudden=verdict.sudden,
        )
    yield from (row("end", id=escape(option), step=step) for option, step in rules.ends.items())


def _missions(rules: Rules) -> Iterator[Row]:
    for id_, mission in rules.missions.items():
        parts = _selector(mission.target), _guard(mission.guard), *map(change, mission.changes)
        track, cost = escape(mission.track), mission.cost
        yield row("mission", *parts, id=escape(id_), sized=mission.has_size, track=track, cost=cost)
    for each in rules.reactions:
        parts = _selector(each.selector), _guard(each.guard), *map(change, each.changes)
        yield row("reaction", *parts, occasion=each.occasion)
    for id_, table in rules.tables.items():
        yield row(
            "table",
            *(row("modifier", _guard(guard), _amount(added)) for guard, added in table.modifiers),
            *(row("row", first=rolls.start, end=rolls.stop) for rolls in table.rows),
            id=escape(id_),
            dice=table.dice,
            lowest=table.faces[0],
            highest=table.faces[-1],
            least=table.modifier_range.start,
            most=table.modifier_range.stop - 1,
        )


def change(given: Change) -> Row:
    match deed := given.deed:
        case SetTrack(track, value, added, most):
            done = row("track", _amount(added), id=escape(track), value=escape(value), most=most)
        case SetStatuses(selector, give, clear):
            done = row("statuses", _selector(selector), give=escape(give), clear=_set(clear))
        case Meet(condition):
            done = row("meet", id=escape(condition))
        case PutOff(events, turns):
            done = row("put-off", events=ids(events), turns=turns)
        case Send(selector, box):
            done = row("send", _selector(selector), box=spell_place(box))
        case RollOn(table):
            done = row("roll", id=escape(table))
        case _:
            assert_never(deed)
    return row("change", done, _guard(given.guard))


def bounded(given: Bounded) -> Row:
    return row("bounded", _measure(given.measure), lowest=given.lowest, highest=given.highest)


def _set(listed: Iterable[str]) -> str:
    return ids(sorted(listed))


def _selector(given: Selector) -> Row:
    return row(
        "selector",
        *([_area(given.area)] if given.area else ()),
        side=escape(given.side),
        everyone=given.only is None,
        only=_set(given.only or ()),
        without=_set(given.without),
        commanders=_set(given.commanders),
        statuses=_set(given.statuses),
        unless=_set(given.unless),
        markers=_set(given.markers),
        box=spell_place(given.box) if given.box else None,
        exits=_set(given.exits),
    )


def _area(given: Area) -> Row:
    hexes = numbers(sorted(given.hexes))
    near, markers = _set(given.near), _set(given.markers)
    return row(
        "area", hexes=hexes, near=near, markers=markers, here=given.here, within=given.within
    )


def _measure(given: Measure) -> Row:
    return row(
        "measure",
        _selector(given.selector),
        *(row("formation", members=_set(each)) for each in given.formations),
        of=given.of,
        each=given.each,
        names=_set(given.names),
        track=escape(given.track),
    )


def _guard(given: Guard) -> Row:
    return row(
        "guard",
        *map(bounded, given.bounds),
        when=ids(given.when),
        unless=ids(given.unless),
        option=optional_id(given.option),
        first=given.steps.start,
        end=given.steps.stop,
    )


def _amount(given: Amount) -> Row:
    measures = [_measure(given.measure)] if given.measure else []
    return row("amount", *measures, size=given.size, per=given.per)
