"""How the set-up and the events of one start differ."""

import collections
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from builder.load.dump import flow
from builder.model.calendar import Turn
from builder.model.index import Index
from builder.model.names import plain
from builder.report.compare.change import Change, Topic
from builder.resolve.start import Happening, Placed, Start

_VERBS = {
    "setup": "is set up",
    "arrive": "arrives",
    "withdraw": "is withdrawn",
    "release": "is released",
    "remind": "has a reminder",
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class _Fact(NamedTuple):
    """What one line says of one piece."""

    turn: Turn | None
    spot: str
    # By heading, in a fixed order.
    details: tuple[tuple[str, str], ...]


class _Said(NamedTuple):
    topic: Topic
    kind: str
    # What follows the pieces' names.
    predicate: str
    old: str | None
    new: str | None
    rule: str | None


def piece_changes(index: Index, old: Start, new: Start) -> Iterator[Change]:
    """`index` is that of the new version."""
    before, after = _facts(old), _facts(new)
    groups: dict[_Said, list[Placed]] = collections.defaultdict(list)
    for key in {**after, **before}:
        gone, come = _unmatched(before[key], after[key]), _unmatched(after[key], before[key])
        for was, now in itertools.zip_longest(gone, come):
            piece = (now or was)[1]
            for said in _compared(key[0], was and was[0], now and now[0], piece.rule):
                groups[said].append(piece)
    for said, pieces in groups.items():
        yield Change(
            topic=said.topic,
            kind=said.kind,
            text=f"{_names(index, pieces)} {said.predicate}",
            rule=said.rule,
            units=tuple(dict.fromkeys(piece.original for piece in pieces if piece.counter)),
            old=said.old,
            new=said.new,
            running_games=said.topic != "setup",
        )


def _facts(start: Start) -> dict[tuple[str, str], list[tuple[_Fact, Placed]]]:
    facts = collections.defaultdict(list)
    for piece in start.set_up:
        facts["setup", piece.original].append((_fact(start, piece, None), piece))
    for happening in start.events:
        for piece in happening.pieces:
            facts[happening.kind, piece.original].append((_fact(start, piece, happening), piece))
    return facts


def _fact(start: Start, piece: Placed, happening: Happening | None) -> _Fact:
    where = piece.where
    hexside = "/".join(map(start.grid.tidy, where.location.hexside))
    if where.box:
        spot = f"the {where.box.name} box"
    elif where.aside:
        spot = where.aside.label
    elif where.location.near and not where.hex:
        # Its words hold another unit's name, which may change without this piece moving.
        spot = "a place near other units"
    else:
        spot = hexside or where.hex or where.tray or ""
    spot += " (face down)" * piece.face_down
    offset = piece.line.offset
    limits = where.freedom.replace(where.hex, "its hex") if where.hex else where.freedom
    details = {
        "losses": str(piece.losses),
        "status": ", ".join(sorted(status.id for status in piece.statuses)),
        "command": piece.attached or "",
        "freedom": "" if limits == spot else limits,
        "option": piece.option or "",
        "label": _quoted(where.location.place or (where.hex and where.location.tray)),
        "offset": f"{offset.x},{offset.y}" if offset and (offset.x or offset.y) else "",
        "facing": str(piece.line.facing or ""),
        "stacking": "waived" if piece.line.overstack else "",
        "note": _quoted(" ".join(piece.notes)),
        "rule": piece.rule or "",
        "terms": terms(happening) if happening else "",
        **(wording(happening) if happening else {}),
    }
    return _Fact(happening.turn if happening else None, spot, tuple(details.items()))


def wording(happening: Happening) -> dict[str, str]:
    """What the players read of an event, besides its pieces and its terms."""
    return {
        "text": _quoted(happening.event.text),
        "table": happening.event.table or "",
        "side": happening.side or "",
        "phase": happening.event.phase or "",
        "effects": ", ".join(map(flow, happening.event.effects)),
        "card": "none" * happening.event.quiet,
        "grace": "" if happening.event.grace is None else str(happening.event.grace),
        "fine": ", ".join(map(flow, happening.event.fine)),
        "enemy_free": str(happening.event.enemy_free or ""),
    }


def _quoted(text: str | None) -> str:
    return f'"{plain(text)}"' if text else ""


def terms(happening: Happening) -> str:
    """The conditions of an event, in words."""
    event, delay = happening.event, happening.event.delay
    parts = (
        "optional" if event.optional else "",
        "returning" if event.returns else "",
        f"if {happening.trigger.text}" if happening.trigger else "",
        f"{delay.game_turns} game and {delay.player_turns} player turns later" if delay else "",
        f"through {happening.turns[-1].name}" if event.until else "",
        f"only {', '.join(event.times)}" if event.times else "",
        f"at the latest {happening.forced.name}" if happening.forced else "",
    )
    return ", ".join(filter(None, parts))


def _unmatched(
    these: Sequence[tuple[_Fact, Placed]], those: Iterable[tuple[_Fact, Placed]]
) -> list[tuple[_Fact, Placed]]:
    spare = collections.Counter(_comparable(fact) for fact, _ in those)
    left = []
    for fact, piece in these:
        spare[_comparable(fact)] -= 1
        if spare[_comparable(fact)] < 0:
            left.append((fact, piece))
    return left


def _comparable(fact: _Fact) -> object:
    return fact.turn and fact.turn.name, fact.spot, fact.details


def _compared(kind: str, was: _Fact | None, now: _Fact | None, rule: str | None) -> Iterator[_Said]:
    topic: Topic = "setup" if kind == "setup" else "event"
    verb = _VERBS[kind]
    if was and now:
        if was.turn and now.turn and was.turn.name != now.turn.name:
            old, new = was.turn.name, now.turn.name
            shift = turn_shift(now.turn.order - was.turn.order)
            yield _Said(topic, "rescheduled", f"{verb} {shift}: {new}, not {old}", old, new, rule)
        if was.spot != now.spot:
            moves = f"moves from {was.spot} to {now.spot}"
            text = moves if kind == "setup" else f"{verb} at {now.spot}, not {was.spot}"
            yield _Said(topic, "moved", text, was.spot, now.spot, rule)
        # A line that comes from elsewhere brings its own citation and place name.
        minor = ("rule", "label") if _at(was) != _at(now) else ()
        for (heading, old), (_, new) in zip(was.details, now.details, strict=True):
            if old != new and heading not in minor:
                text = f"{verb} with {heading} {new or 'none'}, not {old or 'none'}"
                yield _Said(topic, heading, text, old or None, new or None, rule)
    elif now:
        yield _Said(topic, "added", f"{_adverb(verb, 'now')} {_at(now)}", None, _at(now), rule)
    elif was:
        text = f"{_adverb(verb, 'no longer')} {_at(was)}"
        yield _Said(topic, "removed", text, _at(was), None, rule)


def _adverb(verb: str, adverb: str) -> str:
    return verb.replace("is ", f"is {adverb} ") if verb.startswith("is ") else f"{adverb} {verb}"


def _at(fact: _Fact) -> str:
    parts = (f"on {fact.turn.name}" if fact.turn else "", f"at {fact.spot}" if fact.spot else "")
    return " ".join(filter(None, parts))


def turn_shift(turns: int) -> str:
    count = abs(turns)
    number = _NUMBERS[count - 1] if 0 < count <= len(_NUMBERS) else str(count)
    return f"{number} turn{'' if count == 1 else 's'} {'later' if turns > 0 else 'earlier'}"


def _names(index: Index, pieces: Sequence[Placed]) -> str:
    """A formation's name stands for all its units; several names are joined as one subject."""
    ids = {piece.id for piece in pieces}
    names: collections.Counter[str] = collections.Counter()
    for piece in pieces:
        lineage = piece.counter.lineage if piece.counter and piece.id == piece.original else ()
        whole = [
            formation.name
            for formation in lineage
            if len(members := index.members(formation)) > 1
            and all(member.id in ids for member in members)
        ]
        if whole:
            names[whole[-1]] = 1
        else:
            names[piece.name] += 1
    first, *others = (name if count == 1 else f"{count} x {name}" for name, count in names.items())
    return f"{first} (with {', '.join(others)})" if others else first
