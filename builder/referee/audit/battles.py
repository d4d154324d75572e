"""Battles: whether they were allowed, came out as the table says, and were carried out."""

from collections.abc import Iterator, Sequence

from builder.model.names import counted
from builder.referee.audit.findings import Finding, finding_of
from builder.resolve.field.numbers import shown
from builder.rules.field.battle import judge_battle
from builder.rules.field.odds import odds
from builder.rules.field.records import BattleRecord
from builder.rules.field.results import Duty
from builder.rules.field.situation import Situation, Unit


def _title(situation: Situation, record: BattleRecord) -> str:
    return f"battle {record.number} at {', '.join(map(situation.name, record.battle.hexes))}"


def judge_roll(
    situation: Situation, earlier: Sequence[BattleRecord], claim: BattleRecord
) -> tuple[BattleRecord | None, list[Finding]]:
    """The battle as the rules have it, from the units that the log names and its dice."""
    title, said, rules = _title(situation, claim), claim.battle, situation.rules
    rule = (rules.combat and rules.combat.rule) or None
    named = (*said.attackers, *said.defenders)
    if not (said.attackers and said.hexes and all(each.id in situation.units for each in named)):
        return None, [Finding("illegal-attack", f"{title} names units that are not on the map")]
    attackers, defenders = (
        tuple(situation.units[each.id] for each in party) for party in said[1:3]
    )
    battle = said._replace(attackers=attackers, defenders=defenders)
    record, found = claim._replace(battle=battle).rolled(situation, claim.dice), []
    worked = odds(situation, battle)
    same_phase = [each.battle for each in earlier if each.moment == claim.moment]
    if breach := judge_battle(situation, battle, same_phase) or (worked and worked.breach):
        found.append(finding_of(breach, title, ""))
    for text, kind, amount in battle.modifiers:
        message = f"in {title} a player adds a modifier: {text} ({kind} {amount:+})"
        found.append(Finding("own-modifier", message, breach=False))
    dice = zip(claim.dice, rules.dice, strict=False)
    if len(claim.dice) != len(rules.dice) or any(not 0 <= n - d.lowest < d.faces for n, d in dice):
        found.append(Finding("wrong-result", f"{title} has a roll that its dice cannot give", rule))
    elif (claim.heading, claim.entry) != (record.heading, record.entry):
        message = f"{title} is logged as {_outcome(claim)}, but the rules give {_outcome(record)}"
        is_sure = rules.map.inferred.isdisjoint(each.hex for each in (*attackers, *defenders))
        found.append(Finding("wrong-result", message, rule, breach=is_sure))
    return record, found


def _outcome(record: BattleRecord) -> str:
    return " at ".join(filter(None, (record.entry, record.heading))) or "unknown odds"


def unexplained_loss(
    situation: Situation, battles: Sequence[BattleRecord], unit: Unit, steps: int | None
) -> Iterator[Finding]:
    """Only for a unit that has just fought. `steps` is None where it is eliminated."""
    own = [each for each in battles if each.battle.involves(unit)]
    aftermaths = [each.aftermath(situation) for each in own]
    if own and not any(each is None or each.explains_loss(unit, steps) for each in aftermaths):
        what = "is eliminated"
        if steps is not None:
            what = f"{'loses' if steps > 0 else 'regains'} {counted(abs(steps), 'step')}"
        last, result = own[-1], own[-1].result(situation.rules)
        message = f"{situation.kind(unit).name} {what}, which {last.entry} in "
        message += f"{_title(situation, last)} does not call for"
        yield Finding("wrong-result", message, (result and result.rule) or None, unit.id)


def overdue_results(
    situation: Situation, battles: Sequence[BattleRecord], step: int
) -> Iterator[Finding]:
    """As a player turn ends. An owner has until the end of his next one."""
    for each in battles:
        owing = (duty.units[0].side for duty in each.duties(situation))
        if each.moment[0] < step and situation.side in owing:
            yield not_carried_out(situation, each, breach=True)


def open_results(situation: Situation, battles: Sequence[BattleRecord]) -> Iterator[Finding]:
    return (not_carried_out(situation, e, breach=False) for e in battles if e.duties(situation))


def not_carried_out(situation: Situation, record: BattleRecord, *, breach: bool) -> Finding:
    owed = "; ".join(_owed(situation, duty) for duty in record.duties(situation))
    title, result = _title(situation, record), record.result(situation.rules)
    message = (
        f"{record.entry} in {title} is {'not' if breach else 'still to be'} carried out: {owed}"
    )
    return Finding("result-not-applied", message, (result and result.rule) or None, breach=breach)


def _owed(situation: Situation, duty: Duty) -> str:
    names = ", ".join(situation.kind(unit).name for unit in duty.units)
    deed = {
        "eliminate": f"eliminate {names}",
        "steps": f"lose {counted(duty.amount, 'step')}",
        "strength": f"lose a strength of {shown(duty.amount)}",
        "retreat": f"retreat {names}",
    }
    return f"{duty.units[0].side} must {deed[duty.kind]}"
