"""Saved games (.vsav) and logs (.vlog).

Both are a zip whose `savedGame` holds commands joined by ESC. A command may itself be such a
list, encoded once more. A log is a save followed by one list of `LOG` commands for each step.
"""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from builder.diagnostics import InputError
from builder.files.archive import Archive, archive_of, open_archive, zip_bytes
from builder.vassal import sequence
from builder.vassal.entries import BUILD_FILES, MODULE_DATA, SAVE_DATA
from builder.vassal.metadata import Metadata, decode_metadata
from builder.vassal.packing import DamagedPackingError, Packing, pack, packing_of, unpack
from builder.vassal.piece import (
    MalformedCommandError,
    Piece,
    Stack,
    decode_added,
    flattened,
    has_flat_traits,
)

BEGIN = "begin_save"
END = "end_save"
LOG = "LOG\t"
_BODY = "savedGame"
_SEPARATOR = "\x1b"
# What a log holds for a command that does nothing, or that VASSAL has no spelling for.
_NOTHING = ("", "null")
_DEEPEST = 200
_TOO_DEEP = re.compile(rf"\x1b(?<=\\{{{_DEEPEST}}}\x1b)")
_FAST_COMPRESSION = 1


@dataclass(frozen=True, slots=True)
class Save:
    """The top-level commands as written, and the zip's other entries byte for byte.

    `packing` and `flat_traits` are the forms that the VASSAL which saved it uses. `encode` keeps
    them, so whoever rewrites a save need not know of either.
    """

    commands: tuple[str, ...] = field(repr=False)
    entries: tuple[tuple[str, bytes], ...] = field(default=(), repr=False)
    packing: Packing = "plain"
    file: str = field(default="", compare=False)
    flat_traits: bool = False

    @classmethod
    def of(cls, commands: Iterable[str], module: Metadata) -> "Save":
        """A new game of that module, made of these commands."""
        entries = ((SAVE_DATA, Metadata().encode()), (MODULE_DATA, module.encode()))
        return cls((BEGIN, *commands, END), entries)

    @property
    def module(self) -> Metadata | None:
        """The module that the game was saved from. Very old saves do not say."""
        data = dict(self.entries).get(MODULE_DATA)
        return None if data is None else decode_metadata(data, self.file)

    def state(self) -> list[str]:
        """The simple commands that restore the game; for a log, the game at its start."""
        restoring = (command for command in self.commands if not command.startswith(LOG))
        return [simple for command in restoring for simple in simple_commands(command)]

    def steps(self) -> list[list[str]]:
        """The simple commands of each step of a log. A plain save has no steps."""
        logged = (command for command in self.commands if command.startswith(LOG))
        steps = (
            [simple.removeprefix(LOG) for simple in simple_commands(command)] for command in logged
        )
        return [[simple for simple in step if simple not in _NOTHING] for step in steps]

    def added(self) -> list[Piece | Stack]:
        """The pieces and stacks of `state`, in order."""
        with self.reading():
            return [found for command in self.state() if (found := decode_added(command))]

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        """Blames the file for any of its commands that cannot be read in the block."""
        try:
            yield
        except MalformedCommandError as error:
            raise _unreadable(self.file, f"the saved game is damaged: {error}") from error

    def rewritten(self, change: Callable[[str], str | None]) -> "Save":
        """Each simple command replaced by `change(command)`, or dropped where that is None.

        The commands of a log's steps still have their `LOG` prefix.
        """
        changed = (_rewrite(command, change) for command in self.commands)
        return replace(self, commands=tuple(command for command in changed if command is not None))

    def encode(self) -> bytes:
        with self.reading():
            commands = self.rewritten(_flattened).commands if self.flat_traits else self.commands
        body = sequence.encode(commands, _SEPARATOR).encode("utf-8", "surrogateescape")
        return zip_bytes([(_BODY, pack(body, self.packing)), *self.entries], _FAST_COMPRESSION)


def read_save(path: Path) -> Save:
    with open_archive(path) as archive:
        return _read(archive)


def decode_save(data: bytes, file: object) -> Save:
    """A save in memory, such as a module's predefined set-up."""
    with archive_of(data, file) as archive:
        return _read(archive)


def simple_commands(command: str) -> Iterator[str]:
    """The commands nested in this one, in the order that VASSAL runs them."""
    if _SEPARATOR in command:
        for part in sequence.decode(command, _SEPARATOR):
            yield from simple_commands(part)
    elif command:
        yield command


def _flattened(command: str) -> str:
    prefix = LOG if command.startswith(LOG) else ""
    return prefix + flattened(command.removeprefix(prefix))


def _rewrite(command: str, change: Callable[[str], str | None]) -> str | None:
    if _SEPARATOR not in command:
        return change(command) if command else command
    parts = sequence.decode(command, _SEPARATOR)
    changed = [_rewrite(part, change) for part in parts]
    if changed == parts:
        return command
    return sequence.encode((part for part in changed if part is not None), _SEPARATOR)


def _read(archive: Archive) -> Save:
    file = archive.file
    if _BODY not in archive:
        is_module = any(name in archive for name in BUILD_FILES)
        what = "a VASSAL module, not" if is_module else "not"
        raise _unreadable(file, f"this is {what} a saved game or a log")
    body = archive.read(_BODY)
    text = _plain(body, file).decode("utf-8", "surrogateescape")
    if _TOO_DEEP.search(text):
        raise InputError.at(file, "over-limit", f"commands nest more than {_DEEPEST} deep")
    commands = sequence.decode(text, _SEPARATOR)
    if not any(END in command and END in simple_commands(command) for command in commands):
        raise _cut_short(file)
    entries = tuple((name, archive.read(name)) for name in archive.names if name != _BODY)
    simple = (each for command in commands for each in simple_commands(command))
    flat = has_flat_traits(each.removeprefix(LOG) for each in simple)
    return Save(tuple(commands), entries, packing_of(body), file, flat)


def _plain(body: bytes, file: str) -> bytes:
    try:
        body = unpack(body, file)
    except DamagedPackingError as error:
        raise _cut_short(file) from error
    begin = BEGIN.encode()
    if body.startswith(begin):
        return body
    if begin.startswith(body):
        raise _cut_short(file)
    # Five bytes name any header, and are too few to give away what a game holds.
    header = repr(body[:5]).removeprefix("b")
    raise _unreadable(
        file,
        f"the saved game starts with the header {header}, which VASSAL 3.7 and 3.8 do not write",
        "open it in the program that wrote it, and save it from one of those",
    )


def _cut_short(file: str) -> InputError:
    return _unreadable(file, "the saved game is cut short or damaged", "ask for a fresh copy")


def _unreadable(file: str, message: str, hint: str | None = None) -> InputError:
    return InputError.at(file, "unreadable-file", message, hint=hint)
