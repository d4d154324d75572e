"""The map, and the windows that hold cards, boxes and tracks."""

from collections.abc import Iterable, Iterator, Sequence

from builder.art.artwork import Artwork
from builder.art.colours import SURROUND
from builder.module import cards, grids, names, signals
from builder.module.asides import deck_components
from builder.module.expressions import item
from builder.module.fittings import Fittings
from builder.module.opening import ZOOMS, Opening
from builder.module.text import literal
from builder.module.viewers import stack_viewers
from builder.vassal import sequence
from builder.vassal.components import Button, Component, Part, menu
from builder.vassal.keys import control, function
from builder.vassal.traits import Field, braced

_LIST_WIDTH = cards.WIDTH + 2 * cards.LEFT + cards.SCROLL_BAR
_TO_DO_HEIGHT = 320
_TO_DO_BUTTON = f"To do (${signals.TASKS}$)"

_HIGHLIGHT = "230,60,20"
_BACKGROUND = ",".join(map(str, SURROUND))
# No report starts with a name, whose first letter could ask VASSAL to read it as HTML.
_MOVED = "Move $previousLocation$ → $location$: $pieceName$"


def maps(fittings: Fittings, openings: Sequence[Opening]) -> Iterator[Component]:
    art, index = fittings.art, fittings.index
    boards = (grids.board(art, board) for board in index.map_boards)
    yield map_of(
        names.MAP,
        boards,
        *_tools(fittings),
        *deck_components(index, art, None),
        launch=False,
        markMoved="Always",
        moveKey=signals.MOVED,
    )

    def window(text: str, tooltip: str, icon: str, key: int) -> dict[str, Field]:
        button = Button(text, tooltip, art.icon(icon, 20).name, function(key))
        return {"launch": True, "markMoved": "Never", **button.spelled("buttonName")}

    lists = (_plain_board(names.SCHEDULE, each, (_LIST_WIDTH, each.height)) for each in openings)
    schedule = window(names.SCHEDULE, "All that is still to come", "calendar", 8)
    yield map_of(names.SCHEDULE, lists, _next_to_come(fittings), **schedule)
    boxes = window(names.BOXES, "Eliminated, withdrawn and other units off the map", "boxes", 9)
    yield map_of(names.BOXES, [fittings.boxes.board()], moveKey=signals.MOVED, **boxes)
    tracks = window(names.TRACKS, "Points, stocks, weather and tables", "tracks", 11)
    if not (index.game.tracks or index.pack.tables):
        tracks |= Button().spelled("buttonName")
    yield map_of(names.TRACKS, [fittings.tracks.board()], **tracks)
    # Each window first opens further from the screen's corner. The last is clear of the toolbar.
    to_do = window(_TO_DO_BUTTON, "This turn's arrivals, calls and reminders", "tray", 7)
    yield _to_do(openings, to_do)


def _to_do(openings: Sequence[Opening], button: dict[str, Field]) -> Component:
    """A window first opens as large as its board at the first zoom, and a long list would fill the
    screen. So this board is a multiple of the size wanted, and is zoomed in on as a game opens.
    """
    times = max((each.height for each in openings), default=0) // _TO_DO_HEIGHT + 2
    size = (_LIST_WIDTH * times, _TO_DO_HEIGHT * times)
    hidden_zoomer = Part.ZOOMER(
        zoomLevels=f"{1 / times:.6f},0.7,1.0",
        zoomStart=3,
        **{f"{each}IconName": "" for each in ("in", "out", "pick")},
        **{f"{each}ButtonText": "" for each in ("in", "out", "pick")},
    )
    top = _camera(Button(key=signals.TOP_OF_TO_DO), "0", "0", "1.0")
    boards = (_plain_board(names.TO_DO, each, size) for each in openings)
    return map_of(names.TO_DO, boards, hidden_zoomer, top, showKey=signals.SHOW_TO_DO, **button)


def _plain_board(map_: str, opening: Opening, size: tuple[int, int]) -> Component:
    everywhere, (width, height) = Part.ZONES(grids.zone(map_, map_, (0, 0, *size))), size
    return Part.BOARD(
        everywhere, name=opening.start.id, color=_BACKGROUND, width=width, height=height
    )


def _camera(button: Button, x: str, y: str, zoom: str = "") -> Component:
    return Part.CAMERA(
        name=button.text, moveCameraMode="L", xPos=x, yPos=y, zoom=zoom, **button.spelled()
    )


