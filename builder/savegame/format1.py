"""Format 1, of release 0.1: stock traits, global properties, and a piece for every card."""

import html
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.rules.clock import NEVER, SET_UP
from builder.rules.position import (
    ELSEWHERE,
    Call,
    ConditionState,
    EventState,
    Piece,
    Position,
    Stage,
)
from builder.savegame import names
from builder.savegame.names import Kind, Spot, from_token
from builder.savegame.records import PieceRecord, Progress
from builder.savegame.snapshot import read_snapshot
from builder.vassal import sequence
from builder.vassal.piece import Trait

FORMAT = 1
SNAPSHOT = "Charter"
# Set before the report of each roll.
ROLL = "Roll"
# The kinds of trait that its pieces have.
TRAITS = frozenset((
    "border", "button", "calcProp", "delete", "emb2", "footprint", "globalhotkey", "globalkey",
    "hideCmd", "immob", "label", "macro", "mark", "markmoved", "menuSeparator", "piece",
    "placemark", "PROP", "prototype", "report", "sendto", "setprop", "submenu",
))  # fmt: skip

_EVENTS = ("arrive", "withdraw", "release", "remind")
_FIXTURES = (*_EVENTS, "trigger", "option", "clock", "track", "table", "victory", "overlay")
# By their numbers.
_STAGES = dict(
    enumerate(
        map(Stage, ["waiting", "coming", "delayed", "done", "lapsed", "offered", "due", "arrived"])
    )
)
_CALLS = dict(enumerate((Call.NONE, Call.HELD, Call.RELEASE, Call.WITHDRAW)))
_STATUS_KEY = re.compile(r"Is_(\w+):P\\*,(\d+)")
_WAY_BACK = re.compile(r"(.+);(-?\d{1,9});(-?\d{1,9})")
_PROPERTIES = re.compile(
    r"Charter|Scenario(Title)?|Steps?|Phases?|PhaseCount|Turns?|TurnLabels|Player(s|Order)?"
    r"|Highlight|FirstStep|ScheduleRows|View(X|Y|Zoom)|SettingUp|No(Phases|Outcomes|w)|Tasks|Scores"
    r"|Acting|To(Map|Row)|Mark|Stir|FirstRank|Asker|Sight|Dice|Roll|Modifier|Column"
    r"|(Met|Option|Track|Score|Replaced|Area|Unused)_\w+"
)
_DATA = re.compile(r"Id|Note|Freedom|(In|X|Y|Orders|Losses|Attached|Status)_\w+")


class Held(NamedTuple):
    """A piece's name, and its properties wherever it keeps them."""

    name: str
    values: Mapping[str, str]

    def get(self, name: str) -> str:
        return self.values.get(name, "")

    def number(self, name: str, otherwise: int = 0) -> int:
        return _number(self.get(name), otherwise)


def held_by(name: str, traits: Sequence[Trait], data: Mapping[str, str]) -> Held:
    values = dict(data)
    for trait in traits:
        if trait.type.startswith("PROP;") and trait.state:
            values[trait.type.split(";", 2)[1]] = trait.state
        elif trait.type.startswith("mark;"):
            keys = sequence.decode(trait.type.removeprefix("mark;"), ",")
            values.update(zip(keys, sequence.decode(trait.state, ","), strict=False))
    return Held(name, values)


def is_fixture(piece: Held) -> bool:
    """Whether it is a card, ring, track or the like, which format 2 has no piece for."""
    return piece.get("Kind") in _FIXTURES and "Layer" in piece.values


def is_own_property(name: str) -> bool:
    return bool(_PROPERTIES.fullmatch(name))


def is_own_data(name: str) -> bool:
    """Whether a basic piece holds this only to tell format 1's traits what to do."""
    return bool(_DATA.fullmatch(name))


