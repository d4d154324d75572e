"""The faults of anybody's module, found without running it."""

import dataclasses
import difflib
import graphlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics import Diagnostic, InputError, Severity
from builder.files.xml import Element
from builder.importers.adopt.destinations import Destinations, Missing
from builder.importers.adopt.naming import tidy
from builder.importers.adopt.parts import elements, field, slots_with_elements, traits_of
from builder.importers.adopt.pictures import Pictures
from builder.importers.adopt.saved import read_setup
from builder.importers.adopt.staleness import setup_faults
from builder.model.names import counted
from builder.vassal.foreign import ForeignModule, open_module
from builder.vassal.foreign_boards import class_of
from builder.vassal.foreign_files import is_built_in
from builder.vassal.foreign_pieces import Slot, read_piece
from builder.vassal.piece import Piece

_IMAGE_ENDINGS = (".png", ".gif", ".jpg", ".jpeg", ".svg")
# Decoded, such a picture takes a quarter of the 1,024 MB that VASSAL has unless told otherwise.
_LARGE_BOARD_PIXELS = 64_000_000
_CHARTS = ("Chart", "AboutScreen")


class _Definition(NamedTuple):
    """A piece or a prototype as the module writes it."""

    title: str
    piece: Piece | None
    element: Element


def lint_module(path: Path, module: Path | None = None) -> tuple[Diagnostic, ...]:
    """`module` is an extension's. Raises InputError if either cannot be read at all."""
    with open_module(path, module) as opened:
        found = dict.fromkeys(_Linter(opened).findings())
        return tuple(sorted(found, key=lambda each: each.source))


