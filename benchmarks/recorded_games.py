"""Writes packs for two published games from another engine's data, with its answers as examples.

    python -m benchmarks.recorded_games DATA -o DIR
    vmod check DIR/chickamauga

DATA has a folder for each game, with hexes.csv, hexsides.csv, units.csv, combat-table.csv and
examples.yaml. The games belong to their publishers, so neither data nor packs are in this project.
"""

import argparse
import csv
import shutil
import sys
from collections import defaultdict
from pathlib import Path

import yaml

from builder.model.boards import Axis, Board
from builder.model.grid import Grid

# Both games' zones of control.
ZONES = """
zones: {stop: true, leave: no}
"""
RULES = {
    "chickamauga": """\
format: 1
factors:
  - {names: [attack, defence, move]}
  - {names: [attack, defence, range, move]}
terrain:
  - {in: [clear], move: 1}
  - {in: [forest, rough], move: 3}
  - {in: [forest_rough], move: 6}
  - {in: [offmap], move: no}
  - {along: [road], move: 1}
  - {along: [trail], move: 2}
  - {across: [ford], move: +1}
  - {across: [creek], unless: [bridge, ford], move: no, blocks: [zones]}
  - {in: [rough, forest_rough], defence: x2, best_of: position}
  - {across: [bridge, ford], defence: x2, best_of: position}
movement: {}
stacking: [{limit: 2}]
combat:
  table: combat
  support: [{range: range}]
""",
    "arnhem": """\
format: 1
classes:
  - {id: vehicle, units: [armor, recon, mech, sp_artillery]}
factors:
  - {names: [attack, defence, move]}
  - {names: [attack, defence, range, move]}
terrain:
  - {in: [town, city], move: 1, line: broken}
  - {in: [mixed], move: 2}
  - {in: [woods], move: 2, line: broken}
  - {in: [broken], move: 3, line: broken}
  - {in: [rough], move: 4, line: rough}
  - {in: [offmap], move: no}
  - {along: [road], move: 1/2}
  - {along: [trail], move: 1}
  - {across: [ferry], move: +3}
  - {across: [stream], unless: [bridge], move: +3}
  - {across: [river], unless: [bridge, ferry], move: no}
  - {across: [river], unless: [bridge], blocks: [zones]}
  - {across: [bridge], crossing: whole-attack, line: grove}
  - {in: [rough, broken, woods], units: [vehicle], unless: [road, trail], move: no}
  - {across: [river, stream], units: [vehicle], unless: [road, trail], move: no}
movement: {}
stacking: [{limit: 1}]
combat:
  table: combat
  by: differential
  support: [{range: range}]
""",
}
LOOKS = {
    "clear": ("#efeadb", "plain"),
    "mixed": ("#e4e6c8", "plain"),
    "forest": ("#a9c79a", "woods"),
    "woods": ("#a9c79a", "woods"),
    "rough": ("#c9ad7f", "rough"),
    "broken": ("#dccba4", "rough"),
    "forest_rough": ("#93a877", "rough"),
    "town": ("#d9cfc4", "town"),
    "city": ("#bdb3ab", "town"),
    "offmap": ("#55585e", "plain"),
}
COLOURS = ("#8fb3df", "#b9b3a4")


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def board_of(hexes):
    columns, rows = ([int(row["hex"][part]) for row in hexes] for part in (slice(2), slice(2, 4)))
    return {
        "id": "map",
        "columns": {"first": min(columns), "last": max(columns)},
        "rows": {"first": min(rows), "last": max(rows)},
    }


