"""Moving the clock, and switching the options that a game is played with."""

from builder.rules import conditions, schedule, units
from builder.rules.clock import SET_UP
from builder.rules.playing import News, Playing
from builder.rules.position import TRAY, WAITING, Position, Stage


def unplaced_units(position: Position) -> int:
    """How many units of the set-up still lie in trays."""
    if position.step != SET_UP:
        return 0
    return sum(bool(each.counter) and each.place == TRAY for each in position.pieces.values())


def next_turn(playing: Playing) -> None:
    """To the next player's own first phase. What belongs to the phases between still happens."""
    position, clock = playing.position, playing.rules.clock
    if position.phase < clock.own_phase(position.step):
        playing.report(News.PHASE)
    else:
        _end_turn(playing)
        if position.phase < clock.own_phase(position.step):
            # What begins the turn comes before what belongs to a later phase.
            schedule.settle(playing)
    _pass_to(playing, clock.own_phase(position.step))


def next_phase(playing: Playing) -> None:
    position = playing.position
    later = [each for each in playing.rules.clock.played(position.step) if each > position.phase]
    if later:
        _pass_to(playing, later[0])
        playing.report(News.PHASE)
    else:
        _end_turn(playing)


def _end_turn(playing: Playing) -> None:
    position, clock = playing.position, playing.rules.clock
    unplaced = unplaced_units(position)
    if position.step != SET_UP:
        _pass_to(playing, len(clock.phases))
    conditions.watch(playing)
    if position.step != SET_UP:
        is_last = (position.step + 1) % clock.players == 0
        spans = ("player-turn", "game-turn") if is_last else ("player-turn",)
        statuses = playing.rules.game.statuses
        units.clear_all(playing, {id_ for id_, each in statuses.items() if each.lasts in spans})
    position.step = clock.after(position.step)
    position.phase = min(clock.played(position.step), default=0)
    playing.report(News.TURN)
    if unplaced:
        playing.report(News.UNPLACED, number=unplaced)


def _pass_to(playing: Playing, phase: int) -> None:
    position = playing.position
    for stop in playing.rules.stops:
        if position.phase <= stop < phase:
            position.phase = stop
            schedule.settle(playing)
            conditions.watch(playing, stop)
    position.phase = phase


def step_back(playing: Playing) -> None:
    """Only the clock goes back."""
    position, clock = playing.position, playing.rules.clock
    if earlier := [each for each in clock.played(position.step) if each < position.phase]:
        position.phase = earlier[-1]
    else:
        position.step -= 1
        position.phase = clock.own_phase(position.step)
    playing.report(News.BACK)


def switch(playing: Playing, option: str) -> None:
    """Off, an option takes its pieces back in the set-up. Later it only stops what is to come."""
    position = playing.position
    position.options[option] = not position.options[option]
    playing.report(News.OPTION, option, position.options[option])
    if position.options[option] or position.step != SET_UP:
        return
    for event in playing.rules.events.values():
        if event.option == option and event.open == (SET_UP,):
            for id_ in playing.members(event):
                playing.change_piece(id_, place=WAITING)
            playing.change_event(event, stage=Stage.WAITING, due=SET_UP)
