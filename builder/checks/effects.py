"""Effects, counts, limits, missions and phases that cannot do what they say."""

from collections.abc import Iterable, Iterator
from typing import get_args

from builder.checks.check import Fault, error
from builder.checks.survey import Survey
from builder.model.counts import Guarded, Hexes, Selection, Tally, Threshold
from builder.model.effects import Effect, RollModifier, Score, Verdict
from builder.model.fields import Record, source_of
from builder.model.game import Marker, Status
from builder.model.index import Index, Lookup
from builder.model.limits import Limit, LimitKind
from builder.model.missions import Mission, Reaction
from builder.model.names import name_key, plain
from builder.model.references import records_in
from builder.model.rule_names import rules_of
from builder.model.tables import Table
from builder.resolve.rule_lines import lines_for


def _faults(survey: Survey, kinds: tuple[type[Record], ...]) -> Iterator[Fault]:
    for record in _lines(survey):
        if isinstance(record, kinds) and (problem := _problem(survey.index, record)):
            yield _fault(record, problem)


def _fault(record: Record, problem: str) -> Fault:
    subject = getattr(record, "id", None) or type(record).__name__.lower()
    return Fault(record.source, subject, problem)


def _outside(survey: Survey, holders: tuple[type[Record], ...]) -> Iterator[Record]:
    """The records that no line of those kinds holds."""
    lines = _lines(survey)
    inside = {id(part) for each in lines if isinstance(each, holders) for part in records_in(each)}
    return (each for each in lines if id(each) not in inside)


def _repeated(lines: Iterable[Limit | Mission], noun: str) -> Iterator[Fault]:
    seen = set()
    for line in lines:
        if name_key(line.id) in seen:
            yield Fault(line.source, line.id, f'another {noun} is called "{line.id}"')
        seen.add(name_key(line.id))


def _lines(survey: Survey) -> list[Record]:
    pack = survey.pack
    holders: list[Record] = [*pack.rules, *pack.tables, *(each.victory for each in pack.scenarios)]
    holders += (trigger for each in survey.event_lists for trigger in each.triggers)
    holders += (each for _, event in survey.events for each in (*event.effects, *event.fine))
    return [record for holder in holders for record in records_in(holder)]


def _problem(index: Index, record: Record) -> str | None:
    match record:
        case Effect():
            return _of_effect(index, record)
        case Tally():
            return _of_tally(index, record)
        case Hexes():
            places = (record.sheets, record.boundary, record.line, record.hexes, record.areas)
            return None if any(places) or record.bank or record.moves else "this names no hexes"
        case Limit():
            return _of_limit(index, record)
        case Mission():
            return _of_mission(index, record)
        case Reaction() if record.box:
            return "a unit in a box enters no hex and fights no battle"
        case Table():
            return _of_modifiers(record)
        case Verdict() if (record.lead is not None or record.ratio) and not record.side:
            return "`lead` and `ratio` need a `side`"
    return None


def _of_limit(index: Index, limit: Limit) -> str | None:
    if len(limit.kinds) != 1:
        return f"give one of {', '.join(f'`{kind}`' for kind in get_args(LimitKind))}"
    if limit.most and not limit.missions:
        return "`most` goes with `missions`"
    if limit.away and limit.in_ and not limit.box:
        return "with `away`, `in` needs the `box` that the units leave for"
    missions = Lookup(rules_of(index.pack).missions) if limit.missions and limit.side else None
    for mission in filter(None, map(missions.get, limit.missions)) if missions else ():
        if index.side(mission.target.side) not in (None, index.side(limit.side)):
            return f"`side` means the target's, and {mission.id} is aimed at {mission.target.side}"
    return None


def _of_mission(index: Index, mission: Mission) -> str | None:
    track = index.tracks.get(mission.track)
    if mission.target.box:
        return "a mission's target stands on the map, and not in a box"
    if mission.size and plain(mission.size).isdecimal():
        return "`size` says what is counted, such as guns; a limit's `most` caps it"
    if track and track.values:
        return f"{track.name} shows no number, so it cannot pay"
    return "`cost` goes with `track`" if mission.cost != 1 and not mission.track else None


