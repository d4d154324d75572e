"""Two seeded players who do what the rules allow, chosen by chance but drawn to the enemy."""

import random

from builder.resolve.field.board import field_rules, hex_numbers
from builder.resolve.field.tables import UNKNOWN
from builder.rules.actions import Action, Verb, play
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.field.battle import declare, hexes_beside, hexes_in_range, judge_battle
from builder.rules.field.drags import judge_drag, offer
from builder.rules.field.moments import situation_at
from builder.rules.field.movement import out_of_turn, reach
from builder.rules.field.odds import odds
from builder.rules.field.records import BattleRecord
from builder.rules.field.situation import MapMarker, Unit
from builder.rules.field.stacking import overstacking
from builder.rules.field.supply import is_supply_due, supply_changes
from builder.rules.position import TRAY, Stage, in_box, in_hex


class Match:
    """A game in Python alone. A subclass does each deed somewhere else as well."""

    def __init__(self, index, start, seed):
        self.index, self.start, self.chance = index, start, random.Random(seed)
        self.rules, self.field = rules_of(index, start), field_rules(index, start.grid)
        self.position = first_position(index, start, self.rules)
        self.spent, self.battles, self.fought = {}, [], 0
        numbers = hex_numbers(index, start.grid)
        self.markers = [
            MapMarker(each.original, numbers[each.cell], numbers.get(beyond, UNKNOWN))
            for each in start.markers
            for beyond in [each.where.hexside and each.where.hexside[1]]
        ]
        self._look()

    @property
    def moment(self):
        return self.position.step, self.position.phase

    def _look(self):
        units = [
            Unit(id_, p.counter, side, p.place.hex, p.losses, p.statuses, self.spent.get(id_, 0))
            for id_, p in sorted(self.position.pieces.items())
            if p.counter and p.place.hex is not None
            for side in [self.rules.game.counter(p.counter).side]
        ]
        self.now = situation_at(self.index, self.start, self.position, units, self.markers)
        self.battles = [each.settled_if_done(self.now) for each in self.battles]

    def _act(self, *action, **to):
        dice = lambda _, lowest, highest: self.chance.randint(lowest, highest)  # noqa: E731
        self.position = play(self.rules, self.position, Action(*action, **to), dice).position
        self._look()

    def reach(self, unit):
        return reach(self.now, [unit])

    def drag(self, unit, to):
        _, move = judge_drag(self.now, self.battles, unit, to)
        self.spent[unit.id] = move.unit.spent
        self._act(Verb.MOVE, unit.id, to=in_hex(to))
        return move

    def dice(self, record):
        return [each.lowest + self.chance.randrange(each.faces) for each in self.field.dice]

    def fight(self, battle):
        self.fought += 1
        record = BattleRecord(self.fought, self.moment, battle)
        self.battles.append(record.rolled(self.now, self.dice(record)))
        self._look()

    def lose_step(self, unit):
        self._act(Verb.LOSE_STEP, unit.id)

    def eliminate(self, unit):
        self._act(Verb.MOVE, unit.id, to=in_box(self.rules.game.eliminated))

    def obey(self, event):
        """Brings an arrival on at its entry hex, or withdraws the units that are called."""
        for piece in self.rules.events[event].pieces:
            if self.position.pieces[piece.id].place == TRAY:
                self.enter(piece.id, self.rules.board.numbers[min(piece.where.allowed)])
        if self.position.events[event].stage is Stage.DUE:
            self.withdraw(event)

    def enter(self, id_, at):
        self._act(Verb.MOVE, id_, to=in_hex(at))

    def withdraw(self, event):
        self._act(Verb.CARRY_OUT, event)

    def next_phase(self):
        self.spent, self.battles = {}, [each for each in self.battles if each.stage == "rolled"]
        self._act(Verb.NEXT_PHASE)
        if self.now.side and is_supply_due(self.now, self.position.phase == 0):
            for unit, gains, loses, _ in supply_changes(self.now, self.now.side):
                for status in loses:
                    self._act(Verb.CLEAR_STATUS, unit.id, self.rules.game.statuses[status].group)
                if gains:
                    self._act(Verb.SET_STATUS, unit.id, gains)


def play_out(match):
    """To the end of the game. Fails on a dead end: something owed that nobody can do."""
    match.next_phase()
    while match.now.side:
        play_phase(match)
        match.next_phase()
    _carry_out(match, None)
    return match


def play_phase(match):
    _carry_out(match, None)
    for event, state in list(match.position.events.items()):
        if state.stage is Stage.DUE:
            match.obey(event)
    own = [id_ for id_, unit in match.now.units.items() if unit.side == match.now.side]
    for id_ in match.chance.sample(own, len(own)):
        # Some stay, and some move in two parts.
        is_crowded = overstacking(match.now, match.now.units[id_].hex, [match.now.units[id_]])
        for _ in range(1 if is_crowded else match.chance.choice((0, 1, 1, 1, 2))):
            _move(match, match.now.units[id_])
    if match.now.is_phase(match.field.combat.phases):
        for at in sorted({u.hex for u in match.now.units.values() if u.side != match.now.side}):
            _attack(match, at)


def _move(match, unit):
    if out_of_turn(match.now, unit) or not (ways := match.reach(unit)):
        return
    enemies = [each.hex for each in match.now.units.values() if each.side != unit.side] or [0]
    some = match.chance.sample(sorted(ways), min(len(ways), 4))
    to = min(some, key=lambda at: min(match.rules.board.distance(at, each) for each in enemies))
    assert match.drag(unit, to).breach is None


def _attack(match, at):
    now = match.now
    earlier = [each.battle for each in match.battles if each.moment == match.moment]
    busy = {unit.id for each in match.battles for unit in each.battle.attackers}
    own = [u for u in now.units.values() if u.side == now.side and u.id not in busy]
    if not own or any(each.stage == "rolled" and at in each.battle.hexes for each in match.battles):
        return
    bare = declare(now, own, [at])
    able = [u for u in own if hexes_beside(now, bare, u) or hexes_in_range(now, bare, u)]
    if attackers := [unit for unit in able if match.chance.random() < 0.9]:
        battle = declare(now, attackers, [at])
        if not (judge_battle(now, battle, earlier) or odds(now, battle).breach):
            match.fight(battle)
            # The defender of the last battle may be left to answer in his own mail.
            _carry_out(match, now.side if match.chance.random() < 0.1 else None)


def _carry_out(match, only_side):
    for _ in range(100):
        duties = [duty for each in match.battles for duty in each.duties(match.now)]
        duties = [duty for duty in duties if only_side in (None, duty.units[0].side)]
        if not duties:
            return _advance(match)
        unit = match.chance.choice(duties[0].units)
        if duties[0].kind == "retreat":
            ways = offer(match.now, match.battles, unit).ways
            assert match.drag(unit, match.chance.choice(sorted(ways))).breach is None
        elif duties[0].kind == "eliminate":
            match.eliminate(unit)
        else:
            match.lose_step(unit)
    raise AssertionError(f"a dead end: {duties}")


def _advance(match):
    for id_ in list(match.now.units) if match.battles and match.now.side else ():
        offered = offer(match.now, match.battles, unit := match.now.units[id_])
        if offered and offered.kind == "advance" and match.chance.random() < 0.6:
            assert match.drag(unit, match.chance.choice(sorted(offered.ways))).breach is None
