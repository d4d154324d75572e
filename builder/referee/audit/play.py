"""Moves, battles and supply, judged entry by entry as a log is played through.

Only what happened to the pieces counts, and the dice. What the module noted is not trusted.
"""

import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from builder.referee.audit import battles
from builder.referee.audit.field_view import FieldView
from builder.referee.audit.findings import Finding, finding_of
from builder.referee.audit.supply import supply_findings
from builder.referee.game import SavedGame
from builder.resolve.field.board import has_hexes
from builder.rules.field.drags import judge_drag
from builder.rules.field.situation import Unit
from builder.rules.field.stacking import overstacking
from builder.rules.field.supply import is_supply_due
from builder.rules.position import ELSEWHERE, in_box
from builder.savegame import format2
from builder.savegame.atlas import Atlas
from builder.savegame.field_facts import BATTLE, REVEALED, read_battles, read_spent, unit_id
from builder.savegame.log import Entry
from builder.savegame.pieces import counter_of
from builder.savegame.state import GameState
from builder.vassal.piece import MalformedCommandError

# A change to one of these facts may change what the rules allow.
_SETTINGS = ("step", "phase", "track/", "option/", REVEALED)


def can_judge_play(game: SavedGame) -> bool:
    """A module of release 0.1 knew no battles, so it cannot tell a retreat from a move."""
    rules = game.index.pack.rules
    return bool(rules) and has_hexes(game.start.grid) and game.progress.format >= format2.FORMAT


class PlayJudge:
    """Give `follow` each entry of the log."""

    def __init__(self, game: SavedGame, atlas: Atlas) -> None:
        self._clock = game.rules.clock
        self._now = _Judged(game, atlas)
        # As in VASSAL, an Undo takes back the entry before the one that was last taken back.
        self._before: list[_Judged] = []
        self._next_undo = -1

    def follow(self, entry: Entry) -> None:
        self._before.append(self._now)
        if entry.is_undo:
            self._now = copy.copy(self._before[max(self._next_undo, 0)])
            self._now.look_again(entry.state)
            self._next_undo -= 1
        else:
            self._now = copy.copy(self._now)
            self._now.entry = len(self._before)
            self._now.follow(entry)
            self._next_undo = len(self._before) - 1

    def findings(self) -> list[Finding]:
        """Those of the whole log, once it has ended."""
        last = copy.copy(self._now)
        last.add(last.overstacked())
        last.add(battles.open_results(last.situation, last.battles))
        return list(last.findings)


