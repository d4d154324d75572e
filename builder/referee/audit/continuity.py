"""Whether a log starts where the last one ended."""

import collections
import functools
from collections.abc import Iterator

from builder.referee.audit.findings import Finding
from builder.referee.audit.moment import Moment
from builder.referee.wording import listed
from builder.savegame.field_facts import BATTLE, REVEALED, SPENT
from builder.savegame.pieces import SavedCounter

CODE = "broken-sequence"
_ABSENT = "absent"
# By the prefix of their facts. These may name hidden units, so a finding gives no detail.
_RECORDS = {
    BATTLE: "the battles",
    SPENT: "the movement points spent",
    REVEALED: "the revealed units",
    "lost/": "the counts of steps lost",
    "exit/": "the exits from the map",
    "replaced/": "the counts of rebuilt units",
}


def discontinuities(ended: Moment, began: Moment) -> Iterator[Finding]:
    """Trails, labels, marks and the order within a stack may differ."""
    if ended.start.id != began.start.id:
        yield _differs("the scenario", ended.start.id, began.start.id)
        return
    then, now = _facts(ended), _facts(began)
    secret = {name for moment in (ended, began) for name, _ in _concealed(moment)}
    upgraded, carried = _is_upgraded(ended, began), []
    for subject in sorted((then.keys() | now.keys()) - secret):
        was, is_ = then.get(subject, collections.Counter()), now.get(subject, collections.Counter())
        if was != is_ and upgraded and subject in _upgradable(ended, began):
            carried.append(subject)
        elif was != is_:
            sides = ("; ".join(sorted(each.elements())) for each in (was - is_, is_ - was))
            yield _differs(subject, *(each or _ABSENT for each in sides))
    if upgraded:
        message = "the game was upgraded since the previous file"
        message += f", which changed {listed(carried)}" * bool(carried)
        yield Finding("upgraded", message, breach=False)
    others_differ = any(then.get(name) != now.get(name) for name in secret)
    if others_differ or _concealed(ended) != _concealed(began):
        yield Finding(CODE, "the hidden pieces are not as the previous file left them")
    if not upgraded and ended.game.progress.format == began.game.progress.format:
        for prefix, what in _RECORDS.items():
            if _record(ended, prefix) != _record(began, prefix):
                yield Finding(CODE, f"{what} are not as the previous file left them", subject=what)


def _record(moment: Moment, prefix: str) -> dict[str, str]:
    facts = moment.state.facts.items()
    return {name: value for name, value in facts if value and name.startswith(prefix)}


def _is_upgraded(ended: Moment, began: Moment) -> bool:
    return ended.game.progress.snapshot != began.game.progress.snapshot


@functools.lru_cache(maxsize=1)
def _upgradable(ended: Moment, began: Moment) -> set[str]:
    """What an upgrade may change: the subjects on which the two packs differ."""
    then, now = ended.game.translation.then, began.game.translation.then
    events = {
        id_ for id_ in {*then.events, *now.events} if then.events.get(id_) != now.events.get(id_)
    }
    pieces = {
        id_ for id_ in {*then.set_up, *now.set_up} if then.set_up.get(id_) != now.set_up.get(id_)
    }
    for terms in (then, now):
        pieces.update(
            id_ for each in events & terms.events.keys() for id_ in terms.events[each].pieces
        )
    # A track that a pack has gained, or that it starts at another number.
    old = set(ended.game.translation.tracks.values())
    tracks = (
        track.name
        for track in began.index.game.tracks
        if track.id not in old or then.stocks.get(track.id) != now.stocks.get(track.id)
    )
    known = ended.game.translation.position(ended.game.progress.position)
    return {
        *(_card(id_) for id_ in began.position.events if id_ in events or id_ not in known.events),
        *(_card(id_) for id_ in began.position.conditions if id_ not in known.conditions),
        *(f"victory hex {id_}" for id_ in began.position.holders if id_ not in known.holders),
        *(_name(m, c) for m in (ended, began) for c in m.counters if c.key in pieces),
        *tracks,
    }


def _card(id_: str) -> str:
    return f"the card {id_}"


def _name(moment: Moment, piece: SavedCounter) -> str:
    """As the pack now has it."""
    original, index = piece.record.original, moment.index
    known = index.counter(original, piece.side) if piece.is_unit else index.markers.get(original)
    return known.name if known else piece.name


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
    yield from ((_card(id_), each.stage) for id_, each in position.events.items())
    for id_, (met, _, asked) in position.conditions.items():
        yield _card(id_), "offered" if asked else "waiting" if met is None else "done"


def _pieces(moment: Moment) -> Iterator[tuple[str, str]]:
    seen = (each for each in moment.counters if not each.piece.hidden)
    return ((_name(moment, each), _condition(moment, each)) for each in seen)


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
    return sorted((_name(moment, each), _condition(moment, each)) for each in hidden)
