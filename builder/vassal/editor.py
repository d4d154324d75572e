"""Components and prototypes that VASSAL's editor has exported, checked and made ready to merge."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from builder.diagnostics import InputError
from builder.files import limits
from builder.files.text import read_bytes
from builder.files.xml import Element, line_of, parse_xml
from builder.vassal import sequence
from builder.vassal.editor_classes import ALLOWED_IN, KNOWN, PLAIN_ELEMENTS, TRAITS
from builder.vassal.foreign_pieces import Prototypes
from builder.vassal.piece import MalformedCommandError, Piece, Trait, decode_added

_PROTOTYPE = "VASSAL.build.module.PrototypeDefinition"
_SLOT = "VASSAL.build.widget.PieceSlot"
# A name that starts with a slash is one of VASSAL's own pictures.
_FILE = re.compile(
    r"(?<![^;,\t\\'])[^;,\t\\/'$<>{}\"]+\.(png|jpe?g|gif|svg|html?|pdf|wav|mp3|au|aiff?)(?![^;,\t\\'])",
    re.IGNORECASE,
)


def read_export(path: Path, into: str) -> Element:
    """The component, unless it holds anything but VASSAL's own classes and traits."""
    root = parse_xml(read_bytes(path, limits.TEXT_BYTES), path)
    for element in root.iter():
        if element.tag not in KNOWN and (element is root or element.tag not in PLAIN_ELEMENTS):
            hint = "a pack can hold VASSAL's own components, and no custom code"
            raise _bad(path, element, f'"{element.tag}" is no component that a pack can hold', hint)
        for trait in _traits(path, element):
            if trait.kind not in TRAITS:
                raise _bad(path, element, f'"{trait.kind[:40]}" is none of VASSAL\'s own traits')
    if into and root.tag not in ALLOWED_IN[into]:
        fitting = [name for name, tags in ALLOWED_IN.items() if root.tag in tags]
        hint = f"say `into: {fitting[0]}`" if fitting else "export the component that holds it"
        raise _bad(path, root, f"a {root.tag.rpartition('.')[2]} cannot go into the {into}", hint)
    return root


def traits_in(path: Path) -> tuple[Trait, ...]:
    """Those of the file's first prototype, the outermost first. It may use the file's others."""
    elements = list(read_export(path, "").iter(_PROTOTYPE))
    if not elements:
        hint = "in the editor, put the traits in a prototype, and export that"
        raise InputError.at(path, "bad-editor-xml", "this file holds no prototype", hint=hint)
    pieces = {each.get("name", ""): Piece(None, _traits(path, each)) for each in elements}
    for element in elements:
        require_prototypes(path, element, pieces)
    return Prototypes(pieces).expand(_traits(path, elements[0])[:-1])


def require_prototypes(path: Path, element: Element, known: Mapping[str, object]) -> None:
    for trait in (each for each in _traits(path, element) if each.kind == "prototype"):
        if (name := "".join(sequence.decode(trait.type, ";")[1:2])) not in known:
            hint = "export that prototype too, or the folder that holds both"
            raise _bad(path, element, f'no prototype is called "{name}"', hint)


def prototypes_of(root: Element) -> dict[str, Element]:
    return {each.get("name", ""): each for each in root.iter(_PROTOTYPE)}


def files_named(path: Path, root: Element) -> Iterator[tuple[str, Element]]:
    """The pictures, pages and sounds that it names outright, each with the element that does."""
    for element in root.iter():
        fields = [*map(str, element.attrib.values()), *(t.type for t in _traits(path, element))]
        for found in (found for text in fields for found in _FILE.finditer(text)):
            # A phrase in a report or a tooltip may end like a file's name.
            if found[0] == found[0].strip() and found[0].count(" ") < 4:
                yield found[0], element


def number_slots(root: Element, scope: str) -> None:
    """Gives its pieces ids that no other file's have, since Refresh Counters goes by them."""
    for number, slot in enumerate(root.iter(_SLOT)):
        own = f"{scope}/{slot.get('gpid') or number}"
        gpid = "x" + hashlib.sha256(own.encode()).hexdigest()[:12]
        slot.set("gpid", gpid)


def _traits(path: Path, element: Element) -> tuple[Trait, ...]:
    if element.tag not in (_PROTOTYPE, _SLOT) and not element.tag.endswith("CardSlot"):
        return ()
    try:
        piece = decode_added((element.text or "").strip(" \r\n"))
    except MalformedCommandError as error:
        raise _bad(path, element, f"this piece is damaged: {error}") from error
    if not isinstance(piece, Piece) or piece.traits[-1].kind != "piece":
        raise _bad(path, element, "this is no piece as the editor writes one")
    return piece.traits


def _bad(path: Path, element: Element, message: str, hint: str | None = None) -> InputError:
    line = line_of(element)
    return InputError.at(path, "bad-editor-xml", message, line=line, hint=hint)
