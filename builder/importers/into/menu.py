"""The module's list of predefined set-ups, in its buildFile."""

from lxml import etree

from builder.files.xml import Element
from builder.importers.adopt.naming import tidy
from builder.importers.adopt.openings import NEW_GAME
from builder.importers.adopt.parts import elements
from builder.model.scenarios import Scenario
from builder.vassal.foreign import ForeignModule, PredefinedSetup, build_file_in

_TAG = "VASSAL.build.module.PredefinedSetup"
_DECLARATION = b'<?xml version="1.0" encoding="UTF-8" standalone="no"?>\n'


class Menu:
    """Each method that takes a scenario gives the entry that its saved game is to have."""

    def __init__(self, module: ForeignModule) -> None:
        self._module, self.entry = module, build_file_in(module.archive)
        # Read again, with its comments and without its extensions. It is known to have no DOCTYPE.
        parser = etree.XMLParser(resolve_entities=False, no_network=True, strip_cdata=False)
        self._root = etree.fromstring(module.archive.read(self.entry), parser)
        file = module.source_of(module.root).file
        own = (
            e for e in elements(module.root, "PredefinedSetup") if module.source_of(e).file == file
        )
        self._own = dict(zip(own, elements(self._root, "PredefinedSetup"), strict=True))
        self._files = {name.casefold() for name in module.files.names}
        self._is_changed = False

    def holds(self, setup: PredefinedSetup) -> bool:
        """False for a set-up of an extension."""
        return setup.element in self._own

    def replace(self, setup: PredefinedSetup, scenario: Scenario) -> str:
        users = [each for each in self._module.setups if each.file == setup.file]
        if setup.file and len(users) == 1:
            return self._module.files.entry(setup.file) or setup.file
        file = self._new_file(scenario)
        self._own[setup.element].attrib.update({"file": file, "useFile": "true"})
        self._is_changed = True
        return file

    def add(self, scenario: Scenario) -> str:
        holder, file = self._root, self._new_file(scenario)
        for name in tidy(scenario.group).split(" / ") if scenario.group else ():
            menus = (each for each in holder if each.tag == _TAG and each.get("isMenu") == "true")
            found = next((each for each in menus if each.get("name") == name), None)
            holder = self._append(holder, name, is_menu=True) if found is None else found
        self._append(holder, tidy(scenario.title)).attrib.update({"file": file, "useFile": "true"})
        return file

    def keep_new_game(self) -> None:
        """VASSAL offers an empty game only in a module without set-ups, so that needs an entry."""
        names = (each.get("name") for each in elements(self._root, "PredefinedSetup"))
        if self._is_changed and not self._module.setups and NEW_GAME not in names:
            self._append(self._root, NEW_GAME)

    def build_file(self) -> bytes | None:
        """None if it stays as it is."""
        if not self._is_changed:
            return None
        tree = self._root.getroottree()
        return _DECLARATION + etree.tostring(tree, encoding="utf-8") + b"\n"

    def _append(self, holder: Element, name: str, *, is_menu: bool = False) -> Element:
        """On a line of its own, indented as VASSAL's editor does."""
        indent = "\n" + "    " * len(list(holder.iterancestors()))
        if len(holder):
            holder[-1].tail = indent + "    "
        else:
            holder.text = indent + "    "
        shown = f"\u200b{name}" if name.startswith("<") else name
        entry = etree.SubElement(
            holder, _TAG, isMenu=str(is_menu).lower(), name=shown, useFile="false"
        )
        entry.tail, self._is_changed = indent, True
        return entry

    def _new_file(self, scenario: Scenario) -> str:
        file = f"{scenario.id}.vsav"
        while file.casefold() in self._files:
            file = f"vmod-{file}"
        self._files.add(file.casefold())
        return file
