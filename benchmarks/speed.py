"""Times check and build against libyaml and pywargame, and at ten times the size.

    python benchmarks/speed.py [--peer PYTHON SCRIPT] [--runs 3] [--no-scale]

PYTHON is an interpreter with pywargame 0.8.0. SCRIPT writes a module with it, given the number of
counters and then each start's number of units. Each figure is the best of the runs, in wall-clock
seconds of a whole new process. Needs Linux or macOS, for the peak memory.
"""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from speed_pack import write_scaled_pack

import builder
from builder.load.finding import find_pack
from builder.project import open_project

_PEER_COUNTERS = 1960
_LIBYAML = """
import pathlib, sys, yaml
for path in pathlib.Path(sys.argv[1]).rglob("*.yaml"):
    yaml.load(path.read_bytes(), yaml.CSafeLoader)
"""
_ERRATUM = """\
format: 1
errata:
  - {{id: timed, action: change, in: [dec-16], unit: 2/393/99 Inf, field: losses, new: "{}", \
status: inferred, reason: A change to time.}}
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measured(arguments: list[object], cache: Path) -> Cost:
    environment = os.environ | {"VMOD_CACHE_DIR": str(cache)}
    started = time.perf_counter()
    with tempfile.TemporaryFile() as output:
        command = [sys.executable, *map(str, arguments)]
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            output.seek(0)
            sys.exit(output.read().decode()[-2000:])
    return Cost(seconds, usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10))


def peer_seconds(peer: list[str], pack: Path, scratch: Path) -> float:
    project = open_project(pack)
    sizes = [
        len(start.placements)
        + sum(len(each.pieces) for each in start.events if each.event.kind == "arrive")
        for start in project.starts
    ]
    command = [
        *(str(Path(each).absolute()) for each in peer),
        str(_PEER_COUNTERS),
        *map(str, sizes),
    ]
    started = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True, cwd=scratch)
    return time.perf_counter() - started


def report(name: str, cost: Cost, comparison: str = "") -> None:
    print(f"{name:34}{cost.seconds:7.2f} s{cost.megabytes:7.0f} MB  {comparison}", flush=True)


def run(scratch: Path, peer: list[str] | None, runs: int, scale: bool) -> None:
    pack, module, cache = scratch / "pack", scratch / "timed.vmod", scratch / "cache"
    # An install has its bytecode; a checkout may not.
    compileall.compile_dir(Path(builder.__file__).parent, quiet=1)
    shutil.copytree(find_pack("wacht-am-rhein"), pack)

    def best(arguments: list[object], prepare: Callable[[int], object]) -> Cost:
        return min((prepare(number), measured(arguments, cache))[1] for number in range(runs))

    def cold(*arguments: object) -> Cost:
        return best(list(arguments), lambda _: shutil.rmtree(cache, ignore_errors=True))

    def add_erratum(number: int) -> None:
        (pack / "errata" / "timed.yaml").write_text(_ERRATUM.format(number + 1), encoding="utf-8")

    vmod = ["-m", "builder"]
    report("vmod --help", cold(*vmod, "--help"))
    report("libyaml loads the files", loading := cold("-c", _LIBYAML, pack))
    check = cold(*vmod, "check", pack)
    report("cold check", check, f"{check.seconds / loading.seconds:.1f}x libyaml's time")
    build = cold(*vmod, "build", pack, "-o", module)
    rebuild = best([*vmod, "build", pack, "-o", module], add_erratum)
    report("rebuild with nothing changed", best([*vmod, "build", pack, "-o", module], int))
    measured([*vmod, "build", pack, "-o", scratch / "uncached.vmod", "--no-cache"], cache)
    if module.read_bytes() != (scratch / "uncached.vmod").read_bytes():
        sys.exit("The rebuild differs from a build with --no-cache.")
    theirs = min(peer_seconds(peer, pack, scratch) for _ in range(runs)) if peer else None
    if theirs:
        print(f"{'pywargame':34}{theirs:7.2f} s")
    for name, cost in (("cold build", build), ("rebuild after an erratum", rebuild)):
        report(name, cost, f"{theirs / cost.seconds:.1f}x as fast as the peer" if theirs else "")
    if scale:
        small, large = (
            cold(*vmod, "build", write_scaled_pack(scratch / str(size), size), "-o", module)
            for size in (1, 10)
        )
        time_ratio, memory_ratio = (big / little for big, little in zip(large, small, strict=True))
        report("cold build, 1,500 counters", small)
        report("cold build, 15,000", large, f"{time_ratio:.1f}x time, {memory_ratio:.1f}x memory")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", nargs=2, metavar=("PYTHON", "SCRIPT"))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--no-scale", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        run(Path(folder), options.peer, options.runs, not options.no_scale)
