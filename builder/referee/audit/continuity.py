"""Whether a log starts where the last one ended."""

import collections
import html
from collections.abc import Iterator

from builder.module import names, signals
from builder.module.names import Kind, State
from builder.referee.audit.findings import Finding
from builder.referee.audit.table import Table
from builder.referee.pieces import CARDS, COUNTERS, GamePiece

CODE = "broken-sequence"
_ABSENT = "absent"


def discontinuities(ended: Table, began: Table) -> Iterator[Finding]:
    """Trails, labels, marks and the order within a stack may differ."""
    if ended.start.id != began.start.id:
        yield _differs("the scenario", ended.start.id, began.start.id)
        return
    then, now = _facts(ended), _facts(began)
    secret = {name for table in (ended, began) for name, _ in _concealed(table)}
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


def _facts(table: Table) -> dict[str, collections.Counter[str]]:
    facts: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for subject, fact in (*_readings(table), *_pieces(table)):
        facts[subject][fact] += 1
    return facts


def _readings(table: Table) -> Iterator[tuple[str, str]]:
    properties = table.position.properties
    yield "the turn", table.reading(table.step)
    yield "the phase", f"number {properties.get(names.PHASE, '0')}"
    for track in table.index.game.tracks:
        yield track.name, html.unescape(properties.get(names.track(track.id), ""))
    for option in table.start.options:
        yield f"the option {option.title}", "on" if table.is_on(option.id) else "off"


def _pieces(table: Table) -> Iterator[tuple[str, str]]:
    states = {state.value: state.name.lower() for state in State}
    sides = dict(enumerate((side.id for side in table.index.game.sides), 1))
    for piece in table.position.of_kind(*COUNTERS, *CARDS, Kind.VICTORY_HEX):
        if piece.hidden:
            continue
        if piece.kind in COUNTERS:
            yield piece.name, _condition(table, piece)
        elif piece.kind is Kind.VICTORY_HEX:
            yield f"victory hex {piece.key[1]}", sides.get(piece.number(names.CONTROL), "nobody")
        else:
            yield f"the card {piece.key[1]}", states.get(piece.number(names.STATE), "?")


def _condition(table: Table, piece: GamePiece) -> str:
    parts = [table.place(piece)]
    if losses := piece.number(names.LOSSES):
        parts.append(f"{losses} lost")
    held = piece.statuses
    parts += (each.name for each in table.index.game.statuses if names.token(each.id) in held)
    attached = piece.get(names.ATTACHED)
    if attached and attached != piece.constants.get(signals.FORMATION):
        parts.append(f"attached to {html.unescape(attached)}")
    return ", ".join(parts)


def _concealed(table: Table) -> list[tuple[str, str]]:
    pieces = table.position.pieces.values()
    return sorted((piece.name, _condition(table, piece)) for piece in pieces if piece.hidden)
