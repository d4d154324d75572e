"""Lines of the rules file that cannot mean what they seem to."""

from collections.abc import Iterator

from builder.checks.check import Fault, error, warning
from builder.checks.survey import Survey
from builder.checks.wording import likewise, line_of
from builder.model.amounts import number_in
from builder.model.combat import Combat, Modifier
from builder.model.fields import Record, source_of
from builder.model.index import Index, Lookup
from builder.model.names import name_key, suggest_closest
from builder.model.references import rewritten
from builder.model.rule_names import hex_terrain_names, hexside_terrain_names, rules_of
from builder.model.rules import Factors, Sources, Supply, TerrainEffect
from builder.model.scopes import Scoped, Sited
from builder.model.terrain import CLEAR
from builder.resolve.field.columns import headings, odds_in
from builder.resolve.field.combat import meaning_of
from builder.resolve.field.factors import named_factors, unit_kinds
from builder.resolve.field.names import MOST_TERRAINS, Binder, points
from builder.resolve.field.tables import ATTACK, DEFENCE, MOVE, POINT, UNKNOWN


@error("""
    @@ rules.yaml
    - terrain: [{across: [clear], shift: -1}]
    + terrain: [{in: [clear], shift: -1}]
""")
def malformed_rule(survey: Survey) -> Iterator[Fault]:
    """A line of the rules contradicts itself, lacks a part, or repeats a whole section."""
    records: list[Record] = []

    def note(record: Record) -> Record:
        records.append(record)
        return record

    for rules in survey.pack.rules:
        rewritten(rules, note)
    for record in records:
        for subject, message, hint in _line_faults(survey.index, record):
            yield Fault(source_of(subject, record.source), subject, message, hint)
    for key in ("movement", "zones", "combat"):
        sections = [section for rules in survey.pack.rules if (section := getattr(rules, key))]
        for again in sections[1:]:
            message = f"`{key}` is also given on {line_of(sections[0].source, again.source)}"
            yield Fault(again.source, key, message, "keep one, or change it with an erratum")
    if records and len(Binder(survey.index).terrains) > MOST_TERRAINS:
        message = f"the rules name more than the limit of {MOST_TERRAINS} kinds of terrain"
        yield Fault(survey.pack.rules[0].source, "terrain", message)


def _line_faults(index: Index, line: Record) -> Iterator[tuple[str, str, str | None]]:
    numbers = ("move", "attack", "defence", "cost", "enter", "leave", "between", "limit", "points")
    for key in numbers if not isinstance(line, Combat) else ():
        text = getattr(line, key, None)
        if isinstance(text, str) and abs(float(number_in(text) or 0) * POINT - points(text)) > 0.15:
            yield text, f"{text} is too fine a fraction", "write a third as 1/3"
    if isinstance(line, Scoped):
        track = index.tracks.get(line.track)
        if bool(line.track) != bool(line.is_):
            yield "track", "`track` and `is` go together", None
        for value in line.is_ if track and track.values else ():
            if track and name_key(value) not in map(name_key, track.values):
                yield (
                    value,
                    f'{track.name} is never "{value}"',
                    suggest_closest(value, track.values),
                )
    if isinstance(line, Sited):
        hexes = set(map(name_key, hex_terrain_names(index)))
        hexsides = set(map(name_key, hexside_terrain_names(index)))
        for name in (*line.in_, *line.from_):
            if name_key(name) in hexsides - hexes:
                yield name, f'"{name}" lies on hexsides', "write `across`, or for a road `along`"
        for name in (*line.across, *line.along):
            if name_key(name) in hexes - hexsides:
                yield name, f'"{name}" fills hexes', "write `in`"
    if isinstance(line, Modifier) and line.line:
        combat = rules_of(index.pack).combat
        known = Lookup(combat.lines if combat else ())
        if not known.get(line.line):
            message = f'`combat` has no line of headings "{line.line}"'
            yield line.line, message, suggest_closest(line.line, known.names)
    if isinstance(line, TerrainEffect) and line.move and not rules_of(index.pack).movement:
        yield line.move, "a cost needs the section `movement`", "add `movement: {}`"
    if isinstance(line, TerrainEffect) and line.along and line.across:
        yield "along", "a line gives `along` or `across`, not both", None
    if isinstance(line, Supply) and line.hexes and line.points:
        yield line.points, "a path is limited in `hexes` or in `points`, not both", None
    if isinstance(line, Sources) and line.but(inferred=None, rule=None, board=None) == Sources():
        yield "sources", "supply needs a source", "give `hexes`, `edges`, `terrain` or `units`"
    if isinstance(line, Factors) and len(set(map(name_key, line.names))) < len(line.names):
        yield "names", "two factors have one name", None


