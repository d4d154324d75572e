"""A scenario's triggers as conditions, each with the steps in which it matters."""

from collections.abc import Iterable

from builder.model.events import Trigger
from builder.model.index import Index
from builder.resolve.memo import once_per_pack
from builder.resolve.pieces import counters_of
from builder.resolve.start import Start
from builder.rules.clock import SET_UP, Clock
from builder.rules.tables import (
    Board,
    Combined,
    ConditionRule,
    Destroyed,
    EventRule,
    Happened,
    Presence,
    Question,
    Roll,
    Test,
)


def condition_rules(
    index: Index, start: Start, board: Board, clock: Clock, events: Iterable[EventRule]
) -> dict[str, ConditionRule]:
    users: dict[str, dict[str, EventRule]] = {id_: {} for id_ in start.triggers}
    for event in events:
        if event.condition:
            users[event.condition][event.id] = event
    # Backwards, a condition has all its users before it hands them to its parts.
    for id_, trigger in reversed(list(start.triggers.items())):
        for part in (*trigger.all, *trigger.any):
            users[part] |= users[id_]
    return {
        id_: _rule(id_, _test(index, board, trigger), clock, users[id_].values())
        for id_, trigger in start.triggers.items()
    }


def _rule(id_: str, test: Test, clock: Clock, users: Iterable[EventRule]) -> ConditionRule:
    """The table is watched from a game turn, and any wait, before an event could follow."""
    wanted: dict[str | None, set[int]] = {}
    leads = []
    for event in users:
        wanted.setdefault(event.option, set()).update(s for s in event.open if s < event.forced)
        leads.append(event.open[0] - (1 + event.wait_turns) * clock.players - event.wait_steps)
    last = max(set[int]().union(*wanted.values()), default=SET_UP)
    return ConditionRule(
        id=id_,
        test=test,
        wanted={option: frozenset(steps) for option, steps in wanted.items()},
        watched=range(max(0, min(leads, default=0)), last + 1),
    )


def _test(index: Index, board: Board, trigger: Trigger) -> Test:
    if presence := trigger.presence:
        known = _reaches(index, board)
        if presence not in known:
            areas = filter(None, map(index.areas.get, presence.areas))
            cells = board.grid.region(presence).union(*map(index.cells_of, areas))
            known[presence] = board.hexes(board.grid.around(cells, presence.within))
        counters = (each.id for entry in presence.units for each in counters_of(index, entry))
        side = index.side(presence.side) or ""
        return Presence(side, known[presence], frozenset(counters), presence.within)
    if trigger.destroyed:
        return Destroyed(index.side(trigger.destroyed.side) or "", trigger.destroyed.count)
    if trigger.roll and (die := index.dice.get(trigger.roll.die)):
        return Roll(die.lowest, die.lowest + die.faces - 1, trigger.roll.from_, trigger.roll.to)
    if trigger.happened:
        return Happened(trigger.happened)
    if parts := trigger.all or trigger.any:
        return Combined(parts, len(parts) if trigger.all else 1)
    return Question()


@once_per_pack
def _reaches(index: Index, board: Board) -> dict[object, frozenset[int]]:
    """Scenarios share their schedule's triggers, and a reach is slow to work out."""
    return {}
