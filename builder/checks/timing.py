"""When events happen, and the conditions that they wait for."""

import itertools
from collections.abc import Iterator

from builder.checks.check import Fault, error, warning
from builder.checks.graphs import loops
from builder.checks.survey import Survey
from builder.model.calendar import Turn
from builder.model.events import Event, Trigger
from builder.model.fields import source_of
from builder.model.index import Index
from builder.model.names import name_key

# So many events must be in order on the way to one before its turn looks like a slip.
_RUN = 2


@error("""
    @@ events
    - {turn: Jun 18 AM, until: Jun 17 PM, kind: remind, text: Roll for rain.}
    + {turn: Jun 17 AM, until: Jun 17 PM, kind: remind, text: Roll for rain.}
""")
def turns_out_of_order(survey: Survey) -> Iterator[Fault]:
    """A scenario, an event or a selection of events ends before it begins."""
    spans: list[tuple[str, str | None, str | None]] = []
    for scenario in survey.pack.scenarios:
        spans.append((scenario.id, scenario.first_turn, scenario.last_turn))
        for use in scenario.reinforcements:
            spans += [(scenario.id, each.from_, each.to) for each in (use, *use.changes)]
    for _, event in survey.events:
        spans += [(event.id, event.turn, event.until), (event.id, event.turn, event.forced)]
    for subject, first, last in spans:
        begins, ends = survey.index.turn(first), survey.index.turn(last)
        if begins and ends and ends < begins:
            yield Fault(source_of(last), subject, f"{ends.name} comes before {begins.name}")


@error("""
    @@ scenario
    - events: [{turn: Jun 19 AM, at: W0105, units: [3/12 Inf Bn]}]
    + events: [{turn: Jun 18 AM, at: W0105, units: [3/12 Inf Bn]}]
""")
def event_outside_scenario(survey: Survey) -> Iterator[Fault]:
    """An event can never happen: it is open on none of the turns that its scenario plays.

    An event of a schedule is reported if it falls outside every scenario that uses the schedule.
    """
    index = survey.index
    played: dict[int, set[Turn]] = {}
    for start in survey.starts:
        scenario = start.scenario
        schedules = (index.schedules.get(use.use) for use in scenario.reinforcements)
        for holder in (scenario, *schedules) if start.turns else ():
            played.setdefault(id(holder), set()).update(start.turns)
    for each, event in survey.events:
        turns, first = played.get(id(each.holder)), index.turn(event.turn)
        if not turns or (event.turn and not first):
            continue
        begins, ends = min(turns), max(turns)
        first = first or begins
        last = index.turn(event.until) or index.turn(event.forced) or index.turns[-1]
        last = max(last, index.turn(event.forced) or last) if event.lasts else first
        times = set(map(name_key, event.times)) & {name_key(turn.time) for turn in index.turns}
        open_ = (turn for turn in turns if first <= turn <= last and name_key(turn.time) in times)
        if first > ends or (last < begins and first <= last):
            message = f"{first.name} is outside the turns played, {begins.name} to {ends.name}"
            yield Fault(source_of(event.turn, event.source), event.id, message)
        elif times and first <= last and not event.forced and not any(open_):
            yield Fault(event.source, event.id, "none of its turns is at one of its `times`")


@warning("""
    @@ events
      {turn: Jun 17 PM, at: W0105, units: [Rifle Co]}
    - {turn: Jun 16 AM, at: W0105, units: [3/12 Inf Bn]}
    + {turn: Jun 18 AM, at: W0105, units: [3/12 Inf Bn]}
      {turn: Jun 18 AM, at: W0106, units: [Rifle Co]}
      {turn: Jun 18 PM, at: W0105, units: [Rifle Co]}
""")
def event_out_of_order(survey: Survey) -> Iterator[Fault]:
    """In a side's list of arrivals that otherwise runs in the order of play, one turn does not.

    A turn that an erratum has set is not reported.
    """
    lists: dict[tuple[int, str | None], list[tuple[Turn, Event]]] = {}
    for each, event in survey.events:
        turn = survey.index.turn(event.turn)
        is_printed = source_of(event.turn).file == each.holder.source.file
        if turn and is_printed and event.kind != "remind":
            lists.setdefault((id(each.holder), each.side), []).append((turn, event))
    for listed in lists.values():
        turns = [turn for turn, _ in listed]
        for at in _strays(turns):
            around = " and ".join(turns[i].name for i in (at - 1, at + 1) if 0 <= i < len(turns))
            event = listed[at][1]
            yield Fault(source_of(event.turn), event.id, f"{turns[at].name} is listed by {around}")


