"""A pack's further windows: displays that all share, and hands that only their owners see."""

from collections.abc import Iterator

from builder.art.artwork import Artwork
from builder.model.index import Index
from builder.model.windows import Window
from builder.module import grids, keys
from builder.module.decks import deck_components
from builder.module.maps import map_of, zoomer
from builder.module.scenario_looks import ZOOMS
from builder.module.seats import OPEN_SEATS, seats_of
from builder.savegame.names import map_name
from builder.vassal import sequence
from builder.vassal.components import Button, Component, Part
from builder.vassal.text import literal
from builder.vassal.traits import Field

# What a small screen has room for.
_ROOM = (1200, 700)


def button_text(window: Window) -> str:
    """A menu finds its items by their text, and no other button's ends in three spaces."""
    return literal(f"{window.name}   ")


def further_windows(index: Index, art: Artwork) -> Iterator[Component]:
    for window in index.game.windows:
        boards = list(dict.fromkeys(index.grid(name).board for name in window.boards))
        layouts = [art.layout(board.id) for board in boards]
        fit = min(min(_ROOM[0] / each.width, _ROOM[1] / each.height, 1) for each in layouts)
        # A window first opens as large as its board at the first zoom.
        first = max((each for each in ZOOMS if each <= fit), default=ZOOMS[0])
        usual = map_of(
            map_name(window),
            (grids.board(art, board) for board in boards),
            zoomer(art, ZOOMS[ZOOMS.index(first) :], first),
            *deck_components(index, art, window),
            launch=True,
            markMoved="Never",
            moveKey=keys.MOVED,
            **Button(button_text(window), "", art.icon("windows", 20).name).spelled("buttonName"),
            **_access(index, window),
            **_reports(window),
        )
        yield usual._replace(
            part=Part.PRIVATE_MAP if window.owners else Part.MAP,
            children=tuple(map(_fanned, usual.children)) if window.hand else usual.children,
        )


def _fanned(component: Component) -> Component:
    if component.part is not Part.STACKING:
        return component
    return Part.HAND_STACKING(exSepX=12, exSepY=0, unexSepX=12, unexSepY=0, disabled=False)


def _access(index: Index, window: Window) -> dict[str, Field]:
    if not window.owners:
        return {}
    sides = filter(None, map(index.sides.get, window.owners))
    seats = (*(seat for side in sides for seat in seats_of(side)), *OPEN_SEATS)
    return {"side": sequence.encode(seats, ","), "visible": window.open_to_view}


def _reports(window: Window) -> dict[str, Field]:
    """Those of a secret window name no piece."""
    name = literal(window.name)
    if window.is_secret:
        return {
            "createFormat": f"Place in {name}: a piece",
            "moveToFormat": f"Move $previousLocation$ → {name}: a piece",
            "moveWithinFormat": "",
            "changeFormat": f"In {name}, a piece changes.",
        }
    moved = f"Move $previousLocation$ → {name}, $location$: $pieceName$"
    return {
        "createFormat": f"Place in {name}, $location$: $pieceName$",
        "moveToFormat": moved,
        "moveWithinFormat": moved,
    }
