"""Playing a start from its set-up onwards, with the forecast beside the engine."""

import re
import time
from collections.abc import Iterator
from pathlib import Path

from builder.model.events import Trigger
from builder.module import names
from builder.module.names import NEVER, Kind
from builder.resolve.start import Happening
from builder.verify.comparing import Comparison
from builder.verify.drills import MailedTurn, drill_mail, drill_undo
from builder.verify.faults import Faults
from builder.verify.forecast import Forecast
from builder.verify.provoking import Provoker
from builder.verify.table import Table

_SEED = 1
# Rolls are undone and made again, so often at most, until they fall as the player wishes.
_MOST_REROLLS = 40
_ROLL = re.compile(r"Roll (-?[0-9]+)")
# In between, only the counters that events speak of are compared.
_FULL_COUNT_EVERY = 24


class Playthrough:
    """A willing player takes every option and offer and meets every condition; the other, none."""

    def __init__(self, table: Table, faults: Faults, *, willing: bool) -> None:
        self._table, self._faults, self._willing = table, faults, willing
        options = [option.id for option in table.start.options if willing]
        self.forecast = Forecast(table.index, table.start, options)
        self._compare = Comparison(table, self.forecast, faults)
        self._provoker = Provoker(table, self.forecast, willing=willing)
        self._has_delayed = False
        self.slowest_advance = 0.0
        self.mailed: MailedTurn | None = None
        # By a trigger's id, the first time that its roll would not fall as wished.
        self.given_up: dict[str, str] = {}

    @property
    def drawn(self) -> int:
        """How many units it took from the palette."""
        return self._provoker.spares.drawn

    def play(self, outbox: Path | None = None) -> None:
        """Stops at the first step with a fault, since all that follows would be its echo.

        Given a folder as `outbox`, it saves and reopens the game on the way, and logs a turn.
        """
        table, forecast = self._table, self.forecast
        table.session.seed_dice(_SEED)
        for option in table.start.options:
            if option.default != self._willing:
                table.tell_card(Kind.OPTION, option.id, names.SWITCH)
        self._compare.counters(forecast.standings)
        self._empty_trays()
        self._provoker.clear_set_up()
        last = forecast.timeline.steps if self._willing else self._last_choice()
        busiest, arriving = self._busiest_step()
        while forecast.step < last and not self._faults:
            if self._willing and forecast.next_step == busiest:
                drill_undo(table, arriving, self._faults)
                if outbox and not self._faults:
                    self.mailed = drill_mail(table, arriving, outbox, self._faults)
                if self._faults:
                    return
            self._provoker.prepare_next_step()
            self._play_step()
            if forecast.step == last or forecast.step % _FULL_COUNT_EVERY == _FULL_COUNT_EVERY - 1:
                self._compare.counters(forecast.standings)
            self._faults.add_warnings(table.session, self._compare.now)
        if not self._faults and table.census().total() != len(forecast.standings):
            self._compare.fault("the number of counters and markers has changed")

    def _play_step(self) -> None:
        forecast, compare = self.forecast, self._compare
        chat = self._advance()
        compare.clock()
        compare.triggers()
        compare.cards()
        if self._choose():
            compare.triggers()
            compare.cards()
            chat += self._table.session.chat()
        now = [each for each in forecast.events if forecast.happened.get(each.id) == forecast.step]
        near = [each for each in self._table.start.events if self._is_near(each)]
        compare.counters(piece.id for event in (*now, *near) for piece in event.pieces)
        compare.reports(now, chat)
        compare.calls(now)
        if not self._faults:
            self._act_on(now)

    def _is_near(self, event: Happening) -> bool:
        """Whether it is about to open or be forced, or has just been."""
        steps = (self.forecast.open[event.id][0], self.forecast.forced_step(event))
        return any(0 <= step - self.forecast.step <= 1 for step in steps)

    def _advance(self) -> list[str]:
        """Gives the lines that it adds to the log."""
        session, forecast = self._table.session, self.forecast
        leaves = self._provoker.leaves
        rolls = [
            each for each in leaves if each.roll and forecast.is_wanted(each, forecast.next_step)
        ]
        wished = [each for each in rolls if each.id in self._provoker.wishes]
        for attempt in range(_MOST_REROLLS):
            if attempt:
                session.undo()
            session.chat()
            began = time.perf_counter()
            self._table.advance()
            self.slowest_advance = max(self.slowest_advance, time.perf_counter() - began)
            chat = session.chat()
            lucky = list(self._successes(rolls, chat))
            if lucky == wished or self._faults:
                break
        forecast.advance(lucky)
        for trigger in (each for each in rolls if (each in lucky) != (each in wished)):
            self.given_up.setdefault(
                trigger.id,
                f"gave up after {_MOST_REROLLS} tries {self._compare.now}: the roll for "
                f'"{trigger.id}" was to {"succeed" if trigger in wished else "fail"}',
            )
        return chat

    def _successes(self, triggers: list[Trigger], chat: list[str]) -> Iterator[Trigger]:
        """Those that the numbers in the log meet."""
        lines = [line for line in chat if _ROLL.search(line)]
        for trigger in triggers:
            text = " ".join(trigger.text.split())[1:]
            line = next((each for each in lines if text in each), "")
            rolled = _ROLL.search(line)
            if rolled is None or trigger.roll is None:
                self._compare.fault(f'the next turn has no roll for "{trigger.id}"', trigger.source)
                continue
            lines.remove(line)
            if trigger.roll.from_ <= int(rolled[1]) <= trigger.roll.to:
                yield trigger

    def _choose(self) -> bool:
        """Answer the questions and offers. Gives whether that changed anything."""
        forecast, changed = self.forecast, self._provoker.answer_questions()
        while self._willing and (event := next(self._offers(), None)):
            self._table.tell_card(Kind(event.kind), event.id, names.ACCEPT)
            forecast.accept(event)
            self._provoker.answer_questions()
            changed = True
        return changed

    def _offers(self) -> Iterator[Happening]:
        forecast = self.forecast
        for event in forecast.events:
            if (
                forecast.offered.get(event.id) == forecast.step
                and event.id not in forecast.happened
            ):
                yield event

    def _act_on(self, events: list[Happening]) -> None:
        """Delay one arrival, carry out what is called for, and put the rest on the map."""
        forecast, table = self.forecast, self._table
        fixed = (each for each in events if each.kind == "arrive" and not each.conditional)
        first = next((each for each in fixed if forecast.affected[each.id]), None)
        touched = [each for each in events if each.kind in ("withdraw", "release")]
        for event in touched:
            table.tell_card(Kind(event.kind), event.id, names.CARRY_OUT)
            forecast.carry_out(event)
        if first and not (self._willing or self._has_delayed or touched):
            table.tell_card(Kind.ARRIVAL, first.id, names.DELAY)
            forecast.delay(first)
            touched, self._has_delayed = [first], True
        if touched:
            self._compare.counters(piece.id for event in touched for piece in event.pieces)
        self._empty_trays()

    def _empty_trays(self) -> None:
        in_trays = [each for each in self.forecast.standings.values() if each.map == names.TO_DO]
        for side, cell in self._provoker.rear.items():
            if pieces := [each for each in in_trays if each.piece.side == side]:
                self._provoker.move(pieces, cell)

    def _busiest_step(self) -> tuple[int, list[str]]:
        """The step that brings the most counters by date, and their ids."""
        arrivals: dict[int, list[str]] = {self.forecast.timeline.first + 1: []}
        for event in self.forecast.events:
            if event.kind == "arrive" and not event.conditional:
                ids = arrivals.setdefault(self.forecast.open[event.id][0], [])
                ids += (piece.id for piece in event.pieces if piece.counter)
        return max(arrivals.items(), key=lambda pair: len(pair[1]))

    def _last_choice(self) -> int:
        """The step after which it no longer matters what the players have chosen."""
        forecast = self.forecast
        steps = (
            step + 1
            for event in self._table.start.events
            if event.conditional or event.option
            for step in (forecast.open[event.id][-1], forecast.forced_step(event))
            if step != NEVER
        )
        return min(max(steps, default=0), forecast.timeline.steps)
