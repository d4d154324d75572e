"""Peak memory of `vmod studio` on four map sheets at 300 dpi, and how soon it answers a stroke.

Usage, from the repository's root: python -m benchmarks.studio
"""

import json
import multiprocessing
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.scanned_map import write_scan

_VMOD = [sys.executable, "-m", "builder"]
_STROKES = 100


class Page:
    """Asks what the studio's page asks."""

    def __init__(self, address):
        self._address, self._origin = address, address.rsplit("/", 2)[0]

    def ask(self, path, body=None):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        headers = {"Origin": self._origin, "Content-Type": "application/json"}
        request = urllib.request.Request(f"{self._address}api/{path}", data, headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return answer.read() if "picture" in path else json.load(answer)

    def work(self, path):
        start = time.perf_counter()
        self.ask(path, {})
        while (status := self.ask("status"))["progress"]:
            time.sleep(0.2)
        if status["failed"]:
            raise SystemExit(status["outcome"])
        print(f"{path}: {time.perf_counter() - start:.0f} s", flush=True)


def paint(page):
    board = f"boards/{page.ask('overview')['boards'][0]}"
    known, chance = page.ask(board), random.Random(0)
    page.ask(f"{board}/picture")
    brushes = [("ground", "clear"), ("ground", "woods"), ("roads", "major"), ("rivers", "river")]

    def stroke(kind, name):
        members = chance.sample(range(len(known["names" if kind == "ground" else "sides"])), 5)
        start = time.perf_counter()
        page.ask(
            f"{board}/stroke", {"kind": kind, "name": name, "members": members, "mode": "paint"}
        )
        return time.perf_counter() - start

    for brush in brushes:
        stroke(*brush)
    page.work(f"{board}/propose")
    seconds = []
    for number in range(_STROKES):
        seconds.append(stroke(*brushes[number % len(brushes)]))
        page.ask("overview")
        page.ask(f"{board}/terrain")
        # Some strokes come before the proposals are made anew, and some in the midst of it.
        time.sleep(chance.uniform(0, 1.2))
    usual, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(
        f"{_STROKES} strokes on {len(known['names']):,} hexes, each saved: median {usual:.3f} s, "
        f"95% within {slow:.3f} s, slowest {max(seconds):.3f} s; load {os.getloadavg()[0]:.1f}"
    )


def main():
    # A child's peak memory starts from its parent's, so the scans are made elsewhere.
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    with tempfile.TemporaryDirectory() as scratch, pool:
        pack, pipe = Path(scratch, "game"), subprocess.PIPE
        subprocess.run(
            [*_VMOD, "init", pack, "--extends", "wacht-am-rhein"], check=True, stdout=pipe
        )
        studio = subprocess.Popen([*_VMOD, "studio", pack, "--no-browser"], stdout=pipe, text=True)
        try:
            page = Page(studio.stdout.readline().strip())
            for number in range(4):
                scan = Path(scratch, f"sheet{number}.jpg")
                hexes = (
                    re.split("[=,]", each)
                    for each in pool.submit(write_scan, number, scan).result()[1::2]
                )
                picks = [{"hex": name, "x": int(x), "y": int(y)} for name, x, y in hexes]
                page.ask(f"scans?kind=map&file={scan.name}", scan.read_bytes())
                page.ask(f"scans/{scan.stem}", {"picks": picks})
                page.work(f"scans/{scan.stem}/fit")
            paint(page)
            page.work("build")
        finally:
            studio.kill()
        print(f"peak memory: {os.wait4(studio.pid, 0)[2].ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
