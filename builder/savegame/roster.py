"""Who sits in which seat, and which of them wrote a step of a log.

A password is only ever compared here. It never leaves this file.
"""

import html
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from builder.savegame import format2
from builder.savegame.spelling import unescape
from builder.vassal import sequence

# The runtime notes here who has agreed to handle the enemy's pieces: a count, then the seat.
HANDLED = "handled"

_SEAT, _MOVE = "PLAYER\t", "M/"
_SPEAKER = re.compile(r"CHAT(?:&lt;|<)(.*?)(?:&gt;|>) - |CHAT\* \|(.*) rolls \S+: <b>")


class Player(NamedTuple):
    name: str
    # As VASSAL has it, such as `Blue`, `Blue: 1st Army` or `Solo`.
    seat: str


class Roster:
    def __init__(self, commands: Iterable[str]) -> None:
        self._by_password: dict[str, Player] = {}
        self.follow(commands)

    @property
    def players(self) -> list[Player]:
        return list(self._by_password.values())

    def follow(self, commands: Iterable[str]) -> list[tuple[Player, Player]]:
        """Gives each player who changes seats, before and after."""
        changes = []
        for command in (each for each in commands if each.startswith(_SEAT)):
            password, name, seat, *_ = *sequence.decode(command.removeprefix(_SEAT), "\t"), "", ""
            was, self._by_password[password] = self._by_password.get(password), Player(name, seat)
            if was and was.seat != seat:
                changes.append((was, Player(name, seat)))
        return changes

    def author(self, commands: Sequence[str]) -> Player | None:
        """VASSAL signs each move, and a die or a line of chat has its player's name."""
        for command in commands:
            if command.startswith(_MOVE):
                signature = sequence.decode(command.removeprefix(_MOVE), "/")[-1]
                if player := self._by_password.get(signature):
                    return player
        for command in commands:
            seat = unescape(dict(format2.facts_in(command)).get(HANDLED, "").partition(" ")[2])
            said = _SPEAKER.match(command)
            name = html.unescape(said[1] or said[2] or "") if said else None
            found = [each for each in self.players if seat == each.seat or name == each.name]
            if len(found) == 1:
                return found[0]
        return None
