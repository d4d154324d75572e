"""The faults of anybody's module, found without running it."""

import difflib
import graphlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from builder.diagnostics import Diagnostic, InputError, Severity, Source
from builder.files.xml import Element
from builder.importers.adopt.naming import tidy
from builder.importers.adopt.parts import elements, field, slots_with_elements
from builder.importers.adopt.saved import read_setup
from builder.importers.adopt.staleness import setup_faults
from builder.model.names import counted
from builder.vassal.entries import BUILD_FILES
from builder.vassal.foreign import ForeignModule, open_module
from builder.vassal.foreign_boards import class_of
from builder.vassal.foreign_pieces import Slot, read_piece
from builder.vassal.piece import Piece

# The one picture of VASSAL's own that pieces name without a leading slash.
_BUILT_IN = "moved.gif"
_IMAGE_ENDINGS = (".png", ".gif", ".jpg", ".jpeg", ".svg")
_CHARTS = ("Chart", "AboutScreen")


class _Definition(NamedTuple):
    """A piece or a prototype as the module writes it."""

    title: str
    piece: Piece | None
    element: Element


def lint_module(path: Path) -> tuple[Diagnostic, ...]:
    """Raises InputError if the module cannot be read at all."""
    with open_module(path) as module:
        return tuple(sorted(_Linter(module).findings(), key=lambda each: each.source))


class _Linter:
    def __init__(self, module: ForeignModule) -> None:
        self._module = module
        entry = next(name for name in BUILD_FILES if name in module.archive)
        self._file = f"{module.archive.file}/{entry}"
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
        yield from self._malformed_pieces()
        yield from self._missing_images()
        yield from self._unknown_prototypes()
        yield from self._prototype_loop()
        yield from self._doubled_ids()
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
        source = Source(self._file, int(str(element.sourceline)), 1)
        hint = hint and tidy(hint)
        return Diagnostic(code, tidy(message), source, severity, hint=hint, subject=tidy(subject))

    def _malformed_pieces(self) -> Iterator[Diagnostic]:
        for title, piece, element in self._definitions:
            if piece is None and (element.text or "").strip():
                name = element.get("entryName") or element.get("name", "")
                yield self._finding("malformed-piece", element, name, f"{title} cannot be decoded")

    def _missing_images(self) -> Iterator[Diagnostic]:
        users: dict[str, list[tuple[str, Element, Severity]]] = {}
        for name, title, element, severity in self._images():
            is_vassals = name.startswith("/") or name == _BUILT_IN
            if name and not is_vassals and not self._module.image_entry(name):
                users.setdefault(name, []).append((title, element, severity))
        present = {name.casefold(): name for name in self._module.archive.names}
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
        menu = elements(module.root, "PredefinedSetup")
        entries = (each for each in menu if each.get("isMenu") != "true")
        for setup, element in zip(module.setups, entries, strict=True):
            title = f'the set-up "{setup.name}"'
            if not setup.file:
                continue
            if setup.file not in module.archive:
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
    own = Slot("", "", False, (), piece, piece.traits, Source())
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
