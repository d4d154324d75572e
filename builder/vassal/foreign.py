"""Anybody's module, read as data. None of its code is ever loaded or run."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from builder.diagnostics import InputError, Source
from builder.files.archive import Archive, open_archive
from builder.files.xml import Element, parse_xml
from builder.vassal.entries import BUILD_FILES
from builder.vassal.foreign_boards import ForeignMap, class_of, maps_of
from builder.vassal.foreign_pieces import Prototypes, Slot, read_piece
from builder.vassal.piece import Piece


@dataclass(frozen=True)
class PredefinedSetup:
    name: str
    # The menus that lead to it, outermost first.
    menus: tuple[str, ...]
    # Its saved game in the archive; None for a set-up that starts empty.
    file: str | None


@dataclass(frozen=True)
class ForeignModule:
    name: str
    version: str
    description: str
    sides: tuple[str, ...]
    # A definition that cannot be decoded is None.
    prototypes: Mapping[str, Piece | None]
    slots: tuple[Slot, ...]
    maps: tuple[ForeignMap, ...]
    setups: tuple[PredefinedSetup, ...]
    # The buildFile itself, for whatever has no type here.
    root: Element
    archive: Archive

    def image_entry(self, name: str) -> str | None:
        """The archive's entry for an image. Old modules leave out the `.gif`."""
        path = name[1:] if name.startswith("/") else f"images/{name}"
        return next((each for each in (path, f"{path}.gif") if each in self.archive), None)


@contextlib.contextmanager
def open_module(path: Path) -> Iterator[ForeignModule]:
    """A `.vmod`, or the folder that one was unzipped to."""
    with open_archive(path) as archive:
        entry = next((name for name in BUILD_FILES if name in archive), None)
        if entry is None:
            raise InputError.at(path, "unreadable-file", "this is no module: it has no buildFile")
        file = f"{path}/{entry}"
        root = parse_xml(archive.read(entry), file)
        if not any(str(each.tag).startswith("VASSAL.") for each in root.iter()):
            raise InputError.at(file, "unreadable-file", "this XML describes no VASSAL module")
        yield _module(root, file, archive)


def _module(root: Element, file: str, archive: Archive) -> ForeignModule:
    definitions = {
        each.get("name", ""): read_piece(each.text) for each in _all(root, "PrototypeDefinition")
    }
    prototypes = Prototypes(definitions)
    return ForeignModule(
        name=root.get("name", ""),
        version=root.get("version", ""),
        description=root.get("description", ""),
        sides=tuple(side.text or "" for each in _all(root, "PlayerRoster") for side in each),
        prototypes=definitions,
        slots=tuple(_slot(each, file, prototypes) for each in _all(root, "PieceSlot", "CardSlot")),
        maps=maps_of(root),
        setups=tuple(
            PredefinedSetup(
                each.get("name", ""),
                _headings(each),
                each.get("file") if each.get("useFile", "true") == "true" else None,
            )
            for each in _all(root, "PredefinedSetup")
            if each.get("isMenu") != "true"
        ),
        root=root,
        archive=archive,
    )


def _all(root: Element, *classes: str) -> Iterator[Element]:
    return (each for each in root.iter() if class_of(each) in classes)


def _headings(element: Element) -> tuple[str, ...]:
    above = list(element.iterancestors())[-2::-1]
    names = (each.get("entryName") or each.get("mapName") or each.get("name") for each in above)
    return tuple(name for name in names if name)


def _slot(element: Element, file: str, prototypes: Prototypes) -> Slot:
    piece = read_piece(element.text)
    return Slot(
        label=element.get("entryName", ""),
        gpid=element.get("gpid", ""),
        is_card=class_of(element) == "CardSlot",
        headings=_headings(element),
        piece=piece,
        traits=prototypes.expand(piece.traits) if piece else (),
        source=Source(file, cast(int, element.sourceline), 1),
    )
