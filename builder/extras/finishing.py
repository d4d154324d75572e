"""A module's entries, with all that its pack's module file adds."""

from collections.abc import Iterable

from lxml import etree

from builder.art.artwork import Artwork
from builder.extras.documents import chart_tabs, help_entries
from builder.extras.merging import EditorParts
from builder.extras.pages import Entries
from builder.files.xml import Element
from builder.model.index import Index
from builder.module.entries import ModuleEntries
from builder.vassal.components import Button, Component, Part
from builder.vassal.entries import BUILD_FILE

_CHARTS = "Charts"


def finished(usual: ModuleEntries, index: Index, art: Artwork) -> ModuleEntries:
    game, added, exported = etree.fromstring(usual[BUILD_FILE]), Entries(), EditorParts(index)
    _append(next(game.iter(Part.DOCUMENTATION.value)), help_entries(index, added))
    if tabs := list(chart_tabs(index, art, added)):
        button = Button(_CHARTS, "Charts and player aids", art.icon("tables", 20).name)
        window = Part.CHART_WINDOW(
            Part.TABS(*tabs, entryName=_CHARTS), name=_CHARTS, **button.spelled()
        )
        _append(game, [window])
    exported.merge_into(game)
    build_file = etree.tostring(game, encoding="UTF-8", xml_declaration=True, standalone=False)
    others = {name: data for name, data in exported.entries.items() if name not in usual}
    return ModuleEntries(usual.files | others | added.all | {BUILD_FILE: build_file}, art)


def _append(parent: Element, components: Iterable[Component]) -> None:
    parent.extend([etree.fromstring(each.encode()) for each in components])