def _of_modifiers(table: Table) -> str | None:
    for each in table.modifiers:
        if each.add > 0 >= table.max_modifier or each.add < 0 <= table.min_modifier:
            key = "max_modifier" if each.add > 0 else "min_modifier"
            return f"a modifier of {each.add:+} never counts: give the table a `{key}`"
    return None


def _of_numbers(index: Index, line: Record) -> str | None:
    if isinstance(line, Threshold) and line.at_least is not None and line.at_most is not None:
        return "`at_least` is more than `at_most`" if line.at_least > line.at_most else None
    if isinstance(line, Effect | RollModifier | Score) and line.per != 1 and not line.for_:
        return "`per` goes with `for`"
    if isinstance(line, Guarded):
        first, last = index.turn(line.from_), index.turn(line.until)
        return "`from` is later than `until`" if first and last and last < first else None
    return None


def _of_selection(given: Selection) -> str | None:
    of_units = (given.side, given.units, given.except_, given.under, given.status)
    if given.markers and (any(of_units) or given.unless_status):
        return "`markers` are told apart only by `in` and `box`"
    by_name = given.box or (isinstance(given, Tally) and given.of == "hexes")
    if given.in_ and given.in_.moves and by_name:
        return "`near`, `markers` and `here` can only say where pieces stand"
    return None


def _of_effect(index: Index, effect: Effect) -> str | None:
    marks = effect.give or effect.clear
    deeds = (effect.track, marks, effect.send, effect.roll, effect.meet, effect.delay is not None)
    if sum(map(bool, deeds)) != 1:
        return "give one of `track`, `give` or `clear`, `send`, `roll`, `meet` and `delay`"
    if effect.send and not effect.to:
        return "`send` needs `to`"
    if (table := index.tables.get(effect.roll)) and (table.against or table.columns):
        return f"{table.title} needs a rating or a column, which only a player can give"
    counts = bool(effect.add or effect.for_) or effect.most is not None
    if bool(effect.track) != (counts or bool(effect.set)):
        return "`track` goes with `set`, `add` or `most`"
    if (effect.delay is not None) != bool(effect.areas):
        return "`delay` goes with `areas`"
    if effect.to and not (marks or effect.send):
        return "`to` goes with `give`, `clear` or `send`"
    if effect.for_ and not effect.add:
        return "`for` goes with `add`"
    if not (track := index.tracks.get(effect.track)):
        return None
    if track.values and (counts or name_key(effect.set or "") not in map(name_key, track.values)):
        return f"{track.name} can only be set to one of {', '.join(track.values)}"
    number = plain(effect.set or str(track.lowest))
    fits = number.removeprefix("-").isdecimal() and number.isascii() and len(number) < 10
    if not (track.values or (fits and track.lowest <= int(number) <= track.highest)):
        return f"{track.name} shows {track.lowest} to {track.highest}, never {number}"
    return None


def _of_tally(index: Index, tally: Tally) -> str | None:
    track = index.tracks.get(tally.track)
    states = set(map(name_key, track.values)) if track else set()
    if (track or not tally.track) and (
        bool(states) != bool(tally.is_) or not states.issuperset(map(name_key, tally.is_))
    ):
        return "`is` goes with a `track` of states, and names some of them"
    if tally.of == "hexes" and not (tally.side and tally.in_ and not tally.box):
        return "`of: hexes` needs a `side` and `in`, and no `box`"
    where_now = (tally.in_, tally.box, tally.status, tally.unless_status, tally.under, tally.whole)
    if tally.of == "steps-lost" and (any(where_now) or tally.markers):
        return "lost steps are told apart only by `side`, `units`, `except` and `formations`"
    return None


@error("""
    @@ events
    - {turn: Jun 17 AM, kind: remind, text: Fuel comes, effects: [{track: fuel}]}
    + {turn: Jun 17 AM, kind: remind, text: Fuel comes, effects: [{track: fuel, add: 2}]}
""")
def malformed_effect(survey: Survey) -> Iterator[Fault]:
    """An effect does nothing or several things, sets a track to what it cannot show, or rolls
    where it cannot. Or a table has a modifier that its range leaves no room for.
    """
    yield from _faults(survey, (Effect, Table))
    for each in _outside(survey, (Mission, Reaction)):
        if isinstance(each, Effect) and each.roll:
            yield _fault(each, "only a mission or a reaction can `roll`")
    for start in survey.starts:
        used = lines_for(survey.index, start.scenario, survey.pack.tables)
        lines: list[Mission | Reaction] = [*start.missions, *start.reactions]
        for effect in (effect for line in lines for effect in line.effects):
            if (table := survey.index.tables.get(effect.roll)) and table not in used:
                yield _fault(effect, f"scenario {start.id} does not use the table {table.id}")


