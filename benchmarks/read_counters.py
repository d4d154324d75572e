"""How well `vmod art read` does on real counters, which are not part of the project.

Each FOLDER is an art folder with a `truth.csv`: a row for each cell, with the columns `unit`,
`factors`, `nation`, `formation` and `type`. The pack lists those units shuffled, without factors.
"""

import argparse
import csv
import json
import random
import tempfile
import time
from pathlib import Path

from builder.project import open_project
from builder.scan.reading.matching import figures
from builder.scan.reading.proposals import propose


def write_pack(folder, truth):
    units = list({row["unit"]: row for row in truth if row["unit"]}.values())
    random.Random(1).shuffle(units)
    formations = {}
    for row in units:
        name = f"{row['nation']} {row['formation']}".strip()
        own = {"id": name, "name": name, "nation": row["nation"], "units": []}
        kind = {"type": row["type"]} if row["type"] else {}
        formations.setdefault(name, own)["units"].append({"name": row["unit"], **kind})
    nations, types = (sorted({row[key] for row in units} - {""}) for key in ("nation", "type"))
    game = {
        "id": "read",
        "title": "Read",
        "sides": [{"id": "All", "colour": "#888888"}],
        "nations": [{"id": each, "side": "All", "colour": "#888888"} for each in nations],
        "unit_types": [{"id": each, "name": each} for each in types],
        "calendar": {"count": 1},
        "boards": [{"id": "map", "columns": {"last": 2}, "rows": {"last": 2}}],
    }
    for name, keys in (("game", game), ("units", {"formations": list(formations.values())})):
        (folder / f"{name}.yaml").write_text(json.dumps({"format": 1, **keys}), "utf-8")


def measure(folder, verbose):
    with (folder / "truth.csv").open(encoding="utf-8") as stream:
        truth = list(csv.DictReader(stream))
    with tempfile.TemporaryDirectory() as pack:
        write_pack(Path(pack), truth)
        index = open_project(pack).index
    start, readings = time.process_time(), {}
    proposals = propose(folder, index, readings=readings)
    seconds = (time.process_time() - start) / len(truth)
    units = named = printed = read = sure = wrong = 0
    for row, proposal, (face, _) in zip(truth, proposals, readings.values(), strict=True):
        name = proposal.piece.name if proposal.piece else ""
        is_named = name == row["unit"]
        is_read = figures("".join(proposal.factors[:1])) == figures(row["factors"])
        units, named = units + bool(row["unit"]), named + (is_named and bool(name))
        printed, read = printed + bool(row["factors"]), read + (is_read and bool(row["factors"]))
        sure += not proposal.doubts
        wrong += not (proposal.doubts or (is_named and is_read))
        if verbose and not (is_named and is_read):
            words = [(text, round(confidence, 1)) for text, confidence in face.words]
            print(" ", row["unit"], row["factors"], "→", name, *proposal[2:4], words)
    print(
        f"{folder.name}: {named} of {units} named, {read} of {printed} factors read, "
        f"{sure} sure, {wrong} sure but wrong, {seconds:.2f} s a counter"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", metavar="FOLDER", type=Path, nargs="+")
    parser.add_argument("--verbose", action="store_true", help="list the mistakes")
    arguments = parser.parse_args()
    for each in arguments.folders:
        measure(each, arguments.verbose)
