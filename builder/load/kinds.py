"""The kinds of file in a pack."""

from builder.model.art import MapScans
from builder.model.errata import Errata
from builder.model.events import Schedule
from builder.model.examples import Examples
from builder.model.fields import Record
from builder.model.game import Game
from builder.model.into import Into
from builder.model.module import Module
from builder.model.notation import Notation
from builder.model.rules import Rules
from builder.model.scenarios import Scenario
from builder.model.setups import Setup
from builder.model.tables import Tables
from builder.model.terrain import Terrain
from builder.model.units import Roster

# A pack keeps each kind as `<kind>.yaml`, or as files in a folder `<kind>`.
PACK_FILES: dict[str, type[Record]] = {
    "game": Game,
    "units": Roster,
    "setups": Setup,
    "reinforcements": Schedule,
    "scenarios": Scenario,
    "tables": Tables,
    "terrain": Terrain,
    "rules": Rules,
    "examples": Examples,
    "module": Module,
    "errata": Errata,
    "notation": Notation,
    "into": Into,
}

# Each of these has `schemas/<name>.schema.json`.
SCHEMAS: dict[str, type[Record]] = {**PACK_FILES, "maps": MapScans}
