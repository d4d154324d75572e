"""When events happen. The module, the referee, `verify` and the preview all go by this."""

from builder.rules import conditions, effects
from builder.rules.clock import NEVER, SET_UP, Clock
from builder.rules.playing import News, Playing
from builder.rules.position import TRAY, Position, Stage
from builder.rules.tables import Arrival, EventRule, Reminder, Rules, Withdrawal


def settle(playing: Playing) -> None:
    """One event can meet the condition of another, so this repeats until nothing follows."""
    conditions.roll_and_ask(playing)
    conditions.follow(playing)
    while True:
        for event in playing.rules.events.values():
            _look(playing, event)
        if not conditions.follow(playing):
            return


def _look(playing: Playing, event: EventRule) -> None:
    position = playing.position
    state = position.events[event.id]
    has_tray = state.stage is Stage.DUE and isinstance(event.effect, Arrival)
    if has_tray and not effects.lines_at(playing, event, TRAY):
        effects.finish(playing, event)
    if state.due > position.step:
        return
    _close(playing, event)
    if position.phase < event.phase:
        return
    if state.unsettled and position.events[event.id].stage is Stage.WAITING:
        clock = playing.rules.clock
        if position.step % clock.players == event.owner:
            offer(playing, event)
        return
    _start_wait(playing, event)
    _happen_if_due(playing, event)
    is_over = event.expires and position.step > event.open[-1] and event.forced == NEVER
    if is_over and position.events[event.id].stage is Stage.WAITING:
        playing.change_event(event, stage=Stage.LAPSED, due=NEVER)


def _close(playing: Playing, event: EventRule) -> None:
    """What was before the players in an earlier step leaves them."""
    stage = playing.position.events[event.id].stage
    if stage is Stage.OFFERED:
        playing.change_event(event, stage=Stage.WAITING)
    elif stage is Stage.ARRIVED:
        effects.finish(playing, event)
    elif stage is Stage.DUE and isinstance(event.effect, Reminder):
        effects.carry_out(playing, event)
    elif stage is Stage.DUE and isinstance(event.effect, Withdrawal):
        effects.end_grace(playing, event, event.effect)


def _start_wait(playing: Playing, event: EventRule) -> None:
    position = playing.position
    met = position.conditions[event.condition].met if event.condition else None
    is_open = position.is_on(event.option) and position.step in event.open
    if met is not None and is_open and position.events[event.id].stage is Stage.WAITING:
        due = _after_wait(playing.rules.clock, event, met, position.step)
        playing.change_event(event, stage=Stage.COMING, due=due)
        if due > position.step:
            playing.report(News.COMING, event.id, due)


def _after_wait(clock: Clock, event: EventRule, met: int, noticed: int) -> int:
    """Game turns count from the start of the turn in which the condition was met."""
    if event.wait_turns:
        met = (met // clock.players + event.wait_turns) * clock.players
    ready = max(noticed, met + event.wait_steps)
    return min(event.forced, clock.own_step_from(event.owner, ready))


def _happen_if_due(playing: Playing, event: EventRule) -> None:
    position = playing.position
    stage, due, step = *position.events[event.id][:2], position.step
    is_on = position.is_on(event.option)
    is_forced = stage in (Stage.WAITING, Stage.COMING) and event.forced <= step and is_on
    is_dated = event.condition is None and (not event.expires or step in event.open)
    if is_forced or (stage is Stage.DELAYED and due <= step):
        effects.happen(playing, event)
    elif is_on and due <= step and (stage is Stage.COMING or (stage is Stage.WAITING and is_dated)):
        if event.optional:
            offer(playing, event)
        else:
            effects.happen(playing, event)


def offer(playing: Playing, event: EventRule) -> None:
    playing.change_event(event, stage=Stage.OFFERED, due=playing.position.step + 1)
    playing.report(News.OFFERED, event.id)


def can_delay(position: Position, event: EventRule) -> bool:
    state = position.events[event.id]
    if not isinstance(event.effect, Arrival) or event.open == (SET_UP,):
        return False
    if state.stage is Stage.WAITING:
        return not (event.conditional or state.unsettled)
    return state.stage in (Stage.COMING, Stage.DELAYED, Stage.DUE, Stage.ARRIVED)


def delay(playing: Playing, event: EventRule) -> None:
    """By a game turn."""
    clock, state = playing.rules.clock, playing.position.events[event.id]
    effects.take_back(playing, event)
    after = playing.position.step if state.stage.has_happened else state.due
    due = clock.own_step_from(event.owner, after + 1)
    playing.change_event(event, stage=Stage.DELAYED, due=due, delayed=True)
    playing.report(News.DELAYED, event.id, due)


def earliest_step(rules: Rules, position: Position, event: EventRule) -> int:
    """The first step in which the rules let it happen, as things stand."""
    state = position.events[event.id]
    if not position.is_on(event.option) or state.stage is Stage.LAPSED:
        return NEVER
    if event.condition is None:
        return event.open[0]
    if state.stage is Stage.COMING:
        return state.due
    met = position.conditions[event.condition].met
    if met is None:
        return event.forced
    if event.phase in rules.clock.joint:
        # A game from before the pack had joint phases rolled in the side's own turn.
        met -= met % rules.clock.players
    # Had the condition been met before its step ended, the event would wait no longer.
    return _comes(rules, event, met, met + (state.stage is Stage.WAITING and not event.optional))


def latest_step(rules: Rules, position: Position, event: EventRule) -> int:
    """The step by which it must have happened, as things stand, if no player delays it."""
    if not position.is_on(event.option):
        return NEVER
    met = position.conditions[event.condition].met if event.condition else None
    # A game does not record whether a condition was met during its step or as that ended.
    return (
        certain_step(event) if met is None or event.optional else _comes(rules, event, met, met + 1)
    )


def certain_step(event: EventRule) -> int:
    """The step in which it happens whatever the players do, while its option is on."""
    return event.forced if event.conditional else event.open[0]


def _comes(rules: Rules, event: EventRule, met: int, known_from: int) -> int:
    noticed = next((step for step in event.open if step >= known_from), None)
    return event.forced if noticed is None else _after_wait(rules.clock, event, met, noticed)
