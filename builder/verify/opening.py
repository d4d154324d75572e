"""A start as it opens: its pieces, and the grid under them."""

from builder.art.layout import Layout
from builder.rules.position import Place, Zone
from builder.savegame import names
from builder.savegame.atlas import is_under_zone
from builder.savegame.spelling import escape
from builder.verify.engine_game import EngineGame
from builder.verify.faults import WRONG_GRID, WRONG_SET_UP, Faults
from builder.verify.piece_views import differences, names_of

# A point this part of a cell's width from its centre is well inside it.
_ASIDE = 5
# Counts from the top of a deck.
_DEPTH = "DeckPosition"


def check_opening(game: EngineGame, faults: Faults) -> int:
    """Gives the number of counters and markers compared."""
    start = game.start
    pieces = game.position.pieces
    counts = game.census()
    for id_ in sorted(counts.keys() - pieces.keys()):
        faults.add(WRONG_SET_UP, f'the module has a piece "{id_}" that the pack does not')
    game.session.load_images(game.piece_ids(pieces))
    views = game.counters(pieces)
    positions = sorted({view.position for view in views.values() if view.map == names.MAP})
    spots = dict(zip(positions, game.session.spots(names.MAP, positions), strict=True))
    for id_, state in pieces.items():
        piece, view = game.lines[id_], views.get(id_)
        found = list(differences(view, state, piece, start, game.rules.board)) if view else []
        if (count := counts[id_]) != 1:
            found.append(f"{piece.name} is there {count} times")
        off_centre = (
            piece.line.offset or piece.where.aside or (piece.marker and piece.where.hexside)
        )
        if view and view.map == names.MAP and not off_centre:
            snap = spots[view.position].snap
            if snap != view.position:
                found.append(f"{piece.name} lies at {view.position}, but VASSAL snaps to {snap}")
        for text in found:
            faults.add(WRONG_SET_UP, text, piece.source, piece.rule)
    _check_decks(game, faults)
    return len(pieces)


def _check_decks(game: EngineGame, faults: Faults) -> None:
    """The piece listed first lies on top."""
    for place in game.start.decks:
        inside = Place(Zone.ASIDE, name=place.label)
        wanted = [id_ for id_, piece in game.position.pieces.items() if piece.place == inside]
        views = game.session.pieces(names.ID, _DEPTH, ids=game.piece_ids(wanted))
        views.sort(key=lambda view: int(view.properties[_DEPTH] or 0))
        if place.deck and [view.properties[names.ID] for view in views] != list(
            map(escape, wanted)
        ):
            faults.add(WRONG_SET_UP, f"{place.holder} is in another order", place.deck.source)


def check_grid(game: EngineGame, map_: str, layout: Layout, faults: Faults) -> int:
    """Every cell has our name, and snaps a piece to our centre. Gives their number."""
    grid = layout.grid
    # An owner's picture may have spaces of any size, and some that do not snap.
    loose = grid.board.grid == "none" or (grid.board.spaces and grid.board.picture)
    aside = 0 if loose else layout.pitch // _ASIDE
    drops = {
        cell: drop
        for cell in sorted(grid.cells)
        for x, y in [layout.centre(cell)]
        if _is_open(layout, drop := (x + aside, y - aside))
    }
    spots = game.session.spots(map_, list(drops.values()))
    for cell, spot in zip(drops, spots, strict=True):
        name, centre = grid.name(cell), layout.centre(cell)
        if spot.location not in names_of(game.start, grid, cell):
            faults.add(WRONG_GRID, f'VASSAL calls {name} "{spot.location}"', grid.board.source)
        elif spot.snap != centre:
            text = f"in {name} VASSAL snaps to {spot.snap}, not {centre}"
            faults.add(WRONG_GRID, text, grid.board.source)
    return len(drops)


def _is_open(layout: Layout, point: tuple[int, int]) -> bool:
    """False beyond the edge of a board's own picture, and under one of its zones."""
    board = layout.grid.board
    if board.picture and not (0 <= point[0] < layout.width and 0 <= point[1] < layout.height):
        return False
    # On the very edge, VASSAL may round either way.
    return not is_under_zone(layout, point, margin=1)