def terrain_of(hexes, hexsides, board):
    grid = Grid(Board(id="map", columns=Axis(**board["columns"]), rows=Axis(**board["rows"])))
    grounds, features = defaultdict(list), defaultdict(list)
    for row in hexes:
        grounds[row["terrain"]].append(row["hex"])
    listed = set(grid.known([row["hex"] for row in hexes]))
    grounds["offmap"] += map(grid.name, sorted(grid.cells - listed))
    for row in hexsides:
        pair = [row["from"], row["to"]]
        # The data lists some features between hexes that do not touch.
        if grid.distance(*grid.known(pair)) == 1:
            for name in row["features"].split():
                features[name].append(pair.copy())

    def lines(kinds, key):
        named = ((name, kind) for name, kind in kinds.items() if name in features)
        return [{**key(name, kind), "hexsides": features[name]} for name, kind in named]

    def drawn_as(name, kind):
        return {"terrain": name, "kind": kind}

    return {
        "ground": [
            {"name": name, "colour": LOOKS[name][0], "pattern": LOOKS[name][1], "hexes": names}
            for name, names in grounds.items()
        ],
        "roads": lines({"road": "major", "trail": "track"}, drawn_as),
        "rivers": lines({"river": "river", "creek": "river", "stream": "stream"}, drawn_as),
        "features": lines(
            {"bridge": "bridge", "ford": "ford", "ferry": "ford"},
            lambda name, pattern: {"name": name, "pattern": pattern},
        ),
    }


def table_of(path):
    """The table, and its lines of headings if it has several."""
    with path.open(encoding="utf-8", newline="") as stream:
        rows = list(csv.reader(stream))
    lines = {row[0]: list(filter(None, row[1:])) for row in rows if not row[0].isdigit()}
    table = {
        "id": "combat",
        "title": "Combat",
        "die": "d6",
        "columns": list(lines.values())[-1],
        "rows": [{"roll": int(row[0]), "results": row[1:]} for row in rows if row[0].isdigit()],
    }
    return table, lines if len(lines) > 1 else {}


def unit_of(row):
    factors = "-".join(filter(None, (row[key] for key in ("attack", "defence", "range", "move"))))
    return {"id": row["id"], "name": row["name"], "type": row["type"], "factors": [factors]}


def write_pack(data, folder):
    hexes, units = rows_of(data / "hexes.csv"), rows_of(data / "units.csv")
    sides, board = list(dict.fromkeys(row["side"] for row in units)), board_of(hexes)
    table, lines = table_of(data / "combat-table.csv")
    files = {
        "game": {
            "id": data.name,
            "title": data.name.capitalize(),
            "sides": [{"id": s, "colour": c} for s, c in zip(sides, COLOURS, strict=True)],
            "nations": [
                {"id": s, "side": s, "colour": c} for s, c in zip(sides, COLOURS, strict=True)
            ],
            "calendar": {"count": 1},
            "phases": ["Movement", "Combat"],
            "boards": [board],
            "unit_types": [{"id": name} for name in dict.fromkeys(row["type"] for row in units)],
            "boxes": [{"id": "eliminated", "name": "Eliminated", "role": "eliminated"}],
            "dice": [{"id": "d6", "faces": 6}],
        },
        "units": {
            "formations": [
                {
                    "id": side,
                    "name": f"{side} army",
                    "nation": side,
                    "units": [unit_of(row) for row in units if row["side"] == side],
                }
                for side in sides
            ]
        },
        "scenarios": {
            "id": "opening",
            "title": "The opening position",
            "first_turn": "1",
            "last_turn": "1",
            "sections": [
                {
                    "side": side,
                    "place": [
                        {"at": row["hex"], "units": [row["id"]]}
                        for row in units
                        if row["hex"] and row["side"] == side
                    ],
                }
                for side in sides
            ],
        },
        "tables": {"tables": [table]},
        "terrain": terrain_of(hexes, rows_of(data / "hexsides.csv"), board),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        text = yaml.safe_dump({"format": 1, **content}, sort_keys=False, default_flow_style=None)
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    headings = [f"    - {{id: {name}, columns: [{', '.join(c)}]}}\n" for name, c in lines.items()]
    rules = RULES[data.name] + ("  lines:\n" + "".join(headings) if lines else "") + ZONES.lstrip()
    (folder / "rules.yaml").write_text(rules, encoding="utf-8")
    shutil.copyfile(data / "examples.yaml", folder / "examples.yaml")
    return len(rules.splitlines())


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    given = parser.parse_args(arguments)
    for game in RULES:
        try:
            count = write_pack(given.data / game, given.output / game)
        except OSError as error:
            parser.error(f"{error.filename}: {error.strerror}")
        print(f"{given.output / game}: {count} lines of rules", file=sys.stderr)


if __name__ == "__main__":
    main()
