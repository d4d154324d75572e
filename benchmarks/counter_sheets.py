"""How many counters `vmod cut` finds within 2 pixels, on random sheets with known truth.

Usage, from the repository's root: python -m benchmarks.counter_sheets [--seed N] [--sheets N]

Sheet number N is the same in every run: `--seed N --sheets 1 --keep DIR` draws it again.
"""

import argparse
import functools
import math
import multiprocessing
import random
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from builder.scan.finder.search import find_counters
from builder.scan.signals import Floats
from tests.support.counter_faces import pictures
from tests.support.scans import COLOURS, PAPER, counter_sheet

_TOLERANCE = 2
# At 300 dpi, like every length of a layout: what fits on a letter page.
_PRINTABLE = (2300, 3000)
_SHOWN = "the print shows where counters end"
_HIDDEN = "it does not"
_DISGUISED = "bleed passes for larger counters"
_OUTCOMES = ("right", "right, warned", "wrong, warned", "wrong, silent")


def random_sheet(seed: int, faces: str | None = None) -> dict[str, Any]:
    """The arguments of `counter_sheet`."""
    chance = random.Random(seed)
    while True:
        layout = _layout(chance)
        layout["faces"] = faces or layout["faces"]
        if _fits(layout):
            return {"seed": seed, **layout, **_scanner(chance)}


def as_usual(arguments: dict[str, Any]) -> dict[str, Any]:
    """The same sheet with printed, coloured counters, no bleed, and a margin in the scan."""
    faces = "unit" if arguments["faces"] == "plain" else arguments["faces"]
    colours = [each for each in arguments["colours"] if each != PAPER]
    return arguments | {"faces": faces, "colours": colours, "bleed": 0, "cropped": False}


def in_a_corner(seed: int) -> dict[str, Any]:
    """Each sheet lies in the corner of a larger scan."""
    chance = random.Random(-seed)
    return {"bed": (round(chance.uniform(1, 1.8), 2), round(chance.uniform(1, 1.5), 2))}


def out_of_line(seed: int, layout: dict[str, Any]) -> dict[str, Any]:
    """Below each sheet's blocks lie more counters of their size, in other columns."""
    chance, upper = random.Random(f"below {seed}"), (layout["blocks"][0], 1)
    while True:
        below = {
            "blocks": (chance.randint(1, 3), chance.randint(1, 2)),
            "block": (chance.randint(2, 10), chance.choice([1, 2, 2])),
            "gutter": max(layout["gap"], chance.choice([layout["gutter"], 20, 45, 75])),
            "margin": layout["margin"] + chance.choice([0, 0, chance.randint(10, 150)]),
            "missing": (),
        }
        if _fits(layout | below):
            return {"blocks": upper, "below": below}


def nudged(seed: int, layout: dict[str, Any]) -> dict[str, Any]:
    """Each sheet's first blocks are repeated below, less than a millimetre out of line."""
    below = {"margin": layout["margin"] + 1 + seed % 9, "missing": ()}
    return {"blocks": (layout["blocks"][0], 1), "below": below}