def _strays(turns: list[Turn]) -> Iterator[int]:
    """The places of the turns without which the list, at least nearby, would be in order."""
    falls = [at for at in range(1, len(turns)) if turns[at] < turns[at - 1]]
    if len(falls) * (2 * _RUN + 1) > len(turns):
        return
    for fall in falls:
        for at in (fall, fall - 1):
            others = turns[max(at - _RUN, 0) : at] + turns[at + 1 : at + 1 + _RUN]
            if all(one <= other for one, other in itertools.pairwise(others)):
                yield at
                break


@error("""
    @@ events
    - {turn: Jun 17 PM, forced: Jun 18 AM, at: W0105, units: [3/12 Inf Bn]}
    + {turn: Jun 17 PM, forced: Jun 18 AM, when: alarm, at: W0105, units: [3/12 Inf Bn]}
""")
def malformed_event(survey: Survey) -> Iterator[Fault]:
    """An event has a key that needs another: `delay` needs `when`; `forced` needs `when` or
    `optional`; `until` and `times` need one of those, or a reminder; `returns` needs an arrival;
    `quiet` needs a reminder with `effects`; `grace` and `enemy_free` need a withdrawal; `fine`
    needs `grace`.
    """
    for _, event in survey.events:
        needs = (
            ("delay", event.when, "`when`"),
            ("forced", event.conditional, "`when` or `optional`"),
            ("until", event.conditional or event.kind == "remind", "`when` or `optional`"),
            ("times", event.conditional or event.kind == "remind", "`when` or `optional`"),
            ("returns", event.kind == "arrive", "`kind: arrive`"),
            ("quiet", event.kind == "remind" and event.effects, "`kind: remind` and `effects`"),
            ("grace", event.kind == "withdraw", "`kind: withdraw`"),
            ("enemy_free", event.kind == "withdraw", "`kind: withdraw`"),
            ("fine", event.grace is not None, "`grace`"),
        )
        for key, is_met, need in needs:
            if getattr(event, key) and not is_met:
                yield Fault(event.source, event.id, f"`{key}` means nothing without {need}")


@error("""
    @@ triggers
    - {id: lucky, text: A six, roll: {die: d6, from: 7, to: 7}}
    + {id: lucky, text: A six, roll: {die: d6, from: 6, to: 6}}
""")
def malformed_trigger(survey: Survey) -> Iterator[Fault]:
    """A trigger gives several conditions, a roll that cannot succeed, or a presence in no place."""
    for holder in survey.event_lists:
        for trigger in holder.triggers:
            if problem := _trigger_problem(survey.index, trigger):
                yield Fault(trigger.source, trigger.id, problem)


def _trigger_problem(index: Index, trigger: Trigger) -> str | None:
    keys = ("presence", "destroyed", "roll", "happened", "counts", "all", "any")
    if len(given := [f"`{key}`" for key in keys if getattr(trigger, key)]) > 1:
        return f"the trigger gives {' and '.join(given)}; join two triggers with `all` or `any`"
    if (trigger.at_once or trigger.confirm) and not trigger.counts:
        return "`at_once` and `confirm` mean nothing without `counts`"
    if trigger.at_once and (trigger.confirm or trigger.phase):
        return "what is watched `at_once` has no `phase`, and is not confirmed"
    if (roll := trigger.roll) and (die := index.dice.get(roll.die)):
        highest = die.lowest + die.faces - 1
        if max(roll.from_, die.lowest) > min(roll.to, highest):
            return f"{die.id} shows {die.lowest} to {highest}, never {roll.from_} to {roll.to}"
    if at := trigger.presence:
        places = (at.sheets, at.boundary, at.line, at.hexes, at.areas, at.units)
        return None if any(places) else "the presence names no hexes, areas or units"
    return None


@error("""
    @@ triggers
      {id: first, text: The second is met, all: [alarm, second]}
    - {id: second, text: The first is met, any: [first]}
    + {id: second, text: The guns came, happened: guns}
""")
def trigger_loop(survey: Survey) -> Iterator[Fault]:
    """A trigger waits for itself, through other triggers or through events that nothing forces."""
    for own in (each for each in survey.event_lists if each.triggers):
        holders = (*survey.pack.schedules, own)
        triggers = {name_key(each.id): each for holder in holders for each in holder.triggers}
        waits = {
            name_key(event.id): event.when
            for holder in holders
            for event in holder.events
            if event.when and not event.forced
        }
        graph = {
            key: [
                name_key(name)
                for name in (*each.all, *each.any, waits.get(name_key(each.happened or "")))
                if name
            ]
            for key, each in triggers.items()
        }
        for loop in loops(graph):
            ids = [triggers[key].id for key in loop]
            yield Fault(source_of(ids[0]), ids[0], " waits for ".join(ids))
