"""Key commands: keystrokes that players type, and named ones that only the module sends."""

from collections.abc import Iterable
from dataclasses import dataclass

from builder.vassal import sequence

# VASSAL gives each name a code of its own on loading, so any code of this range will do.
_NAMED = 57344
_CONTROL = 130
_SHIFT = 65
_F1 = 112


@dataclass(frozen=True, slots=True)
class Key:
    code: int
    modifiers: int = 0
    name: str = ""

    def __str__(self) -> str:
        return f"{self.code},{self.modifiers}" + (f",{self.name}" if self.name else "")


def named(name: str) -> Key:
    """The name must hold no comma."""
    return Key(_NAMED, 0, name)


def control(character: str, *, shift: bool = False) -> Key:
    return Key(ord(character.upper()), _CONTROL | (_SHIFT if shift else 0))


def function(number: int) -> Key:
    return Key(_F1 + number - 1)


def key_list(keys: Iterable[Key]) -> str:
    return sequence.encode(map(str, keys), ",")
