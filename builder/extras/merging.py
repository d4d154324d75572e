"""Editor XML, put into a module's build file with the files that it uses."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from builder.diagnostics import InputError
from builder.files import limits
from builder.files.text import read_bytes
from builder.files.xml import Element, line_of
from builder.load.attachments import PICTURES_FOLDER, attached, resources_beside
from builder.model.index import Index
from builder.savegame import names
from builder.vassal import editor
from builder.vassal.components import Part

_MODULE = "VASSAL.build.module."
# A module or a map has one of each container, which takes all such components.
_CONTAINERS = {
    f"{_MODULE}properties.GlobalProperty": f"{_MODULE}properties.GlobalProperties",
    f"{_MODULE}PrototypeDefinition": f"{_MODULE}PrototypesContainer",
    f"{_MODULE}folder.GlobalPropertyFolder": f"{_MODULE}properties.GlobalProperties",
    f"{_MODULE}folder.PrototypeFolder": f"{_MODULE}PrototypesContainer",
}
_MAPS = ("Map", "PlayerHand")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg")


class EditorParts:
    """Raises InputError for the first fault of the pack's editor XML."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self.entries: dict[str, bytes] = {}
        self._components: list[tuple[Path, str, Element]] = []
        for module in index.pack.modules:
            for line in module.traits:
                editor.traits_in(path := attached(line.file))
                self._take_files(path, editor.read_export(path, ""))
            for each in module.components:
                root = editor.read_export(path := attached(each.file), each.into)
                editor.number_slots(root, each.file)
                self._take_files(path, root)
                self._components.append((path, each.into, root))
        self._require_sound_names()

    def _take_files(self, path: Path, root: Element) -> None:
        present = resources_beside(path)
        for name, element in editor.files_named(path, root):
            entry = f"{PICTURES_FOLDER}/{name}" if name.lower().endswith(_PICTURES) else name
            if entry not in present:
                message, line = f'there is no "{entry}" beside this file', line_of(element)
                raise InputError.at(path, "missing-file", message, line=line)
        for entry, file in present.items():
            data = read_bytes(file, limits.ARCHIVE_ENTRY_BYTES)
            if self.entries.setdefault(entry, data) != data:
                message = "other editor XML uses another file of this name"
                raise InputError.at(file, "file-name-clash", message, hint="rename one")

    def _require_sound_names(self) -> None:
        """Saved games know a map by its name, and pieces know a prototype by its own."""
        taken = {*names.MAPS, *map(names.map_name, self._index.game.windows)}
        known = {
            n: e for _, _, root in self._components for n, e in editor.prototypes_of(root).items()
        }
        for path, _, root in self._components:
            for element in root.iter():
                editor.require_prototypes(path, element, known)
                if (name := element.get("mapName")) is not None and element.tag.endswith(_MAPS):
                    if name in taken:
                        message, line = f'the module already has a map "{name}"', line_of(element)
                        raise InputError.at(path, "bad-editor-xml", message, line=line)
                    taken.add(name)

    def merge_into(self, game: Element) -> None:
        homes = {
            "module": game,
            "map": next(e for e in game.iter(Part.MAP.value) if e.get("mapName") == names.MAP),
            "help": next(game.iter(Part.DOCUMENTATION.value)),
        }
        for _, into, root in self._components:
            for element in _members(root):
                _container(homes[into], element.tag).append(element)


def _members(root: Element) -> Iterator[Element]:
    return iter(list(root) if root.tag in _CONTAINERS.values() else [root])


def _container(home: Element, tag: str) -> Element:
    """Containers come early, since the pieces and buttons after them look for what they hold."""
    wanted = _CONTAINERS.get(tag)
    if wanted is None:
        return home
    if (found := home.find(wanted)) is None:
        home.insert(1, found := etree.Element(wanted))
    return found
