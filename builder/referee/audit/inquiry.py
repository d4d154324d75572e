"""A log's standing deeds beside what the pack says. The checks of conduct look things up here."""

import collections
import itertools
from collections.abc import Iterator
from dataclasses import replace

from builder.referee.audit.deeds import Change, Deed, History
from builder.referee.audit.findings import Finding
from builder.referee.audit.moment import Moment
from builder.referee.audit.table import Table, Token
from builder.rules import terms
from builder.rules.measures import fits
from builder.rules.position import TRAY, Zone


class Inquiry:
    def __init__(self, moment: Moment, history: History) -> None:
        """`moment` shows the end of the log."""
        self.moment, self.history = moment, history
        self.index, self.start, self.rules = moment.index, moment.start, moment.rules
        self.deeds = history.standing
        self._by_hand = {deed.number: list(self._unexplained(deed)) for deed in self.deeds}
        self._turns = collections.defaultdict(list)
        for deed in self.deeds:
            self._turns[deed.before.progress.step].append(deed)
        self._forget_slips()

    def by_hand(self, deed: Deed) -> list[Change]:
        """What the player did, as against what the clock, an event or an effect did."""
        return self._by_hand[deed.number]

    def handled(self) -> Iterator[tuple[Deed, Change]]:
        return ((deed, change) for deed in self.deeds for change in self.by_hand(deed))

    def _unexplained(self, deed: Deed) -> Iterator[Change]:
        named = {line.piece for id_ in deed.events for line in self.rules.events[id_].lines}
        effects = list(self.effects_of(deed))
        for change in deed.changes:
            before, after = change
            if before and after and before.is_waiting and before.place == after.place:
                continue
            is_placed = before and after and before.place == TRAY and after.place.zone is Zone.HEX
            is_marked = before and after and not (change.moves or change.steps_lost)
            is_expired = deed.moves_clock and not change.token.is_unit
            is_effect = (deed.has_effects and is_marked) or self._is_effect(effects, change)
            if is_placed or not (change.token.id in named or is_effect or is_expired):
                yield change

    def effects_of(self, deed: Deed) -> Iterator[terms.Deed]:
        """Those that its events, its mission, its rolls and the reactions to it may have had."""
        rules = self.rules
        lists = [rules.events[id_].changes for id_ in deed.events]
        if deed.order and deed.order.mission in rules.missions:
            lists.append(rules.missions[deed.order.mission].changes)
        lists += rules.results.values() if deed.rolls else ()
        moved = [each.token.state for each in deed.changes if each.moves]
        moved += [deed.passage[0].state] if deed.passage else []
        pieces = {"entering": moved, "targeted": [deed.order.target.state] if deed.order else []}
        for each in rules.reactions:
            if each.occasion in pieces:
                may_follow = any(fits(rules.game, each.selector, p) for p in pieces[each.occasion])
            else:
                may_follow = bool(deed.rolls)
            if may_follow:
                lists.append(each.changes)
        return (change.deed for changes in lists for change in changes)

    def _is_effect(self, effects: list[terms.Deed], change: Change) -> bool:
        (before, after), game = change, self.rules.game
        if not (before and after) or change.steps_lost:
            return False
        for each in effects:
            if isinstance(each, terms.Send) and before.hex is not None:
                is_such = after.place == each.box
            elif isinstance(each, terms.SetStatuses):
                is_such = bool(change.marks & {each.give, *each.clear}) and not change.moves
            else:
                continue
            if is_such and fits(game, each.selector, before.state):
                return True
        return False

    def _forget_slips(self) -> None:
        """A change that the very next deed puts right by hand is as good as undone."""
        busy = [deed for deed in self.deeds if deed.changes or deed.rolls or deed.moves_clock]
        for one, other in itertools.pairwise(busy):
            later = {each.token.id: each for each in self.by_hand(other)}
            for change in list(self.by_hand(one)):
                back = later.get(change.token.id)
                if back and _essence(back.after) == _essence(change.before):
                    self.by_hand(one).remove(change)
                    self.by_hand(other).remove(back)

    def turn_of(self, deed: Deed) -> list[Deed]:
        """All the deeds of its player turn."""
        return self._turns[deed.before.progress.step]

    def phasing(self, table: Table) -> str:
        return self.rules.clock.player(table.progress.step) or ""

    def phase(self, table: Table) -> str:
        at = table.progress.phase
        return "".join(self.start.phases[at : at + 1]) if self.phasing(table) else ""

    def role(self, token: Token | None) -> str:
        """That of the box in which it lies."""
        box = self.moment.atlas.box(token.spot) if token else None
        return box.role if box else ""

    def enemies_at(self, table: Table, hex_: int | None, side: str) -> list[Token]:
        """Combat units only."""
        counter = self.rules.game.counter
        there = table.units_at(hex_)
        return [e for e in there if e.side != side and counter(e.state.counter or "").fights]

    def neighbours(self, hex_: int) -> list[int]:
        board = self.rules.board
        near = board.grid.neighbours(board.cells[hex_])
        return [board.numbers[cell] for cell in near if cell in board.numbers]

    def during(self, deed: Deed, finding: Finding) -> Finding:
        return replace(
            finding,
            turn=self.rules.clock.reading(deed.before.progress.step),
            phase=self.phase(deed.before),
            by=deed.actor.words,
            deed=deed.number,
        )

    def at_entry(self, finding: Finding) -> Finding:
        """For one that knows only its step of the log."""
        deed = next((each for each in reversed(self.deeds) if each.number <= finding.deed), None)
        return replace(self.during(deed, finding), turn=finding.turn) if deed else finding

    def about(
        self,
        deed: Deed,
        token: Token,
        code: str,
        text: str,
        rule: str | None = None,
        breach: bool = True,
    ) -> Finding:
        """`text` follows the actor's name, and `{}` in it stands for the piece's."""
        together = f"{deed.actor.words} {text}"
        message = f"{deed.actor.words} {text.replace('{}', token.name, 1)}"
        found = Finding(code, message, rule, token.id, breach, together=together, name=token.name)
        return self.during(deed, found)

    def told(
        self, deed: Deed, code: str, text: str, rule: str | None, subject: str, breach: bool
    ) -> Finding:
        return self.during(deed, Finding(code, f"{deed.actor.words} {text}", rule, subject, breach))


def _essence(token: Token | None) -> object:
    return token and token.essence
