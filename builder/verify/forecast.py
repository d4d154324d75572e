"""What a start should do as its player turns pass, worked out from the pack alone.

The module does the same with traits and expressions. Neither is made from the other.
"""

from collections.abc import Collection, Iterable

from builder.model.events import Delay, Trigger
from builder.model.index import Index
from builder.module import names
from builder.module.names import NEVER, SET_UP
from builder.module.plans import enters_directly
from builder.module.timeline import Timeline
from builder.resolve.start import Happening, Start
from builder.verify.conditions import ELIMINATED, Conditions
from builder.verify.standing import Standing, first_state, state_given, state_released

WITHDRAWN = "withdrawn"


class Forecast:
    def __init__(self, index: Index, start: Start, options: Collection[str]) -> None:
        """`options` are the ids of those that are switched on."""
        self._index, self._options = index, {None, *options}
        self._triggers = start.triggers.values()
        self.timeline = Timeline(start)
        self.step = SET_UP
        self.events = [each for each in start.events if each.option in self._options]
        self.standings: dict[str, Standing] = {}
        self.conditions = Conditions(index, start, self.standings)
        # By an event's id: the step in which it last happened, and was last offered.
        self.happened: dict[str, int] = {}
        self.offered: dict[str, int] = {}
        # By an event's id, the pieces that it moved or called when it happened.
        self.affected: dict[str, list[Standing]] = {}
        self._due: dict[str, int] = {}
        self._delayed: set[str] = set()
        self._released: set[str] = set()
        self.open = {each.id: self.timeline.open_steps(each) for each in start.events}
        set_up = start.set_up
        arriving = (
            piece for each in start.events if each.kind == "arrive" for piece in each.pieces
        )
        for piece in (*set_up, *arriving):
            self.standings.setdefault(piece.id, Standing(piece, state=first_state(index, piece)))
        for piece in set_up:
            standing = self.standings[piece.id]
            if piece.option in self._options and standing.map == names.SCHEDULE:
                standing.enter(piece, directly=enters_directly([piece]))
                standing.state |= state_given(index, piece)

    @property
    def next_step(self) -> int:
        return max(self.step + 1, self.timeline.first)

    def forced_step(self, event: Happening) -> int:
        return self.timeline.step(event.forced, event.side) if event.forced else NEVER

    def is_wanted(self, leaf: Trigger, step: int) -> bool:
        """Whether an event that waits for this simple trigger is open in that step."""
        return leaf.id not in self.conditions.met and any(
            event.option in self._options
            and step in self.open[event.id]
            and step < self.forced_step(event)
            for event in self.conditions.waiting_for(leaf)
        )

    def _is_watched(self, leaf: Trigger) -> bool:
        """From a game turn and any wait before its first event opens, until its last closes."""
        opens, closes = NEVER, SET_UP
        for event in self.conditions.waiting_for(leaf):
            steps, delay = self.open[event.id], event.event.delay or Delay()
            lead = (1 + delay.game_turns) * self.timeline.players + delay.player_turns
            opens = min(opens, max(0, steps[0] - lead))
            closes = max([closes, *(step for step in steps if step < self.forced_step(event))])
        return opens <= self.step <= closes

    def advance(self, lucky: Iterable[Trigger]) -> None:
        """`lucky` are the triggers whose rolls succeed in the new step."""
        self.conditions.watch(filter(self._is_watched, self._triggers), self.step)
        self.conditions.combine(self.step, self.happened)
        self.step = self.next_step
        for trigger in lucky:
            self.conditions.meet(trigger, self.step)
        self._settle()

    def declare(self, trigger: Trigger) -> None:
        self.conditions.meet(trigger, self.step)
        self._settle()

    def accept(self, event: Happening) -> None:
        self._happen(event)
        self._settle()

    def delay(self, event: Happening) -> None:
        """Take back an arrival of this step for a game turn."""
        for standing in self.affected.pop(event.id):
            standing.put(names.SCHEDULE)
        del self.happened[event.id]
        self._delayed.add(event.id)
        self._due[event.id] = self.step + self.timeline.players

    def carry_out(self, event: Happening) -> None:
        given = {piece.id: piece for piece in event.pieces}
        for standing in self.affected[event.id]:
            if event.kind == "withdraw":
                standing.put(names.BOXES, box=self.conditions.box(WITHDRAWN))
                continue
            piece = given[standing.piece.id]
            state = state_given(self._index, piece)
            # A release changes a unit's command only where its line names the new one.
            if not (piece.line.attached or (piece.entry and piece.entry.attached)):
                state.pop(names.ATTACHED, None)
            standing.state |= state_released(self._index, standing.state) | state

    def _settle(self) -> None:
        """Events meet conditions, and conditions bring events, until nothing more follows."""
        known = -1
        while known < (known := len(self.happened) + len(self.conditions.met)):
            self.conditions.combine(self.step, self.happened)
            for event in self.events:
                self._consider(event)

    def _consider(self, event: Happening) -> None:
        step, is_open = self.step, self.step in self.open[event.id]
        if event.id in self.happened:
            if is_open and event.kind == "remind" and not event.conditional:
                self.happened[event.id] = step
            return
        if event.id in self._delayed:
            if self._due[event.id] == step:
                self._happen(event)
            return
        if is_open and event.id not in self._due and (due := self._first_due(event)) is not None:
            self._due[event.id] = due
        if step >= self.forced_step(event):
            self._happen(event)
        elif self._due.get(event.id) == step:
            if event.event.optional:
                self.offered[event.id] = step
                del self._due[event.id]
            else:
                self._happen(event)

    def _first_due(self, event: Happening) -> int | None:
        """The step in which an open event comes, or None while its condition is unmet."""
        if event.trigger is None:
            return self.step
        met = self.conditions.met.get(event.trigger.id)
        if met is None:
            return None
        delay, players = event.event.delay or Delay(), self.timeline.players
        earliest = (met // players + delay.game_turns) * players if delay.game_turns else met
        own_steps = range(self.timeline.owner(event.side), self.timeline.steps, players)
        earliest = max(self.step, earliest + delay.player_turns)
        return next((step for step in own_steps if step >= earliest), NEVER)

    def _happen(self, event: Happening) -> None:
        self.happened[event.id] = self.step
        known = [piece for piece in event.pieces if piece.id in self.standings]
        affected = self.affected[event.id] = []
        for piece in known:
            standing = self.standings[piece.id]
            if not self._is_subject(event, standing):
                continue
            affected.append(standing)
            if event.kind == "arrive":
                # It has waited in the state that its first line gives, unless released since.
                if standing.piece is not piece:
                    standing.state |= state_given(self._index, piece)
                standing.enter(piece, directly=enters_directly(event.pieces))
            elif event.kind == "release":
                self._released.add(piece.id)

    def _is_subject(self, event: Happening, standing: Standing) -> bool:
        waiting = standing.map == names.SCHEDULE
        if event.kind == "arrive":
            returns = event.event.returns and standing.box == self.conditions.box(WITHDRAWN)
            return waiting or returns
        if standing.piece.counter is None:
            return False
        if event.kind == "withdraw":
            return not waiting and standing.box != self.conditions.box(ELIMINATED)
        return event.kind == "release" and standing.piece.id not in self._released
