"""Playing a start from its set-up onwards, in the engine and by the rules alike."""

import time
from pathlib import Path

from builder.resolve.start import Happening
from builder.rules.actions import Action, Verb
from builder.rules.clock import NEVER
from builder.rules.playing import News, Report
from builder.rules.position import TRAY, Position, Stage
from builder.rules.tables import Arrival, EventRule, Release, Withdrawal
from builder.verify.comparing import Comparison
from builder.verify.engine_game import EngineGame
from builder.verify.faults import Faults
from builder.verify.mail import MailedTurn, try_mail, try_undo
from builder.verify.meeting_conditions import ConditionPlayer

_SEED = 1
_NEXT_TURN = Action(Verb.NEXT_TURN)
# Rolls are undone and made again, so often at most, until they fall as the player wishes.
_MOST_REROLLS = 40
# In between, only the counters that events speak of are compared.
_FULL_COUNT_EVERY = 24


class Playthrough:
    """A willing player takes every option and offer and meets every condition; the other, none."""

    def __init__(self, game: EngineGame, faults: Faults, *, willing: bool) -> None:
        self._game, self._faults, self._willing = game, faults, willing
        self._events = [e for e in game.rules.events.values() if isinstance(e.origin, Happening)]
        self._compare = Comparison(game, faults)
        self._player = ConditionPlayer(game, willing=willing)
        self._has_delayed = False
        self.slowest_advance = 0.0
        self.mailed: MailedTurn | None = None
        # By a condition's id, the first time that its roll would not fall as wished.
        self.given_up: dict[str, str] = {}
        # By the id of each of the pack's events, the step in which it first happened.
        self.happened: dict[str, int] = {}

    @property
    def drawn(self) -> int:
        """How many units it took from the palette."""
        return self._player.spares.drawn

    def play(self, outbox: Path | None = None) -> None:
        """Stops at the first step with a fault, since all that follows would be its echo.

        Given a folder as `outbox`, it saves and reopens the game on the way, and logs a turn.
        """
        game, clock = self._game, self._game.rules.clock
        game.session.seed_dice(_SEED)
        for option, is_on in game.position.options.items():
            if is_on != self._willing:
                game.click(Verb.SWITCH, "option", option, "On" if is_on else "Off")
        self._compare.counters(game.position.pieces)
        self._empty_trays()
        self._player.clear_set_up()
        last = clock.steps if self._willing else self._last_choice()
        busiest, arriving = self._busiest_step()
        while game.position.step < last and not self._faults:
            if self._willing and clock.after(game.position.step) == busiest:
                try_undo(game, arriving, self._faults)
                if outbox and not self._faults:
                    self.mailed = try_mail(game, arriving, outbox, self._faults)
                if self._faults:
                    return
            self._player.prepare_next_step()
            self._play_step()
            if (step := game.position.step) == last or (step + 1) % _FULL_COUNT_EVERY == 0:
                self._compare.counters(game.position.pieces)
            self._faults.add_warnings(game.session, self._compare.now)
        if not self._faults and game.census().total() != len(game.position.pieces):
            self._compare.fault("the number of counters and markers has changed")
        self.happened = {e.id: game.happened[e.id] for e in self._events if e.id in game.happened}

    def _play_step(self) -> None:
        game, compare, before = self._game, self._compare, self._game.position
        self._advance()
        compare.clock()
        compare.facts()
        if not self._faults:
            self._choose()
        events = game.position.events
        now = [
            e
            for e in self._events
            if events[e.id].stage.has_happened and events[e.id] != before.events[e.id]
        ]
        near = [each for each in self._events if self._is_near(each)]
        compare.counters(line.piece for event in (*now, *near) for line in event.lines)
        # A release that finds every unit free already ends without a word.
        shown = (e.origin for e in now if events[e.id].stage.is_shown)
        compare.reports((each for each in shown if isinstance(each, Happening)), game.chat)
        if not self._faults:
            self._act_on(now)

    def _is_near(self, event: EventRule) -> bool:
        """Whether it is about to open or be forced, or has just been."""
        return any(
            0 <= step - self._game.position.step <= 1 for step in (event.open[0], event.forced)
        )

    def _advance(self) -> None:
        game, session = self._game, self._game.session
        for attempt in range(_MOST_REROLLS):
            if attempt:
                session.undo()
            session.chat()
            began = time.perf_counter()
            game.advance()
            self.slowest_advance = max(self.slowest_advance, time.perf_counter() - began)
            chat = session.chat()
            if not (unwished := self._unwished_rolls(*game.predict(_NEXT_TURN, chat))):
                break
        game.chat = []
        game.follow(_NEXT_TURN, chat)
        for id_ in unwished:
            self.given_up.setdefault(
                id_,
                f"gave up after {_MOST_REROLLS} tries {self._compare.now}: the roll for "
                f'"{id_}" was to {"succeed" if id_ in self._player.wishes else "fail"}',
            )

    def _unwished_rolls(self, position: Position, reports: list[Report]) -> list[str]:
        rolled = (report.subject for report in reports if report.news is News.ROLLED)
        wishes = self._player.wishes
        return [id_ for id_ in rolled if (position.conditions[id_].met is None) == (id_ in wishes)]

    def _choose(self) -> None:
        """Answer the questions and offers."""
        game, before = self._game, self._game.position
        self._player.answer_questions()
        while self._willing and (event := self._next_offer()):
            game.click(Verb.ACCEPT, "event", event.id, "Accept")
            self._player.answer_questions()
        if game.position is not before:
            self._compare.facts()

    def _next_offer(self) -> EventRule | None:
        states = self._game.position.events
        return next((each for each in self._events if states[each.id].stage is Stage.OFFERED), None)

    def _act_on(self, events: list[EventRule]) -> None:
        """Delay one arrival, carry out what is called for, and put the rest on the map."""
        game = self._game
        shown = [each for each in events if game.position.events[each.id].stage.is_shown]
        touched = [each for each in shown if isinstance(each.effect, Withdrawal | Release)]
        for event in touched:
            button = "Withdraw" if isinstance(event.effect, Withdrawal) else "Release"
            game.click(Verb.CARRY_OUT, "event", event.id, button)
        fixed = [
            e for e in shown if isinstance(e.effect, Arrival) and e.lines and not e.conditional
        ]
        if fixed and not (self._willing or self._has_delayed or touched):
            game.click(Verb.DELAY, "event", fixed[0].id, "Delay")
            touched, self._has_delayed = fixed[:1], True
        self._compare.counters(line.piece for event in touched for line in event.lines)
        self._empty_trays()

    def _empty_trays(self) -> None:
        game = self._game
        in_trays = [id_ for id_, piece in game.position.pieces.items() if piece.place == TRAY]
        for side, hex_ in self._player.rear.items():
            if pieces := [id_ for id_ in in_trays if game.lines[id_].side == side]:
                game.drag(pieces, hex_)

    def _busiest_step(self) -> tuple[int, list[str]]:
        """The step that brings the most counters by date, and their ids."""
        arrivals: dict[int, list[str]] = {self._game.rules.clock.first + 1: []}
        for event in self._events:
            if isinstance(event.effect, Arrival) and not event.conditional:
                ids = arrivals.setdefault(event.open[0], [])
                ids += (piece.id for piece in event.pieces if piece.counter)
        return max(arrivals.items(), key=lambda pair: len(pair[1]))

    def _last_choice(self) -> int:
        """The step after which it no longer matters what the players have chosen."""
        steps = (
            step + 1
            for event in self._events
            if event.conditional or event.option
            for step in (event.open[-1], event.forced)
            if step != NEVER
        )
        return min(max(steps, default=0), self._game.rules.clock.steps)
