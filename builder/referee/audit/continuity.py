"""Whether a log starts where the last one ended."""

import collections
from collections.abc import Iterator

from builder.referee.audit.findings import Finding
from builder.referee.audit.moment import Moment
from builder.savegame.pieces import SavedCounter

CODE = "broken-sequence"
_ABSENT = "absent"


def discontinuities(ended: Moment, began: Moment) -> Iterator[Finding]:
    """Trails, labels, marks and the order within a stack may differ."""
    if ended.start.id != began.start.id:
        yield _differs("the scenario", ended.start.id, began.start.id)
        return
    then, now = _facts(ended), _facts(began)
    secret = {name for moment in (ended, began) for name, _ in _concealed(moment)}
    for subject in sorted((then.keys() | now.keys()) - secret):
        was, is_ = then.get(subject, collections.Counter()), now.get(subject, collections.Counter())
        if was != is_:
            sides = ("; ".join(sorted(each.elements())) for each in (was - is_, is_ - was))
            yield _differs(subject, *(each or _ABSENT for each in sides))
    others_differ = any(then.get(name) != now.get(name) for name in secret)
    if others_differ or _concealed(ended) != _concealed(began):
        yield Finding(CODE, "the hidden pieces are not as the previous file left them")


def _differs(subject: str, was: str, now: str) -> Finding:
    message = f"{subject}: the previous file ends with {was}, and this one starts with {now}"
    return Finding(CODE, message, subject=subject)


def _facts(moment: Moment) -> dict[str, collections.Counter[str]]:
    facts: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for subject, fact in (*_readings(moment), *_pieces(moment)):
        facts[subject][fact] += 1
    return facts


def _readings(moment: Moment) -> Iterator[tuple[str, str]]:
    position = moment.position
    yield "the turn", moment.reading(moment.step)
    yield "the phase", f"number {position.phase}"
    yield from ((track.name, position.tracks[track.id]) for track in moment.index.game.tracks)
    for option in moment.start.options:
        yield f"the option {option.title}", "on" if moment.is_on(option.id) else "off"
    yield from ((f"victory hex {id_}", by or "nobody") for id_, by in position.holders.items())
    yield from ((f"the card {id_}", each.stage) for id_, each in position.events.items())
    for id_, (met, _, asked) in position.conditions.items():
        yield f"the card {id_}", "offered" if asked else "waiting" if met is None else "done"


def _pieces(moment: Moment) -> Iterator[tuple[str, str]]:
    seen = (each for each in moment.counters if not each.piece.hidden)
    return ((each.name, _condition(moment, each)) for each in seen)


def _condition(moment: Moment, piece: SavedCounter) -> str:
    state, parts = piece.record.state, [moment.place(piece)]
    if state.losses:
        parts.append(f"{state.losses} lost")
    parts += (each.name for each in moment.index.game.statuses if each.id in state.statuses)
    counter = moment.index.counter(state.counter, piece.side)
    if state.attached and not (counter and state.attached == counter.lineage[-1].id):
        parts.append(f"attached to {state.attached}")
    return ", ".join(parts)


def _concealed(moment: Moment) -> list[tuple[str, str]]:
    hidden = (each for each in moment.counters if each.piece.hidden)
    return sorted((each.name, _condition(moment, each)) for each in hidden)
