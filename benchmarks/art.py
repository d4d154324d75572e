"""How long a pack's boards, counters and play areas take to draw, and to fetch from the cache.

Usage: python benchmarks/art.py [PACK]
"""

import resource
import sys
import tempfile
import time
from pathlib import Path

from builder.art.artwork import Artwork
from builder.art.cache import Cache
from builder.project import open_project


def main() -> None:
    project = open_project(sys.argv[1] if len(sys.argv) > 1 else None)
    index, starts = project.index, project.starts
    jobs = {
        "boards": lambda art: [art.board(board.id) for board in index.boards],
        f"{len(index.counters)} counters": lambda art: [art.faces(each) for each in index.counters],
        f"{len(starts)} play areas": lambda art: [
            art.play_area(start.grid.board.id, start.play_area) for start in starts
        ],
    }
    with tempfile.TemporaryDirectory() as folder:
        for run in ("cold", "cached"):
            began = time.perf_counter()
            cache = Cache(Path(folder, "cache"))
            art = Artwork(index, cache)
            for name, job in jobs.items():
                wall, processor = time.perf_counter(), time.process_time()
                job(art)
                wall, processor = time.perf_counter() - wall, time.process_time() - processor
                print(f"{run:7}{name:16}{wall:6.2f} s ({processor:.2f} s of processor time)")
            cache.save()
            print(f"{run:7}{'in all':16}{time.perf_counter() - began:6.2f} s")
    size = sum(len(picture.data) for picture in art.pictures.values())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"{len(art.pictures)} pictures, {size / 1e6:.1f} MB; peak memory {peak / 1024:.0f} MB")


if __name__ == "__main__":
    main()
