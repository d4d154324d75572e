"""Playing a start from its set-up onwards, as a willing or an unwilling player."""

from pathlib import Path

from builder.resolve.start import Happening
from builder.rules.actions import Action, Verb
from builder.rules.clock import NEVER
from builder.rules.tables import Arrival
from builder.verify.comparing import Comparison
from builder.verify.engine_game import EngineGame
from builder.verify.faults import Faults
from builder.verify.mail import MailedTurn, try_mail, try_undo
from builder.verify.rear import rear_hexes
from builder.verify.turn_player import TurnPlayer
from builder.verify.wishes import of_the_unwilling, of_the_willing

_SEED = 1
# In between, only the counters that events speak of are compared.
_FULL_COUNT_EVERY = 24


class Playthrough:
    """A willing player takes every option and offer and meets every condition; the other, none."""

    def __init__(self, game: EngineGame, faults: Faults, *, willing: bool) -> None:
        self._game, self._faults, self._willing = game, faults, willing
        self._events = [e for e in game.rules.events.values() if isinstance(e.origin, Happening)]
        self._compare = Comparison(game, faults)
        wishes = (of_the_willing if willing else of_the_unwilling)(game.rules)
        self.player = TurnPlayer(game, faults, rear_hexes(game), wishes)
        self.player.may_delay = not willing
        self.mailed: MailedTurn | None = None
        # By their ids, the steps in which the pack's events first happened and conditions were met.
        self.happened: dict[str, int] = {}
        self.met: dict[str, int] = {}
        self.counts_met: set[str] = set()
        self.last_step = game.rules.clock.first
        # In words, the sudden death that kept it from its last turn, if one did.
        self.cut_short = ""

    def play(self, outbox: Path | None = None) -> None:
        """Stops at the first step with a fault, since all that follows would be its echo.

        Given a folder as `outbox`, it saves and reopens the game on the way, and logs a turn.
        """
        game, clock = self._game, self._game.rules.clock
        game.session.seed_dice(_SEED)
        for option, is_on in game.position.options.items():
            if is_on != (self._willing and option not in game.rules.ends):
                game.click(Verb.SWITCH, "option", option, "On" if is_on else "Off")
        self._compare.counters(game.position.pieces)
        self.player.empty_trays()
        self.player.conditions.clear_set_up()
        last = clock.steps if self._willing else self._last_choice()
        busiest, arriving = self._busiest_step()
        while game.position.step < last and not (self._faults or game.position.is_decided):
            if self._willing and clock.after(game.position.step) == busiest:
                try_undo(game, arriving, self._faults)
                if outbox and not self._faults:
                    self.mailed = try_mail(game, arriving, outbox, self._faults)
            for option, end in game.rules.ends.items() if self._willing else ():
                if clock.after(game.position.step) == end and not self._faults:
                    self._end_early(option)
            if self._faults:
                return
            self.player.play_step()
            if (step := game.position.step) == last or (step + 1) % _FULL_COUNT_EVERY == 0:
                self._compare.counters(game.position.pieces)
        self.last_step = game.position.step
        if game.position.is_decided and self.last_step < last:
            self.cut_short = f'"{game.position.verdict}" ended a game {self._compare.now}'
        if not self._faults:
            self._compare.ending()
        if not self._faults and game.census().total() != len(game.position.pieces):
            self._compare.fault("the number of counters and markers has changed")
        self.happened = {e.id: game.happened[e.id] for e in self._events if e.id in game.happened}
        states = game.position.conditions.items()
        self.met = {id_: each.met for id_, each in states if each.met is not None}
        self.counts_met = self.player.counts_met

    def _end_early(self, option: str) -> None:
        """Ends the game as the option does, and takes that back."""
        actions = Action(Verb.SWITCH, option), Action(Verb.NEXT_TURN)
        with self._game.undoing(len(actions)):
            for action in actions:
                self._game.perform([action])
                self._compare.facts()
            self._compare.ending()
        self._compare.facts()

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