@error("""
    @@ tables
    - {id: fight, title: Fight, die: d6, columns: [2-1, 1-1], rows: [{results: [A, B]}]}
    + {id: fight, title: Fight, die: d6, columns: [1-1, 2-1], rows: [{results: [A, B]}]}
    @@ rules.yaml
      combat: {table: fight}
""")
def malformed_odds(survey: Survey) -> Iterator[Fault]:
    """The combat table's columns must be headed by rising odds, such as `1-2, 1-1` or `-1, 0`."""
    combat = rules_of(survey.pack).combat
    if not combat or not (table := survey.index.tables.get(combat.table)):
        return
    for name, columns in [(e.id, e.columns) for e in combat.lines] or [(table.id, table.columns)]:
        unread = [each for each in columns if odds_in(each, combat.by == "ratio") is None]
        if unread:
            hint = (
                "for a table of differences, say `by: differential`"
                if combat.by == "ratio"
                else None
            )
            yield Fault(source_of(unread[0]), name, f'"{unread[0]}" is no {combat.by}', hint)
        elif not headings(name, columns, combat):
            yield Fault(source_of(name), name, "the columns must go from the lowest odds upward")
        elif short := [row for row in table.rows if len(row.results) < len(columns)]:
            message = f'"{name}" has {len(columns)} columns, and a row {len(short[0].results)}'
            yield Fault(source_of(name), name, message)


@warning("""
    @@ tables
      {id: fight, title: Fight, die: d6, columns: [1-1, 2-1], rows: [{results: [NE, DR]}]}
    @@ rules.yaml
      combat:
        table: fight
        results:
          - {result: NE}
    +     - {result: DR, defender: {retreat: 1}}
""")
def unexplained_result(survey: Survey) -> Iterator[Fault]:
    """`results` explains some entries of the combat table, but not this one."""
    combat = rules_of(survey.pack).combat
    if combat and combat.results and (table := survey.index.tables.get(combat.table)):
        entries = [entry for row in table.rows for entry in row.results]
        entries += [combat.below] if combat.below and name_key(combat.below) != "no" else []
        for entry in dict.fromkeys(entries):
            if not meaning_of(combat, entry):
                message = f'the rules do not say what "{entry}" means, so players must apply it'
                yield Fault(source_of(entry), entry, message, "add it to `results`")


@warning("""
    @@ counters
    - {name: Pickets, generic: true, factors: [1-1-4]}
    + {name: Pickets, generic: true, factors: [1-4]}
    @@ rules.yaml
      factors: [{names: [strength, move]}]
""")
def unnamed_factors(survey: Survey) -> Iterator[Fault]:
    """A face has numbers that `factors` does not name, or lacks one that the rules need.

    Its unit's moves and battles are then not judged.
    """
    if not survey.pack.rules:
        return
    binder = Binder(survey.index)
    rules, kinds = binder.rules, unit_kinds(binder)
    needs = {MOVE: rules.movement and "movement points", ATTACK: rules.combat and "attack"}
    needs[DEFENCE] = rules.combat and "defence"
    found: dict[str, list[tuple[str, str]]] = {}
    for counter, faces in named_factors(binder) if any(needs.values()) or rules.factors else ():
        for text, named, face in zip(
            counter.unit.factors, faces, kinds[counter.id].faces, strict=False
        ):
            lacks = [noun for at, noun in needs.items() if noun and face.factors[at] == UNKNOWN]
            if named is None or (lacks and not counter.is_leader):
                why = f"has no factor for {lacks[0]}" if named else "fits no line of `factors`"
                found.setdefault(why, []).append((counter.name, text))
                break
    for why, ((name, text), *others) in found.items():
        hint = likewise([other for other, _ in others])
        yield Fault(source_of(text), name, f'"{text}" on {name} {why}', hint)


@warning("""
    @@ terrain.yaml
      ground: [{name: Woods, colour: "#88aa77", hexes: [W0101]}]
    @@ rules.yaml
      factors: [{names: [strength, move]}]
      movement: {}
    + terrain: [{in: [Woods], move: 2}]
""")
def terrain_without_effect(survey: Survey) -> Iterator[Fault]:
    """The rules have movement, but never mention this terrain, so it counts as open ground."""
    if not rules_of(survey.pack).movement:
        return
    used = {name_key(each.name) for each in survey.references("terrain")} | {CLEAR}
    for terrain in survey.pack.terrain:
        for part in (*terrain.ground, *terrain.on_hexsides):
            if used.isdisjoint(map(name_key, part.names)):
                name = part.names[0]
                used.add(name_key(name))
                hint = "give it a line of the terrain chart, even one without effects"
                yield Fault(part.source, name, f'no rule mentions "{name}"', hint)