def map_of(name: str, boards: Iterable[Component], *tools: Component, **given: Field) -> Component:
    usual: dict[str, Field] = {
        "allowMultiple": False,
        "backgroundcolor": _BACKGROUND,
        "changeFormat": "$message$",
        "color": _HIGHLIGHT,
        "thickness": 2,
        "createFormat": "Place at $location$: $pieceName$",
        "moveToFormat": _MOVED,
        "moveWithinFormat": _MOVED,
        "onlyReportChangedLocation": True,
        "markUnmovedIcon": "",
        "markUnmovedText": "",
    }
    return Part.MAP(
        Part.BOARD_PICKER(*boards),
        Part.STACKING(exSepX=24, exSepY=24, unexSepX=3, unexSepY=3, disabled=False),
        Part.LAYERS(property=signals.LAYER, layerOrder=sequence.encode(signals.LAYERS, ",")),
        Part.KEYS_TO_PIECES(),
        Part.SCROLLER(),
        Part.KEYS_TO_CHAT(),
        Part.PIECE_MENUS(),
        Part.CENTRER(),
        Part.STACK_EXPANDER(),
        Part.PIECE_MOVER(),
        Part.SELECTOR(),
        Part.LAST_MOVED(enabled=name == names.MAP, color=_HIGHLIGHT, thickness=1),
        *stack_viewers(),
        *tools,
        mapName=name,
        **usual | given,
    )


def zoomer(art: Artwork, levels: Sequence[float], first: float) -> Component:
    return Part.ZOOMER(
        zoomLevels=",".join(map(str, levels)),
        zoomStart=len(levels) - levels.index(first),
        inIconName=art.icon("zoom-in", 20).name,
        inTooltip="Zoom in",
        zoomInKey=control("="),
        outIconName=art.icon("zoom-out", 20).name,
        outTooltip="Zoom out",
        zoomOutKey=control("-"),
        pickIconName="",
        pickButtonText="",
    )


def _tools(fittings: Fittings) -> Iterator[Component]:
    def icon(name: str) -> str:
        return fittings.art.icon(name, 20).name

    yield zoomer(fittings.art, ZOOMS, 1.0)
    rulers = list(_rulers(fittings))
    for text, scale in rulers:
        yield Part.RULER(
            threadName=text or "Ruler",
            label=text,
            tooltip="Measure a range",
            iconName=icon("ruler"),
            hotkey=None if text else control("R"),
            scale=scale,
            round="Nearest whole number",
            drawRange=True,
            hideCounters=False,
            snapStart=not scale,
            snapEnd=not scale,
            threadColor="200,30,30",
            losThickness=3,
            persistence="Never",
            report="",
            **{"global": "Never"},
        )
    widest = max(fittings.art.layout(board.id).width for board in fittings.index.map_boards)
    overview = Button(
        "Overview", "A small map of the whole", icon("overview"), control("O", shift=True)
    )
    yield Part.OVERVIEW(
        scale=f"{min(0.2, 420 / widest):.4f}", color=_HIGHLIGHT, **overview.spelled("buttonText")
    )
    hide = Button("Hide pieces", "Hide or show all pieces", icon("hide"), function(12))
    yield Part.HIDE_PIECES(
        hiddenIcon=hide.icon, showingIcon=hide.icon, **hide.spelled("buttonText")
    )
    snapshot = Button("Save a picture", "Save the map as a PNG file", icon("camera"))
    yield Part.SNAPSHOT(**snapshot.spelled("buttonText"))
    camera = Button("Go to the play area", "", icon("flag"), signals.SHOW_PLAY_AREA)
    yield _camera(camera, f"${signals.VIEW_X}$", f"${signals.VIEW_Y}$", f"${signals.VIEW_ZOOM}$")
    # Right of the middle, which the to-do window is likely to cover.
    x, y = f"Integer.parseInt({item(signals.SIGHT, '0')})-300", item(signals.SIGHT, "1")
    yield _camera(Button(key=signals.SHOW_SIGHT), braced(x), braced(y))
    items = [each.text for each in (overview, hide, camera, snapshot)]
    yield menu(
        Button("View", "", icon("overview")), [*items, *(text for text, _ in rulers if text)]
    )


def _rulers(fittings: Fittings) -> Iterator[tuple[str, int]]:
    """The text and pixels a unit of each. Boards with a grid share one that counts cells."""
    scales: dict[int, list[str]] = {}
    for board in fittings.index.map_boards:
        scale = fittings.art.layout(board.id).pitch if board.grid == "none" else 0
        scales.setdefault(scale, []).append(board.name or board.id)
    for scale, boards in scales.items():
        yield (literal(f"Ruler for {', '.join(boards)}") if len(scales) > 1 else ""), scale


def _next_to_come(fittings: Fittings) -> Component:
    button = Button("Go to this turn", "", fittings.art.icon("clock", 20).name)
    row = item(signals.SCHEDULE_ROWS, f"Math.max(0,{names.STEP})")
    return _camera(button, "0", braced(f"Integer.parseInt({row})+{_TO_DO_HEIGHT}"))
