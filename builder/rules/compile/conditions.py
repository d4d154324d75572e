"""A scenario's triggers as conditions, each with the steps in which it matters."""

from collections.abc import Iterable
from dataclasses import replace

from builder.model.events import Trigger
from builder.model.index import Index, Lookup
from builder.resolve.memo import once_per_pack
from builder.resolve.pieces import counters_of
from builder.resolve.rule_lines import triggers_named
from builder.rules.clock import SET_UP, Clock
from builder.rules.compile.terms import Terms
from builder.rules.tables import (
    Board,
    Combined,
    ConditionRule,
    Counted,
    Destroyed,
    EventRule,
    Happened,
    Presence,
    Question,
    Roll,
    Test,
)


def condition_rules(
    terms: Terms, clock: Clock, events: Iterable[EventRule]
) -> dict[str, ConditionRule]:
    start = terms.start
    known, victory = Lookup(start.triggers.values()), start.scenario.victory
    named = triggers_named(terms.index, start.scenario, start.events)
    # Those that matter all through the game, and those that only its end asks about.
    lasting = {each.id for each in map(known.get, named) if each}
    at_the_end = (*victory.scores, *(each for each in victory.verdicts if not each.sudden))
    closing = {t.id for e in at_the_end for t in map(known.get, (*e.when, *e.unless)) if t}
    users: dict[str, dict[str, EventRule]] = {id_: {} for id_ in start.triggers}
    # What an effect meets is never asked about.
    effects = [e for each in start.events for e in each.event.effects]
    effects += (e for table in terms.index.tables for row in table.rows for e in row.effects)
    effects += (e for each in start.missions for e in each.effects)
    effects += (e for each in start.reactions for e in each.effects)
    closing -= {each.id for each in (known.get(e.meet) for e in effects) if each}
    for event in events:
        if event.condition:
            users[event.condition][event.id] = event
    # Backwards, a condition has all its users before it hands them to its parts.
    for id_, trigger in reversed(list(start.triggers.items())):
        for part in (*trigger.all, *trigger.any):
            users[part] |= users[id_]
            lasting |= {part} if id_ in lasting else set()
            closing |= {part} if id_ in closing else set()
    rules = {}
    for id_, trigger in start.triggers.items():
        rule = _rule(id_, _test(terms, trigger), clock, list(users[id_].values()))
        if id_ in lasting:
            rule = replace(rule, watched=range(clock.steps))
        if id_ in closing and not users[id_]:
            rule = replace(rule, wanted={None: frozenset([clock.steps])})
        rules[id_] = _with_own_times(terms.index, clock, trigger, rule)
    return rules


def _with_own_times(
    index: Index, clock: Clock, trigger: Trigger, rule: ConditionRule
) -> ConditionRule:
    """A dated question that no event waits for is put after each of the steps that it names."""
    first, last = index.turn(trigger.turn), index.turn(trigger.until)
    begin = clock.step(first, None) if first else rule.watched.start
    end = clock.steps_until(last) if last else clock.steps if first else rule.watched.stop
    watched = range(begin, end)
    if side := index.side(trigger.after):
        watched = range(begin + (clock.owner(side) - begin) % clock.players, end, clock.players)
    wanted = rule.wanted or ({None: frozenset(s + 1 for s in watched)} if first or side else {})
    return replace(
        rule,
        watched=watched,
        wanted=wanted,
        watched_in=clock.phase(trigger.phase),
        confirm=trigger.confirm and isinstance(rule.test, Counted),
    )


def _rule(id_: str, test: Test, clock: Clock, users: list[EventRule]) -> ConditionRule:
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
        wanted_in=min((event.phase for event in users), default=0),
    )


def _test(terms: Terms, trigger: Trigger) -> Test:
    index, board = terms.index, terms.board
    if trigger.counts and terms.is_known(trigger.counts):
        return Counted(terms.bounds(trigger.counts), trigger.at_once and not trigger.confirm)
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