def read_record(piece: Held, traits: Sequence[Trait]) -> PieceRecord | None:
    """None for a piece that is no unit or marker of this format."""
    if piece.get("Kind") not in tuple(Kind) or "Counter" not in piece.values:
        return None
    kind = Kind(piece.get("Kind"))
    original, side, attached = (
        html.unescape(piece.get(n)) for n in ("Counter", "Side", "Attached")
    )
    state = Piece(
        original if kind is Kind.UNIT else None,
        ELSEWHERE,
        max(0, piece.number("Losses")),
        frozenset(_statuses(traits)),
        attached,
        _CALLS.get(piece.number("Call"), Call.NONE),
        original if kind is Kind.MARKER else "",
    )
    return PieceRecord(
        kind, piece.get("Id"), original, side, piece.get("Layer"), state, _back(traits)
    )


def _statuses(traits: Sequence[Trait]) -> Iterator[str]:
    """A variable holds only a number, which its commands explain."""
    for trait in traits:
        if trait.type.startswith("PROP;Status_"):
            levels = _STATUS_KEY.findall(trait.type)
            yield from (from_token(token) for token, level in levels if level == trait.state)


def _back(traits: Sequence[Trait]) -> Spot | None:
    for trait in traits:
        if trait.kind == "sendto" and (found := _WAY_BACK.fullmatch(trait.state)):
            map_ = sequence.decode(trait.state, ";")[0]
            if map_ not in (*names.WAITING_ROOMS, names.BOXES):
                return Spot(map_, int(found[2]), int(found[3]))
    return None


def read_progress(properties: Mapping[str, str], fixtures: Iterable[Held]) -> Progress | None:
    snapshot = read_snapshot(properties.get(SNAPSHOT, ""))
    if snapshot is None:
        return None

    def listed(name: str) -> tuple[str, ...]:
        return tuple(map(html.unescape, properties.get(name, "").split("~")[1:-1]))

    def family(prefix: str) -> dict[str, str]:
        members = (each for each in properties.items() if each[0].startswith(prefix))
        return {from_token(name.removeprefix(prefix)): value for name, value in members}

    position = Position(
        step=_number(properties.get("Step", ""), SET_UP),
        phase=_number(properties.get("Phase", "")),
        # The module declared the options of every scenario, and left the others' empty.
        options={id_: value == "1" for id_, value in family("Option_").items() if value},
        tracks={id_: html.unescape(value) for id_, value in family("Track_").items()},
        replaced={side: _number(value) for side, value in family("Replaced_").items()},
    )
    # A ring holds its side's place among the game's, which the boxes are in the order of.
    sides = dict.fromkeys(from_token(zone.rpartition(".")[2]) for zone in snapshot.boxes)
    holders, met, tracks = dict(enumerate(sides, 1)), family("Met_"), {}
    for card in fixtures:
        kind, id_ = card.get("Kind"), card.get("Id")
        if kind in _EVENTS:
            position.events[_event_id(id_)] = _event(card)
        elif kind == "trigger":
            step = _number(met.get(id_, ""), NEVER)
            tried = min(card.number("Due", NEVER) - 1, position.step)
            asked = _STAGES.get(card.number("State")) is Stage.OFFERED
            position.conditions[id_] = ConditionState(None if step == NEVER else step, tried, asked)
        elif kind == "victory":
            position.holders[id_] = holders.get(card.number("Control"), "")
        elif kind == "track":
            tracks[id_] = card.name
    turns, order, phases = map(listed, ("Turns", "PlayerOrder", "Phases"))
    snapshot = replace(snapshot, turns=turns, order=order, phases=phases, tracks=tracks)
    return Progress(FORMAT, properties.get("Scenario", ""), snapshot, position)


def _event_id(id_: str) -> str:
    return html.unescape(id_) if id_.startswith("set-up/") else id_


def _event(card: Held) -> EventState:
    stage = _STAGES.get(card.number("State"), Stage.WAITING)
    unsettled = bool(card.get("Unsettled"))
    was_put_off = bool(card.get("Remark")) and not (card.get("Trigger") or unsettled)
    delayed = stage is Stage.DELAYED or was_put_off
    return EventState(stage, card.number("Due", NEVER), delayed, unsettled)


def _number(text: str, otherwise: int = 0) -> int:
    return int(text) if re.fullmatch("-?[0-9]{1,9}", text) else otherwise
