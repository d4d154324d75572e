"""The peer's half of `speed.py`. Runs under a Python that has pywargame 0.8.0.

    python speed_peer.py OUR_MODULE PLAN.json PEER_MODULE

It takes the pieces from our module untimed, then writes them and the set-ups, and prints the
seconds that this took. It draws no images and checks nothing.
"""

import contextlib
import json
import sys
import time
from pathlib import Path

from pywargame.vassal import BuildFile, VMod, VSav


def main(ours: str, plan_file: str, target: str) -> None:
    plan = json.loads(Path(plan_file).read_text(encoding="utf-8"))
    with VMod(ours, "r") as module, contextlib.redirect_stdout(sys.stderr):
        build = BuildFile(module.getBuildFile())
        slots = [(slot, slot.getTraits()) for slot in build.getGame().getPieces()]
    started = time.perf_counter()
    with VMod(target, "w") as module, contextlib.redirect_stdout(sys.stderr):
        by_gpid = {}
        for slot, traits in slots:
            slot.setTraits(*traits)
            by_gpid[slot["gpid"]] = slot
        for name, pieces in plan.items():
            save = VSav(build, module)
            setup = save.addSaveFile()
            for gpid, map_name, x, y in pieces:
                setup.addNoGrid(map_name, {(x, y): [by_gpid[gpid]]})
            save.run(savename=name, vobs=False)
        module.addFile(VMod.BUILD_FILE, build.encode())
    print(time.perf_counter() - started)


if __name__ == "__main__":
    main(*sys.argv[1:])
