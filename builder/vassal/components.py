"""The tree of components that `buildFile.xml` holds."""

import enum
from collections.abc import Iterable
from typing import NamedTuple

from lxml import etree

from builder.vassal import sequence
from builder.vassal.keys import Key, key_list
from builder.vassal.traits import Field, fields, spell

_MODULE = "VASSAL.build.module."
_MAP = _MODULE + "map."
_BOARD = _MAP + "boardPicker.board."
_WIDGET = "VASSAL.build.widget."


class Part(enum.StrEnum):
    """The Java class of each kind of component, which is its element's name."""

    GAME = "VASSAL.build.GameModule"
    ENCODER = "vmod.vassal.Encoder"
    RUNTIME = "vmod.vassal.GameRuntime"
    JUDGED_MOVER = "vmod.vassal.JudgedMover"
    OWNED_MOVER = "vmod.vassal.OwnedMover"
    CHATTER = _MODULE + "Chatter"
    OPTIONS = _MODULE + "GlobalOptions"
    DOCUMENTATION = _MODULE + "Documentation"
    HELP_FILE = _MODULE + "documentation.HelpFile"
    PDF = _MODULE + "documentation.BrowserPDFFile"
    SPLASH = _MODULE + "documentation.AboutScreen"
    ROSTER = _MODULE + "PlayerRoster"
    ROSTER_ENTRY = "entry"
    SETUP = _MODULE + "PredefinedSetup"
    ACTION = _MODULE + "DoActionButton"
    DICE = _MODULE + "DiceButton"
    MENU = _MODULE + "ToolbarMenu"
    NOTES = _MODULE + "NotesWindow"
    CHART_WINDOW = _MODULE + "ChartWindow"
    CHART = _WIDGET + "HtmlChart"
    PALETTE = _MODULE + "PieceWindow"
    TABS = _WIDGET + "TabWidget"
    LIST = _WIDGET + "ListWidget"
    DROP_DOWN = _WIDGET + "BoxWidget"
    SLOT = _WIDGET + "PieceSlot"
    MAP = _MODULE + "Map"
    PRIVATE_MAP = _MODULE + "PrivateMap"
    DECK = _MAP + "DrawPile"
    BOARD_PICKER = _MAP + "BoardPicker"
    BOARD = _MAP + "boardPicker.Board"
    ZONES = _BOARD + "ZonedGrid"
    ZONE = _BOARD + "mapgrid.Zone"
    HEX_GRID = _BOARD + "HexGrid"
    HEX_NUMBERING = _BOARD + "mapgrid.HexGridNumbering"
    SQUARE_GRID = _BOARD + "SquareGrid"
    SQUARE_NUMBERING = _BOARD + "mapgrid.SquareGridNumbering"
    REGIONS = _BOARD + "RegionGrid"
    REGION = _BOARD + "Region"
    STACKING = _MAP + "StackMetrics"
    HAND_STACKING = _MAP + "HandMetrics"
    LAYERS = _MAP + "LayeredPieceCollection"
    KEYS_TO_PIECES = _MAP + "ForwardToKeyBuffer"
    KEYS_TO_CHAT = _MAP + "ForwardToChatter"
    SCROLLER = _MAP + "Scroller"
    PIECE_MENUS = _MAP + "MenuDisplayer"
    CENTRER = _MAP + "MapCenterer"
    STACK_EXPANDER = _MAP + "StackExpander"
    SELECTOR = _MAP + "KeyBufferer"
    STACK_VIEWER = _MAP + "CounterDetailViewer"
    LAST_MOVED = _MAP + "HighlightLastMoved"
    ZOOMER = _MAP + "Zoomer"
    OVERVIEW = _MAP + "GlobalMap"
    RULER = _MAP + "LOS_Thread"
    HIDE_PIECES = _MAP + "HidePiecesButton"
    SNAPSHOT = _MAP + "ImageSaver"

    def __call__(self, *children: "Component", **given: Field) -> "Component":
        """A component of this kind. VASSAL reads attributes in the order of their names."""
        attributes = {name: spell(value) for name, value in given.items()}
        return Component(self, attributes, children)


class Component(NamedTuple):
    part: Part
    attributes: dict[str, str]
    children: tuple["Component", ...]
    content: str = ""

    def holding(self, content: str) -> "Component":
        return self._replace(content=content)

    def encode(self) -> bytes:
        root = etree.Element(self.part.value, self.attributes)
        self._fill(root)
        return etree.tostring(
            root, encoding="UTF-8", xml_declaration=True, standalone=False, pretty_print=True
        )

    def _fill(self, element: etree._Element) -> None:
        element.text = self.content or None
        for child in self.children:
            child._fill(etree.SubElement(element, child.part.value, child.attributes))


class Button(NamedTuple):
    """How a component shows on a toolbar. Without text or icon it answers only its key."""

    text: str = ""
    tooltip: str = ""
    icon: str = ""
    key: Key | None = None
    # A global property that greys the button out while it is "true".
    disabled_by: str = ""

    def spelled(
        self, text: str = "text", key: str = "hotkey", icon: str = "icon"
    ) -> dict[str, str]:
        """Its attributes, under the names that one kind of component has for them."""
        given = {text: self.text, "tooltip": self.tooltip, icon: self.icon, key: spell(self.key)}
        if self.disabled_by:
            given |= {"canDisable": "true", "propertyGate": self.disabled_by}
        return given


def action(button: Button, fires: Key) -> Component:
    """All that is done in answer to the key is one step for Undo."""
    return Part.ACTION(
        name=button.text,
        doReport=False,
        doHotkey=True,
        hotkeys=key_list([fires]),
        **button.spelled(),
    )


def menu(button: Button, items: Iterable[str]) -> Component:
    """Takes the buttons that have these texts off its toolbar, and lists them."""
    return Part.MENU(menuItems=sequence.encode(items, ","), **button.spelled())


def set_board(map_: str, board: str) -> str:
    """The command of a saved game that lays a board on a map."""
    return fields(f"{map_}BoardPicker", fields(board, delimiter="/"), 0, 0, delimiter="\t")