def _layout(chance: random.Random) -> dict[str, Any]:
    pick = chance.choice
    size = pick([150, 150, 150, 188, 188, 169, 225, 300, chance.randint(112, 260)])
    gap, gutter = pick([0, 0, 0, 0, 2, 4, 12, 30]), pick([20, 30, 45, 60, 75, 150])
    blocks = (chance.randint(1, 3), chance.randint(1, 5))
    block = (chance.randint(2, 12), pick([1, 2, 2, 2, 3, 4, 6, 9]))
    counters = math.prod(blocks + block)
    layout = {
        "size": size,
        "oblong": pick([1] * 15 + [2]),
        "blocks": blocks,
        "block": block,
        "gap": gap,
        "gutter": max(gutter, gap),
        "margin": pick([50, 130, 130, 200]),
        # The last runs across the gutters.
        "bleed": pick([0, 0, 0, 0, 0, 6, 12, 20, min(38, math.ceil(gutter / 2))]),
        "lines": chance.random() < 0.5,
        "ticks": chance.random() < 0.15,
        "round_": pick([0, 0, 0, 10, 18]),
        "colours": pick([COLOURS, COLOURS, COLOURS, [pick(COLOURS)], [PAPER, *COLOURS]]),
        "faces": pick(["unit"] * 4 + ["drawn"] * 4 + ["square", "plain"]),
        "missing": tuple(sorted(chance.sample(range(counters), pick([0, 0, 1, counters // 7])))),
    }
    if chance.random() < 0.1:
        other = {"blocks": (1, 1), "block": (chance.randint(3, 6), 2), "missing": ()}
        layout["below"] = {"size": 150 if size > 180 else 225, **other}
    return layout


def _scanner(chance: random.Random) -> dict[str, Any]:
    pick = chance.choice
    return {
        "dpi": pick([60, 72, 100, 150, 200, 300, 300, 400, 600, chance.randint(60, 400)]),
        "skew": pick([0, *[round(chance.uniform(-2, 2), 2)] * 5]),
        "stretch": pick([1, 1, round(chance.uniform(0.997, 1.003), 4)]),
        "blur": pick([0, 0, 0.5, 1]),
        "noise": chance.randint(0, 12),
        "jpeg": pick([None, None, 60, 75, 85, 95]),
        "lid": pick([PAPER, "white", "#101010"]),
        "cropped": chance.random() < 0.1,
    }


def _fits(layout: dict[str, Any]) -> bool:
    sides = (layout["size"] * layout["oblong"], layout["size"])
    return math.prod(layout["blocks"] + layout["block"]) >= 4 and all(
        blocks * (count * (side + layout["gap"]) + layout["gutter"]) <= room
        for blocks, count, side, room in zip(
            layout["blocks"], layout["block"], sides, _PRINTABLE, strict=True
        )
    )


def kind_of(layout: dict[str, Any]) -> str:
    """Whether the print shows where counters end. It follows from the layout, not the result."""
    outlined = layout["lines"] or layout["faces"] in ("drawn", "pictures")
    plain, gap, bleed = layout["faces"] == "plain", layout["gap"], layout["bleed"]
    if PAPER in layout["colours"] and (plain or not outlined):
        return _HIDDEN
    if outlined:
        return _SHOWN
    if gap and bleed:
        # Colour that does not meet the next counter's is, pixel for pixel, a larger counter.
        return _DISGUISED if 2 * bleed <= gap else _HIDDEN
    return _HIDDEN if plain and gap < 12 else _SHOWN


def errors_of(boxes: Sequence[Sequence[float]], truth: Floats) -> Floats:
    """For each true counter, how far the worst side of the nearest box lies from its own."""
    if not boxes:
        return np.full(len(truth), math.inf)
    apart = np.abs(np.array(boxes)[None] - truth[:, None])
    return (apart[..., :2] + apart[..., 2:] / 2).max(axis=2).min(axis=1)


def _tried(options: argparse.Namespace, seed: int) -> tuple[str, str, Floats, float]:
    """One sheet's kind and outcome, how far off its counters are, and the seconds it took."""
    arguments = random_sheet(seed, options.faces and "pictures")
    arguments = as_usual(arguments) if options.usual else arguments
    if options.corner:
        arguments |= in_a_corner(seed)
    if options.mixed:
        arguments |= out_of_line(seed, arguments)
    if options.nudged:
        arguments |= nudged(seed, arguments)
    own = {"faces": pictures(options.faces)} if options.faces else {}
    sheet, kind = counter_sheet(**arguments | own), kind_of(arguments)
    began = time.process_time()
    found = find_counters(sheet.image)
    seconds = time.process_time() - began
    off = errors_of(found.boxes, np.column_stack([sheet.centres, sheet.size]))
    right = off.max() <= _TOLERANCE and len(found.boxes) == len(off)
    warned = bool(found.doubts) or not found.boxes
    outcome = _OUTCOMES[warned if right else 3 - warned]
    if not right:
        print(
            f"sheet {seed} ({kind}): {outcome}; {len(found.boxes)} boxes for {len(off)} "
            f"counters, up to {off.max():.1f} pixels off\n  {arguments}",
            flush=True,
        )
        if options.keep:
            options.keep.mkdir(parents=True, exist_ok=True)
            sheet.image.save(options.keep / f"{seed}.png")
    return kind, outcome, off, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=0, help="the first sheet's number")
    parser.add_argument("--sheets", type=int, default=100)
    parser.add_argument("--faces", type=Path, nargs="+", help="take the faces from these images")
    parser.add_argument("--keep", type=Path, help="a folder for the scans that fail")
    parser.add_argument("--usual", action="store_true", help=as_usual.__doc__)
    parser.add_argument("--corner", action="store_true", help=in_a_corner.__doc__)
    parser.add_argument("--mixed", action="store_true", help=out_of_line.__doc__)
    parser.add_argument("--nudged", action="store_true", help=nudged.__doc__)
    parser.add_argument("--jobs", type=int, default=1, help="how many sheets to try at once")
    options = parser.parse_args()
    outcomes: Counter[tuple[str, str]] = Counter()
    errors, seconds = [], []
    seeds = range(options.seed, options.seed + options.sheets)
    with multiprocessing.Pool(options.jobs) as pool:
        for kind, outcome, off, took in pool.imap(functools.partial(_tried, options), seeds):
            outcomes[kind, outcome] += 1
            seconds.append(took)
            if kind == _SHOWN:
                errors.append(off)
    for kind in (_SHOWN, _HIDDEN, _DISGUISED):
        print(f"{kind}: " + "; ".join(f"{outcomes[kind, each]} {each}" for each in _OUTCOMES))
    if errors:
        every = np.concatenate(errors)
        print(
            f"where {_SHOWN}, {(every <= _TOLERANCE).sum()} of {len(every)} are within "
            f"{_TOLERANCE} pixels: median {np.median(every):.2f}, worst {every.max():.1f}"
        )
    print(f"processor time a sheet: median {np.median(seconds):.1f} s, most {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
