"""Names that nothing defines. There is one check for each kind of name."""

import inspect
from collections.abc import Callable, Iterable, Iterator

from builder.checks.check import Check, Fault, error
from builder.checks.spelling import Speller
from builder.checks.survey import Survey
from builder.checks.wording import listing
from builder.model.fields import Kind, source_of
from builder.model.index import Index
from builder.model.names import did_you_mean, name_key
from builder.model.references import Reference
from builder.model.setups import OWN_FORMATION, Entry


@error("""
    @@ lines
    - {at: W0506, units: [3/21 Inf Bn]}
    + {at: W0506, units: [3/12 Inf Bn]}
""")
def unknown_unit(survey: Survey) -> Iterator[Fault]:
    """No counter has this name, id or alias. `near` may also name a formation."""
    index = survey.index
    for each in survey.references("unit"):
        if not index.counters_named(each.name):
            hint = _other_kind(index, each) or did_you_mean(
                survey.counter_names.likeliest(each.name)
            )
            yield _fault(each, f'no counter is called "{each.name}"', hint)
    for _, location in survey.locations:
        near = location.near
        if near and not (
            near == OWN_FORMATION or index.counters_named(near) or index.formations.get(near)
        ):
            names = Speller([OWN_FORMATION, *index.formations.names])
            hint = did_you_mean(names.likeliest(near) or survey.counter_names.likeliest(near))
            message = f'no counter or formation is called "{near}"'
            yield Fault(source_of(near, location.source), near, message, hint)


def _other_kind(index: Index, reference: Reference) -> str | None:
    if isinstance(reference.owner, Entry) and reference.field == "unit":
        for key, lookup in (("formation", index.formations), ("marker", index.markers)):
            if lookup.get(reference.name):
                return f"it is a {key}: write {{{key}: {reference.name}}}"
    return None


@error("""
    @@ events
    - {turn: Jun 31 PM, at: W0105, units: [3/12 Inf Bn]}
    + {turn: Jun 17 PM, at: W0105, units: [3/12 Inf Bn]}
""")
def unknown_turn(survey: Survey) -> Iterator[Fault]:
    """The calendar has no turn of this name or number."""
    turns = survey.index.turns
    speller = Speller(turn.name for turn in turns)
    for each in survey.references("turn"):
        if survey.index.turn(each.name) is None:
            span = f"the turns run from {turns[0].name} to {turns[-1].name}"
            guess = did_you_mean(speller.likeliest(each.name))
            hint = f"{span}; {guess}" if guess else span
            yield _fault(each, f'no turn is called "{each.name}"', hint)


@error("""
    @@ lines
    - {at: W0506, units: [3/12 Inf Bn], rule: "4.3"}
    + {at: W0506, units: [3/12 Inf Bn], rule: "4.2"}
""")
def unknown_section(survey: Survey) -> Iterator[Fault]:
    """A `rule` cites a section that the game's `sections` do not list.

    A letter after the number, as in `4.2a`, needs no entry of its own, and `4.2.0` is `4.2`.
    Without `sections`, citations are not checked.
    """
    pack = survey.pack
    known = {_section_key(section) for section in pack.game.sections}
    speller = Speller(pack.game.sections)
    cited = [each.name for each in survey.references("rule")]
    for records in (pack.errata, pack.questions, pack.accepted):
        cited += [each.rule for each in records if each.rule]
    missing = {name for name in set(cited) if known and _section_key(name) not in known}
    for name in cited:
        if name in missing:
            hint = did_you_mean(speller.likeliest(name))
            yield Fault(source_of(name), name, f'the rulebook has no section "{name}"', hint, name)


def _section_key(section: str) -> str:
    key = name_key(section).lstrip("§ ")
    if key[-1:].isalpha() and key[-2:-1].isdigit():
        key = key[:-1]
    while key.endswith(".0"):
        key = key[:-2]
    return key


def _fault(reference: Reference, message: str, hint: str | None) -> Fault:
    source = source_of(reference.name, reference.owner.source)
    return Fault(source, reference.name, message, hint, reference.rule)


def _unknown(kind: Kind, noun: str, known: Callable[[Index], Iterable[str]], example: str) -> Check:
    def find(survey: Survey) -> Iterator[Fault]:
        names = list(dict.fromkeys(known(survey.index)))
        keys, speller = set(map(name_key, names)), Speller(names)
        for each in survey.references(kind):
            if name_key(each.name) not in keys:
                choices = f"the pack has {listing(names) or 'none'}"
                hint = did_you_mean(speller.likeliest(each.name)) or choices
                yield _fault(each, f'no {noun} is called "{each.name}"', hint)

    explanation = f"No {noun} has this name."
    return Check(f"unknown-{kind}", "error", explanation, inspect.cleandoc(example), find)


