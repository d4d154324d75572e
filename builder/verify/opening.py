"""A start as it opens: its pieces, and the grid under them."""

from collections.abc import Mapping

from builder.art.layout import Layout
from builder.module import names
from builder.module.text import plain
from builder.verify.faults import WRONG_GRID, WRONG_SET_UP, Faults
from builder.verify.forecast import Forecast
from builder.verify.standing import Standing, names_of
from builder.verify.table import Table

# A point this part of a cell's width from its centre is well inside it.
_ASIDE = 5
# Counts from the top of a deck.
_DEPTH = "DeckPosition"


def check_opening(table: Table, faults: Faults) -> int:
    """Gives the number of counters and markers compared."""
    start = table.start
    default_options = {option.id for option in start.options if option.default}
    standings = Forecast(table.index, start, default_options).standings
    counts = table.census()
    for id_ in sorted(counts.keys() - set(map(plain, standings))):
        faults.add(WRONG_SET_UP, f'the module has a piece "{id_}" that the pack does not')
    table.session.load_images(table.piece_ids(standings))
    views = table.counters(standings)
    positions = sorted({view.position for view in views.values() if view.map == names.MAP})
    spots = dict(zip(positions, table.session.spots(names.MAP, positions), strict=True))
    for id_, standing in standings.items():
        piece, view = standing.piece, views.get(id_)
        found = list(standing.differences(view, start)) if view else []
        if (count := counts[plain(id_)]) != 1:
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
    _check_decks(table, standings, faults)
    return len(standings)


def _check_decks(table: Table, standings: Mapping[str, Standing], faults: Faults) -> None:
    """The piece listed first lies on top."""
    for place in table.start.decks:
        wanted = [each.id for each in table.start.set_up if standings[each.id].aside == place]
        views = table.session.pieces(names.ID, _DEPTH, ids=table.piece_ids(wanted))
        views.sort(key=lambda view: int(view.properties[_DEPTH] or 0))
        if place.deck and [view.properties[names.ID] for view in views] != list(map(plain, wanted)):
            faults.add(WRONG_SET_UP, f"{place.holder} is in another order", place.deck.source)


def check_grid(table: Table, map_: str, layout: Layout, faults: Faults) -> int:
    """Every cell has our name, and snaps a piece to our centre. Gives their number."""
    grid = layout.grid
    cells = sorted(grid.cells)
    centres = [layout.centre(cell) for cell in cells]
    # An owner's picture may have spaces of any size, and some that do not snap.
    loose = grid.board.grid == "none" or (grid.board.spaces and grid.board.picture)
    aside = 0 if loose else layout.pitch // _ASIDE
    drops = [(x + aside, y - aside) for x, y in centres]
    spots = table.session.spots(map_, drops)
    for cell, centre, spot in zip(cells, centres, spots, strict=True):
        name = grid.name(cell)
        if spot.location not in names_of(table.start, grid, cell):
            faults.add(WRONG_GRID, f'VASSAL calls {name} "{spot.location}"', grid.board.source)
        elif spot.snap != centre:
            text = f"in {name} VASSAL snaps to {spot.snap}, not {centre}"
            faults.add(WRONG_GRID, text, grid.board.source)
    return len(cells)
