"""Times reach, supply and the audit of a turn, on the campaign's board with invented terrain.

    python -m benchmarks.field_speed

It needs VASSAL, in which reach and supply are timed and which writes the log.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from builder.art.artwork import Artwork
from builder.build import build_module
from builder.load.dump import flow
from builder.project import open_project
from builder.resolve.field.board import hex_numbers
from builder.rules.compile.opening import first_position
from builder.rules.compile.scenario import rules_of
from builder.rules.field.moments import situation_at
from builder.rules.field.movement import reach
from builder.rules.field.situation import Unit
from builder.savegame import names
from builder.savegame.set_up import setup_file
from builder.vassal.engine.install import find_vassal
from builder.vassal.engine.launch import open_module

UNITS, MOVES = 1500, 500
SIDES = {"West": "#8fb3df", "East": "#d98c74"}
RULES = """\
format: 1
factors: [{names: [attack, defence, move]}]
terrain:
  - {in: [Woods], move: 2, shift: -1}
  - {in: [Woods], units: [Tk], move: 3}
  - {in: [Rough], move: 3, shift: -2}
  - {in: [Rough], units: [Tk], unless: [road], move: no}
  - {along: [road], move: 1/2}
  - {across: [river], unless: [road], move: +2, blocks: [zones]}
movement: {minimum: 1, phases: [Movement], allowances: [{status: [OoS], move: x1/2}]}
zones: {stop: true, leave: +1, friends_cancel: [supply]}
stacking: [{limit: 3}]
supply:
  - {units: [West], sources: {edges: [west]}, points: 200, gives: OoS}
  - {units: [East], sources: {edges: [east]}, points: 200, gives: OoS}
"""


def terrain_of(grid, chance):
    cells = sorted(grid.cells)

    def some(share):
        return [grid.name(cell) for cell in chance.sample(cells, int(share * len(cells)))]

    def hexside(cell):
        near = [each for each in grid.neighbours(cell) if each in grid.cells]
        return [grid.name(cell), grid.name(chance.choice(near))]

    def road(cell):
        return {"hexes": [grid.name(cell), grid.name(chance.choice(grid.within(cell, 25)))]}

    return {
        "ground": [
            {"name": "Woods", "colour": "#a9c79a", "pattern": "woods", "hexes": some(0.3)},
            {"name": "Rough", "colour": "#d8c49a", "pattern": "rough", "hexes": some(0.1)},
        ],
        "roads": [road(cell) for cell in chance.sample(cells, 150)],
        "rivers": [{"hexsides": [hexside(cell) for cell in chance.sample(cells, 2000)]}],
    }


def write_pack(folder):
    """Each side stands within twenty columns of a front down the middle."""
    grid, chance = open_project("wacht-am-rhein").index.grid(), random.Random(1)
    middle = statistics.median(cell.x for cell in grid.cells)
    formations, sections = [], []
    for side, sign in zip(SIDES, (-1, 1), strict=True):
        own = [cell for cell in sorted(grid.cells) if 0 < sign * (cell.x - middle - 0.5) <= 20]
        units = [
            {"name": f"{side} {number}", "type": kind, "factors": [face]}
            for number in range(UNITS // 2)
            for kind, face in [("Tk", "6-4-12") if number % 3 == 0 else ("Inf", "4-4-6")]
        ]
        formations.append({"id": side, "name": f"{side} army", "nation": side, "units": units})
        places = zip(chance.sample(own, len(units)), units, strict=True)
        lines = [{"at": grid.name(cell), "units": [unit["name"]]} for cell, unit in places]
        sections.append({"side": side, "place": lines})
    files = {
        "game": {
            "id": "large",
            "title": "Large",
            "sides": [{"id": side, "colour": colour} for side, colour in SIDES.items()],
            "nations": [{"id": s, "side": s, "colour": colour} for s, colour in SIDES.items()],
            "calendar": {"count": 2},
            "phases": ["Movement", "Combat"],
            "boards": [yaml.safe_load(flow(grid.board))],
            "unit_types": [{"id": "Inf"}, {"id": "Tk"}],
            "statuses": [{"id": "OoS", "name": "Out of supply", "group": "Supply"}],
        },
        "units": {"formations": formations},
        "terrain": terrain_of(grid, chance),
        "scenarios": {
            "id": "1",
            "title": "One",
            "first_turn": "1",
            "last_turn": "2",
            "sections": sections,
        },
    }
    folder.mkdir()
    for name, content in files.items():
        text = yaml.safe_dump({"format": 1, **content}, default_flow_style=None)
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    (folder / "rules.yaml").write_text(RULES, encoding="utf-8")
    return open_project(folder).require_clean()


def planned_moves(project):
    """Each unit's id with a hex that it may reach, once the ones before it have moved."""
    index, start, chance = project.index, project.starts[0], random.Random(2)
    position = first_position(index, start, rules_of(index, start))
    position.step = 0
    units = [
        Unit(id_, id_, index.counter(id_).side, piece.place.hex)
        for id_, piece in position.pieces.items()
    ]
    now, cells = (
        situation_at(index, start, position, units, ()),
        list(hex_numbers(index, start.grid)),
    )
    for unit in (each for each in units if each.side == "West"):
        # Half the allowance, which a unit keeps even out of supply.
        ways = reach(now, [unit._replace(statuses=frozenset({"OoS"}))])
        if ways:
            to = chance.choice(sorted(ways))
            now = now.with_unit(unit._replace(hex=to))
            yield unit.id, cells[to]


def seconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def report(what, times, goal):
    middle, worst = 1000 * statistics.median(times), 1000 * max(times)
    aim = f"; goal {goal} ms" if goal else ""
    print(f"{what}: median {middle:.0f} ms, slowest {worst:.0f} ms of {len(times)}{aim}")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        project, log = write_pack(folder / "pack"), folder / "turn.vlog"
        moves, layout = list(planned_moves(project))[:MOVES], Artwork(project.index).layout()
        module = build_module(project, folder / "large.vmod")
        with open_module(find_vassal(), module, brief=False) as session:
            session.load_setup(setup_file(project.starts[0]))
            ids = {each.properties[names.ID]: each.id for each in session.pieces(names.ID)}
            report(
                "First turn, with tables read and supply marked",
                [seconds(session.hotkey, names.NEXT_TURN)],
                None,
            )
            session.start_log()
            shown = []
            for id_, cell in moves:
                session.select(ids[id_])
                # This has the runtime work out all that it is about to draw.
                shown.append(seconds(session.battle_buttons))
                session.drag(ids[id_], names.MAP, layout.centre(cell))
            report("Reach of a selected unit", shown, 50)
            session.end_log(log)
            report(
                "A side's supply", [seconds(session.press, "Mark supply") for _ in range(5)], 500
            )
            assert not session.warnings()
        command = [sys.executable, "-m", "builder", "audit", log, "--pack", project.folder]
        idle = os.times()
        audits = [
            seconds(lambda: subprocess.run(command, check=True, capture_output=True))
            for _ in range(3)
        ]
        report(f"`vmod audit` of {len(moves)} moves, as a whole process", audits, 3000)
        busy = sum(os.times()[2:4]) - sum(idle[2:4])
        print(f"Processor time of one audit: {1000 * busy / len(audits):.0f} ms")


if __name__ == "__main__":
    main()
