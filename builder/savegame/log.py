"""Playing a log through, and noting what its player did."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.savegame import format1, format2, names
from builder.savegame.pieces import SavedPiece
from builder.savegame.state import REPORT, GameState, property_in
from builder.vassal.piece import MalformedCommandError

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
    before: GameState
    after: GameState
    rolls: list[Roll] = field(default_factory=list)
    # The ids of the pieces that were hidden at any time.
    hidden: set[str] = field(default_factory=set)
    undos: int = 0


class Entry(NamedTuple):
    """One step of a log, just played."""

    commands: Sequence[str]
    is_undo: bool
    state: GameState
    # Each piece that it changed, before and after. None where the piece did not exist.
    changed: list[tuple[SavedPiece | None, SavedPiece | None]]
    rolls: list[Roll]


def replay(
    start: GameState,
    steps: Sequence[Sequence[str]],
    at_end_of_turn: Callable[[GameState], object] = lambda _: None,
    after_entry: Callable[[Entry], object] = lambda _: None,
) -> Replay:
    played = Replay(start, start.copy())
    played.hidden = {piece.id for piece in start.pieces.values() if piece.hidden}
    for commands in steps:
        state, undoing = played.after, _UNDO in commands
        if not undoing and _advances(state, commands):
            at_end_of_turn(state)
        earlier = dict(state.pieces)
        for command in commands:
            state.apply(command)
        changed: list[tuple[SavedPiece | None, SavedPiece | None]] = []
        for id_, piece in state.pieces.items():
            if piece is not (was := earlier.pop(id_, None)):
                changed.append((was, piece))
        played.hidden.update(piece.id for _, piece in changed if piece and piece.hidden)
        changed += ((gone, None) for gone in earlier.values())
        rolls = [] if undoing else list(_rolls(commands))
        after_entry(Entry(commands, undoing, state, changed, rolls))
        played.rolls += rolls
        if undoing:
            played.undos += 1
            _take_back(played.rolls, commands)
    return played


def _advances(state: GameState, commands: Sequence[str]) -> bool:
    step = "step" if state.facts else names.STEP
    now = (state.facts or state.properties).get(step, "")
    steps = [to for each in commands for name, to in _settings(each) if name == step]
    try:
        return any(int(to) > int(now) for to in steps)
    except ValueError as error:
        raise MalformedCommandError("the turn is not a number") from error


def _settings(command: str) -> list[tuple[str, str]]:
    """The facts, or the global property, that a command sets."""
    setting = property_in(command)
    return [setting] if setting else list(format2.facts_in(command))


def _rolls(commands: Sequence[str]) -> Iterator[Roll]:
    """A table or a condition notes a roll and then reports. A die reports, then sets its result.

    So nothing that a player types can pass for a roll.
    """
    awaited, last = False, None
    for command in commands:
        name, _ = property_in(command) or ("", "")
        if command.startswith(REPORT):
            last = command.removeprefix(REPORT)
        awaited = (
            awaited or name == format1.ROLL or format2.ROLLS in dict(format2.facts_in(command))
        )
        if last and (name.endswith("_result") or (awaited and command.startswith(REPORT))):
            yield Roll(last)
            awaited, last = False, None


def _take_back(rolls: list[Roll], commands: Sequence[str]) -> None:
    prefix = REPORT + _UNDONE_CHAT
    for report in (each.removeprefix(prefix) for each in commands if each.startswith(prefix)):
        standing = (roll for roll in reversed(rolls) if roll.report == report and not roll.undone)
        if roll := next(standing, None):
            roll.undone = True