class _Judged:
    """The game after some entries. No value is changed in place, so a copy is a snapshot."""

    def __init__(self, game: SavedGame, atlas: Atlas) -> None:
        self._clock = game.rules.clock
        self._game, self._atlas, self._view = game, atlas, FieldView(game, atlas)
        self.findings: tuple[Finding, ...] = ()
        # The number of the entry in hand.
        self.entry = 0
        self._moment = self._moment_of(game.state)
        lines = self._view.rules.supply
        self._supply_statuses = {name for line in lines for name in (line.gives, *line.worse)}
        try:
            spent, saved = (
                read_spent(game.state.facts),
                read_battles(game.state.facts, self._view.rules),
            )
        except ValueError as error:
            raise MalformedCommandError("a move or battle cannot be read") from error
        self.situation = self._view.situation(game.state, spent)
        self.battles = tuple(e for e in saved if e.stage != "declared")
        # Stepping the clock back and forward gives no new movement points.
        self._spent = {self._moment: spent}
        # The hexes that units have entered in this phase, and the units lifted off the grid.
        self._entered: frozenset[int] = frozenset()
        self._lifted: dict[str, Unit] = {}

    def _moment_of(self, state: GameState) -> tuple[int, int]:
        position = self._game.position(state)
        return position.step, position.phase

    def add(self, found: Iterable[Finding]) -> None:
        turn = self._game.rules.clock.reading(self._moment[0])
        self.findings += tuple(replace(each, turn=turn, deed=self.entry) for each in found)

    def look_again(self, state: GameState) -> None:
        self.situation = self._view.situation(state, self._spent_now())

    def _spent_now(self) -> dict[str, int]:
        return {unit.id: unit.spent for unit in self.situation.units.values() if unit.spent}

    def follow(self, entry: Entry) -> None:
        facts = dict(fact for command in entry.commands for fact in format2.facts_in(command))
        is_new_setting = any(name.startswith(_SETTINGS) for name in facts)
        if is_new_setting and (moment := self._moment_of(entry.state)) != self._moment:
            self._change_phase(entry.state, moment)
            return
        has_markers = self._follow_pieces(entry)
        if is_new_setting or has_markers:
            self.look_again(entry.state)
        if self.situation.side:
            self._follow_battles({n: v for n, v in facts.items() if n.startswith(BATTLE)})
        self.battles = tuple(each.settled_if_done(self.situation) for each in self.battles)

    def _follow_pieces(self, entry: Entry) -> bool:
        """Whether a marker that is terrain was among them."""
        has_markers, changes = False, []
        for was, now in entry.changed:
            if counter := counter_of(now or was):
                counter = self._game.translated(counter)
                has_markers |= counter.record.original in self._view.rules.markers
                place = self._atlas.place(self._game.rules.board, counter.spot) if now else None
                changes.append((unit_id(counter), self._view.unit(counter) if now else None, place))
        # Refresh Counters removes each piece and adds it again.
        kept = {id_ for id_, unit, _ in changes if unit}
        marked = []
        for id_, unit, place in sorted(changes, key=lambda change: change[0]):
            old = self.situation.units.get(id_) or self._lifted.get(id_)
            if unit and old:
                self._change(old, unit)
                marked += [id_] if (unit.statuses ^ old.statuses) & self._supply_statuses else []
            elif unit:
                self.situation = self.situation.with_unit(unit)
            elif old and id_ not in kept:
                if place == in_box(self._game.rules.game.eliminated):
                    self.add(battles.unexplained_loss(self.situation, self.battles, old, None))
                self._lifted = {k: v for k, v in self._lifted.items() if k != id_}
                self._lifted |= {id_: old} if place == ELSEWHERE else {}
                self.situation = self.situation.without(id_)
        self.add(self._wrong_supply(marked))
        return has_markers

    def _change(self, old: Unit, unit: Unit) -> None:
        if old.id in self._lifted:
            self._lifted = {k: v for k, v in self._lifted.items() if k != old.id}
            self.situation = self.situation.with_unit(old)
        if unit.losses != old.losses:
            steps = unit.losses - old.losses
            self.add(battles.unexplained_loss(self.situation, self.battles, old, steps))
        spent = old.spent
        if unit.hex != old.hex and self.situation.side:
            kind, move = judge_drag(self.situation, self.battles, old, unit.hex)
            spent, self._entered = move.unit.spent, self._entered | {unit.hex}
            # A unit may pause in a full hex, so stacks are counted as the phase ends.
            if move.breach and move.breach.code != "overstacked":
                name, route = (
                    self.situation.kind(old).name,
                    map(self.situation.name, (old.hex, unit.hex)),
                )
                self.add([finding_of(move.breach, f"{name} {kind}s {' → '.join(route)}", old.id)])
        self.situation = self.situation.with_unit(unit._replace(spent=spent))

    def _follow_battles(self, facts: dict[str, str]) -> None:
        try:
            claims = read_battles(facts, self._view.rules)
        except ValueError as error:
            raise MalformedCommandError("a battle cannot be read") from error
        for claim in (each for each in claims if each.stage != "declared"):
            known = next((e for e in reversed(self.battles) if e.number == claim.number), None)
            if known is None or known.dice != claim.dice:
                claim = claim._replace(moment=self._moment)
                record, found = battles.judge_roll(self.situation, self.battles, claim)
                self.add(found)
                self.battles += (record,) if record else ()
            elif claim.stage == "settled" and known.duties(self.situation):
                self.add([battles.not_carried_out(self.situation, known, breach=True)])
                self.battles = tuple(
                    e._replace(stage="settled") if e is known else e for e in self.battles
                )

    def _change_phase(self, state: GameState, moment: tuple[int, int]) -> None:
        self.add(self.overstacked())
        if moment[0] > self._moment[0] and self.situation.side:
            self.add(battles.overdue_results(self.situation, self.battles, self._moment[0]))
            asked = [line for line in self._view.rules.supply if not line.automatic]
            if any(self.situation.holds_now(line.scope) for line in asked):
                self.add(supply_findings(self.situation, self.situation.side, None))
        self._spent = self._spent | {self._moment: self._spent_now()}
        is_forward, self._moment = moment > self._moment, moment
        self.situation = self._view.situation(state, self._spent.get(moment, {}))
        self.battles = tuple(each for each in self.battles if each.stage == "rolled")
        self._entered, self._lifted = frozenset(), {}
        is_first = moment[1] == self._clock.own_phase(moment[0])
        if is_forward and self.situation.side and is_supply_due(self.situation, is_first):
            self.add(supply_findings(self.situation, self.situation.side, None))

    def overstacked(self) -> Iterator[Finding]:
        for at in sorted(self._entered):
            stack = self.situation.stacks.get(at, ())
            for side in sorted({unit.side for unit in stack}):
                own = [unit for unit in stack if unit.side == side]
                if breach := overstacking(self.situation, at, own):
                    names = ", ".join(self.situation.kind(unit).name for unit in own)
                    text = breach.text.replace(" would hold ", " holds ")
                    yield finding_of(breach._replace(text=names), text, self.situation.name(at))

    def _wrong_supply(self, marked: Sequence[str]) -> Iterator[Finding]:
        """Of units whose statuses a player has just changed."""
        if self.situation.side:
            for side in sorted({self.situation.units[id_].side for id_ in marked}):
                yield from supply_findings(self.situation, side, marked)
