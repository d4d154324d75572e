"""What each kind of event does when it happens, and when a player then carries it out."""

from typing import assert_never

from builder.rules import changes
from builder.rules.clock import NEVER
from builder.rules.playing import News, Playing
from builder.rules.position import TRAY, WAITING, Call, Place, Stage, in_box
from builder.rules.tables import Arrival, EventRule, Line, Release, Reminder, Withdrawal
from builder.rules.units import fights_for, with_status


def happen(playing: Playing, event: EventRule) -> None:
    _begin(playing, event)
    said = len(playing.reports)
    changes.apply(playing, event.changes)
    if isinstance(event.effect, Reminder) and event.effect.quiet:
        carry_out(playing, event)
        if len(playing.reports) == said:
            # It has done nothing, so it is not reported either.
            playing.reports.pop()


def _begin(playing: Playing, event: EventRule) -> None:
    match effect := event.effect:
        case Arrival():
            _arrive(playing, event, effect)
        case Withdrawal():
            _call(playing, event, Call.WITHDRAW, _in_play(playing, event))
            if effect.grace is not None:
                players = playing.rules.clock.players
                turn = playing.position.step // players + effect.grace
                playing.change_event(event, due=(turn + 1) * players)
        case Release():
            members = playing.members(event).items()
            held = [id_ for id_, piece in members if not effect.once or piece.call is Call.HELD]
            if held or not effect.once:
                _call(playing, event, Call.RELEASE, held)
            else:
                finish(playing, event)
        case Reminder():
            playing.report(News.HAPPENS, event.id)
            playing.change_event(event, stage=Stage.DUE, due=playing.position.step + effect.stay)
        case _:
            assert_never(effect)


def carry_out(playing: Playing, event: EventRule) -> None:
    """Of an event that is due."""
    match effect := event.effect:
        case Arrival():
            _deliver(playing, event, TRAY)
            playing.report(News.PLACED, event.id)
            finish(playing, event)
        case Withdrawal():
            _withdraw(playing, event, effect)
        case Release():
            _release(playing, event, effect)
            _answer(playing, event, Call.RELEASE)
        case Reminder():
            again = effect.repeats and playing.position.events[event.id].due <= event.open[-1]
            if again:
                playing.change_event(event, stage=Stage.WAITING)
            else:
                finish(playing, event)
        case _:
            assert_never(effect)


def finish(playing: Playing, event: EventRule) -> None:
    playing.change_event(event, stage=Stage.DONE, due=NEVER)


def lines_at(playing: Playing, event: EventRule, place: Place) -> list[Line]:
    """Its lines for the pieces that are there."""
    members = playing.members(event)
    return [
        each for each in event.lines if each.piece in members and members[each.piece].place == place
    ]


def take_back(playing: Playing, event: EventRule) -> None:
    """Returns to the schedule those of an arrival's pieces that no player has moved."""
    stage, members = playing.position.events[event.id].stage, playing.members(event)
    for line in event.lines:
        put = {Stage.DUE: TRAY, Stage.ARRIVED: line.destination}.get(stage)
        if line.piece in members and members[line.piece].place == put:
            playing.change_piece(line.piece, place=WAITING)


def _arrive(playing: Playing, event: EventRule, arrival: Arrival) -> None:
    """A counter that came early by hand does not come again, and a dead one stays dead."""
    if arrival.returns:
        for line in lines_at(playing, event, in_box(playing.rules.game.withdrawn)):
            playing.change_piece(line.piece, place=WAITING)
    waiting = lines_at(playing, event, WAITING)
    if event.lines and not waiting:
        playing.report(News.NOBODY, event.id)
        finish(playing, event)
        return
    playing.report(News.HAPPENS, event.id)
    for line in waiting:
        _instruct(playing, line)
    if arrival.direct:
        _deliver(playing, event, WAITING)
        playing.change_event(event, stage=Stage.ARRIVED, due=playing.position.step + 1)
        return
    for line in waiting:
        playing.change_piece(line.piece, place=TRAY)
    playing.change_event(event, stage=Stage.DUE, due=NEVER)


def _deliver(playing: Playing, event: EventRule, source: Place) -> None:
    for line in lines_at(playing, event, source):
        playing.change_piece(line.piece, place=line.destination or source)


def _instruct(playing: Playing, line: Line) -> None:
    piece = playing.position.pieces[line.piece]
    statuses = piece.statuses
    for status in line.statuses:
        statuses = with_status(playing.rules.game, statuses, status)
    losses, attached = line.losses or piece.losses, line.attached or piece.attached
    playing.change_piece(line.piece, losses=losses, statuses=statuses, attached=attached)


def _withdraw(playing: Playing, event: EventRule, withdrawal: Withdrawal) -> None:
    called = _in_play(playing, event)
    engaged = [id_ for id_ in called if _has_enemy_within(playing, id_, withdrawal.enemy_free)]
    for id_ in called:
        if id_ not in engaged:
            playing.change_piece(id_, place=in_box(playing.rules.game.withdrawn))
    if engaged:
        playing.report(News.ENGAGED, event.id, len(engaged))
    else:
        _answer(playing, event, Call.WITHDRAW)


def _has_enemy_within(playing: Playing, id_: str, reach: int) -> bool:
    rules, pieces = playing.rules, playing.position.pieces
    here, side = pieces[id_].place.hex, rules.game.counter(pieces[id_].counter or "").side
    if not reach or here is None:
        return False
    enemies = (
        p.place.hex for p in pieces.values() if fights_for(rules.game, p) not in (None, side)
    )
    return any(at is not None and rules.board.distance(here, at) <= reach for at in enemies)


def end_grace(playing: Playing, event: EventRule, withdrawal: Withdrawal) -> None:
    """The call stands, but the fine is paid once."""
    playing.change_event(event, due=NEVER)
    stays = any(piece.place.hex is not None for piece in playing.members(event).values())
    if stays and withdrawal.grace is not None:
        playing.report(News.OUTSTAYED, event.id)
        changes.apply(playing, withdrawal.fine)


def _release(playing: Playing, event: EventRule, release: Release) -> None:
    statuses, members = playing.rules.game.statuses, playing.members(event)
    ending = {id_ for id_, status in statuses.items() if status.until_released}
    for line in event.lines:
        piece = members.get(line.piece)
        if piece and piece.counter and (not release.once or piece.call is Call.RELEASE):
            playing.change_piece(line.piece, statuses=piece.statuses - ending)
            _instruct(playing, line)


def _in_play(playing: Playing, event: EventRule) -> list[str]:
    out = (WAITING, in_box(playing.rules.game.eliminated))
    members = playing.members(event).items()
    return [id_ for id_, piece in members if piece.counter and piece.place not in out]


def _call(playing: Playing, event: EventRule, call: Call, ids: list[str]) -> None:
    playing.report(News.HAPPENS, event.id)
    for id_ in ids:
        if playing.position.pieces[id_].counter:
            playing.change_piece(id_, call=call)
    playing.change_event(event, stage=Stage.DUE, due=NEVER)


def _answer(playing: Playing, event: EventRule, call: Call) -> None:
    playing.report(News.CARRIED_OUT, event.id)
    for id_, piece in playing.members(event).items():
        if piece.call is call:
            playing.change_piece(id_, call=Call.NONE)
    finish(playing, event)
