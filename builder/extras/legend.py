"""The map's legend. Each sample is cut from the board itself, so it shows the art in use."""

import io
from collections.abc import Iterator

from PIL import Image

from builder.art.artwork import Artwork
from builder.art.layout import Layout, Pixel
from builder.extras.pages import Entries
from builder.model.grid import Cell
from builder.model.index import Index
from builder.model.names import name_key
from builder.model.terrain import CLEAR, Road
from builder.resolve.terrain import hexsides_of, terrain_on
from builder.vassal.text import html

_ACROSS = 3
_CELL = '<td><img src="{}"></td><td valign="middle">{}</td>'


def legend_html(index: Index, art: Artwork, entries: Entries) -> str:
    samples: dict[str, str] = {}
    for board in index.map_boards:
        layout = art.layout(board.id)
        spots = {name: at for name, at in _spots(index, layout) if name not in samples}
        if spots:
            picture = Image.open(io.BytesIO(art.board(board.id).data))
            reach = min(max(layout.pitch * 5 // 8, 24), 64)
            for name, (x, y) in spots.items():
                part = picture.crop((x - reach, y - reach, x + reach, y + reach))
                samples[name] = entries.image(part.convert("RGB"))
    if any(each.victory.hexes for each in index.scenarios):
        samples["Victory hex, with its points"] = art.victory_hex(None, 1).name
    samples |= {
        each.name: art.marker(each).name for each in index.markers if each.symbol == "works"
    }
    cells = [_CELL.format(file, html(name)) for name, file in samples.items()]
    rows = ("".join(cells[at : at + _ACROSS]) for at in range(0, len(cells), _ACROSS))
    return f"<table cellpadding=6>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"


def _spots(index: Index, layout: Layout) -> Iterator[tuple[str, Pixel]]:
    """For each thing on the board, the place that shows it with the least else."""
    grid = layout.grid
    found = terrain_on(index, grid)
    named = {cell for place in index.places for cell in grid.known(place.hexes)}
    crossed = {one for one, _ in found.hexsides}

    def clutter(cell: Cell) -> tuple[int, int, Cell]:
        others = len(found.hexes.get(cell, ())) + (cell in named) + (cell in crossed)
        return others, -sum(each in grid.cells for each in grid.neighbours(cell)), cell

    parts = [each for each in index.pack.terrain if index.grid(each.board) is grid]
    if parts and (clear := grid.cells - found.hexes.keys()):
        yield CLEAR.capitalize(), layout.centre(min(clear, key=clutter))
    for ground in (ground for terrain in parts for ground in terrain.ground):
        if cells := [c for c, kinds in found.hexes.items() if name_key(ground.name) in kinds]:
            yield ground.name, layout.centre(min(cells, key=clutter))
    for feature in (feature for terrain in parts for feature in terrain.on_hexsides):
        if sides := list(hexsides_of(grid, feature)):
            side = min(sides, key=lambda each: (len(found.hexsides[each]), *map(clutter, each)))
            is_road = isinstance(feature, Road) and len(feature.names) > 1
            name = " ".join(feature.names[::-1]) if is_road else feature.names[0]
            yield name[:1].upper() + name[1:], layout.between(*side)
    entries = (
        each for each in index.areas if each.kind == "entry" and index.grid(each.board) is grid
    )
    if entry := next(filter(None, map(index.cells_of, entries)), None):
        yield "Entry area", layout.centre(min(entry, key=clutter))
