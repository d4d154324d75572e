"""Playing a log through, and summing up what its player did."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from builder.module import names, signals
from builder.module.moulds import Spot
from builder.referee.pieces import COUNTERS, NOWHERE, GamePiece, whole_number
from builder.referee.position import REPORT, Position, property_in

_UNDO = "UNDO\ttrue"
_UNDONE_CHAT = "UNDO: * "
_MARKUP = re.compile(r"^[|!?~`]|<[^>]*>")


@dataclass
class Roll:
    """As the module reported it."""

    report: str
    undone: bool = False

    @property
    def text(self) -> str:
        return " ".join(html.unescape(_MARKUP.sub("", self.report)).split())


@dataclass
class Replay:
    before: Position
    after: Position
    # By VASSAL's id: each spot that a counter came to rest on, from its first.
    paths: dict[str, list[Spot]] = field(default_factory=dict)
    rolls: list[Roll] = field(default_factory=list)
    # The ids of the pieces that were hidden at any time.
    hidden: set[str] = field(default_factory=set)
    undos: int = 0

    def counters(self) -> Iterator[tuple[GamePiece | None, GamePiece | None]]:
        """Each that was never hidden, as it was before and after. None where it did not exist."""
        known = self.before.pieces | self.after.pieces
        for piece in sorted(known.values(), key=lambda each: (each.side, each.name, each.id)):
            if piece.kind in COUNTERS and piece.id not in self.hidden:
                yield self.before.pieces.get(piece.id), self.after.pieces.get(piece.id)


def replay(
    start: Position,
    steps: Sequence[Sequence[str]],
    at_end_of_turn: Callable[[Position], None] = lambda _: None,
) -> Replay:
    played = Replay(start, start.copy())
    played.hidden = {piece.id for piece in start.pieces.values() if piece.hidden}
    for commands in steps:
        position, undoing = played.after, _UNDO in commands
        if not undoing and _advances(position, commands):
            at_end_of_turn(position)
        earlier = dict(position.pieces)
        for command in commands:
            position.apply(command)
        for id_, piece in position.pieces.items():
            if piece is not earlier.get(id_):
                _follow(played, piece, earlier.get(id_), undoing)
        if undoing:
            played.undos += 1
            _take_back(played.rolls, commands)
        else:
            played.rolls += _rolls(commands)
    return played


def _advances(position: Position, commands: Sequence[str]) -> bool:
    settings = filter(None, map(property_in, commands))
    return any(name == names.STEP and whole_number(to) > position.step for name, to in settings)


def _follow(played: Replay, piece: GamePiece, was: GamePiece | None, undoing: bool) -> None:
    if piece.hidden:
        played.hidden.add(piece.id)
    path = played.paths.setdefault(piece.id, [was.spot] if was else [])
    if undoing and path[-2:-1] == [piece.spot]:
        path.pop()
    elif path[-1:] != [piece.spot] and piece.spot.map != NOWHERE:
        path.append(piece.spot)


def _rolls(commands: Sequence[str]) -> Iterator[Roll]:
    """A table or a condition sets `Roll` and then reports. A die reports and then sets its result.

    So nothing that a player types can pass for a roll.
    """
    awaited, last = False, None
    for command in commands:
        name, _ = property_in(command) or ("", "")
        if command.startswith(REPORT):
            last = command.removeprefix(REPORT)
        awaited = awaited or name == signals.ROLL
        if last and (name.endswith("_result") or (awaited and command.startswith(REPORT))):
            yield Roll(last)
            awaited, last = False, None


def _take_back(rolls: list[Roll], commands: Sequence[str]) -> None:
    prefix = REPORT + _UNDONE_CHAT
    for report in (each.removeprefix(prefix) for each in commands if each.startswith(prefix)):
        standing = (roll for roll in reversed(rolls) if roll.report == report and not roll.undone)
        if roll := next(standing, None):
            roll.undone = True
