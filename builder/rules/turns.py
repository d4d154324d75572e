"""Moving the clock, and switching the options that a game is played with."""

from builder.rules import conditions
from builder.rules.clock import SET_UP
from builder.rules.playing import News, Playing
from builder.rules.position import TRAY, WAITING, Position, Stage


def unplaced_units(position: Position) -> int:
    """How many units of the set-up still lie in trays."""
    if position.step != SET_UP:
        return 0
    return sum(bool(each.counter) and each.place == TRAY for each in position.pieces.values())


def next_turn(playing: Playing) -> None:
    position = playing.position
    unplaced = unplaced_units(position)
    conditions.watch(playing)
    position.step, position.phase = playing.rules.clock.after(position.step), 0
    playing.report(News.TURN)
    if unplaced:
        playing.report(News.UNPLACED, number=unplaced)


def next_phase(playing: Playing) -> None:
    position = playing.position
    if position.step == SET_UP or position.phase + 1 >= len(playing.rules.clock.phases):
        next_turn(playing)
    else:
        position.phase += 1
        playing.report(News.PHASE)


def step_back(playing: Playing) -> None:
    """Only the clock goes back."""
    position = playing.position
    if position.phase:
        position.phase -= 1
    else:
        position.step -= 1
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