class _Linter:
    def __init__(self, module: ForeignModule) -> None:
        self._module = module
        self._prototypes = list(elements(module.root, "PrototypeDefinition"))
        self._definitions = [
            *(
                _Definition(f'the prototype "{each.get("name", "")}"', read_piece(each.text), each)
                for each in self._prototypes
            ),
            *(
                _Definition(f'the piece "{slot.name}"', slot.piece, element)
                for slot, element in slots_with_elements(module)
            ),
        ]

    def findings(self) -> Iterator[Diagnostic]:
        module = self._module
        yield from self._damaged_entries()
        yield from self._malformed_pieces()
        yield from self._prototype_loop()
        yield from self._doubled_ids()
        yield from self._large_boards()
        if module.is_lone_extension:
            name = module.root.get("module", "")
            message = f'this is an extension of "{name}", so what it takes from there is unchecked'
            hint = "name that module with --module"
            yield self._finding("lone-extension", module.root, name, message, hint, "warning")
            return
        for each in module.mismatches:
            yield dataclasses.replace(each, message=tidy(each.message))
        yield from self._missing_images()
        yield from self._unknown_prototypes()
        yield from self._unknown_destinations()
        yield from self._setups()

    def _finding(
        self,
        code: str,
        element: Element,
        subject: str,
        message: str,
        hint: str | None = None,
        severity: Severity = "error",
    ) -> Diagnostic:
        source = self._module.source_of(element)
        hint = hint and tidy(hint)
        return Diagnostic(code, tidy(message), source, severity, hint=hint, subject=tidy(subject))

    def _damaged_entries(self) -> Iterator[Diagnostic]:
        """Reading an entry tests its checksum."""
        for archive in self._module.files.archives:
            for name in archive.names:
                try:
                    archive.read(name)
                except InputError as error:
                    yield from (each for each in error.diagnostics if each.code != "over-limit")

    def _large_boards(self) -> Iterator[Diagnostic]:
        pictures = Pictures(self._module)
        for element in elements(self._module.root, "Board"):
            name, image = element.get("name", ""), element.get("image", "")
            size = pictures.size(image) if image else None
            if image in pictures.damaged:
                message = f'"{image}", the picture of the board "{name}", is damaged'
                yield self._finding("bad-image", element, image, message)
            elif size and size[0] * size[1] > _LARGE_BOARD_PIXELS:
                message = (
                    f'the board "{name}" has {size[0]:,} × {size[1]:,} pixels, '
                    "which may exhaust VASSAL's default heap of 1,024 MB"
                )
                hint = f"keep its picture under {_LARGE_BOARD_PIXELS // 10**6} million pixels"
                yield self._finding("large-board", element, name, message, hint, "warning")

    def _unknown_destinations(self) -> Iterator[Diagnostic]:
        destinations = Destinations(self._module)
        in_use = {each.type for slot in self._module.slots for each in traits_of(slot, "sendto")}
        users: dict[Missing, dict[str, _Definition]] = {}
        harmful = set()
        for definition in self._definitions:
            for trait in definition.piece.traits if definition.piece else ():
                if missing := destinations.missing(trait):
                    users.setdefault(missing, {}).setdefault(definition.title, definition)
                    harmful |= {missing} if trait.type in in_use else set()
        for missing, definitions in users.items():
            first, *rest = definitions.values()
            others = f" and {counted(len(rest), 'other')}" if rest else ""
            message = f"{missing.what}, named by Send to Location in {first.title}{others}"
            severity = missing.severity if missing in harmful else "warning"
            yield self._finding(
                "unknown-destination", first.element, missing.name, message, missing.hint, severity
            )

    def _malformed_pieces(self) -> Iterator[Diagnostic]:
        for title, piece, element in self._definitions:
            if piece is None and (element.text or "").strip():
                name = element.get("entryName") or element.get("name", "")
                yield self._finding("malformed-piece", element, name, f"{title} cannot be decoded")

    def _missing_images(self) -> Iterator[Diagnostic]:
        users: dict[str, list[tuple[str, Element, Severity]]] = {}
        for name, title, element, severity in self._images():
            if name and not is_built_in(name) and not self._module.image_entry(name):
                users.setdefault(name, []).append((title, element, severity))
        present = {name.casefold(): name for name in self._module.files.names}
        for name, uses in users.items():
            title, element, severity = min(uses, key=lambda use: use[2])
            others = f" and {counted(len(uses) - 1, 'other')}" if len(uses) > 1 else ""
            message = f'the module lacks the image "{name}", named by {title}{others}'
            alike = present.get(f"images/{name}".casefold())
            hint = alike and f'it has "{alike}", and case matters'
            yield self._finding("missing-image", element, name, message, hint, severity)

    def _images(self) -> Iterator[tuple[str, str, Element, Severity]]:
        """A button without its icon still works."""
        for title, piece, element in self._definitions:
            for name in dict.fromkeys(_images_of(piece) if piece else ()):
                yield name.strip(), title, element, "error"
        for element in self._module.root.iter():
            kind = class_of(element)
            title = f'the {kind} "{own}"' if (own := element.get("name")) else f"a {kind}"
            for key, value in (map(str, pair) for pair in element.items()):
                if (kind, key) == ("Board", "image") or (kind in _CHARTS and key == "fileName"):
                    yield value, title, element, "error"
                elif "icon" in key.lower() and value.lower().endswith(_IMAGE_ENDINGS):
                    yield value, title, element, "warning"

    def _unknown_prototypes(self) -> Iterator[Diagnostic]:
        known = self._module.prototypes
        users: dict[str, list[_Definition]] = {}
        for definition in self._definitions:
            for name in _prototypes_of(definition.piece):
                # A prototype may be given its name by the piece that uses it.
                if name not in known and "$" not in name:
                    users.setdefault(name, []).append(definition)
        for name, (first, *rest) in users.items():
            others = f" and {counted(len(rest), 'other')}" if rest else ""
            message = f'no prototype is called "{name}", named by {first.title}{others}'
            close = difflib.get_close_matches(name, known, 1)
            hint = f'did you mean "{close[0]}"?' if close else None
            yield self._finding("unknown-prototype", first.element, name, message, hint)

    def _prototype_loop(self) -> Iterator[Diagnostic]:
        uses = {name: _prototypes_of(piece) for name, piece in self._module.prototypes.items()}
        try:
            graphlib.TopologicalSorter(uses).prepare()
        except graphlib.CycleError as error:
            loop = error.args[1][::-1]
            element = next(each for each in self._prototypes if each.get("name", "") == loop[0])
            message = f"a prototype contains itself: {' > '.join(loop)}"
            yield self._finding("prototype-loop", element, loop[0], message)

    def _doubled_ids(self) -> Iterator[Diagnostic]:
        first: dict[str, Slot] = {}
        for slot, element in slots_with_elements(self._module):
            if slot.gpid and (other := first.setdefault(slot.gpid, slot)) is not slot:
                message = (
                    f'"{slot.name}" has the piece id {slot.gpid}, '
                    f'as has "{other.name}" on line {other.source.line}'
                )
                hint = "Refresh Counters would turn one into the other; give it an unused gpid"
                yield self._finding("duplicate-piece-id", element, slot.gpid, message, hint)

    def _setups(self) -> Iterator[Diagnostic]:
        module = self._module
        for setup in module.setups:
            title, element = f'the set-up "{setup.name}"', setup.element
            if not setup.file:
                continue
            if not module.files.entry(setup.file):
                message = f'the module lacks "{setup.file}", the file of {title}'
                yield self._finding("missing-setup-file", element, setup.file, message)
                continue
            try:
                faults = list(setup_faults(module, read_setup(module, setup.file)))
            except InputError as error:
                yield from error.diagnostics
                continue
            for code, severity, text, hint in faults:
                yield self._finding(code, element, setup.file, f"{title} {text}", hint, severity)


def _prototypes_of(piece: Piece | None) -> list[str]:
    traits = piece.traits if piece else ()
    return list(dict.fromkeys(field(each.type, 1) for each in traits if each.kind == "prototype"))


def _images_of(piece: Piece) -> Iterator[str]:
    own = Slot.bare(piece.traits)
    yield own.image
    yield from (name for layer in own.layers for name in layer.images)
    for trait in piece.traits:
        if trait.kind == "markmoved":
            yield field(trait.type, 1)
        elif trait.kind == "obs":
            yield field(trait.type, 2)
            # The display style G is followed by the image that the owner sees.
            if (style := field(trait.type, 4)).startswith("G"):
                yield style[1:]
