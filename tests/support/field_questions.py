"""A match that notes, before each deed, questions for `FieldServer.java` and Python's answers."""

from urllib.parse import quote

from builder.rules.field.battle import OwnModifier, declare, judge_battle
from builder.rules.field.drags import judge_drag, offer
from builder.rules.field.movement import reach
from builder.rules.field.odds import odds
from builder.rules.field.records import BattleRecord
from builder.rules.field.supply import supply_changes, supply_paths
from builder.savegame.spelling import escape
from tests.support.random_players import Match


def _ways(ways):
    return " ".join(f"{way.cost}{way.hexes}" for _, way in sorted(ways.items()))


def _breach(breach):
    return " ".join(breach[:3]) + "?" * breach.inferred if breach else "allowed"


def _listed(*parts):
    return f"[{', '.join(map(str, parts))}]"


class QuestionedMatch(Match):
    """Besides what it does, it asks about moves and battles that may well be illegal."""

    def __init__(self, *given):
        super().__init__(*given)
        self.asked, self._told = [], None

    def _unit(self, unit):
        fields = (*unit[:3], self.now.name(unit.hex), unit.losses, " ".join(sorted(unit.statuses)))
        return ",".join(map(str, fields))

    def _fact(self, record):
        """As the runtime spells a battle."""
        battle = record.battle
        return ";".join(
            (
                " ".join(map(str, record.moment)),
                " ".join(map(self.now.name, battle.hexes)),
                *("|".join(map(self._unit, units)) for units in battle[1:3]),
                "|".join(f"{quote(text)},{kind},{n}" for text, kind, n in battle.modifiers),
                record.stage,
                " ".join(map(str, record.dice)),
                quote(record.heading),
                quote(record.entry),
            )
        )

    def _ask(self, answer, *fields):
        now = self.now
        if self._told is not now:
            self._told = now
            duties = (duty for each in self.battles for duty in each.duties(now))
            said = [f"{d.kind} {d.amount} {' '.join(u.id for u in d.units)}" for d in duties]
            offers = ((unit, offer(now, self.battles, unit)) for unit in now.units.values())
            said += [f"{unit.id} {o.kind} {_ways(o.ways)}" for unit, o in offers if o]
            self._ask(
                "; ".join(said),
                *("state", escape(now.side), escape(now.phase), " ".join(map(escape, now.facts))),
                "|".join(f"{self._unit(unit)},{unit.spent}" for unit in now.units.values()),
                "|".join(",".join(map(str, each)) for each in self.markers),
                *map(self._fact, self.battles),
            )
        self.asked.append(("\t".join(map(str, fields)), answer))

    def _ask_drag(self, unit, to):
        kind, move = judge_drag(self.now, self.battles, unit, to)
        answer = _listed(kind, *move[:3], move.unit.spent, _breach(move.breach))
        self._ask(answer, "drag", unit.id, to)

    def _ask_roll(self, record, dice):
        earlier = [each.battle for each in self.battles if each.moment == record.moment]
        breach, worked = (
            judge_battle(self.now, record.battle, earlier),
            odds(self.now, record.battle),
        )
        fact, terms = self._fact(record.rolled(self.now, dice)), map(" ".join, worked.terms)
        answer = _listed(fact, _breach(breach), _breach(worked.breach), "; ".join(terms))
        self._ask(answer, "roll", self._fact(record), " ".join(map(str, dice)))

    def reach(self, unit):
        ways = super().reach(unit)
        self._ask(_ways(ways), "reach", unit.id)
        return ways

    def drag(self, unit, to):
        self._ask_drag(unit, to)
        return super().drag(unit, to)

    def dice(self, record):
        dice = super().dice(record)
        self._ask_roll(record, dice)
        return dice

    def lose_step(self, unit):
        self._stray()
        super().lose_step(unit)

    def next_phase(self):
        self._stray()
        if self.field.supply and self.now.side:
            side = self.now.side
            paths = sorted(supply_paths(self.now, side).items())
            said = [f"{id_} {way.hexes if way else 'none'}" for id_, way in paths]
            changes = supply_changes(self.now, side)
            said += [f"{e.unit.id} +{e.gains} -{' '.join(sorted(e.loses))}" for e in changes]
            self._ask("; ".join(said), "supply", side)
        super().next_phase()
        for id_, track in self.rules.game.tracks.items():
            self.position.tracks[id_] = self.chance.choice(track.values)
        self._look()

    def _stray(self):
        now, choice = self.now, self.chance.choice
        if not now.units:
            return
        unit, near = choice(list(now.units.values())), self.field.map.neighbours
        to = unit.hex
        for _ in range(choice((1, 2, 3, 8))):
            to = choice(near[to])
        if to != unit.hex:
            self._ask_drag(unit, to)
        stack = [each for each in now.stacks[unit.hex] if each.side == unit.side]
        if len(stack) > 1 and self.chance.random() < 0.3:
            self._ask(_ways(reach(now, stack)), "reach", " ".join(each.id for each in stack))
        held = [at for at in (*near[unit.hex], to) if now.has_enemy(at, unit.side)]
        if hexes := list(dict.fromkeys(held))[:2]:
            added = OwnModifier("a, b; ç", choice(("attack", "defence", "shift", "die")), -2)
            battle = declare(now, stack, hexes)._replace(modifiers=(added,) * choice((0, 1)))
            record = BattleRecord(0, self.moment, battle)
            self._ask_roll(record, Match.dice(self, record))
