"""The map, and the windows that hold cards, boxes and tracks."""

from collections.abc import Iterable, Iterator, Sequence

from builder.art.artwork import Artwork
from builder.art.colours import SURROUND
from builder.art.panels import Frame
from builder.module import cards, grids, keys
from builder.module.decks import deck_components
from builder.module.opening import Opening
from builder.module.parts import GameParts
from builder.module.scenario_looks import ZOOMS
from builder.module.tracks import SCROLL_BAR
from builder.module.viewers import stack_viewers
from builder.savegame import names
from builder.savegame.boxes import MARGIN
from builder.vassal import sequence
from builder.vassal.components import Button, Component, Part, action, menu
from builder.vassal.keys import Key, control, function
from builder.vassal.text import literal
from builder.vassal.traits import Field

_LIST_WIDTH = cards.WIDTH + 2 * cards.LEFT + SCROLL_BAR
_TO_DO_HEIGHT = 320
# A window keeps the size that it first opened at, which may have been for a short scenario.
_LEAST_SCHEDULE_HEIGHT = 620
_TO_DO_BUTTON = f"To do (${names.TASKS}$)"

TRACKS_KEY = control("T", shift=True)

_HIGHLIGHT = "230,60,20"
_BACKGROUND = ",".join(map(str, SURROUND))
# No report starts with a name, whose first letter could ask VASSAL to read it as HTML.
_MOVED = "Move $previousLocation$ → $location$: $pieceName$"


def maps(parts: GameParts, openings: Sequence[Opening]) -> Iterator[Component]:
    art, index = parts.art, parts.index
    boards = (grids.board(art, board) for board in index.map_boards)
    yield map_of(
        names.MAP,
        boards,
        *_tools(parts),
        *deck_components(index, art, None),
        launch=False,
        markMoved="Always",
        moveKey=keys.MOVED,
    )

    def window(text: str, tooltip: str, icon: str, key: Key) -> dict[str, Field]:
        button = Button(text, tooltip, art.icon(icon, 20).name, key)
        return {"launch": True, "markMoved": "Never", **button.spelled("buttonName")}

    lists = (
        _plain_board(
            names.SCHEDULE, each, (_LIST_WIDTH, max(each.schedule_height, _LEAST_SCHEDULE_HEIGHT))
        )
        for each in openings
    )
    schedule = window(names.SCHEDULE, "All that is still to come", "calendar", function(8))
    yield map_of(names.SCHEDULE, lists, _this_turn(art), moveKey=keys.MOVED, **schedule)
    boxes = window(
        names.BOXES, "Eliminated, withdrawn and other units off the map", "boxes", function(9)
    )
    yield map_of(names.BOXES, [_boxes(parts)], moveKey=keys.MOVED, **boxes)
    tracks = window(names.TRACKS, "Points, stocks, weather and tables", "tracks", TRACKS_KEY)
    if not (index.game.tracks or index.pack.tables):
        tracks |= Button().spelled("buttonName")
    yield map_of(names.TRACKS, [parts.tracks.board(art)], **tracks)
    # Each window first opens further from the screen's corner. The last is clear of the toolbar.
    to_do = window(_TO_DO_BUTTON, "This turn's arrivals, calls and reminders", "tray", function(7))
    yield _to_do(openings, to_do)


def _to_do(openings: Sequence[Opening], button: dict[str, Field]) -> Component:
    """A window first opens as large as its board at the first zoom, and a long list would fill the
    screen. So this board is a multiple of the size wanted, and is zoomed in on as a game opens.
    """
    times = max((each.schedule_height for each in openings), default=0) // _TO_DO_HEIGHT + 2
    size = (_LIST_WIDTH * times, _TO_DO_HEIGHT * times)
    hidden_zoomer = Part.ZOOMER(
        zoomLevels=f"{1 / times:.6f},0.7,1.0",
        zoomStart=3,
        **{f"{each}IconName": "" for each in ("in", "out", "pick")},
        **{f"{each}ButtonText": "" for each in ("in", "out", "pick")},
    )
    boards = (_plain_board(names.TO_DO, each, size) for each in openings)
    return map_of(names.TO_DO, boards, hidden_zoomer, moveKey=keys.MOVED, **button)


def _plain_board(map_: str, opening: Opening, size: tuple[int, int]) -> Component:
    everywhere, (width, height) = Part.ZONES(grids.zone(map_, map_, (0, 0, *size))), size
    return Part.BOARD(
        everywhere, name=opening.set_up.start.id, color=_BACKGROUND, width=width, height=height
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
    # The piles of the boxes lie close, and may grow deep. `Piles.java` tags them with their depth.
    shift = 0 if name == names.BOXES else 3
    return Part.MAP(
        Part.BOARD_PICKER(*boards),
        Part.STACKING(exSepX=24, exSepY=24, unexSepX=shift, unexSepY=shift, disabled=False),
        Part.LAYERS(property=names.LAYER, layerOrder=sequence.encode(names.LAYERS, ",")),
        Part.KEYS_TO_PIECES(),
        Part.SCROLLER(),
        Part.KEYS_TO_CHAT(),
        Part.PIECE_MENUS(),
        Part.CENTRER(),
        Part.STACK_EXPANDER(),
        Part.JUDGED_MOVER() if name == names.MAP else Part.OWNED_MOVER(),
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


def _tools(parts: GameParts) -> Iterator[Component]:
    def icon(name: str) -> str:
        return parts.art.icon(name, 20).name

    yield zoomer(parts.art, ZOOMS, 1.0)
    rulers = list(_rulers(parts))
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
    widest = max(parts.art.layout(board.id).width for board in parts.index.map_boards)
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
    camera = Button("Go to the play area", "", icon("flag"))
    yield action(camera, keys.SHOW_PLAY_AREA)
    items = [each.text for each in (overview, hide, camera, snapshot)]
    yield menu(
        Button("View", "", icon("overview")), [*items, *(text for text, _ in rulers if text)]
    )


def _rulers(parts: GameParts) -> Iterator[tuple[str, int]]:
    """The text and pixels a unit of each. Boards with a grid share one that counts cells."""
    scales: dict[int, list[str]] = {}
    for board in parts.index.map_boards:
        scale = parts.art.layout(board.id).pitch if board.grid == "none" else 0
        scales.setdefault(scale, []).append(board.name or board.id)
    for scale, boards in scales.items():
        yield (literal(f"Ruler for {', '.join(boards)}") if len(scales) > 1 else ""), scale


def _this_turn(art: Artwork) -> Component:
    return action(Button("Go to this turn", "", art.icon("clock", 20).name), keys.SHOW_THIS_TURN)


def _boxes(parts: GameParts) -> Component:
    frames = {
        zone: Frame(f"{box.name} ({side.id})", parts.boxes.outlines[zone], side.colour)
        for zone, (box, side) in parts.boxes.zones.items()
    }
    _, _, right, bottom = list(frames.values())[-1].box
    picture = parts.art.panel((right + MARGIN + SCROLL_BAR, bottom + MARGIN), list(frames.values()))
    zones = (grids.zone(name, literal(frame.title), frame.box) for name, frame in frames.items())
    return Part.BOARD(Part.ZONES(*zones), name=names.BOXES, image=picture.name)
