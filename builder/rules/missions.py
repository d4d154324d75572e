"""What a player orders against a piece on the map."""

import re

from builder.rules import changes, limits, measures
from builder.rules.playing import News, Playing
from builder.rules.position import Position
from builder.rules.tables import Rules
from builder.rules.terms import MissionRule

LARGEST = 99


def largest(rules: Rules, position: Position, target: str, mission: MissionRule) -> int:
    """The largest size that can be paid for; 0 where the piece does not offer the mission."""
    if position.pieces[target].place.hex is None or rules.clock.player(position.step) is None:
        return 0
    if not measures.applies(rules, position, mission.target, mission.guard, target):
        return 0
    paid = measures.number_on(position, mission.track) // mission.cost if mission.track else LARGEST
    return max(0, min(paid, LARGEST if mission.has_size else 1))


def read_order(order: str) -> tuple[int, str]:
    """An order is the size and the mission, as in `3:barrage`. The size of any other text is 0."""
    found = re.fullmatch("([1-9][0-9]?):(.+)", order)
    return (int(found[1]), found[2]) if found else (0, "")


def can_order(rules: Rules, position: Position, target: str, order: str) -> bool:
    size, id_ = read_order(order)
    return id_ in rules.missions and size <= largest(rules, position, target, rules.missions[id_])


def carry_out(playing: Playing, target: str, order: str) -> None:
    (size, id_), rules, position = read_order(order), playing.rules, playing.position
    mission = rules.missions[id_]
    playing.warn(target, limits.against_mission(rules, position, target, id_, size))
    if mission.track:
        left = measures.number_on(position, mission.track) - size * mission.cost
        position.tracks[mission.track] = str(left)
        playing.report(News.TRACK, mission.track)
    changes.apply(playing.at(position.pieces[target].place.hex), mission.changes)
