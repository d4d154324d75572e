"""Peak memory and accuracy of a build from four map sheets scanned at 300 dpi.

Usage, from the repository's root: python -m benchmarks.scanned_map
"""

import io
import multiprocessing
import os
import sys
import tempfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image

from builder.art.layout import Layout
from builder.project import open_project
from builder.scan.maps import PITCH
from tests.support.scans import dot_errors, hex_options, map_sheet

# A sheet of 34 by 22 inches has 61 by 34 hexes of this many pixels.
_PITCH = 186


def write_scan(number: int, path: Path) -> list[str]:
    grid = open_project().index.grid()
    sheet = map_sheet(grid, number, pitch=_PITCH, skew=number - 1.5, stretch=1.005, noise=6)
    sheet.image.save(path, quality=80)
    print(f"{path.name}: {sheet.image.width} x {sheet.image.height} pixels", flush=True)
    names = list(sheet.centres)
    return list(hex_options(sheet, names[0], names[33], names[-1], slip=0.05))


def measure(*words: object) -> None:
    script = "from builder.cli.main import run; run()"
    command = [sys.executable, "-c", script, *map(str, words)]
    _, status, usage = os.wait4(os.posix_spawn(sys.executable, command, os.environ), 0)
    if status:
        raise SystemExit(f"vmod {words[0]} failed")
    seconds = usage.ru_utime + usage.ru_stime
    print(f"vmod {words[0]}: {usage.ru_maxrss / 1024:.0f} MB, {seconds:.0f} s of processor time")
    sys.stdout.flush()


def main() -> None:
    grid = open_project().index.grid()
    # A child's peak memory starts from its parent's, so the scans are made elsewhere.
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    with tempfile.TemporaryDirectory() as scratch, pool:
        art, module = Path(scratch, "art"), Path(scratch, "game.vmod")
        for number, sheet in enumerate(grid.sheets):
            scan = Path(scratch, f"{sheet.id}.jpg")
            measure("art", "map", scan, "-o", art, *pool.submit(write_scan, number, scan).result())
        measure("build", "--art", art, "--no-cache", "-o", module)
        with zipfile.ZipFile(module) as archive:
            largest = max(archive.infolist(), key=lambda entry: entry.file_size)
            board = Image.open(io.BytesIO(archive.read(largest)))
        worst = max(dot_errors(board, Layout(grid, PITCH), grid.cells))
        print(
            f"board: {board.width} x {board.height}; module: {module.stat().st_size / 1e6:.0f} MB"
        )
        print(f"worst of {len(grid.cells)} hex centres: {worst:.1%} of a hex")


if __name__ == "__main__":
    main()
