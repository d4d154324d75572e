"""The classes and traits of VASSAL 3.7 that editor XML may hold.

Left out are those that load code or use the network, and those that a module has only once.
"""


def _classes(package: str, names: str) -> frozenset[str]:
    return frozenset(f"VASSAL.build.{package}.{name}" for name in names.split())


_BUTTONS = _classes("module", "ToolbarMenu MultiActionButton DoActionButton")
_PROPERTIES = _classes("module.properties", "GlobalProperties")

ALLOWED_IN = {
    "module": _BUTTONS
    | _PROPERTIES
    | _classes(
        "module",
        "ChartWindow ChessClockControl DiceButton GlobalKeyCommand Inventory Map PieceWindow "
        "PlayerHand PrivateMap PrototypeDefinition PrototypesContainer RandomTextButton "
        "SpecialDiceButton StartupGlobalKeyCommand turn.TurnTracker folder.ModuleSubFolder "
        "properties.GlobalProperty",
    ),
    "map": _BUTTONS
    | _PROPERTIES
    | _classes("module", "folder.MapSubFolder properties.GlobalProperty")
    | _classes(
        "module.map",
        "CounterDetailViewer DrawPile Flare GlobalMap HidePiecesButton ImageSaver LOS_Thread "
        "MapShader MassKeyCommand MoveCameraButton PieceRecenterer SelectionHighlighters "
        "SetupStack TextSaver",
    ),
    "help": _classes("module.documentation", "BrowserPDFFile HelpFile"),
}

KNOWN = frozenset().union(
    *ALLOWED_IN.values(),
    _classes("module", "SpecialDie SpecialDieFace chessclockcontrol.ChessClock"),
    _classes("module.folder", "DeckSubFolder GlobalPropertyFolder PrototypeFolder"),
    _classes("module.properties", "ChangePropertyButton ZoneProperty"),
    _classes("module.turn", "CounterTurnLevel ListTurnLevel TurnGlobalHotkey"),
    _classes(
        "module.map",
        "BoardPicker DeckGlobalKeyCommand ForwardToChatter ForwardToKeyBuffer HandMetrics "
        "HighlightLastMoved KeyBufferer LayerControl LayeredPieceCollection MapCenterer "
        "MenuDisplayer PieceMover Scroller SelectionHighlighter StackExpander StackMetrics Zoomer "
        "boardPicker.Board deck.DeckSendKeyCommand deck.DeckSortKeyCommand",
    ),
    _classes(
        "module.map.boardPicker.board",
        "HexGrid Region RegionGrid SquareGrid ZonedGrid mapgrid.HexGridNumbering "
        "mapgrid.SquareGridNumbering mapgrid.Zone mapgrid.ZoneHighlight "
        "mapgrid.ZonedGridHighlighter",
    ),
    _classes(
        "widget",
        "BoxWidget CardSlot Chart HtmlChart ListWidget MapWidget PanelWidget PieceSlot TabWidget "
        "WidgetMap",
    ),
)

# These name no class: the boards that a map starts with.
PLAIN_ELEMENTS = frozenset({"setup"})

TRAITS = frozenset((
    "AreaOfEffect", "PROP", "attach", "basicName", "border", "button", "calcProp", "clone", "cmt",
    "delete", "deselect", "emb", "emb2", "footprint", "globalhotkey", "globalkey", "hide",
    "hideCmd", "immob", "label", "locCommand", "locmsg", "macro", "mark", "markmoved", "mat",
    "matPiece", "menuSeparator", "nonRect", "nonRect2", "obs", "piece", "pivot", "placemark",
    "playSound", "propertysheet", "prototype", "replace", "report", "restrict", "return", "rotate",
    "sendto", "setpieceprop", "setprop", "submenu", "table", "translate",
))  # fmt: skip
