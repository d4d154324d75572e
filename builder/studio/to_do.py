"""What is left before the module has all that the box can give it."""

from collections.abc import Iterator

from builder.load.art import name_cells, read_cells, read_scans
from builder.model.names import counted
from builder.model.rule_names import rules_of
from builder.studio.brushes import AREAS, GROUND, RIVERS, ROADS
from builder.studio.painting import Painting
from builder.studio.workspace import Workspace


def to_do(space: Workspace, painting: Painting | None) -> Iterator[tuple[str, str]]:
    """Each with the step that does it."""
    index = space.index_with_factors()
    naming = name_cells(read_cells(space.art).rows, index)
    pictured = naming.first_rows()
    scanned = [(index.grid(scan.board), scan.hex) for scan in read_scans(space.art)]
    fitted = {(grid.board.id, found[0].id) for grid, name in scanned if (found := grid.read(name))}
    sheets = {(b.id, sheet.id) for b in index.map_boards for sheet in index.grid(b.id).sheets}
    counts = [
        (
            "scans",
            sum(each not in pictured for each in index.counters),
            "counter",
            "without a picture",
        ),
        ("names", len(naming.unnamed), "cell", "to name"),
        (
            "names",
            sum(not (c.unit.factors or c.is_leader) for c in index.counters),
            "unit",
            "without factors",
        ),
        ("scans", len(sheets - fitted), "map sheet", "to fit"),
    ]
    if painting:
        ground = [e for e in painting.layers_in(GROUND) if e.members]
        lines = [e for e in painting.layers if e.brush.list in (ROADS, RIVERS) and e.inferred]
        areas = [layer for layer in painting.layers if layer.brush.list == AREAS]
        counts += [
            ("terrain", 0 if ground else len(painting.board.cells), "hex", "without terrain"),
            ("terrain", sum(len(e.members) for e in ground if e.inferred), "hex", "to confirm"),
            ("terrain", sum(len(each.members) for each in lines), "hexside", "to confirm"),
            ("terrain", len(painting.unchecked), "hex", "to check for missing terrain"),
            ("terrain", sum(not each.members for each in areas), "area", "without hexes"),
        ]
    yield from ((step, f"{counted(n, noun)} {rest}") for step, n, noun, rest in counts if n)
    rules = rules_of(index.pack)
    if not (rules.factors and rules.movement):
        yield "build", "Reach: type the factors' names and the movement costs into rules.yaml"
    if not (rules.factors and rules.combat):
        yield (
            "build",
            "Odds: type the combat rules into rules.yaml, and their table into tables.yaml",
        )
