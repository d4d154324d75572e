"""What the effects of an event, mission, reaction or table do to a position."""

from collections.abc import Iterable
from typing import assert_never

from builder.rules import conditions, dice_tables, measures, units
from builder.rules.playing import News, Playing
from builder.rules.position import Stage
from builder.rules.terms import Change, Meet, PutOff, RollOn, Send, SetStatuses, SetTrack


def apply(playing: Playing, changes: Iterable[Change]) -> None:
    """In order, so that each sees what those before it have done. A track is reported once."""
    tracks = playing.position.tracks
    before = dict(tracks)
    _make(playing, changes)
    for id_ in playing.rules.game.tracks:
        if tracks[id_] != before[id_]:
            playing.report(News.TRACK, id_)


def _make(playing: Playing, changes: Iterable[Change]) -> None:
    rules, position = playing.rules, playing.position
    for change in changes:
        if not measures.allows(rules, position, change.guard):
            continue
        match deed := change.deed:
            case SetTrack():
                _set_track(playing, deed)
            case SetStatuses():
                _set_statuses(playing, deed)
            case Meet():
                if not conditions.is_met(position, deed.condition):
                    conditions.meet(playing, deed.condition)
            case PutOff():
                _put_off(playing, deed)
            case Send():
                _send(playing, deed)
            case RollOn():
                _make(playing, dice_tables.roll(playing, deed.table))
            case _:
                assert_never(deed)


def _send(playing: Playing, deed: Send) -> None:
    found = measures.selected(playing.rules, playing.position, deed.selector).items()
    for id_ in [id_ for id_, piece in found if piece.place.hex is not None]:
        units.move(playing, id_, deed.box)
        playing.report(News.SENT, id_)


def _set_track(playing: Playing, deed: SetTrack) -> None:
    rules, position = playing.rules, playing.position
    track, added = rules.game.tracks[deed.track], measures.worth(rules, position, deed.added)
    position.tracks[deed.track] = deed.value or position.tracks[deed.track]
    if not track.values:
        total = measures.number_on(position, deed.track) + added
        position.tracks[deed.track] = str(max(track.lowest, min(total, deed.most, track.highest)))


def _set_statuses(playing: Playing, deed: SetStatuses) -> None:
    game, count = playing.rules.game, 0
    for id_, piece in measures.selected(playing.rules, playing.position, deed.selector).items():
        statuses = piece.statuses - deed.clear
        if piece.place.hex is not None and deed.give in game.counter(piece.counter or "").statuses:
            statuses = units.with_status(game, statuses, deed.give)
        if statuses != piece.statuses:
            playing.change_piece(id_, statuses=statuses)
            count += 1
    if count:
        playing.report(News.MARKED, deed.give, count)


def _put_off(playing: Playing, deed: PutOff) -> None:
    clock, position, count = playing.rules.clock, playing.position, 0
    for event in (playing.rules.events[id_] for id_ in deed.events):
        state = position.events[event.id]
        if state.stage is Stage.DELAYED or (state.stage is Stage.WAITING and deed.turns):
            wanted = state.due + deed.turns * clock.players if deed.turns else event.open[0]
            due = clock.own_step_from(event.owner, max(wanted, position.step))
            playing.change_event(event, stage=Stage.DELAYED, due=due, delayed=True)
            count += 1
    if count:
        playing.report(News.PUT_OFF if deed.turns else News.RESUMED, number=count)
