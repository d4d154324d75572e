"""Measures the flagship's Dec 16 campaign in real VASSAL, beside an earlier release's module.

    python benchmarks/campaign.py [--release OLD.vmod]

Each module gets a new VASSAL, which runs as it does for players but paints nothing.
"""

import argparse
import statistics
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from builder.build import build_module
from builder.project import open_project
from builder.savegame import names
from builder.vassal.engine.install import find_vassal
from builder.vassal.engine.launch import open_module
from builder.vassal.engine.session import Session
from builder.vassal.save import decode_save

_SET_UP = "setups/52-dec16.vsav"
_TURNS = 20
_MOVES = 200


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def megabytes_of_text(module: Path) -> float:
    with zipfile.ZipFile(module) as archive:
        commands = decode_save(archive.read(_SET_UP), _SET_UP).commands
    return sum(len(command.encode()) + 1 for command in commands) / 1e6


def log_a_turn(session: Session, log: Path) -> None:
    """Moves some of the units of the side to move a hex to the west."""
    session.start_log()
    session.hotkey(names.NEXT_TURN)
    side = session.properties(names.PLAYER)[names.PLAYER]
    own = (
        each
        for each in session.pieces(names.KIND, names.SIDE)
        if each.map == names.MAP and tuple(each.properties.values()) == (names.Kind.UNIT, side)
    )
    units = list(own)[:_MOVES]
    for unit in units:
        session.drag(unit.id, names.MAP, (unit.position[0] - 70, unit.position[1]))
    session.hotkey(names.NEXT_TURN)
    session.end_log(log)
    print(f"  a turn's log with {len(units)} moves: {log.stat().st_size / 1e3:.0f} kB")


def measure(module: Path, log: Path | None) -> float:
    """Gives the seconds of the first load."""
    print(f"{module.name}\n  set-up text: {megabytes_of_text(module):.2f} MB", flush=True)
    with open_module(find_vassal(), module, brief=False) as session:
        load = timed(lambda: session.load_setup(_SET_UP))
        print(f"  load: {load:.2f} s", flush=True)
        turns = [timed(lambda: session.hotkey(names.NEXT_TURN)) for _ in range(_TURNS)]
        print(f"  Next turn: median {statistics.median(turns):.3f} s, slowest {max(turns):.3f} s")
        if log:
            session.load_setup(_SET_UP)
            log_a_turn(session, log)
    return load


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", type=Path, metavar="OLD.vmod")
    release = parser.parse_args().release
    with tempfile.TemporaryDirectory() as folder:
        built = build_module(open_project("wacht-am-rhein"), Path(folder, "today.vmod"))
        ours = measure(built, Path(folder, "turn.vlog"))
        if release:
            print(f"Today's module loads {measure(release, None) / ours:.1f} times as fast.")