@error("""
    @@ triggers
    - {id: held, text: The ford is ours, counts: [{of: hexes, side: Red}]}
    + {id: held, text: The ford is ours, counts: [{of: hexes, side: Red, in: {hexes: [W0505]}}]}
""")
def malformed_count(survey: Survey) -> Iterator[Fault]:
    """A count, a verdict or some dates have keys that do not go together, or a region is empty."""
    yield from _faults(survey, (Tally, Hexes, Verdict))
    for each in _lines(survey):
        problem = _of_selection(each) if isinstance(each, Selection) else None
        if problem := problem or _of_numbers(survey.index, each):
            yield _fault(each, problem)
    for each in _outside(survey, (Limit, Mission, Reaction, Table)):
        if isinstance(each, Hexes) and each.here:
            yield _fault(each, "`here` needs a limit, a mission, a reaction or a table")


@error("""
    @@ rules.yaml
    - limits: [{id: guard, text: The guns stay put, units: [Art]}]
    + limits: [{id: guard, text: The guns stay put, units: [Art], stay: true}]
""")
def malformed_limit(survey: Survey) -> Iterator[Fault]:
    """A limit forbids nothing or several things, or two limits have one id."""
    yield from _faults(survey, (Limit,))
    yield from _repeated(rules_of(survey.pack).limits, "limit")


@error("""
    @@ rules.yaml
    - missions: [{id: raid, name: Raid, side: Red, target: {side: Blue}, cost: 2}]
    + missions: [{id: raid, name: Raid, side: Red, target: {side: Blue}, cost: 2, track: fuel}]
""")
def malformed_mission(survey: Survey) -> Iterator[Fault]:
    """A mission or reaction can never happen as it says, or two missions have one id."""
    yield from _faults(survey, (Mission, Reaction))
    yield from _repeated(rules_of(survey.pack).missions, "mission")


@error("""
    @@ scenario
      phases: [March, Weather]
    @@ rules.yaml
    - sequence: [{phases: [Weather], joint: true}]
    + sequence: [{phases: [March], joint: true}]
""")
def joint_phase_too_late(survey: Survey) -> Iterator[Fault]:
    """Joint phases come before the player turns, so `phases` must list them first."""
    for start in survey.starts:
        joint = {name_key(p): line for line in start.sequence if line.joint for p in line.phases}
        for before, phase in zip(start.phases, start.phases[1:], strict=False):
            if name_key(phase) in joint and name_key(before) not in joint:
                message = f"{phase} is a joint phase, but follows {before}"
                yield Fault(joint[name_key(phase)].source, phase, message)


@error("""
    @@ rules.yaml
    - breakdown: [{units: [Inf], into: [3/12 Inf Bn]}]
    + breakdown: [{units: [Inf]}]
""")
def breakdown_not_generic(survey: Survey) -> Iterator[Fault]:
    """A unit can break down only into generic counters, of which there are any number."""
    for line in rules_of(survey.pack).breakdown:
        for name in line.into:
            if any(not each.unit.generic for each in survey.index.counters_named(name)):
                yield Fault(source_of(name, line.source), name, f"{name} is no generic counter")


@error("""
    @@ markers
      {id: Tower, name: Tower, key: T}
    - {id: Toll, name: Toll, key: T}
    + {id: Toll, name: Toll, key: O}
""")
def key_taken(survey: Survey) -> Iterator[Fault]:
    """Two statuses or markers have the same `key`."""
    game, owners = survey.pack.game, dict[str, str]()
    things: list[Status | Marker] = [*game.statuses, *game.markers]
    for each in things:
        if each.key and each.key in owners:
            message = f"{each.key} is already the key of {owners[each.key]}"
            yield Fault(source_of(each.key, each.source), each.id, message)
        elif each.key:
            owners[each.key] = each.name
