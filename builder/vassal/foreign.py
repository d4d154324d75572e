"""Anybody's module, read as data. None of its code is ever loaded or run."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, cast

from builder.diagnostics import CannotRunError, Diagnostic, InputError, Source
from builder.files.archive import Archive, open_archive
from builder.files.xml import Element, parse_xml
from builder.vassal import extensions
from builder.vassal.entries import BUILD_FILES
from builder.vassal.foreign_boards import ForeignMap, class_of, maps_of
from builder.vassal.foreign_files import ModuleFiles
from builder.vassal.foreign_pieces import Prototypes, Slot, read_piece
from builder.vassal.piece import Piece


@dataclass(frozen=True)
class PredefinedSetup:
    name: str
    # The menus that lead to it, outermost first.
    menus: tuple[str, ...]
    # Its saved game in the archive; None for a set-up that starts empty.
    file: str | None
    element: Element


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
    # The buildFile with the parts of all extensions, for whatever has no type here.
    root: Element
    files: ModuleFiles
    # The buildFile and line that an element comes from.
    source_of: Callable[[Element], Source]
    # Where an extension does not fit the module.
    mismatches: tuple[Diagnostic, ...]

    @property
    def archive(self) -> Archive:
        """The module's own, without its extensions."""
        return self.files.archives[0]

    @property
    def is_lone_extension(self) -> bool:
        return extensions.is_extension(self.root)

    def image_entry(self, name: str) -> str | None:
        return self.files.entry(name[1:] if name.startswith("/") else f"images/{name}")


class _Opened(NamedTuple):
    archive: Archive
    root: Element
    build_file: str


@contextlib.contextmanager
def open_module(path: Path, module: Path | None = None) -> Iterator[ForeignModule]:
    """A `.vmod` or a `.vmdx`, or the folder that one was unzipped to.

    A module comes with its active extensions, and an extension with those and its module. That is
    `module`, or the one that lies where VASSAL keeps it.
    """
    with contextlib.ExitStack() as stack:
        asked = _open(path, stack)
        if not extensions.is_extension(asked.root):
            if module:
                raise CannotRunError(f"{path} is a module itself; --module is for an extension")
            yield _joined(
                asked, [_open(each, stack) for each in extensions.active_extensions(path)]
            )
        elif module := module or extensions.module_of(path, asked.root):
            base = _open(module, stack)
            if extensions.is_extension(base.root):
                raise CannotRunError(f"{module} is an extension, not a module")
            active = extensions.active_extensions(module)
            added = [asked if each.samefile(path) else _open(each, stack) for each in active]
            yield _joined(base, added if asked in added else [*added, asked])
        else:
            yield _joined(asked, [])


def build_file_in(archive: Archive) -> str:
    if entry := next((name for name in BUILD_FILES if name in archive), None):
        return entry
    raise InputError.at(archive.file, "unreadable-file", "this is no module: it has no buildFile")


def _open(path: Path, stack: contextlib.ExitStack) -> _Opened:
    archive = stack.enter_context(open_archive(path))
    entry = build_file_in(archive)
    file = f"{path}/{entry}"
    root = parse_xml(archive.read(entry), file)
    if not any(str(each.tag).startswith("VASSAL.") for each in root.iter()):
        raise InputError.at(file, "unreadable-file", "this XML describes no VASSAL module")
    return _Opened(archive, root, file)


def _joined(base: _Opened, added: list[_Opened]) -> ForeignModule:
    origins, mismatches = {base.root: base.build_file}, []
    for extension in added:
        for each in extensions.join(base.root, extension.root, extension.build_file):
            if isinstance(each, Diagnostic):
                mismatches.append(each)
            else:
                origins[each] = extension.build_file

    def source_of(element: Element) -> Source:
        top = next(each for each in (element, *element.iterancestors()) if each in origins)
        return Source(origins[top], cast(int, element.sourceline), 1)

    files = ModuleFiles([each.archive for each in (base, *added)])
    return _module(base.root, files, source_of, tuple(mismatches))


def _module(
    root: Element,
    files: ModuleFiles,
    source_of: Callable[[Element], Source],
    mismatches: tuple[Diagnostic, ...],
) -> ForeignModule:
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
        slots=tuple(
            _slot(each, source_of(each), prototypes) for each in _all(root, "PieceSlot", "CardSlot")
        ),
        maps=maps_of(root),
        setups=tuple(
            PredefinedSetup(
                each.get("name", ""),
                _headings(each),
                each.get("file") if each.get("useFile", "true") == "true" else None,
                each,
            )
            for each in _all(root, "PredefinedSetup")
            if each.get("isMenu") != "true"
        ),
        root=root,
        files=files,
        source_of=source_of,
        mismatches=mismatches,
    )


def _all(root: Element, *classes: str) -> Iterator[Element]:
    return (each for each in root.iter() if class_of(each) in classes)


def _headings(element: Element) -> tuple[str, ...]:
    above = list(element.iterancestors())[-2::-1]
    names = (each.get("entryName") or each.get("mapName") or each.get("name") for each in above)
    return tuple(name for name in names if name)


def _slot(element: Element, source: Source, prototypes: Prototypes) -> Slot:
    piece = read_piece(element.text)
    return Slot(
        label=element.get("entryName", ""),
        gpid=element.get("gpid", ""),
        is_card=class_of(element) == "CardSlot",
        headings=_headings(element),
        piece=piece,
        traits=prototypes.expand(piece.traits) if piece else (),
        source=source,
    )
