"""A tiny invented pack. `write_pack(folder, {file: text or None})` replaces or drops its files."""

import textwrap
from pathlib import Path

from builder.load.pack import load_pack
from builder.model.index import Index
from builder.resolve.scenario import resolve

ROOT = Path(__file__).resolve().parents[2]
FLAGSHIP = ROOT / "source_data" / "wacht-am-rhein"
RULEBOOKS = ROOT.parent / "shared" / "rulebooks"

FILES = {
    "game.yaml": """
        format: 1
        id: ford
        title: The Ford
        sides:
          - {id: Red, colour: "#a03030"}
          - {id: Blue, colour: "#3050a0"}
        nations:
          - {id: Redland, side: Red, colour: "#c98f7a"}
          - {id: Blueland, side: Blue, colour: "#8fa9c9"}
        calendar: {first_day: 1901-06-01, last_day: 1901-06-03, times: [AM, PM, Night]}
        phases: [Movement, Combat]
        boards:
          - id: map
            shifted: odd
            columns: {first: 1, last: 11}
            rows: {first: 1, last: 10}
            sheets:
              - {id: W}
              - {id: E, join: {hex: E0101, same_as: W1101}}
        places:
          - {name: Millbrook, hexes: [W0505]}
        areas:
          - {id: A, kind: entry, edge: west, side: Red, line: [W0101, W0110]}
          - {id: B, kind: entry, edge: east, side: Blue, on_sheets: [E]}
        unit_types:
          - {id: Inf, symbol: [infantry]}
          - {id: Tk, symbol: [armour]}
          - {id: Art, symbol: [artillery]}
          - {id: HQ, symbol: [headquarters], role: headquarters}
          - {id: Ldr, symbol: [leader], role: leader}
        sizes:
          - {id: Co, echelon: company}
          - {id: Bn, echelon: battalion}
          - {id: Rgt, echelon: regiment}
          - {id: Div, echelon: division}
          - {id: Corps, echelon: corps}
        statuses:
          - {id: March, name: March mode, group: Mode}
          - {id: Dug, name: Dug in, group: Mode}
        markers:
          - {id: Trench, name: Trench, symbol: works}
          - {id: Bridge, name: Bridge, symbol: bridge}
        boxes:
          - {id: eliminated, name: Eliminated, role: eliminated}
          - {id: breakdown, name: Breakdown, role: breakdown}
          - {id: withdrawn, name: Withdrawn, role: withdrawn}
        tracks:
          - {id: ammo, name: Red ammunition, side: Red}
          - {id: weather, name: Weather, values: [Clear, Rain]}
        dice:
          - {id: d10, faces: 10, lowest: 0}
    """,
    "units/red.yaml": """
        format: 1
        nation: Redland
        formations:
          - id: I Corps
            name: I Corps
            size: Corps
            units:
              - {name: I Corps HQ, type: HQ, size: Corps}
              - {name: Inf BU Co, type: Inf, size: Co, generic: true, breakdown: true}
          - id: 1D
            name: 1st Div
            size: Div
            colour: "#e0c030"
            units:
              - {name: 1st Div HQ, type: HQ, size: Div}
              - {name: 1/1 Art Bn, type: Art, size: Bn, aliases: [1st Art Bn]}
              - {name: 9/1 Tk Bn, type: Tk, size: Bn}
              - {name: Ldr Marsh, type: Ldr}
          - id: 10/1
            name: 10/1 Inf Rgt
            parent: 1D
            size: Rgt
            units:
              - {name: I/10/1 Inf Bn, type: Inf, size: Bn}
              - {name: II/10/1 Inf Bn, type: Inf, size: Bn}
          - id: 11/1
            name: 11/1 Inf Rgt
            parent: 1D
            size: Rgt
            units:
              - {name: I/11/1 Inf Bn, type: Inf, size: Bn}
              - {name: II/11/1 Inf Bn, type: Inf, size: Bn}
    """,
    "units/blue.yaml": """
        format: 1
        nation: Blueland
        formations:
          - id: 7D
            name: 7th Div
            size: Div
            colour: "#30a060"
            units:
              - {name: 7th Div HQ, type: HQ, size: Div}
              - {name: 1/70/7 Inf Bn, type: Inf, size: Bn}
              - {name: 2/70/7 Inf Bn, type: Inf, size: Bn}
              - {name: 77/7 Art Bn, type: Art, size: Bn}
              - {name: 700/7 Tk Bn, type: Tk, size: Bn}
          - {id: 8B, name: 8th Rgt, size: Rgt, unnamed: 2}
    """,
    "setups/opening.yaml": """
        format: 1
        id: opening
        turn: Jun 1 AM
        rule: "2.0"
        sections:
          - formation: I Corps
            place:
              - {at: W0305, units: [I Corps HQ]}
              - {hexside: [W0505, W0605], units: [{marker: Bridge}]}
          - formation: 1D
            under: I Corps
            place:
              - {at: W0505, place: Millbrook, units: [1st Div HQ, Ldr Marsh]}
              - {at: W0804, works: Trench, units: [{formation: 10/1, count: 2, losses: 1}]}
              - {at: W0806, units: [{unit: Inf BU Co, count: 2}]}
              - {near: division, units: [1/1 Art]}
          - formation: 7D
            rule: "2.1"
            place:
              - {at: E0505, units: [7th Div HQ]}
              - {at: E0204, units: [{unit: 1/70/7 Inf, losses: 2, status: [Dug]}]}
              - {at: E0405, within: 2, enemy_distance: 3, units: [77/7 Art]}
              - {box: eliminated, units: [2/70/7 Inf]}
    """,
    "reinforcements.yaml": """
        format: 1
        id: master
        follows: opening
        rule: "3.0"
        triggers:
          - {id: alarm, text: A Red unit is in E0303, presence: {side: Red, hexes: [E0303]}}
        events:
          - {turn: Jun 1 PM, at: W0105, units: [{unit: 9/1 Tk, losses: 1}]}
          - {turn: Jun 2 AM, areas: [A], units: [{formation: 1D, rest: true, count: 2}]}
          - {id: tanks, turn: Jun 1 Night, when: alarm, forced: Jun 3 AM, at: E1105,
             units: [700/7 Tk]}
          - {id: reserve, turn: Jun 2 PM, optional: true, areas: [B], units: [{formation: 8B}]}
          - {turn: Jun 3 AM, kind: withdraw, units: [77/7 Art]}
          - {turn: Jun 2 AM, kind: remind, times: [AM], text: Roll for the weather, table: weather}
    """,
    "scenarios/1.yaml": """
        format: 1
        id: "1"
        title: First Light
        aliases: [dawn]
        rule: "4.0"
        first_turn: Jun 1 AM
        last_turn: Jun 3 Night
        setup_order: [Blue, Red]
        setup: [opening]
        reinforcements: [master]
        stocks:
          - {track: ammo, value: "4"}
        victory:
          hexes:
            - {hexes: [W0505, E0505], points: 2}
    """,
    "tables.yaml": """
        format: 1
        tables:
          - id: weather
            title: Weather
            die: d10
            rows:
              - {from: 0, to: 6, result: Clear}
              - {from: 7, to: 9, result: Rain}
    """,
}
FILES = {name: textwrap.dedent(text).lstrip("\n") for name, text in FILES.items()}


def edited(file, old, new):
    """An override for `write_pack`: the file with one passage replaced."""
    assert old in FILES[file], f"{file} has no {old!r}"
    return {file: FILES[file].replace(old, new, 1)}


def write_pack(folder, overrides=None):
    for name, text in {**FILES, **(overrides or {})}.items():
        if text is not None:
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def index_of(folder, *, as_printed=False):
    """The index of a pack that loads without a fault. The rule checks are not run."""
    pack, faults = load_pack(folder, as_printed=as_printed)
    assert not faults, faults
    return Index(pack)


def start_of(folder, scenario="1", **options):
    index = index_of(folder)
    return resolve(index, index.scenarios.get(scenario), **options)
