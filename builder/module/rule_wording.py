"""The lines of the rules file in plain words, for the charts."""

from collections.abc import Iterable, Iterator

from builder.model.combat import Combat, Modifier
from builder.model.game import Game
from builder.model.names import counted
from builder.model.rules import Rules, TerrainEffect, ZoneEffect
from builder.model.scopes import Scoped, Sited

# A sentence and its rule section.
Sentence = tuple[str, str | None]


def _either(names: Iterable[str]) -> str:
    return " or ".join(names)


def _joined(*parts: object, between: str = ", ") -> str:
    """Those that apply."""
    return between.join(part for part in parts if part and isinstance(part, str))


def site(line: Sited) -> str:
    return _joined(
        _either(line.in_),
        line.across and f"across {_either(line.across)}",
        line.along and f"along {_either(line.along)}",
        line.from_ and f"from {_either(line.from_)}",
    )


def terms(line: Scoped) -> str:
    tests = (
        (("attackers", line.attackers), ("defenders", line.defenders))
        if isinstance(line, Modifier)
        else ()
    )
    return _joined(
        line.units and f"for {_either(line.units)}",
        line.except_ and f"not for {_either(line.except_)}",
        line.status and f"if {_either(line.status)}",
        line.unless_status and f"unless {_either(line.unless_status)}",
        isinstance(line, Sited) and line.unless and f"except by {_either(line.unless)}",
        line.phases and f"in the {_either(line.phases)} phase",
        line.turns and f"on turn {_either(line.turns)}",
        line.times and f"at {_either(line.times)}",
        line.track and f"while {line.track} is {_either(line.is_)}",
        line.option and f"with the option {line.option}",
        line.scenarios and f"in scenario {_either(line.scenarios)}",
        *(
            f"if {test.count} of the {party} are {_joined(test.unit, _either(test.status))}"
            for party, given in tests
            for test in given
        ),
        line.inferred and "inferred",
    )


def with_terms(text: str, line: Scoped) -> str:
    return f"{text} ({terms(line)})" if terms(line) else text


def passage(line: TerrainEffect) -> str:
    cost = {"no": "forbidden", "all": "all points"}.get((line.move or "").lower(), line.move)
    blocked = [each for each in line.blocks if each in ("zones", "supply")]
    return _joined(cost, line.stop and "stop", blocked and f"blocks {' and '.join(blocked)}")


def modifier(line: Modifier) -> str:
    blocked = [each for each in getattr(line, "blocks", ()) if each in ("attack", "retreat")]
    effects = _joined(
        line.attack and f"attack {line.attack}",
        line.defence and f"defence {line.defence}",
        line.hex_defence and f"defence {line.hex_defence:+} a hex",
        line.shift
        and f"{counted(abs(line.shift), 'column')} {'right' if line.shift > 0 else 'left'}",
        line.die and f"{line.die:+} to the roll",
        line.line and f"line {line.line}",
    )
    is_shared = (line.across or line.along or line.from_) and effects and not line.attack
    who = "any attacker does" if line.crossing == "any" else "all attackers do"
    return _joined(
        effects + f" if {who}" if is_shared else effects,
        effects and len(line.in_) > 1 and not line.best_of and "once a hex",
        effects and line.best_of and f"best {line.best_of} only",
        blocked and f"no {_either(blocked)}",
    )


def named_modifier(line: Modifier) -> str:
    return f"{line.name or site(line) or 'Modifier'}: {with_terms(modifier(line), line)}."


def markers(rules: Rules) -> Iterator[Sentence]:
    return ((f"{e.marker} cancels {', '.join(e.cancels)}.", e.rule) for e in rules.markers)


def classes(rules: Rules) -> Iterator[Sentence]:
    for each in rules.classes:
        but = each.except_ and f"without {_either(each.except_)}"
        yield (
            f"{each.id}: {_joined(each.side, ', '.join(each.units) or 'all units', but)}.",
            each.rule,
        )


def movement(rules: Rules) -> Iterator[Sentence]:
    if not (given := rules.movement):
        return
    if given.phases:
        yield f"Units move in the {_either(given.phases)} phase.", given.rule
    several = "all of them" if given.several == "sum" else "the dearest"
    yield (
        f"A hex of several terrains costs {several}; one with no cost given, {given.cost}.",
        given.rule,
    )
    if given.minimum:
        yield f"A unit may always move {counted(given.minimum, 'hex')}.", given.rule
    for each in given.allowances:
        rounding = f", rounded {each.round}" if each.round != "keep" else ""
        yield with_terms(f"Allowance {each.move}{rounding}", each) + ".", each.rule


