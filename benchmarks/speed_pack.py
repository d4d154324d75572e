"""An invented pack of any size, to see how time and memory grow."""

import random
from pathlib import Path

_STARTS = 24
_DIVISIONS = 100
_UNITS_EACH = 15
_SIDES = {"Red": range(2, 55), "Blue": range(65, 118)}
_GAME = """\
format: 1
id: scaled
title: Scaled
sides: [{id: Red, colour: "#a03030"}, {id: Blue, colour: "#3050a0"}]
nations: [{id: Red, side: Red, colour: "#c98f7a"}, {id: Blue, side: Blue, colour: "#8fa9c9"}]
calendar: {count: 72}
boards: [{id: map, columns: {last: 120, digits: 3}, rows: {last: 68}}]
areas: [{id: Red, kind: entry, edge: west}, {id: Blue, kind: entry, edge: east}]
unit_types: [{id: Inf, symbol: [infantry]}]
sizes: [{id: Bn, echelon: battalion}, {id: Div, echelon: division}]
boxes: [{id: eliminated, name: Eliminated, role: eliminated}]
dice: [{id: d6, faces: 6}]
"""


def write_scaled_pack(folder: Path, scale: int) -> Path:
    """At scale 1: 1,500 counters, and 24 starts that each set up 500 of them and bring in 150."""
    chance = random.Random(scale)
    units = ["format: 1", "formations:"]
    setup = ["format: 1", "id: opening", "sections:"]
    events = ["format: 1", "id: master", "follows: opening", "events:"]
    for number in range(_DIVISIONS * scale):
        side, division = list(_SIDES)[number % 2], f"D{number}"
        names = [f"{each + 1}/{division} Inf Bn" for each in range(_UNITS_EACH)]
        units.append(f"  - {{id: {division}, name: {division} Div, nation: {side}, units: [")
        units += (f"      {{name: {name}, type: Inf, size: Bn}}," for name in names)
        units.append("    ]}")
        tag = f"tags: [part-{number // 2 % 2}]"
        if number // 4 % 3 == 0:
            turn, entry = chance.randint(2, 72), f"{{formation: {division}, count: {_UNITS_EACH}}}"
            events.append(f"  - {{turn: Turn {turn}, areas: [{side}], {tag}, units: [{entry}]}}")
            continue
        column, row = chance.choice(_SIDES[side]), chance.randint(1, 65)
        setup += (f"  - formation: {division}", f"    {tag}", "    place:")
        setup.append(f"      - {{near: division, units: [{names.pop()}]}}")
        for name in names:
            at = f"{column + chance.randrange(3):03}{row + chance.randrange(3):02}"
            setup.append(f'      - {{at: "{at}", units: [{name}]}}')
    files = {"game": [_GAME], "units": units, "setups": setup, "reinforcements": events}
    for number in range(_STARTS):
        files[f"scenarios/{number}"] = [
            f"{{format: 1, id: s{number}, title: Start {number}, first_turn: Turn 1,",
            f" last_turn: Turn 72, setup: [{{use: opening, tags: [part-{number % 2}]}}],",
            f" reinforcements: [{{use: master, tags: [part-{number % 2}]}}]}}",
        ]
    (folder / "scenarios").mkdir(parents=True)
    for name, lines in files.items():
        (folder / f"{name}.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder
