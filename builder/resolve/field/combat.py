"""Combat as tables."""

from collections.abc import Iterator
from typing import Literal

from builder.model.combat import Combat, Modifier, Participants, Result, Suffering
from builder.model.index import Lookup
from builder.model.names import counted, name_key, plain
from builder.model.scopes import Scoped
from builder.model.tables import Table
from builder.resolve.field.columns import headings
from builder.resolve.field.movement import barriers, singly
from builder.resolve.field.names import Binder, adjustment
from builder.resolve.field.tables import (
    ATTACK,
    POINT,
    UNKNOWN,
    UNLIMITED,
    Adjustment,
    AdvanceRules,
    CombatModifier,
    CombatResult,
    CombatRules,
    Headings,
    LabelledDie,
    Loss,
    PartyTest,
    ResultRow,
    RetreatRules,
    SupportRule,
)


def combat_rules(binder: Binder) -> CombatRules | None:
    if not (combat := binder.rules.combat):
        return None
    table, rule = binder.index.tables.get(combat.table), combat.rule or ""
    lines = _lines(combat, table) if table else ()
    entries = [entry for row in table.rows for entry in row.results] if table and lines else []
    entries = list(dict.fromkeys(entries))
    below: Literal["first", "no", "result"] = "first"
    if combat.below:
        below = "no" if name_key(combat.below) == "no" else "result"
    names = [*entries, combat.below] if combat.below and below == "result" else entries
    retreat, advance = combat.retreat, combat.advance
    return CombatRules(
        rule=rule,
        by_ratio=combat.by == "ratio",
        fractions=combat.fractions,
        fractions_of=combat.fractions_of,
        at_least_one=combat.at_least_one,
        below=below,
        shifts_from_table=combat.shift_from == "table",
        most_shift=combat.most_shift,
        most_die=combat.most_die,
        phases=binder.phases(combat.phases),
        most_hexes=combat.most_hexes,
        whole_hex=combat.whole_hex,
        attack_once=combat.attack_once,
        defend_once=combat.defend_once,
        hex_once=combat.hex_once,
        support=tuple(
            SupportRule(
                each.rule or rule,
                binder.scope(each),
                binder.factor(each.range),
                binder.factor(each.attack) if each.attack else ATTACK,
                binder.factor(each.defence) if each.defence else UNKNOWN,
                each.alone,
            )
            for each in combat.support
        ),
        modifiers=tuple(_modifiers(binder, combat)),
        barriers=barriers(binder, "attack", rule),
        lines=lines,
        rows=_rows(table, entries) if table and lines else (),
        results=tuple(_result(name, meaning_of(combat, name), rule) for name in names),
        retreat=RetreatRules(
            retreat.rule or rule,
            retreat.into_zones,
            retreat.overstack,
            retreat.blocked,
            barriers(binder, "retreat", retreat.rule),
        ),
        advance=AdvanceRules(
            advance.rule or rule,
            binder.scope(Scoped(except_=advance.except_)),
            advance.units,
            advance.defenders,
        ),
    )


def _lines(combat: Combat, table: Table) -> tuple[Headings, ...]:
    """Empty for a table that the checks refuse."""
    given = [(each.id, each.columns) for each in combat.lines] or [("", table.columns)]
    lines = [headings(name, columns, combat) for name, columns in given]
    widest = max(len(columns) for _, columns in given)
    if None in lines or any(len(row.results) < widest for row in table.rows):
        return ()
    return tuple(filter(None, lines))


def _rows(table: Table, entries: list[str]) -> tuple[ResultRow, ...]:
    rows = []
    for row in table.rows:
        highest = next(each for each in (row.roll, row.to, UNLIMITED) if each is not None)
        rows.append(ResultRow(highest, tuple(map(entries.index, row.results))))
    return tuple(sorted(rows, key=lambda row: row.highest))