def _slip(part: str, line: str, wrong: str, right: str) -> str:
    """The example in which `line` has one name, at `?`, wrong."""
    return f"@@ {part}\n- {line.replace('?', wrong)}\n+ {line.replace('?', right)}"


def _events(index: Index) -> Iterator[str]:
    for holder in (*index.schedules, *index.scenarios):
        for event in holder.events:
            # A part that an erratum has split off answers to its event's id too.
            yield from (event.id, event.id.partition(".")[0])


def _triggers(index: Index) -> Iterator[str]:
    return (each.id for holder in (*index.schedules, *index.scenarios) for each in holder.triggers)


def _missions(index: Index) -> Iterator[str]:
    return (each.id for rules in index.pack.rules for each in rules.missions)


def _options(index: Index) -> Iterator[str]:
    return (each.id for holder in (index.game, *index.scenarios) for each in holder.options)


def _sheets(index: Index) -> Iterator[str]:
    return (sheet.id for board in index.boards for sheet in board.sheets)


_NOTE = "{turn: Jun 17 AM, kind: remind, text: Roll, "
_TABLE = "{id: luck, title: Luck, rows: [{result: None}], "
_UNIT = "{at: W0506, units: [3/12 Inf Bn], "

# fmt: off
UNKNOWN_NAMES = (
    _unknown("formation", "formation", lambda index: index.formations.names,
             _slip("lines", _UNIT + "attached: ?}", "1st Divison", "1st Division")),
    _unknown("area", "area", lambda index: index.areas.names,
             _slip("lines", "{areas: [?], units: [3/12 Inf Bn]}", "West Rd", "West Road")),
    _unknown("board", "board", lambda index: index.boards.names,
             _slip("scenario", "board: ?", "valey", "valley")),
    _unknown("box", "box", lambda index: index.boxes.names,
             _slip("lines", "{box: ?, units: [3/12 Inf Bn]}", "dead", "eliminated")),
    _unknown("deck", "deck", lambda index: index.decks.names,
             _slip("lines", "{deck: ?, units: [3/12 Inf Bn]}", "cap", "cup")),
    _unknown("die", "die", lambda index: index.dice.names,
             _slip("tables", _TABLE + "die: ?}", "d8", "d6")),
    _unknown("event", "event", _events,
             _slip("triggers", "{id: later, text: The guns came, happened: ?}", "gun", "guns")),
    _unknown("marker", "marker", lambda index: index.markers.names,
             _slip("lines", _UNIT + "works: ?}", "Trenches", "Trench")),
    _unknown("mission", "mission", _missions,
             "@@ rules.yaml\n  missions: [{id: raid, name: Raid, side: Red, target: {}}]\n"
             "- limits: [{id: quiet, text: No raids, missions: [rade]}]\n"
             "+ limits: [{id: quiet, text: No raids, missions: [raid]}]"),
    _unknown("nation", "nation", lambda index: index.nations.names,
             _slip("counters", "{name: Militia, generic: true, nation: ?}", "Redlund", "Redland")),
    _unknown("option", "option", _options,
             _slip("lines", _UNIT + "option: ?}", "reserve", "reserves")),
    _unknown("scenario", "scenario", lambda index: index.scenarios.names,
             _slip("tables", _TABLE + "die: d6, scenarios: [?]}", "persuit", "pursuit")),
    _unknown("schedule", "schedule", lambda index: index.schedules.names,
             _slip("second scenario", "reinforcements: [?]", "arrival", "arrivals")),
    _unknown("setup", "manifest", lambda index: index.setups.names,
             _slip("second scenario", "setup: [?]", "openning", "opening")),
    _unknown("sheet", "sheet", _sheets,
             _slip("second scenario", "play_area: {sheets: [?]}", "N", "E")),
    _unknown("side", "side", lambda index: index.sides.names,
             _slip("scenario", "setup_order: [?, Blue]", "Read", "Red")),
    _unknown("size", "size", lambda index: index.sizes.names,
             _slip("counters", "{name: Militia, generic: true, size: ?}", "Btn", "Bn")),
    _unknown("status", "status", lambda index: index.statuses.names,
             _slip("lines", _UNIT + "status: [?]}", "Tried", "Tired")),
    _unknown("table", "table", lambda index: index.tables.names,
             _slip("events", _NOTE + "table: ?}", "wether", "weather")),
    _unknown("time", "time of day", lambda index: (turn.time for turn in index.turns),
             _slip("events", _NOTE + "times: [?]}", "Noon", "PM")),
    _unknown("track", "track", lambda index: index.tracks.names,
             _slip("scenario", "stocks: [{track: ?, value: 3}]", "feul", "fuel")),
    _unknown("trigger", "trigger", _triggers,
             _slip("events", _NOTE + "when: ?}", "alarn", "alarm")),
    _unknown("type", "unit type", lambda index: index.types.names,
             _slip("counters", "{name: Militia, generic: true, type: ?}", "Imf", "Inf")),
)
# fmt: on
