"""One action as it is being played: the position that it changes, and what it has to report."""

import enum
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from builder.rules.position import Piece, Position
from builder.rules.tables import EventRule, Rules
from builder.rules.terms import LimitRule

# Gives a number from the lowest to the highest, for the condition or table with that id.
Dice = Callable[[str, int, int], int]


class News(enum.StrEnum):
    TURN = "turn"
    PHASE = "phase"
    BACK = "back"
    # The number is that of the set-up's units still in trays as play begins.
    UNPLACED = "unplaced"
    OPTION = "option"
    # Of events. With COMING and DELAYED the number is the step that it waits for.
    HAPPENS = "happens"
    COMING = "coming"
    OFFERED = "offered"
    DECLINED = "declined"
    FORCED = "forced"
    NOBODY = "nobody"
    PLACED = "placed"
    DELAYED = "delayed"
    CARRIED_OUT = "carried-out"
    OUTSTAYED = "outstayed"
    # The number is that of the units which cannot withdraw yet.
    ENGAGED = "engaged"
    # Of effects. The number is that of the units or arrivals; MARKED names a status that is given.
    MARKED = "marked"
    PUT_OFF = "put-off"
    RESUMED = "resumed"
    SENT = "sent"
    # Of a table that an effect rolls on. The number is the total.
    TABLE = "table"
    # Of conditions.
    MET = "met"
    ROLLED = "rolled"
    ASKED = "asked"
    # Of pieces. With LOST and REGAINED the number is that of all its losses.
    LOST = "lost"
    REGAINED = "regained"
    ELIMINATED = "eliminated"
    OUTSIDE = "outside"
    # The number is the line's place among the scenario's, or the points that were spent.
    LIMITED = "limited"
    REACTS = "reacts"
    REPLACED = "replaced"
    VERDICT = "verdict"
    # Of victory hexes and tracks.
    HELD = "held"
    TRACK = "track"


class Report(NamedTuple):
    news: News
    subject: str = ""
    number: int = 0


@dataclass
class Playing:
    rules: Rules
    position: Position
    dice: Dice
    reports: list[Report] = field(default_factory=list)
    # What the conditions that are counted at once last saw of the position.
    counted: tuple[object, ...] = ()

    def report(self, news: News, subject: str = "", number: int = 0) -> None:
        self.reports.append(Report(news, subject, number))

    def warn(self, id_: str, broken: Iterable[LimitRule]) -> None:
        for limit in broken:
            self.report(News.LIMITED, id_, self.rules.unit_limits.index(limit))

    def at(self, hex_: int | None) -> "Playing":
        """For effects, which change only the position's tables."""
        return replace(self, position=self.position.at(hex_))

    def change_piece(self, id_: str, **changes: Any) -> None:
        self.position.pieces[id_] = self.position.pieces[id_]._replace(**changes)

    def change_event(self, event: EventRule, **changes: Any) -> None:
        self.position.events[event.id] = self.position.events[event.id]._replace(**changes)

    def members(self, event: EventRule) -> dict[str, Piece]:
        """Those of its pieces that the game still has."""
        pieces = self.position.pieces
        return {line.piece: pieces[line.piece] for line in event.lines if line.piece in pieces}