def meaning_of(combat: Combat, entry: str) -> Result | None:
    """A table may print both `Dr` and `DR`, so the same spelling comes first."""
    same = (each for each in combat.results if plain(each.result) == plain(entry))
    alike = (each for each in combat.results if name_key(each.result) == name_key(entry))
    return next(same, None) or next(alike, None)


def _result(name: str, meaning: Result | None, rule: str) -> CombatResult:
    if meaning is None:
        return CombatResult(name, "", rule, False, True, Loss(), Loss(), 0)
    attacker, defender = (
        Loss(each.steps, each.steps_each, each.eliminated, each.exchange, each.retreat)
        for each in (meaning.attacker, meaning.defender)
    )
    text, has_more = result_text(meaning), bool(meaning.text)
    return CombatResult(
        name, text, meaning.rule or rule, True, has_more, attacker, defender, meaning.advance
    )


def result_text(result: Result) -> str:
    """Such as `the defender loses 1 step and retreats 2 hexes`."""

    def words(suffers: Suffering) -> str:
        parts = (
            suffers.eliminated and "is eliminated",
            suffers.steps and f"loses {counted(suffers.steps, 'step')}",
            suffers.steps_each and f"loses {counted(suffers.steps_each, 'step')} a unit",
            suffers.exchange and "loses as much strength as the other side",
            suffers.retreat and f"retreats {counted(suffers.retreat, 'hex')}",
        )
        return " and ".join(part for part in parts if isinstance(part, str))

    sides = (("defender", words(result.defender)), ("attacker", words(result.attacker)))
    clauses = [f"the {side} {suffers}" for side, suffers in sides if suffers]
    if result.attacker.exchange and result.defender.exchange:
        clauses.insert(0, "the weaker side is eliminated")
    return "; ".join([*clauses, *filter(None, [result.text])])


def _modifiers(binder: Binder, combat: Combat) -> Iterator[CombatModifier]:
    groups: dict[object, int] = {}
    places = Lookup(combat.lines)

    def tests(given: tuple[Participants, ...]) -> tuple[PartyTest, ...]:
        scopes = (Scoped(units=(e.unit,) if e.unit else (), status=e.status) for e in given)
        return tuple(
            PartyTest(binder.scope(scope), each.count)
            for scope, each in zip(scopes, given, strict=True)
        )

    lines: tuple[Modifier, ...] = (*binder.rules.terrain, *combat.modifiers)
    for number, each in enumerate(lines):
        # A line counts once, however many of its terrains a hex has.
        group = groups.setdefault(name_key(each.best_of) if each.best_of else number, len(groups))
        heading = places.get(each.line)
        changes: dict[Literal["attack", "defence", "hex", "shift", "die", "line"], object] = {
            "attack": each.attack and adjustment(each.attack),
            "defence": each.defence and adjustment(each.defence),
            "hex": each.hex_defence and Adjustment("add", each.hex_defence * POINT),
            "shift": each.shift and Adjustment("add", each.shift),
            "die": each.die and Adjustment("add", each.die),
            "line": heading and Adjustment("set", combat.lines.index(heading)),
        }
        for kind, change in changes.items():
            if isinstance(change, Adjustment):
                for entered in singly(each.in_):
                    line = binder.chart_line(each.but(in_=entered), combat.rule)
                    parties = tests(each.attackers), tests(each.defenders)
                    yield CombatModifier(line, *parties, each.crossing, kind, change, group)


def battle_dice(binder: Binder) -> tuple[LabelledDie, ...]:
    """The table's, then the rules' own. A pack that names none rolls its first kind of die."""
    index, combat = binder.index, binder.rules.combat
    dice = []
    table = index.tables.get(combat.table if combat else None)
    if table and (die := index.dice.get(table.die)):
        dice += [LabelledDie(die.id, die.lowest, die.faces, True)] * table.dice
    for each in binder.rules.dice:
        if die := index.dice.get(each.die):
            dice.append(LabelledDie(each.label, die.lowest, die.faces, False))
    usual = (LabelledDie(die.id, die.lowest, die.faces, False) for die in index.game.dice[:1])
    return tuple(dice or usual)
