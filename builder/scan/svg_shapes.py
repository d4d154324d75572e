"""Copying into an SVG the shapes and paints that it takes from other SVG files."""

import copy
import posixpath
import re
from collections.abc import Callable

from lxml import etree

from builder.files.xml import Element

_SVG = "{http://www.w3.org/2000/svg}"
_URL = re.compile(r"""url\(\s*['"]?([^'"#()]*#[^'"()\s]+)['"]?\s*\)""")
_MOST_SHAPES = 2_000


def take_in_shapes(root: Element, document: Callable[[str], Element | None]) -> None:
    """`document` gives another file's root. A reference to what nobody has stays as it is."""
    _Importer(root, document).run()


class _Importer:
    def __init__(self, root: Element, document: Callable[[str], Element | None]) -> None:
        self._root, self._document = root, document
        self._shapes: dict[str, dict[str, Element]] = {}
        self._ids: dict[tuple[str, str], str] = {}
        # Each with the file that its references start from.
        self._pending = [(root, "")]
        self._styles: list[Element] = []

    def run(self) -> None:
        for top, file in self._pending:
            for element in top.iter():
                self._redirect(element, file)
        if copies := [top for top, _ in self._pending[1:]]:
            holder = etree.Element(f"{_SVG}defs")
            holder.extend([*self._styles, *copies])
            # First, so that the SVG's own styles win.
            self._root.insert(0, holder)

    def _redirect(self, element: Element, file: str) -> None:
        def in_url(match: re.Match[str]) -> str:
            return f"url({self._own(match[1], file)})"

        for key, value in ((str(key), str(value)) for key, value in element.attrib.items()):
            if etree.QName(key).localname == "href":
                element.set(key, self._own(value.strip(), file))
            elif "url(" in value:
                element.set(key, _URL.sub(in_url, value))
        if element.tag == f"{_SVG}style" and element.text:
            element.text = _URL.sub(in_url, element.text)

    def _own(self, reference: str, base: str) -> str:
        """The reference as it must read in the SVG that is drawn."""
        if reference.startswith("data:"):
            return reference
        path, mark, id_ = reference.partition("#")
        file = posixpath.join(posixpath.dirname(base), path) if path else base
        if not (file and mark):
            return file or reference
        if (file, id_) not in self._ids:
            shape = self._shapes_of(file).get(id_)
            if shape is None or len(self._ids) >= _MOST_SHAPES:
                return f"{file}#{id_}"
            self._ids[file, id_] = f"taken-in-{len(self._ids)}"
            shape = copy.deepcopy(shape)
            for part in shape.iter():
                part.attrib.pop("id", "")
            shape.set("id", self._ids[file, id_])
            self._pending.append((shape, file))
        return f"#{self._ids[file, id_]}"

    def _shapes_of(self, file: str) -> dict[str, Element]:
        if file not in self._shapes:
            other = self._document(file)
            parts = [] if other is None else list(other.iter())
            self._shapes[file] = {id_: each for each in parts[::-1] if (id_ := each.get("id"))}
            self._styles += [copy.deepcopy(each) for each in parts if each.tag == f"{_SVG}style"]
        return self._shapes[file]
