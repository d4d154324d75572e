"""A save and a log of Fight for Kesternich that VASSAL wrote, as an outside witness.

`python -m tests.support.witness` has VASSAL write them afresh. The player is an observer without
a password.
"""

import tempfile
from pathlib import Path

from builder.build import build_module
from builder.project import open_project
from builder.savegame import names
from tests.support.engine import piece_named, playing
from tests.support.packs import FLAGSHIP, ROOT

SCENARIO = "28"
SAVE = ROOT / "tests" / "fixtures" / "saves" / "kesternich-set-up.vsav"
LOG = SAVE.with_name("kesternich-first-turn.vlog")
UNIT = "II/981/272 Inf Bn"
# Odd and even columns, and one hex on each of the other sheets.
ROUTE = ("NE5310", "NE5410", "NW1001", "SW3702", "SE7034")


def record():
    with tempfile.TemporaryDirectory() as folder:
        module = build_module(open_project(FLAGSHIP), Path(folder, "game.vmod"))
        with playing(module, f"setups/{SCENARIO}.vsav", patience=300) as game:
            game.save(SAVE)
            game.start_log()
            game.hotkey(names.NEXT_TURN)
            unit = piece_named(game, UNIT).id
            for hex_ in ROUTE:
                game.drag(unit, names.MAP, hex_)
            game.key(unit, names.LOSE_STEP)
            game.press("d10")
            game.end_log(LOG)


if __name__ == "__main__":
    record()
