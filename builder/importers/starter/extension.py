"""The files of a new pack that extends another."""

import os
from importlib import resources
from pathlib import Path
from string import Template

from builder.files import bundled
from builder.importers.starter.game import game_id_for
from builder.load.carried import is_built_module
from builder.load.dump import flow
from builder.load.factors import blank_factors
from builder.model.index import Index
from builder.project import Project


def extension_files(base: Project, name: str, folder: Path) -> dict[str, bytes]:
    """A game file, a place for errata, and blank charts for whatever the base does not know."""
    index = base.index
    grid, game_id = index.grid(), game_id_for(folder.resolve().name) or index.game.id
    cells = sorted(grid.cells)
    values = {
        "base": flow(_name_of(Path(name) if is_built_module(Path(name)) else base.folder, folder)),
        "id": flow(game_id if game_id != index.game.id else f"{game_id}-extended"),
        "title": " ".join(index.game.title.split()),
        "unit": flow(index.counters[0].name if index.counters else "A unit"),
        "scenario": flow(index.pack.scenarios[0].id if index.pack.scenarios else "a-scenario"),
        "hex": flow(grid.name(cells[0])),
        "neighbour": flow(grid.name(cells[min(1, len(cells) - 1)])),
        "die": flow(index.game.dice[0].id if index.game.dice else "d6"),
    }
    templates = resources.files(__package__) / "templates"
    files = {
        name: Template((templates / name).read_text("utf-8")).substitute(values).encode()
        for name in ("game.yaml", "errata.yaml", *_charts_lacking(index))
    }
    if not all(counter.unit.factors for counter in index.counters):
        files["factors.xlsx"] = blank_factors(index)
    return files


def _charts_lacking(index: Index) -> list[str]:
    pack = index.pack
    has_combat = any(each.combat and each.combat.table for each in pack.rules)
    lacking = {
        "terrain.yaml": not pack.terrain,
        "rules.yaml": not (has_combat and any(each.terrain for each in pack.rules)),
        "tables.yaml": not has_combat,
    }
    return [name for name, is_lacking in lacking.items() if is_lacking]


def _name_of(base: Path, folder: Path) -> str:
    base = base.resolve()
    if base.parent == bundled.PACKS:
        return base.name
    try:
        path = Path(os.path.relpath(base, folder.resolve())).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return base.as_posix()
    return path if path.startswith(".") else f"./{path}"