def _zone_effect(line: ZoneEffect) -> str:
    steps = (("entering", line.enter), ("leaving", line.leave), ("going between two", line.between))
    return _joined(
        line.stop is not None and ("stop on entering" if line.stop else "no need to stop"),
        *(
            f"{what} {'is forbidden' if c.lower() == 'no' else f'costs {c}'}"
            for what, c in steps
            if c
        ),
        between="; ",
    )


def zones(rules: Rules) -> Iterator[Sentence]:
    if not (given := rules.zones):
        return
    yield with_terms("A unit controls the hexes beside it", given) + ".", given.rule
    if effect := _zone_effect(given):
        yield f"In enemy zones: {effect}{' of one enemy' if given.same_unit else ''}.", given.rule
    for each in given.exceptions:
        yield f"But {terms(each)}: {_zone_effect(each)}.", each.rule
    if given.friends_cancel:
        yield f"Friendly units cancel them for {', '.join(given.friends_cancel)}.", given.rule


def stacking(rules: Rules, game: Game) -> Iterator[Sentence]:
    if game.stacking and not rules.stacking:
        yield f"At most {counted(game.stacking.units, 'unit')} in a hex.", game.stacking.rule
    for each in rules.stacking:
        what = f"points of {each.points}" if each.points else "unit" + "s" * (each.limit != "1")
        text = f"At most {each.limit} {what} in {_either(each.in_) or 'a hex'}"
        yield with_terms(text + ", even in passing" * each.passing, each) + ".", each.rule


def supply(rules: Rules) -> Iterator[Sentence]:
    for each in rules.supply:
        given = each.sources
        edges = f"the {_either(given.edges)} edge" if given.edges else ""
        sources = _joined(
            ", ".join((*given.hexes, *given.areas, *given.terrain, *given.units)),
            given.line and f"the line {'–'.join(given.line)}",
            given.boundary and f"the area within {'–'.join(given.boundary)}",
            given.sheets and f"sheet {_either(given.sheets)}",
            f"where {_either(given.roads)} leaves {edges or 'the map'}" if given.roads else edges,
            between=" or ",
        )
        length = f"{each.points} movement points" if each.points else f"{each.hexes} hexes"
        path = _joined(
            f"A path of {f'up to {length}' if each.points or each.hexes else 'any length'}",
            each.then_along and f"then along {_either(each.then_along)}",
        )
        blocks = {"units": "enemy units", "zones": "enemy zones", "terrain": "forbidden terrain"}
        clear = (
            f", clear of {', '.join(blocks[e] for e in each.blocked_by)}" if each.blocked_by else ""
        )
        text = with_terms(f"{path} to {sources}{clear}", each.but(phases=()))
        yield text + (f". Without one: {each.gives}." if each.gives else "."), each.rule


def battles(combat: Combat) -> Iterator[Sentence]:
    how = f"divided by defence, rounded {combat.round}" if combat.by == "ratio" else "less defence"
    below = "forbidden" if (combat.below or "").lower() == "no" else combat.below
    for text in (
        combat.phases and f"Units attack in the {_either(combat.phases)} phase.",
        f"The odds are attack {how}.",
        combat.fractions != "keep"
        and f"Each {combat.fractions_of}'s strength is rounded {combat.fractions}.",
        below and f"An attack left of the table is {below}.",
        combat.most_hexes < Combat().most_hexes
        and f"A battle attacks at most {counted(combat.most_hexes, 'hex')}.",
        combat.attack_once and "A unit attacks once a phase.",
        combat.defend_once and "A unit is attacked once a phase.",
        combat.hex_once and "A hex is attacked once a phase.",
    ):
        if text and isinstance(text, str):
            yield text, combat.rule
    for each in combat.support:
        yield with_terms(f"Support reaches as far as a unit's {each.range}", each) + ".", each.rule
    retreat, advance = combat.retreat, combat.advance
    if any(each.attacker.retreat or each.defender.retreat for each in combat.results):
        fate = {"eliminated": "are eliminated", "step": "lose a step", "stays": "stay"}
        avoid = "" if retreat.into_zones else " and keeps out of enemy zones"
        yield (
            f"A retreat leads away{avoid}. Units with none {fate[retreat.blocked]}.",
            retreat.rule,
        )
    if combat.results and advance.units:
        many = (
            f"Up to {counted(advance.units, 'unit')}"
            if advance.units < Combat().advance.units
            else "Winners"
        )
        yield f"{many} may advance into an emptied hex.", advance.rule
