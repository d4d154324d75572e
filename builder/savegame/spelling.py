"""How format 2 spells ids, places, pieces and facts. `runtime/core` reads and writes the same.

A fact is a text with a name, such as `step` or `track/ammo`. A game is its facts and its pieces.
"""

import functools
import re
import urllib.parse
from collections.abc import Iterator, Mapping

from builder.rules.clock import NEVER
from builder.rules.position import (
    Call,
    ConditionState,
    EventState,
    Piece,
    Place,
    Position,
    Stage,
    Zone,
)

_UNSAFE = re.compile(r"[^\w#/().:?+−–&<>=!*@-]")


@functools.lru_cache(maxsize=1 << 16)
def escape(id_: str) -> str:
    """With no space or separator in it. The runtime compares such ids, and never reads them."""
    return _UNSAFE.sub(lambda odd: _percent(odd[0]), id_)


def _percent(letter: str) -> str:
    return "".join(f"%{byte:02X}" for byte in letter.encode("utf-8", "surrogatepass"))


def unescape(text: str) -> str:
    return urllib.parse.unquote(text)


def spell_place(place: Place) -> str:
    if place.zone is Zone.HEX:
        return f"hex:{place.hex}"
    return f"{place.zone}:{escape(place.name)}" if place.name else place.zone


def spell_piece(piece: Piece) -> str:
    """All but what it is, and its place."""
    statuses = " ".join(sorted(map(escape, piece.statuses)))
    return f"{piece.losses},{statuses},{escape(piece.attached)},{piece.call}"


def read_piece(counter: str | None, place: Place, state: str) -> Piece:
    """Raises ValueError."""
    losses, statuses, attached, call = state.split(",")
    held = frozenset(map(unescape, statuses.split()))
    return Piece(counter, place, int(losses), held, unescape(attached), Call(call))


def spell_facts(position: Position) -> dict[str, str]:
    return dict(_facts(position))


def _facts(position: Position) -> Iterator[tuple[str, str]]:
    yield "step", str(position.step)
    yield "phase", str(position.phase)
    for id_, (stage, due, delayed, unsettled) in position.events.items():
        yield (
            f"event/{escape(id_)}",
            f"{stage} {due}{' +delayed' * delayed}{' +unsettled' * unsettled}",
        )
    for id_, (met, tried, asked) in position.conditions.items():
        yield (
            f"condition/{escape(id_)}",
            f"{NEVER if met is None else met} {tried}{' +asked' * asked}",
        )
    yield from ((f"option/{escape(id_)}", str(int(on))) for id_, on in position.options.items())
    yield from ((f"track/{escape(id_)}", escape(each)) for id_, each in position.tracks.items())
    yield from ((f"holder/{escape(id_)}", escape(side)) for id_, side in position.holders.items())
    yield from ((f"replaced/{escape(side)}", str(n)) for side, n in position.replaced.items())
    yield from ((f"lost/{escape(id_)}", str(n)) for id_, n in position.lost.items())
    yield from ((f"exit/{escape(id_)}", escape(name)) for id_, name in position.exits.items())
    yield from ((f"left/{escape(id_)}", str(step)) for id_, step in position.left.items())
    yield from ((f"points/{escape(side)}", str(n)) for side, n in position.points.items())
    if position.verdict:
        yield "verdict", escape(position.verdict)
    if position.is_decided:
        yield "decided", "1"


def read_facts(facts: Mapping[str, str]) -> Position:
    """A position without pieces. Raises ValueError. A fact of another kind is passed over."""
    position = Position(int(facts.get("step", "")), int(facts.get("phase", "")))
    for name, value in facts.items():
        kind, _, escaped = name.partition("/")
        id_ = unescape(escaped)
        if kind == "event":
            stage, due, *flags = value.split()
            marks = "+delayed" in flags, "+unsettled" in flags
            position.events[id_] = EventState(Stage(stage), int(due), *marks)
        elif kind == "condition":
            met, tried, *flags = value.split()
            step = None if int(met) == NEVER else int(met)
            position.conditions[id_] = ConditionState(step, int(tried), "+asked" in flags)
        elif kind == "option":
            position.options[id_] = value == "1"
        elif kind == "track":
            position.tracks[id_] = unescape(value)
        elif kind == "holder":
            position.holders[id_] = unescape(value)
        elif kind == "replaced":
            position.replaced[id_] = int(value)
        elif kind in ("lost", "left", "points") and value:
            getattr(position, kind)[id_] = int(value)
        elif kind == "exit":
            position.exits[id_] = unescape(value)
    position.verdict = unescape(facts.get("verdict", ""))
    position.is_decided = bool(facts.get("decided"))
    return position
