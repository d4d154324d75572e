"""The battles of a log, with their rolls and results.

A battle that was not declared is known by its traces: a roll, and then a loss or retreat of a unit
that stood next to an enemy.
"""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from builder.referee.audit.deeds import Change, Deed
from builder.referee.audit.inquiry import Inquiry
from builder.referee.audit.table import Table, Token
from builder.resolve.field.board import field_rules, has_hexes
from builder.rules.field.records import BattleRecord
from builder.savegame.field_facts import BATTLE, read_battles
from builder.vassal.piece import MalformedCommandError


@dataclass(eq=False)
class Fight:
    hexes: tuple[int, ...]
    # The ids of those who may have fought in it.
    units: set[str]
    rolls: list[Deed]
    # None unless it was declared.
    record: BattleRecord | None = None
    # False where a phase has more battles than rolls.
    has_roll: bool = True
    results: list[tuple[Deed, Change]] = field(default_factory=list)


class Fights:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry
        self.all: list[Fight] = []
        self._of: dict[tuple[int, str], Fight] = {}
        for _, deeds in itertools.groupby(inquiry.deeds, lambda deed: deed.before.moment):
            self._find(list(deeds))

    def of(self, deed: Deed, token: Token) -> Fight | None:
        """The battle whose result may account for what the deed does to the unit."""
        return self._of.get((deed.number, token.id))

    def _find(self, deeds: Sequence[Deed]) -> None:
        """In one phase."""
        fights = [_declared(each, []) for each in self._records(deeds[0].before.facts.items())]
        rolls: list[Deed] = []
        for deed in deeds:
            if deed.rolls and not deed.moves_clock:
                facts = ((BATTLE + name, now) for name, _, now in deed.facts(BATTLE))
                declared = [_declared(each, [deed]) for each in self._records(facts)]
                fights += declared
                rolls += [] if declared else [deed]
            for change in self._inquiry.by_hand(deed):
                unit = change.before
                if not (unit and unit.is_unit and unit.hex is not None):
                    continue
                is_result = self._is_result(deed, change)
                fight = next((each for each in reversed(fights) if unit.id in each.units), None)
                is_new_roll = rolls and not any(rolls[-1] in each.rolls for each in fights)
                if is_result and rolls and (is_new_roll or not fight) and not _is_open(fight):
                    traced = self._traced(unit, rolls, fights)
                    fights += [traced] if traced else []
                    fight = traced or fight
                if fight:
                    self._of[deed.number, unit.id] = fight
                    if is_result or (change.after and change.after.hex in fight.hexes):
                        fight.results.append((deed, change))
        self.all += (each for each in fights if each.rolls or each.results)

    def _is_result(self, deed: Deed, change: Change) -> bool:
        """A loss, or the retreat of a unit whose turn it is not."""
        inquiry = self._inquiry
        if change.steps_lost > 0 or inquiry.role(change.after) == "eliminated":
            return True
        is_hit = change.after is not None and change.after.hex is not None
        return is_hit and change.token.side != inquiry.phasing(deed.before)

    def _traced(self, unit: Token, rolls: list[Deed], fights: list[Fight]) -> Fight | None:
        inquiry, table = self._inquiry, rolls[-1].before
        then = table.tokens.get(unit.id)
        if then is None or then.hex is None or not (foes := list(self._foes(table, then))):
            return None
        defends = unit.side != inquiry.phasing(table)
        targets = {each.hex for each in foes if each.hex is not None}
        hex_ = then.hex if defends or len(targets) > 1 else targets.pop()
        there = table.units_at(hex_)
        near = (foe for each in there for foe in self._foes(table, each))
        unused = [each for each in rolls if not any(each in fight.rolls for fight in fights)]
        has_roll = sum(fight.record is None for fight in fights) < len(rolls)
        return Fight((hex_,), {e.id for e in (*there, *near, unit)}, unused, None, has_roll)

    def _foes(self, table: Table, unit: Token) -> Iterator[Token]:
        """The enemies next to it. One that has entered an enemy's hex attacks nobody."""
        inquiry, on_hexes = self._inquiry, has_hexes(self._inquiry.start.grid)
        if unit.hex is None:
            return
        for near in (*inquiry.neighbours(unit.hex), unit.hex):
            is_mixed = len({each.side for each in table.units_at(near)}) > 1
            if near == unit.hex or not (on_hexes and is_mixed):
                yield from (each for each in table.units_at(near) if each.side != unit.side)

    def _records(self, facts: Iterable[tuple[str, str]]) -> list[BattleRecord]:
        """Those that are rolled."""
        given = {name: value for name, value in facts if name.startswith(BATTLE) and value}
        inquiry = self._inquiry
        if not given or not has_hexes(inquiry.start.grid):
            return []
        try:
            found = read_battles(given, field_rules(inquiry.index, inquiry.start.grid))
        except ValueError as error:
            raise MalformedCommandError("a battle cannot be read") from error
        return [each for each in found if each.stage != "declared" and each.battle.hexes]


def _declared(record: BattleRecord, rolls: list[Deed]) -> Fight:
    units = {each.id for each in (*record.battle.attackers, *record.battle.defenders)}
    return Fight(record.battle.hexes, units, rolls, record)


def _is_open(fight: Fight | None) -> bool:
    """Whether it was declared, so that no plain die can start another for its units."""
    return fight is not None and fight.record is not None
